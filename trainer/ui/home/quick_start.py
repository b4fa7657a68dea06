"""The two ways in from the home screen that need no course: a timed drill, and a strategy quiz."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trainer.app.quick_starts import QuickKind, QuickStart, last_chosen, quick_starts, remember
from trainer.core.language import Phrase, tr
from trainer.house.game import Game, Subject
from trainer.ui.felt.emblem import Emblem
from trainer.ui.felt.still import Cover
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.focus import next_in_columns
from trainer.ui.kit.widgets import Label, Panel, Slot, Strip, aside, column, grid, row
from trainer.ui.screens.screen import Navigator, Screen

_ABOUT = {
    QuickKind.TIMED: Phrase(
        "Each question is on the clock. Mixed jumps from skill to skill, as an examiner does."
    ),
    QuickKind.QUIZ: Phrase(
        "Ten questions on the best play, from easy to close. There is no clock."
    ),
}
_PICTURE_HEIGHT = 190
_COVER_WIDTH = 300
_QUIZZES_ACROSS = 2


class _StartButton(Button):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows belong to the screen, which knows the columns."""
        if keys.name(event) in keys.ARROWS:
            event.ignore()
        else:
            super().keyPressEvent(event)


class QuickStartScreen(Screen):
    """A panel for each game. One click starts a run, and Enter starts the last one again."""

    KEYS = (
        ("Enter", Phrase("Start the gold one")),
        ("1, 2, 3, 4", Phrase("Start the first for that game")),
        (Phrase("Tab, arrows"), Phrase("Move to another")),
    )

    def __init__(self, navigator: Navigator, kind: QuickKind, today: Subject) -> None:
        super().__init__(navigator)
        self._kind = kind
        self._today = today
        self._starts = quick_starts(self.session, kind)
        self._page = Slot()
        self._columns: list[list[Button]] = []
        header = self.header(kind.label, back=tr("Home"))
        about = aside(_ABOUT[kind], theme.LARGE - 1)
        self.setLayout(column(header, about, (self._page, 1), gap=12, margin=(20, 12)))

    @property
    def subject(self) -> Subject:
        return self._usual.subject or self._today

    @property
    def _usual(self) -> QuickStart:
        """The last choice, or else the first for today's game."""
        todays = (each for each in self._starts if each.subject is self._today)
        return last_chosen(self.session, self._kind) or next(todays, self._starts[0])

    def _start(self, start: QuickStart) -> None:
        remember(self.session, self._kind, start)
        self.navigator.start(start.plan)

    def _picture(self, subject: Subject | None, first: Button) -> QWidget:
        preferences = self.session.preferences
        if subject and not isinstance(subject, Game):
            return Strip(column(None, Cover(subject, preferences, _COVER_WIDTH), None))
        games = [subject] if isinstance(subject, Game) else self.session.games
        emblems = [Emblem(game, preferences) for game in games]
        for emblem in emblems:
            emblem.clicked.connect(first.click)
        return Strip(column(None, row(*((each, 1) for each in emblems)), None))

    def _button(self, start: QuickStart, *, is_first: bool) -> Button:
        is_usual = start.id == self._usual.id
        button = _StartButton(
            start.label,
            partial(self._start, start),
            look=Look.PRIMARY if is_usual else Look.PLAIN,
            height=56 if is_first else 40,
            size=theme.LARGE if is_first else theme.BODY,
        )
        button.setAccessibleName(str(start.title))
        if is_usual:
            self._gold = button
        return button

    def _panel(self, number: int, starts: Sequence[QuickStart], buttons: Sequence[Button]) -> Panel:
        subject = starts[0].subject
        title = row(
            Label(str(number), theme.LARGE, theme.ACCENT, theme.BOLD),
            (Label(starts[0].subject_title, theme.LARGE, weight=theme.BOLD, wrap=True), 1),
        )
        picture = self._picture(subject, buttons[0])
        if self._kind is QuickKind.QUIZ:
            foot = row((self._about_the_quiz(subject), 2), (buttons[0], 1), gap=16)
            return Panel(column(title, (picture, 1), foot, margin=(18, 14)))
        room = Strip(column(picture), height=_PICTURE_HEIGHT)
        return Panel(column(title, room, *buttons, None, margin=(14, 14)))

    def _about_the_quiz(self, subject: Subject | None) -> Label:
        if not subject:
            return aside(tr("Questions from every game, in turn."), theme.BODY)
        return aside(next(drill.summary for drill in subject.drills if drill.strategy), theme.BODY)

    def arrive(self) -> None:
        by_subject = [
            list(starts) for _, starts in groupby(self._starts, lambda start: start.subject)
        ]
        across = _QUIZZES_ACROSS if self._kind is QuickKind.QUIZ else len(by_subject)
        self._columns = [[] for _ in range(min(across, len(by_subject)))]
        panels = []
        for place, starts in enumerate(by_subject):
            buttons = [self._button(each, is_first=each is starts[0]) for each in starts]
            self._columns[place % across] += buttons
            self.shortcuts[str(place + 1)] = buttons[0].click
            panels.append(self._panel(place + 1, starts, buttons))
        self._page.put(Strip(grid(panels, across, gap=12)))
        self.shortcuts[keys.ENTER] = self._gold.click
        self._gold.setFocus()

    def press(self, key: str) -> None:
        if key not in keys.ARROWS:
            return
        focused = self.focusWidget()
        current = focused if isinstance(focused, Button) else self._gold
        next_in_columns(self._columns, current, key).setFocus()
