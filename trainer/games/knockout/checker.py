"""The hand checker's view of Knockout 52: as much of a game as has been given."""

from trainer.core.cards import Cards
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.games.knockout import layouts
from trainer.games.knockout.payouts import settle_seat, stakes
from trainer.games.knockout.rules import (
    check_layout,
    winner,
)
from trainer.games.shared.payouts import show_moves
from trainer.practice.lesson import ExampleFrame


def work_round(rules: Rules, seat: Seat, dealer: Cards) -> list[ExampleFrame]:
    check_layout(rules, dealer)
    scene = layouts.decided(dealer).with_items(*stakes(seat))
    told = (
        layouts.explain(dealer) if dealer else "Give the cards in the order that they were dealt."
    )
    if winner(dealer):
        told += f" {layouts.call(dealer)}"
        if seat.bets:
            settled_seat = settle_seat(rules, seat, dealer)
            scene = show_moves(scene, settled_seat.moves)
            told += f" {settled_seat.call}"
    return [ExampleFrame(scene, told)]
