"""Asks whether the practice that was done here under no name belongs to the person just chosen."""

from collections.abc import Callable
from functools import partial

from trainer.practice.profile import Profile
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import Navigator


class EarlierWorkScreen(FormScreen):
    def __init__(self, navigator: Navigator, earlier: Profile, person: Profile) -> None:
        super().__init__(navigator)
        words = (
            f"Someone has practised on this computer as “{earlier}”. "
            f"If that was you, {person.name}, it can move to your record. This cannot be undone."
        )

        def leave_it() -> None:
            navigator.pop()
            navigator.train_as(person)

        choices: dict[str, Callable[[], object]] = {
            "No, it is not": leave_it,
            "Yes, it is mine": partial(navigator.train_as, person, take_over=earlier),
        }
        self.lay_out("Is the earlier practice yours?", words, [], choices, may_leave=False)
