"""The rules of Lucky 8's, apart from setting a hand."""

from collections.abc import Mapping

from trainer.core.cards import JOKER, Cards
from trainer.core.deck import Deck
from trainer.core.settlement import Action
from trainer.games.ante.rules import ANTE, BONUS, RAISE, AnteRules, Strength
from trainer.games.lucky8.setting import HAND_SIZE, SET_TOTAL, Count, best_count, value, values

DECK = Deck(top_rank=8, copies=2, jokers=2, suits_matter=False)
MOST_SEATS = 7
PLAYS_AS_SET = "plays_as_set"


def count(cards: Cards) -> Count:
    """Counts the sets and Side Cards of these cards' best setting."""
    return best_count(values(cards))


def worth(playing: Cards) -> Count:
    """Counts a whole hand when only these cards may be in sets. All others are Side Cards."""
    sets, side_cards = count(playing)
    return Count(sets, side_cards + HAND_SIZE - len(playing))


def eights(cards: Cards) -> int:
    """Counts a hand's 8s and jokers."""
    return sum(value(card) == SET_TOTAL for card in cards)


def qualifies(cards: Cards) -> bool:
    """Whether a house hand plays, which takes an 8 or a joker."""
    return eights(cards) > 0


def joker_only(cards: Cards) -> bool:
    """Whether a hand qualifies on a joker, with no 8."""
    return 0 < cards.count(JOKER) == eights(cards)


def chart_raises(hand: Count) -> bool:
    """Whether the published chart raises. It is not quite optimal."""
    return hand.sets >= 3 or (hand.sets == 2 and hand.side_cards <= 2)


class Lucky8Rules(AnteRules):
    """Lucky 8's as an Ante game: more sets wins, and a tie goes to the dealer."""

    deck = DECK
    hand_size = HAND_SIZE
    bet_names: Mapping[str, str] = {ANTE: "Ante", RAISE: "In to Win", BONUS: "Lucky 8"}
    tie = Action.TAKE

    def qualifies(self, cards: Cards) -> bool:
        return qualifies(cards)

    def strength(self, cards: Cards) -> Strength:
        return worth(cards).strength

    def score(self, cards: Cards) -> int:
        return count(cards).sets

    def bonus_results(self, cards: Cards) -> tuple[int | str, ...]:
        return (eights(cards),)


LUCKY8 = Lucky8Rules()
