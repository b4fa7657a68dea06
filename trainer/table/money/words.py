"""A transaction in words: what is said at the table, and what the floor explains.

A `describe_` function gives words at once. A `phrase_` function gives them to be kept.
"""

from trainer.core.chips import ChipSet, Stack, by_colour
from trainer.core.deferred import deferred, joined
from trainer.core.duties import Duty
from trainer.core.language import Phrase, shown_name, tr
from trainer.core.money import dollars
from trainer.core.words import listed
from trainer.table.acts import Act, Call, CallAmount, Cut, Handle, Motion, Sort
from trainer.table.money.transaction import (
    BUY_IN,
    CHANGE,
    COLOUR_UP,
    CUT,
    EXCHANGES,
    FILL,
    SIZE_IN,
    TOKE_GIVEN,
    GuestDoubt,
    SlipError,
    Transaction,
)
from trainer.table.money.work import TransactionState

MONEY_IN_WORDS = (
    Phrase(
        "Buy-in or change: spread the notes, and call the amount. From {alert}, tell the floor. "
        "Cut and prove chips that suit the table, and pass them. Then drop the cash, or rack the chip."
    ),
    Phrase(
        "Colour-up: call the floor, and wait. Sort and cut the chips, and call the total. "
        "Cut and prove the fewest chips, and pass them. Then rack the old ones."
    ),
    Phrase("Tap a toke, and drop it. Spread a fill, and rack it only if it matches its slip."),
    Phrase("A payout of {approval} or more waits for the floor's answer."),
)
_WHAT_CAME_IN = {
    BUY_IN: Phrase("the cash"),
    TOKE_GIVEN: Phrase("the toke"),
    FILL: Phrase("the fill"),
    CHANGE: Phrase("the chip"),
}

# What is said aloud at the table is English in every language.
_REQUESTS = {
    BUY_IN: "Chips, please.",
    CHANGE: "Can I have change, please?",
    COLOUR_UP: "Colour me up, please.",
    TOKE_GIVEN: "This is for you.",
}
_DOUBTFUL_REQUESTS = {
    GuestDoubt.UNDER_AGE: "Chips, please. Quick, I have school tomorrow.",
    GuestDoubt.DRUNK: "Gimme shome chipsh... and another drink!",
}
_TURNED_AWAY = {
    GuestDoubt.UNDER_AGE: "No ID, no play. Hand the cash back.",
    GuestDoubt.DRUNK: "No play for this guest tonight. Hand the cash back.",
}


def what_came_in(transaction: Transaction) -> Phrase:
    """Names what was put down, as the thing that the dealer is to handle."""
    return _WHAT_CAME_IN.get(transaction.kind, Phrase("the player's chips"))


def request(work: TransactionState) -> str:
    """Gives what the player says as they put it down. It is always English."""
    transaction = work.as_asked
    if transaction.doubt:
        return _DOUBTFUL_REQUESTS[transaction.doubt]
    if transaction.kind is CHANGE and transaction.colour:
        return f"All in {work.rules.chips[transaction.colour].colour}, please."
    if transaction.kind is BUY_IN and transaction.named:
        return f"That is {dollars(transaction.named)}."
    words = _REQUESTS.get(transaction.kind, "")
    return f"I am leaving. {words}" if transaction.leaves else words


def floor_speech(work: TransactionState) -> str:
    """Gives the floor's answer to a call. It is always English."""
    doubt = work.transaction.doubt
    if doubt and work.is_in_doubt:
        return _TURNED_AWAY[doubt]
    if work.is_cash_to_report:
        return "I will take their details. Go ahead."
    return "I am watching. Go ahead." if work.is_guarded_fill else "Go ahead."


def _courtesy(transaction: Transaction) -> str:
    if transaction.kind is TOKE_GIVEN:
        return "Thank you very much!"
    return "How would you like it?" if transaction.kind is CHANGE else "Good evening, and welcome!"


