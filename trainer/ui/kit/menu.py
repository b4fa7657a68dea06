"""A drop-down list in the app's theme."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QComboBox, QListView, QSizePolicy

from trainer.ui.kit import theme
from trainer.ui.kit.buttons import elided
from trainer.ui.kit.paint import LEFT, RIGHT, draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import SCROLL_BARS, Box, Label, column

T = TypeVar("T")


class Menu(QComboBox):
    """One that is `asking` is ringed, since the app needs an answer there."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.asking = False
        self._choose = list[Callable[[], object]]()
        self.setAccessibleName(name)
        self.setView(QListView())
        self.setStyleSheet(
            "QComboBox { combobox-popup: 0; } QListView::item { padding: 5px; }" + SCROLL_BARS
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.activated.connect(lambda at: self._choose[at]())
        self.rescale()

    def offer(
        self, options: Sequence[tuple[T, str]], chosen: T, choose: Callable[[T], object]
    ) -> None:
        values = [value for value, _ in options]
        self._choose = [partial(choose, each) for each in values]
        self.clear()
        self.addItems([label for _, label in options])
        self.setCurrentIndex(values.index(chosen) if chosen in values else -1)

    def titled(self) -> Box:
        return column(Label(self.accessibleName(), theme.SMALL, theme.MUTED), self, gap=4)

    def rescale(self) -> None:
        self.setFont(theme.font(px(theme.SMALL + 1)))
        self.setFixedHeight(px(38))

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = theme.TEXT if self.hasFocus() else theme.ACCENT if self.asking else None
        rect = QRectF(self.rect())
        size = px(theme.SMALL + 1)
        words = rect.adjusted(px(10), 0, -px(10), 0)
        font = theme.font(size, theme.SEMIBOLD)
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(8), theme.RAISED, edge, px(2))
            text = elided(self.currentText() or "Choose", size, round(words.width()) - px(16))
            draw_text(painter, words, text, font, theme.ACCENT if self.asking else theme.TEXT, LEFT)
            draw_text(painter, words, "▼", theme.font(px(9)), theme.MUTED, RIGHT)
