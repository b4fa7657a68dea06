"""Runs one sitting from the trainer's release to its result: the questions, and then the live rounds."""

from trainer.app.exams import Exams
from trainer.core.words import counted
from trainer.practice.exam import Exam, exam_plan
from trainer.practice.run import Run
from trainer.signoff.exam_table import table_plan
from trainer.signoff.sitting import Release
from trainer.ui.exams.result import SittingScreen
from trainer.ui.kit.fields import TextField
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.pin import pin_field
from trainer.ui.screens.question import QuestionScreen
from trainer.ui.screens.screen import Navigator


def describe_exam(exam: Exam) -> str:
    told = f"{counted(exam.questions, 'question')}, and {exam.pass_mark} to pass."
    told += " Some sections have their own pass mark." * any(part.least for part in exam.parts)
    return told + (
        f" Then {counted(exam.table.rounds, 'round')} at the live table." if exam.table else ""
    )


class ReleaseScreen(FormScreen):
    def __init__(self, navigator: Navigator, exam: Exam) -> None:
        super().__init__(navigator)
        self._exam = exam
        self._trainer = TextField("Trainer's name")
        self._pin = pin_field("PIN")
        words = (
            f"For the trainer. {self.session.profile} will take {exam.label}, under the rules “{exam.house}”. "
            "With your PIN you say that this is the right person, and that you will watch."
        )
        self.lay_out(
            "Release the exam",
            words,
            [self._trainer.titled(), self._pin.titled()],
            {"Release it": self._release},
        )

    def _release(self) -> None:
        typed = self._pin.text()
        self._pin.clear()
        release = Exams(self.session).release(self._exam, self._trainer.text(), typed)
        navigator = self.navigator
        exam = self._exam

        def start() -> None:
            navigator.pop()
            begin_sitting(navigator, exam, release)

        words = f"{describe_exam(exam)} Sit down at the keyboard. The clock starts with the first question."
        title = f"{self.session.profile.name}, are you ready?"
        choices = {"I am ready": start, "Not now": navigator.pop}
        navigator.swap(QuestionScreen(navigator, title, words, choices, navigator.pop))


def begin_sitting(navigator: Navigator, exam: Exam, release: Release | None) -> None:
    navigator.push(screen := _Between(navigator, exam, release))
    screen.begin()


class _Between(FormScreen):
    """Lies under a sitting for as long as it lasts, and shows only between its two halves."""

    def __init__(self, navigator: Navigator, exam: Exam, release: Release | None) -> None:
        super().__init__(navigator)
        self._exam = exam
        self._release = release
        self._exams = Exams(self.session)
        self._run: Run | None = None
        self._has_dealt = False
        rounds = counted(exam.table.rounds if exam.table else 0, "round")
        words = f"The questions are done. Now deal {rounds} at the live table, with no help. Take a breath first."
        self.lay_out(
            "The live table", words, [], {"Deal": self._deal, "Give up": self._end}, may_leave=False
        )

    def begin(self) -> None:
        plan = exam_plan(
            self._exam, self.session.drills_by_id, "" if self._release else "Mock exam"
        )
        self._run = self.navigator.start(plan, self._asked)
        self.session.logbook.sit(self._run, self._exam, self._release)

    def _asked(self, run: Run) -> None:
        if run.was_quit or not self._exam.table:
            self._end()

    def _deal(self) -> None:
        if self._run and (plan := table_plan(self._exam, self.session.drills_by_id, self._run.id)):
            self.navigator.start_live(plan)
            self._has_dealt = True

    def arrive(self) -> None:
        super().arrive()
        if self._has_dealt:
            self._end()

    def _end(self) -> None:
        navigator = self.navigator
        if self._run and (result := self._exams.saved_result(self._run)):
            navigator.swap(SittingScreen(navigator, result))
        else:
            title = "This exam is not saved yet"
            text = (
                f"It cannot be saved now, since {self.session.save_error}. Keep the window open, and tell your "
                "trainer. It is held, and is saved as soon as it can be. Its result is under Exams."
            )
            navigator.swap(
                QuestionScreen(navigator, title, text, {"OK": navigator.pop}, escape=navigator.pop)
            )
