"""Opens the screens that lie behind the home screen.

Each is imported when it is first opened, so that the home screen appears sooner.
"""

from collections.abc import Callable
from functools import partial

from trainer.house.game import Subject
from trainer.ui.screens.screen import Navigator


def open_path(navigator: Navigator, subject: Subject) -> None:
    from trainer.ui.course.path import PathScreen

    navigator.push(PathScreen(navigator, subject))


def start_today(navigator: Navigator) -> None:
    """Goes straight into the next part of the day. A day that is done gets ten more minutes."""
    from trainer.ui.course.today import TodayScreen

    navigator.push(today := TodayScreen(navigator))
    if not today.part:
        today.add_minutes()
    if today.part:
        today.go_on()


def open_goal(navigator: Navigator) -> None:
    from trainer.ui.course.goal import GoalScreen

    navigator.push(GoalScreen(navigator))


def open_progress(navigator: Navigator, subject: Subject) -> None:
    from trainer.ui.progress.screen import ProgressScreen

    navigator.push(ProgressScreen(navigator, subject))


def open_who(navigator: Navigator) -> None:
    from trainer.ui.screens.who import WhoScreen

    navigator.push(WhoScreen(navigator, must_answer=False))


def open_for_trainers(navigator: Navigator) -> None:
    from trainer.ui.home.trainers import TrainersScreen

    navigator.push(TrainersScreen(navigator))


def open_exams(navigator: Navigator) -> None:
    from trainer.ui.exams.screen import ExamsScreen

    navigator.push(ExamsScreen(navigator))


def open_lab(navigator: Navigator) -> None:
    from trainer.ui.lab.screen import LabScreen

    navigator.push(LabScreen(navigator))


def open_house_rules(navigator: Navigator) -> None:
    from trainer.ui.house.screen import HouseScreen
    from trainer.ui.screens.pin import open_guarded

    open_guarded(navigator, partial(HouseScreen, navigator))


def open_desk(navigator: Navigator) -> None:
    from trainer.ui.desk.screen import DeskScreen
    from trainer.ui.screens.pin import open_guarded

    if navigator.session.demonstration:
        navigator.session.demonstrate(on=False)
        navigator.restart()
    open_guarded(navigator, partial(DeskScreen, navigator))


def open_settings(navigator: Navigator) -> None:
    from trainer.ui.screens.settings import SettingsScreen

    navigator.push(SettingsScreen(navigator))


def demonstrate(navigator: Navigator, *, on: bool = True) -> None:
    navigator.session.demonstrate(on=on)
    navigator.restart(ask_who=not on)


def save_for_trainer(navigator: Navigator) -> None:
    from trainer.ui.exams.handing_in import HandInScreen

    navigator.push(screen := HandInScreen(navigator))
    if screen.can_save:
        screen.save()


TOOLS: dict[str, tuple[str, str, Callable[[Navigator], None]]] = {
    "D": (
        "Desk",
        "Your class: who is ready and who is stuck, the roster, exams and their results.",
        open_desk,
    ),
    "R": (
        "House rules",
        "Your casino's pays, limits, chips and procedure.",
        open_house_rules,
    ),
    "B": (
        "Lab",
        "Check a hand, see the exact odds, and print worksheets and dealer's cards.",
        open_lab,
    ),
    "X": ("Exams", "Have the dealer at this computer sit an exam.", open_exams),
    "M": (
        "Demonstrate",
        "Show a class the app. Nothing is recorded. F11 fills the screen.",
        demonstrate,
    ),
}


"""The trainer's tools, by key: each one's name, what it is for, and what opens it."""
