"""The rack: count it at a glance, and check a fill against its slip."""

from functools import partial

from trainer.core.chips import FULL_STACK, by_colour
from trainer.core.language import Phrase
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.core.words import listed, sentence
from trainer.drills.answers import Amount, Counted
from trainer.drills.cases import RackCase
from trainer.drills.drill import PLAIN, DealRequest, Drill, Skill
from trainer.drills.question import Question, Step, Verdict, step_with_key
from trainer.drills.settings import Setting, Switch
from trainer.games.chips.handling import handling_step
from trainer.games.chips.terms import COUNT_RACK, ODD_CHIPS_LEFT_OUT, STACK_OF_TEN
from trainer.games.shared.chips import usual_values
from trainer.scene.scene import Scene, Tubes
from trainer.table.faults import CUT_OF_FOUR
from trainer.table.money.picking import MOST_FILL_STACKS, FillError, pick_fill

TUBE = 3 * FULL_STACK


def _colours(request: DealRequest, least: int, most: int) -> list[int]:
    values = sorted(set(usual_values(request.rules)))
    count = min(len(values), request.rng.randint(least, most))
    start = request.rng.randint(0, len(values) - count)
    return values[start : start + count]


def _deal_count(request: DealRequest, *, odd: bool = False) -> RackCase:
    """The highest colour lies in the middle, and a low one may fill a second tube."""
    rng = request.rng
    tubes = list[tuple[int, int]]()
    colours = sorted(_colours(request, 3, 5 - odd), reverse=True)
    uneven = rng.sample(colours, min(len(colours), rng.randint(1, 2))) if odd else []
    for at, chip in enumerate(colours):
        count = FULL_STACK * rng.randint(1, 3 + 2 * bool(at)) - rng.randint(1, FULL_STACK - 1) * (
            chip in uneven
        )
        own = [(chip, min(TUBE, count - done)) for done in range(0, count, TUBE)]
        tubes = tubes + own if at % 2 else own[::-1] + tubes
    return RackCase(tuple(tubes))


def _deal_fill(request: DealRequest, *, wrong: bool) -> RackCase:
    rng = request.rng
    stacks = {chip: rng.randint(1, MOST_FILL_STACKS) for chip in _colours(request, 2, 3)}
    error = rng.choice(list(FillError)) if wrong else None
    return RackCase(fill=pick_fill(rng, request.rules.chips, stacks, error))


def _count_step(tubes: tuple[tuple[int, int], ...], rules: Rules) -> Step:
    counts = by_colour(chip for chip, count in tubes for _ in range(count))
    total = sum(counts.elements())
    odd = sum(chip * (count % FULL_STACK) for chip, count in counts.items())
    fours = sum(c * (n % FULL_STACK // 4) for c, n in counts.items() if rules.chips[c].cut == 4)
    worth = listed(f"{rules.chips[chip].colour} is {dollars(chip * FULL_STACK)}" for chip in counts)
    hints = (
        f"A spacer marks each stack of twenty. A stack of {worth}.",
        sentence(listed(f"{count} {rules.chips[chip].colour}" for chip, count in counts.items())),
    )
    working = " + ".join(
        f"{dollars(chip * count)} in {rules.chips[chip].colour}" for chip, count in counts.items()
    )
    labelled = Tubes("tubes", tubes, tuple(dollars(chip * count) for chip, count in tubes))
    key = Verdict(
        Counted(total),
        f"{working} = {dollars(total)}.",
        f"{dollars(total)}.",
        Scene("any/rack", (labelled,)),
    )
    slips = [
        (Counted((total - odd) // 2 + odd), STACK_OF_TEN),
        (Counted(total - odd), ODD_CHIPS_LEFT_OUT),
        (Counted(total + fours), CUT_OF_FOUR),
    ]
    scene = Scene("any/rack", (Tubes("tubes", tubes),))
    return step_with_key(
        Question(
            COUNT_RACK,
            "How much is in the rack? The top row only shows each value.",
            scene,
            Amount(),
            hints,
        ),
        key,
        slips,
    )


def _script(case: RackCase, rules: Rules) -> list[Step]:
    if not case.fill:
        return [_count_step(case.tubes, rules)]
    hint = "Spread it. Look for a missing stack, a short stack and a chip of the wrong colour, colour by colour."
    return [
        handling_step(
            case.fill, rules, "A fill has come. Check it, then rack it or refuse it.", hint
        )
    ]


def _fill_skill(id: str, title: Phrase, *, wrong: bool) -> Skill[RackCase]:
    def fits(case: RackCase, rules: Rules) -> bool:
        return case.fill is not None and bool(case.fill.wrong_lines) == wrong

    return Skill(id, title, fits, 1, partial(_deal_fill, wrong=wrong))


WORK = Switch(
    "rack",
    Phrase("Work"),
    (
        Setting("mixed", Phrase("Mixed")),
        Setting("count", Phrase("Count"), (PLAIN, "odd-chips")),
        Setting("fills", Phrase("Fills"), ("good-fill", "bad-fill")),
    ),
)
RACK = Drill(
    id="chips.rack",
    trains="money",
    title=Phrase("The rack"),
    short=Phrase("Rack"),
    summary=Phrase("Count a rack quickly, and check a fill against its slip."),
    limit=45,
    case_type=RackCase,
    dealer=_deal_count,
    script=_script,
    skills=(
        Skill(
            "odd-chips",
            Phrase("A rack with odd chips"),
            lambda case, rules: any(count % FULL_STACK for _, count in case.tubes),
            1,
            partial(_deal_count, odd=True),
        ),
        _fill_skill("good-fill", Phrase("A fill that is right"), wrong=False),
        _fill_skill("bad-fill", Phrase("A fill that is wrong"), wrong=True),
    ),
    switches=(WORK,),
    on_paper=False,
)
