"""Files that a release wrote must open, whole, in every later one. Never edit these fixtures."""

import shutil
from pathlib import Path

import pytest
from msgspec import structs

from tests.catalogue import DRILL, HOUSE, judged
from tests.study import dump, merge
from trainer.app.session import Session
from trainer.coach.reviews import due_reviews
from trainer.core.errors import InputError
from trainer.games.catalogue import SUBJECTS
from trainer.records import attempts, sittings
from trainer.records.folder import Folder
from trainer.records.store import Store

FIXTURES = Path(__file__).parent.parent / "fixtures"
RELEASED_FORMATS = RELEASED_VERSIONS = [1]


def check_work(store):
    session = Session(SUBJECTS, store=store)
    assert str(session.profile) == "Zoë Ng (007)"
    given = list(attempts.of_profile(store.db, session.profile.id))
    assert (len(given), {each.drill for each in given} >= {"lucky8.table", "chips.read"}) == (
        18,
        True,
    )
    assert len({type(each.answer) for each in given}) == 9
    for each in given:
        assert (
            judged(DRILL[each.drill], each.case, each.rules, each.step, each.answer).right
            == each.right
        )
    (result,) = sittings.results(store.db)
    assert (result.score, str(result.outcome), result.exam.id) == (
        "2 of 40",
        "Interrupted, not passed",
        result.sitting.exam,
    )
    assert session.logbook.knowledge().lessons == {"rummy.points"}
    return session


@pytest.mark.parametrize("number", RELEASED_FORMATS)
def test_the_records_of_every_format_open_whole(tmp_path, number):
    folder = Folder(tmp_path, DRILL)
    shutil.copy(FIXTURES / f"format-{number}.sqlite3", folder.file)
    session = check_work(Store(folder.open()))
    book, db = session.logbook, session.store.db
    assert session.house == HOUSE and session.preferences.four_colour
    session.pin.check("1234")
    with pytest.raises(InputError):
        session.pin.check("0000")
    before = dump(db, "standings", "tallies", "habits", "rounds")
    attempts.rebuild_summaries(db, book.profile.id)
    assert dump(db, *before) == before
    assert due_reviews(session.subjects, structs.replace(book.knowledge(), now=2**40))


@pytest.mark.parametrize("number", RELEASED_VERSIONS)
def test_class_and_results_files_of_every_version_merge_whole(number):
    store = Store()
    for kind in ("class", "results"):
        merge(store, (FIXTURES / f"{kind}-{number}.dealer").read_bytes())
    assert check_work(store).house == HOUSE
