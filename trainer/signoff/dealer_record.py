"""One dealer's record in words, the same on the trainer's screen and on paper."""

from uuid import UUID

from msgspec import Struct

from trainer.coach.outlook import chance_in_figures
from trainer.core.words import counted
from trainer.house.game import Game, Subject
from trainer.signoff.classroom import ClassMember, Status
from trainer.signoff.desk_acts import Void
from trainer.signoff.sitting import SittingResult, describe_void


class RecordLine(Struct, frozen=True):
    """A sitting or an audition."""

    id: UUID
    day: str
    """As text that sorts."""
    when: str
    what: str
    outcome: str
    standing: str
    counts: bool
    passed: bool
    sitting: SittingResult | None = None


def hours_in_words(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def last_active(dealer: ClassMember) -> str:
    if not dealer.last_active:
        return "Never"
    days = dealer.days_away
    return f"{days} days ago" if days > 1 else "Yesterday" if days else "Today"


def in_brief(dealer: ClassMember, game: Subject) -> str:
    """Gives a standing with its chance of a pass, or the tries that it took."""
    status = dealer.status(game)
    chance = dealer.chance(game)
    tries = len(dealer.tries(game))
    told = "" if chance is None or status is Status.NOT_STARTED else chance_in_figures(chance)
    if tries and status in (Status.PASSED, Status.SIGNED_OFF):
        told = f"{tries} {'try' if tries == 1 else 'tries'}"
    elif tries:
        told = f"{counted(tries, 'exam')} failed"
    return ", ".join(filter(None, (str(status), told)))


def game_facts(dealer: ClassMember, subject: Subject) -> dict[str, str]:
    lessons = sum(each.id in dealer.coach.known.lessons for each in subject.lessons)
    facts = {
        "Practice": hours_in_words(sum(dealer.seconds.get(each.id, 0) for each in subject.drills)),
        "Lessons": f"{lessons} of {len(subject.lessons)}",
    }
    if not isinstance(subject, Game):
        return facts
    tries = dealer.tries(subject)
    chance = dealer.chance(subject)
    held = dealer.auditions_in(subject)
    passed = next((n for n, each in enumerate(tries, 1) if each.passed), 0)
    audition = max(reversed(held), key=lambda each: (each.passed, not each.void), default=None)
    return facts | {
        "Chance of a pass": "Too early to say" if chance is None else chance_in_figures(chance),
        "Exam": f"Passed, at try {passed}"
        if passed
        else f"Failed {counted(len(tries), 'time')}"
        if tries
        else "None that counts",
        "Audition": f"{audition.outcome}, {audition.audition.on:%d %b %Y}"
        if audition
        else "Not held",
    }


def record_lines(dealer: ClassMember) -> list[RecordLine]:
    """Lists every sitting and audition, the newest first."""
    titles = {each.id: each.title for each in dealer.coach.subjects}
    lines = [
        RecordLine(
            e.sitting.run,
            e.sitting.started,
            e.when,
            f"{e.exam.label}: {e.exam.pass_mark} to pass, "
            + (counted(e.exam.table.rounds, "live round") if e.exam.table else "no live rounds"),
            f"{e.outcome}, {e.score}",
            e.standing,
            e.counts,
            e.passed,
            e,
        )
        for e in dealer.results
    ]
    for each in dealer.auditions:
        held = each.audition
        act = each.void
        unmet = "; ".join(point for point, met in held.checks if not met)
        told = (
            f"Assessed by {held.assessor}. "
            + (f"Not ticked: {unmet}. " if unmet else "Every point was ticked. ")
            + held.notes
        )
        if act and isinstance(act.deed, Void):
            told = f"{describe_void(act.at, act.deed)}. {told}"
        what = f"{titles.get(held.game, held.game)} live audition"
        when = f"{held.on.day} {held.on:%b %Y}"
        lines.append(
            RecordLine(
                each.id,
                f"{held.on}T24",
                when,
                what,
                each.outcome,
                told.strip(),
                not act,
                each.passed,
            )
        )
    return sorted(lines, key=lambda each: each.day)[::-1]
