"""Merges a class or results file. It is a union, so order and repeats do not matter."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, groupby, islice
from uuid import UUID

from msgspec import structs

from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.core.text import tidy
from trainer.core.words import counted, listed
from trainer.house.game import Game, Subject
from trainer.house.house import under_rules
from trainer.house.rules_file import from_toml
from trainer.practice.desk_acts import read_checklist
from trainer.practice.doubles import likely_doubles
from trainer.practice.exam import check_exam, renew_exam
from trainer.records import desk_acts, people, profiles, sittings
from trainer.records.desk_acts import DeskRecord
from trainer.records.exchange import ExchangeFile, Parcel
from trainer.records.file_checks import Grader, check_act, check_time, require
from trainer.records.merging_work import merge_work
from trainer.records.release_1 import MALFORMED, is_ready_exam
from trainer.records.rows import Db
from trainer.records.settings import (
    CHECKLIST,
    CLASS_EXAMS,
    COMPUTER,
    HOUSE,
    PIN,
    RETIRED,
    RULES_DATED,
    put_setting,
)
from trainer.records.store import Store

_DOUBLES_TOLD = 3


class Merger:
    def __init__(self, store: Store, published: Sequence[Subject], progress: Progress) -> None:
        self._store, self._games = store, [each for each in published if isinstance(each, Game)]
        self._grader, self._progress, self._erased = Grader(published), progress, False
        self._sat: set[UUID] = set()

    def merge(self, parcel: Parcel, *, keep_rules: bool = False) -> str:
        """Merges all of a file or none of it, and says what was new.

        With `keep_rules`, a class file brings only its people, and what trainers did about them.
        """
        try:
            with self._store.transaction() as db:
                told = self._merge(db, parcel, keep_rules=keep_rules)
        except InputError:
            raise
        except MALFORMED as error:
            raise InputError("the file is damaged (a hand in it cannot be graded)") from error
        missed = people.purge(self._store.db) if self._erased else []
        return told + f". The erased are still in {listed(missed)}" * bool(missed)

    def _merge(self, db: Db, parcel: Parcel, *, keep_rules: bool) -> str:
        head, before, acts_before = parcel.head, profiles.by_id(db), desk_acts.in_force(db)
        is_class = head.kind == "class"
        self._merge_exams(db, head, issued=is_class and not keep_rules)
        if is_class and not keep_rules:
            self._adopt_class(db, head)
        for act in head.acts:
            check_act(act)
            desk_acts.put(db, act, trusted=is_class)
        self._erased, record = people.carry_out(db, self._progress.within()), DeskRecord(db)
        found = self._merge_dealers(
            db, parcel, record, is_desk=bool(is_class and head.pin and not keep_rules)
        )
        self._erased |= people.carry_out(db, self._progress.within())
        told = counted(found["new"], "new dealer")
        if is_class:
            rules = f"the rules “{from_toml(head.house, self._games).name}”"
            told += f", {counted(len(head.exams), 'exam')}, and {rules}" * (not keep_rules)
            notes = ["Your own rules, exams and PIN were kept"] * keep_rules
        else:
            told += f" and {counted(found['answers'], 'new answer')}"
            notes = [f"It holds {counted(found['sittings'], 'sitting')}"] * bool(found["sittings"])
            mocks = sum(
                bool(e.why_a_mock) for e in sittings.results(db) if e.sitting.run in self._sat
            )
            notes += [f"Not counted: {counted(mocks, 'mock')}"] * bool(mocks)
            deeds = Counter(type(e.deed).__name__.lower() for e in {*record.acts} - {*acts_before})
            notes += (
                [f"It brings {listed([counted(n, d) for d, n in sorted(deeds.items())])}"]
                if deeds
                else []
            )
        if found["erased"]:
            notes.append(f"Left out: {counted(found['erased'], 'erased dealer')}")
        elif unknown := len({each.id for each in head.acts} - {each.id for each in record.acts}):
            notes.append(f"Not used: {counted(unknown, 'change')} made without this desk's PIN")
        doubles = (
            pair
            for pair in likely_doubles(profiles.everyone(db))
            if {e.id for e in pair} - set(before)
        )
        notes += (
            f"{a} and {b} may be one person: see the roster"
            for a, b in islice(doubles, _DOUBLES_TOLD)
        )
        return ". ".join((told, *notes))

    def _merge_dealers(
        self, db: Db, parcel: Parcel, record: DeskRecord, *, is_desk: bool
    ) -> Counter[str]:
        """A name is the desk's to change, once there is a PIN. Without one, the later change wins."""
        found, here, exams = Counter[str](), profiles.by_id(db), sittings.exams(db)
        keeps_names = parcel.head.kind == "results" and self._store.setting(COMPUTER, PIN, "")
        self._progress.done, self._progress.total = 0, parcel.head.answers
        for _, group in groupby(parcel.dealers, lambda each: each.profile.id):
            first = next(pieces := group)
            if first.profile.id in record.erased:
                found["erased"] += 1
                continue
            given = structs.replace(
                first.profile, name=tidy(first.profile.name), badge=tidy(first.profile.badge)
            )
            require(given.id and given.name, "a name is malformed")
            check_time(given.changed)
            old = here.get(given.id, given)
            later = max(given, old, key=lambda p: (p.changed, p.name, p.badge, p.archived))
            profiles.put(db, given if is_desk else old if keeps_names else later)
            answers = chain(first.attempts, (each for piece in pieces for each in piece.attempts))
            added = merge_work(
                self._store, first, answers, record, exams, self._grader, self._progress
            )
            self._sat |= {each.run for each in first.sittings}
            found.update(new=int(given.id not in here), answers=added, sittings=len(first.sittings))
        return found

    def _merge_exams(self, db: Db, parcel: ExchangeFile, *, issued: bool) -> None:
        """One of release 1's own exams counts as it did then, if its rules are published or this desk's."""
        house = from_toml(self._store.setting(COMPUTER, HOUSE, ""), self._games)
        subjects = under_rules(house.rules, list(dict.fromkeys(self._grader.subjects.values())))
        in_force = {drill.id: each.rules.essence for each in subjects for drill in each.drills}
        for exam in parcel.exams:
            require(
                check_exam(exam, self._grader.drills) == exam and 0 < exam.version < 10**6,
                "an exam is malformed",
            )
            require(exam.raw_cards or not exam.table, "an exam is malformed")
            for drill, rules in exam.rules.items():
                self._grader.check_rules(drill, rules)
            is_ours = is_ready_exam(exam) and all(
                rules.essence in (in_force[drill], self._grader.subjects[drill].rules.essence)
                for drill, rules in exam.rules.items()
            )
            sittings.put_exam(db, exam, issued=issued or is_ours)

    def _adopt_class(self, db: Db, parcel: ExchangeFile) -> None:
        require(
            re.fullmatch(r"([1-9][0-9]{0,6}:[0-9a-f]+:[0-9a-f]+)?", parcel.pin),
            "its PIN is malformed",
        )
        require(
            read_checklist("\n".join(parcel.checklist)) == parcel.checklist,
            "its checklist is malformed",
        )
        if parcel.made:
            check_time(parcel.made)
        offered = [
            renew_exam(each, self._grader.drills)
            for each in parcel.exams
            if not is_ready_exam(each)
        ]
        for exam in offered:
            sittings.put_exam(db, exam, issued=True)
        settings: dict[str, object] = {
            HOUSE: parcel.house,
            RULES_DATED: parcel.made,
            CLASS_EXAMS: [],
        }
        if parcel.made:
            settings |= {
                CLASS_EXAMS: [e.id for e in offered],
                RETIRED: parcel.retired,
                CHECKLIST: parcel.checklist,
            }
        for name, value in (settings | ({PIN: parcel.pin} if parcel.pin else {})).items():
            put_setting(db, COMPUTER, name, value)
        desk_acts.know_pin(db, parcel.pin)
