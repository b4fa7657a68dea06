"""The chance of passing an audition, and the plan for a day."""

from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.catalogue import GAME, answered, knowledge
from trainer.coach.day import MINUTES, Goal, local_day
from trainer.coach.history import streak
from trainer.coach.outlook import Prospect, outlook
from trainer.coach.standing import DAY, Standing
from trainer.coach.today import Coach
from trainer.coach.words import describe_obstacle, name_obstacle
from trainer.core.duties import ALL_DUTIES
from trainer.games.catalogue import SUBJECTS
from trainer.shift.record import RoundRecord
from trainer.table.faults import FaultMark, Task

NOW = 20_000 * DAY
RUMMY = GAME["rummy"]


def marks(
    days_ago=0, seconds=60, grave=(), small=(), *, helped=False, players=3, duties=ALL_DUTIES
):
    """A round with faults in these skills."""
    tasks = {task.skill: task for task in Task}
    faults = [FaultMark("mispaid", tasks[skill]) for skill in grave]
    faults += [FaultMark("call-missed", tasks[skill]) for skill in small]
    return RoundRecord(
        at=int(NOW - days_ago * DAY),
        day=local_day(NOW - days_ago * DAY),
        players=players,
        transactions=1,
        troubles_met=0.2,
        helped=helped,
        card_ms=round(seconds * 1000),
        money_ms=30_000,
        faults=tuple(faults),
        duties=duties,
    )


def coach(rounds, standings=None, goal=None, **known):
    known = knowledge(standings or {}, NOW, rounds={"rummy.live": rounds}, **known)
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
        [marks(duties=())] * 40,
    ],
    ids=["none", "few", "helped", "one player", "old", "no duties"],
)
def test_too_little_evidence_is_said_so(rounds):
    assert chance(rounds) is None
    assert outlook(coach(rounds), RUMMY).prospect is Prospect.TOO_EARLY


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
    away = [marks(20)] * 20
    quiz = {("rummy.strategy", "fold"): Standing().after(answered(False, 9, NOW))}
    assert chance(away, standings=quiz) == chance(away) < chance(clean)


def test_the_three_things_are_the_costliest_and_each_leads_to_its_drill():
    faults = (
        [marks(grave=("settle",))] * 5
        + [marks(grave=("trouble",))] * 3
        + [marks(small=("hands",))] * 4
    )
    rounds = Random(0).sample([*faults, *[marks()] * 8], 20)
    missed_a_tie = {("rummy.payout", "tie"): Standing().after(answered(False, 9, NOW))}
    ahead = outlook(coach(rounds, missed_a_tie), RUMMY)
    assert [name_obstacle(each) for each in ahead.obstacles] == [
        "Settling a seat",
        "Noticing trouble",
        "Reading the cards",
    ]
    settling, trouble, _ = ahead.obstacles
    assert describe_obstacle(settling) == "5 faults in your last 20 rounds."
    assert ahead.prospect is Prospect.NOT_YET
    assert settling.aim.title == "Payouts: Ties"
    assert trouble.aim is None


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
    knockout_today = {("knockout.read", "two"): Standing().after(answered(True, 1, NOW))}
    assert coach([marks(3)], knockout_today, goal).begin_day().game == "rummy"


@pytest.mark.parametrize(
    ("days", "length"), [((), 0), ((9,), 1), ((7, 8), 2), ((5, 6, 7), 0), ((6, 8, 9), 2)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days, length):
    assert streak({date(2030, 3, day) for day in days}, date(2030, 3, 9)) == length
