"""Checks that a case from a file is one that its drill could have dealt, without grading any answer to it."""

from collections.abc import Hashable, Iterator, Sequence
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
    DeckCase,
    HandCase,
    LiveCase,
    MoneyCase,
    RackCase,
    SeatAmount,
    SeatCase,
    TableCase,
    TalkCase,
)
from trainer.drills.drill import Drill
from trainer.house.duties_file import LONGEST_WORDS
from trainer.house.game import Game, Subject
from trainer.records.exchange.flaws import Flaw, damaged_file, require
from trainer.table.apply import apply
from trainer.table.money.transaction import Transaction, check_transaction
from trainer.table.new_deck import could_be
from trainer.table.procedure import Procedure
from trainer.table.round import MOST_ACTS, MOST_CHIPS_PAID, Deal, Round
from trainer.table.state import open_table

_LARGEST_NUMBER = 10**11
_MOST_SEATS = 7
_MOST_CHIPS = 600


@contextmanager
def _refusing(flaw: Flaw | None = None) -> Iterator[None]:
    """Has a refusal by the rules refuse the file, for this flaw or in the rules' own words."""
    try:
        yield
    except InputError as error:
        raise damaged_file(flaw or str(error)) from error


def _trouble_bets(case: TableCase) -> list[SeatAmount]:
    return [each for each in (case.late_bet, case.wrong_raise) if each]


def _check_amounts(case: Case) -> None:
    amounts = [cents for seat in case.seats for cents in seat.bets.values()]
    require(min(amounts, default=1) > 0, Flaw.BET)
    if isinstance(case, AuditCase):
        amounts += case.errors.values()
    elif isinstance(case, TableCase):
        amounts += (each.cents for each in _trouble_bets(case))
    elif isinstance(case, LiveCase):
        amounts += (getattr(each.act, "cents", 0) for each in case.round.acts)
    require(all(abs(each) < _LARGEST_NUMBER for each in amounts), Flaw.BET)


def _check_chips(counts: Sequence[tuple[int, int]], rules: Rules) -> None:
    """Checks pairs of a chip's value and how many there are of it."""
    values = rules.chips.values
    require(all(chip in values and count > 0 for chip, count in counts), Flaw.CHIP)
    require(sum(count for _, count in counts) <= _MOST_CHIPS, Flaw.CHIP)


def _check_transaction(transaction: Transaction, rules: Rules) -> None:
    with _refusing(Flaw.TRANSACTION):
        check_transaction(transaction, rules)


def _check_money(case: Case, rules: Rules) -> None:
    if isinstance(case, ChipsCase):
        _check_chips([(chip, 1) for stack in case.stacks for chip in stack], rules)
    elif isinstance(case, MoneyCase):
        require(case.transaction.seat == 1, Flaw.TRANSACTION)
        _check_transaction(case.transaction, rules)
    elif isinstance(case, RackCase):
        require(case.fill.slip if case.fill else case.tubes, Flaw.RACK)
        _check_chips(case.tubes, rules)
        if case.fill:
            _check_transaction(case.fill, rules)
    elif isinstance(case, LiveCase):
        transactions = case.round.deal.transactions
        require(all(0 <= each.seat <= _MOST_SEATS for each in transactions), Flaw.SEAT)
        for transaction in transactions:
            _check_transaction(transaction, rules)


def _check_cards(game: Game, rules: Rules, case: Case) -> None:
    deck = game.deck(rules)
    cards = case.cards
    require(set(cards) <= set(deck.cards), Flaw.CARD)
    deck.check(cards)
    if isinstance(case, DeckCase):
        require(could_be(case.new_deck, deck), Flaw.CARD)
    if isinstance(case, HandCase | DealingCase):
        require(cards, Flaw.SHORT_HAND)
    may_be_unfinished = not game.hand_size and isinstance(case, LiveCase | HandCase)
    if (case.dealer and not may_be_unfinished) or isinstance(case, TableCase):
        with _refusing():
            game.check_dealt(case.dealer)
    for seat in case.seats:
        places = set(seat.pile).intersection(range(len(seat.cards)))
        require(len(places) == len(seat.pile), Flaw.PILE)
        require(seat.bets.keys() <= game.bet_names.keys(), Flaw.BET)


def _check_table(game: Game, rules: Rules, case: TableCase) -> None:
    players = case.players
    in_trouble = {each.seat for each in _trouble_bets(case)}
    if case.misdealt_seat:
        in_trouble.add(case.misdealt_seat)
    require(players and in_trouble <= players.keys(), Flaw.TABLE)
    for number, seat in players.items():
        cards_off = abs(len(seat.cards) - game.hand_size)
        misdealt_cards = 1 if number == case.misdealt_seat else 0
        require(cards_off == misdealt_cards, Flaw.SHORT_HAND)
        if game.hand_size:
            require(game.first_bets[0] in seat.bets, Flaw.BET)
        require(all(map(rules.chips.can_make, seat.bets.values())), Flaw.BET)
    for bet in _trouble_bets(case):
        require(bet.cents > 0 and rules.chips.can_make(bet.cents), Flaw.BET)


def _check_guests_and_deck(procedure: Procedure, rules: Rules, deal: Deal) -> None:
    if deal.disputes:
        require(deal.disputes in deal.players, Flaw.ROUND_DEAL)
    if deal.new_deck:
        require(could_be(deal.new_deck, procedure.deck(rules)), Flaw.ROUND_DEAL)
    if question := deal.question:
        longest = max(map(len, (question.words, *question.replies)))
        require(question.seat in deal.players and longest <= LONGEST_WORDS, Flaw.ROUND_DEAL)


def _check_round(procedure: Procedure, rules: Rules, stored: Round) -> None:
    times = [0, *(each.ms for each in stored.acts)]
    is_in_order = times == sorted(times)
    require(len(stored.acts) <= MOST_ACTS and is_in_order, Flaw.ROUND_ACTS)
    require(stored.chips_paid <= MOST_CHIPS_PAID, Flaw.ROUND_PAYOUTS)
    players = stored.deal.players
    is_staked = all(0 < cents < _LARGEST_NUMBER for cents in stored.deal.for_dealer.values())
    is_seated = all(each.seat in players for each in stored.deal.troubles)
    require(players and is_staked and is_seated, Flaw.ROUND_DEAL)
    _check_guests_and_deck(procedure, rules, stored.deal)
    table = open_table(procedure, rules, stored.deal)
    with _refusing(Flaw.REFUSED_ACT):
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
        """Refuses a case that this drill could not have dealt under these rules."""
        require(isinstance(case, drill.case_type), Flaw.HAND_NOT_OF_DRILL)
        require(len(case.seats) <= _MOST_SEATS, Flaw.SEAT)
        _check_amounts(case)
        _check_money(case, rules)
        if isinstance(subject, Game):
            _check_cards(subject, rules, case)
            if isinstance(case, TableCase):
                _check_table(subject, rules, case)
        if isinstance(case, LiveCase) and drill.procedure:
            _check_round(drill.procedure, rules, case.round)
        shape = drill.id, rules, _shape(case)
        if shape not in self._asked:
            drill.judged_steps(case, rules)
            self._asked.add(shape)
