"""The trainer's weightiest acts, each behind a page that says what it will do: void, join and erase."""

from uuid import UUID

from trainer.app.classroom import Classroom
from trainer.core.errors import InputError
from trainer.core.text import plain_letters, tidy
from trainer.core.words import listed
from trainer.practice.profile import Profile
from trainer.signoff.doubles import likely_doubles
from trainer.ui.kit.fields import TextField
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.tables import TableView
from trainer.ui.kit.widgets import Strip, aside, column
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import Navigator

OUT_OF_REACH = (
    "It cannot reach files and PDFs that you saved, “damaged-” folders, copies made by other programs, or "
    "other computers until they open your next class file. An old roster would add the name again."
)


class VoidScreen(FormScreen):
    guarded = True

    def __init__(self, navigator: Navigator, dealer: Profile, of: UUID, what: str) -> None:
        super().__init__(navigator)
        trainer = TextField("Trainer's name")
        reason = TextField("Reason")

        def void() -> None:
            Classroom(self.session).void(dealer, of, trainer.text(), reason.text())
            navigator.pop()

        words = (
            f"{dealer}: {what} It will no longer count. "
            "It stays on record with your name and reason, and this cannot be undone."
        )
        self.lay_out("Void a result", words, [trainer.titled(), reason.titled()], {"Void it": void})


class JoinScreen(FormScreen):
    guarded = True

    def __init__(self, navigator: Navigator, dealer: Profile) -> None:
        super().__init__(navigator)
        everyone = [
            each for each in self.session.roster.everyone(archived=True) if not each.placeholder
        ]
        alike = {each for pair in likely_doubles(everyone) if dealer in pair for each in pair}
        self._dealer = dealer
        self._others = sorted((e for e in everyone if e != dealer), key=lambda e: e not in alike)
        self.table = TableView("The record to keep", (3, 2, 2))
        rows = [(e.name, e.badge, "Looks the same" * (e in alike)) for e in self._others]
        self.table.fill(("The name to keep", "Badge number", ""), rows)
        self.table.selectRow(0)
        words = (
            f"All the work of “{dealer}” will move to the record that you choose, and that name is kept. "
            "This cannot be undone."
        )
        self.lay_out(
            "Join two records", words, [Strip(column(self.table), 250)], {"Join them": self._join}
        )

    def _join(self) -> None:
        if not self._others:
            raise InputError("there is nobody else to join this record to")
        run_job(
            self,
            Classroom(self.session).join(self._dealer, self._others[self.table.chosen]),
            may_cancel=False,
        )
        self.session.reload()
        self.navigator.pop()

    def arrive(self) -> None:
        self.table.setFocus()


class EraseScreen(FormScreen):
    guarded = True

    def __init__(self, navigator: Navigator, dealer: Profile) -> None:
        super().__init__(navigator)
        self._dealer = dealer
        self._name = TextField("Type their name")
        words = (
            f"This erases {dealer} for good: "
            "their name, answers, exams and auditions, from these records and their "
            "backups. A later merge will not bring them back. To keep the record, archive them instead."
        )
        self.lay_out(
            "Erase a person",
            words,
            [aside(OUT_OF_REACH), self._name.titled()],
            {"Erase for good": self._erase},
        )

    def _erase(self) -> None:
        if plain_letters(tidy(self._name.text())) != plain_letters(self._dealer.name):
            raise InputError(f"to erase them, type “{self._dealer.name}”")
        missed = run_job(self, Classroom(self.session).erase(self._dealer), may_cancel=False)
        self.session.reload()
        self.navigator.pop()
        still = f" They are still in {listed(missed)}, which could not be changed." * bool(missed)
        self.navigator.banner.tell(
            f"The person is erased.{still} Save a new class file for the other computers.",
            briefly=not missed,
        )
