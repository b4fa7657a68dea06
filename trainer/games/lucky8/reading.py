"""How the shared Ante drills deal, show and read a Lucky 8's hand."""

from collections import Counter
from random import Random

from trainer.core.cards import JOKER, Cards
from trainer.core.mistake import Mistake
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.core.words import counted
from trainer.drills.drill import DealRequest
from trainer.drills.question import Step
from trainer.games.ante.hands import AnteHands
from trainer.games.ante.rules import ANTE, BONUS, Result, showdown
from trainer.games.lucky8 import check, hands, steps
from trainer.games.lucky8.analysis import ANALYSIS
from trainer.games.lucky8.rules import DECK, LUCKY8, eights, qualifies, worth
from trainer.games.lucky8.setting import HAND_SIZE, SET_TOTAL, best_settings, value, values
from trainer.games.lucky8.terms import (
    BONUS_WITHOUT_JOKERS,
    CHECK_HAND,
    IGNORED_SIDE_CARDS,
    JOKER_QUALIFIES,
    MORE_SIDE_CARDS,
    RESET_HAND,
    SET_HAND,
    SIDE_CARDS_FIRST,
    SPLIT_PILE,
)
from trainer.games.shared.payouts import Slip
from trainer.scene.scene import DEALER, Group, Row, Scene

_CARELESS = 0.65
"""At the prompted table. Fewer would make “yes, it is right” a safe guess."""
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def joker_only(cards: Cards) -> bool:
    """Whether a hand qualifies on a joker, with no 8."""
    return 0 < cards.count(JOKER) == eights(cards)


class Lucky8Hands(AnteHands):
    id = "lucky8"
    analysis = ANALYSIS
    compare_hint = "More sets wins. With the same sets, fewer Side Cards wins."
    reading_steps = (SET_HAND, SPLIT_PILE, CHECK_HAND, RESET_HAND)

    def describe(self, cards: Cards) -> str:
        return str(worth(cards))

    def describe_bonus(self, cards: Cards) -> str:
        held = eights(cards)
        return "one 8 or joker" if held == 1 else f"{_NUMBER_WORDS[held]} 8s or jokers"

    def why_better(self, winner: Cards, loser: Cards) -> str:
        won = worth(winner)
        lost = worth(loser)
        if won.sets != lost.sets:
            return f"{counted(won.sets, 'set')} against {lost.sets}"
        side = counted(won.side_cards, "Side Card")
        return f"{counted(won.sets, 'set')} each, and {side} against {lost.side_cards}"

    def every_working(self, spot: str, cards: Cards, owner: str) -> list[Row]:
        return [hands.set_row(spot, cards, owner, sets) for sets in best_settings(cards)]

    def show_hand(self, spot: str, cards: Cards, owner: str) -> Row:
        """Lays out the best setting with its sets apart, but with nothing counted."""
        groups = hands.show_working(spot, cards, owner).groups
        return Row(spot, tuple(Group(group.cards, "", group.mark, True) for group in groups))

    def read_house(self, scene: Scene, cards: Cards, rules: Rules) -> list[Step]:
        """Asks whether the hand qualifies, and only then to set it."""
        asked = [steps.qualify_step(scene, cards, rules)]
        if qualifies(cards):
            setting = steps.set_step(SET_HAND, scene, cards, DEALER, "Set the dealer's hand.")
            asked.append(steps.price_misses(setting, cards, rules))
        return asked

    def check_player(self, scene: Scene, seat: Seat, whose: str) -> list[Step]:
        return check.check_steps(scene, seat, whose)

    def compare_slips(self, player: Cards, dealer: Cards) -> list[tuple[Result, Mistake]]:
        mine = worth(player)
        house = worth(dealer)
        return [
            (showdown((mine.sets,), (house.sets,)), IGNORED_SIDE_CARDS),
            (showdown(mine, house), MORE_SIDE_CARDS),
            (showdown(mine.strength[::-1], house.strength[::-1]), SIDE_CARDS_FIRST),
        ]

    def settling_slips(self, rules: Rules, seat: Seat, dealer: Cards) -> list[Slip]:
        slips = []
        if not seat.folded and joker_only(dealer):
            score = LUCKY8.score(seat.cards)
            ante = seat.bets[ANTE]
            bets = LUCKY8.main_bets(rules, Result.NO_QUALIFY, score, ante)
            slips.append(Slip(JOKER_QUALIFIES, {bet.bet: bet.net for bet in bets}))
        if BONUS in seat.bets:
            odds = rules.table(BONUS).odds(eights(seat.cards) - seat.cards.count(JOKER))
            net = rules.settled(BONUS, seat.bets[BONUS], odds).net
            slips.append(Slip(BONUS_WITHOUT_JOKERS, {BONUS: net}))
        return slips

    def strong_hand(self, rng: Random) -> Cards:
        (held,) = rng.choices((4, 5, 6, 7, 8), (8, 8, 4, 2, 1))
        cards = rng.sample([card for card in DECK.cards if value(card) == SET_TOTAL], held)
        low = [card for card in DECK.cards if value(card) < SET_TOTAL]
        return tuple(rng.sample(cards + rng.sample(low, HAND_SIZE - held), HAND_SIZE))

    def hand_like(self, rng: Random, example: Cards) -> Cards:
        cards = [
            card
            for wanted, held in Counter(values(example)).items()
            for card in rng.sample([each for each in DECK.cards if value(each) == wanted], held)
        ]
        return tuple(rng.sample(cards, HAND_SIZE))

    def arrange(self, request: DealRequest, seat: Seat) -> Seat:
        return check.arrange(request, seat, _CARELESS)


HANDS = Lucky8Hands()
