"""Deals at the live table by key presses, as a trainee who makes no mistakes would."""

from collections.abc import Callable, Sequence

from trainer.shift.live import LiveShift, ShiftPhase
from trainer.table import acts as a
from trainer.table.acts import HOUSE, DealerAct
from trainer.table.players import players_due
from trainer.table.right_acts import right_acts
from trainer.table.round import MOST_ACTS
from trainer.ui.answers.money_hands import keys_for_handling
from trainer.ui.answers.settling import PUSH_KEY, TAKE_KEY
from trainer.ui.felt.chip_art import keys_for_chips
from trainer.ui.kit import keys
from trainer.ui.live.hands import CHALLENGE, COLLECT, REMEDY_KEYS, SET_AGAIN, DealerHands, call_keys
from trainer.ui.live.screen import LiveScreen
from trainer.ui.scripted.player import Player


def _round_the_ring(
    ring: Sequence[object], start: object, end: object, back: str, on: str
) -> list[str]:
    """Lists the keys that go from one place of a ring to another, the shorter way.

    >>> _round_the_ring("abcde", "a", "d", "Left", "Right")
    ['Left', 'Left']
    """
    steps_on = (ring.index(end) - ring.index(start)) % len(ring)
    steps_back = len(ring) - steps_on
    return [on] * steps_on if steps_on <= steps_back else [back] * steps_back


def _arrows_to_seat(hands: DealerHands, seat: int) -> list[str]:
    seats = [*hands.table.setup.players, HOUSE]
    if seat == HOUSE and not hands.has_cursor:
        return [keys.DOWN]
    return _round_the_ring(seats, hands.seat, seat, keys.LEFT, keys.RIGHT)


def _arrows_to(hands: DealerHands, seat: int, bet: str) -> list[str]:
    """Lists the arrows that bring the cursor to a seat's bet, or with no bet to its cards."""
    stops = hands.stops(seat)
    across = _arrows_to_seat(hands, seat)
    stays_on_its_bet = not across and hands.bet in stops
    start = hands.bet if stays_on_its_bet else stops[0]
    return across + _round_the_ring(stops, start, bet, keys.UP, keys.DOWN)


def _keys_to_free_the_call(hands: DealerHands) -> list[str]:
    return [keys.BACKSPACE] if hands.has_called else []


def _keys_to_call(hands: DealerHands, act: a.Call) -> list[str]:
    key = call_keys(hands.table.setup.procedure)[act.what]
    if key in keys.DIGITS:
        # On a bet, a digit would begin an amount.
        return [*_arrows_to(hands, HOUSE, ""), *_keys_to_free_the_call(hands), key]
    return [key]


def _keys_to_set(hands: DealerHands, act: a.SetHand) -> list[str]:
    setup = hands.table.setup
    digits = [setup.procedure.card_digit(card) for card in setup.hands[act.seat].cards]
    presses = [] if hands.setting else [*_arrows_to_seat(hands, act.seat), SET_AGAIN]
    presses += [str(digits[place]) for places in act.sets for place in places]
    return [*presses, keys.ENTER]


def _keys_to_collect(hands: DealerHands, act: a.Collect) -> list[str]:
    if hands.table.setup.procedure.hand_size:
        return [*_arrows_to_seat(hands, act.seat), COLLECT]
    return [COLLECT]


def _keys_to_challenge(hands: DealerHands, act: a.Challenge) -> list[str]:
    remedy = [key for key, each in REMEDY_KEYS.items() if each is act.remedy]
    return [*_arrows_to_seat(hands, act.seat), CHALLENGE, *remedy]


def _keys_to_announce(number: int, top_number: int) -> list[str]:
    could_be_tens = number in (1, 2, 3) and top_number > 9
    return [*str(number), keys.ENTER] if could_be_tens else list(str(number))


def _keys_once_there(hands: DealerHands, act: DealerAct) -> list[str]:
    """Lists the keys that make an act, with the cursor already on its place."""
    setup = hands.table.setup
    match act:
        case a.Announce(number=number):
            digits = _keys_to_announce(number, setup.procedure.top_number)
            return [*_keys_to_free_the_call(hands), *digits]
        case a.Push():
            return [PUSH_KEY]
        case a.Pay(chips=chips):
            return [*keys_for_chips(setup.rules.chips, chips), keys.ENTER]
        case a.Take():
            return [TAKE_KEY]
        case a.PutBack():
            return [keys.BACKSPACE]
    return [keys.SPACE]


def keys_for(hands: DealerHands, act: DealerAct) -> list[str]:
    """Lists the keys that make an act, from where the hands are."""
    if hands.table.work:
        return keys_for_handling(hands.table.work, act)
    if isinstance(act, a.MoneyAct):
        return []
    match act:
        case a.Call():
            return _keys_to_call(hands, act)
        case a.SetHand():
            return _keys_to_set(hands, act)
        case a.Collect():
            return _keys_to_collect(hands, act)
        case a.Challenge():
            return _keys_to_challenge(hands, act)
    way_there = _arrows_to(hands, act.seat, getattr(act, "bet", ""))
    if hands.setting and not way_there:
        # With no arrow to press, Enter has to finish the hand that is being set.
        way_there = [keys.ENTER]
    return way_there + _keys_once_there(hands, act)


def _next_right_act(shift: LiveShift) -> DealerAct | None:
    if shift.between_rounds:
        return None
    return next(iter(right_acts(shift.table)), None)


def deal_on(
    player: Player, screen: LiveScreen, until: Callable[[DealerAct], bool] = lambda act: False
) -> None:
    """Makes the right acts, to the end of the shift or `until` one is next."""
    shift = screen.shift
    for _ in range(MOST_ACTS):
        act = _next_right_act(shift)
        if shift.phase is not ShiftPhase.DEALING or (act and until(act)):
            return
        if act and not players_due(shift.table):
            player.type(*keys_for(screen.hands, act))
        else:
            player.wait()
