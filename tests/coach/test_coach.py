"""Readiness, aimed practice, recommendations and lessons."""

from collections import Counter
from random import Random

import pytest

from tests.catalogue import DRILL, GAME
from trainer.coach.advice import Advice, recommend
from trainer.coach.knowledge import Knowledge
from trainer.coach.standing import DAY, Level, Readiness, Standing
from trainer.coach.weak_spots import aimed_plan
from trainer.drills.drill import PLAIN, Drill
from trainer.games.catalogue import GAMES, SUBJECTS
from trainer.house.rules_file import from_toml, under_rules

NOW = 1000 * DAY
SCORE = DRILL["rummy.score"]


def standing(marks, seconds=2, days_ago=0):
    made = Standing()
    for mark in marks:
        made = made.after(mark == "r", seconds, NOW - days_ago * DAY)
    return made


@pytest.mark.parametrize(
    ("answers", "level"),
    [
        (standing(""), Level.UNTRIED),
        (standing("rrr"), Level.BUILDING),
        (standing("r" * 15), Level.BUILDING),
        (standing("r" * 16), Level.READY),
        (standing("w" + "r" * 29), Level.READY),
        (standing("ww" + "r" * 28), Level.BUILDING),
        (standing("w" * 50 + "r" * 30), Level.READY),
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
def test_practice_is_aimed_at_the_weak_skill_with_a_quarter_plain(flaw, monkeypatch):
    standings = {(SCORE.id, skill.id): standing("r" * 20) for skill in SCORE.skills}
    known, asked = Knowledge({**standings, (SCORE.id, "king-ace"): flaw}, NOW), Counter()
    monkeypatch.setattr(Drill, "deal", lambda drill, rng, rules, skill: asked.update([skill]))
    deals = aimed_plan(SUBJECTS, lambda: known).deals(Random(0))
    assert {next(deals).drill for _ in range(400)} == {SCORE}
    assert asked["king-ace"] > 200 and 75 < asked[PLAIN] < 125


def test_the_course_goes_from_lessons_to_practice_to_timed():
    lessons = frozenset(each.id for game in GAME.values() for each in game.lessons)

    def advice(marks, **known):
        standings = {(SCORE.id, skill.id): standing(marks) for skill in SCORE.skills}
        found = recommend(SUBJECTS, Knowledge(standings, NOW, **known))
        return found.advice, found.drill.id

    assert recommend(SUBJECTS, Knowledge({}, NOW)).label == "Learn: Make sets of 8"
    assert advice("r") == (Advice.LESSON, SCORE.id)
    assert advice("r", open_misses=5)[0] is Advice.MISTAKES
    assert advice("rw", lessons=lessons) == (Advice.WEAK_SPOTS, SCORE.id)
    assert advice("rrr", lessons=lessons) == (Advice.TIMED, SCORE.id)
    assert advice("r" * 16, lessons=lessons) == (Advice.PRACTICE, "rummy.showdown")


@pytest.mark.parametrize("game", GAME.values(), ids=GAME)
def test_every_lesson_has_a_possible_example_and_one_to_try(game):
    for lesson in game.lessons:
        frames = lesson.example(game.rules)
        assert frames and all(frame.caption for frame in frames)
        dealt = next(lesson.plan(game.rules).deals(Random(0)))
        assert lesson.skill in (
            PLAIN,
            *(s for q in dealt.drill.steps(dealt.case, game.rules) for s in q.skills),
        )
    assert {f"{game.id}.payout", f"{game.id}.table"} <= {each.drill.id for each in game.lessons}


def test_the_coach_leads_from_the_prompted_table_to_the_live_one():
    game = GAME["knockout"]
    lessons, prompted = frozenset(each.id for each in game.lessons), DRILL["knockout.table"]
    ready = {
        (d.id, s.id): standing("r" * 16, 1)
        for d in game.drills
        for s in d.skills
        if not d.whole_rounds
    }
    assert recommend([game], Knowledge(ready, NOW, lessons=lessons)).drill is prompted
    tried = ready | {(prompted.id, prompted.skills[0].id): standing("rw", 1)}
    assert recommend([game], Knowledge(tried, NOW, lessons=lessons)).drill is DRILL["knockout.live"]


@pytest.mark.parametrize(
    ("game", "skill", "house"),
    [
        ("knockout", "odd-half", '[knockout.pays]\nround1 = "1:1"'),
        ("knockout", "odd-half", "[knockout]\nmin_bet = 10\nmax_bet = 10"),
        ("rummy", "big-bonus", '[rummy.pays.bonus]\n0-10 = "3:1"'),
    ],
)
def test_nobody_is_held_to_a_skill_that_the_house_rules_out(game, skill, house):
    published, payout = GAME[game], DRILL[f"{game}.payout"]
    (changed,) = under_rules(from_toml(house, GAMES).rules, [published])
    (wanted,) = (each for each in payout.skills if each.id == skill)
    assert not wanted.fits(payout.deal(Random(0), changed.rules, skill), changed.rules)
    skills = [(d.id, s.id) for d in published.drills for s in d.skills if s.id != skill]
    lessons = frozenset(each.id for each in published.lessons)
    known = Knowledge(dict.fromkeys(skills, standing("r" * 16, 1)), NOW, lessons=lessons)
    assert recommend([published], known).advice is Advice.TIMED
    assert recommend([changed], known).why.startswith("Every skill is ready")


@pytest.mark.parametrize(
    "house",
    ['[rummy.pays.bonus]\nsuited-a23 = "100:1"', '[lucky8.pays.bonus]\n8 = "100:1"'],
)
def test_every_payout_skill_is_dealt_when_only_the_rarest_hand_wins_the_side_bet(house):
    game, rng = house[1:].partition(".")[0], Random(0)
    payout, rules = DRILL[f"{game}.payout"], from_toml(house, GAMES).rules[game]
    skills = payout.skills_under(rules) * 3
    assert [s.id for s in skills if not s.fits(payout.deal(rng, rules, s.id), rules)] == []
