"""Writes an act as a line such as "pay 5 ante 25", and reads one as people type it."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import cast

from trainer.core.cards import Card, read_cards
from trainer.core.chips import ChipSet, Stack
from trainer.core.errors import InputError, quoted
from trainer.core.money import DOLLAR, dollars, read_amount
from trainer.core.settlement import Seat
from trainer.core.words import either, listed, nearest
from trainer.table import acts as a
from trainer.table.acts import FLOOR, HOUSE, NO_MORE_BETS, Act, Remedy, SetPlaces
from trainer.table.procedure import Procedure
from trainer.table.state import Setup

LARGEST_AMOUNT = 100_000_000 * DOLLAR
_MOST_CHIPS = 400
_FORMS = {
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
    "amount": "amount 300",
    "approve": "approve",
    **{motion.value: motion.value for motion in a.Motion},
    "fold": "fold 2",
    "raise": "raise 2 25",
    "add": "add 2 ante 5",
    "pinch": "pinch 2 ante 5",
    "complain": "complain 2 ante",
}


def plain_amount(cents: int) -> str:
    return f"{cents // DOLLAR}.{cents % DOLLAR:02}".removesuffix(".00")


def write_pieces(pieces: Stack) -> str:
    return "+".join(map(plain_amount, pieces))


def write_act(setup: Setup, act: Act) -> str:
    match act:
        case a.Call(what):
            return f"call {what}"
        case a.Handle(motion):
            return motion.value
        case a.Cut(chips):
            return f"cut {write_pieces(chips)}"
        case a.CallAmount(cents):
            return f"amount {plain_amount(cents)}"
        case a.Approve():
            return "approve"
    verb = str(act.__struct_config__.tag)
    seat = str(act.seat or "dealer")
    match act:
        case a.DealCards() if not setup.procedure.hand_size:
            return verb
        case a.Announce(number=number):
            rest = [str(number)]
        case a.SetHand(sets=sets):
            digits = [setup.procedure.card_digit(card) for card in setup.hands[act.seat].cards]
            rest = ["+".join(str(digits[at]) for at in each) for each in sets]
        case a.Pay(bet=bet, chips=chips):
            usual = chips == setup.rules.chips.make(sum(chips))
            rest = [bet, write_pieces((sum(chips),) if usual else chips)]
        case a.Collect(stopped=True):
            rest = ["stopped"]
        case a.Challenge(remedy=remedy):
            rest = [remedy.value]
        case _:
            cents = getattr(act, "cents", 0)
            rest = [getattr(act, "bet", ""), plain_amount(cents) if cents else ""]
    return " ".join(filter(None, (verb, seat, *rest)))


def _bare(name: str) -> str:
    return re.sub(r"[\s_’'-]", "", name.lower())


def read_bet_name(procedure: Procedure, typed: str) -> str:
    """Reads a bet by its id or its name."""
    known = {
        _bare(name): bet for bet, title in procedure.table_bets.items() for name in (bet, title)
    }
    if _bare(typed) not in known:
        raise InputError(f"there is no bet {quoted(typed)}: use {either(procedure.bet_names)}")
    return known[_bare(typed)]


def read_cents(text: str, chips: ChipSet) -> int:
    cents = read_amount(text)
    if not chips.can_make(cents):
        smallest = dollars(chips.values[0])
        raise InputError(f"no chips make {dollars(cents)}: the smallest piece is {smallest}")
    if cents > LARGEST_AMOUNT:
        raise InputError(f"{dollars(cents)} is more than the limit of {dollars(LARGEST_AMOUNT)}")
    return cents


def _read_chips(text: str, chips: ChipSet) -> Stack:
    parts = [read_cents(each, chips) for each in text.split("+")]
    if len(parts) > _MOST_CHIPS:
        raise InputError(f"a payout has {_MOST_CHIPS} chips at most")
    return tuple(chip for cents in parts for chip in chips.make(cents))


def find_places(procedure: Procedure, seat: Seat, typed: Sequence[str]) -> SetPlaces:
    """Finds the cards of a hand that sets such as "8" and "A+3+4" mean, by their values."""
    free = list(dict.fromkeys([*seat.pile, *range(len(seat.cards))]))

    def place(card: Card) -> int:
        same = (
            at for at in free if procedure.card_digit(seat.cards[at]) == procedure.card_digit(card)
        )
        if (found := next(same, None)) is None:
            raise InputError(f"the hand has no {card} left")
        free.remove(found)
        return found

    return tuple(
        tuple(map(place, read_cards(each.replace("+", " "), one_is_ace=True))) for each in typed
    )


def _read_seat(setup: Setup, word: str) -> int:
    if word == "dealer":
        return HOUSE
    if not re.fullmatch("[0-9]{1,2}", word):
        raise InputError(f"{quoted(word)} is not a seat: give its number, or dealer")
    if int(word) not in setup.players:
        raise InputError(f"nobody sits at seat {int(word)}")
    return int(word)


def _bet_and_amount(procedure: Procedure, words: Sequence[str]) -> tuple[str, str]:
    """A bet's name may have spaces and a digit in it, and so may an amount."""
    for end in range(len(words), 1, -1):
        with suppress(InputError):
            return read_bet_name(procedure, "".join(words[:end])), " ".join(words[end:])
    return read_bet_name(procedure, words[0]), " ".join(words[1:])


