"""The steps and known mistakes of chips, payouts and table procedure. Ids are stored, and never change."""

from trainer.core.language import Phrase
from trainer.core.mistake import Mistake
from trainer.drills.terms import StepKind
from trainer.table.faults import Task

CHIPS = StepKind("chips", Phrase("Chips"), 7)
TALK = StepKind("talk", Phrase("Answer"), 6)
AUDIT = StepKind("audit", Phrase("Audit"), 14)
DECK = StepKind("deck", Phrase("Deck"), 25)
PAY = StepKind("pay", Phrase("Pay"), 12)
CLEAR = StepKind("clear", Phrase("Clear"), 4)
OPEN = StepKind("open", Phrase("Open"), 2)
DEAL_HANDS = StepKind("deal-hands", Phrase("Deal"), 4)
NEXT = StepKind("next", Phrase("Order"), 2)
NEXT_TO_CLEAR = StepKind("next-to-clear", Phrase("Order"), 2)
LOSERS_FIRST = StepKind("losers-first", Phrase("Order"), 2)
CLOSE = StepKind("close", Phrase("Close"), 2)
LATE_BET = StepKind("late-bet", Phrase("Irregularity"), 3)
CAP = StepKind("cap", Phrase("Irregularity"), 3)
COUNT_CARDS = StepKind("count-cards", Phrase("Irregularity"), 6)
MISDEAL = StepKind("misdeal", Phrase("Irregularity"), 3)
CHECK_RAISES = StepKind("check-raises", Phrase("Irregularity"), 6)
WRONG_RAISE = StepKind("wrong-raise", Phrase("Irregularity"), 3)
CARD_PAST_MATCH = StepKind("card-past-match", Phrase("Irregularity"), 3)

ORDER_STEPS = (OPEN, DEAL_HANDS, LOSERS_FIRST, NEXT_TO_CLEAR, NEXT, CLOSE)
"""The stored steps of `GAME.table` that tested the order of a round."""

PAID_BEFORE_TAKING = Mistake("paid-before-taking", Phrase("Paid before taking the losing bets"))
SETTLED_FROM_LEFT = Mistake("settled-from-left", Phrase("Settled from the left"))
SETTLED_FROM_RIGHT = Mistake("settled-from-right", Phrase("Settled from the right"))
DEALT_FROM_RIGHT = Mistake("dealt-from-right", Phrase("Dealt from the right"))
DEALT_FROM_LEFT = Mistake("dealt-from-left", Phrase("Dealt from the left"))

TASKS = {
    Task.CALLS: StepKind(Task.CALLS.value, Phrase("Calls"), 2),
    Task.DEAL: StepKind(Task.DEAL.value, Phrase("Deal"), 6),
    Task.READ: StepKind(Task.READ.value, Phrase("Read"), 12),
    Task.SETTLE: StepKind(Task.SETTLE.value, Phrase("Settle"), 14),
    Task.ORDER: StepKind(Task.ORDER.value, Phrase("Order"), 6),
    Task.TROUBLE: StepKind(Task.TROUBLE.value, Phrase("Trouble"), 8),
    Task.MONEY: StepKind(Task.MONEY.value, Phrase("Money"), 30),
    Task.REPORT: StepKind(Task.REPORT.value, Phrase("Report"), 4),
    Task.CALLING: StepKind(Task.CALLING.value, Phrase("Calls"), 8),
    Task.PROVE: StepKind(Task.PROVE.value, Phrase("Prove"), 12),
    Task.APPROVAL: StepKind(Task.APPROVAL.value, Phrase("Approval"), 4),
    Task.SECURITY: StepKind(Task.SECURITY.value, Phrase("Security"), 10),
    Task.GUESTS: StepKind(Task.GUESTS.value, Phrase("Guests"), 10),
}
"""Each task of the live table, as a kind of step."""
