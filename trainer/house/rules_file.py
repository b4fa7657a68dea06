"""House rules: the rules of every game, as a casino sets them in the app or in a TOML file."""

import re
from collections.abc import Sequence
from pathlib import Path

import tomli_w
from msgspec import Struct, structs

from trainer.core.errors import FieldError, InputError, quoted
from trainer.core.files import read_file
from trainer.core.language import Phrase, tr, tr_count
from trainer.core.money import DOLLAR
from trainer.core.pay_tables import as_typed, read_pay_table
from trainer.core.pays import PayTable
from trainer.core.rules import Limits, Rules
from trainer.core.text import read_text, tidy
from trainer.core.words import percent
from trainer.house.game import Game
from trainer.house.house import PUBLISHED, UNNAMED, House
from trainer.house.table_rules import TABLE, check_chips_can_pay, read_table, table_fields
from trainer.house.toml_file import (
    Fields,
    at_key,
    in_file,
    known_keys,
    parse_toml,
    read_dollars,
    read_switch,
)

LARGEST_FILE = 64_000
LARGEST_BET = 10_000 * DOLLAR
_LARGEST_CAP = 1000 * LARGEST_BET


class _CountErrors(Struct, frozen=True):
    """How a number of decks, or of seats, is refused."""

    not_a_number: Phrase
    too_few: Phrase
    too_many: Phrase


_COUNT_ERRORS = {
    "decks": _CountErrors(
        Phrase("{typed} is not a number of decks"),
        Phrase("{typed} is too few decks: use 1 to {most}"),
        Phrase("{typed} is too many decks: use 1 to {most}"),
    ),
    "seats": _CountErrors(
        Phrase("{typed} is not a number of seats"),
        Phrase("{typed} is too few seats: use 1 to {most}"),
        Phrase("{typed} is too many seats: use 1 to {most}"),
    ),
}


def fields_of(game: Game, rules: Rules) -> Fields:
    """Writes a game's rules as its table in the file. A cap of 0 is none."""
    fields = Fields()
    if game.most_decks > 1:
        fields["decks"] = rules.decks
    fields["seats"] = rules.seats
    fields["min_bet"] = rules.limits.least // DOLLAR
    fields["max_bet"] = rules.limits.most // DOLLAR
    if game.has_side_bet:
        fields["min_side_bet"] = rules.side_limits.least // DOLLAR
        fields["max_side_bet"] = rules.side_limits.most // DOLLAR
    fields["payout_cap"] = rules.cap // DOLLAR
    fields["stake"] = rules.stake // DOLLAR
    for option in game.options:
        fields[option.key] = option.key in rules.options
    fields["pays"] = {table.bet: as_typed(table) for table in rules.pays}
    return fields


def to_toml(house: House, games: Sequence[Game]) -> str:
    """Writes a whole rules file, with nothing left to a default."""
    fields = Fields()
    if house.name != PUBLISHED:
        fields["name"] = house.name
    fields[TABLE] = table_fields(house.table)
    for game in games:
        fields[game.id] = fields_of(game, house.rules[game.id])
    return tomli_w.dumps(fields)


