"""The steps and known mistakes of Lucky 8's. Ids are stored, and never change."""

from trainer.core.language import Phrase
from trainer.core.mistake import Mistake
from trainer.drills.terms import StepKind

SET_HAND = StepKind("set", Phrase("Set"), 11)
COUNT_HAND = StepKind("count", Phrase("Count"), 9)
SPLIT_PILE = StepKind("split", Phrase("Split"), 8)
CHECK_HAND = StepKind("check", Phrase("Check"), 6)
RESET_HAND = StepKind("reset", Phrase("Reset"), 11)

JOKER_QUALIFIES = Mistake("joker-qualifies", Phrase("Forgot that a joker qualifies"))
BONUS_WITHOUT_JOKERS = Mistake(
    "bonus-without-jokers", Phrase("Left the jokers out of the Lucky 8 count")
)
IGNORED_SIDE_CARDS = Mistake("ignored-side-cards", Phrase("Ignored the Side Cards"))
MORE_SIDE_CARDS = Mistake("more-side-cards", Phrase("Gave it to more Side Cards"))
SIDE_CARDS_FIRST = Mistake("side-cards-first", Phrase("Put Side Cards before sets"))
TRUSTED_TOTAL = Mistake("trusted-total", Phrase("Trusted the pile's total"))
SKIPPED_TRADE = Mistake("skipped-trade", Phrase("Skipped the trade check"))
STOPPED_AT_PAIRS = Mistake("stopped-at-pairs", Phrase("Stopped at pairs"))
JOKER_LEFT_OUT = Mistake("joker-left-out", Phrase("Left a joker out of the sets"))
