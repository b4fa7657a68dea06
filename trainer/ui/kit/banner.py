"""A strip across the top of the window, for news about the records. It never takes the keyboard."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.paint import draw_box, smooth_painter
from trainer.ui.kit.widgets import Label, later, row

DISMISS = "F8"
_BRIEF_MS = 10_000


class Banner(QWidget):
    told = Signal(str)
    """For other threads."""

    def __init__(self) -> None:
        super().__init__()
        self.label = Label("", theme.SMALL + 1, theme.INK, theme.SEMIBOLD, wrap=True)
        close = Button("Close", self.hide, DISMISS, height=28, size=theme.SMALL)
        self.setLayout(row((self.label, 1), close, gap=16, margin=(20, 6)))
        self.told.connect(self.tell, Qt.ConnectionType.QueuedConnection)
        self.hide()

    def tell(self, text: str, *, briefly: bool = False) -> None:
        """Unless it is brief, the same news twice running does not bring back a closed banner."""
        if briefly:
            later(_BRIEF_MS, self, lambda: self.label.text() == text and self.close())
        if briefly or text != self.label.text():
            self.label.setText(text)
            self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_box(painter, QRectF(self.rect()), 0, theme.ACCENT)
