"""The house rules editor. The figures follow each key, and nothing changes until it is applied."""

from functools import partial

from PySide6.QtWidgets import QStackedLayout

from trainer.core.errors import InputError
from trainer.house.game import Game, Subject
from trainer.house.rules_file import (
    PUBLISHED,
    House,
    fields_of,
    load_house,
    read_fields,
    to_toml,
    warnings,
)
from trainer.ui.felt.still import Preview
from trainer.ui.house.form import HouseForm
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

    def __init__(self, navigator: Navigator, first: int) -> None:
        super().__init__(navigator)
        self._games = self.session.published_games
        self._tabs = Segments("", [game.title for game in self._games], first)
        self._body, self.notice = Slot(), Notice()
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
        header = self.header("House rules", self._tabs, back="Home", leave=self._leave)
        self.setLayout(column(header, (self._body, 1), Panel(actions, 68), gap=10, margin=(20, 12)))
        self._edit(self.session.house)
        self._tabs.changed.connect(self._turn)

    @property
    def subject(self) -> Subject:
        return self.session.games[self._tabs.chosen]

    def _edit(self, house: House) -> None:
        self._name.setText("" if house.name == PUBLISHED else house.name)
        self._forms = {game: HouseForm(game, house.rules[game.id]) for game in self._games}
        self._pages = QStackedLayout()
        self._body.put(Strip(self._pages))
        for game, form in self._forms.items():
            outcomes = Outcomes(game, counts=False)
            outcomes.price(house.rules[game.id])
            felt = Preview(game, self.session.preferences)
            felt.show_rules(house.rules[game.id])
            form.changed.connect(partial(self._reprice, game, outcomes, felt))
            fields = Panel(column(Scroller(column(form, (felt, 1))), margin=(20, 14)))
            self._pages.addWidget(Strip(row((fields, 6), (outcomes, 5), gap=10)))
        self._pages.setCurrentIndex(self._tabs.chosen)
        self.notice.say(
            " ".join(w for g in self._games for w in warnings(g, house.rules[g.id])), theme.WRONG
        )

    def _turn(self, index: int) -> None:
        self._pages.setCurrentIndex(index)

    def _reprice(self, game: Game, outcomes: Outcomes, felt: Preview) -> None:
        outcomes.set_aside()
        with self.notice.refusing():
            rules = self._forms[game].rules()
            outcomes.price(rules)
            felt.show_rules(rules)
            self.notice.say(" ".join(warnings(game, rules)), theme.WRONG)

    def _house(self) -> House:
        fields = {game.id: fields_of(game, form.rules()) for game, form in self._forms.items()}
        return read_fields({"name": self._name.text(), **fields}, self._games)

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
