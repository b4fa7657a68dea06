"""A simulation, not a study of people: how soon does the course get a learner ready, and is its forecast true?

Each learner practises one game for 20 minutes a day, and misses one day in seven, some of them in a row.
They are at audition standard on the first morning when they would pass 80% of auditions.
"""

from itertools import product
from statistics import fmean, median

from msgspec import structs

from tests.benchmarks.memories import HELD_OUT, TUNED_ON
from tests.benchmarks.student import START, Student
from tests.benchmarks.timing import report
from tests.catalogue import GAME
from trainer.coach.aim import pick_aim
from trainer.coach.day import DonePart, Goal, PartKind
from trainer.coach.standing import DAY
from trainer.coach.table_work import Taught
from trainer.coach.today import Coach
from trainer.coach.track import hours_to_go
from trainer.shift.plan import HelpLevel

RATES, LEARNERS, MINUTES, MOST_DAYS, STANDARD = (0.1, 0.16, 0.25), 3, 20, 120, 0.8
DAYS_AFTER = 8
"""A learner on the course goes on a little, so that high forecasts are tried too."""


def coach_of(student):
    return Coach(student.subjects, student.known, Goal((student.game.id,), minutes=MINUTES))


def follow_the_course(student):
    day = coach_of(student).begin_day()
    while part := coach_of(student).next_part(day):
        began = student.seconds
        if part.lesson:
            student.learn(part.lesson, right=3)
        for at in range(part.count):
            if part.trap:
                student.meet_trap(part.trap)
            elif part.kind is PartKind.LIVE:
                student.deal_round(part.level, part.taught, part.trouble_share)
            else:
                is_review = part.kind is PartKind.REVIEW
                aim = (
                    part.aims[at] if is_review else pick_aim(student.rng, part.aims, student.known)
                )
                student.answer(aim.drill, aim.skill)
        done = DonePart(part.kind, student.seconds - began, trap=part.trap.id if part.trap else "")
        day = structs.replace(day, done=(*day.done, done))


def follow_own_head(student):
    """The baseline, with no coach: the lessons, and then half at the table and half in the drills."""
    lessons = [lesson for subject in student.subjects for lesson in subject.lessons]
    for lesson in (*lessons, *student.game.duty_lessons):
        student.learn(lesson, right=1)
        yield
    drills = [drill for subject in student.subjects for drill in subject.drills if drill.trains]
    everything = Taught(trouble=True, money=True, duties=student.game.rules.duties)
    while True:
        began = student.seconds
        for _ in range(5):
            student.deal_round(HelpLevel.WATCHED, everything)
            yield
        until = 2 * student.seconds - began
        while student.seconds < until:
            drill = student.rng.choice(drills)
            mix = drill.mix()
            for skill in student.rng.choices(list(mix), list(mix.values()), k=drill.lengths[0]):
                student.answer(drill, skill)
                yield


def plain_average(student):
    """The share of clean rounds among the last 20, as the chance of five in a row."""
    rounds = [each for each in student.rounds if each.is_evidence][-20:]
    return fmean(not each.faults for each in rounds) ** 5


def train(game, memory, rate, seed, baseline=None):
    """Gives the hours to audition standard, and each morning's forecast beside the truth."""
    student = Student(game, memory, rate, f"{game} {rate} {seed}")
    steps, hours, ready_on, mornings, away = baseline and baseline(student), None, None, [], 0
    estimates = []
    for day in range(MOST_DAYS):
        student.now = START + day * DAY
        truth = student.pass_rate()
        if not baseline and not (told := coach_of(student).forecast(student.game)).rounds_needed:
            mornings.append((told.chance, truth, plain_average(student)))
        if not (baseline or hours):
            estimates.append((student.seconds / 3600, hours_to_go(coach_of(student), student.game)))
        if hours is None and truth >= STANDARD:
            hours, ready_on = student.seconds / 3600, day
        if hours and (baseline or day >= ready_on + DAYS_AFTER):
            break
        away = max(0, away - 1) or student.rng.choices((0, 1, 2, 5), (91, 5, 3, 1))[0]
        until = student.seconds + 60 * MINUTES * (not away)
        if not (baseline or away):
            follow_the_course(student)
        while baseline and student.seconds < until:
            next(steps)
    misses = [spent + to_go - hours for spent, to_go in estimates if hours]
    return hours or student.seconds / 3600, hours is not None, mornings, misses


def learners(memory, baseline=None, count=LEARNERS):
    return [
        train(game, memory, rate, seed, baseline)
        for game, rate, seed in product(GAME, RATES, range(count))
    ]


def fifths(mornings):
    """For each fifth of the forecast's range: its mornings, and the forecast less the truth, in points."""
    bands = [[each for each in mornings if min(4, int(each[0] * 5)) == fifth] for fifth in range(5)]
    return [
        (len(band), round(100 * fmean(f - t for f, t, _ in band)) if band else 0) for band in bands
    ]


def error(mornings, place):
    return 100 * fmean((each[place] - each[1]) ** 2 for each in mornings) ** 0.5


def test_the_course():
    times, forecasts = [], []
    for memory in (*TUNED_ON, *HELD_OUT):
        name = memory.__name__ + ", held out" * (memory in HELD_OUT)
        ways = course, _ = [learners(memory, each) for each in (None, follow_own_head)]
        hours = [median(each[0] for each in way) for way in ways]
        cells = (
            f"{took:.1f} ({sum(e[1] for e in way)})" for took, way in zip(hours, ways, strict=True)
        )
        mornings, misses = ([each for run in course for each in run[at]] for at in (2, 3))
        estimate = f"{median(misses):+.1f} / {median(map(abs, misses)):.1f}"
        times.append((name, *cells, f"{1 - hours[0] / hours[1]:.0%}", estimate))
        bands = (f"{gap:+} ({count})" for count, gap in fifths(mornings))
        forecasts.append((name, *bands, f"{error(mornings, 0):.1f} / {error(mornings, 2):.1f}"))
        assert len(mornings) > 100
    count = len(GAME) * len(RATES) * LEARNERS
    report(
        f"A simulation: median hours to audition standard (how many of {count} got there in {MOST_DAYS} days)",
        ("", "the course", "no coach", "saved", "hours to go: bias/off"),
        *times,
    )
    report(
        "A simulation: the forecast less the pass rate, in points (mornings)",
        ("", "0-20%", "20-40%", "40-60%", "60-80%", "80-100%", "RMS / plain"),
        *forecasts,
    )
