"""The hand checker's view of an Ante game: as much of a round as has been given."""

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.games.ante.cost import at_stake
from trainer.games.ante.hands import AnteHands, stakes
from trainer.games.ante.payouts import settle_seat
from trainer.games.ante.rules import ANTE
from trainer.games.ante.strategy import describe_choice
from trainer.games.shared.payouts import show_moves
from trainer.practice.lesson import ExampleFrame
from trainer.scene.scene import DEALER, PLAYER, Row, Scene, as_dealt


def _readings(game: AnteHands, spot: str, cards: Cards) -> list[Row]:
    size = game.rules.hand_size
    whose = spot.title()
    if len(cards) < size:
        return [as_dealt(spot, cards, spot, f"{whose}: {len(cards)} of {size} cards")]
    game.rules.check_hand(cards, f"the {spot}'s hand")
    rows = game.every_working(spot, cards, spot)
    told = f"{whose}: {game.describe(cards)}"
    if spot == DEALER:
        told += ", qualifies" if game.rules.qualifies(cards) else ", does not qualify"
    return [
        structs.replace(
            row, caption=told + (f" (best setting {n} of {len(rows)})" if len(rows) > 1 else "")
        )
        for n, row in enumerate(rows, 1)
    ]


def work_round(game: AnteHands, rules: Rules, seat: Seat, dealer: Cards) -> list[ExampleFrame]:
    """Shows as much of a round as is given, in one frame for each distinct best setting."""
    size = game.rules.hand_size
    scene = Scene(game.layout)
    told = []
    hands = _readings(game, PLAYER, seat.cards), _readings(game, DEALER, dealer)
    scene = scene.with_items(*stakes(seat, raised=ANTE in seat.bets))
    if len(seat.cards) == size and (len(dealer) == size or seat.folded):
        told.append(game.describe_round(seat, dealer))
        if seat.bets:
            house = dealer if len(dealer) == size else ()
            game.rules.check_round(seat, house)
            settled_seat = settle_seat(game, rules, seat, house)
            scene = show_moves(scene, settled_seat.moves)
            told.append(settled_seat.call)
    if len(seat.cards) == size:
        value = game.raise_value(seat.cards, at_stake(rules, seat.bets.get(ANTE, rules.stake)))
        told.append(describe_choice(value, seat.bets.get(ANTE, rules.stake)))
    caption = (
        " ".join(told)
        or f"Give the player {size} cards, and the dealer too. Click a betting spot to add a chip."
    )
    frames = range(max(map(len, hands)))
    return [
        ExampleFrame(scene.with_items(*(rows[n % len(rows)] for rows in hands)), caption)
        for n in frames
    ]
