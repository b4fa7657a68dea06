"""What the coach finds, in words for the trainee."""

from math import floor

from trainer.coach.gains import (
    BetterAccuracy,
    BetterChance,
    BetterSpeed,
    FinishedLessons,
    Gain,
    RoundsWithNoFault,
    WorkSoFar,
)
from trainer.coach.outlook import (
    CostlySkill,
    Obstacle,
    Outlook,
    Prospect,
    RoundsWanted,
    ShakySkill,
    SlowDealing,
    chance_in_points,
)
from trainer.coach.path import Stage, StageKind
from trainer.coach.standing import Readiness
from trainer.coach.track import Track
from trainer.core.language import Phrase, tr, tr_count
from trainer.core.words import day_in_words
from trainer.drills.drill import Unit
from trainer.shift.standard import SECONDS_A_PLAYER, SECONDS_A_TRANSACTION

_MOST_POINTS = 95
"""A pass is never certain."""
_PROSPECT_WITH_CHANCE = {
    Prospect.NOT_YET: Phrase("Not yet. Your chance of a pass is {chance}."),
    Prospect.NEARLY: Phrase("Nearly. Your chance of a pass is {chance}."),
    Prospect.READY: Phrase("Yes, you are ready. Your chance of a pass is {chance}."),
}
_BETTER_SPEED = {
    Unit.QUESTION: Phrase("{drill}: {now} s a question, down from {before} s."),
    Unit.PLAYER: Phrase("{drill}: {now} s a player, down from {before} s."),
    Unit.CARD: Phrase("{drill}: {now} s a card, down from {before} s."),
}


def chance_in_figures(chance: float) -> str:
    """Writes a chance as neither impossible nor certain.

    >>> [chance_in_figures(each) for each in (0.01, 0.79, 1)]
    ['<5%', '75%', '95%']
    """
    points = min(_MOST_POINTS, chance_in_points(chance))
    return f"{points}%" if points else "<5%"


def describe_prospect(outlook: Outlook) -> str:
    """Gives the short answer and the chance, as sentences."""
    if outlook.chance is None:
        return tr("Too early to say.")
    chance = chance_in_figures(outlook.chance)
    return str(_PROSPECT_WITH_CHANCE[outlook.prospect].filled(chance=chance))


def _describe_rounds_wanted(wanted: RoundsWanted) -> str:
    players = tr_count("{count} player", "{count} players", wanted.players)
    if wanted.has_dealt_some:
        return tr_count(
            "To get an answer, deal {count} more round with no help, with {players}, buy-ins and all the duties.",
            "To get an answer, deal {count} more rounds with no help, with {players}, buy-ins and all the duties.",
            wanted.rounds,
            players=players,
        )
    return tr_count(
        "To get an answer, deal {count} round with no help, with {players}, buy-ins and all the duties.",
        "To get an answer, deal {count} rounds with no help, with {players}, buy-ins and all the duties.",
        wanted.rounds,
        players=players,
    )


def describe_track(track: Track) -> str:
    """Says whether the plan will be enough, and if not what would be."""
    if not track.hours:
        return tr("You are ready. A little practice each day keeps it so.")
    day = day_in_words(track.ready_on)
    minutes = tr_count("{count} minute", "{count} minutes", track.minutes_a_day)
    if track.audition is None:
        return tr("At {minutes} a day, you should be ready around {day}.", minutes=minutes, day=day)
    if track.is_in_time:
        return tr(
            "On track: at {minutes} a day, you should be ready around {day}.",
            minutes=minutes,
            day=day,
        )
    if track.audition == track.today:
        return tr("Your audition is today. Warm up at the table, and good luck.")
    needed = tr_count("{count} minute", "{count} minutes", track.minutes_needed)
    return tr(
        "Not on track at {minutes} a day. It would take about {needed}.",
        minutes=minutes,
        needed=needed,
    )


def describe_way_ahead(outlook: Outlook) -> str:
    """Says when the trainee will be ready, or what it takes to know."""
    if outlook.wanted:
        return _describe_rounds_wanted(outlook.wanted)
    if outlook.is_ready:
        return tr("A little practice each day keeps it so.")
    return describe_track(outlook.track)


def name_obstacle(obstacle: Obstacle) -> str:
    """Gives the title of something that holds a trainee back."""
    match obstacle:
        case ShakySkill():
            return obstacle.aim.title
        case CostlySkill():
            return str(obstacle.skill.title)
        case SlowDealing():
            return tr("Your speed")


