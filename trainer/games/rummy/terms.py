"""The steps and known mistakes of Rummy. Ids are stored, and never change."""

from trainer.drills.terms import Mistake, StepKind

SCORE_HAND = StepKind("score", "Score", 4)

KING_ACE_RUN = Mistake("king-ace-run", "Counted K-A as a run")
UNSUITED_RUN = Mistake("unsuited-run", "Counted an unsuited run")
PAIRED_TENS = Mistake("paired-tens", "Paired cards that are only worth 10")
PAIR_OVER_RUN = Mistake("pair-over-run", "Took the pair when the suited run was lower")
RUN_OVER_PAIR = Mistake("run-over-pair", "Took the suited run when the pair was lower")
CARD_USED_TWICE = Mistake("card-used-twice", "Used one card in both a pair and a run")
MISSED_PAIR = Mistake("missed-pair", "Missed the pair")
MISSED_TRIPS = Mistake("missed-trips", "Missed the three of a kind")
MISSED_RUN = Mistake("missed-run", "Missed the suited run")
ACE_AS_ELEVEN = Mistake("ace-as-eleven", "Counted the ace as 11")
TWENTY_QUALIFIES = Mistake("twenty-qualifies", "Forgot that exactly 20 qualifies")
HIGHER_TOTAL = Mistake("higher-total", "Gave it to the higher total")
RAISE_AT_EVENS = Mistake("raise-at-evens", "Paid the Raise at even money")
A23_AS_ZERO = Mistake("a23-as-zero", "Paid a suited A-2-3 as a plain 0")
ELEVEN_AS_TEN = Mistake("eleven-as-ten", "Paid 11-12 as if it were 7-10")
TOOK_ELEVEN = Mistake("took-eleven", "Took a Bonus of 11-12")
