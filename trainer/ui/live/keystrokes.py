"""The keys that make an act, from wherever the dealer's hands are. The guide spells them out."""

from itertools import chain

from trainer.core.chips import ChipSet, Stack, by_colour
from trainer.table import acts as a
from trainer.table.acts import HOUSE, DealerAct
from trainer.table.guests import replies_offered
from trainer.table.payouts import is_the_proof, uncalled_payouts
from trainer.ui.answers.money_keys import keys_for_handling
from trainer.ui.answers.settling import PUSH_KEY, TAKE_KEY
from trainer.ui.felt.chip_art import CUT_KEY, SIZE_IN_KEY, chip_keys
from trainer.ui.kit import keys
from trainer.ui.live.by_keys import digit_is_a_seat, may_be_tens
from trainer.ui.live.cursor import Stop, bet_keys
from trainer.ui.live.hands import (
    CHALLENGE,
    CLEAR_HANDS,
    COLLECT,
    REMEDY_KEYS,
    REPLY_KEYS,
    SET_AGAIN,
    TALK,
    DealerHands,
    call_keys,
)
from trainer.ui.live.quick_moves import QuickMove, quick_move

_MOST_ROWS_OF_BETS = 3


def _keys_to_seat(hands: DealerHands, seat: int) -> list[str]:
    """Lists the keys that bring the cursor to a place as a whole."""
    finishing = [keys.ENTER] if hands.setting else []
    if hands.cursor == Stop(seat):
        return finishing
    if digit_is_a_seat(hands):
        return [*finishing, str(seat)]
    # Where a digit would be a call or an amount, the cursor is first moved off.
    if hands.seat == HOUSE:
        return [*finishing, keys.UP, str(seat)]
    off = (
        [keys.DOWN] * (_MOST_ROWS_OF_BETS + 1)
        if hands.call_made
        else [keys.UP] * _MOST_ROWS_OF_BETS
    )
    return [*finishing, *off, str(seat)]


def _keys_to_bet(hands: DealerHands, seat: int, bet: str) -> list[str]:
    if hands.seat == seat and not hands.setting:
        return [] if hands.bet == bet else [bet_keys(hands.procedure)[bet]]
    if hands.bet and not hands.setting:
        return [str(seat), bet_keys(hands.procedure)[bet]]
    return [*_keys_to_seat(hands, seat), bet_keys(hands.procedure)[bet]]


def _keys_to_reach_cards(hands: DealerHands, seat: int) -> list[str]:
    """Collecting and setting work from anywhere at their seat."""
    return [] if hands.cursor and hands.seat == seat else _keys_to_seat(hands, seat)


def _keys_to_free_the_call(hands: DealerHands) -> list[str]:
    freeing = [keys.BACKSPACE] if hands.call_made else []
    return [*_keys_to_seat(hands, HOUSE), *freeing]


def _keys_to_call(hands: DealerHands, act: a.Call) -> list[str]:
    key = call_keys(hands.procedure)[act.what]
    return [*_keys_to_free_the_call(hands), key] if key in keys.DIGITS else [key]


def _keys_to_announce(hands: DealerHands, act: a.Announce) -> list[str]:
    number = act.number
    waits_for_more = number < 10 and may_be_tens(number, hands.procedure.top_number)
    digits = [*str(number), keys.ENTER] if waits_for_more else list(str(number))
    if act.seat == HOUSE:
        return _keys_to_free_the_call(hands) + digits
    return _keys_to_seat(hands, act.seat) + digits


def _keys_to_reply(hands: DealerHands, reply: a.Reply) -> list[str]:
    said = hands.replying or hands.table.guests_waiting[0]
    numbers = [number for number, _ in replies_offered(hands.table, said)]
    turning = [] if hands.replying else [TALK]
    return [*turning, REPLY_KEYS[numbers.index(reply.number)]]


