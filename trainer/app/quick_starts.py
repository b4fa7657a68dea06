"""The timed drills and strategy quizzes that the home screen offers, and the last of each that was chosen."""

from enum import StrEnum

from msgspec import Struct

from trainer.app.session import Session
from trainer.coach.aim import dealing_drills
from trainer.core.language import Text, tr
from trainer.house.game import Subject
from trainer.practice.mode import Mode
from trainer.practice.plan import Plan, drill_plan, mixed_plan
from trainer.practice.quiz import quiz_plan

_ALL_GAMES = "all"


class QuickKind(StrEnum):
    """Its value is the key of the last choice, in a trainee's preferences."""

    TIMED = "timed drill"
    QUIZ = "strategy quiz"

    @property
    def label(self) -> str:
        """Its name on the home screen."""
        return tr("Timed drill") if self is QuickKind.TIMED else tr("Strategy quiz")


class QuickStart(Struct, frozen=True):
    """One thing that starts with a click."""

    id: str
    subject: Subject | None
    """None for all the games together."""
    label: Text
    plan: Plan

    @property
    def subject_title(self) -> Text:
        return self.subject.title if self.subject else tr("All the games")

    @property
    def title(self) -> Text:
        """Its name in full."""
        if self.plan.is_quiz:
            return self.subject_title
        return tr("{game}: {drill}", game=self.subject_title, drill=self.label)


def _timed_drills(subject: Subject) -> list[QuickStart]:
    """The mix comes first. Checking a deck is a duty, and is not in it."""
    rules = subject.rules
    drills = dealing_drills(subject)
    mixed = mixed_plan(subject.id, [each for each in drills if each.trains != "security"], rules)
    singles = [
        QuickStart(each.id, subject, each.title, drill_plan(each, rules, Mode.TIMED))
        for each in drills
    ]
    return [QuickStart(subject.id, subject, mixed.title, mixed), *singles]


def _quizzes(session: Session) -> list[QuickStart]:
    drills = {
        game: (drill, game.rules)
        for game in session.games
        for drill in game.drills
        if drill.strategy
    }
    label = tr("Start")
    quizzes = [QuickStart(game.id, game, label, quiz_plan([each])) for game, each in drills.items()]
    if len(drills) > 1:
        quizzes.append(QuickStart(_ALL_GAMES, None, label, quiz_plan(list(drills.values()))))
    return quizzes


def quick_starts(session: Session, kind: QuickKind) -> list[QuickStart]:
    """Lists all of one kind, game by game."""
    if kind is QuickKind.QUIZ:
        return _quizzes(session)
    subjects = (*session.games, *session.other_subjects)
    return [start for subject in subjects for start in _timed_drills(subject)]


def kinds_on_offer(session: Session) -> list[QuickKind]:
    """There is a quiz only if some game has a strategy."""
    has_quiz = any(drill.strategy for drill in session.drills)
    return list(QuickKind) if has_quiz else [QuickKind.TIMED]


def last_chosen(session: Session, kind: QuickKind) -> QuickStart | None:
    """Finds the one that the trainee started last."""
    chosen = session.preferences.choices.get(kind)
    if not chosen:
        return None
    return next((each for each in quick_starts(session, kind) if each.id == chosen), None)


def remember(session: Session, kind: QuickKind, start: QuickStart) -> None:
    """Keeps a choice for the next time."""
    session.preferences.choices[kind.value] = start.id
    session.save_preferences()
