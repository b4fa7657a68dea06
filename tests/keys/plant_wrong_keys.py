"""Plants faults in the games one at a time, and reports each wrong key that these tests miss.

    python -m tests.keys.plant_wrong_keys [--sample N] [--only TEXT] [--log FILE]

A fault is a wrong key if it changes a step key, a model answer, which answers are right, the
amount overpaid or underpaid, or a mistake's id, on a corpus that the sound code dealt from other
seeds than the tests use. Faults are planted in memory, each in a forked process, so this needs
Linux or macOS.
"""

import argparse
import gc
import os
import pickle
import signal
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from tests.keys import corpus, plain
from tests.keys.mutants import mutants_of, plant

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
_MOST_GRADINGS = 1_500
_SWEEP = "test_every_skill_and_setting_is_keyed_by_the_rules"


def forked(work, seconds):
    """Gives what the work returns in a process of its own, or None if it fails or hangs."""
    reading, writing = os.pipe()
    child = os.fork()
    if not child:
        try:
            signal.alarm(seconds)
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        result = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(result) if result else None


def _probes_reaching(line, entry):
    if line in entry.lines:
        return entry.probes
    return [probe for probe in entry.probes if line in probe[-1]]


def reaching(mutant, once, entries):
    """The corpus's gradings that run the mutant's line, up to a limit."""
    line = (str(ROOT / mutant.file), mutant.line)
    folder = Path(mutant.file).parent.name
    games = {"ante": ("lucky8", "rummy"), "shared": "", "drills": ""}.get(folder, folder)
    chosen = [(entry, _probes_reaching(line, entry)) for entry in entries]
    if line in once:
        chosen += [(each, each.probes) for each in entries if each.drill.startswith(games)]
    # The drills take turns, so that no one of them uses up the limit.
    spent = Counter()
    ranked = []
    for entry, probes in chosen:
        if probes:
            ranked.append((spent[entry.drill], len(ranked), entry, probes))
            spent[entry.drill] += len(probes)
    gradings = []
    total = 0
    for *_, entry, probes in sorted(ranked):
        if total < _MOST_GRADINGS:
            gradings.append((entry, probes))
            total += len(probes)
    return gradings


def first_difference(gradings):
    """Finds a case that the code now grades otherwise than the sound code did."""
    subjects = import_module("trainer.games.catalogue").SUBJECTS
    drills = {drill.id: drill for subject in subjects for drill in subject.drills}
    for entry, probes in gradings:
        steps = drills[entry.drill].script(entry.case, entry.rules)
        if [step.question.key for step in steps] != entry.keys or any(
            corpus.outcome(steps[at], answer) != was for at, answer, was, _ in probes
        ):
            return entry
    return None


def classify(mutant, gradings):
    """Tries the one test that is likeliest to catch a wrong key, without starting pytest."""
    plant(ROOT, mutant)
    entry = first_difference(gradings)
    if not entry:
        return "same keys"
    tests = import_module("tests.keys.test_drills")
    try:
        getattr(tests, _SWEEP)(entry.drill, entry.house)
    except Exception:
        return "caught"
    return "wrong key"


def tests_fail(mutant=None):
    """Whether any of this folder's tests fails, with this fault planted."""
    if mutant:
        plant(ROOT, mutant)
    sys.stdout = Path(os.devnull).open("w")  # noqa: SIM115
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    files = sorted(map(str, HERE.glob("test_*.py")), key=lambda name: "written" not in name)
    options = ["-xq", "--noconftest", "--assert=plain", "--tb=no", "-p", "no:cacheprovider"]
    return pytest.main([*options, "-m", "not xfail", *files]) != 0


def fate_of(mutant, once, entries):
    """Says whether a fault changes a key and, if so, whether the tests catch it."""
    gradings = reaching(mutant, once, entries)
    if not gradings:
        return "not run in grading"
    fate = forked(lambda: classify(mutant, gradings), 10) or "crashes or hangs"
    if fate == "wrong key":
        return "caught" if forked(lambda: tests_fail(mutant), 120) else "SURVIVED"
    return fate


def main():
    """Plants the faults that are asked for, and fails if any survives."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sample", type=int, help="plant only so many, drawn with a fixed seed")
    parser.add_argument("--only", action="append", help="plant those whose description has this")
    parser.add_argument("--log", type=Path, default=Path(os.devnull), help="list every fate here")
    asked = parser.parse_args()
    files = [*sorted(ROOT.glob("trainer/games/**/*.py")), ROOT / "trainer/drills/question.py"]
    every = [m for file in files for m in mutants_of(ROOT, file.relative_to(ROOT).as_posix())]
    chosen = [m for m in every if any(text in str(m) for text in asked.only or [""])]
    Random(0).shuffle(chosen)
    # What is loaded here is shared by every fork. The games are not, so each imports them afresh.
    for name in ("numpy", "trainer.house.rules_file", "trainer.practice.exam"):
        import_module(name)
    plain.rummy_hands()
    plain.lucky8_hands()
    if forked(tests_fail, 120) is not False:
        sys.exit("The tests must pass before a fault is planted.")
    once, entries = forked(corpus.build, 600)
    print(f"{len(entries)} cases, {sum(len(each.probes) for each in entries)} answers", flush=True)
    gc.freeze()
    fates = Counter()
    with asked.log.open("w", buffering=1) as log:
        for mutant in chosen[: asked.sample]:
            fate = fate_of(mutant, once, entries)
            fates[fate] += 1
            log.write(f"{fate}: {mutant}\n")
            if fate == "SURVIVED":
                print(f"Survived: {mutant}", flush=True)
    print(f"Planted {fates.total()} of {len(every)}:", dict(fates.most_common()))
    sys.exit(bool(fates["SURVIVED"]))


if __name__ == "__main__":
    main()
