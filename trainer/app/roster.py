"""Adds, renames and archives the people who train here."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct, structs

from trainer.app.jobs import Job, records_job
from trainer.core.progress import Progress
from trainer.core.text import tidy
from trainer.practice.doubles import likely_doubles
from trainer.practice.profile import Profile, now
from trainer.records import enrolment, profiles, roster
from trainer.records.enrolment import Enrolled as Enrolled
from trainer.records.store import Store


class Roster(Struct, frozen=True):
    store: Store

    def everyone(self, *, archived: bool = False) -> list[Profile]:
        return profiles.everyone(self.store.db, archived=archived)

    def save(self, name: str, badge: str = "", old: Profile | None = None) -> Profile:
        """Adds a person, or renames `old`."""
        self.store.keep()
        with self.store.transaction() as db:
            return profiles.save(db, name, badge, old)

    def doubles_of(self, name: str, badge: str) -> list[Profile]:
        """Finds those whom a new name may be a second spelling of."""
        new = Profile(tidy(name), tidy(badge, "badge number"))
        pairs = (pair for pair in likely_doubles((new, *self.everyone())) if new in pair)
        return [
            each
            for pair in pairs
            for each in pair
            if each != new and str(each).casefold() != str(new).casefold()
        ]

    def set_archived(self, profile: Profile, archived: bool) -> Profile:
        """Takes a dealer off the lists, or brings them back. Their record stays."""
        changed = structs.replace(profile, archived=archived, changed=now())
        with self.store.transaction() as db:
            profiles.put(db, changed)
        return changed

    def import_file(self, file: Path) -> Job[Enrolled]:
        return self._enrol(lambda: roster.load_roster(file))

    def import_text(self, text: str) -> Job[Enrolled]:
        return self._enrol(lambda: roster.read_pasted(text))

    def _enrol(self, read: Callable[[], list[roster.Entry]]) -> Job[Enrolled]:
        """Makes the job that adds all of a roster's dealers or none, and says what it did."""

        def work(store: Store, progress: Progress) -> Enrolled:
            entries = read()
            with store.transaction() as db:
                return enrolment.enrol(db, entries, progress)

        return records_job(self.store, "Reading the roster", work)
