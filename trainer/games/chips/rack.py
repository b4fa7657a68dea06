"""The rack: count it at a glance, and check a fill against its slip."""

from collections import Counter
from functools import partial

from trainer.core.chips import FULL_STACK, by_colour
from trainer.core.language import Phrase, shown_name, tr
from trainer.core.mistake import Mistake
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.drills.answers import Amount, Answer, Counted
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
from trainer.table.money.words import in_colours

_FULL_TUBE = 3 * FULL_STACK
_MOST_STACKS_OF_THE_HIGHEST = 3
_MOST_STACKS_OF_ANOTHER = 5

_Tube = tuple[int, int]
"""A chip's value, and how many of it the tube holds."""


def _colours(request: DealRequest, least: int, most: int) -> list[int]:
    """Picks a run of neighbouring chips, from the lowest."""
    values = sorted(set(usual_values(request.rules)))
    count = min(len(values), request.rng.randint(least, most))
    start = request.rng.randint(0, len(values) - count)
    return values[start : start + count]


def _in_tubes(chip: int, count: int) -> list[_Tube]:
    """Fills tubes with so many of a chip, the full ones first."""
    return [(chip, min(_FULL_TUBE, count - racked)) for racked in range(0, count, _FULL_TUBE)]


def _deal_count(request: DealRequest, *, odd: bool = False) -> RackCase:
    """Deals a rack. The highest colour lies in the middle, and a low one may fill a second tube."""
    rng = request.rng
    colours = sorted(_colours(request, least=3, most=4 if odd else 5), reverse=True)
    with_odd_chips = []
    if odd:
        with_odd_chips = rng.sample(colours, min(len(colours), rng.randint(1, 2)))
    tubes: list[_Tube] = []
    for at, chip in enumerate(colours):
        most_stacks = _MOST_STACKS_OF_THE_HIGHEST if at == 0 else _MOST_STACKS_OF_ANOTHER
        count = FULL_STACK * rng.randint(1, most_stacks)
        short_by = rng.randint(1, FULL_STACK - 1)
        if chip in with_odd_chips:
            count -= short_by
        # Colours go to the right and the left in turn, with their full tubes towards the middle.
        if at % 2:
            tubes += _in_tubes(chip, count)
        else:
            tubes = [*reversed(_in_tubes(chip, count)), *tubes]
    return RackCase(tuple(tubes))


def _deal_fill(request: DealRequest, *, wrong: bool) -> RackCase:
    rng = request.rng
    colours = _colours(request, least=2, most=3)
    stacks = {chip: rng.randint(1, MOST_FILL_STACKS) for chip in colours}
    error = rng.choice(list(FillError)) if wrong else None
    return RackCase(fill=pick_fill(rng, request.rules.chips, stacks, error))


def _counting_hints(counts: Counter[int], rules: Rules) -> tuple[str, ...]:
    sentences = [tr("A spacer marks each stack of twenty.")]
    for chip in counts:
        colour = shown_name(rules.chips[chip].colour)
        worth = dollars(chip * FULL_STACK)
        sentences.append(tr("A stack of {colour} is {amount}.", colour=colour, amount=worth))
    chips = in_colours(tuple(counts.elements()), rules.chips)
    return " ".join(sentences), tr("There are {chips}.", chips=chips)


def _add_up(counts: Counter[int], rules: Rules) -> str:
    parts = []
    for chip, count in counts.items():
        colour = shown_name(rules.chips[chip].colour)
        parts.append(tr("{amount} in {colour}", amount=dollars(chip * count), colour=colour))
    return f"{' + '.join(parts)} = {dollars(sum(counts.elements()))}."


def _miscounts(counts: Counter[int], rules: Rules) -> list[tuple[Answer, Mistake]]:
    """Lists the total that each known mistake would give."""
    in_stacks = 0
    in_odd_chips = 0
    a_fifth_chip_to_each_cut = 0
    for chip, count in counts.items():
        stacks, odd_chips = divmod(count, FULL_STACK)
        in_stacks += chip * stacks * FULL_STACK
        in_odd_chips += chip * odd_chips
        if rules.chips[chip].cut == 4:
            a_fifth_chip_to_each_cut += chip * (odd_chips // 4)
    return [
        (Counted(in_stacks // 2 + in_odd_chips), STACK_OF_TEN),
        (Counted(in_stacks), ODD_CHIPS_LEFT_OUT),
        (Counted(in_stacks + in_odd_chips + a_fifth_chip_to_each_cut), CUT_OF_FOUR),
    ]


def _show_rack(tubes: tuple[_Tube, ...], labels: tuple[str, ...] = ()) -> Scene:
    return Scene("any/rack", (Tubes("tubes", tubes, labels),))


def _count_step(tubes: tuple[_Tube, ...], rules: Rules) -> Step:
    counts = by_colour(chip for chip, count in tubes for _ in range(count))
    total = sum(counts.elements())
    prompt = tr("How much is in the rack? The top row only shows each value.")
    hints = _counting_hints(counts, rules)
    question = Question(COUNT_RACK, prompt, _show_rack(tubes), Amount(), hints)
    labels = tuple(dollars(chip * count) for chip, count in tubes)
    answered = _show_rack(tubes, labels)
    key = Verdict(Counted(total), _add_up(counts, rules), f"{dollars(total)}.", answered)
    return step_with_key(question, key, _miscounts(counts, rules))


def _script(case: RackCase, rules: Rules) -> list[Step]:
    if not case.fill:
        return [_count_step(case.tubes, rules)]
    prompt = tr("A fill has come. Check it, then rack it or refuse it.")
    hint = tr(
        "Spread it. Look for a missing stack, a short stack and a chip of the wrong colour, colour by colour."
    )
    return [handling_step(case.fill, rules, prompt, hint)]


def _fill_skill(id: str, title: Phrase, *, wrong: bool) -> Skill[RackCase]:
    def fits(case: RackCase, rules: Rules) -> bool:
        return case.fill is not None and bool(case.fill.wrong_lines) == wrong

    return Skill(id, title, fits, dealer=partial(_deal_fill, wrong=wrong))


_WORK = Switch(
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
            dealer=partial(_deal_count, odd=True),
        ),
        _fill_skill("good-fill", Phrase("A fill that is right"), wrong=False),
        _fill_skill("bad-fill", Phrase("A fill that is wrong"), wrong=True),
    ),
    switches=(_WORK,),
    on_paper=False,
)
