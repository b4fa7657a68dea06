"""Works the real window as a person does: keys and clicks go in at the window, not at a widget."""

import time
from contextlib import contextmanager
from datetime import datetime
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from tests.catalogue import DRILL, RULES, changed
from tests.dealing import Dealer
from trainer.app.session import Session
from trainer.core.language import Text
from trainer.core.money import dollars
from trainer.drills import answers as a
from trainer.games.catalogue import SUBJECTS
from trainer.practice.mode import Mode
from trainer.practice.plan import drill_plan
from trainer.practice.run import Phase
from trainer.scene.scene import tube_spots
from trainer.table.acts import Call, CallAmount, Cut, Handle, Sort
from trainer.table.money.work import handle
from trainer.ui.kit import keys
from trainer.ui.kit.buttons import Button
from trainer.ui.live.screen import LiveScreen
from trainer.ui.play.drill import DrillScreen
from trainer.ui.play.lesson import LessonScreen
from trainer.ui.scripted.player import SteppedClock, keystrokes, model_answer
from trainer.ui.start import application
from trainer.ui.window import Window

CODES = {name: Qt.Key(code) for code, name in keys.NAMED.items()}
LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


class Trainee:
    looks = True

    def __init__(self, games=SUBJECTS, **session):
        application()
        # Never after noon, so that a long test stays within one day.
        started = min(time.time(), datetime.now().replace(hour=12).timestamp())
        self.clock, self.slept = SteppedClock(), 0
        self.session = Session(
            games,
            Random(1),
            self.clock,
            lambda: started + self.clock() + self.slept,
            **{"exam_rng": Random(2), **session},
        )
        self.session.preferences.animate = False
        self.window = Window(self.session)
        self.window.resize(1366, 768)
        # Most tests leave the home screen at once, so it is painted only if they stay.
        self.window.setUpdatesEnabled(False)
        self.window.show()
        self.window.activateWindow()
        self.settle()
        self.window.setUpdatesEnabled(self.looks)

    def leave(self):
        self.window.close()
        self.window.deleteLater()
        self.settle()

    @property
    def screen(self):
        return self.window.front

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @contextmanager
    def not_looking(self):
        """Leaves the window unpainted on the way to what a test is about, which halves its time."""
        was_looking = self.window.updatesEnabled()
        self.window.setUpdatesEnabled(False)
        yield
        self.window.setUpdatesEnabled(was_looking)
        self.settle()

    def start(self, drill, mode=Mode.TIMED, questions=5, **options):
        return self.begin(drill_plan(DRILL[drill], RULES[drill], Mode(mode), questions, **options))

    def begin(self, plan):
        self.window.start(plan)
        self.run = self.screen.run
        self.wait()
        return self.run

    def wait(self, seconds=1.0):
        """Lets time pass, with the screen's timer ticking as it would."""
        while seconds > 0:
            self.clock.now += min(seconds, 1)
            seconds -= 1
            if isinstance(self.screen, DrillScreen | LiveScreen):
                self.screen.tick()
        self.settle()

    def press(self, *names, modifier=PLAIN):
        for name in names:
            QTest.keyClick(self.window.windowHandle(), CODES.get(name, name), modifier)
        self.settle()

    def send(self, key, text="", *, scan=0, repeat=False, modifier=PLAIN):
        """A key press that QTest cannot make: a held one, or one from another keyboard."""
        event = QKeyEvent(QEvent.Type.KeyPress, key, modifier, scan, 0, 0, text, repeat)
        QCoreApplication.sendEvent(self.window.windowHandle(), event)
        self.settle()

    def buttons(self):
        return [each for each in self.screen.findChildren(Button) if each.isVisible()]

    def button(self, name):
        found = [each for each in self.buttons() if self.is_called(each, name)]
        assert found, f"no button {name!r} on {type(self.screen).__name__}"
        return found[0]

    def is_called(self, widget, name):
        return widget.accessibleName() == str(name)

    def field(self, name):
        fields = self.screen.findChildren(QLineEdit)
        return next(each for each in fields if each.isVisible() and self.is_called(each, name))

    def type_in(self, name, text):
        self.field(name).setFocus()
        self.field(name).selectAll()
        self.press(*text)

    def place(self, name):
        button = self.button(name)
        return button.mapTo(self.window, button.rect().center())

    def on_felt(self, rect):
        """A point near the left of a rectangle in layout units, where fanned cards show."""
        felt = self.screen.felt
        rect = felt.to_widget(rect)
        return felt.mapTo(self.window, QPoint(int(rect.left()) + 12, int(rect.center().y())))

    def spot(self, name):
        felt = self.screen.felt
        return felt.mapTo(self.window, felt.to_widget(felt.spot_rect(name)).center().toPoint())

    def money_gestures(self, work, act):
        """Yields the clicks and drags that make one act of a transaction."""
        given, tubes = work.transaction, tube_spots(work.rules.chips)
        came = self.spot("fill" if given.slip else "in")
        match act:
            case Cut(chips) if chips == chips[:1] * work.rules.chips[chips[0]].cut:
                yield "click", self.spot(f"{tubes[chips[0]]}.cut")
            case Sort(chip, 0):
                yield "click", self.chip_coming_in(chip)
            case Sort(height=height):
                yield "click", self.spot("in.fours" if height == 4 else "in.fives")
            case Handle("talk"):
                yield "click", self.spot(f"seat{given.seat}.player")
            case Handle("sign"):
                yield "click", self.spot("slip")
            case Handle("drop-slip"):
                yield "drag", self.spot("slip"), self.spot("drop-box")
            case Handle("refuse") if given.notes:
                yield "drag", came, self.spot(f"seat{given.seat}.player")
            case Handle("tap"):
                yield "click", came
            case Cut(chips):
                yield from (("click", self.spot(tubes[chip])) for chip in chips)
                yield "click", self.spot("out")
            case CallAmount(cents):
                yield "click", self.place("Call the amount")
                yield from (("click", self.place(each)) for each in (*f"{cents / 100:.2f}", "Call"))
            case Call():
                yield "click", self.place("Floor")
            case Handle("spread-in" | "spread-out" as motion):
                yield "click", came if motion == "spread-in" else self.spot("out")
            case Handle("pass"):
                yield "drag", self.spot("out"), self.spot(f"seat{given.seat}")
            case Handle("take-back"):
                yield (
                    "drag",
                    self.spot("out" if work.cuts else f"seat{given.seat}"),
                    self.spot("rack"),
                )
            case Handle("rack"):
                yield "drag", came, self.spot("rack")
            case Handle("drop"):
                yield "drag", came, self.spot("drop-box" if given.notes else "toke-box")
            case Handle(motion):
                yield "click", self.place(motion.title())

    def chip_coming_in(self, cents):
        """A point on a chip of this value, found as an eye would: by looking along the pile."""
        felt = self.screen.felt
        room = felt.spot_rect("in")
        for x in range(int(room.left()), int(room.right()), 9):
            for y in range(int(room.top()), int(room.bottom()), 3):
                if all(felt.chip_at(QPointF(x + off, y + off)) == cents for off in (-2, 0, 2)):
                    return self.on_felt(QRectF(x, y, 0, 0))
        raise AssertionError(f"no chip of {cents} shows")

    def card(self, key):
        return self.on_felt(
            next(c.rect for c in self.screen.felt.placed.cards if c.laid.key == key)
        )

    def click(self, *targets):
        for target in targets:
            point = self.place(target) if isinstance(target, Text) else target
            QTest.mouseClick(self.window.windowHandle(), LEFT, PLAIN, point)
            self.settle()

    def go(self, *buttons):
        """Clicks at the pace of someone who reads each screen.

        From the home screen, a trainer's tool is reached through its page, and "Game: Drill" through the game's.
        """
        for name in map(str, buttons):
            steps = [name]
            is_here = any(self.is_called(each, name) for each in self.buttons())
            if self.screen is self.window.home and not is_here:
                steps = name.split(": ") if ": " in name else ["For trainers", name]
            for step in steps:
                self.wait()
                self.click(step)
        self.wait()

    def go_home(self):
        while self.screen is not self.window.home:
            self.wait()
            self.press(keys.ESCAPE)
        self.wait()

    def finish_lesson(self, **how):
        """Reads the example that is on the screen to its end, and does the exercise."""
        while isinstance(self.screen, LessonScreen):
            self.wait()
            self.click(self.screen._next.label) if how.get("mouse") else self.press(keys.ENTER)
        if isinstance(self.screen, LiveScreen):
            Dealer(self, mouse=how.get("mouse", False)).deal_on()
            self.go("Go on")
        else:
            self.run = self.screen.run
            self.play(**how)

    def drag(self, start, end):
        handle = self.window.windowHandle()
        QTest.mousePress(handle, LEFT, PLAIN, start)
        QTest.mouseMove(handle, (start + end) / 2)
        QTest.mouseMove(handle, end)
        QTest.mouseRelease(handle, LEFT, PLAIN, end)
        self.settle()

    def texts(self):
        return " | ".join(
            each.text() for each in self.screen.findChildren(QLabel) if each.isVisible()
        )

    def keys_for(self, right=True):
        form, model = self.run.question.form, model_answer(self.run)
        return keystrokes(form, model if right else changed(form, model))

    def by_keys(self, answer):
        self.press(*keystrokes(self.run.question.form, answer))

    def by_mouse(self, answer):
        form = self.run.question.form
        match answer:
            case a.Chosen(option):
                self.click(next(each.label for each in form.options if each.id == option))
            case a.Called(calls):
                for field, call in zip(form.fields, calls, strict=True):
                    label = next(each.label for each in field.options if each.id == call)
                    self.click(f"{field.label}: {label}")
                self.click("Submit")
            case a.Numbered(number):
                self.click(str(number))
            case a.Grouped(groups):
                for group in groups:
                    for place in group:
                        self.click(self.card(f"{form.owner}.{place}"))
                    self.click("Next set")
                self.click(*["Submit"] * (1 if groups else 2))
            case a.Pointed(spot):
                self.click(self.on_felt(self.screen.felt.spot_rect(spot)) if spot else form.none)
            case a.Counted(cents):
                self.click(*f"{cents / 100:.2f}", "Submit")
            case a.Moves(moves):
                for move in moves:
                    self.click(next(bet.label for bet in form.bets if bet.id == move.bet))
                    self.click(*(f"{dollars(chip)} chip" for chip in form.chips.make(move.cents)))
                    self.click(move.action.title())
            case a.Handled(acts):
                work = form.work
                for act in acts:
                    for kind, *where in self.money_gestures(work, act):
                        getattr(self, kind)(*where)
                    work = handle(work, act)
            case a.Stopped(cards, call):
                self.click(*["Deal"] * cards)
                self.click(next(each.label for each in form.options if each.id == call))

    def play(self, *, mouse=False, wrong=()):
        """Plays the run to its end, answering every step of the cases in `wrong` wrongly."""
        run = self.run
        for _ in range(2000):
            self.wait()
            if run.phase is Phase.FINISHED:
                return
            if run.phase is Phase.FEEDBACK:
                self.click(
                    "Results" if "Results" in map(Button.accessibleName, self.buttons()) else "Next"
                ) if mouse else self.press(keys.ENTER)
                continue
            answer = model_answer(run)
            if len(run.played) in wrong:
                answer = changed(run.question.form, answer) or answer
            self.by_mouse(answer) if mouse else self.by_keys(answer)
        raise AssertionError("the run never ended")
