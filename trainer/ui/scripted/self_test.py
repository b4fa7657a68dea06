"""Plays every drill and opens every kind of file, so that a broken install shows itself."""

import io
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QCollator, QLocale

from trainer.drills.drill import Drill
from trainer.house.game import Subject
from trainer.practice.plan import Mode, drill_plan
from trainer.records import exchange, pin, profiles, roster
from trainer.records.merging import Merger
from trainer.records.store import Store
from trainer.ui.kit import keys
from trainer.ui.kit.jobs import run_job
from trainer.ui.play.results import ResultsScreen
from trainer.ui.printing import sheets
from trainer.ui.scripted.player import Player
from trainer.ui.scripted.window import scripted_window
from trainer.ui.window import Window

_QUESTIONS = 4
_PAGE_KEYS = "PXBRDSLU"


def _plays(window: Window, player: Player, drill: Drill, mode: Mode) -> bool:
    rules = window.session.subject_of(drill).rules
    player.finish(window.start(drill_plan(drill, rules, mode, min(drill.lengths[0], _QUESTIONS))))
    ended = window.front
    window.restart()
    return isinstance(ended, ResultsScreen) and not ended.summary.misses


def _opens(window: Window, player: Player, key: str) -> bool:
    player.type(key)
    opened = window.front is not window.home
    player.type(keys.ESCAPE)
    return opened and window.front is window.home


def _files_work(window: Window) -> bool:
    from openpyxl import Workbook

    session, book, saved, other = window.session, Workbook(), io.BytesIO(), Store()
    book.create_sheet().append(["Sam Lee", "007"])
    book.save(saved)
    me = profiles.save(session.store.db, "Self-test", old=session.profile)
    record = run_job(window, partial(exchange.results_file, session.store, [me], whole=True), str)
    pin.set_pin(other, "1234")
    return (
        roster.read_roster(saved.getvalue())[0].badge == "007"
        and Merger(other, session.published).merge(exchange.unpack(record)).count("1 new dealer")
        == 1
        and all(sheets.par_sheet(game, "").pdf().startswith(b"%PDF") for game in session.games)
        and pin.matches(other, "1234")
    )


def _sorts_names() -> bool:
    """As Qt's own file dialog does. The Linux bundle keeps little else of ICU's data."""
    return QCollator(QLocale(QLocale.Language.German)).compare("Äpfel", "birnen") < 0


def self_test(subjects: Sequence[Subject], seed: int) -> Iterator[tuple[str, bool]]:
    """Each check's name, and whether it passed. The records are in memory."""
    window, player = scripted_window(subjects, seed)
    for drill in window.session.drills:
        yield drill.id, all(_plays(window, player, drill, m) for m in (Mode.PRACTICE, Mode.TIMED))
    yield "screens", all(_opens(window, player, key) for key in _PAGE_KEYS)
    yield "files", _files_work(window) and _sorts_names()
    window.close()
