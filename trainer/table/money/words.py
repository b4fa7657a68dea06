"""A transaction in words: what is said at the table, and what the floor explains."""

from trainer.core.chips import ChipSet, Stack, by_colour
from trainer.core.language import Phrase
from trainer.core.money import dollars
from trainer.core.words import listed, sentence
from trainer.table import acts as a
from trainer.table.acts import Act, Motion
from trainer.table.money import transaction as t
from trainer.table.money.transaction import Transaction
from trainer.table.money.work import TransactionState

MONEY_IN_WORDS = (
    Phrase(
        "Buy-in or change: spread the notes, and call the amount. From {alert}, tell the floor. "
        "Cut and prove chips that suit the table, and pass them. Then drop the cash, or rack the chip."
    ),
    Phrase(
        "Colour-up: call the floor, and wait. Spread the chips, and call the total. "
        "Cut and prove the fewest chips, and pass them. Then rack the old ones."
    ),
    Phrase("Tap a toke, and drop it. Spread a fill, and rack it only if it matches its slip."),
    Phrase("A payout of {approval} or more waits for the floor's answer."),
)
_NAMES = {t.BUY_IN: "the cash", t.TOKE_GIVEN: "the toke", t.FILL: "the fill", t.CHANGE: "the chip"}
_REQUESTS = {
    t.BUY_IN: "Chips, please.",
    t.CHANGE: "Can I have change, please?",
    t.COLOUR_UP: "Colour me up, please.",
    t.TOKE_GIVEN: "This is for you.",
}


def what_came_in(given: Transaction) -> str:
    return _NAMES.get(given.kind, "the player's chips")


def request(given: Transaction) -> str:
    """Gives what the player says as they put it down."""
    if given.kind is t.BUY_IN and given.named:
        return f"That is {dollars(given.named)}."
    return "I am leaving. " * given.leaves + _REQUESTS.get(given.kind, "")


def add_up(pieces: Stack) -> str:
    """Writes out a count of chips or notes.

    >>> add_up((500, 2500, 500))
    '1 × $25 + 2 × $5 = $35'
    """
    parts = " + ".join(f"{count} × {dollars(value)}" for value, count in by_colour(pieces).items())
    return f"{parts} = {dollars(sum(pieces))}" if len(pieces) > 1 else dollars(sum(pieces))


def in_colours(chips: Stack, house: ChipSet) -> str:
    """Names chips as a dealer does, such as "2 green and 3 red"."""
    return listed(f"{count} {house[value].colour}" for value, count in by_colour(chips).items())


def describe_chips(house: ChipSet) -> tuple[str, str]:
    """Says what a house's chips are worth, and how they are proved."""
    values = listed(f"{chip.colour} is {dollars(chip.cents)}" for chip in house)
    fours = listed(chip.colour for chip in house if chip.cut == 4)
    sizes = f"{fours} in fours, and the rest in fives" if fours else "in fives"
    return (
        sentence(values),
        f"To prove chips, cut each colour by itself, the highest first: {sizes}. Spread the last cut.",
    )


def describe_worth(work: TransactionState) -> str:
    """Says what should go out, and why."""
    given = work.transaction
    if given.odds:
        return f"{dollars(given.worth)} at {given.odds} pays {dollars(work.due)}."
    if given.kind is t.CUT:
        return f"{dollars(work.due)} was asked for."
    name = "The bet" if given.kind is t.SIZE_IN else "It"
    said = f", not {dollars(given.named)} as the player said" * (
        given.named not in (0, given.worth)
    )
    return f"{name} is {add_up(given.notes + given.chips)}{said}."


def describe_fill(work: TransactionState) -> str:
    """Says whether a fill matches its slip, and where it does not."""
    given = work.transaction
    house = work.rules.chips
    came = by_colour(given.chips)
    slip = dict(given.slip)
    if not given.wrong_lines:
        return f"Each colour matches the slip: {add_up(given.chips)}."
    mixed = [by_colour(stack).most_common() for stack in given.stacks if len(set(stack)) > 1]
    strays = [(chip, usual) for (usual, _), *others in mixed for chip, _ in others]
    told = [
        f"There is {house[chip].colour} in a stack of {house[usual].colour}."
        for chip, usual in strays
    ]
    told += (
        f"The slip says {dollars(slip.get(chip, 0))} in {house[chip].colour}, "
        f"but {dollars(chip * came[chip])} came."
        for chip in given.wrong_lines
        if chip in slip or chip not in dict(strays)
    )
    return " ".join(told)


def money_speech(work: TransactionState, act: Act) -> str:
    """Gives what is said aloud with an act. A call to the floor repeats the dealer's own count."""
    match act:
        case a.Call() if work.transaction.kind is t.COLOUR_UP:
            return "Colour coming in!"
        case a.Call() if work.transaction.kind in t.EXCHANGES:
            return f"Changing {dollars(work.called)}!" if work.called else "Money change!"
        case a.Call():
            return "Floor!"
        case a.CallAmount(cents):
            return f"{dollars(cents)}."
        case a.Handle(Motion.TAP):
            return "Thank you!"
        case a.Handle(Motion.REFUSE):
            return "Floor! This does not match its slip."
    return ""


def describe_handling(work: TransactionState, act: Act) -> str:
    """Says what an act is, as an instruction to the dealer."""
    name = what_came_in(work.transaction)
    match act:
        case a.Cut(chips):
            return f"Cut {in_colours(chips, work.rules.chips)}."
        case a.CallAmount(cents):
            return f"Call the amount: {dollars(cents)}."
        case a.Handle(motion):
            return {
                Motion.SPREAD_IN: f"Spread {name}.",
                Motion.SPREAD_OUT: "Spread the last cut for the camera.",
                Motion.TAKE_BACK: f"Take {'the last pile' if work.cuts else 'the chips'} back.",
                Motion.PASS: "Pass the chips to the player.",
                Motion.RACK: f"Rack {name}.",
                Motion.DROP: f"Drop {name} in the {'drop' if work.transaction.notes else 'toke'} box.",
                Motion.TAP: f"Tap {name} on the rack.",
                Motion.REFUSE: f"Refuse {name}: it does not match its slip.",
            }[motion]
    return f"Call the floor: “{money_speech(work, act)}”"
