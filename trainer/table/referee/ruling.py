"""The referee: reads a round's acts, and names each fault with its seat, bet, dollars and skill."""

from collections import Counter
from itertools import accumulate

from msgspec import Struct, structs

from trainer.core.rules import Rules
from trainer.table import acts as a
from trainer.table.acts import FLOOR, NO_MORE_BETS, DealerAct, PlayerAct
from trainer.table.apply import apply
from trainer.table.faults import Duty, Fault
from trainer.table.procedure import Procedure
from trainer.table.referee.notebook import Notebook
from trainer.table.referee.watch_bets import BetWatch
from trainer.table.referee.watch_cards import CardWatch
from trainer.table.referee.watch_money import MoneyWatch
from trainer.table.referee.watch_trouble import TroubleWatch
from trainer.table.right_acts import right_acts
from trainer.table.round import Round, TimedAct, Trouble, TroubleKind
from trainer.table.state import OPENING_RACK, TableState, open_table

HESITATION_MS = 8_000
SETTING_HESITATION_MS = 20_000


class Ruling(Struct, frozen=True):
    """All that the referee has to say of one round."""

    faults: tuple[Fault, ...]
    caught: tuple[Trouble, ...]
    overpaid: int
    underpaid: int
    """Cents, summed bet by bet and never netted."""
    rack_over: int
    """What the rack holds, less what it would if all had been done rightly."""
    spent: dict[tuple[Duty, int], int]
    """The milliseconds on each duty that came up, by duty and seat."""
    hesitations: dict[int, int]
    """The milliseconds before each act that was long in coming, by its place in the log."""
    procedure: Procedure
    rules: Rules
    round: Round

    @property
    def opened(self) -> TableState:
        return open_table(self.procedure, self.rules, self.round.deal)

    @property
    def tables(self) -> list[TableState]:
        """Replays the table before each act, and after the last. A long shift has too many to keep."""
        return list(accumulate((each.act for each in self.round.acts), apply, initial=self.opened))

    def since(self, at: int) -> "Ruling":
        """Leaves out what went wrong before an act, for a round that is dealt again from there."""
        faults = tuple(each for each in self.faults if each.at >= at)
        over = sum(e.overpaid for e in faults)
        under = sum(e.underpaid for e in faults)
        hesitations = {place: ms for place, ms in self.hesitations.items() if place >= at}
        return structs.replace(
            self,
            faults=faults,
            overpaid=over,
            underpaid=under,
            rack_over=under - over,
            hesitations=hesitations,
        )


def _duty(table: TableState, act: DealerAct) -> tuple[Duty, int]:
    if table.work or isinstance(act, a.MoneyAct):
        return Duty.MONEY, 0
    match act:
        case a.Call(what):
            return Duty.CALLS if what in (NO_MORE_BETS, FLOOR) else Duty.READ, 0
        case a.DealCards():
            return Duty.DEAL if table.setup.procedure.hand_size else Duty.READ, 0
        case a.SetHand(seat) | a.Announce(seat):
            return Duty.READ, seat
        case a.Turn(seat):
            return Duty.SETTLE if seat else Duty.READ, seat
        case a.Collect():
            return Duty.ORDER, 0
        case a.Challenge(seat):
            return Duty.TROUBLE, seat
    return Duty.SETTLE, act.seat


class Referee:
    """Watches one round, act by act."""

    def __init__(self, table: TableState) -> None:
        self.table = table
        self.acts = list[TimedAct]()
        self._notes = Notebook()
        self._cards = CardWatch(self._notes)
        self._bets = BetWatch(self._notes)
        self._trouble = TroubleWatch(self._notes)
        self._money = [MoneyWatch(self._notes) for _ in table.works]
        self._spent = Counter[tuple[Duty, int]]()
        self._hesitations = dict[int, int]()
        self._since = 0

    def see(self, timed: TimedAct) -> None:
        """Applies an act and judges it. An impossible one raises, and changes nothing."""
        before = self.table
        act = timed.act
        after = apply(before, act)
        self._notes.at = len(self.acts)
        if isinstance(act, PlayerAct):
            self._trouble.complaints += isinstance(act, a.Complain)
            # Waiting for a player is not the dealer's time.
            self._since = self._since if right_acts(before) else timed.ms
        elif before.work:
            self._time(before, act, timed.ms)
            at = sum(each.done for each in before.works)
            self._money[at].see(before.work, act, after.works[at])
        else:
            self._time(before, act, timed.ms)
            self._trouble.see(before, act, after)
            if isinstance(act, a.DealCards):
                self._cards.see_deal(before, act)
            # Nothing in a round that is void can be read or settled rightly.
            elif not before.setup.misdealt:
                self._cards.see(before, act)
            if before.void or not before.setup.misdealt:
                self._bets.see(before, act, after)
        self.table = after
        self.acts.append(timed)

    def _time(self, table: TableState, act: DealerAct, ms: int) -> None:
        took = ms - self._since
        self._since = ms
        self._spent[_duty(table, act)] += took
        if took >= (SETTING_HESITATION_MS if isinstance(act, a.SetHand) else HESITATION_MS):
            self._hesitations[len(self.acts)] = took

    @property
    def faults(self) -> list[Fault]:
        """The faults so far, as a floor manager who was watching would have them."""
        return self._notes.faults(final=False)

    def rule(self, *, cut_short: bool = False) -> Ruling:
        """Ends the round. In one that was `cut_short`, what was not yet done is no fault."""
        table = self.table
        judged = [(n, name, bet) for n, name, bet in table.bets() if bet.touched or not cut_short]
        errors = [bet.net - table.due(seat, name).net for seat, name, bet in judged]
        overpaid, underpaid = (sum(max(0, way * each) for each in errors) for way in (1, -1))
        if cut_short:
            self._bets.put_down(table)
        else:
            self._trouble.finish(table)
            for watch, work in zip(self._money, table.works, strict=True):
                watch.finish(work)
        if misdealt := table.setup.misdealt:
            missed = Trouble(TroubleKind.MISDEAL, misdealt[0])
            self._notes.change(missed, overpaid=overpaid, underpaid=underpaid)
        if not cut_short and (table.void or not misdealt):
            self._bets.finish(table)
            if not misdealt:
                self._cards.finish(table)
        faults = tuple(self._notes.faults(final=not cut_short))
        caught = self._trouble.caught
        steps = (*(fault.step for fault in faults), *((Duty.TROUBLE, each.seat) for each in caught))
        due_to_rack = -sum(table.due(seat, name).net for seat, name, _ in judged)
        in_money = [each for each in faults if each.kind.duty is Duty.MONEY]
        return Ruling(
            faults,
            tuple(caught),
            overpaid + sum(each.overpaid for each in in_money),
            underpaid + sum(each.underpaid for each in in_money),
            table.rack - OPENING_RACK - due_to_rack + sum(each.rack_over for each in table.works),
            {**self._spent, **{step: self._spent[step] for step in steps}},
            self._hesitations,
            table.setup.procedure,
            table.setup.rules,
            Round(table.setup.deal, tuple(self.acts), cut_short),
        )


def referee_round(procedure: Procedure, rules: Rules, stored: Round) -> Ruling:
    """Replays a stored round, and rules on it."""
    referee = Referee(open_table(procedure, rules, stored.deal))
    for each in stored.acts:
        referee.see(each)
    return referee.rule(cut_short=stored.cut_short)
