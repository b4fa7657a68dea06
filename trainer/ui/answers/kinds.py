"""Which widget takes which kind of answer."""

from collections.abc import Callable
from typing import Any

from trainer.drills import answers
from trainer.drills.answers import Form
from trainer.ui.answers.base import AnswerWidget, Table
from trainer.ui.answers.calls import CallsWidget
from trainer.ui.answers.choice import ChoiceWidget
from trainer.ui.answers.dealing import DealingWidget
from trainer.ui.answers.grouping import GroupingWidget
from trainer.ui.answers.number import NumberWidget
from trainer.ui.answers.pointing import PointingWidget

_WIDGETS: dict[type, Callable[[Any, Table], AnswerWidget]] = {
    answers.Choice: ChoiceWidget,
    answers.Calls: CallsWidget,
    answers.Number: NumberWidget,
    answers.Grouping: GroupingWidget,
    answers.Pointing: PointingWidget,
    answers.Dealing: DealingWidget,
}


def widget_for(form: Form, table: Table) -> AnswerWidget:
    return _WIDGETS[type(form)](form, table)
