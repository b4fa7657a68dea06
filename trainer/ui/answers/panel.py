"""The panel under the felt, with the right widget for each kind of answer."""

from collections.abc import Hashable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractButton, QStackedWidget

from trainer.drills import answers
from trainer.drills.answers import Form
from trainer.ui.answers.amount import AmountWidget
from trainer.ui.answers.base import AnswerWidget, Workspace
from trainer.ui.answers.calls import CallsWidget
from trainer.ui.answers.choice import ChoiceWidget
from trainer.ui.answers.dealing import DealingWidget
from trainer.ui.answers.grouping import GroupingWidget
from trainer.ui.answers.handling import HandlingWidget
from trainer.ui.answers.number import NumberWidget
from trainer.ui.answers.pointing import PointingWidget
from trainer.ui.answers.settling import SettlingWidget

_MOST_KEPT = 24
_WIDGETS: dict[type, Any] = {
    answers.Choice: ChoiceWidget,
    answers.Calls: CallsWidget,
    answers.Number: NumberWidget,
    answers.Grouping: GroupingWidget,
    answers.Pointing: PointingWidget,
    answers.Dealing: DealingWidget,
    answers.Amount: AmountWidget,
    answers.Settling: SettlingWidget,
    answers.Handling: HandlingWidget,
}


class AnswerPanel(QStackedWidget):
    """Shows the widget for the question in hand.

    It keeps the widgets that it has made, since making and drawing buttons is most of a frame.
    """

    answered = Signal(object)
    nudged = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._kept: dict[tuple[type, Hashable], AnswerWidget] = {}
        """The one that was used longest ago comes first."""

    def widget_for(self, form: Form) -> AnswerWidget:
        """Gives a widget that takes a form, and makes one only if none that is kept will do."""
        kind = _WIDGETS[type(form)]
        key = (kind, kind.controls(form))
        widget = self._kept.pop(key, None)
        if widget is None:
            widget = kind(form)
            widget.answered.connect(self.answered)
            widget.nudged.connect(self.nudged)
            self.addWidget(widget)
        self._kept[key] = widget
        return widget

    def ask(self, form: Form, workspace: Workspace) -> AnswerWidget:
        """Brings a form's widget to the front, with nothing answered."""
        widget = self.widget_for(form)
        widget.begin(form, workspace)
        for button in widget.findChildren(QAbstractButton):
            # A press that began on the last question must not end as a click on this one.
            button.setDown(False)
        self.setCurrentWidget(widget)
        self._discard_oldest()
        return widget

    def _discard_oldest(self) -> None:
        while len(self._kept) > _MOST_KEPT:
            oldest = self._kept.pop(next(iter(self._kept)))
            self.removeWidget(oldest)
            oldest.deleteLater()
