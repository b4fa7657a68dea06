"""Buttons that show their key, and rows of them of which one is chosen."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QSizePolicy, QWidget

from trainer.core.language import Text, tr
from trainer.ui.kit import keys, theme
from trainer.ui.kit.focus import shows_focus
from trainer.ui.kit.paint import draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.touch import is_swiping
from trainer.ui.kit.widgets import Label, column, row

_CAP_TEXT_SIZE = 11
_AFTER_THE_CAP = 8


def draw_cap(painter: QPainter, cap: QRectF, key: str, ink: QColor) -> None:
    """Draws the key that presses a button."""
    font = theme.font(px(_CAP_TEXT_SIZE), theme.SEMIBOLD)
    draw_box(painter, cap, px(5), theme.faded(ink, 0.08), theme.faded(ink, 0.35))
    draw_text(painter, cap, key, font, theme.faded(ink, 0.85))


class Look(Enum):
    """How much a button stands out."""

    PLAIN = auto()
    PRIMARY = auto()
    QUIET = auto()


class Button(QAbstractButton):
    """A button in the app's theme.

    One that names a `key` leaves the keyboard to its screen; any other is reached by Tab.
    It is at least `width` wide, and a label wider than `widest`, such as a long name, is cut short.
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
        widest: int = 0,
    ) -> None:
        super().__init__()
        self._key = key
        self._look = look
        self._least_width = width
        self._usual_height = height
        self._label_size = size
        self._widest_label = widest
        self.set_label(text)
        self.setAccessibleDescription(tr("Key: {key}", key=key) if key else "")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if key else Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if action:
            self.clicked.connect(lambda: _unless_swiping(action))

    def set_label(self, label: Text) -> None:
        """Changes the button's words, for the eye and for screen readers."""
        text = str(label)
        self.label = text
        if self._widest_label:
            self.label = elided(text, self._label_size, self._widest_label)
        # Qt takes a single ampersand for the mark of a shortcut.
        self.setText(text.replace("&", "&&"))
        self.setAccessibleName(text)
        self.updateGeometry()

    def set_look(self, look: Look) -> None:
        """Changes how much the button stands out."""
        if look is not self._look:
            self._look = look
            self.update()

    def _label_width(self) -> float:
        return _text_width(self.label, px(self._label_size))

    def _cap_width(self) -> float:
        """Measures the key cap, with the gap after it."""
        if not self._key:
            return 0
        cap = _text_width(self._key, px(_CAP_TEXT_SIZE)) + px(12)
        return max(px(20), cap) + px(_AFTER_THE_CAP)

    def _content_width(self) -> int:
        return round(self._label_width() + self._cap_width())

    def sizeHint(self) -> QSize:
        width = max(self._content_width() + px(26), px(self._least_width))
        return QSize(width, px(self._usual_height))

    def minimumSizeHint(self) -> QSize:
        return QSize(self._content_width() + px(10), px(self._usual_height))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if keys.name(event) == keys.ENTER and not self.group():
            self.click()
        else:
            super().keyPressEvent(event)

    def colours(self) -> tuple[QColor | None, QColor | None, QColor]:
        """Gives the fill, the edge and the ink for the state that the button is in."""
        is_lit = self.underMouse() and not self.isDown()
        if not self.isEnabled():
            return None, theme.RAISED, theme.faded(theme.MUTED, 0.5)
        if self._look is Look.PRIMARY:
            return theme.ACCENT.lighter(110 if is_lit else 100), None, theme.INK
        if self.isChecked():
            return theme.faded(theme.ACCENT, 0.16), theme.ACCENT, theme.ACCENT
        if self._look is Look.QUIET:
            return (theme.RAISED, None, theme.TEXT) if is_lit else (None, None, theme.MUTED)
        return theme.RAISED.lighter(122 if is_lit else 100), None, theme.TEXT

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge, ink = self.colours()
        rect = QRectF(self.rect())
        label_width = self._label_width()
        cap_width = self._cap_width()
        left = (rect.width() - label_width - cap_width) / 2
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(8), fill, edge, px(1.4))
            if shows_focus(self):
                draw_box(painter, rect, px(8), None, theme.TEXT, px(2))
            if self._key:
                top = rect.center().y() - px(10)
                cap = QRectF(left, top, cap_width - px(_AFTER_THE_CAP), px(20))
                draw_cap(painter, cap, self._key, ink)
            label = QRectF(left + cap_width, 0, label_width, rect.height())
            label_font = theme.font(px(self._label_size), theme.SEMIBOLD)
            draw_text(painter, label, self.label, label_font, ink)


def _unless_swiping(action: Callable[[], object]) -> None:
    if not is_swiping():
        action()


@lru_cache(maxsize=2048)
def _text_width(text: str, pixels: int) -> float:
    return QFontMetricsF(theme.font(pixels, theme.SEMIBOLD)).horizontalAdvance(text)


def elided(text: Text, size: int, width: int) -> str:
    """Cuts words short, with an ellipsis, where they would be wider than `width`."""
    metrics = QFontMetricsF(theme.font(size, theme.SEMIBOLD))
    return metrics.elidedText(str(text), Qt.TextElideMode.ElideRight, width)


def toggle(text: Text, on: bool, changed: Callable[[bool], object]) -> Button:
    """Makes a switch that says its state in words as well as colour."""
    button = Button(text, height=40)
    button.setCheckable(True)
    button.setChecked(on)

    def show_state(is_on: bool) -> None:
        if is_on:
            button.set_label(tr("{setting}: on", setting=text))
        else:
            button.set_label(tr("{setting}: off", setting=text))

    show_state(on)
    button.toggled.connect(show_state)
    button.toggled.connect(changed)
    return button


def name_choice(title: Text, choice: Text) -> str:
    """Names one button of a titled row, for a screen reader, which does not see the row."""
    return tr("{title}: {choice}", title=title, choice=choice)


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
            if title:
                button.setAccessibleName(name_choice(title, button.label))
            self._group.addButton(button, index)
        self._group.idToggled.connect(self._toggled)
        layout = column(gap=4)
        if title:
            layout.add(Label(title, theme.SMALL, theme.MUTED))
        layout.add(row(*buttons, gap=4))
        self.setLayout(layout)

    def _toggled(self, index: int, is_on: bool) -> None:
        if is_on:
            self.changed.emit(index)

    @property
    def chosen(self) -> int:
        return self._group.checkedId()

    @property
    def buttons(self) -> list[QAbstractButton]:
        return self._group.buttons()
