"""A felt on which chips, cash and cards can be carried about. It draws what is being dragged."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap

from trainer.app.preferences import Preferences
from trainer.core.cards import Card, Cards
from trainer.core.chips import ChipSet, Stack
from trainer.core.rules import Rules
from trainer.scene.scene import FillSlip, Notes, Scene
from trainer.ui.felt import chip_art
from trainer.ui.felt.art import blank, painting
from trainer.ui.felt.card_art import card_pixmap
from trainer.ui.felt.money_art import NOTE_HEIGHT, NOTE_WIDTH, SLIP_PAPER, draw_note
from trainer.ui.felt.view import FeltView, is_a_drag

# In the layout's units.
_CHIP_WIDTH = 54
_CARD_HEIGHT = 100
_SLIP_WIDTH = 80

_MOST_CHIPS_SHOWN = 20

Load = Stack | Cards | Notes | FillSlip
"""No cards at all stand for a hand that is face down."""
Carried = Callable[[QPointF, QPointF], Load | None]
"""Gives what a drag from one point carries, once it has come to another."""


def _note_picture(cents: int, scale: float) -> QPixmap:
    picture = blank(NOTE_WIDTH * scale, NOTE_HEIGHT * scale)
    with painting(picture, scale) as painter:
        draw_note(painter, cents)
    return picture


def _stack_picture(stack: list[int], house: ChipSet, scale: float) -> QPixmap:
    shown = sorted(stack, reverse=True)[:_MOST_CHIPS_SHOWN]
    width = round(_CHIP_WIDTH * scale)
    rise = round(width * chip_art.THICKNESS / chip_art.WIDTH)
    picture = blank(width, width * 0.7 + rise * len(shown))
    with painting(picture) as painter:
        for level, cents in enumerate(shown):
            chip = chip_art.chip_pixmap(house[cents], width, turned=level % 2 == 1)
            painter.drawPixmap(0, (len(shown) - level - 1) * rise, chip)
    return picture


class CarryingFelt(FeltView):
    """A felt that draws a load under the pointer. Until it is told what is `carried`, it is a plain one."""

    dragged = Signal(QPointF, QPointF)
    """Where something was picked up, and where it was let go."""
    pointed = Signal(QPointF)
    """A right click."""

    def __init__(self, preferences: Preferences, carried: Carried | None = None) -> None:
        super().__init__(preferences)
        self.carried = carried
        self._drag_start: QPointF | None = None
        self._load: QPixmap | None = None
        self._load_shown: Load | None = None
        self._load_rect = QRect()

    def show_scene(self, scene: Scene, rules: Rules | None = None) -> None:
        is_unchanged = scene == self.scene and rules in (None, self._rules)
        if not (self.carried and is_unchanged):
            super().show_scene(scene, rules)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.carried and self._load:
            with QPainter(self) as painter:
                painter.drawPixmap(self._load_rect.topLeft(), self._load)

    def _picture_of(self, load: Load) -> QPixmap:
        ratio = self.devicePixelRatioF()
        scale = self.to_widget(QRectF(0, 0, 1, 1)).width() * ratio
        if isinstance(load, Notes):
            picture = _note_picture(load.notes[-1], scale)
        elif isinstance(load, FillSlip):
            picture = blank(_SLIP_WIDTH * scale, _CARD_HEIGHT * scale, SLIP_PAPER)
        elif stack := [each for each in load if isinstance(each, int)]:
            picture = _stack_picture(stack, self._rules.chips, scale)
        else:
            card = next((each for each in load if isinstance(each, Card)), None)
            height = round(_CARD_HEIGHT * scale)
            picture = card_pixmap(card, height, self._preferences.four_colour).copy()
        picture.setDevicePixelRatio(ratio)
        return picture

    def _repaint_under_load(self) -> None:
        self.update(self._load_rect.adjusted(-2, -2, 2, 2))

    def cancel_drag(self) -> bool:
        was_pressed = self._drag_start is not None
        self._drag_start = None
        self._load = None
        return super().cancel_drag() or was_pressed

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.carried:
            super().mousePressEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._drag_start = self._to_units(event)
        else:
            was_dragging = self.cancel_drag()
            if event.button() == Qt.MouseButton.RightButton and not was_dragging:
                self.pointed.emit(self._to_units(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag_start is None or not self.carried:
            super().mouseMoveEvent(event)
            return
        point = self._to_units(event)
        if self._load or is_a_drag(point - self._drag_start):
            load = self.carried(self._drag_start, point)
            if load is not None and (load != self._load_shown or not self._load):
                self._load = self._picture_of(load)
                self._load_shown = load
        if self._load:
            self._repaint_under_load()
            self._load_rect = QRect(QPoint(), self._load.deviceIndependentSize().toSize())
            self._load_rect.moveCenter(event.position().toPoint())
            self._repaint_under_load()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._drag_start is None:
            super().mouseReleaseEvent(event)
            return
        start = self._drag_start
        was_carrying = self._load is not None
        self._drag_start = None
        self._load = None
        self._repaint_under_load()
        end = self._to_units(event)
        if was_carrying:
            self.dragged.emit(start, end)
        elif not is_a_drag(end - start):
            self.clicked.emit(start)
