"""Progress: the skill map, accuracy and speed over time, readiness, bests and habits."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QWidget

from trainer.coach.standing import READY_ACCURACY
from trainer.core.errors import InputError, quoted
from trainer.core.money import dollars
from trainer.drills.drill import Drill
from trainer.house.game import Subject
from trainer.practice.mode import Mode
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Look, Segments
from trainer.ui.kit.charts import Chart, Point, seconds
from trainer.ui.kit.fields import Notice, TextField
from trainer.ui.kit.paint import CENTRE, RIGHT
from trainer.ui.kit.widgets import Label, Part, Scroller, Slot, Strip, aside, column, row, section
from trainer.ui.progress.levels import STYLES, SkillRow, legend
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen

_HABITS = 8
_LONGEST_TARGET = 600


def read_seconds(text: str) -> float:
    try:
        value = float(text.lower().replace(",", ".").strip().removesuffix("s"))
    except ValueError:
        value = 0
    if not 0 < value <= _LONGEST_TARGET:
        raise InputError(
            f"{quoted(text)} is no target: give up to {_LONGEST_TARGET} seconds, such as 4.5"
        )
    return value


class ProgressScreen(Screen):
    KEYS = (*FORM_KEYS, ("T", "Start the chosen drill, Timed"))

    def __init__(self, navigator: Navigator, drill: Drill) -> None:
        super().__init__(navigator)
        subjects = self.session.subjects
        self.drill, self._logbook = drill, self.session.logbook
        self._map, self._charts, self._ready = Slot(), Slot(), Slot()
        self._games = Segments(
            "", [each.title for each in subjects], subjects.index(self.session.subject_of(drill))
        )
        self._games.changed.connect(lambda index: self._show_subject(subjects[index].drills[0]))
        self._period = Segments("", ["By run", "By day"])
        self._period.changed.connect(self._show_charts)
        self._target, self._notice = TextField("Target time", width=64, height=30), Notice()
        self._target.editingFinished.connect(self._set_target)
        self._heading = Label("", theme.LARGE, weight=theme.BOLD)
        self._unit = Label("", theme.SMALL + 1, theme.MUTED)
        start = self.key_button("Start it on the clock", "T", self._start, Look.PLAIN, height=34)
        trend = section(row(self._heading, None, self._period, start, gap=16), (self._charts, 1))
        target = row(
            Label("Ready?", theme.LARGE, weight=theme.BOLD),
            None,
            Label("Target", theme.SMALL + 1, theme.MUTED),
            self._target,
            self._unit,
        )
        ready = section(target, (self._ready, 1), self._notice)
        body = row((self._map, 3), (column((trend, 4), (ready, 6), gap=12), 5), gap=12)
        self.setLayout(
            column(
                self.header("Progress", self._games, back="Home"),
                (body, 1),
                gap=12,
                margin=(20, 14),
            )
        )

    @property
    def subject(self) -> Subject:
        return self.session.subject_of(self.drill)

    def arrive(self) -> None:
        self._show_subject(self.drill)
        self._rows[self.drill].setFocus()

    def _show_subject(self, chosen: Drill) -> None:
        subject, known = self.session.subject_of(chosen), self._logbook.knowledge()
        self._rows = {
            drill: SkillRow(drill.title, known.levels(drill, subject.rules))
            for drill in subject.drills
        }
        found = self._logbook.habits(subject)
        habits: list[Part] = [
            row(
                (
                    Label(
                        subject.glossary.mistake_words(habit.mistake), theme.SMALL + 1, wrap=True
                    ),
                    1,
                ),
                Label(f"× {habit.times}", theme.SMALL + 1, theme.MUTED),
                Label(
                    dollars(habit.cents) if habit.cents else "",
                    theme.SMALL + 1,
                    theme.WRONG,
                    align=RIGHT,
                    width=76,
                ),
            )
            for habit in found[:_HABITS]
        ] or [
            aside(
                "None so far. When a miss matches a known mistake, it is counted and priced here."
            )
        ]
        skills = section("Skill map", column(*self._rows.values(), gap=2), legend())
        page = Strip(
            column(
                skills,
                (section("Costliest habits", (Scroller(column(*habits, None)), 1)), 1),
                gap=12,
            )
        )
        group = QButtonGroup(page)
        for drill, each in self._rows.items():
            group.addButton(each)
            each.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            each.toggled.connect(partial(self._chosen, drill))
        self._map.put(page)
        self._rows[chosen].setChecked(True)

    def _chosen(self, drill: Drill, on: bool) -> None:
        if on:
            self.drill = drill
            self._heading.setText(drill.title)
            self._unit.setText(f"seconds a {drill.unit}")
            self._target.setText(f"{self._logbook.knowledge().target(drill):g}")
            self._show_charts()
            self._show_readiness()

    def _show_charts(self) -> None:
        drill = self.drill
        by_day = bool(self._period.chosen)
        history = self._logbook.history(drill, by_day=by_day)
        if not history:
            self._charts.put(
                Label(
                    "No answers yet. Press T to start this drill.", colour=theme.MUTED, align=CENTRE
                )
            )
            return
        dated = [(f"{each.at.day} {each.at:%b}", each) for each in history]
        accuracy = [Point(day, 100 * each.right / each.asked) for day, each in dated]
        speed = [Point(day, each.seconds / each.right) for day, each in dated if each.right]
        target = self._logbook.knowledge().target(drill)
        charts: list[QWidget] = [
            Chart(
                "Accuracy",
                accuracy,
                lambda value: f"{value:g}%",
                100 * READY_ACCURACY,
                line=True,
                top=100,
            ),
            Chart(f"Average time a {drill.unit}, when right", speed, seconds, target, line=True),
        ]
        titled = ((column(aside(each.accessibleName()), (each, 1), gap=0), 1) for each in charts)
        self._charts.put(Strip(row(*titled, gap=20)))

    def _show_readiness(self) -> None:
        drill, known = self.drill, self._logbook.knowledge()
        lines = column(gap=7)
        for skill in drill.skills_under(self.subject.rules):
            ready = known.readiness(drill, skill.id)
            sign, colour = STYLES[ready.level]
            level = Label(
                f"{sign} {ready.level.value}", theme.SMALL + 1, colour, theme.SEMIBOLD, width=120
            )
            lines.add(
                row(level, Label(skill.title, theme.SMALL + 1, width=230), (aside(str(ready)), 1))
            )
        bests = [
            Label(
                f"★ {contest.describe(drill)}: {best.right} of {best.asked} right, at {best.median_seconds:.1f} s",
                theme.SMALL + 1,
                theme.ACCENT,
                wrap=True,
            )
            for contest, best in self._logbook.bests(drill).items()
        ] or [aside("Finish a Timed run or a Sprint to set one.")]
        if not drill.procedure:
            lines.add(None, Label("Personal bests", theme.LARGE, weight=theme.BOLD), *bests)
        lines.add(None)
        self._ready.put(Scroller(lines))
        rule = "Ready takes 16 of 16 or 29 of 30 right, without hints and within the target time."
        self._notice.say(rule, theme.MUTED)

    def _set_target(self) -> None:
        try:
            target = read_seconds(self._target.text())
        except InputError as error:
            self._notice.refuse(error)
            return
        if target != self._logbook.knowledge().target(self.drill):
            self._logbook.set_target(self.drill, target)
            self._rows[self.drill].levels = self._logbook.knowledge().levels(
                self.drill, self.subject.rules
            )
            self._chosen(self.drill, True)
            self.update()

    def _start(self) -> None:
        self.navigator.start_drill(self.drill, Mode.TIMED)
