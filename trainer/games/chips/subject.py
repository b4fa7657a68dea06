"""The chips, as a subject beside the games."""

from trainer.core.language import Phrase
from trainer.core.rules import Rules
from trainer.drills.terms import Glossary
from trainer.games.chips import buy_in, colour_up, cut, rack, terms
from trainer.games.chips.lessons import LESSONS
from trainer.games.shared import terms as shared_terms
from trainer.games.shared.chips import READ, show_stacks
from trainer.house.game import Subject
from trainer.scene.scene import Scene
from trainer.table.money.words import MONEY_IN_WORDS, describe_chips


class ChipWork(Subject):
    """The work with money that is the same at every game: cuts, buy-ins, colour-ups and the rack."""

    id = "chips"
    title = Phrase("Chips")
    rules = Rules()
    glossary = Glossary(shared_terms, terms)
    how_to_play = (
        Phrase(
            "A full stack is twenty chips. In a mixed stack the highest value lies at the bottom."
        ),
        *MONEY_IN_WORDS,
    )

    drills = (READ, cut.CUT, buy_in.BUY_IN, colour_up.COLOUR_UP, rack.RACK)
    lessons = LESSONS

    @property
    def cover(self) -> Scene:
        one_cut_of_each = tuple((chip.cents,) * chip.cut for chip in self.rules.chips)
        return show_stacks(one_cut_of_each)

    @property
    def rules_in_words(self) -> tuple[str, ...]:
        rules = self.rules
        return (
            *describe_chips(rules.chips),
            *map(rules.fill_in, self.how_to_play),
            *rules.house_lines,
        )
