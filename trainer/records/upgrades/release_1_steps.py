"""The steps of a prompted table, in the order in which release 1 asked them.

Release 1 stored a step as its place in these lists, so they never change.
"""

from collections.abc import Callable, Iterator
from functools import partial

from trainer.core.cards import Cards
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.cases import TableCase
from trainer.games.ante.rules import AnteRules
from trainer.games.knockout import rules as knockout
from trainer.games.lucky8 import rules as lucky8
from trainer.games.rummy import rules as rummy

_Keys = Iterator[str]


def _reading_lucky8_house(dealer: Cards) -> _Keys:
    yield "qualify"
    if lucky8.qualifies(dealer):
        yield "set"


def _reading_lucky8_player(seat: Seat) -> _Keys:
    if seat.pile:
        yield "split"
    yield "check"
    pile = tuple(seat.cards[place] for place in seat.pile)
    if not seat.as_set and lucky8.worth(pile) != lucky8.count(seat.cards):
        yield "reset"


def _reading_rummy_house(dealer: Cards) -> _Keys:
    yield "score"
    yield "qualify"


def _reading_rummy_player(seat: Seat) -> _Keys:
    yield "score"


def _opening(case: TableCase) -> _Keys:
    yield "open"
    if case.late_bet:
        yield "late-bet"


def _ante_game(
    game: AnteRules,
    reading_house: Callable[[Cards], _Keys],
    reading_player: Callable[[Seat], _Keys],
    case: TableCase,
    rules: Rules,
) -> _Keys:
    players = case.players
    folds = [number for number in reversed(players) if players[number].folded]
    raisers = [number for number in reversed(players) if number not in folds]
    yield from _opening(case)
    yield "deal-hands"
    if case.irregular:
        yield "count-cards"
    if case.misdealt_seat:
        yield "misdeal"
        return
    if case.irregular and raisers:
        yield "check-raises"
        if case.wrong_raise:
            yield "wrong-raise"
    for done, number in enumerate([*folds, *raisers], 1):
        seat = players[number]
        if raisers and number == raisers[0]:
            yield from reading_house(case.dealer)
        if done < len(players):
            yield f"seat{number}.next"
        if not seat.folded and game.qualifies(case.dealer):
            yield from (f"seat{number}.{step}" for step in reading_player(seat))
            yield f"seat{number}.compare"
        if any(bet.capped for bet in game.settle(rules, seat, case.dealer)):
            yield f"seat{number}.cap"
        yield f"seat{number}.pay"


def _knockout(case: TableCase, rules: Rules) -> _Keys:
    seats = case.players
    won = knockout.winner(case.dealer)
    losers = [number for number in reversed(seats) if set(seats[number].bets) != {won}]
    winners = [number for number in reversed(seats) if won in seats[number].bets]
    yield from _opening(case)
    yield "deal"
    if case.card_past_match:
        yield "card-past-match"
    if losers and winners:
        yield "losers-first"
    for number in losers:
        if len(seats) > 1:
            yield f"seat{number}.next-to-clear"
        yield f"seat{number}.clear"
    for number in winners:
        if len(seats) > 1:
            yield f"seat{number}.next"
        if any(bet.capped for bet in knockout.settle(rules, seats[number], case.dealer)):
            yield f"seat{number}.cap"
        yield f"seat{number}.pay"
    yield "close"


TABLE_STEPS: dict[str, Callable[[TableCase, Rules], _Keys]] = {
    "lucky8.table": partial(
        _ante_game, lucky8.LUCKY8, _reading_lucky8_house, _reading_lucky8_player
    ),
    "rummy.table": partial(_ante_game, rummy.RUMMY, _reading_rummy_house, _reading_rummy_player),
    "knockout.table": _knockout,
}
"""By drill."""
