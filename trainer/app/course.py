"""One trainee's course: their goal, today's practice, and the runs that the coach plans."""

from collections.abc import Iterator
from datetime import date
from itertools import cycle
from random import Random
from typing import TypeVar

from msgspec import Struct, structs

from trainer.app.session import Session
from trainer.coach.aim import Aim, pick_aim
from trainer.coach.history import improvement
from trainer.coach.outlook import chance_in_figures
from trainer.coach.today import Coach, Day, DayPart, DonePart, Goal, PartKind, local_day
from trainer.core.words import counted
from trainer.drills.drill import PLAIN, PLAIN_SHARE, Drill
from trainer.practice.lesson import is_taught
from trainer.practice.mode import Mode
from trainer.practice.plan import DealtCase, Plan
from trainer.shift.plan import LEAST_PLAYERS, LivePlan

_GOAL = "goal"
_DAY = "day"
_MORE_MINUTES = 10
_MOST_TRIES = 30
_STEPS_OF_A_TABLE = 2
_MOST_TOLD = 4
_REVIEW = "Review"
T = TypeVar("T")


class Course(Struct, frozen=True):
    session: Session

    @property
    def today(self) -> date:
        return local_day(self.session.wall_clock())

    def _setting(self, name: str, default: T) -> T:
        logbook = self.session.logbook
        return logbook.store.setting(logbook.profile.id, name, default)

    def _set(self, name: str, value: object) -> None:
        logbook = self.session.logbook
        logbook.store.set_setting(logbook.profile.id, name, value)

    @property
    def goal(self) -> Goal:
        """The trainer's games and date, where they set any, come before the trainee's own."""
        own = self._setting(_GOAL, Goal())
        given = self.session.logbook.assignment()
        return Goal(given.games, given.audition or own.audition, own.minutes) if given else own

    def set_goal(self, goal: Goal) -> None:
        """A day that was given to a game which is now dropped goes to another."""
        self._set(_GOAL, goal)
        if (day := self.day).game not in (each.id for each in self.coach.games):
            new = self.coach.begin_day()
            self._keep(structs.replace(day, game=new.game, chance=new.chance))

    @property
    def coach(self) -> Coach:
        return Coach(self.session.subjects, self.session.logbook.knowledge(), self.goal)

    @property
    def day(self) -> Day:
        """Today's practice. It is not stored until some of it is done."""
        kept = self._setting(_DAY, Day(date.min, ""))
        is_todays = kept.on == self.today and kept.game in (each.id for each in self.session.games)
        return kept if is_todays else self.coach.begin_day()

    def _keep(self, day: Day) -> Day:
        self._set(_DAY, day)
        return day

    def log(self, day: Day, done: DonePart) -> Day:
        return self._keep(structs.replace(day, done=(*day.done, done)))

    def skip(self, day: Day, kind: PartKind) -> Day:
        return self._keep(structs.replace(day, skipped=(*day.skipped, kind)))

    def add_minutes(self, day: Day) -> Day:
        """Opens a finished day again, for a little longer than it has run."""
        return self._keep(
            structs.replace(day, until=day.seconds() + 60 * _MORE_MINUTES, skipped=())
        )

    def _deal(
        self, rng: Random, aim: Aim, label: str = "", *, only_taught: bool = False
    ) -> DealtCase:
        """Deals a fresh case of one skill. Of a whole table, only that skill's steps are asked."""
        logbook = self.session.logbook
        drill = aim.drill
        rules = aim.subject.rules
        done = logbook.lessons_finished() if only_taught else None
        untaught = [
            each for each in aim.subject.lessons if done is not None and each.id not in done
        ]
        rung = logbook.rung(drill)
        for tried in range(_MOST_TRIES):
            case = (
                drill.deal(rng, rules, aim.skill)
                if tried
                else drill.deal_near(rng, rules, rung, aim.skill)
            )
            # Only an answer that is counted for its skill can pass a review.
            counts = label != _REVIEW or any(
                aim.skill in each.skills for each in drill.steps(case, rules)
            )
            if counts and is_taught(
                case, (e for e in untaught if aim.skill not in e.skills or aim.skill == PLAIN)
            ):
                break
        steps = drill.steps(case, rules) if drill.whole_rounds else ()
        only = [each.key for each in steps if aim.skill in each.skills][:_STEPS_OF_A_TABLE]
        return DealtCase(drill, rules, case, tuple(only), label=label)

    def plan(self, part: DayPart) -> Plan | LivePlan:
        """Plans a part of the day that is no lesson. Weak spots are aimed anew after each answer."""
        if part.kind is PartKind.LIVE:
            live = next(each for each in part.subject.drills if each.procedure)
            rules = part.subject.rules
            return LivePlan(
                live,
                rules,
                part.level,
                min(LEAST_PLAYERS, rules.seats),
                part.count,
                money=part.money,
            )

        def reviews(rng: Random) -> Iterator[DealtCase]:
            return (self._deal(rng, aim, _REVIEW, only_taught=True) for aim in cycle(part.aims))

        def weak_spots(rng: Random) -> Iterator[DealtCase]:
            while True:
                aim = pick_aim(rng, part.aims, self.session.logbook.knowledge())
                yield self._deal(rng, aim, only_taught=True)

        title, deals = (
            (_REVIEW, reviews) if part.kind is PartKind.REVIEW else ("Your weak spots", weak_spots)
        )
        return Plan(title, Mode.PRACTICE, deals, part.count)

    def skill_plan(self, aim: Aim) -> Plan:
        """Plans a short run of one skill."""

        def deals(rng: Random) -> Iterator[DealtCase]:
            while True:
                yield self._deal(rng, aim, aim.skill_title)

        length = 5 if aim.drill.whole_rounds else aim.drill.lengths[0]
        return Plan(aim.title, Mode.PRACTICE, deals, length)

    def ladder_plan(self, drill: Drill, questions: int) -> Plan:
        """Plans practice at the edge of the trainee's ability, a rung either side, with some plain deals."""
        rules = self.session.subject_of(drill).rules
        top = drill.ladder.top if drill.ladder else 0

        def deals(rng: Random) -> Iterator[DealtCase]:
            while True:
                edge = self.session.logbook.rung(drill)
                is_plain = edge > top // 2 and rng.random() < PLAIN_SHARE
                near = edge + rng.choice((-1, 0, 0, 1))
                case = (
                    drill.deal(rng, rules)
                    if is_plain
                    else drill.deal_near(rng, rules, min(top, max(1, near)))
                )
                yield DealtCase(drill, rules, case, label=f"Level {edge} of {top}")

        return Plan(drill.title, Mode.PRACTICE, deals, questions, drill=drill)

    def improved(self, day: Day) -> list[str]:
        """Says what got better today, the greatest gain first."""
        coach = self.coach
        logbook = self.session.logbook
        session = self.session
        now = coach.chance(coach.game_of(day))
        told = []
        if now is not None and int(20 * now) > int(20 * (day.chance or 0)):
            before = "" if day.chance is None else f", up from {chance_in_figures(day.chance)}"
            told.append(f"Your chance of passing the audition is {chance_in_figures(now)}{before}.")
        finished = {each.lesson for each in day.done if each.finished}
        if titles := [
            e.title for subject in session.subjects for e in subject.lessons if e.id in finished
        ]:
            told.append(
                f"You finished {counted(len(titles), 'lesson')}: {'; '.join(map(str, titles))}."
            )
        gains = (
            (found[0], f"{drill.title}: {found[1]}.")
            for drill in session.drills
            if drill.trains
            and (found := improvement(logbook.history(drill, by_day=True), day.on, drill.unit))
        )
        told += (words for _, words in sorted(gains, reverse=True))
        if clean := sum(e.right for e in day.done if e.kind is PartKind.LIVE):
            told.append(f"You dealt {counted(clean, 'round')} with no fault.")
        return told[:_MOST_TOLD]
