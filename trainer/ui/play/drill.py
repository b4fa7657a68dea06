"""The drill screen: a prompt, the felt, and the answer or its feedback."""

from collections.abc import Callable
from math import inf

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QStackedLayout, QWidget

from trainer.drills.answers import Answer
from trainer.practice.clock import SleepWatch
from trainer.practice.mode import Timing
from trainer.practice.plan import Plan
from trainer.practice.run import AFTER_TIME, Phase, Run
from trainer.scene.scene import Scene
from trainer.ui import guard
from trainer.ui.answers.base import Workspace, submit_button
from trainer.ui.answers.panel import AnswerPanel
from trainer.ui.felt.carrying import CarryingFelt
from trainer.ui.kit import keys, theme
from trainer.ui.kit.paint import CENTRE
from trainer.ui.kit.widgets import Label, Panel, Slot, Strip, column, row
from trainer.ui.play.feedback import PANEL_HEIGHT, Feedback
from trainer.ui.play.results import ResultsScreen
from trainer.ui.play.status import StatusBar
from trainer.ui.screens.screen import NameTag, Navigator, Screen

_NOTE_SECONDS = 1.8
_QUICK_MS = 40
_SLOW_MS = 1000


class DrillScreen(Screen):
    def __init__(
        self, navigator: Navigator, plan: Plan, then: Callable[[Run], object] | None
    ) -> None:
        super().__init__(navigator)
        session = self.session
        lead_in = theme.ANIMATION_MS / 1000 if session.preferences.animate else 0
        self._then = then
        self._policy = plan.mode.policy
        self.run = session.logbook.begin(plan, session.rng, session.clock, lead_in)
        self.felt = CarryingFelt(session.preferences)
        self.felt.clicked.connect(self._clicked)
        self.felt.dropped.connect(self._dropped)
        self.felt.dragged.connect(self._dragged)
        self.status = StatusBar(self.run)
        self.prompt = Label("", theme.HEADING - 1, weight=theme.SEMIBOLD, align=CENTRE)
        self.note = Label("", theme.BODY, align=CENTRE)
        self._title = Label("", theme.SMALL + 1, weight=theme.SEMIBOLD)
        self._answers = AnswerPanel()
        self._message_slot = Slot()
        self._answers.answered.connect(self._answered)
        self._answers.nudged.connect(self._remind)
        self._strip = QStackedLayout()
        panel = Panel(self._strip, PANEL_HEIGHT)
        self._strip.addWidget(self._answers)
        self._strip.addWidget(self._message_slot)
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        self._sleep = SleepWatch(session.clock, session.wall_clock)
        self._note_until = inf

        self.may_interrupt = self._policy.pauses
        self._leave_by = -inf
        practice = self._policy.helps
        leave = self.key_button(
            "Stop" if then and practice else "Finish" if practice else "End",
            keys.ESCAPE,
            self._quit,
        )
        tools = row(None, NameTag(session))
        if self._policy.pauses:
            self.shortcuts["P"] = self._pause
            first = ("Hint", "H", self._hint) if practice else ("Pause", "P", self._pause)
            tools.add(self.key_button(*first), self.key_button("Help", keys.HELP, self._help))
        bar = row((row(leave, self._title, None), 1), self.status, (tools, 1))
        words = Strip(column(self.prompt, self.note, gap=0), 52)
        self.setLayout(column(bar, words, (self.felt, 1), panel, gap=4, margin=(12, 8)))
        self._ask()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Every control here has its own key, so the focus stays put."""
        return False

    def _ask(self) -> None:
        run = self.run
        dealt = self.run.current.dealt
        self._sleep.start_afresh()
        workspace = Workspace(self.felt, run.question.scene, lambda: run.seconds)
        self.answer = self._answers.ask(run.question.form, workspace)
        self._looked_ahead = False
        mode = run.plan.title if self._policy.helps and not run.plan.drill else self._policy.title
        self._title.setText(f"{dealt.drill.title}  ·  {dealt.label or mode}")
        self._show_question()

    def _show_question(self) -> None:
        run = self.run
        self._say(run.question.prompt)
        self.felt.carried = self.answer.carried
        self.felt.show_scene(self.answer.scene(), run.current.dealt.rules)
        self.felt.draggable = self.answer.draggable
        self._strip.setCurrentWidget(self._answers)
        self.setAccessibleName(run.question.prompt)
        quick = self.answer.paced or self._policy.timing is not Timing.NONE
        self._timer.start(_QUICK_MS if quick else _SLOW_MS)
        self.status.refresh()

    def _say(self, prompt: str, note: str = "", colour: QColor = theme.MUTED) -> None:
        self.prompt.setText(prompt)
        self.note.say(note, colour)
        self._note_until = inf

    def _show_message(self, message: QWidget, scene: Scene) -> None:
        self._timer.stop()
        self.felt.draggable = frozenset()
        self.felt.carried = None
        self.felt.show_scene(scene)
        self._message_slot.put(message)
        self._strip.setCurrentWidget(self._message_slot)
        self.status.refresh()

    def _follow(self, hold: float = 0) -> None:
        """Brings the screen up to the run's phase."""
        run = self.run
        if run.phase is Phase.FINISHED:
            self._timer.stop()
            self._finish()
            hold = max(hold, guard.AFTER_A_MISS)
        elif run.phase is Phase.ASKING:
            self._ask()
        elif run.phase is Phase.PAUSED:
            fresh = "The clock is stopped. The run goes on with a fresh hand, and sets no personal best."
            self._say("Paused", fresh if self._policy.competes else "")
            resume = Strip(row(None, submit_button(self._go_on, "Go on"), None))
            self._show_message(resume, Scene(run.question.scene.layout))
        elif run.verdict:
            costs = self._policy.miss_penalty and len(run.current.misses) == 1
            penalty = (
                f"{self._policy.miss_penalty} seconds off the clock. "
                if costs and (not run.verdict.right)
                else ""
            )
            self._say(run.question.prompt, penalty + run.verdict.cost, theme.WRONG)
            if run.plan.until_right:
                is_hinted = run.verdict.right and not run.current.is_clean and run.current.right
                told = "With a hint it does not count. Try the next one alone." * is_hinted
                told += "A wrong answer takes one right answer back." * (
                    run.lost_a_point and not run.verdict.right
                )
                self.note.say(told, theme.ACCENT)
            button = submit_button(
                self._go_on, "Results" if run.at_end and not self._then else "Next"
            )
            self._show_message(
                Feedback(run.verdict, run.current.attempts[-1], button), run.verdict.scene
            )
            self.felt.show_move(run.verdict.moves_from)
        self.navigator.guard.moved_on(hold)

    def _finish(self) -> None:
        self.navigator.uncover(self)
        if self._then is None and (self.run.attempts or not self.run.was_quit):
            self.navigator.swap(ResultsScreen(self.navigator, self.run))
            return
        self.navigator.pop()
        if self._then:
            self._then(self.run)

    def _answered(self, answer: Answer) -> None:
        if not self._asking():
            return
        run = self.run
        asked = self.run.question
        verdict = run.answer(answer)
        if verdict is None:
            self._follow(AFTER_TIME)
        elif not self._policy.gives_feedback:
            self._follow()
        elif run.phase is Phase.ASKING and run.question is asked:
            self._nudge(f"{verdict.flaw} Fix it and submit again.")
        else:
            self._follow(0 if verdict.right else guard.AFTER_A_MISS)
            if run.phase is Phase.ASKING:
                told = verdict.why if verdict.notable else verdict.call
                whose = "Right." if run.step else "The last one was right:"
                self.note.say(f"✓ {whose} {told}", theme.RIGHT)
                self._note_until = _NOTE_SECONDS * (3 if verdict.notable else 1)

    def _nudge(self, text: str) -> None:
        self.note.say(text, theme.ACCENT)
        self._note_until = inf

    def _remind(self, text: str) -> None:
        self._nudge(text)
        self._note_until = self.run.seconds + 3 * _NOTE_SECONDS

    def _hint(self) -> None:
        if self._asking() and (hint := self.run.hint()):
            total = len(self.run.question.hints)
            place = f" {(self.run.hints_taken - 1) % total + 1} of {total}" if total > 1 else ""
            self._nudge(f"Hint{place}: {hint}")
            self.answer.hinted()

    def _go_on(self) -> None:
        run = self.run
        asked = self.run.question
        if run.phase is Phase.PAUSED:
            run.resume()
        else:
            run.advance()
        if run.phase is Phase.ASKING and run.question is asked:
            self._sleep.start()
            self._show_question()
            self.navigator.guard.moved_on()
        else:
            self._follow()

    def _pause(self) -> None:
        if self.run.phase is Phase.PAUSED:
            self._go_on()
        else:
            self.suspend()

    def _help(self) -> None:
        self.suspend()
        if self.run.phase is not Phase.FINISHED:
            game = self.session.subject_of(self.run.current.dealt.drill)
            self.navigator.show_help(game, self.answer.help_keys())

    def _quit(self) -> None:
        if not self._policy.pauses and self.session.clock() > self._leave_by:
            self._leave_by = self.session.clock() + 3 * _NOTE_SECONDS
            self._remind("Leaving now counts as not passed. To leave, press Esc once more.")
            return
        self.leave()
        self._follow()

    def _asking(self) -> bool:
        """Whether a question is on the clock, once sleep and the time limit are checked."""
        if self.run.phase is not Phase.ASKING:
            return False
        since = self._sleep.slept_since()
        slept = since is not None
        if slept and self._policy.pauses:
            self.run.pause(since)
        elif not self.run.check_time(lost=slept):
            return True
        self._follow(AFTER_TIME)
        if not self._policy.gives_feedback:
            self._remind("Time ran out on the last question.")
        return False

    def _look_ahead(self) -> None:
        """Gets the next question ready while this one is being read."""
        self._looked_ahead = True
        self.session.logbook.flush()
        with self.session.clock.stopped():
            if coming := self.run.coming():
                dealt, question = coming
                self._answers.widget_for(question.form)
                self.felt.prepare(question.scene, dealt.rules)

    def tick(self) -> None:
        if self._asking():
            self.answer.tick()
            if not self._looked_ahead and self.run.seconds > 0:
                self._look_ahead()
            if self.run.seconds > self._note_until:
                self._say(self.run.question.prompt)
            self.status.show_time()

    def arrive(self) -> None:
        """Practice has no clock to be ready for, so it goes straight on after the help page."""
        super().arrive()
        if self.run.phase is Phase.PAUSED and not self._policy.competes:
            self._go_on()

    def suspend(self) -> None:
        if self._policy.pauses and self._asking():
            self.run.pause()
            self._follow()

    def leave(self) -> None:
        self._timer.stop()
        self.run.quit()

    def press(self, key: str) -> None:
        if self.run.phase in (Phase.FEEDBACK, Phase.PAUSED):
            if key == keys.ENTER:
                self._go_on()
        elif self._asking():
            self.answer.press(key)

    def _clicked(self, point: QPointF) -> None:
        if self._asking():
            self.answer.click(point)

    def _dropped(self, card: str, point: QPointF) -> None:
        if self._asking():
            self.answer.drop(card, point)

    def _dragged(self, start: QPointF, end: QPointF) -> None:
        if self._asking():
            self.answer.drag(start, end)
