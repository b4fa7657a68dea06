"""Deals at the live table by key presses, as a trainee who makes no mistakes would."""

from collections.abc import Callable, Sequence

from trainer.shift.live import ShiftPhase
from trainer.table import acts as a
from trainer.table.acts import HOUSE, DealerAct
from trainer.table.players import players_due
from trainer.table.right_acts import right_acts
from trainer.table.round import MOST_ACTS
from trainer.ui.answers.money_hands import keys_for_handling
from trainer.ui.felt.chip_art import chip_keys
from trainer.ui.kit import keys
from trainer.ui.live.hands import CHALLENGE, COLLECT, REMEDY_KEYS, SET_AGAIN, DealerHands, call_keys
from trainer.ui.live.screen import LiveScreen
from trainer.ui.scripted.player import Player


def _round_the_ring(
    ring: Sequence[object], start: object, end: object, back: str, on: str
) -> list[str]:
    steps = (ring.index(end) - ring.index(start)) % len(ring)
    return [on] * steps if 2 * steps <= len(ring) else [back] * (len(ring) - steps)


def _moves(hands: DealerHands, seat: int, bet: str | None) -> list[str]:
    """Lists the arrows that bring the cursor to a bet, or with None to anywhere at a seat."""
    stops = hands.stops(seat)
    across = _round_the_ring(
        [*hands.table.setup.players, HOUSE], hands.seat, seat, keys.LEFT, keys.RIGHT
    )
    start = stops[0] if across or hands.bet not in stops else hands.bet
    return across + ([] if bet is None else _round_the_ring(stops, start, bet, keys.UP, keys.DOWN))


def keys_for(hands: DealerHands, act: DealerAct) -> list[str]:
    """Lists the keys that make an act, from where the hands are."""
    procedure = hands.table.setup.procedure
    if hands.table.work or isinstance(act, a.MoneyAct):
        return keys_for_handling(hands.table.work, act) if hands.table.work else []
    if isinstance(act, a.Call):
        key = call_keys(procedure)[act.what]
        return [*(_moves(hands, HOUSE, "") if key in keys.DIGITS else []), key]
    if isinstance(act, a.SetHand):
        digits = [procedure.card_digit(card) for card in hands.table.setup.hands[act.seat].cards]
        typed = [
            key for each in act.sets for key in (*(str(digits[at]) for at in each), keys.SPACE)
        ]
        return [
            *([] if hands.setting else [*_moves(hands, act.seat, None), SET_AGAIN]),
            *typed[:-1],
            keys.ENTER,
        ]
    if isinstance(act, a.Collect):
        return [*(_moves(hands, act.seat, None) if procedure.hand_size else []), COLLECT]
    if isinstance(act, a.Challenge):
        return [
            *_moves(hands, act.seat, None),
            CHALLENGE,
            *(k for k, r in REMEDY_KEYS.items() if r is act.remedy),
        ]
    there = _moves(hands, act.seat, getattr(act, "bet", "")) or [keys.ENTER] * bool(hands.setting)
    match act:
        case a.Announce(number=number):
            return [
                *there,
                *str(number),
                *[keys.ENTER] * (number in (1, 2, 3) and procedure.top_number > 9),
            ]
        case a.Push():
            return [*there, "U"]
        case a.Pay(chips=chips):
            return [
                *there,
                *(chip_keys(hands.table.setup.rules.chips)[chip] for chip in chips),
                keys.ENTER,
            ]
        case a.Take():
            return [*there, "T"]
        case a.PutBack():
            return [*there, keys.BACKSPACE]
    return [*there, keys.SPACE]


def deal_on(
    player: Player, screen: LiveScreen, until: Callable[[DealerAct], bool] = lambda act: False
) -> None:
    """Makes the right acts, to the end of the shift or `until` one is next."""
    shift = screen.shift
    for _ in range(MOST_ACTS):
        act = None if shift.between_rounds else next(iter(right_acts(shift.table)), None)
        if shift.phase is not ShiftPhase.DEALING or (act and until(act)):
            return
        if act and not players_due(shift.table):
            player.type(*keys_for(screen.hands, act))
        else:
            player.type()
