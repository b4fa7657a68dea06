"""Pays that are lawful but far from the published ones still give right results."""

import tomllib
from fractions import Fraction
from math import comb
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from tests.catalogue import DRILL, GAME, answered, hand, judged, knowledge
from trainer.coach.standing import Level, Standing
from trainer.core.settlement import Action, Seat
from trainer.drills.answers import Move, Moves, Pointed
from trainer.drills.cases import AuditCase, SeatCase
from trainer.games.catalogue import GAMES
from trainer.house.rules_file import from_toml, read_fields
from trainer.practice.plan import DealtCase, replay_plan
from trainer.scene.layout import load_layout
from trainer.scene.scene import Tag
from trainer.table.faults import TASK_OF_DUTY

_LIVE_ROUNDS = 40
"""Nothing is planted at the live table, so each skill has to come up within these."""


def rules_of(text):
    (game,) = tomllib.loads(text)
    return from_toml(text, GAMES).rules[game]


def test_a_large_bet_at_long_odds_does_not_overflow():
    rules = rules_of('[lucky8]\nstake = 10000\n[lucky8.pays]\nante = "10000:1"')
    value = GAME["lucky8"].solve(rules, hand("lucky8", "8 8 8 8 8 8 8 8")).facts["raise_ev"]
    # Eight sets beat every hand that is left. The raise wins too if the dealer has a joker.
    assert value == float(10_000 + 1 - Fraction(comb(56, 8), comb(58, 8)))


@pytest.mark.parametrize("game", ["lucky8", "rummy"])
@pytest.mark.parametrize("stake", [10_000, 999_999_999])
def test_the_size_of_the_bet_changes_no_edge_at_whole_odds(game, stake):
    small = rules_of(f'[{game}.pays]\nante = "10000:1"')
    large = structs.replace(small, stake=stake * 100)
    assert GAME[game].analyze(large, "optimal") == GAME[game].analyze(small, "optimal")


def all_ready(game, rules):
    """A trainee who is ready in every skill that a timed run can deal."""
    ready = Standing()
    for _ in range(16):
        ready = ready.after(answered(True, 0.1, 0))
    # The duties come up in a shift, whatever the pays.
    dealt = {(game.live.id, task.skill) for task in TASK_OF_DUTY.values()}
    drills = [drill for drill in game.drills if not drill.is_retired]
    for drill in drills:
        every = {(drill.id, each.id) for each in drill.skills}
        for seed in range(_LIVE_ROUNDS if drill.procedure else 1):
            if drill.procedure and every <= dealt:
                break
            for wanted in drill.mix(rules=rules):
                asked = drill.steps(drill.deal(Random(seed + 1), rules, wanted), rules)
                dealt |= {(drill.id, skill) for each in asked for skill in each.skills}
    known = knowledge(dict.fromkeys(dealt, ready), 0)
    return {level for drill in drills for level in known.levels(drill, rules)} == {Level.MASTERED}


ODDS = st.sampled_from(["1:100", "1:3", "1:2", "1:1", "7:5", "4:1", "10000:1"])
PAYS = {
    "lucky8": {
        "ante": ODDS,
        "raise": ODDS,
        "bonus": st.dictionaries(st.sampled_from("01458"), ODDS, max_size=2),
    },
    "rummy": {
        "ante": ODDS,
        "raise": st.dictionaries(st.sampled_from(["0", "1-30"]), ODDS),
        "bonus": st.dictionaries(st.sampled_from(["suited-a23", "1", "30"]), ODDS, max_size=2),
    },
    "knockout": {bet: st.just("1:1") | ODDS for bet in GAME["knockout"].first_bets},
}


@pytest.mark.parametrize("name", GAME)
@settings(max_examples=8)
@given(data=st.data())
def test_under_any_pays_every_skill_that_is_asked_for_can_be_dealt(name, data):
    fields = {name: {"pays": data.draw(st.fixed_dictionaries(PAYS[name]))}}
    rules = read_fields(fields, GAMES).rules[name]
    game = GAME[name].with_rules(rules)
    assert all_ready(game, rules)


def test_close_folds_are_left_out_where_there_are_none():
    rules = rules_of('[rummy.pays]\nante = "1:2"')
    drill = DRILL["rummy.strategy"]
    game = GAME["rummy"].with_rules(rules)
    assert [each.id for each in drill.skills_under(rules)] == ["raise", "fold", "close-raise"]
    assert all_ready(game, rules)
    assert list(drill.mix([drill.switches[0].setting("close")], rules)) == ["close-raise"]


