"""Things to print: choose one, see its pages, and save it."""

from collections.abc import Callable
from datetime import date
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from trainer.app.session import Session
from trainer.core.language import Text, tr
from trainer.drills.drill import Drill
from trainer.house.game import Game, Subject
from trainer.ui.felt.art import SMOOTH
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Box, Label, Panel, Scroller, Slot, Strip, aside, column, row
from trainer.ui.printing import sheets
from trainer.ui.printing.document import Document


class _Printable(Struct, frozen=True):
    label: Text
    about: str
    file_name: str
    make: Callable[[], Document]
    has_questions: bool = False


class _Pages(QWidget):
    """A document's first and last pages, side by side and as large as they fit."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._pictures: list[QPixmap] = []
        self.setAccessibleName(tr("A preview of the pages"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        pixels = max(1, round(self.height() * self.devicePixelRatioF()))
        if not self._pictures or self._pictures[0].height() < pixels:
            self._pictures = self._document.pictures(pixels)
        count = len(self._pictures)
        gap = px(16)
        aspect = self._pictures[0].width() / self._pictures[0].height()
        width = min(self.height() * aspect, (self.width() - gap) / count)
        height = width / aspect
        left = (self.width() - count * (width + gap) + gap) / 2
        page = QRectF(left, (self.height() - height) / 2, width, height)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            for picture in self._pictures:
                painter.drawPixmap(page, picture, QRectF(picture.rect()))
                page.translate(width + gap, 0)


class PrintPage(Strip):
    """A game's card, par sheet and worksheets. What is saved is the very document that is shown."""

    def __init__(self, game: Game, session: Session) -> None:
        self._game = game
        self._session = session
        self._buttons: list[Button] = []
        self._preview = Slot()
        self._notice = Notice()
        self._about = aside("")
        lengths = sheets.WORKSHEET_LENGTHS
        usual = lengths.index(sheets.USUAL_WORKSHEET_LENGTH)
        self._length = Segments(tr("Worksheet questions"), [str(each) for each in lengths], usual)
        self._length.changed.connect(lambda: self._make_document())

        controls = column(
            (Scroller(column(self._choices(), None)), 1),
            row(self._length, None),
            self._about,
            self._notice,
            Button(tr("Save as PDF"), self._save, look=Look.PRIMARY, height=48),
            margin=(20, 14),
        )
        preview = column(self._preview, margin=(16, 14))
        super().__init__(row((Panel(controls), 2), (Panel(preview), 5), gap=10))
        group = QButtonGroup(self)
        for button in self._buttons:
            group.addButton(button)
        self._buttons[0].setChecked(True)

    def _choices(self) -> Box:
        choices = column(
            Label(tr("For the table"), theme.SMALL, theme.MUTED),
            self._button_for(self._dealers_card()),
            self._button_for(self._par_sheet()),
            Label(tr("Worksheets"), theme.SMALL, theme.MUTED),
            gap=6,
        )
        for subject in (self._game, *self._session.other_subjects):
            for drill in subject.drills:
                if drill.on_paper:
                    choices.add(self._button_for(self._worksheet(subject, drill)))
        return choices

    def _dealers_card(self) -> _Printable:
        today = date.fromtimestamp(self._session.wall_clock())
        return _Printable(
            tr("Dealer's card"),
            tr("One page for the table: the rules in force, the pays and the procedure."),
            tr("{game} dealer's card", game=self._game.title),
            partial(sheets.dealers_card, self._game, self._session.house.name, today),
        )

    def _par_sheet(self) -> _Printable:
        return _Printable(
            tr("Full par sheet"),
            tr("Every outcome with its exact count, chance and return, and the charts."),
            tr("{game} par sheet", game=self._game.title),
            partial(sheets.par_sheet, self._game, self._session.house.name),
        )

    def _worksheet(self, subject: Subject, drill: Drill) -> _Printable:
        def make() -> Document:
            session = self._session
            length = sheets.WORKSHEET_LENGTHS[self._length.chosen]
            return sheets.worksheet(subject, drill, session.house.name, session.rng, length)

        return _Printable(
            drill.title,
            tr("Fresh questions, and an answer key on a page of its own."),
            tr("{game} {drill} worksheet", game=subject.title, drill=drill.title),
            make,
            has_questions=True,
        )

    def _button_for(self, printable: _Printable) -> Button:
        def on_toggled(is_chosen: bool) -> None:
            if is_chosen:
                self._choose(printable)

        button = Button(printable.label, height=34)
        button.setCheckable(True)
        button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        button.toggled.connect(on_toggled)
        self._buttons.append(button)
        return button

    def _choose(self, printable: _Printable) -> None:
        self._chosen = printable
        self._about.setText(printable.about)
        self._length.setEnabled(printable.has_questions)
        self._make_document()

    def _make_document(self) -> None:
        self._document = self._chosen.make()
        self._notice.clear()
        self._preview.put(_Pages(self._document))

    def _save(self) -> None:
        files.save(self._notice, f"{self._chosen.file_name}.pdf", self._document.pdf)
