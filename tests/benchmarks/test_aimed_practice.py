"""A simulation, not a study of people: does aimed practice mend a planted weakness sooner?

The learner knows every skill of three drills at 97%, but one at 50%. Each question that carries
that skill closes 8% of the gap. The baseline deals the same drills in their usual mix.
"""

from random import Random
from statistics import median

from tests.benchmarks.timing import report
from tests.catalogue import DRILL, RULES
from trainer.coach.knowledge import Knowledge
from trainer.coach.standing import Standing
from trainer.coach.weak_spots import aimed_plan
from trainer.games.catalogue import SUBJECTS
from trainer.practice.mode import Mode
from trainer.practice.plan import drill_plan

DRILLS = [DRILL[name] for name in ("lucky8.set", "rummy.score", "chips.read")]
SKILLS = [(drill, skill.id) for drill in DRILLS for skill in drill.skills]
KNOWN, WEAK, MENDED, LEARNING, LEARNERS = 0.97, 0.5, 0.9, 0.08, 170


def usual_mix(rng):
    deals = [drill_plan(each, RULES[each.id], Mode.SPRINT).deals(rng) for each in DRILLS]
    while True:
        yield next(rng.choice(deals))


def learn(seed, aimed):
    """Questions until the weak skill is the neediest (if ever), and until it is mended."""
    rng, weak, accuracy, found = Random(seed), SKILLS[seed % len(SKILLS)], WEAK, None
    standings = {(drill.id, skill): Standing().after(True, 1, 1) for drill, skill in SKILLS}
    known = Knowledge(standings, 1)
    deals = aimed_plan(SUBJECTS, lambda: known).deals(rng) if aimed else usual_mix(rng)
    for asked, dealt in enumerate(deals, 1):
        skills = dealt.drill.steps(dealt.case, dealt.rules)[0].skills
        tested = dealt.drill is weak[0] and weak[1] in skills
        right = rng.random() < (accuracy if tested else KNOWN)
        accuracy += tested * LEARNING * (KNOWN - accuracy)
        for key in ((dealt.drill.id, skill) for skill in skills):
            standings[key] = standings.get(key, Standing()).after(right, 1, 1)
        if (
            not found
            and tested
            and not right
            and max(SKILLS, key=lambda each: known.need(*each)) == weak
        ):
            found = asked
        if accuracy >= MENDED:
            break
    return found or asked, asked


def test_aimed_practice():
    aimed, usual = ([learn(seed, way) for seed in range(LEARNERS)] for way in (True, False))
    found, mended = (
        [median(each[at] for each in runs) for runs in (aimed, usual)] for at in (0, 1)
    )
    report(
        f"Aimed practice: a simulation of {LEARNERS} learners",
        ("median questions", "aimed", "usual mix"),
        ("until the weakness ranks first", *found),
        ("until it is mended", *mended),
    )
    assert found[0] < found[1] and mended[0] < mended[1]
