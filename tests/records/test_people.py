"""Joins, voids and erasures: the same records in any merge order, and nothing left of the erased."""

from datetime import date
from functools import partial
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.catalogue import DRILL, GAME, HOUSE, RULES
from tests.study import accept_all, count, dump, merge, release, sit, standings, study
from trainer.app.classroom import Classroom
from trainer.app.exams import Exams
from trainer.app.session import Session
from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.practice.exam import Exam, part_of, with_rules
from trainer.practice.profile import Profile
from trainer.records import sittings
from trainer.records.store import Store
from trainer.signoff.doubles import likely_doubles

EXAM = with_rules(
    Exam("rummy.exam", 3, "Short", (part_of(DRILL["rummy.score"], 2),), 2, supervised=True),
    "",
    RULES,
)
TABLES = (
    "profiles",
    "runs",
    "attempts",
    "cases",
    "sittings",
    "standings",
    "tallies",
    "habits",
    "time_spent",
)


def desk(*files, store=None):
    session = Session(SUBJECTS, store=store or Store())
    for each in files:
        merge(session.store, each)
    return session


def named(session, name):
    return next(each for each in session.roster.everyone() if each.name == name)


def saved(job_for):
    with TemporaryDirectory() as folder:
        job_for(file := Path(folder, "file"))(Progress())
        return file.read_bytes()


def records(session):
    return saved(session.transfer.save_results)


def class_file(session):
    return saved(partial(session.transfer.save_class_file, session.house, [EXAM]))


@pytest.fixture(scope="module")
def files():
    """A class file, everyone's work, and what three desks then did without knowing of each other."""
    first = desk()
    for seed, name in enumerate(("Ann Roe", "Ann Row", "Anne Roe", "Bo Li", "Cy Oh", "Cy Ho")):
        first.switch_to(first.roster.save(name))
        first.logbook.finish_lesson(f"lesson {seed}")
        study(first.logbook, "rummy.score", "rw", seed)
        released = release(first.store, EXAM, first.profile)
        sit(first.logbook, EXAM, "rr" if name in ("Ann Row", "Bo Li") else "rw", seed, released)
    start = class_file(first), records(first)
    one, two, three = (desk(*start) for _ in range(3))
    for at, gone, kept in (
        (one, "Ann Row", "Ann Roe"),
        (two, "Ann Roe", "Anne Roe"),
        (three, "Anne Roe", "Ann Roe"),
        (two, "Cy Ho", "Cy Oh"),
    ):
        Classroom(at).join(named(at, gone), named(at, kept))(Progress())
    Classroom(one).erase(named(one, "Cy Ho"))(Progress())
    (passed,) = sittings.results(three.store.db, (bo := named(three, "Bo Li")).id)
    Classroom(three).void(bo, passed.sitting.run, "Pat", "Had help")
    Classroom(one).record_audition(
        named(one, "Ann Roe"), GAME["rummy"], date(2030, 1, 1), "Pat", [], "", passed=True
    )
    return *start, *map(records, (one, two, three))


def test_joins_voids_and_erasures_give_the_same_records_in_any_order(files):
    def state(store):
        store.db.execute("DELETE FROM profiles WHERE name = 'Trainee'")
        lessons = store.db.execute("SELECT * FROM settings WHERE name = 'lessons'").fetchall()
        return repr((dump(store.db, *TABLES), lessons, standings(store, "rummy")))

    merged, accepted = set(), set()
    for number, order in enumerate(permutations(files)):
        session = desk(*order)
        merged.add(state(session.store))
        if number % 10 == 0:
            assert len(standings(session.store, "rummy")) == 6
            accept_all(session)
            accepted.add(state(session.store))
            assert standings(session.store, "rummy") == {"Ann Roe": "Passed", "Bo Li": "Learning"}
            assert count(session.store.db) == 4 * 4
    assert len(merged) == len(accepted) == 1


def test_a_join_that_waits_moves_no_work_even_if_that_came_in_the_same_file(files):
    session = desk(files[0], files[2])
    runs = dict(session.store.db.execute("SELECT profile, count(*) FROM runs GROUP BY profile"))
    assert runs[named(session, "Ann Row").id] == runs[named(session, "Ann Roe").id] == 2


def test_what_was_done_under_an_unknown_pin_does_nothing(files):
    rogue, honest = desk(*files[:2]), desk(*files[:2])
    rogue.pin.remove()
    Classroom(rogue).erase(named(rogue, "Bo Li"))(Progress())
    assert "not counted yet: something for Bo Li" in merge(honest.store, records(rogue))
    assert standings(honest.store, "rummy")["Bo Li"] == "Passed"


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        (("Sam Lee", "8"), ("Sam Lea", ""), True),
        (("José Muñoz", ""), ("munoz, jose", ""), True),
        (("Maria Silva", ""), ("Maira Silva", "4"), True),
        (("Ann", "042"), ("Bob", "42"), True),
        (("Sam Lee", "8"), ("Sam Lee", "9"), False),
        (("Al", ""), ("Ali", ""), False),
        (("Sam Lee", ""), ("Kim Lee", ""), False),
    ],
)
def test_a_likely_double(one, other, alike):
    assert bool(likely_doubles([Profile(*one), Profile(*other)])) is alike


def test_a_join_without_the_pin_takes_nobody_s_pass_whichever_file_comes_first(files):
    rogue = desk(*files[:2])
    rogue.pin.remove()
    Classroom(rogue).join(named(rogue, "Bo Li"), named(rogue, "Cy Oh"))(Progress())
    for order in permutations((files[1], records(rogue))):
        found = standings(desk(files[0], *order).store, "rummy")
        assert (found["Bo Li"], found["Cy Oh"]) == ("Passed", "Learning")


def test_a_results_file_renames_nobody_at_a_desk_with_a_pin(files):
    rogue, honest = desk(*files[:2]), desk(*files[:2])
    rogue.roster.save("Someone Else", old=named(rogue, "Bo Li"))
    merge(honest.store, records(rogue))
    merge(rogue.store, files[0])
    assert named(honest, "Bo Li").id == named(rogue, "Bo Li").id


def test_a_desk_that_opened_its_own_class_file_examines_under_its_later_rules(files):
    session = desk(files[0])
    assert Exams(session).on_offer == [EXAM]
    session.set_house(HOUSE)
    assert {each.house for each in Exams(session).on_offer if each.family != EXAM.family} == {
        HOUSE.name
    }


def test_guessing_at_the_pin_is_slow():
    later = [0]
    session = Session(SUBJECTS, wall_clock=lambda: 2e9 + later[0])
    session.pin.set("4321")
    for guess, told in (*[("1111", "not the PIN")] * 5, ("4321", "wait a minute")):
        with pytest.raises(InputError, match=told):
            session.pin.check(guess)
    later[0] = 61
    session.pin.check("4321")
