"""The steps and known mistakes of Rummy. Ids are stored, and never change."""

from trainer.core.language import Phrase
from trainer.core.mistake import Mistake
from trainer.drills.terms import StepKind

SCORE_HAND = StepKind("score", Phrase("Score"), 4)

KING_ACE_RUN = Mistake("king-ace-run", Phrase("Counted K-A as a run"))
UNSUITED_RUN = Mistake("unsuited-run", Phrase("Counted an unsuited run"))
PAIRED_TENS = Mistake("paired-tens", Phrase("Paired cards that are only worth 10"))
PAIR_OVER_RUN = Mistake("pair-over-run", Phrase("Took the pair when the suited run was lower"))
RUN_OVER_PAIR = Mistake("run-over-pair", Phrase("Took the suited run when the pair was lower"))
CARD_USED_TWICE = Mistake("card-used-twice", Phrase("Used one card in both a pair and a run"))
MISSED_PAIR = Mistake("missed-pair", Phrase("Missed the pair"))
MISSED_TRIPS = Mistake("missed-trips", Phrase("Missed the three of a kind"))
MISSED_RUN = Mistake("missed-run", Phrase("Missed the suited run"))
ACE_AS_ELEVEN = Mistake("ace-as-eleven", Phrase("Counted the ace as 11"))
TWENTY_QUALIFIES = Mistake("twenty-qualifies", Phrase("Forgot that exactly 20 qualifies"))
HIGHER_TOTAL = Mistake("higher-total", Phrase("Gave it to the higher total"))
RAISE_AT_EVENS = Mistake("raise-at-evens", Phrase("Paid the Raise at even money"))
A23_AS_ZERO = Mistake("a23-as-zero", Phrase("Paid a suited A-2-3 as a plain 0"))
ELEVEN_AS_TEN = Mistake("eleven-as-ten", Phrase("Paid 11-12 as if it were 7-10"))
TOOK_ELEVEN = Mistake("took-eleven", Phrase("Took a Bonus of 11-12"))
