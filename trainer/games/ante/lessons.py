"""What the Ante games' lessons share."""

from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Action, Seat
from trainer.drills.drill import Case, Drill
from trainer.games.ante.hands import AnteHands
from trainer.games.ante.rules import ANTE, BONUS
from trainer.games.shared.table import occupied
from trainer.practice.lesson import Lesson, dealt_and_solved


def round_of(
    game: AnteHands,
    player: str,
    dealer: str,
    ante: int = 25,
    bonus: int = 0,
    *,
    folded: bool = False,
) -> Case:
    bets = {ANTE: ante * DOLLAR, **({BONUS: bonus * DOLLAR} if bonus else {})}
    read = game.rules.deck.read
    return Case(read(dealer), (Seat(read(player), bets, folded),))


def procedure(game: AnteHands, table: Drill) -> Lesson:
    players = table.switches[0].settings

    def shows_all(case: Case, rules: Rules) -> bool:
        """Nobody folds, and the first seat to be settled has both a loser and a winner."""
        seats = list(occupied(case).values())
        actions = {bet.action for bet in game.rules.settle(rules, seats[-1], case.dealer)}
        return actions == {Action.TAKE, Action.PAY} and not any(seat.folded for seat in seats)

    return Lesson(
        f"{game.id}.table",
        "Run the table",
        "Call “no more bets”, then deal from your left, yourself last. Take the folds and read the "
        "house hand. Settle from your right, one seat at a time: losing bets first, then each winner.",
        dealt_and_solved(
            table, [players[2]], shows_all, ("Open", "Deal", "Qualify", "Order", "Compare", "Pay")
        ),
        table,
        settings=(players[1],),
    )
