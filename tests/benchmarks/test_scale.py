"""A casino's worth of records, saved, merged and exported. Each job has a process of its own.

`SCALE_DEALERS=30` makes it ten times shorter.
"""

import gzip
import os
import subprocess
import sys
from uuid import uuid4

from msgspec import structs

from tests.benchmarks.timing import report
from tests.catalogue import ASKED, DRILL, HOUSE_FILE, RULES
from tests.study import count, deal, logbook, results_file, study
from trainer.app.logbook import Logbook
from trainer.records import attempts, profiles
from trainer.records.folder import Folder
from trainer.shift.plan import HelpLevel, LivePlan

DEALERS, ANSWERS, POOL = int(os.environ.get("SCALE_DEALERS", 300)), 5000, 20_000
JOB = """
import re, sys, time
from pathlib import Path
from trainer.app.transfer import Transfer
from trainer.cli.main import main
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.records.folder import Folder
from trainer.records.store import Store

here, start = Path(sys.argv[1]), time.perf_counter()
files = Transfer(Store(Folder(here / sys.argv[2], {}).open()), SUBJECTS)
eval(sys.argv[3])(Progress())
print(time.perf_counter() - start, re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
"""
MERGE = "files.merge([here / 'all.dealer'], lambda merged: print(merged.summary, file=sys.stderr))"
JOBS = {
    "baseline: open the records": ("desk", "lambda progress: None"),
    "save all records": ("desk", "files.save_results(here / 'all.dealer')"),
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


def measured(here, jobs):
    """Gives each job's seconds and its row of the report."""
    for name, job in jobs.items():
        command = [sys.executable, "-c", JOB, here, *job]
        done = subprocess.run(command, stdout=subprocess.PIPE, check=True)
        seconds, peak = map(float, done.stdout.split()[-2:])
        yield seconds, (name, f"{seconds:,.1f} s", f"{peak / 1000:,.0f} MB")


def test_scale(tmp_path):
    fill(Folder(tmp_path / "desk", DRILL))
    times, rows = zip(*measured(tmp_path, JOBS), strict=True)
    seconds = dict(zip(JOBS, times, strict=True))
    assert count(Folder(tmp_path / "new", DRILL).open()) == DEALERS * ANSWERS
    size = f"{(tmp_path / 'all.dealer').stat().st_size / 1e6:,.0f} MB"
    ratio = seconds["merge them, all new"] / seconds["export the attempts as CSV"]
    report(
        f"{DEALERS} dealers with {ANSWERS:,} answers each, in a file of {size}",
        ("", "time", "peak memory"),
        *rows,
        ("the merge, against the CSV export", f"{ratio:.1f} times"),
    )


def test_a_folder_of_small_files(tmp_path):
    (tmp_path / "returned").mkdir()
    desk = logbook(Folder(tmp_path / "desk", DRILL)).store
    for number in range(300):
        book = Logbook(desk, profiles.save(desk.db, f"Dealer {number}", f"{number:04}"))
        study(book, "rummy.score", "rrrw" * 10, number)
        (tmp_path / "returned" / f"{number}.dealer").write_bytes(results_file(book))
    desk.close()
    jobs = {
        "save them as one file": JOBS["save all records"],
        "baseline: merge that file": ("one", MERGE),
        "merge the 300 files": ("many", "files.merge([here / 'returned'], lambda merged: None)"),
    }
    rows = [row for _, row in measured(tmp_path, jobs)]
    assert count(Folder(tmp_path / "many", DRILL).open()) == 300 * 40
    report("300 dealers with 40 answers each", ("", "time", "peak memory"), *rows[1:])


def test_input_past_the_limits(tmp_path):
    head = b'{"format":"dealer-trainer","version":2,"kind":"results","exams":[],"dealers":[\n'
    (tmp_path / "all.dealer").write_bytes(gzip.compress(head + b"[]," * 66_000_000))
    many_payouts = HOUSE_FILE.parent / "inputs" / "many-payouts.toml"
    referee = f"lambda _: main(['referee', r'{many_payouts}'])"
    jobs = {
        "baseline: open the records": ("new", "lambda progress: None"),
        "refuse a results file with a 198 MB line": ("new", MERGE),
        "refuse a round that pays millions of chips": ("new", referee),
    }
    rows = (row for _, row in measured(tmp_path, jobs))
    report("Input past the limits", ("", "time", "peak memory"), *rows)
