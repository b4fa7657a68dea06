"""A felt on which chips, cash and cards can be carried about. It draws what is being dragged."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QApplication

from trainer.app.preferences import Preferences
from trainer.core.cards import Card, Cards
from trainer.core.chips import Stack
from trainer.core.rules import Rules
from trainer.scene.scene import Notes, Scene
from trainer.ui.felt import chip_art
from trainer.ui.felt.art import blank, painting
from trainer.ui.felt.card_art import card_pixmap
from trainer.ui.felt.money_art import NOTE, draw_note
from trainer.ui.felt.view import FeltView

_CHIP = 54
_CARD = 100
_MOST_SHOWN = 20
"""The width of a dragged chip and the height of a dragged card, in the layout's units."""


Load = Stack | Cards | Notes
"""No cards at all stand for a hand that is face down."""
Carried = Callable[[QPointF], Load | None]
"""Gives what a drag from a point would carry."""


class CarryingFelt(FeltView):
    """While nothing slides, it keeps a picture of itself, so a drag repaints only what it crosses.

    Until it is told what is `carried`, it is a plain felt.
    """

    dragged = Signal(QPointF, QPointF)
    pointed = Signal(QPointF)
    """A right click."""

    def __init__(self, preferences: Preferences, carried: Carried | None = None) -> None:
        super().__init__(preferences)
        self.carried = carried
        self._still: QPixmap | None = None
        self._from: QPointF | None = None
        self._load: QPixmap | None = None
        self._load_at = QRect()

    def show_scene(self, scene: Scene, rules: Rules | None = None) -> None:
        if scene != self.scene or not self.carried or rules not in (None, self._rules):
            self._still = None
            super().show_scene(scene, rules)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._still = None
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if not self.carried:
            super().paintEvent(event)
            return
        if self.sliding:
            super().paintEvent(event)
        elif self._still is None or self._still.devicePixelRatio() != ratio:
            self._still = QPixmap(self.size() * ratio)
            with QPainter(self._still) as painter:
                self.paint_scene(painter)
            self._still.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            if self._still and not self.sliding:
                painter.drawPixmap(0, 0, self._still)
            if self._load:
                painter.drawPixmap(self._load_at.topLeft(), self._load)

    def _picture(self, load: Load) -> QPixmap:
        ratio = self.devicePixelRatioF()
        scale = self.to_widget(QRectF(0, 0, 1, 1)).width() * ratio
        if isinstance(load, Notes):
            picture = blank(NOTE[0] * scale, NOTE[1] * scale)
            with painting(picture, scale) as painter:
                draw_note(painter, load.notes[-1])
        elif chips := sorted((e for e in load if isinstance(e, int)), reverse=True)[:_MOST_SHOWN]:
            width = round(_CHIP * scale)
            rise = round(width * chip_art.THICKNESS / chip_art.WIDTH)
            picture = blank(width, width * 0.7 + rise * len(chips))
            with painting(picture) as painter:
                for level, cents in enumerate(chips):
                    chip = chip_art.chip_pixmap(self._rules.chips[cents], width, level % 2 == 1)
                    painter.drawPixmap(0, (len(chips) - level - 1) * rise, chip)
        else:
            card = next((each for each in load if isinstance(each, Card)), None)
            picture = card_pixmap(card, round(_CARD * scale), self._preferences.four_colour).copy()
        picture.setDevicePixelRatio(ratio)
        return picture

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._from = None
        if not self.carried:
            super().mousePressEvent(event)
        elif event.button() == Qt.MouseButton.RightButton:
            self.pointed.emit(self._to_units(event))
        elif event.button() == Qt.MouseButton.LeftButton:
            self._from = self._to_units(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._from is None or not self.carried:
            super().mouseMoveEvent(event)
            return
        far = (
            self._to_units(event) - self._from
        ).manhattanLength() > 2 * QApplication.startDragDistance()
        if far and not self._load and (load := self.carried(self._from)) is not None:
            self._load = self._picture(load)
        if self._load:
            before = self._load_at
            self._load_at = QRect(QPoint(), self._load.deviceIndependentSize().toSize())
            self._load_at.moveCenter(event.position().toPoint())
            for rect in (before, self._load_at):
                self.update(rect.adjusted(-2, -2, 2, 2))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._from is None:
            super().mouseReleaseEvent(event)
            return
        start = self._from
        load = self._load
        self._from = None
        self._load = None
        self.update(self._load_at.adjusted(-2, -2, 2, 2))
        if load:
            self.dragged.emit(start, self._to_units(event))
        else:
            self.clicked.emit(start)
