"""The roster, the attempts and the class view as CSV."""

from collections.abc import Callable, Iterator, Sequence

from trainer.core.cards import spell
from trainer.core.money import DOLLAR
from trainer.house.game import Subject
from trainer.practice.attempt import Attempt
from trainer.records import attempts, profiles
from trainer.records.classroom import class_view
from trainer.records.spreadsheets import Digits, to_csv
from trainer.records.store import Db, to_json

_ATTEMPT_COLUMNS: dict[str, Callable[[Attempt], object]] = {
    "time": lambda each: f"{each.at.astimezone():%Y-%m-%d %H:%M:%S}",
    "drill": lambda each: each.drill,
    "mode": lambda each: each.mode,
    "run": lambda each: each.run,
    "question": lambda each: each.number,
    "step": lambda each: each.step_name,
    "skills": lambda each: " ".join(each.skills),
    "right": lambda each: _yes(each.right),
    "seconds": lambda each: round(each.seconds, 2),
    "ending": lambda each: each.ending,
    "hinted": lambda each: _yes(each.hinted),
    "replayed": lambda each: _yes(each.replayed),
    "mistake": lambda each: each.mistake,
    "overpaid": lambda each: each.overpaid / DOLLAR,
    "underpaid": lambda each: each.underpaid / DOLLAR,
    "dealer_cards": lambda each: spell(each.case.dealer),
    "player_cards": lambda each: " | ".join(spell(s.cards) for s in each.case.seats if s.cards),
    "answer": lambda each: to_json(each.answer) if each.answer else "",
}


def _yes(value: bool) -> str:
    return "yes" if value else "no"


def roster_csv(db: Db) -> bytes:
    return to_csv([("name", "badge"), *((p.name, Digits(p.badge)) for p in profiles.everyone(db))])


def _attempt_rows(db: Db) -> Iterator[Sequence[object]]:
    yield "name", "badge", *_ATTEMPT_COLUMNS
    for profile in profiles.everyone(db, archived=True):
        for each in attempts.of_profile(db, profile.id):
            cells = (cell(each) for cell in _ATTEMPT_COLUMNS.values())
            yield profile.name, Digits(profile.badge), *cells


def attempts_csv(db: Db) -> bytes:
    return to_csv(_attempt_rows(db))


def class_csv(db: Db, subject: Subject) -> bytes:
    skills = [(drill, skill) for drill in subject.drills for skill in drill.skills]
    titles = (f"{drill.title}: {skill.title}" for drill, skill in skills)
    rows: list[Sequence[object]] = [("name", "badge", "status", "other_rules", "exams", *titles)]
    for dealer in class_view(db, subject):
        name, badge = dealer.profile.name, Digits(dealer.profile.badge)
        exams = "; ".join(f"{r.exam.label}: {r.outcome}, {r.score}" for r in dealer.results)
        levels = (dealer.readiness(drill, skill.id).level.value for drill, skill in skills)
        rows.append((name, badge, dealer.status.value, _yes(dealer.other_rules), exams, *levels))
    return to_csv(rows)
