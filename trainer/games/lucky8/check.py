"""Checking a player's hand as it is shown: one pile of all its sets, and the Side Cards."""

from itertools import combinations

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.settlement import Seat
from trainer.core.words import sentence
from trainer.drills.answers import Called, Choice, Chosen, Option
from trainer.drills.drill import DealRequest
from trainer.drills.question import Question, Step, Verdict, step_with_key, with_raw_cards
from trainer.games.lucky8 import hands
from trainer.games.lucky8.method import natural, pairs_only
from trainer.games.lucky8.rules import PLAYS_AS_SET, count, worth
from trainer.games.lucky8.setting import (
    SET_TOTAL,
    Count,
    best_settings,
    placed,
    side_places,
    values,
)
from trainer.games.lucky8.steps import COUNT_FORM, set_step
from trainer.games.lucky8.terms import CHECK_HAND, RESET_HAND, SPLIT_PILE, TRUSTED_TOTAL
from trainer.scene.scene import DEALER, PLAYER, Group, Mark, Row, Scene, lay

_FORM = Choice(
    (Option("confirm", "Yes, it is right", "Y"), Option("correct", "No, set it again", "N"))
)
_PILE = "pile"


def pile_of(seat: Seat) -> Cards:
    return tuple(seat.cards[place] for place in seat.pile)


def splits(seat: Seat) -> bool:
    """Whether the whole pile falls into sets."""
    return count(pile_of(seat)).side_cards == 0


def mis_set(seat: Seat) -> bool:
    as_shown = Count(count(pile_of(seat)).sets, len(seat.cards) - len(seat.pile))
    return not splits(seat) or as_shown != count(seat.cards)


def arrange(request: DealRequest, seat: Seat, careless: float) -> Seat:
    """Lays out a player's two groups. A `careless` share of players use a poorer method or add wrongly."""
    rng = request.rng
    cards = seat.cards
    sets = rng.choice(best_settings(cards))
    if rng.random() < careless:
        habit = rng.choice((natural, natural, pairs_only, None))
        sets = placed(cards, (habit or natural)(values(cards)).sets)
        if habit is None:
            side = side_places(sets, len(cards))
            near = (7, 9, 2 * SET_TOTAL)
            false = [
                c for n in (2, 3) for c in combinations(side, n) if hands.total(cards, c) in near
            ]
            sets += tuple(rng.sample(false, min(1, len(false))))
    pile = [place for each in sets for place in each]
    return structs.replace(
        seat, pile=tuple(rng.sample(pile, len(pile))), as_set=PLAYS_AS_SET in request.rules.options
    )


def _unlabelled(groups: tuple[Group, ...]) -> tuple[Group, ...]:
    return tuple(structs.replace(each, label="") for each in groups)


def _count_as_set(scene: Scene, count: Count) -> Step:
    rule = (
        "At this table a hand plays as set: only its pile makes sets, and all else is Side Cards."
    )
    key = Verdict(Called(tuple(map(str, count))), rule, sentence(str(count)), scene)
    return step_with_key(
        Question(
            CHECK_HAND, "The hand plays as set. What does it count?", scene, COUNT_FORM, (rule,)
        ),
        key,
    )


def check_steps(scene: Scene, seat: Seat, whose: str) -> list[Step]:
    """Asks for a player's hand to be checked.

    Split the pile, confirm or correct the hand, and reset it if it was wrong.
    """
    cards = seat.cards
    pile = pile_of(seat)
    wrong = mis_set(seat)
    scene = scene.without(DEALER)
    best = count(cards)
    side = lay(cards, PLAYER, side_places((seat.pile,), len(cards)))
    beside = (Group(side, "Side Cards", Mark.DIM, fanned=True),) if side else ()
    steps = []
    if pile:
        prompt = f"Split {whose}'s pile into sets. Leave any card that fits none."
        steps.append(set_step(SPLIT_PILE, scene, pile, _PILE, prompt, beside))

    split = hands.set_row(PLAYER, pile, _PILE, best_settings(pile)[0], left="in no set").groups
    shown = Row(PLAYER, split + beside, "The player's pile, split, and their Side Cards")
    unsplit = (Group(lay(pile, _PILE), "The pile", fanned=True),) if pile else ()
    raw = scene.with_items(Row(PLAYER, unsplit + beside, "The hand as the player shows it"))
    if seat.as_set:
        return [*steps, with_raw_cards(_count_as_set(scene.with_items(shown), worth(pile)), raw)]
    why = f"No setting does better than {best}."
    if not splits(seat):
        why = f"The pile does not split into sets of 8. The hand makes {best}."
    elif wrong:
        why = f"The player shows {Count(count(pile).sets, len(side))}, but the hand makes {best}."
    key = Verdict(
        Chosen("correct" if wrong else "confirm"),
        why,
        "I need to set this hand again." if wrong else sentence(str(best)),
        scene.with_items(shown),
    )
    hints = (
        "Every card of the pile must be in a set. Then try the trade check with the Side Cards.",
    )
    asked = Question(
        CHECK_HAND,
        "Did the player set the hand in the best way?",
        scene.with_items(structs.replace(shown, groups=_unlabelled(split) + beside)),
        _FORM,
        hints,
        raw=raw,
    )
    by_total = not splits(seat) and hands.total(cards, seat.pile) % SET_TOTAL == 0
    steps.append(
        step_with_key(asked, key, ([(Chosen("confirm"), TRUSTED_TOTAL)] if by_total else []))
    )
    # Moving the odd cards out of the pile may be all the correction that is needed.
    if worth(pile) != best:
        steps.append(set_step(RESET_HAND, scene, cards, PLAYER, "Set the hand for the player."))
    return steps
