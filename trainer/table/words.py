"""Acts, troubles and payouts in words, as the guide and the floor explain them.

A `describe_` function gives words at once. A `phrase_` function gives them to be kept.
"""

from itertools import chain

from trainer.core.deferred import deferred, joined
from trainer.core.language import Phrase, tr, tr_count
from trainer.core.money import dollars
from trainer.core.settlement import Action, Settled
from trainer.core.words import listed
from trainer.table import acts
from trainer.table.acts import HOUSE, TOKE, Act, Remedy, SetPlaces
from trainer.table.money.words import (
    describe_fill,
    describe_handling,
    describe_worth,
)
from trainer.table.new_deck import phrase_flaw
from trainer.table.notation import write_sets
from trainer.table.payouts import unapproved_seats, winnings
from trainer.table.procedure import Procedure
from trainer.table.round import Trouble, TroubleKind
from trainer.table.speech import speech
from trainer.table.state import Setup, TableState
from trainer.table.trouble import wrong_bets

REMEDY_LABELS = {
    Remedy.REFUSE: Phrase("Refuse the bet"),
    Remedy.CORRECT: Phrase("Have it corrected"),
    Remedy.FLOOR: Phrase("Call the floor"),
}
_CHALLENGES = {
    Remedy.REFUSE: Phrase("Challenge seat {seat}: refuse the bet."),
    Remedy.CORRECT: Phrase("Challenge seat {seat}: have it corrected."),
    Remedy.FLOOR: Phrase("Challenge seat {seat}: call the floor."),
}
_TROUBLES = {
    TroubleKind.LATE_BET: Phrase("Seat {seat} bet on {bet} after “no more bets”. Refuse it."),
    TroubleKind.ADDED: Phrase("Seat {seat} added to {bet} after seeing cards. Call the floor."),
    TroubleKind.PINCHED: Phrase(
        "Seat {seat} took chips off {bet} after seeing cards. Call the floor."
    ),
    TroubleKind.WRONG_RAISE: Phrase(
        "At seat {seat}, {bet} does not match the Ante. Have it corrected."
    ),
    TroubleKind.OUTSIDE_LIMITS: Phrase(
        "At seat {seat}, {bet} is outside the limits. Have it corrected."
    ),
    TroubleKind.MIS_SET: Phrase("Seat {seat} set their hand wrong. Set it for them."),
    TroubleKind.EXPOSED: Phrase("A card of seat {seat} was dealt face up. Call the floor."),
}


def remedies_in_words(procedure: Procedure) -> tuple[str, ...]:
    """Says what to watch for, for the help page."""
    lines = [
        tr(
            "Watch the players. Refuse a late bet, and have one outside the limits corrected before you deal."
        ),
        tr("Call the floor for a bet that is made larger or smaller after the deal."),
    ]
    if procedure.hand_size:
        lines.append(tr("Have a wrong raise corrected before you turn your cards."))
        lines.append(tr("Call the floor for an exposed card, or a wrong number of cards."))
    for_the_dealer = tr(
        "A bet for the dealer plays as a {bet} bet. Take it or pay it by itself.",
        bet=procedure.bet_names[procedure.rides_on(TOKE)],
    )
    return *lines, for_the_dealer


def _describe_misdeal(seat: int, cards: int) -> str:
    return tr_count(
        "Seat {seat} has {count} card. Call the floor: the round is void.",
        "Seat {seat} has {count} cards. Call the floor: the round is void.",
        cards,
        seat=seat,
    )


def phrase_trouble(table: TableState, trouble: Trouble) -> Phrase:
    """Says what is wrong, and its remedy."""
    setup = table.setup
    seat = trouble.seat
    if trouble.kind is TroubleKind.MISDEAL:
        return deferred(_describe_misdeal, seat, len(setup.hands[seat].cards))
    bet = setup.procedure.table_bets.get(trouble.bet, "")
    return _TROUBLES[trouble.kind].filled(seat=seat, bet=bet)


def describe_trouble(table: TableState, trouble: Trouble) -> str:
    """Gives `phrase_trouble` in the language in use."""
    return str(phrase_trouble(table, trouble))


def _phrase_fate(due: Settled) -> Phrase:
    """Picks the sentence for what becomes of a bet, with its gaps still open."""
    if due.action is Action.TAKE:
        return Phrase("At seat {seat}, the {stake} on {bet} loses.")
    if due.action is Action.PUSH:
        return Phrase("At seat {seat}, the {stake} on {bet} pushes.")
    if due.capped:
        return Phrase("At seat {seat}, the {stake} on {bet} wins {odds} (capped): pay {payout}.")
    if due.payout:
        return Phrase("At seat {seat}, the {stake} on {bet} wins {odds}: pay {payout}.")
    return Phrase("At seat {seat}, the {stake} on {bet} wins {odds}, less than any chip: push it.")


