"""The dealer's hands: what they hold, where they are, and the acts that their moves come to.

`by_keys` and `by_touch` choose the moves. Nothing here knows what is right, so the cursor never
moves by itself.
"""

from trainer.core.chips import FULL_STACK, Stack
from trainer.core.errors import InputError
from trainer.core.words import sentence
from trainer.table import acts as a
from trainer.table.acts import FLOOR, HOUSE, NO_MORE_BETS, Act, DealerAct, Remedy
from trainer.table.notation import read_cents
from trainer.table.procedure import Procedure
from trainer.table.state import TableState, Where
from trainer.ui.answers.sets import SetsInHand

CALL_KEYS = {NO_MORE_BETS: "M", FLOOR: "F"}
CHALLENGE = "X"
COLLECT = "D"
SET_AGAIN = "S"
REMEDY_KEYS = dict(zip("123", Remedy, strict=True))
ON_THE_CARDS = ""
"""In place of a bet, where the cursor is on a place's cards."""
_MOST_HELD = 5 * FULL_STACK

Acts = list[DealerAct]


def call_keys(procedure: Procedure) -> dict[str, str]:
    """Gives the key for each of a game's calls, by the call's id."""
    return CALL_KEYS | {each.id: each.key for each in procedure.calls}


class DealerHands:
    """All that the dealer has begun and not yet made an act of."""

    def __init__(self, table: TableState, *, may_type: bool) -> None:
        self.table = table
        self.may_type = may_type
        """Whether a payout may be typed, and need not be drawn chip by chip."""
        self.seat = HOUSE
        self.bet = ON_THE_CARDS
        """With `seat`, where the cursor is."""
        self.has_cursor = not table.setup.procedure.hand_size
        """Where hands are dealt, it starts nowhere: any place would be a guess, or a hint."""
        self.has_called = False
        """The dealer's cards have been called, rightly or not, so a digit is no longer taken for a call."""
        self.shows_cursor = False
        """The last move was made by a key."""
        self.held: Stack = ()
        self.typed = ""
        """On a bet, an amount to pay. On cards, the digits of a call."""
        self.reading: tuple[int, str] | None = None
        """The seat and the bet that is cut out large."""
        self.setting: tuple[int, SetsInHand] | None = None
        """The seat whose hand is being put into sets, and the sets so far."""
        self.pointing = False
        """The next click chooses a seat to challenge."""
        self.challenged: int | None = None
        """The seat whose remedy is being chosen."""
        self.problem = ""
        """Why the last move came to nothing."""

    # The table, as the hands find it.

    @property
    def procedure(self) -> Procedure:
        """How this game is dealt."""
        return self.table.setup.procedure

    def follow(self, table: TableState, act: Act | None = None) -> None:
        """Takes up the table as it is now. A hand that is turned to be set goes into the hands."""
        self.table = table
        if isinstance(act, a.Turn) and not (table.folded(act.seat) or table.places[act.seat].sets):
            self.start_setting(act.seat)
        if isinstance(act, a.Announce) or (isinstance(act, a.Call) and act.what not in CALL_KEYS):
            self.has_called = True
        if isinstance(act, a.Collect) or (self.reading and not self._has_stake(*self.reading)):
            self.reading = None

    def is_in_the_middle(self, seat: int) -> bool:
        """Whether a hand lies face up, spread in front of the dealer."""
        return self.table.places[seat].where is Where.UP and seat in (HOUSE, self.table.spread)

    def _has_stake(self, seat: int, name: str) -> bool:
        bet = self.table.places[seat].bets.get(name)
        return bool(bet and bet.stake)

    def can_work_at(self, seat: int, name: str) -> bool:
        """Whether a spot has a bet, or had one that the dealer has since moved."""
        bet = self.table.places[seat].bets.get(name)
        return bool(bet and (bet.stake or bet.touched))

    def stops(self, seat: int) -> list[str]:
        """Lists where the cursor stops at a place: its cards, then its bets as they lie."""
        procedure = self.procedure
        in_order = dict.fromkeys((procedure.side_bet, *procedure.table_bets))
        bets = [name for name in in_order if self.can_work_at(seat, name)]
        if bets and not procedure.hand_size:
            return bets
        return [ON_THE_CARDS, *bets]

    # Moves that make no act.

    def go_to(self, seat: int, bet: str = ON_THE_CARDS) -> None:
        """Moves the cursor, and forgets what was typed where it was."""
        self.has_cursor = True
        if (seat, bet) == (self.seat, self.bet):
            return
        if seat != self.seat:
            self.reading = None
        self.seat = seat
        self.bet = bet
        self.typed = ""

    def start_setting(self, seat: int) -> None:
        """Takes up a hand to put it into sets, if it lies ready for that."""
        if self.procedure.sets_hands and self.is_in_the_middle(seat):
            cards = self.table.setup.hands[seat].cards
            digits = [self.procedure.card_digit(card) for card in cards]
            self.setting = (seat, SetsInHand(digits, self.procedure.set_total))

    def toggle_reading(self) -> None:
        """Cuts out the bet under the cursor to read it, or stacks it up again."""
        here = (self.seat, self.bet)
        if self.reading != here and self._has_stake(*here):
            self.reading = here
        else:
            self.reading = None

    def toggle_pointing(self) -> Acts:
        """Has the next click choose a seat to challenge, or no longer."""
        self.pointing = not self.pointing
        return []

    @property
    def can_let_go(self) -> bool:
        """Whether they are in the middle of a challenge, a payout or a call."""
        return bool(self.challenged or self.pointing or self.held or self.typed)

    def let_go(self) -> None:
        """Gives up a challenge, and any chips or digits."""
        self.challenged = None
        self.pointing = False
        self.held = ()
        self.typed = ""

    # Moves that may make acts.

    def put_down(self) -> Acts:
        """Finishes what the hands were in the middle of: a setting, or the digits of a call."""
        acts: Acts = []
        if self.setting:
            seat, sets = self.setting
            self.setting = None
            if sets.finished:
                acts.append(a.SetHand(seat, sets.finished))
        if self.typed and not self.bet:
            acts.append(a.Announce(HOUSE, int(self.typed)))
            self.typed = ""
        return acts

    def call(self, what: str) -> Acts:
        """Makes a call, which is given by its id."""
        return [*self.put_down(), a.Call(what)]

    def announce(self, number: int) -> Acts:
        """Calls what the dealer's own hand comes to."""
        return [*self.put_down(), a.Announce(HOUSE, number)]

    def challenge(self, seat: int) -> Acts:
        """Points at a seat, whose remedy is then chosen."""
        self.pointing = False
        self.challenged = None if seat == HOUSE else seat
        return self.put_down()

    def remedy(self, remedy: Remedy) -> Acts:
        """Says what is to be done about the seat that was challenged."""
        seat = self.challenged
        self.challenged = None
        return [a.Challenge(seat, remedy)] if seat else []

    def handle_cards(self) -> Acts:
        """Deals a hand, or turns it and brings it to the middle. Collecting is a move of its own."""
        if not self.procedure.hand_size:
            return [a.DealCards()]
        if self.table.places[self.seat].where is Where.SHUFFLER:
            return [a.DealCards(self.seat)]
        if self.is_in_the_middle(self.seat):
            return []
        return [a.Turn(self.seat)]

    def pick_up(self, chip: int) -> Acts:
        """Draws a chip from the rack."""
        acts = self.put_down()
        self.typed = ""
        self.held = (*self.held, chip)[:_MOST_HELD]
        return acts

    def pay(self) -> Acts:
        """Sets the chips in hand, or the amount that was typed, beside the bet under the cursor."""
        if self.typed:
            house_chips = self.table.setup.rules.chips
            try:
                self.held = house_chips.make(read_cents(self.typed, house_chips))
            except InputError as error:
                self.problem = sentence(str(error))
                return []
        if not self.can_work_at(self.seat, self.bet):
            return []
        payout = tuple(sorted(self.held, reverse=True))
        self.held = ()
        self.typed = ""
        return [a.Pay(self.seat, self.bet, payout)]
