"""Kinds of step and known mistakes. Their ids are stored, so their words are free to change."""

from types import ModuleType

from msgspec import Struct

from trainer.core.language import Phrase, Text
from trainer.core.mistake import BETWEEN_FIGURES, Mistake
from trainer.table.faults import FAULT_KINDS


class StepKind(Struct, frozen=True):
    """One kind of question within a case, such as paying a seat."""

    id: str
    title: Phrase
    effort: float = 1
    """About how many seconds a good dealer needs. It shares a case's target time among its steps."""


def step_key(kind: StepKind, seat: int = 0) -> str:
    """Names one step of a case, however many steps come before it.

    >>> step_key(StepKind("pay", "Pay"), 3), step_key(StepKind("open", "Open"))
    ('seat3.pay', 'open')
    """
    return f"seat{seat}.{kind.id}" if seat else kind.id


MISSED_ERROR = Mistake("missed-error", Phrase("Missed an error"))


class Glossary:
    """Finds the words for a stored id, among the terms that some modules define.

    An id that has since been retired stands for itself.
    """

    def __init__(self, *modules: ModuleType) -> None:
        terms: list[object] = [*FAULT_KINDS, MISSED_ERROR]
        for module in modules:
            terms += vars(module).values()
        # A module may also keep a family of terms in a dict.
        families = [each for each in terms if isinstance(each, dict)]
        for family in families:
            terms += family.values()
        self.steps = {each.id: each for each in terms if isinstance(each, StepKind)}
        self.mistakes = {each.id: each for each in terms if isinstance(each, Mistake)}

    def step_title(self, key: str) -> Text:
        """Names the kind of step that a key stands for."""
        _seat, _, kind_id = key.rpartition(".")
        kind = self.steps.get(kind_id)
        return kind.title if kind else key

    def mistake_words(self, id: str) -> Text:
        """Says what a stored mistake was, with its figures."""
        name, *figures = id.split(BETWEEN_FIGURES)
        known = self.mistakes.get(name)
        if known is None or len(known.gaps) != len(figures):
            return id
        return known.of(*figures).words
