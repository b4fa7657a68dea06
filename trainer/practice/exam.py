"""Exams: a fixed mix of skills, dealt fresh for each sitting."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import comb
from random import Random
from uuid import NAMESPACE_OID, uuid5

import msgspec
from msgspec import Struct, field, structs

from trainer.core.errors import InputError
from trainer.core.rules import Rules
from trainer.core.text import tidy
from trainer.drills.drill import Drill
from trainer.practice.mode import Mode
from trainer.practice.plan import DealtCase, Plan

MOST_QUESTIONS = 200
MOST_SECONDS = 600
MOST_ROUNDS = 20
_READY_ROUNDS = 5
_MOST_TRIES = 300


class ExamQuestion(Struct, frozen=True, omit_defaults=True):
    """One question: a case of this skill that is not also of another."""

    skill: str
    but_not: str = ""
    step: str = ""
    """The key of the one step that is asked, since a later step would give an earlier answer away."""


class ExamPart(Struct, frozen=True, omit_defaults=True):
    drill: str
    seconds: int
    slots: tuple[ExamQuestion, ...]
    least: int = 0
    """How many of its questions must be right, whatever the total."""


class TableTest(Struct, frozen=True):
    """Rounds at a live table, after the questions. They must be dealt as an audition is."""

    drill: str
    rounds: int


class Exam(Struct, frozen=True):
    """One version of an exam. It is never changed: an edit is the next version of its family."""

    family: str
    version: int
    title: str
    parts: tuple[ExamPart, ...]
    pass_mark: int
    house: str = ""
    rules: dict[str, Rules] = {}
    """For each drill."""
    supervised: bool = field(default=False, name="raw_cards")
    """Whether a sitting counts only if a trainer released it. All but release 1's exams are."""
    table: TableTest | None = None

    @property
    def id(self) -> str:
        """Follows from the content, so one version has one id on every computer.

        Step keys go in with a capital, which keeps the ids that release 1 gave.
        """
        rules = {drill: each.non_defaults for drill, each in self.rules.items()}
        fields = structs.asdict(self.with_steps(str.capitalize))
        if self.supervised:
            fields["raw_cards"] = True
        else:
            del fields["table"]
        del fields["supervised"]
        content = msgspec.json.encode({**fields, "rules": rules}, order="deterministic")
        return str(uuid5(NAMESPACE_OID, content.decode()))

    def with_steps(self, spell: Callable[[str], str]) -> "Exam":
        """Respells the step of every question."""

        def respelt(part: ExamPart) -> ExamPart:
            slots = (structs.replace(each, step=spell(each.step)) for each in part.slots)
            return structs.replace(part, slots=tuple(slots))

        return structs.replace(self, parts=tuple(map(respelt, self.parts)))

    @property
    def questions(self) -> int:
        return sum(len(part.slots) for part in self.parts)

    @property
    def drills(self) -> list[str]:
        return [each.drill for each in (*self.parts, self.table) if each]

    @property
    def label(self) -> str:
        return f"{self.title}, version {self.version}"


def examinable(drill: Drill) -> bool:
    """Whether an exam may ask this drill. A whole table is left to the live rounds."""
    return not drill.whole_rounds


def part_of(drill: Drill, questions: int, seconds: int = 0) -> ExamPart:
    """Makes an exam's part of one drill: each skill once, the rarest first, and then the drill's usual mix."""
    mix = drill.mix()
    chosen = sorted(mix, key=mix.__getitem__)[:questions]
    while len(chosen) < questions:
        chosen.append(max(mix, key=lambda skill: mix[skill] / (chosen.count(skill) + 0.5)))
    steps = [kind.id for kind in drill.exam_steps] or [""]
    slots = tuple(
        ExamQuestion(skill, step=steps[at % len(steps)]) for at, skill in enumerate(chosen)
    )
    return ExamPart(drill.id, seconds or round(drill.limit), slots)


def all_right(part: ExamPart) -> ExamPart:
    """Makes a part one in which a single miss fails the exam."""
    return structs.replace(part, least=len(part.slots))


def ready_exam(game: str, title: str, *parts: ExamPart, live: Drill | None = None) -> Exam:
    """Makes a game's own exam, with a pass mark of 95%. It takes the rules in force when offered."""
    questions = sum(len(part.slots) for part in parts)
    mark = questions * 19 // 20
    return Exam(
        f"{game}.exam",
        2,
        f"{title} dealing test",
        parts,
        mark,
        supervised=True,
        table=TableTest(live.id, _READY_ROUNDS) if live else None,
    )


