"""The reason for each fault: what went wrong, and what was right.

A watch gives the facts, and gets a `Phrase`, which is in no language until it is shown. None holds on
to a table, since a long shift keeps its faults. What the hints say too is in `words` and `money.words`.
"""

from trainer.core.chips import ChipSet, Stack
from trainer.core.deferred import deferred, joined
from trainer.core.language import Phrase, tr, tr_count
from trainer.core.money import dollars
from trainer.core.rules import Rules, Side
from trainer.core.settlement import Seat, Settled
from trainer.table.acts import HOUSE, Announce, SetPlaces
from trainer.table.money.giving import (
    ChipsObjection,
    CutsObjection,
    betting_chip,
    enough_to_bet,
    piles_of_wrong_size,
    usual_chips,
)
from trainer.table.money.transaction import BUY_IN, CHANGE, FILL, TOKE_GIVEN, Transaction
from trainer.table.money.words import phrase_colour, phrase_fill, phrase_worth, what_came_in
from trainer.table.money.work import TransactionState
from trainer.table.procedure import Procedure
from trainer.table.round import Trouble
from trainer.table.speech import speech
from trainer.table.state import Bet, Setup, TableState
from trainer.table.words import phrase_due, phrase_setting, phrase_trouble

# The cards and the calls

BETTING_NOT_CLOSED = Phrase("Call “no more bets” before you deal a card.")
HAND_NOT_DEALT = Phrase("Every player is dealt a hand, and then you.")
TURNED_TOO_SOON = Phrase("Turn no cards until the players have folded or raised.")
CALLED_FACE_DOWN = Phrase("Turn your cards before you call them.")
CALLED_BEFORE_THE_END = Phrase("The game is not over: deal on.")
SETTLED_UNDECIDED = Phrase("Settle nothing until your cards have decided it.")
CARD_PAST_THE_END = Phrase("A card past the match is for the floor to decide.")
CARDS_LEFT = Phrase("Collect every card to end the round.")


def _house_cards(setup: Setup) -> Phrase:
    return deferred(setup.procedure.explain_house, setup.deal.dealer)


def dealt_out_of_order(side: Side, seat_due: int) -> Phrase:
    """Says where dealing starts, and whose turn it was."""
    if side is Side.LEFT:
        rule = Phrase("Deal from your left, and to yourself last: seat {seat} was next.")
    else:
        rule = Phrase("Deal from your right, and to yourself last: seat {seat} was next.")
    return rule.filled(seat=seat_due)


def dealt_past_the_end(setup: Setup) -> Phrase:
    """Says which card ended the game."""
    return joined(_house_cards(setup), Phrase("Stop there, and call the floor."))


def fold_left(seat: int) -> Phrase:
    """Names the fold that was still to be settled when the dealer's hand was turned."""
    return Phrase("Settle the fold at seat {seat} before you turn your own cards.", seat=seat)


def collected_undecided(seat: int) -> Phrase:
    """Names the player who still needed the cards."""
    return Phrase("Seat {seat} has not folded or raised yet. Leave the cards.", seat=seat)


def best_setting(setup: Setup, seat: int) -> Phrase:
    """Says how a hand should have been set."""
    return phrase_setting(setup, seat, setup.procedure.best_sets(setup.hands[seat]))


def _describe_flaw(procedure: Procedure, hand: Seat, sets: SetPlaces) -> str:
    return procedure.setting_flaw(hand, sets) or tr("That is not the best setting.")


def mis_set(setup: Setup, seat: int, sets: SetPlaces) -> Phrase:
    """Says what is wrong with the dealer's sets, and gives the best."""
    flaw = deferred(_describe_flaw, setup.procedure, setup.hands[seat], sets)
    return joined(flaw, best_setting(setup, seat))


def player_mis_set(setup: Setup, seat: int) -> Phrase:
    """Says that a player's own setting needed correcting, and gives the best."""
    wrong = Phrase("Seat {seat} set their hand wrong.", seat=seat)
    return joined(wrong, best_setting(setup, seat))


def wrong_call(table: TableState, seat: int) -> Phrase:
    """Gives the right call for a place's cards and, for the dealer's own, why it is."""
    setup = table.setup
    right_call = Phrase("The right call is “{call}”")
    if seat == HOUSE:
        return joined(_house_cards(setup), right_call.filled(call=speech(table, setup.house_call)))
    announce = Announce(seat, setup.procedure.number(setup.hands[seat]))
    return right_call.filled(call=speech(table, announce))


def call_missed(table: TableState) -> Phrase:
    """Gives the call that was due."""
    call = speech(table, table.setup.house_call)
    return Phrase("Make the call before you settle: “{call}”", call=call)


