"""Rummy at the live table."""

from trainer.games.ante.procedure import AnteProcedure
from trainer.games.rummy.reading import HANDS
from trainer.games.rummy.rules import MOST_SEATS, QUALIFYING_POINTS


class RummyProcedure(AnteProcedure):
    """Hands are announced in points, and are never set."""

    most_seats = MOST_SEATS
    number_name = "point"
    top_number = QUALIFYING_POINTS


PROCEDURE = RummyProcedure(HANDS)