def read_act(setup: Setup, text: str) -> Act:
    """Reads one act, in any letter case."""
    line = unicodedata.normalize("NFKC", text).lower()
    line = re.sub(r"^\s*(put|take|spread)[\s_]+(back|in|out)\b", r"\1-\2", line)
    verb, *words = re.sub(r"\s*\+\s*", "+", re.sub(r"\bseat\b", "", line)).split() or [""]
    if verb not in _FORMS:
        near = nearest(verb, _FORMS)
        raise InputError(f"did you mean {near}?" if near else f"the acts are {listed(_FORMS)}")
    if between_rounds := _read_money_act(setup, verb, " ".join(words)):
        return between_rounds
    if verb == "call" and words:
        calls = (NO_MORE_BETS, FLOOR, *(each.id for each in setup.procedure.calls))
        return a.Call(
            next((each for each in calls if _bare(each) == _bare("".join(words))), "-".join(words))
        )
    if not words and verb in ("deal", "collect") and not setup.procedure.hand_size:
        words = ["dealer"]
    if words and (act := _read_at_seat(setup, verb, _read_seat(setup, words[0]), words[1:])):
        return act
    raise InputError(f"write it like “{_FORMS[verb]}”")


def _read_money_act(setup: Setup, verb: str, rest: str) -> Act | None:
    if not rest:
        return (
            a.Handle(a.Motion(verb))
            if verb in list(a.Motion)
            else a.Approve()
            if verb == "approve"
            else None
        )
    if verb == "cut":
        return a.Cut(_read_chips(rest, setup.rules.chips))
    return a.CallAmount(read_amount(rest)) if verb == "amount" else None


def _read_at_seat(setup: Setup, verb: str, seat: int, words: list[str]) -> Act | None:
    match verb, words:
        case "deal", []:
            return a.DealCards(seat)
        case "turn", []:
            return a.Turn(seat)
        case "collect", [] | ["stopped"]:
            return a.Collect(seat, stopped=bool(words))
        case "fold", []:
            return a.Fold(seat)
        case "set", _:
            return a.SetHand(seat, find_places(setup.procedure, setup.hands[seat], words))
        case "announce", [number] if re.fullmatch("[0-9]{1,2}", number):
            return a.Announce(seat, int(number))
        case "challenge", [remedy] if remedy in list(Remedy):
            return a.Challenge(seat, Remedy(remedy))
        case "raise", [_, *_]:
            return a.Raise(seat, read_cents(" ".join(words), setup.rules.chips))
        case "take" | "push" | "put-back" | "complain" | "pay" | "add" | "pinch", [_, *_]:
            return _read_at_bet(
                setup.rules.chips, verb, seat, *_bet_and_amount(setup.procedure, words)
            )
    return None


def _read_at_bet(chips: ChipSet, verb: str, seat: int, bet: str, amount: str) -> Act | None:
    if amount and verb == "pay":
        return a.Pay(seat, bet, _read_chips(amount, chips))
    if amount:
        with_cents = {"take": a.Take, "add": a.Add, "pinch": a.Pinch}.get(verb)
        if with_cents is None or not (cents := read_cents(amount, chips)):
            return None
        return cast(Act, with_cents(seat, bet, cents))
    bare = {"take": a.Take, "push": a.Push, "put-back": a.PutBack, "complain": a.Complain}.get(verb)
    return cast(Act, bare(seat, bet)) if bare else None
