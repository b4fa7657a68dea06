"""What a merge does to names, rules and results, case by case."""

from datetime import date
from functools import partial
from io import BytesIO

import pytest
from msgspec import structs

from tests.catalogue import DRILL, GAME, HOUSE, HOUSE_FILE, RULES
from tests.records.test_exchange import answers, edited
from tests.records.test_people import EXAM, class_file, desk, named, records, saved
from tests.study import accept_all, count, merge, merger, release, sit, standings, study
from trainer.app.classroom import Classroom
from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.practice.exam import with_rules
from trainer.records import profiles, sittings
from trainer.records.exchange.files import Parcel
from trainer.records.exchange.reading import unpack
from trainer.records.upgrades.release_1 import is_ready_exam


def laptop(name="Al Bo", marks="rr"):
    session = desk()
    session.switch_to(session.roster.save(name, "1"))
    sit(session.logbook, EXAM, marks, released=release(session.store, EXAM, session.profile))
    return session


def names(session):
    return [each.name for each in session.roster.everyone() if not each.placeholder]


@pytest.mark.parametrize("later", ["Aa Bo", "Zz Bo"])
def test_with_no_pin_the_later_name_wins_in_either_order(later):
    home = desk()
    home.switch_to(home.roster.save("Mo Bo", "1"))
    study(home.logbook, "rummy.score", "r")
    before = records(home)
    home.roster.save(later, "1", home.profile)
    after = records(home)
    assert names(desk(before, after)) == names(desk(after, before)) == [later]


def test_a_class_file_with_a_pin_renames_even_against_a_later_change():
    home = laptop()
    other = desk(class_file(home))
    other.roster.save("Renamed Here", "1", named(other, "Al Bo"))
    merge(other.store, class_file(home))
    assert names(other) == ["Al Bo"]


def test_a_pass_counts_only_where_its_exam_and_its_pin_are_known():
    home = laptop()
    assert standings(desk(records(home)).store, "rummy") == {"Al Bo": "Learning"}
    assert standings(desk(class_file(home), records(home)).store, "rummy") == {"Al Bo": "Passed"}
    another_pin = desk()
    release(another_pin.store, EXAM, another_pin.profile)
    merge(another_pin.store, records(home))
    assert standings(another_pin.store, "rummy") == {"Al Bo": "Learning"}


def test_a_results_file_issues_no_exam_and_brings_no_rules():
    home = laptop()
    home.set_house(HOUSE)
    other = desk(records(home))
    other.reload()
    assert other.house != HOUSE and not sittings.exams(other.store.db, issued=True)
    merge(other.store, class_file(home))
    other.reload()
    assert other.house == HOUSE and other.pin.mark == home.pin.mark


def test_an_audition_counts_only_under_todays_pin():
    home = laptop()
    pinless = desk(records(home))
    for session in (pinless, home):
        dealer = named(session, "Al Bo")
        audition = dealer, GAME["rummy"], date(2030, 1, 1), "Pat", [], ""
        other = desk(class_file(home), records(home))
        Classroom(session).record_audition(*audition, passed=True)
        merge(other.store, records(session))
        (member,) = Classroom(other).members()
        assert len(member.auditions) == (session is home)


def test_the_erased_are_not_brought_back_and_cost_nobody_else():
    home = laptop()
    home.switch_to(home.roster.save("Zed Oh", "2"))
    study(home.logbook, "rummy.score", "rrr")
    work = records(home)
    Classroom(home).erase(named(home, "Al Bo"))(Progress())
    other = desk(class_file(home), work)
    assert names(other) == ["Zed Oh"] and count(other.store.db) == 3


def first_dealer(fields):
    return fields["dealers"][0]


def repeat_an_answer(**changes):
    def change(fields):
        sent = fields["dealers"][-1]["attempts"]
        sent.append(sent[0] | changes)

    return change


ANOTHER_ID = "00000000-0000-0000-0000-000000000009"


