"""A game's page: its path from the first lesson to the audition. Nothing on it is locked."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QWidget

from trainer.app.course import Course
from trainer.coach.knowledge import Knowledge
from trainer.coach.outlook import Outlook, outlook
from trainer.coach.path import StageKind, stages
from trainer.coach.standing import Level
from trainer.coach.today import Coach
from trainer.coach.words import describe_way_ahead
from trainer.core.language import Phrase, tr
from trainer.drills.drill import Drill, Role
from trainer.house.game import Game, Subject
from trainer.practice.lesson import Lesson
from trainer.shift.plan import HelpLevel
from trainer.ui.course.launcher import Launcher
from trainer.ui.course.tiles import PathStop, StopTile, stage_panel
from trainer.ui.exams.screen import ExamsScreen
from trainer.ui.felt.still import Cover
from trainer.ui.kit import keys, theme
from trainer.ui.kit.focus import next_in_columns
from trainer.ui.kit.widgets import Label, Panel, Slot, Strip, aside, column, row
from trainer.ui.play.lesson import LessonScreen
from trainer.ui.progress.screen import ProgressScreen
from trainer.ui.screens.screen import Navigator, Screen

_COVER_WIDTH = 620
_TABLE_TITLES = {
    HelpLevel.MODEL: Phrase("Watch the model dealer"),
    HelpLevel.GUIDED: Phrase("Live table, guided"),
    HelpLevel.PROMPTED: Phrase("Live table, prompted"),
    HelpLevel.WATCHED: Phrase("Live table, no help"),
    HelpLevel.AUDITION: Phrase("Mock audition"),
}


def _am_i_ready(ahead: Outlook) -> Strip:
    question = Label(tr("Am I ready?"), colour=theme.ACCENT, weight=theme.BOLD)
    colour = theme.RIGHT if ahead.is_ready else theme.TEXT
    answer = Label(ahead.prospect.value, theme.HEADING, colour, theme.BOLD)
    return Strip(column(None, question, answer, aside(describe_way_ahead(ahead)), None))


class PathScreen(Screen):
    """A column of stops for each stage, over the launcher for the stop that is chosen."""

    KEYS = (
        (Phrase("Arrows"), Phrase("Choose a lesson, a drill or a table")),
        ("Enter", Phrase("Start it")),
        ("P, T, S", Phrase("Start a drill as Practice, Timed or a Sprint")),
        ("Tab", Phrase("Move to its options, where the arrows choose")),
    )

    def __init__(self, navigator: Navigator, subject: Subject) -> None:
        super().__init__(navigator)
        self._subject = subject
        self._remembered = self.session.preferences.choices
        self._page = Slot()
        self._launcher = Launcher(self)
        self.columns: list[list[StopTile]] = []
        progress = self.key_button(tr("Progress"), "G", self._open_progress)
        show_rules = partial(navigator.show_help, subject, self.KEYS)
        rules = self.key_button(tr("Rules"), keys.HELP, show_rules)
        header = self.header(subject.title, progress, rules, back=tr("Home"))
        self.setLayout(column(header, (self._page, 1), self._launcher, gap=10, margin=(20, 12)))

    @property
    def subject(self) -> Subject:
        return self._subject

    @property
    def _tiles(self) -> list[StopTile]:
        return [tile for tiles in self.columns for tile in tiles]

    @property
    def chosen(self) -> StopTile:
        """The tile whose stop the launcher offers."""
        return next(tile for tile in self._tiles if tile.isChecked())

    def _open_progress(self) -> None:
        self.navigator.push(ProgressScreen(self.navigator, self._subject))

    def _open_lesson(self, lesson: Lesson) -> None:
        self.navigator.push(LessonScreen(self.navigator, self._subject, lesson))

    def _open_exams(self) -> None:
        self.navigator.push(ExamsScreen(self.navigator, self._subject))

    def _lesson_stop(self, known: Knowledge, lesson: Lesson) -> PathStop:
        text = self._subject.rules.fill_in(lesson.text)
        start = partial(self._open_lesson, lesson)
        offer = partial(self._launcher.offer, lesson.title, text, tr("Start"), start)
        is_done = lesson.id in known.lessons
        return PathStop(f"lesson {lesson.id}", lesson.title, offer, is_done=is_done, is_lesson=True)

    def _drill_stop(self, known: Knowledge, drill: Drill) -> PathStop:
        rules = self._subject.rules
        readiness = known.readiness(drill)
        note = readiness.score if readiness.asked else ""
        return PathStop(
            drill.id,
            drill.title,
            partial(self._launcher.offer_drill, drill, rules),
            note,
            is_done=known.level(drill, rules) is Level.MASTERED,
            is_extra=drill.role is not Role.DEALER,
        )

    def _table_stop(self, live: Drill, level: HelpLevel) -> PathStop:
        offer = partial(self._launcher.offer_table, live, self._subject.rules, level)
        return PathStop(level.value, _TABLE_TITLES[level], offer)

    def _exam_stop(self) -> PathStop:
        title = tr("Exam")
        words = tr(
            "A test with a pass mark: questions on the clock, and then rounds at the live table."
        )
        offer = partial(self._launcher.offer, title, words, tr("Choose"), self._open_exams)
        return PathStop("exam", title, offer)

    def _stops(self, known: Knowledge) -> dict[StageKind, list[PathStop]]:
        """Lists each stage's stops. A game with no live table has its exam after the drills."""
        subject = self._subject
        drills = [self._drill_stop(known, each) for each in subject.drills if not each.whole_rounds]
        stops = {
            StageKind.LEARN: [self._lesson_stop(known, lesson) for lesson in subject.lessons],
            StageKind.DRILL: sorted(drills, key=lambda stop: stop.is_extra),
        }
        if not isinstance(subject, Game):
            return stops
        live = subject.live
        if not live:
            stops[StageKind.DRILL].append(self._exam_stop())
            return stops
        practice = [level for level in HelpLevel if level is not HelpLevel.AUDITION]
        stops[StageKind.TABLE] = [self._table_stop(live, level) for level in practice]
        stops[StageKind.TABLE] += (self._lesson_stop(known, each) for each in subject.duty_lessons)
        stops[StageKind.AUDITION] = [self._table_stop(live, HelpLevel.AUDITION), self._exam_stop()]
        return stops

    def _below(self, coach: Coach, kind: StageKind) -> QWidget | None:
        """Makes what stands under a stage's tiles, if anything does."""
        if kind is StageKind.AUDITION and isinstance(self._subject, Game):
            ahead = outlook(coach, self._subject)
            return _am_i_ready(ahead) if ahead else None
        return None

    def _cover(self) -> Panel:
        """Fills the room that a short path leaves."""
        cover = Cover(self._subject, self.session.preferences, _COVER_WIDTH)
        return Panel(column(None, cover, None, margin=(14, 12)))

    def _lay_out_path(self, coach: Coach) -> None:
        stops = self._stops(coach.known)
        panels = row(gap=10)
        page = Strip(panels)
        self.columns = []
        for number, stage in enumerate(stages(coach, self._subject), 1):
            tiles = [StopTile(stop) for stop in stops[stage.kind]]
            panels.add((stage_panel(number, stage, tiles, self._below(coach, stage.kind)), 1))
            if tiles:
                self.columns.append(tiles)
        if len(stops) < len(StageKind):
            panels.add((self._cover(), 2))
        group = QButtonGroup(page)
        for tile in self._tiles:
            group.addButton(tile)
            tile.toggled.connect(partial(self._toggled, tile.stop))
        self._page.put(page)

    def _tile_to_start_on(self, tiles: Sequence[StopTile]) -> StopTile:
        """Finds the stop last chosen, or else the first not done. A finished lesson hands on to that."""
        last_chosen = self._remembered.get(self._subject.id)
        for tile in tiles:
            stop = tile.stop
            if stop.id == last_chosen and not (stop.is_lesson and stop.is_done):
                return tile
        return next((tile for tile in tiles if not tile.stop.is_done), tiles[0])

    def arrive(self) -> None:
        self._lay_out_path(Course(self.session).coach)
        self._pick(self._tile_to_start_on(self._tiles))

    def _pick(self, tile: StopTile) -> None:
        tile.setChecked(True)
        tile.setFocus()

    def _toggled(self, stop: PathStop, on: bool) -> None:
        if on:
            self._remembered[self._subject.id] = stop.id
            stop.offer()

    def press(self, key: str) -> None:
        if key in keys.ARROWS:
            self._pick(next_in_columns(self.columns, self.chosen, key))
