"""The questions that are asked at any Ante game."""

from collections.abc import Iterator, Mapping
from functools import partial
from random import Random

from trainer.core.language import Phrase, Text, in_english, tr, tr_count
from trainer.core.rules import Rules
from trainer.core.settlement import Action, Seat, Settled
from trainer.games.ante.procedure import AnteProcedure
from trainer.games.ante.rules import ANTE, BONUS, RAISE, Result
from trainer.games.shared.questions import (
    CALLS,
    FLOOR,
    GAME,
    PLAYERS,
    DealtTopic,
    Topic,
    pay_topic,
)

_FATES_OF_ONE_BET = {
    Action.TAKE.value: Phrase("It loses"),
    Action.PUSH.value: Phrase("It pushes"),
    Action.PAY.value: Phrase("It wins"),
}
_FATES_OF_BOTH_BETS = {
    Action.TAKE.value: Phrase("You lose both bets"),
    Action.PUSH.value: Phrase("You keep both bets"),
    Action.PAY.value: Phrase("You win both bets"),
}
_FATES_OF_THE_SIDE_BET = {
    "plays": Phrase("Yes, it still plays"),
    "loses": Phrase("No, it loses"),
    "returned": Phrase("No, you get it back"),
}
_DOES_NOT_QUALIFY = "“Dealer does not qualify.”"
_LIKELY_DECKS = (48, 52, 54, 66)
_LIKELY_HANDS = (2, 3, 5, 7, 8)


def _how_many_cards(id: str, prompt: str, right: int, others: tuple[int, ...], why: str) -> Topic:
    answers = {
        str(cards): tr_count("{count} card", "{count} cards", cards) for cards in (right, *others)
    }
    return Topic(f"{GAME}.{id}", prompt, str(right), answers, why, spoken=f"{right} cards")


def _about_the_cards(procedure: AnteProcedure) -> Iterator[Topic]:
    deck_size = len(procedure.hands.rules.deck.cards)
    yield _how_many_cards(
        "deck",
        "“How many cards are in the deck?”",
        deck_size,
        _LIKELY_DECKS,
        tr_count("The deck has {count} card.", "The deck has {count} cards.", deck_size),
    )
    yield _how_many_cards(
        "hand",
        "“How many cards do I get?”",
        procedure.hand_size,
        _LIKELY_HANDS,
        tr_count(
            "Each player gets {count} card, and so does the dealer.",
            "Each player gets {count} cards, and so does the dealer.",
            procedure.hand_size,
        ),
    )


def _about_the_bets(names: Mapping[str, str]) -> Iterator[Topic]:
    yield Topic(
        f"{GAME}.first-bet",
        "“Which bet must I make to get cards?”",
        ANTE,
        names,
        tr(
            "Every player bets the Ante. {bet} is a side bet, which they may leave out.",
            bet=names[BONUS],
        ),
    )
    yield Topic(
        f"{GAME}.choice",
        "“I have my cards. What can I do now?”",
        "fold-or-raise",
        {
            "fold-or-raise": Phrase("Fold, or bet to stay in"),
            "draw": Phrase("Change some of your cards"),
            "hit": Phrase("Ask for one more card"),
        },
        tr("A player folds and loses the Ante, or stays in with a bet on {bet}.", bet=names[RAISE]),
    )
    yield Topic(
        f"{GAME}.raise",
        "“How much must I bet to stay in?”",
        "same",
        {
            "same": Phrase("The same as your Ante"),
            "twice": Phrase("Two times your Ante"),
            "any": Phrase("Any amount up to the limit"),
        },
        tr("{bet} always equals the Ante.", bet=names[RAISE]),
    )


def _about_a_tie(procedure: AnteProcedure) -> Topic:
    action = procedure.hands.rules.tie
    raise_name = procedure.bet_names[RAISE]
    if action is Action.TAKE:
        why = tr("In a tie, the Ante loses, and so does {bet}.", bet=raise_name)
    else:
        why = tr("In a tie, the Ante pushes, and so does {bet}.", bet=raise_name)
    return Topic(f"{PLAYERS}.tie", "“What if we tie?”", action.value, _FATES_OF_BOTH_BETS, why)


def _explain_no_qualify(ante: Settled, raise_name: str) -> str:
    if ante.capped:
        return tr(
            "If the dealer does not qualify, the Ante wins {odds} (capped) and {bet} pushes.",
            odds=ante.odds,
            bet=raise_name,
        )
    return tr(
        "If the dealer does not qualify, the Ante wins {odds} and {bet} pushes.",
        odds=ante.odds,
        bet=raise_name,
    )


def _about_not_qualifying(procedure: AnteProcedure, rules: Rules, score: int) -> Iterator[Topic]:
    names = procedure.bet_names
    ante, raised = procedure.hands.rules.main_bets(rules, Result.NO_QUALIFY, score, rules.stake)
    why = _explain_no_qualify(ante, names[RAISE])
    for bet in (ante, raised):
        yield Topic(
            f"{PLAYERS}.no-qualify-{bet.bet}",
            f"“You do not qualify. What happens to my {names[bet.bet]} bet?”",
            bet.action.value,
            _FATES_OF_ONE_BET,
            why,
        )


