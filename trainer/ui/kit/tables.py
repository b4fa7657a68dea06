"""A read-only table in the app's theme. It draws only the rows in view, however many it has."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QTableView

from trainer.core.language import Text
from trainer.ui.kit import keys, theme
from trainer.ui.kit.paint import LEFT, RIGHT, left_to_right
from trainer.ui.kit.theme import px
from trainer.ui.kit.touch import is_swiping, scroll_by_touch
from trainer.ui.kit.widgets import SCROLL_BARS

Cell = Text | tuple[Text, QColor]
Index = QModelIndex | QPersistentModelIndex
T = TypeVar("T")
_SCROLL_BAR_WIDTH = 12
_LIT = QColor("#4a4330")
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_STYLE = (
    f"QTableView {{ background: transparent; border: none; outline: none; color: {theme.TEXT.name()}; }}"
    f"QTableView::item {{ border-bottom: 1px solid {theme.RAISED.name()}; padding: 0 3px; }}"
    f"QHeaderView, QHeaderView::section {{ background: {theme.PANEL.name()}; border: none;"
    f" padding: 0 3px; color: {theme.MUTED.name()}; }}"
)


class LazyRows(Sequence[Sequence[Cell]]):
    """Rows that are written out only when they come into view."""

    def __init__(self, items: Sequence[T], written: Callable[[T], Sequence[Cell]]) -> None:
        self._length = len(items)
        self._row = cache(lambda index: written(items[index]))

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: Any) -> Any:
        return self._row(index)


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView, right_from: int) -> None:
        super().__init__(parent)
        self.heading: Sequence[Text] = ()
        self.rows: Sequence[Sequence[Cell]] = ()
        self._right_from = right_from

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.heading)

    def _align(self, column: int) -> int:
        return int(RIGHT if column >= self._right_from else LEFT)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.TextAlignmentRole:
            return self._align(index.column())
        cell = self.rows[index.row()][index.column()]
        text, colour = (cell, None) if isinstance(cell, Text) else cell
        if role == _Role.DisplayRole:
            return left_to_right(text)
        if role == _Role.ForegroundRole:
            return colour
        return None

    def headerData(
        self, column: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or column >= len(self.heading):
            return None
        if role == _Role.TextAlignmentRole:
            return self._align(column)
        if role == _Role.FontRole:
            return theme.font(px(theme.SMALL - 1), theme.SEMIBOLD)
        if role == _Role.DisplayRole:
            return str(self.heading[column])
        return None


class _OwnColour(QStyledItemDelegate):
    """A chosen cell keeps its colour, and is lit while the keyboard is on it."""

    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, _LIT if self._table.hasFocus() else theme.LINE)
            option.state &= ~QStyle.StateFlag.State_Selected
        super().paint(painter, option, index)


class TableView(QTableView):
    """A read-only table.

    `widths` are the first columns' shares of the width, and `share` that of any others.
    Columns from `right_from` on are set to the right, and each row has room for `lines` lines.
    One that is `whole` is as tall as its rows, and nothing in it can be chosen.
    With `cells`, a cell is chosen and not a row.
    """

    opened = Signal(int, int)
    """A cell was clicked, or had Enter pressed on it."""
    entered_row = Signal()
    """Enter alone, for a table in which a click only selects."""

    def __init__(
        self,
        name: Text,
        widths: Sequence[int] = (),
        right_from: int = 99,
        *,
        whole: bool = False,
        size: int = theme.SMALL + 1,
        share: int = 1,
        cells: bool = False,
        lines: int = 1,
    ) -> None:
        super().__init__()
        self._model = _Model(self, right_from)
        self._widths = widths
        self._share = share
        self._whole = whole
        self._size = size
        self._lines = lines
        self.setModel(self._model)
        self.setAccessibleName(str(name))
        self._set_up_look()
        self._set_up_input(by_cell=cells)

    def _set_up_look(self) -> None:
        self.setItemDelegate(_OwnColour(self))
        self.setShowGrid(False)
        self.setWordWrap(self._lines > 1)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setHighlightSections(False)
        self.setStyleSheet(_STYLE + SCROLL_BARS)

    def _set_up_input(self, *, by_cell: bool) -> None:
        behaviour = QTableView.SelectionBehavior
        self.setSelectionBehavior(behaviour.SelectItems if by_cell else behaviour.SelectRows)
        self.setTabKeyNavigation(False)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        if self._whole:
            self.setSelectionMode(QTableView.SelectionMode.NoSelection)
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        else:
            self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            scroll_by_touch(self)
        self.clicked.connect(self._open_clicked)

    def _open_clicked(self, index: QModelIndex) -> None:
        if not is_swiping():
            self.opened.emit(index.row(), index.column())

    def keep_ends(self) -> None:
        """Shortens a long cell in the middle, so that the badge after a name still shows."""
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)

    def fill(self, heading: Sequence[Text], rows: Sequence[Sequence[Cell]]) -> None:
        """Replaces all that the table shows."""
        self._model.beginResetModel()
        self._model.heading = heading
        self._model.rows = rows
        self._model.endResetModel()
        self.rescale()

    @property
    def rows(self) -> Sequence[Sequence[Cell]]:
        return self._model.rows

    def rescale(self) -> None:
        """Takes up the theme's scale."""
        height = px(self._size + (11 if self._whole else 16))
        further_lines = px(self._size + 4) * (self._lines - 1)
        heading_breaks = max((str(title).count("\n") for title in self._model.heading), default=0)
        self.setFont(theme.font(px(self._size)))
        self.verticalHeader().setDefaultSectionSize(height + further_lines)
        self.horizontalHeader().setFixedHeight(height + height * heading_breaks * 2 // 3)
        if self._whole:
            self.setFixedHeight(height * (len(self.rows) + 1) + 2)
        self._share_width()

    def _share_width(self) -> None:
        columns = len(self._model.heading)
        shares = list(self._widths[:columns])
        shares += [self._share] * (columns - len(shares))
        width = self.width() - _SCROLL_BAR_WIDTH
        for column, share in enumerate(shares):
            self.setColumnWidth(column, width * share // sum(shares))

    def resizeEvent(self, event: Any) -> None:
        super().resizeEvent(event)
        self._share_width()

    @property
    def chosen(self) -> int:
        return max(0, self.currentIndex().row())

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The keyboard arrives on a cell that shows."""
        super().focusInEvent(event)
        if not self.selectedIndexes() and event.reason() is not Qt.FocusReason.MouseFocusReason:
            self.setCurrentIndex(self.currentIndex())
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters and Esc belong to the screen."""
        key = keys.name(event)
        if key == keys.ENTER and self.currentIndex().isValid():
            self.opened.emit(self.currentIndex().row(), self.currentIndex().column())
            self.entered_row.emit()
        elif key and key not in keys.ARROWS:
            event.ignore()
        else:
            super().keyPressEvent(event)
