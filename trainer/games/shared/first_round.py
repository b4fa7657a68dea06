"""One whole round by the model dealer, as each game's first lesson shows it."""

from collections.abc import Iterator

from trainer.core.language import Text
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


def _caption(table: TableState, act: Act) -> str:
    """Says what an act is and why. One that needs no frame of its own gets nothing."""
    setup = table.setup
    procedure = setup.procedure
    match act:
        case a.Call(a.NO_MORE_BETS):
            return "The dealer calls “no more bets”. From now on, nobody may change a bet."
        case a.DealCards(seat) if seat == HOUSE and procedure.hand_size:
            return f"Each player gets {procedure.hand_size} cards, and the dealer comes last."
        case a.DealCards() if not procedure.hand_size and table.on_grid == 2:
            return "The cards go face up, one to a box. The dealer looks for a card that matches its column."
        case a.DealCards() if table.on_grid == 13 < procedure.cards_due(setup.deal.dealer):
            return "No card in the first row matched. The dealer goes on to the second."
        case a.Fold(seat):
            return f"Each player now chooses. Seat {seat} has a poor hand and folds, which gives up the Ante."
        case a.Raise(seat):
            name = procedure.bet_names[procedure.raise_bet]
            return f"Each player now chooses. Seat {seat} stays in, with a second bet: {name}. It equals the Ante."
        case a.Call(a.FLOOR):
            return "This payout is large, so the dealer calls the floor and waits for the answer."
        case a.Call() | a.Announce():
            return f"{procedure.explain_house(setup.deal.dealer)} {describe_act(table, act)}"
        case a.Take() | a.Push() | a.Pay():
            return describe_due(table, act.seat, act.bet)
        case a.Collect(seat) if seat == HOUSE:
            return "The cards go to the discards, and the players can bet again."
    return ""


def play_first_round(
    procedure: Procedure, rules: Rules, deal: Deal, bets: Text
) -> Iterator[ExampleFrame]:
    """Shows the bets, which `bets` explains, and then the round."""
    opened = open_table(procedure, rules, deal)
    yield ExampleFrame(table_scene(opened), bets)
    for table, act in model_round(opened):
        if caption := _caption(table, act):
            is_match = act == table.setup.house_call and table.on_grid
            ring = [Flag(f"box{table.on_grid}", Mark.RIGHT, "Match")] if is_match else []
            yield ExampleFrame(
                table_scene(apply(table, act)).with_items(*act_shown(table, act), *ring), caption
            )


def show_hands_dealt(procedure: Procedure, rules: Rules, deal: Deal) -> tuple[Scene, int]:
    """Shows the bets down and any hands dealt, and gives the seat that asks."""
    table = open_table(procedure, rules, deal)
    table = next(
        (each for each, act in model_round(table) if isinstance(act, a.Fold | a.Raise)), table
    )
    return table_scene(table), max(table.setup.players)
