"""Plans a run that is aimed at a trainee's weak spots."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from trainer.coach.knowledge import Knowledge
from trainer.drills.drill import PLAIN, PLAIN_SHARE
from trainer.house.game import Subject
from trainer.practice.mode import Mode
from trainer.practice.plan import DealtCase, Plan

AIMED_QUESTIONS = 20


def aimed_plan(subjects: Sequence[Subject], knowledge: Callable[[], Knowledge]) -> Plan:
    """Plans a run at the skills that most need practice.

    Fresh hands from the drills tried so far, aimed anew after each answer.

    Whole tables are too long to mix in. A newcomer gets each subject's first drill.
    """
    known = knowledge()
    short = [(d, each.rules) for each in subjects for d in each.drills if not d.whole_rounds]
    tried = [(drill, rules) for drill, rules in short if known.last_seen([drill])]
    pool = tried or [(each.drills[0], each.rules) for each in subjects]
    skills = [
        (drill, rules, skill.id) for drill, rules in pool for skill in drill.skills_under(rules)
    ]

    def deals(rng: Random) -> Iterator[DealtCase]:
        while True:
            now = knowledge()
            needs = [now.need(drill, skill) for drill, _, skill in skills]
            ((drill, rules, skill),) = rng.choices(skills, needs)
            yield DealtCase(
                drill, rules, drill.deal(rng, rules, PLAIN if rng.random() < PLAIN_SHARE else skill)
            )

    return Plan("Your weak spots", Mode.PRACTICE, deals, AIMED_QUESTIONS)
