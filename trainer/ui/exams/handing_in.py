"""Saves, in one file, all that a trainee's trainer needs: exams, lessons and practice."""

import platform
from collections.abc import Callable
from datetime import date

from trainer.app.session import Session
from trainer.app.transfer import SUFFIX
from trainer.ui.kit import files, theme
from trainer.ui.kit.fields import Notice
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import Navigator
from trainer.ui.screens.who import WhoScreen


def save_for_trainer(session: Session, notice: Notice) -> None:
    """The file is named for its computer too, so that a dealer's files can share one folder."""
    files.export(
        notice,
        f"{session.profile} {date.today()} {platform.node()[:20]}{SUFFIX}",
        lambda file: session.transfer.save_results(file, session.profile, whole=True),
    )


class HandInScreen(FormScreen):
    """Saves the file, or says what must come first."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        me = self.session.profile
        self.can_save = self.session.logbook.has_work and not me.placeholder
        choices: dict[str, Callable[[], object]]
        if self.can_save:
            words = f"One file holds all the work of {me}: exams, lessons and practice. Give it to your trainer."
            choices = {"Done": navigator.pop, "Save it": self.save}
        elif me.placeholder:
            words = "Choose your name first, so that your trainer knows whose work it is."
            choices = {
                "Choose my name": lambda: navigator.swap(WhoScreen(navigator, must_answer=False))
            }
        else:
            words = f"There is nothing to save yet. {me} has not practised on this computer."
            choices = {"Close": navigator.pop}
        self.lay_out("Save for my trainer", words, [], choices)

    def save(self) -> None:
        self.notice.say("No file was saved.", theme.ACCENT)
        save_for_trainer(self.session, self.notice)
