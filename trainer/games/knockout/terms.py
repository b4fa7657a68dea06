"""The steps and known mistakes of Knockout. Ids are stored, and never change."""

from trainer.drills.terms import Mistake, StepKind

DEAL_TO_MATCH = StepKind("deal", "Deal", 16)
READ_LAYOUT = StepKind("read", "Read", 14)
EDGE = StepKind("edge", "Edge", 5)
PAYS = StepKind("pays", "Pays", 5)
CHANCE = StepKind("chance", "Chance", 5)

LATER_MATCH = Mistake("later-match", "Took a later match for the first")
NEAR_MISS = Mistake("near-miss", "Called a near miss")
DEALT_PAST_MATCH = Mistake("dealt-past-match", "Dealt past the match")
ODDS_FLIPPED = Mistake("odds-flipped", "Paid {} as {}")
ODDS_AS_EVENS = Mistake("odds-as-evens", "Paid {} as even money")
DROPPED_HALF = Mistake("dropped-half", "Dropped the odd 50c")
WRONG_ROUND = Mistake("wrong-round", "Settled on the wrong round")
OTHER_ODDS = Mistake("other-odds", "Paid at another bet's odds")
