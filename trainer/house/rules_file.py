"""House rules: the rules of every game, as a casino sets them in the app or in a TOML file."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import tomli_w
from msgspec import structs

from trainer.core.errors import FieldError, InputError, quoted
from trainer.core.files import read_file
from trainer.core.money import DOLLAR
from trainer.core.pay_tables import as_typed, read_pay_table
from trainer.core.rules import Limits, Rules
from trainer.core.text import read_text, tidy
from trainer.core.words import percent
from trainer.house.game import Game
from trainer.house.house import PUBLISHED, House
from trainer.house.table_rules import TABLE, check_chips_can_pay, read_table, table_fields
from trainer.house.toml_file import (
    Fields,
    at_key,
    known_keys,
    parse_toml,
    read_dollars,
    read_switch,
)

LARGEST_FILE = 64_000
LARGEST_BET = 10_000 * DOLLAR
T = TypeVar("T")


def fields_of(game: Game, rules: Rules) -> Fields:
    """Writes a game's rules as its table in the file. A cap of 0 is none."""
    amounts = {"min_bet": rules.limits.least, "max_bet": rules.limits.most}
    if game.has_side_bet:
        amounts |= {"min_side_bet": rules.side_limits.least, "max_side_bet": rules.side_limits.most}
    amounts |= {"payout_cap": rules.cap, "stake": rules.stake}
    return {
        **({"decks": rules.decks} if game.most_decks > 1 else {}),
        "seats": rules.seats,
        **{key: cents // DOLLAR for key, cents in amounts.items()},
        **{option.key: option.key in rules.options for option in game.options},
        "pays": {table.bet: as_typed(table) for table in rules.pays},
    }


def to_toml(house: House, games: Sequence[Game]) -> str:
    named = {} if house.name == PUBLISHED else {"name": house.name}
    by_game = {game.id: fields_of(game, house.rules[game.id]) for game in games}
    return tomli_w.dumps({**named, TABLE: table_fields(house.table), **by_game})


def _count(value: object, most: int, noun: str) -> int:
    text = str(value).strip().removesuffix(".0")
    if not re.fullmatch("[0-9]{1,9}", text):
        raise InputError(f"{quoted(text)} is not a number of {noun}")
    if not 1 <= int(text) <= most:
        raise InputError(f"{text} is too {'many' if int(text) else 'few'} {noun}: use 1 to {most}")
    return int(text)


def read_rules(game: Game, given: object, table: Rules | None = None) -> Rules:
    """Reads one game's table of the file, over its published rules and what the house's tables share."""
    usual = fields_of(game, game.rules)
    fields = {**usual, **known_keys(given, list(usual), game.id)}

    def at(key: str, read: Callable[[], T]) -> T:
        with at_key(game.id, key):
            return read()

    def amount(key: str, least: int = DOLLAR, most: int = LARGEST_BET) -> int:
        return at(key, lambda: read_dollars(fields[key], least, most))

    def limits(name: str, default: Limits) -> Limits:
        if f"min_{name}" not in fields:
            return default
        least = amount(f"min_{name}")
        return Limits(least, amount(f"max_{name}", least))

    pays = {**usual["pays"], **known_keys(fields["pays"], list(usual["pays"]), game.id, "pays")}
    rules = structs.replace(
        game.rules.at_table(table or game.rules),
        pays=tuple(
            read_pay_table(b, lines, game.pay_keys.get(b), (game.id, "pays", b))
            for b, lines in pays.items()
        ),
        decks=at("decks", lambda: _count(fields.get("decks", 1), game.most_decks, "decks")),
        seats=at("seats", lambda: _count(fields["seats"], game.most_seats, "seats")),
        limits=limits("bet", game.rules.limits),
        side_limits=limits("side_bet", game.rules.side_limits),
        cap=amount("payout_cap", 0, 1000 * LARGEST_BET),
        stake=amount("stake"),
        options=tuple(
            o.key for o in game.options if at(o.key, partial(read_switch, fields[o.key]))
        ),
    )
    for option in game.options:
        if option.key in rules.options and rules.decks < option.least_decks:
            raise FieldError(
                (game.id, option.key), f"this needs at least {option.least_decks} decks"
            )
    check_chips_can_pay(game, rules)
    return rules


def read_fields(given: Fields, games: Sequence[Game]) -> House:
    fields = known_keys(given, ["name", TABLE, *(game.id for game in games)])
    if isinstance(fields.get("name"), dict | list):
        raise FieldError(("name",), 'this should be text, such as name = "My casino"')
    table = read_table(fields.get(TABLE, {}))
    rules = {game.id: read_rules(game, fields.get(game.id, {}), table) for game in games}
    changed = any(rules[game.id] != game.rules for game in games)
    name = tidy(str(fields.get("name", "")))
    return House(
        name if name not in ("", PUBLISHED) else "House rules" if changed else PUBLISHED, rules
    )


def from_toml(text: str, games: Sequence[Game]) -> House:
    return read_fields(parse_toml(text), games)


def load_house(file: Path, games: Sequence[Game]) -> House:
    data = read_file(file, LARGEST_FILE)
    try:
        text, _ = read_text(data)
        if not text.strip():
            raise InputError("the file is empty")
        return from_toml(text, games)
    except InputError as error:
        raise InputError(f"{file.name}: {error}") from None


def warnings(game: Game, rules: Rules) -> list[str]:
    """Names each bet that favours the player. That is allowed, but is worth a second look."""
    return [
        f"{game.title}: {game.bet_names[bet.bet]} favours the player by {percent(-bet.house_edge, 2)}."
        for bet in game.analyze(rules, "optimal")
        if bet.house_edge < 0
    ]
