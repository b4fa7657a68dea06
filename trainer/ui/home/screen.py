"""The home screen: today's practice with one Start, and the games."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.app.course import Course
from trainer.coach.path import empty_stages, stages
from trainer.coach.today import Coach
from trainer.core.language import Phrase
from trainer.house.game import Subject
from trainer.house.house import PUBLISHED
from trainer.ui.course.days import days_panel
from trainer.ui.course.parts import day_list
from trainer.ui.felt.art import draw_art
from trainer.ui.home import on_demand
from trainer.ui.home.cards import SubjectCard
from trainer.ui.home.trainers import TOOLS, TrainersScreen, demonstrate
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look, elided
from trainer.ui.kit.paint import smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Label, Panel, Slot, column, row
from trainer.ui.screens.screen import Navigator, Screen
from trainer.ui.screens.settings import SettingsScreen
from trainer.ui.screens.who import WhoScreen


class _Logo(QWidget):
    def sizeHint(self) -> QSize:
        return QSize(px(36), px(36))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_art(painter, "icon", QRectF(0, (self.height() - px(36)) / 2, px(36), px(36)))


class HomeScreen(Screen):
    KEYS = (
        ("Enter", Phrase("Start today's practice")),
        ("1, 2, 3, 4", Phrase("Open a game, or the chips")),
        ("Tab, Enter", Phrase("Move to a game, and open it")),
        ("D, R, B, X", Phrase("For trainers: the desk, house rules, the Lab, exams")),
    )

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        session = self.session
        self._today = Slot()
        name = column(
            Label("Dealer Trainer", theme.LARGE + 2, weight=theme.BOLD), gap=0, margin=(6, 0)
        )
        if (house := session.house.name) != PUBLISHED:
            name.add(Label(elided(house, theme.SMALL, 170), theme.SMALL - 1, theme.ACCENT))
        header = row(
            _Logo(),
            name,
            None,
            self.key_button(
                "Progress", "P", lambda: on_demand.open_progress(navigator, self.subject)
            ),
            *self._for_the_trainer(),
            self.key_button("For trainers", "T", lambda: navigator.push(TrainersScreen(navigator))),
            self.key_button("Settings", "S", lambda: navigator.push(SettingsScreen(navigator))),
            self.key_button(
                "Help", keys.HELP, lambda: navigator.show_help(self.subject, self.KEYS)
            ),
            *self._people(),
            gap=4,
        )
        self.cards = {
            each: SubjectCard(
                each, session.preferences, partial(on_demand.open_path, navigator, each)
            )
            for each in (*session.games, *session.other_subjects)
        }
        self.shortcuts |= {
            str(number): card.click for number, card in enumerate(self.cards.values(), 1)
        }
        self.shortcuts |= {
            key: partial(opens, navigator) for key, (_, _, opens) in TOOLS.items() if key != "M"
        }
        games = row(*((self.cards[game], 1) for game in session.games), gap=12)
        others = (self.cards[each] for each in session.other_subjects)
        self.setLayout(column(header, (self._today, 1), games, *others, gap=12, margin=(20, 12)))

    @property
    def subject(self) -> Subject:
        course = Course(self.session)
        return course.coach.game_of(course.day)

    def _for_the_trainer(self) -> list[Button]:
        """Only a computer that opened a class file has a trainer to send work to."""
        if not self.session.follows_a_class or self.session.demonstration:
            return []
        return [
            self.key_button(
                "Save for my trainer", "V", partial(on_demand.save_for_trainer, self.navigator)
            )
        ]

    def _people(self) -> list[Button]:
        """The trainee, and one click away the last other person who trained here."""
        navigator = self.navigator
        me = self.session.profile
        if self.session.demonstration:
            stop = partial(demonstrate, navigator, on=False)
            return [self.key_button("End the demonstration", "U", stop, Look.PRIMARY, 34)]

        def who() -> None:
            navigator.push(WhoScreen(navigator, must_answer=False))

        name = Button(me.name, who, "U", size=theme.SMALL + 1, height=34, most=120)
        name.setAccessibleName(f"{me.name} is training. Change")
        self.shortcuts["U"] = name.click
        others = [each for each in self.session.recent if each.id != me.id][:1]
        return [
            *(
                Button(
                    f"Switch to {each.name}",
                    partial(navigator.train_as, each),
                    look=Look.QUIET,
                    size=theme.SMALL + 1,
                    most=150,
                )
                for each in others
            ),
            name,
        ]

    def _today_panel(self, course: Course, coach: Coach) -> Panel:
        day = course.day
        coming = coach.parts_to_come(day)
        left = coach.seconds_planned(day) - day.seconds()
        title, colour = ("Today", theme.TEXT) if coming else ("✓ Done for today", theme.RIGHT)
        title = title if coming or day.done else "Nothing more today"
        length = f"{round(left / 60)} minutes{' left' * bool(day.done)}  ·  " * bool(coming)
        heading = row(
            Label(title, theme.FIGURE - 6, colour, theme.BOLD),
            Label(f"{length}{coach.game_of(day).title}", theme.LARGE, theme.MUTED),
            None,
            gap=16,
        )
        label = "Ten more minutes" if not coming else "Go on" if day.done else "Start"
        start = partial(on_demand.start_today, self.navigator)
        button = Button(
            label,
            start,
            keys.ENTER,
            Look.PRIMARY if coming else Look.PLAIN,
            height=56,
            width=220,
            size=21,
        )
        self.shortcuts[keys.ENTER] = button.click
        asks = "Change my plan" if course.goal.games else "Set my games and audition date"
        goal = self.key_button(
            asks,
            "G",
            partial(on_demand.open_goal, self.navigator),
            Look.QUIET if course.goal.games else Look.PLAIN,
            56,
        )
        plan = column(
            heading,
            None,
            day_list(day, coming, left, theme.LARGE),
            None,
            row(button, goal, None, gap=16),
            gap=6,
        )
        return Panel(row((plan, 5), (days_panel(course), 3), gap=56, margin=(28, 18)))

    def arrive(self) -> None:
        course = Course(self.session)
        coach = course.coach
        self._today.put(self._today_panel(course, coach))
        for subject, card in self.cards.items():
            begun = coach.known.has_begun(subject)
            card.show_stages(stages(coach, subject) if begun else empty_stages(subject))
        self.setFocus()

    def press(self, key: str) -> None:
        if key in keys.ARROWS:
            self.focusNextPrevChild(key in (keys.RIGHT, keys.DOWN))
