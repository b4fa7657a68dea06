"""What each key has the dealer's hands do, which depends on where they are and what they hold."""

from trainer.core.duties import Duty
from trainer.core.language import tr
from trainer.table import acts as a
from trainer.table.acts import FLOOR, HOUSE
from trainer.table.state import Where
from trainer.ui.answers.amount import amount_with, continues_amount
from trainer.ui.answers.sets import AS_DIGITS, SetsInHand
from trainer.ui.felt.chip_art import CUT_KEY, SIZE_IN_KEY, chip_with_key
from trainer.ui.kit import keys
from trainer.ui.live.cursor import after_arrow, bet_keys
from trainer.ui.live.hands import (
    CALL_KEYS,
    CHALLENGE,
    COLLECT,
    DECK_FIRST,
    REMEDY_KEYS,
    REPLY_KEYS,
    SET_AGAIN,
    TALK,
    Acts,
    DealerHands,
    call_keys,
)

_GO = (keys.SPACE, keys.ENTER)
# The second of each of these is on the number pad.
_TAKE = ("T", "-")
_PUSH = ("U", "/")
_SIZE_IN = (SIZE_IN_KEY, "*")
_CLOSE_A_SET = (keys.SPACE, "+")

_WHILE_SETTING = (*keys.DIGITS, *AS_DIGITS, *_CLOSE_A_SET, keys.BACKSPACE, keys.ENTER)


def press(hands: DealerHands, key: str) -> Acts:
    """Takes a key, and gives the acts that it makes."""
    hands.shows_cursor = True
    hands.problem = ""
    if hands.challenged:
        return _choose_remedy(hands, key)
    if hands.replying:
        return _choose_reply(hands, key)
    if key == TALK:
        return hands.turn_to_guest()
    if key == COLLECT and not (hands.table.loaded or hands.table.begun):
        return [a.LoadShuffler()]
    if hands.table.deck_is_spread:
        return _at_new_deck(hands, key)
    if hands.pointing:
        return _point(hands, key)
    if hands.setting and key in _WHILE_SETTING:
        _, sets = hands.setting
        return _set_hand(hands, sets, key)
    if _is_part_of_amount(hands, key):
        hands.typed = amount_with(hands.typed, key)
        return []
    if key not in (keys.ENTER, keys.BACKSPACE):
        _take_lone_digit_as_seat(hands)
    if key in keys.DIGITS and digit_is_a_seat(hands):
        _go_to_seat(hands, int(key))
        return []

    calls_by_key = {call_key: call for call, call_key in call_keys(hands.procedure).items()}
    if key in calls_by_key:
        return hands.call(calls_by_key[key])
    if key in keys.DIGITS:
        return _type_count(hands, key)
    if chip := chip_with_key(hands.table.setup.rules.chips, key):
        return hands.pick_up((chip,))
    if key == CUT_KEY:
        return _make_up_the_cut(hands)
    if key == CHALLENGE:
        return hands.toggle_pointing()
    if key == keys.BACKSPACE:
        return _undo(hands)
    if key == keys.SPACE and hands.held and hands.has_duty(Duty.PROVE):
        return hands.prove()
    if key in _GO and hands.typed and not hands.bet:
        return hands.put_down()
    finished = hands.put_down()
    return finished + _work_at_cursor(hands, key)


def _at_new_deck(hands: DealerHands, key: str) -> Acts:
    if key == CALL_KEYS[FLOOR]:
        return hands.call(FLOOR)
    hands.problem = str(DECK_FIRST)
    return []


def _choose_reply(hands: DealerHands, key: str) -> Acts:
    """Takes the key of a reply, or the call to the floor. Any other turns back to the game."""
    if key in tuple(REPLY_KEYS):
        return hands.reply(REPLY_KEYS.index(key))
    hands.replying = None
    return hands.call(FLOOR) if key == CALL_KEYS[FLOOR] else []


def _is_calling(hands: DealerHands) -> bool:
    """A digit is a call while the cursor is on cards that are face up, and still to be called."""
    table = hands.table
    if hands.seat == HOUSE:
        return table.house.where is Where.UP and not hands.call_made
    is_on_the_cards = not hands.bet and hands.seat == hands.seat_to_count
    return is_on_the_cards and not table.places[hands.seat].announced


def digit_is_a_seat(hands: DealerHands) -> bool:
    """Whether a digit would take the cursor to that seat, and be no call and no part of an amount."""
    return not (_is_calling(hands) or _is_part_of_amount(hands, "0"))


def _go_to_seat(hands: DealerHands, seat: int) -> None:
    if seat in hands.table.places:
        hands.go_to(seat)
    else:
        hands.problem = tr("Nobody sits at seat {seat}.", seat=seat)


def _take_lone_digit_as_seat(hands: DealerHands) -> None:
    """One digit on a bet is an amount only if Enter follows it."""
    typed = hands.typed.strip()
    if hands.bet and typed in keys.DIGITS:
        _go_to_seat(hands, int(typed))


