"""The referee's eye on the bets: their order, their amounts, and their chips."""

from enum import Enum

from trainer.core.money import dollars
from trainer.core.settlement import Action, Settled
from trainer.table import acts as a
from trainer.table import faults as f
from trainer.table.acts import HOUSE, DealerAct
from trainer.table.referee.notebook import BetKey, Notebook
from trainer.table.state import TableState, Where
from trainer.table.trouble import needs_approval, unapproved_seats
from trainer.table.words import describe_done, describe_due

_ACTIONS = {a.Take: Action.TAKE, a.Push: Action.PUSH, a.Pay: Action.PAY}


def _open_bets(table: TableState) -> dict[BetKey, Settled]:
    waiting = ((seat, name) for seat, name, bet in table.bets() if bet.stake and not bet.touched)
    return {key: table.due(*key) for key in waiting}


class _Rule(Enum):
    SEATS = "Settle from your {side}, one seat at a time: seat {seat} comes first."
    LOSERS_AT_A_SEAT = "Take the losing bets at seat {seat} before you pay its winners."
    ALL_LOSERS = "Clear every losing bet on the table before you pay any."


def _comes_first(
    table: TableState, other: int, fate: Settled, seat: int, due: Settled
) -> _Rule | None:
    """Gives the rule, if any, that puts a bet at the `other` seat before one at this."""
    loser_first = fate.action is Action.TAKE and due.action is Action.PAY
    if table.setup.procedure.losers_first and fate.action is not due.action:
        return _Rule.ALL_LOSERS if loser_first else None
    if other == seat:
        return _Rule.LOSERS_AT_A_SEAT if loser_first else None
    alike = table.places[other].decided == table.places[seat].decided and table.folded(
        other
    ) == table.folded(seat)
    # Folds may also be taken in the order that they are made.
    folded_later = (
        alike and table.folded(seat) and table.folds.index(other) > table.folds.index(seat)
    )
    earlier = table.setup.settle_order.index(other) < table.setup.settle_order.index(seat)
    return _Rule.SEATS if earlier and alike and not folded_later else None


class BetWatch:
    def __init__(self, notes: Notebook) -> None:
        self._notes = notes
        self._in_hand: BetKey | None = None
        self._in_hand_at = 0
        self._cleared_at: dict[int, int] = {}
        self._blamed: set[tuple[BetKey, _Rule]] = set()

    def see(self, before: TableState, act: DealerAct, after: TableState) -> None:
        key = (act.seat, act.bet) if isinstance(act, a.Settle | a.PutBack) else None
        if self._in_hand and self._in_hand != key:
            self._judge(before, self._in_hand, self._in_hand_at)
        self._in_hand = key
        self._in_hand_at = self._notes.at
        if isinstance(act, a.Collect):
            self._cleared_at[act.seat] = self._notes.at
            self._collecting(before, act.seat)
        if not key:
            return
        if isinstance(act, a.Settle) and not before.void:
            self._settling(before, act)
        bet = after.places[key[0]].bets[key[1]]
        due = after.due(*key)
        # A payout that is short so far may still be added to.
        if not (isinstance(act, a.Pay) and not bet.taken and bet.net < due.net):
            self._judge(after, key, self._notes.at)

    def _settling(self, table: TableState, act: a.Settle) -> None:
        key = (act.seat, act.bet)
        due = table.due(act.seat, act.bet)
        is_first = not table.places[act.seat].bets[act.bet].touched
        # A bet that is settled the wrong way is mispaid, wherever in the order that comes.
        if is_first and (_ACTIONS[type(act)] is due.action or (due.odds and not due.payout)):
            self._notes.came_back(key)
            self._check_order(table, key, due)
        if (
            isinstance(act, a.Pay)
            and needs_approval(table, due)
            and act.seat in unapproved_seats(table)
        ):
            large = f"A payout of {dollars(table.setup.rules.approval_from)} or more needs approval"
            why = f"No bet is paid more than {dollars(due.cap)}" if due.capped else large
            kind = f.DID_NOT_WAIT if table.floor_asked else f.FLOOR_NOT_CALLED
            told = f"{why}: call the floor, and wait for the answer."
            self._notes.write(("approval", act.seat), kind, told, act.seat, bet=act.bet)

    def _check_order(self, table: TableState, key: BetKey, due: Settled) -> None:
        seat = key[0]
        skipped = {
            each: rule
            for each, fate in _open_bets(table).items()
            if (rule := _comes_first(table, each[0], fate, seat, due))
            and (each, rule) not in self._blamed
        }
        if not skipped:
            return
        self._blamed |= set(skipped.items())
        # A push may simply be left, so it is named only if nothing else was skipped.
        first = min(skipped, key=lambda each: not table.due(*each).net)
        told = skipped[first].value.format(seat=first[0], side=table.setup.rules.settle_from)
        bet = key[1] * (skipped[first] is not _Rule.SEATS)
        sure = bool(table.due(*first).net)
        self._notes.write_if_they_come_back(skipped, f.SETTLE_ORDER, told, seat, bet, sure=sure)

    def _collecting(self, table: TableState, seat: int) -> None:
        skipped = [
            key
            for key, due in _open_bets(table).items()
            if due.net and seat in (HOUSE, key[0]) and (key, _Rule.SEATS) not in self._blamed
        ]
        if skipped:
            self._blamed |= {(key, _Rule.SEATS) for key in skipped}
            told = f"Seat {skipped[0][0]} has a bet to settle. Leave the cards until that is done."
            self._notes.write_if_they_come_back(
                skipped, f.COLLECTED_TOO_SOON, told, seat, sure=True
            )

    def _judge(self, table: TableState, key: BetKey, at: int, *, final: bool = False) -> None:
        seat, name = key
        bet = table.places[seat].bets[name]
        notes = self._notes
        if not (bet.touched or final):
            return
        if error := bet.net - table.due(*key).net:
            told = f"{describe_due(table, *key)} {describe_done(table, *key)}"
            if key not in notes:
                notes.write(key, f.MISPAID, told, seat, bet=name)
                notes.change(key, at=at)
            wrong = {"overpaid": max(0, error), "underpaid": max(0, -error), "mended": False}
            notes.change(key, kind=f.MISPAID, reason=told, **wrong)
            return
        if notes.kind_of(key) is f.MISPAID:
            holder = table.places[seat if table.setup.procedure.hand_size else HOUSE]
            in_time = holder.where is not Where.DISCARDS
            notes.change(key, kind=f.PAYOUT_CORRECTED, overpaid=0, underpaid=0, mended=in_time)
        chips = table.setup.rules.chips
        if chips.is_needless_pile(bet.paid):
            fewest = len(chips.make(sum(bet.paid)))
            told = (
                f"You paid {dollars(bet.net)} with {len(bet.paid)} chips, where {fewest} would do."
            )
            notes.write(("pile", key), f.TOO_MANY_CHIPS, told, seat, bet=name)

    def put_down(self, table: TableState) -> None:
        """Judges the bet in hand as it lies, in a round that is cut short."""
        if self._in_hand:
            self._judge(table, self._in_hand, self._in_hand_at)

    def finish(self, table: TableState) -> None:
        """Judges every bet as it ended. One that was left untouched counts as pushed."""
        for seat, name, _ in table.bets():
            self._judge(table, (seat, name), self._cleared_at.get(seat, self._notes.at), final=True)
