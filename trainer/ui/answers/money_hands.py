"""The dealer's hands in a transaction. Keys and touches go in, and acts come out.

The drills and the live table share them, so both take the same gestures.
"""

from collections.abc import Iterator

from PySide6.QtCore import QPointF

from trainer.core.chips import Stack
from trainer.core.errors import InputError
from trainer.core.language import Phrase
from trainer.core.money import read_amount
from trainer.core.words import sentence
from trainer.scene.scene import Chips, Item, Notes, Tag, seat_spot, tube_spots
from trainer.table import acts as a
from trainer.table.acts import FLOOR, DealerAct, Handle, Impossible, Motion
from trainer.table.money.scene import DROP_BOX, GOING_OUT, TOKE_BOX, incoming_spot
from trainer.table.money.work import MOST_IN_A_PILE, TransactionState, handle
from trainer.ui.felt.carrying import Load
from trainer.ui.felt.chip_art import chip_keys, chip_with_key
from trainer.ui.felt.view import FeltView
from trainer.ui.kit import keys

SPREAD = "S"
FLOOR_KEY = "F"
MOTION_KEYS = {
    Motion.PASS: "U",
    Motion.RACK: "T",
    Motion.DROP: "D",
    Motion.TAP: "K",
    Motion.REFUSE: "X",
}
MONEY_KEYS = (
    (
        "Letters, Enter",
        Phrase(
            "Take chips from the rack, and set the pile down. Or click them, then the right half"
        ),
    ),
    ("Space", Phrase("Size in: set down one more pile like the last")),
    ("S", Phrase("Spread what came in, or your last cut. Or click it")),
    ("Digits, Enter", Phrase("Call the amount. F tells or asks the floor")),
    ("U", Phrase("Pass the chips. Or drag them to the player")),
    ("T, D", Phrase("Rack what came in; drop it in its box. Or drag it there")),
    ("K, X", Phrase("Tap a toke; refuse a fill")),
    ("Backspace", Phrase("Put a chip or a pile back")),
)
_HELD = "held"
_RACK = "rack"
_PLAYER = "player"
_LONGEST_AMOUNT = 12


def keys_for_handling(work: TransactionState, act: DealerAct) -> list[str]:
    """Lists the keys that make an act with empty hands."""
    match act:
        case a.Cut(chips) if work.cuts[-1:] == (chips,):
            return [keys.SPACE]
        case a.Cut(chips):
            return [*(chip_keys(work.rules.chips)[chip] for chip in chips), keys.ENTER]
        case a.CallAmount(cents):
            return [*f"{cents / 100:.2f}".removesuffix(".00"), keys.ENTER]
        case a.Handle(Motion.TAKE_BACK):
            return [keys.BACKSPACE]
        case a.Handle(motion):
            return [MOTION_KEYS.get(motion, SPREAD)]
    return [FLOOR_KEY]


def how_to_handle(work: TransactionState, act: DealerAct) -> str:
    """Says how an act is done, by mouse and by keys."""
    typed = keys_for_handling(work, act)
    by_mouse = "Click it in the bar below"
    match act:
        case a.Cut() if typed == [keys.SPACE]:
            by_mouse = "Click Size in"
        case a.Cut():
            by_mouse = "Click the chips in the rack, then the right half of the felt"
        case a.CallAmount():
            return "Type it or click it in the bar below, then Enter."
        case a.Handle(Motion.SPREAD_IN | Motion.SPREAD_OUT):
            by_mouse = "Click it on the felt"
        case a.Handle(Motion.TAKE_BACK | Motion.RACK):
            by_mouse = "Drag it to the rack"
        case a.Handle(Motion.PASS):
            by_mouse = "Drag them to the player"
        case a.Handle(Motion.DROP):
            by_mouse = "Drag it to that box"
    return f"{by_mouse}. Or press {' '.join(typed)}."


