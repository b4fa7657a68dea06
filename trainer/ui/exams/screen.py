"""A trainee's exams: choose one, confirm who is sitting it, and see the results."""

from collections.abc import Callable
from functools import partial

from trainer.app.exams import Exams
from trainer.house.game import Game, Subject
from trainer.practice.exam import Exam
from trainer.ui.exams.handing_in import save_for_trainer
from trainer.ui.exams.picker import ExamPicker
from trainer.ui.exams.sitting import ReleaseScreen, begin_sitting, describe_exam
from trainer.ui.exams.sittings import sittings_list
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.widgets import Slot, column, row, section
from trainer.ui.screens.question import QuestionScreen
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen
from trainer.ui.screens.who import WhoScreen


class ExamsScreen(Screen):
    KEYS = FORM_KEYS

    def __init__(self, navigator: Navigator, game: Subject | None = None) -> None:
        super().__init__(navigator)
        self._notice = Notice()
        self._results = Slot()
        self._listed = -1
        saver = Button(
            "Save for my trainer", partial(save_for_trainer, self.session, self._notice), height=42
        )
        sit = Button("Start this exam", self._confirm, look=Look.PRIMARY, height=48)
        mine = section("Your results", (self._results, 1), row((self._notice, 1), saver))
        self._picker = ExamPicker(
            self.session,
            Exams(self.session).on_offer,
            mine,
            sit,
            game.exam.family if isinstance(game, Game) else "",
        )
        self._picker.table.entered_row.connect(self._confirm)
        header = self.header("Exams")
        self.setLayout(column(header, (self._picker, 1), gap=10, margin=(20, 12)))

    @property
    def subject(self) -> Subject:
        return self._picker.subject

    def arrive(self) -> None:
        who = self.session.logbook.profile.id
        if (sat := len(Exams(self.session).results(who))) != self._listed:
            self._listed = sat
            self._results.put(sittings_list(self, who))
        self.focus_again(self._picker.table)

    def _confirm(self) -> None:
        """Only where a trainer has set a PIN is there a choice between a mock and an exam that counts."""
        exam = self._picker.exam
        me = self.session.profile
        navigator = self.navigator
        text = (
            f"{exam.label}: {describe_exam(exam)} Each question has a time limit. "
            "There are no hints, help or pauses. "
        )
        choices: dict[str, Callable[[], object]] = {"Yes, begin": partial(self._mock, exam)}
        if self.session.pin.is_set and not (me.placeholder or self.session.demonstration):
            text += "It counts only if your trainer releases it with the PIN. A mock is just for practice."
            release = partial(ReleaseScreen, navigator, exam)
            choices = {
                "My trainer is here": lambda: navigator.swap(release()),
                "Take a mock": partial(self._mock, exam),
            }
        else:
            text += "This is a mock: it is practice for the real exam."
        choices |= {
            "I am someone else": lambda: navigator.swap(WhoScreen(navigator, must_answer=False)),
            "Not now": navigator.pop,
        }
        title = (
            "Ready to begin?" if me.placeholder or self.session.demonstration else f"Are you {me}?"
        )
        navigator.push(QuestionScreen(navigator, title, text, choices, escape=navigator.pop))

    def _mock(self, exam: Exam) -> None:
        self.navigator.pop()
        begin_sitting(self.navigator, exam, None)
