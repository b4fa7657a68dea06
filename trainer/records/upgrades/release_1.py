"""Reads what release 1 stored, in records format 1 and exchange version 1, into today's values.

Release 1 kept options, steps, mistakes and bests as English, and a step as its place in a list.
"""

import re
from collections.abc import Callable
from datetime import datetime
from typing import Annotated
from uuid import UUID

from msgspec import Meta, Struct, structs

from trainer.core.cards import Cards
from trainer.core.chips import Stack
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.answers import Answer, Called, Chosen
from trainer.drills.cases import (
    AuditCase,
    BetFigure,
    BetsCase,
    Case,
    ChipsCase,
    DealingCase,
    HandCase,
    SeatAmount,
    SeatCase,
    TableCase,
)
from trainer.drills.drill import Drill, Drills
from trainer.drills.question import Step
from trainer.practice.attempt import Attempt, Ending
from trainer.practice.contest import Contest, Score
from trainer.practice.exam import Exam, ExamPart
from trainer.practice.graded import recount_skills, step_named
from trainer.practice.mode import Mode
from trainer.records.attempts import StoredRun
from trainer.records.rows import digest, to_json
from trainer.records.upgrades.release_1_steps import TABLE_STEPS
from trainer.records.upgrades.release_1_words import MISTAKES, OPTIONS, RETURN_SEAT, SETTINGS
from trainer.records.upgrades.release_2 import in_this_zone

MALFORMED = (ValueError, LookupError, ArithmeticError, TypeError, StopIteration)
"""What reading or grading a hand can raise, if it could never have been dealt."""
_ENGLISH = {id: words for words, id in OPTIONS.items()}
_ASKS: tuple[BetFigure, ...] = ("edge", "pays", "chance")
_DECOY_BITS = 11


class OldCase(Struct, frozen=True):
    """A case of any drill, with whatever had no field among its `details`."""

    dealer: Cards = ()
    seats: tuple[Seat, ...] = ()
    stacks: tuple[Stack, ...] = ()
    details: dict[str, int] = {}


class OldAttempt(Struct, frozen=True):
    """An attempt, whose step is a place in a list and a name in English."""

    id: UUID
    run: UUID
    at: datetime
    drill: str
    mode: Mode
    number: int
    case: OldCase
    rules: Rules
    step: int
    step_name: str
    skills: tuple[str, ...]
    answer: Answer | None
    ending: Ending
    right: bool
    seconds: float
    hinted: bool
    replayed: bool
    mistake: str
    overpaid: int
    underpaid: int
    expected_cost: int
    units: Annotated[float, Meta(gt=0)]


class OldRun(Struct, frozen=True):
    """A run, whose contest is a line of English."""

    id: UUID
    profile: str
    started: str
    mode: Mode
    drill: str
    contest: str
    score: Score | None = None


def read_exam(old: Exam) -> Exam:
    """Gives an exam's steps their ids, which are their names in small letters."""
    return old.with_steps(str.lower)


def _with_time_to_read(part: ExamPart, drills: Drills) -> ExamPart:
    drill = drills[part.drill]
    if not drill.exam_steps:
        return part
    return structs.replace(part, seconds=max(part.seconds, round(drill.limit)))


def renew_exam(exam: Exam, drills: Drills) -> Exam:
    """Gives one of release 1's exams its next version, with raw cards and the time to read them.

    It comes out the same on every computer.
    """
    if exam.supervised:
        return exam
    parts = tuple(_with_time_to_read(part, drills) for part in exam.parts)
    return structs.replace(exam, version=exam.version + 1, parts=parts, supervised=True)


def read_run(old: OldRun) -> StoredRun:
    """Reads a run, whose terms were words such as "Timed, 10 at 25 s, Amounts: Easy"."""
    length = re.search(r"([0-9]+) at ([0-9]+) s", old.contest)
    questions = int(length[1]) if length else 0
    seconds = int(length[2]) if length else 0
    settings = tuple(
        (switch.lower(), SETTINGS.get(label, label.lower()))
        for switch, label in re.findall(r"(\w+): ([^,]+)", old.contest)
    )
    contest = Contest(old.mode, questions, seconds, settings) if old.contest else None
    return StoredRun(old.id, old.profile, old.started, old.mode, old.drill, contest, old.score)


def _read_case(old: OldCase, kind: type[Case]) -> Case:
    details = old.details

    def amount(name: str) -> SeatAmount | None:
        seat = details.get(f"{name}_seat")
        return SeatAmount(seat, details[f"{name}_cents"]) if seat else None

    if kind is HandCase:
        return HandCase(old.dealer)
    if kind is DealingCase:
        return DealingCase(old.dealer, details.get("pace_ms", 0))
    if kind is ChipsCase:
        return ChipsCase(old.stacks)
    if kind is TableCase:
        return TableCase(
            old.dealer,
            old.seats,
            irregular="irregular" in details,
            late_bet=amount("late"),
            wrong_raise=amount("raise"),
            misdealt_seat=details.get("misdeal"),
            card_past_match="past" in details,
        )
    (seat,) = old.seats
    if kind is BetsCase:
        first, second = seat.bets
        bits = details.get("decoys", 0)
        decoys = tuple(at for at in range(_DECOY_BITS) if bits & (1 << at))
        return BetsCase((first, second), _ASKS[details["ask"]], details["decks"], decoys)
    if kind is AuditCase:
        errors = {
            name.removeprefix("left."): net
            for name, net in details.items()
            if name.startswith("left.")
        }
        return AuditCase(old.dealer, seat, errors)
    return SeatCase(old.dealer, seat)


