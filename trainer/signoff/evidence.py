"""What a trainer is shown before they sign a dealer off: the exam, the audition, and anything odd."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum

from msgspec import Struct

from trainer.core.language import Phrase
from trainer.house.game import Game
from trainer.practice.exam import Exam
from trainer.signoff.classroom import AuditionResult, ClassMember
from trainer.signoff.sign_off import pay_alike
from trainer.signoff.sitting import MINUTES_TO_BEGIN, SittingResult

_OLDEST = timedelta(days=365)
_SLACK = timedelta(days=1)
"""Two computers may be in different time zones."""


class Oddity(StrEnum):
    """Something that a trainer should know before they sign. Its value is stored with the sign-off."""

    OTHER_PAYS = "other-pays"
    EXAM_PIN = "exam-pin"
    AUDITION_PIN = "audition-pin"
    NOT_ISSUED = "not-issued"
    SHORT_EXAM = "short-exam"
    EDITED_EXAM = "edited-exam"
    OTHER_RECORD = "other-record"
    STRANGE_DATE = "strange-date"
    WINDOW_LEFT = "window-left"
    FAILED_SINCE = "failed-since"
    NOT_TICKED = "not-ticked"
    VOIDED = "voided"


ODDITY_WORDS = {
    Oddity.OTHER_PAYS: Phrase("The exam had other pays than the house has now."),
    Oddity.EXAM_PIN: Phrase("The exam was not released with today's PIN."),
    Oddity.AUDITION_PIN: Phrase("The audition was not recorded under today's PIN."),
    Oddity.NOT_ISSUED: Phrase("This desk did not issue the exam."),
    Oddity.SHORT_EXAM: Phrase("The exam was shorter than the ready one, or had a lower pass mark."),
    Oddity.EDITED_EXAM: Phrase("The exam was edited: it is not the ready one."),
    Oddity.OTHER_RECORD: Phrase(
        "The exam or the audition was under another name, or on a joined record."
    ),
    Oddity.STRANGE_DATE: Phrase(
        "A date is strange: in the future, over a year old, or long after the release."
    ),
    Oddity.WINDOW_LEFT: Phrase("The dealer left the window during the exam."),
    Oddity.FAILED_SINCE: Phrase("They failed the exam after this pass."),
    Oddity.NOT_TICKED: Phrase("Not every point of the audition was ticked."),
    Oddity.VOIDED: Phrase("An exam, an audition or a sign-off of theirs in this game was voided."),
}


class Evidence(Struct, frozen=True):
    """The grounds for one sign-off."""

    exam: SittingResult
    audition: AuditionResult
    oddities: tuple[Oddity, ...]


def _rounds(exam: Exam) -> int:
    return exam.table.rounds if exam.table else 0


def _about_the_exam(exam: Exam, game: Game) -> Iterator[Oddity]:
    ready = game.exam
    if any(
        not pay_alike(rules, game.rules) for drill, rules in exam.rules.items() if game.owns(drill)
    ):
        yield Oddity.OTHER_PAYS
    if (
        exam.questions < ready.questions
        or exam.pass_mark < ready.pass_mark
        or _rounds(exam) < _rounds(ready)
    ):
        yield Oddity.SHORT_EXAM
    elif (exam.parts, exam.pass_mark, exam.table) != (ready.parts, ready.pass_mark, ready.table):
        yield Oddity.EDITED_EXAM


def _is_strange(day: date, today: date) -> bool:
    return not today - _OLDEST <= day <= today + _SLACK


def _has_strange_date(result: SittingResult, audition: AuditionResult, today: date) -> bool:
    started = datetime.fromisoformat(result.sitting.started)
    release = result.sitting.release
    if release and release.at:
        waited = started - datetime.fromisoformat(release.at)
        if not timedelta() <= waited <= timedelta(minutes=MINUTES_TO_BEGIN + 1):
            return True
    return _is_strange(started.astimezone(UTC).date(), today) or _is_strange(
        audition.audition.on, today
    )


def _is_under_another_record(
    dealer: ClassMember, result: SittingResult, audition: AuditionResult
) -> bool:
    sitting = result.sitting
    profile = dealer.profile
    released_for = sitting.release.dealer if sitting.release else profile.id
    has_same_name = sitting.name == profile.name and sitting.badge in ("", profile.badge)
    return not has_same_name or {released_for, audition.act.profile} != {profile.id}


def _oddities(
    dealer: ClassMember, game: Game, result: SittingResult, audition: AuditionResult, pin: str
) -> Iterator[Oddity]:
    yield from _about_the_exam(result.exam, game)
    release = result.sitting.release
    if not release or release.pin != pin:
        yield Oddity.EXAM_PIN
    if audition.act.pin != pin:
        yield Oddity.AUDITION_PIN
    if not result.issued:
        yield Oddity.NOT_ISSUED
    if _is_under_another_record(dealer, result, audition):
        yield Oddity.OTHER_RECORD
    if _has_strange_date(result, audition, dealer.coach.known.today):
        yield Oddity.STRANGE_DATE
    if result.sitting.times_left:
        yield Oddity.WINDOW_LEFT
    if any(each.number > result.number and not each.passed for each in dealer.tries(game)):
        yield Oddity.FAILED_SINCE
    if not all(ticked for _, ticked in audition.audition.checks):
        yield Oddity.NOT_TICKED
    voids = [
        *(each.void for each in dealer.results_in(game)),
        *(each.void for each in dealer.auditions_in(game)),
        *(each.void for each in dealer.sign_offs if each.sign_off.game == game.id),
    ]
    if any(voids):
        yield Oddity.VOIDED


def evidence_for(dealer: ClassMember, game: Game, pin: str) -> Evidence | None:
    """Gathers the latest pass and the latest audition, if that is a pass too. `pin` is today's mark."""
    passes = [each for each in dealer.tries(game) if each.passed]
    audition = dealer.latest_audition(game)
    if not (passes and audition and audition.passed):
        return None
    return Evidence(passes[-1], audition, tuple(_oddities(dealer, game, passes[-1], audition, pin)))
