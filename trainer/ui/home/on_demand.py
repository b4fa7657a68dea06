"""The one place where screens load late. Home appears without waiting for the screens that lie behind it."""

from collections.abc import Callable
from functools import partial

from trainer.app.quick_starts import QuickKind
from trainer.house.game import Subject
from trainer.house.round_file import RoundFile
from trainer.practice.plan import Plan
from trainer.practice.run import Run
from trainer.shift.live import LiveShift
from trainer.shift.plan import LivePlan
from trainer.ui.screens.pin import open_guarded
from trainer.ui.screens.screen import Navigator, Screen


def drill(
    navigator: Navigator, plan: Plan, then: Callable[[Run], object] | None
) -> tuple[Screen, Run]:
    """Makes the screen of a drill, and gives its run too."""
    from trainer.ui.play.drill import DrillScreen

    screen = DrillScreen(navigator, plan, then)
    return screen, screen.run


def live_table(navigator: Navigator, plan: LivePlan, *, goes_on: bool) -> tuple[Screen, LiveShift]:
    """Makes the live table, and gives its shift too."""
    from trainer.ui.live.screen import LiveScreen

    screen = LiveScreen(navigator, plan, goes_on=goes_on)
    return screen, screen.shift


def open_round(navigator: Navigator, file: RoundFile) -> None:
    """Offers to deal or to watch a round file."""
    from trainer.ui.live import round

    round.open_round(navigator, file)


def open_path(navigator: Navigator, subject: Subject) -> None:
    """Opens a game's page, with its lessons, drills and table."""
    from trainer.ui.course.path import PathScreen

    navigator.push(PathScreen(navigator, subject))


def start_today(navigator: Navigator) -> None:
    """Goes straight into the next part of the day. A day that is done gets ten more minutes."""
    from trainer.ui.course.today import TodayScreen

    today = TodayScreen(navigator)
    navigator.push(today)
    if not today.part:
        today.add_minutes()
    # A round that begins in the middle needs a word first.
    if today.part and not today.part.trap:
        today.go_on()


def open_quick_starts(navigator: Navigator, kind: QuickKind, today: Subject) -> None:
    """Opens the timed drills, or the strategy quizzes."""
    from trainer.ui.home.quick_start import QuickStartScreen

    navigator.push(QuickStartScreen(navigator, kind, today))


def open_goal(navigator: Navigator) -> None:
    """Opens the trainee's plan: their games, minutes and audition date."""
    from trainer.ui.course.goal import GoalScreen

    navigator.push(GoalScreen(navigator))


def open_progress(navigator: Navigator, subject: Subject) -> None:
    """Opens Progress at one subject."""
    from trainer.ui.progress.screen import ProgressScreen

    navigator.push(ProgressScreen(navigator, subject))


def open_exams(navigator: Navigator) -> None:
    """Opens the exams that this trainee can sit."""
    from trainer.ui.exams.screen import ExamsScreen

    navigator.push(ExamsScreen(navigator))


def open_lab(navigator: Navigator) -> None:
    """Opens the hand checker, the par sheets and printing."""
    from trainer.ui.lab.screen import LabScreen

    navigator.push(LabScreen(navigator))


def open_house_rules(navigator: Navigator) -> None:
    """Opens the rules editor, behind the PIN."""
    from trainer.ui.house.screen import HouseScreen

    open_guarded(navigator, partial(HouseScreen, navigator))


def open_desk(navigator: Navigator) -> None:
    """Opens the trainer's desk, behind the PIN. That ends any demonstration."""
    from trainer.ui.desk.screen import DeskScreen

    if navigator.session.demonstration:
        navigator.session.demonstrate(on=False)
        navigator.restart()
    open_guarded(navigator, partial(DeskScreen, navigator))


def save_for_trainer(navigator: Navigator) -> None:
    """Saves the trainee's work as a results file."""
    from trainer.ui.exams.handing_in import HandInScreen

    screen = HandInScreen(navigator)
    navigator.push(screen)
    if screen.can_save:
        screen.save()
