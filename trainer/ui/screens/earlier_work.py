"""Asks whether the practice that was done here under no name belongs to the person just chosen."""

from functools import partial

from trainer.core.language import shown_name, tr
from trainer.practice.profile import Profile
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import Actions, Navigator


class EarlierWorkScreen(FormScreen):
    """Offers a `person` the work of an `earlier` profile, and then has them train either way."""

    def __init__(self, navigator: Navigator, earlier: Profile, person: Profile) -> None:
        super().__init__(navigator)

        def leave_it() -> None:
            navigator.pop()
            navigator.train_as(person)

        words = tr(
            "Someone has done practice on this computer as “{earlier}”. "
            "If that was you, {name}, it can move to your record. This cannot be undone.",
            earlier=earlier,
            name=shown_name(person.name),
        )
        actions: Actions = {
            tr("No, it is not"): leave_it,
            tr("Yes, it is mine"): partial(navigator.train_as, person, take_over=earlier),
        }
        self.lay_out(tr("Is the earlier practice yours?"), words, [], actions, may_leave=False)
