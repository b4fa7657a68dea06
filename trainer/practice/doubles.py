"""Finds records that are likely to be one person's."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations

from trainer.core.text import plain_letters
from trainer.practice.profile import Profile

_SHORTEST_TO_GUESS, _MOST_ALIKE = 6, 20


def _keys(person: Profile) -> Iterator[str]:
    """Two names that share a key differ only in word order, accents, or one slip of the fingers."""
    words = "".join(c if c.isalnum() else " " for c in plain_letters(person.name)).split()
    for name in {"".join(words), "".join(sorted(words))}:
        yield name
        if len(name) >= _SHORTEST_TO_GUESS:
            yield from (name[:at] + name[at + 1 :] for at in range(len(name)))


def _badge(person: Profile) -> str:
    return person.badge.casefold().lstrip("0") or person.badge


def likely_doubles(people: Iterable[Profile]) -> list[tuple[Profile, Profile]]:
    """Pairs those with one badge, and those with like names whom no badges tell apart."""
    alike: dict[tuple[str, str], set[Profile]] = defaultdict(set)
    for person in (each for each in people if not each.placeholder):
        for key in (
            *(("name", each) for each in _keys(person)),
            *[("badge", _badge(person))] * bool(person.badge),
        ):
            alike[key].add(person)
    pairs = {
        (a, b)
        for group in alike.values()
        if len(group) <= _MOST_ALIKE
        for a, b in combinations(sorted(group, key=lambda each: (str(each), each.id)), 2)
        if not (a.badge and b.badge) or _badge(a) == _badge(b)
    }
    return sorted(pairs, key=str)
