"""The app's words stay plain enough for someone who works in a second language."""

import ast
import re
from pathlib import Path

import trainer

HARD = re.compile(
    r"\b(rightly|wrongly|surely|mend(ed)?|remedy|irregularity|at a glance|house hand|pinched|rub out|pips)\b",
    re.I,
)
FOR_OTHERS = ("cli", "records", "house")
"""Commands and files have their own terms, which programs rely on. So do the names of steps and mistakes."""


def sentences(file):
    tree = ast.parse(file.read_text("utf-8"))
    docstrings = {each.value for each in ast.walk(tree) if isinstance(each, ast.Expr)}
    texts = (
        each for each in ast.walk(tree) if isinstance(each, ast.Constant) and each not in docstrings
    )
    return [each.value for each in texts if isinstance(each.value, str) and " " in each.value]


def test_no_screen_uses_a_word_that_a_plainer_one_replaces():
    root = Path(trainer.__file__).parent
    files = (
        each
        for each in root.rglob("*.py")
        if each.name != "terms.py"
        if each.relative_to(root).parts[0] not in FOR_OTHERS
    )
    assert [text for file in files for text in sentences(file) if HARD.search(text)] == []
