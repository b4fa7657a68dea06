"""The Rummy drills, and the kinds of hand that they plant."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from trainer.core.cards import Cards
from trainer.core.language import Phrase
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.cases import HandCase, SeatCase
from trainer.drills.drill import DealRequest, Drill, Skill
from trainer.games.ante.payouts import chip_drills
from trainer.games.ante.rules import BONUS, Result
from trainer.games.ante.showdown import showdown_drill
from trainer.games.ante.strategy import Quiz
from trainer.games.ante.table import live_table, table_drill
from trainer.games.ante.terms import QUALIFY
from trainer.games.rummy import hands
from trainer.games.rummy.procedure import PROCEDURE
from trainer.games.rummy.questions import QUESTIONS
from trainer.games.rummy.reading import HANDS, ODD_LINE, house_score_step
from trainer.games.rummy.rules import (
    DECK,
    HAND_SIZE,
    QUALIFYING_POINTS,
    RUMMY,
    Meld,
    points,
    readings,
)
from trainer.games.rummy.terms import SCORE_HAND
from trainer.scene.scene import Scene


def _deal_close(request: DealRequest) -> HandCase:
    return HandCase(hands.close_hand(request.rng))


def _trap(id: str, title: Phrase, fits: Callable[[Cards], bool], weight: float = 1) -> Skill:
    return Skill(id, title, lambda case, rules: fits(case.dealer), weight, _deal_close)


def _uses(meld: Meld, cards: Cards) -> bool:
    best = readings(cards)[0]
    return best.meld is meld and best.points > 0


SCORE = Drill(
    id="rummy.score",
    trains="hands",
    title=Phrase("Call the points"),
    summary=Phrase(
        "Score three cards, traps included: pair against run, K-A, unsuited runs and tens."
    ),
    limit=8,
    case_type=HandCase,
    dealer=lambda request: HandCase(DECK.draw(request.rng, HAND_SIZE)),
    script=lambda case, rules: [
        house_score_step(Scene("rummy/hand"), case.dealer, "How many points?", rules)
    ],
    skills=(
        _trap("pair", Phrase("Pairs"), partial(_uses, Meld.PAIR), 0.6),
        _trap("run", Phrase("Suited runs"), partial(_uses, Meld.RUN), 0.8),
        _trap("zero", Phrase("Hands worth 0"), lambda cards: points(cards) == 0, 0.5),
        _trap("pair-or-run", Phrase("Pair against run"), hands.pair_or_run, 1.2),
        _trap("king-ace", Phrase("K-A is no run"), partial(hands.has_trap, "king-ace")),
        _trap("unsuited", Phrase("Unsuited runs"), partial(hands.has_trap, "unsuited")),
        _trap("tens", Phrase("Tens that are no pair"), partial(hands.has_trap, "tens")),
    ),
)

SHOWDOWN_SKILLS = (
    Skill(
        "borderline",
        Phrase("Dealer's hands of 20 or 21"),
        lambda case, rules: points(case.dealer) - QUALIFYING_POINTS in (0, 1),
        steps=(SCORE_HAND, QUALIFY),
    ),
)

SHOWDOWN = showdown_drill(
    HANDS,
    Phrase("Score the dealer's hand, call whether it qualifies, compare, and settle each bet."),
    30,
    *SHOWDOWN_SKILLS,
)


def _seat_skill(
    id: str, title: Phrase, fits: Callable[[Seat, Result], bool], weight: float = 1
) -> Skill:
    def fits_case(case: SeatCase, rules: Rules) -> bool:
        return fits(case.seat, RUMMY.result(case.seat, case.dealer))

    return Skill(id, title, fits_case, weight)


PAYOUT, AUDIT = chip_drills(
    HANDS,
    _seat_skill(
        "eleven",
        Phrase("A Bonus of 11 or 12"),
        lambda s, r: BONUS in s.bets and points(s.cards) in ODD_LINE,
    ),
    _seat_skill(
        "low-win",
        Phrase("A Raise that pays more"),
        lambda s, r: r is Result.WIN and points(s.cards) <= 5,
    ),
    _seat_skill(
        "zero-push",
        Phrase("A 0 when the dealer does not qualify"),
        lambda s, r: r is Result.NO_QUALIFY and not points(s.cards),
        0.5,
    ),
)
LIVE = live_table(PROCEDURE)
TABLE = table_drill(PROCEDURE)

STRATEGY = Quiz(
    HANDS,
    chart=None,
    close=(Fraction("-1.05"), Fraction("-0.65")),
    hint="Score the hand. At the usual pays, raise with 20 points or less.",
    limit=8,
).drill()

DRILLS = (SCORE, SHOWDOWN, PAYOUT, TABLE, LIVE, AUDIT, STRATEGY, QUESTIONS)
