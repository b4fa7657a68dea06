"""The course at the table: nothing before its lesson, the least help, faults that come back, and the track."""

from datetime import timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from tests.catalogue import GAME, SUBJECT
from tests.coach.test_forecast import NOW, RUMMY, coach, marks
from tests.study import deal, logbook
from trainer.coach.day import MINUTES, Goal, PartKind, local_day
from trainer.coach.table_work import Taught, least_help, traps_due
from trainer.coach.track import track
from trainer.core.duties import ALL_DUTIES
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.shift.trap_round import trap_round
from trainer.table import acts
from trainer.table.apply import apply
from trainer.table.faults import Task
from trainer.table.referee.ruling import Referee, referee_round
from trainer.table.right_acts import model_round
from trainer.table.round import Round, TimedAct
from trainer.table.state import open_table
from trainer.table.trouble import troubles

CHIP_LESSONS = {each.id for each in SUBJECT["chips.cut"].lessons}
EVERY_LESSON = sorted({*CHIP_LESSONS, *(each.id for each in (*RUMMY.lessons, *RUMMY.duty_lessons))})
BEFORE_THE_TABLE = {
    each.id for each in RUMMY.lessons[: [e.id for e in RUMMY.lessons].index("rummy.table") + 1]
}
LEVELS = {"g": HelpLevel.GUIDED, "p": HelpLevel.PROMPTED, "n": HelpLevel.WATCHED}


@given(st.sets(st.sampled_from(EVERY_LESSON), max_size=4), st.integers(0, 12))
def test_nothing_comes_at_the_table_before_its_lesson(unfinished, dealt_alone):
    """Whatever the trainee has dealt by themselves."""
    rounds = [marks(1, small=["money"], grave=["trouble"]), *[marks(1)] * dealt_alone]
    planner = coach(rounds, lessons=frozenset(EVERY_LESSON) - unfinished)
    left = set(unfinished)
    for part in planner.parts_to_come(planner.begin_day()):
        left -= {part.lesson.id} if part.lesson else set()
        if part.kind in (PartKind.LIVE, PartKind.TRAP):
            assert not left & BEFORE_THE_TABLE
            assert part.taught.money == (not left & CHIP_LESSONS)
            assert part.taught.trouble == ("rummy.trouble" not in left)
            assert not {f"duty.{each}" for each in part.taught.duties} & left
            assert (
                part.level is not HelpLevel.AUDITION or not {"rummy.trouble", *CHIP_LESSONS} & left
            )
            assert not part.trap or part.taught.covers(part.trap.fault.task)


@pytest.mark.parametrize("game", GAME)
def test_a_shift_without_trouble_has_none(game):
    plan = LivePlan(
        GAME[game].live, GAME[game].rules, HelpLevel.WATCHED, rounds=25, trouble_share=0
    )
    for dealt in deal(logbook(), plan).rounds:
        assert not any(map(troubles, dealt.ruling.tables))


@pytest.mark.parametrize(
    ("history", "level"),
    [
        ("", "g"),
        ("g0", "p"),
        ("g3", "g"),
        ("g0 p2", "p"),
        ("g0 p1", "n"),
        ("g0 p5", "g"),
        ("n0", "n"),
        ("n0 g0", "n"),
        ("g0 p0 n3", "n"),
        ("g0 p0 n4", "p"),
        ("g0 p0 n4 p0", "n"),
    ],
)
def test_the_least_help_that_the_trainee_can_manage(history, level):
    """Each round is its level's letter, and its faults."""
    rounds = [
        structs.replace(
            marks(small=["calls"] * int(faults), helped=letter != "n"), level=LEVELS[letter]
        )
        for letter, faults in history.split()
    ]
    assert least_help(rounds) is LEVELS[level]


def test_a_fault_comes_back_from_the_next_day_until_it_is_passed():
    everything = Taught(True, True, ALL_DUTIES)
    rounds = [marks(20, small=["calls"]), marks(1, grave=["settle"]), marks(0, small=["calls"])]
    (trap,) = traps_due(coach(rounds).known, RUMMY, everything)
    assert trap.fault.kind == "mispaid"
    assert (
        traps_due(coach(rounds, traps_passed=frozenset([trap.id])).known, RUMMY, everything) == []
    )


