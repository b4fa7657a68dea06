"""The duties that a house may ask of a dealer, beside dealing and paying."""

from collections.abc import Iterable
from enum import StrEnum

from trainer.core.language import Phrase


class Duty(StrEnum):
    """A round is held only to the duties that it lists. These are in the order that they are taught."""

    REPORT = "report"
    CALLS = "calls"
    PROVE = "prove"
    APPROVAL = "approval"
    SECURITY = "security"
    GUESTS = "guests"

    @property
    def label(self) -> Phrase:
        """Its name, as a lesson and as a skill."""
        return _LABELS[self]

    @property
    def rule(self) -> Phrase:
        """What the dealer does, with gaps that `Rules.fill_in` fills."""
        return _RULES[self]

    @property
    def reason(self) -> Phrase:
        """Why a house asks it."""
        return _REASONS[self]


Duties = tuple[Duty, ...]
ALL_DUTIES: Duties = tuple(Duty)


def in_order(duties: Iterable[Duty]) -> Duties:
    """Gives each of some duties once, in the order that they are taught."""
    chosen = set(duties)
    return tuple(duty for duty in Duty if duty in chosen)


_LABELS = {
    Duty.REPORT: Phrase("Report your mistakes"),
    Duty.CALLS: Phrase("Call hands and payouts"),
    Duty.PROVE: Phrase("Prove large payouts"),
    Duty.APPROVAL: Phrase("Wait for approval"),
    Duty.SECURITY: Phrase("Keep the table secure"),
    Duty.GUESTS: Phrase("Look after guests"),
}
_RULES = {
    Duty.REPORT: Phrase(
        "Call the floor before you touch a settled bet again, "
        "and after you show a card too soon or deal out of order."
    ),
    Duty.CALLS: Phrase(
        "Call each player's hand that you compare, and the amount of each payout above even money."
    ),
    Duty.PROVE: Phrase(
        "Prove a payout of $100 or more at odds in the middle, before it goes out. "
        "Half chips pay only the odd half."
    ),
    Duty.APPROVAL: Phrase(
        "Wait for the floor when one player's winnings together, or their cash, reach {approval}. "
        "One call covers one player."
    ),
    Duty.SECURITY: Phrase(
        "Clear your hands when you tap in or out, and after a toke. Check a new deck, and load the shuffler. "
        "Take a fill with the floor there: check its table and date, sign, and drop the slip."
    ),
    Duty.GUESTS: Phrase(
        "Greet a new guest, thank for a toke, ask what change is wanted, and answer questions. "
        "Call the floor for a guest who looks under age or drunk, and for cash over {report}."
    ),
}
_REASONS = {
    Duty.REPORT: Phrase(
        "Everyone makes mistakes. On camera, one that you correct alone looks like theft."
    ),
    Duty.CALLS: Phrase("The players and the floor can then check you, without stopping the game."),
    Duty.PROVE: Phrase("The floor and the camera cannot count a stack, but they can count cuts."),
    Duty.APPROVAL: Phrase("Large money is checked by two people, and that protects you too."),
    Duty.SECURITY: Phrase(
        "The camera must see that no card and no chip comes or goes in your hands."
    ),
    Duty.GUESTS: Phrase(
        "Guests come back to a dealer who talks to them. Who may play is the floor's decision."
    ),
}
