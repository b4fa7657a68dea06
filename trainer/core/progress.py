"""How far a long job has got, and the way to stop it."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


class Cancelled(Exception):
    """The user stopped a job. Whatever transaction it was in is undone."""


class Progress:
    """A job writes to this, and whoever waits for it reads it, perhaps on another thread."""

    def __init__(self, doing: str = "", on_advance: Callable[[], object] = lambda: None) -> None:
        self.doing = doing
        self._on_advance = on_advance
        self.done = 0
        self.total = 0
        self.cancelled = False

    def count(self, items: Iterable[T], total: int) -> Iterator[T]:
        """Counts items as the job takes them, and raises `Cancelled` between two if asked to.

        >>> progress = Progress()
        >>> [progress.done for _ in progress.count("ab", 2)], progress.done
        ([0, 1], 2)
        """
        self.done = 0
        self.total = total
        for item in items:
            self.check()
            yield item
            self.done += 1
            self._on_advance()

    def within(self) -> "Progress":
        """Makes a progress for part of the job, which shows nothing and stops with this one."""
        return Progress(on_advance=self.check)

    def check(self) -> None:
        """Raises `Cancelled` if the user has asked to stop."""
        if self.cancelled:
            raise Cancelled

    def advance(self, steps: int = 1) -> None:
        """Counts work that is done, unless the user has asked to stop."""
        self.check()
        self.done += steps
        self._on_advance()
