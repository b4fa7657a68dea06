"""Applies an act to a table. It does whatever is physically possible, right or wrong."""

from msgspec import structs

from trainer.core.duties import Duty
from trainer.core.language import tr
from trainer.core.money import dollars
from trainer.core.words import listed
from trainer.table import acts, floor
from trainer.table.acts import FLOOR, HOUSE, NO_MORE_BETS, Act, Impossible, Remedy
from trainer.table.apply_duties import (
    ask_question,
    call_payout,
    hear_guest,
    load_shuffler,
    prove,
    reply_to_guest,
    tap_out,
    without_complaint,
)
from trainer.table.money.transaction import TOKE_GIVEN
from trainer.table.money.work import TransactionState, handle
from trainer.table.payouts import is_the_proof, was_paid
from trainer.table.round import Trouble, TroubleKind
from trainer.table.state import Bet, TableState, Where
from trainer.table.trouble import REMEDIES, put_right, troubles


def apply(table: TableState, act: Act) -> TableState:
    """Gives the table after an act, or raises `Impossible`."""
    if isinstance(act, acts.ClearHands):
        return structs.replace(table, hands_due=False)
    if isinstance(act, acts.FloorStops):
        return floor.with_slips_seen(table)
    if table.hands_due and isinstance(act, acts.DealerAct):
        table = structs.replace(table, hands_due=False)
    if table.work:
        return _handle_money(table, table.work, act)
    after = _apply_in_round(table, act)
    if isinstance(act, acts.Complain) and after.in_hand == (act.seat, act.bet):
        return structs.replace(after, in_hand=None)
    if moves_on_from_a_payout(act) and (after.in_hand or after.amount_said):
        return structs.replace(after, in_hand=None, amount_said=0)
    return after


def moves_on_from_a_payout(act: Act) -> bool:
    """Whether the dealer's hands leave a payout. Words, and more chips, do not end it."""
    is_part_of_it = isinstance(act, acts.Pay | acts.Prove | acts.CallAmount | acts.Reply)
    return isinstance(act, acts.DealerAct) and not (is_part_of_it or acts.calls_the_floor(act))


def _handle_money(table: TableState, work: TransactionState, act: Act) -> TableState:
    handled = handle(work, act)
    works = tuple(handled if each is work else each for each in table.works)
    took_a_toke = handled.done and work.transaction.kind is TOKE_GIVEN
    hands_due = took_a_toke and Duty.SECURITY in table.setup.duties
    return structs.replace(table, works=works, hands_due=hands_due)


def _apply_in_round(table: TableState, act: Act) -> TableState:
    match act:
        case acts.Call():
            return _call(table, act)
        case acts.CallAmount(cents):
            return call_payout(table, cents)
        case acts.Prove(cuts):
            return prove(table, cuts)
        case acts.LoadShuffler():
            return load_shuffler(table)
        case acts.Approve():
            return floor.approve(table)
        case acts.FloorRules():
            return floor.rule(table)
        case acts.TapOut():
            return tap_out(table)
        case acts.Handle(acts.Motion.TALK | acts.Motion.SIGN | acts.Motion.DROP_SLIP):
            raise Impossible(tr("that is done before the money is put away"))
        case acts.Handle() | acts.Cut() | acts.Sort():
            raise Impossible(tr("there is no money on the felt"))
    if act.seat not in table.places:
        raise Impossible(tr("nobody sits at seat {seat}", seat=act.seat))
    if isinstance(act, acts.CardAct):
        return _move_cards(table, act)
    if act.seat == HOUSE:
        raise Impossible(tr("that is done at a player's seat"))
    match act:
        case acts.Challenge():
            return _challenge(table, act)
        case acts.Fold() | acts.Raise():
            return _decide(table, act)
        case acts.Add() | acts.Pinch():
            return _meddle(table, act)
        case acts.Ask():
            return ask_question(table, act)
        case acts.Reply():
            return reply_to_guest(table, act)
        case acts.Take() | acts.Push() | acts.Pay() | acts.PutBack():
            return without_complaint(_move_chips(table, act), act.seat, act.bet)
        case acts.Complain() | acts.Withdraw():
            return _move_chips(table, act)
    return table


def _call(table: TableState, call: acts.Call) -> TableState:
    if call.what == NO_MORE_BETS:
        return structs.replace(table, closed=True)
    if call.what == FLOOR:
        return floor.call_the_floor(table)
    call_ids = table.setup.procedure.call_ids
    if call.what not in call_ids:
        raise Impossible(tr("the calls are {calls}", calls=listed(call_ids)))
    return _note_call(table, call)