def settled_face_down(seat: int) -> Phrase:
    """Names the player's hand that had not been seen."""
    return Phrase("Turn the hand at seat {seat} before you settle it.", seat=seat)


# The bets

LOSERS_LEFT_ON_THE_TABLE = Phrase("Clear every losing bet on the table before you pay any.")


def seat_skipped(side: Side, seat_due: int) -> Phrase:
    """Says where settling starts, and whose turn it was."""
    if side is Side.LEFT:
        rule = Phrase("Settle from your left, one seat at a time: seat {seat} comes first.")
    else:
        rule = Phrase("Settle from your right, one seat at a time: seat {seat} comes first.")
    return rule.filled(seat=seat_due)


def losers_left_at(seat: int) -> Phrase:
    """Names the seat that was paid before its losers were taken."""
    return Phrase("Take the losing bets at seat {seat} before you pay its winners.", seat=seat)


def collected_unsettled(seat: int) -> Phrase:
    """Names the seat whose bet still needed the cards."""
    return Phrase("Seat {seat} has a bet to settle. Leave the cards until that is done.", seat=seat)


def not_approved(rules: Rules, due: Settled) -> Phrase:
    """Says why a payout had to wait for the floor."""
    if due.capped:
        return Phrase(
            "No bet is paid more than {cap}: call the floor, and wait for the answer.",
            cap=dollars(due.cap),
        )
    return Phrase(
        "A payout of {amount} or more needs approval: call the floor, and wait for the answer.",
        amount=dollars(rules.approval_from),
    )


def _what_was_done(bet: Bet) -> Phrase:
    if bet.taken and bet.paid:
        return Phrase("You took it and paid {amount}.", amount=dollars(sum(bet.paid)))
    if bet.taken:
        return Phrase("You took {amount}.", amount=dollars(bet.taken))
    if bet.paid:
        return Phrase("You paid {amount}.", amount=dollars(bet.net))
    return Phrase("You left it.")


def mispaid(table: TableState, seat: int, name: str) -> Phrase:
    """Says how a bet should have been settled, and what the dealer did."""
    return joined(phrase_due(table, seat, name), _what_was_done(table.places[seat].bets[name]))


def _describe_paid_in_too_many(bet: Bet, house: ChipSet) -> str:
    return tr_count(
        "You paid {amount} with {count} chip, where {fewest} would do.",
        "You paid {amount} with {count} chips, where {fewest} would do.",
        len(bet.paid),
        amount=dollars(bet.net),
        fewest=len(house.make(sum(bet.paid))),
    )


def paid_in_too_many(bet: Bet, house: ChipSet) -> Phrase:
    """Says how few chips would have made a payout."""
    return deferred(_describe_paid_in_too_many, bet, house)


# Trouble

FLOOR_NOT_NEEDED = Phrase("Nothing needs the floor.")


def trouble_and_remedy(table: TableState, trouble: Trouble) -> Phrase:
    """Says what was missed, or was met with the wrong remedy."""
    return phrase_trouble(table, trouble)


def nothing_wrong_at(seat: int) -> Phrase:
    """Names the seat that was challenged without cause."""
    return Phrase("Nothing is wrong at seat {seat}.", seat=seat)


# Money between rounds

DID_NOT_WAIT = Phrase("Wait for the floor's answer before you start.")
COLOUR_NOT_CALLED = Phrase(
    "Call “Colour coming in”, and wait for the floor, before you touch the chips."
)
AMOUNT_NOT_CALLED = Phrase("Call the amount before you pass the chips.")
PASSED_IN_PARTS = Phrase(
    "Cut out the whole amount, so that the camera sees it, and pass it all at once."
)
NOT_PROVED = Phrase("Spread the last cut for the camera before you pass the chips.")
SPARE_CHIPS_LEFT = Phrase("Put spare chips back in the rack first.")
NOT_TAPPED = Phrase("Tap a toke on the rack before you drop it.")
NOT_FINISHED = Phrase("This was not finished.")
_RIGHT_PLACES = {
    BUY_IN: Phrase("The cash should go in the drop box."),
    CHANGE: Phrase("The chip should go in the rack."),
    TOKE_GIVEN: Phrase("The toke should go in the toke box."),
    FILL: Phrase("The fill should go in the rack."),
}


def not_spread(transaction: Transaction) -> Phrase:
    """Names what the camera could not count."""
    return Phrase(
        "Spread {money} first, so that you and the camera can count.",
        money=what_came_in(transaction),
    )


def no_alert(rules: Rules) -> Phrase:
    """Gives the amount from which the floor is told."""
    return Phrase(
        "For {amount} or more, tell the floor before you pass the chips.",
        amount=dollars(rules.alert_from),
    )


