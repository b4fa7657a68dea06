"""The `[table]` of a rules file: the chips, directions, calls and procedure that all games share."""

from itertools import pairwise

from trainer.core.chips import COLOURS, QUARTER, USUAL_CHIPS, ChipSet, chip_of
from trainer.core.duties import ALL_DUTIES
from trainer.core.errors import FieldError, InputError, quoted
from trainer.core.language import Phrase, shown_name, tr, tr_count
from trainer.core.money import DOLLAR, SMALLEST_PIECE, dollars, read_amount
from trainer.core.pays import Odds
from trainer.core.rules import Limits, Rules, Side
from trainer.core.text import tidy
from trainer.house.duties_file import read_duties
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
_LEAST_TOP_CHIP = 25 * DOLLAR
_TOP_CHIPS_TO_THE_LIMIT = 5
"""The largest bet is worth no more than so many of the highest chip."""
_OTHER_NAMES = {"gray": "grey", "violet": "purple"}


def table_fields(rules: Rules) -> Fields:
    """Writes what a house's tables share as its table in the file."""
    return {
        "deal_from": rules.deal_from.value,
        "settle_from": rules.settle_from.value,
        "alert_from": rules.alert_from // DOLLAR,
        "approval_from": rules.approval_from // DOLLAR,
        "report_over": rules.report_over // DOLLAR,
        "duties": [duty.value for duty in rules.duties],
        "procedure": list(rules.house_lines),
        "chips": {chip.colour: write_amount(chip.cents) for chip in rules.chips},
    }


def _read_chip_value(value: object) -> int:
    typed = str(value).strip().lower()
    is_in_cents = typed.endswith(("c", "¢"))
    cents = read_amount(typed[:-1]) / DOLLAR if is_in_cents else read_amount(typed)
    is_a_chip = cents == QUARTER or cents % SMALLEST_PIECE == 0
    if not is_a_chip or not 0 < cents <= _HIGHEST_CHIP:
        raise InputError(
            tr(
                "a chip is 25c, or a multiple of 50c up to {most}, not {typed}",
                most=dollars(_HIGHEST_CHIP),
                typed=quoted(typed),
            )
        )
    return int(cents)


def _read_colours(table: object) -> dict[int, str]:
    """Gives each chip's colour, by its cents."""
    colours: dict[int, str] = {}
    for typed, value in known_keys(table, [*COLOURS, *_OTHER_NAMES], TABLE, "chips").items():
        colour = _OTHER_NAMES.get(typed, typed)
        with at_key(TABLE, "chips", colour):
            cents = _read_chip_value(value)
            if colour in colours.values():
                raise InputError(tr("given twice"))
            if cents in colours:
                other = shown_name(colours[cents])
                raise InputError(
                    tr("{colour} is {value} already", colour=other, value=dollars(cents))
                )
        colours[cents] = colour
    return colours


def _check_chip_set(chips: ChipSet) -> None:
    colours = len(chips.values)
    if colours > MOST_COLOURS:
        raise InputError(
            tr_count(
                "the rack holds {count} colour, not {colours}",
                "the rack holds {count} colours, not {colours}",
                MOST_COLOURS,
                colours=colours,
            )
        )
    if DOLLAR not in chips:
        raise InputError(tr("bets are whole dollars, so one colour must be $1"))
    for low, high in pairwise(chips.whole):
        if not _LEAST_STEP * low <= high <= _MOST_STEP * low:
            raise InputError(
                tr(
                    "{high} cannot come next after {low}: each chip is {least} to {most} times the one before",
                    high=dollars(high),
                    low=dollars(low),
                    least=_LEAST_STEP,
                    most=_MOST_STEP,
                )
            )


def _read_chips(table: object) -> ChipSet:
    colours = _read_colours(table)
    chips = ChipSet(tuple(chip_of(cents, colours[cents]) for cents in sorted(colours)))
    _check_chip_set(chips)
    # Rules are stored without a field only if it is the default itself, and not just equal to it.
    return USUAL_CHIPS if chips == USUAL_CHIPS else chips


