"""A trainee's exams: choose one, confirm who is sitting it, and see the results."""

from collections.abc import Callable
from functools import partial

from trainer.app.exams import Exams
from trainer.app.transfer import SUFFIX
from trainer.core.words import counted
from trainer.house.game import Game, Subject
from trainer.practice.exam import Exam, exam_plan
from trainer.practice.run import Run
from trainer.ui.exams.picker import ExamPicker
from trainer.ui.exams.result import SittingScreen
from trainer.ui.exams.sittings import sittings_list
from trainer.ui.kit import files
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
        self._notice, self._results = Notice(), Slot()
        savers = row(
            Button("Save my results for the trainer", partial(self._export, False), height=42),
            Button("Save my whole record", partial(self._export, True), height=42),
        )
        sit = Button("Start this exam", self._confirm, look=Look.PRIMARY, height=48)
        mine = section("Your results", (self._results, 1), savers, self._notice)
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
        self._list_sittings()

    def _list_sittings(self) -> None:
        self._results.put(sittings_list(self, self.session.profile.id))

    @property
    def subject(self) -> Subject:
        return self._picker.subject

    def arrive(self) -> None:
        self.focus_again(self._picker.table)

    def _export(self, whole: bool) -> None:
        session = self.session
        job = session.transfer.results_file(session.profile, whole=whole)
        files.export(
            self._notice, f"{session.profile} {'record' if whole else 'results'}{SUFFIX}", job
        )

    def _confirm(self) -> None:
        exam = self._picker.exam
        me = self.session.profile
        navigator = self.navigator
        text = (
            f"{exam.label}: {counted(exam.questions, 'question')}, and {exam.pass_mark} to pass. Each has a time "
            "limit. There are no hints, help, feedback or pauses. If you leave early, the exam is kept "
            "and counts as not passed."
        )
        choices: dict[str, Callable[[], object]] = {
            "Yes, begin": partial(self._begin, exam),
            "I am someone else": lambda: navigator.swap(WhoScreen(navigator, must_answer=False)),
            "Not now": navigator.pop,
        }
        title = "Ready to begin?" if me.placeholder else f"Are you {me}?"
        navigator.push(QuestionScreen(navigator, title, text, choices, escape=navigator.pop))

    def _begin(self, exam: Exam) -> None:
        self.navigator.pop()
        run = self.navigator.start(exam_plan(exam, self.session.drills_by_id), self._finished)
        self.session.logbook.sit(run, exam)

    def _finished(self, run: Run) -> None:
        result = Exams(self.session).saved_result(run)
        self._list_sittings()
        if result:
            self.navigator.push(SittingScreen(self.navigator, result))
            return
        title, text = "This exam is not saved yet", "Keep the window open, and tell your trainer."
        close = self.navigator.pop
        self.navigator.push(
            QuestionScreen(self.navigator, title, text, {"OK": close}, escape=close)
        )
