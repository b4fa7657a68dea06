"""How one Ante game is shown and spoken of. The shared drills are built from this."""

from collections.abc import Callable
from fractions import Fraction
from random import Random

from msgspec import Struct

from trainer.core.cards import Cards
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.core.words import sentence
from trainer.drills.drill import Case, DealRequest
from trainer.drills.question import Step
from trainer.games.ante.analysis import Analysis
from trainer.games.ante.rules import ANTE, BONUS, RAISE, AnteRules, Result
from trainer.games.shared.payouts import Slip
from trainer.games.shared.stakes import within
from trainer.scene.scene import Chips, Row, Scene

PLAYER, DEALER, WAITING = "player", "dealer", "waiting"
"""Spots for hands. A player's cards lie on WAITING while the house hand is read."""


class AnteHands(Struct, frozen=True):
    id: str
    analysis: Analysis
    describe: Callable[[Cards], str]
    """A hand's worth in words: "3 sets, 1 Side Card"."""
    every_working: Callable[[str, Cards, str], list[Row]]
    """A hand on a spot, for an owner, drawn in each best setting or with its score's working."""
    show_hand: Callable[[str, Cards, str], Row]
    """A player's hand as the dealer meets it."""
    read_house: Callable[[Scene, Cards, Rules], list[Step]]
    """The steps that set or score the house hand and call whether it qualifies."""
    why_better: Callable[[Cards, Cards], str]
    """Why the first hand beats the second."""
    describe_bonus: Callable[[Cards], str]
    compare_hint: str
    compare_slips: Callable[[Cards, Cards], list[tuple[Result, str]]]
    """For a player's hand and the house's, the result that each misconception would call."""
    strong_hand: Callable[[Random], Cards]
    """Deals hands that reach the high lines of the pay tables."""
    check_player: Callable[[Scene, Seat, str], list[Step]]
    """The steps that read a player's hand at a full table, given whose it is."""
    slips: Callable[[Rules, Seat, Cards], list[Slip]]
    """The misconceptions of this game alone that could change a seat's settlement."""
    arrange: Callable[[DealRequest, Seat], Seat] = lambda request, seat: seat
    """How a player who raises lays out their hand."""

    @property
    def rules(self) -> AnteRules:
        return self.analysis.game

    def raise_value(self, cards: Cards, rules: Rules) -> Fraction:
        return self.analysis.raise_value(cards, rules)

    def show_working(self, spot: str, cards: Cards, owner: str) -> Row:
        return self.every_working(spot, cards, owner)[0]

    @property
    def layout(self) -> str:
        return f"{self.id}/seat"

    def describe_round(self, seat: Seat, dealer: Cards) -> str:
        result = self.rules.result(seat, dealer)
        if result is Result.FOLD:
            return "The player folded."
        if result is Result.NO_QUALIFY:
            return "The dealer does not qualify."
        if result is Result.TIE:
            return f"A tie: each has {self.describe(dealer)}."
        if result is Result.WIN:
            return sentence(f"the player wins: {self.why_better(seat.playing, dealer)}")
        return sentence(f"the dealer wins: {self.why_better(dealer, seat.playing)}")

    def deal_round(self, request: DealRequest, player: Cards = ()) -> Case:
        """One seat against the dealer, with easy bets."""
        rng, deck, size = request.rng, self.rules.deck, self.rules.hand_size
        bets = {ANTE: within(request.rules.limits, rng.choice((5, 10, 15, 25, 50)) * DOLLAR)}
        if player or rng.random() < 0.75:
            bets[BONUS] = within(request.rules.side_limits, rng.choice((1, 5, 5, 10)) * DOLLAR)
        cards = player + deck.draw(rng, 2 * size - len(player), player)
        return Case(cards[size:], (Seat(cards[:size], bets),))


def stakes(seat: Seat, *, raised: bool = True) -> tuple[Chips, ...]:
    """A seat's bets as chips on their spots."""
    bets = {**seat.bets, RAISE: seat.bets[ANTE]} if raised and not seat.folded else seat.bets
    return tuple(Chips.worth(bet, cents) for bet, cents in bets.items())
