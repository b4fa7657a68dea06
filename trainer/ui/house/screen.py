"""The house rules editor. The figures follow each key, and nothing changes until it is applied."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QStackedLayout

from trainer.core.errors import FieldError, InputError
from trainer.core.rules import Rules
from trainer.house.game import Game, Subject
from trainer.house.house import PUBLISHED, House
from trainer.house.rules_file import fields_of, load_house, read_fields, to_toml, warnings
from trainer.house.table_rules import TABLE, read_table, table_fields
from trainer.scene.scene import Chips, Scene
from trainer.table.money.words import MONEY_IN_WORDS, describe_chips
from trainer.ui.felt.still import Preview
from trainer.ui.house.form import HouseForm
from trainer.ui.house.table_form import TableForm, table_error
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.fields import Notice, TextField
from trainer.ui.kit.widgets import Label, Panel, Scroller, Slot, Strip, column, row
from trainer.ui.lab.par import Outcomes
from trainer.ui.screens.question import leave_editor
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen


class HouseScreen(Screen):
    KEYS = FORM_KEYS
    guarded = True

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._games = self.session.published_games
        self._tabs = Segments("", [*(game.title for game in self._games), "Chips and calls"])
        self._body = Slot()
        self.notice = Notice()
        self._name = TextField("Name of these rules", hint="Your casino", width=220, height=36)
        actions = row(
            Label("Name", colour=theme.MUTED),
            self._name,
            (self.notice, 1),
            Button("Open a file", self._open),
            Button("Save a file", self._save),
            Button("Published rules", lambda: self._edit(read_fields({}, self._games))),
            Button("Apply", self._apply, look=Look.PRIMARY, width=110),
            margin=(16, 0),
        )
        header = self.header("House rules", self._tabs, leave=self._leave)
        self.setLayout(column(header, (self._body, 1), Panel(actions, 68), gap=10, margin=(20, 12)))
        self._edit(self.session.house)
        self._tabs.changed.connect(self._turn)

    @property
    def subject(self) -> Subject:
        return self.session.subjects[self._tabs.chosen % len(self.session.subjects)]

    def _edit(self, house: House) -> None:
        self._name.setText("" if house.name == PUBLISHED else house.name)
        self._forms = {game: HouseForm(game, house.rules[game.id]) for game in self._games}
        self._pages = QStackedLayout()
        self._body.put(Strip(self._pages))
        self._table = TableForm(house.table)
        self._repricers = list[Callable[[], None]]()
        for game, form in self._forms.items():
            outcomes = Outcomes(game, counts=False)
            outcomes.price(house.rules[game.id])
            felt = Preview(game, self.session.preferences)
            felt.show_rules(house.rules[game.id])
            self._repricers.append(partial(self._reprice, game, outcomes, felt))
            form.changed.connect(self._repricers[-1])
            fields = Panel(column(Scroller(column(form, (felt, 1))), margin=(20, 14)))
            self._pages.addWidget(Strip(row((fields, 6), (outcomes, 5), gap=10)))
        self._in_words = Label("", theme.BODY, wrap=True)
        self._rack = Preview(self._games[0], self.session.preferences, Scene("any/chips"))
        self._table.changed.connect(self._check_table)
        self._show_table(house.table)
        fields = Panel(column(Scroller(column(self._table)), margin=(20, 14)))
        shown = Panel(column(self._in_words, (self._rack, 1), margin=(20, 14)))
        self._pages.addWidget(Strip(row((fields, 6), (shown, 5), gap=10)))
        self._pages.setCurrentIndex(self._tabs.chosen)
        self.notice.say(
            " ".join(w for g in self._games for w in warnings(g, house.rules[g.id])), theme.WRONG
        )

    def _turn(self, index: int) -> None:
        """A game's felt and figures take up the chips when its page is turned to."""
        if self._pages.currentIndex() == len(self._games) > index:
            for reprice in self._repricers:
                reprice()
            self._check_table()
        self._pages.setCurrentIndex(index)

    def _table_rules(self) -> Rules:
        try:
            return read_table(self._table.fields())
        except FieldError as error:
            raise table_error(error) from None

    def _show_table(self, table: Rules) -> None:
        lines = (*describe_chips(table.chips), *map(table.fill_in, MONEY_IN_WORDS))
        self._in_words.setText("\n\n".join(lines))
        stacks = tuple((chip.cents,) * chip.cut for chip in table.chips)
        self._rack.show_rules(table, Scene("any/chips", (Chips("short", stacks),)))

    def _check_table(self) -> None:
        with self.notice.refusing():
            self._show_table(self._house().table)
            self.notice.clear()

    def _reprice(self, game: Game, outcomes: Outcomes, felt: Preview) -> None:
        outcomes.set_aside()
        with self.notice.refusing():
            rules = self._forms[game].rules(self._table_rules())
            outcomes.price(rules)
            felt.show_rules(rules)
            self.notice.say(" ".join(warnings(game, rules)), theme.WRONG)

    def _house(self) -> House:
        table = self._table_rules()
        fields = {game.id: fields_of(game, form.rules(table)) for game, form in self._forms.items()}
        return read_fields(
            {"name": self._name.text(), TABLE: table_fields(table), **fields}, self._games
        )

    def _open(self) -> None:
        if file := files.ask_to_open(self, "House rules (*.toml *.txt)"):
            with self.notice.refusing():
                self._edit(load_house(file, self._games))
                if not self.notice.text():
                    self.notice.done("Opened. Press Apply to train on these rules.")

    def _save(self) -> None:
        with self.notice.refusing():
            house = self._house()
            files.save(self.notice, f"{house.name}.toml", to_toml(house, self._games).encode)

    def _apply(self) -> None:
        with self.notice.refusing():
            house = self._house()
            self.session.set_house(house)
            self.navigator.restart()
            cautions = (
                each for game in self._games for each in warnings(game, house.rules[game.id])
            )
            text = " ".join([f"Now training on: {house.name}.", *cautions])
            self.navigator.banner.tell(text, briefly=True)

    @property
    def unsaved(self) -> bool:
        try:
            return self._house() != self.session.house
        except InputError:
            return True

    def _leave(self) -> None:
        leave_editor(self, "They take effect only when you press Apply.")
