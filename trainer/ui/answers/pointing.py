"""Point to one spot on the felt, or to none."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from trainer.core.language import Phrase
from trainer.drills.answers import Pointed, Pointing, Target
from trainer.scene.scene import Flag, Mark, Scene
from trainer.ui.answers.base import AnswerWidget, Workspace, how_to, submit_button
from trainer.ui.answers.readout import Readout
from trainer.ui.felt.view import FeltView
from trainer.ui.kit import keys
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.widgets import column, row

_DIRECTIONS = {keys.LEFT: (-1, 0), keys.RIGHT: (1, 0), keys.UP: (0, -1), keys.DOWN: (0, 1)}


def target_button(target: Target, action: Callable[[], object]) -> Button:
    return Button(target.name, action, target.codes[0], height=48, width=124)


def target_at(felt: FeltView, targets: Sequence[Target], point: QPointF) -> Target | None:
    return next((each for each in targets if felt.spot_rect(each.spot).contains(point)), None)


def _one_key(form: Pointing) -> bool:
    return all(len(code) == 1 for each in form.targets for code in each.codes)


class PointingWidget(AnswerWidget):
    KEYS = (
        ("Arrows", Phrase("Move the ring. Or type the place: a seat, a bet, or a box such as 2Q")),
        ("Enter", Phrase("Point to the ringed place")),
        ("N", Phrase("Call that there is none, or pass")),
    )

    def __init__(self, form: Pointing) -> None:
        super().__init__()
        self._typed = Readout("Where?", 110)
        # A few targets each get a button and one key. Many are typed or ringed, then entered.
        self._one_key = _one_key(form)
        buttons: list[QWidget] = [self._typed, submit_button(self._submit, "Point")]
        if self._one_key:
            buttons = [
                target_button(each, partial(self._point, each.spot)) for each in form.targets
            ]
        if form.none:
            buttons.append(Button(form.none, lambda: self._point(None), "N", height=48, width=170))
        controls = row(None, *buttons, None, gap=12)
        self.setLayout(column(None, controls, how_to(form.how), None, gap=12))

    @staticmethod
    def controls(form: Pointing) -> Hashable:
        return form.how, form.none, form.targets if _one_key(form) else ()

    def begin(self, form: Pointing, workspace: Workspace) -> None:
        super().begin(form, workspace)
        self._form = form
        self._ringed: Target | None = None
        self._code = ""
        self._typed.set_text("")

    def scene(self) -> Scene:
        ring = [Flag(self._ringed.spot, Mark.FOCUS)] if self._ringed else []
        return self.workspace.scene.with_items(*ring)

    def _point(self, spot: str | None) -> None:
        self.answered.emit(Pointed(spot))

    def _submit(self) -> None:
        if self._ringed:
            self._point(self._ringed.spot)
        else:
            self.nudged.emit(self._form.how)

    def _type(self, text: str) -> None:
        self._ringed = next((each for each in self._form.targets if text in each.codes), None)
        self._code = text
        self._typed.set_text(f"{text[:1]} · {text[1:]}" if text else "")
        self.redraw()

    def _step(self, across: int, down: int) -> Target:
        """The nearest target in a direction, favouring those straight ahead."""
        if self._ringed is None:
            return self._form.targets[0]
        here = self.workspace.felt.spot_rect(self._ringed.spot).center()

        def distance(target: Target) -> float:
            offset = self.workspace.felt.spot_rect(target.spot).center() - here
            ahead = offset.x() * across + offset.y() * down
            aside = abs(offset.x() * down) + abs(offset.y() * across)
            return ahead + 20 * aside if ahead > 0 else 1e8 if target is self._ringed else 1e9

        return min(self._form.targets, key=distance)

    def press(self, key: str) -> None:
        codes = [code for each in self._form.targets for code in each.codes]
        if key == keys.ENTER:
            self._submit()
        elif key == "N" and self._form.none:
            self._point(None)
        elif key in _DIRECTIONS:
            self._type(self._step(*_DIRECTIONS[key]).codes[0])
        elif key == keys.BACKSPACE:
            self._type(self._code[:-1])
        elif self._one_key and key in codes:
            self._type(key)
            self._submit()
        elif len(key) == 1:
            # A key that cannot go on with the code starts a new one, if it can.
            starts = (t for t in (self._code + key, key) if any(c.startswith(t) for c in codes))
            self._type(next(starts, ""))

    def click(self, point: QPointF) -> None:
        if target := target_at(self.workspace.felt, self._form.targets, point):
            self._point(target.spot)
