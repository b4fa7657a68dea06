"""Adds, renames and archives the people who train here."""

from pathlib import Path

from msgspec import Struct, structs

from trainer.app.jobs import Job, records_job
from trainer.core.errors import InputError
from trainer.core.files import read_file
from trainer.core.language import tr
from trainer.core.progress import Progress
from trainer.core.text import tidy, tidy_badge
from trainer.practice.profile import Profile, after
from trainer.records import people, profiles
from trainer.records.roster import enrolment
from trainer.records.roster.columns import Choices as Choices
from trainer.records.roster.enrolment import Enrolled as Enrolled
from trainer.records.roster.entries import Entry as Entry
from trainer.records.roster.entries import RosterReading as RosterReading
from trainer.records.roster.entries import RowFate as RowFate
from trainer.records.roster.entries import read_roster
from trainer.records.roster.source import LARGEST_FILE, open_bytes, open_text
from trainer.records.roster.source import Source as Source
from trainer.records.store import Store
from trainer.signoff.doubles import likely_doubles


class Roster(Struct, frozen=True):
    """The people in one records file."""

    store: Store

    def everyone(self, *, archived: bool = False) -> list[Profile]:
        """Lists the people who train here."""
        return profiles.everyone(self.store.db, archived=archived)

    def save(self, name: str, badge: str = "", old: Profile | None = None) -> Profile:
        """Adds a person, or renames `old`."""
        self.store.retry()
        with self.store.transaction() as db:
            return profiles.save(db, name, badge, old)

    def take_over(self, placeholder: Profile, person: Profile) -> Job[None]:
        """Moves the work that was done before anyone gave a name."""

        def work(store: Store, progress: Progress) -> None:
            with store.transaction() as db:
                people.take_over(db, placeholder.id, person.id, progress)

        return records_job(self.store, tr("Moving your practice"), work)

    def doubles_of(self, name: str, badge: str) -> list[Profile]:
        """Finds those whom a new name may be a second spelling of."""
        new = Profile(tidy(name), tidy_badge(badge))
        pairs = likely_doubles((new, *self.everyone()))
        alike = [person for pair in pairs if new in pair for person in pair]
        return [person for person in alike if str(person).casefold() != str(new).casefold()]

    def set_archived(self, profile: Profile, archived: bool) -> Profile:
        """Takes a dealer off the lists, or brings them back. Their record stays."""
        changed = structs.replace(profile, archived=archived, changed=after(profile.changed))
        with self.store.transaction() as db:
            profiles.put(db, changed)
        return changed

    def read(self, source: Source, choices: Choices) -> RosterReading:
        """Says what importing a roster would do, and stores nothing."""
        reading = read_roster(source, choices)
        return structs.replace(reading, entries=enrolment.compare(self.store.db, reading.entries))

    def enrol(self, reading: RosterReading) -> Job[Enrolled]:
        """Makes the job that adds the new people of a roster that was read."""

        def work(store: Store, progress: Progress) -> Enrolled:
            with store.transaction() as db:
                return enrolment.enrol(db, reading.entries)

        return records_job(self.store, tr("Adding the dealers"), work)


def open_roster(file_or_text: Path | str, encoding: str = "") -> Source:
    """Opens a file, or pasted text."""
    if isinstance(file_or_text, str):
        if len(file_or_text) > LARGEST_FILE:
            raise InputError(tr("that is too much text for a roster"))
        return open_text(file_or_text)
    data = read_file(file_or_text, LARGEST_FILE)
    try:
        return open_bytes(data, encoding)
    except InputError as error:
        raise InputError(tr("{file}: {cause}", file=file_or_text.name, cause=error)) from None
