"""Readiness, aimed practice, reviews, lessons and the ladder."""

from collections import Counter
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from tests.catalogue import DRILL, GAME, answered, knowledge
from tests.keys import plain, slips
from tests.keys.due_cards import grouped
from tests.keys.houses import HOUSES
from trainer.coach.aim import aims, pick_aim
from trainer.coach.day import local_day
from trainer.coach.reviews import due_reviews, review_after
from trainer.coach.standing import DAY, Level, Readiness, Standing
from trainer.drills.drill import PLAIN
from trainer.games.catalogue import GAMES, SUBJECTS
from trainer.games.lucky8.ladder import rung_of, work
from trainer.games.lucky8.trade import missed_trade
from trainer.house.house import under_rules
from trainer.house.rules_file import from_toml
from trainer.practice.lesson import lesson_plan

NOW = 1000 * DAY
SCORE = DRILL["rummy.score"]


def standing(marks, seconds=2, days_ago=0):
    """Each mark is an answer: r is right, and w is wrong."""
    so_far = Standing()
    for mark in marks:
        so_far = so_far.after(answered(mark == "r", seconds, NOW - days_ago * DAY))
    return so_far


@pytest.mark.parametrize(
    ("answers", "level"),
    [
        (standing(""), Level.UNTRIED),
        (standing("rrr"), Level.BUILDING),
        (standing("r" * 15), Level.BUILDING),
        (standing("r" * 16), Level.MASTERED),
        (standing("w" + "r" * 29), Level.MASTERED),
        (standing("ww" + "r" * 28), Level.BUILDING),
        (standing("w" * 50 + "r" * 30), Level.MASTERED),
        (standing("rw" * 15, seconds=0.1), Level.WEAK),
        (standing("r" * 30, seconds=5), Level.SLOW),
        (standing("r" * 30, days_ago=61), Level.UNTRIED),
    ],
)
def test_ready_rests_on_enough_recent_answers_within_the_target(answers, level):
    assert Readiness.of(answers, 4, NOW).level is level


@pytest.mark.parametrize(
    "flaw",
    [standing("rw" * 10), standing("r" * 20, seconds=9), standing("r" * 20, days_ago=20)],
    ids=["missed", "slow", "unseen"],
)
def test_practice_is_aimed_at_the_weak_skill(flaw):
    standings = {
        (SCORE.id, id): standing("r" * 20) for id in (PLAIN, *(each.id for each in SCORE.skills))
    }
    known = knowledge({**standings, (SCORE.id, "king-ace"): flaw}, NOW)
    rng = Random(0)
    among = aims([GAME["rummy"]], known, {})
    assert Counter(pick_aim(rng, among, known).skill for _ in range(400))["king-ace"] > 300


def answers(*days):
    """Each day is its number and its marks: r is right, w is wrong, and s is right but slow."""
    return [
        answered(mark != "w", 9 if mark == "s" else 2, day * DAY)
        for day, marks in days
        for mark in marks
    ]


@pytest.mark.parametrize(
    ("days", "due_on"),
    [
        ([(0, "rrr")], None),
        ([(0, "w")], 1),
        ([(0, "s")], 1),
        ([(0, "w" + "r" * 15)], 1),
        ([(0, "w"), (1, "r")], 1),
        ([(0, "w"), (1, "rr")], 4),
        ([(0, "w"), (1, "r" * 9), (2, "r" * 9)], 4),
        ([(0, "w"), (1, "rr"), (4, "rr")], 11),
        ([(0, "w"), (1, "rr"), (4, "rw")], 5),
        ([(0, "w"), (1, "rr"), (4, "rr"), (11, "rr")], 25),
        ([(0, "w"), (1, "rr"), (4, "rr"), (11, "rr"), (25, "rr")], None),
    ],
)
def test_a_review_comes_after_1_3_7_and_14_days(days, due_on):
    review = review_after(answers(*days), 4)
    assert (review and (review.due - local_day(0)).days) == due_on


def test_dealing_is_reviewed_first_and_a_mispaid_tie_at_the_table_comes_back_as_a_payout():
    standings = {
        ("rummy.strategy", "fold"): standing("w", days_ago=9),
        ("rummy.score", "pair"): standing("r", 30, days_ago=5),
        ("rummy.live", "tie"): standing("w", days_ago=1),
    }
    due = due_reviews(SUBJECTS, knowledge(standings, NOW))
    assert [(e.drill.id, e.skill) for e in due] == [
        ("rummy.payout", "tie"),
        ("rummy.score", "pair"),
        ("rummy.strategy", "fold"),
    ]


