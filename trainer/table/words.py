"""Acts, troubles and payouts in words: what is said at the table, and what the floor explains."""

from trainer.core.language import Phrase
from trainer.core.money import dollars
from trainer.core.settlement import Action
from trainer.core.words import counted, listed
from trainer.table import acts as a
from trainer.table.acts import FLOOR, HOUSE, NO_MORE_BETS, TOKE, Act, Remedy
from trainer.table.money.words import describe_handling, money_speech
from trainer.table.procedure import Procedure
from trainer.table.round import Trouble, TroubleKind
from trainer.table.state import TableState

REMEDY_LABELS = {
    Remedy.REFUSE: Phrase("Refuse the bet"),
    Remedy.CORRECT: Phrase("Have it corrected"),
    Remedy.FLOOR: Phrase("Call the floor"),
}
_TROUBLES = {
    TroubleKind.LATE_BET: "Seat {seat} bet on {bet} after “no more bets”. Refuse it.",
    TroubleKind.ADDED: "Seat {seat} added to {bet} after seeing cards. Call the floor.",
    TroubleKind.PINCHED: "Seat {seat} took chips off {bet} after seeing cards. Call the floor.",
    TroubleKind.WRONG_RAISE: "At seat {seat}, {bet} does not match the Ante. Have it corrected.",
    TroubleKind.OUTSIDE_LIMITS: "At seat {seat}, {bet} is outside the limits. Have it corrected.",
    TroubleKind.MIS_SET: "Seat {seat} set their hand wrong. Set it for them.",
    TroubleKind.MISDEAL: "Seat {seat} has {cards} cards. Call the floor: the round is void.",
    TroubleKind.EXPOSED: "A card of seat {seat} was dealt face up. Call the floor.",
}
_CALLS = {NO_MORE_BETS: "No more bets.", FLOOR: "Floor!"}
_CHALLENGES = {
    Remedy.REFUSE: "No bet. Betting is closed.",
    Remedy.CORRECT: "Please correct that.",
    Remedy.FLOOR: "Floor!",
}


def remedies_in_words(procedure: Procedure) -> tuple[str, ...]:
    """Says what to watch for, for the help page."""
    rides_on = procedure.bet_names[procedure.rides_on(TOKE)]
    at_any_table = (
        "Watch the players. Refuse a late bet, and have one outside the limits corrected before you deal.",
        "Call the floor for a bet that is made larger or smaller after the deal.",
    )
    with_hands = (
        "Have a wrong raise corrected before you turn your cards.",
        "Call the floor for an exposed card, or a wrong number of cards.",
    )
    for_you = f"A bet for the dealer plays as a {rides_on} bet. Take it or pay it by itself."
    return *at_any_table, *with_hands * bool(procedure.hand_size), for_you


def hand_name(seat: int) -> str:
    return f"the hand at seat {seat}" if seat else "your own hand"


def describe_trouble(table: TableState, trouble: Trouble) -> str:
    """Says what is wrong, and its remedy."""
    setup = table.setup
    bet = setup.procedure.table_bets.get(trouble.bet)
    cards = setup.hands[trouble.seat].cards
    return _TROUBLES[trouble.kind].format(seat=trouble.seat, bet=bet, cards=len(cards))


def describe_due(table: TableState, seat: int, name: str) -> str:
    """Says how a bet should be settled, and why."""
    setup = table.setup
    due = table.due(seat, name)
    bet = (
        f"At seat {seat}, the {dollars(due.stake)} on {setup.procedure.table_bets[name]} {due.fate}"
    )
    pays = ""
    if due.action is Action.PAY:
        pays = f": pay {dollars(due.payout)}" if due.payout else ", less than any chip: push it"
    why = (
        setup.procedure.explain_bet(
            setup.hands[seat], setup.procedure.rides_on(name), setup.deal.dealer
        )
        if setup.fates
        else ""
    )
    lying = table.places[seat].bets[name]
    over = lying.stake + lying.taken - due.stake
    back = f" The other {dollars(over)} is over the maximum, and goes back." * (over > 0)
    return f"{why} {bet}{pays}.{back}".strip()


def describe_done(table: TableState, seat: int, name: str) -> str:
    """Says what the dealer did with a bet."""
    bet = table.places[seat].bets[name]
    if bet.taken:
        return (
            f"You took it and paid {dollars(sum(bet.paid))}."
            if bet.paid
            else f"You took {dollars(bet.taken)}."
        )
    return f"You paid {dollars(bet.net)}." if bet.paid else "You left it."


def speech(table: TableState, act: Act) -> str:
    """Gives what is said aloud with an act, if anything is."""
    procedure = table.setup.procedure
    if work := table.work:
        return money_speech(work, act)
    match act:
        case a.Call(what):
            return _CALLS.get(what) or next(
                each.speech for each in procedure.calls if each.id == what
            )
        case a.Announce(seat, number):
            return f"{'Player' if seat else 'Dealer'} has {counted(number, procedure.number_name)}."
        case a.Challenge(remedy=remedy):
            return _CHALLENGES[remedy]
        case a.Push():
            return "Push."
        case a.Fold():
            return "I fold."
        case a.Complain(bet=bet):
            return f"Check my {procedure.table_bets[bet]}!"
    return ""


def describe_act(table: TableState, act: Act) -> str:
    """Says what an act is, as an instruction to the dealer or as news of a player."""
    procedure = table.setup.procedure
    bet = procedure.table_bets.get(getattr(act, "bet", ""))
    if table.work and not isinstance(act, a.Approve):
        return describe_handling(table.work, act)
    match act:
        case a.Call() | a.Announce():
            return f"Call “{speech(table, act)}”"
        case a.DealCards(seat) if procedure.hand_size:
            return f"Deal to seat {seat}." if seat else "Deal to yourself."
        case a.DealCards():
            return "Deal the next card."
        case a.Turn(seat):
            return f"Turn {hand_name(seat)}."
        case a.SetHand(seat, sets):
            cards = table.setup.hands[seat].cards
            sums = ("+".join(str(procedure.card_digit(cards[at])) for at in each) for each in sets)
            return f"Set {hand_name(seat)}: {listed(sums) or 'no sets'}."
        case a.Take(seat):
            return f"Take {bet} at seat {seat}."
        case a.Push(seat):
            return f"Push {bet} at seat {seat}."
        case a.Pay(seat, name, chips):
            more = " more" * bool(table.places[seat].bets[name].paid)
            return f"Pay {dollars(sum(chips))}{more} on {bet} at seat {seat}."
        case a.PutBack(seat):
            return f"Undo what you did to {bet} at seat {seat}."
        case a.Collect(seat):
            whole = seat == HOUSE and not procedure.hand_size
            return "Collect the cards." if whole else f"Collect {hand_name(seat)}."
        case a.Challenge(seat, remedy):
            return f"Challenge seat {seat}: {str(REMEDY_LABELS[remedy]).lower()}."
        case a.Fold(seat):
            return f"Seat {seat} folds."
        case a.Raise(seat, cents):
            return f"Seat {seat} raises {dollars(cents)}."
        case a.Add(seat, _, cents):
            return f"Seat {seat} adds {dollars(cents)} to {bet}."
        case a.Pinch(seat, _, cents):
            return f"Seat {seat} takes {dollars(cents)} off {bet}."
        case a.Complain(seat):
            return f"Seat {seat} complains about {bet}."
    return "The floor approves."
