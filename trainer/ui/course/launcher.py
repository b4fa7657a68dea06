"""The foot of a game's page: how the chosen thing will be run, and the buttons that start it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.app.course import Course
from trainer.core.language import Text
from trainer.core.rules import Rules
from trainer.drills.drill import Drill
from trainer.drills.settings import Setting, Switch
from trainer.practice.mode import MISS_PENALTY, SPRINT_SECONDS, Mode
from trainer.practice.plan import drill_plan
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.widgets import Box, Label, Panel, Slot, Strip, column, row
from trainer.ui.screens.screen import Screen

_MODES = {"P": Mode.PRACTICE, "T": Mode.TIMED, "S": Mode.SPRINT}
_ALLOWANCES = {"relaxed": ("Relaxed", 1.5), "standard": ("Standard", 1.0), "fast": ("Fast", 0.6)}
_LIMIT = "limit"
_MODE = "mode"
_PLAYERS = "players"
_SHIFT = "shift"
_MONEY = "money"
_MONEY_LABELS = {"on": "On", "off": "Off"}
_ROUNDS = {f"{n}": (f"{n} rounds", n, 0) for n in (3, 5, 10)}
_MINUTES = {f"{n}m": (f"{n} min", 0, n) for n in (10, 20, 30)}
_HEIGHT = 136


class Launcher(Panel):
    """A choice carries from drill to drill, and is remembered."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._session = screen.session
        self._page = Slot()
        self._choices = self._session.preferences.choices
        self._describe: Callable[[], str] = str
        super().__init__(column(self._page, margin=(20, 10)), _HEIGHT)

    def _show(
        self, title: Text, summary: Text, options: Sequence[QWidget], starts: Sequence[Button]
    ) -> None:
        self._terms = Label(self._describe(), theme.SMALL + 1, theme.MUTED, wrap=not options)
        words = row(
            Label(title, theme.LARGE, weight=theme.BOLD),
            Label(summary, theme.SMALL + 1, theme.MUTED),
            None,
            gap=12,
        )
        if options:
            page: Box = column(words, (row(*options, None, *starts, gap=12), 1), self._terms, gap=6)
        else:
            page = row((column(None, words, self._terms, None), 1), *starts, gap=24)
        self._page.put(Strip(page))

    def _one_start(self, label: str, action: Callable[[], object]) -> list[Button]:
        for key in _MODES:
            self._screen.shortcuts.pop(key, None)
        self._screen.shortcuts[keys.ENTER] = action
        return [Button(label, action, keys.ENTER, Look.PRIMARY, height=54, width=170, size=20)]

    def offer(self, title: Text, words: str, label: str, action: Callable[[], object]) -> None:
        """Offers something that has no options."""
        self._describe = lambda: words
        self._show(title, "", (), self._one_start(label, action))

    def _chosen(self, id: str, offered: Mapping[str, object], usual: str) -> str:
        """The last choice if it is on offer, else the usual one, else the last that is."""
        return next(
            each
            for each in (self._choices.get(id), usual, [*offered][-1])
            if each and each in offered
        )

    def _segments(self, id: str, title: Text, labels: Mapping[str, str], chosen: str) -> Segments:
        ids = list(labels)
        segments = Segments(title, list(labels.values()), ids.index(chosen))
        segments.changed.connect(partial(self._choose, id, ids))
        return segments

    def _choose(self, row: str, ids: Sequence[str], place: int) -> None:
        self._choices[row] = ids[place]
        self._terms.setText(self._describe())

    def offer_table(self, live: Drill, rules: Rules, level: HelpLevel) -> None:
        is_audition = level is HelpLevel.AUDITION
        most = live.procedure.most_players(rules) if live.procedure else 0
        seats = {str(n): str(n) for n in range(1, most + 1)}
        shifts = _ROUNDS | _MINUTES if is_audition else _ROUNDS

        def start() -> None:
            _, rounds, minutes = shifts[self._chosen(_SHIFT, shifts, "5")]
            players = int(self._chosen(_PLAYERS, seats, "3"))
            money = self._choices.get(_MONEY) != "off"
            self._session.save_preferences()
            plan = LivePlan(
                live, rules, level, players, rounds, minutes, money=money or is_audition
            )
            self._screen.navigator.start_live(plan)

        lengths = {id: label for id, (label, _, _) in shifts.items()}
        options = [
            self._segments(_PLAYERS, "Players", seats, self._chosen(_PLAYERS, seats, "3")),
            self._segments(_SHIFT, "Length", lengths, self._chosen(_SHIFT, shifts, "5")),
        ]
        if not is_audition:
            chosen = self._chosen(_MONEY, _MONEY_LABELS, "on")
            options.append(self._segments(_MONEY, "Buy-ins and tokes", _MONEY_LABELS, chosen))
        self._describe = lambda: str(level.summary)
        self._show(f"{live.title}: {level.label}", "", options, self._one_start("Start", start))

    def offer_drill(self, drill: Drill, rules: Rules) -> None:
        """Each mode has its own button. Enter starts the one that was used last."""
        unit = "round" if drill.whole_rounds else "question"
        length_row = f"{unit}s"
        lengths = {str(at): str(length) for at, length in enumerate(drill.lengths)}

        def offered(switch: Switch) -> dict[str, str]:
            return {each.id: str(each.label) for each in drill.offered(switch, rules)}

        def setting(switch: Switch) -> Setting:
            return switch.setting(self._chosen(switch.id, offered(switch), switch.usual.id))

        def limit() -> str:
            return self._chosen(_LIMIT, _ALLOWANCES, "standard")

        def describe() -> str:
            seconds = drill.time_limit([*map(setting, drill.switches)]) * _ALLOWANCES[limit()][1]
            return (
                f"Practice has hints and no clock. Timed gives you {seconds:.0f} seconds for each {unit}. "
                f"A Sprint is {SPRINT_SECONDS // 60} minutes, and a miss costs {MISS_PENALTY} seconds."
            )

        def start(mode: Mode) -> None:
            self._choices[_MODE] = mode.value
            self._session.save_preferences()
            questions = drill.lengths[int(self._chosen(length_row, lengths, "0"))]
            plan = drill_plan(
                drill,
                rules,
                mode,
                questions,
                _ALLOWANCES[limit()][1],
                [*map(setting, drill.switches)],
            )
            if drill.ladder and mode is Mode.PRACTICE:
                plan = Course(self._session).ladder_plan(drill, questions)
            self._screen.navigator.start(plan)

        options = [self._segments(w.id, w.label, offered(w), setting(w).id) for w in drill.switches]
        options += (
            self._segments(
                length_row, length_row.title(), lengths, self._chosen(length_row, lengths, "0")
            ),
            self._segments(
                _LIMIT, "Time limit", {id: label for id, (label, _) in _ALLOWANCES.items()}, limit()
            ),
        )
        last = self._chosen(_MODE, {each.value: each for each in _MODES.values()}, Mode.PRACTICE)
        starts = []
        for key, mode in _MODES.items():
            shown, look = (keys.ENTER, Look.PRIMARY) if mode == last else (key, Look.PLAIN)
            starts.append(
                Button(mode.policy.title, partial(start, mode), shown, look, height=54, size=17)
            )
            self._screen.shortcuts |= dict.fromkeys((key, shown), starts[-1].click)
        self._describe = describe
        self._show(drill.title, drill.summary, options, starts)
