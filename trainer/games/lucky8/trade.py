"""Shows a trade that was missed: the trainee's own sets, and the cards that should have moved."""

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.words import listed
from trainer.games.lucky8.hands import summed
from trainer.games.lucky8.setting import Sets, best_settings, value, values
from trainer.scene.scene import Mark, Row


class MissedTrade(Struct, frozen=True):
    sets: Sets
    """A best setting, in the order of the trainee's, with as many cards left in place as can be."""
    moved: frozenset[int]
    words: str


def _rebuilt(cards: Cards, given: Sets, best: Sets) -> Sets:
    """Finds cards for a best setting's values, leaving each of the given sets all that it can keep."""
    wanted = [[value(cards[at]) for at in each] for each in best]
    kept: dict[int, tuple[list[int], list[int]]] = {}

    def keep(old: int, new: list[int]) -> tuple[list[int], list[int]]:
        staying = []
        missing = list(new)
        for at in given[old]:
            if value(cards[at]) in missing:
                missing.remove(value(cards[at]))
                staying.append(at)
        return staying, missing

    while wanted and len(kept) < len(given):
        pairs = ((old, new) for old in range(len(given)) if old not in kept for new in wanted)
        old, new = max(pairs, key=lambda pair: (not keep(*pair)[1], len(keep(*pair)[0])))
        kept[old] = keep(old, new)
        wanted.remove(new)
    parts = [*(kept[old] for old in sorted(kept)), *(([], new) for new in wanted)]
    staying = {at for each, _ in parts for at in each}
    in_sets = sum(given, ())
    free = sorted(set(range(len(cards))) - staying, key=in_sets.__contains__)
    for each, missing in parts:
        for number in missing:
            each.append(at := next(at for at in free if value(cards[at]) == number))
            free.remove(at)
    return tuple(tuple(each) for each, _ in parts)


def _moved(given: Sets, better: Sets) -> frozenset[int]:
    before, after = (
        {at: n for n, each in enumerate(sets) for at in each} for sets in (given, better)
    )
    return frozenset(at for at in {*before, *after} if before.get(at) != after.get(at))


def missed_trade(cards: Cards, given: Sets) -> MissedTrade:
    """Finds the fewest cards to move, from true sets that are not the best to a setting that is."""
    ways = (_rebuilt(cards, given, best) for best in best_settings(cards))
    better = min(ways, key=lambda each: len(_moved(given, each)))

    def sum_of(places: set[int] | tuple[int, ...]) -> str:
        return summed(values(cards[at] for at in places))

    told = [
        f"In {sum_of(old)}, trade {sum_of(set(old) - set(new))} for {sum_of(set(new) - set(old))}."
        for old, new in zip(given, better, strict=False)
        if set(old) != set(new)
    ]
    if made := better[len(given) :]:
        sets = f"{'the sets' if made[1:] else 'the set'} {listed(map(sum_of, made))}"
        told.append(f"{'Then make' if told else 'Make'} {sets}.")
    return MissedTrade(better, _moved(given, better), " ".join(told))


def with_moved_marked(row: Row, owner: str, moved: frozenset[int]) -> Row:
    keys = {f"{owner}.{at}" for at in moved}
    groups = (
        structs.replace(
            group,
            cards=tuple(
                structs.replace(c, mark=Mark.FOCUS) if c.key in keys else c for c in group.cards
            ),
        )
        for group in row.groups
    )
    return structs.replace(row, groups=tuple(groups))
