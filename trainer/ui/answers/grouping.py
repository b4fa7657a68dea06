"""Cards into groups: by typing their values, by clicking, or by dragging.

The widget adds nothing up and never closes or refuses a group. A hint turns totals on.
"""

from collections.abc import Hashable, Iterator

from msgspec import structs
from PySide6.QtCore import QPointF

from trainer.core.language import Text, tr
from trainer.drills.answers import Grouped, Grouping
from trainer.scene.scene import Group, Mark, Row, Scene, lay
from trainer.ui.answers.base import (
    BUTTON_HEIGHT,
    AnswerWidget,
    Workspace,
    how_to,
    over_how_to,
    submit_button,
    undo_button,
)
from trainer.ui.answers.sets import AS_DIGITS, SetsInHand
from trainer.ui.kit import keys
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.widgets import row


class GroupingWidget(AnswerWidget):
    """Buttons to close a group, undo and submit. The groups themselves grow on the felt."""

    def __init__(self, form: Grouping) -> None:
        super().__init__()
        buttons = (
            Button(form.words.close, self._close, keys.SPACE, height=BUTTON_HEIGHT, width=170),
            undo_button(self._undo, width=170),
            submit_button(self._submit),
        )
        controls = row(None, *buttons, None, gap=12)
        self.setLayout(over_how_to(controls, how_to(form.words.how)))

    @staticmethod
    def controls(form: Grouping) -> Hashable:
        return form.words

    def help_keys(self) -> tuple[tuple[Text, Text], ...]:
        return self._form.words.keys

    def begin(self, form: Grouping, workspace: Workspace) -> None:
        super().begin(form, workspace)
        self._form = form
        self._sets = SetsInHand(form.digits, form.set_total)
        self._shows_totals = False
        self._asked_if_none = False
        self._laid = lay(form.cards, form.owner)
        self._places = {laid.key: place for place, laid in enumerate(self._laid)}
        self.draggable = frozenset(self._places)

    def scene(self) -> Scene:
        form = self._form
        return self.workspace.scene.with_items(
            Row(form.source, (self._rest_of_hand(), *form.beside), form.caption),
            Row(form.target, tuple(self._groups_built()), from_left=True),
        )

    def _rest_of_hand(self) -> Group:
        """Gives the hand with a gap for each card that has gone, so that the others stay put."""
        cards = list(self._laid)
        for place in self._sets.used:
            cards[place] = structs.replace(cards[place], card=None)
        return Group(tuple(cards))

    def _groups_built(self) -> Iterator[Group]:
        """Yields the groups so far, and then an empty box if another could be started."""
        groups = self._sets.groups
        for number, places in enumerate(groups, 1):
            cards = tuple(self._laid[place] for place in places)
            mark = Mark.OPEN if number == len(groups) else Mark.OUTLINE
            yield Group(cards, self._group_label(number, places), mark, fanned=True)
        if groups[-1] and len(self._sets.used) < len(self._form.cards):
            yield Group((), str(self._form.words.next_group), Mark.DIM)

    def _group_label(self, number: int, places: tuple[int, ...]) -> str:
        if self._shows_totals and places:
            return tr("Total {total}", total=sum(self._form.digits[place] for place in places))
        return str(self._form.words.group.filled(number=number))

    def _close(self) -> None:
        self._sets.close()
        self.redraw()

    def _undo(self) -> None:
        self._sets.undo()
        self.redraw()

    def _submit(self) -> None:
        groups = self._sets.finished
        if groups or self._asked_if_none:
            self.answered.emit(Grouped(groups))
        else:
            # Having none is a rare answer, and a stray Enter is a common slip.
            self._asked_if_none = True
            self.nudged.emit(str(self._form.words.ask_if_none))

    def _move_digit(self, digit: int) -> None:
        was_moved = self._sets.move_digit(digit)
        if not was_moved:
            self.nudged.emit(tr("No card worth {value} is left.", value=digit))
        self.redraw()

    def press(self, key: str) -> None:
        digit = AS_DIGITS.get(key, key)
        if digit in keys.DIGITS:
            self._move_digit(int(digit))
        elif key in (keys.SPACE, "+"):
            self._close()
        elif key == keys.BACKSPACE:
            self._undo()
        elif key == keys.ENTER:
            self._submit()

    def click(self, point: QPointF) -> None:
        card = self.workspace.felt.card_at(point)
        empty_box = len(self._sets.groups)
        if card and card.laid.key in self._places:
            self._sets.toggle(self._places[card.laid.key])
            self.redraw()
        elif self.workspace.felt.group_at(self._form.target, point) == empty_box:
            self._close()

    def drop(self, card: str, point: QPointF) -> None:
        felt = self.workspace.felt
        target = self._form.target
        near_the_sets = felt.spot_rect(target).adjusted(-40, -60, 40, 60)
        group = felt.group_at(target, point)
        is_on_the_hand = felt.spot_rect(self._form.source).contains(point)
        if group is None and not is_on_the_hand and near_the_sets.contains(point):
            group = self._sets.open_group
        if group is not None or is_on_the_hand:
            self._sets.move(self._places[card], group)
        self.redraw()

    def hinted(self) -> None:
        self._shows_totals = True
        self.redraw()
