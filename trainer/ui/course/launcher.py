"""The foot of a game's page: how the chosen thing will be run, and the buttons that start it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec import Struct

from trainer.app.course import Course
from trainer.core.language import Phrase, Text, tr, tr_count
from trainer.core.rules import Rules
from trainer.drills.drill import Drill
from trainer.drills.settings import Setting, Switch
from trainer.practice.mode import MISS_PENALTY, SPRINT_SECONDS, Mode
from trainer.practice.plan import drill_plan
from trainer.shift.duty_lessons import learned_duties
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.ui.course.parts import minutes_in_words
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.widgets import Box, Label, Panel, Slot, Strip, column, row
from trainer.ui.screens.screen import Screen

_HEIGHT = 136
_MODES_BY_KEY = {"P": Mode.PRACTICE, "T": Mode.TIMED, "S": Mode.SPRINT}
_LAST_MODE = "mode"
_ALLOWANCES = {"relaxed": 1.5, "standard": 1.0, "fast": 0.6}
_SHIFT_ROUNDS = {"3": 3, "5": 5, "10": 10}
_SHIFT_MINUTES = {"10m": 10, "20m": 20, "30m": 30}


class _Choice(Struct, frozen=True):
    """A row of options. Its id and theirs are stored in a trainee's preferences."""

    id: str
    title: Text
    labels: Mapping[str, Text]
    """By each option's id."""
    usual: str


_TIME_LIMIT = _Choice(
    "limit",
    Phrase("Time limit"),
    {"relaxed": Phrase("Relaxed"), "standard": Phrase("Standard"), "fast": Phrase("Fast")},
    usual="standard",
)
_MONEY = _Choice(
    "money", Phrase("Buy-ins and tokes"), {"on": Phrase("On"), "off": Phrase("Off")}, usual="on"
)
_DUTIES = _Choice(
    "duties",
    Phrase("Duties"),
    {"learned": Phrase("Learned"), "all": Phrase("All")},
    usual="learned",
)


def _players_choice(live: Drill, rules: Rules) -> _Choice:
    most = live.procedure.most_players(rules) if live.procedure else 0
    labels = {str(players): str(players) for players in range(1, most + 1)}
    return _Choice("players", tr("Players"), labels, usual="3")


def _shift_choice(level: HelpLevel) -> _Choice:
    """Only an audition can be run by the clock."""
    labels = {
        id: tr_count("{count} round", "{count} rounds", rounds)
        for id, rounds in _SHIFT_ROUNDS.items()
    }
    if level is HelpLevel.AUDITION:
        labels |= {id: minutes_in_words(60 * minutes) for id, minutes in _SHIFT_MINUTES.items()}
    return _Choice("shift", tr("Length"), labels, usual="5")


def _length_choice(drill: Drill) -> _Choice:
    """A length is remembered by its place, so that short stays short from drill to drill."""
    labels = {str(place): str(length) for place, length in enumerate(drill.lengths)}
    return _Choice("questions", tr("Questions"), labels, usual="0")


def _switch_choice(drill: Drill, rules: Rules, switch: Switch) -> _Choice:
    labels = {setting.id: setting.label for setting in drill.offered(switch, rules)}
    return _Choice(switch.id, switch.label, labels, switch.usual.id)


def _describe_modes(seconds: int) -> str:
    """Says how Practice, Timed and a Sprint differ."""
    practice = tr("Practice has hints and no clock.")
    timed = tr_count(
        "Timed gives you {count} second for each question.",
        "Timed gives you {count} seconds for each question.",
        seconds,
    )
    sprint = tr(
        "A Sprint is {minutes} minutes, and a miss costs {seconds} seconds.",
        minutes=SPRINT_SECONDS // 60,
        seconds=MISS_PENALTY,
    )
    return f"{practice} {timed} {sprint}"


def _heading(title: Text, summary: Text = "") -> Box:
    name = Label(title, theme.LARGE, weight=theme.BOLD)
    return row(name, Label(summary, theme.SMALL + 1, theme.MUTED), None, gap=12)


