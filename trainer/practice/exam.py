"""Exams: a fixed mix of skills, dealt fresh for each sitting."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import cycle
from math import comb, floor
from random import Random
from uuid import NAMESPACE_OID, uuid5

import msgspec
from msgspec import Struct, field, structs

from trainer.core.errors import InputError
from trainer.core.language import Phrase, default_name, shown_name, tr, tr_count
from trainer.core.rules import Rules
from trainer.core.text import tidy
from trainer.drills.drill import Drill
from trainer.practice.mode import Mode
from trainer.practice.plan import DealtCase, Plan

MOST_QUESTIONS = 200
MOST_SECONDS = 600
MOST_ROUNDS = 20
_MOST_TRIES = 300
_READY_VERSION = 3
_READY_ROUNDS = 5
_READY_PASS_SHARE = Fraction(95, 100)
_READY_TITLES = {
    "lucky8": default_name("Lucky 8's dealing test"),
    "rummy": default_name("Vegas Three Card Rummy dealing test"),
    "knockout": default_name("Knockout 52 dealing test"),
}
"""By game. Never reword one: it is hashed into `Exam.id`, by which stored sittings find their exam."""


class ExamQuestion(Struct, frozen=True, omit_defaults=True):
    """One question: a case of this skill that is not also of another."""

    skill: str
    but_not: str = ""
    step: str = ""
    """The key of the one step that is asked, since a later step would give an earlier answer away."""


class ExamPart(Struct, frozen=True, omit_defaults=True):
    """An exam's questions from one drill, with the seconds for each."""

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
    """Whether a sitting counts only if a trainer released it."""
    table: TableTest | None = None

    @property
    def id(self) -> str:
        """Follows from the content, so one version has one id on every computer.

        Stored sittings refer to it, so what is hashed must stay as it is: step keys with a capital,
        and neither `raw_cards` nor `table` for an exam that is not supervised.
        """
        fields = structs.asdict(self.with_steps(str.capitalize))
        fields["rules"] = {drill: each.non_defaults for drill, each in self.rules.items()}
        del fields["supervised"]
        if self.supervised:
            fields["raw_cards"] = True
        else:
            del fields["table"]
        content = msgspec.json.encode(fields, order="deterministic")
        return str(uuid5(NAMESPACE_OID, content.decode()))

    def with_steps(self, spell: Callable[[str], str]) -> "Exam":
        """Respells the step of every question."""

        def respelt(part: ExamPart) -> ExamPart:
            slots = (structs.replace(each, step=spell(each.step)) for each in part.slots)
            return structs.replace(part, slots=tuple(slots))

        return structs.replace(self, parts=tuple(map(respelt, self.parts)))

    @property
    def questions(self) -> int:
        """How many it asks, over all its parts."""
        return sum(len(part.slots) for part in self.parts)

    @property
    def drills(self) -> list[str]:
        """The id of each part's drill, and then of any live table."""
        drills = [part.drill for part in self.parts]
        if self.table:
            drills.append(self.table.drill)
        return drills

    @property
    def label(self) -> str:
        """Its title and version, in the language in use."""
        return tr("{title}, version {version}", title=shown_name(self.title), version=self.version)


def examinable(drill: Drill) -> bool:
    """Whether an exam may ask this drill. A whole table is left to the live rounds."""
    return not drill.whole_rounds


def _spread_skills(mix: Mapping[str, float], questions: int) -> list[str]:
    """Takes each skill once, the rarest first, and then whichever is furthest behind its share."""
    skills = sorted(mix, key=lambda skill: mix[skill])[:questions]

    def claim(skill: str) -> float:
        return mix[skill] / (skills.count(skill) + 0.5)

    while len(skills) < questions:
        skills.append(max(mix, key=claim))
    return skills


def part_of(drill: Drill, questions: int, seconds: int = 0) -> ExamPart:
    """Makes an exam's part of one drill: each skill once, and then the drill's usual mix."""
    skills = _spread_skills(drill.mix(), questions)
    steps = [kind.id for kind in drill.exam_steps] or [""]
    slots = tuple(ExamQuestion(skill, step=step) for skill, step in zip(skills, cycle(steps)))
    return ExamPart(drill.id, seconds or round(drill.limit), slots)


def all_right(part: ExamPart) -> ExamPart:
    """Makes a part one in which a single miss fails the exam."""
    return structs.replace(part, least=len(part.slots))


def ready_exam(game: str, title: str, *parts: ExamPart, live: Drill | None = None) -> Exam:
    """Makes a game's own exam, with a pass mark of 95%. It takes the rules in force when offered."""
    questions = sum(len(part.slots) for part in parts)
    return Exam(
        family=f"{game}.exam",
        version=_READY_VERSION,
        title=_READY_TITLES.get(game, f"{title} dealing test"),
        parts=parts,
        pass_mark=floor(questions * _READY_PASS_SHARE),
        supervised=True,
        table=TableTest(live.id, _READY_ROUNDS) if live else None,
    )


