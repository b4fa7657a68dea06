"""The box that says why the window did not open. It needs nothing of the app's own, which may be what failed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from trainer.core.language import tr
from trainer.core.words import sentence


def show_failure(cause: str) -> None:
    """Shows the box until it is closed. With no screen nobody could close it, so there is none."""
    if not QApplication.instance():
        QApplication(["dealer-trainer"])
    if QApplication.platformName() == "offscreen":
        return
    box = QMessageBox()
    box.setWindowTitle("Dealer Trainer")
    box.setTextFormat(Qt.TextFormat.PlainText)
    headline = tr("Dealer Trainer could not open.")
    box.setText(f"{headline}\n\n{sentence(cause)}")
    box.exec()
