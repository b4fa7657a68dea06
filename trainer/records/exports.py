"""The roster, the attempts, the sittings and the class view, as rows for a spreadsheet.

Programs read these, so they are in English whatever the window's language.
"""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime

from trainer.core.cards import spell
from trainer.core.language import in_english
from trainer.core.money import DOLLAR
from trainer.core.progress import Progress
from trainer.drills.terms import Glossary
from trainer.house.game import Subject
from trainer.practice.attempt import Attempt
from trainer.practice.profile import Profile
from trainer.records import attempts, profiles, sittings
from trainer.records.rows import Db, to_json
from trainer.records.sheet_cells import Digits, Rows
from trainer.records.upgrades.release_1 import spell_answer
from trainer.shift.record import ShiftRecord
from trainer.shift.standard import shortfalls
from trainer.signoff.classroom import ClassMember
from trainer.signoff.sitting import SittingResult


def _yes(value: bool) -> str:
    return "yes" if value else "no"


def _local_time(at: datetime) -> str:
    return f"{at:%Y-%m-%d %H:%M:%S}"


def _player_cards(attempt: Attempt) -> str:
    return " | ".join(spell(seat.cards) for seat in attempt.case.seats if seat.cards)


def _shift_passed(shift: ShiftRecord) -> str:
    """Practice is neither passed nor failed."""
    return _yes(not shortfalls(shift)) if shift.has_verdict else ""


_ATTEMPT_COLUMNS: dict[str, Callable[[Attempt, Glossary], object]] = {
    "time": lambda attempt, _: _local_time(attempt.at),
    "drill": lambda attempt, _: attempt.drill,
    "mode": lambda attempt, _: attempt.mode,
    "run": lambda attempt, _: attempt.run,
    "question": lambda attempt, _: attempt.number,
    "step": lambda attempt, glossary: in_english(glossary.step_title(attempt.step)),
    "skills": lambda attempt, _: " ".join(attempt.skills),
    "right": lambda attempt, _: _yes(attempt.right),
    "seconds": lambda attempt, _: round(attempt.seconds, 2),
    "ending": lambda attempt, _: attempt.ending,
    "hinted": lambda attempt, _: _yes(attempt.hinted),
    "replayed": lambda attempt, _: _yes(attempt.replayed),
    "mistake": lambda attempt, glossary: in_english(glossary.mistake_words(attempt.mistake)),
    "overpaid": lambda attempt, _: attempt.overpaid / DOLLAR,
    "underpaid": lambda attempt, _: attempt.underpaid / DOLLAR,
    "dealer_cards": lambda attempt, _: spell(attempt.case.dealer),
    "player_cards": lambda attempt, _: _player_cards(attempt),
    "answer": lambda attempt, _: to_json(spell_answer(attempt)) if attempt.answer else "",
    "step_key": lambda attempt, _: attempt.step,
    "mistake_id": lambda attempt, _: attempt.mistake,
}
_SITTING_COLUMNS: dict[str, Callable[[SittingResult], object]] = {
    "exam": lambda result: result.exam.family,
    "right": lambda result: result.right,
    "questions": lambda result: result.exam.questions,
    "passed": lambda result: _yes(result.passed),
    "title": lambda result: result.exam.title,
    "version": lambda result: result.exam.version,
    "started": lambda result: _local_time(
        datetime.fromisoformat(result.sitting.started).astimezone()
    ),
    "answered": lambda result: result.answered,
    "issued_here": lambda result: _yes(result.issued),
    "outcome": lambda result: in_english(result.outcome.value),
    "trainer": lambda result: result.sitting.release.trainer if result.sitting.release else "",
    "computer": lambda result: result.sitting.release.computer if result.sitting.release else "",
    "rounds_dealt": lambda result: result.rounds_dealt,
    "void_reason": lambda result: result.voiding.reason if result.voiding else "",
}
_SHIFT_COLUMNS: dict[str, Callable[[ShiftRecord, Subject], object]] = {
    "time": lambda shift, _: f"{datetime.fromtimestamp(shift.rounds[0].at):%Y-%m-%d %H:%M:%S}",
    "run": lambda shift, _: shift.head.run,
    "game": lambda _, game: game.id,
    "level": lambda shift, _: "exam" if shift.in_exam else shift.head.level.value,
    "rounds": lambda shift, _: shift.head.rounds_begun,
    "faults": lambda shift, _: len(shift.faults),
    "overpaid": lambda shift, _: shift.overpaid / DOLLAR,
    "underpaid": lambda shift, _: shift.underpaid / DOLLAR,
    "passed": lambda shift, _: _shift_passed(shift),
    "pauses": lambda shift, _: shift.head.pauses,
}


