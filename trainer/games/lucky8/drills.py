"""The Lucky 8's drills, and the kinds of hand that they plant."""

from collections.abc import Callable

from trainer.core.cards import JOKER, Cards
from trainer.drills.drill import Case, Drill, Shoe, Skill
from trainer.drills.scene import Scene
from trainer.games.ante.manner import DEALER, Manner
from trainer.games.ante.showdown import showdown_drill
from trainer.games.ante.strategy import Quiz
from trainer.games.lucky8 import hands
from trainer.games.lucky8.analysis import raise_value
from trainer.games.lucky8.method import natural
from trainer.games.lucky8.rules import DECK, HAND_SIZE, LUCKY8, chart_raises, count, eights
from trainer.games.lucky8.setting import best_settings, values
from trainer.games.lucky8.steps import count_step, read_house, set_step

MANNER = Manner(
    id="lucky8",
    rules=LUCKY8,
    describe=hands.describe,
    worked=hands.worked,
    shown=hands.shown,
    read_house=read_house,
    why_better=hands.why_better,
    describe_bonus=hands.describe_bonus,
    compare_hint="More sets wins. With the same sets, fewer Side Cards wins.",
    raise_value=raise_value,
    strong_hand=hands.strong_hand,
)
_FELT = Scene(MANNER.layout)


def _deal_hand(shoe: Shoe) -> Case:
    return Case(DECK.draw(shoe.rng, HAND_SIZE))


def _hand_skill(id: str, title: str, fits: Callable[[Cards], bool], weight: float = 1) -> Skill:
    return Skill(id, title, lambda case, rules: fits(case.dealer), weight)


def _needs_trade(cards: Cards) -> bool:
    return natural(values(cards)).count != count(cards)


def _has_long_set(cards: Cards) -> bool:
    return not _needs_trade(cards) and any(len(each) > 2 for each in natural(values(cards)).sets)


_HAND_SKILLS = (
    _hand_skill("long-set", "Sets of three or more", _has_long_set, 2),
    _hand_skill("trade", "Hands that need a trade", _needs_trade, 3),
    _hand_skill("joker", "Jokers", lambda cards: JOKER in cards, 0.7),
    _hand_skill("few-sets", "Two sets or fewer", lambda cards: count(cards).sets <= 2, 0.7),
    _hand_skill("two-ways", "Several best settings", lambda c: len(best_settings(c)) > 1, 0.6),
)

SET = Drill(
    id="lucky8.set",
    title="Set the hand",
    group="Cards",
    summary="Set eight cards into the most sets of 8, leaving the fewest Side Cards.",
    limit=25,
    dealer=_deal_hand,
    script=lambda case, rules: [
        set_step(_FELT, case.dealer, DEALER, "Make the most sets of 8, with the fewest Side Cards.")
    ],
    skills=_HAND_SKILLS,
)

COUNT = Drill(
    id="lucky8.count",
    title="Count at a glance",
    group="Cards",
    summary="Call a hand's sets and Side Cards without touching a card.",
    limit=20,
    dealer=_deal_hand,
    script=lambda case, rules: [count_step(_FELT, case.dealer)],
    skills=_HAND_SKILLS,
)


def _on_side_cards(case: Case) -> bool:
    house = count(case.dealer)
    players = (count(seat.cards) for seat in case.seats if not seat.folded)
    return eights(case.dealer) > 0 and any(p.sets == house.sets and p != house for p in players)


SHOWDOWN_SKILLS = (
    _hand_skill("joker", "Qualifying on a joker", lambda c: 0 < c.count(JOKER) == eights(c), 0.6),
    _hand_skill(
        "trade", "House hands that need a trade", lambda c: eights(c) > 0 and _needs_trade(c)
    ),
    Skill("side-cards", "Decided by Side Cards", lambda case, rules: _on_side_cards(case)),
)

SHOWDOWN = showdown_drill(
    MANNER,
    "Call whether the house hand qualifies, set it, compare, and settle each bet.",
    50,
    *SHOWDOWN_SKILLS,
)

STRATEGY = Quiz(
    MANNER,
    chart=lambda cards: chart_raises(count(cards)),
    close=(-1.15, -0.75),
    hint="The chart: raise with three sets or more, or with two sets and at most two Side Cards.",
    limit=10,
).drill()
