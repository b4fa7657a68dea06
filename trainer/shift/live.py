"""A shift at the live table: its players, its clock and its rounds."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from random import Random
from uuid import uuid4

from msgspec import Struct, structs

from trainer.practice.clock import Clock
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.shift.record import RoundRecord, ShiftHead, ShiftRecord
from trainer.table import acts as a
from trainer.table.acts import Act, DealerAct, Impossible, PlayerAct
from trainer.table.between_rounds import BetweenRounds
from trainer.table.books import enter_round, open_books
from trainer.table.faults import MISPAID, Fault
from trainer.table.players import (
    after_round,
    fetch_chips,
    next_deal,
    pick_trouble,
    players_due,
    seat_players,
)
from trainer.table.referee.ruling import Referee, Ruling
from trainer.table.right_acts import mending, right_acts
from trainer.table.round import MOST_ACTS, MOST_CHIPS_PAID, Deal, Round, TimedAct, count_chips_paid
from trainer.table.state import TableState, finishes_work, open_table
from trainer.table.trouble import troubles

LINGER = 1.7
"""Seconds for which words stay in the air, and a player's arm over the felt."""
_BETWEEN_ROUNDS = 0.9
_LATE_BET = 0.3
_MEDDLING = 0.7
_COMPLAINT = 0.8
_FLOOR_ANSWERS = 1.8
_MODEL_PACE = 1.8
_MODEL_CARD = 0.5
_COMPLAINS = 0.7
_COMPLAINS_WRONGLY = 0.02


class DealtRound(Struct, frozen=True):
    ruling: Ruling
    helped: bool

    @property
    def round(self) -> Round:
        return self.ruling.round


class DealtShift(Struct, frozen=True):
    """A shift that is over, with the rulings that its report and its tape show."""

    plan: LivePlan
    record: ShiftRecord
    rounds: Sequence[DealtRound]


class ShiftPhase(Enum):
    DEALING = auto()
    STOPPED = auto()
    """By the floor."""
    PAUSED = auto()
    FINISHED = auto()


