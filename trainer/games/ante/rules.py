"""The round that Lucky 8's and Rummy share: Ante, fold or raise, qualify, compare."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum, StrEnum, auto

from trainer.core.cards import Cards
from trainer.core.deck import Deck
from trainer.core.errors import InputError
from trainer.core.language import tr, tr_count
from trainer.core.rules import Rules
from trainer.core.settlement import Action, Seat, Settled, Settlement

ANTE = "ante"
RAISE = "raise"
BONUS = "bonus"
FOLD_LOSES_BONUS = "fold_loses_bonus"


class Result(StrEnum):
    """How the player's hand fared. The values are ids: answers store them, and the solver prints them."""

    FOLD = "fold"
    NO_QUALIFY = "dealer does not qualify"
    WIN = "win"
    TIE = "tie"
    LOSE = "lose"


class Holder(Enum):
    """Whose hand is checked, so that an error can say so."""

    ANYONE = auto()
    PLAYER = auto()
    DEALER = auto()


Strength = tuple[int, ...]
"""Greater for the better hand."""


def showdown(player: Strength, house: Strength | None) -> Result:
    """Compares two hands. A house hand that does not qualify has no strength."""
    if house is None:
        return Result.NO_QUALIFY
    if player == house:
        return Result.TIE
    return Result.WIN if player > house else Result.LOSE


def _describe_wrong_size(holder: Holder, size: int, held: int) -> str:
    match holder:
        case Holder.ANYONE:
            return tr_count(
                "a hand needs {count} card, not {held}",
                "a hand needs {count} cards, not {held}",
                size,
                held=held,
            )
        case Holder.PLAYER:
            return tr_count(
                "the player's hand needs {count} card, not {held}",
                "the player's hand needs {count} cards, not {held}",
                size,
                held=held,
            )
        case Holder.DEALER:
            return tr_count(
                "the dealer's hand needs {count} card, not {held}",
                "the dealer's hand needs {count} cards, not {held}",
                size,
                held=held,
            )


class AnteRules(ABC):
    """The rules of one Ante game: how its hands rank, and how a round is settled."""

    deck: Deck
    hand_size: int
    bet_names: Mapping[str, str]
    tie: Action
    """What a tie does to the Ante and the raise."""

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

    def check_hand(self, cards: Cards, holder: Holder = Holder.ANYONE) -> None:
        """Refuses cards that are not one whole hand from this deck."""
        if len(cards) != self.hand_size:
            raise InputError(_describe_wrong_size(holder, self.hand_size, len(cards)))
        self.deck.check(cards)

    def check_round(self, seat: Seat, dealer: Cards) -> None:
        """Refuses a round that could not have been bet or dealt."""
        if ANTE not in seat.bets:
            raise InputError(tr("the player needs an ante"))
        if RAISE in seat.bets and seat.folded:
            raise InputError(tr("a player who folds makes no raise"))
        if seat.bets.get(RAISE, seat.bets[ANTE]) != seat.bets[ANTE]:
            raise InputError(tr("the raise must equal the ante"))
        self.check_hand(seat.cards, Holder.PLAYER)
        if dealer or not seat.folded:
            self.check_hand(dealer, Holder.DEALER)
        self.deck.check(seat.cards + dealer)

    def result(self, seat: Seat, dealer: Cards) -> Result:
        """Says how a seat's hand fares against the dealer's."""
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
        stake = seat.bets[BONUS]
        if not self.bonus_plays(rules, seat):
            return *bets, rules.settled(BONUS, stake, None)
        odds = rules.table(BONUS).odds(*self.bonus_results(seat.cards))
        return *bets, rules.settled(BONUS, stake, odds)

    def bonus_survives_fold(self, rules: Rules) -> bool:
        """Whether this house settles the side bet of a player who folds."""
        return FOLD_LOSES_BONUS not in rules.options

    def bonus_plays(self, rules: Rules, seat: Seat) -> bool:
        """Whether a seat's side bet is settled by its cards, and is not lost with a fold."""
        return not seat.folded or self.bonus_survives_fold(rules)
