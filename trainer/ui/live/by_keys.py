"""What each key has the dealer's hands do, which depends on where they are and what they hold."""

from trainer.core.language import tr
from trainer.table import acts as a
from trainer.table.acts import HOUSE
from trainer.table.state import Where
from trainer.ui.answers.sets import AS_DIGITS, SetsInHand
from trainer.ui.felt.chip_art import chip_with_key
from trainer.ui.kit import keys
from trainer.ui.live.hands import (
    CHALLENGE,
    COLLECT,
    REMEDY_KEYS,
    SET_AGAIN,
    Acts,
    DealerHands,
    call_keys,
)

_GO = (keys.SPACE, keys.ENTER)
# The second of each of these is on the number pad.
_TAKE = ("T", "-")
_PUSH = ("U", "/")
_CLOSE_A_SET = (keys.SPACE, "+")

_WHILE_SETTING = (*keys.DIGITS, *AS_DIGITS, *_CLOSE_A_SET, keys.BACKSPACE, keys.ENTER)
_IN_AN_AMOUNT = (*keys.DIGITS, ".", ",", "$", "'")
_LONGEST_AMOUNT = 12


def press(hands: DealerHands, key: str) -> Acts:
    """Takes a key, and gives the acts that it makes."""
    hands.shows_cursor = True
    hands.pointing = False
    hands.problem = ""
    if hands.challenged:
        return _choose_remedy(hands, key)
    if hands.setting and key in _WHILE_SETTING:
        _, sets = hands.setting
        return _set_hand(hands, sets, key)
    if hands.bet and _is_part_of_amount(hands, key):
        _type_amount(hands, key)
        return []

    if key in keys.DIGITS and hands.has_called:
        hands.problem = tr(
            "To type a payout, move to its bet. To call again, press Backspace first."
        )
        return []

    calls_by_key = {call_key: call for call, call_key in call_keys(hands.procedure).items()}
    if key in calls_by_key:
        return hands.call(calls_by_key[key])
    if key in keys.DIGITS and hands.table.house.where is Where.UP:
        return _type_count(hands, key)
    if chip := chip_with_key(hands.table.setup.rules.chips, key):
        return hands.pick_up(chip)
    if key == keys.BACKSPACE:
        return _undo(hands)
    if key in _GO and hands.typed and not hands.bet:
        return hands.put_down()
    finished = hands.put_down()
    return finished + _work_at_cursor(hands, key)


def _choose_remedy(hands: DealerHands, key: str) -> Acts:
    """Takes the key of a remedy. Any other gives up the challenge."""
    if key in REMEDY_KEYS:
        return hands.remedy(REMEDY_KEYS[key])
    hands.challenged = None
    return []


def _set_hand(hands: DealerHands, sets: SetsInHand, key: str) -> Acts:
    if key == keys.ENTER:
        return hands.put_down()
    if key in _CLOSE_A_SET:
        sets.close()
    elif key == keys.BACKSPACE:
        sets.undo()
    else:
        sets.move_digit(int(AS_DIGITS.get(key, key)))
    return []


def _is_part_of_amount(hands: DealerHands, key: str) -> bool:
    return key in _IN_AN_AMOUNT or (key == keys.SPACE and bool(hands.typed))


def _type_amount(hands: DealerHands, key: str) -> None:
    """Takes a key as part of a payout, which will cut itself."""
    if not hands.may_type:
        hands.problem = tr("At an audition, pay with the chips.")
    elif not hands.held:
        character = " " if key == keys.SPACE else key
        hands.typed = (hands.typed + character)[:_LONGEST_AMOUNT]


def _may_be_tens(digit: int, top_number: int) -> bool:
    """Whether a digit could be the first of two. Where counts have two, a hand may run past the top."""
    highest = top_number + 10 if top_number >= 10 else top_number
    return 0 < digit * 10 <= highest


def _type_count(hands: DealerHands, digit: str) -> Acts:
    """Takes a digit of the dealer's count. It is called as soon as no digit could follow."""
    top_number = hands.procedure.top_number
    if not top_number:
        return []
    hands.typed += digit
    if len(hands.typed) == 1 and _may_be_tens(int(digit), top_number):
        return []
    return hands.put_down()


def _undo(hands: DealerHands) -> Acts:
    """Takes back a digit or a chip, or with empty hands puts the bet back or frees the call to be made again."""
    if hands.typed or hands.held:
        hands.typed = hands.typed[:-1]
        hands.held = hands.held[:-1]
        return []
    if hands.bet:
        return [a.PutBack(hands.seat, hands.bet)]
    hands.has_called = False
    return []


def _move_across(hands: DealerHands, step: int) -> None:
    ring = [*hands.table.setup.players, HOUSE]
    seat = ring[(ring.index(hands.seat) + step) % len(ring)]
    hands.go_to(seat, hands.stops(seat)[0])


def _move_down(hands: DealerHands, step: int) -> None:
    stops = hands.stops(hands.seat)
    here = stops.index(hands.bet) if hands.bet in stops else 0
    hands.go_to(hands.seat, stops[(here + step) % len(stops)])


def _work_at_cursor(hands: DealerHands, key: str) -> Acts:
    if key in (keys.LEFT, keys.RIGHT):
        _move_across(hands, 1 if key == keys.RIGHT else -1)
    elif key in (keys.UP, keys.DOWN):
        _move_down(hands, 1 if key == keys.DOWN else -1)
    elif not hands.has_cursor:
        hands.problem = tr("Choose a place with the arrows first.")
    elif key == CHALLENGE:
        return hands.challenge(hands.seat)
    elif key == SET_AGAIN:
        hands.start_setting(hands.seat)
    elif key == COLLECT:
        return [a.Collect(hands.seat if hands.procedure.hand_size else HOUSE)]
    elif hands.bet:
        return _work_at_bet(hands, key)
    elif key in _GO:
        return hands.handle_cards()
    return []


def _work_at_bet(hands: DealerHands, key: str) -> Acts:
    if key in _TAKE:
        return [a.Take(hands.seat, hands.bet)]
    if key in _PUSH:
        return [a.Push(hands.seat, hands.bet)]
    if key in _GO:
        if hands.held or hands.typed:
            return hands.pay()
        hands.toggle_reading()
    return []
