"""Chooses the skills to drill: those that are missed, slow or long unseen, and that the table needs."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from random import Random

from msgspec import Struct

from trainer.coach.forecast import PACE
from trainer.coach.knowledge import Knowledge
from trainer.coach.standing import DAY
from trainer.drills.drill import PLAIN, Drill, Role
from trainer.house.game import Subject

_FADE = 0.85
"""Each answer counts this much of the one after it, so that a mended skill stops being asked."""
_STALE_DAYS = 14
_LEAST_COST = 0.1


class Aim(Struct, frozen=True):
    """One skill that can be drilled."""

    subject: Subject
    drill: Drill
    skill: str
    weight: float = 1

    @property
    def skill_title(self) -> str:
        return next(
            (str(each.title) for each in self.drill.skills if each.id == self.skill), "Any deal"
        )

    @property
    def title(self) -> str:
        return (
            str(self.drill.title)
            if self.skill == PLAIN
            else f"{self.drill.title}: {self.skill_title}"
        )


def need(known: Knowledge, drill: Drill, skill: str) -> float:
    """How much a skill wants practice: for being missed, slow, or long unseen."""
    answers = known.answers(drill, skill)
    if skill == PLAIN and not answers and drill.skills:
        # In some drills every plain deal is counted for a named skill.
        return min(need(known, drill, each.id) for each in drill.skills)
    weight = 0.0
    missed = 0.35
    right = 0.0
    seconds = 0.0
    for age, each in enumerate(reversed(answers)):
        fade = _FADE**age
        weight += fade
        missed += fade * (not each.right)
        right += fade * each.right
        seconds += fade * each.right * each.seconds
    slow = seconds / (right or 1) / known.target(drill) - 1
    unseen = (known.now - answers[-1].at) / (_STALE_DAYS * DAY) if answers else 0
    return (
        missed / (weight + 1) + 0.25 * min(1, max(0, slow)) + 0.25 * min(1, max(0, unseen))
    ) ** 2


def _taught_skills(subject: Subject, drill: Drill, known: Knowledge) -> list[str]:
    """A drill is open once it is tried or taught. One with no lesson follows its neighbours."""
    done = [each for each in subject.lessons if each.id in known.lessons]
    own = [each for each in subject.lessons if each.drill is drill]
    like = not own and any(each.drill.trains == drill.trains for each in done)
    if not (like or any(each.drill is drill for each in done) or known.last_seen([drill])):
        return []
    to_come = {
        skill
        for each in subject.lessons
        if each.needed_for and each not in done
        for skill in each.skills
    }
    skills = (each.id for each in drill.skills_under(subject.rules) if each.weight)
    return [PLAIN, *(each for each in skills if each not in to_come or known.answers(drill, each))]


def aims(subjects: Iterable[Subject], known: Knowledge, costs: Mapping[str, float]) -> list[Aim]:
    """Lists the dealing skills that have been taught, weighted by what their kind `costs` at the table."""
    found = [
        (subject, drill, skill)
        for subject in filter(known.has_begun, subjects)
        for drill in subject.drills
        if drill.role is Role.DEALER and not drill.whole_rounds
        for skill in _taught_skills(subject, drill, known)
    ]
    alike = Counter(drill.trains for _, drill, _ in found)

    def weight(drill: Drill) -> float:
        cost = _LEAST_COST + costs.get(drill.trains, 0) + costs.get(PACE, 0) / len(alike)
        return cost / alike[drill.trains] / sqrt(seconds_a_case(known, drill))

    return [Aim(subject, drill, skill, weight(drill)) for subject, drill, skill in found]


def pick_aim(rng: Random, among: Sequence[Aim], known: Knowledge) -> Aim:
    return rng.choices(among, [e.weight * need(known, e.drill, e.skill) for e in among])[0]


def seconds_a_case(known: Knowledge, drill: Drill) -> float:
    """Guesses how long a trainee takes over one case, with its feedback."""
    times = [each.seconds for skill in drill.skills for each in known.answers(drill, skill.id)[-3:]]
    slowness = sum(times) / len(times) / drill.target if times else 1.8
    return 3 + 0.45 * drill.limit * min(4, max(0.3, slowness))