def _check_part(exam: Exam, part: ExamPart, drill: Drill | None) -> None:
    if drill is None or not examinable(drill) or part.drill not in exam.rules:
        raise InputError(tr("an exam cannot ask the drill {drill}", drill=repr(part.drill)))
    if not 1 <= part.seconds <= MOST_SECONDS:
        raise InputError(
            tr("{drill} needs a limit of 1 to {most} seconds", drill=drill.title, most=MOST_SECONDS)
        )
    if not 0 <= part.least <= len(part.slots):
        raise InputError(
            tr_count(
                "{drill} has {count} question, so {needed} cannot be right",
                "{drill} has {count} questions, so {needed} cannot be right",
                len(part.slots),
                drill=drill.title,
                needed=part.least,
            )
        )


def _check_table(exam: Exam, table: TableTest, drill: Drill | None) -> None:
    if drill is None or not drill.procedure or table.drill not in exam.rules:
        raise InputError(tr("{drill} is no live table", drill=repr(table.drill)))
    if not 1 <= table.rounds <= MOST_ROUNDS:
        raise InputError(
            tr(
                "an exam has 1 to {most} live rounds, not {rounds}",
                most=MOST_ROUNDS,
                rounds=table.rounds,
            )
        )


def check_exam(exam: Exam, drills: Mapping[str, Drill]) -> Exam:
    """Refuses an exam that cannot be sat, and tidies its title."""
    title = tidy(exam.title, Phrase("title"))
    if not title:
        raise InputError(tr("an exam needs a title"))
    if not 1 <= exam.questions <= MOST_QUESTIONS:
        raise InputError(
            tr(
                "an exam has 1 to {most} questions, not {questions}",
                most=MOST_QUESTIONS,
                questions=exam.questions,
            )
        )
    if not 1 <= exam.pass_mark <= exam.questions:
        raise InputError(tr("the pass mark must be from 1 to {most}", most=exam.questions))
    for part in exam.parts:
        _check_part(exam, part, drills.get(part.drill))
    if exam.table:
        _check_table(exam, exam.table, drills.get(exam.table.drill))
    return structs.replace(exam, title=title)


def _deal(rng: Random, drill: Drill, rules: Rules, slot: ExamQuestion) -> DealtCase:
    unwanted = [skill for skill in drill.skills if skill.id == slot.but_not]
    for _ in range(_MOST_TRIES):
        case = drill.deal(rng, rules, slot.skill)
        if not any(skill.fits(case, rules) for skill in unwanted):
            break
    keys = [step.question.key for step in drill.script(case, rules)]
    asked = slot.step if slot.step in keys else keys[-1]
    return DealtCase(drill, rules, case, only=(asked,))


def exam_plan(exam: Exam, drills: Mapping[str, Drill], label: str = "") -> Plan:
    """Plans a sitting. The parts come in order, each with its questions shuffled."""

    def deals(rng: Random) -> Iterator[DealtCase]:
        for part in exam.parts:
            for slot in rng.sample(part.slots, len(part.slots)):
                dealt = _deal(rng, drills[part.drill], exam.rules[part.drill], slot)
                yield structs.replace(dealt, seconds=part.seconds, label=label)

    return Plan(shown_name(exam.title), Mode.EXAM, deals, exam.questions)


def _ways_by_score(sections: Sequence[tuple[int, int]]) -> Counter[int]:
    """Counts the ways to reach each total of right answers, with enough right in every section."""
    ways = Counter({0: 1})
    for asked, needed in sections:
        before = ways
        ways = Counter()
        for score, count in before.items():
            for right in range(needed, asked + 1):
                ways[score + right] += count * comb(asked, right)
    return ways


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
    questions = sum(asked for asked, _ in sections)
    hit = accuracy.numerator
    miss = accuracy.denominator - accuracy.numerator
    passes = 0
    for right, ways in _ways_by_score(sections).items():
        if right >= pass_mark:
            passes += ways * hit**right * miss ** (questions - right)
    return Fraction(passes, accuracy.denominator**questions)


def with_rules(exam: Exam, house: str, rules: Mapping[str, Rules]) -> Exam:
    """Fixes the rules that an exam is sat under. `rules` is by drill."""
    return structs.replace(exam, house=house, rules={drill: rules[drill] for drill in exam.drills})


def latest(exams: Sequence[Exam]) -> list[Exam]:
    """The newest version of each family. Of two with one number, the later in the list."""
    newest = {exam.family: exam for exam in sorted(exams, key=lambda each: each.version)}
    return list(newest.values())
