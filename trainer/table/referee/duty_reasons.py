"""The reason for each fault in a duty: what went wrong, and what was right."""

from trainer.core.deferred import joined
from trainer.core.language import Phrase
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.core.settlement import Settled
from trainer.table.acts import Announce, Ask, Complain
from trainer.table.guests import guest_speech, replies_to
from trainer.table.money.transaction import GuestDoubt
from trainer.table.new_deck import NewDeck, phrase_flaw
from trainer.table.speech import speech
from trainer.table.state import TableState

MENDED_ALONE = Phrase("Call the floor before you touch a settled bet again.")
CARDS_NOT_REPORTED = Phrase(
    "After a card is shown too soon, or dealt out of order, call the floor before you settle."
)
HALF_CHIPS = Phrase("Half chips pay only the odd half. Pay whole dollars in whole chips.")
HANDS_NOT_CLEARED = Phrase("Clear your hands first, when you tap in or out, and after a toke.")
NOT_LOADED = Phrase("Load the shuffler before you deal.")
FILL_ALONE = Phrase("Call the floor, and wait, before you touch a fill.")
SLIP_NOT_FILED = Phrase("Sign the slip, and drop it in the drop box, before you rack a fill.")
NOT_GREETED = Phrase("Greet a guest who sits down.")
NOT_THANKED = Phrase("Thank a guest for a toke.")
NOT_ASKED = Phrase("Ask which chips a guest wants, before you give their change.")
RULING_IGNORED = Phrase("The floor said that this guest may not play. Hand the cash back.")
_DOUBTS = {
    GuestDoubt.UNDER_AGE: Phrase(
        "This guest looks under age. Call the floor before you sell chips."
    ),
    GuestDoubt.DRUNK: Phrase("This guest is drunk. Call the floor before you sell chips."),
}


def hand_not_called(table: TableState, seat: int) -> Phrase:
    """Gives the call that a player's hand was due."""
    setup = table.setup
    call = speech(table, Announce(seat, setup.procedure.number(setup.hands[seat])))
    return Phrase(
        "Call the hand at seat {seat} before you collect it: “{call}”", seat=seat, call=call
    )


def payout_not_called(due: Settled) -> Phrase:
    """Gives the amount that was to be called."""
    return Phrase(
        "A payout above even money is called aloud: “{amount}.”", amount=dollars(due.payout)
    )


def payout_miscalled(said: int, paid: int) -> Phrase:
    """Sets the amount that was called beside the payout."""
    return Phrase(
        "You called {said}, but the payout is {paid}.", said=dollars(said), paid=dollars(paid)
    )


def no_such_payout(said: int) -> Phrase:
    """Says that an amount was called for nothing."""
    return Phrase("You called {said}, and paid no such amount.", said=dollars(said))


def not_proved(due: Settled) -> Phrase:
    """Says why a payout had to be proved."""
    return Phrase(
        "{amount} at {odds} is cut out and proved in the middle, all of it, before it goes out.",
        amount=dollars(due.payout),
        odds=due.odds,
    )


def winnings_not_approved(rules: Rules, seat: int, won: int) -> Phrase:
    """Says why a player's winnings had to wait for the floor."""
    return Phrase(
        "Seat {seat} wins {won} in all. From {amount}, the floor approves each player's by itself: call, and wait.",
        seat=seat,
        won=dollars(won),
        amount=dollars(rules.approval_from),
    )


def cash_not_approved(rules: Rules) -> Phrase:
    """Gives the amount of cash from which the dealer waits."""
    return Phrase(
        "For cash of {amount} or more, call the floor and wait before you cut any chips.",
        amount=dollars(rules.approval_from),
    )


def cash_not_reported(rules: Rules) -> Phrase:
    """Gives the house's reporting amount."""
    return Phrase(
        "Cash over {amount} must be reported: call the floor, and wait.",
        amount=dollars(rules.report_over),
    )


def guest_not_checked(doubt: GuestDoubt) -> Phrase:
    """Says why a guest was for the floor to see."""
    return _DOUBTS[doubt]


def bad_deck_used(new_deck: NewDeck) -> Phrase:
    """Says what was wrong with a deck."""
    return joined(phrase_flaw(new_deck), Phrase("Call the floor for a bad deck."))


def right_reply(table: TableState, said: Ask | Complain) -> Phrase:
    """Gives a guest's words, and the answer that was due."""
    return Phrase(
        "Seat {seat} said “{words}” The answer is “{reply}”",
        seat=said.seat,
        words=guest_speech(table, said),
        reply=replies_to(table, said)[0],
    )
