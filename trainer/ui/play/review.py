"""Misses, as small pictures and opened on the felt."""

from collections.abc import Sequence
from functools import cached_property, partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.core.language import Phrase, Text, tr
from trainer.house.game import Subject
from trainer.practice.attempt import Attempt
from trainer.practice.graded import GradedAttempt
from trainer.ui.felt.still import PROPORTION, Still
from trainer.ui.felt.view import FeltView
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look, elided
from trainer.ui.kit.focus import shows_focus
from trainer.ui.kit.paint import CENTRE, LEFT, draw_box, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Box, Label, Panel, Slot, column, grid
from trainer.ui.play.feedback import PANEL_HEIGHT, Feedback
from trainer.ui.screens.screen import Navigator, Screen

_ACROSS = 4
_CAPTION_HEIGHT = 44
_CAPTION_LINES = 1.7
"""Two lines hold less than twice one, since they break between words."""
_REVIEW = Phrase("Review")


class MissButton(Button):
    """A small picture of one miss among several, which opens it on the felt."""

    def __init__(self, navigator: Navigator, misses: Sequence[GradedAttempt], index: int) -> None:
        self._miss = misses[index]
        self._preferences = navigator.session.preferences
        attempt = self._miss.attempt
        glossary = navigator.session.subject_of(self._miss.drill).glossary
        name = tr(
            "Question {question}, step {step}: {title}",
            question=self._miss.number,
            step=attempt.turn + 1,
            title=glossary.step_title(attempt.step),
        )
        super().__init__(name, lambda: navigator.push(ReviewScreen(navigator, misses, index)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    @cached_property
    def _still(self) -> Still:
        return Still(self._miss.verdict.scene, self._miss.attempt.rules, self._preferences)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(300 * PROPORTION + _CAPTION_HEIGHT + 12))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), self.sizeHint().height())

    def _describe_miss(self) -> str:
        verdict = self._miss.verdict
        number = tr("No. {number}", number=self._miss.number)
        reason = verdict.mistake.words if verdict.mistake else verdict.why
        return f"{number}  ·  {reason}"

    def _edge(self) -> QColor | None:
        if shows_focus(self):
            return theme.TEXT
        return theme.ACCENT if self.underMouse() else None

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        font = theme.font(px(theme.SMALL))
        picture = rect.adjusted(px(6), px(6), -px(6), -px(_CAPTION_HEIGHT))
        caption = QRectF(px(10), picture.bottom(), rect.width() - px(20), px(_CAPTION_HEIGHT))
        room = caption.width() * _CAPTION_LINES
        text = QFontMetricsF(font).elidedText(
            self._describe_miss(), Qt.TextElideMode.ElideRight, room
        )
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(10), theme.RAISED, self._edge(), px(2))
            self._still.draw(painter, picture)
            painter.setFont(font)
            painter.setPen(theme.TEXT)
            painter.drawText(caption, int(LEFT) | int(Qt.TextFlag.TextWordWrap), text)


def gallery(navigator: Navigator, misses: Sequence[GradedAttempt]) -> Box:
    """Lays out a picture of each miss."""
    buttons = [MissButton(navigator, misses, index) for index in range(len(misses))]
    return column(grid(buttons, _ACROSS, gap=12), None)


def review(navigator: Navigator, attempts: Sequence[Attempt], whose: Text) -> None:
    """Opens stored attempts on the felt, the misses first."""
    ordered = sorted(attempts, key=lambda each: each.right)
    graded = [GradedAttempt(navigator.session.drill(each.drill), each) for each in ordered]
    title = tr("{name}: questions and answers", name=elided(whose, theme.HEADING, 400))
    navigator.push(ReviewScreen(navigator, graded, 0, title))


class ReviewScreen(Screen):
    """Shows answered questions one at a time, each with its feedback."""

    KEYS = (("Left, Right", Phrase("Show the hand before, or the next")),)

    def __init__(
        self,
        navigator: Navigator,
        misses: Sequence[GradedAttempt],
        index: int,
        title: Text = _REVIEW,
    ) -> None:
        super().__init__(navigator)
        self._misses = misses
        self.index = index
        self.felt = FeltView(self.session.preferences)
        self._prompt = Label("", theme.HEADING - 1, weight=theme.SEMIBOLD, align=CENTRE)
        self._place = Label("", colour=theme.MUTED)
        self._cost = Label("", colour=theme.WRONG, align=CENTRE)
        self._feedback = Slot()
        previous = self._turn_button(tr("Previous"), "←", keys.LEFT, -1)
        following = self._turn_button(tr("Next"), "→", keys.RIGHT, 1)
        panel = Panel(column(self._feedback), PANEL_HEIGHT)
        header = self.header(title, self._place, previous, following)
        self.setLayout(
            column(header, self._prompt, self._cost, (self.felt, 1), panel, gap=2, margin=(12, 8))
        )
        self._turn(0)

    def _turn_button(self, label: str, cap: str, key: str, step: int) -> Button:
        button = Button(label, partial(self._turn, step), cap, Look.QUIET, height=34)
        button.setEnabled(len(self._misses) > 1)
        self.shortcuts[key] = button.click
        return button

    @property
    def subject(self) -> Subject:
        return self.session.subject_of(self._misses[self.index].drill)

    def _turn(self, step: int) -> None:
        self.index = (self.index + step) % len(self._misses)
        miss = self._misses[self.index]
        self._place.setText(
            tr("{number} of {total}", number=self.index + 1, total=len(self._misses))
        )
        self._prompt.setText(miss.prompt)
        self._cost.setText(miss.verdict.cost)
        self.felt.show_scene(miss.verdict.scene, miss.attempt.rules)
        self.felt.show_move(miss.verdict.moves_from)
        self._feedback.put(Feedback(miss.verdict, miss.attempt))
