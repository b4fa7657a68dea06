"""What becomes of a seat's bets: explained in the language in use, and called aloud in English."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from babel.lists import format_list

from trainer.core.language import ENGLISH, tr
from trainer.core.money import dollars
from trainer.core.settlement import Action, Settled
from trainer.core.words import listed
from trainer.drills.answers import Move


def _said_together(bets: Sequence[Settled]) -> Iterator[list[Settled]]:
    """Groups neighbours that lose or push alike. Each winner stands alone."""
    for action, alike in groupby(bets, lambda bet: bet.action):
        if action is Action.PAY:
            yield from ([bet] for bet in alike)
        else:
            yield list(alike)


def _describe_fate(names: Sequence[str], bet: Settled) -> str:
    if len(names) > 1:
        if bet.action is Action.TAKE:
            return tr("{bets} lose.", bets=listed(names))
        return tr("{bets} push.", bets=listed(names))
    (name,) = names
    if bet.capped:
        return tr("{bet} wins {odds} (capped).", bet=name, odds=bet.odds)
    if bet.odds:
        return tr("{bet} wins {odds}.", bet=name, odds=bet.odds)
    if bet.action is Action.TAKE:
        return tr("{bet} loses.", bet=name)
    return tr("{bet} pushes.", bet=name)


def describe_fates(names: Mapping[str, str], bets: Sequence[Settled]) -> str:
    """Says what happens to some bets, naming together those that lose or push together.

    >>> names = {"a": "Ante", "b": "Bonus"}
    >>> describe_fates(names, [Settled(bet, 500, Action.TAKE) for bet in names])
    'Ante and Bonus lose.'
    """
    sentences = []
    for group in _said_together(bets):
        group_names = [names[each.bet] for each in group]
        sentences.append(_describe_fate(group_names, group[0]))
    return " ".join(sentences)


def _call_fate(names: Sequence[str], bet: Settled, *, in_dollars: bool) -> str:
    if len(names) > 1:
        together = format_list(names, locale=ENGLISH.locale)
        return f"{together} lose." if bet.action is Action.TAKE else f"{together} push."
    (name,) = names
    if not bet.odds:
        return f"{name} loses." if bet.action is Action.TAKE else f"{name} pushes."
    if not in_dollars:
        return f"{name} wins {bet.odds} (capped)." if bet.capped else f"{name} wins {bet.odds}."
    if not bet.payout:
        return f"{name} wins, but rounds down to nothing."
    return f"{name} pays {dollars(bet.payout)}."


def call_fates(names: Mapping[str, str], bets: Sequence[Settled], *, in_dollars: bool) -> str:
    """Gives the dealer's call for some bets, with each win in dollars or else as its odds."""
    calls = []
    for group in _said_together(bets):
        group_names = [names[each.bet] for each in group]
        calls.append(_call_fate(group_names, group[0], in_dollars=in_dollars))
    return " ".join(calls)


def describe_payout(bet: Settled) -> str:
    """Works out a winning bet's payout from its stake and its odds."""
    stake = dollars(bet.stake)
    payout = dollars(bet.payout)
    if bet.capped:
        return tr(
            "{stake} at {odds} pays {payout}, the cap.", stake=stake, odds=bet.odds, payout=payout
        )
    if not bet.payout:
        return tr(
            "{stake} at {odds} pays {payout}, since no chip is smaller.",
            stake=stake,
            odds=bet.odds,
            payout=payout,
        )
    return tr("{stake} at {odds} pays {payout}.", stake=stake, odds=bet.odds, payout=payout)


def describe_move(move: Move) -> str:
    """Names a move in a word or two."""
    if move.action is Action.TAKE:
        return tr("Take")
    if move.action is Action.PAY:
        return tr("Pay {amount}", amount=dollars(move.cents))
    return tr("Push")


def add_up_chips(chips: Sequence[int]) -> str:
    """Writes the sum for some chips, the highest first.

    >>> add_up_chips([500, 2500, 500])
    '1 × $25 + 2 × $5'
    """
    counts = Counter(sorted(chips, reverse=True))
    return " + ".join(f"{count} × {dollars(cents)}" for cents, count in counts.items())
