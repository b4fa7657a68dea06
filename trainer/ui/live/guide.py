"""The words that teach the live table: the two lines over the felt, and the help page."""

from trainer.core.language import Phrase, Text, tr
from trainer.shift.live import LiveShift, ShiftPhase
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.table import acts as a
from trainer.table.acts import DealerAct
from trainer.table.money.words import MONEY_IN_WORDS, describe_chips
from trainer.table.procedure import Procedure
from trainer.table.prompts import prompt
from trainer.table.trouble import troubles
from trainer.table.words import describe_act, describe_due, describe_trouble, remedies_in_words
from trainer.ui.answers.money_hands import MoneyHands, how_to_handle
from trainer.ui.felt.chip_art import chip_keys
from trainer.ui.kit import keys
from trainer.ui.live.hands import DealerHands, call_keys
from trainer.ui.screens.screen import Keys

_CARD_KEYS: Keys = (
    (
        Phrase("Arrows"),
        Phrase("Move the cursor: across the seats, and down a seat's cards and bets"),
    ),
    ("Space", Phrase("On cards: deal them, then turn them. On a bet: cut it out to read it")),
)
_SETTLING_KEYS: Keys = (
    ("T, U", Phrase("Take the bet, or drag it to the rack. Push it, or click beside it")),
    (
        Phrase("Letters, Enter"),
        Phrase("Draw chips from the rack, and set them down. Or click them, then the bet"),
    ),
    (
        Phrase("Digits"),
        Phrase("On a bet, outside auditions: type the payout. On cards: call your own hand"),
    ),
    ("Backspace", Phrase("Put a chip back, or the bet as it was")),
    ("D", Phrase("Collect the cards, or drag them to the discards")),
    ("X", Phrase("Challenge the seat, or right-click it. Then choose what to do")),
)
_MOST_CHIPS_SPELT = 12


def live_keys(procedure: Procedure) -> Keys:
    """Lists a game's keys for the help page, in the order that a round needs them."""
    return (*_CARD_KEYS, *procedure.set_keys, *_SETTLING_KEYS)


def help_steps(plan: LivePlan, *, in_transaction: bool) -> list[str]:
    """Lists what to do, in order: in a round, or in a transaction between two."""
    lines: list[Text]
    if in_transaction:
        _, how_to_prove = describe_chips(plan.rules.chips)
        lines = [*MONEY_IN_WORDS, how_to_prove]
    else:
        lines = [*plan.procedure.in_words, *remedies_in_words(plan.procedure)]
        if plan.money:
            *_, on_large_payouts = MONEY_IN_WORDS
            lines.append(on_large_payouts)
    return [*map(plan.rules.fill_in, lines), *plan.rules.house_lines]


def _act_to_show(shift: LiveShift) -> DealerAct | None:
    return shift.shown_act if shift.phase is ShiftPhase.DEALING else None


def describe_next_act(shift: LiveShift) -> str:
    """Says what to do now, if the level of help shows that."""
    table = shift.table
    if table.floor_asked or (table.work and table.work.waits):
        return tr("Wait for the floor's answer.") if shift.plan.level.leads else ""
    act = _act_to_show(shift)
    if not act:
        is_prompted = shift.plan.level is HelpLevel.PROMPTED and shift.phase is ShiftPhase.DEALING
        return prompt(table) if is_prompted and not shift.between_rounds else ""
    if isinstance(act, a.Challenge):
        trouble = next(each for each in troubles(table) if each.seat == act.seat)
        return describe_trouble(table, trouble)
    return describe_act(table, act)


def describe_controls(shift: LiveShift, hands: DealerHands, money: MoneyHands | None) -> Text:
    """Says why the last move came to nothing, or else how to make the act that is shown."""
    if money and money.problem:
        return money.problem
    if hands.problem:
        return hands.problem
    if hands.pointing:
        return tr("Click the seat where something is wrong.")
    act = _act_to_show(shift)
    if not act:
        return ""
    if shift.plan.level is not HelpLevel.MODEL:
        return _how_to(hands, act)
    if isinstance(act, a.Settle):
        return describe_due(shift.table, act.seat, act.bet)
    return tr("Space goes on at once.")


def _how_to(hands: DealerHands, act: DealerAct) -> str:
    """Says how an act is done, by mouse and by keys."""
    if work := hands.table.work:
        return how_to_handle(work, act)
    match act:
        case a.Call(what):
            return _how_to_call(hands, what)
        case a.Announce():
            return tr("Click the number in the bar below, or type it with the cursor on any cards.")
        case a.DealCards() if not hands.procedure.hand_size:
            return tr("Click the shuffler, or press Space with the cursor on it.")
        case a.DealCards() | a.Turn():
            return tr("Click the ringed place. Or move there with the arrows, and press Space.")
        case a.SetHand() if not hands.setting:
            return tr("To set it again, click it. Or move there with the arrows, and press S.")
        case a.SetHand():
            return tr(
                "Click or type the cards, one set after another. Then click Done, or press Enter."
            )
        case a.Take():
            return tr("Drag it to the rack. Or move there with the arrows, and press T.")
        case a.Push():
            return tr("Click beside it. Or move there with the arrows, and press U.")
        case a.Pay(chips=chips):
            key_of = chip_keys(hands.table.setup.rules.chips)
            return tr(
                "Click the chips in the rack, then the bet. Or move there, and press {letters}, Enter.",
                letters=" ".join(key_of[chip] for chip in chips[:_MOST_CHIPS_SPELT]),
            )
        case a.PutBack():
            return tr(
                "Drag its payout to the rack, or click its empty spot. Or press Backspace on it."
            )
        case a.Collect():
            return tr("Drag the cards to the discards. Or move there with the arrows, and press D.")
        case _:
            return tr("Right-click the seat. Or move there with the arrows, and press X.")


def _how_to_call(hands: DealerHands, call: str) -> str:
    key = call_keys(hands.procedure)[call]
    # On a bet, a digit would be taken as part of a payout.
    if hands.bet and key in keys.DIGITS:
        return tr(
            "Click it in the bar below. Or move off the bets with the arrows, and press {key}.",
            key=key,
        )
    return tr("Click it in the bar below, or press {key}.", key=key)
