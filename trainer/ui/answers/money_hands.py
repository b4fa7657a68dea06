"""The dealer's hands in a transaction. Keys and touches go in, and acts come out.

The drills and the live table share them, so both take the same gestures.
"""

from collections.abc import Iterator

from PySide6.QtCore import QPointF

from trainer.core.chips import Stack, next_to_size_in
from trainer.core.duties import Duty
from trainer.core.errors import InputError
from trainer.core.language import tr
from trainer.core.money import read_amount
from trainer.core.words import sentence
from trainer.scene.scene import Chips, FillSlip, Item, Notes, Tag, cut_spot, seat_spot, tube_spots
from trainer.table import acts as a
from trainer.table.acts import FLOOR, DealerAct, Handle, Impossible, Motion
from trainer.table.money.scene import (
    COMING_IN,
    CUT_SPOTS,
    DROP_BOX,
    GOING_OUT,
    SLIP,
    TOKE_BOX,
    incoming_spot,
)
from trainer.table.money.transaction import COLOUR_UP, TOKE_GIVEN
from trainer.table.money.work import CUT_HEIGHTS, MOST_IN_A_PILE, TransactionState, handle
from trainer.ui.answers.amount import amount_with, continues_amount
from trainer.ui.answers.money_keys import FLOOR_KEY, MOTION_KEYS, SLIP_KEYS, SPREAD
from trainer.ui.felt.carrying import Load
from trainer.ui.felt.chip_art import CUT_KEY, SIZE_IN_KEY, chip_with_key
from trainer.ui.felt.view import FeltView
from trainer.ui.kit import keys

_HELD = "held"
_RACK = "rack"
_PLAYER = "player"
_MOTIONS_BY_KEY = {key: motion for motion, key in MOTION_KEYS.items()}
_SLIP_MOTIONS_BY_KEY = {key: motion for motion, key in SLIP_KEYS.items()}
_HEIGHTS_BY_KEY = {str(height): height for height in CUT_HEIGHTS}
_BOXES = (TOKE_BOX, DROP_BOX)


