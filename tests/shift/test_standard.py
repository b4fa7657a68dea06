"""The standard for a pass, case by case as the manual gives it, and its law."""

from datetime import date
from types import SimpleNamespace
from uuid import UUID

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from tests.catalogue import DRILL, RULES
from trainer.core.duties import Duty
from trainer.core.settlement import Seat
from trainer.drills.cases import LiveCase
from trainer.practice.mode import Mode
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.shift.record import RoundRecord, ShiftHead, ShiftRecord
from trainer.shift.standard import (
    Demand,
    Shortfall,
    seconds_a_player,
    seconds_a_transaction,
    shortfalls,
)
from trainer.shift.words import describe_shortfall
from trainer.table.faults import FAULT_KINDS, FaultMark
from trainer.table.round import Deal, Round

TASK = {kind.id: kind.task for kind in FAULT_KINDS}
GRAVE = {
    "mispaid": Demand.BETS_RIGHT,
    "trouble-missed": Demand.TROUBLE_CAUGHT,
    "wrong-place": Demand.MONEY_RIGHT,
    "bad-fill-taken": Demand.MONEY_RIGHT,
    "not-reported": Demand.SLIPS_REPORTED,
    "bad-deck-used": Demand.FLOOR_BROUGHT,
    "guest-not-checked": Demand.FLOOR_BROUGHT,
    "ruling-ignored": Demand.FLOOR_BROUGHT,
    "cash-not-reported": Demand.FLOOR_BROUGHT,
}
PUT_RIGHT_BY_THE_FLOOR = {
    "payout-corrected",
    "wrong-chips",
    "wrong-amount",
    "took-their-word",
    "cut-of-four",
}


def fault(kind, overpaid=0, underpaid=0):
    return FaultMark(kind, TASK[kind], overpaid, underpaid)


def dealt(*faults, **changes):
    """Three players and a transaction, each at just the pace that passes."""
    usual = RoundRecord(0, 3, 1, card_ms=90_000, money_ms=60_000, faults=faults)
    return structs.replace(usual, **changes)


def shift(*odd_rounds, rounds=5, due=3, finished=True):
    head = ShiftHead(UUID(int=1), HelpLevel.AUDITION, due, rounds, finished)
    return ShiftRecord(head, "rummy.live", (*[dealt()] * (rounds - len(odd_rounds)), *odd_rounds))


def lacks(*odd_rounds, **terms):
    return [structs.astuple(each) for each in shortfalls(shift(*odd_rounds, **terms))]


def test_three_clean_rounds_at_the_very_pace_pass():
    assert lacks(rounds=3) == []


@pytest.mark.parametrize("kind", TASK)
def test_the_grave_kinds_of_fault_fail_by_themselves_and_one_of_any_other_is_allowed(kind):
    assert lacks(dealt(fault(kind))) == ([(GRAVE[kind], 1, 0)] if kind in GRAVE else [])


@pytest.mark.parametrize("cents", [{"overpaid": 1}, {"underpaid": 1}])
def test_any_fault_that_leaves_a_cent_wrong_fails(cents):
    assert lacks(dealt(fault("wrong-chips", **cents))) == [(Demand.MONEY_RIGHT, 1, 0)]


@pytest.mark.parametrize("kind", sorted(TASK.keys() - GRAVE.keys()))
def test_money_that_only_the_floor_had_put_right_counts_as_left_wrong(kind):
    assert bool(lacks(dealt(fault(kind), floor_stops=True))) == (kind in PUT_RIGHT_BY_THE_FLOOR)


def test_every_grave_fault_is_counted_under_its_own_demand():
    first = dealt(fault("not-proved"), fault("wrong-place"), fault("mispaid"))
    assert lacks(first, dealt(fault("mispaid"), fault("trouble-missed"))) == [
        (Demand.BETS_RIGHT, 2, 0),
        (Demand.MONEY_RIGHT, 1, 0),
        (Demand.TROUBLE_CAUGHT, 1, 0),
    ]


@pytest.mark.parametrize(("rounds", "allowed"), [(3, 0), (4, 0), (5, 1), (9, 1), (10, 2), (20, 4)])
def test_one_small_fault_is_allowed_in_each_five_rounds(rounds, allowed):
    slips = [fault("call-missed")] * allowed
    assert lacks(dealt(*slips), rounds=rounds) == []
    one_more = lacks(dealt(*slips), dealt(fault("deal-order")), rounds=rounds)
    assert one_more == [(Demand.FEW_SMALL_FAULTS, allowed + 1, allowed)]


def test_a_round_that_was_left_earns_no_small_fault_and_sets_no_pace():
    left = dealt(fault("call-missed"), cut_short=True, card_ms=10**7, money_ms=10**7)
    assert lacks(left, finished=False) == [
        (Demand.TO_THE_END, 4, 0),
        (Demand.FEW_SMALL_FAULTS, 1, 0),
    ]


def test_the_pace_is_thirty_seconds_a_player_and_sixty_a_transaction_over_the_whole_shift():
    assert lacks(dealt(card_ms=90_015)) == [(Demand.PACE_OF_PLAY, pytest.approx(30.001), 30)]
    assert lacks(dealt(money_ms=60_005)) == [(Demand.PACE_OF_MONEY, pytest.approx(60.001), 60)]
    assert lacks(dealt(card_ms=170_000, money_ms=0), dealt(card_ms=10_000, money_ms=120_000)) == []
    assert lacks(dealt(players=6, card_ms=180_000, transactions=3, money_ms=180_000)) == []


