"""Writes an act as a line such as "pay 5 ante 25", and reads one as people type it."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

from trainer.core.cards import Card, read_cards
from trainer.core.chips import ChipSet, Stack
from trainer.core.errors import InputError, quoted
from trainer.core.language import tr, tr_count
from trainer.core.money import DOLLAR, dollars, read_amount
from trainer.core.settlement import Seat
from trainer.core.words import either, listed, nearest
from trainer.table import acts
from trainer.table.acts import HOUSE, Act, Motion, Remedy, SetPlaces
from trainer.table.procedure import Procedure
from trainer.table.state import Setup

_LARGEST_AMOUNT = 100_000_000 * DOLLAR
_MOST_CHIPS = 400
_DEALER = "dealer"
_STOPPED = "stopped"
_SMALL_NUMBER = re.compile("[0-9]{1,2}")
_TWO_WORD_VERB = r"^\s*([a-z]+)[\s_]+(back|in|out|hands|slip|rules|stops|nothing)\b"
_BY_THEMSELVES: dict[str, Act] = {
    "clear-hands": acts.ClearHands(),
    "load": acts.LoadShuffler(),
    "approve": acts.Approve(),
    "floor-rules": acts.FloorRules(),
    "floor-stops": acts.FloorStops(),
    "tap-out": acts.TapOut(),
    "prove-nothing": acts.Prove(()),
}
_EXAMPLES = {
    "call": "call no-more-bets",
    "announce": "announce dealer 5",
    "deal": "deal 2",
    "turn": "turn 2",
    "set": "set dealer 8 5+3",
    "take": "take 2 ante",
    "push": "push 2 raise",
    "pay": "pay 2 ante 25",
    "put-back": "put-back 2 ante",
    "collect": "collect 2",
    "challenge": "challenge 2 refuse",
    "cut": "cut 25+25+25",
    "sort": "sort 25 4",
    "amount": "amount 300",
    "prove": "prove 100+100 25+25",
    "reply": "reply 2 1",
    **{verb: verb for verb in _BY_THEMSELVES},
    **{motion.value: motion.value for motion in Motion},
    "fold": "fold 2",
    "raise": "raise 2 25",
    "add": "add 2 ante 5",
    "pinch": "pinch 2 ante 5",
    "withdraw": "withdraw 2 bonus",
    "complain": "complain 2 ante",
    "ask": "ask 2",
}
"""A line for each verb. The notation is a file's, so it is the same in every language."""


def plain_amount(cents: int) -> str:
    """Writes cents as dollars, with no sign and no commas.

    >>> plain_amount(125000), plain_amount(250)
    ('1250', '2.50')
    """
    return f"{cents // DOLLAR}.{cents % DOLLAR:02}".removesuffix(".00")


def write_pieces(pieces: Stack) -> str:
    """Writes chips or notes one by one.

    >>> write_pieces((2500, 500, 250))
    '25+5+2.50'
    """
    return "+".join(map(plain_amount, pieces))


def write_sets(procedure: Procedure, hand: Seat, sets: SetPlaces) -> list[str]:
    """Writes each set of a hand by its cards' values, such as "8" and "5+3"."""
    digits = [str(procedure.card_digit(card)) for card in hand.cards]
    return ["+".join(digits[at] for at in places) for places in sets]


def write_act(setup: Setup, act: Act) -> str:
    """Writes an act as one line of a round file."""
    for verb, whole_act in _BY_THEMSELVES.items():
        if act == whole_act:
            return verb
    match act:
        case acts.Call(what):
            return f"call {what}"
        case acts.Handle(motion):
            return motion.value
        case acts.Cut(chips):
            return f"cut {write_pieces(chips)}"
        case acts.Sort(chip, height):
            return f"sort {plain_amount(chip)} {height or ''}".strip()
        case acts.CallAmount(cents):
            return f"amount {plain_amount(cents)}"
        case acts.Prove(cuts):
            return " ".join(["prove", *map(write_pieces, cuts)])
        case acts.DealCards() if not setup.procedure.hand_size:
            return "deal"
    verb = str(act.__struct_config__.tag)
    seat = _DEALER if act.seat == HOUSE else str(act.seat)
    return " ".join([verb, seat, *_words_after_seat(setup, act)])