@pytest.mark.parametrize(
    "change",
    [
        lambda f: answers(f)[0].update(hinted=True),
        lambda f: answers(f)[0].update(replayed=True),
        lambda f: answers(f)[0].update(mode="practice"),
        lambda f: answers(f)[0].update(number=3),
        lambda f: answers(f)[0].update(number=0),
        lambda f: answers(f)[0].update(revision=0),
        lambda f: answers(f)[0].update(revision=2),
        lambda f: answers(f)[0].update(step="pay"),
        lambda f: answers(f)[0].update(drill="knockout.read"),
        lambda f: answers(f)[0]["rules"].update(seats=5),
        lambda f: answers(f)[1].update(id=answers(f)[0]["id"]),
        lambda f: answers(f)[1].update(number=1, turn=1),
        repeat_an_answer(id=ANOTHER_ID),
        repeat_an_answer(id=ANOTHER_ID, turn=1),
        lambda f: first_dealer(f)["runs"][0].update(profile="someone else"),
        lambda f: first_dealer(f)["sittings"][0].update(profile="someone else"),
        lambda f: first_dealer(f)["sittings"][0].update(run=ANOTHER_ID),
        lambda f: first_dealer(f)["sittings"][0]["release"].update(dealer="someone else"),
        lambda f: f["exams"][0].update(pass_mark=1),
    ],
)
def test_a_sitting_that_was_not_sat_as_its_exam_asks_is_refused_whole(change):
    other = desk()
    with pytest.raises(InputError):
        merge(other.store, edited(records(laptop()), change))
    assert count(other.store.db) == count(other.store.db, "sittings") == 0


def test_a_wrong_answer_that_is_here_cannot_be_swapped_for_a_right_one():
    home = laptop(marks="rw")

    def corrects(fields):
        answers(fields)[1]["answer"]["number"] += 1

    with pytest.raises(InputError, match="differs from the one already here"):
        merge(home.store, edited(records(home), corrects))


def test_a_sitting_cannot_be_claimed_by_a_second_dealer():
    home = laptop()
    thief = profiles.save(home.store.db, "Cy Di", "2")

    def claims(fields):
        for piece in fields["dealers"]:
            piece["profile"].update(id=thief.id, name=thief.name, badge=thief.badge)
            for each in (*piece["runs"], *piece["sittings"]):
                each["profile"] = thief.id

    with pytest.raises(InputError, match="someone else"):
        merge(home.store, edited(records(home), claims))


def test_a_join_and_a_void_travel_and_each_sitting_keeps_its_number():
    home = laptop("Al Bow", marks="rw")
    home.switch_to(home.roster.save("Al Bo", "2"))
    sit(home.logbook, EXAM, "rr", released=release(home.store, EXAM, home.profile))
    other = desk(class_file(home), before := records(home))
    Classroom(home).join(named(home, "Al Bow"), named(home, "Al Bo"))(Progress())
    for each in (records(home), before):
        merge(other.store, each)
    accept_all(other)
    assert standings(other.store, "rummy") == {"Al Bo": "Passed"}
    failed, passed = sittings.results(other.store.db)
    assert (failed.number, passed.number, passed.sitting.who) == (1, 2, "Al Bo (2)")
    Classroom(home).void(named(home, "Al Bo"), passed.sitting.run, "Pat", "Had help")
    merge(other.store, records(home))
    assert standings(other.store, "rummy") == {"Al Bo": "Learning"}


def test_work_that_comes_later_under_a_joined_and_erased_record_is_erased_too():
    home = laptop()
    work = records(home)
    other = desk(class_file(home))
    kept = other.roster.save("Al Bow", "2")
    Classroom(other).join(named(other, "Al Bo"), kept)(Progress())
    Classroom(other).erase(kept)(Progress())
    assert "1 erased dealer" in merge(other.store, work)
    assert names(other) == [] and count(other.store.db) == 0


def test_a_later_assignment_wins_even_if_its_clock_was_behind():
    home = laptop()
    for game, now in (("rummy", 21), ("knockout", 20), ("lucky8", 19)):
        home.wall_clock = lambda now=now: now * 10**8
        Classroom(home).assign([home.profile], [game], None)
    other = desk(class_file(home))
    other.switch_to(named(other, "Al Bo"))
    assert other.logbook.assignment().games == ("lucky8",)


def test_a_class_file_whose_rules_are_not_taken_issues_nothing_and_sets_no_pin():
    home = laptop()
    other = desk()
    merger(other.store).merge(unpack(BytesIO(class_file(home)), DRILL), keep_rules=True)
    merge(other.store, records(home))
    assert standings(other.store, "rummy") == {"Al Bo": "Learning"}
    assert not other.pin.is_set and not sittings.exams(other.store.db, issued=True)


