"""Which widget takes which kind of answer."""

from collections.abc import Callable
from typing import Any

from trainer.drills import answers
from trainer.drills.answers import Form
from trainer.ui.answers.amount import AmountWidget
from trainer.ui.answers.base import AnswerWidget, Table
from trainer.ui.answers.calls import CallsWidget
from trainer.ui.answers.choice import ChoiceWidget
from trainer.ui.answers.dealing import DealingWidget
from trainer.ui.answers.grouping import GroupingWidget
from trainer.ui.answers.in_turn import InTurnWidget
from trainer.ui.answers.number import NumberWidget
from trainer.ui.answers.pointing import PointingWidget
from trainer.ui.answers.settling import SettlingWidget

_WIDGETS: dict[type, Callable[[Any, Table], AnswerWidget]] = {
    answers.Choice: ChoiceWidget,
    answers.Calls: CallsWidget,
    answers.Number: NumberWidget,
    answers.Grouping: GroupingWidget,
    answers.Pointing: PointingWidget,
    answers.Dealing: DealingWidget,
    answers.InTurn: InTurnWidget,
    answers.Amount: AmountWidget,
    answers.Settling: SettlingWidget,
}


def widget_for(form: Form, table: Table) -> AnswerWidget:
    return _WIDGETS[type(form)](form, table)
