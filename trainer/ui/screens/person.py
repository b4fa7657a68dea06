"""The form for a name and a badge number."""

from collections.abc import Callable

from trainer.core.errors import InputError
from trainer.records import profiles
from trainer.records.profiles import Profile
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice, TextField
from trainer.ui.kit.widgets import Strip, column
from trainer.ui.screens.screen import Navigator


class PersonForm(Strip):
    """A name and a badge number, saved as a new profile or over an `old` one."""

    def __init__(
        self,
        navigator: Navigator,
        action: str,
        saved: Callable[[Profile], object],
        old: Profile | None = None,
    ) -> None:
        self._session, self._saved, self._old = navigator.session, saved, old
        self.name = TextField("Name", old.name if old else "")
        self.badge = TextField("Badge number", old.badge if old else "", "If you have one")
        self.notice = Notice()
        button = Button(action, self._save, look=Look.PRIMARY, height=42)
        super().__init__(
            column(self.name.titled(), self.badge.titled(), button, self.notice, gap=12)
        )
        for field in (self.name, self.badge):
            field.returnPressed.connect(self._save)

    def _save(self) -> None:
        self._session.store.keep()
        try:
            with self._session.store.transaction() as db:
                profile = profiles.save(db, self.name.text(), self.badge.text(), self._old)
        except InputError as error:
            self.notice.refuse(error)
            return
        self.notice.done("Saved.")
        if self._old and self._old.id == self._session.profile.id:
            self._session.switch_to(profile)
        self._saved(profile)
