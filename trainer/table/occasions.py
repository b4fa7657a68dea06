"""Gives a shift's rounds the occasions that its duties are for: new decks, questions and doubtful guests."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random

from msgspec import Struct, structs

from trainer.core.duties import Duties, Duty
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.table.guests import REPLIES
from trainer.table.money.transaction import BUY_IN, MOST_NOTES, NOTES, GuestDoubt, Transaction
from trainer.table.new_deck import DeckFlaw, pick_new_deck
from trainer.table.procedure import Procedure
from trainer.table.round import Deal, GuestQuestion

ROUNDS_TO_A_GUEST_EVENT = 3
"""No more than one comes in so many rounds."""
_GUEST_EVENT_SHARE = 0.5
_NEW_DECK_SHARE = 0.06
_BAD_DECK_SHARE = 0.45
_VISITORS_NOTE = 20 * DOLLAR
_LOOKS = 1000


class AskedTopic(Struct, frozen=True):
    """Something that guests ask, with its right reply and some wrong ones. All are in English."""

    words: str
    right: str
    wrong: tuple[str, ...]


class GuestEvent(Enum):
    """What a guest may do that an ordinary round does not have."""

    QUESTION = auto()
    DISPUTE = auto()
    DOUBTFUL_GUEST = auto()
    LARGE_CASH = auto()


_WEIGHTS = {
    GuestEvent.QUESTION: 4,
    GuestEvent.DISPUTE: 3,
    GuestEvent.DOUBTFUL_GUEST: 2,
    GuestEvent.LARGE_CASH: 1,
}


class Occasions:
    """Plans them for one shift, round by round."""

    def __init__(
        self,
        rng: Random,
        procedure: Procedure,
        rules: Rules,
        duties: Duties,
        topics: Sequence[AskedTopic] = (),
    ) -> None:
        self._rng = rng
        self._procedure = procedure
        self._rules = rules
        self._duties = duties
        self._topics = topics
        self._rounds_since_an_event = ROUNDS_TO_A_GUEST_EVENT - 1

    def next_guest_event(self) -> GuestEvent | None:
        """Picks the event of the round that is about to be planned. Most have none."""
        self._rounds_since_an_event += 1
        if Duty.GUESTS not in self._duties or self._rounds_since_an_event < ROUNDS_TO_A_GUEST_EVENT:
            return None
        if self._rng.random() >= _GUEST_EVENT_SHARE:
            return None
        self._rounds_since_an_event = 0
        (event,) = self._rng.choices(list(_WEIGHTS), list(_WEIGHTS.values()))
        is_too_much_cash = self._rules.report_over >= MOST_NOTES * NOTES[-1]
        return None if event is GuestEvent.LARGE_CASH and is_too_much_cash else event

    def add_to(self, deal: Deal, event: GuestEvent | None, *, first: bool) -> Deal:
        """Holds a deal to the shift's duties, and gives it their occasions."""
        deal = structs.replace(deal, duties=self._duties)
        if Duty.SECURITY in self._duties:
            deal = self._with_chores(deal, first=first)
        if event is GuestEvent.QUESTION and self._topics:
            return self._with_question(deal)
        if event is GuestEvent.DISPUTE:
            return structs.replace(deal, disputes=self._rng.choice(list(deal.players)))
        if event is GuestEvent.DOUBTFUL_GUEST and not deal.cards_only:
            return self._with_doubtful_guest(deal)
        return deal

    def _with_chores(self, deal: Deal, *, first: bool) -> Deal:
        rng = self._rng
        if not (first or rng.random() < _NEW_DECK_SHARE):
            return structs.replace(deal, unloaded=True)
        flaw = rng.choice(list(DeckFlaw)) if rng.random() < _BAD_DECK_SHARE else None
        new_deck = pick_new_deck(rng, self._procedure.deck(self._rules), flaw)
        return structs.replace(deal, taps_in=first, new_deck=new_deck)

    def _with_question(self, deal: Deal) -> Deal:
        rng = self._rng
        topic = rng.choice(self._topics)
        second, third = rng.sample(topic.wrong, REPLIES - 1)
        seat = rng.choice(list(deal.players))
        question = GuestQuestion(seat, topic.words, (topic.right, second, third))
        return structs.replace(deal, question=question)

    def _with_doubtful_guest(self, deal: Deal) -> Deal:
        """They come to a seat that nobody else has in this break, if there is one."""
        rng = self._rng
        taken = {*deal.players, *(each.seat for each in deal.transactions)}
        free = [seat for seat in range(1, self._rules.seats + 1) if seat not in taken]
        if not free:
            return deal
        visit = Transaction(
            BUY_IN,
            rng.choice(free),
            notes=(_VISITORS_NOTE,) * rng.randint(2, 4),
            arrives=True,
            look=rng.randrange(_LOOKS),
            doubt=rng.choice(list(GuestDoubt)),
        )
        return structs.replace(deal, transactions=(*deal.transactions, visit))
