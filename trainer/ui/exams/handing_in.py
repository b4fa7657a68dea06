"""Saves, in one file, all that a trainee's trainer needs: exams, lessons and practice."""

from trainer.app.session import Session
from trainer.app.transfer import SUFFIX
from trainer.ui.kit import files
from trainer.ui.kit.fields import Notice
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import Navigator


def save_for_trainer(session: Session, notice: Notice) -> None:
    files.export(
        notice,
        f"{session.profile}{SUFFIX}",
        lambda file: session.transfer.save_results(file, session.profile, whole=True),
    )


class HandInScreen(FormScreen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        words = (
            f"One file holds all the work of {self.session.profile}: exams, lessons and practice. "
            "Give it to your trainer."
        )
        self.lay_out(
            "Save for my trainer", words, [], {"Done": navigator.pop, "Save it again": self.save}
        )

    def save(self) -> None:
        save_for_trainer(self.session, self.notice)
