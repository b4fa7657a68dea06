"""Opens the screens that lie behind the home screen.

Each is imported when it is first opened, so that the home screen appears sooner.
"""

from functools import partial

from trainer.drills.drill import Drill
from trainer.house.game import Subject
from trainer.ui.screens.screen import Navigator


def open_progress(navigator: Navigator, drill: Drill) -> None:
    from trainer.ui.progress.screen import ProgressScreen

    navigator.push(ProgressScreen(navigator, drill))


def open_lessons(navigator: Navigator, subject: Subject) -> None:
    from trainer.ui.play.lesson import LessonScreen

    if subject.lessons:
        navigator.push(LessonScreen(navigator, subject))


def open_exams(navigator: Navigator) -> None:
    from trainer.ui.exams.screen import ExamsScreen

    navigator.push(ExamsScreen(navigator))


def open_lab(navigator: Navigator, game: int) -> None:
    from trainer.ui.lab.screen import LabScreen

    navigator.push(LabScreen(navigator, game))


def open_house_rules(navigator: Navigator, game: int) -> None:
    from trainer.ui.house.screen import HouseScreen
    from trainer.ui.screens.pin import open_guarded

    open_guarded(navigator, partial(HouseScreen, navigator, game))


def open_desk(navigator: Navigator) -> None:
    from trainer.ui.desk.screen import DeskScreen
    from trainer.ui.screens.pin import open_guarded

    open_guarded(navigator, partial(DeskScreen, navigator))


def open_settings(navigator: Navigator) -> None:
    from trainer.ui.screens.settings import SettingsScreen

    navigator.push(SettingsScreen(navigator))
