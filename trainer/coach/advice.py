"""Chooses what to practise, from what a trainee has shown."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum, auto
from random import Random

from msgspec import Struct

from trainer.coach.standing import DAY, Level, Readiness, Standing, Standings
from trainer.core.rules import Rules
from trainer.drills.drill import PLAIN, PLAIN_SHARE, Drill, Report, Setting
from trainer.house.game import Subject
from trainer.practice.plan import Dealt, Mode, Plan

AIMED_QUESTIONS = 20
_FADE = 0.85
"""Each answer counts this much of the one after it, so that a mended skill stops being asked."""
_STALE_DAYS = 14
_MISSES_WORTH_A_RUN = 5


class Knowledge(Struct, frozen=True):
    """All that the coach knows of one trainee."""

    standings: Standings
    now: float
    targets: Mapping[str, float] = {}
    lessons: frozenset[str] = frozenset()
    open_misses: int = 0

    def target(self, drill: Drill) -> float:
        return self.targets.get(drill.id, drill.target)

    def readiness(self, drill: Drill, skill: str) -> Readiness:
        standing = self.standings.get((drill.id, skill), Standing())
        return Readiness.of(standing, self.target(drill), self.now)

    def levels(self, drill: Drill, rules: Rules) -> list[Level]:
        return [self.readiness(drill, skill.id).level for skill in drill.skills_under(rules)]

    def last_seen(self, drills: Sequence[Drill]) -> int:
        """When any of these drills was last answered, or 0."""
        ids = {drill.id for drill in drills}
        seen = (each.answers[-1].at for (drill, _), each in self.standings.items() if drill in ids)
        return max(seen, default=0)

    def need(self, drill: Drill, skill: str) -> float:
        """How much a skill wants practice: for being missed, slow, or long unseen."""
        answers = self.standings.get((drill.id, skill), Standing()).answers
        fades = [_FADE**age for age in reversed(range(len(answers)))]
        misses = sum(fade for fade, each in zip(fades, answers, strict=True) if not each.right)
        missed = (misses + 0.35) / (sum(fades) + 1)
        slow = (self.readiness(drill, skill).seconds or 0) / self.target(drill) - 1
        unseen = (self.now - answers[-1].at) / (_STALE_DAYS * DAY) if answers else 0
        return (missed + 0.25 * min(1, max(0, slow)) + 0.25 * min(1, max(0, unseen))) ** 2


def aimed_plan(subjects: Sequence[Subject], knowledge: Callable[[], Knowledge]) -> Plan:
    """Fresh hands from the drills tried so far, aimed anew after each answer.

    Whole tables are too long to mix in. A newcomer gets each subject's first drill.
    """
    known = knowledge()
    short = [
        (d, each.rules) for each in subjects for d in each.drills if d.report is not Report.SHIFT
    ]
    tried = [(drill, rules) for drill, rules in short if known.last_seen([drill])]
    pool = tried or [(each.drills[0], each.rules) for each in subjects]
    skills = [
        (drill, rules, skill.id) for drill, rules in pool for skill in drill.skills_under(rules)
    ]

    def deals(rng: Random) -> Iterator[Dealt]:
        while True:
            now = knowledge()
            needs = [now.need(drill, skill) for drill, _, skill in skills]
            ((drill, rules, skill),) = rng.choices(skills, needs)
            yield Dealt(
                drill, rules, drill.deal(rng, rules, PLAIN if rng.random() < PLAIN_SHARE else skill)
            )

    return Plan("Your weak spots", Mode.PRACTICE, deals, AIMED_QUESTIONS)


class Advice(Enum):
    LESSON = auto()
    MISTAKES = auto()
    WEAK_SPOTS = auto()
    PRACTICE = auto()
    TIMED = auto()


class Recommendation(Struct, frozen=True):
    advice: Advice
    subject: Subject
    drill: Drill
    label: str
    why: str
    settings: tuple[Setting, ...] = ()


def recommend(subjects: Sequence[Subject], known: Knowledge) -> Recommendation:
    """The next thing to do, in the subject last worked on until all of it is ready."""
    by_recency = sorted(
        subjects, key=lambda each: (not each.lessons, -known.last_seen(each.drills))
    )
    first = by_recency[0]
    if known.open_misses >= _MISSES_WORTH_A_RUN:
        why = "Put your stored misses right before they become habits."
        return Recommendation(Advice.MISTAKES, first, first.drills[0], "Replay your mistakes", why)
    for subject in by_recency:
        if found := _next_in(subject, known):
            return found
    why = "Every skill is ready. Keep them fresh."
    return Recommendation(
        Advice.WEAK_SPOTS, first, first.drills[0], "Practise your weak spots", why
    )


def _settings_for(drill: Drill, skill: str) -> tuple[Setting, ...]:
    """The usual settings, but for any switch whose usual one never deals this skill."""
    return tuple(
        next(
            s
            for s in (switch.settings[switch.default], *switch.settings)
            if skill in drill.mix([s])
        )
        for switch in drill.switches
    )


def _next_in(subject: Subject, known: Knowledge) -> Recommendation | None:
    for number, lesson in enumerate(subject.lessons, 1):
        if lesson.id not in known.lessons:
            why = f"{subject.title}, lesson {number} of {len(subject.lessons)}."
            return Recommendation(
                Advice.LESSON, subject, lesson.drill, f"Learn: {lesson.title}", why
            )
    for drill in subject.drills:
        skills, levels = drill.skills_under(subject.rules), known.levels(drill, subject.rules)
        if set(levels) == {Level.UNTRIED}:
            return Recommendation(
                Advice.PRACTICE,
                subject,
                drill,
                f"Practise: {drill.title}",
                f"{subject.title}: {drill.title} is new to you.",
            )
        if Level.WEAK in levels and drill.report is not Report.SHIFT:
            why = f"Needs work: {skills[levels.index(Level.WEAK)].title}."
            return Recommendation(
                Advice.WEAK_SPOTS, subject, drill, "Practise your weak spots", why
            )
        if set(levels) != {Level.READY}:
            why = f"{subject.title}: {levels.count(Level.READY)} of {len(levels)} skills are ready."
            unready = next(
                s.id for s, level in zip(skills, levels, strict=True) if level is not Level.READY
            )
            return Recommendation(
                Advice.TIMED,
                subject,
                drill,
                f"Timed: {drill.title}",
                why,
                _settings_for(drill, unready),
            )
    return None
