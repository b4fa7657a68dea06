"""Plays the real window by key presses, for `self-test` and `screenshot`."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from trainer.core.settlement import Action
from trainer.drills import answers
from trainer.drills.answers import Answer, Form
from trainer.practice.run import AFTER_TIME, Phase, Run
from trainer.table.acts import DealerAct
from trainer.table.money.work import handle
from trainer.ui.answers.choice import digit_keys
from trainer.ui.answers.money_hands import keys_for_handling
from trainer.ui.felt.chip_art import chip_keys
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
    return run.asking.judge(None).model


def keystrokes(form: Form, answer: Answer) -> list[str]:
    """The keys that give an answer."""
    match form, answer:
        case answers.Choice(options), answers.Chosen(chosen):
            return [key for key, each in digit_keys(options).items() if each.id == chosen]
        case answers.Calls(fields), answers.Called(calls):
            places = (
                [each.id for each in field.options].index(call) + field.first_key
                for field, call in zip(fields, calls, strict=True)
                if call
            )
            return [*map(str, places), keys.ENTER]
        case answers.Number(), answers.Numbered(number):
            return [*str(number), keys.ENTER]
        case answers.Grouping(digits=digits), answers.Grouped(groups):
            typed = ([*(str(digits[at]) for at in group), keys.SPACE] for group in groups)
            return [
                *(key for group in typed for key in group),
                *[keys.ENTER] * (1 if groups else 2),
            ]
        case answers.Pointing(targets), answers.Pointed(spot):
            codes = [each.codes[0] for each in targets if each.spot == spot]
            return [*codes[0], *([keys.ENTER] if len(codes[0]) > 1 else [])] if codes else ["N"]
        case answers.Dealing(options=options, dealt=dealt), answers.Stopped(cards, call):
            return [
                *[keys.SPACE] * (cards - dealt),
                str([each.id for each in options].index(call) + 1),
            ]
        case answers.InTurn(targets), answers.Ordered(spots):
            return [each.codes[0] for spot in spots for each in targets if each.spot == spot]
        case answers.Amount(), answers.Counted(cents):
            return [*f"{cents / 100:.2f}", keys.ENTER]
        case answers.Settling(), answers.Moves(moves):
            return _settling_keys(form, moves)
        case answers.Handling(work), answers.Handled(acts):
            pressed: list[str] = []
            for act in acts:
                pressed += keys_for_handling(work, act) if isinstance(act, DealerAct) else []
                work = handle(work, act)
            return pressed
    raise TypeError(f"{answer} does not answer {type(form).__name__}")


def _settling_keys(form: answers.Settling, moves: Sequence[answers.Move]) -> list[str]:
    """Lists the keys that settle a seat.

    The ring starts on the first bet, and after each move goes to the first open one.
    """
    typed = list[str]()
    open_bets = [bet.id for bet in form.bets]
    for move in moves:
        typed += [keys.RIGHT] * open_bets.index(move.bet)
        open_bets.remove(move.bet)
        if move.action is Action.PAY:
            typed += [
                *(
                    [chip_keys(form.chips)[chip] for chip in move.chips]
                    or f"{move.cents / 100:.2f}"
                ),
                keys.ENTER,
            ]
        else:
            typed.append("T" if move.action is Action.TAKE else "U")
    return typed


class Player:
    def __init__(self, window: Window, clock: SteppedClock) -> None:
        self._window = window
        self._clock = clock

    def type(self, *names: str) -> None:
        """Presses keys after a pause that is long enough for a person to have read the screen."""
        self._clock.now += AFTER_TIME + 0.1
        if isinstance(self._window.front, DrillScreen | LiveScreen):
            self._window.front.tick()
        for name in names:
            code, text = (_CODES[name], "") if name in _CODES else (ord(name), name)
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                event = QKeyEvent(kind, code, Qt.KeyboardModifier.NoModifier, text)
                QCoreApplication.sendEvent(self._window.windowHandle(), event)
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def finish(self, run: Run) -> None:
        """Gives the model answer to every question. It stops where one is not taken."""
        while run.phase is not Phase.FINISHED:
            before = run.phase, len(run.played), run.step
            asking = run.phase is Phase.ASKING
            self.type(
                *(keystrokes(run.question.form, model_answer(run)) if asking else [keys.ENTER])
            )
            if (run.phase, len(run.played), run.step) == before:
                return
