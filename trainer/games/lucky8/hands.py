"""Lays a Lucky 8's hand out on the felt, in its sets."""

from trainer.core.cards import Cards
from trainer.core.language import tr, tr_count
from trainer.games.lucky8.setting import (
    SET_TOTAL,
    Places,
    Sets,
    best_settings,
    side_places,
    total_at,
    values_at,
)
from trainer.games.lucky8.words import as_sum, so_many_side_cards
from trainer.scene.scene import Group, Mark, Row, lay


def _set_group(cards: Cards, owner: str, places: Places) -> Group:
    laid = lay(cards, owner, places)
    total = total_at(cards, places)
    if total != SET_TOTAL:
        return Group(laid, tr("Totals {total}", total=total), Mark.WRONG, fanned=True)
    return Group(laid, as_sum(values_at(cards, places)), Mark.OUTLINE, fanned=True)


def set_row(spot: str, cards: Cards, owner: str, sets: Sets, *, is_pile: bool = False) -> Row:
    """Outlines each set, and dims the cards that are left. A set that is not 8 shows its total."""
    groups = [_set_group(cards, owner, places) for places in sets]
    left = side_places(sets, len(cards))
    if left:
        if is_pile:
            label = tr_count("{count} in no set", "{count} in no set", len(left))
        else:
            label = so_many_side_cards(len(left))
        groups.append(Group(lay(cards, owner, left), label, Mark.DIM, fanned=True))
    return Row(spot, tuple(groups))


def show_working(spot: str, cards: Cards, owner: str) -> Row:
    """Lays a hand out in the first of its best settings."""
    return set_row(spot, cards, owner, best_settings(cards)[0])
