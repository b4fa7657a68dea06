"""The trainer's tools, on a page of their own, out of a lone trainee's way."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.ui.felt.chip_art import draw_marker
from trainer.ui.home.cards import PanelButton
from trainer.ui.home.on_demand import open_desk, open_exams, open_house_rules, open_lab
from trainer.ui.kit import theme
from trainer.ui.kit.paint import smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Label, Strip, aside, column, row, section
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen

_STEPS = {
    "Set the house rules": "If your casino's pays, limits or chips are not the published ones, change them first.",
    "Set a PIN": "At the desk, under “Files and PIN”. Without a PIN, every exam is only a mock.",
    "Add your dealers": "At the desk, under “Roster”. Type their names, paste them, or import a spreadsheet.",
    "Hand out the class file": "Save it under “Files and PIN”, and open it on each other computer.",
    "Watch the exam": "The dealer starts it, and you type your name and the PIN. "
    "If that was on another computer, merge their file at the desk.",
    "Sign them off": "Watch them at a real table. Open their name under “Class”, record the audition, "
    "and save the PDF.",
}


def demonstrate(navigator: Navigator, *, on: bool = True) -> None:
    """Starts or ends a demonstration, in which nothing is recorded."""
    navigator.session.demonstrate(on=on)
    navigator.restart(ask_who=not on)


TOOLS: dict[str, tuple[str, str, Callable[[Navigator], None]]] = {
    "D": (
        "Desk",
        "Your class: who is ready and who is stuck, the roster, exams and their results.",
        open_desk,
    ),
    "R": (
        "House rules",
        "Your casino's pays, limits, chips and procedure.",
        open_house_rules,
    ),
    "B": (
        "Lab",
        "Check a hand, see the exact odds, and print worksheets and dealer's cards.",
        open_lab,
    ),
    "X": ("Exams", "Have the dealer at this computer sit an exam.", open_exams),
    "M": (
        "Demonstrate",
        "Show a class the app. Nothing is recorded. F11 fills the screen.",
        demonstrate,
    ),
}
"""The trainer's tools, by key: each one's name, what it is for, and what opens it."""


class _Number(QWidget):
    """A step's number, on a chip."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self._number = number

    def sizeHint(self) -> QSize:
        return QSize(px(52), px(52))

    def paintEvent(self, event: QPaintEvent) -> None:
        chip = QRectF(0, (self.height() - px(52)) / 2, px(52), px(52))
        with smooth_painter(self) as painter:
            draw_marker(painter, chip, str(self._number), self._number - 1)


def _step(number: int, title: str, words: str) -> QWidget:
    name = Label(title, theme.LARGE, weight=theme.SEMIBOLD, width=230)
    return Strip(row(_Number(number), name, (aside(words, theme.BODY + 1), 1), gap=20))


class TrainersScreen(Screen):
    KEYS = FORM_KEYS

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._cards = []
        for key, (title, words, opens) in TOOLS.items():
            heading = row(
                Label(title, theme.HEADING, weight=theme.BOLD), None, Label(key, colour=theme.MUTED)
            )
            content = Strip(column(heading, aside(words, theme.BODY), None, margin=(22, 20)))
            self._cards.append(PanelButton(title, partial(self._open, opens), content))
            self.shortcuts[key] = self._cards[-1].click
        cards = row(*((each, 1) for each in self._cards), gap=12)
        steps = ((_step(number, *each), 1) for number, each in enumerate(_STEPS.items(), 1))
        guide = section("From a new class to a sign-off", *steps)
        self.setLayout(
            column(
                self.header("For trainers", back="Home"), cards, (guide, 1), gap=12, margin=(20, 12)
            )
        )

    def _open(self, opens: Callable[[Navigator], None]) -> None:
        self.navigator.pop()
        opens(self.navigator)

    def arrive(self) -> None:
        self.focus_again(self._cards[0])
