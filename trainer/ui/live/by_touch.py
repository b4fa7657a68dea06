"""What a click or a drag on the felt has the dealer's hands do."""

from trainer.core.cards import Cards
from trainer.core.chips import Stack
from trainer.table import acts as a
from trainer.table.acts import HOUSE, DealerAct
from trainer.table.state import Where
from trainer.ui.answers.sets import SetsInHand
from trainer.ui.live.hands import Acts, DealerHands
from trainer.ui.live.touch import Thing, Touch

_A_HAND = (Thing.CARDS, Thing.SETS)
_DEALERS_CHIPS = (Thing.RACK, Thing.HELD)
_FACE_DOWN: Cards = ()


def _begin_gesture(hands: DealerHands) -> None:
    hands.shows_cursor = False
    hands.problem = ""
    hands.challenged = None


def _sets_in_hand(hands: DealerHands, seat: int) -> SetsInHand | None:
    """Gives a seat's sets, if that is the hand which is being set."""
    if not hands.setting:
        return None
    seat_being_set, sets = hands.setting
    return sets if seat == seat_being_set else None


def click(hands: DealerHands, touch: Touch) -> Acts:
    """Takes a click or a tap, and gives the acts that it makes."""
    _begin_gesture(hands)
    if hands.pointing:
        return hands.challenge(touch.seat)
    if touch.thing in _A_HAND and hands.procedure.sets_hands and hands.is_in_the_middle(touch.seat):
        _click_hand_to_set(hands, touch)
        return []
    if touch.thing is Thing.RACK:
        return hands.pick_up(touch.chip) if touch.chip else []
    if touch.thing is Thing.HELD:
        hands.held = hands.held[:-1]
        return []
    finished = hands.put_down()
    return finished + _click_table(hands, touch)


def right_click(hands: DealerHands, touch: Touch) -> Acts:
    """Gives up whatever was begun. With empty hands, it challenges the seat that it is on."""
    if hands.can_let_go:
        hands.let_go()
        return []
    return [] if touch.seat == HOUSE else hands.challenge(touch.seat)


def _click_hand_to_set(hands: DealerHands, touch: Touch) -> None:
    """Moves a card or closes a set. A hand that was put down is taken up again."""
    if sets := _sets_in_hand(hands, touch.seat):
        if touch.card is not None:
            sets.toggle(touch.card)
        elif touch.thing is Thing.SETS:
            sets.close()
    elif not hands.setting and touch.card is not None:
        hands.go_to(touch.seat)
        hands.start_setting(touch.seat)


def _click_table(hands: DealerHands, touch: Touch) -> Acts:
    players_hold_cards = bool(hands.procedure.hand_size)
    if touch.thing in (Thing.CLOTH, Thing.SEAT):
        hands.reading = None
        return []
    if touch.thing is Thing.SHUFFLER:
        return [] if players_hold_cards else [a.DealCards()]
    if touch.thing is Thing.DISCARDS:
        return _collect_the_last(hands)
    hands.go_to(touch.seat, touch.bet)
    if touch.bet:
        return _click_bet(hands, touch)
    return hands.handle_cards() if players_hold_cards else []


def _click_bet(hands: DealerHands, touch: Touch) -> Acts:
    if hands.held or hands.typed:
        return hands.pay()
    table = hands.table
    if bet := table.places[touch.seat].bets.get(touch.bet):
        if touch.thing is Thing.BESIDE and not bet.paid and table.can_push(touch.seat, touch.bet):
            return [a.Push(touch.seat, touch.bet)]
        if not bet.stake:
            return [a.PutBack(touch.seat, touch.bet)]
    hands.toggle_reading()
    return []


def _collect_the_last(hands: DealerHands) -> Acts:
    """Collects the hand in the middle, or else the one just worked at, or else the dealer's.

    The dealer's is not meant while it lies face down and the players still hold theirs.
    """
    table = hands.table
    if table.spread:
        return [a.Collect(table.spread)]
    if hands.seat != HOUSE and table.places[hands.seat].holds_cards:
        return [a.Collect(hands.seat)]
    is_in_play = any(table.places[seat].holds_cards for seat in table.setup.players)
    if is_in_play and table.house.where is Where.DOWN:
        return []
    return [a.Collect(HOUSE)]


def carried(hands: DealerHands, start: Touch) -> Stack | Cards | None:
    """Gives what a drag from here would carry: chips, or cards, which may be face down."""
    setup = hands.table.setup
    place = hands.table.places[start.seat]
    if start.thing in _DEALERS_CHIPS:
        chips = (*hands.held, start.chip) if start.chip else hands.held
        return chips or None
    if bet := place.bets.get(start.bet):
        if start.thing is not Thing.BET:
            return bet.paid or None
        house_chips = setup.rules.chips
        return house_chips.make(house_chips.round_down(bet.stake)) or None
    if start.card is not None and place.where is Where.UP:
        return (setup.hands[start.seat].cards[start.card],)
    if start.thing is Thing.SHUFFLER or (start.thing is Thing.CARDS and place.holds_cards):
        return _FACE_DOWN
    return None


def drop(hands: DealerHands, start: Touch, end: Touch) -> Acts:
    """Takes a finished drag, and gives the acts that it makes."""
    _begin_gesture(hands)
    hands.pointing = False
    sets = _sets_in_hand(hands, start.seat)
    if sets and start.card is not None and end.thing is not Thing.DISCARDS:
        if end.thing in _A_HAND and end.seat == start.seat:
            sets.move(start.card, _set_dropped_on(sets, end))
        return []
    if start.thing in _DEALERS_CHIPS:
        return _drop_own_chips(hands, start, end)
    act = _act_of_a_drop(start, end)
    if not act:
        return []
    finished = hands.put_down()
    if start.bet:
        hands.go_to(start.seat, start.bet)
    return [*finished, act]


def _set_dropped_on(sets: SetsInHand, end: Touch) -> int | None:
    """Gives the place of the set that a card joins or starts, or None if it goes back to the hand."""
    if end.thing is not Thing.SETS:
        return None
    return sets.open_group if end.group is None else end.group


def _drop_own_chips(hands: DealerHands, start: Touch, end: Touch) -> Acts:
    """Chips from the rack go to a bet or into the hand. Let go anywhere else, they are where they were."""
    if start.thing is Thing.HELD and end.thing is Thing.RACK:
        hands.held = ()
        return []
    is_on_a_bet = hands.can_work_at(end.seat, end.bet)
    if not (is_on_a_bet or end.thing is Thing.HELD):
        return []
    finished = hands.pick_up(start.chip) if start.chip else hands.put_down()
    if not is_on_a_bet:
        return finished
    hands.go_to(end.seat, end.bet)
    return finished + hands.pay()


def _act_of_a_drop(start: Touch, end: Touch) -> DealerAct | None:
    if start.bet and end.thing in _DEALERS_CHIPS:
        if start.thing is Thing.BET:
            return a.Take(start.seat, start.bet)
        return a.PutBack(start.seat, start.bet)
    if start.thing is Thing.SHUFFLER and (end.seat != HOUSE or end.thing in _A_HAND):
        return a.DealCards(end.seat)
    if start.thing in _A_HAND and end.thing is Thing.DISCARDS:
        return a.Collect(start.seat)
    return None
