"""The words that teach the live table's controls: for each act, and for the help page."""

from trainer.table import acts as a
from trainer.table.acts import DealerAct
from trainer.table.procedure import Procedure
from trainer.ui.answers.money_hands import how_to_handle
from trainer.ui.felt.chip_art import chip_keys
from trainer.ui.kit import keys
from trainer.ui.live.hands import DealerHands, call_keys
from trainer.ui.screens.screen import Keys

_CARDS: Keys = (
    ("Arrows", "Move the cursor: across the seats, and down a seat's cards and bets"),
    ("Space", "On cards: deal them, then turn them. On a bet: cut it out to read it"),
)
_CHIPS: Keys = (
    ("T, U", "Take the bet, or drag it to the rack. Push it, or click beside it"),
    ("Letters, Enter", "Draw chips from the rack, and set them down. Or click them, then the bet"),
    ("Digits", "On a bet, outside auditions: type the payout. On cards: call your own hand"),
    ("Backspace", "Put a chip back, or the bet as it was"),
    ("D", "Collect the cards, or drag them to the discards"),
    ("X", "Challenge the seat, or right-click it. Then choose what to do"),
)


def live_keys(procedure: Procedure) -> Keys:
    return (*_CARDS, *procedure.set_keys, *_CHIPS)


def how_to(hands: DealerHands, act: DealerAct) -> str:
    """Says how an act is done, by mouse and by keys."""
    procedure = hands.table.setup.procedure
    if work := hands.table.work:
        return how_to_handle(work, act)
    match act:
        case a.Call(what):
            key = call_keys(procedure)[what]
            if hands.bet and key in keys.DIGITS:
                return f"Click it in the bar below. Or move off the bets with the arrows, and press {key}."
            return f"Click it in the bar below, or press {key}."
        case a.Announce():
            return "Click the number in the bar below, or type it with the cursor on any cards."
        case a.DealCards() if not procedure.hand_size:
            return "Click the shuffler, or press Space with the cursor on it."
        case a.DealCards() | a.Turn():
            return "Click the ringed place. Or move there with the arrows, and press Space."
        case a.SetHand() if not hands.setting:
            return "To set it again, click it. Or move there with the arrows, and press S."
        case a.SetHand():
            return "Click or type each set's cards. An empty box or Space closes it. Enter or the cloth finishes."
        case a.Take():
            return "Drag it to the rack. Or move there with the arrows, and press T."
        case a.Push():
            return "Click beside it. Or move there with the arrows, and press U."
        case a.Pay(chips=chips):
            letters = " ".join(
                chip_keys(hands.table.setup.rules.chips)[chip] for chip in chips[:12]
            )
            return f"Click the chips in the rack, then the bet. Or move there, and press {letters}, Enter."
        case a.PutBack():
            return "Drag its payout to the rack, or click its empty spot. Or press Backspace on it."
        case a.Collect():
            return "Drag the cards to the discards. Or move there with the arrows, and press D."
        case _:
            return "Right-click the seat. Or move there with the arrows, and press X."
