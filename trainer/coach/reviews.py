"""Reviews: a skill that was missed, or slow, comes back after a gap, and then after longer ones."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta

from msgspec import Struct

from trainer.coach.knowledge import Knowledge
from trainer.coach.standing import Answered
from trainer.drills.drill import PLAIN, Drill, Role
from trainer.house.game import Subject

RIGHT_TO_PASS = 2
_GAPS = tuple(timedelta(days) for days in (1, 3, 7, 14))
"""By the calendar, at whatever hour the trainee comes."""
_SLOW = 1.5
"""Times the target."""


class Review(Struct, frozen=True):
    """When a skill is next to be asked."""

    due: date
    passed: int
    """How many of its gaps it has come through."""
    missed: bool
    """It began with a wrong answer, and not only with a slow one."""


class DueReview(Struct, frozen=True):
    """A skill whose time has come."""

    subject: Subject
    drill: Drill
    skill: str
    review: Review


def _after_a_slip(review: Review | None, answer: Answered) -> Review:
    """Starts again from the first gap. A slow answer does not wipe out a miss that is still waiting."""
    miss_is_waiting = review is not None and review.missed and answer.day < review.due
    return Review(answer.day + _GAPS[0], passed=0, missed=miss_is_waiting or not answer.right)


def _after_a_pass(review: Review, answer: Answered) -> Review | None:
    """Moves on to the next gap, if there is one."""
    passed = review.passed + 1
    if passed == len(_GAPS):
        return None
    return Review(answer.day + _GAPS[passed], passed, review.missed)


def review_after(answers: Iterable[Answered], target: float) -> Review | None:
    """Finds the review that a skill's answers leave open. An answer before it is due passes nothing."""
    review: Review | None = None
    right_since_due = 0
    for answer in answers:
        if not answer.right or answer.seconds > _SLOW * target:
            review = _after_a_slip(review, answer)
            right_since_due = 0
        elif review and answer.day >= review.due:
            right_since_due += 1
            if right_since_due == RIGHT_TO_PASS:
                review = _after_a_pass(review, answer)
                right_since_due = 0
    return review


def _misses(answers: Iterable[Answered]) -> list[Answered]:
    return [each for each in answers if not each.right]


def _answers(subject: Subject, known: Knowledge, drill: Drill, skill: str) -> Sequence[Answered]:
    """A miss comes back even if it had help. So does a mispaid bet, in the drill that teaches its result."""
    standing = known.standing(drill, skill)
    answers = [*standing.answers, *_misses(standing.with_help)]
    if drill.trains == "settle" and skill != PLAIN:
        for table in subject.drills:
            if table.whole_rounds:
                at_the_table = known.standing(table, skill)
                answers += _misses((*at_the_table.answers, *at_the_table.with_help))
    return sorted(answers, key=lambda answer: answer.at)


def _due_in(subject: Subject, drill: Drill, known: Knowledge) -> Iterator[DueReview]:
    for skill in (PLAIN, *(each.id for each in drill.skills)):
        review = review_after(_answers(subject, known, drill, skill), known.target(drill))
        if review is None or review.due > known.today:
            continue
        # Asked last, since it may take the solver, which the home screen does not wait for.
        if all(each.possible(subject.rules) for each in drill.skills if each.id == skill):
            yield DueReview(subject, drill, skill, review)


def _place_in_line(due: DueReview) -> tuple[bool, bool, date]:
    return due.drill.role is not Role.DEALER, not due.review.missed, due.review.due


def due_reviews(subjects: Iterable[Subject], known: Knowledge) -> list[DueReview]:
    """Lists what is due: dealing before all else, misses before slow answers, and then the oldest."""
    due = list[DueReview]()
    for subject in filter(known.has_answered_in, subjects):
        for drill in subject.drills:
            if not drill.whole_rounds:
                due += _due_in(subject, drill, known)
    return sorted(due, key=_place_in_line)
