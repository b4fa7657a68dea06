"""What a click or a drag on the felt has the dealer's hands do."""

from itertools import chain

from trainer.core.cards import Cards
from trainer.core.chips import Stack
from trainer.table import acts as a
from trainer.table.acts import HOUSE, DealerAct
from trainer.table.stakes import stake_chips
from trainer.table.state import Where
from trainer.ui.answers.sets import SetsInHand
from trainer.ui.live.hands import DECK_FIRST, Acts, DealerHands
from trainer.ui.live.touch import Thing, Touch

_A_HAND = (Thing.CARDS, Thing.SETS)
_DEALERS_CHIPS = (Thing.RACK, Thing.HELD)
_TAKES_NO_CLICK = (Thing.CLOTH, Thing.SEAT, Thing.PLAYER, Thing.MIDDLE, Thing.OWN_HANDS)
_TO_LOAD = (Thing.DISCARDS, Thing.NEW_DECK)
_FACE_DOWN: Cards = ()


def _begin_gesture(hands: DealerHands) -> None:
    hands.shows_cursor = False
    hands.problem = ""
    hands.challenged = None
    hands.replying = None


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
    if touch.thing is Thing.PLAYER:
        hands.turn_to_guest(touch.seat)
    if touch.thing is Thing.MIDDLE and hands.held:
        return hands.prove()
    if touch.thing is Thing.RACK:
        return hands.pick_up(touch.chips) if touch.chips else []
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
    if touch.thing in _TAKES_NO_CLICK:
        hands.reading = None
        return []
    if touch.thing is Thing.NEW_DECK:
        hands.problem = str(DECK_FIRST)
        return []
    if _is_loading(hands, touch):
        return [a.LoadShuffler()]
    if touch.thing is Thing.SHUFFLER:
        return [] if players_hold_cards else [a.DealCards()]
    if touch.thing is Thing.DISCARDS:
        return _collect_the_last(hands)
    hands.go_to(touch.seat, touch.bet)
    if touch.bet:
        return _click_bet(hands, touch)
    return hands.handle_cards() if players_hold_cards else []


def _is_loading(hands: DealerHands, touch: Touch) -> bool:
    """Once betting is closed, a click on the shuffler is for a card."""
    table = hands.table
    if table.loaded or table.begun:
        return False
    if touch.thing is Thing.SHUFFLER:
        return not table.closed
    return touch.thing is Thing.DISCARDS and not table.deck_is_spread


def _click_bet(hands: DealerHands, touch: Touch) -> Acts:
    if hands.held or hands.typed or hands.table.proof:
        return hands.pay()
    if touch.thing is Thing.BESIDE and (said := hands.call_payout()):
        return said
    bet = hands.table.places[touch.seat].bets.get(touch.bet)
    if bet and not bet.stake and touch.thing is Thing.BET:
        return [a.PutBack(touch.seat, touch.bet)]
    hands.toggle_reading()
    return []


def _collect_the_last(hands: DealerHands) -> Acts:
    """Collects the hand in the middle, or else the one just worked at, or else the dealer's.

    The dealer's is not meant while a player still holds theirs.
    """
    table = hands.table
    if table.spread:
        return [a.Collect(table.spread)]
    if hands.seat != HOUSE and table.places[hands.seat].holds_cards:
        return [a.Collect(hands.seat)]
    is_in_play = any(table.places[seat].holds_cards for seat in table.setup.players)
    return [] if is_in_play else [a.Collect(HOUSE)]


def _sized_in(hands: DealerHands, start: Touch, end: Touch) -> Stack:
    """Gives the chips that one from the rack becomes on a stake: as many of its colour as are there."""
    if hands.held or len(start.chips) != 1 or end.thing is not Thing.BET:
        return ()
    return hands.matching(end.seat, end.bet, start.chips[0])


def _is_sweep(start: Touch, end: Touch) -> bool:
    """A sweep runs from a player, or from their cards, to the rack."""
    is_players = start.seat != HOUSE and start.thing in (Thing.PLAYER, *_A_HAND)
    return is_players and end.thing is Thing.RACK


