"""The round that Lucky 8's and Rummy share: Ante, fold or raise, qualify, compare."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import StrEnum

from trainer.core.cards import Cards
from trainer.core.deck import Deck
from trainer.core.errors import InputError
from trainer.core.rules import Rules
from trainer.core.settlement import Action, Seat, Settled, Settlement

ANTE = "ante"
RAISE = "raise"
BONUS = "bonus"
FOLD_LOSES_BONUS = "fold_loses_bonus"


class Result(StrEnum):
    """How the player's hand fared."""

    FOLD = "fold"
    NO_QUALIFY = "dealer does not qualify"
    WIN = "win"
    TIE = "tie"
    LOSE = "lose"


Strength = tuple[int, ...]
"""Greater for the better hand."""


def showdown(player: Strength, house: Strength | None) -> Result:
    """Compares two hands. A house hand that does not qualify has no strength."""
    if house is None:
        return Result.NO_QUALIFY
    return Result.WIN if player > house else Result.TIE if player == house else Result.LOSE


class AnteRules(ABC):
    """The rules of one Ante game: how its hands rank, and how a round is settled."""

    deck: Deck
    hand_size: int
    bet_names: Mapping[str, str]
    tie: Action

    @abstractmethod
    def qualifies(self, cards: Cards) -> bool:
        """Whether the dealer plays this hand."""

    @abstractmethod
    def strength(self, cards: Cards) -> Strength:
        """Ranks a hand against others."""

    @abstractmethod
    def score(self, cards: Cards) -> int:
        """Gives the number that picks a hand's line in the Ante's and the raise's pay tables."""

    @abstractmethod
    def bonus_results(self, cards: Cards) -> tuple[int | str, ...]:
        """Lists all that a hand counts as, in the side bet's pay table."""

    def check_hand(self, cards: Cards, whose: str = "a hand") -> None:
        if len(cards) != self.hand_size:
            raise InputError(f"{whose} needs {self.hand_size} cards, not {len(cards)}")
        self.deck.check(cards)

    def check_round(self, seat: Seat, dealer: Cards) -> None:
        """Refuses a round that could not have been bet or dealt."""
        if ANTE not in seat.bets:
            raise InputError("the player needs an ante")
        if RAISE in seat.bets and seat.folded:
            raise InputError("a player who folds makes no raise")
        if seat.bets.get(RAISE, seat.bets[ANTE]) != seat.bets[ANTE]:
            raise InputError("the raise must equal the ante")
        self.check_hand(seat.cards, "the player's hand")
        if dealer or not seat.folded:
            self.check_hand(dealer, "the dealer's hand")
        self.deck.check(seat.cards + dealer)

    def result(self, seat: Seat, dealer: Cards) -> Result:
        if seat.folded:
            return Result.FOLD
        house = self.strength(dealer) if self.qualifies(dealer) else None
        return showdown(self.strength(seat.playing), house)

    def main_bets(self, rules: Rules, result: Result, score: int, stake: int) -> Settlement:
        """Settles the Ante and the raise. Settlement and analysis both read their fate here."""
        ante_wins = rules.settled(ANTE, stake, rules.table(ANTE).odds(score))
        if result is Result.FOLD:
            return (Settled(ANTE, stake, Action.TAKE),)
        if result is Result.NO_QUALIFY:
            return ante_wins, Settled(RAISE, stake, Action.PUSH)
        if result is Result.WIN:
            return ante_wins, rules.settled(RAISE, stake, rules.table(RAISE).odds(score))
        action = self.tie if result is Result.TIE else Action.TAKE
        return Settled(ANTE, stake, action), Settled(RAISE, stake, action)

    def settle(self, rules: Rules, seat: Seat, dealer: Cards) -> Settlement:
        """Settles every bet of one seat."""
        result = self.result(seat, dealer)
        bets = self.main_bets(rules, result, self.score(seat.cards), seat.bets[ANTE])
        if BONUS not in seat.bets:
            return bets
        odds = rules.table(BONUS).odds(*self.bonus_results(seat.cards))
        falls = seat.folded and not self.bonus_survives_fold(rules)
        return *bets, rules.settled(BONUS, seat.bets[BONUS], None if falls else odds)

    def bonus_survives_fold(self, rules: Rules) -> bool:
        return FOLD_LOSES_BONUS not in rules.options
