"""The tricks and slips that must not give, move or take a sign-off."""

from datetime import timedelta
from itertools import permutations

import pytest
from msgspec import structs

from tests.catalogue import DRILL
from tests.signoff.office import RUMMY, Computer, pays
from tests.study import study
from trainer.cli.main import main
from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.practice.attempt import local_moment
from trainer.practice.exam import part_of
from trainer.practice.profile import stamp
from trainer.records.exchange.reading import unpack
from trainer.signoff.evidence import Oddity

ANN, BO = "Ann Roe", "Bo Li"
DAY = 86_400


@pytest.fixture
def desk(tmp_path):
    desk = Computer(tmp_path, on_disk=True).open_a_class()
    yield desk
    desk.session.close()


@pytest.fixture
def laptop(desk):
    return Computer(desk.home).follow(desk)


@pytest.fixture
def command(desk, capsys):
    def command(*words):
        assert main([*words, "--data-dir", str(desk.folder.path)]) == 0
        desk.session.reload()
        return capsys.readouterr().out

    return command


def lines(changes):
    return [(each.dealer, each.words) for each in changes if each.is_weighty]


def oddities(desk, name=ANN):
    """All but the short exam, which these tests all use."""
    return set(desk.evidence(name).oddities) - {Oddity.SHORT_EXAM}


def test_a_pass_and_an_audition_sign_nobody_off(desk):
    desk.sit(ANN)
    desk.audition(ANN)
    assert desk.status(ANN) == "Passed" and oddities(desk) == set()
    desk.sign(ANN)
    assert desk.status(ANN) == "Signed off"


def test_nobody_signs_without_a_pin(desk):
    desk.sit(ANN)
    desk.audition(ANN)
    desk.session.pin.remove()
    with pytest.raises(InputError, match="set a PIN first"):
        desk.sign(ANN)


def test_all_that_is_done_with_the_old_pin_waits(desk, laptop):
    desk.set_pin("2222")
    laptop.train_and_sign(ANN)
    desk.merge(laptop.results())
    assert desk.status(ANN) == "Learning" and not desk.member(ANN).auditions
    waiting = desk.waiting.items()
    assert len(waiting) == 3 and all("an earlier PIN of this desk" in each.why for each in waiting)
    for item in waiting[:2]:
        desk.decide(item)
    assert desk.status(ANN) == "Passed" and oddities(desk) == {Oddity.EXAM_PIN, Oddity.AUDITION_PIN}


@pytest.mark.parametrize("pin", ["today's", "old"])
def test_an_erasure_in_a_results_file_waits_with_the_name(desk, laptop, pin):
    desk.train_and_sign(ANN)
    if pin == "old":
        desk.set_pin("2222")
    laptop.erase(ANN)
    (merged,) = desk.merge(laptop.results())
    assert desk.status(ANN) == "Signed off" and "Waiting at the desk" in merged.summary
    (item,) = desk.waiting.items()
    assert item.name == "Ann Roe (1)" and "their sign-off in Vegas" in item.why
    desk.decide(item, accept=False)
    desk.merge(laptop.results())
    assert desk.status(ANN) == "Signed off" and desk.waiting.items()[0].was_refused
    desk.decide(item)
    assert ANN not in desk.people and "Ann" not in str(desk.waiting.log())


def test_after_remove_pin_a_self_sign_off_is_put_up_with_the_rest(desk, command):
    desk.train_and_sign(ANN)
    assert "Ann Roe (1): Vegas Three Card Rummy: Signed off → To confirm." in command("remove-pin")
    desk.set_pin("6666")
    desk.train_and_sign(BO)
    desk.set_pin("7777")
    command("remove-pin")
    desk.set_pin("1111")
    assert desk.status(ANN) == desk.status(BO) == "To confirm"
    assert oddities(desk, BO) == {Oddity.EXAM_PIN, Oddity.AUDITION_PIN}
    assert [words for _, words in desk.waiting.log()].count("The PIN was removed.") == 2
    desk.sign(ANN)
    assert (desk.status(ANN), desk.status(BO)) == ("Signed off", "To confirm")


def test_a_pass_on_the_old_pays_is_pointed_out_and_changed_pays_ask_for_a_new_test(desk, laptop):
    desk.train_and_sign(BO)
    desk.session.set_house(structs.replace(desk.session.house, name="Renamed"))
    assert desk.status(BO) == "Signed off"
    desk.session.set_house(pays(2))
    laptop.sit(ANN)
    desk.merge(laptop.results(ANN))
    desk.audition(ANN)
    assert desk.status(BO) == "Test again" and oddities(desk) == {Oddity.OTHER_PAYS}
    desk.train_and_sign(BO)
    assert desk.status(BO) == "Signed off" and oddities(desk, BO) == set()


def test_an_edited_exam_takes_the_pays_in_force(desk):
    desk.session.set_house(pays(2))
    assert desk.exam.rules["rummy.score"] == pays(2).rules["rummy"]


