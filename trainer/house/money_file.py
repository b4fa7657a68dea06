"""The `[[money]]` of a round file: the transactions that come before its bets."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TypeVar

from trainer.core.chips import Stack
from trainer.core.errors import FieldError, InputError
from trainer.core.language import tr
from trainer.core.money import read_amount
from trainer.core.rules import Rules
from trainer.core.words import either
from trainer.house.toml_file import Fields, at_key, known_keys, read_switch, write_amount
from trainer.table.money.transaction import (
    BETWEEN_ROUNDS,
    GuestDoubt,
    SlipError,
    Transaction,
    check_transaction,
)
from trainer.table.notation import write_pieces

Choice = TypeVar("Choice", bound=StrEnum)
MOST_TRANSACTIONS = 20
_KEYS = (
    "kind",
    "seat",
    "notes",
    "stacks",
    "says",
    "wants",
    "slip",
    "slip_error",
    "arrives",
    "leaves",
    "doubt",
)
_FIELD_NAMES = {"says": "named", "wants": "colour"}


def _read_pieces(value: object) -> Stack:
    """Reads notes or chips, from a list or from text such as "25+25+5"."""
    pieces = value if isinstance(value, list) else str(value).split("+")
    return tuple(read_amount(str(each)) for each in pieces)


def _read_one_of(value: object, choices: Sequence[Choice]) -> Choice:
    words = str(value).lower().replace("color", "colour").replace("_", " ").split()
    for choice in choices:
        if choice == "-".join(words):
            return choice
    raise InputError(tr("give {choices}", choices=either(choices)))


def _read_seat(value: object, seats: int) -> int:
    numbers = [str(number) for number in range(1, seats + 1)]
    if str(value).strip() not in numbers:
        raise InputError(tr("give a seat from 1 to {seats}", seats=seats))
    return int(str(value))


def _read_stacks(value: object) -> tuple[Stack, ...]:
    if not isinstance(value, list):
        raise InputError(tr('give a list, such as ["5+5+5", "25+25"]'))
    return tuple(map(_read_pieces, value))


def _read_slip(value: object) -> tuple[Stack, ...]:
    if not isinstance(value, list):
        raise InputError(tr("give a list of chips with their dollars, such as [[5, 300]]"))
    lines = tuple(map(_read_pieces, value))
    if any(len(line) != 2 for line in lines):
        raise InputError(tr("each line is a chip and its dollars, such as [5, 300]"))
    return lines


def _read_value(key: str, value: object, seats: int) -> object:
    match key:
        case "kind":
            return _read_one_of(value, BETWEEN_ROUNDS)
        case "doubt":
            return _read_one_of(value, list(GuestDoubt))
        case "slip_error":
            return _read_one_of(value, list(SlipError))
        case "seat":
            return _read_seat(value, seats)
        case "notes":
            return _read_pieces(value)
        case "stacks":
            return _read_stacks(value)
        case "says" | "wants":
            return read_amount(str(value))
        case "slip":
            return _read_slip(value)
        case _:
            return read_switch(value)


def _read_transaction(table: object, rules: Rules, seats: int, *path: str) -> Transaction:
    # A kind that is left out is refused as an empty one is.
    fields = {"kind": "", **known_keys(table, _KEYS, *path)}
    values = Fields()
    for key, value in fields.items():
        name = _FIELD_NAMES.get(key, key)
        with at_key(*path, key):
            values[name] = _read_value(key, value, seats)
    with at_key(*path):
        transaction = Transaction(**values, look=values.get("seat", 0))
        check_transaction(transaction, rules)
    return transaction


def read_transactions(tables: object, rules: Rules, seats: int) -> tuple[Transaction, ...]:
    """Reads every `[[money]]` table, and refuses a transaction that could not happen."""
    if not isinstance(tables, list) or len(tables) > MOST_TRANSACTIONS:
        cause = tr(
            "give up to {most} tables, each headed {heading}",
            most=MOST_TRANSACTIONS,
            heading="[[money]]",
        )
        raise FieldError(("money",), cause)
    return tuple(
        _read_transaction(table, rules, seats, "money", str(number))
        for number, table in enumerate(tables, 1)
    )


def transaction_fields(transaction: Transaction) -> Fields:
    """Writes a transaction as its table in the file, without what is empty."""
    fields = {
        "kind": transaction.kind.value,
        "seat": transaction.seat,
        "notes": write_pieces(transaction.notes),
        "stacks": [write_pieces(each) for each in transaction.stacks],
        "says": write_amount(transaction.named),
        "slip": [[write_amount(chip), write_amount(cents)] for chip, cents in transaction.slip],
        "wants": write_amount(transaction.colour),
        "slip_error": str(transaction.slip_error or ""),
        "doubt": str(transaction.doubt or ""),
        "arrives": transaction.arrives,
        "leaves": transaction.leaves,
    }
    return {key: value for key, value in fields.items() if value}