def add_up(pieces: Stack) -> str:
    """Writes out a count of chips or notes.

    >>> add_up((500, 2500, 500))
    '1 × $25 + 2 × $5 = $35'
    """
    total = dollars(sum(pieces))
    if len(pieces) <= 1:
        return total
    parts = " + ".join(f"{count} × {dollars(value)}" for value, count in by_colour(pieces).items())
    return f"{parts} = {total}"


def phrase_colour(chip: int, house: ChipSet) -> Phrase:
    """Names the colour of the chip that is worth so many cents."""
    return deferred(shown_name, house[chip].colour)


def in_colours(chips: Stack, house: ChipSet) -> str:
    """Names chips as a dealer does, such as "2 green and 3 red"."""
    return listed(
        tr("{number} {colour}", number=count, colour=phrase_colour(chip, house))
        for chip, count in by_colour(chips).items()
    )


def describe_chips(house: ChipSet) -> tuple[str, str]:
    """Says what a house's chips are worth, and how they are proved."""
    values = listed(
        tr("{colour} ({value})", colour=shown_name(chip.colour), value=dollars(chip.cents))
        for chip in house
    )
    return tr("The chips are {chips}.", chips=values), _describe_proving(house)


def _describe_proving(house: ChipSet) -> str:
    in_fours = [shown_name(chip.colour) for chip in house if chip.cut == 4]
    if not in_fours:
        return tr(
            "To prove chips, cut each colour by itself, the highest first: in fives. Spread the last cut."
        )
    return tr(
        "To prove chips, cut each colour by itself, the highest first: "
        "{colours} in fours, and the rest in fives. Spread the last cut.",
        colours=listed(in_fours),
    )


def phrase_worth(work: TransactionState) -> Phrase:
    """Says what should go out, and why."""
    transaction = work.transaction
    if transaction.odds:
        return Phrase(
            "{stake} at {odds} pays {payout}.",
            stake=dollars(transaction.worth),
            odds=transaction.odds,
            payout=dollars(work.due),
        )
    if transaction.kind is CUT:
        return Phrase("{amount} was asked for.", amount=dollars(work.due))
    working = add_up(transaction.notes + transaction.chips)
    if transaction.kind is SIZE_IN:
        return Phrase("The bet is {working}.", working=working)
    if transaction.named in (0, transaction.worth):
        return Phrase("It is {working}.", working=working)
    return Phrase(
        "It is {working}, not {amount} as the player said.",
        working=working,
        amount=dollars(transaction.named),
    )


def describe_worth(work: TransactionState) -> str:
    """Gives `phrase_worth` in the language in use."""
    return str(phrase_worth(work))


def phrase_fill(work: TransactionState) -> Phrase:
    """Says whether a fill matches its slip, and where it does not."""
    fill = work.transaction
    house = work.rules.chips
    if work.is_bad_fill and fill.slip_error is SlipError.TABLE:
        return Phrase("The slip is for another table.")
    if work.is_bad_fill and fill.slip_error is SlipError.DATE:
        return Phrase("The slip does not have today's date.")
    if not fill.wrong_lines:
        return Phrase("Each colour matches the slip: {working}.", working=add_up(fill.chips))
    sentences = []
    strays = set()
    for stack in fill.stacks:
        usual, *others = (chip for chip, _ in by_colour(stack).most_common())
        strays.update(others)
        sentences += [_phrase_stray(chip, usual, house) for chip in others]
    for chip in fill.wrong_lines:
        # Of a stray's colour that the slip does not have, there is no more to say.
        if chip in dict(fill.slip) or chip not in strays:
            sentences.append(_phrase_wrong_line(fill, chip, house))
    return joined(*sentences)


def _phrase_stray(stray: int, usual: int, house: ChipSet) -> Phrase:
    return Phrase(
        "There is {stray} in a stack of {colour}.",
        stray=phrase_colour(stray, house),
        colour=phrase_colour(usual, house),
    )