def _swept_chips(hands: DealerHands, seat: int) -> Stack:
    stakes = (stake_chips(hands.table, seat, name) for name in hands.bets_to_sweep(seat))
    return tuple(chain(*stakes))


def carried(hands: DealerHands, start: Touch, now: Touch) -> Stack | Cards | None:
    """Gives what a drag carries where it is now: chips, or cards, which may be face down."""
    setup = hands.table.setup
    place = hands.table.places[start.seat]
    if start.thing in _DEALERS_CHIPS:
        return _sized_in(hands, start, now) or (*hands.held, *start.chips) or None
    if start.thing is Thing.MIDDLE:
        return tuple(chain(*hands.table.proof)) or None
    if start.thing in _TO_LOAD:
        return None if hands.table.loaded or hands.table.begun else _FACE_DOWN
    if bet := place.bets.get(start.bet):
        chips = (
            stake_chips(hands.table, start.seat, start.bet)
            if start.thing is Thing.BET
            else bet.paid
        )
        return chips or None
    if start.thing is Thing.PLAYER or _is_sweep(start, now):
        return _swept_chips(hands, start.seat) or None
    if start.card is not None and place.where is Where.UP:
        return (setup.hands[start.seat].cards[start.card],)
    if start.thing is Thing.SHUFFLER or (
        start.thing in _A_HAND and place.where is not Where.DISCARDS
    ):
        return _FACE_DOWN
    return None


def drop(hands: DealerHands, start: Touch, end: Touch) -> Acts:
    """Takes a finished drag, and gives the acts that it makes."""
    _begin_gesture(hands)
    hands.pointing = False
    sets = _sets_in_hand(hands, start.seat)
    if sets and start.card is not None and end.thing not in (Thing.DISCARDS, Thing.RACK):
        if end.thing in _A_HAND and end.seat == start.seat:
            sets.move(start.card, _set_dropped_on(sets, end))
        return []
    if start.thing in _DEALERS_CHIPS:
        return _drop_own_chips(hands, start, end)
    if start.thing is Thing.MIDDLE:
        return _drop_proof(hands, end)
    if start.thing in _TO_LOAD:
        return [a.LoadShuffler()] if end.thing is Thing.SHUFFLER else []
    is_undealt = hands.table.places[start.seat].where is Where.SHUFFLER
    if start.thing is Thing.CARDS and is_undealt:
        is_along_the_seats = HOUSE not in (start.seat, end.seat) and end.seat != start.seat
        return hands.deal_along(start.seat, end.seat) if is_along_the_seats else []
    if _is_sweep(start, end):
        return hands.sweep(start.seat)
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
    if end.thing is Thing.MIDDLE:
        return hands.pick_up(start.chips) + hands.prove()
    is_on_a_bet = hands.can_work_at(end.seat, end.bet)
    if not (is_on_a_bet or end.thing is Thing.HELD):
        return []
    finished = hands.pick_up(_sized_in(hands, start, end) or start.chips)
    if not is_on_a_bet:
        return finished
    hands.go_to(end.seat, end.bet)
    return finished + hands.pay()


def _drop_proof(hands: DealerHands, end: Touch) -> Acts:
    if end.thing is Thing.RACK:
        return [a.Prove(())]
    if not hands.can_work_at(end.seat, end.bet):
        return []
    hands.go_to(end.seat, end.bet)
    return [a.Pay(end.seat, end.bet, tuple(chain(*hands.table.proof)))]


def _act_of_a_drop(start: Touch, end: Touch) -> DealerAct | None:
    if start.bet and end.thing in _DEALERS_CHIPS:
        if start.thing is Thing.BET:
            return a.Take(start.seat, start.bet)
        return a.PutBack(start.seat, start.bet)
    if start.thing is Thing.BET and end.thing is Thing.PLAYER and end.seat == start.seat:
        return a.Push(start.seat, start.bet)
    if start.thing is Thing.SHUFFLER and (end.seat != HOUSE or end.thing in _A_HAND):
        return a.DealCards(end.seat)
    if start.thing in _A_HAND and end.thing is Thing.DISCARDS:
        return a.Collect(start.seat)
    return None
