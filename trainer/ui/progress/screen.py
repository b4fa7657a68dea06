"""Progress: whether one is ready, each drill's skills and history, and the costliest mistakes."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QWidget

from trainer.app.course import Course
from trainer.coach.aim import Aim
from trainer.coach.outlook import Obstacle, outlook
from trainer.coach.standing import READY_ACCURACY
from trainer.core.errors import InputError, quoted
from trainer.core.language import Phrase, PhraseEnum, tr
from trainer.core.money import dollars
from trainer.core.words import counted
from trainer.drills.drill import Drill
from trainer.house.game import Game, Subject
from trainer.practice.mode import Mode
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.charts import Chart, Point, seconds
from trainer.ui.kit.fields import Notice, TextField
from trainer.ui.kit.meter import filled_meter
from trainer.ui.kit.paint import CENTRE, RIGHT
from trainer.ui.kit.widgets import (
    Label,
    Panel,
    Part,
    Scroller,
    Slot,
    Strip,
    aside,
    column,
    row,
    section,
)
from trainer.ui.live.past import past_shifts
from trainer.ui.progress.levels import STYLES, DrillRow
from trainer.ui.progress.outlook import outlook_panel
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen

_HABITS = 12
_DAYS_TO_CHART = 3
_ENOUGH_TO_CHART = 3
_ENOUGH_TO_BE_READY = 16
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


class _Page(PhraseEnum):
    SKILLS = Phrase("Skills")
    HISTORY = Phrase("History")
    MISTAKES = Phrase("Mistakes")
    SHIFTS = Phrase("Shifts")


class ProgressScreen(Screen):
    KEYS = (*FORM_KEYS, ("T", Phrase("Start the chosen drill, Timed")))

    def __init__(self, navigator: Navigator, subject: Subject) -> None:
        super().__init__(navigator)
        subjects = self.session.subjects
        self.drill = subject.drills[0]
        self._logbook = self.session.logbook
        self._outlook = Slot()
        self._drills = Slot()
        self._page = Slot()
        games = Segments("", [each.title for each in subjects], list(subjects).index(subject))
        games.changed.connect(lambda index: self._show_subject(subjects[index].drills[0]))
        self._tabs = Segments("", [str(page.value) for page in _Page])
        self._tabs.changed.connect(self._show_page)
        self._heading = Label("", theme.LARGE, weight=theme.BOLD)
        start = self.key_button("Start it on the clock", "T", self._start, Look.PLAIN, height=34)
        detail = section(row(self._heading, None, self._tabs, start, gap=16), (self._page, 1))
        body = row((Panel(column(self._drills, margin=(12, 12))), 3), (detail, 7), gap=12)
        self.setLayout(
            column(
                self.header("Progress", games), self._outlook, (body, 1), gap=12, margin=(20, 12)
            )
        )

    @property
    def subject(self) -> Subject:
        return self.session.subject_of(self.drill)

    def arrive(self) -> None:
        self._show_subject(self.drill)
        self._rows[self.drill].setFocus()

    def _show_subject(self, chosen: Drill) -> None:
        subject = self.session.subject_of(chosen)
        coach = Course(self.session).coach
        told = outlook(coach, subject) if isinstance(subject, Game) else None
        self._outlook.setVisible(bool(told))
        if told:
            self._outlook.put(outlook_panel(told, self._work_on))
        self._rows = {
            drill: DrillRow(str(drill.title), coach.known.levels(drill, subject.rules))
            for drill in subject.drills
        }
        page = Scroller(column(*self._rows.values(), None, gap=2))
        group = QButtonGroup(page)
        for drill, each in self._rows.items():
            group.addButton(each)
            each.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            each.toggled.connect(partial(self._chosen, drill))
        self._drills.put(page)
        self._rows[chosen].setChecked(True)

    def _chosen(self, drill: Drill, on: bool) -> None:
        if on:
            self.drill = drill
            self._show_page()

    def _show_page(self) -> None:
        subject = self.subject
        match list(_Page)[self._tabs.chosen]:
            case _Page.SKILLS:
                heading = str(self.drill.title)
                page = self._skills()
            case _Page.HISTORY:
                heading = str(self.drill.title)
                page = self._history()
            case _Page.MISTAKES:
                heading = tr("What costs most")
                page = self._habits()
            case _Page.SHIFTS:
                # The chips are handled at every game's table.
                games = [subject] if isinstance(subject, Game) else self.session.games
                heading = tr("Past shifts")
                page = past_shifts(self.navigator, self._logbook.profile, *games)
        self._heading.setText(heading)
        self._page.put(page)

    def _work_on(self, obstacle: Obstacle) -> None:
        if obstacle.aim:
            self._practise(obstacle.aim)
        else:
            self.navigator.start_drill(
                next(each for each in self.subject.drills if each.procedure), Mode.PRACTICE
            )

    def _practise(self, aim: Aim) -> None:
        if aim.drill.procedure:
            self.navigator.start_drill(aim.drill, Mode.PRACTICE)
        else:
            self.navigator.start(Course(self.session).skill_plan(aim))

    def _skills(self) -> QWidget:
        drill = self.drill
        known = self._logbook.knowledge()
        lines = column(gap=10)
        for skill in drill.skills_under(self.subject.rules):
            ready = known.readiness(drill, skill.id)
            aim = Aim(self.subject, drill, skill.id)
            sign, colour = STYLES[ready.level]
            level = Label(
                f"{sign} {ready.level.value}", theme.BODY, colour, theme.SEMIBOLD, width=140
            )
            button = Button(
                "Practise", partial(self._practise, aim), height=36, size=theme.SMALL + 1
            )
            button.setAccessibleName(f"Practise {skill.title}")
            title = Label(skill.title, wrap=True, width=270)
            meter = filled_meter(
                str(skill.title), ready.right / max(_ENOUGH_TO_BE_READY, ready.asked)
            )
            lines.add(
                row(
                    title,
                    level,
                    (column(None, aside(str(ready), theme.SMALL), meter, None, gap=3), 1),
                    button,
                    gap=16,
                )
            )
        lines.add(None)
        self._target = TextField("Target time", f"{known.target(drill):g}", width=64, height=30)
        self._target.editingFinished.connect(self._set_target)
        self._notice = Notice()
        self._notice.say(
            "A skill is ready at 16 of 16 right, or 29 of 30, with no hints and within the target.",
            theme.MUTED,
        )
        unit = Label(f"seconds a {drill.unit}", theme.SMALL + 1, theme.MUTED)
        target = row(
            (self._notice, 1), Label("Target", theme.SMALL + 1, theme.MUTED), self._target, unit
        )
        return Strip(column((Scroller(lines), 1), target))

    def _history(self) -> QWidget:
        """Shows a point for each day, or for each run until there are three days."""
        drill = self.drill
        history = self._logbook.history(drill, by_day=True)
        history = (
            history
            if len(history) >= _DAYS_TO_CHART
            else self._logbook.history(drill, by_day=False)
        )
        history = [each for each in history if each.asked >= _ENOUGH_TO_CHART] or history
        if not history:
            return Label(
                "No answers yet. Press T to start this drill.", colour=theme.MUTED, align=CENTRE
            )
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
            Chart(
                f"Average time for a {drill.unit}, when right", speed, seconds, target, line=True
            ),
        ]
        titled = (
            (
                column(
                    aside(f"{each.accessibleName()}. The dashed line is the goal."),
                    (each, 1),
                    gap=0,
                ),
                1,
            )
            for each in charts
        )
        bests = [
            Label(
                f"★ {contest.describe(drill)}: {best.right} of {best.asked} right, at {best.median_seconds:.1f} s",
                theme.SMALL + 1,
                theme.ACCENT,
                wrap=True,
            )
            for contest, best in self._logbook.bests(drill).items()
        ]
        return Strip(
            column(
                (row(*titled, gap=20), 3),
                *[(Scroller(column(*bests, None, gap=4)), 1)] * bool(bests),
            )
        )

    def _habits(self) -> QWidget:
        subject = self.subject
        habits: list[Part] = [
            row(
                (Label(subject.glossary.mistake_words(habit.mistake), wrap=True), 1),
                Label(counted(habit.times, "time"), colour=theme.MUTED),
                Label(
                    dollars(habit.cents) if habit.cents else "",
                    colour=theme.WRONG,
                    align=RIGHT,
                    width=110,
                ),
            )
            for habit in self._logbook.habits(subject)[:_HABITS]
        ] or [aside("None so far.")]
        about = aside(
            "Only misses that match a known mistake are listed. The dollars are their cost at a table."
        )
        return Scroller(column(*habits, None, about))

    def _set_target(self) -> None:
        try:
            target = read_seconds(self._target.text())
        except InputError as error:
            self._notice.refuse(error)
            return
        if target != self._logbook.knowledge().target(self.drill):
            self._logbook.set_target(self.drill, target)
            self.arrive()

    def _start(self) -> None:
        self.navigator.start_drill(self.drill, Mode.TIMED)
