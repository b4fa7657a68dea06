"""Point to every place, one after another."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QPointF

from trainer.core.language import Phrase
from trainer.drills.answers import InTurn, Ordered
from trainer.scene.scene import Scene
from trainer.ui.answers.base import AnswerWidget, Workspace, how_to
from trainer.ui.answers.pointing import target_at, target_button
from trainer.ui.kit import keys
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.widgets import column, row


class InTurnWidget(AnswerWidget):
    KEYS = (
        ("Digits", Phrase("Deal to that seat")),
        ("D or 0", Phrase("Deal to the dealer")),
        ("Backspace", Phrase("Undo")),
    )

    def __init__(self, form: InTurn) -> None:
        super().__init__()
        buttons = (target_button(each, partial(self._take, each.spot)) for each in form.targets)
        undo = Button("Undo", self._undo, keys.BACKSPACE, height=48)
        self.setLayout(
            column(None, row(None, *buttons, undo, None), how_to(form.how), None, gap=12)
        )

    @staticmethod
    def controls(form: InTurn) -> Hashable:
        return form.targets

    def begin(self, form: InTurn, workspace: Workspace) -> None:
        super().begin(form, workspace)
        self._form = form
        self._order: list[str] = []

    def scene(self) -> Scene:
        laid = zip(self._form.targets, self._form.items, strict=True)
        return self.workspace.scene.with_items(
            *(item for each, item in laid if each.spot in self._order)
        )

    def _take(self, spot: str) -> None:
        if spot in self._order:
            return
        self._order.append(spot)
        self.redraw()
        if len(self._order) == len(self._form.targets):
            self.answered.emit(Ordered(tuple(self._order)))

    def _undo(self) -> None:
        del self._order[-1:]
        self.redraw()

    def press(self, key: str) -> None:
        if key == keys.BACKSPACE:
            self._undo()
        elif target := next((each for each in self._form.targets if key in each.codes), None):
            self._take(target.spot)

    def click(self, point: QPointF) -> None:
        if target := target_at(self.workspace.felt, self._form.targets, point):
            self._take(target.spot)
