"""The roster, the attempts, the sittings and the class view, as rows for a spreadsheet."""

from collections.abc import Callable, Sequence
from datetime import datetime

from trainer.core.cards import spell
from trainer.core.language import in_english
from trainer.core.money import DOLLAR
from trainer.core.progress import Progress
from trainer.drills.terms import Glossary
from trainer.house.game import Subject
from trainer.practice.attempt import Attempt
from trainer.records import attempts, profiles, sittings
from trainer.records.classroom import class_view
from trainer.records.rows import Db, to_json
from trainer.records.sheet_writing import Digits, Rows
from trainer.records.store import Store
from trainer.records.upgrades.release_1 import spell_answer
from trainer.shift.standard import shortfalls

_ATTEMPT_COLUMNS: dict[str, Callable[[Attempt, Glossary], object]] = {
    "time": lambda each, _: f"{each.at.astimezone():%Y-%m-%d %H:%M:%S}",
    "drill": lambda each, _: each.drill,
    "mode": lambda each, _: each.mode,
    "run": lambda each, _: each.run,
    "question": lambda each, _: each.number,
    "step": lambda each, glossary: in_english(glossary.step_title(each.step)),
    "skills": lambda each, _: " ".join(each.skills),
    "right": lambda each, _: _yes(each.right),
    "seconds": lambda each, _: round(each.seconds, 2),
    "ending": lambda each, _: each.ending,
    "hinted": lambda each, _: _yes(each.hinted),
    "replayed": lambda each, _: _yes(each.replayed),
    "mistake": lambda each, glossary: in_english(glossary.mistake_words(each.mistake)),
    "overpaid": lambda each, _: each.overpaid / DOLLAR,
    "underpaid": lambda each, _: each.underpaid / DOLLAR,
    "dealer_cards": lambda each, _: spell(each.case.dealer),
    "player_cards": lambda each, _: " | ".join(spell(s.cards) for s in each.case.seats if s.cards),
    "answer": lambda each, _: to_json(spell_answer(each)) if each.answer else "",
    "step_key": lambda each, _: each.step,
    "mistake_id": lambda each, _: each.mistake,
}
_SHIFT_COLUMNS = (
    *("name", "badge", "time", "run", "game", "level", "rounds"),
    *("faults", "overpaid", "underpaid", "passed", "pauses"),
)


def _yes(value: bool) -> str:
    return "yes" if value else "no"


def roster_rows(db: Db) -> Rows:
    return [("name", "badge"), *((p.name, Digits(p.badge)) for p in profiles.everyone(db))]


def attempt_rows(db: Db, subjects: Sequence[Subject], progress: Progress) -> Rows:
    glossaries = {drill.id: each.glossary for each in subjects for drill in each.drills}
    people = profiles.everyone(db, archived=True)
    every = ((who, each) for who in people for each in attempts.of_profile(db, who.id))
    yield "name", "badge", *_ATTEMPT_COLUMNS
    for who, each in progress.count(every, sum(attempts.count(db, p.id) for p in people)):
        glossary = glossaries.get(each.drill) or Glossary()
        yield who.name, Digits(who.badge), *(c(each, glossary) for c in _ATTEMPT_COLUMNS.values())


def sitting_rows(db: Db) -> Rows:
    """Lists every sitting, oldest first, under the name and badge that the dealer has now."""
    people = {each.id: each for each in profiles.everyone(db, archived=True)}
    heading = "name badge exam right questions passed title version started answered issued_here"
    heading += " outcome trainer computer rounds_dealt void_reason"
    rows: list[Sequence[object]] = [heading.split()]
    for result in sittings.results(db):
        sitting = result.sitting
        exam = result.exam
        who = people.get(sitting.profile) or sitting
        score = exam.family, result.right, exam.questions, _yes(result.passed)
        started = f"{datetime.fromisoformat(sitting.started).astimezone():%Y-%m-%d %H:%M:%S}"
        more = exam.title, exam.version, started, result.answered, _yes(result.issued)
        release = sitting.release
        void = result.voiding
        watched = (release.trainer, release.computer) if release else ("", "")
        since = (
            in_english(result.outcome.value),
            *watched,
            result.rounds_dealt,
            void.reason if void else "",
        )
        rows.append((who.name, Digits(who.badge), *score, *more, *since))
    return rows


def shift_rows(db: Db, subjects: Sequence[Subject]) -> Rows:
    """Lists each dealer's shifts, oldest first. Practice is neither passed nor failed."""
    games = {drill.id: each.id for each in subjects for drill in each.drills if drill.procedure}
    yield _SHIFT_COLUMNS
    for who in profiles.everyone(db, archived=True):
        for shift in reversed(list(sittings.shifts_of(db, who.id, games))):
            yield (
                who.name,
                Digits(who.badge),
                f"{datetime.fromtimestamp(shift.rounds[0].at):%Y-%m-%d %H:%M:%S}",
                shift.head.run,
                games[shift.drill],
                "exam" if shift.in_exam else shift.head.level.value,
                shift.head.rounds_begun,
                len(shift.faults),
                shift.overpaid / DOLLAR,
                shift.underpaid / DOLLAR,
                _yes(not shortfalls(shift)) if shift.has_verdict else "",
                shift.head.pauses,
            )


def class_rows(store: Store, subjects: Sequence[Subject], subject: Subject, now: float) -> Rows:
    skills = [(drill, skill) for drill in subject.drills for skill in drill.skills]
    titles = (f"{drill.title}: {skill.title}" for drill, skill in skills)
    rows: list[Sequence[object]] = [("name", "badge", "status", "other_rules", "exams", *titles)]
    for dealer in class_view(store, subjects, now):
        name = dealer.profile.name
        badge = Digits(dealer.profile.badge)
        exams = "; ".join(
            f"{r.exam.label}: {in_english(r.outcome.value)}, {r.score}"
            for r in dealer.results_in(subject)
        )
        levels = (
            in_english(dealer.coach.known.readiness(drill, skill.id).level.value)
            for drill, skill in skills
        )
        rows.append(
            (
                name,
                badge,
                in_english(dealer.status(subject).value),
                _yes(subject.id in dealer.other_rules),
                exams,
                *levels,
            )
        )
    return rows
