"""Opens a round file in the window: to deal it, to watch it dealt, or to see its tape."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from trainer.core.words import counted
from trainer.house.round_file import RoundFile
from trainer.shift.live import DealtRound
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.table.referee.ruling import referee_round
from trainer.table.round import Round
from trainer.ui.live.tape import TapeScreen
from trainer.ui.screens.question import QuestionScreen
from trainer.ui.screens.screen import Navigator


def open_round(navigator: Navigator, file: RoundFile) -> None:
    deal = file.round.deal
    plan = LivePlan(file.drill, file.rules, HelpLevel.WATCHED, rounds=1, start=Round(deal))

    def start(level: HelpLevel) -> None:
        navigator.start_live(structs.replace(plan, level=level))

    def tape() -> None:
        ruling = referee_round(file.procedure, file.rules, file.round)
        navigator.push(TapeScreen(navigator, plan, [DealtRound(ruling, helped=False)]))

    choices: dict[str, Callable[[], object]] = {
        "Deal it": partial(start, HelpLevel.WATCHED),
        "Watch the model dealer": partial(start, HelpLevel.MODEL),
        **({"See how it was dealt": tape} if file.round.acts else {}),
        "Home": navigator.pop,
    }
    game = navigator.session.subject_of(file.drill)
    text = f"It has {counted(len(deal.players), 'player')}. Dealing it does not count in Progress."
    navigator.push(
        QuestionScreen(navigator, f"A round of {game.title}", text, choices, navigator.pop)
    )
