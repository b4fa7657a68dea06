"""What is stored, and the summaries that follow from it."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.catalogue import DRILL, RULES, every_drill
from tests.study import count, dump, logbook, study, work
from trainer.core.errors import InputError
from trainer.drills.answers import Chosen
from trainer.practice.plan import Mode, drill_plan, replay_plan
from trainer.practice.run import Run
from trainer.records import attempts, profiles, summaries
from trainer.records.folder import usual_folder

SUMMARIES = ("standings", "tallies", "habits", "misses")


@every_drill
def test_every_attempt_comes_back_whole(drill):
    book = logbook()
    run = study(book, drill.id, "rw")
    assert list(attempts.of_profile(book.store.db, book.profile.id)) == run.attempts


@settings(max_examples=15)
@given(
    st.lists(
        st.tuples(st.sampled_from(list(DRILL)), st.text("rwh", min_size=1, max_size=3)), max_size=4
    )
)
def test_summaries_can_be_rebuilt_from_the_attempts(runs):
    book = logbook()
    for drill, marks in runs:
        study(book, drill, marks)
    before = dump(book.store.db, *SUMMARIES)
    attempts.rebuild_summaries(book.store.db, book.profile.id)
    assert dump(book.store.db, *SUMMARIES) == before


def test_a_case_counts_once_and_a_hinted_right_answer_not_at_all():
    book = logbook()
    study(book, "rummy.showdown", "rwhr")
    (tally,) = summaries.history(book.store.db, book.profile.id, "rummy.showdown", by_day=True)
    assert (tally.asked, tally.right) == (3, 2)


def test_saving_an_attempt_twice_counts_it_once():
    book = logbook()
    run = study(book, "rummy.score", "w")
    before = dump(book.store.db, *SUMMARIES)
    book.record(run.attempts[0])
    assert (count(book.store.db), dump(book.store.db, *SUMMARIES)) == (1, before)


def test_a_mistake_is_replayed_until_it_is_answered_rightly_and_unaided():
    book, drills = logbook(), list(DRILL.values())
    study(book, "rummy.score", "wrw")
    standings = book.knowledge().standings
    run = work(book, replay_plan(book.misses(drills, 9), until_right=True), "whwr")
    assert [p.dealt.case == run.played[0].dealt.case for p in run.played] == [
        True,
        False,
        True,
        True,
    ]
    assert [each.case for each in book.misses(drills, 9)] == [run.played[1].dealt.case]
    assert book.knowledge().standings == standings


@pytest.mark.parametrize(
    "name", ["Zoë Müller", "李明", "O'Brien; DROP TABLE profiles", "=1+1", "<b>"]
)
def test_a_name_stays_text(name):
    assert [each.name for each in profiles.everyone(logbook(name=name).store.db)] == [name]


def test_two_people_may_share_a_name_but_not_a_badge():
    db = logbook(name="Sam Lee").store.db
    assert profiles.save(db, " Sam \t Lee\n", "007").name == "Sam Lee"
    for name, badge, cause in (
        ("sam lee", "", "here already"),
        ("Al", "007", "belongs to"),
        (" ", "", "needed"),
    ):
        with pytest.raises(InputError, match=cause):
            profiles.save(db, name, badge)


def test_a_slip_at_a_table_blames_its_own_skill_and_replays_alone():
    book, drill = logbook(), DRILL["rummy.table"]
    run = Run(
        drill_plan(drill, RULES[drill.id], Mode.PRACTICE), Random(0), lambda: 0, 0, book.record
    )
    run.answer(Chosen("Deal the cards"))
    assert list(book.knowledge().standings) == [(drill.id, "procedure")]
    replay = work(book, replay_plan(book.misses([drill], 9)), "r")
    assert [each.step_name for each in replay.attempts] == ["Open"] and not book.misses([drill], 9)


def test_settings_changed_while_saving_fails_are_all_kept():
    book = logbook()
    book.store.db.execute("PRAGMA query_only = 1")
    book.finish_lesson("a")
    book.finish_lesson("b")
    book.store.db.execute("PRAGMA query_only = 0")
    book.store.keep()
    assert book.knowledge().lessons == {"a", "b"} and not book.store.waiting


@pytest.mark.parametrize("program", ["dealer-trainer", "Dealer Trainer.app/Contents/MacOS/run"])
def test_a_bundle_keeps_its_records_beside_it_once_the_folder_is_there(
    program, tmp_path, monkeypatch
):
    monkeypatch.setattr("sys.executable", str(tmp_path / program))
    monkeypatch.setattr("sys.frozen", True, raising=False)
    assert usual_folder() != tmp_path / "records"
    (tmp_path / "records").mkdir()
    assert usual_folder() == tmp_path / "records"
