"""Opens the screens that lie behind the home screen.

Each is imported when it is first opened, so that the home screen appears sooner.
"""

from functools import partial

from trainer.drills.drill import Drill
from trainer.drills.game import Subject
from trainer.ui.screens.screen import Navigator


def progress(navigator: Navigator, drill: Drill) -> None:
    from trainer.ui.progress.screen import ProgressScreen

    navigator.push(ProgressScreen(navigator, drill))


def lessons(navigator: Navigator, subject: Subject) -> None:
    from trainer.ui.play.lesson import LessonScreen

    if subject.lessons:
        navigator.push(LessonScreen(navigator, subject))


def exams(navigator: Navigator) -> None:
    from trainer.ui.exams.screen import ExamsScreen

    navigator.push(ExamsScreen(navigator))


def lab(navigator: Navigator, game: int) -> None:
    from trainer.ui.lab.screen import LabScreen

    navigator.push(LabScreen(navigator, game))


def house_rules(navigator: Navigator, game: int) -> None:
    from trainer.ui.house.screen import HouseScreen
    from trainer.ui.screens.pin import open_guarded

    open_guarded(navigator, partial(HouseScreen, navigator, game))


def desk(navigator: Navigator) -> None:
    from trainer.ui.desk.screen import DeskScreen
    from trainer.ui.screens.pin import open_guarded

    open_guarded(navigator, partial(DeskScreen, navigator))


def settings(navigator: Navigator) -> None:
    from trainer.ui.screens.settings import SettingsScreen

    navigator.push(SettingsScreen(navigator))
