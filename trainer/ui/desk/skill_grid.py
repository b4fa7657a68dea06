"""One subject of the class: dealers against skills and exams. Any cell opens its hands on the felt."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct

from trainer.app.classroom import Classroom
from trainer.app.exams import Exams
from trainer.coach.standing import Level
from trainer.core.language import Text, shown_name, tr
from trainer.core.rules import Rules
from trainer.drills.drill import Drill, Skill
from trainer.house.game import Game, Subject
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam
from trainer.signoff.classroom import ClassMember, covers
from trainer.ui.desk.standing import standing_cell
from trainer.ui.exams.outcome import marked_by_result
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, Segments
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.tables import Cell, LazyRows, TableView
from trainer.ui.kit.widgets import Strip, column, row
from trainer.ui.play.review import review
from trainer.ui.progress.levels import STYLES, drill_cell, legend
from trainer.ui.screens.screen import Screen

_ALL_DRILLS = 0
"""The first tab. Each drill has one after it."""
_ANY_SKILL = ""


class _Column(Struct, frozen=True):
    heading: Text
    cell: Callable[[ClassMember], Cell]
    hands: Callable[[ClassMember], Sequence[Attempt]]
    """What lies behind a dealer's cell."""


def _two_lines(heading: Text) -> str:
    """Wraps a heading at the space nearest to its middle."""
    words = str(heading).split()
    middle = len(str(heading)) / 2
    cut = min(range(len(words) + 1), key=lambda at: abs(len(" ".join(words[:at])) - middle))
    lines = (" ".join(words[:cut]), " ".join(words[cut:]))
    return "\n".join(line for line in lines if line)


def _name_cell(subject: Subject, dealer: ClassMember) -> Cell:
    return f"* {dealer.profile}" if subject.id in dealer.other_rules else str(dealer.profile)


def _drill_cell(drill: Drill, rules: Rules, dealer: ClassMember) -> Cell:
    return drill_cell(dealer.coach.known, drill, rules)


def _skill_cell(drill: Drill, skill: Skill, dealer: ClassMember) -> Cell:
    readiness = dealer.coach.known.readiness(drill, skill.id)
    sign, colour = STYLES[readiness.level]
    if not readiness.asked:
        return sign, colour
    return f"{sign} {readiness.score}", colour


def _exam_cell(exam: Exam, dealer: ClassMember) -> Cell:
    result = dealer.result(exam.family)
    if not result:
        return STYLES[Level.UNTRIED]
    if result.counts:
        return marked_by_result(result, result.score)
    if result.void:
        return marked_by_result(result, tr("Void: {right}", right=result.right))
    return marked_by_result(result, tr("Mock: {right}", right=result.right))


def _is_in_use(drill: Drill, dealers: Sequence[ClassMember]) -> bool:
    """A retired drill is shown only to a class that has answers in it."""
    return not drill.is_retired or any(each.coach.known.last_seen([drill]) for each in dealers)


class SkillGrid(Strip):
    """A row for each dealer. The columns are a subject's exams and drills, or one drill's skills."""

    def __init__(self, screen: Screen, subject: Subject, dealers: Sequence[ClassMember]) -> None:
        self._navigator = screen.navigator
        self._session = screen.session
        self._subject = subject
        self._dealers = dealers
        self._classroom = Classroom(screen.session)
        self._exams = Exams(screen.session)
        self._notice = Notice()
        self.table = TableView(tr("The class"), (7, 6), share=3, cells=True)
        self.table.keep_ends()
        self.table.opened.connect(self._open_hands)

        self._drills = [drill for drill in subject.drills if _is_in_use(drill, dealers)]
        titles = [drill.short or drill.title for drill in self._drills]
        tabs = Segments("", [tr("All drills"), *titles])
        tabs.changed.connect(self._show)
        export = Button(tr("Save for Excel"), self._export, height=34)
        footer = row(legend(), (self._notice, 1), export, gap=24)
        super().__init__(column(row(tabs, None), (self.table, 1), footer))
        self._show(_ALL_DRILLS)

    def _dealer_columns(self) -> list[_Column]:
        subject = self._subject
        hands = partial(self._classroom.hands, subject.drills, _ANY_SKILL)
        return [
            _Column(tr("Dealer"), partial(_name_cell, subject), hands),
            _Column(tr("Standing"), partial(standing_cell, subject), hands),
        ]

    def _exam_column(self, exam: Exam) -> _Column:
        subject = self._subject
        is_games_own = isinstance(subject, Game) and exam.family == subject.exam.family
        heading = tr("Dealing test") if is_games_own else shown_name(exam.title)
        return _Column(heading, partial(_exam_cell, exam), partial(self._exam_answers, exam))

    def _exam_answers(self, exam: Exam, dealer: ClassMember) -> list[Attempt]:
        result = dealer.result(exam.family)
        return self._exams.answers(result) if result else []

    def _drill_column(self, drill: Drill) -> _Column:
        cell = partial(_drill_cell, drill, self._subject.rules)
        hands = partial(self._classroom.hands, [drill], _ANY_SKILL)
        return _Column(drill.short or drill.title, cell, hands)

    def _skill_column(self, drill: Drill, skill: Skill) -> _Column:
        hands = partial(self._classroom.hands, [drill], skill.id)
        return _Column(skill.title, partial(_skill_cell, drill, skill), hands)

    def _show(self, tab: int) -> None:
        subject = self._subject
        columns = self._dealer_columns()
        if tab == _ALL_DRILLS:
            exams = [exam for exam in self._exams.on_offer if covers(exam, subject)]
            columns += [self._exam_column(exam) for exam in exams]
            columns += [self._drill_column(drill) for drill in self._drills]
        else:
            drill = self._drills[tab - 1]
            skills = drill.skills_under(subject.rules)
            columns += [self._skill_column(drill, skill) for skill in skills]
        about = [tr("Cells show right answers; open one to see its hands.")]
        if any(subject.id in dealer.other_rules for dealer in self._dealers):
            about.append(tr("* Some work was under other rules."))

        self._columns = columns
        rows = LazyRows(self._dealers, lambda dealer: [each.cell(dealer) for each in columns])
        self.table.fill([_two_lines(each.heading) for each in columns], rows)
        self._notice.say(" ".join(about), theme.MUTED)

    def _open_hands(self, at_row: int, at_column: int) -> None:
        dealer = self._dealers[at_row]
        hands = self._columns[at_column].hands(dealer)
        if hands:
            review(self._navigator, hands, str(dealer.profile))
        else:
            name = shown_name(dealer.profile.name)
            self._notice.say(tr("{name} has no answers there yet.", name=name), theme.ACCENT)

    def _export(self) -> None:
        session = self._session
        job_for = partial(
            session.transfer.export_class, session.subjects, self._subject, session.wall_clock()
        )
        name = tr("{game} class", game=self._subject.title)
        files.export(self._notice, f"{name}.xlsx", job_for)
