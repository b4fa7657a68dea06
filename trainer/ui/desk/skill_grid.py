"""One subject of the class: dealers against skills and exams. Any cell opens its hands on the felt."""

from collections.abc import Callable, Sequence
from functools import partial

from trainer.app.classroom import Classroom
from trainer.app.exams import Exams
from trainer.coach.standing import Level
from trainer.core.language import Text
from trainer.drills.drill import Drill, Skill
from trainer.house.game import Subject
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam
from trainer.signoff.classroom import ClassMember, covers
from trainer.ui.desk.standing import standing_cell
from trainer.ui.exams.outcome import outcome_cell
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, Segments
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.tables import Cell, LazyRows, TableView
from trainer.ui.kit.widgets import Strip, column, row
from trainer.ui.play.review import review
from trainer.ui.progress.levels import STYLES, legend
from trainer.ui.screens.screen import Screen

_WORST_FIRST = (Level.WEAK, Level.SLOW, Level.BUILDING)
Column = tuple[Text, Callable[[ClassMember], Cell], Callable[[ClassMember], Sequence[Attempt]]]
"""A heading, a dealer's cell, and the hands behind it."""


def _two_lines(title: str) -> str:
    words = title.split()
    half = min(range(len(words) + 1), key=lambda n: abs(len(" ".join(words[:n])) - len(title) / 2))
    return "\n".join(filter(None, (" ".join(words[:half]), " ".join(words[half:]))))


def _drill_cell(drill: Drill, skills: Sequence[Skill], dealer: ClassMember) -> Cell:
    levels = [dealer.coach.known.readiness(drill, skill.id).level for skill in skills]
    if set(levels) == {Level.UNTRIED}:
        return STYLES[Level.UNTRIED]
    done = Level.READY if set(levels) == {Level.READY} else Level.BUILDING
    sign, colour = STYLES[next((each for each in _WORST_FIRST if each in levels), done)]
    return f"{sign} {levels.count(Level.READY)}/{len(levels)}", colour


def _skill_cell(drill: Drill, skill: str, dealer: ClassMember) -> Cell:
    ready = dealer.coach.known.readiness(drill, skill)
    sign, colour = STYLES[ready.level]
    return (f"{sign} {ready.right} of {ready.asked}" if ready.asked else sign), colour


def _exam_cell(exam: Exam, dealer: ClassMember) -> Cell:
    if result := dealer.result(exam.family):
        words, colour = outcome_cell(result)
        return (
            f"{words[0]} {result.score}"
            if result.counts
            else f"{'Void' if result.void else 'Mock'}: {result.right}"
        ), colour
    return STYLES[Level.UNTRIED]


class SkillGrid(Strip):
    def __init__(self, screen: Screen, subject: Subject, dealers: Sequence[ClassMember]) -> None:
        self._screen = screen
        self._session = screen.session
        self._subject = subject
        self._dealers = dealers
        self._classroom = Classroom(screen.session)
        self._exams = Exams(screen.session)
        self._notice = Notice()
        self.table = TableView("The class", (7, 6), size=theme.SMALL + 1, share=3, cells=True)
        self.table.keep_ends()
        self.table.opened.connect(self._open)
        views = Segments(
            "", ["All drills", *(drill.short or drill.title for drill in subject.drills)]
        )
        views.changed.connect(self._show)
        foot = row(
            legend(), (self._notice, 1), Button("Save for Excel", self._export, height=34), gap=24
        )
        super().__init__(column(row(views, None), (self.table, 1), foot))
        self._show(0)

    def _sat(self, exam: Exam, dealer: ClassMember) -> list[Attempt]:
        result = dealer.result(exam.family)
        return self._exams.answers(result) if result else []

    def _show(self, view: int) -> None:
        subject = self._subject
        every = partial(self._classroom.hands, subject.drills, "")
        self._columns: list[Column] = [
            (
                "Dealer",
                lambda dealer: (
                    ("* " if subject.id in dealer.other_rules else "") + str(dealer.profile)
                ),
                every,
            ),
            ("Standing", partial(standing_cell, subject), every),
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
        self.table.fill([_two_lines(str(title)) for title, _, _ in self._columns], rows)
        about = (
            f"Cells show {'right answers' if view else 'skills ready'}; open one to see its hands."
        )
        if any(subject.id in each.other_rules for each in self._dealers):
            about += " * Some work was under other rules."
        self._notice.say(about, theme.MUTED)

    def _open(self, at: int, column: int) -> None:
        dealer = self._dealers[at]
        if hands := self._columns[column][2](dealer):
            review(self._screen.navigator, hands, str(dealer.profile))
        else:
            self._notice.say(f"{dealer.profile.name} has no answers there yet.", theme.ACCENT)

    def _export(self) -> None:
        session = self._session
        job_for = partial(
            session.transfer.export_class, session.subjects, self._subject, session.wall_clock()
        )
        files.export(self._notice, f"{self._subject.title} class.xlsx", job_for)
