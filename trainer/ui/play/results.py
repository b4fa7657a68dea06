"""The results of a run: its figures, its times, and its misses."""

from collections import Counter

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from trainer.core.language import Phrase
from trainer.core.money import dollars
from trainer.core.words import counted, percent
from trainer.drills.drill import Report
from trainer.house.game import Subject
from trainer.practice.graded import GradedAttempt
from trainer.practice.mode import SPRINT_SECONDS, Mode
from trainer.practice.plan import replay_plan
from trainer.practice.run import Run
from trainer.practice.summary import Summary, summarise
from trainer.shift.report import report_on_run
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.charts import Chart, Point, seconds
from trainer.ui.kit.paint import CENTRE
from trainer.ui.kit.widgets import Label, Panel, Scroller, column, row
from trainer.ui.play.review import gallery
from trainer.ui.screens.screen import Navigator, Screen

_SPRINT_SCORE = 72
_NEXT = {
    Mode.PRACTICE: "When it feels easy, try it Timed.",
    Mode.TIMED: "Try a shorter time limit, or a Sprint.",
    Mode.SPRINT: "Go again, and see how many more you can call.",
}


def figure(
    title: str, value: str, detail: str, colour: QColor = theme.TEXT, size: int = theme.FIGURE
) -> Panel:
    return Panel(
        column(
            Label(title, theme.SMALL, theme.MUTED),
            Label(value, size, colour, theme.BOLD),
            Label(detail, theme.SMALL, theme.MUTED, wrap=True),
            None,
            gap=0,
            margin=(20, 14),
        )
    )