@pytest.mark.parametrize("house", ["published", "house", "own-table"])
@pytest.mark.parametrize("id", GAME)
def test_every_lesson_has_an_example_and_an_exercise_of_its_own_skills(id, house):
    (game,) = under_rules(HOUSES[house], [GAME[id]])
    for lesson in game.lessons:
        frames = lesson.example(game.rules)
        deals = lesson_plan(game.lessons, lesson, game.rules).deals(Random(0))
        assert frames and all(frame.caption for frame in frames)
        for skill, dealt in zip(lesson.skills, deals, strict=False):
            assert skill in (
                PLAIN,
                *(s for q in dealt.drill.steps(dealt.case, game.rules) for s in q.skills),
            )
    order = [each.id.partition(".")[2] for each in game.lessons]
    assert order[0] == "round"
    assert order.index("calls") < order.index("table") < order.index("strategy")


def exercise(game, id, count=150):
    lessons = GAME[game].lessons
    lesson = next(each for each in lessons if each.id == id)
    deals = lesson_plan(lessons, lesson, GAME[game].rules).deals(Random(1))
    return [next(deals).case.dealer for _ in range(count)]


def test_rummy_s_first_exercise_holds_no_trap():
    for cards in exercise("rummy", "rummy.points"):
        near = [(a, b) for a, b in combinations(cards, 2) if abs(a.rank - b.rank) == 1]
        pairs = [(a, b) for a, b in combinations(cards, 2) if a.rank == b.rank]
        assert not (pairs and any(a.suit == b.suit for a, b in near)), cards


def test_lucky_8_s_first_exercise_needs_no_trade():
    for cards in exercise("lucky8", "lucky8.sets", 60):
        without_a_trade = dict(slips.lucky8_settings(cards))["skipped-trade"]
        assert plain.tally(without_a_trade) == plain.count(cards)


def test_every_hand_has_a_rung_and_more_work_is_never_lower():
    hands = sorted(combinations_with_replacement(range(8, 0, -1), 8), key=work)
    rungs = [*map(rung_of, hands)]
    assert len(hands) == 6435 and rungs == sorted(rungs) and set(rungs) == set(range(1, 9))
    examples = (
        (8, 8, 7, 7, 7, 6, 5, 3),
        (8, 7, 7, 6, 6, 4, 3, 1),
        (8, 8, 7, 6, 4, 3, 2, 1),
        (4, 3, 3, 3, 3, 2, 2, 2),
    )
    assert rung_of(examples[0]) == 1 < rung_of(examples[1]) <= rung_of(examples[2])
    assert rung_of(examples[3]) > 3


@pytest.mark.parametrize("rung", range(1, 9))
def test_a_rung_is_dealt_to_order(rung):
    drill = DRILL["lucky8.set"]
    rng = Random(rung)
    cases = [drill.deal_near(rng, GAME["lucky8"].rules, rung) for _ in range(5)]
    assert {drill.ladder.rung(case) for case in cases} == {rung}


def test_a_missed_trade_ends_on_a_best_setting_and_marks_just_the_cards_that_move():
    rng = Random(2)
    for _ in range(300):
        cards = GAME["lucky8"].deck(None).draw(rng, 8)
        given = grouped(cards, rng.choice(sorted(plain.settings(plain.pips(cards))))).groups
        trade = missed_trade(cards, given)
        assert all(sum(plain.pip(cards[at]) for at in each) == 8 for each in trade.sets)
        used = sum(trade.sets, ())
        assert len(used) == len(set(used))
        assert (len(trade.sets), 8 - len(used)) == plain.count(cards)
        assert set(used) ^ set(sum(given, ())) <= trade.moved and "for ." not in trade.words


@pytest.mark.parametrize(
    ("game", "skill", "house"),
    [
        ("knockout", "odd-half", '[knockout.pays]\nround1 = "1:1"'),
        ("knockout", "odd-half", "[knockout]\nmin_bet = 10\nmax_bet = 10"),
        ("rummy", "big-bonus", '[rummy.pays.bonus]\n0-10 = "3:1"'),
    ],
)
def test_nobody_is_held_to_a_skill_that_the_house_rules_out(game, skill, house):
    published = GAME[game]
    payout = DRILL[f"{game}.payout"]
    (changed,) = under_rules(from_toml(house, GAMES).rules, [published])
    (wanted,) = (each for each in payout.skills if each.id == skill)
    assert not wanted.fits(payout.deal(Random(0), changed.rules, skill), changed.rules)
    known = knowledge({(payout.id, skill): standing("w", days_ago=2)}, NOW)
    assert due_reviews([published], known) and not due_reviews([changed], known)
    assert skill not in [each.skill for each in aims([changed], known, {})]


@pytest.mark.parametrize(
    "house",
    ['[rummy.pays.bonus]\nsuited-a23 = "100:1"', '[lucky8.pays.bonus]\n8 = "100:1"'],
)
def test_every_payout_skill_is_dealt_when_only_the_rarest_hand_wins_the_side_bet(house):
    game = house[1:].partition(".")[0]
    payout = DRILL[f"{game}.payout"]
    rules = from_toml(house, GAMES).rules[game]
    rng = Random(0)
    skills = payout.skills_under(rules) * 3
    assert [s.id for s in skills if not s.fits(payout.deal(rng, rules, s.id), rules)] == []
