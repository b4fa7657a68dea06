"""A computer with its own records and clock, and the things that people do at it, without a window."""

import time
from functools import partial
from itertools import count
from random import Random

from msgspec import structs

from tests.catalogue import DRILL, GAME
from tests.study import sit
from trainer.app.backups import Backups
from trainer.app.classroom import Classroom
from trainer.app.exams import Exams
from trainer.app.session import Session
from trainer.app.waiting import Waiting
from trainer.coach.day import local_day
from trainer.core.progress import Progress
from trainer.games.catalogue import GAMES, SUBJECTS
from trainer.house.rules_file import from_toml
from trainer.practice.exam import part_of
from trainer.records.folder import Folder
from trainer.records.store import Store
from trainer.signoff.classroom import Status

RUMMY = GAME["rummy"]
BADGES = {"Ann Roe": "1", "Bo Li": "2", "Cy Oh": "3"}
_numbers = count()


def pays(odds):
    return from_toml(f'name = "Ours"\nrummy.pays.ante = "{odds}:1"', GAMES)


class Computer:
    def __init__(self, home, *, on_disk=False):
        self.home = home
        self.clock_error = 0
        self.pin = ""
        self.folder = Folder(home / f"data-{next(_numbers)}", DRILL)
        store = Store(self.folder.open() if on_disk else None)
        self.session = Session(SUBJECTS, Random(1), wall_clock=self.now, store=store)
        self.classroom = Classroom(self.session)
        self.exams = Exams(self.session)
        self.waiting = Waiting(self.session)
        self.backups = Backups(self.session, self.folder)

    def now(self):
        return time.time() + self.clock_error

    def set_pin(self, digits):
        self.session.pin.set(digits)
        self.pin = digits

    def open_a_class(self, pin="1111", *, short=True):
        """Sets a PIN and the roster. A `short` exam has two questions, and no live rounds."""
        self.set_pin(pin)
        for name, badge in BADGES.items():
            self.session.roster.save(name, badge)
        if short:
            self.exams.issue(self.exam, "Short", [part_of(DRILL["rummy.score"], 2)], 2)
        return self

    @property
    def exam(self):
        return next(each for each in self.exams.on_offer if each.family == "rummy.exam")

    @property
    def people(self):
        everyone = self.session.roster.everyone(archived=True)
        return {each.name: each for each in everyone if not each.placeholder}

    def member(self, name):
        (found,) = self.classroom.members(self.people[name])
        return found

    def status(self, name):
        return str(self.member(name).status(RUMMY))

    @property
    def signed_off(self):
        members = self.classroom.members()
        return {each.profile.id for each in members if each.status(RUMMY) is Status.SIGNED_OFF}

    def sit(self, name, *, passes=True, **release_changes):
        self.session.switch_to(self.people[name])
        exam = self.exam
        release = structs.replace(self.exams.release(exam, "Pat", self.pin), **release_changes)
        marks = ("r" if passes else "w") * exam.questions
        return sit(self.session.logbook, exam, marks, next(_numbers), release)

    def audition(self, name, *, passed=True, notes=""):
        today = local_day(self.now())
        self.classroom.record_audition(
            self.people[name], RUMMY, today, "Lee", [], notes, passed=passed
        )

    def evidence(self, name):
        (under_house_rules,) = (game for game in self.session.games if game.id == "rummy")
        return self.classroom.evidence(self.member(name), under_house_rules)

    def sign(self, name):
        self.classroom.sign_off(self.member(name), RUMMY, self.evidence(name), "Kay")

    def train_and_sign(self, name):
        self.sit(name)
        self.audition(name)
        self.sign(name)

    def join(self, gone, kept):
        self.run(self.classroom.join(self.people[gone], self.people[kept]))

    def erase(self, name):
        self.run(self.classroom.erase(self.people[name]))

    def decide(self, item, *, accept=True):
        self.run(self.waiting.decide(item, accept=accept))

    def run(self, job):
        result = job(Progress())
        self.session.reload(new_rules=True)
        return result

    def _saved(self, job_for, suffix=".dealer"):
        job_for(file := self.home / f"{next(_numbers)}{suffix}")(Progress())
        return file

    def class_file(self):
        session = self.session
        return self._saved(
            partial(session.transfer.save_class_file, session.house, self.exams.on_offer)
        )

    def results(self, name=None):
        only = self.people[name] if name else None
        return self._saved(partial(self.session.transfer.save_results, only=only))

    def backup(self):
        return self._saved(self.backups.save_everything, ".records")

    def propose(self, file):
        return self.run(self.session.transfer.propose(file))

    def merge(self, *files, agreed=True, take_older=False):
        """Merges as the window does once the trainer has `agreed`, or else as the command does."""
        merged = []
        self.run(
            self.session.transfer.merge(files, merged.append, agreed=agreed, take_older=take_older)
        )
        return merged

    def follow(self, desk):
        self.merge(desk.class_file())
        self.pin = desk.pin
        return self
