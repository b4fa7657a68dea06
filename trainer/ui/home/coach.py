"""The coach's strip on the home screen: the next thing to do, weak spots, and stored mistakes."""

from trainer.app.logbook import MOST_MISSES
from trainer.coach.advice import Advice, recommend
from trainer.coach.weak_spots import aimed_plan
from trainer.practice.mode import Mode
from trainer.practice.plan import replay_plan
from trainer.ui.home import navigation
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.widgets import Label, Panel, row
from trainer.ui.screens.screen import Screen

_MISTAKES_A_RUN = 15


class CoachStrip(Panel):
    def __init__(self, home: Screen) -> None:
        self._navigator, self._session = home.navigator, home.session
        self._next = home.key_button("", "N", self._follow, Look.PLAIN, height=38)
        self._why = Label("", theme.SMALL + 1, theme.MUTED, wrap=True)
        weak = home.key_button(
            "Practise my weak spots", "W", self._weak_spots, Look.PLAIN, height=38
        )
        self._mistakes = home.key_button("My mistakes", "M", self._replay, Look.PLAIN, height=38)
        title = Label("Next", colour=theme.ACCENT, weight=theme.BOLD)
        super().__init__(
            row(title, self._next, (self._why, 1), weak, self._mistakes, gap=12, margin=(20, 9))
        )

    def refresh(self) -> None:
        known = self._session.logbook.knowledge()
        self._advice = recommend(self._session.subjects, known)
        self._next.set_label(self._advice.label)
        self._why.setText(self._advice.why)
        count = f"{MOST_MISSES}+" if known.open_misses > MOST_MISSES else known.open_misses
        self._mistakes.set_label(f"My mistakes ({count})")
        self._mistakes.setEnabled(bool(count))

    def _follow(self) -> None:
        next_, navigator = self._advice, self._navigator
        if next_.advice is Advice.LESSON:
            navigation.open_lessons(navigator, next_.subject)
        elif next_.advice is Advice.MISTAKES:
            self._replay()
        elif next_.advice is Advice.WEAK_SPOTS:
            self._weak_spots()
        else:
            mode = Mode.TIMED if next_.advice is Advice.TIMED else Mode.PRACTICE
            navigator.start_drill(next_.drill, mode, next_.settings)

    def _weak_spots(self) -> None:
        self._navigator.start(aimed_plan(self._session.subjects, self._session.logbook.knowledge))

    def _replay(self) -> None:
        if misses := self._session.logbook.misses(self._session.drills, _MISTAKES_A_RUN):
            self._navigator.start(replay_plan(misses, until_right=True))
