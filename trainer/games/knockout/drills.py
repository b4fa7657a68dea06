"""The Knockout drills on the grid: dealing to the match, and reading a dealt layout."""

from collections.abc import Sequence

from msgspec import structs

from trainer.core.language import Phrase
from trainer.core.rules import Rules
from trainer.drills.cases import Case, DealingCase, HandCase
from trainer.drills.drill import DealCase, DealRequest, Drill, Skill, Unit
from trainer.drills.settings import DealOptions, Setting, Switch
from trainer.games.knockout import layouts
from trainer.games.knockout.rules import (
    BET_NAMES,
    BOXES,
    COLUMNS,
    NO_MATCH,
    bet_on,
    column,
    dashed,
    deck,
    first_match,
    last_box,
    matches,
    winner,
)
from trainer.games.knockout.steps import deal_step, read_step

_ROUND_ENDS = [box for box in range(1, BOXES + 1) if column(box) in (1, COLUMNS)]
_BEFORE_THE_LAST_ROUND = range(1, BOXES - COLUMNS + 1)
_WHOLE_LAYOUT_SHARE = 0.4
_FEWEST_CARDS_TO_READ = COLUMNS + 3


def shuffled(request: DealRequest) -> DealingCase:
    """Deals a fair layout, with nothing planted."""
    return DealingCase(deck(request.rules.decks).draw(request.rng, BOXES), request.options.pace_ms)


def matching_in(boxes: Sequence[int | None]) -> DealCase[DealingCase]:
    """Makes a dealer of layouts whose first match is in one of these boxes, or with None nowhere."""

    def deal(request: DealRequest) -> DealingCase:
        match_at = request.rng.choice(boxes)
        cards = layouts.planted(request.rng, request.rules.decks, match_at)
        return DealingCase(cards, request.options.pace_ms)

    return deal


def won_by(bet: str) -> DealCase[DealingCase]:
    """Makes a dealer of layouts that this bet wins."""
    if bet == NO_MATCH:
        return matching_in([None])
    return matching_in([box for box in range(1, BOXES + 1) if bet_on(box) == bet])


def _result_skill(bet: str, weight: float) -> Skill:
    def fits(case: Case, rules: Rules) -> bool:
        return winner(case.dealer) == bet

    return Skill(dashed(bet), BET_NAMES[bet], fits, weight, won_by(bet))


RESULT_SKILLS = (
    _result_skill("round1", weight=0.6),
    _result_skill("round2", weight=1.2),
    _result_skill("round3", weight=1.2),
    _result_skill("round4", weight=1),
    _result_skill(NO_MATCH, weight=0.8),
)
_ROUND_END: Skill = Skill(
    "round-end",
    Phrase("First or last box of a round"),
    lambda case, rules: first_match(case.dealer) in _ROUND_ENDS,
    dealer=matching_in(_ROUND_ENDS),
)
_DEALING_SKILLS = (*RESULT_SKILLS, _ROUND_END)


def _paced(card_ms: int) -> Setting:
    label = Phrase("{seconds} s", seconds=f"{card_ms / 1000:g}")
    return Setting(str(card_ms), label, options=DealOptions(pace_ms=card_ms))


_PACE = Switch(
    "pace",
    Phrase("Pace"),
    (Setting("own", Phrase("My own")), _paced(1200), _paced(900), _paced(600)),
)

DEAL = Drill(
    id="knockout.deal",
    trains="hands",
    title=Phrase("Deal to the match"),
    summary=Phrase("Deal onto the grid, stop on the first match, and call the winning bet."),
    limit=50,
    case_type=DealingCase,
    dealer=shuffled,
    script=lambda case, rules: [deal_step(layouts.FELT, case.dealer, case.pace_ms / 1000)],
    skills=_DEALING_SKILLS,
    switches=(_PACE,),
    lengths=(5, 10, 20),
    on_paper=False,
    unit=Unit.CARD,
    units=lambda case: last_box(case.dealer),
    pace=1.2,
    extra_time=lambda options: BOXES * options.pace_ms / 1000,
)


def _cut_short(dealer: DealCase[DealingCase]) -> DealCase[HandCase]:
    """Stops a layout at a card that has nothing to do with where its match is."""

    def deal(request: DealRequest) -> HandCase:
        if request.rng.random() < _WHOLE_LAYOUT_SHARE:
            length = BOXES
        else:
            length = request.rng.randint(_FEWEST_CARDS_TO_READ, BOXES - 1)
        return HandCase(dealer(request).dealer[:length])

    return deal


def _for_reading(skill: Skill) -> Skill:
    return structs.replace(skill, dealer=_cut_short(skill.dealer or shuffled))


def _two_matches(case: Case, rules: Rules) -> bool:
    return len(matches(case.dealer)) >= 2


READ = Drill(
    id="knockout.read",
    trains="hands",
    title=Phrase("Read a layout"),
    summary=Phrase(
        "Find the first match in a layout that is already dealt, or call that there is none."
    ),
    limit=30,
    case_type=HandCase,
    dealer=_cut_short(shuffled),
    script=lambda case, rules: [read_step(case.dealer)],
    skills=(
        *map(_for_reading, _DEALING_SKILLS),
        Skill(
            "two",
            Phrase("Two matches"),
            _two_matches,
            dealer=_cut_short(matching_in(_BEFORE_THE_LAST_ROUND)),
        ),
        Skill(
            "unfinished",
            Phrase("Unfinished layouts"),
            lambda case, rules: winner(case.dealer) is None,
            weight=0.8,
            dealer=_cut_short(matching_in([None])),
        ),
    ),
)
