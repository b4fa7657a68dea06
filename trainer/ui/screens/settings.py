"""A trainee's own settings, and where the records are."""

import os

from trainer import __version__
from trainer.app.backups import Backups
from trainer.app.session import Session
from trainer.core.language import tr
from trainer.ui.felt.still import Preview
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, toggle
from trainer.ui.kit.widgets import Label, Panel, Part, aside, column, row, section
from trainer.ui.screens.backups import BackupsScreen
from trainer.ui.screens.person import PersonForm
from trainer.ui.screens.pin import open_guarded
from trainer.ui.screens.question import leave_editor
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen

_ZERO_WIDTH_SPACE = "\u200b"


def _describe_saving(session: Session) -> str:
    if session.save_error:
        return tr("Nothing is being saved now, since {cause}.", cause=session.save_error)
    if not session.folder:
        return tr("Nothing is saved in this window.")
    # A path has no spaces to wrap at.
    path = str(session.folder.path).replace(os.sep, os.sep + _ZERO_WIDTH_SPACE)
    return tr("Every answer is saved as you give it, in {folder}.", folder=path)


class SettingsScreen(Screen):
    """The trainee's name, the look of the cards and the way to the backups, over a sample felt."""

    KEYS = FORM_KEYS

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        header = self.header(tr("Settings"), back=tr("Home"), leave=self._leave)
        panels = row(
            (self._name_panel(), 1), (self._cards_panel(), 1), (self._records_panel(), 1), gap=12
        )
        felt = Preview(self.session.subjects[0], self.session.preferences)
        self.setLayout(column(header, panels, (felt, 1), gap=12, margin=(20, 12)))

    @property
    def unsaved(self) -> bool:
        return any(form.is_changed for form in self.findChildren(PersonForm))

    def _leave(self) -> None:
        leave_editor(self, tr("Your name is kept only when you press Save."))

    def _name_panel(self) -> Panel:
        """Makes the panel for the trainee's name. Behind a PIN, the roster is the trainer's."""
        trainee = self.session.profile
        navigator = self.navigator
        if self.session.pin.is_set and not trainee.placeholder:
            name = Label(str(trainee), theme.LARGE, wrap=True)
            advice = aside(tr("Your trainer can change your name or badge."))
            return section(tr("You"), name, advice, None)
        form = PersonForm(navigator, tr("Save"), lambda _: navigator.restart(), trainee)
        return section(tr("You"), form)

    def _cards_panel(self) -> Panel:
        preferences = self.session.preferences
        return section(
            tr("The cards"),
            toggle(tr("Four-colour deck"), preferences.four_colour, self._set_four_colour),
            aside(tr("Blue diamonds and green clubs make the suits easy to tell apart.")),
            toggle(tr("Animation"), preferences.animate, self._set_animation),
            aside(tr("Cards slide and turn. That never counts against your clock.")),
            None,
        )

    def _records_panel(self) -> Panel:
        parts: list[Part] = [aside(_describe_saving(self.session))]
        if self.session.folder:
            parts.append(Button(tr("Backups"), self._open_backups, height=40))
        about = tr(
            "Dealer Trainer {version}. Made with Qt for Python, under the LGPL.",
            version=__version__,
        )
        return section(tr("Your records"), *parts, None, aside(about, theme.SMALL))

    def _set_four_colour(self, on: bool) -> None:
        self.session.preferences.four_colour = on
        self._keep_preferences()

    def _set_animation(self, on: bool) -> None:
        self.session.preferences.animate = on
        self._keep_preferences()

    def _keep_preferences(self) -> None:
        self.session.save_preferences()
        self.update()

    def _open_backups(self) -> None:
        if folder := self.session.folder:
            backups = Backups(self.session, folder)
            open_guarded(self.navigator, lambda: BackupsScreen(self.navigator, backups))
