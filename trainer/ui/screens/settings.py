"""A trainee's own settings, and where the records are."""

from functools import partial

from trainer import __version__
from trainer.records.folder import BACKUPS_KEPT
from trainer.ui.felt.still import Cover
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import toggle
from trainer.ui.kit.widgets import Label, column, row, section
from trainer.ui.screens.person import PersonForm
from trainer.ui.screens.screen import Navigator, Screen


class SettingsScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        session, preferences = self.session, self.session.preferences
        self._form = PersonForm(
            navigator, "Save", lambda profile: navigator.restart(), session.profile
        )
        switches = row(
            toggle(
                "Four-colour deck", preferences.four_colour, partial(self._prefer, "four_colour")
            ),
            toggle("Animation", preferences.animate, partial(self._prefer, "animate")),
            None,
        )
        where = "Nothing is saved in this window."
        if session.folder:
            where = (
                f"Every answer is saved as you give it, in {session.folder.path}. "
                f"A backup is made each day, and the last {BACKUPS_KEPT} are kept."
            )
        about = Label(f"Dealer Trainer {__version__}", theme.SMALL, theme.MUTED)
        records = section("Your records", Label(where, colour=theme.MUTED, wrap=True), None, about)
        cards = section("The cards", switches, Cover(session.subjects[0], preferences, 800), None)
        body = row(
            (column(section("You", self._form), (records, 1), gap=12), 1), (cards, 2), gap=12
        )
        self.setLayout(column(self.header("Settings"), (body, 1), gap=12, margin=(20, 16)))

    def _prefer(self, name: str, on: bool) -> None:
        setattr(self.session.preferences, name, on)
        self.session.save_preferences()
        self.update()