def _read_side(value: object) -> Side:
    word = str(value).strip().lower()
    if word not in list(Side):
        raise InputError(
            tr(
                "{typed} is neither {one} nor {other}",
                typed=quoted(word),
                one=Side.LEFT,
                other=Side.RIGHT,
            )
        )
    return Side(word)


def _read_lines(value: object) -> tuple[str, ...]:
    texts = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise InputError(tr('give lines of text, such as ["Clear your hands after each payout."]'))
    typed = (line for text in texts for line in str(text).splitlines())
    tidied = (tidy(line, Phrase("line"), LONGEST_LINE) for line in typed)
    lines = tuple(line for line in tidied if line)
    if len(lines) > MOST_LINES:
        raise InputError(
            tr_count(
                "give {count} line at most, not {lines}",
                "give {count} lines at most, not {lines}",
                MOST_LINES,
                lines=len(lines),
            )
        )
    return lines


def read_table(given: object) -> Rules:
    """Reads the table, over the house defaults. It sets nothing of any one game."""
    usual = table_fields(Rules())
    fields = usual | known_keys(given, list(usual), TABLE)
    values = Fields()
    for key, value in fields.items():
        with at_key(TABLE, key):
            if key == "chips":
                values[key] = _read_chips(value)
            elif key == "procedure":
                values["house_lines"] = _read_lines(value)
            elif key == "duties":
                duties = read_duties(value)
                values[key] = ALL_DUTIES if duties == ALL_DUTIES else duties
            elif key in ("deal_from", "settle_from"):
                values[key] = _read_side(value)
            else:
                values[key] = read_dollars(value, DOLLAR, _HIGHEST_CALL)
    return Rules(**values)


def _stakes_to_try(odds: Odds, limits: Limits) -> list[int]:
    # Chips that pay one odd 50c pay every larger one, and the odd ones repeat with the odds.
    last = min(limits.most, limits.least + 2 * odds.stake * DOLLAR)
    return [*range(limits.least, last + 1, DOLLAR), limits.most]


def _check_payout(game: Game, rules: Rules, bet: str, stake: int, odds: Odds) -> None:
    due = odds.payout(stake)
    if rules.cap:
        due = min(due, rules.cap)
    if not rules.chips.can_make(due):
        refusal = Phrase(
            "in {game}, {stake} on {bet} at {odds} pays {payout}, which these chips cannot make. "
            "Add a 50c piece"
        )
    elif due // rules.chips.values[-1] > _MOST_CHIPS_PAID:
        refusal = Phrase(
            "in {game}, {stake} on {bet} at {odds} pays {payout}, which is over {most} chips. "
            "Add a higher chip, or a payout cap",
            most=f"{_MOST_CHIPS_PAID:,}",
        )
    else:
        return
    cause = refusal.filled(
        game=game.title,
        stake=dollars(stake),
        bet=game.bet_names[bet],
        odds=odds,
        payout=dollars(due),
    )
    raise FieldError((TABLE, "chips"), cause)


def _check_top_chip(game: Game, rules: Rules) -> None:
    least = max(_LEAST_TOP_CHIP, rules.limits.most // _TOP_CHIPS_TO_THE_LIMIT)
    if rules.chips.values[-1] < least:
        cause = tr(
            "a buy-in at {game} needs a chip of {least} or more",
            game=game.title,
            least=dollars(least),
        )
        raise FieldError((TABLE, "chips"), cause)


def check_chips_can_pay(game: Game, rules: Rules) -> None:
    """Refuses a house's own chips if they cannot pay one of a game's bets as the usual chips do."""
    if rules.chips == USUAL_CHIPS:
        return
    for table in rules.pays:
        limits = game.limits_for(rules, table.bet)
        for odds in table.prices:
            for stake in _stakes_to_try(odds, limits):
                _check_payout(game, rules, table.bet, stake, odds)
    _check_top_chip(game, rules)
