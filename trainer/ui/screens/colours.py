"""The chips' colours, as they stand alone in a form or a table."""

from trainer.core.language import Phrase

COLOUR_TITLES = {
    "silver": Phrase("Silver"),
    "white": Phrase("White"),
    "blue": Phrase("Blue"),
    "pink": Phrase("Pink"),
    "red": Phrase("Red"),
    "yellow": Phrase("Yellow"),
    "green": Phrase("Green"),
    "black": Phrase("Black"),
    "purple": Phrase("Purple"),
    "orange": Phrase("Orange"),
    "grey": Phrase("Grey"),
    "brown": Phrase("Brown"),
}
"""By the colour as it is stored."""
