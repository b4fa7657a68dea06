"""The slim bar over a drill: progress, streak and clock."""

from math import ceil

from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.language import tr, tr_count
from trainer.practice.mode import Timing
from trainer.practice.run import Run
from trainer.ui.kit import theme
from trainer.ui.kit.meter import Meter
from trainer.ui.kit.paint import RIGHT
from trainer.ui.kit.widgets import Label, row

_URGENT_SHARE = 0.2
"""Of the time limit."""
_LEFT_AFTER_A_STEP = 0.92
"""How many steps a hand has can give away an answer, so each fills a share of what is left."""


class StatusBar(QWidget):
    """Shows only what suits the run's mode: an exam has no streak, and practice no clock."""

    def __init__(self, run: Run) -> None:
        super().__init__()
        self._run = run
        size = theme.SMALL + 1
        self.progress = Label("", size, weight=theme.SEMIBOLD, align=RIGHT, width=86)
        self.streak = Label("", size, theme.MUTED, width=80)
        self.clock = Label("", theme.LARGE, weight=theme.BOLD, align=RIGHT, width=54)
        self._done = Meter(tr("Progress"), 120)
        self._time_left = Meter(tr("Time left"), 150)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        parts = (self.progress, self._done, self.streak, self.clock, self._time_left)
        self.setLayout(row(*parts, gap=12))
        self.streak.setVisible(run.policy.gives_feedback)
        self._done.setVisible(bool(run.plan.questions))
        for timed in (self.clock, self._time_left):
            timed.setVisible(run.policy.timing is not Timing.NONE)

    def refresh(self) -> None:
        """Brings all of the bar up to the run."""
        run = self._run
        if run.plan.until_right and run.plan.questions:
            self._show_points(run.plan.questions)
        elif run.length:
            self._show_place(run.length)
        else:
            right = sum(played.right for played in run.scored)
            self.progress.setText(tr_count("{count} right", "{count} right", right))
        if run.policy.gives_feedback:
            self.streak.setText(tr("Streak {streak}", streak=run.streak))
        self.show_time()

    def _show_points(self, wanted: int) -> None:
        points = self._run.points
        self.progress.setText(tr("{right} of {asked} right", right=points, asked=wanted))
        self._done.fill(points / wanted)

    def _show_place(self, total: int) -> None:
        current = self._run.current
        number = len(self._run.scored)
        if not current.scored:
            number += 1
        self.progress.setText(tr("{number} of {total}", number=number, total=total))
        share_of_current = (
            1 if current.complete else 1 - _LEFT_AFTER_A_STEP ** len(current.attempts)
        )
        self._done.fill((number - 1 + share_of_current) / total)

    def show_time(self) -> None:
        """Brings only the clock up to date, which is cheap enough for every tick."""
        left = self._run.time_left
        limit = self._run.time_limit
        if left is not None and limit:
            minutes, seconds = divmod(ceil(left), 60)
            self.clock.setText(f"{minutes}:{seconds:02}")
            self._time_left.fill(left / limit, urgent=left < limit * _URGENT_SHARE)
