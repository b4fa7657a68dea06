"""Plays every drill and opens every kind of file, so that a broken install shows itself."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QCollator, QLocale

from trainer.app.roster import Choices, open_roster
from trainer.app.session import Session
from trainer.app.transfer import Fate, MergedFile
from trainer.drills.drill import Drill
from trainer.house.game import Subject
from trainer.practice.mode import Mode
from trainer.practice.plan import drill_plan
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.ui.kit import keys
from trainer.ui.kit.jobs import run_job
from trainer.ui.live.report import ShiftScreen
from trainer.ui.live.screen import LiveScreen
from trainer.ui.live.tape import TapeScreen
from trainer.ui.play.results import ResultsScreen
from trainer.ui.printing import sheets
from trainer.ui.scripted.dealer import deal_on
from trainer.ui.scripted.player import Player
from trainer.ui.scripted.window import scripted_window
from trainer.ui.window import Window

_QUESTIONS = 2
_PAGE_KEYS = "PTXBRDSG1U"


def _plays(window: Window, player: Player, drill: Drill, mode: Mode) -> bool:
    rules = window.session.subject_of(drill).rules
    player.finish(window.start(drill_plan(drill, rules, mode, min(drill.lengths[0], _QUESTIONS))))
    ended = window.front
    window.restart()
    return isinstance(ended, ResultsScreen) and not ended.summary.misses


def _deals(window: Window, player: Player, drill: Drill) -> bool:
    rules = window.session.subject_of(drill).rules
    window.start_live(LivePlan(drill, rules, HelpLevel.AUDITION, min(2, rules.seats), rounds=1))
    if isinstance(table := window.front, LiveScreen):
        deal_on(player, table)
    player.type()
    ended = window.front
    player.type("T")
    on_tape = isinstance(window.front, TapeScreen)
    window.restart()
    return isinstance(ended, ShiftScreen) and ended.shift.record.rounds[0].is_clean and on_tape


def _opens(window: Window, player: Player, key: str) -> bool:
    player.type(key)
    opened = window.front is not window.home
    player.type(keys.ESCAPE)
    return opened and window.front is window.home


def _files_work(window: Window) -> bool:
    from openpyxl import Workbook

    session = window.session
    book = Workbook()
    other = Session(window.session.published)
    merged: list[MergedFile] = []
    with TemporaryDirectory() as folder:
        book.create_sheet().append(["Sam Lee", "007"])
        book.save(roster := Path(folder, "roster.xlsx"))
        run_job(window, other.roster.enrol(other.roster.read(open_roster(roster), Choices())))
        run_job(window, other.transfer.export("roster", text := Path(folder, "roster.csv")))
        run_job(window, other.transfer.export("roster", roster))
        reads_back = open_roster(text).sheets[0].rows == open_roster(roster).sheets[0].rows
        me = session.roster.save("Self-test", old=session.profile)
        record = Path(folder, "record")
        run_job(window, session.transfer.save_results(record, me, whole=True))
        run_job(window, other.transfer.merge([record], merged.append))
    other.pin.set("1234")
    other.pin.check("1234")
    return (
        {"007", ""} == {each.badge for each in other.people}
        and reads_back
        and me in other.people
        and [each.fate for each in merged] == [Fate.MERGED]
        and all(sheets.par_sheet(game, "").pdf().startswith(b"%PDF") for game in session.games)
    )


def _sorts_names() -> bool:
    """Whether names can be sorted.

    As Qt's own file dialog does. The Linux bundle keeps little else of ICU's data.
    """
    return QCollator(QLocale(QLocale.Language.German)).compare("Äpfel", "birnen") < 0


def self_test(subjects: Sequence[Subject], seed: int) -> Iterator[tuple[str, bool]]:
    """Each check's name, and whether it passed. The records are in memory."""
    window, player = scripted_window(subjects, seed)
    for drill in window.session.drills:
        if drill.procedure:
            yield drill.id, _deals(window, player, drill)
            continue
        yield drill.id, all(_plays(window, player, drill, m) for m in (Mode.PRACTICE, Mode.TIMED))
    yield "screens", all(_opens(window, player, key) for key in _PAGE_KEYS)
    yield "files", _files_work(window) and _sorts_names()
    window.close()
