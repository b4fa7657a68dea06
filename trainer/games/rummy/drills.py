"""The Rummy drills, and the kinds of hand that they plant."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from trainer.core.cards import Cards
from trainer.core.language import Phrase, tr
from trainer.core.rules import Rules
from trainer.drills.cases import HandCase, SeatCase
from trainer.drills.drill import DealRequest, Drill, Skill
from trainer.drills.question import Step
from trainer.games.ante.payouts import chip_drills
from trainer.games.ante.rules import BONUS, Result
from trainer.games.ante.showdown import showdown_drill
from trainer.games.ante.strategy import Quiz
from trainer.games.ante.table import live_table, table_drill
from trainer.games.ante.terms import QUALIFY
from trainer.games.rummy.chart import RummyChart
from trainer.games.rummy.hands import close_hand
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
from trainer.games.rummy.traps import Trap, has_trap, pair_or_run
from trainer.games.shared.deck_check import deck_drill
from trainer.scene.scene import Scene

_RAISE_PAYS_MORE_TO = 5
"""At the published pays, a Raise that wins with so many points or fewer beats even money."""


def _deal_plain(request: DealRequest) -> HandCase:
    return HandCase(DECK.draw(request.rng, HAND_SIZE))


def _deal_close(request: DealRequest) -> HandCase:
    return HandCase(close_hand(request.rng))


def _hand_skill(id: str, title: Phrase, fits: Callable[[Cards], bool], weight: float = 1) -> Skill:
    return Skill(id, title, lambda case, rules: fits(case.dealer), weight, _deal_close)


def _uses(meld: Meld, cards: Cards) -> bool:
    """Whether a hand is best read with this meld, and has a card left to count."""
    best = readings(cards)[0]
    return best.meld is meld and best.points > 0


def _score_script(case: HandCase, rules: Rules) -> list[Step]:
    return [house_score_step(Scene("rummy/hand"), case.dealer, tr("How many points?"), rules)]


SCORE = Drill(
    id="rummy.score",
    trains="hands",
    title=Phrase("Call the points"),
    summary=Phrase(
        "Score three cards, traps included: pair against run, K-A, unsuited runs and tens."
    ),
    limit=8,
    case_type=HandCase,
    dealer=_deal_plain,
    script=_score_script,
    skills=(
        _hand_skill("pair", Phrase("Pairs"), partial(_uses, Meld.PAIR), 0.6),
        _hand_skill("run", Phrase("Suited runs"), partial(_uses, Meld.RUN), 0.8),
        _hand_skill("zero", Phrase("Hands worth 0"), lambda cards: points(cards) == 0, 0.5),
        _hand_skill("pair-or-run", Phrase("Pair against run"), pair_or_run, 1.2),
        _hand_skill("king-ace", Phrase("K-A is no run"), partial(has_trap, Trap.KING_ACE)),
        _hand_skill("unsuited", Phrase("Unsuited runs"), partial(has_trap, Trap.UNSUITED)),
        _hand_skill("tens", Phrase("Tens that are no pair"), partial(has_trap, Trap.TENS)),
    ),
)


def _is_borderline(case: SeatCase, rules: Rules) -> bool:
    return points(case.dealer) in (QUALIFYING_POINTS, QUALIFYING_POINTS + 1)


SHOWDOWN = showdown_drill(
    HANDS,
    Phrase("Score the dealer's hand, call whether it qualifies, compare, and settle each bet."),
    30,
    Skill(
        "borderline",
        Phrase("Dealer's hands of 20 or 21"),
        _is_borderline,
        steps=(SCORE_HAND, QUALIFY),
    ),
)


def _has_odd_bonus(case: SeatCase, rules: Rules) -> bool:
    return BONUS in case.seat.bets and points(case.seat.cards) in ODD_LINE


def _is_low_win(case: SeatCase, rules: Rules) -> bool:
    wins = RUMMY.result(case.seat, case.dealer) is Result.WIN
    return wins and points(case.seat.cards) <= _RAISE_PAYS_MORE_TO


def _is_pushed_zero(case: SeatCase, rules: Rules) -> bool:
    is_unopposed = RUMMY.result(case.seat, case.dealer) is Result.NO_QUALIFY
    return is_unopposed and points(case.seat.cards) == 0


PAYOUT, AUDIT = chip_drills(
    HANDS,
    Skill("eleven", Phrase("A Bonus of 11 or 12"), _has_odd_bonus),
    Skill("low-win", Phrase("A Raise that pays more"), _is_low_win),
    Skill("zero-push", Phrase("A 0 when the dealer does not qualify"), _is_pushed_zero, weight=0.5),
)
LIVE = live_table(PROCEDURE, QUESTIONS)
TABLE = table_drill(PROCEDURE)

STRATEGY = Quiz(
    HANDS,
    RummyChart(),
    published_chart=None,
    close=(Fraction("-1.05"), Fraction("-0.65")),
    hint=Phrase("Score the hand. At the usual pays, raise with 20 points or less."),
    limit=8,
).drill()

DRILLS = (SCORE, SHOWDOWN, PAYOUT, deck_drill(PROCEDURE), TABLE, LIVE, AUDIT, STRATEGY, QUESTIONS)
