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
from trainer.games.lucky8.setting import HAND_SIZE, SET_TOTAL, best_settings, value
from trainer.games.lucky8.steps import setting_flaw
from trainer.table.acts import SetPlaces

_TRIES_AT_A_SLIP = 10


class Lucky8Procedure(AnteProcedure):
    most_seats = MOST_SEATS
    number_name = "set"
    top_number = HAND_SIZE
    set_keys = (
        (
            "1 to 8",
            Phrase("In a hand just turned: move a card of that value. 1 is the ace, 8 a joker too"),
        ),
        ("Space, Enter", Phrase("Close the set; finish the hand. S sets it again")),
    )

    def play_hand(self, rng: Random, rules: Rules, seat: Seat, *, careless: bool = False) -> Seat:
        seat = super().play_hand(rng, rules, seat)
        if seat.folded:
            return seat
        tries = (
            check.arrange(DealRequest(rng, rules), seat, careless) for _ in range(_TRIES_AT_A_SLIP)
        )
        return next(
            (each for each in tries if check.mis_set(each) == careless), None
        ) or self.show_hand(rules, seat, None)

    def show_hand(self, rules: Rules, seat: Seat, pile: Sequence[int] | None) -> Seat:
        best = [place for each in best_settings(seat.cards)[0] for place in each]
        return structs.replace(
            seat,
            pile=tuple(sorted(best) if pile is None else pile),
            as_set=PLAYS_AS_SET in rules.options,
        )

    def card_digit(self, card: Card) -> int:
        return value(card)

    def best_sets(self, seat: Seat) -> SetPlaces:
        places = seat.pile if seat.as_set else range(len(seat.cards))
        return tuple(tuple(places[at] for at in each) for each in best_settings(seat.playing)[0])

    def is_best(self, seat: Seat, sets: SetPlaces) -> bool:
        used = [place for each in sets for place in each]
        best = count(seat.playing)
        return (
            all(sum(value(seat.cards[place]) for place in each) == SET_TOTAL for each in sets)
            and (
                not seat.as_set
                or Counter(value(seat.cards[at]) for at in used)
                <= Counter(map(value, seat.playing))
            )
            and (len(sets), len(seat.playing) - len(used)) == best
        )

    def setting_flaw(self, seat: Seat, sets: SetPlaces) -> str:
        return setting_flaw(seat.cards, sets)

    def is_mis_set(self, seat: Seat) -> bool:
        return not (seat.folded or seat.as_set) and check.mis_set(seat)


PROCEDURE = Lucky8Procedure(HANDS)
