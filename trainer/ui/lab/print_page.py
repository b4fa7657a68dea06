"""Things to print: choose one, see its pages, and save it."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from trainer.app.session import Session
from trainer.drills.drill import Drill
from trainer.house.game import Game, Subject
from trainer.ui.felt.art import SMOOTH
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Label, Panel, Scroller, Slot, Strip, aside, column, row
from trainer.ui.printing import sheets
from trainer.ui.printing.document import Document

_CARD = "One page for the table: the rules in force, the pays and the procedure."
_PAR = "Every outcome with its exact count, chance and return, and the charts."
_WORKSHEET = "Fresh questions, and an answer key on a page of its own."


class _Pages(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._pictures = list[QPixmap]()
        self.setAccessibleName("A preview of the pages")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        pixels = max(1, round(self.height() * self.devicePixelRatioF()))
        if not self._pictures or self._pictures[0].height() < pixels:
            self._pictures = self._document.pictures(pixels)
        count = len(self._pictures)
        gap = px(16)
        shape = self._pictures[0].size()
        aspect = shape.width() / shape.height()
        width = min(self.height() * aspect, (self.width() - gap) / count)
        left = (self.width() - count * (width + gap) + gap) / 2
        page = QRectF(left, (self.height() - width / aspect) / 2, width, width / aspect)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            for picture in self._pictures:
                painter.drawPixmap(page, picture, QRectF(picture.rect()))
                page.translate(width + gap, 0)


class PrintPage(Strip):
    def __init__(self, game: Game, session: Session) -> None:
        self._preview = Slot()
        self._notice = Notice()
        self._about = aside("")
        self._buttons = list[Button]()
        house = session.house.name
        self._length = Segments("Worksheet questions", [*map(str, sheets.WORKSHEET_LENGTHS)], 1)
        self._length.changed.connect(lambda: self._show())
        card = partial(sheets.dealers_card, game, house, date.fromtimestamp(session.wall_clock()))
        par = partial(sheets.par_sheet, game, house)
        choices = column(
            Label("For the table", theme.SMALL, theme.MUTED),
            self._choice("Dealer's card", f"{game.title} dealer's card", _CARD, card),
            self._choice("Full par sheet", f"{game.title} par sheet", _PAR, par),
            Label("Worksheets", theme.SMALL, theme.MUTED),
            gap=6,
        )
        for subject in (game, *session.other_subjects):
            for drill in (each for each in subject.drills if each.on_paper):
                name = f"{subject.title} {drill.title} worksheet"
                make = partial(self._worksheet, subject, drill, session)
                choices.add(self._choice(str(drill.title), name, _WORKSHEET, make))
        save = Button("Save as PDF", self._save, look=Look.PRIMARY, height=48)
        left = Panel(
            column(
                (Scroller(column(choices, None)), 1),
                row(self._length, None),
                self._about,
                self._notice,
                save,
                margin=(20, 14),
            )
        )
        super().__init__(row((left, 2), (Panel(column(self._preview, margin=(16, 14))), 5), gap=10))
        group = QButtonGroup(self)
        for button in self._buttons:
            group.addButton(button)
        self._buttons[0].setChecked(True)

    def _worksheet(self, subject: Subject, drill: Drill, session: Session) -> Document:
        length = sheets.WORKSHEET_LENGTHS[self._length.chosen]
        return sheets.worksheet(subject, drill, session.house.name, session.rng, length)

    def _show(self) -> None:
        self._document = self._make()
        self._notice.clear()
        self._preview.put(_Pages(self._document))

    def _choice(self, label: str, name: str, about: str, make: Callable[[], Document]) -> Button:
        def chosen(on: bool) -> None:
            if on:
                self._name = name
                self._make = make
                self._about.setText(about)
                self._length.setEnabled(about == _WORKSHEET)
                self._show()

        self._buttons.append(button := Button(label, height=34))
        button.setCheckable(True)
        button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        button.toggled.connect(chosen)
        return button

    def _save(self) -> None:
        files.save(self._notice, f"{self._name}.pdf", self._document.pdf)
