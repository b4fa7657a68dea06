"""Kinds of step and known mistakes. Their ids are stored, so their words are free to change."""

from types import ModuleType

from msgspec import Struct

_BETWEEN = "/"


class StepKind(Struct, frozen=True):
    id: str
    title: str
    effort: float = 1
    """About how many seconds a good dealer needs. It shares a case's target time among its steps."""


def step_key(kind: StepKind, seat: int = 0) -> str:
    """Names one step of a case, however many steps come before it.

    >>> step_key(StepKind("pay", "Pay"), 3), step_key(StepKind("open", "Open"))
    ('seat3.pay', 'open')
    """
    return f"seat{seat}.{kind.id}" if seat else kind.id


class Mistake(Struct, frozen=True):
    """A misconception that gives one particular wrong answer."""

    id: str
    words: str

    def of(self, *figures: str) -> "Mistake":
        """Fills in a mistake whose words have gaps for figures.

        >>> Mistake("flipped", "Paid {} as {}").of("1:2", "2:1")
        Mistake(id='flipped/1:2/2:1', words='Paid 1:2 as 2:1')
        """
        return Mistake(_BETWEEN.join((self.id, *figures)), self.words.format(*figures))


FALSE_ALARM = Mistake("false-alarm", "Raised a false alarm")
MISSED_ERROR = Mistake("missed-error", "Missed an error")


class Glossary:
    """Finds the words for a stored id, among the terms that some modules define.

    An id that has since been retired stands for itself.
    """

    def __init__(self, *modules: ModuleType) -> None:
        terms = [FALSE_ALARM, MISSED_ERROR, *(each for m in modules for each in vars(m).values())]
        terms += (each for term in list(terms) if isinstance(term, dict) for each in term.values())
        self.steps = {each.id: each for each in terms if isinstance(each, StepKind)}
        self.mistakes = {each.id: each for each in terms if isinstance(each, Mistake)}

    def step_title(self, key: str) -> str:
        kind = self.steps.get(key.rpartition(".")[2])
        return kind.title if kind else key

    def mistake_words(self, id: str) -> str:
        name, *figures = id.split(_BETWEEN)
        known = self.mistakes.get(name)
        return known.of(*figures).words if known and known.words.count("{}") == len(figures) else id
