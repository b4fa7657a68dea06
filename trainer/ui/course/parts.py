"""The parts of a day's practice, in words and as a list."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtGui import QColor

from trainer.coach.day import Day, DayPart, DonePart, PartKind
from trainer.core.language import Phrase, Text, tr, tr_count
from trainer.ui.kit import theme
from trainer.ui.kit.widgets import Box, Label, column, row

_TITLES = {
    PartKind.REVIEW: Phrase("Review"),
    PartKind.LESSON: Phrase("Lessons"),
    PartKind.DRILL: Phrase("Your weak spots"),
    PartKind.TRAP: Phrase("A fault again"),
    PartKind.LIVE: Phrase("The live table"),
}
_ABOUT = {
    PartKind.REVIEW: Phrase("What you missed before"),
    PartKind.DRILL: Phrase("What is hardest for you so far"),
    PartKind.TRAP: Phrase("The same trap, in a short round"),
    PartKind.LIVE: Phrase("Whole rounds, with your own hands"),
}
_SHORTEST_LINE_SECONDS = 30
_IN_ROUNDS = (PartKind.TRAP, PartKind.LIVE)
_FIRST_TOMORROW = {
    PartKind.REVIEW: Phrase("First thing tomorrow: review."),
    PartKind.DRILL: Phrase("First thing tomorrow: your weak spots."),
    PartKind.TRAP: Phrase("First thing tomorrow: a fault of yours, in a short round."),
    PartKind.LIVE: Phrase("First thing tomorrow: the live table."),
}


def _minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))


def minutes_in_words(seconds: float) -> str:
    """Writes the length of some practice, which is never less than a minute."""
    return tr("{minutes} min", minutes=_minutes(seconds))


def part_title(part: DayPart) -> Text:
    """Names a part that is about to start."""
    return tr("Lesson: {title}", title=part.lesson.title) if part.lesson else _TITLES[part.kind]


def describe_part(part: DayPart) -> str:
    """Says what the trainee will do in a part that is about to start."""
    match part.kind:
        case PartKind.LESSON if part.lesson and part.lesson.drill.procedure:
            return tr("See an example on the felt. Then deal one round, with each step shown.")
        case PartKind.LESSON:
            return tr("See an example on the felt. Then get three right, with no hint.")
        case PartKind.TRAP:
            fault = part.trap.words if part.trap else ""
            return tr(
                "Last time: “{fault}”. Here is a short fresh round, from just before that moment.",
                fault=fault,
            )
        case PartKind.LIVE:
            rounds = tr_count("{count} round.", "{count} rounds.", part.count)
            return f"{rounds} {part.level.summary}"
        case PartKind.REVIEW:
            return tr_count(
                "{count} new question like those that you missed, or were slow on, before.",
                "{count} new questions like those that you missed, or were slow on, before.",
                part.count,
            )
        case PartKind.DRILL:
            return tr_count(
                "{count} question on what you miss most, or are slowest at. There is no clock.",
                "{count} questions on what you miss most, or are slowest at. There is no clock.",
                part.count,
            )


def describe_last_part(done: DonePart) -> str:
    """Says how the part that has just ended went."""
    if done.kind is PartKind.LESSON:
        return tr("✓ Lesson finished") if done.finished else tr("That lesson is not finished yet.")
    title = _TITLES[done.kind]
    if done.kind in _IN_ROUNDS:
        return tr_count(
            "{part}: {right} of {count} round with no fault.",
            "{part}: {right} of {count} rounds with no fault.",
            done.asked,
            part=title,
            right=done.right,
        )
    return tr("{part}: {right} of {asked} right.", part=title, right=done.right, asked=done.asked)


def describe_tomorrow(first: DayPart) -> Text:
    """Says what the next day will start with."""
    if first.lesson:
        return tr("First thing tomorrow: the lesson “{title}”.", title=first.lesson.title)
    return _FIRST_TOMORROW[first.kind]


def _describe_lessons_done(parts: Sequence[DonePart], *, rest_skipped: bool) -> str:
    finished = sum(part.finished for part in parts)
    if rest_skipped:
        return tr("{lessons} finished, the rest skipped", lessons=finished)
    return tr("{lessons} finished", lessons=finished)


def _describe_rounds_done(clean: int, dealt: int, *, rest_skipped: bool) -> str:
    if rest_skipped:
        return tr_count(
            "{clean} of {count} round with no fault, the rest skipped",
            "{clean} of {count} rounds with no fault, the rest skipped",
            dealt,
            clean=clean,
        )
    return tr_count(
        "{clean} of {count} round with no fault",
        "{clean} of {count} rounds with no fault",
        dealt,
        clean=clean,
    )


def _describe_done(kind: PartKind, parts: Sequence[DonePart], *, rest_skipped: bool) -> str:
    if kind is PartKind.LESSON:
        return _describe_lessons_done(parts, rest_skipped=rest_skipped)
    right = sum(part.right for part in parts)
    asked = sum(part.asked for part in parts)
    if kind in _IN_ROUNDS:
        return _describe_rounds_done(right, asked, rest_skipped=rest_skipped)
    if rest_skipped:
        return tr("{right} of {asked} right, the rest skipped", right=right, asked=asked)
    return tr("{right} of {asked} right", right=right, asked=asked)


def _describe_coming(parts: Sequence[DayPart]) -> Text:
    first, *others = parts
    if not first.lesson:
        return _ABOUT[first.kind]
    if not others:
        return first.lesson.title
    return tr("{lesson}, and {others} more", lesson=first.lesson.title, others=len(others))


class _Line(Struct, frozen=True):
    """All of a day's practice of one kind."""

    title: Text
    detail: Text
    seconds: float
    was_skipped: bool = False


