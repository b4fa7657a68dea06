"""The Lucky 8's drills, and the kinds of hand that they plant."""

from collections.abc import Callable
from fractions import Fraction

from trainer.core.cards import JOKER, Cards
from trainer.core.language import Phrase
from trainer.core.settlement import Seat
from trainer.drills.cases import Case, HandCase, SeatCase
from trainer.drills.drill import DealCase, DealRequest, Drill, Skill
from trainer.drills.terms import StepKind
from trainer.games.ante.payouts import chip_drills
from trainer.games.ante.showdown import showdown_drill
from trainer.games.ante.strategy import Quiz
from trainer.games.ante.table import live_table, table_drill
from trainer.games.ante.terms import COMPARE, QUALIFY
from trainer.games.lucky8 import check
from trainer.games.lucky8.ladder import LADDER
from trainer.games.lucky8.method import natural
from trainer.games.lucky8.procedure import PROCEDURE
from trainer.games.lucky8.questions import QUESTIONS
from trainer.games.lucky8.reading import HANDS, joker_only
from trainer.games.lucky8.rules import DECK, chart_raises, count, eights
from trainer.games.lucky8.setting import HAND_SIZE, best_settings, values
from trainer.games.lucky8.steps import count_step, price_misses, set_step
from trainer.games.lucky8.terms import CHECK_HAND, RESET_HAND, SET_HAND, SPLIT_PILE
from trainer.scene.scene import DEALER, Scene

_SET_PROMPT = "Make the most sets of 8, with the fewest Side Cards."


_FELT = Scene(HANDS.layout)


def _deal_hand(request: DealRequest) -> HandCase:
    return HandCase(DECK.draw(request.rng, HAND_SIZE))


def _hand_skill(
    id: str, title: Phrase, fits: Callable[[Cards], bool], weight: float = 1, *steps: StepKind
) -> Skill:
    return Skill(id, title, lambda case, rules: fits(case.dealer), weight, steps=steps)


def needs_trade(cards: Cards) -> bool:
    return natural(values(cards)).count != count(cards)


def _has_long_set(cards: Cards) -> bool:
    return not needs_trade(cards) and any(len(each) > 2 for each in natural(values(cards)).sets)


_HAND_SKILLS = (
    _hand_skill("long-set", Phrase("Sets of three or more"), _has_long_set, 2),
    _hand_skill("trade", Phrase("Hands that need a trade"), needs_trade, 3),
    _hand_skill("joker", Phrase("Jokers"), lambda cards: JOKER in cards, 0.7),
    _hand_skill("few-sets", Phrase("Two sets or fewer"), lambda cards: count(cards).sets <= 2, 0.7),
    _hand_skill(
        "two-ways", Phrase("Several best settings"), lambda c: len(best_settings(c)) > 1, 0.6
    ),
)

SET = Drill(
    id="lucky8.set",
    trains="hands",
    ladder=LADDER,
    title=Phrase("Set the hand"),
    short=Phrase("Set"),
    summary=Phrase("Set eight cards into the most sets of 8, leaving the fewest Side Cards."),
    limit=25,
    case_type=HandCase,
    dealer=_deal_hand,
    script=lambda case, rules: [
        price_misses(
            set_step(SET_HAND, _FELT, case.dealer, DEALER, _SET_PROMPT), case.dealer, rules
        )
    ],
    skills=_HAND_SKILLS,
)

COUNT = Drill(
    id="lucky8.count",
    trains="hands",
    ladder=LADDER,
    title=Phrase("Count the sets"),
    short=Phrase("Count"),
    summary=Phrase("Call a hand's sets and Side Cards without touching a card."),
    limit=20,
    case_type=HandCase,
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
    _hand_skill("joker", Phrase("Qualifying on a joker"), joker_only, 0.6, QUALIFY),
    _hand_skill(
        "trade",
        Phrase("Dealer's hands that need a trade"),
        lambda c: eights(c) > 0 and needs_trade(c),
        1,
        SET_HAND,
    ),
    Skill(
        "side-cards",
        Phrase("Decided by Side Cards"),
        lambda case, rules: _on_side_cards(case),
        steps=(COMPARE,),
    ),
)

SHOWDOWN = showdown_drill(
    HANDS,
    Phrase("Call whether the dealer's hand qualifies, set it, compare, and settle each bet."),
    50,
    *SHOWDOWN_SKILLS,
)


def _deal_shown(careless: float) -> DealCase[SeatCase]:
    def deal(request: DealRequest) -> SeatCase:
        seat = Seat(DECK.draw(request.rng, HAND_SIZE))
        return SeatCase((), check.arrange(request, seat, careless))

    return deal


def _shown_skill(id: str, title: Phrase, fits: Callable[[Seat], bool], weight: float) -> Skill:
    return Skill(id, title, lambda case, rules: fits(case.seat), weight, _deal_shown(0.7))


CHECK = Drill(
    id="lucky8.check",
    trains="hands",
    title=Phrase("Check a player's hand"),
    short=Phrase("Check"),
    summary=Phrase("Split a player's pile into sets, then say whether the hand is set right."),
    limit=45,
    case_type=SeatCase,
    dealer=_deal_shown(0.3),
    script=lambda case, rules: check.check_steps(_FELT, case.seat, "the player"),
    skills=(
        _shown_skill(
            "sound", Phrase("Hands that are set right"), lambda s: not check.mis_set(s), 1.5
        ),
        _shown_skill(
            "weak",
            Phrase("Hands that can do better"),
            lambda s: check.splits(s) and check.mis_set(s),
            1.5,
        ),
        _shown_skill("false", Phrase("Piles that do not split"), lambda s: not check.splits(s), 1),
    ),
    lengths=(5, 10, 20),
    on_paper=False,
    exam_steps=(CHECK_HAND,),
)

PAYOUT, AUDIT = chip_drills(HANDS)
LIVE = live_table(PROCEDURE)
TABLE = table_drill(
    PROCEDURE,
    Skill(
        "mis-set",
        Phrase("Hands that are set wrong"),
        lambda case, rules: (
            eights(case.dealer) > 0 and any(s.pile and check.mis_set(s) for s in case.seats)
        ),
        steps=(SPLIT_PILE, CHECK_HAND, RESET_HAND),
    ),
)

STRATEGY = Quiz(
    HANDS,
    chart=lambda cards: chart_raises(count(cards)),
    close=(Fraction("-1.15"), Fraction("-0.75")),
    hint="At the usual pays, raise with three sets or more, or two sets and at most two Side Cards.",
    limit=10,
    reading_time=20,
).drill()

DRILLS = (SET, COUNT, CHECK, SHOWDOWN, PAYOUT, TABLE, LIVE, AUDIT, STRATEGY, QUESTIONS)