class _GameReader:
    """Reads the values in one game's table, over its published rules. Its errors name the key at fault."""

    def __init__(self, game: Game, table: object) -> None:
        self._game = game
        self._published = fields_of(game, game.rules)
        self._fields = self._published | known_keys(table, list(self._published), game.id)

    def pays(self) -> tuple[PayTable, ...]:
        game = self._game
        published = self._published["pays"]
        pays = published | known_keys(self._fields["pays"], list(published), game.id, "pays")
        return tuple(
            read_pay_table(bet, lines, game.pay_keys.get(bet), (game.id, "pays", bet))
            for bet, lines in pays.items()
        )

    def count(self, key: str, most: int) -> int:
        errors = _COUNT_ERRORS[key]
        path = (self._game.id, key)
        typed = str(self._fields.get(key, 1)).strip().removesuffix(".0")
        if not re.fullmatch("[0-9]{1,9}", typed):
            raise FieldError(path, errors.not_a_number.filled(typed=quoted(typed)))
        count = int(typed)
        if count < 1:
            raise FieldError(path, errors.too_few.filled(typed=typed, most=most))
        if count > most:
            raise FieldError(path, errors.too_many.filled(typed=typed, most=most))
        return count

    def amount(self, key: str, least: int = DOLLAR, most: int = LARGEST_BET) -> int:
        with at_key(self._game.id, key):
            return read_dollars(self._fields[key], least, most)

    def limits(self, least_key: str, most_key: str, default: Limits) -> Limits:
        if least_key not in self._fields:
            return default
        least = self.amount(least_key)
        return Limits(least, self.amount(most_key, least))

    def switch(self, key: str) -> bool:
        with at_key(self._game.id, key):
            return read_switch(self._fields[key])


def _check_decks_for_options(game: Game, rules: Rules) -> None:
    for option in game.options:
        if option.key in rules.options and rules.decks < option.least_decks:
            cause = tr_count(
                "this needs at least {count} deck",
                "this needs at least {count} decks",
                option.least_decks,
            )
            raise FieldError((game.id, option.key), cause)


def read_rules(game: Game, given: object, table: Rules | None = None) -> Rules:
    """Reads one game's table of the file, over its published rules and what the house's tables share."""
    reader = _GameReader(game, given)
    rules = structs.replace(
        game.rules.at_table(table or game.rules),
        pays=reader.pays(),
        decks=reader.count("decks", game.most_decks),
        seats=reader.count("seats", game.most_seats),
        limits=reader.limits("min_bet", "max_bet", game.rules.limits),
        side_limits=reader.limits("min_side_bet", "max_side_bet", game.rules.side_limits),
        cap=reader.amount("payout_cap", 0, _LARGEST_CAP),
        stake=reader.amount("stake"),
        options=tuple(option.key for option in game.options if reader.switch(option.key)),
    )
    _check_decks_for_options(game, rules)
    check_chips_can_pay(game, rules)
    return rules


def read_fields(given: Fields, games: Sequence[Game]) -> House:
    """Reads a whole house. Rules that differ from the published ones never go by their name."""
    fields = known_keys(given, ["name", TABLE, *(game.id for game in games)])
    if isinstance(fields.get("name"), dict | list):
        raise FieldError(
            ("name",), tr('this should be text, such as {key} = "My casino"', key="name")
        )
    table = read_table(fields.get(TABLE, {}))
    rules = {game.id: read_rules(game, fields.get(game.id, {}), table) for game in games}
    name = tidy(str(fields.get("name", "")))
    if name in ("", PUBLISHED):
        is_changed = any(rules[game.id] != game.rules for game in games)
        name = UNNAMED if is_changed else PUBLISHED
    return House(name, rules)


def from_toml(text: str, games: Sequence[Game]) -> House:
    """Reads a house from the text of a rules file. What it leaves out keeps its default."""
    return read_fields(parse_toml(text), games)


def load_house(file: Path, games: Sequence[Game]) -> House:
    """Reads a house from a file, which any error names."""
    data = read_file(file, LARGEST_FILE)
    with in_file(file):
        text, _encoding = read_text(data)
        if not text.strip():
            raise InputError(tr("the file is empty"))
        return from_toml(text, games)


def warnings(game: Game, rules: Rules) -> list[str]:
    """Names each bet that favours the player. That is allowed, but is worth a second look."""
    return [
        tr(
            "{game}: {bet} favours the player by {edge}.",
            game=game.title,
            bet=game.bet_names[analysis.bet],
            edge=percent(-analysis.house_edge, 2),
        )
        for analysis in game.analyze(rules, "optimal")
        if analysis.house_edge < 0
    ]
