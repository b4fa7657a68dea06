"""The referee's eye on trouble: what was caught, what was missed, and false alarms."""

from trainer.core.language import Phrase
from trainer.table import acts, faults
from trainer.table.acts import FLOOR, HOUSE, DealerAct, Remedy
from trainer.table.referee import reasons
from trainer.table.referee.notebook import Notebook, RoundSlip
from trainer.table.round import Trouble, TroubleKind
from trainer.table.state import TableState, Where
from trainer.table.trouble import REMEDIES, card_is_past, payout_may_need_the_floor, troubles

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


def _shows_mis_set_hand(table: TableState, seat: int) -> bool:
    setup = table.setup
    if seat == HOUSE or seat in setup.misdealt or table.places[seat].where is not Where.UP:
        return False
    return setup.procedure.is_mis_set(setup.hands[seat])


class TroubleWatch:
    """Watches what the dealer notices in one round. A fault in an alarm is keyed by its place in the log."""

    def __init__(self, notes: Notebook) -> None:
        self._notes = notes
        self.caught: list[Trouble] = []
        self._has_complaint = False
        """A player has complained, and the floor has not yet been called to it."""

    def hear_complaint(self) -> None:
        """Gives the dealer cause to call the floor, whether or not the player is right."""
        self._has_complaint = True

    def see(self, before: TableState, act: DealerAct, after: TableState) -> None:
        """Judges one of the dealer's acts, as an alarm and as a chance that has gone by."""
        in_sight = troubles(before)
        if isinstance(act, acts.Challenge):
            self._alarm(before, after, act.seat, act.remedy)
        elif act == acts.Call(FLOOR):
            self._alarm(before, after, HOUSE, Remedy.FLOOR)
        elif isinstance(act, acts.SetHand) and _shows_mis_set_hand(before, act.seat):
            self._setting_again(before, act)
        for trouble in in_sight:
            if _is_too_late(before, trouble, act):
                self._miss(before, trouble)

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

    def _alarm(self, before: TableState, after: TableState, seat: int, remedy: Remedy) -> None:
        """Judges a challenge, or a call to the floor, which is made from the dealer's own place."""
        still_there = troubles(after)
        dealt_with = [each for each in troubles(before) if each not in still_there]
        if dealt_with:
            self._catch(before, dealt_with, seat, remedy)
        elif remedy is Remedy.FLOOR and self._has_other_cause_for_the_floor(before):
            self._has_complaint = False
        elif not _shows_mis_set_hand(before, seat):
            self._alarm_for_nothing(before, seat)

    def _has_other_cause_for_the_floor(self, table: TableState) -> bool:
        if self._has_complaint or table.void:
            return True
        return card_is_past(table) or payout_may_need_the_floor(table)

    def _catch(
        self, table: TableState, dealt_with: list[Trouble], seat: int, remedy: Remedy
    ) -> None:
        for trouble in dealt_with:
            if trouble in self._notes:
                self._notes.set_mended(trouble)
            else:
                self.caught.append(trouble)
        if all(REMEDIES[each.kind] is not remedy for each in dealt_with):
            first = dealt_with[0]
            self._write_wrong_remedy(reasons.trouble_and_remedy(table, first), seat, first.kind)

    def _alarm_for_nothing(self, table: TableState, seat: int) -> None:
        notes = self._notes
        if seat != HOUSE:
            notes.write(notes.at, faults.FALSE_ALARM, reasons.nothing_wrong_at(seat), seat)
        elif in_sight := troubles(table):
            first = in_sight[0]
            reason = reasons.not_for_the_floor(table, first)
            self._write_wrong_remedy(reason, first.seat, first.kind)
        else:
            notes.write(notes.at, faults.FALSE_ALARM, reasons.FLOOR_NOT_NEEDED)

    def _write_wrong_remedy(self, reason: Phrase, seat: int, trouble: TroubleKind) -> None:
        self._notes.write(self._notes.at, faults.WRONG_REMEDY, reason, seat, trouble=trouble)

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