def test_a_shift_with_no_transaction_or_no_whole_round_has_no_pace_to_miss():
    assert lacks(*[dealt(transactions=0, money_ms=0)] * 5) == []
    left = [dealt(cut_short=True)]
    assert (seconds_a_player(left), seconds_a_transaction(left)) == (0, 0)


@pytest.mark.parametrize(
    ("odd_round", "terms", "lack"),
    [
        (dealt(), {"finished": False}, (Demand.TO_THE_END, 5, 0)),
        (dealt(), {"rounds": 2}, (Demand.ENOUGH_ROUNDS, 2, 3)),
        (dealt(players=2, card_ms=0), {}, (Demand.ENOUGH_PLAYERS, 2, 3)),
        (dealt(players=1, seats=2, card_ms=0), {}, (Demand.ENOUGH_PLAYERS, 1, 2)),
        (dealt(helped=True), {}, (Demand.NO_HELP, 0, 0)),
        (dealt(has_money=False), {}, (Demand.WITH_MONEY, 0, 0)),
    ],
)
def test_a_shift_must_be_dealt_on_an_auditions_terms(odd_round, terms, lack):
    assert lacks(odd_round, **terms) == [lack]
    assert lacks(odd_round, odd_round, **terms) == [lack]


def test_a_table_of_two_seats_needs_only_those():
    assert lacks(*[dealt(players=2, seats=2, card_ms=60_000)] * 5) == []


@pytest.mark.parametrize(
    ("terms", "due"),
    [
        ({"rounds": 1}, 3),
        ({"rounds": 10}, 10),
        ({"rounds": 10, "minutes": 20}, 3),
        ({"rounds": 1, "exam_run": UUID(int=1)}, 1),
    ],
)
def test_an_audition_takes_three_rounds_and_an_exam_as_many_as_it_sets(terms, due):
    plan = LivePlan(DRILL["rummy.live"], RULES["rummy.live"], HelpLevel.AUDITION, **terms)
    assert plan.rounds_due == due


def test_a_reason_never_shows_a_pace_that_would_pass():
    too_slow = Shortfall(Demand.PACE_OF_PLAY, 30.001, 30)
    assert describe_shortfall(too_slow) == "It took 31 s a player, and the target is 30."
    assert len({describe_shortfall(Shortfall(demand, 2, 3)) for demand in Demand}) == len(Demand)


FAULTS = st.builds(fault, st.sampled_from(sorted(TASK)), st.sampled_from([0, 0, 0, 500]))
ROUNDS = st.builds(
    lambda faults, **changes: dealt(*faults, **changes),
    st.lists(FAULTS, max_size=2),
    floor_stops=st.booleans(),
    card_ms=st.integers(0, 120_000),
)


@given(st.lists(ROUNDS, min_size=1, max_size=12), FAULTS, st.data())
def test_adding_a_fault_anywhere_never_improves_a_verdict(rounds, extra, data):
    before = {demand: found for demand, found, _ in lacks(*rounds, rounds=len(rounds))}
    at = data.draw(st.integers(0, len(rounds) - 1))
    faults = list(rounds[at].faults)
    faults.insert(data.draw(st.integers(0, len(faults))), extra)
    rounds[at] = structs.replace(rounds[at], faults=tuple(faults))
    after = {demand: found for demand, found, _ in lacks(*rounds, rounds=len(rounds))}
    assert all(after[demand] >= found for demand, found in before.items())


def test_a_round_is_clean_if_it_is_whole_and_has_no_fault():
    rounds = (dealt(), dealt(helped=True), dealt(cut_short=True), dealt(fault("call-missed")))
    assert [each.is_clean for each in rounds] == [True, True, False, False]


@pytest.mark.parametrize(
    ("rounds", "level", "finished"),
    [
        ([dealt()], "audition", True),
        ([dealt(), dealt(), dealt(cut_short=True)], "audition", False),
        ([dealt(floor_stops=True, helped=True)] * 2, "guided", True),
        ([dealt(floor_stops=True, helped=True), dealt(floor_stops=True)], "watched", True),
    ],
)
def test_a_shift_with_no_stored_head_is_read_from_its_rounds(rounds, level, finished):
    assert ShiftHead.read_from(UUID(int=1), rounds) == ShiftHead(
        UUID(int=1), HelpLevel(level), 3, len(rounds), finished
    )


@pytest.mark.parametrize("kind", ["not-greeted", "not-thanked", "change-not-asked"])
def test_a_forgotten_courtesy_never_fails_a_shift(kind):
    assert lacks(dealt(*[fault(kind)] * 9), rounds=3) == []


@pytest.mark.parametrize(("seconds", "counted"), [(15, 0), (16, 1)])
def test_the_pace_allows_five_seconds_a_player_for_calls_and_counts_any_more(seconds, counted):
    deal = Deal((), (Seat(bets={"ante": 500}),) * 3, duties=(Duty.CALLS,))
    attempt = SimpleNamespace(
        mode=Mode.TIMED,
        rules=RULES["rummy.live"],
        hinted=False,
        step="calling",
        seconds=seconds,
        faults=(),
    )
    record = RoundRecord.begun_by(attempt, LiveCase(Round(deal)), 0, date.min).after(attempt)
    assert record.card_ms == 1000 * counted