def test_another_games_questions_cannot_be_saved_as_rummys_exam(desk):
    with pytest.raises(InputError, match="must be about that game"):
        desk.exams.issue(desk.exam, "Easy", [part_of(DRILL["lucky8.count"], 1)], 1)


def test_a_short_exam_is_pointed_out_and_stays_on_the_record(desk):
    desk.train_and_sign(ANN)
    assert desk.member(ANN).sign_off(RUMMY).sign_off.noted == ("short-exam",)


def test_an_exam_with_longer_limits_is_pointed_out_as_edited(tmp_path):
    desk = Computer(tmp_path).open_a_class(short=False)
    ready = desk.exam
    slow = [structs.replace(part, seconds=120) for part in ready.parts]
    desk.exams.issue(ready, ready.title, slow, ready.pass_mark, ready.table)
    desk.sit(ANN)
    desk.audition(ANN)
    assert desk.evidence(ANN).oddities == (Oddity.EDITED_EXAM,)


def test_a_later_failed_audition_asks_for_a_new_test_whatever_the_clock_says(desk):
    desk.train_and_sign(ANN)
    desk.clock_error = -30 * DAY
    desk.audition(ANN, passed=False)
    assert desk.status(ANN) == "Test again" and desk.evidence(ANN) is None
    desk.audition(ANN)
    assert desk.status(ANN) == "Test again"
    desk.sign(ANN)
    assert desk.status(ANN) == "Signed off"


def test_strange_dates_a_window_that_was_left_and_a_later_failure_are_pointed_out(desk, laptop):
    desk.audition(ANN)
    desk.audition(BO)
    two_days_ago = stamp(local_moment(laptop.now()) - timedelta(days=2))
    laptop.session.logbook.left_the_exam(laptop.sit(ANN, at=two_days_ago), 2)
    laptop.clock_error = 400 * DAY
    laptop.sit(BO)
    laptop.sit(BO, passes=False)
    desk.merge(laptop.results())
    assert oddities(desk) == {Oddity.STRANGE_DATE, Oddity.WINDOW_LEFT}
    assert oddities(desk, BO) == {Oddity.STRANGE_DATE, Oddity.FAILED_SINCE}


def test_a_join_moves_no_sign_off_until_it_is_confirmed(desk):
    desk.train_and_sign(ANN)
    changes = desk.classroom.changes_from_join(desk.people[ANN], desk.people[BO])
    assert ("Bo Li (2)", "Vegas Three Card Rummy: Not signed off → To confirm.") in lines(changes)
    desk.join(ANN, BO)
    assert desk.status(BO) == "To confirm" and oddities(desk, BO) == {Oddity.OTHER_RECORD}


def test_a_restore_keeps_voids_erasures_and_sittings_and_names_what_it_undoes(desk):
    desk.train_and_sign(ANN)
    backup = desk.backup()
    desk.classroom.void(desk.people[ANN], desk.evidence(ANN).exam.sitting.run, "Kay", "Had help")
    desk.erase("Cy Oh")
    desk.session.roster.save("Di Ek", "4")
    desk.sit(BO)
    study(desk.session.logbook, "rummy.score", "r")
    changes = desk.backups.changes_from(backup)(Progress())
    assert [(each.dealer, each.words) for each in changes] == [
        ("Di Ek (4)", "Taken off the records, with all their work."),
        ("Bo Li (2)", "Loses 1 drill or shift."),
    ]
    desk.run(desk.backups.restore(backup))
    assert {name: desk.status(name) for name in desk.people} == {ANN: "Learning", BO: "Passed"}
    log = [words for _, words in desk.waiting.log()]
    assert log == ["The records were restored.", "A person was erased.", "A PIN was set."]


def test_a_restore_undoes_a_join_and_gives_the_sign_off_back(desk):
    backup = desk.backup()
    desk.train_and_sign(ANN)
    desk.join(ANN, BO)
    changes = desk.backups.changes_from(backup)(Progress())
    assert ("Ann Roe (1)", "No longer joined to Bo Li (2).") in lines(changes)
    desk.run(desk.backups.restore(backup))
    assert (desk.status(ANN), desk.status(BO)) == ("Signed off", "Not started")


def test_a_pass_under_the_same_digits_typed_on_another_computer_is_accepted_in_one_step(
    desk, laptop
):
    laptop.set_pin("1111")
    laptop.sit(ANN)
    desk.merge(laptop.results(ANN))
    (item,) = desk.waiting.items()
    desk.decide(item)
    assert desk.status(ANN) == "Passed"


def test_a_second_desk_counts_a_pass_from_before_the_rules_changed(desk, laptop):
    laptop.sit(ANN)
    desk.session.set_house(pays(2))
    second = Computer(desk.home).follow(desk)
    second.merge(laptop.results(ANN))
    assert second.status(ANN) == "Passed" and not second.waiting.items()