def test_a_seed_deals_one_way_whatever_was_dealt_before():
    rules = rules_of('[rummy.pays]\nante = "1:2"')
    drill = DRILL["rummy.strategy"]
    assert len({drill.deal(Random(1), rules, "close-fold").seat.cards for _ in range(3)}) == 1


def test_a_setting_with_nothing_to_deal_is_not_offered():
    drill = DRILL["lucky8.strategy"]
    offered = drill.offered(drill.switches[0], rules_of('[lucky8.pays]\nante = "10000:1"'))
    assert [each.id for each in offered] == ["all", "as-dealt", "chart"]


PAYS_NOTHING = rules_of('[knockout.pays]\nround1 = "1:100"')
SMALL_WIN = SeatCase(hand("knockout", "A"), Seat(bets={"round1": 500}))


@pytest.mark.parametrize(
    ("move", "right"),
    [
        (Move("round1", Action.PAY, 0), True),
        (Move("round1", Action.PUSH), True),
        (Move("round1", Action.PAY, 50), False),
        (Move("round1", Action.TAKE), False),
    ],
)
def test_a_win_that_rounds_down_to_nothing_is_keyed_and_called_as_a_win(move, right):
    verdict = judged(DRILL["knockout.payout"], SMALL_WIN, PAYS_NOTHING, "pay", Moves((move,)))
    assert (verdict.right, verdict.model) == (right, Moves((Move("round1", Action.PAY, 0),)))
    assert verdict.call == "Round 1 wins, but rounds down to nothing."
    assert [str(each.label) for each in verdict.scene.items if isinstance(each, Tag)] == ["Pay $0"]


def test_paying_nothing_is_no_way_to_push():
    case = SeatCase(hand("rummy", "2s 4d 6d"), Seat(hand("rummy", "2h 4s 6c"), {"ante": 500}))
    moves = Moves((Move("ante", Action.PAY, 0), Move("raise", Action.PUSH)))
    assert not judged(DRILL["rummy.payout"], case, GAME["rummy"].rules, "pay", moves).right


def test_an_audit_does_not_call_such_a_win_a_push():
    drill = DRILL["knockout.audit"]
    case = AuditCase(SMALL_WIN.dealer, SMALL_WIN.seat)
    (question,) = drill.steps(case, PAYS_NOTHING)
    assert [str(each.label) for each in question.scene.items if isinstance(each, Tag)] == [
        "Not paid"
    ]
    assert judged(drill, case, PAYS_NOTHING, "audit", Pointed(None)).right


def test_such_a_win_is_paid_by_typing_0(trainee):
    dealt = DealtCase(DRILL["knockout.payout"], PAYS_NOTHING, SMALL_WIN)
    run = trainee.begin(replay_plan([dealt]))
    trainee.press("0", "Enter")
    assert run.played[0].right


@pytest.mark.parametrize("game", GAME.values(), ids=GAME)
def test_every_felt_that_has_a_bet_on_it_prints_what_it_pays(game):
    for drill in (each for each in game.drills if not each.is_retired):
        for question in drill.steps(drill.deal(Random(0), game.rules), game.rules):
            layout = load_layout(question.scene.layout)
            printed = {each.pays for each in layout.spots.values()} | {
                each.bet for each in layout.pays
            }
            assert set(game.bet_names) & set(layout.spots) <= printed


@pytest.mark.parametrize(
    ("game", "bet", "words"),
    [
        ("lucky8", "ante", "Ante pays 7:5"),
        ("lucky8", "raise", "In to Win pays 7:5"),
        ("rummy", "ante", "Ante pays 7:5"),
    ],
)
def test_a_changed_price_is_on_the_felt_in_the_hints_and_in_help(trainee, game, bet, words):
    drill = DRILL[f"{game}.payout"]
    felts = []
    for text in ("", f'[{game}.pays]\n{bet} = "7:5"'):
        house = from_toml(text, GAMES)
        trainee.session.set_house(house)
        case = drill.deal(Random(0), GAME[game].rules)
        run = trainee.begin(replay_plan([DealtCase(drill, house.rules[game], case)]))
        felts.append(trainee.screen.felt.grab().toImage())
    assert felts[0] != felts[1] and any(words in str(hint) for hint in run.question.hints)
    trainee.press("F1")
    assert words in trainee.texts()
