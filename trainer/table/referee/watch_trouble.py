"""The referee's eye on trouble: what was caught, what was missed, and false alarms."""

from trainer.table import acts as a
from trainer.table import faults as f
from trainer.table.acts import FLOOR, HOUSE, DealerAct, Remedy
from trainer.table.referee.notebook import Notebook
from trainer.table.round import Trouble, TroubleKind
from trainer.table.state import TableState, Where
from trainer.table.trouble import (
    REMEDIES,
    card_is_past,
    payout_may_need_the_floor,
    troubles,
)
from trainer.table.words import describe_trouble

_UNTIL_THE_SEAT = (TroubleKind.ADDED, TroubleKind.PINCHED)


def _is_too_late(table: TableState, trouble: Trouble, act: DealerAct) -> bool:
    """Whether this act goes past the last moment to challenge."""
    if isinstance(act, a.DealCards):
        return trouble.kind is TroubleKind.OUTSIDE_LIMITS
    if isinstance(act, a.Turn):
        hides_it = act.seat == trouble.seat and trouble.kind is TroubleKind.EXPOSED
        return hides_it or (act.seat == HOUSE and trouble.kind not in _UNTIL_THE_SEAT)
    if isinstance(act, a.Collect) and trouble.kind is TroubleKind.MISDEAL:
        return act.seat == trouble.seat or bool(table.waits_on_cards(act.seat))
    return isinstance(act, a.Settle | a.Collect) and act.seat == trouble.seat


class TroubleWatch:
    def __init__(self, notes: Notebook) -> None:
        self._notes = notes
        self.caught: list[Trouble] = []
        self.complaints = 0
        """Those that the floor has not yet been called to."""

    def see(self, before: TableState, act: DealerAct, after: TableState) -> None:
        found = troubles(before)
        if isinstance(act, a.Challenge) or act == a.Call(FLOOR):
            left = troubles(after)
            self._alarm(before, act, [each for each in found if each not in left])
        elif isinstance(act, a.SetHand) and self._is_mis_set(before, act.seat):
            trouble = Trouble(TroubleKind.MIS_SET, act.seat)
            setup = before.setup
            in_time = ("set", act.seat) not in self._notes and trouble not in self.caught
            if in_time and setup.procedure.is_best(setup.hands[act.seat], act.sets):
                self.caught.append(trouble)
        for each in found:
            if _is_too_late(before, each, act):
                self._miss(before, each)

    def _is_mis_set(self, table: TableState, seat: int) -> bool:
        setup = table.setup
        shown = seat and table.places[seat].where is Where.UP and seat not in setup.misdealt
        return bool(shown) and setup.procedure.is_mis_set(setup.hands[seat])

    def _alarm(self, table: TableState, act: DealerAct, dealt_with: list[Trouble]) -> None:
        seat, remedy = (act.seat, act.remedy) if isinstance(act, a.Challenge) else (0, Remedy.FLOOR)
        for each in dealt_with:
            self._notes.change(each, mended=True)
            if each not in self._notes:
                self.caught.append(each)
        if dealt_with:
            if all(REMEDIES[each.kind] is not remedy for each in dealt_with):
                told = describe_trouble(table, dealt_with[0])
                kind = dealt_with[0].kind
                self._notes.write(self._notes.at, f.WRONG_REMEDY, told, seat, trouble=kind)
        elif remedy is Remedy.FLOOR and (
            self.complaints or card_is_past(table) or payout_may_need_the_floor(table) or table.void
        ):
            self.complaints = 0
        elif not self._is_mis_set(table, seat):
            if found := troubles(table) if not seat else []:
                told = f"Do not call the floor for this. {describe_trouble(table, found[0])}"
                self._notes.write(
                    self._notes.at, f.WRONG_REMEDY, told, found[0].seat, trouble=found[0].kind
                )
            else:
                told = f"Nothing is wrong at seat {seat}." if seat else "Nothing needs the floor."
                self._notes.write(self._notes.at, f.FALSE_ALARM, told, seat)

    def _miss(self, table: TableState, trouble: Trouble) -> None:
        told = describe_trouble(table, trouble)
        more = {"bet": trouble.bet, "trouble": trouble.kind}
        self._notes.write(trouble, f.TROUBLE_MISSED, told, trouble.seat, **more)

    def finish(self, table: TableState) -> None:
        for each in troubles(table):
            self._miss(table, each)