class MoneyHands:
    """Nothing here knows what is right. It only holds back what no hands could do, and says why."""

    def __init__(self, work: TransactionState, felt: FeltView) -> None:
        self.work = work
        self._felt = felt
        self.held: Stack = ()
        self.typed = self.problem = ""

    def shown(self) -> Iterator[Item]:
        yield Chips(_HELD, (self.held,) * bool(self.held))
        yield from [Tag("typed", f"Call ${self.typed.lstrip('$')}…")] * bool(self.typed)

    def _put_down(self) -> list[DealerAct]:
        """Sets down the pile in the hand, or calls the amount that is typed."""
        if self.typed:
            try:
                cents = read_amount(self.typed)
            except InputError as error:
                self.problem = sentence(str(error))
                return []
            self.typed = ""
            return [a.CallAmount(cents)]
        held = self.held
        self.held = ()
        return [a.Cut(held)] * bool(held)

    def _then(self, *acts: DealerAct) -> list[DealerAct]:
        """Empties the hands, and then makes as many of the acts as are possible."""
        work = self.work
        made = list[DealerAct]()
        first = self._put_down()
        for act in () if self.problem else (*first, *acts):
            try:
                work = handle(work, act)
            except Impossible as error:
                self.problem = sentence(str(error))
                break
            made.append(act)
        return made

    def _pick_up(self, chip: int) -> list[DealerAct]:
        """A hand holds one colour, so reaching for another sets the pile down."""
        done = [] if self.held[-1:] == (chip,) else self._then()
        if not self.problem:
            self.held = (*self.held, chip)[:MOST_IN_A_PILE]
        return done

    def _undo(self) -> list[DealerAct]:
        if not (self.typed or self.held):
            return self._then(Handle(Motion.TAKE_BACK))
        self.typed = self.typed[:-1]
        self.held = self.held[:-1]
        return []

    def press(self, key: str) -> list[DealerAct]:
        work = self.work
        self.problem = ""
        if key in (*keys.DIGITS, *".,$'") or (key == keys.SPACE and self.typed):
            done = self._then() if self.held else []
            self.typed = (self.typed + (" " if key == keys.SPACE else key))[:_LONGEST_AMOUNT]
            return done
        if chip := chip_with_key(work.rules.chips, key):
            return self._pick_up(chip)
        if key == keys.BACKSPACE:
            return self._undo()
        if key == keys.SPACE and work.cuts and not self.held:
            return self._then(a.Cut(work.cuts[-1]))
        if key in (keys.SPACE, keys.ENTER):
            return self._then()
        if key == SPREAD:
            waiting = work.lies_there and not work.spread and (work.proved or not work.cuts)
            return self._then(
                Handle(Motion.SPREAD_IN if waiting and not self.held else Motion.SPREAD_OUT)
            )
        if key == FLOOR_KEY:
            return self._then(a.Call(FLOOR))
        motions = [Handle(motion) for motion, its_key in MOTION_KEYS.items() if its_key == key]
        return self._then(*motions) if motions else []

    def _spot_at(self, point: QPointF) -> tuple[str, int]:
        """Finds what lies at a point, and in the rack which chip."""

        def on(spot: str) -> bool:
            return self._felt.spot_rect(spot).adjusted(0, -12, 0, 12).contains(point)

        given = self.work.transaction
        if on(_RACK):
            return _RACK, next(
                (c for c, tube in tube_spots(self.work.rules.chips).items() if on(tube)), 0
            )
        if given.seat and any(on(seat_spot(given.seat, part)) for part in ("", _PLAYER)):
            return _PLAYER, 0
        spots = (
            _HELD,
            TOKE_BOX,
            DROP_BOX,
            incoming_spot(self.work),
            *[GOING_OUT] * given.gives_out,
        )
        return next(filter(on, spots), ""), 0

    def _drop_in(self, box: str) -> list[DealerAct]:
        if (box == DROP_BOX) == bool(self.work.transaction.notes):
            return self._then(Handle(Motion.DROP))
        self.problem = "The drop box takes cash, and the toke box takes chips."
        return []

    def click(self, point: QPointF) -> list[DealerAct]:
        (spot, chip) = self._spot_at(point)
        self.problem = ""
        if chip:
            return self._pick_up(chip)
        if spot == _HELD:
            self.held = self.held[:-1]
        elif spot in (TOKE_BOX, DROP_BOX):
            return self._drop_in(spot)
        elif spot == GOING_OUT:
            return (
                self._then()
                if self.held or not self.work.cuts
                else self._then(Handle(Motion.SPREAD_OUT))
            )
        elif spot == incoming_spot(self.work):
            return self._then(Handle(Motion.SPREAD_IN))
        elif spot == _PLAYER:
            return self._then(Handle(Motion.PASS))
        return []

    def carried(self, point: QPointF) -> Load | None:
        (spot, chip) = self._spot_at(point)
        work = self.work
        if spot in (_RACK, _HELD):
            return (*self.held, *[chip] * bool(chip)) or None
        if spot == incoming_spot(work) and work.lies_there:
            return work.transaction.chips or Notes(spot, work.transaction.notes)
        return {GOING_OUT: work.going_out, _PLAYER: work.passed}.get(spot) or None

    def drop(self, start: QPointF, end: QPointF) -> list[DealerAct]:
        (source, chip) = self._spot_at(start)
        (target, _) = self._spot_at(end)
        self.problem = ""
        if source in (_RACK, _HELD):
            done = self._pick_up(chip) if chip else []
            if source == _HELD and target == _RACK:
                self.held = ()
            return [*done, *self._then()] if target == GOING_OUT else done
        if source == incoming_spot(self.work):
            if target in (TOKE_BOX, DROP_BOX):
                return self._drop_in(target)
            return self._then(Handle(Motion.RACK)) if target == _RACK else []
        if target == _RACK:
            return self._then(Handle(Motion.TAKE_BACK))
        return self._then(Handle(Motion.PASS)) if (source, target) == (GOING_OUT, _PLAYER) else []
