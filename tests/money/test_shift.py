"""Money at the live table: the referee, the books, and the round file."""

import gc
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from tests.catalogue import GAME, HOUSE_FILE
from tests.keys import plain
from tests.money.plain_money import (
    CHIP_HOUSES,
    DROP,
    FLOOR,
    PASS,
    RACK,
    REFUSE,
    SPREAD_OUT,
    fill_matches,
    owed,
    plain_acts,
)
from trainer.core.duties import ALL_DUTIES
from trainer.core.errors import InputError
from trainer.games.catalogue import GAMES
from trainer.house.round_file import read_round, write_round
from trainer.house.rules_file import load_house
from trainer.shift.live import LiveShift, ShiftPhase
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.shift.standard import shortfalls
from trainer.shift.words import describe_shortfall
from trainer.table.acts import CallAmount, Cut, FloorRules, Handle, Impossible, Motion
from trainer.table.apply import apply
from trainer.table.players import players_due
from trainer.table.referee.ruling import referee_round
from trainer.table.right_acts import model_round, right_acts
from trainer.table.round import Round, TimedAct
from trainer.table.state import TableState, open_table
from trainer.ui.scripted.player import SteppedClock

EIGHT_HOURS = 8 * 60


def shift_of(game, house="usual", seed=0, level=HelpLevel.MODEL, **options):
    subject = CHIP_HOUSES[house][game]
    clock = SteppedClock()
    return LiveShift(
        LivePlan(subject.live, subject.rules, level, **options), Random(seed), clock
    ), clock


def watch(shift, clock, step=0.9):
    """Lets the model dealer work, and notes the books after each round."""
    books = [shift.books]
    while shift.phase is ShiftPhase.DEALING:
        clock.now += step
        shift.tick()
        if len(books) == len(shift.rounds):
            books.append(shift.books)
    return books


class Accounts:
    """Follows every cent from the stored deals and acts alone."""

    def __init__(self, first):
        self.rack = self.drop = self.fills = self.tokes = self.carried_out = self.dealers = 0
        buying = {each.seat for each in first.transactions if each.arrives}
        self.purses = Counter({n: first.bankrolls[n - 1] for n in first.players if n not in buying})
        self.carried_in = self.purses.total()

    def transactions(self, deal, acts):
        acts = iter(acts)
        for each in deal.transactions:
            cut = 0
            for act in acts:
                cut += sum(getattr(act, "chips", ()))
                if act in (RACK, DROP, REFUSE):
                    break
            chips = sum(map(sum, each.stacks))
            cash = 0 if act == REFUSE else sum(each.notes)
            is_racked = act == RACK
            self.rack -= cut
            if is_racked:
                self.rack += chips
            self.drop += cash
            if each.kind == "fill":
                assert is_racked == (fill_matches(each) and not each.slip_error)
                if is_racked:
                    self.fills += sum(cents for _, cents in each.slip)
            elif each.kind == "toke":
                from_a_bet = min(self.dealers, chips)
                self.tokes = self.tokes + chips
                self.dealers = self.dealers - from_a_bet
                self.purses[each.seat] -= chips - from_a_bet
            else:
                assert self.purses[each.seat] >= chips
                self.purses[each.seat] += cut - chips
            self.carried_out += self.purses.pop(each.seat) if each.leaves else 0
        for seat in [n for n in self.purses if n not in deal.players]:
            self.carried_out += self.purses.pop(seat)

    def bets(self, deal, table):
        for n in deal.players:
            assert table.places[n].bankroll >= 0
            for name, bet in table.places[n].bets.items():
                self.rack += bet.taken - sum(bet.paid)
                if name == "toke":
                    self.purses[n] -= bet.stake + bet.taken
                    self.dealers += bet.stake + sum(bet.paid)
                else:
                    self.purses[n] += sum(bet.paid) - bet.taken

    def enter(self, dealt):
        deal = dealt.round.deal
        for each in deal.transactions:
            leavers = {other.seat for other in deal.transactions if other.leaves}
            if each.arrives and each.seat not in leavers:
                self.carried_out += self.purses.pop(each.seat, 0)
        self.transactions(deal, [each.act for each in dealt.round.acts])
        assert {n: deal.bankrolls[n - 1] for n in deal.players} == dict(self.purses)
        self.bets(deal, dealt.ruling.tables[-1])


