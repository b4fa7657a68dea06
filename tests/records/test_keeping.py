"""What is stored, and the summaries that follow from it."""

from zlib import crc32

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.catalogue import DRILL, every_drill
from tests.study import count, dump, logbook, study, work
from trainer.core.errors import InputError
from trainer.practice.plan import replay_plan
from trainer.records import attempts, profiles
from trainer.records.folder import usual_folder
from trainer.records.packing import unpack
from trainer.records.schema import in_memory

SUMMARIES = ("standings", "tallies", "habits", "rounds")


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


def test_each_step_counts_once_and_a_hinted_right_answer_not_at_all():
    book = logbook()
    right, wrong, _, again = (len(p.attempts) for p in study(book, "rummy.showdown", "rwhr").played)
    (tally,) = book.history(DRILL["rummy.showdown"], by_day=True)
    assert (tally.asked, tally.right) == (right + wrong + again, right + again)


def test_saving_an_attempt_twice_counts_it_once():
    book = logbook()
    run = study(book, "rummy.score", "w")
    before = dump(book.store.db, *SUMMARIES)
    book.record(run.attempts[0])
    assert (count(book.store.db), dump(book.store.db, *SUMMARIES)) == (1, before)


def test_a_replay_counts_for_nothing_and_clears_no_review():
    book = logbook()
    run, standings = study(book, "rummy.score", "wrw"), book.knowledge().standings
    work(book, replay_plan([each.dealt for each in run.played if each.misses]), "rr")
    assert count(book.store.db) == 5 and book.knowledge().standings == standings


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


def test_settings_changed_while_saving_fails_are_all_kept():
    book = logbook()
    book.store.db.execute("PRAGMA query_only = 1")
    book.finish_lesson("a")
    book.finish_lesson("b")
    book.store.reopen = in_memory
    assert book.store.retry()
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


def test_a_step_is_timed_against_its_share_of_the_target():
    book, drill = logbook(), DRILL["lucky8.showdown"]
    (played,) = study(book, drill.id, "r", seed=1).played
    assert sum(each.units for each in played.attempts) == pytest.approx(1)
    times = [each.seconds for each in book.knowledge().standings[drill.id, "house-hand"].answers]
    # Each answer took 2 s. Qualifying is 2 parts in 21 of a showdown, and setting the hand is 11.
    assert len(played.attempts) == 4 and times == [21, 3.82]


@every_drill
def test_an_attempt_takes_at_most_400_bytes_on_disk(drill):
    book = logbook()

    def size():
        return book.store.db.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        ).fetchone()[0]

    empty, seeds = size(), iter(range(99))
    while count(book.store.db) < 200:
        study(book, drill.id, "rrrrwrrrrr", next(seeds))
    assert size() - empty <= 400 * count(book.store.db)


def test_a_row_packed_today_can_always_be_read():
    stored = bytes.fromhex("83843a34ae41a641230b1c7e705d00")
    assert msgspec.msgpack.decode(unpack(stored + crc32(stored, crc32(b"\x90")).to_bytes(4))) == {
        "kind": "stacks",
        "bet": "round4",
        "call": 2.0,
    }
