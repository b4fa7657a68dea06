"""Trouble shows on the felt, has one remedy, and is counted as caught, missed or a false alarm."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from tests.catalogue import GAME
from tests.keys import plain
from tests.table.plain_dealer import PlainRound
from trainer.scene.scene import Chips, Row
from trainer.table.acts import Challenge, FloorRules, PutBack, Remedy, SetHand
from trainer.table.players import next_deal, pick_trouble, seat_players
from trainer.table.right_acts import model_round
from trainer.table.round import TroubleKind
from trainer.table.scene import table_scene

AT_ANY_TABLE = {
    "late-bet": "refuse",
    "added": "floor",
    "pinched": "floor",
    "outside-limits": "correct",
}
WITH_HANDS = {"wrong-raise": "correct", "misdeal": "floor", "exposed": "floor"}
TROUBLES = [
    (game, kind, remedy)
    for game in GAME
    for kind, remedy in (AT_ANY_TABLE | ({} if game == "knockout" else WITH_HANDS)).items()
]
every_trouble = pytest.mark.parametrize(("game", "kind", "remedy"), TROUBLES)


def troubled(game, kind):
    """Lists rounds in which this trouble comes up, with the model's acts and the place of its challenge."""
    rounds = []
    for seed in range(12):
        dealt = PlainRound(game, seed, trouble=TroubleKind(kind))
        acts = [act for _, act in model_round(dealt.table)]
        rounds += [(dealt, acts, at) for at, act in enumerate(acts) if isinstance(act, Challenge)]
    assert len(rounds) >= 5
    return rounds


@every_trouble
def test_trouble_that_is_challenged_with_its_remedy_is_caught(game, kind, remedy):
    for dealt, acts, at in troubled(game, kind):
        ruling = dealt.rule(acts)
        assert acts[at].remedy == remedy and not ruling.faults
        assert [(each.kind, each.seat) for each in ruling.caught] == [(kind, acts[at].seat)]


@every_trouble
def test_another_remedy_is_one_fault(game, kind, remedy):
    """The floor is always right, and so is refusing a bet outside the limits."""
    other = Remedy.CORRECT if remedy == "refuse" else Remedy.REFUSE
    faults = [] if kind == "outside-limits" else ["wrong-remedy"]
    for dealt, acts, at in troubled(game, kind):
        acts[at] = Challenge(acts[at].seat, other)
        acts = [act for act in acts[: at + 2] if act != FloorRules()] + acts[at + 2 :]
        assert [each.kind.id for each in dealt.rule(acts).faults] == faults


@every_trouble
def test_trouble_that_is_dealt_past_is_one_miss(game, kind, remedy, monkeypatch):
    for dealt, acts, at in troubled(game, kind):
        with monkeypatch.context() as patch:
            patch.setattr("trainer.table.right_acts.troubles", lambda table: [])
            blind = [act for _, act in islice(model_round(dealt.table), 200)]
        if any(isinstance(act, PutBack) for act in blind):
            # Taking the whole of a bet that is over the maximum is a second slip.
            assert kind == "outside-limits"
            continue
        ruling = dealt.rule(blind)
        missed = [(each.kind.id, each.trouble, each.seat) for each in ruling.faults]
        assert missed == [("trouble-missed", kind, acts[at].seat)] and not ruling.caught


@every_trouble
def test_trouble_can_be_seen_on_a_still_table(game, kind, remedy):
    """Putting it right changes the chips or cards that are drawn, or the hand is of the wrong size."""
    for dealt, acts, at in troubled(game, kind):
        before, after = (
            {item for item in table_scene(table).items if isinstance(item, Chips | Row)}
            for table in dealt.rule(acts).tables[at : at + 2]
        )
        seat = f"seat{acts[at].seat}."
        if kind == "misdeal":
            (row,) = (each for each in before if each.spot == f"{seat}cards")
            assert abs(sum(len(fan.cards) for fan in row.groups) - len(dealt.dealer)) == 1
        else:
            assert before != after and all(each.spot.startswith(seat) for each in before ^ after)


def test_a_mis_set_hand_is_caught_by_setting_it_and_missed_by_leaving_it():
    seen = 0
    for seed in range(30):
        dealt = PlainRound("lucky8", seed, trouble=TroubleKind.MIS_SET)
        wrong = [
            n for n, seat in dealt.seats.items() if not (seat.folded or plain.set_rightly(seat))
        ]
        if wrong and plain.qualifies("lucky8", dealt.dealer):
            acts = [act for _, act in model_round(dealt.table)]
            seen = seen + 1
            assert [each.seat for each in dealt.rule(acts).caught] == wrong
            left = [e for e in acts if not (isinstance(e, SetHand) and e.seat in wrong)]
            assert [(e.kind.id, e.seat) for e in dealt.rule(left).faults] == [
                ("trouble-missed", *wrong)
            ]
    assert seen >= 5


@pytest.mark.parametrize("game", GAME)
def test_trouble_is_rare_and_of_every_kind(game):
    rng = Random(0)
    kinds = Counter(pick_trouble(rng, GAME[game].live.procedure) for _ in range(2000))
    assert 0.7 < kinds.pop(None) / 2000 < 0.8
    assert set(kinds) - {"mis-set"} == {kind for name, kind, _ in TROUBLES if name == game}


def test_nobody_folds_a_strong_hand():
    folded = [
        (game, seat.cards)
        for game in ("lucky8", "rummy")
        for seed in range(150)
        for seat in PlainRound(game, seed).seats.values()
        if seat.folded
    ]
    assert len(folded) > 100
    assert all(plain.count(c)[0] < 4 if g == "lucky8" else plain.points(c) > 12 for g, c in folded)


@pytest.mark.parametrize("game", GAME)
def test_a_pinch_lifts_one_chip_and_leaves_the_rest_of_the_stack(game):
    procedure = GAME[game].live.procedure
    rules = GAME[game].rules
    pinches = 0
    for rng in map(Random, range(60)):
        players = seat_players(rng, procedure, rules, 3)
        deal = next_deal(rng, procedure, rules, players, TroubleKind.PINCHED)
        for each in deal.troubles:
            stake = deal.players[each.seat].bets[each.bet]
            pinches = pinches + 1
            assert (*rules.chips.make(stake - each.cents), each.cents) == rules.chips.make(stake)
    assert pinches > 10
