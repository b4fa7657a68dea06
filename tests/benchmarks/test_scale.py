"""A casino's worth of records, saved, merged and exported. Each job has a process of its own.

`SCALE_DEALERS=30` makes it ten times shorter.
"""

import os
import subprocess
import sys
from uuid import uuid4

from msgspec import structs

from tests.benchmarks.timing import report
from tests.catalogue import ASKED, DRILL, RULES
from tests.study import count, deal, logbook, study
from trainer.practice.live_plan import HelpLevel, LivePlan
from trainer.records import attempts, profiles
from trainer.records.folder import Folder

DEALERS, ANSWERS, POOL = int(os.environ.get("SCALE_DEALERS", 300)), 5000, 20_000
JOB = """
import re, sys, time
from pathlib import Path
from trainer.app.transfer import Transfer
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.records.folder import Folder
from trainer.records.store import Store

here, start = Path(sys.argv[1]), time.perf_counter()
files = Transfer(Store(Folder(here / sys.argv[2], {}).open()), SUBJECTS)
eval(sys.argv[3])(Progress())
print(time.perf_counter() - start, re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
"""
MERGE = "files.merge([here / 'all.dealer'], lambda merged: print(merged.told, file=sys.stderr))"
JOBS = {
    "baseline: open the records": ("desk", "lambda progress: None"),
    "save all records": ("desk", "files.save_results(here / 'all.dealer', whole=True)"),
    "merge them, all new": ("new", MERGE),
    "merge them again": ("new", MERGE),
    "export the attempts as CSV": ("new", "files.export('attempts', here / 'all.csv')"),
    "export the attempts as XLSX": ("new", "files.export('attempts', here / 'all.xlsx')"),
}


def fill(folder):
    """Each dealer has a stretch of one long, real history of drills and live rounds, in runs of their own."""
    book, seed = logbook(), 0
    while count(book.store.db) < POOL:
        for drill in ASKED:
            study(book, drill, "rrrwr" * (1 if "table" in drill else 4), seed := seed + 1)
        for drill in (each for each in DRILL.values() if each.procedure):
            deal(book, LivePlan(drill, RULES[drill.id], HelpLevel.AUDITION, 3, 5), seed)
    pool = list(attempts.of_profile(book.store.db, book.profile.id))
    with logbook(folder).store.transaction() as db:
        for number in range(DEALERS):
            dealer, runs = profiles.save(db, f"Dealer {number}", f"{number:04}"), {}
            first = number * 997 % (POOL - ANSWERS)
            for each in pool[first : first + ANSWERS]:
                run = runs.setdefault(each.run, uuid4())
                attempts.insert(db, dealer.id, structs.replace(each, id=uuid4(), run=run))


def test_scale(tmp_path):
    fill(Folder(tmp_path / "desk", DRILL))
    rows = []
    for name, job in JOBS.items():
        done = subprocess.run(
            [sys.executable, "-c", JOB, tmp_path, *job], stdout=subprocess.PIPE, check=True
        )
        seconds, peak = map(float, done.stdout.split())
        rows.append((name, f"{seconds:,.1f} s", f"{peak / 1000:,.0f} MB"))
    assert count(Folder(tmp_path / "new", DRILL).open()) == DEALERS * ANSWERS
    size = f"{(tmp_path / 'all.dealer').stat().st_size / 1e6:,.0f} MB"
    report(
        f"{DEALERS} dealers with {ANSWERS:,} answers each, in a file of {size}",
        ("", "time", "peak memory"),
        *rows,
    )
