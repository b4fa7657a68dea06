"""The felt as a widget: it slides cards between scenes, and reports clicks and drags."""

from collections import Counter
from functools import lru_cache
from itertools import chain

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from trainer.app.preferences import Preferences
from trainer.core.chips import ChipSet
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.core.words import counted
from trainer.scene.layout import load_layout
from trainer.scene.scene import SHOE, Chips, Notes, Scene, Tubes
from trainer.ui.felt.arrange import Arrangement, PlacedCard, arrange
from trainer.ui.felt.art import SMOOTH, blank, painting
from trainer.ui.felt.cloth import Frame, Ground
from trainer.ui.felt.inks import spot_rect
from trainer.ui.felt.painter import FeltPainter, Pose
from trainer.ui.kit import theme

_REACH = 24
_SHOWINGS = 2
_BEFORE_MS = 1100
_MOVE_MS = 900
_AFTER_MS = 3500


@lru_cache(maxsize=64)
def _money_in_words(item: Chips | Tubes | Notes, chips: ChipSet) -> str:
    """Says what an eye would see: each value and its count, and never their total."""
    if isinstance(item, Chips):
        counts = Counter(chain(*item.stacks_of(chips)))
        piece = "chip"
    elif isinstance(item, Tubes):
        counts = Counter(dict(item.counts))
        piece = "chip"
    else:
        counts = Counter(item.notes)
        piece = "note"
    return ", ".join(
        f"{counted(n, piece)} of {dollars(cents)}"
        for cents, n in sorted(counts.items(), reverse=True)
    )


