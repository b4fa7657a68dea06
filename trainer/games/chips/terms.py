"""The steps and known mistakes of the money drills. Ids are stored, and never change."""

from trainer.drills.terms import Mistake, StepKind

HANDLE = StepKind("handle", "Handle", 25)
COUNT_RACK = StepKind("count-rack", "Count", 15)

STACK_OF_TEN = Mistake("stack-of-ten", "Counted a stack as ten chips")
ODD_CHIPS_LEFT_OUT = Mistake("odd-chips-left-out", "Left out the odd chips")
