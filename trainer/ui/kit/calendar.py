"""A few weeks of days, with those that were practised, today and the audition marked."""

from collections.abc import Collection
from datetime import date, timedelta

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.language import tr
from trainer.core.words import day_and_month, day_in_words, listed, weekday
from trainer.ui.kit import keys, theme
from trainer.ui.kit.focus import shows_focus
from trainer.ui.kit.paint import draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px

_WEEK = 7
_DAYS_BY_ARROW = {keys.LEFT: -1, keys.RIGHT: 1, keys.UP: -_WEEK, keys.DOWN: _WEEK}
_HEADING_HEIGHT = 22


def _monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def _describe_practice(days: list[date]) -> str:
    if not days:
        return tr("No day has a tick yet")
    return tr("Days with a tick: {days}", days=listed(map(day_in_words, days)))


class Calendar(QWidget):
    """Shows `weeks` weeks, from the one that holds `start`."""

    def __init__(
        self,
        today: date,
        start: date,
        weeks: int,
        practised: Collection[date],
        audition: date | None,
    ) -> None:
        super().__init__()
        self.today = today
        self.audition = audition
        self.first = _monday_of(start)
        self._practised = practised
        self._weeks = weeks
        in_view = sorted(day for day in practised if day >= self.first)
        self.setAccessibleName(tr("Calendar"))
        self.setAccessibleDescription(_describe_practice(in_view))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(px(_WEEK * 48), px(_HEADING_HEIGHT + 30 * self._weeks))

    def cell(self, day: date) -> QRectF:
        """Gives where a day is drawn."""
        row, column = divmod((day - self.first).days, _WEEK)
        width = self.width() / _WEEK
        height = (self.height() - px(_HEADING_HEIGHT)) / self._weeks
        return QRectF(column * width, px(_HEADING_HEIGHT) + row * height, width, height)

    @property
    def days(self) -> list[date]:
        return [self.first + timedelta(each) for each in range(_WEEK * self._weeks)]

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self._draw_weekdays(painter)
            for day in self.days:
                self._draw_day(painter, day)
            if shows_focus(self):
                draw_box(painter, QRectF(self.rect()), px(8), None, theme.TEXT, px(2))

    def _draw_weekdays(self, painter: QPainter) -> None:
        font = theme.font(px(theme.SMALL - 1))
        for day in self.days[:_WEEK]:
            cell = self.cell(day)
            above = QRectF(cell.left(), 0, cell.width(), px(_HEADING_HEIGHT - 4))
            draw_text(painter, above, weekday(day), font, theme.MUTED)

    def _draw_day(self, painter: QPainter, day: date) -> None:
        if day in self._practised:
            text = f"✓ {day.day}"
            fill = theme.RIGHT
            ink = theme.INK
        elif day == self.audition:
            text = f"★ {day.day}"
            fill = theme.ACCENT
            ink = theme.INK
        else:
            text = day_and_month(day) if day.day == 1 else str(day.day)
            fill = theme.faded(theme.RAISED, 0.45 if day < self.today else 1)
            ink = theme.MUTED
        edge = theme.TEXT if day == self.today else None
        rect = self.cell(day).adjusted(px(2), px(2), -px(2), -px(2))
        draw_box(painter, rect, px(7), fill, edge, px(1.6))
        draw_text(painter, rect, text, theme.font(px(theme.SMALL), theme.SEMIBOLD), ink)


class DayPicker(Calendar):
    """Chooses the audition's day by a click or by the arrows, so that no date is ever typed."""

    changed = Signal()

    def __init__(self, today: date, weeks: int, audition: date | None) -> None:
        super().__init__(today, today, weeks, (), None)
        self.setAccessibleName(tr("Audition day"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.choose(audition)

    def choose(self, day: date | None) -> None:
        """Marks a day, or none, and brings it into view. A day that is past becomes today."""
        if day:
            self.audition = max(day, self.today)
            while self.audition not in self.days:
                self.turn(1 if self.audition > self.first else -1)
            self.setAccessibleDescription(day_in_words(self.audition))
        else:
            self.audition = None
            self.setAccessibleDescription(tr("No date"))
        self.changed.emit()
        self.update()

    def turn(self, weeks: int) -> None:
        """Shows later or earlier weeks, but none before this one."""
        self.first = max(self.first + timedelta(weeks=weeks), _monday_of(self.today))
        self.changed.emit()
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for day in self.days:
            if day >= self.today and self.cell(day).contains(event.position()):
                self.choose(day)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if days := _DAYS_BY_ARROW.get(keys.name(event)):
            self.choose((self.audition or self.today) + timedelta(days))
        else:
            event.ignore()
