"""Point to every place, one after another."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QPointF

from trainer.core.language import Phrase
from trainer.drills.answers import InTurn, Ordered
from trainer.scene.scene import Scene
from trainer.ui.answers.base import AnswerWidget, Workspace, how_to, over_how_to, undo_button
from trainer.ui.answers.pointing import target_at, target_button, target_with_code
from trainer.ui.kit import keys
from trainer.ui.kit.widgets import row


class InTurnWidget(AnswerWidget):
    """A button for each place. The answer is given once all have been pointed to."""

    KEYS = (
        (Phrase("Digits"), Phrase("Deal to that seat")),
        (Phrase("D or 0"), Phrase("Deal to the dealer")),
        ("Backspace", Phrase("Undo")),
    )

    def __init__(self, form: InTurn) -> None:
        super().__init__()
        buttons = [target_button(each, partial(self._take, each.spot)) for each in form.targets]
        controls = row(None, *buttons, undo_button(self._undo), None)
        self.setLayout(over_how_to(controls, how_to(form.how)))

    @staticmethod
    def controls(form: InTurn) -> Hashable:
        return form.targets

    def begin(self, form: InTurn, workspace: Workspace) -> None:
        super().begin(form, workspace)
        self._form = form
        self._order: list[str] = []

    def scene(self) -> Scene:
        items = zip(self._form.targets, self._form.items, strict=True)
        laid = [item for target, item in items if target.spot in self._order]
        return self.workspace.scene.with_items(*laid)

    def _take(self, spot: str) -> None:
        if spot in self._order:
            return
        self._order.append(spot)
        self.redraw()
        if len(self._order) == len(self._form.targets):
            self.answered.emit(Ordered(tuple(self._order)))

    def _undo(self) -> None:
        if self._order:
            self._order.pop()
        self.redraw()

    def press(self, key: str) -> None:
        if key == keys.BACKSPACE:
            self._undo()
        elif target := target_with_code(self._form.targets, key):
            self._take(target.spot)

    def click(self, point: QPointF) -> None:
        if target := target_at(self.workspace.felt, self._form.targets, point):
            self._take(target.spot)
