"""A fixed corpus of cases and answers, with how each is graded and which lines grade it."""

import sys
from contextlib import contextmanager
from importlib import import_module
from random import Random
from typing import NamedTuple

from msgspec import structs

from trainer.core.settlement import Action
from trainer.drills import answers as a

_MOST_ANSWERS = 12


class Entry(NamedTuple):
    """One case, with how the sound code grades it."""

    drill: str
    house: str
    case: object
    rules: object
    keys: list
    lines: frozenset
    """Those that write the case's steps."""
    probes: list
    """Each is a step's place, an answer, its outcome and the lines that grade it."""


@contextmanager
def tracing():
    """Collects the lines that run in the games and in the question module."""
    lines = set()

    def line(frame, event, arg):
        lines.add((frame.f_code.co_filename, frame.f_lineno))
        return line

    def call(frame, event, arg):
        name = frame.f_code.co_filename
        return line if "trainer/games/" in name or name.endswith("drills/question.py") else None

    sys.settrace(call)
    try:
        yield lines
    finally:
        sys.settrace(None)


def outcome(step, answer):
    """Gives all of a verdict that a wrong key could change."""
    verdict = step.judge(answer)
    model = verdict.model
    # Another of several right models is no wrong key, so these compare without their order.
    if isinstance(model, a.Grouped):
        model = len(model.groups), sum(map(len, model.groups)), step.judge(model).right
    elif isinstance(model, a.Moves):
        model = frozenset(model.moves), step.judge(model).right
    mistake = verdict.mistake and verdict.mistake.id
    return model, bool(verdict.right), verdict.overpaid, verdict.underpaid, mistake


def _answers(form, model, rng):
    """Answers drawn from the form alone, so that the corpus holds some that no test tries."""
    match form:
        case a.Choice(options):
            return [a.Chosen(each.id) for each in options]
        case a.Calls(fields):
            return [a.Called(tuple(rng.choice(f.options).id for f in fields)) for _ in range(4)]
        case a.Number(top=top):
            return [a.Numbered(rng.randint(0, top)) for _ in range(3)]
        case a.Grouping(cards):
            some = tuple(rng.sample(range(len(cards)), min(2, len(cards))))
            return [a.Grouped(model.groups[1:]), a.Grouped((some,))]
        case a.Dealing(options=options):
            return [a.Stopped(rng.randint(0, 52), rng.choice(options).id) for _ in range(4)]
        case a.Settling():
            moves = [structs.replace(m, action=rng.choice(list(Action))) for m in model.moves]
            return [a.Moves(tuple(moves)), a.Moves(model.moves[::-1])]
    return []


def _forget_settings():
    """Empties the caches of Lucky 8's hands, so that the lines which set one run for each case."""
    for module in ("method", "setting"):
        for name, each in vars(import_module(f"trainer.games.lucky8.{module}")).items():
            if hasattr(each, "cache_clear") and name != "full_sets":
                each.cache_clear()


def _probes(steps, dues, rng, line_sets):
    """Grades some answers to each step. `line_sets` keeps one copy of each set of lines."""
    probes = []
    for at, (step, due) in enumerate(zip(steps, dues, strict=True)):
        model = step.judge(None).model
        known = sorted(due.grades, key=lambda each: rng.random())
        # Right answers and named mistakes come before plain misses.
        known.sort(key=lambda each: due.grades[each][:2] == (False, None))
        drawn = _answers(step.question.form, model, rng)
        for answer in dict.fromkeys([None, model, *known[:_MOST_ANSWERS], *drawn]):
            with tracing() as ran:
                graded = outcome(step, answer)
            lines = frozenset(ran)
            probes.append((at, answer, graded, line_sets.setdefault(lines, lines)))
    return probes


def build():
    """Gives the lines that run once, on import or on first use, and the entries."""
    # Imported late, so that the lines which run on import are traced.
    with tracing() as once:
        from tests.catalogue import DRILL, GAMES, KEYED

        for game in GAMES:
            game.analyze(game.rules)
    from tests.keys.due_drills import due_steps
    from tests.keys.houses import HOUSES, dealt, rules_for

    rng = Random(0)
    entries = []
    line_sets = {}
    for drill in (DRILL[id] for id in KEYED):
        for house in HOUSES:
            rules = rules_for(drill, house)
            for case in dealt(drill, house, 4, seed="corpus"):
                _forget_settings()
                with tracing() as lines:
                    steps = drill.script(case, rules)
                probes = _probes(steps, due_steps(drill, case, rules), rng, line_sets)
                keys = [step.question.key for step in steps]
                entries.append(Entry(drill.id, house, case, rules, keys, frozenset(lines), probes))
    rng.shuffle(entries)
    return once, entries
