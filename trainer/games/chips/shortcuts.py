"""How a dealer works out a payout in their head, for any price."""

from fractions import Fraction

from trainer.core.money import dollars
from trainer.core.pays import Odds
from trainer.core.words import listed, sentence

Move = tuple[str, Fraction]
"""Something that is easy to do in the head, and what it multiplies by."""
_HALVE = ("halve it", Fraction(1, 2))
_DOUBLE = ("double it", Fraction(2))
_EASY: dict[Fraction, tuple[Move, ...]] = {
    Fraction(1): (),
    Fraction(2): (_DOUBLE,),
    Fraction(3): (("take three times the bet", Fraction(3)),),
    Fraction(4): (_DOUBLE, ("double it again", Fraction(2))),
    Fraction(1, 2): (_HALVE,),
    Fraction(1, 4): (_HALVE, ("halve it again", Fraction(1, 2))),
}
_ZEROS = ("", "add a zero", "add two zeros", "add three zeros", "add four zeros")


def _moves(odds: Odds) -> tuple[Move, ...] | None:
    """Finds a way by doubling, halving and adding zeros. Halving comes last, to keep whole dollars."""
    for zeros, words in enumerate(_ZEROS):
        if (easy := _EASY.get(odds.ratio / 10**zeros)) is not None:
            tens = ((words, Fraction(10**zeros)),) * bool(zeros)
            return (*tens, *easy) if _HALVE in easy else (*easy, *tens)
    return None


def _split(odds: Odds) -> tuple[int, int]:
    """Splits a whole price into a round part and the rest, as 55 into 50 and 5."""
    size = 10 ** (len(str(odds.win)) - 1) if odds.win > 10 else 5
    return odds.win - odds.win % size, odds.win % size


def shortcut(odds: Odds) -> str:
    """Says how to work out a price.

    >>> shortcut(Odds(40)), shortcut(Odds(250))
    ('Double it, double it again and add a zero.', 'Add three zeros, halve it and halve it again.')
    """
    if (moves := _moves(odds)) is not None:
        return sentence(listed(words for words, _ in moves) or "size in: the same chips as the bet")
    if odds.stake > 1:
        return f"Multiply by {odds.win}, then divide by {odds.stake}."
    most, rest = _split(odds)
    return f"Take {most} times the bet" + f", and add {rest} times the bet" * bool(rest) + "."


def shortcut_working(odds: Odds, cents: int) -> str:
    """Works a shortcut through for one bet, before any rounding down.

    >>> shortcut_working(Odds(40), 1700), shortcut_working(Odds(55), 700)
    ('$17 → $34 → $68 → $680', '$350 + $35 = $385')
    """
    moves = _moves(odds)
    if moves is None and odds.stake == 1 and (parts := _split(odds))[1]:
        return (
            f"{' + '.join(dollars(cents * each) for each in parts)} = {dollars(cents * odds.win)}"
        )
    plain = [Fraction(odds.win), *[Fraction(1, odds.stake)] * (odds.stake > 1)]
    amounts = [Fraction(cents)]
    for factor in plain if moves is None else (factor for _, factor in moves):
        amounts.append(amounts[-1] * factor)
    return " → ".join(dollars(int(each)) for each in amounts)