def called_wrong_amount(work: TransactionState, cents: int) -> Phrase:
    """Sets the dealer's call beside the right count."""
    return joined(Phrase("You called {amount}.", amount=dollars(cents)), phrase_worth(work))


def gave_wrong_amount(work: TransactionState) -> Phrase:
    """Sets what the player was passed beside the right count."""
    gave = Phrase("You gave {amount}.", amount=dollars(sum(work.passed)))
    return joined(gave, phrase_worth(work))


def badly_cut(cuts: tuple[Stack, ...], house: ChipSet, objection: CutsObjection) -> Phrase:
    """Says how the piles that are going out should have been cut."""
    if objection is CutsObjection.MIXED_PILE:
        return Phrase("Cut each colour by itself, so that the camera can count it.")
    if objection is CutsObjection.LOW_COLOUR_FIRST:
        return Phrase("Cut the highest colour first.")
    pile = piles_of_wrong_size(cuts, house)[0]
    return how_to_cut(pile[0], house)


def how_to_cut(chip: int, house: ChipSet) -> Phrase:
    """Says how one colour is cut."""
    if house[chip].cut == 4:
        rule = Phrase("Cut {colour} in fours, with any odd chips in one last pile.")
    else:
        rule = Phrase("Cut {colour} in fives, with any odd chips in one last pile.")
    return rule.filled(colour=phrase_colour(chip, house))


def _describe_gave_too_many(chips: Stack, usual: Stack) -> str:
    return tr_count(
        "You gave {amount} in {count} chip, where {fewest} would do.",
        "You gave {amount} in {count} chips, where {fewest} would do.",
        len(chips),
        amount=dollars(sum(chips)),
        fewest=len(usual),
    )


def _describe_too_many_to_handle(chips: Stack) -> str:
    return tr_count(
        "{count} chip is too many to handle. Give a stack to bet with, and the rest in higher chips.",
        "{count} chips are too many to handle. Give a stack to bet with, and the rest in higher chips.",
        len(chips),
    )


def badly_chosen(work: TransactionState, objection: ChipsObjection) -> Phrase:
    """Says what is silly about the chips that the player was passed."""
    transaction = work.as_asked
    rules = work.rules
    chips = work.passed
    match objection:
        case ChipsObjection.NOT_COLOUR_FOR_COLOUR:
            return Phrase("Pay even money with the same chips as the bet.")
        case ChipsObjection.WRONG_COLOUR:
            colour = phrase_colour(transaction.colour, rules.chips)
            return Phrase("It was asked for in {colour}.", colour=colour)
        case ChipsObjection.NOT_THE_FEWEST | ChipsObjection.NEEDLESS_PILE:
            return deferred(_describe_gave_too_many, chips, usual_chips(transaction, rules))
        case ChipsObjection.NO_SMALLER:
            return Phrase("The player wants smaller chips than the one they gave.")
        case ChipsObjection.OVER_THE_MAXIMUM:
            return Phrase(
                "A {value} chip is over this table's maximum, so it cannot be bet.",
                value=dollars(max(chips)),
            )
        case ChipsObjection.TOO_FEW_TO_BET:
            return Phrase(
                "At {minimum} a bet, the player would soon need change. Give {amount} or more in {colour}.",
                minimum=dollars(transaction.table_limits(rules).least),
                amount=dollars(enough_to_bet(transaction, rules, sum(chips))),
                colour=phrase_colour(betting_chip(transaction, rules), rules.chips),
            )
        case ChipsObjection.PARTS_OF_A_DOLLAR:
            return Phrase(
                "Bets are whole dollars, so the player has no use for coins or half chips."
            )
        case ChipsObjection.TOO_MANY_SMALL:
            return Phrase(
                "The minimum is {minimum}. Give {colour} to bet with, and only a few smaller chips.",
                minimum=dollars(transaction.table_limits(rules).least),
                colour=phrase_colour(betting_chip(transaction, rules), rules.chips),
            )
        case ChipsObjection.TOO_MANY_TO_HANDLE:
            return deferred(_describe_too_many_to_handle, chips)


def put_away_too_soon(transaction: Transaction) -> Phrase:
    """Names what should have stayed on the felt."""
    return Phrase(
        "Leave {money} in sight until the player has the new chips.",
        money=what_came_in(transaction),
    )


def fill_misjudged(work: TransactionState) -> Phrase:
    """Says whether a fill matched its slip, and so what was to be done with it."""
    if work.is_bad_fill:
        return joined(phrase_fill(work), Phrase("You should have refused it."))
    return joined(phrase_fill(work), Phrase("You should have racked it."))


def wrong_place(transaction: Transaction) -> Phrase:
    """Says where what came in should have gone."""
    return _RIGHT_PLACES.get(transaction.kind, Phrase("The player's chips should go in the rack."))