class ResultsScreen(Screen):
    is_results = True
    KEYS = (
        ("A", Phrase("Run the drill again")),
        ("M", Phrase("Replay the misses")),
        ("Tab, Enter", Phrase("Open a miss")),
    )

    def __init__(self, navigator: Navigator, run: Run) -> None:
        super().__init__(navigator)
        self.run = run
        self.summary = summarise(run)
        summary = self.summary
        plan = run.plan
        again = self.key_button("Again", "A", lambda: navigator.start(plan), Look.PRIMARY)
        replay = self.key_button("Replay the misses", "M", self._replay, Look.PLAIN)
        replay.setEnabled(bool(summary.misses))
        mode = "" if plan.replay else f"  ·  {run.policy.title}"
        report = plan.drill.report if plan.drill else Report.PLAIN
        title = "The shift's report" if report is Report.SHIFT else plan.title
        header = self.header(
            f"{self.subject.title}  ·  {title}{mode}" if plan.drill else title,
            replay,
            again,
        )
        page = column(header, gap=12, margin=(20, 16))
        if run.attempts:
            figures = row(*((each, 1) for each in self._figures(summary, report)), gap=12)
            middle = (
                self._steps()
                if report is Report.SHIFT or not summary.played
                else self._chart(summary)
            )
            page.add(
                figures,
                (middle, 2 if report is Report.SHIFT else 4),
                (self._misses(summary), 4 if summary.misses else 2),
            )
        else:
            nothing = "No question was answered. Press A to go again."
            page.add((Panel(column(Label(nothing, theme.LARGE, theme.MUTED, align=CENTRE))), 1))
        self.setLayout(page)

    @property
    def subject(self) -> Subject:
        return self.session.subject_of(self.run.current.dealt.drill)

    def _replay(self) -> None:
        self.navigator.start(
            replay_plan(
                [p.dealt.for_replay(each.step for each in p.misses) for p in self.summary.misses]
            )
        )

    def _figures(self, summary: Summary, report: Report) -> list[Panel]:
        score = summary.score
        shift = report_on_run(self.run)
        hinted = sum(any(each.hinted for each in played.attempts) for played in summary.played)
        right = f"{score.right} of {score.asked} right" + (
            f", {hinted} with help" if hinted else ""
        )
        accuracy = figure("Accuracy", _accuracy(score.right, score.asked), right, theme.ACCENT)
        median = f"{score.median_seconds:.{2 if summary.by_card else 1}f} s"
        time = figure(
            "Usual time",
            median if any(played.attempts[-1].answer for played in summary.played) else "–",
            "for each card" if summary.by_card else "for each question",
        )
        if report is Report.SHIFT:
            steps = f"{sum(each.right for each in self.run.attempts)} of {len(self.run.attempts)} steps right"
            accuracy = figure(
                "Clean rounds", f"{score.right} of {score.asked}", steps, theme.ACCENT
            )
            pace = f"{shift.rounds_an_hour:.0f}" if shift.rounds else "–"
            time = figure("Rounds an hour", pace, f"{counted(shift.rounds, 'round')} finished")
        if self.run.plan.mode is Mode.SPRINT:
            minutes = SPRINT_SECONDS // 60
            accuracy = figure(
                "Your score",
                str(score.right),
                f"right in {minutes} minutes",
                theme.ACCENT,
                _SPRINT_SCORE,
            )
            return [
                accuracy,
                figure("Accuracy", _accuracy(score.right, score.asked), right),
                time,
                self._best(summary),
            ]
        if report is Report.PLAIN:
            more = [("Best streak", str(summary.best_streak), "right in a row")]
        elif report is Report.AUDIT:
            more = [
                ("Errors missed", str(shift.missed), "wrong rounds that you passed"),
                ("False alarms", str(shift.false_alarms), "right rounds that you stopped"),
            ]
        else:
            more = [
                ("Overpaid", dollars(shift.overpaid), "the house's loss"),
                ("Underpaid", dollars(shift.underpaid), "the players' loss"),
            ]
        best = [self._best(summary)] if self.run.policy.competes else []
        return [accuracy, time, *(figure(*each) for each in more), *best]

    def _steps(self) -> QWidget:
        """Errors by step, in the order of a round."""
        cells = row(gap=8)
        title_of = self.subject.glossary.step_title
        times_asked = Counter(title_of(each.step) for each in self.run.attempts)
        times_missed = Counter(title_of(each.step) for each in self.run.attempts if not each.right)
        for step, asked in times_asked.items():
            errors = times_missed[step]
            sign, colour = ("✗", theme.WRONG) if errors else ("✓", theme.RIGHT)
            lines = (
                Label(step, weight=theme.SEMIBOLD, align=CENTRE),
                Label(f"{sign} {errors}", theme.FIGURE, colour, theme.BOLD, align=CENTRE),
                Label(f"in {counted(asked, 'step')}", theme.SMALL, theme.MUTED, align=CENTRE),
            )
            cells.add((column(None, *lines, None, gap=2), 1))
        return Panel(
            column(Label("Errors by step", weight=theme.SEMIBOLD), (cells, 1), margin=(20, 14))
        )

    def _best(self, summary: Summary) -> Panel:
        best = self.session.logbook.best_before(self.run)
        if self.session.logbook.enter_for_best(self.run, summary):
            return figure(
                "Personal best", "★ New best", "Accuracy counts first, then speed.", theme.RIGHT
            )
        if best is None:
            return figure("Personal best", "–", summary.no_best)
        told = (
            summary.no_best or f"{best.right} of {best.asked} right, at {best.median_seconds:.1f} s"
        )
        return figure("Personal best", _accuracy(best.right, best.asked), told)

    def _chart(self, summary: Summary) -> QWidget:
        title = "Time for each card, game by game" if summary.by_card else "Time for each question"
        timed = enumerate(zip(summary.times, summary.played, strict=True), 1)
        points = [Point(str(number), time, not played.right) for number, (time, played) in timed]
        heading = row(
            Label(title, weight=theme.SEMIBOLD),
            None,
            Label("– – your usual time", theme.SMALL, theme.ACCENT),
        )
        chart = Chart(title, points, seconds, summary.score.median_seconds)
        return Panel(column(heading, (chart, 1), gap=2, margin=(20, 14)))

    def _misses(self, summary: Summary) -> QWidget:
        misses = [
            GradedAttempt(each.dealt.drill, miss, number)
            for number, each in enumerate(summary.played, 1)
            for miss in each.misses
        ]
        if not summary.played:
            advice = "No miss so far, but nothing was finished. Press A to go again."
            return Panel(column(Label(advice, theme.LARGE, theme.MUTED, align=CENTRE)))
        if not misses:
            done = Label("✓ No misses", theme.HEADING, theme.RIGHT, theme.BOLD, align=CENTRE)
            plan = self.run.plan
            next_step = Label(
                "Go back for fresh hands." if plan.replay else _NEXT[plan.mode],
                colour=theme.MUTED,
                align=CENTRE,
            )
            return Panel(column(None, done, next_step, None))
        heading = row(
            Label(counted(len(misses), "miss"), weight=theme.SEMIBOLD),
            Label("Open one to see it on the felt.", theme.SMALL, theme.MUTED),
            None,
            gap=12,
        )
        return Panel(
            column(heading, (Scroller(gallery(self.navigator, misses)), 1), margin=(20, 14))
        )


def _accuracy(right: int, asked: int) -> str:
    """Writes a share of right answers. Rounded down, so that only a clean run shows 100%."""
    return percent(right * 100 // asked / 100, 0) if asked else "–"
