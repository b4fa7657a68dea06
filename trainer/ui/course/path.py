"""A game's page: its path from the first lesson to the audition. Nothing on it is locked."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from trainer.app.course import Course
from trainer.coach.outlook import outlook
from trainer.coach.path import AUDITION, DRILL, LEARN, TABLE, Stage, stages
from trainer.coach.standing import Level
from trainer.coach.today import Coach
from trainer.core.language import Phrase
from trainer.drills.drill import Drill, Role
from trainer.house.game import Game, Subject
from trainer.shift.plan import HelpLevel
from trainer.ui.course.launcher import Launcher
from trainer.ui.exams.screen import ExamsScreen
from trainer.ui.felt.still import Cover
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, elided
from trainer.ui.kit.focus import shows_focus
from trainer.ui.kit.meter import filled_meter
from trainer.ui.kit.paint import LEFT, RIGHT, draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Label, Panel, Slot, Strip, aside, column, row
from trainer.ui.play.lesson import LessonScreen
from trainer.ui.progress.screen import ProgressScreen
from trainer.ui.screens.screen import Navigator, Screen

_TILE = 38
_LEAST_TILE = 26
_EXAM = "exam"
_TABLES = {
    HelpLevel.MODEL: "Watch the model dealer",
    HelpLevel.GUIDED: "Live table, guided",
    HelpLevel.WATCHED: "Live table, no help",
    HelpLevel.AUDITION: "Audition",
}


class _Stop(Struct, frozen=True):
    """One thing to do on the path."""

    id: str
    title: str
    offer: Callable[[], None]
    note: str = ""
    done: bool = False
    extra: bool = False
    """An audition does not need it."""

    @property
    def is_lesson(self) -> bool:
        return self.id.startswith("lesson ")


class _Tile(Button):
    def __init__(self, stop: _Stop) -> None:
        super().__init__(stop.title, height=_TILE)
        self.stop = stop
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setAccessibleName(f"Lesson {stop.title}" if stop.is_lesson else stop.title)
        self.setAccessibleDescription("Finished" if stop.done else stop.note)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), px(_LEAST_TILE))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows and Enter belong to the screen, which knows the columns."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        (fill, edge, ink) = self.colours()
        rect = QRectF(self.rect())
        stop = self.stop
        inner = rect.adjusted(px(12), 0, -px(12), 0)
        note, colour = ("✓", theme.RIGHT) if stop.done else (stop.note, QColor(theme.MUTED))
        label = elided(self.label, px(theme.BODY), round(inner.width()) - px(7 * len(note) + 6))
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(8), fill, theme.TEXT if shows_focus(self) else edge, px(1.6))
            draw_text(painter, inner, label, theme.font(px(theme.BODY), theme.SEMIBOLD), ink, LEFT)
            draw_text(
                painter, inner, note, theme.font(px(theme.SMALL), theme.SEMIBOLD), colour, RIGHT
            )


class PathScreen(Screen):
    KEYS = (
        ("Arrows", Phrase("Choose a lesson, a drill or a table")),
        ("Enter", Phrase("Start it")),
        ("P, T, S", Phrase("Start a drill as Practice, Timed or a Sprint")),
        ("Tab", Phrase("Move to its options, where the arrows choose")),
    )

    def __init__(self, navigator: Navigator, subject: Subject) -> None:
        super().__init__(navigator)
        self._subject, self._page, self.launcher = subject, Slot(), Launcher(self)
        self._choices = self.session.preferences.choices
        self.columns: list[list[_Tile]] = []
        progress = self.key_button(
            "Progress", "G", lambda: navigator.push(ProgressScreen(navigator, subject))
        )
        help = self.key_button("Rules", keys.HELP, lambda: navigator.show_help(subject, self.KEYS))
        header = self.header(subject.title, progress, help, back="Home")
        self.setLayout(column(header, (self._page, 1), self.launcher, gap=10, margin=(20, 12)))

    @property
    def subject(self) -> Subject:
        return self._subject

    @property
    def chosen(self) -> _Tile:
        return next(tile for tiles in self.columns for tile in tiles if tile.isChecked())

    def _lessons(self, coach: Coach) -> Iterator[_Stop]:
        subject = self._subject
        navigator = self.navigator
        for lesson in subject.lessons:
            start = partial(
                lambda each: navigator.push(LessonScreen(navigator, subject, each)), lesson
            )
            offer = partial(
                self.launcher.offer,
                lesson.title,
                subject.rules.fill_in(lesson.text),
                "Start",
                start,
            )
            yield _Stop(
                f"lesson {lesson.id}",
                str(lesson.title),
                offer,
                done=lesson.id in coach.known.lessons,
            )

    def _drill(self, coach: Coach, drill: Drill) -> _Stop:
        levels = coach.known.levels(drill, self._subject.rules)
        ready = levels.count(Level.READY)
        offer = partial(self.launcher.offer_drill, drill, self._subject.rules)
        note = (
            f"{ready} of {len(levels)}"
            if set(levels) - {Level.UNTRIED} and not drill.whole_rounds
            else ""
        )
        return _Stop(
            drill.id,
            str(drill.title),
            offer,
            note,
            ready == len(levels),
            drill.role is not Role.DEALER,
        )

    def _table(self, live: Drill, level: HelpLevel) -> _Stop:
        return _Stop(
            level.value,
            _TABLES[level],
            partial(self.launcher.offer_table, live, self._subject.rules, level),
        )

    def _open_exams(self) -> None:
        self.navigator.push(ExamsScreen(self.navigator, self._subject))

    def _stops(self, coach: Coach) -> dict[str, list[_Stop]]:
        drills = self._subject.drills
        subject = self._subject
        short = sorted(
            (self._drill(coach, each) for each in drills if not each.whole_rounds),
            key=lambda e: e.extra,
        )
        found = {LEARN: list(self._lessons(coach)), DRILL: short}
        words = (
            "A test with a pass mark: questions on the clock, and then rounds at the live table."
        )
        exam = _Stop(
            _EXAM,
            "Exam",
            partial(self.launcher.offer, "Exam", words, "Choose", self._open_exams),
        )
        if isinstance(subject, Game) and (live := subject.live):
            model, *helped, audition = (self._table(live, level) for level in HelpLevel)
            found[TABLE] = [
                model,
                *(self._drill(coach, each) for each in drills if each.leads_to),
                *helped,
            ]
            found[AUDITION] = [audition, exam]
        elif isinstance(subject, Game):
            short.append(exam)
        return found

    def _column(
        self, number: int, stage: Stage, tiles: list[_Tile], below: QWidget | None
    ) -> Panel:
        sign, colour = ("✓", theme.RIGHT) if stage.share >= 1 else (str(number), theme.ACCENT)
        heading = row(
            Label(sign, theme.LARGE, colour, theme.BOLD),
            Label(stage.title, theme.LARGE, weight=theme.BOLD),
            None,
            Label(stage.words, theme.SMALL, theme.MUTED),
        )
        body = column(
            heading, filled_meter(stage.title, stage.share), Strip(height=2), gap=4, margin=(14, 12)
        )
        for at, tile in enumerate(tiles):
            if tile.stop.extra and not tiles[at - 1].stop.extra:
                extra = Label("Not needed for an audition:", theme.SMALL, theme.MUTED)
                body.add(Strip(height=10), extra)
            body.add(tile)
        body.add((below, 1) if below else None)
        return Panel(body)

    def _below(self, coach: Coach, stage: Stage) -> QWidget | None:
        subject = self._subject
        if stage.title == TABLE:
            words = aside(
                "The prompted table asks you each step. At the live table you deal with your own hands.",
                theme.SMALL,
            )
            return Strip(column(words, None, margin=(0, 4)))
        if (
            stage.title == AUDITION
            and isinstance(subject, Game)
            and (told := outlook(coach, subject))
        ):
            answer = Label(
                told.headline,
                theme.HEADING,
                theme.RIGHT if told.is_ready else theme.TEXT,
                theme.BOLD,
            )
            return Strip(
                column(
                    None,
                    Label("Am I ready?", colour=theme.ACCENT, weight=theme.BOLD),
                    answer,
                    aside(told.words),
                    None,
                )
            )
        return None

    def arrive(self) -> None:
        coach = Course(self.session).coach
        stops = self._stops(coach)
        page = Strip(panels := row(gap=10))
        self.columns = [[_Tile(stop) for stop in each] for each in stops.values()]
        group = QButtonGroup(page)
        for number, (stage, tiles) in enumerate(
            zip(stages(coach, self._subject), self.columns, strict=True), 1
        ):
            panels.add((self._column(number, stage, tiles, self._below(coach, stage)), 1))
        if len(self.columns) < 4:
            panels.add(
                (
                    Panel(
                        column(
                            None,
                            Cover(self._subject, self.session.preferences, 620),
                            None,
                            margin=(14, 12),
                        )
                    ),
                    2,
                )
            )
        self.columns = [tiles for tiles in self.columns if tiles]
        every = [tile for tiles in self.columns for tile in tiles]
        for tile in every:
            group.addButton(tile)
            tile.toggled.connect(partial(self._chose, tile.stop))
        self._page.put(page)
        last = [each for each in every if each.stop.id == self._choices.get(self._subject.id)]
        # A finished lesson hands on to the next thing to do.
        kept = [each for each in last if not (each.stop.done and each.stop.is_lesson)]
        self._pick(next(iter(kept or [each for each in every if not each.stop.done] or every)))

    def _pick(self, tile: _Tile) -> None:
        tile.setChecked(True)
        tile.setFocus()

    def _chose(self, stop: _Stop, on: bool) -> None:
        if on:
            self._choices[self._subject.id] = stop.id
            stop.offer()

    def press(self, key: str) -> None:
        if key in keys.ARROWS:
            at, tiles = next(
                (at, each) for at, each in enumerate(self.columns) if self.chosen in each
            )
            place = tiles.index(self.chosen) + (key == keys.DOWN) - (key == keys.UP)
            tiles = self.columns[
                (at + (key == keys.RIGHT) - (key == keys.LEFT)) % len(self.columns)
            ]
            self._pick(tiles[max(0, min(place, len(tiles) - 1))])
