"""Recommends the next thing to do, from what a trainee has shown."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from trainer.coach.knowledge import Knowledge
from trainer.coach.standing import Level
from trainer.drills.drill import Drill
from trainer.drills.settings import Setting
from trainer.house.game import Subject

_MISSES_WORTH_A_RUN = 5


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
        next((s for s in (switch.usual, *switch.settings) if skill in drill.mix([s])), switch.usual)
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
        if drill.leads_to:
            continue
        if Level.WEAK in levels and not drill.whole_rounds:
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
                f"{'Audition' if drill.procedure else 'Timed'}: {drill.title}",
                why,
                _settings_for(drill, unready),
            )
    return None
