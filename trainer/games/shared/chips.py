"""Reading chips: the one drill that belongs to no game."""

from collections import Counter
from collections.abc import Callable
from random import Random

from trainer.core.chips import CHIPS, FULL_STACK, Stack
from trainer.core.money import DOLLAR, dollars
from trainer.core.rules import Rules
from trainer.core.words import listed
from trainer.drills.answers import Amount, Counted
from trainer.drills.cases import ChipsCase
from trainer.drills.drill import DealRequest, Drill, Skill
from trainer.drills.question import Question, Step, Verdict, step_with_key
from trainer.drills.terms import Glossary
from trainer.games.shared import terms
from trainer.house.game import Subject
from trainer.scene.scene import Chips, Scene

_WHOLE = (100, 500, 500, 2_500, 2_500, 10_000, 50_000)
_HIGH = 100_000


def _scene(stacks: tuple[Stack, ...], labels: tuple[str, ...] = ()) -> Scene:
    spot = "tall" if max(map(len, stacks)) > FULL_STACK // 2 else "short"
    return Scene("any/chips", (Chips(spot, stacks, labels),))


def _mixed(rng: Random, *values: int) -> Stack:
    return tuple(value for value in sorted(set(values))[::-1] for _ in range(rng.randint(1, 4)))


def _cut(rng: Random, value: int) -> tuple[Stack, ...]:
    cut = CHIPS[value].cut
    piles, over = divmod(rng.randint(cut + 1, FULL_STACK), cut)
    return ((value,) * cut,) * piles + ((value,) * over,) * bool(over)


def _deal_plain(request: DealRequest) -> ChipsCase:
    rng = request.rng
    return ChipsCase(tuple(_mixed(rng, *rng.sample(_WHOLE, 2)) for _ in range(rng.randint(1, 3))))


def _deal_cut(request: DealRequest) -> ChipsCase:
    rng = request.rng
    values = sorted(set(rng.sample((50, *_WHOLE), rng.randint(1, 2))), reverse=True)
    return ChipsCase(tuple(stack for value in values for stack in _cut(rng, value)))


def _deal_full(request: DealRequest) -> ChipsCase:
    value = request.rng.choice(_WHOLE)
    return ChipsCase(
        stacks=((value,) * FULL_STACK,) * request.rng.randint(1, 2) + _cut(request.rng, value)
    )


def _deal_with(*values: int) -> Callable[[DealRequest], ChipsCase]:
    def deal(request: DealRequest) -> ChipsCase:
        rng = request.rng
        return ChipsCase((_mixed(rng, rng.choice(values), *rng.sample(_WHOLE, 2)),))

    return deal


def _is_cut(case: ChipsCase, rules: Rules) -> bool:
    first = case.stacks[0]
    one_colour = all(len(set(stack)) == 1 for stack in case.stacks)
    return one_colour and len(case.stacks) > 1 and len(first) == CHIPS[first[0]].cut


def _script(case: ChipsCase, rules: Rules) -> list[Step]:
    counts = Counter(sorted((chip for stack in case.stacks for chip in stack), reverse=True))
    total = sum(counts.elements())
    working = " + ".join(f"{count} × {dollars(value)}" for value, count in counts.items())
    hints = (
        f"{listed(f'{CHIPS[value].colour} is {dollars(value)}' for value in counts).capitalize()}.",
        f"There are {listed(f'{count} {CHIPS[value].colour}' for value, count in counts.items())}.",
    )
    told = _scene(case.stacks, tuple(dollars(sum(stack)) for stack in case.stacks))
    in_fives = sum(s[0] for s in case.stacks if len(set(s)) == 1 and len(s) == CHIPS[s[0]].cut == 4)
    slips = [(Counted(total + in_fives), terms.CUT_OF_FOUR)]
    key = Verdict(Counted(total), f"{working} = {dollars(total)}.", f"{dollars(total)}.", told)
    return [
        step_with_key(
            Question(terms.CHIPS, "How much is here?", _scene(case.stacks), Amount(), hints),
            key,
            slips,
        )
    ]


def _holds(fits: Callable[[Stack], bool]) -> Callable[[ChipsCase, Rules], bool]:
    return lambda case, rules: any(map(fits, case.stacks))


READ = Drill(
    id="chips.read",
    title="Read the chips",
    group="Chips",
    summary="Call the value of mixed and cut stacks.",
    limit=15,
    case_type=ChipsCase,
    dealer=_deal_plain,
    script=_script,
    skills=(
        Skill("mixed", "Mixed stacks", _holds(lambda s: len(set(s)) > 2), 1.5, _deal_with(*_WHOLE)),
        Skill("cut", "Cut stacks", _is_cut, 2, _deal_cut),
        Skill("full", "Full stacks", _holds(lambda s: len(s) == FULL_STACK), 0.7, _deal_full),
        Skill(
            "halves",
            "50c and $2.50",
            _holds(lambda s: any(c % DOLLAR for c in s)),
            1,
            _deal_with(50, 250),
        ),
        Skill(
            "high",
            "High values",
            _holds(lambda s: s[0] >= _HIGH),
            0.5,
            _deal_with(_HIGH, 5 * _HIGH),
        ),
    ),
)


class ChipWork(Subject):
    id = "chips"
    title = "Chips"
    rules = Rules()
    glossary = Glossary(terms)
    drills = (READ,)
    cover = _scene(tuple((value,) * chip.cut for value, chip in CHIPS.items()))
    how_to_play = (
        f"House default: {listed(f'{c.colour} is {dollars(v)}' for v, c in CHIPS.items())}.",
        "A full stack is twenty chips. In a mixed stack the highest value lies at the bottom.",
        "To prove a stack, cut $1, $5 and $100 chips in fives, and 50c, $25 and $500 in fours.",
        "A payout is the winnings alone, without the stake. Any chips that make the amount are right.",
    )


CHIP_WORK = ChipWork()
