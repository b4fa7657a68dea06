# ruff: noqa: E501
"""Each duty: a round that keeps it is clean, and each planted slip earns exactly its own fault."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from tests.catalogue import GAME
from tests.keys.houses import HOUSES
from tests.money.plain_money import CHIP_HOUSES
from tests.table.test_floor import SOME_DUTIES, ruling_on
from trainer.core.duties import ALL_DUTIES, Duty
from trainer.games.catalogue import GAMES
from trainer.house.round_file import read_round, write_round
from trainer.shift.live import LiveShift, ShiftPhase
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.table import acts as a
from trainer.table.referee.ruling import referee_round
from trainer.ui.scripted.player import SteppedClock

# Three 9s count 0: the Raise pays 4:1, and the Bonus 25:1. In all, seat 5 wins $1,125.
EVERY_DUTY = """game = "rummy"
dealer = "10s Js 5d"
taps_in = true
new_deck = "missing 7h"
disputes = 2
acts = [
  "clear-hands",
  "call floor", "spread-in", "sign", "drop-slip", "rack",
  "talk", "tap", "drop", "clear-hands",
  "talk", "amount 20", "cut 5+5+5+5", "spread-out", "pass", "drop",
  "talk", "amount 25", "cut 5+5+5+5+5", "spread-out", "pass", "rack",
  "call floor", "refuse",
  "call floor", "load",
  "call no-more-bets", "deal 2", "deal 5", "deal dealer", "reply 5",
  "take 2 ante", "reply 2", "collect 2",
  "turn dealer", "announce dealer 5",
  "turn 5", "announce 5 0", "prove 500 100 25", "call floor", "pay 5 bonus 625", "amount 625",
  "pay 5 ante 100", "prove 100+100+100+100", "amount 400", "pay 5 raise 400", "collect 5",
  "collect dealer", "tap-out", "clear-hands",
]
seats.2 = { cards = "Kh Qc 8d", bets = { ante = 10 }, folds = true }
seats.5 = { cards = "9c 9d 9h", bets = { ante = 100, bonus = 25 } }
question = { seat = 5, asks = "What if we tie?", replies = ["It pushes", "You lose", "You win"] }
money = [
  { kind = "fill", stacks = ["5+5+5+5+5"], slip = [[5, 25]] },
  { kind = "toke", seat = 5, stacks = ["1"] },
  { kind = "buy-in", seat = 2, notes = "20", arrives = true },
  { kind = "change", seat = 5, stacks = ["25"], wants = 5 },
  { kind = "buy-in", seat = 3, notes = "50", arrives = true, doubt = "drunk" },
]
"""
SELLS = '"amount 50", "cut 5+5+5+5+5", "cut 5+5+5+5+5", "spread-out", "pass", "drop"'
LARGE_CASH = ('notes = "20"', 'notes = "1000+1000+1000+1000"', '"amount 20", "cut 5+5+5+5"')
CUTS_4000 = '"cut 500+500+500+500", "cut 500+500+500", "cut 100+100+100+100", "cut 5+5+5+5+5", "cut 5+5+5+5+5", "cut 5+5+5+5+5", "cut 5+5+5+5+5"'


@pytest.mark.parametrize(
    ("changes", "faults"),
    [
        ((), []),
        # Report
        (('"pay 5 ante 100"', '"pay 5 ante 105", "put-back 5 ante", "pay 5 ante 100"'), ["payout-corrected", "not-reported"]),
        (('"pay 5 ante 100"', '"pay 5 ante 105", "call floor", "put-back 5 ante", "pay 5 ante 100"'), ["payout-corrected"]),
        (('"pay 5 ante 100"', '"pay 5 ante 75", "pay 5 ante 25"'), []),
        (('"pay 5 ante 100"', '"pay 5 ante 75", "complain 5 ante", "pay 5 ante 25"', "disputes = 2", "", '"reply 2", ', ""), ["payout-corrected", "not-reported"]),
        (('"pay 5 ante 100"', '"pay 5 ante 75", "call floor", "pay 5 ante 25"'), []),
        (('"deal 2", "deal 5"', '"deal 5", "deal 2"'), ["deal-order", "not-reported"]),
        (('"deal 2", "deal 5"', '"deal 5", "call floor", "deal 2"'), ["deal-order"]),
        # Calls
        (('"announce 5 0", ', ""), ["call-missed"]),
        (("announce 5 0", "announce 5 27"), ["wrong-call"]),
        ((', "amount 625"', ""), []),
        (("bonus = 25", "bonus = 2", '"prove 500 100 25", "call floor", "pay 5 bonus 625", "amount 625"', '"pay 5 bonus 50"'), ["call-missed"]),
        (("amount 400", "amount 500"), ["wrong-call"]),
        (('"pay 5 ante 100"', '"pay 5 ante 100", "amount 100"'), []),
        # Prove
        (('"prove 100+100+100+100", ', ""), ["not-proved"]),
        (("prove 500 100 25", "prove 25 100 500"), ["cut-order"]),
        (("prove 500 100 25", "prove 500+100+25"), ["mixed-pile"]),
        (("prove 100+100+100+100", "prove 100+100 100+100"), ["wrong-cut"]),
        (('"prove 100+100+100+100", "amount 400", "pay 5 raise 400"', '"prove 100+100+100", "amount 300", "pay 5 raise 300"'), ["mispaid"]),
        # Approval
        (('25", "call floor", "pay', '25", "pay'), ["floor-not-called"]),
        (('"prove 500 100 25", "call floor"', '"call floor", "prove 500 100 25"'), ["floor-not-called"]),
        ((*LARGE_CASH, f'"spread-in", "amount 4000", "call floor", {CUTS_4000}'), []),
        ((*LARGE_CASH, f'"spread-in", "amount 4000", {CUTS_4000}, "call floor"'), ["no-approval"]),
        ((*LARGE_CASH, f'"spread-in", "amount 4000", {CUTS_4000}'), ["cash-not-reported"]),
        # Security
        (('[\n  "clear-hands",', "["), ["hands-not-cleared"]),
        (('"drop", "clear-hands"', '"drop"'), ["hands-not-cleared"]),
        (('"tap-out", "clear-hands"', '"tap-out"'), ["hands-not-cleared"]),
        (('"call floor", "load"', '"load"'), ["bad-deck-used"]),
        (('"call floor", "load"', '"call floor"'), ["shuffler-not-loaded"]),
        (("missing 7h", "good"), ["false-alarm"]),
        (('"call floor", "spread-in"', '"spread-in"'), ["fill-alone"]),
        (('"sign", ', ""), ["slip-not-filed"]),
        (('"drop-slip", ', ""), ["slip-not-filed"]),
        (("25]] }", '25]], slip_error = "date" }'), ["bad-fill-taken"]),
        (("25]] }", '25]], slip_error = "table" }', '"sign", "drop-slip", "rack"', '"refuse"'), []),
        # Guests
        (('"talk", "tap"', '"tap"'), ["not-thanked"]),
        (('"talk", "amount 20"', '"amount 20"'), ["not-greeted"]),
        (('"talk", "amount 25"', '"amount 25"'), ["change-not-asked"]),
        ((', "reply 5"', ""), ["guest-ignored"]),
        (("reply 5", "reply 5 2"), ["wrong-reply"]),
        (("reply 2", "reply 2 3"), ["wrong-reply"]),
        (("reply 2", "call floor"), []),
        (('"call floor", "refuse"', SELLS), ["guest-not-checked"]),
        (('"refuse"', SELLS), ["ruling-ignored"]),
    ],
)  # fmt: skip
def test_each_planted_slip_earns_exactly_its_own_fault(changes, faults):
    ruling = ruling_on(EVERY_DUTY, *changes, duties=Duty)
    assert [each.kind.id for each in ruling.faults] == faults
    assert ruling.rack_over == ruling.underpaid - ruling.overpaid


def model_shift(subject, duties, seed, **terms):
    clock = SteppedClock()
    plan = LivePlan(subject.live, subject.rules, HelpLevel.MODEL, learned=duties, **terms)
    shift = LiveShift(plan, Random(seed), clock)
    for _ in range(200_000):
        if shift.phase is not ShiftPhase.DEALING:
            return shift
        clock.now += 2
        shift.tick()
    raise AssertionError("the model dealer is stuck")


def odd_houses(game):
    rules = [house.get(game, GAME[game].rules) for house in HOUSES.values()]
    rules += (house[game].rules for house in CHIP_HOUSES.values())
    rules.append(
        structs.replace(rules[0], approval_from=5_000, alert_from=100_000, report_over=2_000)
    )
    return [GAME[game].with_rules(each) for each in rules]


@pytest.mark.parametrize("game", GAME)
@settings(max_examples=25)
@given(st.integers(0, 10**6), SOME_DUTIES, st.data())
def test_the_model_dealer_earns_no_fault_under_any_duties_and_any_house(game, seed, duties, data):
    subject = data.draw(st.sampled_from(odd_houses(game)))
    shift = model_shift(subject, duties, seed, players=min(3, subject.rules.seats), rounds=5)
    assert [fault.reason for each in shift.rounds for fault in each.ruling.faults] == []
    assert {each.round.deal.duties for each in shift.rounds} == {duties}


@pytest.mark.parametrize("game", GAME)
def test_a_long_shift_meets_every_occasion_and_each_round_comes_back_from_its_file(game):
    shift = model_shift(GAME[game], ALL_DUTIES, 4, players=4, rounds=90)
    deals = [each.round.deal for each in shift.rounds]
    events = [
        number
        for number, deal in enumerate(deals)
        if deal.question or deal.disputes or any(each.doubt for each in deal.transactions)
    ]
    assert len(events) > 10 and min(later - earlier for earlier, later in pairwise(events)) >= 3
    made = {type(timed.act) for each in shift.rounds for timed in each.round.acts}
    assert {
        a.Prove,
        a.Reply,
        a.Ask,
        a.Complain,
        a.FloorRules,
        a.ClearHands,
        a.LoadShuffler,
        a.TapOut,
    } <= made
    for each in shift.rounds:
        text = write_round(GAME[game], each.ruling.opened.setup, each.round)
        file = read_round(text, GAMES, {})
        assert file.round.acts == each.round.acts
        assert referee_round(file.procedure, file.rules, file.round).faults == ()
        assert (file.round.deal.new_deck, file.round.deal.question) == (
            each.round.deal.new_deck,
            each.round.deal.question,
        )
