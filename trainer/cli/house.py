"""Finds the rules that a command works under."""

from argparse import Namespace

from trainer.cli.opening import folder_of
from trainer.core.errors import InputError
from trainer.games.catalogue import GAMES
from trainer.house.house import House, published_house
from trainer.house.rules_file import from_toml, load_house


def house_in_force(flags: Namespace) -> House:
    """Gives the rules that the window would use here, unless the flags name others."""
    if flags.published and flags.rules:
        raise InputError("give --published or --rules, not both")
    if flags.rules:
        return load_house(flags.rules, GAMES)
    if flags.published:
        return published_house(GAMES)
    try:
        stored = folder_of(flags).stored_house()
        return from_toml(stored, GAMES) if stored else published_house(GAMES)
    except InputError as error:
        raise InputError(
            f"this computer's house rules cannot be read, since {error}. "
            "Open the window to mend that, or give --published or --rules FILE"
        ) from None


def rules_key(house: House) -> dict[str, str]:
    """Gives what a command's JSON has more, under any rules but the published ones."""
    return {} if house == published_house(GAMES) else {"rules": house.name}
