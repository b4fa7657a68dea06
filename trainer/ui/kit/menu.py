"""A drop-down list in the app's theme."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QComboBox, QListView, QSizePolicy

from trainer.core.language import Text, tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import elided
from trainer.ui.kit.paint import LEFT, RIGHT, draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import SCROLL_BARS, Box, under_its_name

T = TypeVar("T")


class Menu(QComboBox):
    """A drop-down list. One that is `asking` is ringed, since the app needs an answer there."""

    def __init__(self, name: Text) -> None:
        super().__init__()
        self.asking = False
        self._on_choosing = list[Callable[[], object]]()
        self.setAccessibleName(str(name))
        self.setView(QListView())
        self.setStyleSheet(
            "QComboBox { combobox-popup: 0; } QListView::item { padding: 5px; }" + SCROLL_BARS
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.activated.connect(lambda index: self._on_choosing[index]())
        self.rescale()

    def offer(
        self, options: Sequence[tuple[T, Text]], chosen: T, choose: Callable[[T], object]
    ) -> None:
        """Lists values with their labels. `choose` is called with the value that the user picks."""
        values = [value for value, _ in options]
        self._on_choosing = [partial(choose, value) for value in values]
        self.clear()
        self.addItems([str(label) for _, label in options])
        self.setCurrentIndex(values.index(chosen) if chosen in values else -1)

    def titled(self) -> Box:
        """Lays the menu out under its name."""
        return under_its_name(self)

    def rescale(self) -> None:
        """Takes up the theme's scale."""
        self.setFont(theme.font(px(theme.SMALL + 1)))
        self.setFixedHeight(px(38))

    def _edge(self) -> QColor | None:
        if self.hasFocus():
            return theme.TEXT
        return theme.ACCENT if self.asking else None

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        inner = rect.adjusted(px(10), 0, -px(10), 0)
        size = px(theme.SMALL + 1)
        text = elided(self.currentText() or tr("Choose"), size, round(inner.width()) - px(16))
        ink = theme.ACCENT if self.asking else theme.TEXT
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(8), theme.RAISED, self._edge(), px(2))
            draw_text(painter, inner, text, theme.font(size, theme.SEMIBOLD), ink, LEFT)
            draw_text(painter, inner, "▼", theme.font(px(9)), theme.MUTED, RIGHT)
