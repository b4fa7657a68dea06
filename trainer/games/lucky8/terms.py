"""The steps and known mistakes of Lucky 8's. Ids are stored, and never change."""

from trainer.drills.terms import Mistake, StepKind

SET_HAND = StepKind("set", "Set", 11)
COUNT_HAND = StepKind("count", "Count", 9)
SPLIT_PILE = StepKind("split", "Split", 8)
CHECK_HAND = StepKind("check", "Check", 6)
RESET_HAND = StepKind("reset", "Reset", 11)

JOKER_QUALIFIES = Mistake("joker-qualifies", "Forgot that a joker qualifies")
BONUS_WITHOUT_JOKERS = Mistake("bonus-without-jokers", "Left the jokers out of the Lucky 8 count")
IGNORED_SIDE_CARDS = Mistake("ignored-side-cards", "Ignored the Side Cards")
MORE_SIDE_CARDS = Mistake("more-side-cards", "Gave it to more Side Cards")
SIDE_CARDS_FIRST = Mistake("side-cards-first", "Put Side Cards before sets")
TRUSTED_TOTAL = Mistake("trusted-total", "Trusted the pile's total")
SKIPPED_TRADE = Mistake("skipped-trade", "Skipped the trade check")
STOPPED_AT_PAIRS = Mistake("stopped-at-pairs", "Stopped at pairs")
JOKER_LEFT_OUT = Mistake("joker-left-out", "Left a joker out of the sets")
