"""Takes the manual's pictures from the real window: `python docs/take_pictures.py`."""

from pathlib import Path

from trainer.cli.display import use_no_display
from trainer.drills.plan import Mode, drill_plan
from trainer.drills.run import Phase, Run
from trainer.games.catalogue import SUBJECTS
from trainer.ui import keys
from trainer.ui.autoplay import keystrokes, model_answer
from trainer.ui.scripted import save_picture, scripted_window

use_no_display()
window, player = scripted_window(SUBJECTS, seed=0)
DRILLS = {drill.id: (drill, game.rules) for game in SUBJECTS for drill in game.drills}


def take(name: str) -> None:
    save_picture(window, Path(__file__).parent / "pictures" / f"{name}.png")


def start(drill: str, seed: int, mode: Mode = Mode.TIMED, questions: int = 10, **options) -> Run:
    while window.front is not window.home:
        window.pop()
    window.session.rng.seed(seed)
    window.start(drill_plan(*DRILLS[drill], mode, questions, **options))
    return window.front.run


def right_keys(run: Run) -> list[str]:
    return keystrokes(run.question.form, model_answer(run))


def play_to(run: Run, step: str) -> None:
    for _ in range(run.current.length):
        if run.question.step == step:
            return
        player.type(*right_keys(run))
    raise SystemExit(f"This seed deals no {step} step")


take("home")

run = start("lucky8.set", seed=3)
for _ in range(10):
    for _ in range(window.session.rng.randint(3, 8)):
        player.type()
    typed = right_keys(run)
    if len(run.played) in (1, 4, 8):
        last_set = len(model_answer(run).groups[-1]) + 2
        player.type(*typed[:-last_set], keys.ENTER)
        if len(run.played) == 1:
            take("lucky8-set")
        typed = [keys.ENTER]
    player.type(*typed)
take("results")

run = start("rummy.showdown", seed=11)
play_to(run, "Settle")
player.type(*right_keys(run)[:2])
take("rummy-showdown")

run = start("knockout.deal", seed=6, mode=Mode.PRACTICE)
for key in right_keys(run):
    player.type(key)
take("knockout-deal")

players, level = DRILLS["lucky8.table"][0].switches
run = start("lucky8.table", seed=4, questions=1, settings=[players.settings[5], level.settings[0]])
play_to(run, "Compare")
play_to(run, "Pay")
player.type("G", "R")
take("lucky8-table")
player.type(keys.ENTER, "U", "U")
while run.phase is not Phase.FINISHED:
    for _ in range(window.session.rng.randint(1, 4)):
        player.type()
    player.type(*([keys.ENTER] if run.phase is Phase.FEEDBACK else right_keys(run)))
take("shift-report")
