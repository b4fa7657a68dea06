"""The home screen: the games, their drills, and one Start."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from trainer.drills.drill import Drill
from trainer.drills.game import Game, Subject
from trainer.ui import keys, theme
from trainer.ui.buttons import Button, toggle
from trainer.ui.felt.art import draw_art
from trainer.ui.felt.still import Cover
from trainer.ui.screens.help import HelpScreen
from trainer.ui.screens.launcher import Launcher
from trainer.ui.screens.screen import Navigator, Screen
from trainer.ui.theme import px
from trainer.ui.widgets import Label, Panel, column, row, smooth_painter

_KEYS = (
    ("Arrows", "Choose a drill"),
    ("Tab", "Move to the mode and its options, where the arrows choose"),
    ("Enter", "Start"),
)


class _Logo(QWidget):
    def rescale(self) -> None:
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(px(36), px(36))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_art(painter, "icon", QRectF(0, (self.height() - px(36)) / 2, px(36), px(36)))


class HomeScreen(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.launcher = Launcher(self._start)
        self.tiles: dict[Drill, Button] = {}
        self._group = QButtonGroup(self)
        preferences = self.session.preferences
        header = row(
            _Logo(),
            Label("Dealer Trainer", theme.HEADING, weight=theme.BOLD),
            Label("Pick a drill and start. Every answer is graded exactly.", colour=theme.MUTED),
            None,
            toggle(
                "Four-colour deck", preferences.four_colour, partial(self._prefer, "four_colour")
            ),
            toggle("Animation", preferences.animate, partial(self._prefer, "animate")),
            self.keyed("Help", keys.HELP, self._help),
            gap=12,
        )
        games = row(*((self._game_panel(game), 1) for game in self.session.games), gap=12)
        others = [each for each in self.session.subjects if not isinstance(each, Game)]
        tiles = (self._tile(each, drill) for each in others for drill in each.drills)
        any_game = Panel(
            row(
                Label("For every game", theme.SMALL, theme.MUTED),
                *tiles,
                None,
                gap=12,
                margin=(14, 10),
            )
        )
        self.setLayout(column(header, (games, 1), any_game, self.launcher, gap=12, margin=(20, 14)))
        self.shortcuts[keys.ENTER] = self._start
        next(iter(self.tiles.values())).setChecked(True)

    def _game_panel(self, game: Game) -> Panel:
        cover = Cover(game, self.session.preferences, 420)
        body = column(
            cover, Label(game.title, theme.LARGE + 1, weight=theme.BOLD), gap=6, margin=(14, 14)
        )
        for group in dict.fromkeys(drill.group for drill in game.drills):
            tiles = [(self._tile(game, drill), 1) for drill in game.drills if drill.group == group]
            body.add(Label(group, theme.SMALL, theme.MUTED))
            body.add(row(*tiles, gap=6))
        body.add(None)
        return Panel(body)

    def _tile(self, game: Subject, drill: Drill) -> Button:
        tile = self.tiles[drill] = Button(drill.short or drill.title, height=40)
        tile.setAccessibleName(f"{game.title}: {drill.title}")
        tile.setCheckable(True)
        tile.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        tile.toggled.connect(partial(self._chosen, drill))
        self._group.addButton(tile)
        return tile

    def _chosen(self, drill: Drill, on: bool) -> None:
        if on:
            self.drill = drill
            self.launcher.show_drill(drill, self.session.subject_of(drill).rules)

    def _prefer(self, name: str, on: bool) -> None:
        setattr(self.session.preferences, name, on)
        self.update()

    def _start(self) -> None:
        self.navigator.start(self.launcher.plan())

    def _help(self) -> None:
        self.navigator.push(HelpScreen(self.navigator, self.session.subject_of(self.drill), _KEYS))

    def arrive(self) -> None:
        self.tiles[self.drill].setFocus()

    def press(self, key: str) -> None:
        if key in keys.ARROWS and self.hasFocus():
            self.arrive()
