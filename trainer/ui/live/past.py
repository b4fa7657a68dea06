"""A list of past shifts, each of which opens on its report and its tape."""

from collections.abc import Sequence
from datetime import datetime

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from trainer.app.past_shifts import PastShifts
from trainer.core.language import tr
from trainer.core.money import dollars
from trainer.core.words import time_in_words
from trainer.house.game import Game
from trainer.practice.profile import Profile
from trainer.shift.record import ShiftRecord
from trainer.shift.standard import shortfalls
from trainer.shift.words import describe_shortfalls, name_shift
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.tables import Cell, LazyRows, TableView
from trainer.ui.kit.widgets import Strip, column, row
from trainer.ui.live.report import ShiftScreen
from trainer.ui.screens.empty import Empty
from trainer.ui.screens.screen import Navigator, Screen

_WIDTHS = (6, 8, 4, 3, 3, 3, 5)
_GAME_COLUMN = 1
"""Left out of a list of one game's shifts."""


def past_shifts(navigator: Navigator, profile: Profile, *games: Game) -> QWidget:
    """Lists a dealer's shifts at some games, or says that there are none."""
    past = PastShifts(navigator.session, profile)
    shifts = past.latest(*games)
    if shifts:
        return _ShiftList(navigator, past, shifts, names_game=len(games) > 1)
    return Empty(
        tr("No shift yet"), tr("Each shift at the live table is kept here, with its tape.")
    )


def is_back_from_a_report(screen: Screen) -> bool:
    """Whether a screen was left for a past shift, and so can stay as it is, with that shift chosen."""
    left_at = screen.left_at
    return left_at is not None and isValid(left_at) and isinstance(left_at.parent(), _ShiftList)


def _verdict(shift: ShiftRecord) -> Cell:
    if not shift.has_verdict:
        return tr("Practice"), theme.MUTED
    if shortfalls(shift):
        return tr("✗ Not passed"), theme.WRONG
    return tr("✓ Passed"), theme.RIGHT


class _ShiftList(Strip):
    """The shifts, and under them why the chosen one was not passed."""

    def __init__(
        self,
        navigator: Navigator,
        past: PastShifts,
        shifts: Sequence[ShiftRecord],
        *,
        names_game: bool,
    ) -> None:
        self._navigator = navigator
        self._past = past
        self._shifts = shifts
        self._columns = [at for at in range(len(_WIDTHS)) if names_game or at != _GAME_COLUMN]
        self._notice = Notice()
        headings = (
            tr("Date"),
            tr("Game"),
            tr("Level"),
            tr("Rounds"),
            tr("Faults"),
            tr("Mispaid"),
            tr("Result"),
        )
        self.table = TableView(tr("Shifts"), [_WIDTHS[at] for at in self._columns])
        self.table.fill([headings[at] for at in self._columns], LazyRows(shifts, self._cells))
        self.table.selectRow(0)
        self.table.selectionModel().currentRowChanged.connect(self._give_reasons)
        self.table.entered_row.connect(self._open_report)
        self._give_reasons()
        open_report = Button(tr("Open the report"), self._open_report, height=38)
        super().__init__(column((self.table, 1), row((self._notice, 1), open_report)))

    def _cells(self, shift: ShiftRecord) -> list[Cell]:
        session = self._navigator.session
        cells: list[Cell] = [
            time_in_words(datetime.fromtimestamp(shift.rounds[0].at)),
            str(session.subject_of(session.drill(shift.drill)).title),
            name_shift(shift),
            str(shift.head.rounds_begun),
            str(len(shift.faults)),
            dollars(shift.overpaid + shift.underpaid),
            _verdict(shift),
        ]
        return [cells[at] for at in self._columns]

    def _give_reasons(self) -> None:
        shift = self._shifts[self.table.chosen]
        reasons = shortfalls(shift) if shift.has_verdict else []
        self._notice.say(describe_shortfalls(reasons), theme.MUTED)

    def _open_report(self) -> None:
        shift = self._past.replay(self._shifts[self.table.chosen])
        self.table.setFocus()
        self._navigator.push(ShiftScreen(self._navigator, shift, past_of=self._past.profile))
