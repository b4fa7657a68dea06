"""The class: dealers against skills and exams. Any cell opens its hands on the felt."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QStackedLayout

from trainer.app.classroom import Classroom
from trainer.app.exams import Exams
from trainer.coach.classroom import ClassMember, Status, covers
from trainer.coach.standing import Level
from trainer.core.words import counted
from trainer.drills.drill import Drill, Skill
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.tables import Cell, LazyRows, TableView
from trainer.ui.kit.widgets import Label, Panel, Slot, Strip, column, row
from trainer.ui.play.review import review
from trainer.ui.progress.levels import STYLES, legend
from trainer.ui.screens.empty import Empty
from trainer.ui.screens.screen import Screen

_STATUS = {
    Status.STUCK: ("✗ Stuck", theme.WRONG),
    Status.READY: ("Ready", theme.ACCENT),
    Status.LEARNING: ("Learning", theme.BUILDING),
    Status.PASSED: ("✓ Passed", theme.RIGHT),
    Status.NOT_STARTED: ("Not started", theme.MUTED),
}
_WORST_FIRST = (Level.WEAK, Level.SLOW, Level.BUILDING)
_MISTAKES = 3
Column = tuple[str, Callable[[ClassMember], Cell], Callable[[ClassMember], Sequence[Attempt]]]
"""A heading, a dealer's cell, and the hands behind it."""


def _two_lines(title: str) -> str:
    words = title.split()
    half = min(range(len(words) + 1), key=lambda n: abs(len(" ".join(words[:n])) - len(title) / 2))
    return "\n".join(filter(None, (" ".join(words[:half]), " ".join(words[half:]))))


def _drill_cell(drill: Drill, skills: Sequence[Skill], dealer: ClassMember) -> Cell:
    levels = [dealer.readiness(drill, skill.id).level for skill in skills]
    if set(levels) == {Level.UNTRIED}:
        return STYLES[Level.UNTRIED]
    done = Level.READY if set(levels) == {Level.READY} else Level.BUILDING
    sign, colour = STYLES[next((each for each in _WORST_FIRST if each in levels), done)]
    return f"{sign} {levels.count(Level.READY)}/{len(levels)} ready", colour


def _skill_cell(drill: Drill, skill: str, dealer: ClassMember) -> Cell:
    ready = dealer.readiness(drill, skill)
    sign, colour = STYLES[ready.level]
    return (f"{sign} {ready.right} of {ready.asked}" if ready.asked else sign), colour


def _exam_cell(exam: Exam, dealer: ClassMember) -> Cell:
    if result := dealer.result(exam):
        return (
            (f"✓ {result.score}", theme.RIGHT)
            if result.passed
            else (f"✗ {result.score}", theme.WRONG)
        )
    return STYLES[Level.UNTRIED]


class ClassPage(Strip):
    def __init__(self, screen: Screen, open_roster: Callable[[], object]) -> None:
        self._screen, self._session = screen, screen.session
        self._classroom, self._exams = Classroom(screen.session), Exams(screen.session)
        self._games = Segments("", [each.title for each in self._session.subjects])
        self._games.changed.connect(self._load)
        self._drills, self._notice = Slot(), Notice()
        self._counts = Label("", theme.SMALL + 1)
        self._habits = Label("", theme.SMALL + 1, wrap=True)
        self.table = TableView("The class", (8, 4), size=theme.SMALL + 1, share=3, cells=True)
        self.table.keep_ends()
        self.table.opened.connect(self._open)
        top = row(
            self._games, None, self._counts, Button("Save as CSV", self._export, height=34), gap=12
        )
        foot = row(legend(), (self._notice, 1), gap=24)
        self._pages = QStackedLayout()
        grid = Panel(column(top, (self._pages, 1), margin=(16, 12)))
        add = Button("Add your dealers", open_roster, look=Look.PRIMARY, height=44)
        advice = "This page shows who is ready, who is stuck, and on which skill."
        self._pages.addWidget(Empty("Nobody is in the class yet", advice, add))
        self._pages.addWidget(Strip(column(self._drills, (self.table, 1), foot)))
        super().__init__(
            column((grid, 1), Panel(row((self._habits, 1), margin=(16, 0)), 48), gap=10)
        )
        self._load()

    def _load(self) -> None:
        subject = self._session.subjects[self._games.chosen]
        self._subject, self._dealers = subject, self._classroom.members(subject)
        self._pages.setCurrentIndex(1 if self._dealers else 0)
        statuses = Counter(each.status for each in self._dealers)
        self._counts.setText(
            ", ".join(f"{n} {status.value.lower()}" for status, n in statuses.items())
        )
        common = self._classroom.common_mistakes(subject, self._dealers)[:_MISTAKES]
        words = subject.glossary.mistake_words
        told = "   ·   ".join(f"{words(e.mistake)}, {counted(e.times, 'time')}" for e in common)
        self._habits.setText(f"Commonest mistakes:   {told or 'none yet'}")
        views = Segments(
            "", ["All drills", *(drill.short or drill.title for drill in subject.drills)]
        )
        views.changed.connect(self._show)
        self._drills.put(Strip(row(views, None)))
        self._show(0)

    def _sat(self, exam: Exam, dealer: ClassMember) -> list[Attempt]:
        result = dealer.result(exam)
        return self._exams.answers(result) if result else []

    def _show(self, view: int) -> None:
        subject = self._subject
        every = partial(self._classroom.hands, subject.drills, "")
        self._columns: list[Column] = [
            (
                "Dealer",
                lambda dealer: ("* " if dealer.other_rules else "") + str(dealer.profile),
                every,
            ),
            ("Standing", lambda dealer: _STATUS[dealer.status], every),
        ]
        if view:
            drill = subject.drills[view - 1]
            self._columns += [
                (
                    s.title,
                    partial(_skill_cell, drill, s.id),
                    partial(self._classroom.hands, [drill], s.id),
                )
                for s in drill.skills_under(subject.rules)
            ]
        else:
            exams = (each for each in self._exams.on_offer if covers(each, subject))
            self._columns += [
                (
                    "Dealing test" if e.family == f"{subject.id}.exam" else e.title,
                    partial(_exam_cell, e),
                    partial(self._sat, e),
                )
                for e in exams
            ]
            for drill in subject.drills:
                cell = partial(_drill_cell, drill, drill.skills_under(subject.rules))
                hands = partial(self._classroom.hands, [drill], "")
                self._columns.append((drill.short or drill.title, cell, hands))
        cells = [cell for _, cell, _ in self._columns]
        rows = LazyRows(self._dealers, lambda dealer: [cell(dealer) for cell in cells])
        self.table.fill([_two_lines(title) for title, _, _ in self._columns], rows)
        about = (
            f"Cells show {'right answers' if view else 'skills ready'}; open one to see its hands."
        )
        if any(each.other_rules for each in self._dealers):
            about += " * Some work was under other rules."
        self._notice.say(about, theme.MUTED)

    def _open(self, at: int, column: int) -> None:
        dealer = self._dealers[at]
        if hands := self._columns[column][2](dealer):
            review(self._screen.navigator, hands, str(dealer.profile))
        else:
            self._notice.say(f"{dealer.profile.name} has no answers there yet.", theme.ACCENT)

    def _export(self) -> None:
        job = self._session.transfer.class_csv(self._subject, self._session.wall_clock())
        files.export(self._notice, f"{self._subject.title} class.csv", job)
