"""The strip under the felt that gives a verdict in words."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.drills.question import Verdict
from trainer.practice.attempt import Attempt, Ending
from trainer.ui.kit import theme
from trainer.ui.kit.paint import draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Label, Part, column, row

PANEL_HEIGHT = 128
_ENDINGS = {Ending.TIMED_OUT: "Out of time", Ending.ABANDONED: "Left unanswered"}


class _Badge(QWidget):
    """A tick in a circle, or a cross in a square."""

    def __init__(self, right: bool) -> None:
        super().__init__()
        self._right = right
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(56), px(56))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        right = self._right
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(28 if right else 8), theme.RIGHT if right else theme.WRONG)
            draw_text(
                painter, rect, "✓" if right else "✗", theme.font(px(30), theme.BOLD), theme.INK
            )


class Feedback(QWidget):
    def __init__(self, verdict: Verdict, attempt: Attempt, *controls: Part) -> None:
        super().__init__()
        word = _ENDINGS.get(attempt.ending, "Right" if verdict.right else "Wrong")
        colour = theme.RIGHT if verdict.right else theme.WRONG
        aside = f"Answered: {verdict.given}" if verdict.given else f"{attempt.seconds:.1f} s"
        heading = row(
            Label(
                f"{word}: {verdict.mistake.words}" if verdict.mistake else word,
                theme.LARGE + 1,
                colour,
                theme.BOLD,
            ),
            (Label(aside, theme.SMALL + 1, theme.MUTED, wrap=True), 1),
            gap=12,
        )
        flaw = "" if verdict.flaw == verdict.why else verdict.flaw
        why = Label(f"{flaw} {verdict.why}".strip(), theme.BODY + 1, wrap=True)
        call = Label(f"Say: “{verdict.call}”", theme.BODY, theme.ACCENT, wrap=True)
        words = column(None, heading, why, *[call] * bool(verdict.call), None, gap=3)
        self.setLayout(row(_Badge(verdict.right), (words, 1), *controls, gap=20, margin=(24, 0)))
        self.setAccessibleName(f"{word}. {verdict.why}")
