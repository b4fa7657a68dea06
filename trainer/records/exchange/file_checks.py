"""Checks what a file claims, and grades its exams again. No verdict that can count towards a pass is trusted."""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import cache

from msgspec import structs

from trainer.core.pays import read_odds
from trainer.core.rules import Rules
from trainer.core.text import tidy
from trainer.drills.cases import Case, LiveCase
from trainer.drills.question import Step
from trainer.house.game import Game, Subject, drills_by_id
from trainer.house.rules_file import fields_of, read_rules
from trainer.house.table_rules import read_table, table_fields
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam, ExamPart
from trainer.practice.graded import find_step, regrade
from trainer.practice.mode import Mode
from trainer.records.exchange.case_checks import CaseChecker
from trainer.records.exchange.flaws import Flaw, damaged_file, require, too_new_file
from trainer.records.upgrades import release_2
from trainer.shift.record import ShiftHead
from trainer.signoff.desk_acts import LONGEST_NOTE, MOST_CHECKS, Audition, DeskAct, Join
from trainer.table.round import MOST_ACTS

_MOST_SECONDS = 10**7
_LARGEST_COST = 10**14
_LEAST_UNITS = 0.001
_MOST_UNITS = 1000
_MOST_TURNS = 10**6
_MOST_CHIPS = 10**9
_ID = re.compile(r"[\w./:-]{1,80}")
_YEARS = range(1970, 3000)


def _check_moment(at: datetime) -> None:
    require(at.tzinfo and at.year in _YEARS, Flaw.DATE)


def check_time(text: str) -> None:
    """Refuses a time that has no zone, or is in no year that a clock could show."""
    _check_moment(datetime.fromisoformat(text))


def is_tidy(text: str) -> bool:
    """Whether text is as the app would have stored it."""
    return tidy(text, "text", LONGEST_NOTE) == text


def check_act(act: DeskAct) -> None:
    """Refuses a trainer's act that no desk could have put on record."""
    check_time(act.at)
    deed = act.deed
    fields = structs.asdict(deed)
    texts = [each for name, each in fields.items() if isinstance(each, str) and name != "house"]
    checks = [line for line, _ in deed.checks] if isinstance(deed, Audition) else []
    require(all(map(is_tidy, texts + checks)), Flaw.DESK_ACT)
    require(len(checks) <= MOST_CHECKS, Flaw.DESK_ACT)
    require(act.profile and 0 <= act.turn < _MOST_TURNS, Flaw.DESK_ACT)
    if isinstance(deed, Join):
        require(deed.into, Flaw.DESK_ACT)


def check_shift(head: ShiftHead) -> None:
    """Refuses a shift's head whose figures no table could have given."""
    counts = [head.rounds_due, head.rounds_begun, head.pauses]
    amounts: list[int] = []
    if books := head.books:
        counts += (*books.rack.values(), *books.full.values())
        amounts += (books.opening, books.drop, books.fills, books.tokes, *books.rack)
        amounts += (cents for _, cents in books.for_dealer)
    require(all(0 <= each < _MOST_CHIPS for each in counts), Flaw.SHIFT)
    require(all(0 <= each < _LARGEST_COST for each in amounts), Flaw.SHIFT)