def _phrase_wrong_line(fill: Transaction, chip: int, house: ChipSet) -> Phrase:
    return Phrase(
        "The slip says {written} in {colour}, but {came} came.",
        written=dollars(dict(fill.slip).get(chip, 0)),
        colour=phrase_colour(chip, house),
        came=dollars(chip * fill.chips.count(chip)),
    )


def describe_fill(work: TransactionState) -> str:
    """Gives `phrase_fill` in the language in use."""
    return str(phrase_fill(work))


def money_speech(work: TransactionState, act: Act) -> str:
    """Gives what is said aloud with an act, in English. A call to the floor repeats the dealer's own count."""
    match act:
        case Call() if work.transaction.kind is COLOUR_UP:
            return "Colour coming in!"
        case Call() if work.transaction.kind in EXCHANGES and not work.is_in_doubt:
            return f"Changing {dollars(work.called)}!" if work.called else "Money change!"
        case Call():
            return "Floor!"
        case CallAmount(cents):
            return f"{dollars(cents)}."
        case Handle(Motion.TAP):
            return "Toke!" if Duty.GUESTS in work.duties else "Thank you!"
        case Handle(Motion.TALK):
            return _courtesy(work.transaction)
        case Handle(Motion.REFUSE) if work.is_in_doubt:
            return "I am sorry. Here is your money."
        case Handle(Motion.REFUSE):
            return "Floor! This does not match its slip."
    return ""


def describe_handling(work: TransactionState, act: Act) -> str:
    """Says what an act is, as an instruction to the dealer."""
    match act:
        case Cut(chips):
            return tr("Cut {chips}.", chips=in_colours(chips, work.rules.chips))
        case Sort():
            return _describe_sorting(work, act)
        case CallAmount(cents):
            return tr("Call the amount: {amount}.", amount=dollars(cents))
        case Handle(motion):
            return _describe_motion(work, motion)
    return tr("Call the floor: “{call}”", call=money_speech(work, act))


def _describe_sorting(work: TransactionState, sort: Sort) -> str:
    colour = phrase_colour(sort.chip, work.rules.chips)
    if sort.height:
        return tr("Cut the {colour} chips in {height}s.", colour=colour, height=sort.height)
    if any(each.chip == sort.chip for each in work.sorts):
        return tr("Stack the {colour} chips again.", colour=colour)
    return tr("Pull the {colour} chips out of the pile.", colour=colour)


def _describe_motion(work: TransactionState, motion: Motion) -> str:
    money = what_came_in(work.transaction)
    match motion:
        case Motion.SPREAD_IN:
            return tr("Spread {money}.", money=money)
        case Motion.SPREAD_OUT:
            return tr("Spread the last cut for the camera.")
        case Motion.TAKE_BACK if work.cuts:
            return tr("Take the last pile back.")
        case Motion.TAKE_BACK:
            return tr("Take the chips back.")
        case Motion.PASS:
            return tr("Pass the chips to the player.")
        case Motion.RACK:
            return tr("Rack {money}.", money=money)
        case Motion.DROP if work.transaction.notes:
            return tr("Drop {money} in the drop box.", money=money)
        case Motion.DROP:
            return tr("Drop {money} in the toke box.", money=money)
        case Motion.TAP:
            return tr("Tap {money}, so that the camera sees it.", money=money)
        case Motion.REFUSE if work.transaction.notes:
            return tr("Hand the cash back.")
        case Motion.REFUSE:
            return tr("Refuse {money}: it does not match its slip.", money=money)
        case Motion.TALK:
            return tr("Say to the guest: “{words}”", words=_courtesy(work.transaction))
        case Motion.SIGN:
            return tr("The table, the date and the chips are right: sign the slip.")
        case Motion.DROP_SLIP:
            return tr("Drop the slip in the drop box.")
