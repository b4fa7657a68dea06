"""Finds records that are likely to be one person's."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from trainer.core.text import badge_key, plain_letters
from trainer.practice.profile import Profile

_SHORTEST_TO_GUESS = 6
_MOST_ALIKE = 20


def _keys(person: Profile) -> Iterator[str]:
    """Two names that share a key differ only in word order, accents, or one slip of the fingers."""
    words = "".join(c if c.isalnum() else " " for c in plain_letters(person.name)).split()
    for name in {"".join(words), "".join(sorted(words))}:
        yield name
        if len(name) >= _SHORTEST_TO_GUESS:
            yield from (name[:at] + name[at + 1 :] for at in range(len(name)))


def _badge(person: Profile) -> str:
    return badge_key(person.badge).lstrip("0") or person.badge


def _likenesses(person: Profile) -> Iterator[tuple[str, str]]:
    if not person.placeholder:
        yield from (("name", each) for each in _keys(person))
        if person.badge:
            yield "badge", _badge(person)


class Lookalikes:
    """Some people, kept so that one person's doubles are found without going through them all."""

    def __init__(self, people: Iterable[Profile]) -> None:
        self._alike: dict[tuple[str, str], set[Profile]] = defaultdict(set)
        self.add(people)

    def add(self, people: Iterable[Profile]) -> None:
        for person in people:
            for likeness in _likenesses(person):
                self._alike[likeness].add(person)

    def doubles_of(self, people: Iterable[Profile]) -> list[tuple[Profile, Profile]]:
        """Pairs these with any who have their badge, or a like name and no badge to tell them apart."""
        pairs = set()
        for person in people:
            groups = (self._alike[each] for each in _likenesses(person))
            for other in {each for group in groups if len(group) <= _MOST_ALIKE for each in group}:
                told_apart = person.badge and other.badge and _badge(person) != _badge(other)
                if other.id != person.id and not told_apart:
                    first, second = sorted((person, other), key=lambda each: (str(each), each.id))
                    pairs.add((first, second))
        return sorted(pairs, key=str)


def likely_doubles(people: Iterable[Profile]) -> list[tuple[Profile, Profile]]:
    """Pairs those who are likely to be one person."""
    everyone = list(people)
    return Lookalikes(everyone).doubles_of(everyone)
