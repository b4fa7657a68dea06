"""Reading chips: a drill that belongs to no game, and that every game's exam asks."""

from collections import Counter
from collections.abc import Callable

from trainer.core.chips import FULL_STACK, Stack
from trainer.core.language import Phrase
from trainer.core.money import DOLLAR, dollars
from trainer.core.rules import Rules
from trainer.core.words import listed
from trainer.drills.answers import Amount, Counted
from trainer.drills.cases import ChipsCase
from trainer.drills.drill import DealRequest, Drill, Skill
from trainer.drills.question import Question, Step, Verdict, step_with_key
from trainer.games.shared import terms
from trainer.scene.scene import Chips, Scene
from trainer.table.faults import CUT_OF_FOUR

_HIGH = 1000 * DOLLAR
_COMMON = (5 * DOLLAR, 25 * DOLLAR)


def show_stacks(stacks: tuple[Stack, ...], labels: tuple[str, ...] = ()) -> Scene:
    spot = "tall" if max(map(len, stacks)) > FULL_STACK // 2 else "short"
    return Scene("any/chips", (Chips(spot, stacks, labels),))


def usual_values(rules: Rules) -> list[int]:
    """Lists the chips that are in play at a table, with the common ones twice."""
    return [c for c in rules.chips.whole if c < _HIGH for _ in range(1 + (c in _COMMON))]


def _halves(rules: Rules) -> list[int]:
    return [each for each in rules.chips.values if each % DOLLAR]


def _high(rules: Rules) -> list[int]:
    return [each for each in rules.chips.values if each >= _HIGH]


def _mixed(request: DealRequest, *values: int) -> Stack:
    rng = request.rng
    usual = usual_values(request.rules)
    chosen = {*values, *rng.sample(usual, min(2, len(usual)))}
    return tuple(value for value in sorted(chosen, reverse=True) for _ in range(rng.randint(1, 4)))


def _cut(request: DealRequest, value: int) -> tuple[Stack, ...]:
    chips = request.rules.chips
    return chips.cut((value,) * request.rng.randint(chips[value].cut + 1, FULL_STACK))


def _deal_plain(request: DealRequest) -> ChipsCase:
    return ChipsCase(tuple(_mixed(request) for _ in range(request.rng.randint(1, 3))))


def _deal_cut(request: DealRequest) -> ChipsCase:
    rng = request.rng
    values = [*_halves(request.rules)[:1], *usual_values(request.rules)]
    chosen = sorted(set(rng.choices(values, k=rng.randint(1, 2))), reverse=True)
    return ChipsCase(tuple(stack for value in chosen for stack in _cut(request, value)))


def _deal_full(request: DealRequest) -> ChipsCase:
    value = request.rng.choice(usual_values(request.rules))
    return ChipsCase(((value,) * FULL_STACK,) * request.rng.randint(1, 2) + _cut(request, value))


def _deal_with(values: Callable[[Rules], list[int]]) -> Callable[[DealRequest], ChipsCase]:
    return lambda request: ChipsCase((_mixed(request, request.rng.choice(values(request.rules))),))


def _is_cut(case: ChipsCase, rules: Rules) -> bool:
    first = case.stacks[0]
    one_colour = all(len(set(stack)) == 1 for stack in case.stacks)
    return one_colour and len(case.stacks) > 1 and len(first) == rules.chips[first[0]].cut


def _script(case: ChipsCase, rules: Rules) -> list[Step]:
    counts = Counter(sorted((chip for stack in case.stacks for chip in stack), reverse=True))
    total = sum(counts.elements())
    working = " + ".join(f"{count} × {dollars(value)}" for value, count in counts.items())
    hints = (
        f"{listed(f'{rules.chips[value].colour} is {dollars(value)}' for value in counts).capitalize()}.",
        f"There are {listed(f'{count} {rules.chips[value].colour}' for value, count in counts.items())}.",
    )
    told = show_stacks(case.stacks, tuple(dollars(sum(stack)) for stack in case.stacks))
    in_fives = sum(
        s[0] for s in case.stacks if len(set(s)) == 1 and len(s) == rules.chips[s[0]].cut == 4
    )
    slips = [(Counted(total + in_fives), CUT_OF_FOUR)]
    key = Verdict(Counted(total), f"{working} = {dollars(total)}.", f"{dollars(total)}.", told)
    return [
        step_with_key(
            Question(terms.CHIPS, "How much is here?", show_stacks(case.stacks), Amount(), hints),
            key,
            slips,
        )
    ]


def _holds(fits: Callable[[Stack], bool]) -> Callable[[ChipsCase, Rules], bool]:
    return lambda case, rules: any(map(fits, case.stacks))


READ = Drill(
    id="chips.read",
    trains="settle",
    title=Phrase("Read the chips"),
    short=Phrase("Read"),
    summary=Phrase("Call the value of mixed and cut stacks."),
    limit=15,
    case_type=ChipsCase,
    dealer=_deal_plain,
    script=_script,
    skills=(
        Skill(
            "mixed",
            Phrase("Mixed stacks"),
            _holds(lambda s: len(set(s)) > 2),
            1.5,
            _deal_with(usual_values),
            lambda rules: len(set(usual_values(rules))) > 2,
        ),
        Skill("cut", Phrase("Cut stacks"), _is_cut, 2, _deal_cut),
        Skill(
            "full", Phrase("Full stacks"), _holds(lambda s: len(s) == FULL_STACK), 0.7, _deal_full
        ),
        Skill(
            "halves",
            Phrase("Coins and half chips"),
            _holds(lambda s: any(c % DOLLAR for c in s)),
            1,
            _deal_with(_halves),
            lambda rules: bool(_halves(rules)),
        ),
        Skill(
            "high",
            Phrase("High values"),
            _holds(lambda s: s[0] >= _HIGH),
            0.5,
            _deal_with(_high),
            lambda rules: bool(_high(rules)),
        ),
    ),
)
