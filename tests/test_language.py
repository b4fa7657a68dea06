"""Sentences are whole, come last, and are neither logic nor identity."""

import ast
from datetime import date
from gettext import NullTranslations
from string import Formatter

import pytest
from msgspec import structs

from tests.catalogue import DRILL, GAME, RULES
from tests.deals import DEALT, dealt_by_course, dealt_by_drill
from tests.long_language import long_language, messages, speaking
from tests.records.test_release_2 import records
from tests.study import deal, dump, logbook, release, sit, study
from tests.test_design import TREES
from tests.test_seeds import DIGESTS
from trainer.app.exams import Exams
from trainer.app.session import Session
from trainer.core.language import ENGLISH, Language, tr_count
from trainer.core.progress import Progress
from trainer.core.words import day_in_words, either, listed
from trainer.games.catalogue import SUBJECTS
from trainer.records import attempts, exports, sittings
from trainer.records.classroom import class_view
from trainer.shift.plan import HelpLevel, LivePlan

MARKERS = {"tr": 1, "tr_count": 2, "Phrase": 1, "default_name": 1}
"""How many of each one's arguments are messages."""


def calls(node, in_function=False):
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS:
        yield node, in_function
    for child in ast.iter_child_nodes(node):
        yield from calls(child, in_function or isinstance(node, ast.FunctionDef | ast.Lambda))


def gaps(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


def test_each_message_is_a_literal_whose_gaps_are_filled_and_none_is_translated_at_import():
    for file, tree in TREES.items():
        for call, in_function in calls(tree) if file.name != "language.py" else ():
            where = f"{file.name}:{call.lineno}"
            texts = call.args[: MARKERS[call.func.id]]
            assert all(isinstance(each, ast.Constant) for each in texts), where
            wanted = set().union(*(gaps(each.value) for each in texts))
            given = {each.arg for each in call.keywords}
            assert "" not in wanted and given - {None} <= wanted, where
            if call.func.id.startswith("tr"):
                assert in_function, where
                assert None in given or wanted - {"count"} <= given, where
    assert len(messages()) > 1500


def test_dates_lists_and_numbers_follow_the_locale():
    with speaking(Language("es", NullTranslations())):
        assert (listed("abc"), either("ab")) == ("a, b y c", "a o b")
        assert "7 de enero" in day_in_words(date(2030, 1, 7))
        assert tr_count("{count} chip", "{count} chips", 12345) == "12.345 chips"


def test_the_same_seeds_deal_the_same_hands():
    with speaking(long_language()):
        found = {name: dealt_by_drill(name) for name in DEALT}
        assert found | {name: dealt_by_course(name) for name in GAME} == DIGESTS


def a_days_work():
    """All that is stored of the same answers, but for their ids and times."""
    session = Session(SUBJECTS)
    book = logbook()
    for name, drill in DRILL.items():
        if drill.procedure:
            deal(book, LivePlan(drill, RULES[name], HelpLevel.WATCHED, rounds=2), short=1)
        else:
            study(book, name, "rww")
    exams = Exams(session).on_offer
    sit(book, exams[0], "rw", released=release(book.store, exams[0], book.profile))
    answers = [
        (each.drill, each.case, each.step, each.answer, each.right, each.mistake, each.faults)
        for each in attempts.of_profile(book.store.db, book.profile.id)
    ]
    tables = dump(book.store.db, "cases", "rules", "exams")
    return answers, tables, [each.id for each in exams], session.profile.name, session.house.name


def test_no_stored_result_and_no_exams_id_depends_on_the_language():
    in_english = a_days_work()
    with speaking(long_language()):
        assert a_days_work() == in_english


def test_the_ready_exams_are_release_2s_but_for_their_version(tmp_path):
    with speaking(long_language()):
        offered = Exams(Session(SUBJECTS)).on_offer
        ready = {structs.replace(each, version=2).id for each in offered}
    assert {each.version for each in offered} == {3}
    assert len(ready) == 3 and ready <= sittings.exams(records("opened", tmp_path).db).keys()


@pytest.mark.parametrize("way", ["opened", "merged"])
def test_the_exports_are_the_same_in_every_language(way, tmp_path):
    def exported(language, folder):
        with speaking(language):
            store = records(way, tmp_path / folder)
            tables = (
                exports.roster_rows(store.db),
                exports.attempt_rows(store.db, SUBJECTS, Progress()),
                exports.sitting_rows(store.db),
                exports.shift_rows(store.db, SUBJECTS),
                exports.class_rows(class_view(store, SUBJECTS, SUBJECTS, 2e9), GAME["rummy"]),
            )
            return [[str(cell) for cell in row] for table in tables for row in table]

    assert exported(long_language(), "long") == exported(ENGLISH, "english")
