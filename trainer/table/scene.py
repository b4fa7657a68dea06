"""Shows a table's state as a scene. Nothing in it is counted, ringed or captioned."""

from collections.abc import Iterator

from msgspec import structs

from trainer.core.chips import FULL_STACK, in_piles, stacked
from trainer.core.duties import Duty
from trainer.core.language import tr
from trainer.scene.layout import with_seats
from trainer.scene.scene import (
    DEALER,
    PLAYER,
    SHOE,
    Chips,
    Flag,
    Group,
    Item,
    LaidCard,
    Mark,
    Mat,
    Mood,
    OwnHands,
    Person,
    Reach,
    Row,
    Scene,
    Speech,
    Staff,
    Tag,
    Uniform,
    lay,
    pay_spot,
    seat_spot,
)
from trainer.table import acts
from trainer.table.acts import HOUSE, TOKE, Act, SetPlaces
from trainer.table.faults import HANDS_NOT_CLEARED, NOT_LOADED, Fault, Task
from trainer.table.guests import guest_speech, waiting_at
from trainer.table.money.scene import MAT, VISITOR_SPOT, floor_shown, handling_spot, work_shown
from trainer.table.money.transaction import GuestDoubt
from trainer.table.new_deck import NewDeck, deck_shown
from trainer.table.round import TroubleKind
from trainer.table.speech import speech
from trainer.table.stakes import chips_added, chips_to_bet_with, stake_chips
from trainer.table.state import TableState, Where

DISCARDS = "discards"
RACK = "rack"
CARDS = "cards"
MIDDLE = "cut"
"""Where chips are cut out large: a bet to read, or a payout to prove."""
OWN_HANDS = "hands"
_DEALER_SPEAKS = "speech"
_DISCARDS_SHOWN = 9
_DOUBTFUL_MOODS: dict[GuestDoubt | None, Mood] = {
    GuestDoubt.UNDER_AGE: Mood.YOUNG,
    GuestDoubt.DRUNK: Mood.DRUNK,
}
_CARDS_AT_A_GLANCE = 4
"""A hand lies in fans of so many, so that a card too many or too few can be seen."""


def owner(seat: int) -> str:
    """Gives what the keys of a place's cards start with."""
    return DEALER if seat == HOUSE else seat_spot(seat)


def _look_of(table: TableState, seat: int) -> int:
    looks = table.setup.deal.looks
    return looks[seat - 1] if seat <= len(looks) else seat


def hand_spot(table: TableState, seat: int) -> str:
    """Gives the spot where a place's cards lie, or will."""
    if seat == HOUSE:
        return DEALER
    return PLAYER if table.spread == seat else seat_spot(seat, CARDS)


def act_spot(table: TableState, act: Act) -> str:
    """Gives the spot that an act is done at, or "" for a call."""
    procedure = table.setup.procedure
    if isinstance(act, acts.ClearHands):
        return OWN_HANDS
    if work := table.work:
        return handling_spot(work, act)
    if isinstance(act, acts.MoneyAct | acts.Call | acts.StaffAct):
        return ""
    if isinstance(act, acts.LoadShuffler):
        return SHOE
    if isinstance(act, acts.Prove):
        return MIDDLE
    if isinstance(act, acts.Reply | acts.Ask | acts.Withdraw):
        return seat_spot(act.seat, PLAYER)
    if isinstance(act, acts.Settle | acts.PutBack | acts.Add | acts.Pinch | acts.Complain):
        return seat_spot(act.seat, act.bet)
    if isinstance(act, acts.Raise):
        return seat_spot(act.seat, procedure.raise_bet)
    if isinstance(act, acts.Challenge):
        return seat_spot(act.seat)
    if procedure.hand_size:
        return hand_spot(table, act.seat)
    return DISCARDS if isinstance(act, acts.Collect) else SHOE


def _bets_shown(table: TableState) -> Iterator[Chips]:
    """Shows each stake, and beside it its payout, cut down by colour.

    Chips that came before the first card lie beside the bet. One that a player changed later is crooked.
    """
    house = table.setup.rules.chips
    for seat, name, bet in table.bets():
        spot = seat_spot(seat, name)
        stake = stake_chips(table, seat, name)
        is_changed = bool(bet.changed) and not bet.touched
        if is_changed and bet.meddled is TroubleKind.LATE_BET:
            late = chips_added(table, bet)
            yield Chips(pay_spot(spot), stacked(late))
            stake = stake[: len(stake) - len(late)]
            is_changed = False
        if stake:
            yield Chips(spot, in_piles(stake, FULL_STACK), is_crooked=is_changed)
        if bet.paid:
            yield Chips(pay_spot(spot), house.cut(bet.paid))


