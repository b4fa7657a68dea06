"""The `[table]` of a rules file: the chips, directions, calls and procedure that all games share."""

from collections.abc import Iterator
from itertools import pairwise

from trainer.core.chips import COLOURS, QUARTER, USUAL_CHIPS, ChipSet, chip_of
from trainer.core.errors import FieldError, InputError, quoted
from trainer.core.money import DOLLAR, SMALLEST_PIECE, dollars, read_amount
from trainer.core.pays import Odds
from trainer.core.rules import Limits, Rules, Side
from trainer.core.text import tidy
from trainer.house.game import Game
from trainer.house.toml_file import Fields, at_key, known_keys, read_dollars, write_amount

TABLE = "table"
MOST_COLOURS = 9
MOST_LINES = 6
LONGEST_LINE = 120
_HIGHEST_CHIP = 100_000 * DOLLAR
_HIGHEST_CALL = 10_000_000 * DOLLAR
_LEAST_STEP = 1.25
_MOST_STEP = 10
_MOST_CHIPS_PAID = 1000
_OTHER_NAMES = {"gray": "grey", "violet": "purple"}


def table_fields(rules: Rules) -> Fields:
    """Writes what a house's tables share as its table in the file."""
    return {
        "deal_from": rules.deal_from.value,
        "settle_from": rules.settle_from.value,
        "alert_from": rules.alert_from // DOLLAR,
        "approval_from": rules.approval_from // DOLLAR,
        "procedure": list(rules.house_lines),
        "chips": {chip.colour: write_amount(chip.cents) for chip in rules.chips},
    }


def _read_value(given: object) -> int:
    text = str(given).strip().lower()
    in_cents = text.endswith(("c", "¢"))
    cents = read_amount(text[:-1]) / DOLLAR if in_cents else read_amount(text)
    if not 0 < cents <= _HIGHEST_CHIP or (cents % SMALLEST_PIECE and cents != QUARTER):
        most = dollars(_HIGHEST_CHIP)
        raise InputError(f"a chip is 25c, or a multiple of 50c up to {most}, not {quoted(text)}")
    return int(cents)


def _read_chips(given: object) -> ChipSet:
    colours: dict[int, str] = {}
    for typed, value in known_keys(given, [*COLOURS, *_OTHER_NAMES], TABLE, "chips").items():
        colour = _OTHER_NAMES.get(typed, typed)
        with at_key(TABLE, "chips", colour):
            cents = _read_value(value)
            if colour in colours.values():
                raise InputError("given twice")
            if cents in colours:
                raise InputError(f"{colours[cents]} is {dollars(cents)} already")
        colours[cents] = colour
    chips = ChipSet(tuple(chip_of(*each) for each in sorted(colours.items())))
    if len(colours) > MOST_COLOURS:
        raise InputError(f"the rack holds {MOST_COLOURS} colours, not {len(colours)}")
    if DOLLAR not in chips:
        raise InputError("bets are whole dollars, so one colour must be $1")
    for low, high in pairwise(chips.whole):
        if not _LEAST_STEP * low <= high <= _MOST_STEP * low:
            raise InputError(
                f"{dollars(high)} cannot come next after {dollars(low)}: "
                f"each chip is {_LEAST_STEP} to {_MOST_STEP} times the one before"
            )
    return USUAL_CHIPS if chips == USUAL_CHIPS else chips


def _read_side(given: object) -> Side:
    word = str(given).strip().lower()
    if word not in list(Side):
        raise InputError(f"{quoted(word)} is neither left nor right")
    return Side(word)


def _read_lines(given: object) -> tuple[str, ...]:
    parts = given if isinstance(given, list) else [given]
    if not all(isinstance(each, str) for each in parts):
        raise InputError('give lines of text, such as ["Clear your hands after each payout."]')
    typed = (line for each in parts for line in str(each).splitlines())
    lines = tuple(filter(None, (tidy(each, "line", LONGEST_LINE) for each in typed)))
    if len(lines) > MOST_LINES:
        raise InputError(f"give {MOST_LINES} lines at most, not {len(lines)}")
    return lines


def read_table(given: object) -> Rules:
    """Reads the table, over the house defaults. It sets nothing of any one game."""
    usual = table_fields(Rules())
    fields = {**usual, **known_keys(given, list(usual), TABLE)}
    read = Fields()
    for key, value in fields.items():
        with at_key(TABLE, key):
            if key == "chips":
                read[key] = _read_chips(value)
            elif key == "procedure":
                read["house_lines"] = _read_lines(value)
            elif key in ("deal_from", "settle_from"):
                read[key] = _read_side(value)
            else:
                read[key] = read_dollars(value, DOLLAR, _HIGHEST_CALL)
    return Rules(**read)


def _payouts(game: Game, rules: Rules) -> Iterator[tuple[str, Odds, Limits]]:
    for table in rules.pays:
        is_side = game.has_side_bet and table.bet == game.first_bets[-1]
        limits = rules.side_limits if is_side else rules.limits
        yield from ((game.bet_names[table.bet], odds, limits) for odds in table.prices)


def check_chips_can_pay(game: Game, rules: Rules) -> None:
    """Refuses a house's own chips if they cannot pay one of a game's bets as the usual chips do."""
    chips = rules.chips
    for name, odds, limits in _payouts(game, rules) if chips != USUAL_CHIPS else ():
        why = ""
        # Chips that pay one odd 50c pay every larger one, and the odd ones repeat with the odds.
        last = min(limits.most, limits.least + 2 * odds.stake * DOLLAR)
        for stake in (*range(limits.least, last + 1, DOLLAR), limits.most):
            due = min(odds.payout(stake), rules.cap or odds.payout(stake))
            if not chips.can_make(due):
                why = "which these chips cannot make. Add a 50c piece"
            elif due // chips.values[-1] > _MOST_CHIPS_PAID:
                why = (
                    f"which is over {_MOST_CHIPS_PAID:,} chips. Add a higher chip, or a payout cap"
                )
            if why:
                bet = f"in {game.title}, {dollars(stake)} on {name} at {odds}"
                raise FieldError((TABLE, "chips"), f"{bet} pays {dollars(due)}, {why}")
    if chips != USUAL_CHIPS and chips.values[-1] < (
        least := max(25 * DOLLAR, rules.limits.most // 5)
    ):
        why = f"a buy-in at {game.title} needs a chip of {dollars(least)} or more"
        raise FieldError((TABLE, "chips"), why)
