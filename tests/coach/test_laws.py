"""The laws of progress and of time, over random histories. Each figure is counted again by hand."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from tests.catalogue import DRILL, GAME, RULES
from tests.days import LOS_ANGELES, NEW_YORK, TOKYO, in_zone, local, needs_zones
from tests.study import logbook, merge, results_file, study
from trainer.coach.history import streak, ticked_days
from trainer.coach.reviews import due_reviews
from trainer.coach.standing import Level
from trainer.practice.attempt import Ending
from trainer.records import attempts
from trainer.shift.live import ShiftPhase
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.table.acts import Pay, Take
from trainer.table.players import players_due
from trainer.table.right_acts import right_acts
from trainer.ui.scripted.player import SteppedClock

SCORE, LIVE = DRILL["rummy.score"], DRILL["rummy.live"]


def at(book, moment):
    return structs.replace(book, wall_clock=lambda: moment)


def stored(book):
    return list(attempts.of_profile(book.store.db, book.profile.id))


def deal(book, level, rounds, seed, slips=0.0, hint_at=None, quit_at=None):
    """Deals as the model does, but for overpaying so often, with a hint or Esc before some act."""
    rng, clock = Random(seed), SteppedClock()
    shift = book.begin_shift(LivePlan(LIVE, RULES[LIVE.id], level, 3, rounds), Random(seed), clock)
    acts = 0
    while shift.phase is not ShiftPhase.FINISHED:
        clock.now += 0.5
        shift.go_on()
        shift.tick()
        if shift.between_rounds or players_due(shift.table) or not (due := right_acts(shift.table)):
            continue
        acts += 1
        if acts == hint_at:
            shift.hint()
        if acts == quit_at:
            shift.quit()
        act = due[0]
        if isinstance(act, Pay) and rng.random() < slips:
            act = Take(act.seat, act.bet)
        shift.act(act)
    return shift


WORK = st.one_of(
    st.text("rrwh", min_size=1, max_size=12),
    st.tuples(
        st.sampled_from(
            [HelpLevel.GUIDED, HelpLevel.PROMPTED, HelpLevel.WATCHED, HelpLevel.AUDITION]
        ),
        st.sampled_from([0, 0.4]),
        st.none() | st.integers(1, 40),
        st.none() | st.integers(1, 60),
    ),
)


@settings(max_examples=25)
@given(st.lists(WORK, min_size=1, max_size=5))
def test_each_figure_is_a_plain_count_of_the_stored_work(history):
    book = logbook()
    for seed, work in enumerate(history):
        book = at(book, local(7, 12, seed))
        if isinstance(work, str):
            study(book, SCORE.id, work, seed)
        else:
            level, slips, hint_at, quit_at = work
            deal(book, level, 2, seed, slips, hint_at, quit_at)
    known, work = book.knowledge(), stored(book)
    for drill in (SCORE, LIVE):
        for skill in ("", *(each.id for each in drill.skills)):
            own = [e for e in work if e.drill == drill.id and (not skill or skill in e.skills)]
            counted = ([each for each in own if not each.hinted] or own)[-30:]
            shown = known.readiness(drill, skill)
            assert (shown.right, shown.asked) == (sum(e.right for e in counted), len(counted))
            assert shown.helped == (bool(own) and all(each.hinted for each in own))
    alone = [each for each in work if each.drill == SCORE.id and not each.hinted]
    assert book.answers_right(GAME["rummy"]) == sum(each.right for each in alone)
    seconds = sum(each.seconds + each.untimed_seconds for each in work)
    assert sum(book.seconds_by_day().values()) == pytest.approx(seconds, abs=0.2)


def test_a_round_that_the_floor_stopped_counts_whole_and_a_guided_one_not_at_all():
    book = logbook()
    deal(book, HelpLevel.GUIDED, 3, seed=1, slips=0.5)
    assert book.knowledge().readiness(LIVE, "settle").level is Level.HELPED
    assert not any(each.is_evidence for each in book.knowledge().rounds[LIVE.id])
    shift = deal(book, HelpLevel.WATCHED, 3, seed=2, slips=0.4)
    wrong_seats = {
        (n, f.seat) for n, each in enumerate(shift.rounds) for f in each.ruling.faults if f.bet
    }
    known = book.knowledge()
    assert 0 < len(wrong_seats) < 9 and known.readiness(LIVE, "settle").asked == 9
    assert known.readiness(LIVE, "settle").right == 9 - len(wrong_seats)
    assert known.readiness(LIVE, "money").level is not Level.HELPED


@pytest.mark.parametrize("way_out", ["hint", "pause", "quit"])
def test_no_way_out_hides_a_fault_from_the_forecast(way_out):
    book, clock = logbook(), SteppedClock()
    plan = LivePlan(LIVE, RULES[LIVE.id], HelpLevel.WATCHED, money=False, trouble_share=0)
    shift = book.begin_shift(plan, Random(2), clock)
    while not shift.stopped_for:
        clock.now += 0.5
        shift.tick()
        if not players_due(shift.table) and (due := right_acts(shift.table)):
            shift.act(Take(due[0].seat, due[0].bet) if isinstance(due[0], Pay) else due[0])
    shift.go_on()
    getattr(shift, way_out)()
    shift.quit()
    last = book.knowledge().rounds[LIVE.id][-1]
    assert last.faults and last.is_evidence


def test_a_miss_that_an_earlier_release_invented_counts_for_nothing():
    (answer,) = study(logbook(), SCORE.id, "r").attempts
    book = logbook()
    book.record(structs.replace(answer, right=False, answer=None, ending=Ending.ABANDONED))
    assert book.knowledge().readiness(SCORE).asked == 0 and len(stored(book)) == 1


@needs_zones
@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(st.sampled_from([LOS_ANGELES, NEW_YORK, TOKYO]), st.integers(0, 23)),
        min_size=1,
        max_size=5,
    ),
    st.sampled_from([LOS_ANGELES, NEW_YORK, TOKYO]),
    st.sampled_from([1, 31]),
)
def test_no_past_day_changes_with_the_zone_or_the_clock(sittings, later_zone, later_day):
    book, expected = logbook(), Counter()
    for number, (zone, hour) in enumerate(sittings):
        day = 2 + 3 * number
        with in_zone(zone):
            study(at(book, local(day, hour)), SCORE.id, "rwh", number)
        expected[date(2030, 1, day)] += 6
    with in_zone(later_zone):
        later = at(book, local(later_day, 12))
        later.knowledge()
        attempts.rebuild_summaries(book.store.db, book.profile.id)
        desk = logbook(name="Desk")
        merge(desk.store, results_file(book))
        for each in (later, structs.replace(later, store=desk.store)):
            assert each.seconds_by_day() == expected
            assert [tally.day for tally in each.history(SCORE, by_day=True)] == sorted(expected)
            assert sorted(tally.day for tally in each.history(SCORE, by_day=False)) == sorted(
                expected
            )


@needs_zones
def test_six_evenings_in_los_angeles_are_six_days_in_new_york_and_hints_count():
    book = logbook()
    with in_zone(LOS_ANGELES):
        for day, hour in zip(range(1, 7), (22, 20, 22, 20, 22, 20), strict=True):
            (answer,) = study(at(logbook(), local(day, hour)), SCORE.id, "h", day).attempts
            book.record(structs.replace(answer, seconds=300))
    with in_zone(NEW_YORK):
        book = at(book, local(7, 9))
        assert streak(ticked_days(book.seconds_by_day()), book.today) == 6


def test_one_answer_earns_no_tick():
    book = logbook()
    study(book, SCORE.id, "r")
    assert book.seconds_by_day() and not ticked_days(book.seconds_by_day())


def test_a_sitting_stays_on_its_day_past_midnight_until_a_break():
    book = logbook()
    for moment in (local(7, 23, 50), local(8, 0, 3), local(8, 0, 25)):
        study(at(book, moment), SCORE.id, "r", int(moment))
    assert book.seconds_by_day() == {date(2030, 1, 7): 6}
    assert [at(book, local(8, 0, minute)).today.day for minute in (54, 56)] == [7, 8]


def test_the_next_day_is_the_next_date_and_not_some_hours_later():
    book = at(logbook(), local(7, 7))
    study(book, SCORE.id, "w")
    due = [
        due_reviews([GAME["rummy"]], at(book, each).knowledge())
        for each in (local(7, 23), local(8, 5))
    ]
    assert not due[0] and due[1][0].review.due == date(2030, 1, 7) + timedelta(1)
