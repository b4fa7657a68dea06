"""Money by plain arithmetic, written from the table procedure alone, and houses with other chips."""

from collections import Counter
from functools import cache
from random import Random

from trainer.games.catalogue import GAMES, SUBJECTS
from trainer.house.house import under_rules
from trainer.house.rules_file import from_toml
from trainer.table.acts import Approve, Call, CallAmount, Cut, Handle, Motion

TABLES = {
    "usual": "",
    "twenties": "chips = { blue = 1, pink = 2.5, red = 5, yellow = 20, green = 25, black = 100, grey = 1000 }",
    "quarters": "alert_from = 500\n"
    "chips = { silver = 0.25, white = 1, blue = 2, red = 10, green = 50, black = 250 }",
    "odd": "alert_from = 20\nchips = { silver = 0.5, white = 1, red = 3, green = 4, black = 30, purple = 200 }",
}
CHIP_HOUSES = {
    name: {s.id: s for s in under_rules(from_toml(f"[table]\n{text}", GAMES).rules, SUBJECTS)}
    for name, text in TABLES.items()
}
SPREAD_IN, SPREAD_OUT, TAKE_BACK, PASS, RACK, DROP, TAP, REFUSE = map(Handle, list(Motion)[:8])
FLOOR = Call("floor")
IN_FOURS = (25, 50, 2_500, 25_000, 50_000)


@cache
def _fewest_table(values):
    table = [()]
    for whole in range(1, 10_001):
        table.append(min((table[whole - v] + (v,) for v in values if v <= whole), key=len))
    return table


def fewest(cents, values):
    """The fewest chips, by trying every amount on the way. Only the odd cents take small pieces."""
    whole = tuple(each // 100 for each in values if each % 100 == 0)
    if cents % 100:
        piece = 25 if 25 in values else 0
        small = [each for each in values if each % 100 and each <= cents]
        ways = [(each, *fewest(cents - each, values)) for each in ([piece] if piece else small)]
        return min(ways, key=len)
    tops = max(0, -((1_000_000 - cents) // (100 * whole[-1])))
    rest = _fewest_table(whole)[cents // 100 - tops * whole[-1]]
    return tuple(100 * each for each in (whole[-1],) * tops + rest)


def piles(chips):
    cuts = []
    for value, count in sorted(Counter(chips).items(), reverse=True):
        size = 4 if value in IN_FOURS else 5
        full_cuts, odd_chips = divmod(count, size)
        cuts += [Cut((value,) * size)] * full_cuts
        if odd_chips:
            cuts.append(Cut((value,) * odd_chips))
    return cuts


def put_down(given):
    return sum(given.notes) + sum(map(sum, given.stacks))


def owed(given, values):
    if given.kind == "payout":
        exact = put_down(given) * given.odds.win // given.odds.stake
        piece = min(values)
        if piece > 50:
            piece = 50 if exact >= 250 else 100
        return exact - exact % piece
    return {"cut": given.named, "toke": 0, "fill": 0}.get(given.kind, put_down(given))


def fill_matches(given):
    came = Counter()
    for chip in (chip for stack in given.stacks for chip in stack):
        came[chip] += chip
    return came == dict(given.slip)


def sensible_chips(given, rules, rng):
    """One of the ways that a good dealer might choose."""
    values = rules.chips.values
    cents = owed(given, rules.chips.values)
    if given.kind == "size-in":
        return sum(given.stacks, ())
    if given.colour:
        return (given.colour,) * (cents // given.colour)
    if given.kind not in ("buy-in", "change"):
        return fewest(cents, values)
    limits = given.limits or rules.limits
    least = limits.least
    most = limits.most
    allowed = [v for v in values if v % 100 == 0 and v <= most and (given.notes or v < cents)]
    chip = max(each for each in allowed if each <= least)
    count = min(cents // chip, -(-4 * least // chip) + rng.randint(0, 6))
    rest = fewest(cents - count * chip, tuple(allowed))
    return (chip,) * count + rest


def plain_acts(given, rules, rng=None, chips=None):
    """Does a transaction by the book, with these chips or with sensible ones."""
    rng = rng or Random(0)
    cents = owed(given, rules.chips.values)
    if given.kind == "fill":
        return [SPREAD_IN, RACK if fill_matches(given) else REFUSE]
    if given.kind == "toke":
        return [TAP, DROP]
    giving = [*piles(chips or sensible_chips(given, rules, rng)), SPREAD_OUT, PASS]
    if given.kind == "colour-up":
        return [FLOOR, Approve(), SPREAD_IN, CallAmount(cents), *giving, RACK]
    if given.kind in ("buy-in", "change"):
        calls = [CallAmount(cents)]
        if cents >= rules.alert_from:
            calls.append(FLOOR)
        return [SPREAD_IN, *rng.sample(calls, len(calls)), *giving, DROP if given.notes else RACK]
    return giving
