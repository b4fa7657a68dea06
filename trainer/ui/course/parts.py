"""The parts of a day's practice, in words and as a list."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct, structs

from trainer.coach.today import Day, DayPart, DonePart, PartKind
from trainer.core.words import counted
from trainer.shift.plan import HelpLevel
from trainer.ui.kit import theme
from trainer.ui.kit.widgets import Box, Label, column, row

_TITLES = {
    PartKind.REVIEW: "Review",
    PartKind.LESSON: "Lessons",
    PartKind.DRILL: "Your weak spots",
    PartKind.LIVE: "The live table",
}
_ABOUT = {
    PartKind.REVIEW: "What you missed before",
    PartKind.DRILL: "What is hardest for you so far",
    PartKind.LIVE: "Whole rounds, with your own hands",
}
_AT_THE_TABLE = {
    HelpLevel.GUIDED: "You deal with your own hands. Each next step is shown.",
    HelpLevel.WATCHED: "You deal with no help. After a fault, the floor stops you and explains it.",
    HelpLevel.AUDITION: "A practice audition: no help and no pause. You get the result at the end.",
}


def part_title(part: DayPart) -> str:
    return f"Lesson: {part.lesson.title}" if part.lesson else _TITLES[part.kind]


def describe_part(part: DayPart) -> str:
    if part.lesson:
        return "See an example on the felt. Then get three right, with no hint."
    if part.kind is PartKind.LIVE:
        return f"{counted(part.count, 'round')}. {_AT_THE_TABLE[part.level]}"
    if part.kind is PartKind.REVIEW:
        return f"{counted(part.count, 'new question')} like those that you missed, or were slow on, before."
    return f"{counted(part.count, 'question')} on what you miss most, or are slowest at. There is no clock."


def describe_last_part(done: DonePart) -> str:
    """Says how the part that has just ended went."""
    if done.kind is PartKind.LESSON:
        return "✓ Lesson finished" if done.finished else "That lesson is not finished yet."
    return f"{_TITLES[done.kind]}: {_done(done.kind, [done]).detail}."


def _minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))


def minutes_in_words(seconds: float) -> str:
    return f"{_minutes(seconds)} min"


class _Line(Struct, frozen=True):
    title: str
    detail: str
    seconds: float
    skipped: bool = False


def _done(kind: PartKind, parts: Sequence[DonePart]) -> _Line:
    right = sum(each.right for each in parts)
    asked = sum(each.asked for each in parts)
    detail = (
        f"{right} of {counted(asked, 'round')} with no fault"
        if kind is PartKind.LIVE
        else f"{right} of {asked} right"
    )
    if kind is PartKind.LESSON:
        detail = f"{sum(each.finished for each in parts)} finished"
    return _Line(_TITLES[kind], detail, sum(each.seconds for each in parts))


def _coming(kind: PartKind, parts: Sequence[DayPart]) -> _Line:
    detail = _ABOUT.get(kind, "")
    if first := parts[0].lesson:
        detail = str(first.title) + f", and {len(parts) - 1} more" * (len(parts) > 1)
    return _Line(_TITLES[kind], detail, sum(each.seconds for each in parts))


def day_list(day: Day, coming: Sequence[DayPart], left: float, size: int) -> Box:
    """Lists what is done and what is to come, one line for each kind of part.

    The last line takes whatever is still `left`, so that the minutes add up.
    """
    kinds = dict.fromkeys(each.kind for each in day.done if each.asked or each.finished)
    done = [_done(kind, [each for each in day.done if each.kind is kind]) for kind in kinds]
    done = [
        structs.replace(line, detail=f"{line.detail}, the rest skipped", skipped=True)
        if kind in day.skipped
        else line
        for kind, line in zip(kinds, done, strict=True)
        if all(e.kind is not kind for e in coming)
    ]
    ordered = sorted(coming, key=lambda each: [e.kind for e in coming].index(each.kind))
    to_come = [
        _coming(kind, list(parts)) for kind, parts in groupby(ordered, lambda each: each.kind)
    ]
    if to_come:
        rest = round(left / 60) - sum(_minutes(each.seconds) for each in to_come[:-1])
        to_come[-1] = structs.replace(to_come[-1], seconds=60 * rest)
    lines = column(gap=size - 5)
    for at, line in enumerate((*done, *to_come)):
        sign, colour = ("✓", theme.RIGHT) if at < len(done) else (str(at + 1), theme.ACCENT)
        sign, colour = ("–", theme.MUTED) if line.skipped else (sign, colour)
        lines.add(
            row(
                Label(sign, size, colour, theme.BOLD, width=size + 3),
                Label(line.title, size, weight=theme.SEMIBOLD, width=9 * size),
                (Label(line.detail, size, theme.MUTED, wrap=True), 1),
                Label(minutes_in_words(line.seconds), size, theme.MUTED),
            )
        )
    return lines