def _grid_shown(table: TableState) -> Iterator[Row]:
    if table.house.where is not Where.UP:
        return
    dealt = table.setup.deal.dealer[: table.on_grid]
    for box, laid in enumerate(lay(dealt, DEALER), 1):
        yield Row(f"box{box}", (Group((laid,)),))


def hand_groups(
    table: TableState, seat: int, sets: SetPlaces, *, gaps: bool = False
) -> tuple[list[Group], list[Group]]:
    """Lays out a hand that is face up: its sets, and the rest as the player showed them.

    With `gaps`, a card that has gone to a set leaves its place empty, so that the rest stay still.
    """
    hand = table.setup.hands[seat]
    laid = lay(hand.cards, owner(seat))
    set_groups = []
    for places in sets:
        set_groups.append(Group(tuple(laid[at] for at in places), mark=Mark.OUTLINE, fanned=True))

    in_a_set = {at for places in sets for at in places}
    pile = list(hand.pile)
    others = [at for at in range(len(laid)) if at not in pile]
    parts = [pile + others] if sets and not gaps else [pile, others]
    rest = []
    for part in parts:
        cards = []
        for at in part:
            if at not in in_a_set:
                cards.append(laid[at])
            elif gaps:
                cards.append(structs.replace(laid[at], card=None))
        if cards:
            rest.append(Group(tuple(cards), fanned=table.setup.procedure.sets_hands))
    return set_groups, rest


def hand_shown(table: TableState, seat: int, spot: str) -> Row:
    """Shows a hand: laid out in the middle, or at its seat as a fan, or as a pile once folded."""
    place = table.places[seat]
    is_face_up = place.where is Where.UP
    if is_face_up and spot in (DEALER, PLAYER):
        set_groups, rest = hand_groups(table, seat, place.sets or ())
        return Row(spot, (*set_groups, *rest))
    laid = lay(table.setup.hands[seat].cards, owner(seat), face_up=is_face_up)
    if place.exposed:
        laid = (*laid[:-1], structs.replace(laid[-1], face_up=True))
    is_piled = seat != HOUSE and table.folded(seat) and not place.exposed
    if is_piled:
        return Row(spot, (Group(laid, piled=True, mark=Mark.DIM),))
    starts = range(0, len(laid), _CARDS_AT_A_GLANCE)
    return Row(spot, tuple(Group(laid[at : at + _CARDS_AT_A_GLANCE], fanned=True) for at in starts))


def _hands_shown(table: TableState) -> Iterator[Item]:
    for seat, place in table.places.items():
        if place.holds_cards:
            yield hand_shown(table, seat, hand_spot(table, seat))
    for seat in table.folds:
        if table.places[seat].where is Where.DOWN:
            yield Tag(seat_spot(seat, CARDS), tr("Folded"))
    if table.spread:
        yield Tag(f"{PLAYER}.seat", tr("Seat {seat}", seat=table.spread))


def _discards_shown(table: TableState) -> Row:
    setup = table.setup
    discards: list[LaidCard] = []
    if setup.deal.unloaded and not (table.loaded or table.begun):
        discards += lay(setup.deal.dealer, "last round", face_up=False)
    for seat in (*setup.settle_order, HOUSE):
        if table.places[seat].where is not Where.DISCARDS:
            continue
        cards = setup.hands[seat].cards
        dealt = cards[: table.on_grid] if table.on_grid else cards
        discards += lay(dealt, owner(seat), face_up=False)
    if not discards:
        return Row(DISCARDS, ())
    top = tuple(discards[-_DISCARDS_SHOWN:])
    return Row(DISCARDS, (Group(top, piled=True),))


def _mood(table: TableState, seat: int) -> Mood:
    """A face tells nothing of a payout until the dealer's hands have left it."""
    bets = table.places[seat].bets
    left = [name for name, bet in bets.items() if bet.touched and table.in_hand != (seat, name)]
    errors = [table.error_on(seat, name) for name in left]
    if min(errors, default=0) < 0 or isinstance(waiting_at(table, seat), acts.Complain):
        return Mood.CROSS
    if any(errors):
        return Mood.SLY
    return Mood.HAPPY if any(bet.paid for bet in bets.values()) else Mood.CALM


def _people_shown(table: TableState) -> list[Person]:
    """Shows who is at the table. A newcomer sits down to buy in, once whoever is leaving has gone."""
    people = {}
    for seat in table.setup.players:
        colours = tuple(sorted(chips_to_bet_with(table, seat)))
        bankroll = table.places[seat].bankroll
        people[seat] = Person(
            seat_spot(seat, PLAYER), _look_of(table, seat), bankroll, colours, _mood(table, seat)
        )
    # The deal has the table as it will be, so the transactions still to come are undone, last first.
    to_come = [work for work in table.works if not work.done]
    for work in reversed(to_come):
        transaction = work.transaction
        seat = transaction.seat
        if transaction.arrives and work is not table.work:
            people.pop(seat, None)
        elif transaction.arrives or transaction.leaves:
            mood = _DOUBTFUL_MOODS.get(transaction.doubt, Mood.CALM)
            people[seat] = Person(seat_spot(seat, PLAYER), transaction.look, 0, mood=mood)
    return list(people.values())


