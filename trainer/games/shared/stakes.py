"""The amounts that players bet, from easy to awkward."""

from trainer.core.language import Phrase
from trainer.core.money import DOLLAR
from trainer.core.rules import Limits, Rules
from trainer.drills.drill import DealRequest
from trainer.drills.settings import Amounts, DealOptions, Setting, Switch

AMOUNTS = Switch(
    "amounts",
    Phrase("Amounts"),
    (
        Setting("mixed", Phrase("Mixed")),
        Setting("easy", Phrase("Easy"), options=DealOptions(Amounts.EASY)),
        Setting("awkward", Phrase("Awkward"), options=DealOptions(Amounts.AWKWARD)),
    ),
)
_MAIN_DOLLARS = {
    Amounts.EASY: (5, 5, 10, 10, 15, 20, 25, 25, 50, 100),
    Amounts.AWKWARD: (7, 13, 17, 23, 35, 35, 45, 55, 65, 85, 115, 135, 175, 235),
}
_SIDE_DOLLARS = {
    Amounts.EASY: (1, 2, 5, 5, 10, 25),
    Amounts.AWKWARD: (3, 4, 6, 7, 8, 9, 12, 13, 17, 17, 22, 35),
}


def within(limits: Limits, cents: int) -> int:
    """Brings a bet inside the limits. One outside goes on top of the least, so that bets still vary.

    >>> [within(Limits(2500, 5000), cents) for cents in (700, 3500, 10000)]
    [3200, 3500, 5000]
    """
    if limits.least <= cents <= limits.most:
        return cents
    return min(limits.least + cents, limits.most)


def stake(request: DealRequest, *, side: bool = False) -> int:
    """Picks a bet in cents, within the table's limits."""
    level = request.options.amounts or request.rng.choice((Amounts.EASY, Amounts.AWKWARD))
    limits = request.rules.side_limits if side else request.rules.limits
    choices = _SIDE_DOLLARS[level] if side else _MAIN_DOLLARS[level]
    return within(limits, request.rng.choice(choices) * DOLLAR)


def main_stakes(rules: Rules, amounts: Amounts | None = None) -> list[int]:
    """Lists every main bet that can be dealt, at one level or at any."""
    levels = [amounts] if amounts else list(Amounts)
    choices = [each for level in levels for each in _MAIN_DOLLARS[level]]
    return sorted({within(rules.limits, each * DOLLAR) for each in choices})
