"""Live rounds in a results file are refereed again, and an impossible one is refused."""

import gzip
import json
import os
import subprocess
import sys
from random import Random

import pytest
from msgspec import structs

from tests.catalogue import DRILL, RULES
from tests.records.test_exchange import EXAM, answers, edited
from tests.study import count, dump, logbook, merge, results_file, sit
from trainer.core.errors import InputError
from trainer.records.folder import Folder
from trainer.shift.live import ShiftPhase
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.table.acts import Call
from trainer.table.right_acts import right_acts
from trainer.ui.scripted.player import SteppedClock


def deal_without_closing(book, until=lambda shift: False):
    """Deals three rounds, rightly but for calling "no more bets" after the first card."""
    clock, plan = (
        SteppedClock(),
        LivePlan(DRILL["rummy.live"], RULES["rummy.live"], HelpLevel.AUDITION, 2, 3),
    )
    shift = book.begin_shift(plan, Random(1), clock)
    while shift.phase is ShiftPhase.DEALING and not until(shift):
        clock.now += 1
        shift.tick()
        for act in right_acts(shift.table)[:1]:
            first_card = right_acts(structs.replace(shift.table, closed=True))[0]
            shift.act(first_card if act == Call("no-more-bets") else act)


@pytest.fixture(scope="module")
def results():
    deal_without_closing(book := logbook())
    return results_file(book)


def each_answer(change):
    return lambda fields: [change(each) for each in answers(fields)]


def each_round(change):
    return each_answer(lambda each: "case" in each and change(each["case"]["round"]))


def test_a_results_file_holds_a_round_once(results):
    sent = answers(json.loads(gzip.decompress(results)))
    assert len(sent) > 15 and [each["number"] for each in sent if "case" in each] == [1, 2, 3]


def test_a_fault_cannot_be_edited_out_of_an_exam_s_rounds():
    sit(book := logbook(), EXAM["rummy"], "r" * 40, short=1)
    results = results_file(book)
    honest, doctored = logbook(name="Desk").store, logbook(name="Desk").store
    merge(honest, results)
    excused = {"right": True, "mistake": "", "underpaid": 0, "faults": []}
    merge(doctored, edited(results, each_answer(lambda each: each.update(excused))))
    assert dump(doctored.db, "rounds", "habits") == dump(honest.db, "rounds", "habits")
    assert count(doctored.db, 'attempts WHERE NOT "right"') == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (each_answer(lambda each: each.update(step="dealing")), "answered twice"),
        (each_answer(lambda each: each.update(faults=[])), "verdict is impossible"),
        (each_round(lambda each: each["acts"].reverse()), "acts are impossible"),
        (each_round(lambda each: each["acts"].insert(0, [0, ["collect", 0]])), "impossible act"),
        (
            each_round(lambda each: each["deal"].update(troubles=[["added", 9]])),
            "deal is impossible",
        ),
        (lambda fields: fields["dealers"][0]["shifts"][0].update(pauses=-1), "shift is impossible"),
    ],
)
def test_an_impossible_round_is_refused(results, change, cause):
    store = logbook(name="Desk").store
    with pytest.raises(InputError, match=cause):
        merge(store, edited(results, change))
    assert count(store.db) == 0


def test_a_kill_loses_only_the_round_in_hand(tmp_path):
    assert (
        subprocess.run(
            [sys.executable, "-m", "tests.records.test_live_rounds", tmp_path], check=False
        ).returncode
        == 9
    )
    db = logbook(Folder(tmp_path, DRILL)).store.db
    assert db.execute("SELECT DISTINCT number FROM attempts").fetchall() == [(1,), (2,)]


if __name__ == "__main__":
    from pathlib import Path

    book = logbook(Folder(Path(sys.argv[1]), DRILL))
    deal_without_closing(
        book, lambda shift: len(shift.rounds) == 2 and not shift.table.cleared and shift.table.begun
    )
    os._exit(9)
