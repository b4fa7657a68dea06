"""Runs one sitting from the trainer's release to its result: the questions, and then the live rounds."""

from functools import partial

from trainer.app.exams import Exams
from trainer.core.language import shown_name, tr, tr_count
from trainer.practice.exam import Exam, exam_plan
from trainer.practice.run import Run
from trainer.signoff.exam_table import table_plan
from trainer.signoff.sitting import MINUTES_TO_BEGIN, Release
from trainer.ui.exams.result import SittingScreen
from trainer.ui.kit import theme
from trainer.ui.kit.fields import TextField
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.pin import pin_field
from trainer.ui.screens.question import QuestionScreen
from trainer.ui.screens.screen import Actions, Navigator


def describe_exam(exam: Exam) -> str:
    """Says what an exam asks, and what it takes to pass."""
    questions = tr_count(
        "{count} question, and {mark} to pass.",
        "{count} questions, and {mark} to pass.",
        exam.questions,
        mark=exam.pass_mark,
    )
    sentences = [questions]
    if any(part.least for part in exam.parts):
        sentences.append(tr("Some sections have their own pass mark."))
    if exam.table:
        rounds = tr_count(
            "Then {count} round at the live table.",
            "Then {count} rounds at the live table.",
            exam.table.rounds,
        )
        sentences.append(rounds)
    return " ".join(sentences)


class ReleaseScreen(FormScreen):
    """Takes a trainer's name and PIN, and then waits for the dealer to be ready."""

    def __init__(self, navigator: Navigator, exam: Exam) -> None:
        super().__init__(navigator)
        self._exam = exam
        self._trainer = TextField(tr("Trainer's name"))
        self._pin = pin_field(tr("PIN"))
        words = tr(
            "For the trainer. {dealer} will take {exam}, under the rules “{house}”. "
            "With your PIN you say that this is the right person, and that you will watch.",
            dealer=self.session.profile,
            exam=exam.label,
            house=shown_name(exam.house),
        )
        fields = [self._trainer.titled(), self._pin.titled()]
        self.lay_out(tr("Release the exam"), words, fields, {tr("Release it"): self._release})

    def _release(self) -> None:
        pin = self._pin.text()
        self._pin.clear()
        release = Exams(self.session).release(self._exam, self._trainer.text(), pin)
        self.navigator.swap(_ready_screen(self.navigator, self._exam, release))


def _ready_screen(navigator: Navigator, exam: Exam, release: Release) -> QuestionScreen:
    session = navigator.session
    released = session.steady_clock()

    def begin() -> None:
        if release.has_run_out(session.wall_clock(), session.steady_clock() - released):
            screen = ReleaseScreen(navigator, exam)
            navigator.swap(screen)
            screen.notice.say(tr("The release has run out. Ask your trainer again."), theme.ACCENT)
        else:
            navigator.pop()
            begin_sitting(navigator, exam, release)

    title = tr("{name}, are you ready?", name=shown_name(session.profile.name))
    advice = tr(
        "Begin within {minutes} minutes. The exam fills the screen, and your trainer sees if you leave it. "
        "The clock starts with the first question.",
        minutes=MINUTES_TO_BEGIN,
    )
    words = f"{describe_exam(exam)} {advice}"
    actions: Actions = {tr("I am ready"): begin, tr("Not now"): navigator.pop}
    return QuestionScreen(navigator, title, words, actions, escape=navigator.pop)


def begin_sitting(navigator: Navigator, exam: Exam, release: Release | None) -> None:
    """Asks an exam's first question. With no release, the sitting is a mock."""
    screen = _BetweenHalves(navigator, exam)
    navigator.push(screen)
    screen.ask_questions(release)


def _not_saved_screen(navigator: Navigator) -> QuestionScreen:
    title = tr("This exam is not saved yet")
    words = tr(
        "It cannot be saved now, since {cause}. Keep the window open, and tell your "
        "trainer. It is held, and is saved as soon as it can be. Its result is under Exams.",
        cause=navigator.session.save_error,
    )
    return QuestionScreen(navigator, title, words, {tr("OK"): navigator.pop}, escape=navigator.pop)


class _BetweenHalves(FormScreen):
    """Lies under a sitting for as long as it lasts, and shows only between its two halves."""

    def __init__(self, navigator: Navigator, exam: Exam) -> None:
        super().__init__(navigator)
        self._exam = exam
        self._run: Run | None = None
        self._has_dealt = False
        self._times_left = 0
        words = tr_count(
            "The questions are done. Now deal {count} round at the live table, with no help. "
            "Take a breath first.",
            "The questions are done. Now deal {count} rounds at the live table, with no help. "
            "Take a breath first.",
            exam.table.rounds if exam.table else 0,
        )
        actions: Actions = {tr("Deal"): self._deal, tr("Give up"): self._end}
        self.lay_out(tr("The live table"), words, [], actions, may_leave=False)

    def ask_questions(self, release: Release | None) -> None:
        label = "" if release else tr("Mock exam")
        plan = exam_plan(self._exam, self.session.drills_by_id, label)
        self._run = self.navigator.start(plan, then=self._after_questions)
        self.session.logbook.sit(self._run, self._exam, release)
        if release:
            self.navigator.supervise(partial(self._note_leaving, self._run))

    def _note_leaving(self, run: Run) -> None:
        self._times_left += 1
        self.session.logbook.left_the_exam(run, self._times_left)

    def leave(self) -> None:
        self.navigator.supervise(None)

    def _after_questions(self, run: Run) -> None:
        if run.was_quit or not self._exam.table:
            self._end()

    def _deal(self) -> None:
        if not self._run:
            return
        if plan := table_plan(self._exam, self.session.drills_by_id, self._run.id):
            self.navigator.start_live(plan)
            self._has_dealt = True

    def arrive(self) -> None:
        super().arrive()
        if self._has_dealt:
            self._end()

    def _end(self) -> None:
        navigator = self.navigator
        navigator.supervise(None)
        result = Exams(self.session).saved_result(self._run) if self._run else None
        if result:
            navigator.swap(SittingScreen(navigator, result))
        else:
            navigator.swap(_not_saved_screen(navigator))
