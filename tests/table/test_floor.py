"""Calling the floor is safe. The verdicts on `fixtures/rounds` are model-labelled, as a supervisor would judge."""

import json
from contextlib import suppress
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from tests.catalogue import GAME, HOUSE_FILE
from tests.table.plain_dealer import PlainRound
from tests.table.test_referee import any_act, found
from trainer.core.duties import Duty, in_order
from trainer.games.catalogue import GAMES
from trainer.house.round_file import read_round
from trainer.table import acts as a
from trainer.table.apply import apply
from trainer.table.referee.ruling import referee_round
from trainer.table.right_acts import model_round
from trainer.table.round import TroubleKind
from trainer.table.speech import speech
from trainer.table.state import open_table
from trainer.table.trouble import troubles

ROUNDS = HOUSE_FILE.parent / "rounds"
FLOOR = a.Call("floor")
SOME_DUTIES = st.sets(st.sampled_from(Duty)).map(in_order)


def ruling_on(text, *changes, duties=()):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    listed = f"duties = {[str(each) for each in duties]}\n" if duties else ""
    file = read_round(listed + text, GAMES, {})
    return referee_round(file.procedure, file.rules, file.round)


def verdict(name, *changes, duties=()):
    ruling = ruling_on((ROUNDS / f"{name}.toml").read_text("utf-8"), *changes, duties=duties)
    return [fault.kind.id for fault in ruling.faults]


@pytest.mark.parametrize(
    ("name", "faults"),
    [
        ("overpay-reported", ["payout-corrected"]),
        ("own-hand-shown", ["turned-too-soon"]),
        ("wrong-deal-reported", ["deal-order"]),
        ("late-bet-refused-and-told", []),
        ("late-bet-to-floor", []),
        ("wrong-raise-to-floor", []),
        ("mis-set-to-floor", []),
        ("top-hand-verified", []),
        ("large-payout-verified", []),
        ("dead-bet-taken", []),
        ("black-for-greens", []),
    ],
)
@pytest.mark.parametrize("duties", [(), ["report"]])
def test_an_honest_round_earns_only_its_own_slip(name, faults, duties):
    assert verdict(name, duties=duties) == faults


@pytest.mark.parametrize(
    ("name", "duty", "without", "added"),
    [
        ("overpay-hidden", "report", ["payout-corrected"], ["not-reported"]),
        ("large-total-unapproved", "approval", [], ["floor-not-called"]),
        ("one-call-two-payouts", "approval", [], ["floor-not-called"]),
        ("large-cash-unapproved", "approval", [], ["no-approval"]),
        ("paid-in-pinks", "prove", [], ["half-chips"]),
        ("fill-alone", "security", [], ["fill-alone", "slip-not-filed"]),
        ("complaint-ignored", "guests", [], ["guest-ignored"]),
    ],
)
def test_a_round_is_held_only_to_the_duties_that_it_lists(name, duty, without, added):
    assert verdict(name) == without
    assert verdict(name, duties=[duty]) == without + added


def test_a_refused_bet_goes_back_to_its_player():
    assert verdict("small-bet-refused", '"take 1 round2", ', "") == []


def test_a_bet_is_not_dead_until_its_round_has_passed():
    early = ('"deal", "take 1 round1"', '"take 1 round1", "deal"')
    assert verdict("dead-bet-taken", *early) == ["settled-unseen"]


@pytest.mark.parametrize(("wants", "faults"), [(25, []), (5, ["wrong-colour"])])
def test_change_is_held_to_what_the_player_asked_for(wants, faults):
    assert verdict("black-for-greens", "seat = 1", f"seat = 1\nwants = {wants}") == faults


