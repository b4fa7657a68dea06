"""Plays the real window by key presses, for `self-test` and `screenshot`."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from trainer.core.settlement import Action
from trainer.drills import answers
from trainer.drills.answers import Answer, Form
from trainer.practice.run import AFTER_TIME, Phase, Run
from trainer.table.acts import Act, DealerAct
from trainer.table.money.work import TransactionState, handle
from trainer.ui.answers.choice import digit_keys
from trainer.ui.answers.money_keys import keys_for_handling
from trainer.ui.answers.pointing import NONE_KEY
from trainer.ui.answers.settling import PUSH_KEY, TAKE_KEY
from trainer.ui.felt.chip_art import keys_for_chips
from trainer.ui.kit import keys
from trainer.ui.live.screen import LiveScreen
from trainer.ui.play.drill import DrillScreen
from trainer.ui.window import Window

_CODES = {name: code for code, name in keys.NAMED.items()}


class SteppedClock:
    """A clock that moves only when told, so that scripted play needs no waiting."""

    def __init__(self) -> None:
        self.now = 0.0

    def __call__(self) -> float:
        return self.now


def model_answer(run: Run) -> Answer:
    """Gives the right answer to the question in hand."""
    return run.asking.judge(None).model


def keystrokes(form: Form, answer: Answer) -> list[str]:
    """Lists the keys that give an answer."""
    match form, answer:
        case answers.Choice(options), answers.Chosen(chosen):
            return [key for key, option in digit_keys(options).items() if option.id == chosen]
        case answers.Calls(fields), answers.Called(calls):
            return _calls_keys(fields, calls)
        case answers.Number(), answers.Numbered(number):
            return [*str(number), keys.ENTER]
        case answers.Grouping(digits=digits), answers.Grouped(groups):
            return _grouping_keys(digits, groups)
        case answers.Pointing(targets), answers.Pointed(spot):
            return _pointing_keys(targets, spot)
        case answers.Dealing(options=options), answers.Stopped(cards, call):
            deals = [keys.SPACE] * cards
            return [*deals, str(_place_of(call, options) + 1)]
        case answers.Amount(), answers.Counted(cents):
            return [*_amount_keys(cents), keys.ENTER]
        case answers.Settling(), answers.Moves(moves):
            return _settling_keys(form, moves)
        case answers.Handling(work), answers.Handled(acts):
            return _handling_keys(work, acts)
    raise TypeError(f"{answer} does not answer {type(form).__name__}")


def _place_of(option_id: str, options: Sequence[answers.Option]) -> int:
    return [option.id for option in options].index(option_id)


def _amount_keys(cents: int) -> list[str]:
    return list(f"{cents / 100:.2f}")


def _calls_keys(fields: Sequence[answers.Field], calls: Sequence[str | None]) -> list[str]:
    digits = [
        str(_place_of(call, field.options) + field.first_key)
        for field, call in zip(fields, calls, strict=True)
        if call
    ]
    return [*digits, keys.ENTER]


def _grouping_keys(digits: Sequence[int], groups: Sequence[Sequence[int]]) -> list[str]:
    if not groups:
        # The first Enter only asks whether there really are none.
        return [keys.ENTER, keys.ENTER]
    presses = []
    for places in groups:
        presses += [str(digits[place]) for place in places]
        presses.append(keys.SPACE)
    return [*presses, keys.ENTER]


def _pointing_keys(targets: Sequence[answers.Target], spot: str | None) -> list[str]:
    for target in targets:
        if target.spot == spot:
            code = target.codes[0]
            return [code] if len(code) == 1 else [*code, keys.ENTER]
    return [NONE_KEY]


def _settling_keys(form: answers.Settling, moves: Sequence[answers.Move]) -> list[str]:
    """Lists the keys that settle a seat.

    The ring starts on the first bet, and after each move goes to the first open one.
    """
    presses = []
    open_bets = [bet.id for bet in form.bets]
    for move in moves:
        presses += [keys.RIGHT] * open_bets.index(move.bet)
        open_bets.remove(move.bet)
        if move.action is Action.PAY:
            payout = keys_for_chips(form.chips, move.chips) or _amount_keys(move.cents)
            presses += [*payout, keys.ENTER]
        else:
            presses.append(TAKE_KEY if move.action is Action.TAKE else PUSH_KEY)
    return presses


def _handling_keys(work: TransactionState, acts: Sequence[Act]) -> list[str]:
    presses = []
    for act in acts:
        if isinstance(act, DealerAct):
            presses += keys_for_handling(work, act)
        work = handle(work, act)
    return presses


def _place_in(run: Run) -> tuple[Phase, int, int]:
    return run.phase, len(run.played), run.step


class Player:
    """Works a window by its keys alone, which are the same in every language."""

    def __init__(self, window: Window, clock: SteppedClock) -> None:
        self._window = window
        self._clock = clock

    def type(self, *names: str) -> None:
        """Presses keys after a pause that is long enough for a person to have read the screen."""
        self._clock.now += AFTER_TIME + 0.1
        if isinstance(self._window.front, DrillScreen | LiveScreen):
            self._window.front.tick()
        for name in names:
            self._press(name)
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self) -> None:
        """Lets that pause go by, and presses nothing."""
        self.type()

    def _press(self, name: str) -> None:
        is_named = name in _CODES
        code = _CODES[name] if is_named else ord(name)
        text = "" if is_named else name
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            event = QKeyEvent(kind, code, Qt.KeyboardModifier.NoModifier, text)
            QCoreApplication.sendEvent(self._window.windowHandle(), event)

    def finish(self, run: Run) -> None:
        """Gives the model answer to every question. It stops where one is not taken."""
        while run.phase is not Phase.FINISHED:
            before = _place_in(run)
            if run.phase is Phase.ASKING:
                self.type(*keystrokes(run.question.form, model_answer(run)))
            else:
                self.type(keys.ENTER)
            if _place_in(run) == before:
                return
