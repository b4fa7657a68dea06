"""What the Ante games' lessons share."""

from trainer.core.language import Phrase, Text
from trainer.core.money import DOLLAR
from trainer.core.settlement import Seat
from trainer.drills.cases import SeatCase
from trainer.drills.drill import Drill
from trainer.games.ante.hands import AnteHands
from trainer.games.ante.rules import ANTE, BONUS
from trainer.games.shared.table_lesson import table_lesson
from trainer.practice.lesson import Lesson, example_of
from trainer.table.procedure import Procedure


def round_of(
    game: AnteHands,
    player: str,
    dealer: str,
    ante: int = 25,
    bonus: int = 0,
    *,
    folded: bool = False,
) -> SeatCase:
    """Writes out a round for a lesson's example, with its bets in dollars."""
    bets = {ANTE: ante * DOLLAR}
    if bonus:
        bets[BONUS] = bonus * DOLLAR
    read = game.rules.deck.read
    return SeatCase(read(dealer), Seat(read(player), bets, folded))


def order_lesson(procedure: Procedure, live: Drill) -> Lesson:
    """Makes the lesson on the order of a round."""
    text = Phrase(
        "Call “no more bets”, then deal from your {deal}, yourself last. Take the folds, and read your "
        "own hand. Settle from your {settle}, one seat at a time: losing bets first, then each winner."
    )
    return table_lesson(procedure, live, text)


def bets_in_words(game: AnteHands) -> Phrase:
    """Explains the bets that are made before the deal."""
    side = game.rules.bet_names[BONUS]
    return Phrase(
        "To get cards, a player bets the Ante. {bet} is a side bet, which they may leave out.",
        bet=side,
    )


def strategy_lesson(game: AnteHands, quiz: Drill, rule: Text, *hands: str) -> Lesson:
    """Makes the lesson on raising and folding: the game's `rule`, shown on these hands."""
    cases = [round_of(game, hand, dealer="") for hand in hands]
    return Lesson(
        f"{game.id}.strategy",
        Phrase("When to raise"),
        Phrase(
            "Players will ask you how to play. A fold always loses the Ante, so raise when that loses "
            "less. {rule}",
            rule=rule,
        ),
        example_of(quiz, *cases),
        quiz,
        ("raise", "fold", "close-raise"),
    )