def _words_after_seat(setup: Setup, act: Act) -> list[str]:
    match act:
        case acts.Announce(_, number) | acts.Reply(_, number):
            return [str(number)]
        case acts.SetHand(seat, sets):
            return write_sets(setup.procedure, setup.hands[seat], sets)
        case acts.Pay(_, bet, chips):
            are_the_usual_chips = chips == setup.rules.chips.make(sum(chips))
            return [bet, plain_amount(sum(chips)) if are_the_usual_chips else write_pieces(chips)]
        case acts.Collect(stopped=True):
            return [_STOPPED]
        case acts.Challenge(_, remedy):
            return [remedy.value]
        case acts.Raise(_, cents):
            return [plain_amount(cents)]
        case acts.Take(cents=0) | acts.Push() | acts.PutBack() | acts.Complain() | acts.Withdraw():
            return [act.bet]
        case acts.Take() | acts.Add() | acts.Pinch():
            return [act.bet, plain_amount(act.cents)]
    return []


def _bare(name: str) -> str:
    """Strips a name of what people type in different ways: case, spaces and punctuation."""
    return re.sub(r"[\s_’'-]", "", name.lower())


def read_bet_name(procedure: Procedure, typed: str) -> str:
    """Reads a bet by its id or its name."""
    bets = {}
    for bet, name in procedure.table_bets.items():
        bets[_bare(bet)] = bet
        bets[_bare(name)] = bet
    if _bare(typed) not in bets:
        known = either(procedure.bet_names)
        raise InputError(tr("there is no bet {typed}: use {bets}", typed=quoted(typed), bets=known))
    return bets[_bare(typed)]


def read_cents(text: str, chips: ChipSet) -> int:
    """Reads an amount that a house's chips can make."""
    cents = read_amount(text)
    if not chips.can_make(cents):
        cause = tr(
            "no chips make {amount}: the smallest piece is {smallest}",
            amount=dollars(cents),
            smallest=dollars(chips.values[0]),
        )
        raise InputError(cause)
    if cents > _LARGEST_AMOUNT:
        cause = tr(
            "{amount} is more than the limit of {limit}",
            amount=dollars(cents),
            limit=dollars(_LARGEST_AMOUNT),
        )
        raise InputError(cause)
    return cents


def _read_chips(text: str, chips: ChipSet) -> Stack:
    """Reads amounts joined by "+". Each stands for the fewest chips that make it."""
    amounts = [read_cents(each, chips) for each in text.split("+")]
    if len(amounts) > _MOST_CHIPS:
        cause = tr_count(
            "a payout has {count} chip at most", "a payout has {count} chips at most", _MOST_CHIPS
        )
        raise InputError(cause)
    return tuple(chip for cents in amounts for chip in chips.make(cents))


def find_places(procedure: Procedure, seat: Seat, typed: Sequence[str]) -> SetPlaces:
    """Finds the cards of a hand that sets such as "8" and "A+3+4" mean, by their values."""
    # Of two cards with one value, the one in the player's own pile is meant.
    free = list(dict.fromkeys([*seat.pile, *range(len(seat.cards))]))

    def take_place_of(card: Card) -> int:
        for at in free:
            if procedure.card_digit(seat.cards[at]) == procedure.card_digit(card):
                free.remove(at)
                return at
        raise InputError(tr("the hand has no {card} left", card=card))

    sets = []
    for text in typed:
        cards = read_cards(text.replace("+", " "), one_is_ace=True)
        sets.append(tuple(take_place_of(card) for card in cards))
    return tuple(sets)


def _split_line(text: str) -> list[str]:
    """Gives a line's words in the notation's own spelling, with an empty verb for an empty line."""
    line = unicodedata.normalize("NFKC", text).lower()
    line = re.sub(_TWO_WORD_VERB, r"\1-\2", line)
    line = re.sub(r"\bseat\b", "", line)
    line = re.sub(r"\s*\+\s*", "+", line)
    return line.split() or [""]


def read_act(setup: Setup, text: str) -> Act:
    """Reads one act, in any letter case."""
    verb, *words = _split_line(text)
    if verb not in _EXAMPLES:
        if near := nearest(verb, _EXAMPLES):
            raise InputError(tr("did you mean {verb}?", verb=near))
        raise InputError(tr("the acts are {verbs}", verbs=listed(_EXAMPLES)))
    act = _read_with_words(setup, verb, words) if words else _read_alone(setup, verb)
    if act is None:
        raise InputError(tr("write it like “{example}”", example=_EXAMPLES[verb]))
    return act


def _read_alone(setup: Setup, verb: str) -> Act | None:
    if verb in list(Motion):
        return acts.Handle(Motion(verb))
    if verb in _BY_THEMSELVES:
        return _BY_THEMSELVES[verb]
    if verb in ("deal", "collect") and not setup.procedure.hand_size:
        return _read_at_seat(setup, verb, HOUSE, [])
    return None


