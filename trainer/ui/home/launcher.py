"""The foot of the home screen: how the chosen drill will be run, and Start."""

from collections.abc import Callable
from functools import partial

from trainer.core.rules import Rules
from trainer.drills.drill import Drill, Report, Setting, Switch, setting_details
from trainer.practice.plan import MISS_PENALTY, SPRINT_SECONDS, Mode, Plan, drill_plan
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.widgets import Label, Panel, Slot, Strip, column, row

_MODES = (Mode.PRACTICE, Mode.TIMED, Mode.SPRINT)
_ALLOWANCES = {"Relaxed": 1.5, "Standard": 1.0, "Fast": 0.6}


class Launcher(Panel):
    def __init__(self, start: Callable[[], object]) -> None:
        self._choices = {"Time limit": 1}
        """The place chosen in each row of segments, by its title. It carries from drill to drill."""
        self._title = Label("", theme.LARGE, weight=theme.BOLD)
        self._summary = Label("", theme.SMALL + 1, theme.MUTED)
        self._terms = Label("", theme.SMALL + 1, theme.MUTED)
        self._mode = Segments("Mode", [mode.title() for mode in _MODES])
        self._options = Slot()
        button = Button("Start", start, keys.ENTER, Look.PRIMARY, height=60, width=170, size=20)
        words = row(self._title, self._summary, None, gap=12)
        choices = row(self._mode, self._options, None, gap=16)
        left = column(words, choices, self._terms, gap=6)
        super().__init__(row((left, 1), button, gap=16, margin=(20, 12)))
        self._mode.changed.connect(self._show_options)

    @property
    def mode(self) -> Mode:
        return _MODES[self._mode.chosen]

    def show_drill(self, drill: Drill, rules: Rules) -> None:
        self._drill, self._rules = drill, rules
        self._title.setText(drill.title)
        self._summary.setText(drill.summary)
        self._show_options()

    def plan(self) -> Plan:
        questions = self._drill.lengths[self._place(self._unit)]
        return drill_plan(
            self._drill, self._rules, self.mode, questions, self._allowance, self._settings
        )

    @property
    def _settings(self) -> list[Setting]:
        return [switch.settings[self._place(switch.label)] for switch in self._drill.switches]

    @property
    def _unit(self) -> str:
        return "Rounds" if self._drill.report is Report.SHIFT else "Questions"

    @property
    def _allowance(self) -> float:
        return list(_ALLOWANCES.values())[self._place("Time limit")]

    def _offered(self, switch: Switch) -> list[Setting]:
        return [each for each in switch.settings if each.offered(self._rules)]

    def _place(self, title: str) -> int:
        for switch in self._drill.switches:
            if switch.label == title:
                return min(self._choices.get(title, switch.default), len(self._offered(switch)) - 1)
        return self._choices.get(title, 0)

    def _show_options(self) -> None:
        rows = {each.label: [s.label for s in self._offered(each)] for each in self._drill.switches}
        if self.mode is not Mode.SPRINT:
            rows[self._unit] = [str(length) for length in self._drill.lengths]
        if self.mode is Mode.TIMED:
            rows["Time limit"] = list(_ALLOWANCES)
        made = [Segments(title, labels, self._place(title)) for title, labels in rows.items()]
        for title, segments in zip(rows, made, strict=True):
            segments.changed.connect(partial(self._choose, title))
        self._options.put(Strip(row(*made, gap=16)))
        self._show_terms()

    def _choose(self, title: str, place: int) -> None:
        self._choices[title] = place
        self._show_terms()

    def _show_terms(self) -> None:
        terms = "No clock. Press H for a hint."
        if self.mode is Mode.SPRINT:
            terms = f"As many as you can in {SPRINT_SECONDS // 60} minutes. A miss costs {MISS_PENALTY} seconds."
        elif self.mode is Mode.TIMED:
            limit = self._drill.time_limit(setting_details(self._settings)) * self._allowance
            terms = (
                f"{limit:.0f} seconds for each {self._unit.lower()[:-1]}. A miss stops the clock."
            )
        self._terms.setText(terms)
