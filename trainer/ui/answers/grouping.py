"""Cards into groups: by typing their values, by clicking, or by dragging.

The widget adds nothing up and never closes or refuses a group. A hint turns totals on.
"""

from collections.abc import Hashable
from dataclasses import replace

from PySide6.QtCore import QPointF

from trainer.drills.answers import Grouped, Grouping
from trainer.scene.scene import Group, Mark, Row, Scene, lay
from trainer.ui.answers.base import AnswerWidget, Workspace, how_to, submit_button
from trainer.ui.kit import keys
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.widgets import column, row

Groups = tuple[tuple[int, ...], ...]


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

    def help_keys(self) -> tuple[tuple[str, str], ...]:
        return self._form.words.keys

    def begin(self, form: Grouping, workspace: Workspace) -> None:
        super().begin(form, workspace)
        self._form = form
        self._history: list[Groups] = [((),)]
        """Every state so far. The last group of each is the open one."""
        self._totals = self._asked_if_none = False
        self._laid = lay(form.cards, form.owner)
        self._places = {laid.key: place for place, laid in enumerate(self._laid)}
        self.draggable = frozenset(self._places)

    @property
    def _groups(self) -> Groups:
        return self._history[-1]

    def scene(self) -> Scene:
        form, groups = self._form, self._groups
        used = {place for group in groups for place in group}
        hand = (
            replace(laid, card=None) if at in used else laid for at, laid in enumerate(self._laid)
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
            built.append(Group((), form.words.next_group, Mark.DIM))
        return self.workspace.scene.with_items(
            Row(form.source, (Group(tuple(hand)), *form.beside), form.caption),
            Row(form.target, tuple(built), from_left=True),
        )

    def _become(self, groups: Groups) -> None:
        groups = (*(group for group in groups[:-1] if group), groups[-1])
        if groups != self._groups:
            self._history.append(groups)
        self.redraw()

    def _move(self, place: int, to: int | None) -> None:
        """Moves a card to a group, to a new one just past the last, or with None to the hand."""
        groups = [tuple(each for each in group if each != place) for group in self._groups]
        if to is not None:
            if to == len(groups):
                groups.append(())
            groups[to] += (place,)
        self._become(tuple(groups))

    def _close(self) -> None:
        self._become((*self._groups, ()))

    def _undo(self) -> None:
        if len(self._history) > 1:
            self._history.pop()
            self.redraw()

    def _submit(self) -> None:
        groups = tuple(group for group in self._groups if group)
        if groups or self._asked_if_none:
            self.answered.emit(Grouped(groups))
        else:
            # Having none is a rare answer, and a stray Enter is a common slip.
            self._asked_if_none = True
            self.nudged.emit(self._form.words.ask_if_none)

    def press(self, key: str) -> None:
        if key in keys.DIGITS:
            used = {place for group in self._groups for place in group}
            free = (
                at
                for at, digit in enumerate(self._form.digits)
                if digit == int(key) and at not in used
            )
            if (place := next(free, None)) is None:
                self.nudged.emit(f"No card worth {key} is left.")
            else:
                self._move(place, len(self._groups) - 1)
        elif key in (keys.SPACE, "+"):
            self._close()
        elif key == keys.BACKSPACE:
            self._undo()
        elif key == keys.ENTER:
            self._submit()

    def click(self, point: QPointF) -> None:
        card = self.workspace.felt.card_at(point)
        if card and card.laid.key in self._places:
            in_hand = card.spot == self._form.source
            self._move(self._places[card.laid.key], len(self._groups) - 1 if in_hand else None)
        elif self.workspace.felt.group_at(self._form.target, point) == len(self._groups):
            self._close()

    def drop(self, card: str, point: QPointF) -> None:
        felt, target = self.workspace.felt, self._form.target
        to = felt.group_at(target, point)
        if to is None and felt.spot_rect(target).adjusted(-40, -60, 40, 60).contains(point):
            to = len(self._groups) - (not self._groups[-1])
        self._move(self._places[card], to)

    def hinted(self) -> None:
        self._totals = True
        self.redraw()