def _note_call(table: TableState, call: acts.Call | acts.Announce) -> TableState:
    if isinstance(call, acts.Announce) and call.seat != HOUSE:
        return table.with_place(call.seat, announced=True)
    is_due = table.house_is_known and call == table.setup.house_call
    return structs.replace(table, announced=True) if is_due else table


def _challenge(before: TableState, challenge: acts.Challenge) -> TableState:
    """Puts right one trouble at the seat: the first that the remedy fits, or else the first."""
    table = before
    at_seat = [each for each in troubles(table) if each.seat == challenge.seat]
    if at_seat:
        fitting = [each for each in at_seat if REMEDIES[each.kind] is challenge.remedy]
        trouble = fitting[0] if fitting else at_seat[0]
        table = put_right(table, trouble)
        if challenge.remedy is Remedy.REFUSE and _can_be_withdrawn(table, trouble):
            table = table.with_bet(trouble.seat, trouble.bet, refused=True)
    return floor.send_for_the_floor(before, table) if acts.calls_the_floor(challenge) else table


def _can_be_withdrawn(table: TableState, trouble: Trouble) -> bool:
    """A player whose Ante is refused puts down a right one, so that they still get a hand."""
    is_ante = trouble.bet == table.setup.procedure.ante
    return trouble.kind is TroubleKind.OUTSIDE_LIMITS and not (table.begun or is_ante)


def _move_cards(table: TableState, act: acts.CardAct) -> TableState:
    has_hands = table.setup.procedure.hand_size > 0
    seat = act.seat
    place = table.places[seat]
    if not has_hands and seat != HOUSE:
        raise Impossible(tr("players hold no cards in this game"))
    if isinstance(act, acts.DealCards):
        return _deal_hand(table, seat) if has_hands else _deal_to_grid(table)
    if not place.holds_cards:
        if seat == HOUSE:
            raise Impossible(tr("the dealer has no cards on the felt"))
        raise Impossible(tr("seat {seat} has no cards on the felt", seat=seat))
    if isinstance(act, acts.Collect):
        return table if act.stopped else _collect(table, seat)
    if not has_hands:
        raise Impossible(tr("this game has no hands"))
    if isinstance(act, acts.Turn):
        return _turn(table, seat)
    if place.where is not Where.UP:
        if seat == HOUSE:
            raise Impossible(tr("the cards of the dealer are face down"))
        raise Impossible(tr("the cards of seat {seat} are face down", seat=seat))
    if isinstance(act, acts.Announce):
        return _note_call(table, act)
    return _set_hand(table, act)


def _deal_hand(table: TableState, seat: int) -> TableState:
    if table.places[seat].where is Where.SHUFFLER:
        if seat != table.next_to_be_dealt or table.house.where is Where.UP:
            table = structs.replace(table, has_hidden_slip=True)
        return table.with_place(seat, where=Where.DOWN)
    if seat == HOUSE:
        raise Impossible(tr("the dealer has been dealt already"))
    raise Impossible(tr("seat {seat} has been dealt already", seat=seat))


def _deal_to_grid(table: TableState) -> TableState:
    if table.on_grid >= len(table.setup.deal.dealer) or table.house.where is Where.DISCARDS:
        raise Impossible(tr("no card is left to deal"))
    table = table.with_place(HOUSE, where=Where.UP)
    return structs.replace(table, on_grid=table.on_grid + 1)


def _collect(table: TableState, seat: int) -> TableState:
    table = table.with_place(seat, where=Where.DISCARDS)
    return structs.replace(table, spread=None) if table.spread == seat else table


def _turn(table: TableState, seat: int) -> TableState:
    if table.places[seat].where is Where.DOWN and table.is_too_soon_to_turn(seat):
        table = structs.replace(table, has_hidden_slip=True)
    table = table.with_place(seat, where=Where.UP)
    return table if seat == HOUSE else structs.replace(table, spread=seat)


def _set_hand(table: TableState, act: acts.SetHand) -> TableState:
    if not table.setup.procedure.sets_hands:
        raise Impossible(tr("hands are not set in this game"))
    in_hand = range(len(table.setup.hands[act.seat].cards))
    used = [place for each in act.sets for place in each]
    are_distinct_cards = len(used) == len(set(used).intersection(in_hand))
    if not (all(act.sets) and are_distinct_cards):
        raise Impossible(tr("a card can be in one set only"))
    return table.with_place(act.seat, sets=act.sets)


def _require_chips(table: TableState, cents: int) -> None:
    if cents <= 0 or not table.setup.rules.chips.can_make(cents):
        raise Impossible(tr("no chips make {amount}", amount=dollars(cents)))


