"""A trainee's own settings, and where the records are."""

import os
from functools import partial

from trainer import __version__
from trainer.app.backups import Backups
from trainer.ui.felt.still import Preview
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, toggle
from trainer.ui.kit.widgets import Label, Panel, aside, column, row, section
from trainer.ui.screens.backups import BackupsScreen
from trainer.ui.screens.person import PersonForm
from trainer.ui.screens.pin import open_guarded
from trainer.ui.screens.question import leave_editor
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen


class SettingsScreen(Screen):
    KEYS = FORM_KEYS

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        session = self.session
        preferences = self.session.preferences
        cards = section(
            "The cards",
            toggle(
                "Four-colour deck", preferences.four_colour, partial(self._prefer, "four_colour")
            ),
            aside("Blue diamonds and green clubs make the suits easy to tell apart."),
            toggle("Animation", preferences.animate, partial(self._prefer, "animate")),
            aside("Cards slide and turn. That never counts against your clock."),
            None,
        )
        where = "Nothing is saved in this window."
        if session.save_error:
            where = f"Nothing is being saved now, since {session.save_error}."
        elif session.folder:
            # A path has no spaces to wrap at.
            path = str(session.folder.path).replace(os.sep, f"{os.sep}\u200b")
            where = f"Every answer is saved as you give it, in {path}."
        about = f"Dealer Trainer {__version__}. Made with Qt for Python, under the LGPL."
        backups = [Button("Backups", self._open_backups, height=40)] if session.folder else []
        records = section("Your records", aside(where), *backups, None, aside(about, theme.SMALL))
        panels = row((self._you(), 1), (cards, 1), (records, 1), gap=12)
        felt = Preview(session.subjects[0], preferences)
        header = self.header("Settings", back="Home", leave=self._leave)
        self.setLayout(column(header, panels, (felt, 1), gap=12, margin=(20, 12)))

    @property
    def unsaved(self) -> bool:
        return any(form.is_changed for form in self.findChildren(PersonForm))

    def _leave(self) -> None:
        leave_editor(self, "Your name is kept only when you press Save.")

    def _you(self) -> Panel:
        """Makes the panel for the trainee's name. Behind a PIN, the roster is the trainer's."""
        me = self.session.profile
        navigator = self.navigator
        if self.session.pin.is_set and not me.placeholder:
            name = Label(str(me), theme.LARGE, wrap=True)
            return section("You", name, aside("Your trainer can change your name or badge."), None)
        return section("You", PersonForm(navigator, "Save", lambda _: navigator.restart(), me))

    def _prefer(self, name: str, on: bool) -> None:
        setattr(self.session.preferences, name, on)
        self.session.save_preferences()
        self.update()

    def _open_backups(self) -> None:
        if folder := self.session.folder:
            backups = Backups(self.session, folder)
            open_guarded(self.navigator, lambda: BackupsScreen(self.navigator, backups))