def _read_with_words(setup: Setup, verb: str, words: list[str]) -> Act | None:
    match verb:
        case "cut":
            return acts.Cut(_read_chips(" ".join(words), setup.rules.chips))
        case "prove":
            return acts.Prove(tuple(_read_chips(pile, setup.rules.chips) for pile in words))
        case "sort":
            return _read_sort(words)
        case "amount":
            return acts.CallAmount(read_amount(" ".join(words)))
        case "call":
            return _read_call(setup.procedure, words)
    seat = _read_seat(setup, words[0])
    return _read_at_seat(setup, verb, seat, words[1:])


def _read_sort(words: list[str]) -> acts.Sort | None:
    match words:
        case [chip]:
            return acts.Sort(read_amount(chip))
        case [chip, height] if _SMALL_NUMBER.fullmatch(height):
            return acts.Sort(read_amount(chip), int(height))
    return None


def _read_call(procedure: Procedure, words: list[str]) -> acts.Call:
    """A call that the game does not have is still read, and the table refuses it."""
    typed = "-".join(words)
    for call_id in procedure.call_ids:
        if _bare(call_id) == _bare(typed):
            return acts.Call(call_id)
    return acts.Call(typed)


def _read_seat(setup: Setup, word: str) -> int:
    if word == _DEALER:
        return HOUSE
    if not _SMALL_NUMBER.fullmatch(word):
        cause = tr("{typed} is not a seat: give its number, or dealer", typed=quoted(word))
        raise InputError(cause)
    seat = int(word)
    if seat not in setup.players:
        raise InputError(tr("nobody sits at seat {seat}", seat=seat))
    return seat


def _read_at_seat(setup: Setup, verb: str, seat: int, words: list[str]) -> Act | None:
    match verb, words:
        case "deal", []:
            return acts.DealCards(seat)
        case "turn", []:
            return acts.Turn(seat)
        case "collect", []:
            return acts.Collect(seat)
        case "collect", [word] if word == _STOPPED:
            return acts.Collect(seat, stopped=True)
        case "fold", []:
            return acts.Fold(seat)
        case "ask", []:
            return acts.Ask(seat)
        case "reply", []:
            return acts.Reply(seat)
        case "reply", [number] if _SMALL_NUMBER.fullmatch(number):
            return acts.Reply(seat, int(number))
        case "set", _:
            return acts.SetHand(seat, find_places(setup.procedure, setup.hands[seat], words))
        case "announce", [number] if _SMALL_NUMBER.fullmatch(number):
            return acts.Announce(seat, int(number))
        case "challenge", [remedy] if remedy in list(Remedy):
            return acts.Challenge(seat, Remedy(remedy))
        case "raise", [_, *_]:
            return acts.Raise(seat, read_cents(" ".join(words), setup.rules.chips))
        case "take" | "push" | "put-back" | "complain" | "withdraw" | "pay" | "add" | "pinch", [
            _,
            *_,
        ]:
            bet, amount = _read_bet_and_amount(setup.procedure, words)
            if amount:
                return _read_with_amount(setup.rules.chips, verb, seat, bet, amount)
            return _read_at_bet(verb, seat, bet)
    return None


def _read_bet_and_amount(procedure: Procedure, words: Sequence[str]) -> tuple[str, str]:
    """A bet's name may have spaces and a digit in it, and so may an amount."""
    for end in range(len(words), 1, -1):
        with suppress(InputError):
            return read_bet_name(procedure, "".join(words[:end])), " ".join(words[end:])
    return read_bet_name(procedure, words[0]), " ".join(words[1:])


def _read_at_bet(verb: str, seat: int, bet: str) -> Act | None:
    match verb:
        case "take":
            return acts.Take(seat, bet)
        case "push":
            return acts.Push(seat, bet)
        case "put-back":
            return acts.PutBack(seat, bet)
        case "complain":
            return acts.Complain(seat, bet)
        case "withdraw":
            return acts.Withdraw(seat, bet)
    return None


def _read_with_amount(chips: ChipSet, verb: str, seat: int, bet: str, amount: str) -> Act | None:
    if verb == "pay":
        return acts.Pay(seat, bet, _read_chips(amount, chips))
    if verb not in ("take", "add", "pinch"):
        return None
    cents = read_cents(amount, chips)
    if not cents:
        return None
    if verb == "take":
        return acts.Take(seat, bet, cents)
    return acts.Add(seat, bet, cents) if verb == "add" else acts.Pinch(seat, bet, cents)