class Launcher(Panel):
    """Offers one thing at a time. A choice carries from drill to drill, and is remembered."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._session = screen.session
        self._remembered = self._session.preferences.choices
        self._page = Slot()
        super().__init__(column(self._page, margin=(20, 10)), _HEIGHT)

    def offer(self, title: Text, words: Text, label: Text, action: Callable[[], object]) -> None:
        """Offers something that has no options."""
        heading = _heading(title)
        about = Label(words, theme.SMALL + 1, theme.MUTED, wrap=True)
        start = self._only_start(label, action)
        self._page.put(Strip(row((column(None, heading, about, None), 1), start, gap=24)))

    def offer_table(self, live: Drill, rules: Rules, level: HelpLevel) -> None:
        """Offers a shift at the live table. An audition always has money in it."""
        choices = [_players_choice(live, rules), _shift_choice(level)]
        if level is not HelpLevel.AUDITION:
            choices += (_MONEY, _DUTIES)
        heading = _heading(tr("{table}: {level}", table=live.title, level=level.label))
        start = self._only_start(tr("Start"), partial(self._start_table, live, rules, level))
        self._show(heading, choices, [start], lambda: level.summary)

    def offer_drill(self, drill: Drill, rules: Rules) -> None:
        """Offers a drill, with a button for each mode."""

        def terms() -> str:
            seconds = drill.time_limit(self._settings(drill, rules)) * self._allowance
            return _describe_modes(round(seconds))

        choices = [_switch_choice(drill, rules, switch) for switch in drill.switches]
        choices += [_length_choice(drill), _TIME_LIMIT]
        starts = self._mode_starts(partial(self._start_drill, drill, rules))
        self._show(_heading(drill.title, drill.summary), choices, starts, terms)

    def _show(
        self,
        heading: Box,
        choices: Sequence[_Choice],
        starts: Sequence[Button],
        terms: Callable[[], Text],
    ) -> None:
        """Lays out an offer with options. Its `terms` are written again after each choice."""
        self._describe_terms = terms
        self._terms = Label(terms(), theme.SMALL + 1, theme.MUTED)
        options = [self._segments(choice) for choice in choices]
        controls = row(*options, None, *starts, gap=12)
        self._page.put(Strip(column(heading, (controls, 1), self._terms, gap=6)))

    def _segments(self, choice: _Choice) -> Segments:
        place = list(choice.labels).index(self._chosen(choice))
        segments = Segments(choice.title, list(choice.labels.values()), place)
        segments.changed.connect(partial(self._choose, choice))
        return segments

    def _chosen(self, choice: _Choice) -> str:
        """Gives the last option chosen if it is on offer, else the usual one, else the last that is."""
        remembered = self._remembered.get(choice.id, "")
        if remembered in choice.labels:
            return remembered
        return choice.usual if choice.usual in choice.labels else list(choice.labels)[-1]

    def _choose(self, choice: _Choice, place: int) -> None:
        self._remembered[choice.id] = list(choice.labels)[place]
        self._terms.setText(self._describe_terms())

    def _only_start(self, label: Text, action: Callable[[], object]) -> Button:
        """Makes a button for Enter, and takes away the keys of a drill's modes."""
        for key in _MODES_BY_KEY:
            self._screen.shortcuts.pop(key, None)
        self._screen.shortcuts[keys.ENTER] = action
        return Button(label, action, keys.ENTER, Look.PRIMARY, height=54, width=170, size=20)

    def _mode_starts(self, start: Callable[[Mode], None]) -> list[Button]:
        """Makes a button for each mode. Enter starts the one that was used last."""
        last_mode = self._remembered.get(_LAST_MODE)
        if last_mode not in _MODES_BY_KEY.values():
            last_mode = Mode.PRACTICE
        buttons = []
        for key, mode in _MODES_BY_KEY.items():
            key_shown = keys.ENTER if mode == last_mode else key
            look = Look.PRIMARY if mode == last_mode else Look.PLAIN
            action = partial(start, mode)
            button = Button(mode.policy.title, action, key_shown, look, height=54, size=17)
            self._screen.shortcuts[key] = button.click
            self._screen.shortcuts[key_shown] = button.click
            buttons.append(button)
        return buttons

    def _start_table(self, live: Drill, rules: Rules, level: HelpLevel) -> None:
        shift = self._chosen(_shift_choice(level))
        learned = learned_duties(self._session.logbook.lessons_finished())
        plan = LivePlan(
            live,
            rules,
            level,
            players=int(self._chosen(_players_choice(live, rules))),
            rounds=_SHIFT_ROUNDS.get(shift, 0),
            minutes=_SHIFT_MINUTES.get(shift, 0),
            money=level is HelpLevel.AUDITION or self._chosen(_MONEY) == "on",
            learned=rules.duties if self._chosen(_DUTIES) == "all" else learned,
        )
        self._session.save_preferences()
        self._screen.navigator.start_live(plan)

    def _settings(self, drill: Drill, rules: Rules) -> list[Setting]:
        return [
            switch.setting(self._chosen(_switch_choice(drill, rules, switch)))
            for switch in drill.switches
        ]

    @property
    def _allowance(self) -> float:
        return _ALLOWANCES[self._chosen(_TIME_LIMIT)]

    def _start_drill(self, drill: Drill, rules: Rules, mode: Mode) -> None:
        self._remembered[_LAST_MODE] = mode.value
        self._session.save_preferences()
        questions = drill.lengths[int(self._chosen(_length_choice(drill)))]
        if drill.ladder and mode is Mode.PRACTICE:
            plan = Course(self._session).ladder_plan(drill, questions)
        else:
            settings = self._settings(drill, rules)
            plan = drill_plan(drill, rules, mode, questions, self._allowance, settings)
        self._screen.navigator.start(plan)
