"""Checks that a case from a file is one that its drill could have dealt, without grading any answer to it."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from trainer.core.errors import InputError
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.cases import (
    AuditCase,
    BetsCase,
    Case,
    ChipsCase,
    DealingCase,
    HandCase,
    LiveCase,
    MoneyCase,
    RackCase,
    SeatCase,
    TableCase,
    TalkCase,
)
from trainer.drills.drill import Drill
from trainer.house.game import Game, Subject
from trainer.records.errors import require
from trainer.table.apply import apply
from trainer.table.money.transaction import Transaction, check_transaction
from trainer.table.procedure import Procedure
from trainer.table.round import MOST_ACTS, MOST_CHIPS_PAID, Round
from trainer.table.state import open_table

_LARGEST_NUMBER = 10**11
_MOST_SEATS = 7
_MOST_CHIPS = 600


@contextmanager
def _refusing(fault: str = "") -> Iterator[None]:
    """Has a refusal by the rules refuse the file, for this fault or in the rules' own words."""
    try:
        yield
    except InputError as error:
        require(False, fault or str(error))


def _check_amounts(case: Case) -> None:
    amounts = [cents for seat in case.seats for cents in seat.bets.values()]
    require(min(amounts, default=1) > 0, "a bet is impossible")
    if isinstance(case, AuditCase):
        amounts += case.errors.values()
    elif isinstance(case, TableCase):
        amounts += (each.cents for each in (case.late_bet, case.wrong_raise) if each)
    elif isinstance(case, LiveCase):
        amounts += (getattr(each.act, "cents", 0) for each in case.round.acts)
    require(all(abs(each) < _LARGEST_NUMBER for each in amounts), "a bet is impossible")


def _check_money(case: Case, rules: Rules) -> None:
    transactions: tuple[Transaction, ...] = ()
    counts: list[tuple[int, int]] = []
    if isinstance(case, ChipsCase):
        counts += ((chip, 1) for stack in case.stacks for chip in stack)
    elif isinstance(case, MoneyCase):
        transactions = (case.transaction,)
        require(case.transaction.seat == 1, "a transaction is impossible")
    elif isinstance(case, RackCase):
        counts = list(case.tubes)
        transactions = (case.fill,) if case.fill else ()
        require(case.fill.slip if case.fill else case.tubes, "a rack is impossible")
    elif isinstance(case, LiveCase):
        transactions = case.round.deal.transactions
        require(all(0 <= each.seat <= _MOST_SEATS for each in transactions), "a seat is impossible")
    values = rules.chips.values if counts else ()
    are_known = all(chip in values and count > 0 for chip, count in counts)
    require(are_known and sum(count for _, count in counts) <= _MOST_CHIPS, "a chip is impossible")
    for each in transactions:
        with _refusing("a transaction is impossible"):
            check_transaction(each, rules)


def _check_cards(game: Game, rules: Rules, case: Case) -> None:
    deck = game.deck(rules)
    cards = case.cards
    require(set(cards) <= set(deck.cards), "a card is not in the deck")
    deck.check(cards)
    require(cards or not isinstance(case, HandCase | DealingCase), "a hand is short")
    may_be_unfinished = not game.hand_size and isinstance(case, LiveCase | HandCase)
    if (case.dealer and not may_be_unfinished) or isinstance(case, TableCase):
        with _refusing():
            game.check_dealt(case.dealer)
    for seat in case.seats:
        places = set(seat.pile).intersection(range(len(seat.cards)))
        require(len(places) == len(seat.pile), "a hand is set with cards that it lacks")
        require(seat.bets.keys() <= game.bet_names.keys(), "a bet is impossible")


def _check_table(game: Game, rules: Rules, case: TableCase) -> None:
    players = case.players
    in_trouble = {each.seat for each in (case.late_bet, case.wrong_raise) if each}
    in_trouble |= {case.misdealt_seat} if case.misdealt_seat else set()
    require(players and in_trouble <= players.keys(), "a table is impossible")
    for number, seat in players.items():
        off_by = abs(len(seat.cards) - game.hand_size)
        require(off_by == (1 if number == case.misdealt_seat else 0), "a hand is short")
        has_ante = not game.hand_size or game.first_bets[0] in seat.bets
        require(
            has_ante and all(map(rules.chips.can_make, seat.bets.values())), "a bet is impossible"
        )
    troubles = (each.cents for each in (case.late_bet, case.wrong_raise) if each)
    require(
        all(each > 0 and rules.chips.can_make(each) for each in troubles), "a bet is impossible"
    )


def _check_round(procedure: Procedure, rules: Rules, stored: Round) -> None:
    times = [0, *(each.ms for each in stored.acts)]
    is_in_order = times == sorted(times)
    require(len(stored.acts) <= MOST_ACTS and is_in_order, "a round's acts are impossible")
    require(stored.chips_paid <= MOST_CHIPS_PAID, "a round's payouts are impossible")
    players = stored.deal.players
    is_staked = all(0 < cents < _LARGEST_NUMBER for cents in stored.deal.for_dealer.values())
    is_seated = all(each.seat in players for each in stored.deal.troubles)
    require(players and is_staked and is_seated, "a round's deal is impossible")
    table = open_table(procedure, rules, stored.deal)
    with _refusing("a round holds an impossible act"):
        for each in stored.acts:
            table = apply(table, each.act)


def _seat_shape(seat: Seat) -> Hashable:
    return len(seat.cards), tuple(seat.bets), seat.folded, seat.as_set, bool(seat.pile)


def _shape(case: Case) -> Hashable:
    """Gives all that a drill takes for granted about a case, beside its cards and amounts being real."""
    match case:
        case SeatCase():
            return len(case.dealer), _seat_shape(case.seat)
        case AuditCase():
            return len(case.dealer), _seat_shape(case.seat), tuple(case.errors)
        case ChipsCase():
            return len(case.stacks), all(case.stacks)
        case MoneyCase():
            return case.transaction.kind
        case RackCase():
            return bool(case.fill), len(case.tubes)
        case BetsCase():
            return case
        case TalkCase():
            return case.topic
    return len(case.dealer)


class CaseChecker:
    """Raises at an unsound case. Asking a case's questions is slow, so it does that once for each shape."""

    def __init__(self) -> None:
        self._asked: set[Hashable] = set()

    def check(self, subject: Subject, drill: Drill, rules: Rules, case: Case) -> None:
        require(isinstance(case, drill.case_type), "a hand does not belong to its drill")
        require(len(case.seats) <= _MOST_SEATS, "a seat is impossible")
        _check_amounts(case)
        _check_money(case, rules)
        if isinstance(subject, Game):
            _check_cards(subject, rules, case)
            if isinstance(case, TableCase):
                _check_table(subject, rules, case)
        if isinstance(case, LiveCase) and drill.procedure:
            _check_round(drill.procedure, rules, case.round)
        if (shape := (drill.id, rules, _shape(case))) not in self._asked:
            drill.judged_steps(case, rules)
            self._asked.add(shape)
