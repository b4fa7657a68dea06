"""The foot of the home screen: how the chosen drill will be run, and Start."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from trainer.core.rules import Rules
from trainer.drills.drill import Drill
from trainer.drills.settings import Setting, Switch
from trainer.practice.mode import SPRINT_SECONDS, Mode, Timing
from trainer.practice.plan import Plan, drill_plan
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.widgets import Label, Panel, Slot, Strip, column, row

_MODES = (Mode.PRACTICE, Mode.TIMED, Mode.SPRINT)
_ALLOWANCES = {"relaxed": ("Relaxed", 1.5), "standard": ("Standard", 1.0), "fast": ("Fast", 0.6)}
_LIMIT = "limit"


class Launcher(Panel):
    def __init__(self, start: Callable[[], object]) -> None:
        self._choices = {_LIMIT: "standard"}
        """The id chosen in each row of segments, by the row's id. It carries from drill to drill."""
        self._title = Label("", theme.LARGE, weight=theme.BOLD)
        self._summary = Label("", theme.SMALL + 1, theme.MUTED)
        self._terms = Label("", theme.SMALL + 1, theme.MUTED)
        self._mode = Segments("Mode", [mode.policy.title for mode in _MODES])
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
        questions = self._drill.lengths[int(self._choices.get(self._length_row, 0))]
        return drill_plan(
            self._drill, self._rules, self.mode, questions, self._allowance, self._settings
        )

    def _setting(self, switch: Switch) -> Setting:
        """The last choice if it is on offer, else the usual one, else the last that is."""
        offered = {each.id: each for each in self._drill.offered(switch, self._rules)}
        wanted = self._choices.get(switch.id, switch.usual.id)
        return offered.get(wanted) or offered.get(switch.usual.id) or [*offered.values()][-1]

    @property
    def _settings(self) -> list[Setting]:
        return [self._setting(switch) for switch in self._drill.switches]

    @property
    def _length_row(self) -> str:
        return "rounds" if self._drill.whole_rounds else "questions"

    @property
    def _allowance(self) -> float:
        return _ALLOWANCES[self._choices[_LIMIT]][1]

    def _segments(self, id: str, title: str, labels: Mapping[str, str], chosen: str) -> Segments:
        ids = list(labels)
        segments = Segments(title, list(labels.values()), ids.index(chosen))
        segments.changed.connect(partial(self._choose, id, ids))
        return segments

    def _show_options(self) -> None:
        drill, timing, made = self._drill, self.mode.policy.timing, []
        for switch in drill.switches:
            labels = {each.id: each.label for each in drill.offered(switch, self._rules)}
            made.append(self._segments(switch.id, switch.label, labels, self._setting(switch).id))
        if timing is not Timing.WHOLE_RUN:
            id, title = self._length_row, "Rounds" if drill.whole_rounds else "Questions"
            labels = {str(at): str(length) for at, length in enumerate(drill.lengths)}
            made.append(self._segments(id, title, labels, self._choices.get(id, "0")))
        if timing is Timing.EACH_CASE:
            labels = {id: label for id, (label, _) in _ALLOWANCES.items()}
            made.append(self._segments(_LIMIT, "Time limit", labels, self._choices[_LIMIT]))
        self._options.put(Strip(row(*made, gap=16)))
        self._show_terms()

    def _choose(self, row: str, ids: Sequence[str], place: int) -> None:
        self._choices[row] = ids[place]
        self._show_terms()

    def _show_terms(self) -> None:
        terms, policy = "No clock. Press H for a hint.", self.mode.policy
        if policy.timing is Timing.WHOLE_RUN:
            minutes, penalty = SPRINT_SECONDS // 60, policy.miss_penalty
            terms = f"As many as you can in {minutes} minutes. A miss costs {penalty} seconds."
        elif policy.timing is Timing.EACH_CASE:
            limit = self._drill.time_limit(self._settings) * self._allowance
            each = "round" if self._drill.whole_rounds else "question"
            terms = f"{limit:.0f} seconds for each {each}. A miss stops the clock."
        self._terms.setText(terms)