@pytest.mark.parametrize(
    ("game", "house"), [("lucky8", "usual"), ("rummy", "quarters"), ("knockout", "twenties")]
)
def test_eight_hours_of_the_model_dealer_have_no_fault_and_add_up_to_the_cent(game, house):
    shift, clock = shift_of(game, house, players=5, minutes=EIGHT_HOURS, learned=ALL_DUTIES)
    books = watch(shift, clock, step=2)
    assert shift.seconds >= EIGHT_HOURS * 60 and shift.dealt.record.faults == []
    accounts = Accounts(shift.rounds[0].round.deal)
    opening = books[0].closing
    rounds_that_ran_out = 0
    for dealt, after in zip(shift.rounds, books[1:], strict=True):
        accounts.enter(dealt)
        brought_by_the_floor = after.fills - accounts.fills
        assert brought_by_the_floor >= 0
        rounds_that_ran_out += brought_by_the_floor > 0
        accounts.fills += brought_by_the_floor
        accounts.rack += brought_by_the_floor
        assert (after.closing - opening, after.drop, after.fills, after.tokes) == (
            accounts.rack,
            accounts.drop,
            accounts.fills,
            accounts.tokes,
        )
        at_the_table = after.closing + accounts.purses.total() + accounts.dealers + after.tokes
        assert at_the_table + accounts.carried_out == opening + after.fills + accounts.carried_in
        assert min(after.rack.values()) >= 0 and dealt.ruling.rack_over == 0
    assert rounds_that_ran_out <= len(shift.rounds) / 25
    deals = [each.round.deal for each in shift.rounds]
    kinds = Counter(each.kind for deal in deals for each in deal.transactions)
    assert set(kinds) == {"buy-in", "change", "colour-up", "toke", "fill"}
    assert books[-1].win == accounts.rack + accounts.drop - accounts.fills
    assert any(deal.for_dealer for deal in deals)
    assert any(
        isinstance(e.act, FloorRules) and t.floor_asked and not t.work
        for d in shift.rounds
        for e, t in zip(d.round.acts, d.ruling.tables, strict=False)
    )


def some_rounds(game, house, seed, count=6):
    shift, clock = shift_of(game, house, seed, players=3, rounds=count)
    watch(shift, clock, step=2)
    return shift


def timed(deal, acts):
    return Round(deal, tuple(TimedAct(1000 * at, act) for at, act in enumerate(acts, 1)))


@pytest.mark.parametrize("game", GAME)
@settings(max_examples=8)
@given(st.integers(0, 10**6), st.sampled_from(list(CHIP_HOUSES)))
def test_a_plain_dealer_s_transactions_earn_no_fault_and_a_bet_for_the_dealer_fares_as_its_bet(
    game, seed, house
):
    shift = some_rounds(game, house, seed)
    procedure = shift.plan.procedure
    rules = shift.plan.rules
    for dealt in shift.rounds:
        deal = dealt.round.deal
        table = open_table(procedure, rules, deal)
        acts = [act for each in deal.transactions for act in plain_acts(each, rules, Random(seed))]
        for act in acts:
            table = apply(table, act)
        acts += (act for _, act in model_round(table))
        ruling = referee_round(procedure, rules, timed(deal, acts))
        assert (ruling.faults, ruling.rack_over) == ((), 0)
        for n, cents in (
            deal.for_dealer.items() if house == "usual" and not table.setup.misdealt else ()
        ):
            rides_on = "round1" if game == "knockout" else "bonus"
            seat = structs.replace(
                deal.seats[n - 1], bets={**deal.seats[n - 1].bets, rides_on: cents}
            )
            fate = plain.settle(game, rules, seat, deal.dealer)[rides_on]
            assert ruling.tables[-1].places[n].bets["toke"].net == fate.net


@pytest.mark.parametrize("game", GAME)
@settings(max_examples=8)
@given(st.integers(0, 10**6), st.sampled_from(list(CHIP_HOUSES)))
def test_any_handling_can_be_finished_is_costed_and_replays_from_a_file(game, seed, house):
    shift = some_rounds(game, house, seed)
    rng = Random(seed)
    procedure = shift.plan.procedure
    rules = shift.plan.rules
    for deal in (each.round.deal for each in shift.rounds):
        table = open_table(procedure, rules, deal)
        acts = []
        for _ in range(25 * len(deal.transactions)):
            cut = Cut((rng.choice(rules.chips.values),) * rng.randint(1, 6))
            wild = [*map(Handle, Motion), FLOOR, cut, CallAmount(rng.randrange(4) * 10_000)]
            with suppress(Impossible):
                if table.work:
                    due = players_due(table) or right_acts(table)
                    act = rng.choice(wild + due * 6)
                    table = apply(table, act)
                    acts.append(act)
        acts += (act for _, act in model_round(table))
        stored = timed(deal, acts)
        ruling = referee_round(procedure, rules, stored)
        works = ruling.tables[-1].works
        errors = [sum(w.passed) - owed(w.transaction, rules.chips.values) for w in works]
        assert ruling.tables[-1].cleared
        assert (ruling.overpaid, ruling.underpaid) == (
            sum(e for e in errors if e > 0),
            -sum(e for e in errors if e < 0),
        )
        read = read_round(write_round(GAME[game], table.setup, stored), GAMES, {})
        again = referee_round(read.procedure, read.rules, read.round)
        assert (
            structs.replace(again, round=None) == structs.replace(ruling, round=None)
            and read.rules == rules
        )


ROUND = """
game = "rummy"
dealer = "10s Js 5d"
acts = [MONEY "call no-more-bets", "deal 1", "deal dealer", "turn dealer", "announce dealer 5", "turn 1",
  "call floor", "pay 1 ante 25", "pay 1 raise 100", "pay 1 bonus 1000", "pay 1 toke 125",
  "collect 1", "collect dealer"]
seats.1 = { cards = "9c 9d 9h", bets = { ante = 25, bonus = 40, toke = 5 } }
"""
TOKE = '[[money]]\nkind = "toke"\nseat = 1\nstacks = ["5+1"]'
FILL = '[[money]]\nkind = "Fill"\nstacks = ["25+25+25"]\nslip = [[25, 100]]'


