"""The steps and known mistakes of the money drills. Ids are stored, and never change."""

from trainer.core.language import Phrase
from trainer.core.mistake import Mistake
from trainer.drills.terms import StepKind

HANDLE = StepKind("handle", Phrase("Handle"), 25)
COUNT_RACK = StepKind("count-rack", Phrase("Count"), 15)

STACK_OF_TEN = Mistake("stack-of-ten", Phrase("Counted a stack as ten chips"))
ODD_CHIPS_LEFT_OUT = Mistake("odd-chips-left-out", Phrase("Left out the odd chips"))
