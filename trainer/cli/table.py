"""The command that referees a round file."""

import json
from argparse import Namespace

from trainer.cli.house import house_in_force, rules_key
from trainer.core.errors import InputError
from trainer.core.money import dollars
from trainer.core.words import counted
from trainer.games.catalogue import GAMES
from trainer.house.round_file import load_round
from trainer.table.faults import Fault
from trainer.table.referee.ruling import referee_round


def _facts(fault: Fault) -> dict[str, object]:
    where = {"seat": fault.seat, "bet": fault.bet, "trouble": fault.trouble}
    return {
        "id": fault.kind.id,
        **{key: value for key, value in where.items() if value},
        "skill": fault.kind.duty.skill,
        "mended": fault.mended,
        "overpaid": fault.overpaid,
        "underpaid": fault.underpaid,
        "text": fault.reason,
    }


def referee(given: Namespace) -> int:
    house = house_in_force(given)
    read = load_round(given.file, GAMES, house.rules)
    named = {} if read.has_own_rules else rules_key(house)
    if not read.has_acts:
        raise InputError(
            f"{given.file.name}: acts: there are none to referee. Deal it with --round"
        )
    ruling = referee_round(read.procedure, read.rules, read.round)
    if given.json:
        money = {
            "overpaid": ruling.overpaid,
            "underpaid": ruling.underpaid,
            "rack_over": ruling.rack_over,
        }
        print(json.dumps({"faults": [_facts(each) for each in ruling.faults], **money, **named}))
        return 0
    for each in ruling.faults:
        print(f"{each.kind.id}{' (corrected)' * each.mended}: {each.reason}")
    money_told = f"Overpaid {dollars(ruling.overpaid)}, underpaid {dollars(ruling.underpaid)}."
    print(f"{counted(len(ruling.faults), 'fault')}. {money_told}")
    if named:
        print(f"Rules: {house.name}")
    return 0
