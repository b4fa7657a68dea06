"""How a dealer works out a payout in their head, for any price."""

from fractions import Fraction

from msgspec import Struct

from trainer.core.language import Phrase, tr
from trainer.core.money import dollars
from trainer.core.pays import Odds


class _Move(Struct, frozen=True):
    """Something that is easy to do in the head, and what it multiplies by."""

    words: Phrase
    factor: Fraction


_HALVE = _Move(Phrase("Halve it."), Fraction(1, 2))
_HALVE_AGAIN = _Move(Phrase("Halve it again."), Fraction(1, 2))
_DOUBLE = _Move(Phrase("Double it."), Fraction(2))
_DOUBLE_AGAIN = _Move(Phrase("Double it again."), Fraction(2))
_TREBLE = _Move(Phrase("Take three times the bet."), Fraction(3))
_EASY_RATIOS: dict[Fraction, tuple[_Move, ...]] = {
    Fraction(1): (),
    Fraction(2): (_DOUBLE,),
    Fraction(3): (_TREBLE,),
    Fraction(4): (_DOUBLE, _DOUBLE_AGAIN),
    Fraction(1, 2): (_HALVE,),
    Fraction(1, 4): (_HALVE, _HALVE_AGAIN),
}
_ADD_ZEROS = (
    _Move(Phrase("Add a zero."), Fraction(10)),
    _Move(Phrase("Add two zeros."), Fraction(100)),
    _Move(Phrase("Add three zeros."), Fraction(1_000)),
    _Move(Phrase("Add four zeros."), Fraction(10_000)),
)


def _easy_moves(odds: Odds) -> tuple[_Move, ...] | None:
    """Finds a way by doubling, halving and adding zeros. Halving comes last, to keep whole dollars."""
    if odds.ratio in _EASY_RATIOS:
        return _EASY_RATIOS[odds.ratio]
    for add_zeros in _ADD_ZEROS:
        moves = _EASY_RATIOS.get(odds.ratio / add_zeros.factor)
        if moves is not None:
            return (add_zeros, *moves) if _HALVE in moves else (*moves, add_zeros)
    return None


def _split(odds: Odds) -> tuple[int, int]:
    """Splits a whole price into a round part and the rest, as 55 into 50 and 5."""
    digits = len(str(odds.win))
    round_to = 10 ** (digits - 1) if odds.win > 10 else 5
    rest = odds.win % round_to
    return odds.win - rest, rest


def shortcut(odds: Odds) -> str:
    """Says how to work out a price.

    >>> shortcut(Odds(40)), shortcut(Odds(250))
    ('Double it. Double it again. Add a zero.', 'Add three zeros. Halve it. Halve it again.')
    """
    if odds.ratio == 1:
        return tr("Size in: the same chips as the bet.")
    moves = _easy_moves(odds)
    if moves:
        return " ".join(str(move.words) for move in moves)
    if odds.stake > 1:
        return tr("Multiply by {win}, then divide by {stake}.", win=odds.win, stake=odds.stake)
    most, rest = _split(odds)
    if rest:
        return tr("Take {most} times the bet, and add {rest} times the bet.", most=most, rest=rest)
    return tr("Take {number} times the bet.", number=most)


def _step_by_step(cents: int, factors: list[Fraction]) -> str:
    amounts = [Fraction(cents)]
    for factor in factors:
        amounts.append(amounts[-1] * factor)
    return " → ".join(dollars(int(each)) for each in amounts)


def shortcut_working(odds: Odds, cents: int) -> str:
    """Works a shortcut through for one bet, before any rounding down.

    >>> shortcut_working(Odds(40), 1700), shortcut_working(Odds(55), 700)
    ('$17 → $34 → $68 → $680', '$350 + $35 = $385')
    """
    moves = _easy_moves(odds)
    if moves is not None:
        return _step_by_step(cents, [move.factor for move in moves])
    if odds.stake > 1:
        return _step_by_step(cents, [Fraction(odds.win), Fraction(1, odds.stake)])
    most, rest = _split(odds)
    if rest:
        return f"{dollars(cents * most)} + {dollars(cents * rest)} = {dollars(cents * odds.win)}"
    return _step_by_step(cents, [Fraction(most)])
