"""The record of one sitting, for the personnel file. It claims no more than what was answered."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from trainer.app.exams import Exams
from trainer.app.session import Session
from trainer.core.money import dollars
from trainer.core.words import counted
from trainer.drills.drill import PLAIN
from trainer.house.game import Game
from trainer.house.house import under_rules
from trainer.practice.attempt import Attempt
from trainer.practice.graded import GradedAttempt
from trainer.shift.words import describe_shortfalls
from trainer.signoff.sitting import SittingResult
from trainer.ui.printing.document import (
    Document,
    Html,
    beside,
    heading,
    joined,
    paragraph,
    signatures,
    table,
)

_MISSES_ON_A_PAGE = 4


def _summary(result: SittingResult, answers: Sequence[Attempt], flagged: bool) -> Html:
    sitting = result.sitting
    exam = result.exam
    times = [each.seconds for each in answers if each.answer]
    minutes, seconds = divmod(round(sum(each.seconds for each in answers)), 60)
    late = sum(each.answer is None for each in answers)
    over = sum(each.overpaid for each in answers)
    under = sum(each.underpaid for each in answers)
    rows = (
        ("Dealer", f"{sitting.name}, badge {sitting.badge or 'not given'}"),
        ("Date", result.when),
        ("Exam", f"{exam.label} ({sitting.exam[:8]}). Sitting {result.number}"),
        ("Standing", result.standing),
        (
            "Rules",
            exam.house + (" (these differ from the house rules now in force)" if flagged else ""),
        ),
        (
            "Result",
            f"{result.outcome}. {result.score} right, {result.answered} asked. Pass mark {exam.pass_mark}",
        ),
        (
            "Time",
            f"{minutes} min {seconds} s in all; median {median(times or [0]):.1f} s; {late} out of time",
        ),
        *[
            (
                "Live rounds",
                describe_shortfalls(result.table_shortfalls)
                or f"{result.rounds_dealt} dealt, and passed.",
            )
        ]
        * bool(exam.table),
        ("Mispaid", f"{dollars(over)} overpaid, {dollars(under)} underpaid"),
    )
    return table(
        [(paragraph(name, bold=True), value) for name, value in rows],
        right_from=9,
        head=False,
        size=12,
    )


def _by_skill(session: Session, answers: Sequence[Attempt]) -> Html:
    asked = Counter((each.drill, skill) for each in answers for skill in each.skills)
    right = Counter((each.drill, skill) for each in answers for skill in each.skills if each.right)
    rows = [
        (f"{drill.title}: {title}", f"{right[drill.id, skill]} of {asked[drill.id, skill]}")
        for drill in session.drills
        for skill, title in (*((s.id, s.title) for s in drill.skills), (PLAIN, "Other deals"))
        if asked[drill.id, skill]
    ]
    half = -(-len(rows) // 2)
    return beside(
        *(table([("Skill", "Right"), *part], size=10) for part in (rows[:half], rows[half:])),
        gap=28,
    )


def _rules_used(session: Session, result: SittingResult) -> list[Html]:
    used = {
        session.subject_of(session.drill(drill)).id: rules
        for drill, rules in result.exam.rules.items()
    }
    lines = []
    for game in under_rules(used, session.published):
        if isinstance(game, Game) and game.id in used:
            words = (game.pays_in_words, *game.options_in_words, game.table_in_words)
            lines.append(paragraph(f"{game.title}. {' '.join(words)}"))
    return lines


def evidence(session: Session, result: SittingResult) -> Document:
    exams = Exams(session)
    sitting = result.sitting
    answers = exams.answers(result)
    sheet = Document(
        "Record of a dealing test" if not result.mock else "Record of a mock test",
        "A test taken on a computer with Dealer Trainer. It is not a certificate or a licence, and "
        "does not replace the live table test.",
        footer=f"{sitting.who}, sitting {result.number}, {result.when}",
    )
    sheet.add(_summary(result, answers, exams.under_other_rules(result.exam)))
    parts = (
        (
            session.drill(part.drill).title,
            f"{part.seconds} s",
            str(part.least or "–"),
            f"{right} of {len(part.slots)}",
        )
        for part, right in zip(result.exam.parts, result.by_part, strict=True)
    )
    sheet.add(
        heading("Sections"), table([("Section", "Time limit", "Needed", "Right"), *parts], size=10)
    )
    sheet.add(*signatures() if result.counts else ())
    sheet.add(
        heading("Score by skill (one question can test several)"), _by_skill(session, answers)
    )
    same = (
        each for each in exams.results(sitting.profile) if each.exam.family == result.exam.family
    )
    earlier = [
        (
            str(e.number),
            e.when,
            f"Version {e.exam.version}, {e.exam.house}",
            e.score,
            str(e.outcome),
        )
        for e in same
        if e.number < result.number
    ]
    sheet.add(heading("Earlier sittings"))
    sheet.add(
        table([("No.", "Date", "Exam", "Score", "Result"), *earlier], right_from=9)
        if earlier
        else paragraph("None.")
    )
    sheet.add(heading("Rules used"), *_rules_used(session, result))

    misses = [
        GradedAttempt(session.drill(each.drill), each)
        for each in (*answers, *exams.table_faults(result))
        if not each.right
    ]
    for at, miss in enumerate(misses):
        if at % _MISSES_ON_A_PAGE == 0:
            sheet.add(
                heading(counted(len(misses), "miss") + (", continued" if at else ""), new_page=True)
            )
        verdict = miss.verdict
        attempt = miss.attempt
        said = (
            "Out of time."
            if attempt.answer is None
            else verdict.given and f"Answered: {verdict.given}."
        )
        mispaid = verdict.cost if verdict.overpaid or verdict.underpaid else ""
        notes = (
            said,
            verdict.call and f"Right answer: {verdict.call}",
            verdict.why,
            verdict.mistake and f"{verdict.mistake.words}.",
            mispaid,
        )
        words = joined(
            paragraph(f"{attempt.number}. {miss.prompt}", bold=True),
            *(paragraph(n) for n in notes if n),
        )
        sheet.add(beside(sheet.felt(verdict.scene, attempt.rules, 430), words, widths=(66, 34)))
    return sheet
