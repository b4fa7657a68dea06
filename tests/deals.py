"""Digests of what fixed seeds deal. `python -m tests.deals` prints them."""

import json
from hashlib import sha256
from itertools import islice
from random import Random

import msgspec

from tests.catalogue import DRILL, GAME, RULES
from trainer.drills.cases import LiveCase
from trainer.practice.exam import exam_plan, with_rules
from trainer.practice.lesson import lesson_plan
from trainer.table.faults import TASK_OF_DUTY

DUTY_SKILLS = {task.skill for task in TASK_OF_DUTY.values()}
DEALT = [name for name, drill in DRILL.items() if not (drill.is_retired or name.endswith(".deck"))]


def cards_of(case):
    """A live round is held to its cards. Its bets follow the chips that its players bought."""
    if isinstance(case, LiveCase):
        return case.dealer, [seat.cards for seat in case.seats]
    return case


def digest(cases):
    return sha256(msgspec.json.encode(list(map(cards_of, cases)))).hexdigest()[:16]


def dealt_by_drill(name):
    drill = DRILL[name]
    skills = ["plain", *(each.id for each in drill.skills_under(RULES[name]))]
    if drill.procedure:
        skills = [each for each in skills if each not in DUTY_SKILLS]
    rng = Random(name)
    return digest(drill.deal(rng, RULES[name], skill) for skill in skills for _ in range(2))


def dealt_by_course(name):
    game = GAME[name]
    asked = [each for each in game.lessons if not each.drill.whole_rounds]
    plans = [lesson_plan(game.lessons, each, game.rules) for each in asked]
    lessons = [each.case for plan in plans for each in islice(plan.deals(Random(1)), 2)]
    exam = exam_plan(with_rules(game.exam, "", RULES), DRILL)
    return digest([*lessons, *(each.case for each in exam.deals(Random(1)))])


if __name__ == "__main__":
    found = {name: dealt_by_drill(name) for name in DEALT}
    print(json.dumps(found | {name: dealt_by_course(name) for name in GAME}, indent=1))
