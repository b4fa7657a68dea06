"""Makes a game's live table a drill, so that its rounds are stored, coached and merged as any are."""

from msgspec import structs

from trainer.core.language import Phrase
from trainer.core.rules import Rules
from trainer.drills.cases import LiveCase
from trainer.drills.drill import DealRequest, Drill, Report, Skill, Unit
from trainer.drills.question import Step
from trainer.games.shared.live_rounds import deal_round, rule_on_round
from trainer.games.shared.table import always
from trainer.games.shared.terms import DUTIES
from trainer.shift.standard import SECONDS_A_PLAYER
from trainer.table.faults import Duty
from trainer.table.procedure import Procedure

_SKILL_TITLES = {
    "procedure": Phrase("Dealing and order"),
    "calls": Phrase("The calls"),
    "hands": Phrase("Reading the cards"),
    "settle": Phrase("Settling a seat"),
    "trouble": Phrase("Noticing trouble"),
    "money": Phrase("Buy-ins, colour-ups, tokes and fills"),
}


def live_drill(procedure: Procedure, *results: Skill) -> Drill[LiveCase]:
    """Makes a game's live table. `results` are the kinds of result that settling a seat tests."""

    def dealer(request: DealRequest) -> LiveCase:
        return deal_round(procedure, request)

    def script(case: LiveCase, rules: Rules) -> list[Step]:
        return rule_on_round(procedure, case, rules)

    def when_settled(skill: Skill) -> Skill:
        def fits(case: LiveCase, rules: Rules) -> bool:
            whole = all(len(seat.cards) == procedure.hand_size for seat in case.seats if seat.bets)
            return whole and skill.fits(case, rules)

        return structs.replace(
            skill, fits=fits, weight=0, dealer=None, steps=(DUTIES[Duty.SETTLE],)
        )

    duties = (
        always(id, title, *(kind for duty, kind in DUTIES.items() if duty.skill == id))
        for id, title in _SKILL_TITLES.items()
    )
    return Drill(
        id=f"{procedure.game}.live",
        title=Phrase("Live table"),
        summary=Phrase("Deal a real shift with your own hands. Nobody tells you what comes next."),
        limit=45,
        case_type=LiveCase,
        dealer=dealer,
        script=script,
        skills=(*duties, *map(when_settled, results)),
        procedure=procedure,
        whole_rounds=True,
        on_paper=False,
        report=Report.SHIFT,
        unit=Unit.PLAYER,
        units=lambda case: len(case.round.deal.players) + len(case.round.deal.transactions),
        pace=SECONDS_A_PLAYER,
    )
