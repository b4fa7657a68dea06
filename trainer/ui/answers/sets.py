"""A hand while it is being put into sets. Nothing is added up, closed or refused until it is done."""

from collections.abc import Iterator, Sequence

Groups = tuple[tuple[int, ...], ...]
"""Each card is named by its place in the hand."""

AS_DIGITS = {"A": "1", "J": "8"}
"""An ace and a joker may be typed as they look."""


class SetsInHand:
    """The groups so far, of which the last is the open one. `digits` has the digit that moves each card."""

    def __init__(self, digits: Sequence[int], set_total: int) -> None:
        self._digits = digits
        self._set_total = set_total
        self._history: list[Groups] = [((),)]

    @property
    def groups(self) -> Groups:
        return self._history[-1]

    @property
    def finished(self) -> Groups:
        """The sets that were meant. Cards that were picked one set after another are read as those sets.

        >>> sets = SetsInHand([8, 6, 2, 5], 8)
        >>> for place in range(4): sets.toggle(place)
        >>> sets.finished
        ((0,), (1, 2), (3,))
        """
        return tuple(each for group in self.groups for each in self._sets_in(group))

    def _sets_in(self, group: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        """What makes no set at the end is kept together, to be judged as the dealer left it."""
        cards: tuple[int, ...] = ()
        for place in group:
            cards += (place,)
            if sum(self._digits[each] for each in cards) == self._set_total:
                yield cards
                cards = ()
        if cards:
            yield cards

    @property
    def used(self) -> set[int]:
        """The places of the cards that are in a group."""
        return {place for group in self.groups for place in group}

    def _become(self, groups: Groups) -> None:
        """Takes a step that can be undone. A closed group that has lost its cards goes."""
        *closed, open_group = groups
        groups = (*filter(None, closed), open_group)
        if groups != self.groups:
            self._history.append(groups)

    def move(self, place: int, to: int | None) -> None:
        """Moves a card to a group, to a new one just past the last, or with None to the hand."""
        groups = [tuple(each for each in group if each != place) for group in self.groups]
        if to is not None:
            if to == len(groups):
                groups.append(())
            groups[to] += (place,)
        self._become(tuple(groups))

    def toggle(self, place: int) -> None:
        """Moves a card to the open group, or one that is in a group back to the hand."""
        self.move(place, None if place in self.used else self.open_group)

    def move_digit(self, digit: int) -> bool:
        """Moves a card of this digit to the open group, and says whether one was left."""
        for place, its_digit in enumerate(self._digits):
            if its_digit == digit and place not in self.used:
                self.toggle(place)
                return True
        return False

    @property
    def open_group(self) -> int:
        """The place of the group that a card joins, unless it is put on another."""
        return len(self.groups) - 1

    def close(self) -> None:
        """Closes the open group, and opens an empty one."""
        self._become((*self.groups, ()))

    def undo(self) -> None:
        """Takes back the last change, if there was one."""
        if len(self._history) > 1:
            self._history.pop()