def _keys_to_call_payout(hands: DealerHands) -> list[str]:
    seat, bet = uncalled_payouts(hands.table)[0]
    return [*_keys_to_bet(hands, seat, bet), keys.ENTER]


def _keys_to_set(hands: DealerHands, act: a.SetHand) -> list[str]:
    cards = hands.table.setup.hands[act.seat].cards
    places = [place for places in act.sets for place in places]
    if hands.setting:
        _, sets = hands.setting
        taking_up = []
        places = [place for place in places if place not in sets.used]
    else:
        taking_up = [*_keys_to_reach_cards(hands, act.seat), SET_AGAIN]
    digits = [str(hands.procedure.card_digit(cards[place])) for place in places]
    return [*taking_up, *digits, keys.ENTER]


def _keys_to_draw(house: ChipSet, chips: Stack) -> list[str]:
    presses = []
    for chip, count in by_colour(chips).items():
        cuts, singles = divmod(count, house[chip].cut)
        letter = chip_keys(house)[chip]
        presses += [letter, CUT_KEY] * cuts + [letter] * singles
    return presses


def _keys_at_bet(hands: DealerHands, act: a.Settle | a.PutBack) -> list[str]:
    match act:
        case a.Pay(chips=chips) if is_the_proof(hands.table, chips):
            return [keys.ENTER]
        case a.Pay(chips=chips):
            return [*_keys_to_draw(hands.table.setup.rules.chips, chips), keys.ENTER]
        case a.Take():
            return [TAKE_KEY]
        case a.Push():
            return [PUSH_KEY]
        case a.PutBack():
            return [keys.BACKSPACE]


def keys_for(hands: DealerHands, act: DealerAct) -> list[str]:
    """Lists the keys that make just this act."""
    if isinstance(act, a.ClearHands):
        return [CLEAR_HANDS]
    if hands.table.work:
        return keys_for_handling(hands.table.work, act)
    match act:
        case a.Call():
            return _keys_to_call(hands, act)
        case a.Announce():
            return _keys_to_announce(hands, act)
        case a.CallAmount():
            return _keys_to_call_payout(hands)
        case a.Prove(cuts) if cuts:
            return [*_keys_to_draw(hands.table.setup.rules.chips, tuple(chain(*cuts))), keys.SPACE]
        case a.Prove():
            return [keys.BACKSPACE]
        case a.Reply():
            return _keys_to_reply(hands, act)
        case a.LoadShuffler():
            return [COLLECT]
        case a.SetHand():
            return _keys_to_set(hands, act)
        case a.DealCards(seat) | a.Turn(seat):
            return [*_keys_to_seat(hands, seat), keys.SPACE]
        case a.Collect(seat) if hands.procedure.hand_size:
            return [*_keys_to_reach_cards(hands, seat), COLLECT]
        case a.Collect():
            return [COLLECT] if hands.cursor else [str(HOUSE), COLLECT]
        case a.Challenge(seat, remedy):
            remedy_keys = [key for key, each in REMEDY_KEYS.items() if each is remedy]
            return [CHALLENGE, str(seat), *remedy_keys]
        case a.Take() | a.Push() | a.Pay() | a.PutBack():
            return _keys_to_bet(hands, act.seat, act.bet) + _keys_at_bet(hands, act)
    return []


def quickest_keys(hands: DealerHands, act: DealerAct) -> list[str]:
    """Lists the keys of the quickest move that makes a right act, which may make those after it too."""
    match act, quick_move(hands, act):
        case a.DealCards(seat), QuickMove.DEAL_ALONG:
            return [*_keys_to_seat(hands, seat), keys.ENTER]
        case a.Take(seat), QuickMove.SWEEP:
            return [*_keys_to_seat(hands, seat), TAKE_KEY]
        case a.Pay(seat, bet), QuickMove.SIZE_IN:
            return [*_keys_to_bet(hands, seat, bet), SIZE_IN_KEY]
    return keys_for(hands, act)
