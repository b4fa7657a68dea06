"""The hand checker's view of an Ante game: as much of a round as has been given."""

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.language import tr, tr_count
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.games.ante.cost import at_stake
from trainer.games.ante.hands import AnteHands, stakes
from trainer.games.ante.payouts import settle_seat
from trainer.games.ante.rules import ANTE, Holder
from trainer.games.ante.strategy import describe_choice
from trainer.games.shared.payouts import show_moves
from trainer.practice.lesson import ExampleFrame
from trainer.scene.scene import DEALER, PLAYER, Row, Scene, as_dealt


def _best_settings(game: AnteHands, spot: str, cards: Cards, caption: str) -> list[Row]:
    """Lays a whole hand out in each of its best settings, numbered if there are several."""
    rows = game.every_working(spot, cards, spot)
    if len(rows) == 1:
        return [structs.replace(rows[0], caption=caption)]
    numbered = []
    for number, row in enumerate(rows, 1):
        with_number = tr(
            "{hand} (best setting {number} of {total})",
            hand=caption,
            number=number,
            total=len(rows),
        )
        numbered.append(structs.replace(row, caption=with_number))
    return numbered


def _player_rows(game: AnteHands, cards: Cards) -> list[Row]:
    size = game.rules.hand_size
    if len(cards) < size:
        caption = tr_count(
            "Player: {held} of {count} card",
            "Player: {held} of {count} cards",
            size,
            held=len(cards),
        )
        return [as_dealt(PLAYER, cards, PLAYER, caption)]
    game.rules.check_hand(cards, Holder.PLAYER)
    return _best_settings(game, PLAYER, cards, tr("Player: {hand}", hand=game.describe(cards)))


def _dealer_rows(game: AnteHands, cards: Cards) -> list[Row]:
    size = game.rules.hand_size
    if len(cards) < size:
        caption = tr_count(
            "Dealer: {held} of {count} card",
            "Dealer: {held} of {count} cards",
            size,
            held=len(cards),
        )
        return [as_dealt(DEALER, cards, DEALER, caption)]
    game.rules.check_hand(cards, Holder.DEALER)
    if game.rules.qualifies(cards):
        caption = tr("Dealer: {hand}, qualifies", hand=game.describe(cards))
    else:
        caption = tr("Dealer: {hand}, does not qualify", hand=game.describe(cards))
    return _best_settings(game, DEALER, cards, caption)


def _work_out(game: AnteHands, rules: Rules, seat: Seat, dealer: Cards) -> ExampleFrame:
    """Shows the bets, settled if the cards allow it, and says all that is known so far."""
    size = game.rules.hand_size
    scene = Scene(game.layout, stakes(seat, raised=ANTE in seat.bets))
    if len(seat.cards) != size:
        how_to_begin = tr_count(
            "Give the player {count} card, and the dealer too. Click a betting spot to add a chip.",
            "Give the player {count} cards, and the dealer too. Click a betting spot to add a chip.",
            size,
        )
        return ExampleFrame(scene, how_to_begin)
    sentences = []
    house = dealer if len(dealer) == size else ()
    if house or seat.folded:
        sentences.append(game.describe_round(seat, house))
        if seat.bets:
            game.rules.check_round(seat, house)
            settled_seat = settle_seat(game, rules, seat, house)
            scene = show_moves(scene, settled_seat.moves)
            sentences.append(settled_seat.call)
    else:
        # Advice has no place in the ruling on a round that is over.
        ante = seat.bets.get(ANTE, rules.stake)
        raise_value = game.raise_value(seat.cards, at_stake(rules, ante))
        sentences.append(describe_choice(raise_value, ante))
    return ExampleFrame(scene, " ".join(sentences))


def work_round(game: AnteHands, rules: Rules, seat: Seat, dealer: Cards) -> list[ExampleFrame]:
    """Shows as much of a round as is given, in one frame for each distinct best setting."""
    player_rows = _player_rows(game, seat.cards)
    dealer_rows = _dealer_rows(game, dealer)
    worked = _work_out(game, rules, seat, dealer)
    frames = []
    for turn in range(max(len(player_rows), len(dealer_rows))):
        player_row = player_rows[turn % len(player_rows)]
        dealer_row = dealer_rows[turn % len(dealer_rows)]
        frames.append(ExampleFrame(worked.scene.with_items(player_row, dealer_row), worked.caption))
    return frames