class Grader:
    """Checks the rules, cases and answers in files, against the drills that this version has."""

    def __init__(self, published: Sequence[Subject]) -> None:
        self._cases = CaseChecker()
        self._last_asked: object = None
        self._last_steps: tuple[Step, ...] = ()
        self.subjects = {drill.id: each for each in published for drill in each.drills}
        self.drills = drills_by_id(published)
        self.check_rules = cache(self._check_rules)

    def _check_rules(self, drill: str, rules: Rules) -> None:
        """Refuses rules that would not come back the same from a rules file."""
        require(drill in self.subjects, Flaw.UNKNOWN_DRILL)
        subject = self.subjects[drill]
        table = read_table(table_fields(rules))
        if isinstance(subject, Game):
            lawful = read_rules(subject, fields_of(subject, rules), table)
        else:
            prices = tuple(read_odds(str(odds)) for odds in rules.prices)
            lawful = structs.replace(table, prices=prices)
        require(lawful == rules, Flaw.RULES)

    def check_case(self, drill: str, rules: Rules, case: Case) -> None:
        """Refuses rules, cards, bets or acts that no table could have had."""
        self.check_rules(drill, rules)
        self._cases.check(self.subjects[drill], self.drills[drill], rules, case)

    def _steps_of(self, attempt: Attempt) -> tuple[Step, ...]:
        """A round's attempts come one after another, so its steps are worked out once."""
        asked = attempt.drill, attempt.case, attempt.rules
        if asked != self._last_asked:
            self._last_steps = self.drills[attempt.drill].judged_steps(attempt.case, attempt.rules)
            self._last_asked = asked
        return self._last_steps

    def checked_answer(self, attempt: Attempt) -> Attempt:
        """Gives an answer to a checked case as it is to be stored. In an exam, it is graded again."""
        _check_moment(attempt.at)
        is_placed = 0 <= attempt.turn < _MOST_TURNS and 0 < attempt.number < _MOST_TURNS
        require(is_placed and 0 <= attempt.seconds < _MOST_SECONDS, Flaw.TIME)
        require(0 <= attempt.untimed_seconds < _MOST_SECONDS, Flaw.TIME)
        drill = self.drills[attempt.drill]
        if attempt.revision > drill.revision:
            raise too_new_file()
        require(attempt.revision >= 1, Flaw.NO_QUESTION)
        if attempt.revision < drill.revision:
            # Its drill has been revised since, so it keeps the verdict that it was given.
            return _with_sound_verdict(attempt)
        if attempt.mode is not Mode.EXAM:
            steps = self.subjects[attempt.drill].glossary.steps
            require(attempt.step.rpartition(".")[2] in steps, Flaw.NO_QUESTION)
            return _with_sound_verdict(attempt)
        step = find_step(drill, self._steps_of(attempt), attempt)
        if not step:
            raise damaged_file(Flaw.NO_QUESTION)
        return release_2.keeping_its_result(attempt, regrade(attempt, step))


def _with_sound_verdict(attempt: Attempt) -> Attempt:
    """Refuses a verdict that no grading could have given."""
    costs = [attempt.overpaid, attempt.underpaid, attempt.expected_cost]
    ids = [attempt.step, *attempt.skills, *(attempt.tested or ())]
    if attempt.mistake:
        ids.append(attempt.mistake)
    for fault in attempt.faults:
        costs += fault.overpaid, fault.underpaid
        ids.append(fault.kind)
    require(attempt.answer or not attempt.right, Flaw.ANSWER_MISSING)
    require(_LEAST_UNITS <= attempt.units <= _MOST_UNITS, Flaw.TIME)
    require(min(costs) >= 0 and max(costs) < _LARGEST_COST, Flaw.COST)
    is_faulted = isinstance(attempt.case, LiveCase) and not attempt.right
    require(bool(attempt.faults) == is_faulted, Flaw.VERDICT)
    require(len(attempt.faults) <= MOST_ACTS, Flaw.VERDICT)
    require(all(map(_ID.fullmatch, ids)), Flaw.VERDICT)
    return attempt


def _is_under_exam_rules(attempt: Attempt, exam: Exam) -> bool:
    return attempt.rules.non_defaults == exam.rules[attempt.drill].non_defaults


def _check_exam_round(attempt: Attempt, exam: Exam) -> None:
    table = exam.table
    is_its_table = table and attempt.drill == table.drill and attempt.number <= table.rounds
    require(attempt.mode is Mode.EXAM and not attempt.replayed, Flaw.ROUND_NOT_OF_EXAM)
    require(is_its_table and _is_under_exam_rules(attempt, exam), Flaw.ROUND_NOT_OF_EXAM)


def _check_exam_answer(answer: Attempt, exam: Exam, part: ExamPart) -> None:
    steps = {slot.step for slot in part.slots}
    takes_any_step = "" in steps
    is_unaided = answer.mode is Mode.EXAM and not (answer.helped or answer.replayed)
    require(
        answer.drill == part.drill and _is_under_exam_rules(answer, exam), Flaw.ANSWER_NOT_OF_EXAM
    )
    require(takes_any_step or answer.step in steps, Flaw.ANSWER_NOT_OF_EXAM)
    require(is_unaided, Flaw.ANSWER_NOT_OF_EXAM)


def check_sitting(exam: Exam, answers: Sequence[Attempt], dealt: Sequence[Attempt]) -> None:
    """Refuses an answer that is not to the exam's own question of that number, under its rules."""
    for attempt in dealt:
        _check_exam_round(attempt, exam)
    require(len({each.number for each in answers}) == len(answers), Flaw.QUESTION_TWICE)
    part_of_question = [part for part in exam.parts for _ in part.slots]
    for answer in answers:
        require(answer.number <= len(part_of_question), Flaw.ANSWER_NOT_OF_EXAM)
        _check_exam_answer(answer, exam, part_of_question[answer.number - 1])