def check_exam(exam: Exam, drills: Mapping[str, Drill]) -> Exam:
    """Refuses an exam that cannot be sat, and tidies its title."""
    if not (title := tidy(exam.title, "title")):
        raise InputError("an exam needs a title")
    if not 1 <= exam.questions <= MOST_QUESTIONS:
        raise InputError(f"an exam has 1 to {MOST_QUESTIONS} questions, not {exam.questions}")
    if not 1 <= exam.pass_mark <= exam.questions:
        raise InputError(f"the pass mark must be from 1 to {exam.questions}")
    for part in exam.parts:
        drill = drills.get(part.drill)
        if drill is None or not examinable(drill) or part.drill not in exam.rules:
            raise InputError(f"an exam cannot ask the drill {part.drill!r}")
        if not 1 <= part.seconds <= MOST_SECONDS:
            raise InputError(f"{drill.title} needs a limit of 1 to {MOST_SECONDS} seconds")
        if not 0 <= part.least <= len(part.slots):
            raise InputError(
                f"{drill.title} has {len(part.slots)} questions, so {part.least} cannot be right"
            )
    if table := exam.table:
        if table.drill not in exam.rules or not (
            table.drill in drills and drills[table.drill].procedure
        ):
            raise InputError(f"{table.drill!r} is no live table")
        if not 1 <= table.rounds <= MOST_ROUNDS:
            raise InputError(f"an exam has 1 to {MOST_ROUNDS} live rounds, not {table.rounds}")
    return structs.replace(exam, title=title)


def _deal(rng: Random, drill: Drill, rules: Rules, slot: ExamQuestion) -> DealtCase:
    for _ in range(_MOST_TRIES):
        case = drill.deal(rng, rules, slot.skill)
        if not any(each.id == slot.but_not and each.fits(case, rules) for each in drill.skills):
            break
    keys = [step.question.key for step in drill.script(case, rules)]
    return DealtCase(drill, rules, case, (slot.step if slot.step in keys else keys[-1],))


def exam_plan(exam: Exam, drills: Mapping[str, Drill], label: str = "") -> Plan:
    """Plans a sitting. The parts come in order, each with its questions shuffled."""

    def deals(rng: Random) -> Iterator[DealtCase]:
        for part in exam.parts:
            for slot in rng.sample(part.slots, len(part.slots)):
                dealt = _deal(rng, drills[part.drill], exam.rules[part.drill], slot)
                yield structs.replace(dealt, seconds=part.seconds, label=label)

    return Plan(exam.title, Mode.EXAM, deals, exam.questions)


def pass_chance(
    sections: Sequence[tuple[int, int]], pass_mark: int, accuracy: Fraction
) -> Fraction:
    """How often a dealer of this true accuracy passes the questions, if each answer is independent.

    Each section is how many are asked, and how many of those are needed.

    >>> round(float(pass_chance([(20, 0)], 19, Fraction(9, 10))), 2)
    0.39
    >>> pass_chance([(1, 1), (2, 0)], 2, Fraction(1, 2))
    Fraction(3, 8)
    """
    ways = Counter({0: 1})
    questions = sum(asked for asked, _ in sections)
    for asked, needed in sections:
        before = ways
        ways = Counter()
        for (so_far, count), right in product(before.items(), range(needed, asked + 1)):
            ways[so_far + right] += count * comb(asked, right)
    hit = accuracy.numerator
    miss = accuracy.denominator - accuracy.numerator
    passes = (
        n * hit**right * miss ** (questions - right)
        for right, n in ways.items()
        if right >= pass_mark
    )
    return Fraction(sum(passes), accuracy.denominator**questions)


def with_rules(exam: Exam, house: str, rules: Mapping[str, Rules]) -> Exam:
    """Fixes the rules that an exam is sat under. `rules` is by drill."""
    return structs.replace(exam, house=house, rules={drill: rules[drill] for drill in exam.drills})


def latest(exams: Sequence[Exam]) -> list[Exam]:
    """The newest version of each family. Of two with one number, the later in the list."""
    newest = {exam.family: exam for exam in sorted(exams, key=lambda each: each.version)}
    return list(newest.values())