def test_release_1s_own_exams_count_only_under_the_published_rules_or_this_desks():
    def issued(*files):
        fixtures = (HOUSE_FILE.parent / name for name in files)
        store = desk(*(each.read_bytes() for each in fixtures)).store
        return [each.issued for each in sittings.results(store.db)]

    assert issued("results-1.dealer") == [False]
    assert issued("class-1.dealer", "results-1.dealer") == [True]


def test_a_merge_says_what_it_brought_and_what_does_not_count():
    home = laptop()
    other = desk()
    told = merge(other.store, records(home))
    assert told == (
        "1 new dealer and 2 new answers. It holds 1 sitting. "
        "Waiting at the desk, and not counted yet: something for Al Bo (1)"
    )
    merge(other.store, class_file(home))
    assert (
        merge(other.store, records(home)) == "0 new dealers and 0 new answers. It holds 1 sitting"
    )


def test_a_sitting_cannot_be_laid_over_practice_that_is_already_here():
    home = desk()
    home.switch_to(home.roster.save("Al Bo", "1"))
    run = study(home.logbook, "rummy.score", "rr")
    other = desk(records(home))
    home.logbook.sit(run, EXAM, release(home.store, EXAM, home.profile))
    with pytest.raises(InputError, match="does not belong to its exam"):
        merge(other.store, records(home))


def test_a_join_in_a_results_file_waits_even_under_todays_pin():
    home = laptop("Al Bow")
    kept = home.roster.save("Al Bo", "2")
    earlier_class_file = class_file(home)
    work = records(home)
    Classroom(home).join(home.profile, kept)(Progress())
    other = desk(work, records(home), earlier_class_file)
    assert standings(other.store, "rummy") == {"Al Bo": "Not started", "Al Bow": "Passed"}
    accept_all(other)
    assert standings(other.store, "rummy") == {"Al Bo": "Passed"}


def test_a_class_file_with_no_pin_undoes_no_later_name():
    home = desk()
    home.roster.save("Al Bo", "1")
    other = desk(class_file(home))
    other.roster.save("Renamed Here", "1", named(other, "Al Bo"))
    merge(other.store, class_file(home))
    assert names(other) == ["Renamed Here"]


def test_an_erased_dealers_sitting_is_not_kept_under_a_record_that_claims_to_be_theirs():
    home = laptop()
    other = desk(class_file(home))
    Classroom(other).erase(named(other, "Al Bo"))(Progress())
    home.pin.remove()
    Classroom(home).join(home.profile, home.roster.save("Cy Di", "2"))(Progress())
    merge(other.store, records(home))
    assert count(other.store.db) == count(other.store.db, "sittings") == 0


@pytest.mark.parametrize(("seats", "counts"), [(6, True), (5, False)])
def test_a_ready_exam_of_release_1_needs_no_issuing_under_the_published_rules(seats, counts):
    with (HOUSE_FILE.parent / "release-1" / "results.dealer").open("rb") as file:
        head = unpack(file, DRILL).head
    exam = next(filter(is_ready_exam, head.exams))
    own = exam.parts[0].drill
    exam = with_rules(exam, "", RULES | {own: structs.replace(RULES[own], seats=seats)})
    other = desk()
    merger(other.store).merge(Parcel(structs.replace(head, exams=(exam,)), ()))
    assert (exam.id in sittings.exams(other.store.db, issued=True)) == counts


def test_a_trainers_own_exam_from_release_1_is_issued_anew_with_a_release():
    home = desk()
    old = structs.replace(EXAM, supervised=False)
    other = desk(saved(partial(home.transfer.save_class_file, home.house, [old])))
    issued = sittings.exams(other.store.db, issued=True).values()
    assert any(each.supervised for each in issued)


def test_release_2s_pin_still_has_the_mark_that_its_releases_bear():
    files = (HOUSE_FILE.parent / "release-2" / f"{name}.dealer" for name in ("class", "results"))
    other = desk(next(files).read_bytes())
    with next(files).open("rb") as file:
        assert other.pin.mark in {each.pin for each in unpack(file, DRILL).head.acts}