def _option_id(words: str) -> str:
    """Gives the id of an option that was stored as its words.

    >>> [_option_id(each) for each in ("Refuse the bet", "Pay 3:2", "30:1", "64.3%", "yes")]
    ['refuse', 'pay/3/2', 'odds/30/1', 'chance/643', 'yes']
    """
    if odds := re.fullmatch("(Pay )?([0-9]+):([0-9]+)", words):
        kind = "pay" if odds[1] else "odds"
        return f"{kind}/{odds[2]}/{odds[3]}"
    if chance := re.fullmatch(r"([0-9]+)\.([0-9])%", words):
        return f"chance/{int(chance[1] + chance[2])}"
    if re.fullmatch(RETURN_SEAT.format("."), words):
        return "return-seat"
    return OPTIONS.get(words, words)


def _option_words(id: str, case: Case) -> str:
    match id.split("/"):
        case ["pay", win, stake]:
            return f"Pay {win}:{stake}"
        case ["odds", win, stake]:
            return f"{win}:{stake}"
        case ["chance", thousandths]:
            return f"{thousandths[:-1] or 0}.{thousandths[-1:]}%"
        case ["return-seat"] if isinstance(case, TableCase):
            return RETURN_SEAT.format(case.misdealt_seat)
    return _ENGLISH.get(id, id)


def _respell(answer: Answer | None, spell: Callable[[str], str]) -> Answer | None:
    if isinstance(answer, Chosen):
        return Chosen(spell(answer.option))
    if isinstance(answer, Called):
        return Called(tuple(spell(each) if each else each for each in answer.options))
    return answer


def spell_answer(attempt: Attempt) -> Answer | None:
    """Spells an answer's options as release 1 did, for the programs that read its CSV."""
    return _respell(attempt.answer, lambda id: _option_words(id, attempt.case))


def _mistake_id(words: str) -> str:
    if odds := re.fullmatch(r"Paid (\S+) as (?:even money|([0-9:]+))", words):
        return f"odds-flipped/{odds[1]}/{odds[2]}" if odds[2] else f"odds-as-evens/{odds[1]}"
    return MISTAKES.get(words, words)


def _steps_asked(drill: Drill, case: Case, rules: Rules) -> tuple[Step, ...]:
    """Lists the steps that release 1 asked of a case, with their skills and shares of the time."""
    script = drill.script(case, rules)
    if isinstance(case, TableCase):
        by_key = {step.question.key: step for step in script}
        script = [by_key[key] for key in TABLE_STEPS[drill.id](case, rules)]
    return drill.with_skills(script, case, rules)


class Reader:
    """Reads attempts. The steps of one case come together, so it keeps the last case's."""

    def __init__(self, drills: Drills) -> None:
        self._drills = drills
        self._last_asked: object = None
        self._last_steps: tuple[Step, ...] = ()

    def read(self, old: OldAttempt) -> Attempt:
        """Gives an attempt its ids. Its verdict stays as it was stored."""
        drill = self._drills[old.drill]
        case = _read_case(old.case, drill.case_type)
        step_key = old.step_name.lower()
        if isinstance(case, TableCase):
            step_key = list(TABLE_STEPS[old.drill](case, old.rules))[old.step]
        kept = structs.asdict(old)
        del kept["step_name"]
        kept |= {
            "at": in_this_zone(old.at),
            "case": case,
            "revision": 1,
            "turn": old.step,
            "step": step_key,
            "answer": _respell(old.answer, _option_id),
            "mistake": _mistake_id(old.mistake),
        }
        attempt = Attempt(**kept, tested=old.skills)
        # Release 1 gave each step of a long case the skills of the whole case.
        asked = drill, case, old.rules
        if asked != self._last_asked:
            self._last_steps = _steps_asked(drill, case, old.rules)
            self._last_asked = asked
        step = step_named(self._last_steps, step_key)
        return recount_skills(attempt, step) if step else attempt


_READY_EXAMS = {-1318580198050822371, -7474919523634151022, 8320328400419623770}
"""A digest of each game's own exam, without its rules."""


def is_ready_exam(exam: Exam) -> bool:
    """Whether an exam is one of release 1's own, by its content and not by its name."""
    content = exam.family, exam.version, exam.parts, exam.pass_mark
    return digest(to_json(content)) in _READY_EXAMS
