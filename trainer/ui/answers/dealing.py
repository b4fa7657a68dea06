"""Deal card by card, stop, and make a call. The widget does not know where the match is."""

from collections.abc import Hashable
from itertools import pairwise

from PySide6.QtCore import QPointF

from trainer.core.language import Phrase
from trainer.drills.answers import Dealing, Stopped
from trainer.scene.scene import SHOE, Group, LaidCard, Row, Scene
from trainer.ui.answers.base import AnswerWidget, Workspace, how_to
from trainer.ui.answers.choice import option_buttons, option_for
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.widgets import column, row


class DealingWidget(AnswerWidget):
    KEYS = (
        ("Space, +", Phrase("Deal one card. At a set pace: stop or restart the deal")),
        ("1 to 5", Phrase("Call the winning bet")),
    )

    def __init__(self, form: Dealing) -> None:
        super().__init__()
        self.paced = bool(form.pace)
        self._main = Button("", self._act, keys.SPACE, Look.PRIMARY, height=48, width=190)
        calls = option_buttons(form.options, self._call, 140, theme.BODY)
        how = "The cards deal themselves." if self.paced else "One press deals one card."
        how += " On a match, stop and call the bet that wins."
        controls = row(None, self._main, row(*calls, gap=6), None, gap=24)
        self.setLayout(column(None, controls, how_to(how), None, gap=12))

    @staticmethod
    def controls(form: Dealing) -> Hashable:
        return form.options, form.pace

    def begin(self, form: Dealing, workspace: Workspace) -> None:
        super().begin(form, workspace)
        self._form = form
        self._dealt_at = [0.0] * form.dealt
        self._due: float | None = form.pace or None
        """When the next card deals itself; None while the trainee holds the deal."""
        self._main.set_label("Stop" if self.paced else "Deal")

    def scene(self) -> Scene:
        form = self._form
        dealt = len(self._dealt_at)
        on_top = [
            LaidCard(card, spot, False) for card, spot in zip(form.cards, form.spots, strict=True)
        ]
        rows = (
            Row(spot, (Group((LaidCard(card, spot),)),))
            for card, spot in zip(form.cards[:dealt], form.spots, strict=False)
        )
        return self.workspace.scene.with_items(
            Row(SHOE, (Group(tuple(on_top[dealt : dealt + 1])),)), *rows
        )

    def _deal(self) -> None:
        if len(self._dealt_at) == len(self._form.cards):
            self.nudged.emit("Every box is dealt. Make your call.")
            self._due = None
            return
        self._dealt_at.append(self.workspace.seconds())
        self.redraw()

    def _act(self) -> None:
        if not self.paced:
            self._deal()
            return
        self._due = None if self._due else self.workspace.seconds() + self._form.pace
        self._main.set_label("Stop" if self._due else "Deal on")

    def _call(self, call: str) -> None:
        if not self._dealt_at:
            self.nudged.emit("No card has been dealt yet.")
            return
        times = pairwise([*self._dealt_at, self.workspace.seconds()])
        card_ms = tuple(round((end - start) * 1000) for start, end in times)
        self.answered.emit(Stopped(len(self._dealt_at), call, card_ms))

    def tick(self) -> None:
        if self._due and self.workspace.seconds() >= self._due:
            self._due = self.workspace.seconds() + self._form.pace
            self._deal()

    def press(self, key: str) -> None:
        if key in (keys.SPACE, "+"):
            self._act()
        elif option := option_for(key, self._form.options):
            self._call(option.id)

    def click(self, point: QPointF) -> None:
        """The shoe deals, and the spot of a bet calls it."""
        if self.workspace.felt.spot_rect(SHOE).contains(point):
            self._act()
        for option in self._form.options:
            if self.workspace.felt.spot_rect(option.id).contains(point):
                self._call(option.id)
