"""A hand while it is being put into sets. Nothing is added up, closed or refused."""

from collections.abc import Sequence

Groups = tuple[tuple[int, ...], ...]

AS_DIGITS = {"A": "1", "J": "8"}
"""An ace and a joker may be typed as they look."""


class SetsInHand:
    """`digits` has the digit that moves each card. The last of the groups is the open one."""

    def __init__(self, digits: Sequence[int]) -> None:
        self._digits = digits
        self._history: list[Groups] = [((),)]

    @property
    def groups(self) -> Groups:
        return self._history[-1]

    @property
    def made(self) -> Groups:
        return tuple(group for group in self.groups if group)

    @property
    def used(self) -> set[int]:
        return {place for group in self.groups for place in group}

    def _become(self, groups: Groups) -> None:
        groups = (*(group for group in groups[:-1] if group), groups[-1])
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
        self.move(place, None if place in self.used else len(self.groups) - 1)

    def move_digit(self, digit: int) -> bool:
        """Moves a card of this digit to the open group, if one is left."""
        free = (at for at, each in enumerate(self._digits) if each == digit and at not in self.used)
        if (place := next(free, None)) is not None:
            self.toggle(place)
        return place is not None

    @property
    def new_group(self) -> int:
        """Where a card goes to start a set."""
        return len(self.groups) - (not self.groups[-1])

    def close(self) -> None:
        self._become((*self.groups, ()))

    def undo(self) -> None:
        del self._history[max(1, len(self._history) - 1) :]
