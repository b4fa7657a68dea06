"""The home screen: the games, their drills, and one Start."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from trainer.drills.drill import Drill
from trainer.house.game import Game, Subject
from trainer.house.rules_file import PUBLISHED
from trainer.practice.live import LivePlan
from trainer.ui.felt.art import draw_art
from trainer.ui.felt.still import Cover
from trainer.ui.home import navigation
from trainer.ui.home.coach import CoachStrip
from trainer.ui.home.launcher import Launcher
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look, elided
from trainer.ui.kit.paint import smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Label, Panel, column, row
from trainer.ui.screens.screen import Navigator, Screen
from trainer.ui.screens.who import WhoScreen


class _Logo(QWidget):
    def sizeHint(self) -> QSize:
        return QSize(px(36), px(36))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_art(painter, "icon", QRectF(0, (self.height() - px(36)) / 2, px(36), px(36)))


class HomeScreen(Screen):
    KEYS = (
        ("Arrows", "Choose a drill"),
        ("Tab", "Move to the mode and its options, where the arrows choose"),
        ("Enter", "Start"),
        ("L", "The lessons of the chosen drill's game"),
    )

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.launcher = Launcher(self._start)
        self.tiles: dict[Drill, Button] = {}
        self._group = QButtonGroup(self)
        self._lessons: dict[Subject, Button] = {}
        house = self.session.house.name
        self.coach = CoachStrip(self)
        name = column(
            Label("Dealer Trainer", theme.LARGE + 2, weight=theme.BOLD), gap=0, margin=(6, 0)
        )
        if house != PUBLISHED:
            name.add(Label(elided(house, theme.SMALL, 170), theme.SMALL - 1, theme.ACCENT))
        header = row(
            _Logo(),
            name,
            None,
            self.key_button(
                "Progress", "P", lambda: navigation.open_progress(navigator, self.drill)
            ),
            self.key_button("Exams", "X", partial(navigation.open_exams, navigator)),
            self.key_button("Lab", "B", lambda: navigation.open_lab(navigator, self._game_index)),
            self.key_button(
                "House rules", "R", lambda: navigation.open_house_rules(navigator, self._game_index)
            ),
            self.key_button("Desk", "D", partial(navigation.open_desk, navigator)),
            self.key_button("Settings", "S", partial(navigation.open_settings, navigator)),
            self.key_button(
                "Help", keys.HELP, lambda: navigator.show_help(self.subject, self.KEYS)
            ),
            *self._people(),
            gap=4,
        )
        games = row(*((self._game_panel(game), 1) for game in self.session.games), gap=10)
        others = map(self._subject_strip, self.session.other_subjects)
        self.setLayout(
            column(header, (games, 1), *others, self.coach, self.launcher, gap=8, margin=(20, 10))
        )
        self.shortcuts |= {
            keys.ENTER: self._start,
            "L": lambda: navigation.open_lessons(navigator, self.subject),
        }
        next(iter(self.tiles.values())).setChecked(True)
        self.launcher.show_drill(self.drill, self.session.subject_of(self.drill).rules)

    def _people(self) -> list[Button]:
        """The trainee, and one click away the last other person who trained here."""
        navigator, me = self.navigator, self.session.profile
        who = partial(WhoScreen, navigator, must_answer=False)
        name = Button(
            me.name, lambda: navigator.push(who()), "U", size=theme.SMALL + 1, height=34, most=120
        )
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

    def _learn(self, subject: Subject) -> Button:
        opens = partial(navigation.open_lessons, self.navigator, subject)
        self._lessons[subject] = Button("Learn", opens, height=30, size=theme.SMALL + 1)
        return self._lessons[subject]

    def _subject_strip(self, subject: Subject) -> Panel:
        title = Label(f"{subject.title}, for any game", theme.BODY + 1, weight=theme.BOLD)
        tiles = row(*((self._tile(subject, drill), 1) for drill in subject.drills), gap=6)
        return Panel(row(title, (tiles, 1), self._learn(subject), gap=20, margin=(14, 6)))

    def _game_panel(self, game: Game) -> Panel:
        learn = self._learn(game)
        title = row(Label(game.title, theme.LARGE + 1, weight=theme.BOLD), None, learn)
        body = column(Cover(game, self.session.preferences, 420), title, gap=6, margin=(14, 14))
        for group in dict.fromkeys(drill.group for drill in game.drills):
            tiles = [
                (self._tile(game, drill), 1)
                for drill in game.drills
                if drill.group == group and not drill.leads_to
            ]
            body.add(None, Label(group, theme.SMALL, theme.MUTED), row(*tiles, gap=6))
        return Panel(body)

    @property
    def _game_index(self) -> int:
        return next(
            (at for at, game in enumerate(self.session.games) if self.drill in game.drills), 0
        )

    @property
    def subject(self) -> Subject:
        return self.session.subject_of(self.drill)

    def tab_order(self) -> list[QWidget]:
        """From any drill, one Tab reaches its options."""
        lessons: list[QWidget] = list(self._lessons.values())
        return lessons + [each for each in super().tab_order() if each not in lessons]

    def _tile(self, game: Subject, drill: Drill) -> Button:
        tile = self.tiles[drill] = Button(drill.short or drill.title, height=36)
        tile.setAccessibleName(f"{game.title}: {drill.title}")
        tile.setCheckable(True)
        tile.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        tile.toggled.connect(partial(self._chosen, drill))
        self._group.addButton(tile)
        return tile

    def _chosen(self, drill: Drill, on: bool) -> None:
        if on:
            self.drill = drill
            subject = self.session.subject_of(drill)
            way_in = next((each for each in subject.drills if each.leads_to == drill.id), None)
            self.launcher.show_drill(drill, subject.rules, way_in)

    def start_drill(self, drill: Drill) -> None:
        self.tiles[self.session.drill(drill.leads_to or drill.id)].setChecked(True)
        self.launcher.choose_way_in(prompted=bool(drill.leads_to))
        self._start()

    def _start(self) -> None:
        plan = self.launcher.plan()
        if isinstance(plan, LivePlan):
            self.navigator.start_live(plan)
        else:
            self.navigator.start(plan)

    def arrive(self) -> None:
        self.coach.refresh()
        done = self.session.logbook.knowledge().lessons
        for game, button in self._lessons.items():
            button.set_label(
                f"Lessons {sum(each.id in done for each in game.lessons)}/{len(game.lessons)}"
            )
            button.setAccessibleName(f"Learn {game.title}")
        self.tiles[self.drill].setFocus()

    def press(self, key: str) -> None:
        if key in keys.ARROWS and self.hasFocus():
            self.arrive()
