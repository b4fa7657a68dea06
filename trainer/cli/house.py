"""Finds the rules that a command works under."""

from argparse import Namespace

from trainer.cli.window import folder_of
from trainer.core.errors import InputError
from trainer.games.catalogue import GAMES
from trainer.house.house import House, published_house
from trainer.house.rules_file import from_toml, load_house


def house_in_force(given: Namespace) -> House:
    """Gives the rules that the window would use here, unless the flags name others."""
    if given.published and given.rules:
        raise InputError("give --published or --rules, not both")
    if given.rules:
        return load_house(given.rules, GAMES)
    if given.published:
        return published_house(GAMES)
    try:
        stored = folder_of(given).stored_house()
        return from_toml(stored, GAMES) if stored else published_house(GAMES)
    except InputError as error:
        raise InputError(
            f"this computer's house rules cannot be read, since {error}. "
            "Open the window to mend that, or give --published or --rules FILE"
        ) from None


def rules_key(house: House) -> dict[str, str]:
    """Gives what a command's JSON has more, under any rules but the published ones."""
    return {} if house == published_house(GAMES) else {"rules": house.name}
