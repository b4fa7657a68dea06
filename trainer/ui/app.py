"""Starts Qt, and opens the window for a person, a screenshot or the self-test."""

import signal
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from threading import Thread

from PySide6.QtCore import QBuffer, QTimer
from PySide6.QtWidgets import QApplication

from trainer import __version__
from trainer.core.files import write_file
from trainer.drills.drill import Drill
from trainer.drills.game import Game, Subject
from trainer.drills.house import House
from trainer.records.folder import Folder
from trainer.ui import theme
from trainer.ui.autoplay import Player, SteppedClock
from trainer.ui.keeper import Keeper, open_store
from trainer.ui.session import Session
from trainer.ui.window import Window

_USUAL_SIZE = (1366, 768)


@cache
def application() -> QApplication:
    app = QApplication.instance()
    app = app if isinstance(app, QApplication) else QApplication(["dealer-trainer"])
    app.setApplicationVersion(__version__)
    theme.apply(app)
    return app


def _open_drill(window: Window, drill: Drill | None) -> None:
    """With several profiles, the drill waits until someone has said who is training."""
    if drill:
        window.on_home = lambda: window.home.start_drill(drill)
        window.deliver()


def _count_hands(games: Sequence[Game]) -> None:
    for game in games:
        game.analyze(game.rules, "optimal")


def run(
    subjects: Sequence[Subject],
    drill: Drill | None,
    seed: int | None,
    folder: Folder,
    house: House | None,
) -> int:
    app = application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    store, trouble = open_store(folder)
    window = Window(Session(subjects, Random(seed), store=store, folder=folder, given_house=house))
    keeper = Keeper(window, folder, trouble)
    keeper.catch_errors()
    room = window.screen().availableGeometry()
    window.resize(min(_USUAL_SIZE[0], room.width()), min(_USUAL_SIZE[1], room.height()))
    small = room.width() < _USUAL_SIZE[0] * 1.15 or room.height() < _USUAL_SIZE[1] * 1.15
    window.showMaximized() if small else window.show()
    QTimer.singleShot(0, window, lambda: _open_drill(window, drill))
    QTimer.singleShot(100, window, Thread(target=_count_hands, args=(window.session.games,)).start)
    QTimer.singleShot(1000, window, keeper.back_up)
    status = app.exec()
    window.session.store.close()
    return status


def scripted_window(
    subjects: Sequence[Subject], seed: int | None, size: tuple[int, int] = _USUAL_SIZE
) -> tuple[Window, Player]:
    application()
    clock = SteppedClock()
    window = Window(Session(subjects, Random(seed), clock, clock))
    window.session.preferences.animate = False
    window.resize(*size)
    window.show()
    window.activateWindow()
    QApplication.processEvents()
    return window, Player(window, clock)


def save_picture(window: Window, file: Path) -> None:
    QApplication.processEvents()
    buffer = QBuffer()
    window.grab().save(buffer, "PNG")
    write_file(file, bytes(buffer.data().data()))


def screenshot(
    subjects: Sequence[Subject], drill: Drill | None, seed: int, size: tuple[int, int], file: Path
) -> None:
    window, _ = scripted_window(subjects, seed, size)
    _open_drill(window, drill)
    save_picture(window, file)
    window.close()
