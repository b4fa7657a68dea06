"""Applies an act to a table. It does whatever is physically possible, right or wrong."""

from msgspec import structs

from trainer.core.money import dollars
from trainer.table import acts as a
from trainer.table.acts import FLOOR, HOUSE, NO_MORE_BETS, Act, Impossible, Remedy, require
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
        works = (handle(work, act) if each is work else each for each in table.works)
        return structs.replace(table, works=tuple(works))
    if isinstance(act, a.MoneyAct):
        raise Impossible("there is no money on the felt")
    if isinstance(act, a.Call):
        return _call(table, act)
    if isinstance(act, a.Approve):
        require(table.floor_asked, "nobody has asked the floor")
        for seat in unapproved_seats(table):
            table = table.with_place(seat, approved=True)
        return structs.replace(table, floor_asked=False)
    require(act.seat in table.places, f"nobody sits at seat {act.seat}")
    if isinstance(act, a.DealCards | a.Turn | a.SetHand | a.Announce | a.Collect):
        return _move_cards(table, act)
    require(act.seat != HOUSE, "that is done at a player's seat")
    if isinstance(act, a.Challenge):
        found = [each for each in troubles(table) if each.seat == act.seat]
        found.sort(key=lambda each: REMEDIES[each.kind] is not act.remedy)
        return put_right(table, found[0]) if found else table
    if isinstance(act, a.Fold | a.Raise):
        return _decide(table, act)
    if isinstance(act, a.Add | a.Pinch):
        return _meddle(table, act)
    bet = table.places[act.seat].bets.get(act.bet)
    if bet is None or not (bet.stake or bet.touched):
        raise Impossible(f"seat {act.seat} has no {act.bet} bet")
    return table if isinstance(act, a.Complain) else _move_chips(table, act, bet)


def _call(table: TableState, call: a.Call) -> TableState:
    if call.what == NO_MORE_BETS:
        return structs.replace(table, closed=True)
    if call.what == FLOOR:
        for each in troubles(table):
            table = put_right(table, each) if REMEDIES[each.kind] is Remedy.FLOOR else table
        asked = payout_may_need_the_floor(table)
        return structs.replace(table, floor_saw=table.on_grid, floor_asked=asked)
    known = [NO_MORE_BETS, *(each.id for each in table.setup.procedure.calls), FLOOR]
    require(call.what in known, f"the calls are {', '.join(known)}")
    return _note_call(table, call)


def _note_call(table: TableState, call: a.Call | a.Announce) -> TableState:
    is_due = table.house_is_known and call == table.setup.house_call
    return structs.replace(table, announced=True) if is_due else table


def _move_cards(
    table: TableState, act: a.DealCards | a.Turn | a.SetHand | a.Announce | a.Collect
) -> TableState:
    procedure = table.setup.procedure
    seat = act.seat
    where = table.places[seat].where
    cards = table.setup.hands[seat].cards
    whose = f"seat {seat}" if seat else "the dealer"
    require(procedure.hand_size or seat == HOUSE, "players hold no cards in this game")
    if isinstance(act, a.DealCards) and procedure.hand_size:
        require(where is Where.SHUFFLER, f"{whose} has been dealt already")
        return table.with_place(seat, where=Where.DOWN)
    if isinstance(act, a.DealCards):
        require(
            table.on_grid < len(cards) and where is not Where.DISCARDS, "no card is left to deal"
        )
        return structs.replace(table.with_place(HOUSE, where=Where.UP), on_grid=table.on_grid + 1)
    require(table.places[seat].holds_cards, f"{whose} has no cards on the felt")
    if isinstance(act, a.Collect):
        if act.stopped:
            return table
        spread = None if table.spread == seat else table.spread
        return structs.replace(table.with_place(seat, where=Where.DISCARDS), spread=spread)
    require(procedure.hand_size, "this game has no hands")
    if isinstance(act, a.Turn):
        return structs.replace(table.with_place(seat, where=Where.UP), spread=seat or table.spread)
    require(where is Where.UP, f"the cards of {whose} are face down")
    if isinstance(act, a.Announce):
        return _note_call(table, act)
    used = [place for each in act.sets for place in each]
    require(procedure.sets_hands, "hands are not set in this game")
    require(
        all(act.sets) and len(used) == len(set(used) & set(range(len(cards)))),
        "a card can be in one set only",
    )
    return table.with_place(seat, sets=act.sets)


def _require_chips(table: TableState, cents: int) -> None:
    require(
        cents > 0 and table.setup.rules.chips.can_make(cents), f"no chips make {dollars(cents)}"
    )


def _decide(table: TableState, act: a.Fold | a.Raise) -> TableState:
    procedure = table.setup.procedure
    folds = table.setup.hands[act.seat].folded
    require(procedure.hand_size, "players do not fold or raise in this game")
    require(not table.places[act.seat].decided, f"seat {act.seat} has decided already")
    require(folds == isinstance(act, a.Fold), f"the deal has seat {act.seat} do otherwise")
    if isinstance(act, a.Raise):
        _require_chips(table, act.cents)
        table = table.with_bet(act.seat, procedure.raise_bet, stake=act.cents)
    else:
        table = structs.replace(table, folds=(*table.folds, act.seat))
    return table.with_place(act.seat, decided=True)


def _meddle(table: TableState, act: a.Add | a.Pinch) -> TableState:
    place = table.places[act.seat]
    procedure = table.setup.procedure
    require(act.bet in (*procedure.first_bets, *place.bets), f"there is no {act.bet} bet")
    _require_chips(table, act.cents)
    bet = place.bets.get(act.bet, Bet(0))
    require(not bet.touched, "that bet is settled already")
    if isinstance(act, a.Pinch):
        require(act.cents < bet.stake, "that is the whole bet, or more")
        cents = -act.cents
        kind = TroubleKind.PINCHED
    else:
        seen_cards = place.where is not Where.SHUFFLER or table.on_grid
        cents = act.cents
        kind = TroubleKind.ADDED if seen_cards else TroubleKind.LATE_BET
    changes = {"stake": bet.stake + cents, "changed": bet.changed + cents, "meddled": kind}
    return table.with_bet(act.seat, act.bet, **changes)


def _move_chips(table: TableState, act: a.Settle | a.PutBack, bet: Bet) -> TableState:
    changes: dict[str, object] = {"touched": True}
    if isinstance(act, a.Take):
        require(bet.stake or bet.paid, "that bet has been taken already")
        require(0 <= act.cents <= bet.stake, "that is more than the bet")
        cents = act.cents or bet.stake
        if act.cents:
            _require_chips(table, cents)
        paid = bet.paid if act.cents else ()
        changes |= {"stake": bet.stake - cents, "taken": bet.taken + cents, "paid": paid}
    elif isinstance(act, a.Pay):
        require(set(act.chips) <= set(table.setup.rules.chips.values), "the rack has no such chip")
        changes["paid"] = bet.paid + act.chips
    elif isinstance(act, a.PutBack):
        require(bet.touched, "that bet has not been touched")
        changes = {"stake": bet.stake + bet.taken, "taken": 0, "paid": (), "touched": False}
    else:
        require(bet.stake, "that bet has been taken")
    return table.with_bet(act.seat, act.bet, **changes)
