"""A Lucky 8's hand in words: its count, its sets, what is wrong with a setting, and the hints."""

from collections.abc import Iterable

from trainer.core.cards import RANKS, Cards
from trainer.core.language import tr, tr_count
from trainer.core.words import listed
from trainer.games.lucky8.method import Trade, natural, taught
from trainer.games.lucky8.rules import count, eights
from trainer.games.lucky8.setting import (
    SET_TOTAL,
    Count,
    Sets,
    best_settings,
    total_at,
    values,
    values_at,
)


def as_sum(card_values: Iterable[int]) -> str:
    """Writes a set as a sum.

    >>> as_sum((4, 3, 1))
    '4+3+A'
    """
    return "+".join(RANKS[each] for each in card_values)


def so_many_sets(sets: int) -> str:
    """Writes a number of sets, as in "3 sets"."""
    return tr_count("{count} set", "{count} sets", sets)


def so_many_side_cards(side_cards: int) -> str:
    """Writes a number of Side Cards, as in "1 Side Card"."""
    return tr_count("{count} Side Card", "{count} Side Cards", side_cards)


def describe_count(hand: Count) -> str:
    """Says what a hand is worth.

    >>> describe_count(Count(3, 1))
    '3 sets, 1 Side Card'
    """
    return tr(
        "{sets}, {side_cards}",
        sets=so_many_sets(hand.sets),
        side_cards=so_many_side_cards(hand.side_cards),
    )


def spoken_sets(sets: int) -> str:
    """Gives a number of sets as a dealer calls it, which is always in English."""
    return "1 set" if sets == 1 else f"{sets} sets"


def spoken_count(hand: Count) -> str:
    """Gives a hand's count as a dealer calls it, which is always in English."""
    side_cards = "1 Side Card" if hand.side_cards == 1 else f"{hand.side_cards} Side Cards"
    return f"{spoken_sets(hand.sets)}, {side_cards}"


def list_sets(cards: Cards, sets: Sets) -> str:
    """Lists some of a hand's sets, each as a sum."""
    return listed(as_sum(values_at(cards, places)) for places in sets)


def describe_best_sets(cards: Cards, sets: Sets) -> str:
    """Names the sets of a best setting."""
    if not sets:
        return tr("No cards total 8.")
    if len(sets) == 1:
        return tr("The one set is {set}.", set=list_sets(cards, sets))
    return tr("The best sets are {sets}.", sets=list_sets(cards, sets))


def explain_count(cards: Cards, sets: Sets) -> str:
    """Names the sets of a best setting, and says how many Side Cards they leave."""
    side_cards = so_many_side_cards(count(cards).side_cards)
    if not sets:
        return tr("No cards total 8, which leaves {side_cards}.", side_cards=side_cards)
    sums = list_sets(cards, sets)
    if len(sets) == 1:
        return tr(
            "The one set is {set}, which leaves {side_cards}.", set=sums, side_cards=side_cards
        )
    return tr(
        "The best sets are {sets}, which leaves {side_cards}.", sets=sums, side_cards=side_cards
    )


def setting_flaw(cards: Cards, sets: Sets) -> str:
    """Names the first group that does not total 8. With none, it says nothing."""
    for places in sets:
        total = total_at(cards, places)
        if total == SET_TOTAL:
            continue
        group = as_sum(values_at(cards, places))
        if len(places) > 1:
            return tr(
                "{cards} totals {total}, but a set must total exactly 8.", cards=group, total=total
            )
        return tr("The {card} is alone, but a set must total exactly 8.", card=group)
    return ""


def describe_lost_sets(yours: Count, best: Count, *, is_pile: bool) -> str:
    """Says how many sets a trainee's setting of a hand, or of a player's pile, is short of."""
    lost = best.sets - yours.sets
    figures = {"best": best.sets, "yours": yours.sets}
    if is_pile and lost == 1:
        return tr("You lost a set: the pile makes {best}, not {yours}.", **figures)
    if is_pile:
        return tr_count(
            "You lost {count} set: the pile makes {best}, not {yours}.",
            "You lost {count} sets: the pile makes {best}, not {yours}.",
            lost,
            **figures,
        )
    if lost == 1:
        return tr("You lost a set: the hand makes {best}, not {yours}.", **figures)
    return tr_count(
        "You lost {count} set: the hand makes {best}, not {yours}.",
        "You lost {count} sets: the hand makes {best}, not {yours}.",
        lost,
        **figures,
    )


def describe_cards_left(yours: Count, best: Count, *, is_pile: bool) -> str:
    """Says that a trainee made enough sets, but left more cards out of them than they had to."""
    figures = {"sets": so_many_sets(best.sets), "yours": yours.side_cards}
    if is_pile and not best.side_cards:
        return tr(
            "You left too many cards over: {sets} can leave none, and you left {yours}.", **figures
        )
    if is_pile:
        return tr(
            "You left too many cards over: {sets} can leave {best}, and you left {yours}.",
            best=best.side_cards,
            **figures,
        )
    if not best.side_cards:
        return tr(
            "You left too many Side Cards: {sets} can leave none, and you left {yours}.", **figures
        )
    return tr(
        "You left too many Side Cards: {sets} can leave {best}, and you left {yours}.",
        best=best.side_cards,
        **figures,
    )


def _eights_hint(held: int) -> str:
    if not held:
        return tr("First, each 8 or joker is a set by itself. This hand has none.")
    return tr("First, each 8 or joker is a set by itself. This hand has {number}.", number=held)


def _pairs_hint(pairs: list[str]) -> str:
    if not pairs:
        return tr("Next, pairs that make 8: there are none.")
    return tr("Next, pairs that make 8: {pairs}.", pairs=listed(pairs))


def _longer_sets_hint(sets: list[str]) -> str:
    if not sets:
        return tr("Then longer sets from what is left: there are none.")
    return tr("Then longer sets from what is left: {sets}.", sets=listed(sets))


def natural_hints(cards: Cards) -> tuple[str, str, str]:
    """Takes a hand through the natural method: its 8s, its pairs, and its longer sets."""
    sets = natural(values(cards)).sets
    pairs = [as_sum(each) for each in sets if len(each) == 2]
    longer = [as_sum(each) for each in sets if len(each) > 2]
    return _eights_hint(eights(cards)), _pairs_hint(pairs), _longer_sets_hint(longer)


def trade_hint(trade: Trade) -> str:
    """Says which cards the trade check swaps, and what set that makes."""
    return tr(
        "Trade check: swap the {out} of {before} for the Side Cards {into}, which makes {after}.",
        out=as_sum(trade.out),
        before=as_sum(trade.before),
        into=as_sum(trade.into),
        after=as_sum(trade.after),
    )


def setting_hints(cards: Cards) -> tuple[str, ...]:
    """Takes a hand through the whole taught method, one move at a time."""
    untraded = natural(values(cards))
    traded = taught(values(cards))
    hints = [*natural_hints(cards), *map(trade_hint, traded.trades)]
    if not traded.trades:
        hints.append(tr("Trade check: no part of a set can be swapped for more Side Cards."))
    if len(traded.sets) > len(untraded.sets):
        hints.append(tr("The freed cards make a new set: {set}.", set=as_sum(traded.sets[-1])))
    if traded.count != count(cards):
        best = list_sets(cards, best_settings(cards)[0])
        hints.append(tr("This rare hand beats the method. Its best sets are {sets}.", sets=best))
    return tuple(hints)
