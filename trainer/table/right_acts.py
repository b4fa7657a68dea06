"""The acts that are right just now. Hints, the model dealer and the prompted table all come from here."""

from collections.abc import Iterator
from itertools import chain

from trainer.core.settlement import Action, Settled
from trainer.table import acts as a
from trainer.table.acts import FLOOR, HOUSE, NO_MORE_BETS, Act, DealerAct
from trainer.table.apply import apply
from trainer.table.money.right_handling import right_handling
from trainer.table.players import players_due
from trainer.table.round import TroubleKind
from trainer.table.state import TableState, Where
from trainer.table.trouble import REMEDIES, card_is_past, troubles, unapproved_seats

_AFTER_THE_DEAL = (TroubleKind.MISDEAL, TroubleKind.EXPOSED)
"""These may wait until every hand is out."""


def right_acts(table: TableState) -> list[DealerAct]:
    """Lists what the dealer may rightly do next, the usual one first.

    It is empty while the players decide or the floor is awaited, and when the round is over.
    """
    if work := table.work:
        return [*filter(None, [right_handling(work)])]
    if table.floor_asked:
        return []
    found = troubles(table)
    if found:
        may_wait = all(each.kind in _AFTER_THE_DEAL for each in found)
        challenges = (a.Challenge(each.seat, REMEDIES[each.kind]) for each in found)
        return [*(_dealing(table) if may_wait else []), *dict.fromkeys(challenges)]
    if not (table.closed or table.begun):
        return [a.Call(NO_MORE_BETS)]
    if card_is_past(table):
        return [a.Call(FLOOR)]
    if table.setup.misdealt and (table.void or not _dealing(table)):
        on_felt = (n for n in (*table.setup.settle_order, HOUSE) if table.places[n].holds_cards)
        return mending(table) or [a.Collect(seat) for seat in on_felt]
    if due := _dealing(table) or mending(table):
        return due
    return _after_the_hands(table) if table.setup.procedure.hand_size else _after_the_grid(table)


def _dealing(table: TableState) -> list[DealerAct]:
    if not table.setup.procedure.hand_size:
        goes_on = table.on_grid < table.setup.cards_due and table.house.where is not Where.DISCARDS
        return [a.DealCards()] if goes_on else []
    in_order = (*table.setup.deal_order, HOUSE)
    waiting = [seat for seat in in_order if table.places[seat].where is Where.SHUFFLER]
    return [a.DealCards(seat) for seat in waiting[:1]]


def mending(table: TableState) -> list[DealerAct]:
    """Lists the acts that put right the bets which were settled wrongly."""
    mends = list[DealerAct]()
    chips = table.setup.rules.chips
    for seat, name, bet in table.bets():
        if not (bet.touched and (short := table.due(seat, name).net - bet.net)):
            continue
        if chips.can_make(short) and not bet.taken:
            mends.append(a.Pay(seat, name, chips.make(short)))
        elif short == -bet.stake and not (bet.paid or bet.taken):
            mends.append(a.Take(seat, name))
        else:
            mends.append(a.PutBack(seat, name))
    return mends


def _settling(table: TableState, seat: int, *actions: Action) -> list[DealerAct]:
    """Lists the acts for a seat's open bets that have the first of these fates that any has."""
    bets = table.places[seat].bets
    due = [table.due(seat, name) for name, bet in bets.items() if bet.stake and not bet.touched]
    pushes = [a.Push(seat, each.bet) for each in due if each.action is Action.PUSH]
    if table.setup.procedure.hand_size and table.places[seat].where is Where.DISCARDS:
        pushes = []  # once its hand is gone, a bet that was left has been pushed
    for action in actions:
        if now := [each for each in due if each.action is action]:
            if action is Action.TAKE:
                return [*(a.Take(seat, each.bet) for each in now), *pushes]
            if seat in unapproved_seats(table):
                return [a.Call(FLOOR)]
            return [*(_paying(seat, each) for each in now), *pushes]
    return [*pushes]


def _paying(seat: int, due: Settled) -> DealerAct:
    """A bet that wins less than the smallest chip is pushed."""
    if due.payout:
        return a.Pay(seat, due.bet, due.chips.make(due.payout))
    return a.Push(seat, due.bet)


def _setting(table: TableState, seat: int) -> list[DealerAct]:
    setup = table.setup
    place = table.places[seat]
    hand = setup.hands[seat]
    procedure = setup.procedure
    wanted = procedure.sets_hands and setup.house_plays and place.where is Where.UP
    if not wanted or hand.folded or procedure.is_best(hand, place.sets or ()):
        return []
    return [a.SetHand(seat, procedure.best_sets(hand))]


def _at_seat(table: TableState, seat: int) -> list[DealerAct]:
    """A folded hand is turned only for its side bet."""
    place = table.places[seat]
    procedure = table.setup.procedure
    settling = _settling(table, seat, Action.TAKE, Action.PAY)
    if place.where is Where.DOWN and not table.folded(seat):
        return [a.Turn(seat)]
    sides = (
        bet for name, bet in place.bets.items() if procedure.rides_on(name) == procedure.side_bet
    )
    if place.where is Where.DOWN and any(bet.stake and not bet.touched for bet in sides):
        return [a.Turn(seat), *(each for each in settling if each == a.Take(seat, procedure.ante))]
    return _setting(table, seat) or settling or [a.Collect(seat)] * place.holds_cards


def _is_begun(table: TableState, seat: int) -> bool:
    place = table.places[seat]
    return place.where is Where.UP or any(bet.touched for bet in place.bets.values())


def _after_the_hands(table: TableState) -> list[DealerAct]:
    seats = table.setup.settle_order
    # A fold that the dealer has begun on is finished before a later one.
    in_turn = sorted(seats, key=lambda seat: not _is_begun(table, seat))
    folds = (_at_seat(table, seat) for seat in in_turn if table.folded(seat))
    if due := next(filter(None, folds), None):
        return due
    if any(table.places[n].holds_cards and not table.places[n].decided for n in seats):
        return []
    raisers = (_at_seat(table, seat) for seat in seats if not table.folded(seat))
    if not (due := next(filter(None, raisers), None)):
        return [a.Collect(HOUSE)] * table.house.holds_cards
    if table.house.where is Where.DOWN:
        return [a.Turn(HOUSE)]
    return _setting(table, HOUSE) or _calling(table) or due


def _calling(table: TableState) -> list[DealerAct]:
    """Once a bet that waited for the call is settled, it is too late to make it."""
    settled = any(bet.touched for seat, _, bet in table.bets() if not table.folded(seat))
    return [table.setup.house_call] * (table.house_is_known and not (table.announced or settled))


def _after_the_grid(table: TableState) -> list[DealerAct]:
    seats = table.setup.settle_order
    passes = (_settling(table, seat, way) for way in (Action.TAKE, Action.PAY) for seat in seats)
    last: list[DealerAct] = [a.Collect(HOUSE)] * table.house.holds_cards
    return next(filter(None, chain([_calling(table)], passes)), last)


def model_round(table: TableState) -> Iterator[tuple[TableState, Act]]:
    """Plays a round to its end as the model dealer would. Each act comes with the table before it."""
    while due := players_due(table) or right_acts(table):
        yield table, due[0]
        table = apply(table, due[0])