def _done_lines(day: Day, coming: Sequence[DayPart]) -> list[_Line]:
    """Gives a line for the trainee's own practice, and for each kind of part of which no more is to come."""
    lines = []
    if day.own_seconds >= _SHORTEST_LINE_SECONDS:
        lines.append(_Line(tr("On your own"), tr("What you chose yourself"), day.own_seconds))
    worked_at = dict.fromkeys(part.kind for part in day.done if part.asked or part.finished)
    to_come = {part.kind for part in coming}
    for kind in worked_at:
        if kind not in to_come:
            parts = [part for part in day.done if part.kind is kind]
            was_skipped = kind in day.skipped
            detail = _describe_done(kind, parts, rest_skipped=was_skipped)
            lines.append(_Line(_TITLES[kind], detail, day.seconds(kind), was_skipped))
    return lines


def _coming_lines(coming: Sequence[DayPart], seconds_left: float) -> list[_Line]:
    """Gives a line for each kind to come. The last takes whatever is left, so that the minutes add up."""
    kinds = list(dict.fromkeys(part.kind for part in coming))
    minutes_left = round(seconds_left / 60)
    lines = []
    for kind in kinds:
        parts = [part for part in coming if part.kind is kind]
        is_last = kind is kinds[-1]
        minutes = minutes_left if is_last else _minutes(sum(part.seconds for part in parts))
        minutes_left -= minutes
        lines.append(_Line(_TITLES[kind], _describe_coming(parts), 60 * minutes))
    return lines


def _line_row(line: _Line, sign: str, colour: QColor, size: int) -> Box:
    return row(
        Label(sign, size, colour, theme.BOLD, width=size + 3),
        Label(line.title, size, weight=theme.SEMIBOLD, width=9 * size),
        (Label(line.detail, size, theme.MUTED, wrap=True), 1),
        Label(minutes_in_words(line.seconds), size, theme.MUTED),
    )


def day_list(day: Day, coming: Sequence[DayPart], seconds_left: float, size: int) -> Box:
    """Lists what is done and what is to come, one line for each kind of part."""
    rows = column(gap=size - 7)
    done = _done_lines(day, coming)
    for line in done:
        if line.was_skipped:
            rows.add(_line_row(line, "–", theme.MUTED, size))
        else:
            rows.add(_line_row(line, "✓", theme.RIGHT, size))
    for number, line in enumerate(_coming_lines(coming, seconds_left), len(done) + 1):
        rows.add(_line_row(line, str(number), theme.ACCENT, size))
    return rows
