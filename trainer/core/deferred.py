"""Builds a `Phrase` of more than one message, or of words that a function gives."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec

from trainer.core.language import Phrase, Text

Facts = ParamSpec("Facts")


class _Unsaid:
    """Words that are asked for anew each time that they are shown."""

    def __init__(self, describe: Callable[[], Text]) -> None:
        self._describe = describe

    def __str__(self) -> str:
        return str(self._describe())

    def __eq__(self, other: object) -> bool:
        # Facts may differ in what the words leave out, such as which of two fours is in a set.
        return isinstance(other, _Unsaid) and str(self) == str(other)


def deferred(describe: Callable[Facts, Text], *facts: Facts.args, **named: Facts.kwargs) -> Phrase:
    """Puts off a function's words until they are shown: a plural, a list, or a game's explanation.

    >>> from trainer.core.words import listed
    >>> str(deferred(listed, ["8", "5+3"]))
    '8 and 5+3'
    """
    return Phrase("{words}", words=_Unsaid(partial(describe, *facts, **named)))


def joined(first: Phrase, *others: Phrase) -> Phrase:
    """Puts whole sentences one after another.

    >>> str(joined(Phrase("Stop."), Phrase("Call the floor.")))
    'Stop. Call the floor.'
    """
    if not others:
        return first
    return Phrase("{first} {rest}", first=first, rest=joined(*others))