class MoneyHands:
    """Turns keys, clicks and drags into the acts of a transaction.

    Nothing here knows what is right. It only holds back what no hands could do, and says why.
    """

    def __init__(self, work: TransactionState, felt: FeltView) -> None:
        self.work = work
        self._felt = felt
        self.held: Stack = ()
        """The chips that are taken from the rack, and not yet set down."""
        self.typed = ""
        """The amount that is being typed, and is not yet called."""
        self.problem = ""
        """Why the last gesture could not be made."""

    def shown(self) -> Iterator[Item]:
        """Yields what is in the hands, for the felt."""
        yield Chips(_HELD, (self.held,) if self.held else ())
        if self.typed:
            yield Tag("typed", tr("Call {amount}…", amount="$" + self.typed.lstrip("$")))

    def let_go(self) -> list[DealerAct]:
        """Puts back the chips in the hand, and forgets what was typed. That makes no act."""
        self.held = ()
        self.typed = ""
        return []

    def _call_typed(self) -> list[DealerAct]:
        try:
            cents = read_amount(self.typed)
        except InputError as error:
            self.problem = sentence(str(error))
            return []
        self.typed = ""
        return [a.CallAmount(cents)]

    def _empty_hands(self) -> list[DealerAct]:
        """Calls the amount that is typed, or sets down the pile in the hand."""
        if self.typed:
            return self._call_typed()
        if not self.held:
            return []
        pile = self.held
        self.held = ()
        return [a.Cut(pile)]

    def _finish(self, *then: DealerAct) -> list[DealerAct]:
        """Empties the hands, and then makes as many of some acts as are possible."""
        wanted = [*self._empty_hands(), *then]
        if self.problem:
            return []
        work = self.work
        possible = []
        for act in wanted:
            try:
                work = handle(work, act)
            except Impossible as error:
                self.problem = sentence(str(error))
                break
            possible.append(act)
        return possible

    def _pick_up(self, chip: int) -> list[DealerAct]:
        """Takes a chip. A hand holds one colour, so reaching for another sets the pile down."""
        is_same_colour = self.held[-1:] == (chip,)
        acts = [] if is_same_colour else self._finish()
        if not self.problem:
            self.held = (*self.held, chip)[:MOST_IN_A_PILE]
        return acts

    def _set_down_cut(self, chip: int) -> list[DealerAct]:
        """Sets down a whole cut of a colour, of which any chips in the hand are the first."""
        if self.held[-1:] == (chip,):
            self.held = self.held[self.work.rules.chips[chip].cut :]
        return self._finish(a.Cut((chip,) * self.work.rules.chips[chip].cut))

    @property
    def _bet(self) -> Stack:
        """The chips of the bet that an exercise has to be paid, if it has one."""
        transaction = self.work.transaction
        return () if transaction.takes_in else transaction.chips

    def _matching(self, chip: int) -> Stack:
        """Gives as many chips of a colour as the bet has."""
        return (chip,) * self._bet.count(chip)

    def _size_in(self, chips: Stack) -> list[DealerAct]:
        return self._finish(*map(a.Cut, self.work.rules.chips.cut(chips)))

    def _type(self, key: str) -> list[DealerAct]:
        acts = self._finish() if self.held else []
        self.typed = amount_with(self.typed, key)
        return acts

    def _undo(self) -> list[DealerAct]:
        work = self.work
        if not (self.typed or self.held):
            if work.sorts and not (work.cuts or work.passed):
                return self._finish(a.Sort(work.sorts[-1].chip))
            return self._finish(Handle(Motion.TAKE_BACK))
        self.typed = self.typed[:-1]
        self.held = self.held[:-1]
        return []

    def _spread(self) -> list[DealerAct]:
        """Spreads what came in, unless that is done or there is a cut to prove first."""
        work = self.work
        incoming_waits = work.lies_there and not work.spread
        cut_waits = self.held or (work.cuts and not work.proved)
        if incoming_waits and not cut_waits:
            return self._spread_incoming()
        return self._finish(Handle(Motion.SPREAD_OUT))

    def _spread_incoming(self, chip: int = 0) -> list[DealerAct]:
        """Of a colour-up, one colour is pulled out at a time: this one, or else the highest."""
        work = self.work
        if work.transaction.kind is not COLOUR_UP:
            return self._finish(Handle(Motion.SPREAD_IN))
        colour = chip or next(iter(work.unsorted), 0)
        if work.uncut:
            self.problem = tr("Cut that colour first: in fours, or in fives.")
            return []
        return self._finish(a.Sort(colour)) if colour else []

    def _cut_incoming(self, height: int) -> list[DealerAct]:
        return self._finish(a.Sort(self.work.uncut[-1], height))

    def press(self, key: str) -> list[DealerAct]:
        """Gives the acts that a key makes, which may be none."""
        work = self.work
        self.problem = ""
        if work.uncut and key in _HEIGHTS_BY_KEY and not self.typed:
            return self._cut_incoming(_HEIGHTS_BY_KEY[key])
        if continues_amount(self.typed, key):
            return self._type(key)
        if chip := chip_with_key(work.rules.chips, key):
            return self._pick_up(chip)
        if key == keys.BACKSPACE:
            return self._undo()
        if key == CUT_KEY and self.held:
            return self._set_down_cut(self.held[-1])
        if key == SIZE_IN_KEY and self._bet:
            return self._size_in(next_to_size_in(self._bet, work.going_out + self.held))
        if key in (keys.SPACE, SIZE_IN_KEY) and work.cuts and not self.held:
            return self._finish(a.Cut(work.cuts[-1]))
        if key in (keys.SPACE, keys.ENTER):
            return self._finish()
        if key == SPREAD:
            return self._spread()
        if key == FLOOR_KEY:
            return self._finish(a.Call(FLOOR))
        if key in _SLIP_MOTIONS_BY_KEY and work.is_guarded_fill:
            return self._finish(Handle(_SLIP_MOTIONS_BY_KEY[key]))
        if key == keys.TAB and Duty.GUESTS not in work.duties:
            return []
        if key in _MOTIONS_BY_KEY:
            return self._finish(Handle(_MOTIONS_BY_KEY[key]))
        return []

    def _is_on(self, spot: str, point: QPointF) -> bool:
        return self._felt.spot_rect(spot).adjusted(0, -12, 0, 12).contains(point)

    def _chip_at(self, point: QPointF) -> int:
        """Gives the cents of the chip whose tube of the rack lies at a point, or 0."""
        if self._is_on(_RACK, point):
            for cents, tube in tube_spots(self.work.rules.chips).items():
                if self._is_on(tube, point):
                    return cents
        return 0

    def _is_on_cut_tab(self, chip: int, point: QPointF) -> bool:
        tube = tube_spots(self.work.rules.chips)[chip]
        return point.y() >= self._felt.spot_rect(cut_spot(tube)).top()

    def _spot_at(self, point: QPointF) -> str:
        """Names what lies at a point. The bare cloth has no name."""
        if self._is_on(_RACK, point):
            return _RACK
        if seat := self.work.transaction.seat:
            player_spots = (seat_spot(seat), seat_spot(seat, _PLAYER))
            if any(self._is_on(spot, point) for spot in player_spots):
                return _PLAYER
        spots = [_HELD, *_BOXES, incoming_spot(self.work)]
        if self.work.transaction.gives_out:
            spots.append(GOING_OUT)
        if self.work.is_guarded_fill:
            spots.append(SLIP)
        return next((spot for spot in spots if self._is_on(spot, point)), "")

    def _drop_in(self, box: str) -> list[DealerAct]:
        fitting_box = DROP_BOX if self.work.transaction.notes else TOKE_BOX
        if box == fitting_box:
            return self._finish(Handle(Motion.DROP))
        self.problem = tr("The drop box takes cash, and the toke box takes chips.")
        return []

    def click(self, point: QPointF) -> list[DealerAct]:
        """Gives the acts that a click on the felt makes, which may be none."""
        self.problem = ""
        if chip := self._chip_at(point):
            is_cut = self._is_on_cut_tab(chip, point)
            return self._set_down_cut(chip) if is_cut else self._pick_up(chip)
        spot = self._spot_at(point)
        if spot == _HELD:
            self.held = self.held[:-1]
            return []
        if spot == SLIP:
            return self._finish(Handle(Motion.SIGN))
        if spot == DROP_BOX and self.work.is_guarded_fill:
            return self._finish(Handle(Motion.DROP_SLIP))
        if spot in _BOXES:
            return self._drop_in(spot)
        if spot == GOING_OUT:
            if self.work.cuts and not self.held:
                return self._finish(Handle(Motion.SPREAD_OUT))
            return self._finish()
        if spot == incoming_spot(self.work):
            return self._click_incoming(point)
        if spot == _PLAYER:
            talks = Duty.GUESTS in self.work.duties and not (self.work.cuts or self.held)
            return self._finish(Handle(Motion.TALK if talks else Motion.PASS))
        return []

    def _click_incoming(self, point: QPointF) -> list[DealerAct]:
        work = self.work
        if work.transaction.kind is TOKE_GIVEN:
            return self._finish(Handle(Motion.TAP))
        for height, spot in CUT_SPOTS.items():
            if work.uncut and self._is_on(spot, point):
                return self._cut_incoming(height)
        return self._spread_incoming(self._felt.chip_at(point))

    def carried(self, start: QPointF, now: QPointF) -> Load | None:
        """Gives what a drag from one point carries, once it has come to another."""
        work = self.work
        if chip := self._chip_at(start):
            if self._spot_at(now) == COMING_IN and self._matching(chip):
                return self._matching(chip)
            if self._is_on_cut_tab(chip, start):
                return (chip,) * work.rules.chips[chip].cut
            return (*self.held, chip)
        spot = self._spot_at(start)
        if spot in (_RACK, _HELD):
            return self.held or None
        if spot == incoming_spot(work) and work.lies_there:
            return work.transaction.chips or Notes(spot, work.transaction.notes)
        if spot == GOING_OUT:
            return work.going_out or None
        if spot == _PLAYER:
            return work.passed or None
        if spot == SLIP and not work.slip_dropped:
            return FillSlip(SLIP, work.transaction.slip)
        return None

    def drop(self, start: QPointF, end: QPointF) -> list[DealerAct]:
        """Gives the acts that a drag across the felt makes, which may be none."""
        self.problem = ""
        source = self._spot_at(start)
        target = self._spot_at(end)
        if source == _HELD and target == _RACK:
            self.held = ()
            return []
        chip = self._chip_at(start)
        if target == COMING_IN and self._matching(chip):
            return self._size_in(self._matching(chip))
        if chip and target == GOING_OUT and self._is_on_cut_tab(chip, start):
            return self._set_down_cut(chip)
        if source in (_RACK, _HELD):
            return self._drop_chips(chip, target)
        if source == incoming_spot(self.work):
            return self._drop_incoming(target)
        if source == SLIP:
            return self._finish(Handle(Motion.DROP_SLIP)) if target == DROP_BOX else []
        if target == _RACK and source == _PLAYER and (self.work.cuts or self.held):
            self.problem = tr("Put back the piles that you have cut first.")
            return []
        if target == _RACK:
            return self._finish(Handle(Motion.TAKE_BACK))
        if source == GOING_OUT and target == _PLAYER:
            return self._finish(Handle(Motion.PASS))
        return []

    def _drop_chips(self, chip: int, target: str) -> list[DealerAct]:
        if target not in (GOING_OUT, _HELD):
            return []
        acts = self._pick_up(chip) if chip else []
        if target == GOING_OUT:
            acts += self._finish()
        return acts

    def _drop_incoming(self, target: str) -> list[DealerAct]:
        if target in _BOXES:
            return self._drop_in(target)
        if target == _RACK:
            return self._finish(Handle(Motion.RACK))
        if target == _PLAYER and self.work.is_in_doubt and self.work.approved:
            return self._finish(Handle(Motion.REFUSE))
        return []
