"""How one trainee likes the cards shown, and what they last chose."""

from msgspec import Struct


class Preferences(Struct):
    """One trainee's settings, stored with their profile."""

    four_colour: bool = False
    animate: bool = True
    choices: dict[str, str] = {}
    """The id chosen in each row of a game's page, by the row's id."""
