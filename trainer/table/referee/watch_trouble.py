"""The referee's eye on trouble: what was caught, what was missed, and false alarms."""

from trainer.table import acts, faults
from trainer.table.acts import HOUSE, DealerAct
from trainer.table.floor import gives_cause
from trainer.table.referee import reasons
from trainer.table.referee.notebook import Notebook, RoundSlip
from trainer.table.round import Trouble, TroubleKind
from trainer.table.state import TableState
from trainer.table.trouble import is_a_remedy, shows_mis_set_hand, troubles

_UNTIL_THE_SEAT = (TroubleKind.ADDED, TroubleKind.PINCHED)
"""These may be challenged until their seat is settled."""


def _is_too_late(table: TableState, trouble: Trouble, act: DealerAct) -> bool:
    """Whether this act goes past the last moment to challenge."""
    if isinstance(act, acts.DealCards):
        return trouble.kind is TroubleKind.OUTSIDE_LIMITS
    if isinstance(act, acts.Turn):
        hides_it = act.seat == trouble.seat and trouble.kind is TroubleKind.EXPOSED
        return hides_it or (act.seat == HOUSE and trouble.kind not in _UNTIL_THE_SEAT)
    if isinstance(act, acts.Collect) and trouble.kind is TroubleKind.MISDEAL:
        return act.seat == trouble.seat or bool(table.waits_on_cards(act.seat))
    return isinstance(act, acts.Settle | acts.Collect) and act.seat == trouble.seat


def _dealt_with(before: TableState, after: TableState) -> list[Trouble]:
    still_there = troubles(after)
    return [each for each in troubles(before) if each not in still_there]


class TroubleWatch:
    """Watches what the dealer notices in one round. A fault in an alarm is keyed by its place in the log."""

    def __init__(self, notes: Notebook) -> None:
        self._notes = notes
        self.caught: list[Trouble] = []
        self._has_had_cause = False
        """The round so far has held a reason to call the floor."""
        self._left_to_the_floor: set[Trouble] = set()

    def see(self, before: TableState, act: DealerAct, after: TableState) -> None:
        """Judges one of the dealer's acts, as an alarm and as a chance that has gone by."""
        in_sight = troubles(before)
        # Any other cause stays in sight until its cards are collected.
        if in_sight or acts.calls_the_floor(act) or isinstance(act, acts.Collect):
            self._has_had_cause = self._has_had_cause or gives_cause(before)
        if acts.calls_the_floor(act):
            self._calling_the_floor(before, act, after)
        elif isinstance(act, acts.Challenge):
            self._challenging(before, act, after)
        elif isinstance(act, acts.SetHand) and shows_mis_set_hand(before, act.seat):
            self._setting_again(before, act)
        is_at_a_bet = isinstance(act, acts.Settle | acts.Collect)
        for trouble in in_sight:
            is_told_of = trouble in self._left_to_the_floor and not is_at_a_bet
            if _is_too_late(before, trouble, act) and not is_told_of:
                self._miss(before, trouble)

    def see_ruling(self, before: TableState, after: TableState) -> None:
        """Counts all that the floor puts right as caught, since the dealer called them."""
        self._catch(_dealt_with(before, after))

    def finish(self, table: TableState) -> None:
        """Counts all that is still wrong at the end as missed."""
        for trouble in troubles(table):
            self._miss(table, trouble)

    def _setting_again(self, table: TableState, act: acts.SetHand) -> None:
        """A player's mis-set hand is caught by setting it rightly at the first try."""
        setup = table.setup
        trouble = Trouble(TroubleKind.MIS_SET, act.seat)
        if (RoundSlip.SETTING, act.seat) in self._notes or trouble in self.caught:
            return
        if setup.procedure.is_best(setup.hands[act.seat], act.sets):
            self.caught.append(trouble)

    def _calling_the_floor(self, before: TableState, act: DealerAct, after: TableState) -> None:
        notes = self._notes
        self._catch(_dealt_with(before, after))
        self._left_to_the_floor.update(troubles(before))
        if self._has_had_cause or not notes.is_empty:
            return
        seat = act.seat if isinstance(act, acts.Challenge) else HOUSE
        reason = reasons.nothing_wrong_at(seat) if seat else reasons.FLOOR_NOT_NEEDED
        notes.write(notes.at, faults.FALSE_ALARM, reason, seat)

    def _challenging(
        self, before: TableState, challenge: acts.Challenge, after: TableState
    ) -> None:
        notes = self._notes
        seat = challenge.seat
        dealt_with = _dealt_with(before, after)
        self._catch(dealt_with)
        if dealt_with and not any(is_a_remedy(challenge.remedy, each) for each in dealt_with):
            first = dealt_with[0]
            reason = reasons.trouble_and_remedy(before, first)
            notes.write(notes.at, faults.WRONG_REMEDY, reason, seat, trouble=first.kind)
        was_the_floors = any(each.seat == seat for each in self._left_to_the_floor)
        if not (dealt_with or was_the_floors or shows_mis_set_hand(before, seat)):
            notes.write(notes.at, faults.FALSE_ALARM, reasons.nothing_wrong_at(seat), seat)

    def _catch(self, dealt_with: list[Trouble]) -> None:
        for trouble in dealt_with:
            if trouble in self._notes:
                self._notes.set_mended(trouble)
            else:
                self.caught.append(trouble)

    def _miss(self, table: TableState, trouble: Trouble) -> None:
        reason = reasons.trouble_and_remedy(table, trouble)
        self._notes.write(
            trouble,
            faults.TROUBLE_MISSED,
            reason,
            trouble.seat,
            bet=trouble.bet,
            trouble=trouble.kind,
        )
