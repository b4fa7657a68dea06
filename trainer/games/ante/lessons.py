"""What the Ante games' lessons share."""

from trainer.core.language import Phrase, Text
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Action, Seat
from trainer.drills.cases import SeatCase, TableCase
from trainer.drills.drill import Drill
from trainer.games.ante.hands import AnteHands
from trainer.games.ante.rules import ANTE, BONUS
from trainer.games.ante.terms import COMPARE, QUALIFY
from trainer.games.shared.terms import DEAL_HANDS, NEXT, OPEN, PAY
from trainer.practice.lesson import Lesson, dealt_example, example_of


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


def procedure(game: AnteHands, table: Drill) -> Lesson:
    """Makes the lesson on the order of a round, which leads into the prompted table."""
    players = table.switches[0]

    def shows_all(case: TableCase, rules: Rules) -> bool:
        """Nobody folds, and the first seat to be settled has both a loser and a winner."""
        if any(seat.folded for seat in case.players.values()):
            return False
        first = rules.settle_from.in_turn(case.players)[0]
        settled = game.rules.settle(rules, case.players[first], case.dealer)
        return {bet.action for bet in settled} == {Action.TAKE, Action.PAY}

    return Lesson(
        f"{game.id}.table",
        Phrase("Run the table"),
        Phrase(
            "Call “no more bets”, then deal from your {deal}, yourself last. Take the folds, and read your "
            "own hand. Settle from your {settle}, one seat at a time: losing bets first, then each winner."
        ),
        dealt_example(
            table,
            [players.setting("3")],
            shows_all,
            (OPEN, DEAL_HANDS, QUALIFY, NEXT, COMPARE, PAY),
        ),
        table,
        settings=(players.setting("2"),),
        steps=(OPEN, DEAL_HANDS, NEXT),
    )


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
