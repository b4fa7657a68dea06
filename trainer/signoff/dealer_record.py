"""One dealer's record in words, the same on the trainer's screen and on paper."""

from collections.abc import Iterator, Sequence
from uuid import UUID

from msgspec import Struct, structs

from trainer.coach.words import chance_in_figures
from trainer.core.language import Text, shown_name, tr, tr_count
from trainer.core.words import sentence, short_date
from trainer.house.game import Game, Subject
from trainer.practice.exam import Exam
from trainer.signoff.classroom import AuditionResult, ClassMember, Status, status_of
from trainer.signoff.desk_acts import Void
from trainer.signoff.evidence import ODDITY_WORDS
from trainer.signoff.sign_off import SignOffResult
from trainer.signoff.sitting import SittingOutcome, SittingResult, describe_void


class RecordLine(Struct, frozen=True):
    """A sitting, an audition or a sign-off."""

    id: UUID
    day: str
    """As text that sorts."""
    when: str
    what: str
    outcome: str
    standing: str
    """Whether it counts, and on whose word."""
    counts: bool
    passed: bool
    sitting: SittingResult | None = None
    upholds_a_sign_off: bool = False


def hours_in_words(seconds: float) -> str:
    """Writes a length of time to the nearest minute.

    >>> hours_in_words(600), hours_in_words(4000)
    ('10 min', '1 h 7 min')
    """
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return tr("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return tr("{minutes} min", minutes=minutes)


def last_active(dealer: ClassMember) -> str:
    """Says how long ago a dealer last practised."""
    if not dealer.last_active:
        return tr("Never")
    if dealer.days_away == 0:
        return tr("Today")
    if dealer.days_away == 1:
        return tr("Yesterday")
    return tr_count("{count} day ago", "{count} days ago", dealer.days_away)


def in_brief(dealer: ClassMember, game: Subject) -> str:
    """Gives a standing with its chance of a pass, or the tries that it took."""
    status = dealer.status(game)
    tries = len(dealer.tries(game))
    if signed := dealer.sign_off(game):
        return (
            tr("{status}, {date}", status=status, date=short_date(signed.sign_off.on))
            if signed.stands
            else str(status)
        )
    if status is Status.PASSED:
        return tr_count("{status}, {count} try", "{status}, {count} tries", tries, status=status)
    if tries:
        return tr_count(
            "{status}, {count} exam failed", "{status}, {count} exams failed", tries, status=status
        )
    chance = dealer.chance(game)
    if chance is None or status is Status.NOT_STARTED:
        return str(status)
    return tr("{status}, {chance}", status=status, chance=chance_in_figures(chance))


def _describe_tries(tries: Sequence[SittingResult]) -> str:
    if not tries:
        return tr("None that counts")
    for number, result in enumerate(tries, 1):
        if result.passed:
            return tr("Passed, at try {number}", number=number)
    return tr_count("Failed {count} time", "Failed {count} times", len(tries))


def _describe_auditions(dealer: ClassMember, game: Game) -> str:
    """Tells of the latest audition that is not void, or else the latest."""
    auditions = dealer.auditions_in(game)
    if not auditions:
        return tr("Not held")
    latest = dealer.latest_audition(game) or auditions[-1]
    return tr("{outcome}, {date}", outcome=latest.outcome, date=short_date(latest.audition.on))


def game_facts(dealer: ClassMember, subject: Subject) -> dict[str, str]:
    """Gives the lines of a dealer's record in one subject, each under its heading, to be shown in order."""
    lessons = tr(
        "{done} of {total}", done=dealer.lessons_finished(subject), total=len(subject.lessons)
    )
    facts = {
        tr("Practice"): hours_in_words(dealer.seconds_in(subject)),
        tr("Lessons"): lessons,
    }
    if isinstance(subject, Game):
        facts[tr("Exam")] = _describe_tries(dealer.tries(subject))
        facts[tr("Audition")] = _describe_auditions(dealer, subject)
    return facts


def describe_exam_terms(exam: Exam) -> str:
    """Names an exam, with what it takes to pass."""
    if not exam.table:
        return tr("{exam}: {mark} to pass, no live rounds", exam=exam.label, mark=exam.pass_mark)
    return tr_count(
        "{exam}: {mark} to pass, {count} live round",
        "{exam}: {mark} to pass, {count} live rounds",
        exam.table.rounds,
        exam=exam.label,
        mark=exam.pass_mark,
    )


def _sitting_line(result: SittingResult) -> RecordLine:
    return RecordLine(
        id=result.sitting.run,
        day=result.sitting.started,
        when=result.when,
        what=describe_exam_terms(result.exam),
        outcome=tr("{outcome}, {score}", outcome=result.outcome, score=result.score),
        standing=result.standing,
        counts=result.counts,
        passed=result.passed,
        sitting=result,
    )


def audition_sentences(result: AuditionResult) -> Iterator[str]:
    """Says who assessed an audition, what was ticked, and what they noted."""
    audition = result.audition
    if result.void and isinstance(result.void.deed, Void):
        yield sentence(describe_void(result.void.at, result.void.deed))
    yield tr("Assessed by {assessor}.", assessor=audition.assessor)
    unticked = [shown_name(point) for point, ticked in audition.checks if not ticked]
    if unticked:
        yield tr("Not ticked: {points}.", points="; ".join(unticked))
    else:
        yield tr("Every point was ticked.")
    if audition.notes:
        yield audition.notes


def _audition_line(result: AuditionResult, game_title: Text) -> RecordLine:
    held_on = result.audition.on
    return RecordLine(
        id=result.act.id,
        # An audition has no time, and comes after any sitting of the same day.
        day=f"{held_on}T24",
        when=short_date(held_on),
        what=tr("{game} audition", game=game_title),
        outcome=str(result.outcome),
        standing=" ".join(audition_sentences(result)),
        counts=not result.void,
        passed=result.passed,
    )


def _sign_off_sentences(result: SignOffResult) -> Iterator[str]:
    signed = result.sign_off
    if result.void and isinstance(result.void.deed, Void):
        yield sentence(describe_void(result.void.at, result.void.deed))
    elif result.doubt:
        yield str(result.doubt.value)
    if signed.inherited:
        yield tr(
            "Given by the exam and the audition together, before a sign-off was an act of its own."
        )
    else:
        yield tr("Signed by {trainer}.", trainer=signed.trainer)
    noted = [str(words) for oddity, words in ODDITY_WORDS.items() if oddity in signed.noted]
    if noted:
        yield tr("It was pointed out: {oddities}", oddities=" ".join(noted))


def _sign_off_line(result: SignOffResult, game_title: Text) -> RecordLine:
    signed_on = result.sign_off.on
    return RecordLine(
        id=result.act.id,
        day=f"{signed_on}T25",
        when=short_date(signed_on),
        what=tr("{game} sign-off", game=game_title),
        outcome=str(SittingOutcome.VOID if result.void else status_of(result)),
        standing=" ".join(_sign_off_sentences(result)),
        counts=not result.void,
        passed=result.stands,
    )


def record_lines(dealer: ClassMember) -> list[RecordLine]:
    """Lists every sitting, audition and sign-off, the newest first."""
    titles = {subject.id: subject.title for subject in dealer.coach.subjects}
    lines = [_sitting_line(result) for result in dealer.results]
    for result in dealer.auditions:
        game = result.audition.game
        lines.append(_audition_line(result, titles.get(game, game)))
    for signed in dealer.sign_offs:
        game = signed.sign_off.game
        lines.append(_sign_off_line(signed, titles.get(game, game)))
    lines.sort(key=lambda line: line.day)
    not_void = [each.sign_off for each in dealer.sign_offs if not each.void]
    grounds = {ground for each in not_void for ground in (each.sitting, each.audition)}
    return [
        structs.replace(line, upholds_a_sign_off=line.id in grounds) for line in reversed(lines)
    ]
