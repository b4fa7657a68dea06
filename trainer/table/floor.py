"""The floor supervisor: when there is cause to call, what a call and a ruling change, and what is said."""

from msgspec import structs

from trainer.core.duties import Duty
from trainer.core.language import in_english, tr
from trainer.table.acts import Complain, Impossible, Remedy
from trainer.table.new_deck import DeckFlaw, phrase_card
from trainer.table.payouts import (
    payout_may_need_the_floor,
    payouts_in_sight,
    seats_to_approve,
    unapproved_seats,
    winnings,
)
from trainer.table.round import Trouble, TroubleKind
from trainer.table.state import TableState, Where
from trainer.table.trouble import (
    REMEDIES,
    card_is_past,
    put_right,
    shows_mis_set_hand,
    troubles,
    wrong_bets,
)

# What is said aloud at the table is English in every language.
_RULINGS = {
    TroubleKind.LATE_BET: "Seat {seat} bet too late. Those chips go back.",
    TroubleKind.ADDED: "Seat {seat} added chips. The bet plays as it was made.",
    TroubleKind.PINCHED: "Seat {seat} took chips off. The bet plays as it was made.",
    TroubleKind.WRONG_RAISE: "Seat {seat}, that must match your Ante.",
    TroubleKind.MISDEAL: "That hand at seat {seat} is dead. No bet plays: collect the cards.",
    TroubleKind.EXPOSED: "Turn that card down, and play on.",
}
_DECK_RULINGS = {
    DeckFlaw.MISSING: "The {card} is missing. Load this deck.",
    DeckFlaw.DOUBLED: "There is an extra {card}. Load this deck.",
    DeckFlaw.FOREIGN: "The {card} does not belong. Load this deck.",
}


def _shows_top_line(table: TableState) -> bool:
    """Whether a hand that is face up wins the highest price of its side bet."""
    setup = table.setup
    procedure = setup.procedure
    for seat, due in payouts_in_sight(table):
        if procedure.is_side_bet(due.bet) and table.places[seat].where is Where.UP:
            *_, highest = setup.rules.table(procedure.side_bet).prices
            if due.odds == highest:
                return True
    return False


def gives_cause(table: TableState) -> bool:
    """Whether anything on the table just now is a reason to call the floor."""
    if table.void or table.guests_heard or card_is_past(table):
        return True
    if table.has_bad_deck or troubles(table) or wrong_bets(table):
        return True
    if any(shows_mis_set_hand(table, seat) for seat in table.setup.players):
        return True
    most_won = max(winnings(table).values(), default=0)
    is_large = 2 * most_won >= table.setup.rules.approval_from
    return is_large or payout_may_need_the_floor(table) or _shows_top_line(table)


def must_report(table: TableState, seat: int, name: str) -> bool:
    """Whether the floor must be called before a bet is touched again."""
    bet = table.places[seat].bets[name]
    return Duty.REPORT in table.setup.duties and bet.touched and not bet.reported


def with_slips_seen(table: TableState) -> TableState:
    """Gives the table once the floor knows of all that the dealer has done so far."""
    for seat, name, bet in list(table.bets()):
        if bet.touched:
            table = table.with_bet(seat, name, reported=True)
    return structs.replace(table, has_hidden_slip=False)


def send_for_the_floor(before: TableState, table: TableState) -> TableState:
    """Has the floor set out. Any complaint, and a bad deck, are now theirs."""
    questions = tuple(each for each in table.guests_waiting if not isinstance(each, Complain))
    return structs.replace(
        with_slips_seen(table),
        at_floor_call=before.at_floor_call or before,
        guests_waiting=questions,
        deck_replaced=table.deck_replaced or not table.begun,
    )


def call_the_floor(before: TableState) -> TableState:
    """Stops whatever only the floor may decide, and has them come."""
    table = before
    for trouble in troubles(table):
        if REMEDIES[trouble.kind] is Remedy.FLOOR:
            table = put_right(table, trouble)
    is_asked = payout_may_need_the_floor(table)
    table = structs.replace(table, floor_saw=table.on_grid, floor_asked=is_asked)
    return send_for_the_floor(before, table)


def approve(table: TableState) -> TableState:
    """Has the floor answer a call to a payout."""
    if not table.floor_asked:
        raise Impossible(tr("nobody has asked the floor"))
    for seat in seats_to_approve(table):
        table = table.with_place(seat, approved=True)
    return structs.replace(table, floor_asked=False, at_floor_call=None)


def rule(table: TableState) -> TableState:
    """Has the floor put right the trouble that they were called to, and approve what they can."""
    if not table.at_floor_call:
        raise Impossible(tr("nobody has asked the floor"))
    for trouble in troubles(table.at_floor_call):
        if trouble in troubles(table):
            table = put_right(table, trouble)
    if table.floor_asked:
        table = approve(table)
    return structs.replace(table, at_floor_call=None)


def _ruling_on(table: TableState, trouble: Trouble) -> str:
    if trouble.kind is not TroubleKind.OUTSIDE_LIMITS:
        return _RULINGS[trouble.kind].format(seat=trouble.seat)
    setup = table.setup
    bet = table.places[trouble.seat].bets[trouble.bet]
    if bet.as_made > setup.procedure.limits(setup.rules, trouble.bet).most:
        return "The bet plays to the maximum."
    return "The bet plays." if table.begun else "That bet must be the minimum."


def ruling_speech(table: TableState) -> str:
    """Gives the sentence that the floor rules in, when they come to this table. It is always English."""
    found = table.at_floor_call or table
    new_deck = table.setup.deal.new_deck
    if new_deck and new_deck.flaw and found.has_bad_deck and not found.begun:
        return _DECK_RULINGS[new_deck.flaw].format(card=in_english(phrase_card(new_deck)))
    if found.deck_is_spread:
        return "The deck is good. Load it."
    if in_sight := troubles(found):
        return _ruling_on(found, in_sight[0])
    if wrong := wrong_bets(table):
        seat, name = wrong[0]
        return f"{table.setup.procedure.table_bets[name]} at seat {seat} is wrong. Put it right."
    if card_is_past(found):
        return "The first match stands. Play on."
    if table.floor_asked and seats_to_approve(table):
        return "Pay it."
    if table.floor_asked and unapproved_seats(table):
        return "Cut it out where I can see it, and call me again."
    if found.has_hidden_slip:
        return "Thank you for telling me. Play on."
    if any(isinstance(each, Complain) for each in found.guests_waiting):
        return "That bet was settled right. Play on."
    if table.spread and shows_mis_set_hand(table, table.spread):
        return "Set that hand for the player, and play on."
    return "You can answer that one, dealer." if table.guests_waiting else "Play on."