class FeltView(QWidget):
    clicked = Signal(QPointF)
    """A click at a point in the layout's units."""
    dropped = Signal(str, QPointF)
    """The key of a dragged card, and where it was let go."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.setAccessibleName("The felt")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.scene: Scene | None = None
        self.placed = Arrangement((), ())
        self.draggable: frozenset[str] = frozenset()
        self._preferences = preferences
        self._rules = Rules()
        self._starts: dict[str, Pose] = {}
        self._pressed: QPointF | None = None
        self._held: PlacedCard | None = None
        self._dragged_by: QPointF | None = None
        self._name_tags: list[QWidget] = []
        self._slide = QVariantAnimation(self)
        self._slide.setStartValue(0.0)
        self._slide.setEndValue(1.0)
        self._slide.setDuration(theme.ANIMATION_MS)
        self._slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._slide.valueChanged.connect(self._repaint)
        self._slide.finished.connect(self._repaint)
        self._film: list[Scene] = []
        self._projector = QTimer(self, singleShot=True)
        self._projector.timeout.connect(self._next_frame)

    def show_scene(self, scene: Scene, rules: Rules | None = None) -> None:
        self._film = []
        self._slide.setDuration(theme.ANIMATION_MS)
        self._lay_out(scene, rules)

    def show_move(self, before: Scene | None) -> None:
        """Has the cards slide slowly, a few times, from `before` to where they are now."""
        if before and self.scene and self._preferences.animate:
            self._film = [before, self.scene] * _SHOWINGS
            self._next_frame()

    def _next_frame(self) -> None:
        if self._film:
            is_the_move = len(self._film) % 2
            self._slide.setDuration(_MOVE_MS if is_the_move else 1)
            self._lay_out(self._film.pop(0))
            self._projector.start(_AFTER_MS if is_the_move else _BEFORE_MS)

    def _lay_out(self, scene: Scene, rules: Rules | None = None) -> None:
        before = {pose.placed.laid.key: pose for pose in self.poses()}
        self.scene = scene
        self.placed = arrange(scene)
        self._rules = rules or self._rules
        self._pressed = self._held = self._dragged_by = None
        self._slide.stop()
        shoe = self.spot_rect(SHOE)
        self._starts = {}
        for card in self.placed.cards:
            start = before.get(card.laid.key)
            same = start is not None and start.placed.laid.card == card.laid.card
            self._starts[card.laid.key] = start if start and same else Pose(card, shoe, 0)
        moves = any(self._starts[c.laid.key] != Pose.at_rest(c) for c in self.placed.cards)
        if self._preferences.animate and moves:
            self._slide.start()
        self._name_everything()
        self.update()

    @property
    def sliding(self) -> bool:
        return self._slide.state() == QVariantAnimation.State.Running

    def poses(self) -> list[Pose]:
        """Every card as it is now, in painting order: a dragged card lies on top."""
        done = float(self._slide.currentValue()) if self.sliding else 1
        poses = [
            _between(self._starts[card.laid.key], Pose.at_rest(card), done)
            for card in self.placed.cards
            if not (self._dragged_by and card is self._held)
        ]
        if self._held and self._dragged_by:
            poses.append(Pose(self._held, self._held.rect.translated(self._dragged_by), 1))
        return poses

    def spot_rect(self, spot: str) -> QRectF:
        return spot_rect(load_layout(self.scene.layout).spots[spot]) if self.scene else QRectF()

    def card_at(self, point: QPointF) -> PlacedCard | None:
        return next(
            (card for card in reversed(self.placed.cards) if card.rect.contains(point)), None
        )

    def group_at(self, spot: str, point: QPointF) -> int | None:
        """The place of the spot's group that lies under or just beside a point."""
        near = (
            each.index
            for each in self.placed.groups
            if each.spot == spot and each.rect.adjusted(-14, -_REACH, 14, _REACH).contains(point)
        )
        return next(near, None)

    def to_widget(self, rect: QRectF) -> QRectF:
        return self._framed(1).transform.mapRect(rect)

    def _to_units(self, event: QMouseEvent) -> QPointF:
        return self._framed(1).transform.inverted()[0].map(event.position())

    def _repaint(self) -> None:
        self.update()

    def _name_everything(self) -> None:
        """Lays an unseen widget over each card, and over chips and notes, for screen readers to find."""
        named = [
            (
                each.laid.card.name if each.laid.card and each.laid.face_up else "face-down card",
                each.spot,
                each.rect,
            )
            for each in self.placed.cards
        ]
        for item in self.scene.items if self.scene else ():
            if isinstance(item, Chips | Tubes | Notes) and (
                name := _money_in_words(item, self._rules.chips)
            ):
                named.append((name, item.spot, self.spot_rect(item.spot)))
        while len(self._name_tags) < len(named):
            self._name_tags.append(QWidget(self))
            self._name_tags[-1].setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        to_widget = self._framed(1).transform
        for tag, (name, spot, rect) in zip(self._name_tags, named, strict=False):
            tag.setAccessibleName(name)
            tag.setAccessibleDescription(spot)
            tag.setGeometry(to_widget.mapRect(rect).toRect())
        for index, tag in enumerate(self._name_tags):
            tag.setVisible(index < len(named))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_everything()

    @property
    def _frame(self) -> Frame:
        """In the device's pixels."""
        return self._framed(self.devicePixelRatioF())

    def _framed(self, ratio: float) -> Frame:
        size = round(self.width() * ratio), round(self.height() * ratio)
        return Frame.around(self.scene.layout, *size) if self.scene else Frame(*size)

    def prepare(self, scene: Scene, rules: Rules) -> None:
        """Paints a scene nowhere, so that its cloth, cards and chips are cached when it comes."""
        placed = arrange(scene)
        with painting(blank(1, 1)) as painter:
            frame = Frame.around(scene.layout, self._frame.width, self._frame.height)
            felt = FeltPainter(painter, frame, self._preferences.four_colour, Ground.WINDOW)
            felt.paint(scene, rules, placed, [Pose.at_rest(card) for card in placed.cards])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(1 / self.devicePixelRatioF(), 1 / self.devicePixelRatioF())
            self.paint_scene(painter)

    def paint_scene(self, painter: QPainter) -> None:
        """Paints the felt as it is now, in the device's pixels."""
        if self.scene is None:
            painter.fillRect(0, 0, self._frame.width, self._frame.height, theme.BACKGROUND)
            return
        painter.setRenderHints(SMOOTH)
        felt = FeltPainter(painter, self._frame, self._preferences.four_colour, Ground.WINDOW)
        felt.paint(self.scene, self._rules, self.placed, self.poses())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = self._to_units(event)
            card = self.card_at(self._pressed)
            self._held = card if card and card.laid.key in self.draggable else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held and self._pressed is not None:
            moved = self._to_units(event) - self._pressed
            if self._dragged_by or moved.manhattanLength() > 2 * QApplication.startDragDistance():
                self._dragged_by = moved
                self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._pressed is None:
            return
        if self._held and self._dragged_by:
            self.dropped.emit(self._held.laid.key, self._to_units(event))
        else:
            self.clicked.emit(self._pressed)
        self._pressed = self._held = self._dragged_by = None
        self.update()


def _between(start: Pose, end: Pose, done: float) -> Pose:
    if done >= 1:
        return end
    top_left = start.rect.topLeft() + (end.rect.topLeft() - start.rect.topLeft()) * done
    size = start.rect.size() + (end.rect.size() - start.rect.size()) * done
    return Pose(end.placed, QRectF(top_left, size), start.turn + (end.turn - start.turn) * done)
