"""The same acts get the same verdict in an audition, an exam and the forecast, here and after a merge."""

import csv
from datetime import date
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from tests.catalogue import DRILL, GAME, RULES
from tests.records.test_exchange import answers, edited
from tests.records.test_people import EXAM
from tests.study import logbook, merge, release, results_file, work
from trainer.app.transfer import Transfer
from trainer.coach.today import Coach
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.practice.exam import TableTest, exam_plan, with_rules
from trainer.records import sittings
from trainer.records.store import Store
from trainer.shift.live import ShiftPhase
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.shift.standard import Demand, Shortfall, shortfalls
from trainer.signoff.exam_table import table_plan
from trainer.table.acts import Call, Collect, Handle, Motion, Pay
from trainer.table.players import players_due
from trainer.table.right_acts import right_acts
from trainer.ui.scripted.player import SteppedClock

LIVE = DRILL["rummy.live"]
PROVE, PASS, RACK, DROP = (
    Handle(each) for each in (Motion.SPREAD_OUT, Motion.PASS, Motion.RACK, Motion.DROP)
)


def rightly(shift, clock, act):
    return [act]


def deal(book, plan, dealer=rightly, seed=0):
    """Deals a shift. For each right act, `dealer` gives the acts that are made in its place."""
    clock = SteppedClock()
    shift = book.begin_shift(plan, Random(seed), clock)
    while shift.phase is not ShiftPhase.FINISHED:
        shift.go_on()
        clock.now += 0.5
        shift.tick()
        if not (shift.between_rounds or players_due(shift.table)):
            for due in right_acts(shift.table)[:1]:
                for act in dealer(shift, clock, due):
                    shift.act(act)
    return shift


def audition(rounds=5, level=HelpLevel.AUDITION, **terms):
    return LivePlan(LIVE, RULES[LIVE.id], level, rounds=rounds, **terms)


def sit(book, rounds, dealer=rightly, seed=0):
    exam = with_rules(structs.replace(EXAM, table=TableTest(LIVE.id, rounds)), "", RULES)
    run = work(book, exam_plan(exam, DRILL), "rr")
    book.sit(run, exam, release(book.store, exam, book.profile))
    deal(book, table_plan(exam, DRILL, run.id), dealer, seed)
    return sittings.results(book.store.db)[-1]


def past(store, profile):
    return list(sittings.shifts_of(store.db, profile.id, [LIVE.id]))


def merged(book, change=lambda fields: None):
    merge(desk := Store(), edited(results_file(book), change))
    return desk


def slipping(seed, rate):
    rng = Random(seed)

    def dealer(shift, clock, act):
        if rng.random() >= rate:
            return [act]
        if isinstance(act, Pay):
            overpaid = Pay(act.seat, act.bet, (*act.chips, 500))
            return [overpaid, Collect(act.seat)][: rng.randint(1, 2)]
        if act in (PROVE, RACK):
            return [PASS if act == PROVE else DROP]
        slip = rng.choice(["dawdles", "dawdles", "calls", "calls", "pauses"])
        if slip == "calls":
            return [Call("floor"), act]
        if slip == "pauses":
            shift.pause()
        clock.now += 300
        return []

    return dealer


def without_times(rounds):
    return [structs.replace(each, at=0, day=date.min, level=None) for each in rounds]


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(3, 6), st.sampled_from([0, 0.01, 0.03, 0.1]))
def test_the_same_acts_get_the_same_verdict_everywhere(seed, rounds, rate):
    book = logbook()
    record = deal(book, audition(rounds), slipping(seed, rate), seed).dealt.record
    verdict = shortfalls(record)
    assert without_times(book.knowledge().rounds[LIVE.id]) == list(record.rounds)
    assert sit(book, rounds, slipping(seed, rate), seed).table_shortfalls == verdict
    for store in (book.store, merged(book)):
        assert [shortfalls(each) for each in past(store, book.profile)] == [verdict, verdict]
        assert sittings.results(store.db)[0].made_the_mark == (not verdict)


def drops_a_colour_up(*, skips_its_proof):
    dropped = []

    def dealer(shift, clock, act):
        state = shift.table.work
        if dropped or not (state and state.transaction.kind in ("colour-up", "change")):
            return [act]
        if act == RACK:
            dropped.append(state)
            return [DROP]
        return [PASS] if act == PROVE and skips_its_proof else [act]

    return dealer


