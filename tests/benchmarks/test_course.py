"""A simulation, not a study of people: how soon does the course get a learner ready, and is its forecast true?

Each learner practises one game for 20 minutes a day, and misses one day in seven, some of them in a row.
They are at audition standard on the first morning when they would pass 80% of auditions.
"""

from itertools import product
from statistics import fmean, median

from msgspec import structs

from tests.benchmarks.first_coach import follow_first_coach, follow_own_head
from tests.benchmarks.memories import HELD_OUT, TUNED_ON
from tests.benchmarks.student import START, Student
from tests.benchmarks.timing import report
from tests.catalogue import GAME
from trainer.coach.aim import pick_aim
from trainer.coach.standing import DAY
from trainer.coach.today import Coach, DonePart, Goal, PartKind

RATES, LEARNERS, MINUTES, MOST_DAYS, STANDARD = (0.1, 0.16, 0.25), 2, 20, 90, 0.8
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
            if part.kind is PartKind.LIVE:
                student.deal_round(part.level, money=part.money)
            else:
                is_review = part.kind is PartKind.REVIEW
                aim = (
                    part.aims[at] if is_review else pick_aim(student.rng, part.aims, student.known)
                )
                student.answer(aim.drill, aim.skill)
        day = structs.replace(day, done=(*day.done, DonePart(part.kind, student.seconds - began)))


def plain_average(student):
    """The share of clean rounds among the last 20, as the chance of five in a row."""
    rounds = [each for each in student.rounds if each.is_evidence][-20:]
    return fmean(not each.faults for each in rounds) ** 5


def train(game, memory, rate, seed, baseline=None):
    """Gives the hours to audition standard, and each morning's forecast beside the truth."""
    student = Student(game, memory, rate, f"{game} {rate} {seed}")
    steps, hours, ready_on, mornings, away = baseline and baseline(student), None, None, [], 0
    for day in range(MOST_DAYS):
        student.now = START + day * DAY
        truth = student.pass_rate()
        if not baseline and not (told := coach_of(student).forecast(student.game)).rounds_needed:
            mornings.append((told.chance, truth, plain_average(student), day, told.days_to_ready))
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
    dates = [
        day + ahead - ready_on
        for *_, day, ahead in mornings
        if ahead and ready_on and day < ready_on
    ]
    return (
        hours or student.seconds / 3600,
        hours is not None,
        [each[:3] for each in mornings],
        dates,
    )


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
        course, *others = (
            learners(memory, each) for each in (None, follow_first_coach, follow_own_head)
        )
        cells = (
            f"{median(e[0] for e in way):.1f} ({sum(e[1] for e in way)})"
            for way in (course, *others)
        )
        times.append((name, *cells))
        mornings, dates = ([each for run in course for each in run[at]] for at in (2, 3))
        bands = (f"{gap:+} ({count})" for count, gap in fifths(mornings))
        errors = f"{error(mornings, 0):.1f} / {error(mornings, 2):.1f}"
        forecasts.append(
            (name, *bands, errors, f"{median(dates):+.0f} / {median(map(abs, dates)):.0f}")
        )
        assert len(mornings) > 100
    count = len(GAME) * len(RATES) * LEARNERS
    report(
        f"A simulation: median hours to audition standard (how many of {count} got there in {MOST_DAYS} days)",
        ("", "the course", "release 1", "no coach"),
        *times,
    )
    report(
        "A simulation: the forecast less the pass rate, in points (mornings)",
        ("", "0-20%", "20-40%", "40-60%", "60-80%", "80-100%", "RMS / plain", "date: bias/off"),
        *forecasts,
    )
