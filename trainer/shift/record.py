"""A round at the live table, boiled down to what an audition asks of it."""

from msgspec import Struct, structs

from trainer.drills.cases import LiveCase
from trainer.practice.attempt import Attempt
from trainer.practice.mode import Mode
from trainer.table import faults as f
from trainer.table.faults import Duty

ROUNDS_KEPT = 80
_GRAVE = {each.id for each in (f.MISPAID, f.TROUBLE_MISSED, f.WRONG_PLACE, f.BAD_FILL_TAKEN)}
_GRAVE_BUT_FOR_THE_FLOOR = {
    each.id
    for each in (
        f.PAYOUT_CORRECTED,
        f.WRONG_CHIPS,
        f.WRONG_AMOUNT,
        f.TOOK_THEIR_WORD,
        f.FOUR_AS_FIVE,
    )
}
"""In practice the floor has these put right. At an audition nobody would."""


class RoundMarks(Struct, frozen=True, array_like=True):
    at: int
    players: int
    transactions: int
    helped: bool
    cut_short: bool
    seconds: float = 0
    money_seconds: float = 0
    grave: tuple[str, ...] = ()
    """The skill of each fault that fails an audition by itself."""
    small: tuple[str, ...] = ()

    @classmethod
    def blank(cls, attempt: Attempt, case: LiveCase, at: int) -> "RoundMarks":
        deal = case.round.deal
        return cls(
            at, len(deal.players), len(deal.transactions), attempt.hinted, case.round.cut_short
        )

    def after(self, attempt: Attempt) -> "RoundMarks":
        """Adds one of the round's attempts."""
        duty, mistake = Duty(attempt.step.rpartition(".")[2]), attempt.mistake
        is_money, skill = duty is Duty.MONEY, () if attempt.right else (duty.skill,)
        caught = attempt.mode is Mode.PRACTICE and mistake in _GRAVE_BUT_FOR_THE_FLOOR
        is_grave = caught or mistake in _GRAVE or bool(attempt.overpaid or attempt.underpaid)
        return structs.replace(
            self,
            seconds=self.seconds + attempt.seconds * (not is_money),
            money_seconds=self.money_seconds + attempt.seconds * is_money,
            grave=self.grave + skill * is_grave,
            small=self.small + skill * (attempt.more_faults + (not is_grave)),
        )

    @property
    def is_evidence(self) -> bool:
        """A clean round with help proves nothing, but a fault is a fault with or without it."""
        return bool(self.grave or self.small) or not self.helped