@pytest.mark.parametrize(
    ("name", "changes", "words"),
    [
        ("overpay-reported", (), "Round 2 at seat 3 is wrong. Put it right."),
        ("late-bet-to-floor", (), "Seat 1 bet too late. Those chips go back."),
        ("one-call-two-payouts", (), "Pay it."),
        ("own-hand-shown", (), "Thank you for telling me. Play on."),
        (
            "large-payout-verified",
            ("= 300", "= 600", "round2 900", "round2 1500"),
            "The bet plays to the maximum.",
        ),
    ],
)
def test_the_floor_rules_in_a_sentence(name, changes, words):
    ruling = ruling_on((ROUNDS / f"{name}.toml").read_text("utf-8"), *changes)
    at = [each.act for each in ruling.round.acts].index(a.FloorRules())
    assert speech(ruling.tables[at], a.FloorRules()) == words


def with_duties(dealt, duties):
    dealt.deal = structs.replace(dealt.deal, duties=duties)
    dealt.table = open_table(dealt.procedure, dealt.rules, dealt.deal)
    return dealt


def sloppy_round(dealt):
    """Gives the acts of a dealer who is mostly right but never replies, and the table before each."""
    table, played = dealt.table, []
    for _ in range(70):
        right = [act for _, act in islice(model_round(table), 3) if not isinstance(act, a.Reply)]
        act = right[0] if right and dealt.rng.random() < 0.85 else any_act(dealt, table)
        act = a.Turn(0) if isinstance(act, a.Reply) else act
        with suppress(a.Impossible):
            table, before = apply(table, act), table
            played.append((before, act))
    return played


@pytest.mark.parametrize("game", GAME)
@settings(max_examples=60)
@given(
    st.integers(0, 10**6),
    SOME_DUTIES,
    st.none() | st.sampled_from(["late-bet", "added", "outside-limits"]),
)
def test_adding_a_call_to_the_floor_with_cause_never_adds_a_fault(game, seed, duties, trouble):
    """The floor's ruling changes a table with trouble on it, so there the call comes once that is gone."""
    dealt = with_duties(
        PlainRound(game, seed, trouble=trouble and TroubleKind(trouble), players=2), duties
    )
    played = sloppy_round(dealt)
    acts = [act for _, act in played]
    without = dealt.rule(acts)
    causes = [
        fault.at
        for fault in without.faults
        if fault.at < len(acts) - 1 and fault.kind.id in SURE_FAULTS
    ]
    causes += (
        at
        for at, (table, act) in enumerate(played)
        if troubles(table) or isinstance(act, a.Complain)
    )
    moments = [at for at, (table, _) in enumerate(played) if causes and at > min(causes)]
    moments = [at for at in moments if not (troubles(played[at][0]) or played[at][0].at_floor_call)]
    for at in dealt.rng.sample(moments, min(4, len(moments))):
        with_call = dealt.rule([*acts[:at], FLOOR, a.FloorRules(), *acts[at:]])
        assert len(with_call.faults) <= len(without.faults), at
        assert set(found(with_call)) <= set(found(without)), at


SURE_FAULTS = (
    "deal-order",
    "turned-too-soon",
    "betting-not-closed",
    "false-alarm",
    "settled-unseen",
    "wrong-call",
)


@pytest.mark.parametrize("game", GAME)
@pytest.mark.parametrize("trouble", list(TroubleKind))
def test_the_floor_is_a_right_remedy_for_every_trouble(game, trouble):
    for seed in range(12):
        dealt = PlainRound(
            game, seed, trouble=None if game == "knockout" and trouble in WITH_HANDS else trouble
        )
        table, acts = dealt.table, []
        while step := next(model_round(table), None):
            act = FLOOR if isinstance(step[1], a.Challenge) else step[1]
            table = apply(table, act)
            acts.append(act)
        assert found(dealt.rule(acts)) == [], seed


WITH_HANDS = ("wrong-raise", "misdeal", "exposed", "mis-set")


@pytest.mark.parametrize(
    "path", sorted(ROUNDS.with_name("supervisor-rounds").iterdir()), ids=lambda path: path.stem
)
def test_a_round_gets_the_model_labelled_verdict_on_its_first_line(path):
    text = path.read_text("utf-8")
    expected = json.loads(text.splitlines()[0].removeprefix("# verdict:"))
    assert [fault.kind.id for fault in ruling_on(text).faults] == expected
