"""Chooses the skills to drill: those that are missed, slow or long unseen, and that the table needs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import sqrt
from random import Random

from msgspec import Struct, structs

from trainer.coach.forecast import PACE
from trainer.coach.knowledge import Knowledge
from trainer.coach.standing import DAY
from trainer.core.language import tr
from trainer.drills.drill import PLAIN, Drill, Role
from trainer.house.game import Subject
from trainer.table.faults import TASK_OF_DUTY

_FADE = 0.85
"""Each answer counts this much of the one after it, so that a mended skill stops being asked."""
_MISSED_AT_FIRST = 0.35
"""The share of a skill's questions that a trainee is taken to miss, before they answer any."""
_NEED_IF_SLOW = 0.25
_NEED_IF_STALE = 0.25
_STALE_DAYS = 14
_LEAST_COST = 0.1

_ANSWERS_TIMED = 3
"""The latest of each skill, from which the time for a case is guessed."""
_FEEDBACK_SECONDS = 3
_SHARE_OF_THE_LIMIT = 0.45
"""What a case takes at the target pace."""
_NEWCOMERS_SLOWNESS = 1.8
_LEAST_SLOWNESS = 0.3
_MOST_SLOWNESS = 4


class Aim(Struct, frozen=True):
    """One skill that can be drilled."""

    subject: Subject
    drill: Drill
    skill: str
    weight: float = 1

    @property
    def skill_title(self) -> str:
        """The skill's name, without its drill's."""
        for skill in self.drill.skills:
            if skill.id == self.skill:
                return str(skill.title)
        return tr("Any deal")

    @property
    def title(self) -> str:
        """The drill's name, with the skill's unless any deal will do."""
        if self.skill == PLAIN:
            return str(self.drill.title)
        return tr("{drill}: {skill}", drill=self.drill.title, skill=self.skill_title)


def _within(least: float, value: float, most: float) -> float:
    return min(most, max(least, value))


def need(known: Knowledge, drill: Drill, skill: str) -> float:
    """Gives how much a skill wants practice: for being missed, slow, or long unseen."""
    answers = known.answers(drill, skill)
    if skill == PLAIN and not answers and drill.skills:
        # In some drills every plain deal is counted for a named skill.
        return min(need(known, drill, each.id) for each in drill.skills)
    asked = 0.0
    missed = _MISSED_AT_FIRST
    right = 0.0
    seconds = 0.0
    for age, answer in enumerate(reversed(answers)):
        weight = _FADE**age
        asked += weight
        if answer.right:
            right += weight
            seconds += weight * answer.seconds
        else:
            missed += weight
    over_target = seconds / (right or 1) / known.target(drill) - 1
    staleness = (known.now - answers[-1].at) / (_STALE_DAYS * DAY) if answers else 0
    for_misses = missed / (asked + 1)
    for_slowness = _NEED_IF_SLOW * _within(0, over_target, 1)
    for_staleness = _NEED_IF_STALE * _within(0, staleness, 1)
    return (for_misses + for_slowness + for_staleness) ** 2


def priority(aim: Aim, known: Knowledge) -> float:
    """Gives an aim's claim on the trainee's time: what it is worth, by how much they need it."""
    return aim.weight * need(known, aim.drill, aim.skill)


def seconds_a_case(known: Knowledge, drill: Drill) -> float:
    """Guesses how long a trainee takes over one case, with its feedback."""
    times = [
        answer.seconds
        for skill in drill.skills
        for answer in known.answers(drill, skill.id)[-_ANSWERS_TIMED:]
    ]
    slowness = sum(times) / len(times) / drill.target if times else _NEWCOMERS_SLOWNESS
    at_target = _SHARE_OF_THE_LIMIT * drill.limit
    return _FEEDBACK_SECONDS + at_target * _within(_LEAST_SLOWNESS, slowness, _MOST_SLOWNESS)


def _is_open(subject: Subject, drill: Drill, known: Knowledge) -> bool:
    """A drill is open once it is tried or taught. One with no lesson follows its duty, or its neighbours."""
    if known.last_seen([drill]):
        return True
    if any(TASK_OF_DUTY[duty].skill == drill.trains for duty in known.duties):
        return True
    finished = known.finished_lessons(subject)
    if any(lesson.drill is drill for lesson in subject.lessons):
        return any(lesson.drill is drill for lesson in finished)
    return any(lesson.drill.trains == drill.trains for lesson in finished)


def _taught_skills(subject: Subject, drill: Drill, known: Knowledge) -> Iterator[str]:
    """Yields a drill's skills, but for any that is untried and has a lesson still to come."""
    untaught = set[str]()
    for lesson in subject.lessons:
        if lesson.needed_for and lesson.id not in known.lessons:
            untaught.update(lesson.skills)
    yield PLAIN
    for skill in drill.skills_under(subject.rules):
        if skill.weight and (skill.id not in untaught or known.answers(drill, skill.id)):
            yield skill.id


def dealing_drills(subject: Subject) -> list[Drill]:
    """Lists the drills that train one part of a dealer's work."""
    return [each for each in subject.drills if each.role is Role.DEALER and not each.whole_rounds]


def _taught_aims(subject: Subject, known: Knowledge) -> Iterator[Aim]:
    for drill in dealing_drills(subject):
        if _is_open(subject, drill, known):
            for skill in _taught_skills(subject, drill, known):
                yield Aim(subject, drill, skill)


def aims(subjects: Iterable[Subject], known: Knowledge, costs: Mapping[str, float]) -> list[Aim]:
    """Lists the dealing skills that have been taught, weighted by what their kind `costs` at the table."""
    begun = filter(known.has_begun, subjects)
    taught = [aim for subject in begun for aim in _taught_aims(subject, known)]
    aims_by_kind = Counter(aim.drill.trains for aim in taught)

    def weight(drill: Drill) -> float:
        share_of_pace = costs.get(PACE, 0) / len(aims_by_kind)
        cost = _LEAST_COST + costs.get(drill.trains, 0) + share_of_pace
        return cost / aims_by_kind[drill.trains] / sqrt(seconds_a_case(known, drill))

    return [structs.replace(aim, weight=weight(aim.drill)) for aim in taught]


def pick_aim(rng: Random, among: Sequence[Aim], known: Knowledge) -> Aim:
    """Draws the next skill to ask, each as often as its priority."""
    return rng.choices(among, [priority(aim, known) for aim in among])[0]
