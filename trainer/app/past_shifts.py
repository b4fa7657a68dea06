"""A dealer's past shifts, and the way back to each one's report and tape."""

from itertools import islice

from msgspec import Struct

from trainer.app.session import Session
from trainer.drills.cases import LiveCase
from trainer.house.game import Game
from trainer.practice.profile import Profile
from trainer.records import attempts, sittings
from trainer.shift.live import DealtRound, DealtShift
from trainer.shift.plan import LivePlan
from trainer.shift.record import ShiftRecord
from trainer.table.referee.ruling import referee_round

MOST_LISTED = 200


class PastShifts(Struct, frozen=True):
    """The shifts of one dealer."""

    session: Session
    profile: Profile

    def latest(self, *games: Game) -> list[ShiftRecord]:
        """Lists the latest at some games' live tables, the newest first."""
        drills = [game.live.id for game in games if game.live]
        db = self.session.logbook.store.db
        return list(islice(sittings.shifts_of(db, self.profile.id, drills), MOST_LISTED))

    def replay(self, shift: ShiftRecord) -> DealtShift:
        """Has the referee go through a shift's stored acts, under the rules that it was dealt by."""
        stored = attempts.of_run(self.session.logbook.store.db, shift.head.run)
        # Every attempt of a round holds the whole round, so one of each is enough.
        one_a_round = list({each.number: each for each in stored}.values())
        rules = one_a_round[0].rules
        plan = LivePlan(self.session.drill(shift.drill), rules, shift.head.level)
        rounds = [
            DealtRound(referee_round(plan.procedure, rules, each.case.round), each.hinted)
            for each in one_a_round
            if isinstance(each.case, LiveCase)
        ]
        return DealtShift(plan, shift, rounds)
