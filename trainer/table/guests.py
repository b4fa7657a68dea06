"""What guests say in a round, and the replies that a dealer can choose from. All of it is English."""

from random import Random

from trainer.core.money import dollars
from trainer.core.pays import Odds
from trainer.core.settlement import Action
from trainer.table.acts import Ask, Complain
from trainer.table.state import TableState

REPLIES = 3
_LOSES = "It loses."
_PUSHES = "It is a push."
_EVEN_MONEY = Odds(1)


def waiting_at(table: TableState, seat: int) -> Ask | Complain | None:
    """Gives what a guest has said, and not yet had an answer to."""
    return next((each for each in table.guests_waiting if each.seat == seat), None)


def guest_speech(table: TableState, said: Ask | Complain) -> str:
    """Gives a guest's words."""
    if isinstance(said, Complain):
        return f"Check my {table.setup.procedure.table_bets[said.bet]}!"
    question = table.setup.deal.question
    return question.words if question else ""


def _explanations(table: TableState, complaint: Complain) -> list[str]:
    """Gives the true account of a bet, and then two that might be believed."""
    rules = table.setup.rules
    due = table.due(complaint.seat, complaint.bet)

    def paying(odds: Odds) -> str:
        payout = rules.settled(due.bet, due.stake, odds).payout
        return f"{dollars(due.stake)} at {odds} pays {dollars(payout)}."

    unpaid = _LOSES if due.action is Action.TAKE else _PUSHES
    true = paying(due.odds) if due.odds else unpaid
    own_prices = rules.table(table.setup.procedure.rides_on(due.bet)).prices
    accounts = dict.fromkeys([_LOSES, _PUSHES, *map(paying, (_EVEN_MONEY, *own_prices))])
    false = [each for each in accounts if each != true]
    return [true, *Random(repr((complaint, due.stake))).sample(false, REPLIES - 1)]


def replies_to(table: TableState, said: Ask | Complain) -> list[str]:
    """Lists what the dealer might reply, with the right one first."""
    if isinstance(said, Complain):
        return _explanations(table, said)
    question = table.setup.deal.question
    return list(question.replies) if question else []


def replies_offered(table: TableState, said: Ask | Complain) -> list[tuple[int, str]]:
    """Lists each reply after its number, in an order that follows from the cards and tells nothing."""
    numbered = list(enumerate(replies_to(table, said), 1))
    Random(repr((said, table.setup.deal.dealer))).shuffle(numbered)
    return numbered
