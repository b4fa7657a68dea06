"""A transaction in a drill, and the bar of buttons that goes with one anywhere."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QPointF, Qt

from trainer.core.language import Phrase, Text, tr
from trainer.drills.answers import Handled, Handling
from trainer.scene.scene import Flag, Item, Mark, Scene, Speech
from trainer.table import acts as a
from trainer.table.acts import Act, DealerAct, Motion
from trainer.table.money.right_handling import right_handling
from trainer.table.money.scene import FLOOR_SPEAKS, handling_spot, work_shown
from trainer.table.money.words import describe_handling, money_speech
from trainer.table.money.work import TransactionState, handle
from trainer.ui.answers.amount import PAD_KEYS
from trainer.ui.answers.base import AnswerWidget, Workspace, how_to, over_how_to
from trainer.ui.answers.money_hands import (
    FLOOR_KEY,
    MONEY_KEYS,
    MOTION_KEYS,
    SPREAD,
    MoneyHands,
    how_to_handle,
)
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.widgets import Box, row

_MOTION_LABELS = {
    Motion.PASS: Phrase("Pass"),
    Motion.RACK: Phrase("Rack"),
    Motion.DROP: Phrase("Drop"),
    Motion.TAP: Phrase("Tap"),
    Motion.REFUSE: Phrase("Refuse"),
}


def money_bar(press: Callable[[str], object], height: int) -> Box:
    """Makes the buttons. They are the same for every transaction, so they tell nothing."""

    def button(label: Text, key: str) -> Button:
        return Button(label, partial(press, key), key, height=height, size=theme.SMALL)

    def pad_button(label: str, key: str) -> Button:
        bare = Button(label, partial(press, key), height=height, width=27, size=theme.SMALL)
        bare.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return bare

    # The floor is called in English, as at the table.
    bar = row(None, button(tr("Spread"), SPREAD), button("Floor", FLOOR_KEY), gap=4)
    pad = row(gap=2, margin=(6, 0))
    for key in PAD_KEYS:
        pad.add(pad_button(key, key))
    pad.add(pad_button("⌫", keys.BACKSPACE), button(tr("Call"), keys.ENTER))
    bar.add(pad, button(tr("Size in"), keys.SPACE))
    for motion, key in MOTION_KEYS.items():
        bar.add(button(_MOTION_LABELS[motion], key))
    bar.add(None)
    return bar


def _how_to_begin(work: TransactionState) -> str:
    if not work.transaction.gives_out:
        return tr("Click the chips to spread them. Drag them to the rack, or click Refuse.")
    how_to_cut = tr(
        "To cut a pile, click chips in the rack and then the right half of the felt. "
        "Or press their letters, then Enter. Backspace puts it back."
    )
    if not work.transaction.takes_in:
        return how_to_cut
    how_to_take_in = tr("Click money to spread it. Type an amount to call it.")
    return f"{how_to_take_in} {how_to_cut}"


class HandlingWidget(AnswerWidget):
    """The money bar, in a drill. The floor answers at once, and after a hint each next act is shown."""

    KEYS = MONEY_KEYS

    def __init__(self, form: Handling) -> None:
        super().__init__()
        self._how = how_to("")
        self.setLayout(over_how_to(money_bar(self.press, height=46), self._how))

    @staticmethod
    def controls(form: Handling) -> Hashable:
        return ()

    def begin(self, form: Handling, workspace: Workspace) -> None:
        super().begin(form, workspace)
        self._table = form.table
        self._hands = MoneyHands(form.work, workspace.felt)
        self._acts: list[Act] = []
        self._said: list[Item] = []
        self._guided = False
        self.carried = self._hands.carried
        self._how.say(_how_to_begin(form.work), theme.MUTED)

    def _act_to_show(self) -> DealerAct | None:
        return right_handling(self._hands.work) if self._guided else None

    def scene(self) -> Scene:
        work = self._hands.work
        items = [*work_shown(work), *self._hands.shown(), *self._said]
        act = self._act_to_show()
        spot = handling_spot(work, act) if act else None
        if spot:
            items.append(Flag(spot, Mark.FOCUS))
        return self._table.with_items(*items)

    def _record(self, act: Act) -> None:
        self._hands.work = handle(self._hands.work, act)
        self._acts.append(act)

    def _make_one(self, act: DealerAct) -> None:
        words = money_speech(self._hands.work, act)
        self._record(act)
        self._said = [Speech("speech", words)] if words else []
        if self._hands.work.waits:
            self._record(a.Approve())
            self._said.append(FLOOR_SPEAKS)

    def _make(self, acts: list[DealerAct]) -> None:
        for act in acts:
            self._make_one(act)
        work = self._hands.work
        # Money that is put away does not come back, so that ends it, even with the player unpaid.
        if work.done or work.went:
            self.answered.emit(Handled(tuple(self._acts)))
            return
        if self._hands.problem:
            self.nudged.emit(self._hands.problem)
        if due := self._act_to_show():
            what = describe_handling(work, due)
            how = how_to_handle(work, due)
            self._how.say(f"{what} {how}", theme.ACCENT)
        self.redraw()

    def press(self, key: str) -> None:
        self._make(self._hands.press(key))

    def click(self, point: QPointF) -> None:
        self._make(self._hands.click(point))

    def drag(self, start: QPointF, end: QPointF) -> None:
        self._make(self._hands.drop(start, end))

    def hinted(self) -> None:
        self._guided = True
        self._make([])
