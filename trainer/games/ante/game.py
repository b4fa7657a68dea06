"""What the Ante games share as games: their bets, their procedure and their solver."""

from abc import abstractmethod
from collections.abc import Sequence

from trainer.core.cards import Cards
from trainer.core.deck import Deck
from trainer.core.edges import BetAnalysis
from trainer.core.language import Phrase
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules, default_rules
from trainer.core.settlement import Seat, Settlement
from trainer.games.ante.analysis import FOLD_VALUE, antes, play
from trainer.games.ante.checker import work_round
from trainer.games.ante.hands import AnteHands, seat_layout, stakes
from trainer.games.ante.rules import ANTE, BONUS, AnteRules
from trainer.house.game import Game, Solution
from trainer.practice.lesson import ExampleFrame
from trainer.scene.scene import DEALER, PLAYER, Scene

_CARD_STEPS = (
    Phrase("Call “no more bets”. Deal from your far {deal}, and to yourself last."),
    Phrase("Have a wrong raise corrected. Take the Ante from each fold, and settle its side bet."),
    Phrase("Read the dealer's hand, then settle from your far {settle}, one seat at a time."),
    Phrase("Take a seat's losing bets first, then pay each winner beside the bet."),
    Phrase("Refuse a late bet. A wrong number of cards voids the round: call the floor."),
)
_COVER_BETS = {ANTE: 35 * DOLLAR, BONUS: 5 * DOLLAR}


class AnteGame(Game):
    """A game of Ante, fold or raise, qualify and compare."""

    ante_rules: AnteRules
    hands: AnteHands
    """How its hands are dealt, shown and read."""
    cover_hands: tuple[str, str]
    """The player's and the dealer's cards on its cover."""
    has_side_bet = True
    first_bets = (ANTE, BONUS)
    card_steps = _CARD_STEPS

    def __init__(self) -> None:
        self.rules = default_rules(self.id)
        self.layout = seat_layout(self.id)
        self.hand_size = self.ante_rules.hand_size
        self.bet_names = self.ante_rules.bet_names

    @property
    def cover(self) -> Scene:
        player, dealer = self.cover_hands
        deck = self.ante_rules.deck
        player_row = self.hands.show_working(PLAYER, deck.read(player), PLAYER)
        dealer_row = self.hands.show_working(DEALER, deck.read(dealer), DEALER)
        return Scene(self.layout, (player_row, dealer_row, *stakes(Seat(bets=_COVER_BETS))))

    @abstractmethod
    def read_hand(self, cards: Cards) -> Solution:
        """Sets or scores one hand."""

    def deck(self, rules: Rules) -> Deck:
        return self.ante_rules.deck

    def solve(self, rules: Rules, cards: Cards) -> Solution:
        self.ante_rules.check_hand(cards)
        hand = self.read_hand(cards)
        qualifies = self.ante_rules.qualifies(cards)
        value = self.hands.raise_value(cards, rules)
        best = play(value >= FOLD_VALUE)
        facts = {**hand.facts, "qualifies": qualifies, "best": best, "raise_ev": float(value)}
        # Only the command prints these, so they stay in English.
        lines = (
            ("As the dealer's hand", "qualifies" if qualifies else "does not qualify"),
            ("Best play", best),
            ("Value of raising", f"{antes(value)} antes (a fold is −1)"),
        )
        return Solution(facts, hand.lines + lines)

    def check_round(self, rules: Rules, seat: Seat, dealer: Cards) -> None:
        self.ante_rules.check_round(seat, dealer)

    def settle(self, rules: Rules, seat: Seat, dealer: Cards) -> Settlement:
        return self.ante_rules.settle(rules, seat, dealer)

    def describe_round(self, seat: Seat, dealer: Cards) -> str:
        return self.hands.describe_round(seat, dealer)

    def analyze(self, rules: Rules, strategy: str = "optimal") -> tuple[BetAnalysis, ...]:
        return self.hands.analysis.analyze(rules, strategy)

    def work_round(self, rules: Rules, seat: Seat, dealer: Cards) -> Sequence[ExampleFrame]:
        return work_round(self.hands, rules, seat, dealer)
