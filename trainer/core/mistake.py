"""A known way of going wrong. Its id is stored, so its words are free to change."""

from string import Formatter

from msgspec import Struct

from trainer.core.language import Phrase

BETWEEN_FIGURES = "/"


class Mistake(Struct, frozen=True):
    """A misconception that gives one particular wrong answer, or a fault that the referee names."""

    id: str
    words: Phrase

    @property
    def gaps(self) -> list[str]:
        """The names of the figures that its words take, in order."""
        return [name for _, name, _, _ in Formatter().parse(self.words.message) if name]

    def of(self, *figures: str) -> "Mistake":
        """Fills in a mistake whose words have gaps for figures.

        >>> Mistake("flipped", Phrase("Paid {due} as {paid}")).of("1:2", "2:1")
        Mistake(id='flipped/1:2/2:1', words=Phrase('Paid 1:2 as 2:1'))
        """
        words = self.words.filled(**dict(zip(self.gaps, figures, strict=True)))
        return Mistake(BETWEEN_FIGURES.join((self.id, *figures)), words)
