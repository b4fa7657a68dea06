"""Reviews: a skill that was missed, or slow, comes back after a gap, and then after longer ones."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from trainer.coach.knowledge import Knowledge
from trainer.coach.standing import DAY, Answered
from trainer.drills.drill import PLAIN, Drill, Role
from trainer.house.game import Game, Subject

GAPS = tuple(days * DAY for days in (1 / 3, 2.5, 6.5, 13.5))
"""So the next day, and then 3, 7 and 14 days on, at whatever hour the trainee comes."""
RIGHT_TO_PASS = 2
SLOW = 1.5
"""Times the target."""


class Review(Struct, frozen=True):
    due: float
    passed: int
    """How many of its gaps it has come through."""
    missed: bool
    """It began with a wrong answer, and not only with a slow one."""


def review_after(answers: Iterable[Answered], target: float) -> Review | None:
    """Finds the review that a skill's answers leave open. An answer before it is due passes nothing."""
    review = None
    right = 0
    for each in answers:
        if not each.right or each.seconds > SLOW * target:
            still_missed = bool(review and review.missed and each.at < review.due)
            review = Review(each.at + GAPS[0], 0, still_missed or not each.right)
            right = 0
        elif review and each.at >= review.due and (right := right + 1) == RIGHT_TO_PASS:
            passed = review.passed + 1
            right = 0
            review = (
                Review(each.at + GAPS[passed], passed, review.missed) if GAPS[passed:] else None
            )
    return review


class DueReview(Struct, frozen=True):
    subject: Subject
    drill: Drill
    skill: str
    review: Review


def _answers(subject: Subject, known: Knowledge, drill: Drill, skill: str) -> Sequence[Answered]:
    """A bet that was mispaid at the live table comes back in the drill that teaches its result."""
    own = known.answers(drill, skill)
    live = subject.live if isinstance(subject, Game) else None
    if not live or drill.trains != "settle" or skill == PLAIN:
        return own
    missed = (each for each in known.answers(live, skill) if not each.right)
    return sorted((*own, *missed), key=lambda each: each.at)


def due_reviews(subjects: Iterable[Subject], known: Knowledge) -> list[DueReview]:
    """Lists what is due: dealing before all else, misses before slow answers, and then the oldest."""
    found = [
        DueReview(subject, drill, skill, review)
        for subject in filter(known.has_answered_in, subjects)
        for drill in subject.drills
        if not drill.procedure
        for skill in (PLAIN, *(each.id for each in drill.skills))
        if (review := review_after(_answers(subject, known, drill, skill), known.target(drill)))
        and review.due <= known.now
        # Asked last, since it may take the solver, which the home screen does not wait for.
        and all(each.possible(subject.rules) for each in drill.skills if each.id == skill)
    ]
    return sorted(
        found,
        key=lambda each: (
            each.drill.role is not Role.DEALER,
            not each.review.missed,
            each.review.due,
        ),
    )
