"""Release 1's coach, as the baseline of the simulation.

It is given the live table and the chip drills, which release 1 lacked, as two more things to get ready.
"""

from trainer.coach.standing import DAY, Level
from trainer.drills.drill import PLAIN

NEW_LESSONS = ("round", "calls", "questions", "strategy")


def _need(known, drill, skill):
    answers = known.answers(drill, skill)
    fades = [0.85**age for age in reversed(range(len(answers)))]
    misses = sum(fade for fade, each in zip(fades, answers, strict=True) if not each.right)
    slow = (known.readiness(drill, skill).seconds or 0) / known.target(drill) - 1
    unseen = (known.now - answers[-1].at) / (14 * DAY) if answers else 0
    missed = (misses + 0.35) / (sum(fades) + 1)
    return (missed + 0.25 * min(1, max(0, slow)) + 0.25 * min(1, max(0, unseen))) ** 2


def _weak_spots(student):
    known = student.known
    tried = [
        (s, d)
        for s in student.subjects
        for d in s.drills
        if not d.whole_rounds and known.last_seen([d])
    ]
    skills = [
        (drill, skill.id) for subject, drill in tried for skill in drill.skills_under(subject.rules)
    ]
    for _ in range(20):
        known = student.known
        ((drill, skill),) = student.rng.choices(skills, [_need(known, *each) for each in skills])
        student.answer(drill, PLAIN if student.rng.random() < 0.25 else skill)
        yield


def _run(student, drill, *, timed):
    if drill.procedure:
        for _ in range(5):
            student.deal_round("audition" if timed else "watched", money=True)
            yield
        return
    mix = drill.mix()
    for _ in range(drill.lengths[0]):
        student.answer(drill, student.rng.choices(list(mix), list(mix.values()))[0])
        yield


def _next_in(student, subject):
    known = student.known
    for lesson in subject.lessons:
        if lesson.id not in known.lessons and not lesson.id.endswith(NEW_LESSONS):
            student.learn(lesson, right=1)
            return iter([None])
    for drill in (each for each in subject.drills if not each.id.endswith("questions")):
        if drill.is_retired:
            continue
        levels = known.levels(drill, subject.rules)
        if set(levels) == {Level.UNTRIED}:
            return _run(student, drill, timed=False)
        if Level.WEAK in levels and not drill.whole_rounds:
            return _weak_spots(student)
        if set(levels) != {Level.READY}:
            return _run(student, drill, timed=True)
    return None


def follow_first_coach(student):
    """Does what the coach's one recommendation says, for ever. It yields after each question."""
    while True:
        if len(student.misses) >= 5:
            yield from student.replay_misses(15)
            continue
        advised = (_next_in(student, each) for each in student.subjects)
        yield from next(filter(None, advised), None) or _weak_spots(student)


def follow_own_head(student):
    """A second baseline, with no coach: the lessons, and then half at the table and half in the drills."""
    for subject in student.subjects:
        for lesson in subject.lessons:
            student.learn(lesson, right=1)
            yield
    drills = [drill for subject in student.subjects for drill in subject.drills if drill.trains]
    while True:
        began = student.seconds
        yield from _run(student, student.subjects[0].live, timed=False)
        until = 2 * student.seconds - began
        while student.seconds < until:
            yield from _run(student, student.rng.choice(drills), timed=False)
