"""A question, and the verdict on an answer to it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace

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
    Form,
    InTurn,
    Number,
    Numbered,
    Ordered,
    Pointed,
    Pointing,
)
from trainer.drills.scene import Scene


@dataclass(frozen=True)
class Question:
    step: str
    """What the step is called in reports, such as "Qualify"."""
    prompt: str
    scene: Scene
    form: Form
    hints: tuple[str, ...]
    skills: tuple[str, ...] = ()


@dataclass(frozen=True)
class Verdict:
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
    mistake: str = ""
    """The known misconception that gives exactly this answer."""
    overpaid: int = 0
    underpaid: int = 0
    """Cents, each summed over the bets, and never netted against the other."""
    notable: bool = False
    """The answer is right, but there is something to read."""


Judge = Callable[[Answer | None], Verdict]
"""Grades an answer. None stands for no answer in time."""


@dataclass(frozen=True)
class Step:
    question: Question
    judge: Judge


def keyed(
    question: Question,
    key: Verdict,
    mistakes: Mapping[Answer, str] | None = None,
    also_right: Collection[Answer] = (),
) -> Step:
    """A step whose feedback is the same whatever the answer."""

    def judge(answer: Answer | None) -> Verdict:
        if answer == key.model or answer in also_right:
            return key
        return replace(
            key,
            right=False,
            given=_in_words(question.form, answer),
            flaw=_flaw(question.form, answer),
            mistake=mistakes.get(answer, "") if mistakes and answer else "",
        )

    return Step(question, judge)


def _in_words(form: Form, answer: Answer | None) -> str:
    match form, answer:
        case Choice(options), Chosen(chosen):
            return next((option.label for option in options if option.id == chosen), "")
        case Calls(fields), Called(calls):
            return ", ".join(
                f"{field.label}: {option.label}"
                for field, call in zip(fields, calls, strict=False)
                for option in field.options
                if option.id == call
            )
        case Number(), Numbered(number):
            return str(number)
        case Amount(), Counted(cents):
            return dollars(cents)
        case Pointing(targets, none=none), Pointed(spot):
            return next((each.name for each in targets if each.spot == spot), none)
        case InTurn(targets), Ordered(spots):
            return ", ".join(each.name for spot in spots for each in targets if each.spot == spot)
    return ""


def _flaw(form: Form, answer: Answer | None) -> str:
    match form, answer:
        case Calls(fields), Called(calls) if None in calls:
            missing = (field.label for field, c in zip(fields, calls, strict=False) if c is None)
            return f"There is no call yet for {listed(missing)}."
        case Number(label, top), Numbered(number) if number > top:
            return f"{label} run from 0 to {top}, so {number} is impossible."
    return ""