def _point(hands: DealerHands, key: str) -> Acts:
    """Takes the number of the seat to challenge, or Enter for the cursor's. Any other key gives up."""
    if key in keys.DIGITS:
        return hands.challenge(int(key))
    if key in _GO:
        return hands.challenge(hands.seat)
    if key in keys.ARROWS:
        return _work_at_cursor(hands, key)
    hands.pointing = False
    return []


def _make_up_the_cut(hands: DealerHands) -> Acts:
    if not hands.held:
        hands.problem = tr("Press a chip's letter first. Then + makes it a whole cut.")
        return []
    chip = hands.held[-1]
    lacking = -hands.held.count(chip) % hands.table.setup.rules.chips[chip].cut
    return hands.pick_up((chip,) * lacking)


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
    """An amount starts on a bet that the dealer has come to. Anywhere else, a digit is a seat."""
    if not hands.bet:
        return False
    # One space may stand in 1 250. After a 0 or another space, it is for that place's cards.
    if key == keys.SPACE and hands.typed[-1:] in ("0", " ") and len(hands.typed.strip()) == 1:
        return False
    if hands.typed:
        return continues_amount(hands.typed, key)
    return not (hands.has_settled_here or hands.held) and continues_amount("", key)


def may_be_tens(digit: int, top_number: int) -> bool:
    """Whether a digit could be the first of two. Where counts have two, a hand may run past the top."""
    highest = top_number + 10 if top_number >= 10 else top_number
    return 0 < digit * 10 <= highest


def _type_count(hands: DealerHands, digit: str) -> Acts:
    """Takes a digit of the dealer's count. It is called as soon as no digit could follow."""
    top_number = hands.procedure.top_number
    if not top_number:
        return []
    hands.typed += digit
    if len(hands.typed) == 1 and may_be_tens(int(digit), top_number):
        return []
    return hands.put_down()


def _undo(hands: DealerHands) -> Acts:
    """Takes back a digit or a chip, or with empty hands puts the bet back or frees the call to be made again."""
    if hands.typed or hands.held:
        hands.typed = hands.typed[:-1]
        hands.held = hands.held[:-1]
        return []
    if hands.table.proof:
        return [a.Prove(())]
    if hands.bet:
        return [a.PutBack(hands.seat, hands.bet)]
    if hands.seat == HOUSE:
        hands.call_made = None
    return []


def _work_at_cursor(hands: DealerHands, key: str) -> Acts:
    bets_by_key = {bet_key: bet for bet, bet_key in bet_keys(hands.procedure).items()}
    if key in keys.ARROWS:
        stop = after_arrow(hands.table, hands.cursor, key)
        hands.go_to(stop.seat, stop.bet)
    elif not hands.cursor:
        hands.problem = tr("Choose a place first: press its number, or an arrow.")
    elif key in bets_by_key:
        _go_to_bet(hands, bets_by_key[key])
    elif key == SET_AGAIN:
        hands.start_setting(hands.seat)
    elif key == COLLECT:
        return [a.Collect(hands.seat if hands.procedure.hand_size else HOUSE)]
    elif hands.bet:
        return _work_at_bet(hands, key)
    else:
        return _work_at_place(hands, key)
    return []


def _go_to_bet(hands: DealerHands, bet: str) -> None:
    """A key that finds no bet leaves the cursor nowhere, so that the next cannot land on another bet."""
    if hands.can_work_at(hands.seat, bet):
        hands.go_to(hands.seat, bet)
    else:
        hands.cursor = None
        hands.problem = tr("There is no such bet here. Press a seat's number, then the bet's key.")


def _work_at_place(hands: DealerHands, key: str) -> Acts:
    is_seat = hands.seat != HOUSE
    if key in _TAKE and is_seat:
        return hands.sweep(hands.seat)
    if key == SIZE_IN_KEY or (key in _GO and hands.held):
        hands.problem = tr("To pay a bet, go to it first: press its key.")
        return []
    is_undealt = hands.table.places[hands.seat].where is Where.SHUFFLER
    if key == keys.ENTER and is_seat and is_undealt and hands.procedure.hand_size:
        return _deal_from_this_end(hands)
    deals_own_hand = key == keys.ENTER and is_undealt and hands.procedure.hand_size
    if (key == keys.SPACE or deals_own_hand) and (hands.procedure.hand_size or not is_seat):
        return hands.handle_cards()
    return []


def _deal_from_this_end(hands: DealerHands) -> Acts:
    players = hands.table.setup.players
    if hands.seat == min(players):
        return hands.deal_along(hands.seat, max(players))
    if hands.seat == max(players):
        return hands.deal_along(hands.seat, min(players))
    return []


def _work_at_bet(hands: DealerHands, key: str) -> Acts:
    is_paying = bool(hands.held or hands.typed or hands.table.proof)
    if key in _TAKE:
        return [a.Take(hands.seat, hands.bet)]
    if key in _PUSH:
        return [a.Push(hands.seat, hands.bet)]
    if key in _SIZE_IN and not is_paying:
        return hands.size_in()
    if key in _GO and is_paying:
        return hands.pay()
    if key == keys.ENTER and (said := hands.call_payout()):
        return said
    if key in _GO:
        hands.toggle_reading()
    return []
