"""The referee's eye on a transaction."""

from collections.abc import Iterable

from trainer.core.money import DOLLAR, dollars
from trainer.core.pays import Odds
from trainer.table import acts as a
from trainer.table import faults as f
from trainer.table.acts import Act, Motion
from trainer.table.faults import Fault, FaultKind
from trainer.table.money.giving import object_to_chips, object_to_cuts
from trainer.table.money.transaction import COLOUR_UP, EXCHANGES, FILL, TOKE_GIVEN
from trainer.table.money.words import describe_fill, describe_worth, what_came_in
from trainer.table.money.work import TransactionState, handle
from trainer.table.referee.notebook import Notebook

_PLACES = {Motion.RACK: "in the rack", Motion.DROP: "in the toke box"}


def _name_amount(work: TransactionState, cents: int, otherwise: FaultKind) -> FaultKind:
    """Finds the one misconception that gives exactly this amount."""
    given = work.transaction
    house = work.rules.chips
    slips = []
    if given.kind in EXCHANGES:
        fours = (pile[0] for pile in house.cut(given.chips) if len(pile) == house[pile[0]].cut == 4)
        slips += [(given.named, f.TOOK_THEIR_WORD), (work.due + sum(fours), f.CUT_OF_FOUR)]
    if odds := given.odds:
        slips += [
            (work.due + given.worth, f.INCLUDED_STAKE),
            (Odds(odds.stake, odds.win).payout(given.worth, house), f.ODDS_TURNED),
            (work.due // DOLLAR * DOLLAR, f.DROPPED_HALF),
        ]
    names = {kind for amount, kind in slips if amount and amount == cents}
    return names.pop() if len(names) == 1 else otherwise


class MoneyWatch:
    """Watches one transaction."""

    def __init__(self, notes: Notebook) -> None:
        self._notes = notes

    def _write(self, work: TransactionState, slip: str, kind: FaultKind, told: str) -> None:
        self._notes.write((self, slip), kind, told, work.transaction.seat)
        self._notes.change((self, slip), mended=False, reason=told)

    def see(self, work: TransactionState, act: Act, after: TransactionState) -> None:
        motion = act.motion if isinstance(act, a.Handle) else None
        if isinstance(act, a.Cut | a.CallAmount) or motion is Motion.SPREAD_IN:
            self._check_approval(work)
        if isinstance(act, a.CallAmount) and work.transaction.gives_out:
            self._calling(work, act.cents)
        elif motion is Motion.PASS:
            self._passing(work)
            self._check_chips(after)
        elif motion and after.went and not work.went:
            self._putting_away(work, motion)

    def _check_approval(self, work: TransactionState) -> None:
        if work.waits:
            self._write(work, "floor", f.TOO_QUICK, "Wait for the floor's answer before you start.")
        elif work.transaction.kind is COLOUR_UP and not work.approved:
            told = "Call “Colour coming in”, and wait for the floor, before you touch the chips."
            self._write(work, "floor", f.NO_APPROVAL, told)

    def _check_spread(self, work: TransactionState) -> None:
        if work.transaction.must_be_spread and not work.spread:
            told = f"Spread {what_came_in(work.transaction)} first, so that you and the camera can count."
            self._write(work, "spread", f.NOT_SPREAD, told)

    def _calling(self, work: TransactionState, cents: int) -> None:
        self._check_spread(work)
        if cents == work.due:
            self._notes.change((self, "call"), mended=sum(work.passed) in (0, work.due))
        else:
            told = f"You called {dollars(cents)}. {describe_worth(work)}"
            self._write(work, "call", _name_amount(work, cents, f.WRONG_AMOUNT), told)

    def _passing(self, work: TransactionState) -> None:
        given = work.transaction
        rules = work.rules
        self._check_spread(work)
        if given.kind in EXCHANGES and work.called is None:
            self._write(work, "no call", f.NO_AMOUNT, "Call the amount before you pass the chips.")
        if given.needs_alert(rules) and not work.floor_called:
            told = f"For {dollars(rules.alert_from)} or more, tell the floor before you pass the chips."
            self._write(work, "floor", f.NO_ALERT, told)
        if work.passed:
            told = "Cut out the whole amount, so that the camera sees it, and pass it all at once."
            self._write(work, "proof", f.NOT_PROVED, told)
        elif objection := object_to_cuts(work.cuts, rules.chips):
            self._write(work, "proof", *objection)
        elif not work.proved and any(len(pile) > 1 for pile in work.cuts):
            told = "Spread the last cut for the camera before you pass the chips."
            self._write(work, "proof", f.NOT_PROVED, told)
        else:
            self._notes.change((self, "proof"), mended=True)

    def _check_chips(self, work: TransactionState) -> None:
        """A wrong call, and chips to match it, are one slip."""
        notes = self._notes
        cents = sum(work.passed)
        error = cents - work.due
        for slip in ("call", "chips"):
            notes.change((self, slip), overpaid=0, underpaid=0)
        if error:
            slip = "call" if cents == work.called else "chips"
            told = f"You gave {dollars(cents)}. {describe_worth(work)}"
            self._write(work, slip, _name_amount(work, cents, f.WRONG_CHIPS), told)
            notes.change((self, slip), overpaid=max(0, error), underpaid=max(0, -error))
            return
        notes.change((self, "chips"), mended=True)
        notes.change((self, "call"), mended=work.called == work.due)
        if objection := object_to_chips(work.transaction, work.rules, work.passed):
            self._write(work, "choice", *objection)
        else:
            notes.change((self, "choice"), mended=True)

    def _putting_away(self, work: TransactionState, motion: Motion) -> None:
        given = work.transaction
        right = work.right_place
        if given.gives_out and not work.passed:
            told = f"Leave {what_came_in(given)} in sight until the player has the new chips."
            self._write(work, "order", f.PUT_AWAY_TOO_SOON, told)
        if given.gives_out and work.passed and work.cuts:
            self._write(work, "left", f.MONEY_LEFT, "Put spare chips back in the rack first.")
        if given.kind is FILL and motion is not right and Motion.REFUSE in (motion, right):
            kind = f.FILL_REFUSED if motion is Motion.REFUSE else f.BAD_FILL_TAKEN
            due = "refused" if given.wrong_lines else "racked"
            self._write(work, "fill", kind, f"{describe_fill(work)} You should have {due} it.")
        elif motion is not right:
            told = f"{what_came_in(given).capitalize()} should go {_PLACES[right]}."
            self._write(work, "place", f.WRONG_PLACE, told)
        elif given.kind is FILL:
            self._check_spread(work)
        elif given.kind is TOKE_GIVEN and not work.tapped:
            self._write(work, "tap", f.NOT_TAPPED, "Tap a toke on the rack before you drop it.")

    def finish(self, work: TransactionState) -> None:
        if not work.done:
            self._write(work, "left", f.MONEY_LEFT, "This was not finished.")


def referee_work(
    work: TransactionState, acts: Iterable[Act]
) -> tuple[TransactionState, list[Fault]]:
    """Replays a transaction by itself, and gives how it ended and its faults."""
    notes = Notebook()
    watch = MoneyWatch(notes)
    for notes.at, act in enumerate(acts):
        if work.done:
            raise a.Impossible("it is finished already")
        before = work
        work = handle(work, act)
        watch.see(before, act, work)
    watch.finish(work)
    return work, notes.faults(final=True)
