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
from trainer.games.shared.terms import (
    CHECK_RAISES,
    COUNT_CARDS,
    MISDEAL,
    WRONG_RAISE,
)

_WRONG_RAISES = 0.45
"""The share of irregular rounds. With less, “all are right” would be a safe guess."""


def _deal(procedure: AnteProcedure, request: DealRequest, first: Cards = ()) -> TableCase:
    """Deals a whole table. `first` is a hand that one of the players is to hold."""
    game = procedure.hands
    numbers = table.choose_seats(request, procedure)
    size = game.rules.hand_size
    request.rng.shuffle(numbers)
    cards = first + game.rules.deck.draw(request.rng, size * (len(numbers) + 1) - len(first), first)
    seats = [Seat()] * procedure.most_seats
    for at, number in enumerate(numbers):
        seat = seat_player(
            game, request, cards[at * size :][:size], side_bet=bool(first) and not at
        )
        seats[number - 1] = seat if seat.folded else game.arrange(request, seat)
    case = TableCase(cards[-size:], tuple(seats), request.options.irregular)
    is_wrong = case.irregular and request.rng.random() < _WRONG_RAISES
    return _with_wrong_raise(request, case) if is_wrong else case


def _deal_misdeal(procedure: AnteProcedure, request: DealRequest) -> TableCase:
    case = _deal(procedure, request)
    number = request.rng.choice(list(case.players))
    seats = list(case.seats)
    dealt = case.cards
    hand = seats[number - 1].cards
    extra = procedure.deck(request.rules).draw(request.rng, 1, dealt)
    hand = request.rng.choice((hand[:-1], hand + extra))
    seats[number - 1] = Seat(hand, seats[number - 1].bets)
    return TableCase(case.dealer, tuple(seats), irregular=True, misdealt_seat=number)


def _deal_wrong_raise(procedure: AnteProcedure, request: DealRequest) -> TableCase:
    return _with_wrong_raise(request, _deal(procedure, request))


def _with_wrong_raise(request: DealRequest, case: TableCase) -> TableCase:
    raisers = [number for number, seat in case.players.items() if not seat.folded]
    if not raisers:
        return case
    number = request.rng.choice(raisers)
    ante = case.seats[number - 1].bets[ANTE]
    cents = request.rng.choice(
        [c for c in (ante + 5 * DOLLAR, ante - 5 * DOLLAR, 2 * ante) if c > 0]
    )
    return structs.replace(case, irregular=True, wrong_raise=SeatAmount(number, cents))


def _script(procedure: AnteProcedure, case: TableCase, rules: Rules) -> Sequence[Step]:
    return AntePrompts(procedure, case, rules).steps()


def live_table(procedure: AnteProcedure) -> Drill[LiveCase]:
    results = result_skills(procedure.hands, procedure.hands.deal_round)
    # Wins and losses are the settling itself, and under some pays a big bonus would never come up.
    left_out = ("win", "lose", "big-bonus")
    return live_drill(procedure, *(each for each in results if each.id not in left_out))


def table_drill(procedure: AnteProcedure, *own: Skill) -> Drill[TableCase]:
    """Makes an Ante game's prompted table, with the skills that are its `own`."""
    game = procedure.hands
    deal = partial(_deal, procedure)
    usual = (s for s in result_skills(game, deal, asks_qualify=True) if s.id not in ("win", "lose"))
    reading = table.always(
        "hands", Phrase("Reading the hands"), QUALIFY, COMPARE, *game.reading_steps
    )
    return table.table_drill(
        procedure,
        deal,
        partial(_script, procedure),
        [*usual, folded_bonus(game, deal), *own, reading],
        (
            table.late_bets(deal),
            Skill(
                "wrong-raise",
                Phrase("Wrong raises"),
                lambda case, rules: bool(case.wrong_raise),
                dealer=partial(_deal_wrong_raise, procedure),
                steps=(CHECK_RAISES, WRONG_RAISE),
            ),
            Skill(
                "misdeal",
                Phrase("Misdeals"),
                lambda case, rules: bool(case.misdealt_seat),
                dealer=partial(_deal_misdeal, procedure),
                steps=(COUNT_CARDS, MISDEAL),
            ),
        ),
    )
