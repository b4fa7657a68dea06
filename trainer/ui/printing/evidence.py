"""The record of one sitting, for the personnel file. It claims no more than what was answered."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from statistics import median

from trainer.app.exams import Exams
from trainer.app.session import Session
from trainer.core.language import Text, shown_name, tr, tr_count
from trainer.core.money import dollars
from trainer.drills.drill import PLAIN
from trainer.house.game import Game
from trainer.house.house import under_rules
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam
from trainer.practice.graded import GradedAttempt
from trainer.shift.words import describe_shortfalls
from trainer.signoff.sitting import Sitting, SittingResult
from trainer.ui.printing.document import Document
from trainer.ui.printing.markup import (
    ALL_LEFT,
    Html,
    beside,
    heading,
    joined,
    paragraph,
    signatures,
    table,
)
from trainer.ui.printing.printed import Printed

_MISSES_ON_A_PAGE = 4
_LETTERS_OF_ID = 8


def evidence(session: Session, result: SittingResult, printed: Printed) -> Document:
    """Makes a sitting's record, with a picture of every miss. Only one that counts is for signing."""
    exams = Exams(session)
    answers = exams.answers(result)
    record = _empty_record(result)
    record.add(printed.origin, _summary(exams, result, answers))
    record.add(heading(tr("Sections")), _sections(session, result))
    if result.counts and printed.is_at_the_desk:
        record.add(*signatures())
    record.add(heading(tr("Score by skill (one question can test several)")))
    record.add(_by_skill(session, answers))
    record.add(heading(tr("Earlier sittings")), _earlier_sittings(exams, result))
    record.add(heading(tr("Rules used")), *_rules_used(session, result.exam))
    misses = [
        GradedAttempt(session.drill(attempt.drill), attempt)
        for attempt in exams.hands(result)
        if not attempt.right
    ]
    _add_misses(record, misses)
    return record


def _empty_record(result: SittingResult) -> Document:
    title = tr("Record of a mock test") if result.is_mock else tr("Record of a dealing test")
    about = tr(
        "A test taken on a computer with Dealer Trainer. It is not a certificate or a licence, and "
        "does not replace the audition."
    )
    footer = tr(
        "{dealer}, sitting {number}, {time}",
        dealer=result.sitting.who,
        number=result.number,
        time=result.when,
    )
    return Document(title, about, footer)


# The summary.


def _summary(exams: Exams, result: SittingResult, answers: Sequence[Attempt]) -> Html:
    facts = [
        (tr("Dealer"), _describe_dealer(result.sitting)),
        (tr("Date"), result.when),
        (tr("Exam"), _describe_exam(result)),
        (tr("Standing"), result.standing),
        (tr("Rules"), _describe_rules(exams, result.exam)),
        (tr("Result"), _describe_result(result)),
        (tr("Time"), _describe_time(answers)),
    ]
    if result.exam.table:
        facts.append((tr("Live rounds"), _describe_live_rounds(result)))
    facts.append((tr("Mispaid"), _describe_mispaid(answers)))
    if times := result.sitting.times_left:
        left = tr_count(
            "Left {count} time during the exam", "Left {count} times during the exam", times
        )
        facts.append((tr("Window"), left))
    rows = [(paragraph(name, bold=True), value) for name, value in facts]
    return table(rows, right_from=ALL_LEFT, head=False, size=12)


def _describe_dealer(sitting: Sitting) -> str:
    name = shown_name(sitting.name)
    if sitting.badge:
        return tr("{name}, badge {badge}", name=name, badge=sitting.badge)
    return tr("{name}, badge not given", name=name)


def _describe_exam(result: SittingResult) -> str:
    return tr(
        "{exam} ({id}). Sitting {number}",
        exam=result.exam.label,
        id=result.sitting.exam[:_LETTERS_OF_ID],
        number=result.number,
    )


def _describe_rules(exams: Exams, exam: Exam) -> str:
    house = shown_name(exam.house)
    if exams.under_other_rules(exam):
        return tr("{house} (these differ from the house rules now in force)", house=house)
    return house


def _describe_result(result: SittingResult) -> str:
    return tr(
        "{outcome}. {right} of {questions} right, {asked} asked. Pass mark {mark}",
        outcome=result.outcome,
        right=result.right,
        questions=result.exam.questions,
        asked=result.answered,
        mark=result.exam.pass_mark,
    )


def _describe_time(answers: Sequence[Attempt]) -> str:
    minutes, seconds = divmod(round(sum(each.seconds for each in answers)), 60)
    times = [each.seconds for each in answers if each.answer]
    return tr(
        "{minutes} min {seconds} s in all; median {median} s; {late} out of time",
        minutes=minutes,
        seconds=seconds,
        median=f"{median(times or [0]):.1f}",
        late=sum(each.answer is None for each in answers),
    )


