"""What the Ante games' lessons share."""

from trainer.core.money import DOLLAR
from trainer.core.settlement import Seat
from trainer.drills.drill import Case, Drill
from trainer.drills.lesson import Lesson, dealt_and_solved
from trainer.games.ante.manner import Manner
from trainer.games.ante.rules import ANTE, BONUS


def round_of(
    game: Manner, player: str, dealer: str, ante: int = 25, bonus: int = 0, *, folded: bool = False
) -> Case:
    bets = {ANTE: ante * DOLLAR, **({BONUS: bonus * DOLLAR} if bonus else {})}
    read = game.rules.deck.read
    return Case(read(dealer), (Seat(read(player), bets, folded),))


def procedure(game: Manner, table: Drill) -> Lesson:
    players = table.switches[0].settings
    return Lesson(
        f"{game.id}.table",
        "Run the table",
        "Call “no more bets”, then deal from your left, yourself last. Take the folds and read the "
        "house hand. Settle from your right, one seat at a time: losing bets first, then each winner.",
        dealt_and_solved(table, "tie", [players[3]], ("Open", "Deal", "Order", "Qualify", "Pay")),
        table,
        settings=(players[1],),
    )
