"""Why a class or results file is refused. Every answer is checked, so no words are made until one fails."""

from trainer.core.errors import InputError
from trainer.core.language import Phrase, PhraseEnum, tr


class Flaw(PhraseEnum):
    """Something in a file that the app could not have written."""

    # The file as a whole
    NULL_CHARACTER = Phrase("it holds a null character")
    PAST_ITS_END = Phrase("it goes on after its end")
    CLASS_IN_LINES = Phrase("a class file is one line")
    UNKNOWN_DRILL = Phrase("it names a drill that this version does not have")
    RULES = Phrase("its rules are impossible")
    PIN = Phrase("its PIN is malformed")
    CHECKLIST = Phrase("its checklist is malformed")
    EXAM = Phrase("an exam is malformed")

    # A dealer's record
    NAME = Phrase("a name is malformed")
    DESK_ACT = Phrase("a trainer's record is malformed")
    DATE = Phrase("a date is impossible")
    RUN_OF_ANOTHER = Phrase("a run belongs to someone else")
    SCORE = Phrase("a score is impossible")
    SITTING = Phrase("a sitting is incomplete")
    SHIFT = Phrase("a shift is impossible")

    # An answer
    NO_QUESTION = Phrase("an answer is to no question")
    ANSWER_NOT_OF_RUN = Phrase("an answer does not belong to its run")
    ANSWER_NOT_OF_EXAM = Phrase("an answer does not belong to its exam")
    ROUND_NOT_OF_EXAM = Phrase("a round does not belong to its exam")
    ANSWER_DIFFERS = Phrase("an answer differs from the one already here")
    ANSWER_TWICE = Phrase("an answer is given twice")
    STEP_TWICE = Phrase("a step is answered twice")
    QUESTION_TWICE = Phrase("a question is answered twice")
    ANSWER_MISSING = Phrase("a right answer is missing")
    TIME = Phrase("a time is impossible")
    COST = Phrase("a cost is impossible")
    VERDICT = Phrase("a verdict is impossible")

    # A case
    UNGRADABLE = Phrase("a hand in it cannot be graded")
    HAND_NOT_OF_DRILL = Phrase("a hand does not belong to its drill")
    SHORT_HAND = Phrase("a hand is short")
    PILE = Phrase("a hand is set with cards that it lacks")
    CARD = Phrase("a card is not in the deck")
    BET = Phrase("a bet is impossible")
    CHIP = Phrase("a chip is impossible")
    SEAT = Phrase("a seat is impossible")
    TABLE = Phrase("a table is impossible")
    RACK = Phrase("a rack is impossible")
    TRANSACTION = Phrase("a transaction is impossible")
    ROUND_DEAL = Phrase("a round's deal is impossible")
    ROUND_ACTS = Phrase("a round's acts are impossible")
    ROUND_PAYOUTS = Phrase("a round's payouts are impossible")
    REFUSED_ACT = Phrase("a round holds an impossible act")


def damaged_file(cause: Flaw | str) -> InputError:
    """Makes the error that refuses a file, for a flaw or in another error's words."""
    return InputError(tr("the file is damaged ({cause})", cause=cause))


def too_new_file() -> InputError:
    """Makes the error that refuses a file which only a later version can read."""
    return InputError(tr("the file is from a newer version of Dealer Trainer"))


def require(sound: object, flaw: Flaw) -> None:
    """Refuses a file unless something in it is sound."""
    if not sound:
        raise damaged_file(flaw)
