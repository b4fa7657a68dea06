"""A question, and the verdict on an answer to it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random

from msgspec import Struct, structs

from trainer.core.language import Text, tr
from trainer.core.mistake import Mistake
from trainer.core.money import dollars
from trainer.core.words import listed
from trainer.drills.answers import (
    Amount,
    Answer,
    Called,
    Calls,
    Choice,
    Chosen,
    Counted,
    Field,
    Form,
    Number,
    Numbered,
    Option,
    Pointed,
    Pointing,
)
from trainer.drills.terms import StepKind, step_key
from trainer.scene.scene import Scene
from trainer.table.faults import FaultMark


class Question(Struct, frozen=True):
    """One thing that is asked, with the felt as it lies meanwhile."""

    kind: StepKind
    prompt: str
    scene: Scene
    form: Form
    hints: tuple[str, ...]
    seat: int = 0
    """At a whole table, the seat that it is about."""
    skills: tuple[str, ...] = ()
    """What it tests. `Drill.judged_steps` fills this in."""
    units: float = 1
    """Its share of its case's units. `Drill.judged_steps` fills this in."""
    raw: Scene | None = None
    """The felt for when it is asked by itself, where `scene` shows the answers to earlier steps."""

    @property
    def key(self) -> str:
        """Names its step in stored attempts."""
        return step_key(self.kind, self.seat)


class Verdict(Struct, frozen=True):
    """What is said and shown after an answer. `model` is the right one."""

    model: Answer
    why: str
    call: str
    """What a dealer would say aloud."""
    scene: Scene
    right: bool = True
    given: str = ""
    """A wrong answer in words, where the scene does not show it."""
    flaw: str = ""
    """Why the answer is unfinished or impossible."""
    mistake: Mistake | None = None
    """The known misconception that gives exactly this answer."""
    overpaid: int = 0
    underpaid: int = 0
    """Cents, each summed over the bets, and never netted against the other."""
    expected_cost: int = 0
    """What a misread hand costs on average, in cents."""
    faults: tuple[FaultMark, ...] = ()
    """At the live table, every one that the step holds."""
    notable: bool = False
    """The answer is right, but there is something to read."""
    moves_from: Scene | None = None
    """The felt before the cards move to where `scene` has them, to show what was missed."""

    @property
    def cost(self) -> str:
        """What the miss cost, in a sentence."""
        over = dollars(self.overpaid)
        under = dollars(self.underpaid)
        if self.overpaid and self.underpaid:
            return tr("Overpaid {over} and underpaid {under}.", over=over, under=under)
        if self.overpaid:
            return tr("Overpaid {amount}.", amount=over)
        if self.underpaid:
            return tr("Underpaid {amount}.", amount=under)
        return ""


Judge = Callable[[Answer | None], Verdict]
"""Grades an answer. None stands for no answer in time."""


class Step(Struct, frozen=True):
    """A question, and the judge of its answers."""

    question: Question
    judge: Judge


def with_scene_by_itself(step: Step, raw: Scene) -> Step:
    """Gives a step the felt to show when it is asked by itself."""
    return Step(structs.replace(step.question, raw=raw), step.judge)


def by_itself(step: Step) -> Step:
    """Gives a step as it is asked without the steps before it."""
    question = step.question
    if question.raw is None:
        return step
    return Step(structs.replace(question, scene=question.raw), step.judge)


def shuffled_choice(labels: Mapping[str, Text], seed: object) -> Choice:
    """Makes a choice among labels by id, in an order that follows from `seed` and tells nothing."""
    options = [Option(id, label) for id, label in labels.items()]
    Random(repr(seed)).shuffle(options)
    return Choice(tuple(options))


def explain_misses(step: Step, amend: Callable[[Answer, Verdict], Verdict]) -> Step:
    """Gives a step more to say about a wrong answer that is whole and possible."""

    def judge(answer: Answer | None) -> Verdict:
        verdict = step.judge(answer)
        if answer is None or verdict.right or verdict.flaw:
            return verdict
        return amend(answer, verdict)

    return Step(step.question, judge)


def name_mistake(given: object, mistakes: Iterable[tuple[object, Mistake]]) -> Mistake | None:
    """Finds the one misconception that gives exactly this answer. Between two, there is no guessing."""
    fitting = {mistake for answer, mistake in mistakes if answer == given}
    return fitting.pop() if len(fitting) == 1 else None


def step_with_key(
    question: Question,
    key: Verdict,
    mistakes: Sequence[tuple[Answer, Mistake]] = (),
    also_right: Collection[Answer] = (),
) -> Step:
    """Makes a step that compares an answer with its key, and gives the key's feedback."""

    def judge(answer: Answer | None) -> Verdict:
        if answer == key.model or answer in also_right:
            return key
        return structs.replace(
            key,
            right=False,
            given=_describe_answer(question.form, answer),
            flaw=_describe_flaw(question.form, answer),
            mistake=name_mistake(answer, mistakes),
        )

    return Step(question, judge)


def _describe_calls(fields: Sequence[Field], calls: Sequence[str | None]) -> str:
    labels = []
    for field, call in zip(fields, calls, strict=False):
        for option in field.options:
            if option.id == call:
                labels.append(tr("{label}: {choice}", label=field.label, choice=option.label))
    return ", ".join(labels)


def _describe_answer(form: Form, answer: Answer | None) -> str:
    match form, answer:
        case Choice(options), Chosen(chosen):
            return next((str(option.label) for option in options if option.id == chosen), "")
        case Calls(fields), Called(calls):
            return _describe_calls(fields, calls)
        case Number(), Numbered(number):
            return str(number)
        case Amount(), Counted(cents):
            return dollars(cents)
        case Pointing(targets, none=none), Pointed(spot):
            return next((each.name for each in targets if each.spot == spot), none)
    return ""


def _describe_flaw(form: Form, answer: Answer | None) -> str:
    match form, answer:
        case Calls(fields), Called(calls) if None in calls:
            rows = zip(fields, calls, strict=False)
            missing = (field.label for field, call in rows if call is None)
            return tr("There is no call yet for {labels}.", labels=listed(missing))
        case Number(label, top), Numbered(number) if number > top:
            return tr(
                "{things} run from 0 to {top}, so {number} is impossible.",
                things=label,
                top=top,
                number=number,
            )
    return ""
