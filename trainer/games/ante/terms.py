"""The steps and known mistakes of the Ante games. Ids are stored, and never change."""

from trainer.drills.terms import Mistake, StepKind

QUALIFY = StepKind("qualify", "Qualify", 2)
COMPARE = StepKind("compare", "Compare", 3)
SETTLE = StepKind("settle", "Settle", 5)
STRATEGY = StepKind("strategy", "Strategy", 4)

PUSHED_LOSING_TIE = Mistake("pushed-losing-tie", "Pushed a tie that loses")
TOOK_PUSHING_TIE = Mistake("took-pushing-tie", "Took a tie that pushes")
PAID_RAISE_UNQUALIFIED = Mistake(
    "paid-raise-unqualified", "Paid the raise when the dealer did not qualify"
)
PUSHED_ANTE_UNQUALIFIED = Mistake(
    "pushed-ante-unqualified", "Pushed the Ante when the dealer did not qualify"
)
PLAYED_UNQUALIFIED = Mistake("played-unqualified", "Played out a house hand that did not qualify")
SKIPPED_FOLDED_BONUS = Mistake("skipped-folded-bonus", "Skipped a folded side bet")
TOOK_WINNING_BONUS = Mistake("took-winning-bonus", "Took a winning side bet with the losing hand")
