"""Knockout's live table, and the drill that opens it at the level Prompted."""

from msgspec import structs

from trainer.core.language import Phrase
from trainer.drills.cases import TableCase
from trainer.drills.drill import Skill
from trainer.games.knockout.drills import RESULT_SKILLS
from trainer.games.knockout.procedure import PROCEDURE
from trainer.games.knockout.questions import QUESTIONS
from trainer.games.knockout.terms import DEAL_TO_MATCH
from trainer.games.shared.live import live_drill
from trainer.games.shared.prompted import prompted_table
from trainer.games.shared.terms import CARD_PAST_MATCH, PAY

_CARD_PAST: Skill[TableCase] = Skill(
    "past",
    Phrase("A card past the match"),
    lambda case, rules: case.card_past_match,
    steps=(CARD_PAST_MATCH,),
)
_RESULTS = [structs.replace(skill, steps=(DEAL_TO_MATCH, PAY)) for skill in RESULT_SKILLS]
_FIRST_THREE_ROUNDS = RESULT_SKILLS[:3]

TABLE = prompted_table(PROCEDURE, _RESULTS, [_CARD_PAST])
LIVE = live_drill(PROCEDURE, *_FIRST_THREE_ROUNDS, questions=QUESTIONS)
