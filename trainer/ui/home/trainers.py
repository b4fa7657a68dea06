"""The trainer's tools, on a page of their own, out of a lone trainee's way."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.core.language import Phrase, tr
from trainer.ui.felt.chip_art import draw_marker
from trainer.ui.home.cards import PanelButton
from trainer.ui.home.on_demand import open_desk, open_exams, open_house_rules, open_lab
from trainer.ui.kit import theme
from trainer.ui.kit.paint import smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Label, Panel, Strip, aside, column, row, section
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen

_CHIP_SIZE = 52
_STEPS = (
    (
        Phrase("Set the house rules"),
        Phrase(
            "If your casino's pays, limits or chips are not the published ones, change them first."
        ),
    ),
    (
        Phrase("Set a PIN"),
        Phrase("At the desk, under “Files and PIN”. Without a PIN, every exam is only a mock."),
    ),
    (
        Phrase("Add your dealers"),
        Phrase(
            "At the desk, under “Roster”. Type their names, paste them, or import a spreadsheet."
        ),
    ),
    (
        Phrase("Hand out the class file"),
        Phrase("Save it under “Files and PIN”, and open it on each other computer."),
    ),
    (
        Phrase("Watch the exam"),
        Phrase(
            "The dealer starts it, and you type your name and the PIN. "
            "If that was on another computer, merge their file at the desk."
        ),
    ),
    (
        Phrase("Sign them off"),
        Phrase(
            "Watch them at a real table. Open their name under “Class”, record the audition, "
            "and press “Sign off”."
        ),
    ),
)
"""From a new class to a sign-off: what to do, and how."""


def demonstrate(navigator: Navigator, *, on: bool = True) -> None:
    """Starts or ends a demonstration, in which nothing is recorded."""
    navigator.session.demonstrate(on=on)
    navigator.restart(ask_who=not on)


class TrainersTool(Struct, frozen=True):
    """Something that a trainer opens from this page."""

    key: str
    title: Phrase
    purpose: Phrase
    open: Callable[[Navigator], None]
    has_key_at_home: bool = True


TOOLS = (
    TrainersTool(
        "D",
        Phrase("Desk"),
        Phrase("Your class: who is ready and who is stuck, the roster, exams and their results."),
        open_desk,
    ),
    TrainersTool(
        "R",
        Phrase("House rules"),
        Phrase("Your casino's pays, limits, chips and procedure."),
        open_house_rules,
    ),
    TrainersTool(
        "B",
        Phrase("Lab"),
        Phrase("Check a hand, see the exact odds, and print worksheets and dealer's cards."),
        open_lab,
    ),
    TrainersTool(
        "X",
        Phrase("Exams"),
        Phrase("Have the dealer at this computer sit an exam."),
        open_exams,
    ),
    TrainersTool(
        "M",
        Phrase("Demonstrate"),
        Phrase("Show a class the app. Nothing is recorded. F11 fills the screen."),
        demonstrate,
        has_key_at_home=False,
    ),
)


class _StepNumber(QWidget):
    """A step's number, on a chip."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self._number = number

    def sizeHint(self) -> QSize:
        return QSize(px(_CHIP_SIZE), px(_CHIP_SIZE))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = px(_CHIP_SIZE)
        chip = QRectF(0, (self.height() - size) / 2, size, size)
        with smooth_painter(self) as painter:
            draw_marker(painter, chip, str(self._number), self._number - 1)


def _step(number: int, title: Phrase, how: Phrase) -> Strip:
    name = Label(title, theme.LARGE, weight=theme.SEMIBOLD, width=230)
    words = aside(how, theme.BODY + 1)
    return Strip(row(_StepNumber(number), name, (words, 1), gap=20))


def _guide() -> Panel:
    steps = [_step(number, title, how) for number, (title, how) in enumerate(_STEPS, 1)]
    return section(tr("From a new class to a sign-off"), *((step, 1) for step in steps))


class TrainersScreen(Screen):
    """A card for each tool, over a short guide to running a class."""

    KEYS = FORM_KEYS

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._cards = [self._card(tool) for tool in TOOLS]
        header = self.header(tr("For trainers"), back=tr("Home"))
        cards = row(*((card, 1) for card in self._cards), gap=12)
        self.setLayout(column(header, cards, (_guide(), 1), gap=12, margin=(20, 12)))

    def _card(self, tool: TrainersTool) -> PanelButton:
        title = Label(tool.title, theme.HEADING, weight=theme.BOLD)
        heading = row(title, None, Label(tool.key, colour=theme.MUTED))
        content = Strip(column(heading, aside(tool.purpose, theme.BODY), None, margin=(22, 20)))
        card = PanelButton(tool.title, partial(self._open, tool), content)
        self.shortcuts[tool.key] = card.click
        return card

    def _open(self, tool: TrainersTool) -> None:
        self.navigator.pop()
        tool.open(self.navigator)

    def arrive(self) -> None:
        self.focus_again(self._cards[0])
