"""The live table's screen: the felt, one bar of calls, and nothing that says what comes next."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from trainer.core.language import Text
from trainer.house.game import Subject
from trainer.practice.clock import SleepWatch
from trainer.shift.live import ShiftPhase
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.table import acts as a
from trainer.table.acts import FLOOR, NO_MORE_BETS
from trainer.table.money.words import MONEY_IN_WORDS, describe_chips
from trainer.table.trouble import troubles
from trainer.table.words import describe_act, describe_due, describe_trouble, remedies_in_words
from trainer.ui import guard
from trainer.ui.answers.handling import money_bar
from trainer.ui.answers.money_hands import MONEY_KEYS, MoneyHands
from trainer.ui.felt.carrying import CarryingFelt, Load
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.paint import CENTRE
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Box, Label, Strip, column, later, row
from trainer.ui.live.guide import how_to, live_keys
from trainer.ui.live.hands import CALL_KEYS, CHALLENGE, Acts, DealerHands
from trainer.ui.live.notices import notice, remedies
from trainer.ui.live.picture import live_scene
from trainer.ui.live.report import ShiftScreen
from trainer.ui.live.touch import Touch, touch_at
from trainer.ui.screens.screen import NameTag, Navigator, Screen

_BUSY_MS = 50
_IDLE_MS = 1000


class LiveScreen(Screen):
    def __init__(self, navigator: Navigator, plan: LivePlan, *, goes_on: bool = False) -> None:
        super().__init__(navigator)
        self._goes_on = goes_on
        session = self.session
        level = plan.level
        self.shift = session.logbook.begin_shift(plan, session.rng, session.clock)
        self.hands = self._fresh_hands()
        self.may_interrupt = level is not HelpLevel.AUDITION
        self.money: MoneyHands | None = None
        """The hands, while there is a transaction."""
        self.felt = CarryingFelt(session.preferences, self._carried)
        self.felt.clicked.connect(self._clicked)
        self.felt.pointed.connect(self._pointed)
        self.felt.dragged.connect(self._dragged)
        self.guide = Label("", theme.LARGE - 1, theme.ACCENT, theme.SEMIBOLD, align=CENTRE)
        self.how = Label("", theme.SMALL, theme.MUTED, align=CENTRE)
        self._status = Label("", theme.SMALL + 1, weight=theme.SEMIBOLD)
        self._notice: QWidget | None = None
        self._noticed: object = None
        self._leaving = False
        """Esc has been pressed once. The clock runs on."""
        self._sleep = SleepWatch(session.clock, session.wall_clock)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.tick)
        tools = row(None, NameTag(session), gap=2)
        if level is HelpLevel.WATCHED:
            tools.add(self.key_button("Hint", "H", self._hint))
        if level is not HelpLevel.AUDITION:
            tools.add(
                self.key_button("Pause", "P", self._pause),
                self.key_button("Help", keys.HELP, self._help),
            )
        leave = self.key_button("End", keys.ESCAPE, self._escape)
        top = row(
            leave,
            self._status,
            (column(None, self.guide, self.how, None, gap=0), 1),
            tools,
            margin=(10, 0),
        )
        self._bars = QStackedLayout()
        self.setLayout(column(Strip(top, 44), (self.felt, 1), Strip(self._bars, 46), gap=0))
        self._bars.addWidget(Strip(self._calls()))
        self._bars.addWidget(Strip(money_bar(self._money_button, 34)))
        self._follow_money()
        self._show()

    def _fresh_hands(self) -> DealerHands:
        return DealerHands(
            self.shift.table, may_type=self.shift.plan.level is not HelpLevel.AUDITION
        )

    def _calls(self) -> Box:
        """Makes the bar of calls, which is the same all through every round."""
        procedure = self.shift.plan.procedure

        def button(
            label: str, key: str, move: Callable[[DealerHands], Acts], width: int = 0
        ) -> Button:
            made = Button(
                label, partial(self._do, move), key, height=34, width=width, size=theme.SMALL + 1
            )
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            return made

        def call(label: str, key: str, what: str) -> Button:
            return button(label, key, lambda hands: hands.call(what))

        numbers = range(procedure.top_number + 1) if procedure.top_number else ()
        counts = [button(str(n), "", partial(DealerHands.announce, number=n), 28) for n in numbers]
        name = [Label("Dealer has", theme.SMALL, theme.MUTED)] * bool(counts)
        return row(
            None,
            call("No more bets", CALL_KEYS[NO_MORE_BETS], NO_MORE_BETS),
            row(*name, *counts, gap=2, margin=(6, 0)),
            *(call(each.label, each.key, each.id) for each in procedure.calls),
            call("Floor", CALL_KEYS[FLOOR], FLOOR),
            button("Challenge", CHALLENGE, _start_pointing),
            None,
            gap=6,
            margin=(8, 0),
        )

    @property
    def subject(self) -> Subject:
        return self.session.subject_of(self.shift.plan.drill)

    def focusNextPrevChild(self, next: bool) -> bool:
        return False

    def _touch(self, point: QPointF) -> Touch:
        return touch_at(self.felt, self.shift.table, point)

    def _follow_money(self) -> None:
        """Takes up the transaction as it is now, with empty hands for a new one."""
        work = self.shift.table.work
        money = self.money
        if work and money and work.transaction is money.work.transaction:
            money.work = work
        else:
            self.money = MoneyHands(work, self.felt) if work else None
            self._bars.setCurrentIndex(bool(work))
            if money:
                # A doubled key must not put away the next player's money.
                self.navigator.guard.moved_on()

    def _carried(self, point: QPointF) -> Load | None:
        return self.money.carried(point) if self.money else self.hands.carried(self._touch(point))

    def _clicked(self, point: QPointF) -> None:
        self._do(lambda h: self.money.click(point) if self.money else h.click(self._touch(point)))

    def _pointed(self, point: QPointF) -> None:
        self._do(lambda h: [] if self.money else h.challenge(self._touch(point).seat))

    def _dragged(self, start: QPointF, end: QPointF) -> None:
        money = self.money
        touches = (self._touch(start), self._touch(end))
        self._do(lambda hands: money.drop(start, end) if money else hands.drop(*touches))

    def _money_button(self, key: str) -> None:
        self._do(lambda hands: self.money.press(key) if self.money else [])

    def _awake(self) -> bool:
        """Whether the game is on, once a sleep of the computer has been taken as a pause."""
        is_on = self.shift.phase is ShiftPhase.DEALING
        if is_on and (since := self._sleep.slept_since()) is not None:
            self.shift.pause(since)
        return self.shift.phase is ShiftPhase.DEALING

    def _do(self, move: Callable[[DealerHands], Acts]) -> None:
        """Has the hands make a move, and plays the acts that come of it."""
        shift = self.shift
        self._leaving = False
        if self._awake() and shift.plan.level is not HelpLevel.MODEL and not shift.between_rounds:
            for act in move(self.hands):
                if shift.act(act):
                    self.hands.follow(shift.table, act)
                    self._follow_money()
                    if isinstance(act, a.Collect) and shift.table.places[act.seat].holds_cards:
                        self.hands.problem = "Not yet: a bet still needs those cards."
                    # A doubled key or click must not deal a hand and turn it, or turn and collect it.
                    if (
                        isinstance(act, a.DealCards | a.Turn | a.Collect)
                        and shift.plan.procedure.hand_size
                    ):
                        self.navigator.guard.moved_on()
            if shift.phase is ShiftPhase.STOPPED:
                self.navigator.guard.moved_on(guard.AFTER_A_MISS)
        self._show()

    def press(self, key: str) -> None:
        shift = self.shift
        if shift.phase is not ShiftPhase.DEALING or (self._leaving and key == keys.ENTER):
            if key == keys.ENTER:
                self._go_on()
        elif shift.plan.level is HelpLevel.MODEL:
            if key in (keys.SPACE, keys.ENTER, keys.RIGHT) and (act := shift.shown_act):
                shift.act(act)
                self._show()
        else:
            self._do(lambda hands: (self.money or hands).press(key))

    def tick(self) -> None:
        if self._awake() and self.shift.tick():
            if self.shift.table.setup is self.hands.table.setup:
                self.hands.follow(self.shift.table)
            else:
                by_keys = self.hands.by_keys
                self.hands = self._fresh_hands()
                self.hands.by_keys = by_keys
                self._sleep.start_afresh()
                self.session.logbook.flush()
        self._show()

    def _show(self) -> None:
        shift = self.shift
        plan = self.shift.plan
        if shift.phase is ShiftPhase.FINISHED:
            self._finish()
            return
        self._sleep.start()
        self._follow_money()
        self.felt.show_scene(live_scene(shift, self.hands, self.money), plan.rules)
        left = max(0, ceil(plan.minutes * 60 - shift.seconds))
        number = len(shift.rounds) + (not shift.between_rounds)
        place = f"{left // 60}:{left % 60:02}" if plan.minutes else f"{number} of {plan.rounds}"
        self._status.setText(f"{'Exam' if plan.exam_run else plan.level.label}  ·  {place}")
        self._show_guide()
        self._show_notice()
        if shift.phase is not ShiftPhase.DEALING:
            self._timer.stop()
        elif (
            self._timer.interval() != (ms := _BUSY_MS if shift.is_busy else _IDLE_MS)
            or not self._timer.isActive()
        ):
            self._timer.start(ms)

    def _show_guide(self) -> None:
        shift = self.shift
        hands = self.hands
        guide = ""
        how = ""
        table = shift.table
        is_model = shift.plan.level is HelpLevel.MODEL
        if shift.phase is ShiftPhase.DEALING and (act := shift.shown_act):
            guide = describe_act(table, act)
            how = "Space goes on at once." if is_model else how_to(hands, act)
            if is_model and isinstance(act, a.Settle):
                how = describe_due(table, act.seat, act.bet)
            elif isinstance(act, a.Challenge):
                guide = describe_trouble(
                    table, next(t for t in troubles(table) if t.seat == act.seat)
                )
        if hands.pointing or hands.problem:
            how = hands.problem or "Click the seat where something is wrong."
        if self.money and self.money.problem:
            how = self.money.problem
        if table.floor_asked or (table.work and table.work.waits):
            guide = "Wait for the floor's answer." * (
                shift.plan.level in (HelpLevel.MODEL, HelpLevel.GUIDED)
            )
        self.guide.setText(guide)
        self.how.setText(how)

    def _show_notice(self) -> None:
        """Lays over the felt the floor's words, the pause, or the choice of a remedy."""
        shift = self.shift
        seat = self.hands.challenged
        wanted = (shift.phase, shift.stopped_for, seat, self._leaving)
        if wanted == self._noticed:
            return
        self._noticed = wanted
        is_audition = shift.plan.level is HelpLevel.AUDITION
        if self._notice:
            self._notice.hide()
            self._notice.deleteLater()
        if self._leaving:
            self._notice = notice(
                "End the audition?" if is_audition else "End the shift?",
                "To leave, press Esc or click End once more."
                + " It will not be passed." * is_audition,
                self._go_on,
                "Keep dealing",
            )
        elif shift.stopped_for:
            fault = shift.stopped_for
            self._notice = notice(
                f"✗ The floor stops the game  ·  {fault.kind.words}",
                str(fault.reason),
                self._go_on,
            )
        elif shift.phase is ShiftPhase.PAUSED:
            counts = is_audition and not shift.plan.exam_run
            self._notice = notice(
                "Paused", "An audition that is paused cannot be passed." * counts, self._go_on
            )
        elif seat:
            self._notice = remedies(
                seat, lambda remedy: self._do(lambda hands: hands.remedy(remedy))
            )
        else:
            self._notice = None
            return
        self._notice.setParent(self)
        self._place_notice()
        self._notice.show()

    def _place_notice(self) -> None:
        if self._notice:
            width = px(940)
            height = max(px(94), self._notice.heightForWidth(width))
            self._notice.setGeometry(
                (self.width() - width) // 2, self.height() - px(48) - height, width, height
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        later(0, self, self._place_notice)  # the window takes up its new scale after this

    def _go_on(self) -> None:
        self._awake()
        self._leaving = False
        self.shift.go_on()
        self.navigator.guard.moved_on()
        self._show()

    def _hint(self) -> None:
        if self._awake():
            self.shift.hint()
        self._show()

    def _pause(self) -> None:
        if self.shift.phase is ShiftPhase.PAUSED:
            self._go_on()
        else:
            self.suspend()

    def _help(self) -> None:
        self.suspend()
        procedure = self.shift.plan.procedure
        rules = self.shift.plan.rules
        in_a_round = (
            *procedure.in_words,
            *remedies_in_words(procedure),
            *MONEY_IN_WORDS[-1:] * self.shift.plan.money,
        )
        lines: tuple[Text, ...] = (
            (*MONEY_IN_WORDS, describe_chips(rules.chips)[1]) if self.money else in_a_round
        )
        steps = (*map(rules.fill_in, lines), *rules.house_lines)
        here = MONEY_KEYS if self.money else live_keys(procedure)
        self.navigator.show_help(self.subject, here, in_drill=False, steps=steps)

    def _escape(self) -> None:
        """Lets go of a challenge or of chips, and only with empty hands ends the shift."""
        hands = self.hands
        was_on = self.shift.phase is ShiftPhase.DEALING
        if was_on and not self._awake():
            self._show()
            return
        if was_on and (hands.challenged or hands.pointing or hands.held or hands.typed):
            hands.challenged = None
            hands.pointing = False
            hands.held = ()
            hands.typed = ""
            self.navigator.guard.moved_on()
        elif self.money and (self.money.held or self.money.typed):
            self.money.held = ()
            self.money.typed = ""
            self.navigator.guard.moved_on()
        elif self._has_work_to_lose() and not self._leaving:
            self._leaving = True
            self.navigator.guard.moved_on()
        else:
            self.shift.quit()
        self._show()

    def _has_work_to_lose(self) -> bool:
        return self.shift.is_under_way and self.shift.plan.level is not HelpLevel.MODEL

    def _finish(self) -> None:
        self._timer.stop()
        self.navigator.uncover(self)
        if (
            self.shift.plan.level is HelpLevel.MODEL
            or self.shift.plan.exam_run
            or not self.shift.rounds
        ):
            self.navigator.pop()
        else:
            self.navigator.swap(
                ShiftScreen(self.navigator, self.shift.dealt, goes_on=self._goes_on)
            )
        self.navigator.guard.moved_on(guard.AFTER_A_MISS)

    def suspend(self) -> None:
        if self._awake() and not self.shift.plan.exam_run:
            self.shift.pause()
        if self.shift.phase is not ShiftPhase.FINISHED:
            self._show()

    def leave(self) -> None:
        self._timer.stop()
        self.shift.quit()


def _start_pointing(hands: DealerHands) -> Acts:
    hands.pointing = not hands.pointing
    return []
