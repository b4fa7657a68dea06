"""Merges a class or results file. It is a union, so order and repeats do not matter."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cached_property
from itertools import chain, groupby

from msgspec import structs

from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.core.text import tidy
from trainer.house.game import Game, Subject
from trainer.house.house import under_rules
from trainer.house.rules_file import from_toml
from trainer.practice.exam import Exam, check_exam
from trainer.practice.profile import Profile
from trainer.records import desk_acts, editions, erasure, people, profiles, sittings
from trainer.records.desk_acts import DeskRecord
from trainer.records.exchange.brought import Brought
from trainer.records.exchange.file_checks import Grader, check_act, check_time
from trainer.records.exchange.files import DealerRecord, ExchangeFile, Parcel
from trainer.records.exchange.flaws import Flaw, damaged_file, require
from trainer.records.exchange.merging_work import WorkMerger
from trainer.records.exchange.words import describe_class_file, describe_results_file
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

_MOST_VERSIONS = 10**6
_HASHED_PIN = re.compile(r"[1-9][0-9]{0,6}:[0-9a-f]+:[0-9a-f]+")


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


def _lateness(profile: Profile) -> tuple[str, str, str, bool]:
    """Puts two copies of a profile in the same order on every computer, even if their times are equal."""
    return profile.changed, profile.name, profile.badge, profile.archived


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
        is_class = parcel.head.kind == "class"
        try:
            with self.store.transaction() as db:
                brought = self._merge(db, parcel, takes_rules=is_class and not keep_rules)
        except InputError:
            self._desk = _Desk(self.store.db)
            raise
        except MALFORMED as error:
            self._desk = _Desk(self.store.db)
            raise damaged_file(Flaw.UNGRADABLE) from error
        brought.doubles = self._doubles_of(brought.new_dealers)
        brought.unpurged = erasure.purge(self.store.db)
        if is_class:
            return describe_class_file(brought, kept_rules=keep_rules)
        return describe_results_file(brought)

    def _merge(self, db: Db, parcel: Parcel, *, takes_rules: bool) -> Brought:
        head = parcel.head
        brought = Brought(exams=len(head.exams))
        for exam in head.exams:
            self._merge_exam(db, exam, issued=takes_rules)
        if takes_rules:
            self._adopt_class(db, head)
        brought.deeds = Counter(type(act.deed) for act in self._merge_acts(db, head))
        brought.untrusted_acts = len({act.id for act in head.acts} - self._desk.act_ids)
        self._progress.done = 0
        self._progress.total = head.answers
        for _, of_one_dealer in groupby(parcel.dealers, lambda piece: piece.profile.id):
            pieces = iter(of_one_dealer)
            first = next(pieces)
            if first.profile.id in self._desk.record.erased:
                brought.erased_dealers += 1
                continue
            self._merge_profile(db, first.profile, head, brought, takes_rules=takes_rules)
            self._merge_work(db, first, pieces, brought)
        if head.kind == "class":
            # Rules that cannot be read refuse the whole file, even if they are not to be taken.
            brought.house = from_toml(head.house, self._games).name
        return brought

    def _merge_acts(self, db: Db, head: ExchangeFile) -> list[DeskAct]:
        """Carries out a file's acts, and lists those that have come into force."""
        is_class = head.kind == "class"
        has_changed = is_class or self._desk.version != _data_version(db)
        for act in head.acts:
            check_act(act)
            is_news = desk_acts.put(db, act, trusted=is_class)
            has_changed = has_changed or is_news
        if not has_changed:
            return []
        before = self._desk.act_ids
        self._desk = _Desk(db)
        people.carry_out(db, self._progress.within())
        return [each for each in self._desk.record.acts if each.id not in before]

    def _merge_profile(
        self, db: Db, sent: Profile, head: ExchangeFile, brought: Brought, *, takes_rules: bool
    ) -> None:
        """A name is the desk's to change, once there is a PIN. Without one, the later change wins."""
        profile = structs.replace(sent, name=tidy(sent.name), badge=tidy(sent.badge))
        require(profile.id and profile.name, Flaw.NAME)
        check_time(profile.changed)
        stored = profiles.find(db, profile.id)
        if not stored:
            brought.new_dealers.append(profile)
            profiles.put(db, profile)
        elif takes_rules and head.pin:
            profiles.put(db, profile)
        elif head.kind == "class" or not self.store.setting(COMPUTER, PIN, ""):
            profiles.put(db, max(profile, stored, key=_lateness))

    def _merge_work(
        self, db: Db, first: DealerRecord, rest: Iterator[DealerRecord], brought: Brought
    ) -> None:
        record = self._desk.record
        work = WorkMerger(db, first, record, self._grader, self._progress)
        later_answers = chain.from_iterable(piece.attempts for piece in rest)
        work.merge(chain(first.attempts, later_answers), self._desk.claimed_joins, self._clock())
        if work.owners & record.erased:
            people.carry_out(db, self._progress.within())
        brought.new_answers += work.new_answers
        brought.sittings += len(first.sittings)
        brought.mocks += work.count_mocks()

    def _doubles_of(self, new_dealers: Sequence[Profile]) -> list[tuple[Profile, Profile]]:
        joined = self._desk.record.joined
        on_roster = [each for each in new_dealers if not each.archived and each.id not in joined]
        if not on_roster:
            return []
        self._lookalikes.add(on_roster)
        return self._lookalikes.doubles_of(on_roster)

    def _merge_exam(self, db: Db, exam: Exam, *, issued: bool) -> None:
        require(check_exam(exam, self._grader.drills) == exam, Flaw.EXAM)
        require(0 < exam.version < _MOST_VERSIONS, Flaw.EXAM)
        require(exam.supervised or not exam.table, Flaw.EXAM)
        for drill, rules in exam.rules.items():
            self._grader.check_rules(drill, rules)
        sittings.put_exam(db, exam, issued=issued or self._counts_unissued(exam))

    def _counts_unissued(self, exam: Exam) -> bool:
        """A game's own unsupervised exam needs no issuing, if its rules are published or this desk's."""
        if not is_ready_exam(exam):
            return False
        house = from_toml(self.store.setting(COMPUTER, HOUSE, ""), self._games)
        subjects = under_rules(house.rules, self._published)
        in_force = {drill.id: each.rules for each in subjects for drill in each.drills}
        for drill, rules in exam.rules.items():
            published = self._grader.subjects[drill].rules
            if rules.non_defaults not in (in_force[drill].non_defaults, published.non_defaults):
                return False
        return True

    def _adopt_class(self, db: Db, head: ExchangeFile) -> None:
        """Puts a class file's rules, exams and PIN in force."""
        require(not head.pin or _HASHED_PIN.fullmatch(head.pin), Flaw.PIN)
        require(read_checklist("\n".join(head.checklist)) == head.checklist, Flaw.CHECKLIST)
        if head.made or head.editions:
            check_time(head.made)
        own_exams = [exam for exam in head.exams if not is_ready_exam(exam)]
        offered = [renew_exam(exam, self._grader.drills) for exam in own_exams]
        for exam in offered:
            sittings.put_exam(db, exam, issued=True)
        editions.adopt(db, head.edition)
        put_setting(db, COMPUTER, HOUSE, head.house)
        if head.made:
            put_setting(db, COMPUTER, CLASS_EXAMS, [exam.id for exam in offered])
            put_setting(db, COMPUTER, RETIRED, head.retired)
            put_setting(db, COMPUTER, CHECKLIST, head.checklist)
        else:
            # A file with no date has no say in which exams are offered, or in the checklist.
            put_setting(db, COMPUTER, CLASS_EXAMS, [])
        if head.pin:
            put_setting(db, COMPUTER, PIN, head.pin)
            desk_acts.know_pin(db, head.pin)
