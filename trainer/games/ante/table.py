"""An Ante game's live table, and the drill that opens it at the level Prompted."""

from trainer.core.language import Phrase
from trainer.drills.cases import LiveCase, TableCase
from trainer.drills.drill import Drill, Skill, always
from trainer.games.ante.payouts import folded_bonus, result_skills
from trainer.games.ante.procedure import AnteProcedure
from trainer.games.ante.terms import COMPARE, QUALIFY
from trainer.games.shared.live import live_drill
from trainer.games.shared.prompted import prompted_table
from trainer.games.shared.terms import CHECK_RAISES, COUNT_CARDS, MISDEAL, WRONG_RAISE

_PLAIN_RESULTS = ("win", "lose")
"""At a table these are the settling itself, and so are no skills of their own."""


def live_table(procedure: AnteProcedure, questions: Drill) -> Drill[LiveCase]:
    """Makes an Ante game's live table."""
    results = result_skills(procedure.hands, procedure.hands.deal_round)
    # Nothing is planted here, and under some pays a big bonus would never come up.
    left_out = (*_PLAIN_RESULTS, "big-bonus")
    return live_drill(
        procedure, *(skill for skill in results if skill.id not in left_out), questions=questions
    )


def table_drill(procedure: AnteProcedure, *own: Skill) -> Drill[TableCase]:
    """Makes an Ante game's `GAME.table`, with the skills that are its `own`."""
    game = procedure.hands
    results = result_skills(game, game.deal_round)
    rare_results = [skill for skill in results if skill.id not in _PLAIN_RESULTS]
    reading = always("hands", Phrase("Reading the hands"), QUALIFY, COMPARE, *game.reading_steps)
    wrong_raises: Skill[TableCase] = Skill(
        "wrong-raise",
        Phrase("Wrong raises"),
        lambda case, rules: bool(case.wrong_raise),
        steps=(CHECK_RAISES, WRONG_RAISE),
    )
    misdeals: Skill[TableCase] = Skill(
        "misdeal",
        Phrase("Misdeals"),
        lambda case, rules: bool(case.misdealt_seat),
        steps=(COUNT_CARDS, MISDEAL),
    )
    skills = (*rare_results, folded_bonus(game, game.deal_round), *own, reading)
    return prompted_table(procedure, skills, (wrong_raises, misdeals))
