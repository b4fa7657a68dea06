"""Applies an act to a table. It does whatever is physically possible, right or wrong."""

from msgspec import structs

from trainer.core.chips import CHIPS
from trainer.core.errors import InputError
from trainer.core.money import SMALLEST_PIECE, dollars
from trainer.table import acts as a
from trainer.table.acts import FLOOR, HOUSE, NO_MORE_BETS, Act, Remedy
from trainer.table.round import TroubleKind
from trainer.table.state import Bet, TableState, Where
from trainer.table.trouble import REMEDIES, capped_seats, put_right, troubles


class Impossible(InputError):
    """No hands could do this: the cards or chips are not there."""


def _require(possible: object, why_not: str) -> None:
    if not possible:
        raise Impossible(why_not)


def apply(table: TableState, act: Act) -> TableState:
    """Gives the table after an act, or raises `Impossible`."""
    if isinstance(act, a.Call):
        return _call(table, act)
    _require(act.seat in table.places, f"nobody sits at seat {act.seat}")
    if isinstance(act, a.DealCards | a.Turn | a.SetHand | a.Announce | a.Collect):
        return _move_cards(table, act)
    _require(act.seat != HOUSE, "that is done at a player's seat")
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
        for seat in capped_seats(table):
            table = table.with_place(seat, approved=True)
        return structs.replace(table, floor_saw=table.on_grid)
    known = [NO_MORE_BETS, *(each.id for each in table.setup.procedure.calls), FLOOR]
    _require(call.what in known, f"the calls are {', '.join(known)}")
    return _note_call(table, call)


def _note_call(table: TableState, call: a.Call | a.Announce) -> TableState:
    is_due = table.house_is_known and call == table.setup.house_call
    return structs.replace(table, announced=True) if is_due else table


def _move_cards(
    table: TableState, act: a.DealCards | a.Turn | a.SetHand | a.Announce | a.Collect
) -> TableState:
    procedure, seat = table.setup.procedure, act.seat
    where, cards = table.places[seat].where, table.setup.hands[seat].cards
    whose = f"seat {seat}" if seat else "the dealer"
    _require(procedure.hand_size or seat == HOUSE, "players hold no cards in this game")
    if isinstance(act, a.DealCards) and procedure.hand_size:
        _require(where is Where.SHUFFLER, f"{whose} has been dealt already")
        return table.with_place(seat, where=Where.DOWN)
    if isinstance(act, a.DealCards):
        _require(
            table.on_grid < len(cards) and where is not Where.DISCARDS, "no card is left to deal"
        )
        return structs.replace(table.with_place(HOUSE, where=Where.UP), on_grid=table.on_grid + 1)
    _require(table.places[seat].holds_cards, f"{whose} has no cards on the felt")
    if isinstance(act, a.Collect):
        spread = None if table.spread == seat else table.spread
        return structs.replace(table.with_place(seat, where=Where.DISCARDS), spread=spread)
    _require(procedure.hand_size, "this game has no hands")
    if isinstance(act, a.Turn):
        return structs.replace(table.with_place(seat, where=Where.UP), spread=seat or table.spread)
    _require(where is Where.UP, f"the cards of {whose} are face down")
    if isinstance(act, a.Announce):
        return _note_call(table, act)
    used = [place for each in act.sets for place in each]
    _require(procedure.sets_hands, "hands are not set in this game")
    _require(
        all(act.sets) and len(used) == len(set(used) & set(range(len(cards)))),
        "a card can be in one set only",
    )
    return table.with_place(seat, sets=act.sets)


def _require_chips(cents: int) -> None:
    _require(cents > 0 and cents % SMALLEST_PIECE == 0, f"no chips make {dollars(cents)}")


def _decide(table: TableState, act: a.Fold | a.Raise) -> TableState:
    procedure, folds = table.setup.procedure, table.setup.hands[act.seat].folded
    _require(procedure.hand_size, "players do not fold or raise in this game")
    _require(not table.places[act.seat].decided, f"seat {act.seat} has decided already")
    _require(folds == isinstance(act, a.Fold), f"the deal has seat {act.seat} do otherwise")
    if isinstance(act, a.Raise):
        _require_chips(act.cents)
        table = table.with_bet(act.seat, procedure.raise_bet, stake=act.cents)
    else:
        table = structs.replace(table, folds=(*table.folds, act.seat))
    return table.with_place(act.seat, decided=True)


def _meddle(table: TableState, act: a.Add | a.Pinch) -> TableState:
    place, procedure = table.places[act.seat], table.setup.procedure
    _require(act.bet in (*procedure.first_bets, *place.bets), f"there is no {act.bet} bet")
    _require_chips(act.cents)
    bet = place.bets.get(act.bet, Bet(0))
    _require(not bet.touched, "that bet is settled already")
    if isinstance(act, a.Pinch):
        _require(act.cents < bet.stake, "that is the whole bet, or more")
        cents, kind = -act.cents, TroubleKind.PINCHED
    else:
        seen_cards = place.where is not Where.SHUFFLER or table.on_grid
        cents, kind = act.cents, TroubleKind.ADDED if seen_cards else TroubleKind.LATE_BET
    changes = {"stake": bet.stake + cents, "changed": bet.changed + cents, "meddled": kind}
    return table.with_bet(act.seat, act.bet, **changes)


def _move_chips(table: TableState, act: a.Settle | a.PutBack, bet: Bet) -> TableState:
    changes: dict[str, object] = {"touched": True}
    if isinstance(act, a.Take):
        _require(bet.stake or bet.paid, "that bet has been taken already")
        _require(0 <= act.cents <= bet.stake, "that is more than the bet")
        cents = act.cents or bet.stake
        if act.cents:
            _require_chips(cents)
        paid = bet.paid if act.cents else ()
        changes |= {"stake": bet.stake - cents, "taken": bet.taken + cents, "paid": paid}
    elif isinstance(act, a.Pay):
        _require(all(chip in CHIPS for chip in act.chips), "the rack has no such chip")
        changes["paid"] = bet.paid + act.chips
    elif isinstance(act, a.PutBack):
        _require(bet.touched, "that bet has not been touched")
        changes = {"stake": bet.stake + bet.taken, "taken": 0, "paid": (), "touched": False}
    else:
        _require(bet.stake, "that bet has been taken")
    return table.with_bet(act.seat, act.bet, **changes)
