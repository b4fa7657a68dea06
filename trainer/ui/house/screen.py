"""The house rules editor. The figures follow each key, and nothing changes until it is applied."""

from functools import partial

from PySide6.QtWidgets import QStackedLayout

from trainer.app.preferences import Preferences
from trainer.core.errors import InputError
from trainer.core.language import shown_name, tr
from trainer.core.rules import Rules
from trainer.house.game import Game, Subject
from trainer.house.house import PUBLISHED, House
from trainer.house.rules_file import fields_of, load_house, read_fields, to_toml, warnings
from trainer.house.table_rules import TABLE, table_fields
from trainer.scene.scene import Chips, Scene
from trainer.table.money.words import MONEY_IN_WORDS, describe_chips
from trainer.ui.felt.still import Preview
from trainer.ui.house.form import HouseForm
from trainer.ui.house.table_form import TableForm
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.fields import Notice, TextField
from trainer.ui.kit.widgets import Label, Panel, Scroller, Slot, Strip, column, row
from trainer.ui.lab.par import Outcomes
from trainer.ui.screens.question import leave_editor
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen

_CHIPS_LAYOUT = "any/chips"


class _GamePage(Strip):
    """One game's form and felt, beside what its bets come to."""

    def __init__(self, game: Game, rules: Rules, preferences: Preferences) -> None:
        self.form = HouseForm(game, rules)
        self.outcomes = Outcomes(game, with_counts=False)
        self._felt = Preview(game, preferences)
        self.show_rules(rules)
        fields = Panel(column(Scroller(column(self.form, (self._felt, 1))), margin=(20, 14)))
        super().__init__(row((fields, 6), (self.outcomes, 5), gap=10))

    def show_rules(self, rules: Rules) -> None:
        self.outcomes.price(rules)
        self._felt.show_rules(rules)


class _TablePage(Strip):
    """The form for the chips and calls, beside what they come to in words and on the felt."""

    def __init__(self, any_game: Game, rules: Rules, preferences: Preferences) -> None:
        self.form = TableForm(rules)
        self._words = Label("", theme.BODY, wrap=True)
        self._felt = Preview(any_game, preferences, Scene(_CHIPS_LAYOUT))
        self.show_rules(rules)
        fields = Panel(column(Scroller(column(self.form)), margin=(20, 14)))
        result = Panel(column(self._words, (self._felt, 1), margin=(20, 14)))
        super().__init__(row((fields, 6), (result, 5), gap=10))

    def show_rules(self, rules: Rules) -> None:
        paragraphs = (*describe_chips(rules.chips), *map(rules.fill_in, MONEY_IN_WORDS))
        self._words.setText("\n\n".join(paragraphs))
        cuts = tuple((chip.cents,) * chip.cut for chip in rules.chips)
        self._felt.show_rules(rules, Scene(_CHIPS_LAYOUT, (Chips("short", cuts),)))


class HouseScreen(Screen):
    """A page for each game, and a last one for what all the tables share."""

    KEYS = FORM_KEYS
    guarded = True

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._games = self.session.published_games
        self._tabs = Segments("", [*(game.title for game in self._games), tr("Chips and calls")])
        self._body = Slot()
        self.notice = Notice()
        self._name = TextField(
            tr("Name of these rules"), hint=tr("Your casino"), width=220, height=36
        )
        footer = row(
            Label(tr("Name"), colour=theme.MUTED),
            self._name,
            (self.notice, 1),
            Button(tr("Open a file"), self._open_file),
            Button(tr("Save a file"), self._save_file),
            Button(shown_name(PUBLISHED), self._edit_published),
            Button(tr("Apply"), self._apply, look=Look.PRIMARY, width=110),
            margin=(16, 0),
        )
        header = self.header(tr("House rules"), self._tabs, leave=self._leave)
        self.setLayout(column(header, (self._body, 1), Panel(footer, 68), gap=10, margin=(20, 12)))
        self._edit(self.session.house)
        self._tabs.changed.connect(self._turn_to)

    @property
    def subject(self) -> Subject:
        return self.session.subjects[self._tabs.chosen % len(self.session.subjects)]

    @property
    def unsaved(self) -> bool:
        try:
            return self._read_house() != self.session.house
        except InputError:
            return True

    def _leave(self) -> None:
        leave_editor(self, tr("They take effect only when you press Apply."))

    def _edit(self, house: House) -> None:
        """Makes every page anew, with a house's rules in its form."""
        preferences = self.session.preferences
        self._name.setText("" if house.name == PUBLISHED else house.name)
        self._pages = QStackedLayout()
        self._body.put(Strip(self._pages))
        self._game_pages = {
            game: _GamePage(game, house.rules[game.id], preferences) for game in self._games
        }
        for game, page in self._game_pages.items():
            page.form.changed.connect(partial(self._check_game, game))
            self._pages.addWidget(page)
        self._table_page = _TablePage(self._games[0], house.table, preferences)
        self._table_page.form.changed.connect(self._check_table)
        self._pages.addWidget(self._table_page)
        self._pages.setCurrentIndex(self._tabs.chosen)
        self.notice.say(" ".join(self._warnings(house)), theme.WRONG)

    def _edit_published(self) -> None:
        self._edit(read_fields({}, self._games))

    def _turn_to(self, index: int) -> None:
        """Shows a page. The games' felts and figures take up new chips once their page is left."""
        if self._pages.currentWidget() is self._table_page:
            for game in self._games:
                self._check_game(game)
            self._check_table()
        self._pages.setCurrentIndex(index)

    def _warnings(self, house: House) -> list[str]:
        return [line for game in self._games for line in warnings(game, house.rules[game.id])]

    def _read_house(self) -> House:
        table = self._table_page.form.rules()
        by_game = {
            game.id: fields_of(game, page.form.rules(table))
            for game, page in self._game_pages.items()
        }
        fields = {"name": self._name.text(), TABLE: table_fields(table), **by_game}
        return read_fields(fields, self._games)

    def _check_table(self) -> None:
        with self.notice.refusing():
            self._table_page.show_rules(self._read_house().table)
            self.notice.clear()

    def _check_game(self, game: Game) -> None:
        page = self._game_pages[game]
        page.outcomes.mark_stale()
        with self.notice.refusing():
            rules = page.form.rules(self._table_page.form.rules())
            page.show_rules(rules)
            self.notice.say(" ".join(warnings(game, rules)), theme.WRONG)

    def _open_file(self) -> None:
        file = files.ask_to_open(self, tr("House rules ({patterns})", patterns="*.toml *.txt"))
        if not file:
            return
        with self.notice.refusing():
            house = load_house(file, self._games)
            self._edit(house)
            if not self._warnings(house):
                self.notice.done(tr("Opened. Press Apply to train on these rules."))

    def _save_file(self) -> None:
        with self.notice.refusing():
            house = self._read_house()
            text = to_toml(house, self._games)
            files.save(self.notice, f"{shown_name(house.name)}.toml", text.encode)

    def _apply(self) -> None:
        with self.notice.refusing():
            house = self._read_house()
            self.session.set_house(house)
            self.navigator.restart()
            news = tr("Now training on: {house}.", house=shown_name(house.name))
            self.navigator.banner.tell(" ".join([news, *self._warnings(house)]), briefly=True)
