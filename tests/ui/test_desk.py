"""The manager's job and a sitting, through the real window."""

from tests.study import count, sit
from trainer.app.exams import Exams
from trainer.app.pin import Pin
from trainer.practice.attempt import Ending
from trainer.practice.run import Phase
from trainer.records import sittings
from trainer.records.store import Store
from trainer.ui.desk.screen import DeskScreen
from trainer.ui.kit import keys, theme
from trainer.ui.kit.tables import TableView
from trainer.ui.play.drill import DrillScreen


def begin(trainee, exam=0):
    trainee.go("Exams")
    trainee.press(*[keys.DOWN] * exam)
    trainee.go("Start this exam", "Yes, begin")
    trainee.run = trainee.screen.run
    return trainee.run


def test_a_sitting_shows_nothing_and_cannot_be_paused(trainee):
    run = begin(trainee, 1)
    trainee.press("H", "P", keys.HELP)
    trainee.window.showMinimized()
    trainee.window.showNormal()
    trainee.window.activateWindow()
    trainee.wait()
    for right in (True, False):
        trainee.press(*trainee.keys_for(right))
        assert (run.phase, trainee.screen.note.text()) == (Phase.ASKING, "")
        trainee.wait()
    assert isinstance(trainee.screen, DrillScreen) and "Streak" not in trainee.texts()
    assert len(run.attempts) == 2 and not run.attempts[0].hinted


def test_a_late_key_or_sleep_gains_nothing_in_an_exam(trainee):
    run = begin(trainee, 1)
    typed = trainee.keys_for()
    trainee.wait(7.1)
    trainee.press(*typed)
    assert run.time_left == 8
    trainee.slept += 60
    trainee.wait()
    assert [each.ending for each in run.attempts] == [Ending.TIMED_OUT] * 2


def test_leaving_a_sitting_takes_two_presses_and_is_kept(trainee):
    run = begin(trainee)
    trainee.press(keys.ESCAPE)
    assert run.phase is Phase.ASKING
    trainee.wait()
    trainee.press(keys.ESCAPE)
    assert [str(each.outcome) for each in sittings.results(trainee.session.store.db)] == [
        "Mock: unfinished"
    ]


def test_a_dealer_is_renamed_and_archived_with_their_record_kept(trainee):
    trainee.go("Desk", "Roster")
    assert not trainee.screen.page.content.table.rows
    trainee.go_home()
    trainee.session.switch_to(trainee.session.roster.save("Kym", "", trainee.session.profile))
    trainee.start("rummy.score", questions=1)
    trainee.play()
    trainee.go_home()
    trainee.go("Desk", "Roster")
    for step in ("Save", "Archive"):
        trainee.screen.page.content.table.opened.emit(0, 0)
        trainee.settle()
        trainee.type_in("Name", "Kim")
        trainee.go(step)
    assert trainee.window.windowTitle().startswith("Kim") and "Trainee" not in trainee.texts()
    assert trainee.screen.page.content.table.hasFocus()
    assert trainee.screen.page.content.table.rows[0] == ["Kim", "", ("Archived", theme.MUTED)]
    trainee.go("Back")
    assert (trainee.session.profile.name, count(trainee.session.store.db)) == ("Trainee", 1)


def test_a_pin_guards_the_desk_and_the_house_rules_and_is_not_stored_as_typed(trainee):
    trainee.go("Desk", "Files and PIN")
    assert not trainee.button("Remove the PIN").isEnabled()
    for field in ("New PIN", "The same again"):
        trainee.type_in(field, "482916")
    trainee.go("Set the PIN", "Back", "House rules")
    trainee.press(*"1111", keys.ENTER)
    assert "not the PIN" in trainee.texts()
    trainee.go("Back", "Desk")
    trainee.press(*"482916", keys.ENTER)
    assert isinstance(trainee.screen, DeskScreen)
    store, other = trainee.session.store, Store()
    Pin(other).set("482916")
    assert "482916" not in "".join(store.db.iterdump()) and store.setting(
        "", "pin", ""
    ) != other.setting("", "pin", "")


def test_the_chosen_sitting_stays_chosen_after_a_look_at_its_hands(trainee):
    for marks in ("w", "rr"):
        sit(trainee.session.logbook, Exams(trainee.session).on_offer[1], marks)
        trainee.wait()
    trainee.go("Exams")
    (table,) = (
        t for t in trainee.screen.findChildren(TableView) if t.accessibleName() == "Sittings"
    )
    table.setFocus()
    trainee.press(keys.DOWN, keys.ENTER)
    assert "1 of 1" in trainee.texts()
    trainee.go("Back")
    assert table.hasFocus() and table.chosen == 1


def test_an_exam_is_retired_and_offered_again_and_one_always_stays(trainee):
    trainee.go("Desk", "Exams")
    for _ in range(3):
        trainee.go("Retire it")
        trainee.press(keys.DOWN)
    assert "One exam must stay" in trainee.texts()
    trainee.press(keys.UP)
    trainee.go("Offer it again", "Back", "Exams")
    assert [each.family for each in Exams(trainee.session).on_offer] == [
        "rummy.exam",
        "knockout.exam",
    ]
    assert "Vegas Three Card Rummy dealing test" in trainee.texts()


def test_two_exams_cannot_share_a_title(trainee):
    trainee.go("Desk", "Exams", "Edit this exam")
    trainee.type_in("Title", "knockout 52 dealing test")
    trainee.go("Save as version 4")
    assert "Another exam is called" in trainee.texts()


def test_behind_a_pin_a_trainee_names_themselves_only_once(trainee):
    trainee.session.pin.set("1234")
    trainee.go("Settings")
    trainee.type_in("Name", "Kim")
    trainee.go("Save", "Settings")
    assert "Kim | Your trainer can change" in trainee.texts()


def test_the_desk_s_advice_is_about_the_game_last_practised(trainee):
    session = trainee.session
    session.switch_to(session.roster.save("Ann", old=session.profile))
    for drill in ("lucky8.count", "knockout.payout", "rummy.score"):
        trainee.start(drill, questions=1)
        trainee.play()
        trainee.go_home()
    trainee.go("Desk")
    assert "Vegas Three Card Rummy: 0 of" in " ".join(
        map(str, trainee.screen.page.content.table.rows[0])
    )