def _describe_live_rounds(result: SittingResult) -> str:
    if result.table_shortfalls:
        return describe_shortfalls(result.table_shortfalls)
    return tr_count("{count} dealt, and passed.", "{count} dealt, and passed.", result.rounds_dealt)


def _describe_mispaid(answers: Sequence[Attempt]) -> str:
    return tr(
        "{overpaid} overpaid, {underpaid} underpaid",
        overpaid=dollars(sum(each.overpaid for each in answers)),
        underpaid=dollars(sum(each.underpaid for each in answers)),
    )


# The tables under it.


def _sections(session: Session, result: SittingResult) -> Html:
    rows: list[Sequence[Text]] = [(tr("Section"), tr("Time limit"), tr("Needed"), tr("Score"))]
    for part, right in zip(result.exam.parts, result.by_part, strict=True):
        limit = tr("{seconds} s", seconds=part.seconds)
        score = tr("{right} of {asked}", right=right, asked=len(part.slots))
        rows.append((session.drill(part.drill).title, limit, str(part.least or "–"), score))
    return table(rows, size=10)


def _by_skill(session: Session, answers: Sequence[Attempt]) -> Html:
    """Scores each skill that was asked, in two columns."""
    asked = Counter((each.drill, skill) for each in answers for skill in each.skills)
    right = Counter((each.drill, skill) for each in answers if each.right for skill in each.skills)
    rows = []
    for drill in session.drills:
        titles: dict[str, Text] = {skill.id: skill.title for skill in drill.skills}
        titles.setdefault(PLAIN, tr("Other deals"))
        for skill_id, title in titles.items():
            key = (drill.id, skill_id)
            if asked[key]:
                score = tr("{right} of {asked}", right=right[key], asked=asked[key])
                rows.append((f"{drill.title}: {title}", score))
    headings = (tr("Skill"), tr("Score"))
    half = ceil(len(rows) / 2)
    first_half = table([headings, *rows[:half]], size=10)
    second_half = table([headings, *rows[half:]], size=10)
    return beside(first_half, second_half, gap=28)


def _earlier_sittings(exams: Exams, result: SittingResult) -> Html:
    rows = []
    for other in exams.results(result.sitting.profile):
        exam = other.exam
        if exam.family == result.exam.family and other.number < result.number:
            version = tr(
                "Version {version}, {house}", version=exam.version, house=shown_name(exam.house)
            )
            rows.append((str(other.number), other.when, version, other.score, str(other.outcome)))
    if not rows:
        return paragraph(tr("None."))
    headings = (tr("No."), tr("Date"), tr("Exam"), tr("Score"), tr("Result"))
    return table([headings, *rows], right_from=ALL_LEFT)


def _rules_used(session: Session, exam: Exam) -> list[Html]:
    rules_by_subject = {
        session.subject_of(session.drill(drill)).id: rules for drill, rules in exam.rules.items()
    }
    paragraphs = []
    for game in under_rules(rules_by_subject, session.published):
        if isinstance(game, Game) and game.id in rules_by_subject:
            rules = " ".join((game.pays_in_words, *game.options_in_words, game.table_in_words))
            paragraphs.append(paragraph(f"{game.title}. {rules}"))
    return paragraphs


# The misses.


def _add_misses(record: Document, misses: Sequence[GradedAttempt]) -> None:
    first_title = tr_count("{count} miss", "{count} misses", len(misses))
    later_title = tr_count("{count} miss, continued", "{count} misses, continued", len(misses))
    for at, miss in enumerate(misses):
        if at % _MISSES_ON_A_PAGE == 0:
            record.add(heading(later_title if at else first_title, new_page=True))
        felt = record.felt(miss.verdict.scene, miss.attempt.rules, 430)
        question = paragraph(f"{miss.attempt.number}. {miss.prompt}", bold=True)
        words = joined(question, *map(paragraph, _notes_on(miss)))
        record.add(beside(felt, words, widths=(66, 34)))


def _notes_on(miss: GradedAttempt) -> list[str]:
    """Says what was answered, what was right and why, and what the miss cost."""
    verdict = miss.verdict
    notes = []
    if miss.attempt.answer is None:
        notes.append(tr("Out of time."))
    elif verdict.given:
        notes.append(tr("Answered: {answer}.", answer=verdict.given))
    if verdict.call:
        notes.append(tr("Right answer: {call}", call=verdict.call))
    if verdict.why:
        notes.append(verdict.why)
    if verdict.mistake:
        notes.append(f"{verdict.mistake.words}.")
    if verdict.overpaid or verdict.underpaid:
        notes.append(verdict.cost)
    return notes
