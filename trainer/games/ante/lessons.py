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
    bets = {ANTE: ante * DOLLAR, **({BONUS: bonus * DOLLAR} if bonus else {})}
    read = game.rules.deck.read
    return SeatCase(read(dealer), Seat(read(player), bets, folded))


def procedure(game: AnteHands, table: Drill) -> Lesson:
    players = table.switches[0]

    def shows_all(case: TableCase, rules: Rules) -> bool:
        """Nobody folds, and the first seat to be settled has both a loser and a winner."""
        seats = case.players.values()
        first = case.players[rules.settle_from.in_turn(case.players)[0]]
        actions = {bet.action for bet in game.rules.settle(rules, first, case.dealer)}
        return actions == {Action.TAKE, Action.PAY} and not any(seat.folded for seat in seats)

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
    side = game.rules.bet_names[BONUS]
    return Phrase(
        "To get cards, a player bets the Ante. {bet} is a side bet, which they may leave out.",
        bet=side,
    )


def strategy_lesson(game: AnteHands, quiz: Drill, rule: Text, *hands: str) -> Lesson:
    cases = (SeatCase((), Seat(game.rules.deck.read(hand), {ANTE: 25 * DOLLAR})) for hand in hands)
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
