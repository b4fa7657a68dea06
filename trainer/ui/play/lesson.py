"""A game's lessons: each is a worked example on the felt, and then one to try."""

from functools import partial

from trainer.house.game import Subject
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
        ("Arrows", "Step through the example"),
        ("T", "Try one"),
        ("Digits", "Open that lesson"),
    )

    def __init__(self, navigator: Navigator, subject: Subject) -> None:
        super().__init__(navigator)
        self._subject = subject
        self.felt = FeltView(self.session.preferences)
        self._caption = Label("", theme.LARGE - 1, weight=theme.SEMIBOLD, wrap=True, align=CENTRE)
        self._title = Label("", theme.LARGE, theme.ACCENT, theme.BOLD)
        self._place = Label("", theme.SMALL + 1, theme.MUTED)
        self._text = Label("", theme.BODY + 1, wrap=True)
        self._tabs = [
            Button("", partial(self._open, at), width=48, height=32)
            for at in range(len(subject.lessons))
        ]
        for number, tab in enumerate(self._tabs, 1):
            tab.setCheckable(True)
            self.shortcuts[str(number)] = tab.click
        self._back = Button("Back", partial(self._turn, -1), "←", height=48)
        self._try = Button("Try one", self._try_one, "T", height=48)
        self._next = Button(
            "Next", partial(self._turn, 1), keys.ENTER, Look.PRIMARY, height=48, width=170
        )
        self.shortcuts |= {keys.LEFT: self._back.click, keys.RIGHT: self._next.click}
        self.shortcuts |= {keys.ENTER: self._next.click, "T": self._try_one}
        words = column(None, row(self._title, self._place, None, gap=12), self._text, None, gap=4)
        panel = Panel(
            row((words, 1), self._back, self._try, self._next, gap=10, margin=(24, 0)), PANEL_HEIGHT
        )
        header = self.header(f"Learn {subject.title}", row(*self._tabs, gap=4), back="Home")
        self.setLayout(
            column(
                header, Strip(row(self._caption), 50), (self.felt, 1), panel, gap=4, margin=(12, 8)
            )
        )
        self._open(next(iter(self._unfinished()), 0))

    @property
    def subject(self) -> Subject:
        return self._subject

    def _unfinished(self) -> list[int]:
        done = self.session.logbook.knowledge().lessons
        return [at for at, lesson in enumerate(self._subject.lessons) if lesson.id not in done]

    def _open(self, index: int) -> None:
        self.index, self._frame = index, 0
        lesson, to_do = self._subject.lessons[index], self._unfinished()
        self._frames = lesson.example(self._subject.rules)
        for at, tab in enumerate(self._tabs):
            tab.set_label(f"{at + 1}" if at in to_do else f"{at + 1} ✓")
            tab.setAccessibleName(f"Lesson {at + 1}: {self._subject.lessons[at].title}")
            tab.setChecked(at == index)
        self._title.setText(f"{index + 1}. {lesson.title}")
        self._text.setText(self._subject.rules.fill_in(lesson.text))
        self._turn(0)

    def _turn(self, step: int) -> None:
        if self._frame + step == len(self._frames):
            self._try_one()
            return
        self._frame += step
        frame, last = self._frames[self._frame], self._frame + 1 == len(self._frames)
        self.felt.show_scene(frame.scene, self._subject.rules)
        self._caption.setText(frame.caption)
        self._place.setText(f"Example, {self._frame + 1} of {len(self._frames)}")
        self._back.setEnabled(self._frame > 0)
        self._try.setVisible(not last)
        self._next.set_label("Your turn" if last else "Next")

    def _try_one(self) -> None:
        self.navigator.start(
            self._subject.lessons[self.index].plan(self._subject.rules), self._tried
        )

    def _tried(self, run: Run) -> None:
        """A right answer finishes the lesson. After a miss, the example is there to read again."""
        if not run.current.right:
            self._place.setText("Look at the example again, or try another.")
            return
        self.session.logbook.finish_lesson(self._subject.lessons[self.index].id)
        to_do = self._unfinished()
        if to_do:
            self._open(next((at for at in to_do if at > self.index), to_do[0]))
        elif self.index + 1 < len(self._tabs):
            self._open(self.index + 1)
        else:
            self.navigator.pop()
