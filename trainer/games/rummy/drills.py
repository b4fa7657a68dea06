"""The Rummy drills, and the kinds of hand that they plant."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from trainer.core.cards import Cards
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.core.words import sentence
from trainer.drills.answers import Answer, Number, Numbered
from trainer.drills.drill import Case, DealRequest, Drill, Skill
from trainer.drills.question import Question, Step, Verdict, explain_misses, step_with_key
from trainer.games.ante.cost import with_price
from trainer.games.ante.hands import DEALER, PLAYER, AnteHands
from trainer.games.ante.payouts import chip_drills
from trainer.games.ante.rules import ANTE, BONUS, RAISE, Result, showdown
from trainer.games.ante.showdown import NO, qualify_key, qualify_question, showdown_drill
from trainer.games.ante.strategy import Quiz
from trainer.games.ante.table import table_drill
from trainer.games.rummy import hands
from trainer.games.rummy.analysis import ANALYSIS
from trainer.games.rummy.rules import (
    DECK,
    HAND_SIZE,
    MOST_POINTS,
    QUALIFYING_POINTS,
    RUMMY,
    Meld,
    points,
    qualifies,
    readings,
)
from trainer.games.shared.payouts import Slip
from trainer.scene.scene import Scene, as_dealt


def score_step(scene: Scene, spot: str, cards: Cards, prompt: str) -> Step:
    meld = readings(cards)[0].meld
    hints = (
        "A pair, three of a kind or a suited run counts 0. Ace is 1; J, Q and K are 10.",
        "Nothing counts 0 here: add all three." if meld is Meld.NOTHING else f"Use the {meld}.",
    )
    asked = scene.with_items(as_dealt(spot, cards, spot))
    worked = replace(hands.show_working(spot, cards, spot), caption=hands.describe(cards))
    key = Verdict(
        Numbered(points(cards)),
        hands.explain(cards),
        sentence(hands.describe(cards)),
        scene.with_items(worked),
    )
    slips = [(Numbered(score), name) for score, name in hands.misreadings(cards)]
    return step_with_key(
        Question("Score", prompt, asked, Number("Points", MOST_POINTS), hints), key, slips
    )


def _house_score(scene: Scene, cards: Cards, prompt: str, rules: Rules) -> Step:
    def amend(answer: Answer, verdict: Verdict) -> Verdict:
        if not isinstance(answer, Numbered):
            return verdict
        read_as = (-answer.number,) if answer.number <= QUALIFYING_POINTS else None
        return with_price(verdict, ANALYSIS, rules, cards, read_as)

    return explain_misses(score_step(scene, DEALER, cards, prompt), amend)


def _read_house(scene: Scene, cards: Cards, rules: Rules) -> list[Step]:
    """Qualifying turns on the score, so the score comes first."""
    caption = f"Dealer: {hands.describe(cards)}"
    scored = scene.with_items(replace(hands.show_working(DEALER, cards, DEALER), caption=caption))
    rule = f"The dealer qualifies with {QUALIFYING_POINTS} points or less"
    key = qualify_key(qualifies(cards), f"{rule}, and has {points(cards)}.", scored)
    slips = [(NO, "Forgot that exactly 20 qualifies")] if points(cards) == QUALIFYING_POINTS else []
    read_as = None if qualifies(cards) else RUMMY.strength(cards)
    return [
        _house_score(scene, cards, "Score the house hand.", rules),
        explain_misses(
            step_with_key(qualify_question(scored, f"{rule}."), key, slips),
            lambda answer, verdict: with_price(verdict, ANALYSIS, rules, cards, read_as),
        ),
    ]


SEATS = 6
_ODD_LINE = (11, 12)
"""These points pay more on the Bonus than the lower 7 to 10."""


def _slips(rules: Rules, seat: Seat, dealer: Cards) -> list[Slip]:
    slips, score = [], points(seat.cards)
    if RUMMY.result(seat, dealer) is Result.WIN:
        slips.append(Slip("Paid the Raise at even money", {RAISE: seat.bets[ANTE]}))
    if stake := seat.bets.get(BONUS):

        def paid_as(name: str, result: int) -> Slip:
            return Slip(
                name, {BONUS: rules.settled(BONUS, stake, rules.table(BONUS).odds(result)).net}
            )

        slips.append(paid_as("Paid a suited A-2-3 as a plain 0", score))
        if score in _ODD_LINE:
            slips.append(paid_as("Paid 11-12 as if it were 7-10", _ODD_LINE[0] - 1))
            slips.append(Slip("Took a Bonus of 11-12", {BONUS: -stake}))
    return slips


HANDS = AnteHands(
    id="rummy",
    analysis=ANALYSIS,
    describe=hands.describe,
    every_working=lambda spot, cards, owner: [hands.show_working(spot, cards, owner)],
    show_hand=as_dealt,
    read_house=_read_house,
    why_better=hands.why_better,
    describe_bonus=hands.describe_bonus,
    compare_hint="Score the player's hand. The lower total wins.",
    compare_slips=lambda player, dealer: [
        (showdown((points(player),), (points(dealer),)), "Gave it to the higher total")
    ],
    strong_hand=hands.strong_hand,
    check_player=lambda scene, seat, whose: [
        score_step(scene, PLAYER, seat.cards, f"Score {whose}'s hand.")
    ],
    slips=_slips,
)


def _deal_close(request: DealRequest) -> Case:
    return Case(hands.close_hand(request.rng))


def _trap(id: str, title: str, fits: Callable[[Cards], bool], weight: float = 1) -> Skill:
    return Skill(id, title, lambda case, rules: fits(case.dealer), weight, _deal_close)


def _uses(meld: Meld, cards: Cards) -> bool:
    best = readings(cards)[0]
    return best.meld is meld and best.points > 0


SCORE = Drill(
    id="rummy.score",
    title="Call the points",
    group="Cards",
    summary="Score three cards, traps included: pair against run, K-A, unsuited runs and tens.",
    limit=8,
    dealer=lambda request: Case(DECK.draw(request.rng, HAND_SIZE)),
    script=lambda case, rules: [
        _house_score(Scene("rummy/hand"), case.dealer, "How many points?", rules)
    ],
    skills=(
        _trap("pair", "Pairs", partial(_uses, Meld.PAIR), 0.6),
        _trap("run", "Suited runs", partial(_uses, Meld.RUN), 0.8),
        _trap("zero", "Hands worth 0", lambda cards: points(cards) == 0, 0.5),
        _trap("pair-or-run", "Pair against run", hands.pair_or_run, 1.2),
        _trap("king-ace", "K-A is no run", partial(hands.has_trap, "king-ace")),
        _trap("unsuited", "Unsuited runs", partial(hands.has_trap, "unsuited")),
        _trap("tens", "Tens that are no pair", partial(hands.has_trap, "tens")),
    ),
)

SHOWDOWN_SKILLS = (
    Skill(
        "borderline",
        "House hands of 20 or 21",
        lambda case, rules: points(case.dealer) - QUALIFYING_POINTS in (0, 1),
    ),
)

SHOWDOWN = showdown_drill(
    HANDS,
    "Score the house hand, call whether it qualifies, compare, and settle each bet.",
    30,
    *SHOWDOWN_SKILLS,
)


def _seat_skill(
    id: str, title: str, fits: Callable[[Seat, Result], bool], weight: float = 1
) -> Skill:
    def fits_case(case: Case, rules: Rules) -> bool:
        return fits(case.seats[0], RUMMY.result(case.seats[0], case.dealer))

    return Skill(id, title, fits_case, weight)


PAYOUT, AUDIT = chip_drills(
    HANDS,
    _seat_skill("eleven", "A Bonus of 11 or 12", lambda s, result: points(s.cards) in _ODD_LINE),
    _seat_skill(
        "low-win", "A Raise that pays more", lambda s, r: r is Result.WIN and points(s.cards) <= 5
    ),
    _seat_skill(
        "zero-push",
        "A 0 against no qualifier",
        lambda s, r: r is Result.NO_QUALIFY and not points(s.cards),
        0.5,
    ),
)
TABLE = table_drill(HANDS, SEATS)

STRATEGY = Quiz(
    HANDS,
    chart=None,
    close=(-1.05, -0.65),
    hint="Score the hand. At the usual pays, raise with 20 points or less.",
    limit=8,
).drill()
