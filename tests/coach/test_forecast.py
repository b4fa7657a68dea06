"""The chance of passing an audition, and the plan for a day."""

from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.catalogue import GAME
from trainer.coach.history import streak
from trainer.coach.knowledge import Knowledge
from trainer.coach.outlook import outlook
from trainer.coach.standing import DAY, Standing
from trainer.coach.today import MINUTES, Coach, Goal, local_day
from trainer.games.catalogue import SUBJECTS
from trainer.shift.record import RoundRecord
from trainer.table.faults import Duty, FaultMark

NOW, RUMMY = 20_000 * DAY, GAME["rummy"]


def marks(days_ago=0, seconds=60, grave=(), small=(), *, helped=False, players=3):
    """A round with faults in these skills."""
    duties = {duty.skill: duty for duty in Duty}
    faults = [FaultMark("mispaid", duties[skill]) for skill in grave]
    faults += [FaultMark("call-missed", duties[skill]) for skill in small]
    return RoundRecord(
        at=int(NOW - days_ago * DAY),
        players=players,
        transactions=1,
        helped=helped,
        card_ms=round(seconds * 1000),
        money_ms=30_000,
        faults=tuple(faults),
    )


def coach(rounds, standings=None, goal=None, **known):
    known = Knowledge(standings or {}, NOW, rounds={"rummy.live": rounds}, **known)
    return Coach(SUBJECTS, known, goal or Goal(("rummy",)))


def chance(rounds, **more):
    return coach(rounds, **more).chance(RUMMY)


@pytest.mark.parametrize(
    "rounds",
    [
        [],
        [marks()] * 4,
        [marks(helped=True)] * 40,
        [marks(players=1, seconds=20)] * 14,
        [marks(61)] * 40,
    ],
    ids=["none", "few", "helped", "one player", "old"],
)
def test_too_little_evidence_is_said_so(rounds):
    assert chance(rounds) is None and outlook(coach(rounds), RUMMY).headline == "Too early to say"


@pytest.mark.parametrize(("grave", "small"), [(0.02, 0.03), (0.1, 0.1), (0.25, 0.1), (0, 0.4)])
def test_a_steady_dealer_is_told_what_playing_many_auditions_gives(grave, small):
    rng = Random(1)

    def faults(rate, *skills):
        return tuple(each for each in skills * 2 if rng.random() < rate / 4)

    def rounds(count):
        return [
            marks(
                0,
                55 * rng.lognormvariate(0, 0.2),
                faults(grave, "settle", "trouble"),
                faults(small, "calls", "hands"),
            )
            for _ in range(count)
        ]

    sat = ([fault.kind for each in rounds(5) for fault in each.faults] for _ in range(3000))
    passed = sum(kinds in ([], ["call-missed"]) for kinds in sat) / 3000
    assert sum(chance(rounds(60)) for _ in range(60)) / 60 == pytest.approx(passed, abs=0.1)


def test_faults_slowness_and_days_away_each_lower_the_chance_and_strategy_changes_nothing():
    clean = [marks()] * 20
    assert chance([marks()] * 5) < chance(clean) > 0.9
    assert chance([marks(seconds=120)] * 20) < 0.05
    assert (
        chance([*clean, marks(grave=("settle",))])
        < chance([*clean, marks(small=("calls",))])
        < chance(clean)
    )
    away, quiz = [marks(20)] * 20, {("rummy.strategy", "fold"): Standing().after(False, 9, NOW)}
    assert chance(away, standings=quiz) == chance(away) < chance(clean)


def test_the_three_things_are_the_costliest_and_each_leads_to_its_drill():
    faults = (
        [marks(grave=("settle",))] * 5
        + [marks(grave=("trouble",))] * 3
        + [marks(small=("hands",))] * 4
    )
    rounds = Random(0).sample([*faults, *[marks()] * 8], 20)
    told = outlook(coach(rounds, {("rummy.payout", "tie"): Standing().after(False, 9, NOW)}), RUMMY)
    assert [e.title for e in told.obstacles] == [
        "Settling a seat",
        "Noticing trouble",
        "Reading the cards",
    ]
    assert (
        told.obstacles[0].detail == "5 faults in your last 20 rounds."
        and told.headline == "Not yet"
    )
    assert (told.obstacles[0].aim.title, told.obstacles[1].aim) == ("Payouts: Ties", None)


def test_there_is_a_date_only_for_someone_who_is_getting_better():
    def days(*faults):
        return [
            marks(len(faults) - day, grave=("settle",) * (n < bad))
            for day, bad in enumerate(faults, 1)
            for n in range(6)
        ]

    assert "no date yet" in outlook(coach(days(2, 2, 2, 2)), RUMMY).words
    for left, told in ((90, "in time for"), (1, "after your audition")):
        goal = Goal(("rummy",), local_day(NOW) + timedelta(left))
        assert told in outlook(coach(days(5, 4, 2, 1), goal=goal), RUMMY).words


@given(
    minutes=st.sampled_from(MINUTES),
    learnt=st.integers(0, 14),
    dealt=st.integers(0, 12),
    left=st.integers(0, 30),
)
def test_a_day_is_about_as_long_as_asked_and_has_the_table_once_it_is_taught(
    minutes, learnt, dealt, left
):
    lessons = [each.id for subject in (RUMMY, SUBJECTS[-1]) for each in subject.lessons][:learnt]
    goal = Goal(("rummy",), local_day(NOW) + timedelta(left), minutes)
    planner = coach([marks(1)] * dealt, goal=goal, lessons=frozenset(lessons))
    parts = planner.parts_to_come(planner.begin_day())
    assert -1 <= sum(each.seconds for each in parts) / 60 - minutes <= 6
    assert not any(each.lesson.id in lessons for each in parts if each.lesson)
    if "rummy.table" in lessons:
        assert "live" in [each.kind for each in parts]


def test_of_several_games_the_day_goes_to_the_one_that_has_waited():
    goal = Goal(("rummy", "knockout"))
    assert coach([marks(1)], goal=goal).begin_day().game == "knockout"
    assert (
        coach([marks(3)], {("knockout.read", "two"): Standing().after(True, 1, NOW)}, goal)
        .begin_day()
        .game
        == "rummy"
    )


@pytest.mark.parametrize(
    ("days", "length"), [((), 0), ((9,), 1), ((7, 8), 2), ((5, 6, 7), 0), ((6, 8, 9), 2)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days, length):
    assert streak({date(2030, 3, day) for day in days}, date(2030, 3, 9)) == length
