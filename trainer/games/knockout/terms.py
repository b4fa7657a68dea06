"""The steps and known mistakes of Knockout. Ids are stored, and never change."""

from trainer.core.language import Phrase
from trainer.core.mistake import Mistake
from trainer.drills.terms import StepKind

DEAL_TO_MATCH = StepKind("deal", Phrase("Deal"), 16)
READ_LAYOUT = StepKind("read", Phrase("Read"), 14)
EDGE = StepKind("edge", Phrase("Edge"), 5)
PAYS = StepKind("pays", Phrase("Pays"), 5)
CHANCE = StepKind("chance", Phrase("Chance"), 5)

LATER_MATCH = Mistake("later-match", Phrase("Took a later match for the first"))
NEAR_MISS = Mistake("near-miss", Phrase("Called a near miss"))
DEALT_PAST_MATCH = Mistake("dealt-past-match", Phrase("Dealt past the match"))
ODDS_FLIPPED = Mistake("odds-flipped", Phrase("Paid {due} as {paid}"))
ODDS_AS_EVENS = Mistake("odds-as-evens", Phrase("Paid {due} as even money"))
WRONG_ROUND = Mistake("wrong-round", Phrase("Settled on the wrong round"))
OTHER_ODDS = Mistake("other-odds", Phrase("Paid at another bet's odds"))
