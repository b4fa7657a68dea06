"""The main window: a stack of screens with the home screen at its foot."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QCloseEvent, QIcon, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from trainer.drills.plan import Plan
from trainer.ui import theme
from trainer.ui.felt.art import icon
from trainer.ui.guard import AT_THE_START, InputGuard
from trainer.ui.screens.drill import DrillScreen
from trainer.ui.screens.home import HomeScreen
from trainer.ui.screens.results import ResultsScreen
from trainer.ui.screens.screen import Screen
from trainer.ui.session import Session
from trainer.ui.widgets import rescale

SMALLEST = (940, 520)


class Window(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.guard = InputGuard(session.clock, self)
        self.setWindowTitle("Dealer Trainer")
        self.setWindowIcon(QIcon(icon(128)))
        self.setMinimumSize(*SMALLEST)
        self._screens: list[Screen] = []
        self._stack = QStackedLayout(self)
        # The content follows the window's size, so it must not also set a floor under it.
        self._stack.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.home = HomeScreen(self)
        self.push(self.home)

    @property
    def front(self) -> Screen:
        return self._screens[-1]

    def push(self, screen: Screen) -> None:
        self._screens.append(screen)
        self._stack.addWidget(screen)
        self._bring_to_front()

    def pop(self) -> None:
        self._discard(self._screens.pop())
        self._bring_to_front()

    def swap(self, screen: Screen) -> None:
        old = self._screens.pop()
        self.push(screen)
        self._discard(old)

    def start(self, plan: Plan) -> None:
        """A run takes the place of the results that it was started from."""
        show = self.swap if isinstance(self.front, ResultsScreen) else self.push
        show(DrillScreen(self, plan))
        self.guard.moved_on(AT_THE_START)

    def _bring_to_front(self) -> None:
        self._stack.setCurrentWidget(self.front)
        self.front.arrive()
        self.guard.moved_on()

    def _discard(self, screen: Screen) -> None:
        self._stack.removeWidget(screen)
        screen.hide()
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

    def closeEvent(self, event: QCloseEvent) -> None:
        for screen in self._screens:
            screen.leave()
