"""Merges a class or results file. It is a union, so order and repeats do not matter."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cached_property
from itertools import chain, groupby

from msgspec import Struct, structs

from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.core.text import tidy
from trainer.core.words import counted, listed
from trainer.house.game import Game, Subject
from trainer.house.house import under_rules
from trainer.house.rules_file import from_toml
from trainer.practice.exam import Exam, check_exam
from trainer.practice.profile import Profile
from trainer.records import desk_acts, editions, erasure, people, profiles, sittings
from trainer.records.desk_acts import DeskRecord
from trainer.records.errors import require
from trainer.records.exchange.file_checks import Grader, check_act, check_time
from trainer.records.exchange.files import DealerRecord, ExchangeFile, Parcel
from trainer.records.exchange.merging_work import WorkMerger
from trainer.records.rows import Db
from trainer.records.settings import (
    CHECKLIST,
    CLASS_EXAMS,
    COMPUTER,
    HOUSE,
    PIN,
    RETIRED,
    put_setting,
)
from trainer.records.store import Store
from trainer.records.upgrades.release_1 import MALFORMED, is_ready_exam, renew_exam
from trainer.signoff.desk_acts import DeskAct, read_checklist
from trainer.signoff.doubles import Lookalikes

_DOUBLES_TOLD = 3


class _Desk:
    """What a merge looks up for every file. It is read once, so a folder's time does not grow with its square."""

    def __init__(self, db: Db) -> None:
        self.version = _data_version(db)
        self.record = DeskRecord(db)
        self.act_ids = {each.id for each in self.record.acts}
        self.claimed_joins = desk_acts.claimed_joins(db)


def _data_version(db: Db) -> int:
    """Gives a number that changes when another program writes to the records."""
    return int(db.execute("PRAGMA data_version").fetchone()[0])


class _Brought(Struct):
    """What one file has brought."""

    dealers: list[Profile] = []
    acts: list[DeskAct] = []
    answers: int = 0
    sittings: int = 0
    mocks: int = 0
    erased: int = 0
    """The file's dealers who are erased here, and were left out."""


