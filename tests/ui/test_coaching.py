"""Profiles, lessons, the coach and Progress, through the real window."""

import sqlite3
from datetime import date

import pytest

from tests.catalogue import DRILL, GAME
from tests.study import logbook, study
from tests.trainee import Trainee
from trainer.app.classroom import Classroom
from trainer.practice.run import Phase
from trainer.records import attempts, profiles
from trainer.ui.kit import keys
from trainer.ui.screens.who import WhoScreen


@pytest.fixture
def shared(qtbot):
    store = logbook(name="Ana").store
    profiles.save(store.db, "<b>Bo</b> & Co", "007")
    trainee = Trainee(store=store)
    trainee.wait()
    yield trainee
    trainee.leave()


def owned(trainee):
    db = trainee.session.store.db
    return {p.name: len(list(attempts.of_profile(db, p.id))) for p in trainee.session.people}


def test_a_lone_trainee_is_never_asked_and_each_answer_is_saved_as_given(trainee):
    trainee.slept += 3600
    trainee.press(keys.DOWN)
    assert trainee.screen is trainee.window.home
    trainee.start("rummy.score")
    trainee.press(*trainee.keys_for())
    assert owned(trainee) == {"Trainee": 1} and "Trainee" in trainee.texts()


def test_with_several_profiles_the_app_asks_and_one_click_switches(shared):
    shared.press(keys.ESCAPE)
    assert isinstance(shared.screen, WhoScreen)
    shared.field("Find your name or badge number").setText("Cö 007")
    shared.press(keys.ENTER)
    shared.wait()
    shared.click("<b>Bo</b> & Co is training. Change")
    shared.wait()
    shared.click("Ana")
    shared.wait()
    shared.click("Switch to <b>Bo</b> & Co")
    shared.start("rummy.score")
    shared.press(*shared.keys_for())
    assert owned(shared) == {"<b>Bo</b> & Co": 1, "Ana": 0} and "<b>Bo</b> & Co" in shared.texts()


def test_after_a_long_idle_no_key_lands_under_the_last_name(shared):
    shared.click("Ana")
    run = shared.start("rummy.strategy", "practice")
    shared.slept += 3600
    shared.press("R")
    assert isinstance(shared.screen, WhoScreen) and not run.attempts
    shared.wait()
    shared.click("Ana")
    assert shared.screen.run is run and run.phase is Phase.ASKING


def test_a_new_person_and_their_settings_by_keyboard(trainee):
    trainee.wait()
    trainee.press("U")
    trainee.field("Name").setFocus()
    trainee.wait()
    trainee.press(keys.ENTER)
    assert "A name is needed" in trainee.texts()
    trainee.press(*"Kim", keys.ENTER)
    trainee.wait()
    trainee.click("Settings", "Four-colour deck: off")
    trainee.session.use(trainee.session.store)
    assert (trainee.session.profile.name, trainee.session.preferences.four_colour) == ("Kim", True)


@pytest.mark.parametrize("game", GAME.values(), ids=GAME)
@pytest.mark.usefixtures("unpainted")
def test_a_whole_course_of_lessons(trainee, game):
    trainee.go(game.title)
    for lesson in game.lessons:
        trainee.wait()
        trainee.press(keys.ENTER)
        assert trainee.screen.lesson is lesson
        trainee.finish_lesson(wrong=[2])
        if not lesson.drill.procedure:
            assert [each.right for each in trainee.run.played] == [True, False, True, True, True]
    assert "{0} of {0} lessons".format(len(game.lessons)) in trainee.texts()


