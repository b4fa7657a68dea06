"""The questions that are asked at any Ante game."""

from collections.abc import Iterator, Mapping

from trainer.core.language import Text, in_english
from trainer.core.rules import Rules
from trainer.core.settlement import Action
from trainer.core.words import counted
from trainer.games.ante.procedure import AnteProcedure
from trainer.games.ante.rules import ANTE, BONUS, RAISE, Result
from trainer.games.shared.questions import CALLS, FLOOR, GAME, PLAYERS, Topic, pay_topic

_FATES = {
    Action.TAKE.value: "It loses",
    Action.PUSH.value: "It pushes",
    Action.PAY.value: "It wins",
}
_BOTH = {
    Action.TAKE.value: "You lose both bets",
    Action.PUSH.value: "You keep both bets",
    Action.PAY.value: "You win both bets",
}


def _about_the_game(procedure: AnteProcedure) -> Iterator[Topic]:
    names = procedure.bet_names
    size = procedure.hand_size
    deck = len(procedure.hands.rules.deck.cards)
    yield Topic(
        f"{GAME}.deck",
        "“How many cards are in the deck?”",
        str(deck),
        {str(each): f"{each} cards" for each in (deck, 48, 52, 54, 66)},
        f"The deck has {deck} cards.",
    )
    yield Topic(
        f"{GAME}.hand",
        "“How many cards do I get?”",
        str(size),
        {str(each): f"{each} cards" for each in (size, 2, 3, 5, 7, 8)},
        f"Each player gets {size} cards, and so does the dealer.",
    )
    yield Topic(
        f"{GAME}.first-bet",
        "“Which bet must I make to get cards?”",
        ANTE,
        names,
        f"Every player bets the Ante. {names[BONUS]} is a side bet, which they may leave out.",
    )
    yield Topic(
        f"{GAME}.choice",
        "“I have my cards. What can I do now?”",
        "fold-or-raise",
        {
            "fold-or-raise": "Fold, or bet to stay in",
            "draw": "Change some of your cards",
            "hit": "Ask for one more card",
        },
        f"A player folds and loses the Ante, or stays in with a bet on {names[RAISE]}.",
    )
    yield Topic(
        f"{GAME}.raise",
        "“How much must I bet to stay in?”",
        "same",
        {
            "same": "The same as your Ante",
            "twice": "Two times your Ante",
            "any": "Any amount up to the limit",
        },
        f"{names[RAISE]} always equals the Ante.",
    )


def _from_players(procedure: AnteProcedure, rules: Rules, score: int) -> Iterator[Topic]:
    game = procedure.hands.rules
    names = procedure.bet_names
    tie, _ = game.main_bets(rules, Result.TIE, score, rules.stake)
    why = f"In a tie, the Ante {tie.fate}, and so does {names[RAISE]}."
    yield Topic(f"{PLAYERS}.tie", "“What if we tie?”", tie.action.value, _BOTH, why)
    ante, raised = game.main_bets(rules, Result.NO_QUALIFY, score, rules.stake)
    why = f"If the dealer does not qualify, the Ante {ante.fate} and {names[RAISE]} {raised.fate}."
    for bet in (ante, raised):
        prompt = f"“You do not qualify. What happens to my {names[bet.bet]} bet?”"
        yield Topic(f"{PLAYERS}.no-qualify-{bet.bet}", prompt, bet.action.value, _FATES, why)
    answers = {
        "plays": "Yes, it still plays",
        "loses": "No, it loses",
        "returned": "No, you get it back",
    }
    survives = game.bonus_survives_fold(rules)
    side = names[BONUS]
    yield Topic(
        f"{PLAYERS}.folded",
        "“I folded. Does my side bet play?”",
        "plays" if survives else "loses",
        answers,
        f"{side} is settled after a fold too."
        if survives
        else f"At this table, a fold loses {side}.",
    )
    yield Topic(
        f"{PLAYERS}.lost",
        "“Your hand beats mine. Does my side bet play?”",
        "plays",
        answers,
        f"{side} looks only at the player's cards. It does not matter who wins the hand.",
    )


def _calls(procedure: AnteProcedure, score: int) -> Iterator[Topic]:
    count = counted(score, procedure.number_name)
    said = {
        "count": f"“Dealer has {count}.”",
        "no-qualify": "“Dealer does not qualify.”",
        "wins": "“Dealer wins.”",
        "push": "“Push.”",
    }
    prompts = {
        "count": (
            f"Your hand qualifies, with {count}.",
            "Say what your hand counts, so that each player can compare.",
        ),
        "no-qualify": (
            "Your hand is too weak to play.",
            "Say that you do not qualify. Then no hands are compared.",
        ),
        "push": (
            "A bet neither wins nor loses.",
            "Say “push”, tap beside the bet, and leave it there.",
        ),
    }
    for id, (prompt, why) in prompts.items():
        yield Topic(f"{CALLS}.{id}", f"{prompt} What do you say?", id, said, why)
    yield Topic(
        f"{CALLS}.misdeal",
        f"A player has {procedure.hand_size + 1} cards. What do you say?",
        "floor",
        FLOOR | {"one-back": "“Give one card back.”", "fold": "“That hand is folded.”"},
        "A wrong number of cards is for the floor. The round is void, and all bets go back.",
    )


def ante_topics(
    procedure: AnteProcedure, rules: Rules, score: int, side_bets: Mapping[int | str, Text]
) -> Iterator[Topic]:
    """`score` is any that qualifies. `side_bets` has, in a player's words, the results to ask about."""
    yield from (
        *_about_the_game(procedure),
        *_from_players(procedure, rules, score),
        *_calls(procedure, score),
    )
    table = rules.table(BONUS)
    name = procedure.bet_names[BONUS]
    for result, words in side_bets.items():
        # A named hand also counts as its points, which are 0.
        odds = table.odds(result, *[0] * isinstance(result, str))
        why = f"With {words}, {name} {f'pays {odds}' if odds else 'loses'}."
        yield pay_topic(
            f"{BONUS}-{result}",
            f"“I have {in_english(words)}. What does {name} pay?”",
            odds,
            table.prices,
            why,
        )
