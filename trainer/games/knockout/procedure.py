"""Knockout at the live table."""

from collections.abc import Sequence
from random import Random

from trainer.core.cards import Cards
from trainer.core.deck import Deck
from trainer.core.errors import InputError
from trainer.core.language import Phrase
from trainer.core.rules import Rules
from trainer.core.settlement import Seat, Settlement
from trainer.drills.drill import DealRequest
from trainer.games.knockout import layouts
from trainer.games.knockout.rules import (
    BET_NAMES,
    BOXES,
    MOST_SEATS,
    NO_MATCH,
    deck,
    first_match,
    settle,
    winner,
)
from trainer.games.shared.stakes import stake
from trainer.table.acts import Announce, Call
from trainer.table.procedure import GameCall, Procedure

_PLANTED_SHARE = 0.35
_FAVOUR = (4, 4, 2, 1, 1)
"""How much players like each bet."""


def _call_id(bet: str) -> str:
    return bet.replace("_", "-")


class KnockoutProcedure(Procedure):
    game = "knockout"
    bet_names = BET_NAMES
    first_bets = tuple(BET_NAMES)
    most_seats = MOST_SEATS
    losers_first = True
    in_words = (
        Phrase("Look over the bets, and call “no more bets”."),
        Phrase(
            "Deal one card at a time, and stop at the first that matches its column. "
            "If you deal past it, call the floor."
        ),
        Phrase("Call the bet that wins."),
        Phrase(
            "From your {settle}, take every losing bet. "
            "Then, from your {settle} again, pay each winner beside the bet."
        ),
        Phrase("Collect the cards."),
    )
    calls = tuple(
        GameCall(
            _call_id(bet),
            name,
            str(key),
            "All the Way: No Match wins." if bet == NO_MATCH else f"Knockout! {name} wins.",
        )
        for key, (bet, name) in enumerate(BET_NAMES.items(), 1)
    )

    def deck(self, rules: Rules) -> Deck:
        return deck(rules.decks)

    def settle(self, rules: Rules, seat: Seat, dealer: Cards) -> Settlement:
        return settle(rules, seat, dealer)

    def check_dealer(self, dealer: Cards) -> None:
        if len(dealer) > BOXES or not winner(dealer):
            raise InputError(f"give the cards in order, up to a match or to all {BOXES}")

    def cards_due(self, dealer: Cards) -> int:
        return first_match(dealer) or BOXES

    def house_call(self, dealer: Cards) -> Call | Announce:
        return Call(_call_id(winner(dealer) or NO_MATCH))

    def explain_house(self, dealer: Cards) -> str:
        return layouts.explain(dealer)

    def explain_bet(self, seat: Seat, bet: str, dealer: Cards) -> str:
        return layouts.call(dealer)

    def deal_cards(self, rng: Random, rules: Rules, players: int) -> tuple[Cards, Sequence[Cards]]:
        if rng.random() < _PLANTED_SHARE:
            match = rng.choice([*range(1, BOXES + 1), *[None] * (BOXES // 6)])
            return layouts.planted(rng, rules.decks, match), [()] * players
        return deck(rules.decks).draw(rng, BOXES), [()] * players

    def pick_bets(self, rng: Random, rules: Rules) -> dict[str, int]:
        chosen = rng.choices(self.first_bets, _FAVOUR, k=rng.randint(1, 3))
        return {bet: stake(DealRequest(rng, rules)) for bet in BET_NAMES if bet in chosen}


PROCEDURE = KnockoutProcedure()
