"""A few weeks of days, with those that were practised, today and the audition marked."""

from collections.abc import Collection
from datetime import date, timedelta

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.words import day_in_words
from trainer.ui.kit import keys, theme
from trainer.ui.kit.focus import shows_focus
from trainer.ui.kit.paint import draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px

_STEPS = {keys.LEFT: -1, keys.RIGHT: 1, keys.UP: -7, keys.DOWN: 7}
_HEADING = 22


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
        self._practised = practised
        self._weeks = weeks
        self.first = start - timedelta(start.weekday())
        self.setAccessibleName("Calendar")
        shown = sorted(each for each in practised if each >= self.first)
        self.setAccessibleDescription(
            f"You practised on: {', '.join(map(day_in_words, shown)) or 'no day yet'}"
        )
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(px(7 * 48), px(_HEADING + 30 * self._weeks))

    def cell(self, day: date) -> QRectF:
        week, weekday = divmod((day - self.first).days, 7)
        width = self.width() / 7
        height = (self.height() - px(_HEADING)) / self._weeks
        return QRectF(weekday * width, px(_HEADING) + week * height, width, height)

    @property
    def days(self) -> list[date]:
        return [self.first + timedelta(each) for each in range(7 * self._weeks)]

    def paintEvent(self, event: QPaintEvent) -> None:
        small = theme.font(px(theme.SMALL - 1))
        usual = theme.font(px(theme.SMALL), theme.SEMIBOLD)
        with smooth_painter(self) as painter:
            for day in self.days[:7]:
                over = QRectF(self.cell(day).left(), 0, self.width() / 7, px(_HEADING - 4))
                draw_text(painter, over, f"{day:%a}", small, theme.MUTED)
            for day in self.days:
                rect = self.cell(day).adjusted(px(2), px(2), -px(2), -px(2))
                text = str(day.day)
                fill = theme.faded(theme.RAISED, 0.45 if day < self.today else 1)
                ink = theme.MUTED
                if day in self._practised:
                    fill = theme.RIGHT
                    ink = theme.INK
                    text = f"✓ {text}"
                elif day == self.audition:
                    fill = theme.ACCENT
                    ink = theme.INK
                    text = f"★ {text}"
                elif day.day == 1:
                    text = f"1 {day:%b}"
                draw_box(
                    painter, rect, px(7), fill, theme.TEXT if day == self.today else None, px(1.6)
                )
                draw_text(painter, rect, text, usual, ink)
            if shows_focus(self):
                draw_box(painter, QRectF(self.rect()), px(8), None, theme.TEXT, px(2))


class DayPicker(Calendar):
    """Chooses the audition's day by a click or by the arrows, so that no date is ever typed."""

    changed = Signal()

    def __init__(self, today: date, weeks: int, audition: date | None) -> None:
        super().__init__(today, today, weeks, (), None)
        self.setAccessibleName("Audition day")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.choose(audition)

    def choose(self, day: date | None) -> None:
        self.audition = day and max(day, self.today)
        while self.audition and self.audition not in self.days:
            self.turn(1 if self.audition > self.first else -1)
        self.setAccessibleDescription(day_in_words(self.audition) if self.audition else "No date")
        self.changed.emit()
        self.update()

    def turn(self, weeks: int) -> None:
        self.first = max(
            self.first + timedelta(weeks=weeks), self.today - timedelta(self.today.weekday())
        )
        self.changed.emit()
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for day in self.days:
            if day >= self.today and self.cell(day).contains(event.position()):
                self.choose(day)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(keys.name(event)):
            self.choose((self.audition or self.today) + timedelta(step))
        else:
            event.ignore()