def _describe_answers(readiness: Readiness) -> str:
    if readiness.seconds is None:
        return tr("{right} of {asked} right.", right=readiness.right, asked=readiness.asked)
    return tr(
        "{right} of {asked} right, in {seconds} s each.",
        right=readiness.right,
        asked=readiness.asked,
        seconds=f"{readiness.seconds:.1f}",
    )


def _describe_faults(costly: CostlySkill) -> str:
    if not costly.faults:
        return tr_count(
            "No fault in your last {count} round. More rounds will prove it.",
            "No fault in your last {count} rounds. More rounds will prove it.",
            costly.rounds,
        )
    return tr_count(
        "{faults} in your last {count} round.",
        "{faults} in your last {count} rounds.",
        costly.rounds,
        faults=tr_count("{count} fault", "{count} faults", costly.faults),
    )


def _describe_pace(slow: SlowDealing) -> str:
    if slow.is_money:
        return tr(
            "You take {seconds} s for a buy-in or a fill. A pass takes {target} s or less.",
            seconds=round(slow.seconds),
            target=SECONDS_A_TRANSACTION,
        )
    return tr(
        "You take {seconds} s for each player. A pass takes {target} s or less.",
        seconds=round(slow.seconds),
        target=SECONDS_A_PLAYER,
    )


def describe_obstacle(obstacle: Obstacle) -> str:
    """Gives the figures that show why something holds a trainee back."""
    match obstacle:
        case ShakySkill():
            return _describe_answers(obstacle.readiness)
        case CostlySkill():
            return _describe_faults(obstacle)
        case SlowDealing():
            return _describe_pace(obstacle)


def describe_stage(stage: Stage) -> str:
    """Says in a few words how far along a stage the trainee is."""
    if not stage.is_begun:
        return tr("Not started")
    match stage.kind:
        case StageKind.LEARN:
            return tr_count(
                "{done} of {count} lesson",
                "{done} of {count} lessons",
                stage.total,
                done=stage.done,
            )
        case StageKind.DRILL:
            return tr_count(
                "{done} of {count} drill mastered",
                "{done} of {count} drills mastered",
                stage.total,
                done=stage.done,
            )
        case StageKind.TABLE:
            return tr_count(
                "{done} of {count} clean round",
                "{done} of {count} clean rounds",
                stage.total,
                done=stage.done,
            )
        case StageKind.AUDITION:
            if stage.chance is None:
                return str(Prospect.TOO_EARLY)
            return tr("{chance} chance of a pass", chance=chance_in_figures(stage.chance))


def _describe_better_chance(gain: BetterChance) -> str:
    now = chance_in_figures(gain.now)
    if gain.before is None:
        return tr("Your chance of passing the audition is {now}.", now=now)
    return tr(
        "Your chance of passing the audition is {now}, up from {before}.",
        now=now,
        before=chance_in_figures(gain.before),
    )


def describe_gain(gain: Gain) -> str:
    """Says in a sentence what got better today."""
    match gain:
        case BetterChance():
            return _describe_better_chance(gain)
        case FinishedLessons(lessons):
            return tr_count(
                "You finished {count} lesson: {titles}.",
                "You finished {count} lessons: {titles}.",
                len(lessons),
                titles="; ".join(str(lesson.title) for lesson in lessons),
            )
        case BetterAccuracy(drill, before, now):
            return tr(
                "{drill}: {now} right, up from {before}.",
                drill=drill.title,
                now=f"{floor(100 * now)}%",
                before=f"{floor(100 * before)}%",
            )
        case BetterSpeed(drill, before, now):
            words = _BETTER_SPEED[drill.unit]
            return str(words.filled(drill=drill.title, now=f"{now:.1f}", before=f"{before:.1f}"))
        case RoundsWithNoFault(rounds):
            return tr_count(
                "You dealt {count} round with no fault.",
                "You dealt {count} rounds with no fault.",
                rounds,
            )


def describe_work(work: WorkSoFar) -> list[str]:
    """Gives a line for each thing that a trainee has gained. Nothing that stands at zero is listed."""
    lines = []
    if work.lessons:
        lines.append(tr_count("{count} lesson finished", "{count} lessons finished", work.lessons))
    if work.answers_right:
        lines.append(
            tr_count(
                "{count} answer right, with no help",
                "{count} answers right, with no help",
                work.answers_right,
            )
        )
    if work.clean_rounds:
        lines.append(
            tr_count(
                "No fault in {clean} of your last {count} round",
                "No fault in {clean} of your last {count} rounds",
                work.rounds,
                clean=work.clean_rounds,
            )
        )
    minutes = round(work.seconds / 60)
    if minutes:
        lines.append(tr_count("{count} minute of practice", "{count} minutes of practice", minutes))
    return lines