def _sentences_due(table: TableState, seat: int, name: str) -> list[Phrase]:
    setup = table.setup
    procedure = setup.procedure
    sentences = []
    if not setup.misdealt:
        hand = setup.hands[seat]
        why = deferred(procedure.explain_bet, hand, procedure.rides_on(name), setup.deal.dealer)
        sentences.append(why)
    due = table.due(seat, name)
    fate = _phrase_fate(due).filled(
        seat=seat,
        stake=dollars(due.stake),
        bet=procedure.table_bets[name],
        odds=due.odds,
        payout=dollars(due.payout),
    )
    sentences.append(fate)
    bet = table.places[seat].bets[name]
    excess = bet.stake + bet.taken - due.stake
    if excess > 0:
        goes_back = Phrase("The other {excess} is over the maximum, and goes back.")
        sentences.append(goes_back.filled(excess=dollars(excess)))
    return sentences


def phrase_due(table: TableState, seat: int, name: str) -> Phrase:
    """Says how a bet should be settled, and why."""
    return joined(*_sentences_due(table, seat, name))


def describe_seat_due(table: TableState, seat: int) -> str:
    """Says how each of a seat's bets should be settled. A reason that they share is given once."""
    bets = [name for name, bet in table.places[seat].bets.items() if bet.is_open]
    sentences = [str(each) for name in bets for each in _sentences_due(table, seat, name)]
    return " ".join(dict.fromkeys(sentences))


def describe_due(table: TableState, seat: int, name: str) -> str:
    """Gives `phrase_due` in the language in use."""
    return str(phrase_due(table, seat, name))


def phrase_setting(setup: Setup, seat: int, sets: SetPlaces) -> Phrase:
    """Tells the dealer to set a hand in this way."""
    if not sets:
        if seat == HOUSE:
            return Phrase("Set your own hand: no sets.")
        return Phrase("Set the hand at seat {seat}: no sets.", seat=seat)
    sums = deferred(listed, write_sets(setup.procedure, setup.hands[seat], sets))
    if seat == HOUSE:
        return Phrase("Set your own hand: {sets}.", sets=sums)
    return Phrase("Set the hand at seat {seat}: {sets}.", seat=seat, sets=sums)


def describe_act(table: TableState, act: Act) -> str:
    """Says what an act is, as an instruction to the dealer or as news of a player."""
    if isinstance(act, acts.Chore | acts.StaffAct):
        return _describe_chore_or_staff(table, act)
    if table.work:
        return describe_handling(table.work, act)
    match act:
        case acts.Prove(cuts) if cuts:
            return tr(
                "Cut out {amount} in the middle, and prove it.", amount=dollars(sum(chain(*cuts)))
            )
        case acts.Prove():
            return tr("Put the chips in the middle back in the rack.")
        case acts.Reply(seat):
            return tr("Answer seat {seat}: “{words}”", seat=seat, words=speech(table, act))
        case acts.Ask(seat):
            return tr("Seat {seat} asks a question.", seat=seat)
        case acts.Withdraw(seat):
            return tr("Seat {seat} picks up the bet that was refused.", seat=seat)
        case acts.Call() | acts.Announce() | acts.CallAmount():
            return tr("Call “{call}”", call=speech(table, act))
        case acts.DealCards() | acts.Turn() | acts.Collect():
            return _describe_moving_cards(table.setup.procedure, act)
        case acts.SetHand(seat, sets):
            return str(phrase_setting(table.setup, seat, sets))
        case acts.Take() | acts.Push() | acts.Pay() | acts.PutBack():
            return _describe_settling(table, act)
        case acts.Challenge(seat, remedy):
            return str(_CHALLENGES[remedy].filled(seat=seat))
        case acts.Fold(seat):
            return tr("Seat {seat} folds.", seat=seat)
        case acts.Raise(seat, cents):
            return tr("Seat {seat} raises {amount}.", seat=seat, amount=dollars(cents))
        case acts.Add() | acts.Pinch() | acts.Complain():
            return _describe_player_at_bet(table.setup.procedure, act)
    return ""


def _describe_chore_or_staff(table: TableState, act: acts.Chore | acts.StaffAct) -> str:
    match act:
        case acts.ClearHands():
            return tr("Clear your hands.")
        case acts.LoadShuffler() if table.deck_is_spread:
            return tr("The deck is good: load it in the shuffler.")
        case acts.LoadShuffler():
            return tr("Load the shuffler.")
        case acts.TapOut():
            return tr("The next dealer taps you out.")
        case acts.FloorStops():
            return tr("The floor stops the game.")
    return tr("The floor rules: “{words}”", words=speech(table, act))


