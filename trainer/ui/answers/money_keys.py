"""The keys of a transaction, and the words that teach them and its gestures."""

from trainer.core.chips import Stack
from trainer.core.language import Phrase, tr
from trainer.table import acts as a
from trainer.table.acts import DealerAct, Motion
from trainer.table.money.work import TransactionState
from trainer.ui.felt.chip_art import CUT_KEY, keys_for_chips
from trainer.ui.kit import keys

SPREAD = "S"
FLOOR_KEY = "F"
MOTION_KEYS = {
    Motion.PASS: "U",
    Motion.RACK: "T",
    Motion.DROP: "D",
    Motion.TAP: "K",
    Motion.REFUSE: "X",
    Motion.TALK: keys.TAB,
}
SLIP_KEYS = {Motion.SIGN: "K", Motion.DROP_SLIP: "D"}
"""While a fill's slip lies there to be signed."""
MONEY_KEYS = (
    (
        Phrase("Letters, Enter"),
        Phrase(
            "Take chips from the rack, and set the pile down. Or click them, then the right half"
        ),
    ),
    (Phrase("A letter, +"), Phrase("Set down a whole cut. Or click the tab under its tube")),
    ("Space, =", Phrase("Size in to your last pile; to a bet. Or drag a chip onto the bet")),
    ("S", Phrase("Spread what came in, pull out a colour, or spread your last cut. Or click it")),
    (Phrase("Digits, Enter"), Phrase("Call the amount. F tells or asks the floor")),
    ("U", Phrase("Pass the chips. Or drag them to the player")),
    ("T, D", Phrase("Rack what came in; drop it in its box. Or drag it there")),
    ("K, X", Phrase("Tap a toke, or click it; refuse a fill")),
    ("Backspace", Phrase("Put a chip or a pile back")),
)


def is_whole_cut(work: TransactionState, pile: Stack) -> bool:
    """Whether a pile is just what a tube's tab sets down."""
    chip = pile[0]
    return pile == (chip,) * work.rules.chips[chip].cut


def _is_sorted_already(work: TransactionState, chip: int) -> bool:
    return any(each.chip == chip for each in work.sorts)


def keys_for_handling(work: TransactionState, act: DealerAct) -> list[str]:
    """Lists the keys that make an act with empty hands."""
    match act:
        case a.Cut(chips) if work.cuts[-1:] == (chips,):
            return [keys.SPACE]
        case a.Cut(chips) if is_whole_cut(work, chips):
            return [*keys_for_chips(work.rules.chips, chips[:1]), CUT_KEY]
        case a.Cut(chips):
            return [*keys_for_chips(work.rules.chips, chips), keys.ENTER]
        case a.Sort(height=height) if height:
            return [str(height)]
        case a.Sort(chip):
            return [keys.BACKSPACE if _is_sorted_already(work, chip) else SPREAD]
        case a.CallAmount(cents):
            return [*f"{cents / 100:.2f}".removesuffix(".00"), keys.ENTER]
        case a.Handle(Motion.TAKE_BACK):
            return [keys.BACKSPACE]
        case a.Handle(motion):
            return [(MOTION_KEYS | SLIP_KEYS).get(motion, SPREAD)]
    return [FLOOR_KEY]


def _how_by_mouse(work: TransactionState, act: DealerAct) -> str:
    match act:
        case a.Cut(chips) if is_whole_cut(work, chips):
            return tr("Click the tab under that colour in the rack.")
        case a.Cut():
            return tr("Click the chips in the rack, then the right half of the felt.")
        case a.Sort(height=0):
            return tr("Click a chip of that colour.")
        case a.Sort() | a.Handle(Motion.SPREAD_IN | Motion.SPREAD_OUT | Motion.TAP):
            return tr("Click it on the felt.")
        case a.Handle(Motion.TAKE_BACK | Motion.RACK):
            return tr("Drag it to the rack.")
        case a.Handle(Motion.PASS):
            return tr("Drag them to the player.")
        case a.Handle(Motion.TALK):
            return tr("Click the guest.")
        case a.Handle(Motion.SIGN):
            return tr("Click the slip.")
        case a.Handle(Motion.REFUSE) if work.is_in_doubt:
            return tr("Drag it to the guest.")
        case a.Handle(Motion.DROP | Motion.DROP_SLIP):
            return tr("Drag it to that box.")
    return tr("Click it in the bar below.")


def how_to_handle(work: TransactionState, act: DealerAct) -> str:
    """Says how an act is done, by mouse and by keys."""
    if isinstance(act, a.CallAmount):
        return tr("Type it, then press Enter. Or click “Call the amount” in the bar below.")
    by_keys = tr("Or press {keys}.", keys=" ".join(keys_for_handling(work, act)))
    return f"{_how_by_mouse(work, act)} {by_keys}"
