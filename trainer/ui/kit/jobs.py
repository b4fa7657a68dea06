"""Runs a long job on another thread, so that the window never stops answering its desktop."""

import gc
from collections.abc import Callable
from math import cos
from time import perf_counter
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QObject, QRectF, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.paint import draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px

T = TypeVar("T")
_UNNOTICED_SECONDS, _FRAME_MS = 0.15, 33
_KEPT_OUT = (
    QEvent.Type.KeyPress,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.MouseMove,
    QEvent.Type.Wheel,
    QEvent.Type.Close,
)


class Veil(QWidget):
    """Covers the window and keeps input out, since the job is using the records."""

    def __init__(self, window: QWidget, told: Callable[[], str]) -> None:
        super().__init__(window)
        self._told = told
        self.setAccessibleName(told())
        self.follow()
        self.show()

    def follow(self) -> None:
        self.setGeometry(self.window().rect())
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _KEPT_OUT:
            event.ignore()
            return True
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        card = QRectF(0, 0, px(420), px(136))
        card.moveCenter(QRectF(self.rect()).center())
        track = QRectF(card.left() + px(40), card.bottom() - px(38), px(340), px(6))
        slide = px(260) * (1 - cos(3 * perf_counter())) / 2
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), theme.faded(theme.BACKGROUND, 0.7))
            draw_box(painter, card, px(12), theme.RAISED)
            font = theme.font(px(theme.LARGE), theme.SEMIBOLD)
            draw_text(painter, card.adjusted(0, 0, 0, -px(66)), self._told(), font, theme.TEXT)
            advice, font = "The window stays open until this is done.", theme.font(px(theme.SMALL))
            draw_text(painter, card, advice, font, theme.MUTED)
            draw_box(painter, track, px(3), theme.LINE)
            draw_box(painter, track.adjusted(slide, 0, slide - px(260), 0), px(3), theme.ACCENT)


def run_job(near: QWidget, job: Callable[[], T], told: Callable[[], str]) -> T:
    """The job's result, or its error. The job must not touch a widget."""
    # Imported late: it brings logging with it, which the home screen can do without.
    from concurrent.futures import ThreadPoolExecutor, wait

    # Qt objects that are already garbage must not be freed on the other thread.
    gc.collect()
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(job)
        if not wait([future], _UNNOTICED_SECONDS).done:
            veil, loop, timer = Veil(near.window(), told), QEventLoop(), QTimer()
            timer.timeout.connect(lambda: loop.quit() if future.done() else veil.follow())
            timer.start(_FRAME_MS)
            app = QCoreApplication.instance() or near
            app.installEventFilter(veil)
            loop.exec()
            app.removeEventFilter(veil)
            timer.stop()
            veil.setParent(None)
    return future.result()
