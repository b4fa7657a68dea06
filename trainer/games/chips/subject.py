"""The chips, as a subject beside the games."""

from functools import cached_property

from trainer.core.rules import Rules
from trainer.drills.drill import Drill
from trainer.drills.terms import Glossary
from trainer.games.chips import terms
from trainer.games.shared import terms as shared_terms
from trainer.house.game import Subject
from trainer.practice.lesson import Lesson
from trainer.scene.scene import Scene
from trainer.table.money.words import MONEY_IN_WORDS, describe_chips


class ChipWork(Subject):
    id = "chips"
    title = "Chips"
    rules = Rules()
    glossary = Glossary(shared_terms, terms)
    how_to_play = (
        "A full stack is twenty chips. In a mixed stack the highest value lies at the bottom.",
        *MONEY_IN_WORDS,
    )

    @cached_property
    def drills(self) -> tuple[Drill, ...]:
        from trainer.games.chips import buy_in, colour_up, cut, rack
        from trainer.games.shared.chips import READ

        return READ, cut.CUT, buy_in.BUY_IN, colour_up.COLOUR_UP, rack.RACK

    @cached_property
    def lessons(self) -> tuple[Lesson, ...]:
        from trainer.games.chips.lessons import LESSONS

        return LESSONS

    @property
    def cover(self) -> Scene:
        from trainer.games.shared.chips import show_stacks

        return show_stacks(tuple((chip.cents,) * chip.cut for chip in self.rules.chips))

    @property
    def rules_in_words(self) -> tuple[str, ...]:
        rules = self.rules
        return *describe_chips(rules.chips), *map(rules.fill_in, self.how_to_play), *rules.procedure