@pytest.mark.parametrize("skips_its_proof", [False, True])
def test_chips_dropped_in_the_toke_box_fail_an_exam_whatever_slip_came_first(skips_its_proof):
    result = sit(logbook(), 10, drops_a_colour_up(skips_its_proof=skips_its_proof), seed=1)
    kinds = [each.kind for each in result.shift.faults]
    assert kinds == (["not-proved", "wrong-place"] if skips_its_proof else ["wrong-place"])
    assert result.table_shortfalls == [Shortfall(Demand.MONEY_RIGHT, 1)] and not result.passed


def test_an_exam_that_release_2_passed_with_a_hidden_fault_stands_and_its_audition_does_not():
    def as_release_2_wrote(fields):
        fields["version"] = 2
        for each in answers(fields):
            each["more_faults"] = max(0, len(each.pop("faults")) - 1)
        for each in fields["dealers"]:
            del each["shifts"]

    book = logbook()
    deal(book, audition(10), drops_a_colour_up(skips_its_proof=True), seed=1)
    sit(book, 10, drops_a_colour_up(skips_its_proof=True), seed=1)
    desk = merged(book, as_release_2_wrote)
    another_desk = merged(structs.replace(book, store=desk))
    for store in (desk, another_desk):
        verdicts = [shortfalls(each) for each in past(store, book.profile)]
        assert verdicts == [[], [Shortfall(Demand.MONEY_RIGHT, 1)]]


def thinks_in_a_pause(shift, clock, act):
    shift.pause()
    clock.now += 60
    shift.go_on()
    return [act]


def test_an_audition_that_is_paused_before_every_act_gives_no_chance_of_a_pass():
    def chance(dealer):
        book = logbook()
        deal(book, audition(10), dealer)
        return Coach(SUBJECTS, book.knowledge()).chance(GAME["rummy"]), past(
            book.store, book.profile
        )

    assert chance(rightly)[0] > 0.8
    unknown, (paused,) = chance(thinks_in_a_pause)
    assert unknown is None and shortfalls(paused) == [Shortfall(Demand.NO_HELP)]
    assert paused.head.pauses > 100


def test_a_pause_between_rounds_costs_nothing():
    def rests(shift, clock, act):
        shift.act(act)
        if shift.between_rounds:
            shift.pause()
        return []

    record = deal(logbook(), audition(), rests).dealt.record
    assert (shortfalls(record), record.head.pauses) == ([], 0)


def test_an_exam_is_held_to_the_pace_of_an_audition():
    def dawdles(shift, clock, act):
        if act == Call("no-more-bets"):
            clock.now += 100
        return [act]

    (lack,) = sit(logbook(), 3, dawdles).table_shortfalls
    assert lack.demand is Demand.PACE_OF_PLAY and 33 < lack.found < 40


def leaves_in(round_number, *, after_a_slip):
    def dealer(shift, clock, act):
        if len(shift.rounds) + 1 < round_number or act != Call("no-more-bets"):
            return [act]
        shift.act(Call("floor") if after_a_slip else act)
        shift.quit()
        return []

    return dealer


@pytest.mark.parametrize("after_a_slip", [False, True])
@pytest.mark.parametrize("length", [{"rounds": 10}, {"minutes": 30}], ids=str)
def test_leaving_early_is_no_pass_however_many_rounds_were_dealt(length, after_a_slip):
    book = logbook()
    live = deal(book, audition(**length), leaves_in(6, after_a_slip=after_a_slip))
    for record in (live.dealt.record, *past(book.store, book.profile)):
        assert shortfalls(record) == [Shortfall(Demand.TO_THE_END, 5)]
        assert (record.head.rounds_begun, len(record.faults)) == (6, after_a_slip)


def test_a_shift_of_minutes_ends_with_the_round_in_which_they_run_out():
    shift = deal(logbook(), audition(rounds=1, minutes=2))
    *earlier, last = (each.round.acts[-1].ms / 1000 + 1 for each in shift.rounds)
    assert sum(earlier) - 1 < 120 <= sum(earlier) + last
    assert shortfalls(shift.dealt.record) == []


def test_a_file_cannot_shorten_an_exam_by_its_shifts_own_claims():
    def claims_to_be_over(fields):
        fields["dealers"][0]["shifts"][0].update(rounds_due=1, finished=True, level="guided")

    book = logbook()
    sit(book, 5, leaves_in(4, after_a_slip=False))
    (shift,) = past(merged(book, claims_to_be_over), book.profile)
    assert shift.in_exam and shift.has_verdict
    assert shortfalls(shift) == [Shortfall(Demand.TO_THE_END, 3)]


