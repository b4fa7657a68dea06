"""Lucky 8's at the live table, where the dealer sets the house hand and splits each player's."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import structs

from trainer.core.cards import Card
from trainer.core.language import Phrase
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.drill import DealRequest
from trainer.games.ante.procedure import AnteProcedure
from trainer.games.lucky8 import check
from trainer.games.lucky8.reading import HANDS
from trainer.games.lucky8.rules import MOST_SEATS, PLAYS_AS_SET, count
from trainer.games.lucky8.setting import (
    HAND_SIZE,
    SET_TOTAL,
    best_settings,
    count_of,
    places_in,
    total_at,
    value,
    values_at,
)
from trainer.games.lucky8.words import setting_flaw
from trainer.table.acts import SetPlaces

_TRIES_AT_A_SLIP = 10


def _are_from_the_pile(seat: Seat, sets: SetPlaces) -> bool:
    """Whether the pile has every value that these sets use. A Side Card may stand in for its equal."""
    used = Counter(values_at(seat.cards, places_in(sets)))
    return used <= Counter(values_at(seat.cards, seat.pile))


class Lucky8Procedure(AnteProcedure):
    """An Ante game's procedure, with hands that are set by moving their cards."""

    most_seats = MOST_SEATS
    number_name = "set"
    top_number = HAND_SIZE
    set_total = SET_TOTAL
    set_keys = (
        (
            Phrase("2 to 8, A, J"),
            Phrase("In a hand just turned: pick the cards of one set after another. Or click them"),
        ),
        (
            "Enter",
            Phrase("Finish the hand: the sets then fall apart by themselves. S sets it again"),
        ),
    )

    def play_hand(self, rng: Random, rules: Rules, seat: Seat, *, careless: bool = False) -> Seat:
        seat = super().play_hand(rng, rules, seat)
        if seat.folded:
            return seat
        careless_share = 1 if careless else 0
        # Even a careless player sets some hands right, by luck.
        for _ in range(_TRIES_AT_A_SLIP):
            shown = check.arrange(DealRequest(rng, rules), seat, careless_share)
            if check.is_mis_set(shown) == careless:
                return shown
        return self.show_hand(rules, seat, None)

    def show_hand(self, rules: Rules, seat: Seat, pile: Sequence[int] | None) -> Seat:
        if pile is None:
            pile = sorted(places_in(best_settings(seat.cards)[0]))
        return structs.replace(seat, pile=tuple(pile), as_set=PLAYS_AS_SET in rules.options)

    def card_digit(self, card: Card) -> int:
        return value(card)

    def best_sets(self, seat: Seat) -> SetPlaces:
        place_in_hand = seat.pile if seat.as_set else range(len(seat.cards))
        best = best_settings(seat.playing)[0]
        return tuple(tuple(place_in_hand[at] for at in places) for places in best)

    def is_best(self, seat: Seat, sets: SetPlaces) -> bool:
        if any(total_at(seat.cards, places) != SET_TOTAL for places in sets):
            return False
        if seat.as_set and not _are_from_the_pile(seat, sets):
            return False
        return count_of(sets, len(seat.playing)) == count(seat.playing)

    def setting_flaw(self, seat: Seat, sets: SetPlaces) -> str:
        return setting_flaw(seat.cards, sets)

    def is_mis_set(self, seat: Seat) -> bool:
        return not (seat.folded or seat.as_set) and check.is_mis_set(seat)


PROCEDURE = Lucky8Procedure(HANDS)
