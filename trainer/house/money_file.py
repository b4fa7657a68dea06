"""The `[[money]]` of a round file: the transactions that come before its bets."""

from trainer.core.chips import Stack
from trainer.core.errors import FieldError, InputError
from trainer.core.money import read_amount
from trainer.core.rules import Rules
from trainer.core.words import either
from trainer.house.toml_file import Fields, at_key, known_keys, read_switch, write_amount
from trainer.table.money.transaction import BETWEEN_ROUNDS, Transaction, check_transaction
from trainer.table.notation import write_pieces

MOST_TRANSACTIONS = 20
_KEYS = ("kind", "seat", "notes", "stacks", "says", "slip", "arrives", "leaves")


def _pieces(given: object) -> Stack:
    """Reads notes or chips, from a list or from text such as "25+25+5"."""
    parts = given if isinstance(given, list) else str(given).split("+")
    return tuple(read_amount(str(each)) for each in parts)


def _read_value(key: str, given: object, seats: int) -> object:
    if key == "kind":
        typed = "-".join(str(given).lower().replace("color", "colour").replace("_", " ").split())
        if found := [each for each in BETWEEN_ROUNDS if each == typed]:
            return found[0]
        raise InputError(f"give {either(BETWEEN_ROUNDS)}")
    if key == "seat":
        if str(given).strip() not in map(str, range(1, seats + 1)):
            raise InputError(f"give a seat from 1 to {seats}")
        return int(str(given))
    if key in ("stacks", "slip"):
        if not isinstance(given, list):
            raise InputError(
                'give a list, such as ["5+5+5", "25+25"]'
                if key == "stacks"
                else "give a list of chips with their dollars, such as [[5, 300]]"
            )
        lines = tuple(map(_pieces, given))
        if key == "slip" and any(len(each) != 2 for each in lines):
            raise InputError("each line is a chip and its dollars, such as [5, 300]")
        return lines
    if key == "notes":
        return _pieces(given)
    return read_amount(str(given)) if key == "says" else read_switch(given)


def read_transactions(given: object, rules: Rules, seats: int) -> tuple[Transaction, ...]:
    if not isinstance(given, list) or len(given) > MOST_TRANSACTIONS:
        raise FieldError(
            ("money",), f"give up to {MOST_TRANSACTIONS} tables, each headed [[money]]"
        )
    found = []
    for number, each in enumerate(given, 1):
        path = ("money", str(number))
        read = Fields()
        for key, value in {"kind": "", **known_keys(each, _KEYS, *path)}.items():
            with at_key(*path, key):
                read["named" if key == "says" else key] = _read_value(key, value, seats)
        with at_key(*path):
            found.append(Transaction(**read, look=read.get("seat", 0)))
            check_transaction(found[-1], rules)
    return tuple(found)


def transaction_fields(given: Transaction) -> Fields:
    fields = {
        "kind": given.kind.value,
        "seat": given.seat,
        "notes": write_pieces(given.notes),
        "stacks": [write_pieces(each) for each in given.stacks],
        "says": write_amount(given.named),
        "slip": [[*map(write_amount, line)] for line in given.slip],
        "arrives": given.arrives,
        "leaves": given.leaves,
    }
    return {key: value for key, value in fields.items() if value}
