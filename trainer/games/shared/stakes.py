"""The amounts that players bet, from easy to awkward."""

from trainer.core.language import Phrase
from trainer.core.money import DOLLAR
from trainer.core.rules import Limits, Rules
from trainer.drills.drill import DealRequest
from trainer.drills.settings import Amounts, DealOptions, Setting, Switch

_EASY = Amounts.EASY
_AWKWARD = Amounts.AWKWARD
AMOUNTS = Switch(
    "amounts",
    Phrase("Amounts"),
    (
        Setting("mixed", Phrase("Mixed")),
        Setting("easy", Phrase("Easy"), options=DealOptions(_EASY)),
        Setting("awkward", Phrase("Awkward"), options=DealOptions(_AWKWARD)),
    ),
)
_MAIN = {
    _EASY: (5, 5, 10, 10, 15, 20, 25, 25, 50, 100),
    _AWKWARD: (7, 13, 17, 23, 35, 35, 45, 55, 65, 85, 115, 135, 175, 235),
}
_SIDE = {_EASY: (1, 2, 5, 5, 10, 25), _AWKWARD: (3, 4, 6, 7, 8, 9, 12, 13, 17, 17, 22, 35)}


def stake(request: DealRequest, *, side: bool = False) -> int:
    """Picks a bet in cents, within the table's limits."""
    level = request.options.amounts or request.rng.choice((_EASY, _AWKWARD))
    limits = request.rules.side_limits if side else request.rules.limits
    return within(limits, request.rng.choice((_SIDE if side else _MAIN)[level]) * DOLLAR)


def main_stakes(rules: Rules, amounts: Amounts | None = None) -> list[int]:
    """Lists every main bet that can be dealt, at one level or at any."""
    levels = [amounts] if amounts else list(Amounts)
    return sorted(
        {within(rules.limits, each * DOLLAR) for level in levels for each in _MAIN[level]}
    )


def within(limits: Limits, cents: int) -> int:
    return cents if limits.least <= cents <= limits.most else min(limits.least + cents, limits.most)
