"""Draws those who work here: the floor, the guard, the next dealer, and the dealer's own hands."""

from msgspec import Struct
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from trainer.scene.layout import WIDTH
from trainer.scene.scene import Mood, OwnHands, Staff, Uniform
from trainer.ui.felt.faces import draw_face, round_pen
from trainer.ui.felt.inks import BRASS, CARD_WHITE
from trainer.ui.felt.people import Style, behind_the_rail, draw_body, draw_head
from trainer.ui.kit import theme
from trainer.ui.kit.paint import draw_box, draw_text

WALK = 120
"""How far someone comes, from beyond the picture's edge."""
_STEPS = 4
_OWN_SKIN = QColor("#dba77e")
_BLACK_CLOTH = QColor("#16181d")


class _Looks(Struct, frozen=True):
    skin: str
    hair: str
    clothes: str
    style: Style
    badge: str


_LOOKS = {
    Uniform.FLOOR: _Looks("#c68d62", "#b8b4ad", "#39445c", Style.GLASSES, "FLOOR"),
    Uniform.GUARD: _Looks("#8a5a3b", "#15171c", "#5b7fae", Style.SHORT_HAIR, "SECURITY"),
    Uniform.DEALER: _Looks("#f0c8a4", "#5b3a22", "#7d2433", Style.BUN, "DEALER"),
}


def _draw_shape(painter: QPainter, colour: QColor, *corners: tuple[float, float]) -> None:
    painter.setPen(round_pen(colour, 1))
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))


def _draw_uniform(painter: QPainter, x: float, neck: float, uniform: Uniform) -> None:
    _draw_shape(painter, CARD_WHITE, (x - 13, neck), (x + 13, neck), (x, neck + 36))
    if uniform is Uniform.DEALER:
        _draw_shape(
            painter,
            _BLACK_CLOTH,
            (x - 10, neck + 1),
            (x + 10, neck + 11),
            (x + 10, neck + 1),
            (x - 10, neck + 11),
        )
    else:
        tie = QColor("#b3353f") if uniform is Uniform.FLOOR else _BLACK_CLOTH
        _draw_shape(
            painter,
            tie,
            (x - 3, neck + 4),
            (x + 3, neck + 4),
            (x + 5, neck + 28),
            (x, neck + 35),
            (x - 5, neck + 28),
        )


def _draw_peaked_cap(painter: QPainter, x: float, top: float) -> None:
    draw_box(painter, QRectF(x - 23, top - 3, 46, 17), 7, QColor("#27364f"))
    draw_box(painter, QRectF(x - 19, top + 12, 38, 7), 3, _BLACK_CLOTH)
    draw_box(painter, QRectF(x - 4, top + 1, 8, 8), 4, BRASS)


def draw_staff(painter: QPainter, spot: QRectF, staff: Staff) -> None:
    """Draws someone standing behind the rail, with their job on a badge. On the way, they bob with each step."""
    looks = _LOOKS[staff.uniform]
    place = spot.center().x()
    outwards = -1 if place < WIDTH / 2 else 1
    x = place + outwards * WALK * (1 - staff.walked)
    top = spot.top() + 8 * abs(staff.walked * _STEPS % 1 - 0.5) - 4
    skin = QColor(looks.skin)
    painter.save()
    painter.setClipPath(behind_the_rail(place))
    draw_box(painter, QRectF(x - 42, top + 150, 84, 220), 8, _BLACK_CLOTH)
    draw_body(painter, x, top, skin, QColor(looks.clothes))
    _draw_uniform(painter, x, top + 49, staff.uniform)
    draw_head(painter, x, top, looks.style, skin, QColor(looks.hair))
    draw_face(painter, x, top, Mood.CALM, has_glasses=looks.style is Style.GLASSES)
    if staff.uniform is Uniform.GUARD:
        _draw_peaked_cap(painter, x, top)
    badge = QRectF(x - 36, top + 92, 72, 18)
    draw_box(painter, badge, 4, BRASS)
    draw_text(painter, badge, looks.badge, theme.font(12, theme.BOLD), theme.INK)
    painter.restore()


def _draw_hand(painter: QPainter, wrist: QPointF, thumb_side: int, spread: float) -> None:
    """Draws a hand that points up the felt, with its fingers so far apart at their tips."""
    knuckles = wrist + QPointF(0, -30)
    painter.setPen(round_pen(_OWN_SKIN, 8))
    for finger, length in enumerate((19, 24, 23, 17)):
        across = (1.5 - finger) * thumb_side
        root = knuckles + QPointF(across * 8, 0)
        painter.drawLine(QLineF(root, root + QPointF(across * spread, -length)))
    thumb = wrist + QPointF(12 * thumb_side, -10)
    painter.drawLine(QLineF(thumb, thumb + QPointF((9 + spread) * thumb_side, -16)))
    draw_box(painter, QRectF(wrist.x() - 16, wrist.y() - 36, 32, 40), 11, _OWN_SKIN)
    draw_box(painter, QRectF(wrist.x() - 16, wrist.y(), 32, 9), 2, CARD_WHITE)
    draw_box(painter, QRectF(wrist.x() - 18, wrist.y() + 8, 36, 130), 3, _BLACK_CLOTH)


def draw_own_hands(painter: QPainter, spot: QRectF, hands: OwnHands) -> None:
    """Draws one hand at rest beside the rack, or both held open over the felt."""
    if not hands.are_open:
        _draw_hand(painter, QPointF(spot.center().x() - 3, spot.bottom() - 14), 1, spread=0.4)
        return
    for side in (-1, 1):
        _draw_hand(painter, QPointF(WIDTH / 2 + 354 * side, spot.top() - 30), side, spread=6)
