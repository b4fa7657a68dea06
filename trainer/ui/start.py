"""Starts Qt, and opens the window."""

import gc
import signal
from collections.abc import Sequence
from functools import cache
from random import Random
from threading import Thread

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from trainer import __version__
from trainer.app.session import Session
from trainer.drills.drill import Drill
from trainer.house.game import Game, Subject
from trainer.house.rules_file import House
from trainer.records.folder import Folder
from trainer.ui.felt.still import Cover
from trainer.ui.kit import theme
from trainer.ui.kit.widgets import later
from trainer.ui.recovery import RecordsWatcher, open_store
from trainer.ui.window import SMALLEST, Window

USUAL_SIZE = (1366, 768)
_ROOMY = 1.15
"""On a screen less than this much larger than the window, it opens maximised."""


@cache
def application() -> QApplication:
    app = QApplication.instance()
    app = app if isinstance(app, QApplication) else QApplication(["dealer-trainer"])
    app.setApplicationVersion(__version__)
    theme.apply(app)
    return app


def open_drill(window: Window, drill: Drill | None) -> None:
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
    room = app.primaryScreen().availableSize()
    small = room.width() < USUAL_SIZE[0] * _ROOMY or room.height() < USUAL_SIZE[1] * _ROOMY
    size = room.expandedTo(QSize(*SMALLEST)) if small else QSize(*USUAL_SIZE)
    # The home screen is then built once, at the scale that it will have.
    theme.fit(size.width(), size.height())
    store, error = open_store(folder)
    window = Window(Session(subjects, Random(seed), store=store, folder=folder, given_house=house))
    watcher = RecordsWatcher(window, folder, error)
    watcher.catch_errors()
    for cover in window.findChildren(Cover):
        cover.waits_a_frame = True
    window.resize(size.boundedTo(QSize(*USUAL_SIZE)))
    if small:
        window.showMaximized()
    else:
        window.show()
    later(0, window, lambda: open_drill(window, drill))
    later(100, window, Thread(target=_count_hands, args=(window.session.games,)).start)
    later(1000, window, watcher.back_up)
    gc.freeze()
    gc.enable()
    status = app.exec()
    window.session.store.close()
    return status
