"""What a step is due to ask and how it is due to grade, by the plain reading."""

from dataclasses import dataclass, field
from typing import NamedTuple
from unittest.mock import ANY

from tests.keys.slips import named
from trainer.drills.answers import Chosen

_KNOCKOUT = {**{f"round{n}": f"Round {n}" for n in (1, 2, 3, 4)}, "no_match": "No Match"}
BET_NAMES = {
    "lucky8": {"ante": "Ante", "raise": "In to Win", "bonus": "Lucky 8"},
    "rummy": {"ante": "Ante", "raise": "Raise", "bonus": "Bonus"},
    "knockout": _KNOCKOUT,
}


class Grade(NamedTuple):
    """What an answer comes to: whether it is right, its mistake's id, and its cents."""

    right: bool
    mistake: str | None = None
    overpaid: int = 0
    underpaid: int = 0


RIGHT = Grade(True)
WRONG = Grade(False)
WRONG_BY_ANY_NAME = Grade(False, ANY)


@dataclass
class Due:
    """One step, as the plain reading says that it must be."""

    kind: str
    grades: dict
    """Answers to try, each with its grade. The model answer is among the right ones."""
    says: tuple = ()
    """Phrases that the spoken call holds."""
    labels: dict | None = None
    """All that the form offers, by id, each with a phrase that its label holds."""
    cards: dict = field(default_factory=dict)
    chips: dict = field(default_factory=dict)
    """The cards that lie face up, and the cents, on each spot."""
    handled: tuple = ()
    """The cards that the form gives the trainee to move."""

    @property
    def key(self):
        return self.kind


def graded(answers, right, slips=()):
    """Grades answers, given those that are right, and the answer that each mistake gives."""
    return {a: RIGHT if a in right else Grade(False, named(a, slips)) for a in answers}


def choice(kind, labels, right, says, slips=(), **shown):
    """Makes a step that offers these labels, of which one id or several are right."""
    rights = [right] if isinstance(right, str) else right
    grades = {Chosen(id): grade for id, grade in graded(labels, rights, slips).items()}
    return Due(kind, grades, (says,), labels, **shown)


def money(cents):
    """Writes cents as dollars, without the product's help."""
    return f"${cents / 100:,.2f}".removesuffix(".00")


def plural(number, word):
    """Writes a number with its noun in English, without the product's help."""
    return f"1 {word}" if number == 1 else f"{number} {word}s"
