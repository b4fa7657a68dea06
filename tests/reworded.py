"""The command line, as a later release might be: every label reworded, and a new step in each drill.

`python -m tests.reworded` takes a JSON list of commands.
Each piece of English goes into capitals as its module loads.
"""

import ast
import json
import re
import sys
from importlib.machinery import SourceFileLoader

from msgspec import structs

REWORDED = re.compile(
    r"trainer\.(games|drills|practice|shift|house|coach|scene|table|core\.settlement)"
)
ENGLISH = re.compile(r"[A-Z][a-z]|[a-z] | [a-z]")


class Shout(ast.NodeTransformer):
    def visit_Constant(self, node):
        if isinstance(node.value, str) and ENGLISH.search(node.value):
            node.value = re.sub(r"{\w+}|(.)", lambda m: m[1].upper() if m[1] else m[0], node.value)
        return node

    def visit_Call(self, node):
        """A default name is stored."""
        return node if getattr(node.func, "id", "") == "default_name" else self.generic_visit(node)

    def visit_ClassDef(self, node):
        """The values of a StrEnum are ids."""
        is_ids = any(getattr(base, "id", "") == "StrEnum" for base in node.bases)
        return node if is_ids else self.generic_visit(node)


def get_code(loader, name, usual=SourceFileLoader.get_code):
    if not REWORDED.match(name):
        return usual(loader, name)
    return compile(Shout().visit(ast.parse(loader.get_source(name))), loader.path, "exec")


def insert_a_step(drill):
    from trainer.drills.question import Step
    from trainer.drills.terms import StepKind

    def script(case, rules, usual=drill.script):
        steps = usual(case, rules)
        greeting = structs.replace(steps[0].question, kind=StepKind("greet", "Greet"))
        return [Step(greeting, steps[0].judge), *steps]

    structs.force_setattr(drill, "script", script)


if __name__ == "__main__":
    SourceFileLoader.get_code = get_code
    from trainer.cli.main import main
    from trainer.games.catalogue import SUBJECTS

    for drill in (drill for subject in SUBJECTS for drill in subject.drills):
        insert_a_step(drill)
    sys.exit(max(map(main, json.loads(sys.argv[1]))))