def _bets_for_the_dealer(table: TableState) -> Iterator[Item]:
    procedure = table.setup.procedure
    for seat, name, bet in table.bets():
        if name == TOKE and bet.stake:
            yield Tag(seat_spot(seat, TOKE), "Dealer")
            if not (table.closed or table.begun):
                rides_on = procedure.bet_names[procedure.rides_on(TOKE)]
                yield Speech(seat_spot(seat, PLAYER), f"One for you, on {rides_on}!")


def _duties_shown(table: TableState) -> Iterator[Item]:
    """Shows the dealer's own hands, the next dealer, a proof, and each guest who waits for an answer."""
    duties = table.setup.duties
    if Duty.SECURITY in duties:
        yield OwnHands(OWN_HANDS)
    if table.tapped_out:
        yield Staff(VISITOR_SPOT, Uniform.DEALER)
        yield Speech(VISITOR_SPOT, speech(table, acts.TapOut()))
    elif table.hands_due and not any(work.done for work in table.works):
        yield Staff(VISITOR_SPOT, Uniform.DEALER)
        yield Speech(VISITOR_SPOT, "The table is yours.")
    if table.proof:
        can_be_spread = [at for at, pile in enumerate(table.proof) if len(pile) > 1]
        yield Chips(MIDDLE, table.proof, spread=max(can_be_spread, default=None))
    for said in table.guests_waiting:
        if Duty.GUESTS in duties:
            yield Speech(seat_spot(said.seat, PLAYER), guest_speech(table, said))


def _new_deck_shown(table: TableState, new_deck: NewDeck) -> list[Item]:
    """The floor's own deck is good, and has a ring where the bad one's flaw was."""
    deck = table.setup.procedure.deck(table.setup.rules)
    mat = Mat(MAT, ("", ""), has_boxes=False)
    if table.deck_replaced:
        return [mat, *deck_shown(NewDeck(), deck, new_deck.card if new_deck.flaw else None)]
    return [mat, *deck_shown(new_deck, deck)]


def table_scene(table: TableState) -> Scene:
    """Shows the whole live table, from the dealer's place."""
    setup = table.setup
    layout = with_seats(setup.procedure.layout, setup.seats)
    people = [*_people_shown(table), *_duties_shown(table)]
    if work := table.work:
        return Scene(layout, (*people, *work_shown(work)))
    if table.deck_is_spread and setup.deal.new_deck:
        return Scene(layout, (*people, *_new_deck_shown(table, setup.deal.new_deck)))
    bets = (*_bets_shown(table), *_bets_for_the_dealer(table))
    cards = _hands_shown(table) if setup.procedure.hand_size else _grid_shown(table)
    return Scene(layout, (*people, *bets, *cards, _discards_shown(table)))


def fault_flag(fault: Fault) -> Flag:
    """Rings the bet or the seat where a fault was made."""
    if fault.kind.task is Task.MONEY:
        return Flag(MAT, Mark.WRONG)
    if fault.kind is HANDS_NOT_CLEARED:
        return Flag(OWN_HANDS, Mark.WRONG)
    if fault.kind is NOT_LOADED:
        return Flag(SHOE, Mark.WRONG)
    if fault.kind.task is Task.SECURITY:
        return Flag(MAT, Mark.WRONG)
    if fault.kind.task is Task.GUESTS:
        return Flag(seat_spot(fault.seat, PLAYER), Mark.WRONG)
    spot = DEALER if fault.seat == HOUSE else seat_spot(fault.seat, fault.bet)
    return Flag(spot, Mark.WRONG)


def act_shown(before: TableState, act: Act) -> list[Item]:
    """Shows what goes with an act for a moment: words said aloud, and a player's arm."""
    if isinstance(act, acts.Approve | acts.FloorRules):
        return floor_shown(speech(before, act))
    if isinstance(act, acts.ClearHands):
        return [OwnHands(OWN_HANDS, are_open=True)]
    if isinstance(act, acts.StaffAct):
        return []
    actor = seat_spot(act.seat, PLAYER) if isinstance(act, acts.PlayerAct) else _DEALER_SPEAKS
    items: list[Item] = []
    if isinstance(act, acts.Raise | acts.Add | acts.Pinch):
        lifted = before.setup.rules.chips.make(act.cents)[0] if isinstance(act, acts.Pinch) else 0
        items.append(Reach(act_spot(before, act), actor, _look_of(before, act.seat), lifted))
    if words := speech(before, act):
        items.append(Speech(actor, words))
    return items
