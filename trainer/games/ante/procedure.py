"""An Ante game at the live table."""

from collections.abc import Sequence
from random import Random

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.deck import Deck
from trainer.core.language import Phrase
from trainer.core.rules import Rules
from trainer.core.settlement import Seat, Settlement
from trainer.drills.drill import DealRequest
from trainer.games.ante.hands import AnteHands
from trainer.games.ante.payouts import folds
from trainer.games.ante.rules import ANTE, BONUS, RAISE, Result
from trainer.games.shared.stakes import stake
from trainer.table.acts import HOUSE, Announce, Call
from trainer.table.procedure import GameCall, Procedure

NO_QUALIFY = "no-qualify"
_STRONG_SHARE = 0.15
_TIE_SHARE = 0.12
_TRIES_AT_A_TIE = 40


class AnteProcedure(Procedure):
    ante = ANTE
    raise_bet = RAISE
    side_bet = BONUS
    first_bets = (ANTE, BONUS)
    calls = (GameCall(NO_QUALIFY, "Does not qualify", "Q", "Dealer does not qualify."),)

    def __init__(self, hands: AnteHands) -> None:
        self.hands = hands
        self.game = hands.id
        self.hand_size = hands.rules.hand_size
        self.bet_names = hands.rules.bet_names
        sets = " and set" * self.sets_hands
        side = self.bet_names[BONUS]
        self.in_words = (
            Phrase("Look over the bets, and call “no more bets”."),
            Phrase(
                "Deal from your {deal}, and to yourself last. Wait for each player to fold or raise."
            ),
            f"At a fold, take the Ante, turn the hand to settle any {side} bet, and collect it.",
            f"Turn{sets} your own hand. Call its {self.number_name}s, or that it does not qualify.",
            f"From your {{settle}}, one seat at a time: turn{sets} the hand, take the losing bets, "
            "pay each winner beside the bet, and collect the cards.",
            Phrase("Collect your own hand."),
        )

    def deck(self, rules: Rules) -> Deck:
        return self.hands.rules.deck

    def settle(self, rules: Rules, seat: Seat, dealer: Cards) -> Settlement:
        return self.hands.rules.settle(rules, seat, dealer)

    def house_plays(self, dealer: Cards) -> bool:
        return self.hands.rules.qualifies(dealer)

    def number(self, seat: Seat) -> int:
        return self.hands.rules.score(seat.playing)

    def house_call(self, dealer: Cards) -> Call | Announce:
        return (
            Announce(HOUSE, self.number(Seat(dealer)))
            if self.house_plays(dealer)
            else Call(NO_QUALIFY)
        )

    def explain_house(self, dealer: Cards) -> str:
        if self.house_plays(dealer):
            return f"Your hand has {self.hands.describe(dealer)}."
        return "Your hand does not qualify."

    def explain_bet(self, seat: Seat, bet: str, dealer: Cards) -> str:
        if bet != BONUS:
            return self.hands.describe_round(seat, dealer)
        return f"The player {'folded, with' if seat.folded else 'has'} {self.hands.describe_bonus(seat.cards)}."

    def deal_cards(self, rng: Random, rules: Rules, players: int) -> tuple[Cards, Sequence[Cards]]:
        game = self.hands.rules
        size = self.hand_size
        first = self.hands.strong_hand(rng) if rng.random() < _STRONG_SHARE else ()
        for _ in range(_TRIES_AT_A_TIE if rng.random() < _TIE_SHARE else 1):
            cards = first + game.deck.draw(rng, size * (players + 1) - len(first), first)
            *hands, dealer = (cards[at : at + size] for at in range(0, len(cards), size))
            if any(game.result(Seat(hand), dealer) is Result.TIE for hand in hands):
                break
        return dealer, rng.sample(hands, players)

    def pick_bets(self, rng: Random, rules: Rules) -> dict[str, int]:
        request = DealRequest(rng, rules)
        side = {BONUS: stake(request, side=True)} if rng.random() < 0.7 else {}
        return {**side, ANTE: stake(request)}

    def play_hand(self, rng: Random, rules: Rules, seat: Seat, *, careless: bool = False) -> Seat:
        return structs.replace(seat, folded=folds(self.hands, rng, rules, seat.cards))
