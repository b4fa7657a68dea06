"""The large buttons of the home screen: each subject with its path, the timed drills and the quizzes."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.app.preferences import Preferences
from trainer.app.quick_starts import QuickKind, QuickStart
from trainer.coach.path import Stage
from trainer.coach.words import describe_stage
from trainer.core.language import Phrase, Text, tr
from trainer.house.game import Game, Subject
from trainer.ui.felt.art import draw_art
from trainer.ui.felt.emblem import Emblem
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, draw_cap
from trainer.ui.kit.focus import shows_focus
from trainer.ui.kit.meter import THICKNESS, draw_meter
from trainer.ui.kit.paint import LEFT, draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Box, Label, Strip, column, row

_ART = {QuickKind.TIMED: "stopwatch", QuickKind.QUIZ: "quiz"}
_ABOUT = {
    QuickKind.TIMED: Phrase("Read the cards and pay the bets, against the clock."),
    QuickKind.QUIZ: Phrase("Ten questions on the best play, from easy to close."),
}


class Artwork(QWidget):
    """A small square picture from the assets, in the accent colour where it takes one."""

    def __init__(self, name: str, size: int) -> None:
        super().__init__()
        self._name = name
        self._size = size
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(px(self._size), px(self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = px(self._size)
        square = QRectF(0, (self.height() - size) / 2, size, size)
        with smooth_painter(self) as painter:
            draw_art(painter, self._name, square, theme.ACCENT.name())


class PanelButton(Button):
    """A button that holds other widgets."""

    def __init__(self, name: Text, action: Callable[[], object], content: QWidget) -> None:
        super().__init__(name, action)
        content.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._content = content
        self.setLayout(column(content))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = theme.ACCENT if self.underMouse() else None
        if shows_focus(self):
            edge = theme.TEXT
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(self.rect()), px(12), theme.PANEL, edge, px(2))


class _StageBars(QWidget):
    """A bar for each stage of the path, over its title."""

    def __init__(self) -> None:
        super().__init__()
        self._stages: Sequence[Stage] = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def fill(self, stages: Sequence[Stage]) -> None:
        self._stages = stages
        sentences = (
            tr("{stage}: {progress}.", stage=stage.kind, progress=describe_stage(stage))
            for stage in stages
        )
        self.setAccessibleName(" ".join(sentences))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(180), px(24))

    def paintEvent(self, event: QPaintEvent) -> None:
        gap = px(6)
        thick = px(THICKNESS)
        font = theme.font(px(theme.SMALL - 1))
        with smooth_painter(self) as painter:
            for place, stage in enumerate(self._stages):
                pitch = (self.width() + gap) / len(self._stages)
                bar = QRectF(round(place * pitch), 0, round(pitch - gap), thick)
                draw_meter(painter, bar, stage.share, theme.ACCENT)
                under = bar.adjusted(0, thick + px(3), 0, self.height() - thick)
                draw_text(painter, under, stage.kind.value, font, theme.MUTED, LEFT)


def _arrow() -> Label:
    return Label("→", theme.LARGE, theme.ACCENT, theme.BOLD)


def _current_stage(stages: Sequence[Stage]) -> Stage:
    """Finds where the trainee is: the last stage once they are into it, or else the first unfinished."""
    last = stages[-1]
    if last.share:
        return last
    return next((stage for stage in stages if stage.share < 1), last)


class SubjectCard(PanelButton):
    """A tall card for a game, or a wide one for a subject that every game needs."""

    def __init__(
        self, subject: Subject, preferences: Preferences, action: Callable[[], object]
    ) -> None:
        self._bars = _StageBars()
        self._words = Label("", theme.SMALL + 1, theme.MUTED)
        body = (
            self._tall(subject, preferences) if isinstance(subject, Game) else self._wide(subject)
        )
        super().__init__(subject.title, action, Strip(body))

    def _tall(self, game: Game, preferences: Preferences) -> Box:
        felt = Emblem(game, preferences)
        title = row(Label(game.title, theme.LARGE + 1, weight=theme.BOLD), None, _arrow())
        return column(felt, None, title, self._words, None, self._bars, gap=6, margin=(14, 14))

    def _wide(self, subject: Subject) -> Box:
        name = tr("{subject}, for every game", subject=subject.title)
        title = row(Label(name, theme.BODY + 1, weight=theme.BOLD), _arrow(), None)
        return row((title, 1), (self._words, 1), (self._bars, 1), gap=30, margin=(14, 8))

    def show_stages(self, stages: Sequence[Stage]) -> None:
        """Fills the bars, and says where the trainee is."""
        words = describe_stage(_current_stage(stages))
        self._words.setText(words)
        self.setAccessibleDescription(words)
        self._bars.fill(stages)


class QuickCard(PanelButton):
    """The way in to the timed drills, or to the quizzes. It names the one that was chosen last."""

    def __init__(self, kind: QuickKind, key: str, action: Callable[[], object]) -> None:
        self._last = Label("", theme.SMALL + 1, theme.ACCENT, theme.SEMIBOLD, wrap=True)
        self._cap = key
        title = Label(kind.label, theme.HEADING, weight=theme.BOLD, wrap=True)
        heading = row(Artwork(_ART[kind], 42), (title, 1), gap=12)
        about = Label(_ABOUT[kind], theme.BODY, theme.MUTED, wrap=True)
        foot = row((self._last, 1), _arrow())
        super().__init__(
            kind.label, action, Strip(column(heading, about, None, foot, margin=(20, 16)))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        cap = QRectF(self.width() - px(32), px(10), px(22), px(20))
        with smooth_painter(self) as painter:
            draw_cap(painter, cap, self._cap, theme.MUTED)

    def show_last(self, last: QuickStart | None) -> None:
        """Says what the last choice was, if there was one."""
        words = str(last.title) if last else ""
        self._last.setText(words)
        self.setAccessibleDescription(words)
