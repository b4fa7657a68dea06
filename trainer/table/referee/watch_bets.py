"""The referee's eye on the bets: their order, their amounts, and their chips."""

from enum import Enum, auto

from trainer.core.duties import Duty
from trainer.core.settlement import Action, Settled
from trainer.table import acts, faults
from trainer.table.acts import HOUSE, TOKE, DealerAct
from trainer.table.apply import moves_on_from_a_payout
from trainer.table.faults import Task
from trainer.table.payouts import needs_approval, unapproved_seats, winnings
from trainer.table.referee import duty_reasons, reasons
from trainer.table.referee.notebook import BetKey, Notebook, RoundSlip
from trainer.table.stakes import is_sized_in
from trainer.table.state import TableState, Where

_ACTIONS = {acts.Take: Action.TAKE, acts.Push: Action.PUSH, acts.Pay: Action.PAY}


class _Order(Enum):
    """A rule that puts one bet before another."""

    SEAT_BY_SEAT = auto()
    LOSERS_AT_A_SEAT = auto()
    ALL_LOSERS = auto()


def _open_bets(table: TableState) -> dict[BetKey, Settled]:
    return {(seat, name): table.due(seat, name) for seat, name, bet in table.bets() if bet.is_open}


def _is_decided(table: TableState, seat: int) -> bool:
    return table.folded(seat) or table.house_is_known or table.house.where is Where.DISCARDS


def _is_the_right_way(act: acts.Settle, due: Settled) -> bool:
    """A bet that wins less than any chip has no one right way."""
    return _ACTIONS[type(act)] is due.action or (due.odds is not None and not due.payout)


def _seat_comes_first(table: TableState, other: int, seat: int) -> bool:
    """Folds and raises each have an order of their own."""
    order = table.setup.settle_order
    if order.index(other) > order.index(seat):
        return False
    if table.places[other].decided != table.places[seat].decided:
        return False
    if table.folded(other) != table.folded(seat):
        return False
    # Folds may also be taken in the order that they are made.
    return not table.folded(seat) or table.folds.index(other) < table.folds.index(seat)


def _rule_broken(
    table: TableState, other_seat: int, other_due: Settled, seat: int, due: Settled
) -> _Order | None:
    """Gives the rule, if any, that puts another open bet before the one that is being settled."""
    pays_before_taking = other_due.action is Action.TAKE and due.action is Action.PAY
    if table.setup.procedure.losers_first and other_due.action is not due.action:
        return _Order.ALL_LOSERS if pays_before_taking else None
    if other_seat == seat:
        return _Order.LOSERS_AT_A_SEAT if pays_before_taking else None
    return _Order.SEAT_BY_SEAT if _seat_comes_first(table, other_seat, seat) else None


