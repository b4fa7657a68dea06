"""Buttons that show their key, and rows of them of which one is chosen."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QSizePolicy, QWidget

from trainer.core.language import Text
from trainer.ui.kit import keys, theme
from trainer.ui.kit.focus import shows_focus
from trainer.ui.kit.paint import draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.touch import is_swiping
from trainer.ui.kit.widgets import Label, column, row


class Look(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    QUIET = auto()


class Button(QAbstractButton):
    """A button in the app's theme.

    One that names a `key` leaves the keyboard to its screen; any other is reached by Tab.
    """

    def __init__(
        self,
        text: Text,
        action: Callable[[], object] | None = None,
        key: str = "",
        look: Look = Look.PLAIN,
        *,
        height: int = 36,
        width: int = 0,
        size: int = theme.BODY,
        most: int = 0,
    ) -> None:
        super().__init__()
        self._key = key
        self._look = look
        self._sizes = (width, height, size)
        self._most = most
        self.set_label(text)
        self.setAccessibleDescription(f"Key: {key}" if key else "")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if key else Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if action:
            self.clicked.connect(lambda: is_swiping() or action())

    def set_label(self, label: Text) -> None:
        """A label wider than `most`, such as a long name, is cut short."""
        text = str(label)
        self.label = elided(text, self._sizes[2], self._most) if self._most else text
        self.setText(text.replace("&", "&&"))
        self.setAccessibleName(text)
        self.updateGeometry()

    def _fonts(self) -> tuple[QFont, QFont]:
        return theme.font(px(self._sizes[2]), theme.SEMIBOLD), theme.font(px(11), theme.SEMIBOLD)

    def _widths(self) -> tuple[float, float]:
        """Of the label, and of the key cap with the gap after it."""
        cap_width = max(px(20), _text_width(self._key, px(11)) + px(12)) + px(8)
        return _text_width(self.label, px(self._sizes[2])), cap_width if self._key else 0

    def sizeHint(self) -> QSize:
        wanted = round(sum(self._widths())) + px(26)
        return QSize(max(wanted, px(self._sizes[0])), px(self._sizes[1]))

    def minimumSizeHint(self) -> QSize:
        return QSize(round(sum(self._widths())) + px(10), px(self._sizes[1]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if keys.name(event) == keys.ENTER and not self.group():
            self.click()
        else:
            super().keyPressEvent(event)

    def colours(self) -> tuple[QColor | None, QColor | None, QColor]:
        """The fill, the edge and the text."""
        lit = 122 if self.underMouse() and not self.isDown() else 100
        if not self.isEnabled():
            return None, theme.RAISED, theme.faded(theme.MUTED, 0.5)
        if self._look is Look.PRIMARY:
            return theme.ACCENT.lighter(min(lit, 110)), None, theme.INK
        if self.isChecked():
            return theme.faded(theme.ACCENT, 0.16), theme.ACCENT, theme.ACCENT
        if self._look is Look.QUIET:
            return (theme.RAISED, None, theme.TEXT) if lit > 100 else (None, None, theme.MUTED)
        return theme.RAISED.lighter(lit), None, theme.TEXT

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge, ink = self.colours()
        rect = QRectF(self.rect())
        (label_font, cap_font) = self._fonts()
        label_width, cap_width = self._widths()
        left = (rect.width() - label_width - cap_width) / 2
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(8), fill, edge, px(1.4))
            if shows_focus(self):
                draw_box(painter, rect, px(8), None, theme.TEXT, px(2))
            if self._key:
                cap = QRectF(left, rect.center().y() - px(10), cap_width - px(8), px(20))
                draw_box(painter, cap, px(5), theme.faded(ink, 0.08), theme.faded(ink, 0.35))
                draw_text(painter, cap, self._key, cap_font, theme.faded(ink, 0.85))
            label = QRectF(left + cap_width, 0, label_width, rect.height())
            draw_text(painter, label, self.label, label_font, ink)


@lru_cache(maxsize=2048)
def _text_width(text: str, pixels: int) -> float:
    return QFontMetricsF(theme.font(pixels, theme.SEMIBOLD)).horizontalAdvance(text)


def elided(text: Text, size: int, width: int) -> str:
    metrics = QFontMetricsF(theme.font(size, theme.SEMIBOLD))
    return metrics.elidedText(str(text), Qt.TextElideMode.ElideRight, width)


def toggle(text: Text, on: bool, changed: Callable[[bool], object]) -> Button:
    """A switch that says its state in words as well as colour."""
    button = Button(text, height=40)
    button.setCheckable(True)
    button.setChecked(on)

    def label(checked: bool) -> None:
        button.set_label(f"{text}: {'on' if checked else 'off'}")

    label(on)
    button.toggled.connect(label)
    button.toggled.connect(changed)
    return button


class Segments(QWidget):
    """A titled row of choices. Tab reaches it and the arrows choose."""

    changed = Signal(int)

    def __init__(self, title: Text, labels: Sequence[Text], chosen: int = 0) -> None:
        super().__init__()
        self._group = QButtonGroup(self)
        buttons = [Button(label, size=theme.SMALL + 1, height=34) for label in labels]
        for index, button in enumerate(buttons):
            button.setCheckable(True)
            button.setChecked(index == chosen)
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            button.setAccessibleName(f"{title}: {button.label}" if title else button.label)
            self._group.addButton(button, index)
        self._group.idToggled.connect(self._toggled)
        heading = [Label(title, theme.SMALL, theme.MUTED)] if title else []
        self.setLayout(column(*heading, row(*buttons, gap=4), gap=4))

    def _toggled(self, index: int, on: bool) -> None:
        if on:
            self.changed.emit(index)

    @property
    def chosen(self) -> int:
        return self._group.checkedId()

    @property
    def buttons(self) -> list[QAbstractButton]:
        return self._group.buttons()
