"""How one trainee likes the cards shown."""

from msgspec import Struct


class Preferences(Struct):
    four_colour: bool = False
    animate: bool = True
