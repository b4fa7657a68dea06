"""The `acts` and `seconds` of a round file, with what the players do where the file leaves it out."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from trainer.core.errors import FieldError, InputError, quoted
from trainer.core.language import tr, tr_count
from trainer.core.rules import Side
from trainer.house.toml_file import Fields, at_key
from trainer.table import acts as a
from trainer.table.acts import Act
from trainer.table.apply import apply
from trainer.table.notation import read_act
from trainer.table.players import decision, players_due
from trainer.table.round import MOST_ACTS, MOST_CHIPS_PAID, TimedAct, count_chips_paid
from trainer.table.state import Setup, TableState

_LONGEST_SECONDS = 86_400
_MS_AN_ACT = 1000
"""In a file that gives no times."""


def _name_line(number: int, line: object) -> str:
    """Says which of the acts an error is about."""
    return tr("act {number}, {line}", number=number, line=quoted(str(line)))


def _read_lines(setup: Setup, lines: Sequence[object]) -> list[Act]:
    acts = []
    chips_paid = 0
    for number, line in enumerate(lines, 1):
        with at_key(_name_line(number, line)):
            act = read_act(setup, str(line))
            chips_paid += count_chips_paid([act])
            if chips_paid > MOST_CHIPS_PAID:
                raise InputError(
                    tr_count(
                        "a round's payouts have {count} chip at most",
                        "a round's payouts have {count} chips at most",
                        MOST_CHIPS_PAID,
                    )
                )
        acts.append(act)
    return acts


def _read_times(value: object, acts: int) -> list[int]:
    """Gives each act's time in milliseconds."""
    seconds: list[float] = []
    if isinstance(value, list) and all(type(each) in (int, float) for each in value):
        seconds = value
    in_order = all(earlier <= later for earlier, later in pairwise([0, *seconds, _LONGEST_SECONDS]))
    if len(seconds) != acts or not in_order:
        cause = tr_count(
            "give a time for the {count} act",
            "give a time for each of the {count} acts, in order",
            acts,
        )
        raise FieldError(("seconds",), cause)
    return [round(each * 1000) for each in seconds]


class _Playthrough:
    """Plays a file's acts at a table, and has the players do what the file does not say for them."""

    def __init__(self, table: TableState, written: Sequence[Act], ms_an_act: int) -> None:
        self.table = table
        self.played = list[TimedAct]()
        self._ms_an_act = ms_an_act
        self._decides_in_file = {act.seat for act in written if isinstance(act, a.Fold | a.Raise)}
        self._meddles_in_file = {act.seat for act in written if isinstance(act, a.Add | a.Pinch)}
        self._kinds_in_file = {type(act) for act in written}

    def play(self, act: Act, ms: int | None = None) -> None:
        """Plays one act, at its own time or else after the one before."""
        self.table = apply(self.table, act)
        if ms is None:
            last_ms = self.played[-1].ms if self.played else 0
            ms = last_ms + self._ms_an_act
        self.played.append(TimedAct(ms, act))

    def have_decided(self, seats: Iterable[int]) -> None:
        """Has these players fold or raise now, unless they have or the file says when they do."""
        if not self.table.setup.procedure.hand_size:
            return
        for seat in seats:
            if seat == a.HOUSE or seat in self._decides_in_file:
                continue
            if not self.table.places[seat].decided:
                self.play(decision(self.table, seat))

    def let_players_act(self) -> None:
        """Plays all that the players want to do just now, and that the file leaves to them."""
        while True:
            due = [act for act in players_due(self.table) if not self._is_in_file(act)]
            if not due:
                return
            # In the order of settling, so that the folds have one order to be taken in.
            from_the_right = self.table.setup.rules.settle_from is Side.RIGHT
            self.play(due[-1] if from_the_right else due[0])

    def _is_in_file(self, act: a.PlayerAct) -> bool:
        if isinstance(act, a.Fold | a.Raise):
            return act.seat in self._decides_in_file
        if isinstance(act, a.Add | a.Pinch):
            return act.seat in self._meddles_in_file
        if isinstance(act, a.Approve | a.FloorRules):
            is_an_approval = self.table.floor_asked or self.table.work
            has_approvals = is_an_approval and a.Approve in self._kinds_in_file
            return bool(has_approvals) or a.FloorRules in self._kinds_in_file
        return type(act) in self._kinds_in_file


def read_acts(
    table: TableState, fields: Fields, *, recorded: bool, cut_short: bool
) -> list[TimedAct]:
    """Reads a round's acts, and refuses any that could not have been made.

    Unless a file was recorded, it need not say what the players do: they act as soon as they can.
    """
    lines = fields.get("acts", [])
    if not isinstance(lines, list) or len(lines) > MOST_ACTS:
        example = '["call no-more-bets"]'
        cause = tr(
            "give a list of up to {most}, such as {example}", most=MOST_ACTS, example=example
        )
        raise FieldError(("acts",), cause)
    acts = _read_lines(table.setup, lines)
    has_times = "seconds" in fields
    times = _read_times(fields["seconds"], len(acts)) if has_times else [None] * len(acts)
    playthrough = _Playthrough(table, acts, ms_an_act=0 if has_times else _MS_AN_ACT)
    for number, (line, act, ms) in enumerate(zip(lines, acts, times, strict=True), 1):
        with at_key(_name_line(number, line)):
            if isinstance(act, a.Settle) and not recorded:
                playthrough.have_decided([act.seat])
            playthrough.play(act, ms)
        if not recorded:
            playthrough.let_players_act()
    is_played_out = "acts" in fields and not cut_short and not playthrough.table.work
    if is_played_out and not recorded:
        playthrough.have_decided(playthrough.table.setup.players)
    return playthrough.played