def _about_the_side_bet(procedure: AnteProcedure, rules: Rules) -> Iterator[Topic]:
    name = procedure.bet_names[BONUS]
    if procedure.hands.rules.bonus_survives_fold(rules):
        after_a_fold = "plays"
        why = tr("{bet} is settled after a fold too.", bet=name)
    else:
        after_a_fold = "loses"
        why = tr("At this table, a fold loses {bet}.", bet=name)
    yield Topic(
        f"{PLAYERS}.folded",
        "“I folded. Does my side bet play?”",
        after_a_fold,
        _FATES_OF_THE_SIDE_BET,
        why,
    )
    yield Topic(
        f"{PLAYERS}.lost",
        "“Your hand beats mine. Does my side bet play?”",
        "plays",
        _FATES_OF_THE_SIDE_BET,
        tr(
            "{bet} looks only at the player's cards. It does not matter who wins the hand.",
            bet=name,
        ),
    )


def _count_call(procedure: AnteProcedure, count: int) -> str:
    noun = procedure.number_name if count == 1 else f"{procedure.number_name}s"
    return f"“Dealer has {count} {noun}.”"


def _call_the_hand(
    procedure: AnteProcedure, rng: Random, rules: Rules, *, qualifies: bool
) -> Topic:
    """Shows a house hand, and offers two counts and "does not qualify", whichever is right."""
    cards, _ = procedure.deal_cards(rng, rules, 1)
    while procedure.house_plays(cards) != qualifies:
        cards, _ = procedure.deal_cards(rng, rules, 1)
    count = procedure.number(Seat(cards))
    other = rng.choice([each for each in (count - 1, count + 1) if each >= 0])
    calls = {
        "count": _count_call(procedure, count),
        "miscount": _count_call(procedure, other),
        "no-qualify": _DOES_NOT_QUALIFY,
    }
    right = "count" if qualifies else "no-qualify"
    prompt = tr("This is your hand. What do you say?")
    return Topic(
        f"{CALLS}.{right}", prompt, right, calls, procedure.explain_house(cards), dealer=cards
    )


def _about_a_push() -> Topic:
    return Topic(
        f"{CALLS}.push",
        tr("A bet neither wins nor loses. What do you say?"),
        "push",
        {"no-qualify": _DOES_NOT_QUALIFY, "wins": "“Dealer wins.”", "push": "“Push.”"},
        tr("Say “push”, tap beside the bet, and leave it there."),
    )


def _about_a_misdeal(procedure: AnteProcedure) -> Topic:
    return Topic(
        f"{CALLS}.misdeal",
        tr_count(
            "A player has {count} card. What do you say?",
            "A player has {count} cards. What do you say?",
            procedure.hand_size + 1,
        ),
        "floor",
        FLOOR | {"one-back": "“Give one card back.”", "fold": "“That hand is folded.”"},
        tr("A wrong number of cards is for the floor. The round is void, and all bets go back."),
    )


def _what_the_side_bet_pays(name: str, rules: Rules, result: int | str, hand: Text) -> Topic:
    table = rules.table(BONUS)
    # A named hand also counts as its points, which are 0.
    odds = table.odds(result, 0) if isinstance(result, str) else table.odds(result)
    if odds:
        why = tr("With {hand}, {bet} pays {odds}.", hand=hand, bet=name, odds=odds)
    else:
        why = tr("With {hand}, {bet} loses.", hand=hand, bet=name)
    prompt = f"“I have {in_english(hand)}. What does {name} pay?”"
    return pay_topic(f"{BONUS}-{result}", prompt, odds, table.prices, why)


def ante_topics(
    procedure: AnteProcedure, rules: Rules, score: int, side_bets: Mapping[int | str, Text]
) -> Iterator[Topic | DealtTopic]:
    """Lists all that the Ante games have in common to be asked.

    `score` is any above 1 that qualifies. `side_bets` has the results to ask about, each with its
    hand in a player's words: a `Phrase`, since the player says it in English.
    """
    yield from _about_the_cards(procedure)
    yield from _about_the_bets(procedure.bet_names)
    yield _about_a_tie(procedure)
    yield from _about_not_qualifying(procedure, rules, score)
    yield from _about_the_side_bet(procedure, rules)
    yield DealtTopic(f"{CALLS}.count", partial(_call_the_hand, procedure, qualifies=True))
    yield DealtTopic(f"{CALLS}.no-qualify", partial(_call_the_hand, procedure, qualifies=False))
    yield _about_a_push()
    yield _about_a_misdeal(procedure)
    for result, hand in side_bets.items():
        yield _what_the_side_bet_pays(procedure.bet_names[BONUS], rules, result, hand)