class BetWatch:
    """Watches how each bet of one round is settled."""

    def __init__(self, notes: Notebook) -> None:
        self._notes = notes
        self._in_hand: BetKey | None = None
        """The bet that the dealer's last act was at."""
        self._in_hand_at = 0
        self._cleared_at: dict[int, int] = {}
        """For each seat, the place in the log where its cards were collected."""
        self._blamed: set[tuple[BetKey, _Order]] = set()
        """A bet that was skipped makes one fault under each rule, however long it is left."""

    def see(self, before: TableState, act: DealerAct, after: TableState) -> None:
        """Judges one of the dealer's acts, and the bet that they have moved on from."""
        if not (isinstance(act, acts.Pay) or moves_on_from_a_payout(act)):
            return
        key = (act.seat, act.bet) if isinstance(act, acts.Settle | acts.PutBack) else None
        if key != self._in_hand:
            self.put_down(before)
        self._in_hand = key
        self._in_hand_at = self._notes.at
        if isinstance(act, acts.Collect):
            self._cleared_at[act.seat] = self._notes.at
            self._collecting(before, act.seat)
        if key is None:
            return
        if isinstance(act, acts.PutBack) and not _is_decided(before, act.seat):
            # It was settled unseen, and is back before any card has made that right or wrong.
            self._notes.forget(key)
        if isinstance(act, acts.Settle) and not before.void:
            self._settling(before, act)
        if not _may_be_added_to(after, act):
            self.put_down(after)

    def hear_complaint(self, table: TableState, complaint: acts.Complain) -> None:
        """A payout that its player objects to has left the dealer's hands."""
        if self._in_hand == (complaint.seat, complaint.bet):
            self.put_down(table)

    def put_down(self, table: TableState) -> None:
        """Judges the bet in hand as it lies, unless it has been made as it was."""
        if self._in_hand is None:
            return
        seat, name = self._in_hand
        if table.places[seat].bets[name].touched:
            self._judge(table, seat, name, self._in_hand_at)

    def finish(self, table: TableState) -> None:
        """Judges every bet as it ended. One that was left untouched counts as pushed."""
        for seat, name, _ in table.bets():
            self._judge(table, seat, name, self._cleared_at.get(seat, self._notes.at))

    def _settling(self, table: TableState, act: acts.Settle) -> None:
        due = table.due(act.seat, act.bet)
        is_first_touch = not table.places[act.seat].bets[act.bet].touched
        # A bet that is settled the wrong way is mispaid, wherever in the order that comes.
        if is_first_touch and _is_the_right_way(act, due):
            self._notes.came_back((act.seat, act.bet))
            if _is_decided(table, act.seat) or not table.is_dead(act.bet):
                self._check_order(table, act.seat, due)
        if isinstance(act, acts.Pay):
            self._check_approval(table, act.seat, due)

    def _check_approval(self, table: TableState, seat: int, due: Settled) -> None:
        """A player's smaller wins may go out first. The one that takes them to the amount may not."""
        rules = table.setup.rules
        bets = table.places[seat].bets
        paid_already = sum(
            sum(bet.paid) for name, bet in bets.items() if name not in (due.bet, TOKE)
        )
        with_others = 0 if due.bet == TOKE else paid_already
        if not (needs_approval(table, due, with_others) and seat in unapproved_seats(table)):
            return
        kind = faults.DID_NOT_WAIT if table.floor_asked else faults.FLOOR_NOT_CALLED
        reason = reasons.not_approved(rules, due)
        if Duty.APPROVAL in table.setup.duties and not due.capped:
            kind = kind.under(Task.APPROVAL)
            reason = duty_reasons.winnings_not_approved(rules, seat, winnings(table)[seat])
        self._notes.write((RoundSlip.APPROVAL, seat), kind, reason, seat, bet=due.bet)

    def _check_order(self, table: TableState, seat: int, due: Settled) -> None:
        open_bets = _open_bets(table)
        skipped: dict[BetKey, _Order] = {}
        for other, other_due in open_bets.items():
            other_seat, _ = other
            rule = _rule_broken(table, other_seat, other_due, seat, due)
            if rule and (other, rule) not in self._blamed:
                skipped[other] = rule
        if not skipped:
            return
        self._blamed.update(skipped.items())
        # Before the cards have decided, there is no order to keep, and the slip is to settle at all.
        if not _is_decided(table, seat):
            return
        # A push may simply be left, so it is named only if nothing else was skipped.
        must_be_settled = [other for other in skipped if open_bets[other].net]
        named = must_be_settled[0] if must_be_settled else next(iter(skipped))
        named_seat, _ = named
        match skipped[named]:
            case _Order.SEAT_BY_SEAT:
                reason = reasons.seat_skipped(table.setup.rules.settle_from, named_seat)
            case _Order.LOSERS_AT_A_SEAT:
                reason = reasons.losers_left_at(named_seat)
            case _Order.ALL_LOSERS:
                reason = reasons.LOSERS_LEFT_ON_THE_TABLE
        bet = "" if skipped[named] is _Order.SEAT_BY_SEAT else due.bet
        self._notes.write_if_they_come_back(
            skipped, faults.SETTLE_ORDER, reason, seat, bet, sure=bool(must_be_settled)
        )

    def _collecting(self, table: TableState, seat: int) -> None:
        skipped = []
        for key, due in _open_bets(table).items():
            bet_seat, _ = key
            needs_these_cards = due.net and seat in (HOUSE, bet_seat)
            if needs_these_cards and (key, _Order.SEAT_BY_SEAT) not in self._blamed:
                skipped.append(key)
        if not skipped:
            return
        self._blamed.update((key, _Order.SEAT_BY_SEAT) for key in skipped)
        first_seat, _ = skipped[0]
        reason = reasons.collected_unsettled(first_seat)
        self._notes.write_if_they_come_back(
            skipped, faults.COLLECTED_TOO_SOON, reason, seat, sure=True
        )

    def _judge(self, table: TableState, seat: int, name: str, at: int) -> None:
        """A bet has one fault for its amount, which follows the bet as it is changed."""
        notes = self._notes
        key = (seat, name)
        if error := table.error_on(seat, name):
            reason = reasons.mispaid(table, seat, name)
            notes.write(key, faults.MISPAID, reason, seat, bet=name, at=at)
            notes.reopen(key, reason)
            notes.set_kind(key, faults.MISPAID)
            notes.set_error(key, error)
            return
        if notes.kind_of(key) is faults.MISPAID:
            deciding_cards = table.places[seat] if table.setup.procedure.hand_size else table.house
            notes.set_kind(key, faults.PAYOUT_CORRECTED)
            notes.put_right(key)
            notes.set_mended(key, mended=deciding_cards.where is not Where.DISCARDS)
        bet = table.places[seat].bets[name]
        chips = table.setup.rules.chips
        if chips.is_needless_pile(bet.paid) and not is_sized_in(bet, chips):
            reason = reasons.paid_in_too_many(bet, chips)
            notes.write((RoundSlip.PILE, key), faults.TOO_MANY_CHIPS, reason, seat, bet=name)


def _may_be_added_to(after: TableState, act: DealerAct) -> bool:
    """Whether an act is a payout that is short so far, which is no fault until the dealer moves on."""
    if not isinstance(act, acts.Pay) or after.places[act.seat].bets[act.bet].taken:
        return False
    return after.error_on(act.seat, act.bet) < 0
