"""Shows a trade that was missed: the trainee's own sets, and the cards that should have moved."""

from collections.abc import Iterable

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.language import tr, tr_count
from trainer.core.words import listed
from trainer.games.lucky8.setting import (
    Places,
    Sets,
    Values,
    best_settings,
    places_in,
    value,
    values,
    values_at,
)
from trainer.games.lucky8.words import as_sum
from trainer.scene.scene import LaidCard, Mark, Row


class MissedTrade(Struct, frozen=True):
    """The way from a trainee's sets to a best setting."""

    cards: Cards
    yours: Sets
    sets: Sets
    """A best setting, in the order of the trainee's, with as many cards left in place as can be."""

    @property
    def moved(self) -> frozenset[int]:
        """The places of the cards that join a set, leave one, or go to another."""
        before = _set_of_each_card(self.yours)
        after = _set_of_each_card(self.sets)
        return frozenset(at for at in {*before, *after} if before.get(at) != after.get(at))

    @property
    def words(self) -> str:
        """Each trade to make, and then any new sets."""
        sentences = [
            self._describe_trade(old, new)
            for old, new in zip(self.yours, self.sets, strict=False)
            if set(old) != set(new)
        ]
        new_sets = self.sets[len(self.yours) :]
        if new_sets:
            sentences.append(self._describe_new_sets(new_sets, after_a_trade=bool(sentences)))
        return " ".join(sentences)

    def _sum_of(self, places: Iterable[int]) -> str:
        return as_sum(values(self.cards[at] for at in places))

    def _describe_trade(self, old: Places, new: Places) -> str:
        return tr(
            "In {set}, trade {out} for {into}.",
            set=self._sum_of(old),
            out=self._sum_of(set(old) - set(new)),
            into=self._sum_of(set(new) - set(old)),
        )

    def _describe_new_sets(self, sets: Sets, *, after_a_trade: bool) -> str:
        sums = listed(map(self._sum_of, sets))
        if after_a_trade:
            return tr_count(
                "Then make the set {sets}.", "Then make the sets {sets}.", len(sets), sets=sums
            )
        return tr_count("Make the set {sets}.", "Make the sets {sets}.", len(sets), sets=sums)


def _set_of_each_card(sets: Sets) -> dict[int, int]:
    return {place: number for number, places in enumerate(sets) for place in places}


class _PartSet(Struct, frozen=True):
    """A set that is wanted: the places of the cards that it has, and the values that it lacks."""

    staying: Places
    missing: Values

    @property
    def fit(self) -> tuple[bool, int]:
        """Greatest for a set that is whole already, and then for one that keeps more cards."""
        return not self.missing, len(self.staying)


def _part_kept(cards: Cards, old: Places, wanted: Values) -> _PartSet:
    """Keeps the cards of an old set that a wanted one can use."""
    staying = []
    missing = list(wanted)
    for place in old:
        if value(cards[place]) in missing:
            missing.remove(value(cards[place]))
            staying.append(place)
    return _PartSet(tuple(staying), tuple(missing))


def _paired_off(cards: Cards, yours: Sets, best: Sets) -> list[_PartSet]:
    """Pairs the trainee's sets with a best setting's, closest first. Any others start empty."""
    wanted = [values_at(cards, places) for places in best]
    paired: dict[int, _PartSet] = {}
    while wanted and len(paired) < len(yours):
        unpaired = [number for number in range(len(yours)) if number not in paired]
        pairings = {
            (number, new): _part_kept(cards, yours[number], new)
            for number in unpaired
            for new in wanted
        }
        number, new = max(pairings, key=lambda pairing: pairings[pairing].fit)
        paired[number] = pairings[number, new]
        wanted.remove(new)
    in_your_order = [paired[number] for number in sorted(paired)]
    return in_your_order + [_PartSet((), new) for new in wanted]


def _rebuilt(cards: Cards, yours: Sets, best: Sets) -> Sets:
    """Finds cards for a best setting's values, leaving each of the trainee's sets all that it can keep."""
    parts = _paired_off(cards, yours, best)
    staying = places_in(part.staying for part in parts)
    in_your_sets = places_in(yours)
    free = [place for place in range(len(cards)) if place not in staying]
    # A Side Card fills a gap before a card from another set does.
    free.sort(key=lambda place: place in in_your_sets)
    sets = []
    for part in parts:
        places = list(part.staying)
        for wanted in part.missing:
            place = next(at for at in free if value(cards[at]) == wanted)
            free.remove(place)
            places.append(place)
        sets.append(tuple(places))
    return tuple(sets)


def missed_trade(cards: Cards, yours: Sets) -> MissedTrade:
    """Finds the fewest cards to move, from true sets that are not the best to a setting that is."""
    ways = [
        MissedTrade(cards, yours, _rebuilt(cards, yours, best)) for best in best_settings(cards)
    ]
    return min(ways, key=lambda way: len(way.moved))


def with_moved_marked(row: Row, owner: str, moved: frozenset[int]) -> Row:
    """Marks the cards of a row that have these places in their hand."""
    keys = {f"{owner}.{place}" for place in moved}

    def marked(laid: LaidCard) -> LaidCard:
        return structs.replace(laid, mark=Mark.FOCUS) if laid.key in keys else laid

    groups = (structs.replace(each, cards=tuple(map(marked, each.cards))) for each in row.groups)
    return structs.replace(row, groups=tuple(groups))
