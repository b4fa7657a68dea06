"""The dealer's hands: what they hold and where they are. Keys and touches go in, and acts come out.

Nothing here knows what is right, so the cursor never moves by itself.
"""

from trainer.core.cards import Cards
from trainer.core.chips import FULL_STACK, Stack
from trainer.core.errors import InputError
from trainer.core.words import sentence
from trainer.table import acts as a
from trainer.table.acts import FLOOR, HOUSE, NO_MORE_BETS, Act, DealerAct, Remedy
from trainer.table.notation import read_cents
from trainer.table.procedure import Procedure
from trainer.table.state import TableState, Where
from trainer.ui.answers.sets import AS_DIGITS, SetsInHand
from trainer.ui.felt.chip_art import chip_with_key
from trainer.ui.kit import keys
from trainer.ui.live.touch import Thing, Touch

CALL_KEYS = {NO_MORE_BETS: "M", FLOOR: "F"}
CHALLENGE = "X"
COLLECT = "D"
SET_AGAIN = "S"
REMEDY_KEYS = dict(zip("123", Remedy, strict=True))
_MOST_HELD = 5 * FULL_STACK
_LONGEST_AMOUNT = 12

Acts = list[DealerAct]


def call_keys(procedure: Procedure) -> dict[str, str]:
    """Gives the key for each of a game's calls, by the call's id."""
    return CALL_KEYS | {each.id: each.key for each in procedure.calls}


