"""Who has not handed in, and which computer has old rules."""

from datetime import datetime

from PySide6.QtWidgets import QWidget

from trainer.app.classroom import Classroom, HandIn
from trainer.app.session import Session
from trainer.core.language import tr
from trainer.core.words import short_date
from trainer.ui.kit import theme
from trainer.ui.kit.tables import Cell, LazyRows, TableView
from trainer.ui.screens.empty import Empty


def _state_of_computer(hand_in: HandIn) -> Cell:
    if hand_in.has_old_rules:
        return tr("✗ Old rules: send the class file"), theme.WRONG
    if hand_in.has_old_pin:
        return tr("✗ Another PIN: send the class file"), theme.WRONG
    return tr("✓ Your rules and PIN"), theme.RIGHT


def _cells(hand_in: HandIn) -> list[Cell]:
    name = str(hand_in.dealer)
    sender = hand_in.sender
    if not sender:
        return [name, (tr("Not handed in"), theme.ACCENT), "", ""]
    saved = datetime.fromisoformat(sender.saved).astimezone().date()
    return [name, short_date(saved), sender.computer, _state_of_computer(hand_in)]


def hand_ins_list(session: Session) -> QWidget:
    """Lists each dealer with their latest file. Those who need chasing come first."""
    hand_ins = Classroom(session).hand_ins()
    if not hand_ins:
        advice = tr(
            "Have each dealer press “Save for my trainer”, put the files in one folder, and merge it."
        )
        return Empty(tr("Nothing has come in yet"), advice)
    table = TableView(tr("Who has handed in"), (5, 3, 3, 6))
    headings = (tr("Dealer"), tr("Latest file"), tr("Computer"), tr("Its rules and PIN"))
    table.fill(headings, LazyRows(hand_ins, _cells))
    table.keep_ends()
    return table
