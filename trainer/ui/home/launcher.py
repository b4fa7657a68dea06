"""The foot of the home screen: how the chosen drill will be run, and Start."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from trainer.core.rules import Rules
from trainer.drills.drill import Drill
from trainer.drills.settings import Setting, Switch
from trainer.practice.live import HelpLevel, LivePlan
from trainer.practice.mode import SPRINT_SECONDS, Mode, Timing
from trainer.practice.plan import Plan, drill_plan
from trainer.table.procedure import Procedure
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.widgets import Label, Panel, Slot, Strip, column, row

_MODES = (Mode.PRACTICE, Mode.TIMED, Mode.SPRINT)
_ALLOWANCES = {"relaxed": ("Relaxed", 1.5), "standard": ("Standard", 1.0), "fast": ("Fast", 0.6)}
_LIMIT, _HELP, _PLAYERS, _SHIFT, _PROMPTED = "limit", "help", "players", "shift", "prompted"
_MONEY, _MONEY_LABELS = "money", {"on": "On", "off": "Off"}
_ROUNDS = {f"{n}": (f"{n} rounds", n, 0) for n in (3, 5, 10)}
_MINUTES = {f"{n}m": (f"{n} min", 0, n) for n in (10, 20, 30)}


class Launcher(Panel):
    def __init__(self, start: Callable[[], object]) -> None:
        self._choices = {_LIMIT: "standard", _HELP: HelpLevel.GUIDED.value}
        """The id chosen in each row of segments, by the row's id. It carries from drill to drill."""
        self._title = Label("", theme.LARGE, weight=theme.BOLD)
        self._summary = Label("", theme.SMALL + 1, theme.MUTED)
        self._terms = Label("", theme.SMALL + 1, theme.MUTED)
        self._mode = Segments("Mode", [mode.policy.title for mode in _MODES])
        self._options, self._help = Slot(), Slot()
        button = Button("Start", start, keys.ENTER, Look.PRIMARY, height=60, width=170, size=20)
        words = Strip(row(self._title, self._help, self._summary, None, gap=12), 34)
        choices = row(self._mode, self._options, None, gap=16)
        left = column(words, choices, self._terms, gap=6)
        super().__init__(row((left, 1), button, gap=16, margin=(20, 12)))
        self._mode.changed.connect(self._show_options)

    @property
    def mode(self) -> Mode:
        return _MODES[self._mode.chosen]

    def show_drill(self, drill: Drill, rules: Rules, way_in: Drill | None = None) -> None:
        """Offers a drill. A live table's `way_in` is offered as its first level of help."""
        self._tile, self._way_in, self._rules = drill, way_in, rules
        self._title.setText(drill.title)
        self._help.setVisible(bool(drill.procedure))
        if drill.procedure:
            labels = {level.value: level.title_words for level in HelpLevel}
            labels = {_PROMPTED: "Prompted", **labels} if way_in else labels
            levels = self._segments(_HELP, "", labels, self._choices[_HELP])
            levels.changed.connect(self._show_options)
            self._help.put(levels)
        self._show_options()

    def choose_way_in(self, *, prompted: bool) -> None:
        if prompted or self._choices[_HELP] == _PROMPTED:
            self._choices[_HELP] = _PROMPTED if prompted else HelpLevel.GUIDED.value
            self.show_drill(self._tile, self._rules, self._way_in)

    @property
    def _drill(self) -> Drill:
        return self._way_in if self._way_in and self._choices[_HELP] == _PROMPTED else self._tile

    def _live_plan(self, procedure: Procedure) -> LivePlan:
        level = HelpLevel(self._choices[_HELP])
        players = min(int(self._choices.get(_PLAYERS, 3)), procedure.most_players(self._rules))
        _, rounds, minutes = self._shifts.get(self._choices.get(_SHIFT, ""), _ROUNDS["5"])
        money = level is HelpLevel.AUDITION or self._choices.get(_MONEY) != "off"
        return LivePlan(self._drill, self._rules, level, players, rounds, minutes, money=money)

    @property
    def _shifts(self) -> dict[str, tuple[str, int, int]]:
        return _ROUNDS | _MINUTES if self._choices[_HELP] == HelpLevel.AUDITION else _ROUNDS

    def plan(self) -> Plan | LivePlan:
        if self._drill.procedure:
            return self._live_plan(self._drill.procedure)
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
        self._summary.setText("" if self._tile.procedure else drill.summary)
        self._mode.setVisible(not drill.procedure)
        if drill.procedure:
            plan = self._live_plan(drill.procedure)
            seats = {
                str(n): str(n) for n in range(1, drill.procedure.most_players(self._rules) + 1)
            }
            shifts = {id: label for id, (label, _, _) in self._shifts.items()}
            length = f"{plan.minutes}m" if plan.minutes else str(plan.rounds)
            players = self._segments(_PLAYERS, "Players", seats, str(plan.players))
            made = [players, self._segments(_SHIFT, "Length", shifts, length)]
            if plan.level is not HelpLevel.AUDITION:
                title = "Buy-ins and tokes"
                made.append(
                    self._segments(_MONEY, title, _MONEY_LABELS, "on" if plan.money else "off")
                )
            self._options.put(Strip(row(*made, gap=16)))
            self._show_terms()
            return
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
        if self._drill.procedure:
            terms = HelpLevel(self._choices[_HELP]).summary
        elif policy.timing is Timing.WHOLE_RUN:
            minutes, penalty = SPRINT_SECONDS // 60, policy.miss_penalty
            terms = f"As many as you can in {minutes} minutes. A miss costs {penalty} seconds."
        elif policy.timing is Timing.EACH_CASE:
            limit = self._drill.time_limit(self._settings) * self._allowance
            each = "round" if self._drill.whole_rounds else "question"
            terms = f"{limit:.0f} seconds for each {each}. A miss stops the clock."
        self._terms.setText(f"{self._drill.summary} {terms}" if self._drill.leads_to else terms)
