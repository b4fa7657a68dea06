"""The trainer's weightiest acts, each behind a page that says what it will do: void, join and erase."""

from functools import partial

from trainer.app.classroom import Classroom
from trainer.core.errors import InputError
from trainer.core.language import shown_name, tr
from trainer.core.text import plain_letters, tidy
from trainer.core.words import listed
from trainer.practice.profile import Profile
from trainer.signoff.dealer_record import RecordLine
from trainer.signoff.doubles import likely_doubles
from trainer.ui.kit import theme
from trainer.ui.kit.fields import TextField
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.tables import TableView
from trainer.ui.kit.widgets import Label, Part, Strip, aside, column
from trainer.ui.screens.changes import ChangesScreen
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import Actions, Navigator


class VoidScreen(FormScreen):
    """Takes a trainer's name and reason, and stops a sitting, an audition or a sign-off from counting."""

    guarded = True

    def __init__(self, navigator: Navigator, dealer: Profile, line: RecordLine) -> None:
        super().__init__(navigator)
        trainer = TextField(tr("Trainer's name"))
        reason = TextField(tr("Reason"))

        def void() -> None:
            Classroom(self.session).void(dealer, line.id, trainer.text(), reason.text())
            navigator.pop()

        words = tr(
            "{dealer}: {title}, {date}. {outcome}. It will no longer count. "
            "It stays on record with your name and reason, and this cannot be undone.",
            dealer=dealer,
            title=line.what,
            date=line.when,
            outcome=line.outcome,
        )
        fields: list[Part] = [trainer.titled(), reason.titled()]
        if line.upholds_a_sign_off:
            warning = tr("Their sign-off rests on it, and will be void too.")
            fields.insert(0, Label(warning, colour=theme.ACCENT, weight=theme.SEMIBOLD))
        self.lay_out(tr("Void a result"), words, fields, {tr("Void it"): void})


def _join(navigator: Navigator, gone: Profile, kept: Profile) -> None:
    session = navigator.session
    run_job(navigator.front, Classroom(session).join(gone, kept), may_cancel=False)
    session.reload()
    navigator.pop()


class JoinScreen(FormScreen):
    """Moves a dealer's work to another record. Those that look like the same person come first."""

    guarded = True

    def __init__(self, navigator: Navigator, dealer: Profile) -> None:
        super().__init__(navigator)
        self._dealer = dealer
        named = [
            each for each in self.session.roster.everyone(archived=True) if not each.placeholder
        ]
        alike = {each for pair in likely_doubles(named) if dealer in pair for each in pair}
        others = [each for each in named if each != dealer]
        self._others = sorted(others, key=lambda each: each not in alike)

        rows = [
            (shown_name(each.name), each.badge, tr("Looks the same") if each in alike else "")
            for each in self._others
        ]
        self.table = TableView(tr("The record to keep"), (3, 2, 2))
        self.table.fill((tr("The name to keep"), tr("Badge number"), ""), rows)
        words = tr(
            "All the work of “{dealer}” will move to the record that you choose, and that name is kept.",
            dealer=dealer,
        )
        choice = Strip(column(self.table), 250)
        self.lay_out(tr("Join two records"), words, [choice], {tr("Next"): self._ask_to_join})

    def _ask_to_join(self) -> None:
        if not self._others:
            raise InputError(tr("there is nobody else to join this record to"))
        if not self.table.selectedIndexes():
            raise InputError(tr("choose the record to keep"))
        kept = self._others[self.table.chosen]
        words = tr(
            "Join them only if “{dealer}” and “{other}” are one person. Only a restore can undo it.",
            dealer=self._dealer,
            other=kept,
        )
        changes = Classroom(self.session).changes_from_join(self._dealer, kept)
        actions: Actions = {tr("Join them"): partial(_join, self.navigator, self._dealer, kept)}
        title = tr("Are they the same person?")
        self.navigator.swap(ChangesScreen(self.navigator, title, words, changes, actions))

    def arrive(self) -> None:
        """Chooses nobody, though the keyboard has passed through the list."""
        super().arrive()
        self.table.clearSelection()


class EraseScreen(FormScreen):
    """Erases a person for good, once the trainer has typed their name."""

    guarded = True

    def __init__(self, navigator: Navigator, dealer: Profile) -> None:
        super().__init__(navigator)
        self._dealer = dealer
        self._name = TextField(tr("Type their name"))
        words = tr(
            "This erases {dealer} for good: their name, answers, exams and auditions, from these records and "
            "their backups. A later merge will not bring them back. To keep the record, archive them instead.",
            dealer=dealer,
        )
        out_of_reach = tr(
            "It cannot reach files and PDFs that you saved, “damaged-” folders, copies made by other programs, "
            "or other computers until they open your next class file. An old roster would add the name again."
        )
        parts = (aside(out_of_reach), self._name.titled())
        self.lay_out(tr("Erase a person"), words, parts, {tr("Erase for good"): self._erase})

    def _erase(self) -> None:
        name = shown_name(self._dealer.name)
        if plain_letters(tidy(self._name.text())) != plain_letters(name):
            raise InputError(tr("to erase them, type “{name}”", name=name))
        still_in = run_job(self, Classroom(self.session).erase(self._dealer), may_cancel=False)
        self.session.reload()
        self.navigator.pop()

        news = [tr("The person is erased.")]
        if still_in:
            news.append(
                tr("They are still in {files}, which could not be changed.", files=listed(still_in))
            )
        news.append(tr("Save a new class file for the other computers."))
        self.navigator.banner.tell(" ".join(news), briefly=not still_in)