def _decide(table: TableState, act: acts.Fold | acts.Raise) -> TableState:
    procedure = table.setup.procedure
    seat = act.seat
    if not procedure.hand_size:
        raise Impossible(tr("players do not fold or raise in this game"))
    if table.places[seat].decided:
        raise Impossible(tr("seat {seat} has decided already", seat=seat))
    if table.setup.hands[seat].folded != isinstance(act, acts.Fold):
        raise Impossible(tr("the deal has seat {seat} do otherwise", seat=seat))
    if isinstance(act, acts.Raise):
        _require_chips(table, act.cents)
        table = table.with_bet(seat, procedure.raise_bet, stake=act.cents)
    else:
        table = structs.replace(table, folds=(*table.folds, seat))
    return table.with_place(seat, decided=True)


def _meddle(table: TableState, act: acts.Add | acts.Pinch) -> TableState:
    place = table.places[act.seat]
    if act.bet not in table.setup.procedure.first_bets and act.bet not in place.bets:
        raise Impossible(tr("there is no {bet} bet", bet=act.bet))
    _require_chips(table, act.cents)
    bet = place.bets.get(act.bet, Bet(0))
    if bet.touched:
        raise Impossible(tr("that bet is settled already"))
    if isinstance(act, acts.Pinch):
        if act.cents >= bet.stake:
            raise Impossible(tr("that is the whole bet, or more"))
        change = -act.cents
        kind = TroubleKind.PINCHED
    else:
        has_seen_cards = place.where is not Where.SHUFFLER or table.on_grid > 0
        change = act.cents
        kind = TroubleKind.ADDED if has_seen_cards else TroubleKind.LATE_BET
    return table.with_bet(
        act.seat, act.bet, stake=bet.stake + change, changed=bet.changed + change, meddled=kind
    )


def _move_chips(
    table: TableState, act: acts.Settle | acts.PutBack | acts.Complain | acts.Withdraw
) -> TableState:
    bet = table.places[act.seat].bets.get(act.bet)
    if bet is None or not (bet.stake or bet.touched):
        raise Impossible(tr("seat {seat} has no {bet} bet", seat=act.seat, bet=act.bet))
    match act:
        case acts.Take():
            return _take(table, act, bet)
        case acts.Push():
            return _push(table, act, bet)
        case acts.Pay():
            return _pay(table, act, bet)
        case acts.PutBack():
            return _put_back(table, act, bet)
        case acts.Complain():
            return hear_guest(table, act)
        case acts.Withdraw():
            return _withdraw(table, act, bet)


def _withdraw(table: TableState, act: acts.Withdraw, bet: Bet) -> TableState:
    if not bet.refused or bet.touched:
        raise Impossible(tr("that bet was not refused"))
    return table.with_bet(act.seat, act.bet, stake=0, changed=0, refused=False)


def _take(table: TableState, act: acts.Take, bet: Bet) -> TableState:
    if not (bet.stake or bet.paid):
        raise Impossible(tr("that bet has been taken already"))
    if not 0 <= act.cents <= bet.stake:
        raise Impossible(tr("that is more than the bet"))
    if act.cents:
        _require_chips(table, act.cents)
        cents = act.cents
        paid = bet.paid
    else:
        cents = bet.stake
        paid = ()
    return table.with_bet(
        act.seat, act.bet, stake=bet.stake - cents, taken=bet.taken + cents, paid=paid, touched=True
    )


def _push(table: TableState, act: acts.Push, bet: Bet) -> TableState:
    if not bet.stake:
        raise Impossible(tr("that bet has been taken"))
    return table.with_bet(act.seat, act.bet, touched=True)


def _pay(table: TableState, act: acts.Pay, bet: Bet) -> TableState:
    if not set(act.chips).issubset(table.setup.rules.chips.values):
        raise Impossible(tr("the rack has no such chip"))
    said = table.amount_said
    is_for_this_bet = said == sum(bet.paid + act.chips) or not was_paid(table, said)
    called = said if said and is_for_this_bet else bet.called
    table = table.with_bet(
        act.seat, act.bet, paid=bet.paid + act.chips, touched=True, called=called
    )
    proof = () if is_the_proof(table, act.chips) else table.proof
    return structs.replace(table, in_hand=(act.seat, act.bet), proof=proof, amount_said=0)


def _put_back(table: TableState, act: acts.PutBack, bet: Bet) -> TableState:
    if not bet.touched:
        raise Impossible(tr("that bet has not been touched"))
    stake = bet.stake + bet.taken
    return table.with_bet(act.seat, act.bet, stake=stake, taken=0, paid=(), touched=False, called=0)