def ruling_on(text, money=""):
    read = read_round(text.replace("MONEY", money), GAMES, {})
    ruling = referee_round(read.procedure, read.rules, read.round)
    return [each.kind.id for each in ruling.faults], ruling.rack_over


@pytest.mark.parametrize(
    ("text", "money", "faults", "rack_over"),
    [
        (ROUND, "", [], 0),
        (ROUND.replace('"call floor",', ""), "", ["floor-not-called"], 0),
        (ROUND.replace('"pay 1 toke', '"approve", "pay 1 toke'), "", ["paid-before-approval"], 0),
        (ROUND.replace('"call floor",', "") + "cards_only = true", "", [], 0),
        (ROUND.replace('"call floor",', "") + "table.approval_from = 1001", "", [], 0),
        (ROUND + "table.approval_from = 1001", "", [], 0),
        (ROUND + "table.approval_from = 9000", "", ["false-alarm"], 0),
        (ROUND.replace('"pay 1 toke 125",', ""), "", ["mispaid"], 12_500),
        (ROUND + TOKE, '"tap", "drop",', [], 0),
        (ROUND + TOKE, '"drop",', ["toke-not-tapped"], 0),
        (ROUND + TOKE, '"tap", "rack",', ["wrong-place"], 600),
        (ROUND + FILL, '"Spread in", "refuse",', [], 0),
        (ROUND + FILL, '"spread-in", "rack",', ["bad-fill-taken"], -2_500),
    ],
)
def test_a_written_round_with_money_earns_these_faults(text, money, faults, rack_over):
    assert ruling_on(text, money) == (faults, rack_over)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TOKE.replace("toke", "loan"), "money.1.kind: give buy-in"),
        (TOKE.replace("5+1", "7"), r"no \$7 chip"),
        (TOKE.replace("seat = 1", "seat = 9"), "seat from 1 to 6"),
        (TOKE.replace("toke", "buy in"), "a buy-in has notes"),
        (FILL.replace("[[25, 100]]", "[25]"), "each line is a chip and its dollars"),
        (TOKE, "there is money on the felt"),
    ],
)
def test_bad_money_in_a_round_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        ruling_on(ROUND + text)


def audition(change=lambda shift, act: [act], seconds=1, **options):
    shift, clock = shift_of("knockout", level=HelpLevel.AUDITION, rounds=5, **options)
    while shift.phase is ShiftPhase.DEALING:
        clock.now += seconds if shift.table.work else 0.5
        shift.tick()
        for due in right_acts(shift.table)[:1]:
            for act in change(shift, due):
                shift.act(act)
    return shift


def why_not_passed(shift):
    return list(map(describe_shortfall, shortfalls(shift.dealt.record)))


def test_an_audition_is_not_passed_with_wrong_money_slow_money_or_none():
    def a_chip_over(shift, act):
        is_first = act == PASS and not shift.rounds
        return [Cut((50,)), SPREAD_OUT, act, DROP] if is_first else [act]

    assert why_not_passed(audition()) == []
    assert why_not_passed(audition(a_chip_over)) == ["Money ended wrong 1 time between rounds."]
    assert why_not_passed(audition(money=False)) == ["It was dealt with the money turned off."]
    (slow,) = why_not_passed(audition(seconds=30))
    assert "a transaction" in slow


@pytest.mark.parametrize("game", GAME)
def test_with_the_money_off_there_are_only_cards(game):
    shift, clock = shift_of(game, players=6, rounds=25, money=False)
    watch(shift, clock, step=2)
    assert shift.books is None and shift.dealt.record.faults == []
    assert not any(
        each.round.deal.transactions or each.round.deal.for_dealer for each in shift.rounds
    )


def test_a_shift_keeps_its_rounds_acts_and_not_their_tables():
    def tables_alive():
        gc.collect()
        return sum(isinstance(each, TableState) for each in gc.get_objects())

    before = tables_alive()
    shift = some_rounds("rummy", "usual", 0, count=12)
    assert tables_alive() - before < len(shift.rounds) == 12
    assert all(len(each.ruling.tables) == len(each.round.acts) + 1 for each in shift.rounds)


@pytest.mark.parametrize("game", GAME)
def test_no_colour_of_the_rack_runs_out_in_a_house_of_small_chips(game):
    house = load_house(HOUSE_FILE.parent / "inputs" / "small-chips.toml", GAMES)
    plan = LivePlan(GAME[game].live, house.rules[game], HelpLevel.MODEL, players=6, minutes=120)
    clock = SteppedClock()
    shift = LiveShift(plan, Random(0), clock)
    books = watch(shift, clock, step=2)
    assert min(count for each in books for count in each.rack.values()) >= 0
    won = sum(
        bet.taken - sum(bet.paid)
        for dealt in shift.rounds
        for _, _, bet in dealt.ruling.tables[-1].bets()
    )
    assert books[-1].win == won