class Merger:
    """Merges files into one store, one after another."""

    def __init__(
        self,
        store: Store,
        published: Sequence[Subject],
        progress: Progress,
        clock: Callable[[], datetime],
    ) -> None:
        self.store = store
        self._published = published
        self._games = [each for each in published if isinstance(each, Game)]
        self._grader = Grader(published)
        self._progress = progress
        self._clock = clock
        self._desk = _Desk(store.db)

    @cached_property
    def _lookalikes(self) -> Lookalikes:
        return Lookalikes(profiles.everyone(self.store.db))

    def merge(self, parcel: Parcel, *, keep_rules: bool = False) -> str:
        """Merges all of a file or none of it, and says what was new.

        With `keep_rules`, a class file brings only its people, and what trainers did about them.
        """
        head = parcel.head
        try:
            with self.store.transaction() as db:
                brought = self._merge(
                    db, parcel, takes_rules=head.kind == "class" and not keep_rules
                )
                if head.kind == "class":
                    told = [*self._about_class(head, brought, keep_rules=keep_rules)]
                else:
                    told = [*_about_results(brought)]
        except InputError:
            self._desk = _Desk(self.store.db)
            raise
        except MALFORMED as error:
            self._desk = _Desk(self.store.db)
            raise InputError("the file is damaged (a hand in it cannot be graded)") from error
        told += self._about_people(head, brought)
        if missed := erasure.purge(self.store.db):
            told.append(f"The erased are still in {listed(missed)}")
        return ". ".join(told)

    def _merge(self, db: Db, parcel: Parcel, *, takes_rules: bool) -> _Brought:
        head = parcel.head
        brought = _Brought()
        for exam in head.exams:
            self._merge_exam(db, exam, issued=takes_rules)
        if takes_rules:
            self._adopt_class(db, head)
        brought.acts = self._merge_acts(db, head)
        self._progress.done = 0
        self._progress.total = head.answers
        for _, group in groupby(parcel.dealers, lambda each: each.profile.id):
            pieces = iter(group)
            first = next(pieces)
            if first.profile.id in self._desk.record.erased:
                brought.erased += 1
                continue
            self._merge_profile(db, first.profile, head, brought, takes_rules=takes_rules)
            self._merge_work(db, first, pieces, brought)
        return brought

    def _merge_acts(self, db: Db, head: ExchangeFile) -> list[DeskAct]:
        """Carries out a file's acts, and lists those that have come into force."""
        is_class = head.kind == "class"
        has_changed = is_class or self._desk.version != _data_version(db)
        for act in head.acts:
            check_act(act)
            has_changed |= desk_acts.put(db, act, trusted=is_class)
        if not has_changed:
            return []
        before = self._desk.act_ids
        self._desk = _Desk(db)
        people.carry_out(db, self._progress.within())
        return [each for each in self._desk.record.acts if each.id not in before]

    def _merge_profile(
        self, db: Db, sent: Profile, head: ExchangeFile, brought: _Brought, *, takes_rules: bool
    ) -> None:
        """A name is the desk's to change, once there is a PIN. Without one, the later change wins."""
        given = structs.replace(sent, name=tidy(sent.name), badge=tidy(sent.badge))
        require(given.id and given.name, "a name is malformed")
        check_time(given.changed)
        old = profiles.find(db, given.id)
        if not old:
            brought.dealers.append(given)
        if not old or (takes_rules and head.pin):
            profiles.put(db, given)
        elif head.kind == "class" or not self.store.setting(COMPUTER, PIN, ""):
            profiles.put(
                db, max(given, old, key=lambda p: (p.changed, p.name, p.badge, p.archived))
            )

    def _merge_work(
        self, db: Db, first: DealerRecord, rest: Iterator[DealerRecord], brought: _Brought
    ) -> None:
        record = self._desk.record
        work = WorkMerger(db, first, record, self._grader, self._progress)
        answers = chain(first.attempts, (each for piece in rest for each in piece.attempts))
        work.merge(answers, self._desk.claimed_joins, self._clock())
        if work.owners & record.erased:
            people.carry_out(db, self._progress.within())
        brought.answers += work.new_answers
        brought.sittings += len(first.sittings)
        if sent := {each.run for each in first.sittings}:
            results = (each for who in work.owners for each in sittings.results(db, who, record))
            brought.mocks += sum(bool(e.mock) for e in results if e.sitting.run in sent)

    def _about_class(
        self, head: ExchangeFile, brought: _Brought, *, keep_rules: bool
    ) -> Iterator[str]:
        dealers = counted(len(brought.dealers), "new dealer")
        house = from_toml(head.house, self._games)
        if keep_rules:
            yield dealers
            yield "Your own rules, exams and PIN were kept"
        else:
            yield f"{dealers}, {counted(len(head.exams), 'exam')}, and the rules “{house.name}”"

    def _about_people(self, head: ExchangeFile, brought: _Brought) -> Iterator[str]:
        if brought.erased:
            yield f"Left out: {counted(brought.erased, 'erased dealer')}"
        elif unknown := {each.id for each in head.acts} - self._desk.act_ids:
            yield f"Not used: {counted(len(unknown), 'change')} made without this desk's PIN"
        joined = self._desk.record.joined
        listed_here = [e for e in brought.dealers if not e.archived and e.id not in joined]
        if listed_here:
            self._lookalikes.add(listed_here)
            for one, other in self._lookalikes.doubles_of(listed_here)[:_DOUBLES_TOLD]:
                yield f"{one} and {other} may be one person: see the roster"

    def _merge_exam(self, db: Db, exam: Exam, *, issued: bool) -> None:
        is_sound = check_exam(exam, self._grader.drills) == exam and 0 < exam.version < 10**6
        require(is_sound and (exam.supervised or not exam.table), "an exam is malformed")
        for drill, rules in exam.rules.items():
            self._grader.check_rules(drill, rules)
        sittings.put_exam(db, exam, issued=issued or self._counts_as_it_did(exam))

    def _counts_as_it_did(self, exam: Exam) -> bool:
        """One of release 1's own exams counts as it did then, if its rules are published or this desk's."""
        if not is_ready_exam(exam):
            return False
        house = from_toml(self.store.setting(COMPUTER, HOUSE, ""), self._games)
        subjects = under_rules(house.rules, self._published)
        in_force = {drill.id: each.rules.non_defaults for each in subjects for drill in each.drills}
        return all(
            rules.non_defaults in (in_force[drill], self._grader.subjects[drill].rules.non_defaults)
            for drill, rules in exam.rules.items()
        )

    def _adopt_class(self, db: Db, parcel: ExchangeFile) -> None:
        require(
            re.fullmatch(r"([1-9][0-9]{0,6}:[0-9a-f]+:[0-9a-f]+)?", parcel.pin),
            "its PIN is malformed",
        )
        require(
            read_checklist("\n".join(parcel.checklist)) == parcel.checklist,
            "its checklist is malformed",
        )
        if parcel.made or parcel.editions:
            check_time(parcel.made)
        offered = [
            renew_exam(each, self._grader.drills)
            for each in parcel.exams
            if not is_ready_exam(each)
        ]
        for exam in offered:
            sittings.put_exam(db, exam, issued=True)
        editions.adopt(db, parcel.edition)
        settings: dict[str, object] = {HOUSE: parcel.house, CLASS_EXAMS: []}
        if parcel.made:
            settings |= {
                CLASS_EXAMS: [e.id for e in offered],
                RETIRED: parcel.retired,
                CHECKLIST: parcel.checklist,
            }
        for name, value in (settings | ({PIN: parcel.pin} if parcel.pin else {})).items():
            put_setting(db, COMPUTER, name, value)
        desk_acts.know_pin(db, parcel.pin)


def _about_results(brought: _Brought) -> Iterator[str]:
    dealers = counted(len(brought.dealers), "new dealer")
    yield f"{dealers} and {counted(brought.answers, 'new answer')}"
    if brought.sittings:
        yield f"It holds {counted(brought.sittings, 'sitting')}"
    if brought.mocks:
        yield f"Not counted: {counted(brought.mocks, 'mock')}"
    if deeds := Counter(type(each.deed).__name__.lower() for each in brought.acts):
        yield f"It brings {listed(counted(times, deed) for deed, times in sorted(deeds.items()))}"
