"""Reading chips: a drill that belongs to no game, and that every game's exam asks."""

from collections import Counter
from collections.abc import Callable

from trainer.core.chips import FULL_STACK, Stack
from trainer.core.language import Phrase, shown_name, tr, tr_count
from trainer.core.money import DOLLAR, dollars
from trainer.core.rules import Rules
from trainer.core.words import listed
from trainer.drills.answers import Amount, Counted
from trainer.drills.cases import ChipsCase
from trainer.drills.drill import DealCase, DealRequest, Drill, Skill
from trainer.drills.question import Question, Step, Verdict, step_with_key
from trainer.games.shared import terms
from trainer.games.shared.words import add_up_chips
from trainer.scene.scene import Chips, Scene
from trainer.table.faults import CUT_OF_FOUR

_HIGH_FROM = 1000 * DOLLAR
_COMMON = (5 * DOLLAR, 25 * DOLLAR)
_COLOURS_TO_MIX = 3
"""A stack tests the skill of mixed stacks from so many colours up."""


def show_stacks(stacks: tuple[Stack, ...], labels: tuple[str, ...] = ()) -> Scene:
    """Shows stacks by themselves, as large as the tallest allows."""
    spot = "tall" if max(map(len, stacks)) > FULL_STACK // 2 else "short"
    return Scene("any/chips", (Chips(spot, stacks, labels),))


def usual_values(rules: Rules) -> list[int]:
    """Lists the chips that are in play at a table, with the common ones twice."""
    values = []
    for cents in rules.chips.whole:
        if cents < _HIGH_FROM:
            values.append(cents)
        if cents in _COMMON:
            values.append(cents)
    return values


def _half_values(rules: Rules) -> list[int]:
    return [cents for cents in rules.chips.values if cents % DOLLAR]


def _high_values(rules: Rules) -> list[int]:
    return [cents for cents in rules.chips.values if cents >= _HIGH_FROM]


def _mixed_stack(request: DealRequest, *values: int) -> Stack:
    """Stacks a few chips of each of these values, and of one or two usual ones."""
    rng = request.rng
    usual = usual_values(request.rules)
    chosen = {*values, *rng.sample(usual, min(2, len(usual)))}
    stack: list[int] = []
    for value in sorted(chosen, reverse=True):
        stack += [value] * rng.randint(1, 4)
    return tuple(stack)


def _cut_stack(request: DealRequest, value: int) -> tuple[Stack, ...]:
    """Cuts a stack of one value into its piles."""
    chips = request.rules.chips
    height = request.rng.randint(chips[value].cut + 1, FULL_STACK)
    return chips.cut((value,) * height)


def _deal_plain(request: DealRequest) -> ChipsCase:
    stacks = request.rng.randint(1, 3)
    return ChipsCase(tuple(_mixed_stack(request) for _ in range(stacks)))


def _deal_cut(request: DealRequest) -> ChipsCase:
    rng = request.rng
    values = [*_half_values(request.rules)[:1], *usual_values(request.rules)]
    chosen = set(rng.choices(values, k=rng.randint(1, 2)))
    piles: list[Stack] = []
    for value in sorted(chosen, reverse=True):
        piles += _cut_stack(request, value)
    return ChipsCase(tuple(piles))


def _deal_full(request: DealRequest) -> ChipsCase:
    value = request.rng.choice(usual_values(request.rules))
    full_stack = (value,) * FULL_STACK
    full_stacks = (full_stack,) * request.rng.randint(1, 2)
    return ChipsCase(full_stacks + _cut_stack(request, value))


def _dealer_with(values: Callable[[Rules], list[int]]) -> DealCase[ChipsCase]:
    """Makes a dealer of one mixed stack, which holds one of these values."""

    def deal(request: DealRequest) -> ChipsCase:
        value = request.rng.choice(values(request.rules))
        return ChipsCase((_mixed_stack(request, value),))

    return deal


def _is_one_colour(stack: Stack) -> bool:
    return len(set(stack)) == 1


def _is_whole_pile(stack: Stack, rules: Rules) -> bool:
    """Whether a stack is one pile, as a dealer cuts chips of its colour."""
    return _is_one_colour(stack) and len(stack) == rules.chips[stack[0]].cut


def _is_cut(case: ChipsCase, rules: Rules) -> bool:
    if len(case.stacks) < 2 or not all(map(_is_one_colour, case.stacks)):
        return False
    return _is_whole_pile(case.stacks[0], rules)


def _is_mixed(case: ChipsCase, rules: Rules) -> bool:
    return any(len(set(stack)) >= _COLOURS_TO_MIX for stack in case.stacks)


def _has_full_stack(case: ChipsCase, rules: Rules) -> bool:
    return any(len(stack) == FULL_STACK for stack in case.stacks)


def _has_half_value(case: ChipsCase, rules: Rules) -> bool:
    return any(cents % DOLLAR for stack in case.stacks for cents in stack)


def _has_high_value(case: ChipsCase, rules: Rules) -> bool:
    return any(stack[0] >= _HIGH_FROM for stack in case.stacks)


def _hints(counts: Counter[int], rules: Rules) -> tuple[str, str]:
    """Gives what each colour is worth, and then how many there are of it."""
    values = []
    heights = []
    for cents, count in counts.items():
        colour = shown_name(rules.chips[cents].colour)
        values.append(f"{colour} ({dollars(cents)})")
        heights.append(tr_count("{count} {colour}", "{count} {colour}", count, colour=colour))
    return (
        tr("The chips are {colours}.", colours=listed(values)),
        tr("There are {chips}.", chips=listed(heights)),
    )


def _script(case: ChipsCase, rules: Rules) -> list[Step]:
    chips = [cents for stack in case.stacks for cents in stack]
    counts = Counter(sorted(chips, reverse=True))
    total = sum(chips)
    question = Question(
        terms.CHIPS,
        tr("How much is here?"),
        show_stacks(case.stacks),
        Amount(),
        _hints(counts, rules),
    )
    working = add_up_chips(chips)
    labels = tuple(dollars(sum(stack)) for stack in case.stacks)
    key = Verdict(
        Counted(total),
        f"{working} = {dollars(total)}.",
        f"{dollars(total)}.",
        show_stacks(case.stacks, labels),
    )
    piles_of_four = [each for each in case.stacks if _is_whole_pile(each, rules) and len(each) == 4]
    read_as_fives = total + sum(pile[0] for pile in piles_of_four)
    return [step_with_key(question, key, [(Counted(read_as_fives), CUT_OF_FOUR)])]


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
            _is_mixed,
            weight=1.5,
            dealer=_dealer_with(usual_values),
            possible=lambda rules: len(set(usual_values(rules))) >= _COLOURS_TO_MIX,
        ),
        Skill("cut", Phrase("Cut stacks"), _is_cut, weight=2, dealer=_deal_cut),
        Skill("full", Phrase("Full stacks"), _has_full_stack, weight=0.7, dealer=_deal_full),
        Skill(
            "halves",
            Phrase("Coins and half chips"),
            _has_half_value,
            dealer=_dealer_with(_half_values),
            possible=lambda rules: bool(_half_values(rules)),
        ),
        Skill(
            "high",
            Phrase("High values"),
            _has_high_value,
            weight=0.5,
            dealer=_dealer_with(_high_values),
            possible=lambda rules: bool(_high_values(rules)),
        ),
    ),
)
