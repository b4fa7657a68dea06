"""Finds records that are likely to be one person's."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from trainer.core.text import badge_key, plain_letters
from trainer.practice.profile import Profile

_SHORTEST_TO_GUESS = 6
"""In a name with fewer letters, one that differs is no slip."""
_MOST_ALIKE = 20
"""What more people than this have in common says nothing of any two."""


def _name_keys(person: Profile) -> Iterator[str]:
    """Two names that share a key differ only in word order, accents, or one slip of the fingers."""
    letters = (letter if letter.isalnum() else " " for letter in plain_letters(person.name))
    words = "".join(letters).split()
    for name in {"".join(words), "".join(sorted(words))}:
        yield name
        if len(name) >= _SHORTEST_TO_GUESS:
            for dropped in range(len(name)):
                yield name[:dropped] + name[dropped + 1 :]


def _plain_badge(person: Profile) -> str:
    return badge_key(person.badge).lstrip("0") or person.badge


def _likenesses(person: Profile) -> Iterator[tuple[str, str]]:
    """Yields all that a double might share with a person. Someone with no name yet has no double."""
    if person.placeholder:
        return
    for key in _name_keys(person):
        yield "name", key
    if person.badge:
        yield "badge", _plain_badge(person)


def _badges_differ(person: Profile, other: Profile) -> bool:
    if not (person.badge and other.badge):
        return False
    return _plain_badge(person) != _plain_badge(other)


class Lookalikes:
    """Some people, kept so that one person's doubles are found without going through them all."""

    def __init__(self, people: Iterable[Profile]) -> None:
        self._by_likeness: dict[tuple[str, str], set[Profile]] = defaultdict(set)
        self.add(people)

    def add(self, people: Iterable[Profile]) -> None:
        """Takes in more people, among whom doubles are then looked for."""
        for person in people:
            for likeness in _likenesses(person):
                self._by_likeness[likeness].add(person)

    def _alike(self, person: Profile) -> set[Profile]:
        alike = set[Profile]()
        for likeness in _likenesses(person):
            sharing = self._by_likeness[likeness]
            if len(sharing) <= _MOST_ALIKE:
                alike |= sharing
        return alike

    def doubles_of(self, people: Iterable[Profile]) -> list[tuple[Profile, Profile]]:
        """Pairs these with any who have their badge, or a like name and no badge to tell them apart."""
        pairs = set()
        for person in people:
            for other in self._alike(person):
                if other.id != person.id and not _badges_differ(person, other):
                    first, second = sorted((person, other), key=lambda each: (str(each), each.id))
                    pairs.add((first, second))
        return sorted(pairs, key=str)


def likely_doubles(people: Iterable[Profile]) -> list[tuple[Profile, Profile]]:
    """Pairs those who are likely to be one person."""
    everyone = list(people)
    return Lookalikes(everyone).doubles_of(everyone)
