"""No file, restore or command changes who is signed off, or erases anyone, until the trainer has agreed.

Desks and laptops are played at random. Anyone may do anything at any of them, so each is also a cheat's.
"""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.signoff.office import BADGES, RUMMY, Computer, pays
from tests.study import dump
from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.records.desk_acts import DeskRecord

YEAR = 365 * 86_400
PLACES = st.integers(0, 3)
DESKS = st.integers(0, 1)
NAMES = st.sampled_from(list(BADGES))
ANY = st.integers(0, 99)
TABLES = ("runs", "attempts", "sittings", "sitting_states", "desk_acts", "standings")


def latest(things, back):
    return things[-1 - back % len(things)]


def state(computer):
    people = {each.id: each for each in computer.people.values()}
    return people, computer.signed_off, dump(computer.session.store.db, *TABLES)


def counted(computer):
    return {each.sitting.run: each for each in computer.exams.results() if not each.not_counted}


def log(computer):
    return len(computer.waiting.log())


class Casino(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = TemporaryDirectory()
        self.home = Path(self.scratch.name)
        self.computers = [Computer(self.home, on_disk=place == 0) for place in range(4)]
        self.pins = {}
        """Each PIN's digits, by its mark."""
        self.signed = {}
        """For whom each sign-off was given, and under what pays."""
        self.erased = [set() for _ in self.computers]

    def teardown(self):
        for each in self.computers:
            each.session.close()
        self.scratch.cleanup()

    @initialize()
    def a_class_is_under_way(self):
        desk, *others = self.computers
        desk.open_a_class()
        self.pins[desk.session.pin.mark] = desk.pin
        self.ids = {name: person.id for name, person in desk.people.items()}
        self.backups = [desk.backup()]
        self.class_files = [desk.class_file()]
        for each in others:
            each.follow(desk)
        self.results = []
        self.train_and_sign(0, "Ann Roe")
        self.train_and_sign(1, "Bo Li")

    def hand_in(self, computer):
        with suppress(InputError):
            self.results.append(computer.results())

    def can_examine(self, computer, name):
        computer.pin = self.pins.get(computer.session.pin.mark)
        return computer.pin and name in computer.people

    # What people do at a computer.

    @rule(place=PLACES, error=st.sampled_from([0, -3600, 86_400, 5 * YEAR, -YEAR / 2]))
    def clock_goes_wrong(self, place, error):
        self.computers[place].clock_error = error

    @rule(place=PLACES, digits=st.sampled_from(["1111", "2222"]))
    def set_pin(self, place, digits):
        computer = self.computers[place]
        signed_off = computer.signed_off if computer.session.pin.is_set else set()
        computer.set_pin(digits)
        self.pins[computer.session.pin.mark] = digits
        assert computer.signed_off == signed_off
        self.class_files.append(computer.class_file())

    @rule(place=PLACES)
    def remove_pin(self, place):
        computer = self.computers[place]
        if computer.session.pin.is_set:
            computer.session.pin.remove()
            assert not computer.signed_off

    @rule(place=PLACES, odds=st.integers(1, 2))
    def set_pays(self, place, odds):
        self.computers[place].session.set_house(pays(odds))
        self.class_files.append(self.computers[place].class_file())

    @rule(place=PLACES, name=NAMES, passes=st.booleans())
    def sit(self, place, name, passes):
        computer = self.computers[place]
        if self.can_examine(computer, name):
            signed_off = computer.signed_off
            computer.sit(name, passes=passes)
            assert computer.signed_off == signed_off
            self.results.append(computer.results(name))

    @rule(place=PLACES, name=NAMES)
    def fail_an_audition(self, place, name):
        computer = self.computers[place]
        if name in computer.people:
            computer.audition(name, passed=False)
            assert self.ids[name] not in computer.signed_off
            self.hand_in(computer)

    @rule(place=PLACES, name=NAMES)
    def train_and_sign(self, place, name):
        computer = self.computers[place]
        if not self.can_examine(computer, name):
            return
        signed_off = computer.signed_off
        computer.sit(name)
        computer.audition(name)
        assert computer.signed_off == signed_off
        if computer.evidence(name):
            computer.sign(name)
            assert computer.signed_off == signed_off | {self.ids[name]}
            act = computer.member(name).sign_off(RUMMY).act
            self.signed[act.id] = self.ids[name], computer.session.house.rules["rummy"].pays
        self.hand_in(computer)

    @rule(place=PLACES, which=ANY, ground=st.sampled_from(["sitting", "audition", "id"]))
    def void(self, place, which, ground):
        computer = self.computers[place]
        if standing := self.standing(computer):
            signed = latest(standing, which)
            of = signed.act.id if ground == "id" else getattr(signed.sign_off, ground)
            dealer = next(
                each for each in computer.people.values() if each.id == signed.act.profile
            )
            computer.classroom.void(dealer, of, "Kay", "Had help")
            assert signed.act not in [each.act for each in self.standing(computer)]
            self.hand_in(computer)

    @rule(place=PLACES, gone=NAMES, kept=NAMES)
    def join(self, place, gone, kept):
        computer = self.computers[place]
        people = computer.people
        if gone != kept and {gone, kept} <= people.keys():
            signed_off = computer.signed_off
            self.agree(
                computer,
                computer.classroom.changes_from_join(people[gone], people[kept]),
                lambda: computer.join(gone, kept),
            )
            assert computer.signed_off <= signed_off
            self.hand_in(computer)
            self.class_files.append(computer.class_file())

    @rule(place=PLACES, name=NAMES)
    def erase(self, place, name):
        computer = self.computers[place]
        if name in computer.people:
            computer.erase(name)
            self.erased[place].add(self.ids[name])
            self.hand_in(computer)
            self.class_files.append(computer.class_file())

    @rule()
    def back_up(self):
        self.backups.append(self.computers[0].backup())

    @rule(place=DESKS, which=ANY, accept=st.booleans())
    def decide(self, place, which, accept):
        computer = self.computers[place]
        if items := computer.waiting.items():
            item = latest(items, which)
            people, signed_off, _ = state(computer)
            entries = log(computer)
            computer.decide(item, accept=accept)
            changed = self.changed_since(computer, people, signed_off)
            assert all(accept and name in f"{item.name} {item.what} {item.why}" for name in changed)
            assert log(computer) > entries

    # What files, restores and commands do.

    def changed_since(self, computer, people, signed_off):
        """Names whoever has gone from the records, or has gained or lost a sign-off."""
        now = {each.id for each in computer.people.values()}
        ids = (people.keys() - now) | (signed_off ^ computer.signed_off)
        return {name for name, id in self.ids.items() if id in ids}

    def agree(self, computer, changes, carry_out):
        people, signed_off, _ = state(computer)
        carry_out()
        shown = " ".join(each.dealer for each in changes if each.is_weighty)
        assert all(name in shown for name in self.changed_since(computer, people, signed_off))

    @rule(place=PLACES, which=ANY, is_class=st.booleans(), take_older=st.booleans())
    def merge_in_the_window(self, place, which, is_class, take_older):
        computer = self.computers[place]
        file = latest(self.class_files if is_class else self.results, which)
        before, counted_before = state(computer), counted(computer)
        proposal = computer.propose(file)
        assert state(computer) == before
        changes = [*proposal.changes, *(proposal.if_older_is_taken if take_older else ())]
        self.agree(computer, changes, lambda: computer.merge(file, take_older=take_older))
        if not is_class:
            assert before[0].keys() <= state(computer)[0].keys()
        for run, result in counted(computer).items():
            if run not in counted_before:
                assert result.issued and result.sitting.release.pin == computer.session.pin.mark

    @rule(place=DESKS, which=ANY, is_class=st.booleans(), take_older=st.booleans())
    def merge_by_command(self, place, which, is_class, take_older):
        computer = self.computers[place]
        signed_off, erased = computer.signed_off, DeskRecord(computer.session.store.db).erased
        file = latest(self.class_files if is_class else self.results, which)
        people = computer.people.keys()
        computer.merge(file, agreed=False, take_older=take_older)
        assert computer.signed_off == signed_off and people <= computer.people.keys()
        assert DeskRecord(computer.session.store.db).erased == erased

    @rule(which=ANY)
    def restore(self, which):
        desk = self.computers[0]
        file = latest(self.backups, which)
        before, entries, mark = state(desk), log(desk), desk.session.pin.mark
        sat = {each.sitting.run: (each.outcome, each.right) for each in desk.exams.results()}
        changes = desk.backups.changes_from(file)(Progress())
        assert state(desk) == before
        self.agree(desk, changes, lambda: desk.run(desk.backups.restore(file)))
        assert {
            each.sitting.run: (each.outcome, each.right) for each in desk.exams.results()
        } == sat
        assert log(desk) == entries + 1 and desk.session.pin.mark == mark

    @rule(place=DESKS, agreed=st.booleans(), data=st.data())
    def merges_commute(self, place, agreed, data):
        files = self.results[-4:]
        outcomes = []
        for order in (files, data.draw(st.permutations(files)) * 2):
            copy = Computer(self.home)
            self.computers[place].session.store.db.backup(copy.session.store.db)
            fates = copy.merge(*order, agreed=agreed)
            assert [each.summary for each in fates if not each.is_merged] == []
            people, signed_off, tables = state(copy)
            # When work that is dated ahead was first seen is up to this computer's clock.
            del tables["standings"]
            outcomes.append((people, signed_off, tables))
        assert outcomes[0] == outcomes[1]

    def standing(self, computer):
        members = computer.classroom.members()
        return [each for member in members for each in member.sign_offs if each.stands]

    @invariant()
    def a_sign_off_is_a_trainers_act_for_that_dealer_under_todays_pays(self):
        for computer in self.computers[:2]:
            todays = computer.session.house.rules["rummy"].pays
            for member in computer.classroom.members():
                if signed := member.sign_off(RUMMY):
                    assert not signed.stands or self.signed[signed.act.id] == (
                        member.profile.id,
                        todays,
                    )

    @invariant()
    def the_erased_stay_so(self):
        for computer, erased in zip(self.computers, self.erased, strict=True):
            assert erased.isdisjoint(each.id for each in computer.people.values())


TestCasino = Casino.TestCase
TestCasino.settings = settings(max_examples=12, stateful_step_count=30)
