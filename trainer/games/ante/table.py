"""An Ante game's two tables: the prompted one, and the live one that it leads to."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.cases import LiveCase, SeatAmount, TableCase
from trainer.drills.drill import DealRequest, Drill, Skill
from trainer.drills.question import Step
from trainer.games.ante.payouts import folded_bonus, result_skills, seat_player
from trainer.games.ante.procedure import AnteProcedure
from trainer.games.ante.prompts import AntePrompts
from trainer.games.ante.rules import ANTE
from trainer.games.ante.terms import COMPARE, QUALIFY
from trainer.games.shared import table
from trainer.games.shared.live import live_drill
from trainer.games.shared.terms import CHECK_RAISES, COUNT_CARDS, MISDEAL, WRONG_RAISE

_WRONG_RAISE_SHARE = 0.45
"""The share of irregular rounds. With less, “all are right” would be a safe guess."""
_PLAIN_RESULTS = ("win", "lose")
"""At a table these are the settling itself, and so are no skills of their own."""


def _deal(procedure: AnteProcedure, request: DealRequest, first: Cards = ()) -> TableCase:
    """Deals a whole table. `first` is a hand that one of the players is to hold."""
    game = procedure.hands
    numbers = table.choose_seats(request, procedure)
    request.rng.shuffle(numbers)
    *hands, dealer = game.deal_hands(request.rng, len(numbers) + 1, first)
    seats = [Seat()] * procedure.most_seats
    for number, hand in zip(numbers, hands, strict=True):
        is_planted = bool(first) and number == numbers[0]
        seat = seat_player(game, request, hand, side_bet=is_planted)
        seats[number - 1] = seat if seat.folded else game.arrange(request, seat)
    case = TableCase(dealer, tuple(seats), request.options.irregular)
    if case.irregular and request.rng.random() < _WRONG_RAISE_SHARE:
        return _with_wrong_raise(request, case)
    return case


def _deal_misdeal(procedure: AnteProcedure, request: DealRequest) -> TableCase:
    """Deals a table at which one player has a card too few or too many."""
    case = _deal(procedure, request)
    number = request.rng.choice(list(case.players))
    seat = case.players[number]
    extra = procedure.deck(request.rules).draw(request.rng, 1, case.cards)
    misdealt = request.rng.choice((seat.cards[:-1], seat.cards + extra))
    seats = list(case.seats)
    seats[number - 1] = Seat(misdealt, seat.bets)
    return TableCase(case.dealer, tuple(seats), irregular=True, misdealt_seat=number)


def _deal_wrong_raise(procedure: AnteProcedure, request: DealRequest) -> TableCase:
    return _with_wrong_raise(request, _deal(procedure, request))


def _with_wrong_raise(request: DealRequest, case: TableCase) -> TableCase:
    raisers = [number for number, seat in case.players.items() if not seat.folded]
    if not raisers:
        return case
    number = request.rng.choice(raisers)
    ante = case.players[number].bets[ANTE]
    near_misses = (ante + 5 * DOLLAR, ante - 5 * DOLLAR, 2 * ante)
    cents = request.rng.choice([amount for amount in near_misses if amount > 0])
    return structs.replace(case, irregular=True, wrong_raise=SeatAmount(number, cents))


def _script(procedure: AnteProcedure, case: TableCase, rules: Rules) -> Sequence[Step]:
    return AntePrompts(procedure, case, rules).steps()


def live_table(procedure: AnteProcedure) -> Drill[LiveCase]:
    """Makes an Ante game's live table."""
    results = result_skills(procedure.hands, procedure.hands.deal_round)
    # Nothing is planted here, and under some pays a big bonus would never come up.
    left_out = (*_PLAIN_RESULTS, "big-bonus")
    return live_drill(procedure, *(skill for skill in results if skill.id not in left_out))


def table_drill(procedure: AnteProcedure, *own: Skill) -> Drill[TableCase]:
    """Makes an Ante game's prompted table, with the skills that are its `own`."""
    game = procedure.hands
    deal = partial(_deal, procedure)
    results = result_skills(game, deal, asks_qualify=True)
    rare_results = [skill for skill in results if skill.id not in _PLAIN_RESULTS]
    reading = table.always(
        "hands", Phrase("Reading the hands"), QUALIFY, COMPARE, *game.reading_steps
    )
    wrong_raises: Skill[TableCase] = Skill(
        "wrong-raise",
        Phrase("Wrong raises"),
        lambda case, rules: bool(case.wrong_raise),
        dealer=partial(_deal_wrong_raise, procedure),
        steps=(CHECK_RAISES, WRONG_RAISE),
    )
    misdeals: Skill[TableCase] = Skill(
        "misdeal",
        Phrase("Misdeals"),
        lambda case, rules: bool(case.misdealt_seat),
        dealer=partial(_deal_misdeal, procedure),
        steps=(COUNT_CARDS, MISDEAL),
    )
    return table.table_drill(
        procedure,
        deal,
        partial(_script, procedure),
        skills=(*rare_results, folded_bonus(game, deal), *own, reading),
        irregularities=(table.late_bets(deal), wrong_raises, misdeals),
    )