def describe_act_and_why(table: TableState, act: Act) -> str:
    """Gives a right act as an instruction, after its reason where the cards decide it."""
    setup = table.setup
    procedure = setup.procedure
    if table.work and isinstance(act, acts.CallAmount):
        return f"{describe_worth(table.work)} {describe_act(table, act)}"
    if table.work and act == acts.Handle(acts.Motion.REFUSE) and table.work.is_bad_fill:
        return f"{describe_fill(table.work)} {describe_act(table, act)}"
    if acts.calls_the_floor(act) and (why := _why_the_floor(table)):
        return f"{why} {describe_act(table, act)}"
    if table.work or setup.misdealt:
        return describe_act(table, act)
    if act == setup.house_call:
        return f"{procedure.explain_house(setup.deal.dealer)} {describe_act(table, act)}"
    if isinstance(act, acts.Settle):
        why = procedure.explain_bet(
            setup.hands[act.seat], procedure.rides_on(act.bet), setup.deal.dealer
        )
        return f"{why} {_describe_at_this_seat(table, act)}"
    return describe_act(table, act)


def _why_the_floor(table: TableState) -> str:
    new_deck = table.setup.deal.new_deck
    if table.work:
        return tr("This guest may not be fit to play.") if table.work.is_in_doubt else ""
    if table.deck_is_spread and new_deck:
        return str(phrase_flaw(new_deck))
    if table.has_hidden_slip or wrong_bets(table):
        return tr("You made a mistake, so tell the floor.")
    if waiting := unapproved_seats(table):
        seat = table.spread if table.spread and table.spread in waiting else waiting[0]
        return tr("Seat {seat} wins {won} in all.", seat=seat, won=dollars(winnings(table)[seat]))
    return ""


def _describe_at_this_seat(table: TableState, act: acts.Settle) -> str:
    bet = table.setup.procedure.table_bets[act.bet]
    due = table.due(act.seat, act.bet)
    stake = dollars(due.stake)
    if isinstance(act, acts.Take):
        return tr("Take the {stake} on {bet}.", stake=stake, bet=bet)
    if isinstance(act, acts.Push):
        return tr("Push the {stake} on {bet}.", stake=stake, bet=bet)
    amount = dollars(sum(act.chips))
    if table.places[act.seat].bets[act.bet].paid or not due.odds:
        return tr("Pay {amount} more on {bet}.", amount=amount, bet=bet)
    return tr(
        "{stake} on {bet} at {odds}: pay {amount}.",
        stake=stake,
        bet=bet,
        odds=due.odds,
        amount=amount,
    )


def _describe_moving_cards(
    procedure: Procedure, act: acts.DealCards | acts.Turn | acts.Collect
) -> str:
    is_own = act.seat == HOUSE
    match act:
        case acts.DealCards() if not procedure.hand_size:
            return tr("Deal the next card.")
        case acts.DealCards() if is_own:
            return tr("Deal to yourself.")
        case acts.DealCards():
            return tr("Deal to seat {seat}.", seat=act.seat)
        case acts.Turn() if is_own:
            return tr("Turn your own hand.")
        case acts.Turn():
            return tr("Turn the hand at seat {seat}.", seat=act.seat)
        case acts.Collect() if is_own and not procedure.hand_size:
            return tr("Collect the cards.")
        case acts.Collect() if is_own:
            return tr("Collect your own hand.")
        case acts.Collect():
            return tr("Collect the hand at seat {seat}.", seat=act.seat)


def _describe_settling(table: TableState, act: acts.Settle | acts.PutBack) -> str:
    seat = act.seat
    bet = table.setup.procedure.table_bets[act.bet]
    match act:
        case acts.Take():
            return tr("Take {bet} at seat {seat}.", bet=bet, seat=seat)
        case acts.Push():
            return tr("Push {bet} at seat {seat}.", bet=bet, seat=seat)
        case acts.PutBack():
            return tr("Undo what you did to {bet} at seat {seat}.", bet=bet, seat=seat)
    amount = dollars(sum(act.chips))
    if table.places[seat].bets[act.bet].paid:
        return tr("Pay {amount} more on {bet} at seat {seat}.", amount=amount, bet=bet, seat=seat)
    return tr("Pay {amount} on {bet} at seat {seat}.", amount=amount, bet=bet, seat=seat)


def _describe_player_at_bet(
    procedure: Procedure, act: acts.Add | acts.Pinch | acts.Complain
) -> str:
    seat = act.seat
    bet = procedure.table_bets[act.bet]
    if isinstance(act, acts.Complain):
        return tr("Seat {seat} complains about {bet}.", seat=seat, bet=bet)
    amount = dollars(act.cents)
    if isinstance(act, acts.Add):
        return tr("Seat {seat} adds {amount} to {bet}.", seat=seat, amount=amount, bet=bet)
    return tr("Seat {seat} takes {amount} off {bet}.", seat=seat, amount=amount, bet=bet)
