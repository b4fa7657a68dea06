"""Checks what a file claims, and grades its exams again. No verdict that can count towards a pass is trusted."""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import cache

from msgspec import structs

from trainer.core.errors import InputError
from trainer.core.pays import read_odds
from trainer.core.rules import Rules
from trainer.core.text import tidy
from trainer.drills.cases import (
    Case,
    LiveCase,
)
from trainer.drills.question import Step
from trainer.house.game import Game, Subject, drills_by_id
from trainer.house.rules_file import fields_of, read_rules
from trainer.house.table_rules import read_table, table_fields
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam
from trainer.practice.graded import find_step, regrade
from trainer.practice.mode import Mode
from trainer.records.errors import require
from trainer.records.exchange.case_checks import CaseChecker
from trainer.records.upgrades import release_2
from trainer.shift.record import ShiftHead
from trainer.signoff.desk_acts import LONGEST_NOTE, MOST_CHECKS, Audition, DeskAct
from trainer.table.round import MOST_ACTS

_LONGEST_ANSWER = 10**7
_LARGEST_COST = 10**14
_LEAST_UNITS = 0.001
_MOST_UNITS = 1000
_MOST_TURNS = 10**6
_MOST_CHIPS = 10**9
_ID = re.compile(r"[\w./:-]{1,80}")
_YEARS = range(1970, 3000)


def check_time(text: str) -> None:
    at = datetime.fromisoformat(text)
    require(at.tzinfo and at.year in _YEARS, "a date is impossible")


def is_tidy(text: str) -> bool:
    return tidy(text, "text", LONGEST_NOTE) == text


def check_act(act: DeskAct) -> None:
    check_time(act.at)
    words = [each for each in structs.astuple(act.deed) if isinstance(each, str)]
    checks = [each for each, _ in act.deed.checks] if isinstance(act.deed, Audition) else []
    sound = all(map(is_tidy, (*words, *checks))) and len(checks) <= MOST_CHECKS
    sound &= 0 <= act.turn < _MOST_TURNS
    require(
        sound and act.profile and getattr(act.deed, "into", "-"), "a trainer's record is malformed"
    )


def check_shift(head: ShiftHead) -> None:
    """Refuses a shift's head whose figures no table could have given."""
    counts = [head.rounds_due, head.rounds_begun, head.pauses]
    amounts: list[int] = []
    if books := head.books:
        counts += (*books.rack.values(), *books.full.values())
        amounts += (books.opening, books.drop, books.fills, books.tokes, *books.rack)
        amounts += (cents for _, cents in books.for_dealer)
    require(all(0 <= each < _MOST_CHIPS for each in counts), "a shift is impossible")
    require(all(0 <= each < _LARGEST_COST for each in amounts), "a shift is impossible")


class Grader:
    def __init__(self, published: Sequence[Subject]) -> None:
        self._cases = CaseChecker()
        self._last_asked: object = None
        self._last_steps: tuple[Step, ...] = ()
        self.subjects = {drill.id: each for each in published for drill in each.drills}
        self.drills = drills_by_id(published)
        self.check_rules = cache(self._rules_are_lawful)

    def _rules_are_lawful(self, drill: str, rules: Rules) -> None:
        require(drill in self.subjects, "it names a drill that this version does not have")
        subject = self.subjects[drill]
        table = read_table(table_fields(rules))
        if isinstance(subject, Game):
            lawful = read_rules(subject, fields_of(subject, rules), table)
        else:
            lawful = structs.replace(table, prices=tuple(read_odds(str(e)) for e in rules.prices))
        require(lawful == rules, "its rules are impossible")

    def check_case(self, drill: str, rules: Rules, case: Case) -> None:
        """Refuses rules, cards, bets or acts that no table could have had."""
        self.check_rules(drill, rules)
        self._cases.check(self.subjects[drill], self.drills[drill], rules, case)

    def _steps_of(self, given: Attempt) -> tuple[Step, ...]:
        """A round's attempts come one after another, so its steps are worked out once."""
        asked = given.drill, given.case, given.rules
        if asked != self._last_asked:
            self._last_steps = self.drills[given.drill].judged_steps(given.case, given.rules)
            self._last_asked = asked
        return self._last_steps

    def checked_answer(self, given: Attempt) -> Attempt:
        """Gives an answer to a checked case as it is to be stored. In an exam, it is graded again."""
        require(given.at.tzinfo and given.at.year in _YEARS, "a date is impossible")
        is_placed = 0 <= given.turn < _MOST_TURNS and 0 < given.number < _MOST_TURNS
        require(is_placed and 0 <= given.seconds < _LONGEST_ANSWER, "a time is impossible")
        drill = self.drills[given.drill]
        if given.revision > drill.revision:
            raise InputError("the file is from a newer version of Dealer Trainer")
        require(given.revision >= 1, "an answer is to no question")
        if given.revision < drill.revision:
            # Its drill has been revised since, so it keeps the verdict that it was given.
            return _with_sound_verdict(given)
        if given.mode is not Mode.EXAM:
            steps = self.subjects[given.drill].glossary.steps
            require(given.step.rpartition(".")[2] in steps, "an answer is to no question")
            return _with_sound_verdict(given)
        step = find_step(drill, self._steps_of(given), given)
        if not step:
            raise InputError("the file is damaged (an answer is to no question)")
        return release_2.keeping_its_result(given, regrade(given, step))


def _with_sound_verdict(given: Attempt) -> Attempt:
    """Refuses a verdict that no grading could have given."""
    costs = [given.overpaid, given.underpaid, given.expected_cost]
    ids = [given.step, given.mistake or given.step, *given.skills, *(given.tested or ())]
    for fault in given.faults:
        costs += fault.overpaid, fault.underpaid
        ids.append(fault.kind)
    require(given.answer or not given.right, "a right answer is missing")
    require(_LEAST_UNITS <= given.units <= _MOST_UNITS, "a time is impossible")
    require(min(costs) >= 0 and max(costs) < _LARGEST_COST, "a cost is impossible")
    is_faulted = isinstance(given.case, LiveCase) and not given.right
    require(bool(given.faults) == is_faulted, "a verdict is impossible")
    require(len(given.faults) <= MOST_ACTS, "a verdict is impossible")
    require(all(map(_ID.fullmatch, ids)), "a verdict is impossible")
    return given


def check_sitting(exam: Exam, answers: Sequence[Attempt], dealt: Sequence[Attempt]) -> None:
    """Refuses an answer that is not to the exam's own question of that number, under its rules."""
    asked = [part for part in exam.parts for _ in part.slots]
    for each in dealt:
        table = exam.table
        is_its_table = table and each.drill == table.drill and each.number <= table.rounds
        require(each.mode is Mode.EXAM and not each.replayed, "a round does not belong to its exam")
        require(
            is_its_table and each.rules.non_defaults == exam.rules[each.drill].non_defaults,
            "a round does not belong to its exam",
        )
    require(len({each.number for each in answers}) == len(answers), "a question is answered twice")
    for each in answers:
        fits = (
            each.number <= len(asked)
            and asked[each.number - 1].drill == each.drill
            and each.rules.non_defaults == exam.rules[each.drill].non_defaults
        )
        steps = {slot.step for slot in asked[each.number - 1].slots} if fits else set()
        fits &= "" in steps or each.step in steps
        unaided = each.mode is Mode.EXAM and not (each.hinted or each.replayed)
        require(fits and unaided, "an answer does not belong to its exam")
