"""The steps and known mistakes of chips, payouts and table procedure. Ids are stored, and never change."""

from trainer.drills.terms import Mistake, StepKind
from trainer.table.faults import FAULT_KINDS, Duty

CHIPS = StepKind("chips", "Chips", 7)
TALK = StepKind("talk", "Answer", 6)
AUDIT = StepKind("audit", "Audit", 14)
PAY = StepKind("pay", "Pay", 12)
CLEAR = StepKind("clear", "Clear", 4)
OPEN = StepKind("open", "Open", 2)
DEAL_HANDS = StepKind("deal-hands", "Deal", 4)
NEXT = StepKind("next", "Order", 2)
NEXT_TO_CLEAR = StepKind("next-to-clear", "Order", 2)
LOSERS_FIRST = StepKind("losers-first", "Order", 2)
CLOSE = StepKind("close", "Close", 2)
LATE_BET = StepKind("late-bet", "Irregularity", 3)
CAP = StepKind("cap", "Irregularity", 3)
COUNT_CARDS = StepKind("count-cards", "Irregularity", 6)
MISDEAL = StepKind("misdeal", "Irregularity", 3)
CHECK_RAISES = StepKind("check-raises", "Irregularity", 6)
WRONG_RAISE = StepKind("wrong-raise", "Irregularity", 3)
CARD_PAST_MATCH = StepKind("card-past-match", "Irregularity", 3)

PROCEDURE_STEPS = (
    OPEN,
    DEAL_HANDS,
    COUNT_CARDS,
    CHECK_RAISES,
    LOSERS_FIRST,
    NEXT_TO_CLEAR,
    NEXT,
    CAP,
    CLOSE,
)

INCLUDED_STAKE = Mistake("included-stake", "Included the stake in the payout")
PAID_BEFORE_TAKING = Mistake("paid-before-taking", "Paid before taking the losing bets")
CUT_OF_FOUR = Mistake("cut-of-four", "Counted a cut of four as five")
SETTLED_FROM_LEFT = Mistake("settled-from-left", "Settled from the left")
SETTLED_FROM_RIGHT = Mistake("settled-from-right", "Settled from the right")
DEALT_FROM_RIGHT = Mistake("dealt-from-right", "Dealt from the right")
DEALT_FROM_LEFT = Mistake("dealt-from-left", "Dealt from the left")

DUTIES = {
    Duty.CALLS: StepKind(Duty.CALLS.value, "Calls", 2),
    Duty.DEAL: StepKind(Duty.DEAL.value, "Deal", 6),
    Duty.READ: StepKind(Duty.READ.value, "Read", 12),
    Duty.SETTLE: StepKind(Duty.SETTLE.value, "Settle", 14),
    Duty.ORDER: StepKind(Duty.ORDER.value, "Order", 6),
    Duty.TROUBLE: StepKind(Duty.TROUBLE.value, "Trouble", 8),
    Duty.MONEY: StepKind(Duty.MONEY.value, "Money", 30),
}
FAULTS = {kind: Mistake(kind.id, kind.title) for kind in FAULT_KINDS}
