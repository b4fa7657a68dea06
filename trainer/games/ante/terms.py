"""The steps and known mistakes of the Ante games. Ids are stored, and never change."""

from trainer.core.language import Phrase
from trainer.core.mistake import Mistake
from trainer.drills.terms import StepKind

QUALIFY = StepKind("qualify", Phrase("Qualify"), 2)
COMPARE = StepKind("compare", Phrase("Compare"), 3)
SETTLE = StepKind("settle", Phrase("Settle"), 5)
STRATEGY = StepKind("strategy", Phrase("Strategy"), 4)

PUSHED_LOSING_TIE = Mistake("pushed-losing-tie", Phrase("Pushed a tie that loses"))
TOOK_PUSHING_TIE = Mistake("took-pushing-tie", Phrase("Took a tie that pushes"))
PAID_RAISE_UNQUALIFIED = Mistake(
    "paid-raise-unqualified", Phrase("Paid the raise when the dealer did not qualify")
)
PUSHED_ANTE_UNQUALIFIED = Mistake(
    "pushed-ante-unqualified", Phrase("Pushed the Ante when the dealer did not qualify")
)
PLAYED_UNQUALIFIED = Mistake(
    "played-unqualified", Phrase("Played out a house hand that did not qualify")
)
SKIPPED_FOLDED_BONUS = Mistake("skipped-folded-bonus", Phrase("Skipped a folded side bet"))
TOOK_WINNING_BONUS = Mistake(
    "took-winning-bonus", Phrase("Took a winning side bet with the losing hand")
)
