"""Applies an act to a table. It does whatever is physically possible, right or wrong."""

from msgspec import structs

from trainer.core.language import tr
from trainer.core.money import dollars
from trainer.core.words import listed
from trainer.table import acts
from trainer.table.acts import FLOOR, HOUSE, NO_MORE_BETS, Act, Impossible, Remedy
from trainer.table.money.work import handle
from trainer.table.round import TroubleKind
from trainer.table.state import Bet, TableState, Where
from trainer.table.trouble import (
    REMEDIES,
    payout_may_need_the_floor,
    put_right,
    troubles,
    unapproved_seats,
)


def apply(table: TableState, act: Act) -> TableState:
    """Gives the table after an act, or raises `Impossible`."""
    if work := table.work:
        handled = handle(work, act)
        works = tuple(handled if each is work else each for each in table.works)
        return structs.replace(table, works=works)
    if isinstance(act, acts.MoneyAct):
        raise Impossible(tr("there is no money on the felt"))
    if isinstance(act, acts.Call):
        return _call(table, act)
    if isinstance(act, acts.Approve):
        return _approve(table)
    if act.seat not in table.places:
        raise Impossible(tr("nobody sits at seat {seat}", seat=act.seat))
    if isinstance(act, acts.CardAct):
        return _move_cards(table, act)
    if act.seat == HOUSE:
        raise Impossible(tr("that is done at a player's seat"))
    if isinstance(act, acts.Challenge):
        return _challenge(table, act)
    if isinstance(act, acts.Fold | acts.Raise):
        return _decide(table, act)
    if isinstance(act, acts.Add | acts.Pinch):
        return _meddle(table, act)
    return _move_chips(table, act)


def _call(table: TableState, call: acts.Call) -> TableState:
    if call.what == NO_MORE_BETS:
        return structs.replace(table, closed=True)
    if call.what == FLOOR:
        return _call_the_floor(table)
    call_ids = table.setup.procedure.call_ids
    if call.what not in call_ids:
        raise Impossible(tr("the calls are {calls}", calls=listed(call_ids)))
    return _note_call(table, call)


def _call_the_floor(table: TableState) -> TableState:
    """The floor puts right all that is theirs to, and looks at the grid and the payouts."""
    for trouble in troubles(table):
        if REMEDIES[trouble.kind] is Remedy.FLOOR:
            table = put_right(table, trouble)
    is_asked = payout_may_need_the_floor(table)
    return structs.replace(table, floor_saw=table.on_grid, floor_asked=is_asked)


def _note_call(table: TableState, call: acts.Call | acts.Announce) -> TableState:
    is_due = table.house_is_known and call == table.setup.house_call
    return structs.replace(table, announced=True) if is_due else table


def _approve(table: TableState) -> TableState:
    if not table.floor_asked:
        raise Impossible(tr("nobody has asked the floor"))
    for seat in unapproved_seats(table):
        table = table.with_place(seat, approved=True)
    return structs.replace(table, floor_asked=False)


def _challenge(table: TableState, challenge: acts.Challenge) -> TableState:
    """Puts right one trouble at the seat: the first that the remedy fits, or else the first."""
    at_seat = [each for each in troubles(table) if each.seat == challenge.seat]
    if not at_seat:
        return table
    fitting = [each for each in at_seat if REMEDIES[each.kind] is challenge.remedy]
    return put_right(table, fitting[0] if fitting else at_seat[0])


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


def _move_chips(table: TableState, act: acts.Settle | acts.PutBack | acts.Complain) -> TableState:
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
            return table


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
    return table.with_bet(act.seat, act.bet, paid=bet.paid + act.chips, touched=True)


def _put_back(table: TableState, act: acts.PutBack, bet: Bet) -> TableState:
    if not bet.touched:
        raise Impossible(tr("that bet has not been touched"))
    stake = bet.stake + bet.taken
    return table.with_bet(act.seat, act.bet, stake=stake, taken=0, paid=(), touched=False)
