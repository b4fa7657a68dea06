"""Opens a round file in the window: to deal it, to watch it dealt, or to see its tape."""

from functools import partial

from msgspec import structs

from trainer.core.language import tr, tr_count
from trainer.house.round_file import RoundFile
from trainer.shift.live import DealtRound
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.table.referee.ruling import referee_round
from trainer.table.round import Round
from trainer.ui.live.tape import TapeScreen
from trainer.ui.screens.question import QuestionScreen
from trainer.ui.screens.screen import Actions, Navigator


def open_round(navigator: Navigator, file: RoundFile) -> None:
    """Asks what to do with a round. Its tape is offered only if the file has its acts."""
    deal = file.round.deal
    plan = LivePlan(file.drill, file.rules, HelpLevel.WATCHED, rounds=1, start=Round(deal))
    model_plan = structs.replace(plan, level=HelpLevel.MODEL)

    def open_tape() -> None:
        ruling = referee_round(file.procedure, file.rules, file.round)
        navigator.push(TapeScreen(navigator, plan, [DealtRound(ruling, helped=False)]))

    actions: Actions = {
        tr("Deal it"): partial(navigator.start_live, plan),
        tr("Watch the model dealer"): partial(navigator.start_live, model_plan),
    }
    if file.round.acts:
        actions[tr("See how it was dealt")] = open_tape
    actions[tr("Home")] = navigator.pop

    title = tr("A round of {game}", game=navigator.session.subject_of(file.drill).title)
    words = tr_count(
        "It has {count} player. Dealing it does not count in Progress.",
        "It has {count} players. Dealing it does not count in Progress.",
        len(deal.players),
    )
    navigator.push(QuestionScreen(navigator, title, words, actions, escape=navigator.pop))