def roster_rows(db: Db) -> Rows:
    """Lists the dealers who are not archived."""
    dealers = [
        (dealer.name, Digits(dealer.badge))
        for dealer in profiles.everyone(db)
        if not dealer.placeholder
    ]
    return [("name", "badge"), *dealers]


def _attempts_of(db: Db, dealers: Sequence[Profile]) -> Iterator[tuple[Profile, Attempt]]:
    for dealer in dealers:
        for attempt in attempts.of_profile(db, dealer.id):
            yield dealer, attempt


def attempt_rows(db: Db, subjects: Sequence[Subject], progress: Progress) -> Rows:
    """Lists each dealer's attempts, oldest first."""
    glossaries = {drill.id: each.glossary for each in subjects for drill in each.drills}
    dealers = profiles.everyone(db, archived=True)
    yield "name", "badge", *_ATTEMPT_COLUMNS
    total = sum(attempts.count(db, dealer.id) for dealer in dealers)
    for dealer, attempt in progress.count(_attempts_of(db, dealers), total):
        glossary = glossaries.get(attempt.drill) or Glossary()
        cells = [cell(attempt, glossary) for cell in _ATTEMPT_COLUMNS.values()]
        yield dealer.name, Digits(dealer.badge), *cells


def sitting_rows(db: Db) -> Rows:
    """Lists every sitting, oldest first, under the name and badge that the dealer has now."""
    dealers = {each.id: each for each in profiles.everyone(db, archived=True)}
    rows: list[Sequence[object]] = [["name", "badge", *_SITTING_COLUMNS]]
    for result in sittings.results(db):
        dealer = dealers.get(result.sitting.profile) or result.sitting
        cells = [cell(result) for cell in _SITTING_COLUMNS.values()]
        rows.append((dealer.name, Digits(dealer.badge), *cells))
    return rows


def shift_rows(db: Db, subjects: Sequence[Subject]) -> Rows:
    """Lists each dealer's shifts, oldest first."""
    game_of = {drill.id: each for each in subjects for drill in each.drills if drill.procedure}
    yield "name", "badge", *_SHIFT_COLUMNS
    for dealer in profiles.everyone(db, archived=True):
        newest_first = list(sittings.shifts_of(db, dealer.id, game_of))
        for shift in reversed(newest_first):
            cells = [cell(shift, game_of[shift.drill]) for cell in _SHIFT_COLUMNS.values()]
            yield dealer.name, Digits(dealer.badge), *cells


def _result_in_english(result: SittingResult) -> str:
    exam = result.exam
    outcome = in_english(result.outcome.value)
    return f"{exam.title}, version {exam.version}: {outcome}, {result.right} of {exam.questions}"


def class_rows(members: Sequence[ClassMember], subject: Subject) -> Rows:
    """Lists where each dealer stands in one subject, with a column for each of its skills."""
    skills = [(drill, skill) for drill in subject.drills for skill in drill.skills]
    titles = [f"{in_english(drill.title)}: {in_english(skill.title)}" for drill, skill in skills]
    rows: list[Sequence[object]] = [("name", "badge", "status", "other_rules", "exams", *titles)]
    for dealer in members:
        name = dealer.profile.name
        badge = Digits(dealer.profile.badge)
        status = in_english(dealer.status(subject).value)
        other_rules = _yes(subject.id in dealer.other_rules)
        exams = "; ".join(map(_result_in_english, dealer.results_in(subject)))
        readiness = [dealer.coach.known.readiness(drill, skill.id) for drill, skill in skills]
        levels = [in_english(each.level.value) for each in readiness]
        rows.append((name, badge, status, other_rules, exams, *levels))
    return rows
