"""One lesson: a worked example on the felt, and then an exercise."""

from functools import partial

from trainer.core.language import Phrase
from trainer.house.game import Subject
from trainer.practice.lesson import RIGHT_TO_FINISH, Lesson, lesson_plan
from trainer.practice.run import Run
from trainer.ui.felt.view import FeltView
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.paint import CENTRE
from trainer.ui.kit.widgets import Label, Panel, Strip, column, row
from trainer.ui.play.feedback import PANEL_HEIGHT
from trainer.ui.screens.screen import Navigator, Screen


class LessonScreen(Screen):
    KEYS = (
        ("Arrows, Enter", Phrase("Step through the example")),
        ("T", Phrase("Go to the exercise")),
    )

    def __init__(self, navigator: Navigator, subject: Subject, lesson: Lesson) -> None:
        super().__init__(navigator)
        self._subject = subject
        self.lesson = lesson
        self._frames = lesson.example(subject.rules)
        self._frame = 0
        self._runs = list[Run]()
        self.felt = FeltView(self.session.preferences)
        self._caption = Label("", theme.LARGE - 1, weight=theme.SEMIBOLD, wrap=True, align=CENTRE)
        self._place = Label("", theme.SMALL + 1, theme.MUTED)
        self._back = Button("Previous", partial(self._turn, -1), "←", height=48)
        self._try = Button("Skip to my turn", self._exercise, "T", height=48)
        self._next = Button(
            "Next", partial(self._turn, 1), keys.ENTER, Look.PRIMARY, height=48, width=170
        )
        self.shortcuts |= {keys.LEFT: self._back.click, keys.RIGHT: self._next.click}
        self.shortcuts |= {keys.ENTER: self._next.click, "T": self._exercise}
        title = Label(lesson.title, theme.LARGE, theme.ACCENT, theme.BOLD)
        text = Label(subject.rules.fill_in(lesson.text), theme.BODY + 1, wrap=True)
        words = column(None, row(title, self._place, None, gap=12), text, None, gap=4)
        panel = Panel(
            row((words, 1), self._back, self._try, self._next, gap=10, margin=(24, 0)), PANEL_HEIGHT
        )
        number = subject.lessons.index(lesson) + 1
        header = self.header(f"{subject.title}  ·  Lesson {number} of {len(subject.lessons)}")
        self.setLayout(
            column(
                header, Strip(row(self._caption), 50), (self.felt, 1), panel, gap=4, margin=(12, 8)
            )
        )
        self._turn(0)

    @property
    def subject(self) -> Subject:
        return self._subject

    @property
    def tally(self) -> tuple[int, int]:
        """How many of its exercise's questions were right, and how many were asked."""
        scored = [played for run in self._runs for played in run.scored]
        return sum(each.right for each in scored), len(scored)

    def _turn(self, step: int) -> None:
        if self._frame + step == len(self._frames):
            self._exercise()
            return
        self._frame += step
        frame = self._frames[self._frame]
        last = self._frame + 1 == len(self._frames)
        self.felt.show_scene(frame.scene, self._subject.rules)
        self._caption.setText(frame.caption)
        self._place.setText(f"Example, {self._frame + 1} of {len(self._frames)}")
        self._back.setEnabled(self._frame > 0)
        self._try.setVisible(not last)
        self._next.set_label("Your turn" if last else "Next")

    def _exercise(self) -> None:
        plan = lesson_plan(self._subject.lessons, self.lesson, self._subject.rules)
        self._runs.append(self.navigator.start(plan, self._tried))

    def _is_passed(self) -> bool:
        return any(run.points >= RIGHT_TO_FINISH for run in self._runs)

    def leave(self) -> None:
        if self._is_passed():
            self.session.logbook.finish_lesson(self.lesson.id)

    def _tried(self, run: Run) -> None:
        """An exercise that is left early leads back to the example."""
        self.leave()
        if self._is_passed():
            self.navigator.pop()
        else:
            self._place.setText(f"This lesson takes {RIGHT_TO_FINISH} right answers with no hint.")
