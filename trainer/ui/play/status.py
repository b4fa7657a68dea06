"""The slim bar over a drill: progress, streak and clock."""

from math import ceil

from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.practice.mode import Timing
from trainer.practice.run import Run
from trainer.ui.kit import theme
from trainer.ui.kit.meter import Meter
from trainer.ui.kit.paint import RIGHT
from trainer.ui.kit.widgets import Label, row

_LOW = 0.2
_CREEP = 0.92


class StatusBar(QWidget):
    def __init__(self, run: Run) -> None:
        super().__init__()
        self._run = run
        size = theme.SMALL + 1
        self.progress = Label("", size, weight=theme.SEMIBOLD, align=RIGHT, width=86)
        self.streak = Label("", size, theme.MUTED, width=80)
        self.clock = Label("", theme.LARGE, weight=theme.BOLD, align=RIGHT, width=54)
        self._done = Meter("Progress", 120)
        self._left = Meter("Time left", 150)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        parts = (self.progress, self._done, self.streak, self.clock, self._left)
        self.setLayout(row(*parts, gap=12))
        self.streak.setVisible(run.policy.gives_feedback)
        self._done.setVisible(bool(run.plan.questions))
        for timed in (self.clock, self._left):
            timed.setVisible(run.policy.timing is not Timing.NONE)

    def refresh(self) -> None:
        run = self._run
        scored = self._run.scored
        if run.plan.until_right and (wanted := run.plan.questions):
            right = run.points
            self.progress.setText(f"{right} of {wanted} right")
            self._done.fill(right / wanted)
        elif total := run.length:
            number = len(scored) + (not run.current.scored)
            self.progress.setText(f"{number} of {total}")
            # How many steps a case has can give away an answer, so the bar does not use it.
            steps = 1 if run.current.complete else 1 - _CREEP ** len(run.current.attempts)
            self._done.fill((number - 1 + steps) / total)
        else:
            self.progress.setText(f"{sum(played.right for played in scored)} right")
        self.streak.setText(f"Streak {run.streak}" if run.policy.gives_feedback else "")
        self.show_time()

    def show_time(self) -> None:
        left = self._run.time_left
        limit = self._run.time_limit
        if left is not None and limit:
            minutes, seconds = divmod(ceil(left), 60)
            self.clock.setText(f"{minutes}:{seconds:02}")
            self._left.fill(left / limit, urgent=left < limit * _LOW)
