"""The law of time: the wall clock alone never decides which of two things came later."""

from collections import Counter
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from tests.catalogue import DRILL, GAME, RULES
from tests.records.test_people import EXAM, saved
from tests.study import deal, merge, results_file, study
from trainer.app.classroom import Classroom
from trainer.app.session import Session
from trainer.coach.day import Goal
from trainer.coach.standing import DAY
from trainer.coach.today import Coach
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.shift.plan import HelpLevel, LivePlan

TODAY = datetime(2030, 3, 4, 12, tzinfo=UTC).timestamp()
YEAR = 365 * DAY
FLAT_BATTERY = datetime(2001, 1, 1, tzinfo=UTC).timestamp()
ERRORS = st.sampled_from([0, 0, 600, DAY + 0.5, 5 * YEAR, 60 * YEAR, FLAT_BATTERY - TODAY])
"""How far a clock is from the truth. No two days read the same to the microsecond."""


class Computer:
    """Its clock moves on a second each time that it is read."""

    def __init__(self, now=TODAY):
        self.now = now
        self.session = Session(SUBJECTS, wall_clock=self.read_clock)
        self.session.switch_to(self.session.roster.save("Al Bo", "1"))

    def read_clock(self):
        self.now += 1
        return self.now

    def assign(self, game):
        Classroom(self.session).assign([self.session.profile], [game], date(2030, 4, 1))

    def name_the_rules(self, name):
        self.session.set_house(structs.replace(self.session.house, name=name))

    def class_file(self):
        return saved(partial(self.session.transfer.save_class_file, self.session.house, [EXAM]))

    def open(self, data):
        with TemporaryDirectory() as folder:
            (file := Path(folder, "class.dealer")).write_bytes(data)
            self.session.transfer.merge([file], lambda merged: None)(Progress())
        self.session.reload()

    def coach(self, games=()):
        return Coach(SUBJECTS, self.session.logbook.knowledge(), Goal(games))


@settings(max_examples=25)
@given(st.lists(st.tuples(ERRORS, st.sampled_from(list(GAME))), min_size=2, max_size=5), st.data())
def test_the_desks_last_word_holds_whatever_its_clock_said_and_in_any_order(history, data):
    desk = Computer()
    files = []
    for day, (error, game) in enumerate(history):
        desk.now = TODAY + day * DAY + error
        desk.assign(game)
        desk.name_the_rules(f"Day {day}")
        files.append(desk.class_file())
        assert desk.session.logbook.assignment().games == (game,)
    laptop = Computer(TODAY + 9 * DAY + data.draw(ERRORS))
    for each in data.draw(st.permutations(files)):
        laptop.open(each)
    assert laptop.session.house.name == f"Day {day}"
    assert laptop.session.logbook.assignment().games == (game,)


@settings(max_examples=25)
@given(st.lists(st.tuples(ERRORS, st.booleans()), min_size=2, max_size=6))
def test_answers_count_in_the_order_in_which_they_were_given(history):
    laptop = Computer()
    for day, (error, is_right) in enumerate(history):
        laptop.now = TODAY + day * DAY + error
        study(laptop.session.logbook, "knockout.read", "r" if is_right else "w", seed=1)
    laptop.now = TODAY + 9 * DAY
    desk = Computer(laptop.now)
    laptop.coach()
    merge(desk.session.store, results_file(laptop.session.logbook))
    for each in (laptop, desk):
        standing, *_ = each.coach().known.standings.values()
        assert [answer.right for answer in standing.answers] == [right for _, right in history]


def test_a_chance_that_was_earned_under_a_clock_that_was_ahead_fades_like_any_other():
    def chances(error):
        laptop = Computer(TODAY + error)
        plan = LivePlan(DRILL["knockout.live"], RULES["knockout.live"], HelpLevel.AUDITION, 3, 20)
        deal(laptop.session.logbook, plan)
        for idle in (600, 20 * DAY, 200 * DAY):
            laptop.now = TODAY + idle
            yield laptop.coach().chance(GAME["knockout"])

    fresh, faded, gone = chances(0)
    assert faded < fresh and gone is None
    assert list(chances(5 * YEAR)) == pytest.approx([fresh, faded, None], abs=0.01)


def test_a_game_that_was_practised_under_a_clock_that_was_ahead_still_gets_its_days():
    laptop = Computer(TODAY + 5 * YEAR)
    drills = {"rummy": "rummy.score", "knockout": "knockout.read"}
    study(laptop.session.logbook, drills["rummy"], "r")
    days = Counter()
    for day in range(10):
        laptop.now = TODAY + day * DAY
        game = laptop.coach(tuple(drills)).begin_day().game
        study(laptop.session.logbook, drills[game], "r")
        days[game] += 1
    assert days == {"rummy": 5, "knockout": 5}
