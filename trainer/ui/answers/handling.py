"""A transaction in a drill, and the bar of buttons that goes with one anywhere."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QPointF, Qt

from trainer.drills.answers import Handled, Handling
from trainer.scene.scene import Flag, Item, Mark, Scene, Speech
from trainer.table import acts as a
from trainer.table.acts import Act, DealerAct
from trainer.table.money.right_handling import right_handling
from trainer.table.money.scene import FLOOR_SPEAKS, handling_spot, work_shown
from trainer.table.money.words import describe_handling, money_speech
from trainer.table.money.work import handle
from trainer.ui.answers.base import AnswerWidget, Workspace, how_to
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
from trainer.ui.kit.widgets import Box, column, row

_HOW = (
    "To cut a pile, click chips in the rack and then the right half of the felt. "
    "Or press their letters, then Enter. Backspace puts it back."
)
_HOW_TO_EXCHANGE = f"Click money to spread it. Type an amount to call it. {_HOW}"
_HOW_TO_CHECK = "Click the chips to spread them. Drag them to the rack, or click Refuse."


def money_bar(press: Callable[[str], object], height: int) -> Box:
    """Makes the buttons. They are the same for every transaction, so they tell nothing."""

    def button(label: str, key: str, *, shown: bool = True) -> Button:
        cap, width = (key, 0) if shown else ("", 27)
        made = Button(label, partial(press, key), cap, height=height, width=width, size=theme.SMALL)
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return made

    pad = (button(key, key, shown=False) for key in (*"1234567890", "."))
    return row(
        None,
        button("Spread", SPREAD),
        button("Floor", FLOOR_KEY),
        row(
            *pad,
            button("⌫", keys.BACKSPACE, shown=False),
            button("Call", keys.ENTER),
            gap=2,
            margin=(6, 0),
        ),
        button("Size in", keys.SPACE),
        *(button(motion.value.title(), key) for motion, key in MOTION_KEYS.items()),
        None,
        gap=4,
    )


class HandlingWidget(AnswerWidget):
    """The floor answers at once here. After a hint, each next act is shown."""

    KEYS = MONEY_KEYS

    def __init__(self, form: Handling) -> None:
        super().__init__()
        self._how = how_to(_HOW)
        self.setLayout(column(None, money_bar(self.press, 46), self._how, None, gap=12))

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
        given = form.work.transaction
        how = _HOW_TO_EXCHANGE if given.takes_in else _HOW
        self._how.say(how if given.gives_out else _HOW_TO_CHECK, theme.MUTED)

    def scene(self) -> Scene:
        work = self._hands.work
        act = right_handling(work) if self._guided else None
        ring = [Flag(spot, Mark.FOCUS)] if act and (spot := handling_spot(work, act)) else []
        return self._table.with_items(*work_shown(work), *self._hands.shown(), *self._said, *ring)

    def _make(self, acts: list[DealerAct]) -> None:
        hands = self._hands
        for act in acts:
            words = money_speech(hands.work, act)
            hands.work = handle(hands.work, act)
            self._acts.append(act)
            self._said = [Speech("speech", words)] if words else []
            if hands.work.waits:
                hands.work = handle(hands.work, a.Approve())
                self._acts.append(a.Approve())
                self._said.append(FLOOR_SPEAKS)
        # Money that is put away does not come back, so that ends it, even with the player unpaid.
        if hands.work.done or hands.work.went:
            self.answered.emit(Handled(tuple(self._acts)))
            return
        if hands.problem:
            self.nudged.emit(hands.problem)
        if self._guided and (due := right_handling(hands.work)):
            self._how.say(
                f"{describe_handling(hands.work, due)} {how_to_handle(hands.work, due)}",
                theme.ACCENT,
            )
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
