"""The strategy quiz and its chart, the mixed drill, and the calls that are asked from cards."""

from collections import Counter
from fractions import Fraction
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from tests.catalogue import DRILL, GAME, RULES, hand
from tests.keys import plain
from trainer.core.settlement import Action, Seat
from trainer.drills.answers import Chosen, Move, Moves
from trainer.drills.cases import SeatCase, TalkCase
from trainer.games.catalogue import GAMES
from trainer.house.rules_file import from_toml
from trainer.practice.quiz import quiz_plan
from trainer.scene.scene import StrategyChart


def quiz(*games, seed=0):
    plan = quiz_plan([(DRILL[f"{game}.strategy"], GAME[game].rules) for game in games])
    return list(islice(plan.deals(Random(seed)), plan.questions))


def verdict(game, cards, play, rules=None):
    case = SeatCase((), Seat(hand(game, cards), {"ante": 2500}))
    (step,) = DRILL[f"{game}.strategy"].script(case, rules or GAME[game].rules)
    return step.judge(Chosen(play))


def ringed(scene):
    (chart,) = (each for each in scene.items if isinstance(each, StrategyChart))
    return [
        (title, column, cell.words)
        for title, cells in chart.rows
        for column, cell in zip(chart.columns, cells, strict=True)
        if cell and cell.is_here
    ]


@pytest.mark.parametrize("game", GAME)
def test_a_quiz_is_ten_different_questions_from_easy_to_close(game):
    def margin(dealt):
        return max(
            dealt.drill.strategy.given_up(dealt.case, dealt.rules, each)
            for each in (None, Chosen("raise"), Chosen("fold"))
        )

    quizzes = [quiz(game, seed=seed) for seed in range(12)]
    assert all(len({repr(each.case) for each in dealt}) == 10 for dealt in quizzes)
    early, late = (fmean(margin(dealt[at]) for dealt in quizzes) for at in (3, 9))
    assert early > 1.5 * late


@pytest.mark.parametrize("game", ["lucky8", "rummy"])
def test_no_fixed_answer_wins_a_quiz_and_the_published_chart_wins_them_all(game):
    best = Counter()
    for seed in range(30):
        for dealt in quiz(game, seed=seed):
            cards = dealt.case.seat.cards
            if game == "rummy":
                raises = plain.points(cards) <= 20
            else:
                sets, side_cards = plain.count(cards)
                raises = sets >= 3 or (sets == 2 and side_cards <= 2)
            play = Chosen("raise" if raises else "fold")
            assert dealt.drill.strategy.given_up(dealt.case, dealt.rules, play) == 0
            best[raises] += 1
    assert 0.4 < best[True] / 300 < 0.6


def test_a_quiz_on_all_three_has_at_least_three_of_each():
    assert min(Counter(each.drill.id for each in quiz(*GAME)).values()) == 3


@pytest.mark.parametrize(
    ("game", "cards", "play", "place", "rule"),
    [
        ("rummy", "Kh 9s 2d", "raise", ("Best play", "21", "Fold"), "20 points or less"),
        ("rummy", "Ah 3s 5d", "fold", ("Best play", "9", "Raise"), "20 points or less"),
        (
            "lucky8",
            "8 8 7 7 7 7 6 6",
            "raise",
            ("2 sets", "6", "Fold"),
            "2 sets and at most 2 Side",
        ),
        ("lucky8", "8 8 8 8 8 7 7 7", "fold", ("5 sets", "3", "Raise"), "3 sets or more"),
    ],
)
def test_a_miss_shows_the_hand_s_place_on_the_chart_and_no_dollars(game, cards, play, place, rule):
    missed = verdict(game, cards, play)
    assert not missed.right and ringed(missed.scene) == [place]
    assert rule in missed.why and "$" not in missed.why + missed.cost


def test_the_chart_follows_the_house_s_pays():
    rules = from_toml('[rummy.pays.raise]\n0-30 = "100:1"', GAMES).rules["rummy"]
    assert verdict("rummy", "Kh 8s 2d", "raise", rules).right
    assert ringed(verdict("rummy", "Kh 8s 2d", "fold", rules).scene) == [
        ("Best play", "20", "Raise")
    ]


def test_a_wrong_knockout_bet_gives_up_the_gap_between_the_two_returns():
    chance = plain.chances(1)
    for dealt in quiz("knockout")[3:]:
        case = dealt.case
        odds = {bet: plain.odds_for(dealt.rules, bet) for bet in case.bets}
        odds |= {case.bets[1]: (case.offer.win, case.offer.stake)} if case.offer else {}
        back = {bet: chance[bet] * (1 + Fraction(*odds[bet])) for bet in case.bets}
        for bet in case.bets:
            lost = dealt.drill.strategy.given_up(case, dealt.rules, Chosen(bet))
            assert float(lost) == pytest.approx(float(max(back.values()) - back[bet]), abs=0.003)


@pytest.mark.parametrize("game", ["lucky8", "rummy"])
@pytest.mark.parametrize("topic", ["calls.count", "calls.no-qualify"])
def test_a_call_is_asked_from_the_cards_and_the_words_give_nothing_away(game, topic):
    for order in range(20):
        (step,) = DRILL[f"{game}.questions"].script(TalkCase(topic, order), GAME[game].rules)
        question = step.question
        rows = [each for each in question.scene.items if hasattr(each, "groups")]
        cards = [
            laid.card
            for row in rows
            for group in row.groups
            for laid in group.cards
            if laid.face_up
        ]
        cards = tuple(cards)
        if game == "rummy":
            call = (
                f"has {plain.points(cards)} point" if plain.points(cards) <= 20 else "not qualify"
            )
        else:
            call = f"has {plain.count(cards)[0]} set" if 8 in plain.pips(cards) else "not qualify"
        (right,) = (each for each in question.form.options if step.judge(Chosen(each.id)).right)
        assert call in right.label and question.prompt == "This is your hand. What do you say?"


def test_a_miscounted_stack_is_counted_and_the_payout_that_was_right_is_left_alone():
    case = SeatCase(
        hand("rummy", "9s 5d 3c"), Seat(hand("rummy", "2h 4s Ac"), {"ante": 4000, "bonus": 500})
    )
    (step,) = DRILL["rummy.payout"].script(case, RULES["rummy.payout"])
    paid = (
        Move("ante", Action.PAY, 3500),
        Move("raise", Action.PAY, 4000),
        Move("bonus", Action.PAY, 500),
    )
    assert step.judge(Moves(paid)).why == "Ante is 1 × $25 + 3 × $5 = $40. $40 at 1:1 pays $40."
