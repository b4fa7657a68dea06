"""A trainee's exams: choose one, confirm who is sitting it, and see the results."""

from functools import partial

from trainer.app.exams import Exams
from trainer.core.language import tr
from trainer.house.game import Game, Subject
from trainer.practice.exam import Exam
from trainer.ui.exams.picker import ExamPicker
from trainer.ui.exams.sitting import ReleaseScreen, begin_sitting, describe_exam
from trainer.ui.exams.sittings import sittings_list
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.widgets import Slot, column, section
from trainer.ui.screens.question import QuestionScreen
from trainer.ui.screens.screen import FORM_KEYS, Actions, Navigator, Screen
from trainer.ui.screens.who import WhoScreen


class ExamsScreen(Screen):
    """The exams on offer, starting at a `game`'s own, over the trainee's results."""

    KEYS = FORM_KEYS

    def __init__(self, navigator: Navigator, game: Subject | None = None) -> None:
        super().__init__(navigator)
        self._results = Slot()
        self._sittings_listed: int | None = None
        exams = Exams(self.session).on_offer
        start = Button(tr("Start this exam"), self._confirm, look=Look.PRIMARY, height=48)
        family = game.exam.family if isinstance(game, Game) else ""
        results = section(tr("Your results"), (self._results, 1))
        self._picker = ExamPicker(self.session, exams, results, start, family)
        self._picker.table.entered_row.connect(self._confirm)
        header = self.header(tr("Exams"))
        self.setLayout(column(header, (self._picker, 1), gap=10, margin=(20, 12)))

    @property
    def subject(self) -> Subject:
        return self._picker.subject

    def arrive(self) -> None:
        """Lists the results anew only after a new sitting, so that the chosen one stays chosen."""
        profile_id = self.session.logbook.profile.id
        sittings = len(Exams(self.session).results(profile_id))
        if sittings != self._sittings_listed:
            self._sittings_listed = sittings
            self._results.put(sittings_list(self, profile_id))
        self.focus_again(self._picker.table)

    def _confirm(self) -> None:
        """Asks who is sitting. Only with a PIN is there a choice between a mock and an exam that counts."""
        navigator = self.navigator
        session = self.session
        exam = self._picker.exam
        is_named = not (session.profile.placeholder or session.demonstration)
        title = (
            tr("Are you {person}?", person=session.profile) if is_named else tr("Ready to begin?")
        )

        actions: Actions = {}
        if is_named and session.pin.is_set:
            standing = tr(
                "It counts only if your trainer releases it with the PIN. A mock is just for practice."
            )
            actions[tr("My trainer is here")] = partial(self._ask_for_release, exam)
            actions[tr("Take a mock")] = partial(self._begin_mock, exam)
        else:
            standing = tr("This is a mock: it is practice for the real exam.")
            actions[tr("Yes, begin")] = partial(self._begin_mock, exam)
        actions[tr("I am someone else")] = self._change_person
        actions[tr("Not now")] = navigator.pop

        conditions = tr("Each question has a time limit. There are no hints, help or pauses.")
        words = f"{exam.label}: {describe_exam(exam)} {conditions} {standing}"
        navigator.push(QuestionScreen(navigator, title, words, actions, escape=navigator.pop))

    def _ask_for_release(self, exam: Exam) -> None:
        self.navigator.swap(ReleaseScreen(self.navigator, exam))

    def _change_person(self) -> None:
        self.navigator.swap(WhoScreen(self.navigator, must_answer=False))

    def _begin_mock(self, exam: Exam) -> None:
        self.navigator.pop()
        begin_sitting(self.navigator, exam, None)
