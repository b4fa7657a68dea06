"""A transaction in a drill."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF

from trainer.core.language import tr
from trainer.drills.answers import Handled, Handling
from trainer.scene.scene import Flag, Item, Mark, Scene, Speech
from trainer.table import acts as a
from trainer.table.acts import Act, DealerAct
from trainer.table.money.right_handling import right_handling
from trainer.table.money.scene import floor_shown, handling_spot, work_shown
from trainer.table.money.words import describe_handling, floor_speech, money_speech
from trainer.table.money.work import TransactionState, handle
from trainer.ui.answers.base import AnswerWidget, Workspace, how_to, over_how_to
from trainer.ui.answers.money_bar import MoneyBar
from trainer.ui.answers.money_hands import MoneyHands
from trainer.ui.answers.money_keys import MONEY_KEYS, how_to_handle
from trainer.ui.kit import theme
from trainer.ui.kit.widgets import column


def _how_to_begin(work: TransactionState) -> str:
    if not work.transaction.gives_out:
        return tr("Click the chips to spread them. Drag them to the rack, or click Refuse.")
    how_to_cut = tr(
        "A tab under the rack sets down a whole cut. For fewer, click chips and then the right half."
    )
    if work.transaction.takes_in or not work.transaction.chips:
        return how_to_cut
    return " ".join((how_to_cut, tr("To size in, drag a chip onto the bet.")))


class HandlingWidget(AnswerWidget):
    """The money bar, in a drill. The floor answers at once, and after a hint each next act is shown."""

    KEYS = MONEY_KEYS

    def __init__(self, form: Handling) -> None:
        super().__init__()
        self._how = how_to("")
        self._bar = MoneyBar(self.press, height=46)
        self.setLayout(over_how_to(column(self._bar), self._how))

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
        self._bar.begin(form.work.transaction)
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
            self._said += floor_shown(floor_speech(self._hands.work))

    def _make(self, acts: list[DealerAct]) -> None:
        for act in acts:
            self._make_one(act)
        work = self._hands.work
        # Money that is put away does not come back, so that ends it, even with the player unpaid.
        if work.done or work.went:
            self.answered.emit(Handled(tuple(self._acts)))
            return
        self._bar.follow(self._hands.typed, has_acted=bool(acts))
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
