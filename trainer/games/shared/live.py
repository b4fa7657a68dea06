"""Makes a game's live table a drill, so that its rounds are stored, coached and merged as any are."""

from functools import partial

from msgspec import structs

from trainer.core.duties import Duty
from trainer.core.language import Phrase
from trainer.core.rules import Rules
from trainer.drills.cases import LiveCase
from trainer.drills.drill import Drill, Skill, Unit, always
from trainer.games.shared.live_rounds import deal_round, rule_on_round
from trainer.games.shared.terms import TASKS
from trainer.shift.standard import SECONDS_A_PLAYER
from trainer.table.faults import TASK_OF_DUTY, Task
from trainer.table.procedure import Procedure

_SKILL_TITLES = {
    "procedure": Phrase("Dealing and order"),
    "calls": Phrase("The calls"),
    "hands": Phrase("Reading the cards"),
    "settle": Phrase("Settling a seat"),
    "trouble": Phrase("Noticing trouble"),
    "money": Phrase("Buy-ins, colour-ups, tokes and fills"),
}


def _task_skills() -> list[Skill]:
    """Makes the skills that every round tests, each by the steps of its tasks."""
    skills = []
    for id, title in _SKILL_TITLES.items():
        steps = [kind for task, kind in TASKS.items() if task.skill == id]
        skills.append(always(id, title, *steps))
    return skills


def _duty_skill(duty: Duty) -> Skill:
    """Makes the skill of one duty, which nobody is held to in a house without it."""
    task = TASK_OF_DUTY[duty]
    skill = always(task.skill, duty.label, TASKS[task])
    return structs.replace(skill, possible=lambda rules: duty in rules.duties)


def _when_settled(procedure: Procedure, result: Skill) -> Skill:
    """Has a kind of result tested by settling a seat. It is never planted, and a misdeal has none."""

    def fits(case: LiveCase, rules: Rules) -> bool:
        players = [seat for seat in case.seats if seat.bets]
        is_good_deal = all(len(seat.cards) == procedure.hand_size for seat in players)
        return is_good_deal and result.fits(case, rules)

    return structs.replace(result, fits=fits, weight=0, dealer=None, steps=(TASKS[Task.SETTLE],))


def live_drill(
    procedure: Procedure, *results: Skill, questions: Drill | None = None
) -> Drill[LiveCase]:
    """Makes a game's live table. `results` are the kinds of result that settling a seat tests.

    Its guests ask what the drill of `questions` does.
    """
    result_skills = [_when_settled(procedure, result) for result in results]
    return Drill(
        id=f"{procedure.game}.live",
        title=Phrase("Live table"),
        summary=Phrase("Deal a real shift with your own hands. Nobody tells you what comes next."),
        limit=45,
        case_type=LiveCase,
        dealer=partial(deal_round, procedure),
        script=partial(rule_on_round, procedure),
        skills=(*_task_skills(), *map(_duty_skill, Duty), *result_skills),
        guest_topics=questions.guest_topics if questions else lambda rules: (),
        procedure=procedure,
        on_paper=False,
        unit=Unit.PLAYER,
        units=lambda case: len(case.round.deal.players) + len(case.round.deal.transactions),
        pace=SECONDS_A_PLAYER,
    )
