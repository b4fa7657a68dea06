"""Knockout's two tables: the prompted one, and the live one that it leads to."""

from collections.abc import Sequence

from msgspec import structs

from trainer.core.language import Phrase
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.cases import DealingCase, TableCase
from trainer.drills.drill import DealCase, DealRequest, Skill
from trainer.drills.question import Step
from trainer.games.knockout.drills import RESULT_SKILLS, matching_in, shuffled
from trainer.games.knockout.payouts import betting_player
from trainer.games.knockout.procedure import PROCEDURE
from trainer.games.knockout.prompts import KnockoutPrompts
from trainer.games.knockout.rules import BOXES
from trainer.games.knockout.terms import DEAL_TO_MATCH
from trainer.games.shared import table
from trainer.games.shared.live import live_drill
from trainer.games.shared.terms import CARD_PAST_MATCH, PAY

_BACKS_WINNER_SHARE = 0.5


def _players(dealer: DealCase[DealingCase]) -> DealCase[TableCase]:
    def deal(request: DealRequest) -> TableCase:
        cards = dealer(request).dealer
        taken = table.choose_seats(request, PROCEDURE)
        seats = [
            betting_player(request, cards, _BACKS_WINNER_SHARE) if number in taken else Seat()
            for number in range(1, PROCEDURE.most_seats + 1)
        ]
        return TableCase(cards, tuple(seats), request.options.irregular)

    return deal


def _script(case: TableCase, rules: Rules) -> Sequence[Step]:
    return KnockoutPrompts(PROCEDURE, case, rules).steps()


def _deal_card_past(request: DealRequest) -> TableCase:
    before_the_last_box = matching_in(range(1, BOXES))
    case = _players(before_the_last_box)(request)
    return structs.replace(case, irregular=True, card_past_match=True)


def _with_players(skill: Skill) -> Skill:
    dealer = _players(skill.dealer or shuffled)
    return structs.replace(skill, dealer=dealer, steps=(DEAL_TO_MATCH, PAY))


_IRREGULARITIES: tuple[Skill[TableCase], ...] = (
    table.late_bets(_players(shuffled)),
    Skill(
        "past",
        Phrase("A card past the match"),
        lambda case, rules: case.card_past_match,
        dealer=_deal_card_past,
        steps=(CARD_PAST_MATCH,),
    ),
)
_TABLE_SKILLS = [_with_players(skill) for skill in RESULT_SKILLS]
_FIRST_THREE_ROUNDS = RESULT_SKILLS[:3]

TABLE = table.table_drill(PROCEDURE, _players(shuffled), _script, _TABLE_SKILLS, _IRREGULARITIES)
LIVE = live_drill(PROCEDURE, *_FIRST_THREE_ROUNDS)