def test_a_file_that_was_saved_in_mid_shift_never_undoes_the_whole_one():
    book = logbook()
    files = []

    def saves(shift, clock, act):
        if len(shift.rounds) == 2 and not files:
            files.append(results_file(book))
        return [act]

    whole = deal(book, audition(3), saves)
    files.append(results_file(book))
    for order in (files, files[::-1]):
        desk = Store()
        for each in order:
            merge(desk, each)
        assert [each.head for each in past(desk, book.profile)] == [whole.head]


def test_the_export_has_a_row_for_each_shift_with_its_dollars(tmp_path):
    def overpays_once(shift, clock, act):
        is_first = isinstance(act, Pay) and not any(each.ruling.faults for each in shift.rounds)
        if not is_first:
            return [act]
        shift.act(Pay(act.seat, act.bet, (*act.chips, 500)))
        shift.quit()
        return []

    book = logbook()
    deal(book, audition(2, HelpLevel.GUIDED), thinks_in_a_pause)
    deal(book, audition(1, HelpLevel.WATCHED))
    deal(book, audition(3), overpays_once)
    sit(book, 3)
    Transfer(book.store, SUBJECTS).export("shifts", file := tmp_path / "shifts.csv")(Progress())
    rows = list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))
    assert list(rows[0])[:11] == [
        *("name", "badge", "time", "run", "game", "level", "rounds"),
        *("faults", "overpaid", "underpaid", "passed"),
    ]
    columns = ("game", "level", "faults", "overpaid", "underpaid", "passed")
    assert [tuple(row[each] for each in columns) for row in rows] == [
        ("rummy", "guided", "0", "0.0", "0.0", ""),
        ("rummy", "watched", "0", "0.0", "0.0", ""),
        ("rummy", "audition", "1", "5.0", "0.0", "no"),
        ("rummy", "exam", "0", "0.0", "0.0", "yes"),
    ]


def test_slow_money_fails_by_itself():
    def dawdles(shift, clock, act):
        if shift.table.work:
            clock.now += 100
        return [act]

    (lack,) = shortfalls(deal(logbook(), audition(3), dawdles).dealt.record)
    assert lack.demand is Demand.PACE_OF_MONEY and lack.found > 200


@pytest.mark.parametrize(("level", "is_help"), [("audition", False), ("watched", True)])
def test_a_hint_is_help_and_an_audition_gives_none(level, is_help):
    shown = []

    def asks(shift, clock, act):
        shift.hint()
        shown.append(shift.shown_act == act)
        return [act]

    (dealt,) = deal(logbook(), audition(1, HelpLevel(level)), asks).dealt.record.rounds
    assert {dealt.helped, *shown} == {is_help}


def test_leaving_between_rounds_adds_no_round_and_one_pause_is_one():
    def leaves(shift, clock, act):
        if not shift.head.pauses:
            shift.pause()
            return []
        shift.act(act)
        if shift.between_rounds:
            shift.quit()
        return []

    head = deal(logbook(), audition(), leaves).head
    assert (head.rounds_begun, head.finished, head.pauses) == (1, False, 1)


@pytest.mark.parametrize(("seconds", "finished"), [(599.5, False), (600, True)])
def test_ten_minutes_are_up_at_the_second(seconds, finished):
    def ends_the_round_then(shift, clock, act):
        if act == Collect(0):
            clock.now += seconds - shift.seconds
            shift.act(act)
            shift.quit()
        return [act]

    assert deal(logbook(), audition(minutes=10), ends_the_round_then).head.finished == finished


@pytest.mark.parametrize("level", ["watched", "audition"])
def test_a_stored_shift_is_the_shift_that_was_dealt(level):
    book = logbook()
    dealt = deal(book, audition(2, HelpLevel(level)), slipping(3, 0.1), 3).dealt.record
    (stored,) = past(book.store, book.profile)
    assert dealt.faults and stored.head == dealt.head
    assert without_times(stored.rounds) == list(dealt.rounds)


def test_a_merge_hides_no_fault_behind_another():
    book = logbook()
    sit(book, 10, drops_a_colour_up(skips_its_proof=True), seed=1)
    (result,) = sittings.results(merged(book).db)
    assert result.table_shortfalls == [Shortfall(Demand.MONEY_RIGHT, 1)]
