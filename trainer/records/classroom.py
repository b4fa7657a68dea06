"""A whole class in one subject: each dealer's skills and exams, and how they stand."""

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import Enum

import msgspec
from msgspec import Struct

from trainer.coach.standing import Level, Readiness, Standing
from trainer.drills.drill import Drill, Report
from trainer.house.game import Game, Subject
from trainer.practice.exam import Exam
from trainer.records import profiles, sittings
from trainer.records.profiles import Profile
from trainer.records.sittings import Result
from trainer.records.store import Db, rules_id, to_json

_STUCK_ANSWERS, _STUCK_SITTINGS = 15, 2
_STANDING = msgspec.json.Decoder(Standing)


class Status(Enum):
    STUCK = "Stuck"
    READY = "Ready"
    LEARNING = "Learning"
    PASSED = "Passed"
    NOT_STARTED = "Not started"


class Dealer(Struct, frozen=True):
    profile: Profile
    skills: Mapping[tuple[str, str], Readiness]
    """By drill and skill, where there are answers."""
    results: Sequence[Result]
    other_rules: bool
    """Some of this work was done under rules that are not the house's."""
    status: Status

    def readiness(self, drill: Drill, skill: str) -> Readiness:
        return self.skills.get((drill.id, skill)) or Readiness(0, 0, None, drill.target)

    def result(self, exam: Exam) -> Result | None:
        """The latest sitting of any version."""
        return next(
            (each for each in reversed(self.results) if each.exam.family == exam.family), None
        )


def _status(
    subject: Subject, skills: Mapping[tuple[str, str], Readiness], results: Sequence[Result]
) -> Status:
    """Passed rests on the game's own exam. Ready rests on the card and payout drills."""
    own = [
        each
        for each in results
        if isinstance(subject, Game) and each.exam.family == subject.exam.family
    ]
    if own and own[-1].passed:
        return Status.PASSED
    weak = any(
        each.asked >= _STUCK_ANSWERS and each.level is Level.WEAK for each in skills.values()
    )
    failed = own[-_STUCK_SITTINGS:]
    if weak or (len(failed) == _STUCK_SITTINGS and not any(each.passed for each in failed)):
        return Status.STUCK
    dealing = (
        d
        for d in subject.drills
        if d.group != "Strategy" and d.report in (Report.PLAIN, Report.MONEY)
    )
    needed = (
        skills.get((drill.id, skill.id))
        for drill in dealing
        for skill in drill.skills_under(subject.rules)
    )
    if all(each and each.level is Level.READY for each in needed):
        return Status.READY
    return Status.LEARNING if skills or results else Status.NOT_STARTED


def class_view(db: Db, subject: Subject) -> list[Dealer]:
    """Those who need the trainer come first. Everyone is held to each drill's usual target."""
    targets, now = {drill.id: drill.target for drill in subject.drills}, time.time()
    here = "drill IN (SELECT value FROM json_each(:drills))"
    values = {"drills": to_json(list(targets)), "rules": rules_id(subject.rules)}
    skills: dict[str, dict[tuple[str, str], Readiness]] = defaultdict(dict)
    for who, drill, skill, body in db.execute(f"SELECT * FROM standings WHERE {here}", values):
        skills[who][drill, skill] = Readiness.of(_STANDING.decode(body), targets[drill], now)
    query = f"SELECT DISTINCT profile FROM tallies WHERE {here} AND rules != :rules"
    flagged = {who for (who,) in db.execute(query, values)}
    results = defaultdict(list)
    for result in sittings.results(db):
        if covers(result.exam, subject) and not result.foreign:
            results[result.sitting.profile].append(result)
    dealers = (
        Dealer(
            p,
            skills[p.id],
            results[p.id],
            p.id in flagged,
            _status(subject, skills[p.id], results[p.id]),
        )
        for p in profiles.everyone(db)
        if skills[p.id] or not p.placeholder
    )
    return sorted(dealers, key=lambda each: list(Status).index(each.status))


def covers(exam: Exam, subject: Subject) -> bool:
    """Whether at least half of an exam's questions are about this subject."""
    own = {drill.id for drill in subject.drills}
    return 2 * sum(len(part.slots) for part in exam.parts if part.drill in own) >= exam.questions