def slips(game, seeds):
    """Yields rulings on rounds in which one of the model dealer's acts was left out, and the round went on."""
    plan = LivePlan(game.live, game.rules, HelpLevel.AUDITION, rounds=4)
    for seed in seeds:
        rng = Random(seed)
        for dealt in deal(logbook(), plan, seed).rounds:
            model = [each.act for each in dealt.round.acts]
            own = [at for at, act in enumerate(model) if isinstance(act, acts.DealerAct)]
            challenges = [at for at in own if isinstance(model[at], acts.Challenge)]
            for left_out in (*challenges, *rng.sample(own, 4)):
                referee = Referee(dealt.ruling.opened)
                for act in model[:left_out] + model[left_out + 1 :]:
                    try:
                        referee.see(TimedAct(0, act))
                    except acts.Impossible:
                        break
                yield referee.rule(cut_short=not referee.table.cleared)


@pytest.mark.parametrize("name", GAME)
def test_a_trap_is_short_fresh_and_the_same_and_can_be_dealt_clean(name):
    game, tasks = GAME[name], set()
    procedure = game.live.procedure
    for seed, ruling in enumerate(slips(game, range(10))):
        for fault in ruling.faults[:1]:
            old, task = ruling.round.deal, fault.kind.task
            fresh = trap_round(Random(seed), game.drills, game.rules, ruling, fault, ALL_DUTIES)
            new = fresh.deal
            assert len(new.players) <= 2 and len(new.transactions) <= 1 and new.dealer != old.dealer
            table = open_table(procedure, game.rules, new)
            for timed in fresh.acts:
                table = apply(table, timed.act)
            rest = list(model_round(table))
            whole = Round(new, (*fresh.acts, *(TimedAct(0, act) for _, act in rest)))
            assert rest and not referee_round(procedure, game.rules, whole).faults
            tasks.add(task)
            if task is Task.TROUBLE:
                assert fault.trouble in {
                    each.kind for before, _ in rest for each in troubles(before)
                }
            if task is Task.MONEY:
                assert new.transactions[0].kind is ruling.tables[fault.at].work.transaction.kind
            if task is Task.SETTLE:
                (seat,) = new.players.values()
                before = procedure.settle(game.rules, old.players[fault.seat], old.dealer)
                now = procedure.settle(game.rules, seat, new.dealer)
                assert [(e.bet, e.action) for e in now] == [(e.bet, e.action) for e in before]
                assert table.begun and seat.bets != old.players[fault.seat].bets
    assert {Task.SETTLE, Task.MONEY, Task.TROUBLE} <= tasks


@pytest.mark.parametrize("days_left", [1, 5, 10, 21, 60])
@pytest.mark.parametrize("rounds", [[], [marks(1, grave=["settle"]), *[marks(1)] * 5]])
def test_the_minutes_that_are_named_are_enough_and_the_next_fewer_are_not(days_left, rounds):
    def planned(minutes):
        goal = Goal(("rummy",), local_day(NOW) + timedelta(days_left), minutes)
        return track(coach(rounds, goal=goal), [RUMMY])

    needed = planned(20).minutes_needed
    assert planned(20).is_first_guess == (not rounds)
    assert planned(needed).is_in_time and 60 * planned(needed).hours <= needed * days_left
    assert not any(planned(fewer).is_in_time for fewer in MINUTES if fewer < needed)


def test_the_date_moves_off_for_someone_who_practises_and_gets_no_better():
    rounds = [marks(1, grave=["settle"]), marks(1), marks(1)] * 5
    hours = [track(coach(rounds, seconds={"rummy.live": 3600 * n}), [RUMMY]).hours for n in (2, 20)]
    assert 0 < 3 * hours[0] < hours[1]
    assert track(coach([marks()] * 30), [RUMMY]).hours == 0
