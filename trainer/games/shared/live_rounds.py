"""A round at the live table as a drill's case, and the referee's rulings as its steps."""

from msgspec import structs

from trainer.core.rules import Rules
from trainer.drills.answers import Acted, Acting, Answer
from trainer.drills.cases import LiveCase
from trainer.drills.drill import DealRequest
from trainer.drills.question import Question, Step, Verdict
from trainer.games.shared.terms import DUTIES
from trainer.table.between_rounds import BetweenRounds
from trainer.table.books import open_books
from trainer.table.faults import Duty
from trainer.table.players import seat_players
from trainer.table.procedure import Procedure
from trainer.table.referee.ruling import Ruling, referee_round
from trainer.table.right_acts import model_round
from trainer.table.round import Round, TimedAct
from trainer.table.scene import fault_flag, table_scene
from trainer.table.state import TableState, open_table

_USUAL_PLAYERS = 3


def _step(ruling: Ruling, tables: list[TableState], duty: Duty, seat: int) -> Step:
    faults = [each for each in ruling.faults if each.step == (duty, seat)]
    kind = DUTIES[duty]
    first = next(iter(faults), None)
    # Just before the last cards go, the table shows all that was done.
    at = -2 if not first else first.at if duty is Duty.MONEY else first.at + 1
    shown = tables[min(at, len(tables) - 1)]
    scene = table_scene(shown).with_items(*map(fault_flag, (each for each in faults if each.seat)))
    verdict = Verdict(
        Acted(),
        " ".join(str(each.reason) for each in faults) or "The referee found no fault in this.",
        "",
        scene,
        right=not faults,
        mistake=first.kind if first else None,
        faults=tuple(each.mark for each in faults),
        overpaid=sum(each.overpaid for each in faults),
        underpaid=sum(each.underpaid for each in faults),
    )

    def judge(answer: Answer | None) -> Verdict:
        return verdict if answer else structs.replace(verdict, right=False)

    prompt = f"At the live table: {str(kind.title).lower()}" + (f", seat {seat}" if seat else "")
    return Step(Question(kind, prompt, scene, Acting(), (), seat), judge)


def deal_round(procedure: Procedure, request: DealRequest) -> LiveCase:
    """Deals a round, and has the model dealer play it."""
    rng = request.rng
    rules = request.rules
    players = seat_players(rng, procedure, rules, min(_USUAL_PLAYERS, rules.seats))
    between = BetweenRounds(rng, procedure, rules, players)
    deal = between.plan(open_books(rng, rules), first=False)
    acts = (act for _, act in model_round(open_table(procedure, rules, deal)))
    return LiveCase(Round(deal, tuple(TimedAct(1000 * n, act) for n, act in enumerate(acts, 1))))


def rule_on_round(procedure: Procedure, case: LiveCase, rules: Rules) -> list[Step]:
    """Gives the referee's ruling on each duty that came up in a round."""
    ruling = referee_round(procedure, rules, case.round)
    tables = ruling.tables
    return [_step(ruling, tables, duty, seat) for duty, seat in ruling.spent]
