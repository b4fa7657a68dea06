"""Take, push or pay each bet of a seat. A payout is typed, or built from the tray."""

from functools import partial

from PySide6.QtCore import QPointF

from trainer.core.chips import FULL_STACK, Stack, stacked
from trainer.core.language import Phrase
from trainer.core.money import dollars
from trainer.core.settlement import Action
from trainer.core.words import counted
from trainer.drills.answers import Move, Moves, Settling
from trainer.scene.scene import Chips, Flag, Item, Mark, Scene, Tag, pay_spot
from trainer.ui.answers.amount import AmountReadout, typed_cents
from trainer.ui.answers.base import AnswerWidget, Workspace, submit_button
from trainer.ui.answers.tray import ChipButton
from trainer.ui.felt.chip_art import chip_keys, chip_with_key
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.widgets import column, row

_MOST_CHIPS = 5 * FULL_STACK
_TURNS = {keys.RIGHT: 1, keys.DOWN: 1, keys.TAB: 1, "+": 1, keys.LEFT: -1, keys.UP: -1}


class SettlingWidget(AnswerWidget):
    KEYS = (
        ("T or −", Phrase("Take the ringed bet")),
        ("U or /", Phrase("Push it, or leave it")),
        ("Digits, Enter", Phrase("Type a payout and pay it")),
        ("Letters", Phrase("Add the chip that has that letter in the tray")),
        ("Arrows or +", Phrase("Move the ring to another bet")),
        ("Backspace", Phrase("Undo")),
    )

    def __init__(self, form: Settling) -> None:
        super().__init__()
        self._form = form
        self._push = "Leave" if form.clearing else "Push"
        self._typed = AmountReadout()
        self._tabs = {
            bet.id: Button(
                bet.label, partial(self._choose, bet.id), height=32, width=150, size=theme.SMALL + 1
            )
            for bet in form.bets
        }
        for tab in self._tabs.values():
            tab.setCheckable(True)
        controls = row(
            None,
            Button("Take", partial(self._move, Action.TAKE), "T", height=48, width=110),
            Button(self._push, partial(self._move, Action.PUSH), "U", height=48, width=110),
        )
        if not form.clearing:
            tray = (
                ChipButton(form.chips[cents], key, partial(self._add, cents))
                for cents, key in chip_keys(form.chips).items()
            )
            controls.add(
                row(*tray, gap=3, margin=(8, 0)), self._typed, submit_button(self._pay, "Pay")
            )
        controls.add(Button("Undo", self._undo, "⌫", height=48), None)
        self.setLayout(column(None, row(None, *self._tabs.values(), None), controls, None))

    def begin(self, form: Settling, workspace: Workspace) -> None:
        super().begin(form, workspace)
        self._moves: list[Move] = []
        self._pile: Stack = ()
        self._bet = form.bets[0].id
        self._totals = False
        self._typed.set_text("")
        self._label()

    @property
    def _open(self) -> list[str]:
        return [bet for bet in self._tabs if all(move.bet != bet for move in self._moves)]

    def scene(self) -> Scene:
        items: list[Item] = [
            Flag(self._bet, Mark.FOCUS),
            Chips(pay_spot(self._bet), stacked(self._pile)),
        ]
        for move in self._moves:
            if move.action is Action.PAY:
                items.append(
                    Chips(
                        pay_spot(move.bet), stacked(move.chips), cents=move.cents * (not move.chips)
                    )
                )
            elif move.action is Action.TAKE:
                items.append(Tag(move.bet, "Taken"))
            else:
                items.append(Tag(pay_spot(move.bet), self._push))
        taken = (move.bet for move in self._moves if move.action is Action.TAKE)
        return self.workspace.scene.without(*taken).with_items(*items)

    def _label(self) -> None:
        for bet, tab in self._tabs.items():
            tab.setChecked(bet == self._bet)
            tab.setEnabled(bet in self._open)
        if self._pile:
            # The tray does no adding for the trainee, until a hint is taken.
            self._typed.set_text(
                dollars(sum(self._pile)) if self._totals else counted(len(self._pile), "chip")
            )

    def _show(self) -> None:
        self._label()
        self.redraw()

    def _choose(self, bet: str) -> None:
        """Moves the ring to a bet. A payout that is being built moves with the ring."""
        self._bet = bet
        self._show()

    def _add(self, cents: int) -> None:
        if self._typed.text and not self._pile:
            self.nudged.emit("Pay the typed amount, or undo it to pay with chips.")
        elif len(self._pile) == _MOST_CHIPS:
            self.nudged.emit("That is too many chips: use higher values.")
        else:
            self._pile += (cents,)
            self._show()

    def _pay(self) -> None:
        cents = sum(self._pile) or typed_cents(self, self._typed.text)
        if cents is None:
            return
        if not self._form.chips.can_make(cents):
            self.nudged.emit(f"The tray cannot pay {dollars(cents)}.")
        else:
            self._move(Action.PAY, cents, self._pile)

    def _move(self, action: Action, cents: int = 0, chips: Stack = ()) -> None:
        moves = [*self._moves, Move(self._bet, action, cents, chips)]
        if len(moves) == len(self._tabs):
            self.answered.emit(Moves(tuple(moves)))
            return
        self._moves = moves
        self._pile = ()
        self._typed.set_text("")
        self._choose(self._open[0])

    def _undo(self) -> None:
        if self._pile:
            self._pile = self._pile[:-1]
            self._typed.set_text("")
        elif not self._typed.type(keys.BACKSPACE) and self._moves:
            self._bet = self._moves.pop().bet
        self._show()

    def press(self, key: str) -> None:
        if key in ("T", "-"):
            self._move(Action.TAKE)
        elif key in ("U", "/"):
            self._move(Action.PUSH)
        elif key in _TURNS:
            self._choose(self._open[(self._open.index(self._bet) + _TURNS[key]) % len(self._open)])
        elif key == keys.BACKSPACE:
            self._undo()
        elif self._form.clearing:
            return
        elif key == keys.ENTER:
            self._pay()
        elif chip := chip_with_key(self._form.chips, key):
            self._add(chip)
        elif not self._pile:
            self._typed.type(key)
        elif key in keys.DIGITS:
            self.nudged.emit("Pay these chips, or undo them to type an amount.")

    def click(self, point: QPointF) -> None:
        for bet in self._open:
            if self.workspace.felt.spot_rect(bet).contains(point):
                self._choose(bet)

    def hinted(self) -> None:
        self._totals = True
        self._label()
