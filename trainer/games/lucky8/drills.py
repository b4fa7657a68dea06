"""The Lucky 8's drills, and the kinds of hand that they plant."""

from collections.abc import Callable

from trainer.core.cards import JOKER, Cards
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.drill import Case, DealRequest, Drill, Skill
from trainer.games.ante.hands import DEALER, AnteHands
from trainer.games.ante.payouts import chip_drills
from trainer.games.ante.rules import ANTE, BONUS, Result, showdown
from trainer.games.ante.showdown import showdown_drill
from trainer.games.ante.strategy import Quiz
from trainer.games.ante.table import table_drill
from trainer.games.lucky8 import check, hands
from trainer.games.lucky8.analysis import ANALYSIS
from trainer.games.lucky8.method import natural
from trainer.games.lucky8.rules import DECK, LUCKY8, chart_raises, count, eights, worth
from trainer.games.lucky8.setting import HAND_SIZE, best_settings, values
from trainer.games.lucky8.steps import (
    JOKER_QUALIFIES,
    count_step,
    price_misses,
    read_house,
    set_step,
)
from trainer.games.shared.payouts import Slip
from trainer.scene.scene import Scene

MOST_SEATS = 7
_SET_PROMPT = "Make the most sets of 8, with the fewest Side Cards."


def _slips(rules: Rules, seat: Seat, dealer: Cards) -> list[Slip]:
    slips = []
    if not seat.folded and _joker_only(dealer):
        bets = LUCKY8.main_bets(rules, Result.NO_QUALIFY, LUCKY8.score(seat.cards), seat.bets[ANTE])
        slips.append(Slip(JOKER_QUALIFIES, {bet.bet: bet.net for bet in bets}))
    if BONUS in seat.bets:
        odds = rules.table(BONUS).odds(eights(seat.cards) - seat.cards.count(JOKER))
        net = rules.settled(BONUS, seat.bets[BONUS], odds).net
        slips.append(Slip("Left the jokers out of the Lucky 8 count", {BONUS: net}))
    return slips


def _compare_slips(player: Cards, dealer: Cards) -> list[tuple[Result, str]]:
    mine, house = worth(player), worth(dealer)
    return [
        (showdown((mine.sets,), (house.sets,)), "Ignored the Side Cards"),
        (showdown(mine, house), "Gave it to more Side Cards"),
        (showdown(mine.strength[::-1], house.strength[::-1]), "Put Side Cards before sets"),
    ]


def _joker_only(cards: Cards) -> bool:
    return 0 < cards.count(JOKER) == eights(cards)


HANDS = AnteHands(
    id="lucky8",
    analysis=ANALYSIS,
    describe=hands.describe,
    every_working=hands.every_working,
    show_hand=hands.show_hand,
    read_house=read_house,
    why_better=hands.why_better,
    describe_bonus=hands.describe_bonus,
    compare_hint="More sets wins. With the same sets, fewer Side Cards wins.",
    compare_slips=_compare_slips,
    strong_hand=hands.strong_hand,
    check_player=check.check_steps,
    slips=_slips,
    arrange=check.arrange,
)
_FELT = Scene(HANDS.layout)


def _deal_hand(request: DealRequest) -> Case:
    return Case(DECK.draw(request.rng, HAND_SIZE))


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
    short="Set",
    group="Cards",
    summary="Set eight cards into the most sets of 8, leaving the fewest Side Cards.",
    limit=25,
    dealer=_deal_hand,
    script=lambda case, rules: [
        price_misses(set_step(_FELT, case.dealer, DEALER, _SET_PROMPT), case.dealer, rules)
    ],
    skills=_HAND_SKILLS,
)

COUNT = Drill(
    id="lucky8.count",
    title="Count at a glance",
    short="Count",
    group="Cards",
    summary="Call a hand's sets and Side Cards without touching a card.",
    limit=20,
    dealer=_deal_hand,
    script=lambda case, rules: [
        price_misses(count_step(Scene("lucky8/hand"), case.dealer), case.dealer, rules)
    ],
    skills=_HAND_SKILLS,
)


def _on_side_cards(case: Case) -> bool:
    house = count(case.dealer)
    players = (count(seat.cards) for seat in case.seats if seat.bets and not seat.folded)
    return eights(case.dealer) > 0 and any(p.sets == house.sets and p != house for p in players)


SHOWDOWN_SKILLS = (
    _hand_skill("joker", "Qualifying on a joker", _joker_only, 0.6),
    _hand_skill(
        "trade", "House hands that need a trade", lambda c: eights(c) > 0 and _needs_trade(c)
    ),
    Skill("side-cards", "Decided by Side Cards", lambda case, rules: _on_side_cards(case)),
)

SHOWDOWN = showdown_drill(
    HANDS,
    "Call whether the house hand qualifies, set it, compare, and settle each bet.",
    50,
    *SHOWDOWN_SKILLS,
)


def _deal_shown(careless: float) -> Callable[[DealRequest], Case]:
    def deal(request: DealRequest) -> Case:
        return Case(
            seats=(check.arrange(request, Seat(DECK.draw(request.rng, HAND_SIZE)), careless),)
        )

    return deal


def _shown_skill(id: str, title: str, fits: Callable[[Seat], bool], weight: float) -> Skill:
    return Skill(id, title, lambda case, rules: fits(case.seats[0]), weight, _deal_shown(0.7))


CHECK = Drill(
    id="lucky8.check",
    title="Check a player's hand",
    short="Check",
    group="Cards",
    summary="Split a player's pile into sets, then confirm the hand or correct it.",
    limit=45,
    dealer=_deal_shown(0.3),
    script=lambda case, rules: check.check_steps(_FELT, case.seats[0], "the player"),
    skills=(
        _shown_skill("sound", "Hands that are set rightly", lambda s: not check.mis_set(s), 1.5),
        _shown_skill(
            "weak", "Hands that can do better", lambda s: check.splits(s) and check.mis_set(s), 1.5
        ),
        _shown_skill("false", "Piles that do not split", lambda s: not check.splits(s), 1),
    ),
    lengths=(5, 10, 20),
    flash_card=False,
    exam_steps=("Check",),
)

PAYOUT, AUDIT = chip_drills(HANDS)
TABLE = table_drill(
    HANDS,
    MOST_SEATS,
    Skill(
        "mis-set",
        "Mis-set hands",
        lambda case, rules: (
            eights(case.dealer) > 0 and any(s.pile and check.mis_set(s) for s in case.seats)
        ),
    ),
)

STRATEGY = Quiz(
    HANDS,
    chart=lambda cards: chart_raises(count(cards)),
    close=(-1.15, -0.75),
    hint="At the usual pays, raise with three sets or more, or two sets and at most two Side Cards.",
    limit=10,
).drill()
