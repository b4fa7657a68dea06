"""Saves, in one file, all that a trainee's trainer needs: exams, lessons and practice."""

from datetime import date
from functools import partial

from trainer.app.transfer import SUFFIX, computer_name
from trainer.core.language import tr
from trainer.ui.kit import files, theme
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import Actions, Navigator
from trainer.ui.screens.who import WhoScreen

_LONGEST_COMPUTER_NAME = 20


class HandInScreen(FormScreen):
    """Saves the file, or says what must come first."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        trainee = self.session.profile
        self.can_save = self.session.logbook.has_work and not trainee.placeholder
        actions: Actions
        if self.can_save:
            words = tr(
                "One file holds all the work of {person}: exams, lessons and practice. Give it to your trainer.",
                person=trainee,
            )
            actions = {tr("Done"): navigator.pop, tr("Save it"): self.save}
        elif trainee.placeholder:
            words = tr("Choose your name first, so that your trainer knows whose work it is.")
            actions = {tr("Choose my name"): self._choose_name}
        else:
            words = tr(
                "There is nothing to save yet. {person} has done no practice on this computer.",
                person=trainee,
            )
            actions = {tr("Close"): navigator.pop}
        self.lay_out(tr("Save for my trainer"), words, [], actions)

    def _choose_name(self) -> None:
        self.navigator.swap(WhoScreen(self.navigator, must_answer=False))

    def save(self) -> None:
        """Saves the file. It is named for its computer too, so several can share a folder."""
        session = self.session
        computer = computer_name()[:_LONGEST_COMPUTER_NAME]
        name = f"{session.profile} {date.today()} {computer}{SUFFIX}"
        self.notice.say(tr("No file was saved."), theme.ACCENT)
        files.export(
            self.notice, name, partial(session.transfer.save_results, only=session.profile)
        )
