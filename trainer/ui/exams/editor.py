"""The exam editor. Saving makes a new version, and old results keep theirs."""

import re
from collections.abc import Callable

from msgspec import structs

from trainer.app.exams import Exams
from trainer.core.errors import InputError, quoted
from trainer.drills.drill import Drill
from trainer.house.game import Subject
from trainer.house.house import PUBLISHED
from trainer.practice.exam import (
    MOST_QUESTIONS,
    Exam,
    ExamPart,
    TableTest,
    examinable,
    part_of,
)
from trainer.ui.exams.chances import PassChances
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look, Segments, elided
from trainer.ui.kit.fields import Notice, TextField
from trainer.ui.kit.widgets import Label, Panel, Scroller, column, row
from trainer.ui.screens.question import leave_editor
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen


def _whole(field: TextField) -> int:
    text = field.text().strip() or "0"
    if not re.fullmatch("[0-9]{1,4}", text):
        raise InputError(f"{field.accessibleName()}: {quoted(text)} is not a whole number")
    return int(text)


class ExamEditor(Screen):
    KEYS = FORM_KEYS

    def __init__(
        self, navigator: Navigator, old: Exam | None, saved: Callable[[Exam], object]
    ) -> None:
        super().__init__(navigator)
        self._saved = saved
        session = self.session
        self._old = old
        self._parts = {part.drill: part for part in old.parts} if old else {}
        self._fields: dict[Drill, tuple[TextField, TextField, TextField]] = {}
        self._rounds: dict[Drill, TextField] = {}
        self._title = TextField("Title", old.title if old else "")
        self._mark = TextField("Pass mark", str(old.pass_mark) if old else "", width=90)
        houses = {
            session.house.name: session.rules_by_drill,
            PUBLISHED: {d.id: s.rules for s in session.published for d in s.drills},
        }
        self._rules = list(houses.items())
        labels = list(houses)
        if old and Exams(session).under_other_rules(old):
            self._rules.insert(0, (old.house, {**session.rules_by_drill, **old.rules}))
            labels.insert(0, f"As before: {old.house}")
        self._houses = Segments("Rules", [elided(label, theme.BODY, 180) for label in labels])
        self._total = Label("", theme.LARGE, weight=theme.SEMIBOLD)
        self._chances = PassChances()
        self._chances.setMinimumHeight(theme.px(170))
        self._notice = Notice()
        save = Button(
            f"Save as version {old.version + 1}" if old else "Save",
            self._save,
            look=Look.PRIMARY,
            height=44,
            width=150,
        )
        top = Panel(
            row(
                (self._title.titled(), 1),
                self._mark.titled(),
                self._total,
                self._houses,
                gap=20,
                margin=(20, 12),
            )
        )
        games = row(*((self._subject(each), 1) for each in session.games), gap=10)
        others = ((self._subject(each), 1) for each in session.other_subjects)
        below = row(*others, (self._chances, 2), gap=10)
        header = self.header("Edit an exam" if old else "A new exam", leave=self._leave)
        self.setLayout(
            column(
                header,
                top,
                (Scroller(column(games, (below, 1), gap=10)), 1),
                row((self._notice, 1), save),
                gap=10,
                margin=(20, 12),
            )
        )
        for field in (self._mark, *(each for pair in self._fields.values() for each in pair)):
            field.textChanged.connect(self._update)
        self._at_first = self._typed()
        self._update()

    def _typed(self) -> list[str]:
        return [str(self._houses.chosen), *(field.text() for field in self.findChildren(TextField))]

    @property
    def unsaved(self) -> bool:
        return self._typed() != self._at_first

    def _leave(self) -> None:
        leave_editor(self, "They are kept only when you press Save.")

    def _subject(self, subject: Subject) -> Panel:
        heads = (
            Label(text, theme.SMALL - 1, theme.MUTED, width=62)
            for text in ("Questions", "Needed", "Seconds")
        )
        lines = column(row((Label(subject.title, weight=theme.BOLD), 1), *heads), gap=3)
        for drill in filter(examinable, subject.drills):
            part = self._parts.get(drill.id)
            name = f"{subject.title}, {drill.title}"
            count = TextField(
                f"{name}, questions", str(len(part.slots)) if part else "", "0", 62, 26
            )
            seconds = TextField(
                f"{name}, seconds", f"{part.seconds if part else drill.limit:g}", "", 62, 26
            )
            least = TextField(f"{name}, needed", str(part.least or "") if part else "", "–", 62, 26)
            self._fields[drill] = count, least, seconds
            lines.add(row((Label(drill.title, theme.SMALL + 1), 1), count, least, seconds))
        for live in (each for each in subject.drills if each.procedure):
            table = self._old.table if self._old else None
            rounds = str(table.rounds) if table and table.drill == live.id else ""
            self._rounds[live] = TextField(f"{subject.title}, live rounds", rounds, "0", 62, 26)
            blanks = (Label("", width=62) for _ in range(2))
            lines.add(row((Label("Live rounds", theme.SMALL + 1), 1), self._rounds[live], *blanks))
        return Panel(column(lines, None, margin=(16, 10)))

    def _part(self, drill: Drill, count: int, least: int, seconds: int) -> ExamPart:
        """Makes the exam's part for one drill.

        A part whose length is unchanged keeps its mix of skills.
        """
        old = self._parts.get(drill.id)
        part = old if old and len(old.slots) == count else part_of(drill, count)
        return structs.replace(part, seconds=seconds, least=least)

    def _counts(self) -> dict[Drill, int]:
        counts = {drill: _whole(count) for drill, (count, _, _) in self._fields.items()}
        if sum(counts.values()) > MOST_QUESTIONS:
            raise InputError(f"an exam has {MOST_QUESTIONS} questions at most")
        return {drill: count for drill, count in counts.items() if count}

    def _update(self) -> None:
        self._notice.clear()
        with self._notice.refusing():
            counts = self._counts()
            self._total.setText(f"of {sum(counts.values())} questions")
            sections = [(n, _whole(self._fields[drill][1])) for drill, n in counts.items()]
            self._chances.show_for(sections, _whole(self._mark))

    def _save(self) -> None:
        with self._notice.refusing():
            parts = tuple(
                self._part(d, count, *map(_whole, self._fields[d][1:]))
                for d, count in self._counts().items()
            )
            title = self._title.text()
            mark = _whole(self._mark)
            house = self._houses.chosen
            tables = [
                TableTest(d.id, rounds)
                for d, field in self._rounds.items()
                if (rounds := _whole(field))
            ]
            if len(tables) > 1:
                raise InputError("an exam has live rounds in one game only")
            exam = Exams(self.session).issue(
                self._old, title, parts, mark, *self._rules[house], *tables
            )
            self._saved(exam)
            self.navigator.pop()

    def arrive(self) -> None:
        self.focus_again(self._title)
