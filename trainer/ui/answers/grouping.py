"""Cards into groups: by typing their values, by clicking, or by dragging.

The widget adds nothing up and never closes or refuses a group. A hint turns totals on.
"""

from collections.abc import Hashable

from msgspec import structs
from PySide6.QtCore import QPointF

from trainer.core.language import Text
from trainer.drills.answers import Grouped, Grouping
from trainer.scene.scene import Group, Mark, Row, Scene, lay
from trainer.ui.answers.base import AnswerWidget, Workspace, how_to, submit_button
from trainer.ui.answers.sets import AS_DIGITS, SetsInHand
from trainer.ui.kit import keys
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.widgets import column, row


class GroupingWidget(AnswerWidget):
    def __init__(self, form: Grouping) -> None:
        super().__init__()
        buttons = (
            Button(form.words.close, self._close, keys.SPACE, height=48, width=170),
            Button("Undo", self._undo, keys.BACKSPACE, height=48, width=170),
            submit_button(self._submit),
        )
        self.setLayout(
            column(None, row(None, *buttons, None, gap=12), how_to(form.words.how), None, gap=12)
        )

    @staticmethod
    def controls(form: Grouping) -> Hashable:
        return form.words

    def help_keys(self) -> tuple[tuple[Text, Text], ...]:
        return self._form.words.keys

    def begin(self, form: Grouping, workspace: Workspace) -> None:
        super().begin(form, workspace)
        self._form = form
        self._sets = SetsInHand(form.digits)
        self._totals = self._asked_if_none = False
        self._laid = lay(form.cards, form.owner)
        self._places = {laid.key: place for place, laid in enumerate(self._laid)}
        self.draggable = frozenset(self._places)

    def scene(self) -> Scene:
        form = self._form
        groups = self._sets.groups
        used = self._sets.used
        hand = (
            structs.replace(laid, card=None) if at in used else laid
            for at, laid in enumerate(self._laid)
        )
        built = [
            Group(
                tuple(self._laid[place] for place in group),
                f"Total {sum(form.digits[place] for place in group)}"
                if self._totals and group
                else f"{form.words.group} {number}",
                Mark.OPEN if number == len(groups) else Mark.OUTLINE,
                fanned=True,
            )
            for number, group in enumerate(groups, 1)
        ]
        if groups[-1] and len(used) < len(form.cards):
            built.append(Group((), str(form.words.next_group), Mark.DIM))
        return self.workspace.scene.with_items(
            Row(form.source, (Group(tuple(hand)), *form.beside), form.caption),
            Row(form.target, tuple(built), from_left=True),
        )

    def _close(self) -> None:
        self._sets.close()
        self.redraw()

    def _undo(self) -> None:
        self._sets.undo()
        self.redraw()

    def _submit(self) -> None:
        groups = self._sets.made
        if groups or self._asked_if_none:
            self.answered.emit(Grouped(groups))
        else:
            # Having none is a rare answer, and a stray Enter is a common slip.
            self._asked_if_none = True
            self.nudged.emit(str(self._form.words.ask_if_none))

    def press(self, key: str) -> None:
        if (key := AS_DIGITS.get(key, key)) in keys.DIGITS:
            if not self._sets.move_digit(int(key)):
                self.nudged.emit(f"No card worth {key} is left.")
            self.redraw()
        elif key in (keys.SPACE, "+"):
            self._close()
        elif key == keys.BACKSPACE:
            self._undo()
        elif key == keys.ENTER:
            self._submit()

    def click(self, point: QPointF) -> None:
        card = self.workspace.felt.card_at(point)
        if card and card.laid.key in self._places:
            self._sets.toggle(self._places[card.laid.key])
            self.redraw()
        elif self.workspace.felt.group_at(self._form.target, point) == len(self._sets.groups):
            self._close()

    def drop(self, card: str, point: QPointF) -> None:
        felt = self.workspace.felt
        target = self._form.target
        to = felt.group_at(target, point)
        if to is None and felt.spot_rect(target).adjusted(-40, -60, 40, 60).contains(point):
            to = self._sets.new_group
        self._sets.move(self._places[card], to)
        self.redraw()

    def hinted(self) -> None:
        self._totals = True
        self.redraw()
