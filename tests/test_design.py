"""Rules of the design that import-linter cannot see, and the names that scripts may rely on."""

import ast
import re
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

from trainer.core.settlement import Seat
from trainer.games.catalogue import GAMES

PACKAGE = Path(__file__).parent.parent / "trainer"
TREES = {file: ast.parse(file.read_text("utf-8")) for file in PACKAGE.rglob("*.py")}
PUBLIC = (Path(__file__).parent / "fixtures" / "release-1-names.txt").read_text("utf-8")


def nodes(*folders):
    inside = (file for file in TREES if file.relative_to(PACKAGE).parts[0] in folders)
    return ((file.name, node) for file in inside for node in ast.walk(TREES[file]))


def test_no_two_types_share_a_name():
    classes = (n for tree in TREES.values() for n in tree.body if isinstance(n, ast.ClassDef))
    names = Counter(each.name for each in classes if not each.name.startswith("_"))
    assert [name for name, times in names.items() if times > 1] == []


def test_the_window_never_touches_the_database():
    assert [
        name for name, node in nodes("ui") if getattr(node, "attr", "") in ("store", "db")
    ] == []


def test_the_window_the_use_cases_and_the_records_hold_no_game_s_rules():
    words = re.compile(r"lucky|rummy|knockout|side card|joker too", re.I)
    texts = ((name, getattr(node, "value", "")) for name, node in nodes("ui", "app", "records"))
    found = {name for name, text in texts if isinstance(text, str) and words.search(text)}
    assert found == {"release_1_words.py"}


@pytest.mark.parametrize("line", PUBLIC.splitlines(), ids=lambda line: line.split()[0])
def test_every_name_of_the_solver_that_release_1_had_is_still_there(line):
    module, *names = line.split()
    assert [name for name in names if not hasattr(import_module(module), name)] == []


def test_a_script_written_against_release_1_still_runs():
    from trainer.games.rummy.rules import DECK, RUMMY

    rummy = next(game for game in GAMES if game.id == "rummy")
    seat, dealer = (
        Seat(DECK.read("9h 9s 9c"), {"ante": 2500, "bonus": 2500}),
        DECK.read("10s Js 5d"),
    )
    assert rummy.solve(rummy.rules, rummy.deck(rummy.rules).read("7h 7s 8h")).facts["points"] == 7
    assert sum(bet.net for bet in rummy.settle(rummy.rules, seat, dealer)) == 75_000
    assert [bet.bet for bet in rummy.analyze(rummy.rules, "chart")] == ["ante", "bonus"]
    assert (RUMMY.qualifies(dealer), RUMMY.score(dealer), RUMMY.hand_size) == (True, 5, 3)
