"""The lesson on trouble: each kind as it shows on the felt, and what to do about it."""

from functools import partial
from random import Random

from msgspec import structs

from trainer.core.language import Phrase
from trainer.core.rules import Rules
from trainer.drills.drill import Drill
from trainer.practice.lesson import ExampleFrame, Lesson
from trainer.scene.scene import Flag, Mark
from trainer.table.acts import Challenge
from trainer.table.players import kinds_of_trouble, next_deal, seat_players
from trainer.table.procedure import Procedure
from trainer.table.right_acts import model_round
from trainer.table.round import Deal, Round, TroubleKind
from trainer.table.scene import act_spot, table_scene
from trainer.table.state import TableState, open_table
from trainer.table.trouble import troubles
from trainer.table.words import describe_trouble

_MOST_TRIES = 60


def trouble_lesson_id(game: str) -> str:
    """Each game has its own, since each has its own trouble."""
    return f"{game}.trouble"


def _challenge_in(
    procedure: Procedure, rules: Rules, deal: Deal
) -> tuple[TableState, Challenge] | None:
    for table, act in model_round(open_table(procedure, rules, deal)):
        if isinstance(act, Challenge):
            return table, act
    return None


def _deal_with(procedure: Procedure, rules: Rules, kind: TroubleKind) -> Deal:
    """Deals rounds from a fixed seed, until the trouble comes up in one."""
    rng = Random(0)
    for _ in range(_MOST_TRIES):
        deal = next_deal(rng, procedure, rules, seat_players(rng, procedure, rules, 1), kind)
        if _challenge_in(procedure, rules, deal):
            break
    return structs.replace(deal, cards_only=True)


def _example(procedure: Procedure, rules: Rules) -> list[ExampleFrame]:
    """A hand that is set wrong has a lesson of its own."""
    frames = []
    for kind in kinds_of_trouble(procedure):
        if kind is TroubleKind.MIS_SET:
            continue
        if moment := _challenge_in(procedure, rules, _deal_with(procedure, rules, kind)):
            table, act = moment
            scene = table_scene(table).with_items(Flag(act_spot(table, act), Mark.FOCUS))
            frames.append(ExampleFrame(scene, describe_trouble(table, troubles(table)[0])))
    return frames


def _exercise(procedure: Procedure, rules: Rules) -> Round:
    return Round(_deal_with(procedure, rules, TroubleKind.ADDED))


def trouble_lesson(procedure: Procedure, live: Drill) -> Lesson:
    """Makes a game's lesson on trouble, whose exercise is a round at the `live` table."""
    return Lesson(
        trouble_lesson_id(procedure.game),
        Phrase("When something is wrong"),
        Phrase(
            "Watch the bets all through a round. If something is wrong, challenge that seat before you "
            "settle it. When in doubt, call the floor."
        ),
        partial(_example, procedure),
        live,
        round=partial(_exercise, procedure),
    )
