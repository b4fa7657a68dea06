"""One whole round by the model dealer, as each game's first lesson shows it."""

from collections.abc import Iterator

from trainer.core.language import Text, tr, tr_count
from trainer.core.rules import Rules
from trainer.practice.lesson import ExampleFrame
from trainer.scene.scene import Flag, Mark, Scene
from trainer.table import acts as a
from trainer.table.acts import HOUSE, Act
from trainer.table.apply import apply
from trainer.table.procedure import Procedure
from trainer.table.right_acts import model_round
from trainer.table.round import Deal
from trainer.table.scene import act_shown, table_scene
from trainer.table.state import TableState, open_table
from trainer.table.words import describe_act, describe_due

_FIRST_BOXES = 2
"""So many cards lie on a grid when the lesson explains it."""
_BOXES_IN_A_ROW = 13


def _dealing_caption(table: TableState, seat: int) -> str:
    """Explains the deal, at the few cards that stand for the rest."""
    procedure = table.setup.procedure
    if procedure.hand_size:
        if seat != HOUSE:
            return ""
        return tr_count(
            "Each player gets {count} card, and the dealer comes last.",
            "Each player gets {count} cards, and the dealer comes last.",
            procedure.hand_size,
        )
    if table.on_grid == _FIRST_BOXES:
        return tr(
            "The cards go face up, one to a box. "
            "The dealer looks for a card that matches its column."
        )
    cards_due = procedure.cards_due(table.setup.deal.dealer)
    if table.on_grid == _BOXES_IN_A_ROW and cards_due > _BOXES_IN_A_ROW:
        return tr("No card in the first row matched. The dealer goes on to the second.")
    return ""


def _caption(table: TableState, act: Act) -> str:
    """Says what an act is and why. One that needs no frame of its own gets nothing."""
    setup = table.setup
    procedure = setup.procedure
    match act:
        case a.Call(a.NO_MORE_BETS):
            return tr("The dealer calls “no more bets”. From now on, nobody may change a bet.")
        case a.DealCards(seat):
            return _dealing_caption(table, seat)
        case a.Fold(seat):
            return tr(
                "Each player now chooses. "
                "Seat {seat} has a poor hand and folds, which gives up the Ante.",
                seat=seat,
            )
        case a.Raise(seat):
            return tr(
                "Each player now chooses. "
                "Seat {seat} stays in, with a second bet: {bet}. It equals the Ante.",
                seat=seat,
                bet=procedure.bet_names[procedure.raise_bet],
            )
        case a.Call(a.FLOOR):
            return tr(
                "This payout is large, so the dealer calls the floor and waits for the answer."
            )
        case a.Call() | a.Announce():
            return f"{procedure.explain_house(setup.deal.dealer)} {describe_act(table, act)}"
        case a.Take() | a.Push() | a.Pay():
            return describe_due(table, act.seat, act.bet)
        case a.Collect(seat) if seat == HOUSE:
            return tr("The cards go to the discards, and the players can bet again.")
    return ""


def _show_act(table: TableState, act: Act) -> Scene:
    """Shows the table just after an act. At the call that ends a grid, the last box is ringed."""
    scene = table_scene(apply(table, act)).with_items(*act_shown(table, act))
    if table.on_grid and act == table.setup.house_call:
        return scene.with_items(Flag(f"box{table.on_grid}", Mark.RIGHT, tr("Match")))
    return scene


def play_first_round(
    procedure: Procedure, rules: Rules, deal: Deal, bets: Text
) -> Iterator[ExampleFrame]:
    """Shows the bets, which `bets` explains, and then the round."""
    opened = open_table(procedure, rules, deal)
    yield ExampleFrame(table_scene(opened), str(bets))
    for table, act in model_round(opened):
        caption = _caption(table, act)
        if caption:
            yield ExampleFrame(_show_act(table, act), caption)


def table_with_hands_dealt(procedure: Procedure, rules: Rules, deal: Deal) -> TableState:
    """Gives the table with the bets down and any hands dealt, before a player has chosen."""
    opened = open_table(procedure, rules, deal)
    for table, act in model_round(opened):
        if isinstance(act, a.Fold | a.Raise):
            return table
    return opened