class DealerHands:
    def __init__(self, table: TableState, *, may_type: bool) -> None:
        self.table = table
        self._may_type = may_type
        self._chips = table.setup.rules.chips
        self.seat = HOUSE
        self.bet = ""
        """The cursor. With no bet, it is on the place's cards."""
        self.by_keys = False
        self.held: Stack = ()
        self.typed = ""
        self.reading: tuple[int, str] | None = None
        """The bet that is cut out large."""
        self.setting: tuple[int, SetsInHand] | None = None
        self.pointing = False
        self.challenged: int | None = None
        """The seat whose remedy is being chosen."""
        self.problem = ""
        """Why a typed amount could not be paid."""

    def follow(self, table: TableState, act: Act | None = None) -> None:
        """Takes up the table as it is now. A hand that is turned to be set goes into the hands."""
        self.table = table
        if (
            isinstance(act, a.Turn)
            and not table.folded(act.seat)
            and not table.places[act.seat].sets
        ):
            self._take_up(act.seat)
        if isinstance(act, a.Collect) or (self.reading and not self._stake(*self.reading)):
            self.reading = None

    def _take_up(self, seat: int) -> None:
        procedure = self.table.setup.procedure
        place = self.table.places[seat]
        if procedure.sets_hands and place.where is Where.UP and seat in (HOUSE, self.table.spread):
            digits = [procedure.card_digit(card) for card in self.table.setup.hands[seat].cards]
            self.setting = seat, SetsInHand(digits)

    def _stake(self, seat: int, bet: str) -> int:
        found = self.table.places[seat].bets.get(bet)
        return found.stake if found else 0

    def stops(self, seat: int) -> list[str]:
        """Lists where the cursor stops at a place: its cards, then its bets as they lie."""
        procedure = self.table.setup.procedure
        bets = self.table.places[seat].bets
        order = (procedure.side_bet, *procedure.table_bets)
        lying = [
            bet
            for bet in dict.fromkeys(order)
            if bet in bets and (bets[bet].stake or bets[bet].touched)
        ]
        return ["", *lying] if procedure.hand_size or not lying else lying

    def put_down(self) -> Acts:
        """Finishes what the hands were in the middle of: a setting, or the digits of a call."""
        acts: Acts = []
        if self.setting:
            (seat, sets) = self.setting
            self.setting = None
            if sets.made:
                acts.append(a.SetHand(seat, sets.made))
        if self.typed and not self.bet:
            acts.append(a.Announce(HOUSE, int(self.typed)))
            self.typed = ""
        return acts

    def _go(self, seat: int, bet: str = "") -> None:
        if (seat, bet) != (self.seat, self.bet):
            self.reading = self.reading if seat == self.seat else None
            self.seat = seat
            self.bet = bet
            self.typed = ""

    # The bar of calls.

    def call(self, what: str) -> Acts:
        return [*self.put_down(), a.Call(what)]

    def announce(self, number: int) -> Acts:
        return [*self.put_down(), a.Announce(HOUSE, number)]

    def remedy(self, remedy: Remedy) -> Acts:
        seat = self.challenged
        self.challenged = None
        return [a.Challenge(seat, remedy)] if seat else []

    def challenge(self, seat: int) -> Acts:
        """Points at a seat, whose remedy is then chosen."""
        self.pointing = False
        self.challenged = seat or None
        return self.put_down()

    # What a key or a touch does, where the hands are.

    def _handle_cards(self) -> Acts:
        """Deals a hand, or turns it and brings it to the middle. Collecting is a move of its own."""
        table = self.table
        seat = self.seat
        where = table.places[seat].where
        if not table.setup.procedure.hand_size:
            return [a.DealCards()]
        if where is Where.SHUFFLER:
            return [a.DealCards(seat)]
        in_the_middle = where is Where.UP and seat in (HOUSE, table.spread)
        return [] if in_the_middle else [a.Turn(seat)]

    def _pay(self) -> Acts:
        if self.typed:
            try:
                self.held = self._chips.make(read_cents(self.typed, self._chips))
            except InputError as error:
                self.problem = sentence(str(error))
                return []
        bet = self.table.places[self.seat].bets.get(self.bet)
        if not (bet and (bet.stake or bet.touched)):
            return []
        chips = self.held
        self.held = ()
        self.typed = ""
        return [a.Pay(self.seat, self.bet, tuple(sorted(chips, reverse=True)))]

    def _pick_up(self, chip: int) -> Acts:
        done = self.put_down()
        self.typed = ""
        self.held = (*self.held, chip)[:_MOST_HELD]
        return done

    def _read(self) -> None:
        here = self.seat, self.bet
        self.reading = here if self.reading != here and self._stake(*here) else None

    def press(self, key: str) -> Acts:
        self.by_keys = True
        self.pointing = False
        self.problem = ""
        procedure = self.table.setup.procedure
        if self.challenged:
            if key in REMEDY_KEYS:
                return self.remedy(REMEDY_KEYS[key])
            self.challenged = None
            return []
        if self.setting and self._sets_with(AS_DIGITS.get(key, key), self.setting[1]):
            return self.put_down() if key == keys.ENTER else []
        calls = {key: id for id, key in call_keys(procedure).items()}
        if self.bet and self._types(key):
            return []
        if key in calls and not (self.bet and key in keys.DIGITS):
            return self.call(calls[key])
        if key in keys.DIGITS and not self.bet and self.table.house.where is Where.UP:
            return self._count(key, procedure.top_number) if procedure.top_number else []
        if chip := chip_with_key(self._chips, key):
            return self._pick_up(chip)
        if key == keys.BACKSPACE:
            return self._undo()
        if key in (keys.ENTER, keys.SPACE) and self.typed and not self.bet:
            return self.put_down()
        return [*self.put_down(), *self._command(key)]

    def _sets_with(self, key: str, sets: SetsInHand) -> bool:
        if key in keys.DIGITS:
            sets.move_digit(int(key))
        elif key in (keys.SPACE, "+"):
            sets.close()
        elif key == keys.BACKSPACE:
            sets.undo()
        return key in (*keys.DIGITS, keys.SPACE, "+", keys.BACKSPACE, keys.ENTER)

    def _types(self, key: str) -> bool:
        """Takes a key as part of an amount, which will cut itself."""
        if not (key in (*keys.DIGITS, *".,$'") or (key == keys.SPACE and self.typed)):
            return False
        if not self._may_type:
            self.problem = "At an audition, pay with the chips."
        elif not self.held:
            self.typed = (self.typed + (" " if key == keys.SPACE else key))[:_LONGEST_AMOUNT]
        return True

    def _count(self, digit: str, top: int) -> Acts:
        """Takes a digit of a hand's count. It is called as soon as no digit could follow."""
        self.typed += digit
        return (
            []
            if len(self.typed) == 1 and 0 < 10 * int(digit) <= top + 10 * (top > 9)
            else self.put_down()
        )

    def _undo(self) -> Acts:
        if self.typed or self.held:
            self.typed = self.typed[:-1]
            self.held = self.held[:-1]
            return []
        return [a.PutBack(self.seat, self.bet)] if self.bet else []

    def _command(self, key: str) -> Acts:
        places = [*self.table.setup.players, HOUSE]
        stops = self.stops(self.seat)
        if key in (keys.LEFT, keys.RIGHT):
            seat = places[
                (places.index(self.seat) + (1 if key == keys.RIGHT else -1)) % len(places)
            ]
            self._go(seat, self.stops(seat)[0])
        elif key in (keys.UP, keys.DOWN):
            at = stops.index(self.bet) if self.bet in stops else 0
            self._go(self.seat, stops[(at + (1 if key == keys.DOWN else -1)) % len(stops)])
        elif key == CHALLENGE:
            self.challenge(self.seat)
        elif key == SET_AGAIN:
            self._take_up(self.seat)
        elif key == COLLECT:
            return [a.Collect(self.seat if self.table.setup.procedure.hand_size else HOUSE)]
        elif not self.bet:
            return self._handle_cards() if key in (keys.SPACE, keys.ENTER) else []
        elif key in ("T", "-"):
            return [a.Take(self.seat, self.bet)]
        elif key in ("U", "/"):
            return [a.Push(self.seat, self.bet)]
        elif key in (keys.SPACE, keys.ENTER):
            if self.held or self.typed:
                return self._pay()
            self._read()
        return []

    def click(self, touch: Touch) -> Acts:
        self.by_keys = False
        self.problem = ""
        self.challenged = None
        table = self.table
        thing = touch.thing
        if self.pointing:
            return self.challenge(touch.seat)
        if thing in (Thing.CARDS, Thing.SETS) and self._sets_by(touch):
            return []
        if thing is Thing.RACK:
            return self._pick_up(touch.chip) if touch.chip else []
        if thing is Thing.HELD:
            self.held = self.held[:-1]
            return []
        if thing in (Thing.CLOTH, Thing.SEAT):
            self.reading = None
            return self.put_down()
        done = self.put_down()
        if thing is Thing.SHUFFLER:
            return done if table.setup.procedure.hand_size else [*done, a.DealCards()]
        if thing is Thing.DISCARDS:
            return [*done, *self._collect_the_last()]
        self._go(touch.seat, touch.bet)
        if not touch.bet:
            return [*done, *self._handle_cards()] if table.setup.procedure.hand_size else done
        if self.held or self.typed:
            return [*done, *self._pay()]
        bet = table.places[touch.seat].bets.get(touch.bet)
        if thing is Thing.BESIDE and bet and not bet.paid and table.can_push(touch.seat, touch.bet):
            return [*done, a.Push(touch.seat, touch.bet)]
        if bet and not bet.stake:
            return [*done, a.PutBack(touch.seat, touch.bet)]
        self._read()
        return done

    def _collect_the_last(self) -> Acts:
        """Collects the hand in the middle, or else the one just worked at, or else the dealer's.

        The dealer's is not meant while it lies face down and the players still hold theirs.
        """
        table = self.table
        places = self.table.places
        if seat := table.spread or self.seat * places[self.seat].holds_cards:
            return [a.Collect(seat)]
        in_play = any(places[each].holds_cards for each in table.setup.players)
        return [] if in_play and table.house.where is Where.DOWN else [a.Collect(HOUSE)]

    def _sets_by(self, touch: Touch) -> bool:
        """Takes a touch on a hand that is spread to be set, if it is on one."""
        place = self.table.places[touch.seat]
        spread = place.where is Where.UP and touch.seat in (HOUSE, self.table.spread)
        if not (spread and self.table.setup.procedure.sets_hands):
            return False
        if self.setting and self.setting[0] == touch.seat:
            sets = self.setting[1]
            if touch.card is not None:
                sets.toggle(touch.card)
            elif touch.thing is Thing.SETS:
                sets.close()
        elif not self.setting and touch.card is not None:
            self._go(touch.seat)
            self._take_up(touch.seat)
        return True

    def carried(self, touch: Touch) -> Stack | Cards | None:
        """Gives what a drag from here would carry: chips, or cards, which may be face down."""
        table = self.table
        thing = touch.thing
        bet = table.places[touch.seat].bets.get(touch.bet)
        if thing in (Thing.RACK, Thing.HELD):
            return (*self.held, *[touch.chip] * bool(touch.chip)) or None
        if bet:
            return (
                self._chips.make(self._chips.round_down(bet.stake))
                if thing is Thing.BET
                else bet.paid
            ) or None
        if touch.card is not None and table.places[touch.seat].where is Where.UP:
            return (table.setup.hands[touch.seat].cards[touch.card],)
        on_felt = thing is Thing.CARDS and table.places[touch.seat].holds_cards
        return () if on_felt or thing is Thing.SHUFFLER else None

    def drop(self, start: Touch, end: Touch) -> Acts:
        self.by_keys = False
        self.problem = ""
        self.challenged = None
        self.pointing = False
        sets = self.setting[1] if self.setting and self.setting[0] == start.seat else None
        if sets and start.card is not None and end.thing is not Thing.DISCARDS:
            is_past = end.group is None or end.group >= len(sets.groups)
            to = None if end.thing is not Thing.SETS else sets.new_group if is_past else end.group
            sets.move(start.card, to)
            return []
        done = self._pick_up(start.chip) if start.chip else self.put_down()
        if start.thing in (Thing.RACK, Thing.HELD) and end.bet:
            self._go(end.seat, end.bet)
            return [*done, *self._pay()]
        if start.thing is Thing.HELD and end.thing is Thing.RACK:
            self.held = ()
        elif start.bet and end.thing in (Thing.RACK, Thing.HELD):
            self._go(start.seat, start.bet)
            return [
                *done,
                (a.Take if start.thing is Thing.BET else a.PutBack)(start.seat, start.bet),
            ]
        elif start.thing is Thing.SHUFFLER and (end.seat or end.thing in (Thing.CARDS, Thing.SETS)):
            return [*done, a.DealCards(end.seat)]
        elif start.thing in (Thing.CARDS, Thing.SETS) and end.thing is Thing.DISCARDS:
            return [*done, a.Collect(start.seat)]
        return done
