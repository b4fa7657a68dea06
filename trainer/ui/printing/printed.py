"""Where and when a record was saved, which its face says."""

from datetime import date

from msgspec import Struct

from trainer.app.transfer import computer_name
from trainer.coach.day import local_day
from trainer.core.language import tr
from trainer.core.words import long_date
from trainer.ui.printing.markup import Html, paragraph, stamped
from trainer.ui.screens.screen import Screen


class Printed(Struct, frozen=True):
    """The facts of one saving."""

    on: date
    computer: str
    house: str
    is_at_the_desk: bool
    """Whoever saved it had given the PIN."""

    @property
    def origin(self) -> Html:
        """The line that goes under a record's title."""
        facts = {"computer": self.computer, "date": long_date(self.on)}
        if self.is_at_the_desk:
            saved = tr(
                "Saved at the trainer's desk, on the computer “{computer}”, {date}.", **facts
            )
            return paragraph(saved, quiet=True)
        warning = tr(
            "NOT SAVED AT THE TRAINER'S DESK. Do not file it. Saved on the computer “{computer}”, {date}.",
            **facts,
        )
        return stamped(warning)


def printed_from(screen: Screen) -> Printed:
    """Gives the facts of a saving now. A desk with no PIN is no trainer's."""
    session = screen.session
    today = local_day(session.wall_clock())
    return Printed(
        today, computer_name(), session.house.name, screen.guarded and session.pin.is_set
    )
