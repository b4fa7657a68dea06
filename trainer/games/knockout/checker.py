"""The hand checker's view of Knockout 52: as much of a game as has been given."""

from trainer.core.cards import Cards
from trainer.core.language import tr
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.games.knockout import layouts
from trainer.games.knockout.payouts import settle_seat, stakes
from trainer.games.knockout.rules import check_layout, winner
from trainer.games.knockout.words import describe_result, explain_layout
from trainer.games.shared.payouts import show_moves
from trainer.practice.lesson import ExampleFrame


def work_round(rules: Rules, seat: Seat, dealer: Cards) -> list[ExampleFrame]:
    """Shows the cards so far and, once the game is over, what becomes of each bet."""
    check_layout(rules, dealer)
    scene = layouts.decided(dealer).with_items(*stakes(seat))
    if not dealer:
        return [ExampleFrame(scene, tr("Give the cards in the order that they were dealt."))]
    sentences = [explain_layout(dealer)]
    if winner(dealer):
        sentences.append(describe_result(dealer))
        if seat.bets:
            settled_seat = settle_seat(rules, seat, dealer)
            scene = show_moves(scene, settled_seat.moves)
            sentences.append(settled_seat.call)
    return [ExampleFrame(scene, " ".join(sentences))]
