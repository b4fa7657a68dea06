"""The drills by name, and wrong answers to any question."""

from pathlib import Path

import pytest

from trainer.coach.day import local_day
from trainer.coach.knowledge import Knowledge
from trainer.coach.standing import Answered
from trainer.core.settlement import Action
from trainer.drills import answers as a
from trainer.games.catalogue import GAMES, SUBJECTS
from trainer.house.rules_file import load_house
from trainer.table.acts import Cut, Handle, Motion

GAME = {game.id: game for game in GAMES}
DRILL = {drill.id: drill for game in SUBJECTS for drill in game.drills}
SUBJECT = {drill.id: game for game in SUBJECTS for drill in game.drills}
RULES = {drill.id: game.rules for game in SUBJECTS for drill in game.drills}
HOUSE_FILE = Path(__file__).parent / "fixtures" / "house.toml"
HOUSE = load_house(HOUSE_FILE, GAMES)
ASKED = {id: drill for id, drill in DRILL.items() if not drill.whole_rounds}
"""The drills that ask questions: all but the tables."""
WITH_MONEY = ("chips.cut", "chips.buy-in", "chips.colour-up", "chips.rack")
"""These have their plain reading in tests/money."""
KEYED = [id for id in ASKED if id not in WITH_MONEY and not id.endswith((".questions", ".deck"))]
"""These have theirs in tests/keys."""
every_drill = pytest.mark.parametrize("drill", ASKED.values(), ids=ASKED)


def hand(game, text):
    return GAME[game].deck(GAME[game].rules).read(text)


def judged(drill, case, rules, step, answer):
    """The verdict on an answer to the step that has this key."""
    return {each.question.key: each for each in drill.script(case, rules)}[step].judge(answer)


def changed(form, model):
    """A whole, possible answer that differs from the model. None where there is no such answer."""
    match form:
        case a.Choice(options):
            return a.Chosen(next(each.id for each in options if each.id != model.option))
        case a.Calls(fields):
            other = next(each.id for each in fields[0].options if each.id != model.options[0])
            return a.Called((other, *model.options[1:]))
        case a.Number(top=top):
            return a.Numbered((model.number + 1) % top)
        case a.Grouping():
            return a.Grouped(model.groups[1:]) if model.groups else None
        case a.Pointing(targets, none=none):
            others = (t.spot for t in targets if t.spot != model.spot)
            return a.Pointed(None if none and model.spot else next(others))
        case a.Amount():
            return a.Counted(model.cents + 500)
        case a.Settling():
            first, *rest = model.moves
            other = Action.PUSH if first.action is Action.TAKE else Action.TAKE
            return a.Moves((a.Move(first.bet, other), *rest))
        case a.Handling(work) if work.transaction.slip:
            other = Motion.RACK if model.acts[-1] == Handle(Motion.REFUSE) else Motion.REFUSE
            return a.Handled((*model.acts[:-1], Handle(other)))
        case a.Handling():
            at = model.acts.index(Handle(Motion.PASS))
            return a.Handled((*model.acts[:at], Cut((100,)), *model.acts[at:]))
        case a.Dealing(options=options):
            return a.Stopped(model.cards_dealt, next(o.id for o in options if o.id != model.call))


def answered(right, seconds, at):
    """An answer at a moment, on that moment's day here."""
    return Answered(right, seconds, int(at), local_day(at))


def knowledge(standings, now, **more):
    return Knowledge(standings, now, local_day(now), **more)
