"""The main window: a stack of screens with the home screen at its foot."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QSessionManager,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from trainer.app.session import Session
from trainer.core.errors import InputError
from trainer.drills.drill import Drill
from trainer.house.game import Subject
from trainer.practice.mode import Mode
from trainer.practice.plan import Plan, drill_plan
from trainer.practice.profile import Profile
from trainer.practice.run import Run
from trainer.shift.live import LiveShift
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.ui.felt.art import icon
from trainer.ui.guard import AT_THE_START, InputGuard
from trainer.ui.home import on_demand
from trainer.ui.home.screen import HomeScreen
from trainer.ui.kit import keys, theme
from trainer.ui.kit.banner import DISMISS, Banner
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.jobs import ProgressOverlay, run_job
from trainer.ui.kit.widgets import column, rescale
from trainer.ui.screens.help import HelpScreen
from trainer.ui.screens.pin import return_to_guarded
from trainer.ui.screens.question import QuestionScreen
from trainer.ui.screens.screen import Keys, NameTag, Screen
from trainer.ui.screens.who import WhoScreen

SMALLEST = (910, 430)
"""Screens are made for 910x450. A tall task bar leaves a little less."""


class Window(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.guard = InputGuard(session.steady_clock, session.wall_clock, self)
        self.guard.after_idle = self._ask_who
        self.setWindowIcon(QIcon(icon(128)))
        self.setMinimumSize(*SMALLEST)
        self.banner = Banner()
        self.on_home: Callable[[], object] | None = None
        self._screens: list[Screen] = []
        self._stack = QStackedLayout()
        self._last_warning: Screen | None = None
        self._is_wound_up = False
        QShortcut(QKeySequence(Qt.Key.Key_F11), self, self._fill_the_screen, autoRepeat=False)
        layout = column(self.banner, (self._stack, 1), gap=0)
        # The content follows the window's size, so it must not also set a floor under it.
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.restart(ask_who=True)

    def restart(self, *, ask_who: bool = False) -> None:
        """Makes a new home screen, for another person or other records."""
        old = self._screens
        self._screens = []
        self.show_name()
        self.home = HomeScreen(self)
        self.push(self.home)
        for screen in old:
            self._discard(screen)
        if ask_who:
            self._ask_who()

    def show_name(self) -> None:
        self.setWindowTitle(f"{self.session.logbook.profile.name} - Dealer Trainer")
        for tag in self.findChildren(NameTag):
            tag.refresh()

    def show_help(
        self, subject: Subject, keys: Keys, *, in_drill: bool = True, steps: Sequence[str] = ()
    ) -> None:
        self.push(HelpScreen(self, subject, keys, steps, in_drill=in_drill))

    def _ask_who(self) -> bool:
        if (
            self.session.demonstration
            or not self.front.may_interrupt
            or len(self.session.people) < 2
        ):
            return False

        self.front.suspend()
        # A trainer need not sign in as a dealer, unless somebody's work lies open underneath.
        at_the_desk = any(each.guarded for each in self._screens)
        opens = (
            partial(return_to_guarded, self, self.front)
            if at_the_desk
            else partial(on_demand.open_desk, self)
        )
        desk = (
            [Button("Trainer's desk", opens, height=34)]
            if at_the_desk or self.front is self.home
            else []
        )
        self.push(WhoScreen(self, must_answer=True, ways_out=desk))
        return True

    def train_as(self, profile: Profile, *, take_over: Profile | None = None) -> None:
        """Changes who is training. The same person goes on where they were.

        Anyone else starts from home, and may `take_over` the record with no name.
        """
        same = profile.id == self.session.profile.id and not take_over
        if not same:
            self._leave()
        if take_over:
            job = self.session.roster.take_over(take_over, profile)
            try:
                run_job(self, job, may_cancel=False)
            except InputError as error:
                self.banner.tell(f"The earlier practice stays under “{take_over}”, since {error}.")
        self.session.switch_to(profile)
        # An open desk is not left for the next person to find.
        if same and not any(each.guarded for each in self._screens):
            if self.front is not self.home:
                self.pop()
        else:
            self.restart()
        self.deliver()

    def deliver(self) -> None:
        """Does what was waiting for the home screen, if that is in front."""
        if self.on_home and self.front is self.home:
            action = self.on_home
            self.on_home = None
            action()

    def _leave(self) -> None:
        for screen in reversed(self._screens):
            screen.leave()

    @property
    def front(self) -> Screen:
        return self._screens[-1]

    @property
    def is_busy(self) -> bool:
        """Whether a long job is running."""
        return self.findChild(ProgressOverlay) is not None

    def push(self, screen: Screen) -> None:
        if self._screens:
            self.front.left_at = self.front.focusWidget()
        self._screens.append(screen)
        self._stack.addWidget(screen)
        self._bring_to_front()

    def pop(self) -> None:
        self._discard(self._screens.pop())
        self._bring_to_front()

    def uncover(self, screen: Screen) -> None:
        """Drops whatever lies over a screen."""
        while self.front is not screen:
            self._discard(self._screens.pop())

    def return_to(self, screen: Screen) -> None:
        self.uncover(screen)
        self._bring_to_front()

    def swap(self, screen: Screen) -> None:
        old = self.front
        self._screens[-1] = screen
        self._stack.addWidget(screen)
        self._bring_to_front()
        self._discard(old)

    def start(self, plan: Plan, then: Callable[[Run], object] | None = None) -> Run:
        """Starts a run, in the place of the results that it was started from.

        With `then`, it ends by calling that, and shows no results.
        """

        screen, run = on_demand.drill(self, plan, then)
        self._begin(screen)
        return run

    def start_live(self, plan: LivePlan, *, goes_on: bool = False) -> LiveShift:
        """Opens the live table, in the place of the report that it was started from.

        If the day's practice `goes_on` after it, its report leads there.
        """

        screen, shift = on_demand.live_table(self, plan, goes_on=goes_on)
        self._begin(screen)
        return shift

    def _begin(self, screen: Screen) -> None:
        if self.front.is_results:
            self.swap(screen)
        else:
            self.push(screen)
        self.guard.moved_on(AT_THE_START)

    def start_drill(self, drill: Drill, mode: Mode) -> None:
        """Starts a drill at its usual length. On the clock, a live table is an audition."""
        rules = self.session.subject_of(drill).rules
        if drill.procedure:
            level = HelpLevel.AUDITION if mode.policy.competes else HelpLevel.WATCHED
            self.start_live(LivePlan(drill, rules, level, min(3, rules.seats)))
        else:
            self.start(drill_plan(drill, rules, mode))

    def _bring_to_front(self) -> None:
        self._stack.setCurrentWidget(self.front)
        self.front.arrive()
        self.guard.moved_on()

    def _discard(self, screen: Screen) -> None:
        self._stack.removeWidget(screen)
        screen.hide()
        # It lives until Qt is next idle, and a tick before then could end a run that is not shown.
        for timer in screen.findChildren(QTimer):
            timer.stop()
        screen.deleteLater()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self.guard)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if theme.fit(self.width(), self.height()):
            rescale(self)

    def changeEvent(self, event: QEvent) -> None:
        lost_focus = event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow()
        minimised = event.type() == QEvent.Type.WindowStateChange and self.isMinimized()
        if lost_focus or minimised:
            self.front.suspend()

    def _fill_the_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def prepare_for_shutdown(self, manager: QSessionManager) -> None:
        """The system is closing without a close event. It is asked to wait if anything would be lost."""
        self.front.suspend()
        if not self.session.save_now():
            manager.cancel()
            self.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if keys.name(event) == DISMISS:
            self.banner.hide()

    def wind_up(self) -> None:
        """Ends whatever is under way on each screen, and saves it. Only the first call does anything."""
        if not self._is_wound_up:
            self._is_wound_up = True
            self._leave()
            self.session.save_now()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Asks once before anything is lost. Closing again goes ahead."""
        if self._is_wound_up:
            return
        if not self.session.save_now():
            title = "Some answers are not saved"
            text = (
                f"They cannot be saved, since {self.session.save_error}. If you close now, they are lost. "
                "To keep them somewhere else, open Settings, then Backups, and save everything to one file."
            )
        elif any(each.unsaved for each in self._screens):
            title = "Your changes are not kept yet"
            text = "If you close now, they are lost."
        else:
            title = text = ""
        if title and self.front is not self._last_warning:
            event.ignore()
            self.front.suspend()
            choices = {"Keep the window open": self.pop, "Close anyway": self.close}
            self._last_warning = QuestionScreen(self, title, text, choices, self.pop)
            self.push(self._last_warning)
        else:
            self.wind_up()