def test_a_hinted_answer_does_not_count_towards_a_lesson_and_a_finished_one_stays_so(trainee):
    def answer(*first):
        trainee.wait()
        trainee.press(*first, *trainee.keys_for())
        trainee.wait()
        trainee.press(keys.ENTER)
        trainee.wait()

    trainee.go("Start", "Skip to my turn")
    trainee.run = trainee.screen.run
    finished = trainee.session.logbook.lessons_finished
    for first in ("H", "H", "H", "", ""):
        answer(*first)
    assert "2 of 3 right" in trainee.texts() and not finished()
    answer()
    assert finished() == {"lucky8.round"}
    trainee.go_home()
    trainee.go("Lucky 8's: Lesson One whole round", "Start", "Skip to my turn")
    trainee.run = trainee.screen.run
    trainee.press(*trainee.keys_for(right=False))
    trainee.go_home()
    assert finished() == {"lucky8.round"}


def test_progress_shows_bests_and_a_target_that_can_be_changed(trainee):
    trainee.start("rummy.score", questions=10)
    trainee.play()
    trainee.press(keys.ESCAPE, "G")
    trainee.go("History")
    assert "10 of 10 right" in trainee.texts()
    trainee.go("Skills")
    assert "Getting there" in trainee.texts() and "Too early to say" in trainee.texts()
    for typed, target in (("2,5 s", 2.5), ("soon", 2.5)):
        trainee.type_in("Target time", typed)
        trainee.press(keys.ENTER)
        assert trainee.session.logbook.knowledge().target(DRILL["rummy.score"]) == target
    assert "'soon' is no target" in trainee.texts()


def test_a_wrong_answer_takes_one_back_so_that_guesses_do_not_finish_a_lesson(trainee):
    trainee.go("Start")
    while not hasattr(trainee.screen, "run"):
        trainee.wait()
        trainee.press(keys.ENTER)
    trainee.run = trainee.screen.run
    shown = []
    warned = []
    for right in (False, True, True, False, False, True, True):
        trainee.wait()
        trainee.press(*trainee.keys_for(right))
        trainee.wait()
        shown.append(trainee.screen.status.progress.text())
        warned.append("takes one right answer back" in trainee.texts())
        if trainee.run.phase.name == "FEEDBACK":
            trainee.press(keys.ENTER)
    assert shown == [f"{n} of 3 right" for n in (0, 1, 2, 1, 0, 1, 2)]
    assert warned == [False, False, False, True, True, False, False]
    trainee.go_home()
    assert not trainee.session.logbook.lessons_finished()


def add_a_name(trainee):
    trainee.go("Trainee is training. Change")
    trainee.type_in("Name", "Ann Bo")
    trainee.go("Add and start")


def test_unnamed_practice_stays_where_it_is_if_it_cannot_be_moved(trainee, monkeypatch):
    def fail(*given):
        raise sqlite3.OperationalError("database is locked")

    unnamed = trainee.session.logbook
    study(unnamed, "rummy.score", "r")
    monkeypatch.setattr(attempts, "rebuild_summaries", fail)
    add_a_name(trainee)
    trainee.press(keys.ESCAPE)
    trainee.go("Yes, it is mine")
    assert "stays under “Trainee”" in trainee.window.banner.label.text()
    assert trainee.screen is trainee.window.home and trainee.session.profile.name == "Ann Bo"
    assert unnamed.has_work and not trainee.session.logbook.has_work


@pytest.mark.parametrize("renames", [False, True])
def test_an_audition_under_no_name_keeps_its_record(trainee, renames):
    session = trainee.session
    unnamed = session.profile
    study(session.logbook, "rummy.score", "r")
    Classroom(session).record_audition(
        unnamed, GAME["rummy"], date.today(), "Pat", [], "", passed=True
    )
    if renames:
        session.roster.save("Ann Bo", "7", unnamed)
    else:
        add_a_name(trainee)
    assert trainee.screen is trainee.window.home
    assert unnamed.id in [each.id for each in session.people]


def test_a_demonstration_moves_no_real_practice(trainee):
    study(trainee.session.logbook, "rummy.score", "r")
    ann = trainee.session.roster.save("Ann Bo")
    assert trainee.session.unclaimed_by(ann) == trainee.session.profile
    trainee.go("Demonstrate")
    assert trainee.session.unclaimed_by(ann) is None