class LiveShift:
    """Deals round after round to the same players. Its time stands still unless it is DEALING."""

    def __init__(
        self,
        plan: LivePlan,
        rng: Random,
        clock: Clock,
        on_round: Callable[["LiveShift"], object] = lambda shift: None,
    ) -> None:
        self.id = plan.exam_run or uuid4()
        self.plan = plan
        self.rounds = list[DealtRound]()
        self.phase = ShiftPhase.DEALING
        self._pauses = 0
        self._has_dealt_enough = False
        self.stopped_for: Fault | None = None
        self._rng = rng
        self._clock = clock
        self._on_round = on_round
        self._banked = 0.0
        self._since = clock()
        self._players = seat_players(rng, plan.procedure, plan.rules, plan.players)
        self.books = open_books(rng, plan.rules) if plan.money and not plan.start else None
        self._begin_round()

    @property
    def table(self) -> TableState:
        return self._referee.table

    @property
    def head(self) -> ShiftHead:
        """What is stored of the shift so far, beside its rounds."""
        return ShiftHead(
            run=self.id,
            level=self.plan.level,
            rounds_due=self.plan.rounds_due,
            rounds_begun=len(self.rounds),
            finished=self._has_dealt_enough,
            pauses=self._pauses,
            books=self.books,
        )

    @property
    def dealt(self) -> DealtShift:
        """The shift so far, for its verdict, its report and its tape."""
        plan = self.plan
        rounds = (
            RoundRecord.of_ruling(each.ruling, plan.level, helped=each.helped)
            for each in self.rounds
        )
        record = ShiftRecord(self.head, plan.drill.id, tuple(rounds), in_exam=bool(plan.exam_run))
        return DealtShift(plan, record, self.rounds)

    @property
    def seconds(self) -> float:
        running = self._clock() - self._since if self.phase is ShiftPhase.DEALING else 0
        return self._banked + running

    @property
    def between_rounds(self) -> bool:
        return self._over_at is not None

    @property
    def is_under_way(self) -> bool:
        return bool(self.rounds or self._referee.acts)

    @property
    def shown_act(self) -> DealerAct | None:
        """The next act, while there is help to show it."""
        shows = self._showing or self.plan.level in (HelpLevel.MODEL, HelpLevel.GUIDED)
        return (
            next(iter(right_acts(self.table)), None) if shows and not self.between_rounds else None
        )

    @property
    def lingering(self) -> list[tuple[TableState, Act]]:
        """The acts that were made a moment ago, each with the table before it."""
        return [(table, act) for at, table, act in self._recent if self.seconds < at + LINGER]

    @property
    def table_shown(self) -> TableState:
        """The table, but that a transaction stays in sight while the floor talks about it."""
        if not (self.stopped_for and self._recent):
            return self.table
        _, before, _ = self._recent[-1]
        return before if finishes_work(before, self.table) else self.table

    @property
    def is_busy(self) -> bool:
        """Whether something will happen soon without the dealer."""
        waiting = self._waiting or self.between_rounds or self.lingering
        return self.phase is ShiftPhase.DEALING and bool(
            waiting or self.plan.level is HelpLevel.MODEL
        )

    def _next_deal(self) -> Deal:
        rng = self._rng
        procedure = self.plan.procedure
        rules = self.plan.rules
        if self.books:
            between = BetweenRounds(rng, procedure, rules, self._players)
            deal = between.plan(self.books, first=not self.rounds)
            self._players = between.players
            return deal
        self._players = fetch_chips(self._players, rules)
        deal = next_deal(rng, procedure, rules, self._players, pick_trouble(rng, procedure))
        return structs.replace(deal, cards_only=True)

    def _begin_round(self) -> None:
        plan = self.plan
        start = plan.start or Round(self._next_deal())
        self._referee = Referee(open_table(plan.procedure, plan.rules, start.deal))
        for each in start.acts:
            self._referee.see(each)
        self._began = self.seconds - (start.acts[-1].ms / 1000 if start.acts else 0)
        self._told = {_slip(fault) for fault in self._referee.faults}
        self._waiting: dict[PlayerAct, float] = {}
        self._recent: list[tuple[float, TableState, Act]] = []
        self._over_at: float | None = None
        self._showing = False
        self._helped = plan.level is HelpLevel.GUIDED
        self._last_act = self.seconds
        self._wake_players()

    def act(self, act: DealerAct) -> bool:
        """Makes one of the dealer's acts, and says whether it could be made."""
        if self.phase is not ShiftPhase.DEALING or self.between_rounds:
            return False
        if count_chips_paid((act, *(each.act for each in self._referee.acts))) > MOST_CHIPS_PAID:
            return False
        # A late bet is pushed in before the first card, however quick the dealer is.
        for late in [
            each for each in self._waiting if isinstance(act, a.DealCards) and not self.table.begun
        ]:
            self._play(late)
        is_stopped = (
            isinstance(act, a.Collect)
            and self.plan.level.floor_stops
            and self.table.waits_on_cards(act.seat)
        )
        act = structs.replace(act, stopped=True) if is_stopped else act
        was_right = act in right_acts(self.table) if self._showing else False
        if not self._play(act):
            return False
        self._last_act, table = self.seconds, self.table
        self._showing &= not was_right or bool(table.work or mending(table) or troubles(table))
        self._hear_faults(act)
        unsettled = any(bet.net != table.due(seat, name).net for seat, name, bet in table.bets())
        if is_stopped or (table.cleared and unsettled and self.plan.level.floor_stops):
            self.hint()
        elif table.cleared or len(self._referee.acts) >= MOST_ACTS - len(table.places) * 2:
            self._end_round()
        return True

    def _play(self, act: Act) -> bool:
        before = self.table
        try:
            self._referee.see(TimedAct(round((self.seconds - self._began) * 1000), act))
        except Impossible:
            return False
        finally:
            self._waiting = {each: at for each, at in self._waiting.items() if each != act}
        self._recent = [*self._recent[-len(before.places) :], (self.seconds, before, act)]
        self._wake_players()
        return True

    def _wake_players(self) -> None:
        """Gives each thing that a player now wants to do its moment."""
        speeds = {each.seat: each.seconds for each in self._players}
        due = players_due(self.table)
        self._waiting = {
            e: at for e, at in self._waiting.items() if e in due or isinstance(e, a.Complain)
        }
        for act in due:
            thinks = speeds.get(act.seat, 1) * self._rng.uniform(0.6, 1.4)
            delays = {a.Fold: thinks, a.Raise: thinks, a.Approve: _FLOOR_ANSWERS}
            delay = delays.get(type(act), _MEDDLING if self.table.begun else _LATE_BET)
            self._waiting.setdefault(act, self.seconds + delay)

    def _hear_faults(self, act: DealerAct) -> None:
        """An underpaid player often complains, and now and then one who was paid rightly."""
        new = [each for each in self._referee.faults if _slip(each) not in self._told]
        self._told |= set(map(_slip, new))
        short = [
            (each.seat, each.bet, _COMPLAINS)
            for each in new
            if each.kind is MISPAID and each.underpaid
        ]
        if (
            isinstance(act, a.Pay)
            and self.table.places[act.seat].bets[act.bet].net
            == self.table.due(act.seat, act.bet).net
        ):
            short.append((act.seat, act.bet, _COMPLAINS_WRONGLY))
        for seat, bet, chance in short:
            if self._rng.random() < chance:
                self._waiting[a.Complain(seat, bet)] = self.seconds + _COMPLAINT
        if new and self.plan.level.floor_stops:
            self._stop(ShiftPhase.STOPPED)
            new.sort(key=lambda each: not each.costs_money)
            self.stopped_for = structs.replace(
                new[0], reason=" ".join(str(each.reason) for each in new)
            )

    def _end_round(self, *, cut_short: bool = False) -> None:
        ruling = self._referee.rule(cut_short=cut_short)
        ruling = ruling.since(len(self.plan.start.acts)) if self.plan.start else ruling
        self.rounds.append(DealtRound(ruling, self._helped))
        self.books = self.books and enter_round(self.books, self.table)
        self._over_at = self.seconds
        self._waiting = {}
        self._has_dealt_enough = not cut_short and self._is_long_enough()
        self._on_round(self)

    def _is_long_enough(self) -> bool:
        if self.plan.minutes:
            return self.seconds >= self.plan.minutes * 60
        return len(self.rounds) >= self.plan.rounds

    def tick(self) -> bool:
        """Lets the players, the model dealer and the next round have their turn. Says if any did."""
        if self.phase is not ShiftPhase.DEALING:
            return False
        if self._over_at is not None:
            return self.seconds >= self._over_at + _BETWEEN_ROUNDS and self._next_round()
        due = [
            act
            for act, at in sorted(self._waiting.items(), key=lambda e: e[1])
            if at <= self.seconds
        ]
        changed = [self._play(act) for act in due if act in self._waiting]
        if self.plan.level is HelpLevel.MODEL and (act := self.shown_act):
            pace = _MODEL_CARD if isinstance(act, a.DealCards | a.Cut) else _MODEL_PACE
            if self.seconds >= self._last_act + pace:
                return self.act(act)
        return any(changed)

    def _next_round(self) -> bool:
        if self._has_dealt_enough or self.plan.start:
            self._stop(ShiftPhase.FINISHED)
        else:
            self._players = after_round(self._players, self.table)
            self._begin_round()
        return True

    def hint(self) -> None:
        """Shows the next act, but not at an audition."""
        if self.plan.level is not HelpLevel.AUDITION:
            self._showing = self._helped = True

    def _stop(self, phase: ShiftPhase, since: float | None = None) -> None:
        self._banked = self.seconds if since is None else self._banked + max(0, since - self._since)
        self.phase = phase

    def pause(self, since: float | None = None) -> None:
        """Stops the clock, as of `since` when the computer has been asleep."""
        if self.phase is ShiftPhase.DEALING:
            self._stop(ShiftPhase.PAUSED, since)
            # A pause is time to think, so it is help. Between rounds there is nothing to think about.
            if not self.between_rounds:
                self._pauses += 1
                self._helped = True

    def go_on(self) -> None:
        """Ends a pause, or the floor's explanation. The floor then shows how to put it right."""
        if self.phase in (ShiftPhase.PAUSED, ShiftPhase.STOPPED):
            if self.stopped_for:
                self.hint()
            self.phase, self._since, self.stopped_for = ShiftPhase.DEALING, self._clock(), None

    def quit(self) -> None:
        """Ends the shift. The faults of the round in hand are kept, so quitting hides none."""
        if self.phase is ShiftPhase.FINISHED:
            return
        self._stop(ShiftPhase.FINISHED)
        if not self.between_rounds and self._referee.acts:
            self._end_round(cut_short=True)


def _slip(fault: Fault) -> tuple[object, ...]:
    """What stays the same of a fault while it is being mended."""
    return fault.at, fault.step, fault.bet
