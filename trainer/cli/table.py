"""The command that referees a round file."""

import json
from argparse import Namespace

from trainer.cli.house import house_in_force, rules_key
from trainer.core.errors import InputError
from trainer.core.money import dollars
from trainer.games.catalogue import GAMES
from trainer.house.round_file import load_round
from trainer.table.faults import Fault
from trainer.table.referee.ruling import Ruling, referee_round


def _facts(fault: Fault) -> dict[str, object]:
    where = {"seat": fault.seat, "bet": fault.bet, "trouble": fault.trouble}
    return {
        "id": fault.kind.id,
        **{key: value for key, value in where.items() if value},
        "skill": fault.kind.task.skill,
        "mended": fault.mended,
        "overpaid": fault.overpaid,
        "underpaid": fault.underpaid,
        "text": str(fault.reason),
    }


def _print_ruling(ruling: Ruling) -> None:
    for fault in ruling.faults:
        if fault.mended:
            print(f"{fault.kind.id} (corrected): {fault.reason}")
        else:
            print(f"{fault.kind.id}: {fault.reason}")
    count = len(ruling.faults)
    faults = "1 fault" if count == 1 else f"{count:,} faults"
    print(f"{faults}. Overpaid {dollars(ruling.overpaid)}, underpaid {dollars(ruling.underpaid)}.")


def referee(flags: Namespace) -> int:
    """Prints each fault in a round file's acts, and the money that went wrong."""
    house = house_in_force(flags)
    file = load_round(flags.file, GAMES, house.rules)
    if not file.has_acts:
        raise InputError(
            f"{flags.file.name}: acts: there are none to referee. Deal it with --round"
        )
    ruling = referee_round(file.procedure, file.rules, file.round)
    house_rules = {} if file.has_own_rules else rules_key(house)
    if flags.json:
        facts = {
            "faults": [_facts(fault) for fault in ruling.faults],
            "overpaid": ruling.overpaid,
            "underpaid": ruling.underpaid,
            "rack_over": ruling.rack_over,
        }
        print(json.dumps({**facts, **house_rules}))
        return 0
    _print_ruling(ruling)
    if house_rules:
        print(f"Rules: {house.name}")
    return 0
