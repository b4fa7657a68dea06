"""Plants small faults in the standard, the sign-off and the merge, and lists those that no test finds.

`python -m tests.plant_wrong_verdicts [FILE[:LINE] ...]`, on Linux. Each fault is tried in a fork, against the
quick tests that reach its function. It takes about ten minutes.
"""

import ast
import gc
import os
import signal
import sys
import time
from collections import defaultdict
from pathlib import Path
from types import CodeType, FunctionType

import pytest
from _pytest.runner import runtestprotocol

from tests.keys.mutants import mutants_of

ROOT = Path(__file__).parent.parent
ALL = None
TARGETS = {
    "shift/standard.py": ALL,
    "shift/record.py": ALL,
    "shift/plan.py": ALL,
    "shift/attempts.py": ALL,
    "shift/live.py": ("head", "dealt", "_end_round", "_is_long_enough", "pause", "hint", "quit"),
    "signoff/sitting.py": ALL,
    "signoff/exam_table.py": ALL,
    "signoff/classroom.py": ALL,
    "signoff/desk_acts.py": ALL,
    "signoff/sign_off.py": ALL,
    "signoff/evidence.py": ALL,
    "records/sign_offs.py": ALL,
    "records/desk_log.py": ALL,
    "records/sittings.py": ALL,
    "records/shifts.py": ALL,
    "records/desk_acts.py": ALL,
    "records/exchange/merging.py": ALL,
    "records/exchange/merging_work.py": ALL,
    "records/upgrades/release_2.py": ALL,
}
TESTS = ["tests/shift", "tests/signoff"]
TESTS += [f"tests/records/test_{each}.py" for each in ("people", "exchange", "live_rounds")]
SLOW = ("any_value_anywhere", "in_any_order", "same_verdict_everywhere", "fresh_hands", "Casino")
SLOWEST_TEST_SECONDS = 2
LONGEST_SECONDS = 60


def function_at(tree, line):
    """The outermost function that holds a line."""
    functions = (each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef))
    return next((each for each in functions if each.lineno <= line <= each.end_lineno), None)


def worth_planting(file, names):
    """Leaves out flags such as frozen=True and strict=True, and defaults."""
    tree = ast.parse((ROOT / file).read_text("utf-8"))
    nodes = list(ast.walk(tree))
    flags = {
        e.value for e in nodes if isinstance(e, ast.keyword) and e.arg in ("strict", "maxsize")
    }
    for each in (each for each in nodes if isinstance(each, ast.arguments)):
        flags.update(each.defaults, each.kw_defaults)
    classes = [range(e.lineno, e.end_lineno + 1) for e in nodes if isinstance(e, ast.ClassDef)]
    for mutant in mutants_of(ROOT, file):
        function = function_at(tree, mutant.line)
        is_declaration = not function and any(mutant.line in each for each in classes)
        is_wanted = names is ALL or (function and function.name in names)
        if is_wanted and not is_declaration and nodes[mutant.node] not in flags:
            yield mutant, function and function.name


def codes_in(code):
    yield code
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from codes_in(each)


def plant(mutant, functions):
    """Changes the loaded code. A constant is changed in every module that imported it."""
    path = ROOT / mutant.file
    tree = ast.parse(path.read_text("utf-8"))
    target = list(ast.walk(tree))[mutant.node]
    new = ast.parse(mutant.new, mode="eval").body
    for each in ast.walk(new):
        ast.copy_location(each, target)

    class Swap(ast.NodeTransformer):
        def visit(self, node):
            return new if node is target else self.generic_visit(node)

    code = compile(Swap().visit(tree), str(path), "exec")
    changed = {(each.co_qualname, each.co_firstlineno): each for each in codes_in(code)}
    for function in functions[str(path)]:
        place = function.__code__.co_qualname, function.__code__.co_firstlineno
        function.__code__ = changed.get(place, function.__code__)
    module = sys.modules[mutant.file.removesuffix(".py").replace("/", ".")]
    exec(code, fresh := {"__name__": module.__name__})
    for name, value in fresh.items():
        old = getattr(module, name, value)
        if isinstance(value, int | float) and value != old:
            for each in [e for e in sys.modules.values() if e.__name__.startswith("trainer")]:
                if getattr(each, name, None) == old:
                    setattr(each, name, value)


def passes(item):
    return not any(each.failed for each in runtestprotocol(item, log=False, nextitem=None))


def in_a_fork(action):
    if child := os.fork():
        return child
    signal.alarm(LONGEST_SECONDS)
    try:
        os._exit(0 if action() else 1)
    finally:
        os._exit(1)


class Planter:
    def __init__(self, only):
        self.only = set(only)
        self.reaching = defaultdict(set)
        self.seconds = {}

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        def note(frame, event, argument):
            self.reaching[frame.f_code.co_filename, frame.f_code.co_name].add(item)

        start = time.perf_counter()
        sys.settrace(note)
        try:
            return (yield)
        finally:
            sys.settrace(None)
            self.seconds[item] = time.perf_counter() - start

    def tests_for(self, mutant, name):
        path = str(ROOT / mutant.file)
        if name:
            found = self.reaching[path, name]
        else:
            found = set().union(*(e for (file, _), e in self.reaching.items() if file == path))
        quick = (each for each in found if self.seconds[each] < SLOWEST_TEST_SECONDS)
        return sorted(quick, key=self.seconds.get)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session):
        result = yield
        assert not session.testsfailed
        quickest = sorted(self.seconds, key=self.seconds.get)[: len(self.seconds) - 20]
        _, status = os.waitpid(in_a_fork(lambda: all(map(passes, quickest))), 0)
        assert status == 0, "the tests fail in a fork with nothing planted"
        self.plant_all()
        return result

    def plant_all(self):
        functions = defaultdict(list)
        gc.unfreeze()
        for each in gc.get_objects():
            if isinstance(each, FunctionType):
                functions[each.__code__.co_filename].append(each)
        gc.freeze()
        planted = [
            (mutant, name)
            for file, names in TARGETS.items()
            for mutant, name in worth_planting(f"trainer/{file}", names)
            if not self.only or {file, f"{file}:{mutant.line}"} & self.only
        ]
        running, survivors = {}, []

        def wait_for_one():
            child, status = os.wait()
            if status == 0:
                survivors.append(running[child])
                print(running[child], flush=True)
            del running[child]

        for mutant, name in planted:

            def survives(mutant=mutant, name=name):
                plant(mutant, functions)
                return all(map(passes, self.tests_for(mutant, name)))

            running[in_a_fork(survives)] = mutant
            if len(running) == os.cpu_count():
                wait_for_one()
        while running:
            wait_for_one()
        print(f"{len(planted)} planted, {len(planted) - len(survivors)} found")


if __name__ == "__main__":
    pytest.main(
        ["-q", "-s", "-k", f"not ({' or '.join(SLOW)})", *TESTS],
        plugins=[Planter(sys.argv[1:])],
    )
