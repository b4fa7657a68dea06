"""Runs today's practice. It shows between the parts, and at the end says what improved."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from msgspec import structs

from trainer.app.course import Course
from trainer.coach.outlook import outlook
from trainer.coach.standing import DAY
from trainer.coach.today import DayPart, DonePart
from trainer.core.language import Phrase
from trainer.house.game import Subject
from trainer.practice.lesson import Lesson
from trainer.practice.run import Run
from trainer.shift.plan import LivePlan
from trainer.shift.report import report_on_rounds
from trainer.ui.course.days import days_panel
from trainer.ui.course.parts import day_list, describe_last_part, describe_part, part_title
from trainer.ui.felt.still import Preview
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.meter import filled_meter
from trainer.ui.kit.widgets import Box, Label, Panel, Slot, Strip, aside, column, row, section
from trainer.ui.play.lesson import LessonScreen
from trainer.ui.screens.screen import Navigator, Screen

_MOST_OVERRUN = 2.5
"""A part counts for at most this many times its expected length, so a tea break ends no day."""
_ENOUGH_TO_WORRY = 4
Outcome = tuple[bool, int, int]
"""Whether a part was finished, and how much of how much was right."""


class TodayScreen(Screen):
    KEYS = (
        ("Enter", Phrase("Go on")),
        ("S", Phrase("Skip this kind of practice today")),
        ("Esc", Phrase("Stop for now")),
    )

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._course = Course(self.session)
        self._page = Slot()
        self.day = self._course.day
        self.part: DayPart | None = None
        self._run: Run | None = None
        self._running: tuple[DayPart, float, Callable[[], Outcome]] | None = None
        header = self.header(f"Today  ·  {self.subject.title}", back="Home")
        self.setLayout(column(header, (self._page, 1), gap=12, margin=(20, 12)))

    @property
    def subject(self) -> Subject:
        return self._course.coach.game_of(self.day)

    def go_on(self) -> None:
        if not (part := self.part):
            self.navigator.pop()
            return
        began = self.session.clock()
        navigator = self.navigator
        logbook = self.session.logbook
        self._run = None
        if lesson := part.lesson:
            navigator.push(shown := LessonScreen(navigator, part.subject, lesson))
            self._running = (
                part,
                began,
                lambda: (lesson.id in logbook.lessons_finished(), *shown.tally),
            )
        elif isinstance(plan := self._course.plan(part), LivePlan):
            shift = navigator.start_live(plan, goes_on=True)

            def dealt() -> Outcome:
                report = report_on_rounds(shift.rounds)
                return shift.head.finished, report.clean_rounds, report.rounds

            self._running = part, began, dealt
        else:
            run = self._run = navigator.start(plan, lambda run: None)
            self._running = (
                part,
                began,
                lambda: (not run.was_quit, sum(e.right for e in run.scored), len(run.scored)),
            )

    def _log(self) -> None:
        """Counts the part that has just ended. One that was only looked at takes no time from the day."""
        if running := self._running:
            self._running = None
            (part, began, outcome) = running
            finished, right, asked = outcome()
            seconds = min(self.session.clock() - began, _MOST_OVERRUN * part.seconds)
            if finished or asked:
                done = DonePart(
                    part.kind,
                    seconds,
                    finished,
                    part.lesson.id if part.lesson else "",
                    right,
                    asked,
                )
                self.day = self._course.log(self.day, done)

    def leave(self) -> None:
        self._log()

    def _skip(self) -> None:
        if self.part:
            self.day = self._course.skip(self.day, self.part.kind)
            self.arrive()

    def add_minutes(self) -> None:
        self.day = self._course.add_minutes(self.day)
        self.arrive()

    def arrive(self) -> None:
        self._log()
        coach = self._course.coach
        coming = coach.parts_to_come(self.day)
        self.part = next(iter(coming), None)
        planned = coach.seconds_planned(self.day)
        spent = self.day.seconds()
        minutes = max(round(spent / 60), 1 if spent else 0)
        heading = row(
            Label("Your practice", theme.LARGE, weight=theme.BOLD),
            None,
            Label(f"{minutes} of {planned / 60:.0f} minutes", colour=theme.MUTED),
        )
        done = section(
            heading,
            filled_meter("Today", spent / planned),
            Strip(height=4),
            day_list(self.day, coming, planned - spent, theme.BODY + 1),
            None,
        )
        side = column(
            (done, 1), (Panel(column((days_panel(self._course), 1), margin=(20, 14))), 1), gap=12
        )
        self.shortcuts = {keys.ESCAPE: self.navigator.pop, keys.ENTER: self.go_on}
        main = self._next(self.part) if self.part else self._ending()
        self._page.put(Strip(row((Panel(main), 3), (side, 2), gap=12)))
        self.setFocus()

    def _go_button(self, label: str) -> Button:
        return Button(label, self.go_on, keys.ENTER, Look.PRIMARY, height=60, width=200, size=20)

    def _last_part(self) -> list[Box]:
        """Says how the last part went. After a hard one, it offers the lesson on what was missed most."""
        if not self.day.done or self.day.done[-1].kind in self.day.skipped:
            return []
        line = row(
            Label(describe_last_part(self.day.done[-1]), theme.LARGE, weight=theme.SEMIBOLD),
            None,
            gap=16,
        )
        scored = self._run.scored if self._run else []
        missed = Counter(each.dealt.drill for each in scored if not each.right)
        for drill, _ in (
            missed.most_common(1) if 2 * missed.total() > len(scored) >= _ENOUGH_TO_WORRY else ()
        ):
            subject = self.session.subject_of(drill)
            if lesson := next((each for each in subject.lessons if each.drill is drill), None):
                again = partial(self._reread, subject, lesson)
                line.add(self.key_button(f"See “{lesson.title}” again", "L", again, Look.PLAIN, 38))
        return [line]

    def _reread(self, subject: Subject, lesson: Lesson) -> None:
        self.navigator.push(LessonScreen(self.navigator, subject, lesson))

    def _next(self, part: DayPart) -> Box:
        skip = self.key_button("Skip this today", "S", self._skip)
        return column(
            *self._last_part(),
            Label("Next", colour=theme.ACCENT, weight=theme.BOLD),
            Label(part_title(part), theme.FIGURE - 4, weight=theme.BOLD, wrap=True),
            Label(describe_part(part), theme.LARGE, theme.MUTED, wrap=True),
            (Preview(part.subject, self.session.preferences), 1),
            row(self._go_button("Go on"), skip, None, gap=16),
            gap=14,
            margin=(32, 26),
        )

    def _ending(self) -> Box:
        coach = self._course.coach
        improved = self._course.improved(self.day)
        gains = (
            row(
                Label("↑", theme.LARGE, theme.RIGHT, theme.BOLD, width=22),
                (Label(each, theme.LARGE - 1, wrap=True), 1),
            )
            for each in improved
        )
        none = aside(
            "Nothing is clearly better yet. That is usual for one day: come back tomorrow.",
            theme.BODY,
        )
        page = column(
            Label(
                "That is all for today" if self.day.skipped else "✓ Done for today",
                theme.FIGURE - 4,
                theme.TEXT if self.day.skipped else theme.RIGHT,
                theme.BOLD,
            ),
            Label("What improved", colour=theme.ACCENT, weight=theme.BOLD),
            *(gains if improved else [none]),
            gap=14,
            margin=(32, 26),
        )
        if told := outlook(coach, coach.game_of(self.day)):
            chance = "" if told.chance is None else f" Your chance of a pass is {told.figure}."
            ready = Label(f"{told.headline}.{chance} {told.words}", theme.LARGE - 1, wrap=True)
            page.add(Label("Are you ready?", colour=theme.ACCENT, weight=theme.BOLD), ready)
        later = structs.replace(
            coach, known=structs.replace(coach.known, now=coach.known.now + DAY)
        )
        if first := later.next_part(later.begin_day()):
            name = (
                f"the lesson “{first.lesson.title}”" if first.lesson else part_title(first).lower()
            )
            page.add(aside(f"First thing tomorrow: {name}.", theme.BODY + 1))
        more = self.key_button("Ten more minutes", "M", self.add_minutes, Look.PLAIN, 60)
        page.add(
            (Preview(self.subject, self.session.preferences), 1),
            row(self._go_button("Finish"), more, None, gap=16),
        )
        return page