def test_merge_order_does_not_decide_a_new_dealers_name(desk, laptop):
    laptop.session.switch_to(laptop.session.roster.save("Di Ekk", "4"))
    study(laptop.session.logbook, "rummy.score", "r")
    files = [laptop.results()]
    laptop.session.roster.save("Di Ek", "4", laptop.session.profile)
    files.append(laptop.results())
    for order in permutations(files):
        other = Computer(desk.home).follow(desk)
        other.merge(*order)
        assert "Di Ek" in other.people


def test_a_dealers_own_file_holds_none_of_the_trainers_notes(desk):
    desk.sit(ANN)
    desk.audition(ANN, notes="Rude to guests")
    with desk.results(ANN).open("rb") as file:
        assert unpack(file, DRILL).head.acts == ()


def test_a_merge_names_a_sign_off_first_and_the_command_leaves_it_waiting(desk, laptop, command):
    laptop.train_and_sign(ANN)
    file = laptop.results()
    assert lines(desk.propose(file).changes) == [
        ("Ann Roe (1)", "Vegas Three Card Rummy: Not signed off → Signed off.")
    ]
    told = command("merge", str(file))
    assert "Waiting at the desk, and not counted yet: something for Ann Roe (1)" in told
    assert desk.status(ANN) == "Passed"
    desk.merge(file)
    assert desk.status(ANN) == "Signed off"


def test_the_command_opens_no_class_file_that_would_change_a_sign_off(desk, laptop):
    desk.train_and_sign(ANN)
    laptop.session.set_house(pays(2))
    (merged,) = desk.merge(laptop.class_file(), agreed=False)
    assert not merged.is_merged and "Ann Roe (1)" in merged.summary
    assert desk.status(ANN) == "Signed off"


def test_the_desk_sees_who_has_not_handed_in_and_which_computer_is_behind(desk, laptop):
    laptop.sit(ANN)
    desk.merge(laptop.results(ANN))
    desk.session.set_house(pays(2))
    laptop.follow(desk).sit(BO)
    desk.merge(laptop.results(BO))
    found = [
        (each.dealer.name, bool(each.sender), each.has_old_rules)
        for each in desk.classroom.hand_ins()
    ]
    assert found == [("Cy Oh", False, False), (ANN, True, True), (BO, True, False)]


def test_what_was_accepted_at_an_open_desk_is_put_up_when_the_trainers_pin_comes_back(desk, laptop):
    class_file = desk.class_file()
    laptop.set_pin("6666")
    laptop.train_and_sign(BO)
    desk.session.pin.remove()
    desk.merge(laptop.results())
    for item in desk.waiting.items():
        desk.decide(item)
    desk.merge(class_file, take_older=True)
    desk.session.pin.check("1111")
    assert desk.status(BO) == "To confirm"


def test_a_name_that_was_swapped_at_an_open_desk_takes_no_sign_off_with_it(desk):
    desk.train_and_sign(ANN)
    desk.set_pin("2222")
    desk.session.pin.remove()
    desk.session.roster.save("Di Ek", "4", desk.people[ANN])
    assert desk.status("Di Ek") == "To confirm" and Oddity.OTHER_RECORD in oddities(desk, "Di Ek")


def test_the_command_joins_nobody_who_is_here(desk, laptop):
    laptop.session.roster.save("Zed", "9")
    laptop.join(ANN, "Zed")
    desk.merge(laptop.class_file(), agreed=False)
    assert ANN in desk.people and len(desk.waiting.items()) == 1


def test_the_command_takes_no_rules_from_a_file_with_no_pin(desk):
    other = Computer(desk.home)
    other.session.set_house(pays(2))
    (merged,) = desk.merge(other.class_file(), agreed=False, take_older=True)
    assert not merged.is_merged and desk.session.house != pays(2)


def test_a_later_failed_audition_from_another_desk_is_the_latest(desk, laptop):
    desk.sit(ANN)
    desk.audition(ANN, passed=False)
    desk.audition(ANN)
    laptop.clock_error = 3 * DAY
    laptop.audition(ANN, passed=False)
    desk.merge(laptop.results())
    assert desk.evidence(ANN) is None
    desk.audition(ANN)
    assert desk.evidence(ANN)


def test_a_void_that_waits_says_what_it_voids_and_is_pointed_out_afterwards(desk, laptop):
    desk.train_and_sign(ANN)
    laptop.audition(ANN, passed=False)
    desk.merge(laptop.results())
    laptop.session.pin.remove()
    laptop.classroom.void(
        laptop.people[ANN], laptop.member(ANN).auditions[0].act.id, "Kay", "A double"
    )
    desk.merge(laptop.results())
    (item,) = desk.waiting.items()
    assert (
        "A failed Vegas Three Card Rummy audition" in item.what
        and "change their sign-off" in item.why
    )
    desk.decide(item)
    assert oddities(desk) == {Oddity.VOIDED}
