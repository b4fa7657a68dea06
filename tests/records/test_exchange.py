"""Exams, and carrying them between computers."""

import gzip
import json
import time
from collections import Counter
from io import BytesIO
from itertools import islice, permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from tests.catalogue import DRILL, GAME, RULES
from tests.study import dump, logbook, merge, release, results_file, sit, standings, study
from trainer.core.chips import ChipSet, chip_of
from trainer.core.errors import InputError
from trainer.core.rules import Limits, Rules, Side
from trainer.drills.drill import Role
from trainer.games.catalogue import GAMES, SUBJECTS
from trainer.games.lucky8.method import natural
from trainer.games.lucky8.rules import count
from trainer.games.lucky8.setting import values
from trainer.house.house import House
from trainer.house.rules_file import from_toml
from trainer.practice.exam import exam_plan, with_rules
from trainer.practice.graded import GradedAttempt
from trainer.records import attempts, profiles, sittings
from trainer.records.classroom import class_view
from trainer.records.exchange import reading
from trainer.records.exchange.rule_changes import rule_changes
from trainer.records.rows import rules_id
from trainer.records.store import Store
from trainer.records.upgrades import exchange_1
from trainer.shift.standard import Demand, Shortfall
from trainer.signoff.classroom import Status

TABLES = (
    "profiles",
    "settings",
    "runs",
    "attempts",
    "cases",
    "exams",
    "sittings",
    "standings",
    "tallies",
    "habits",
    "rounds",
)
EXAM = {name: with_rules(game.exam, "Published rules", RULES) for name, game in GAME.items()}


def hands(game, seed):
    return list(islice(exam_plan(EXAM[game], DRILL).deals(Random(seed)), 99))


@pytest.mark.parametrize("game", GAME)
def test_each_sitting_has_fresh_hands_in_the_same_mix_with_the_rare_cases(game):
    exam, first, second = EXAM[game], hands(game, 1), hands(game, 2)
    assert (len(first), exam.pass_mark) == (40, 38)
    assert not any(each in first for each in second)
    assert all(each.drill.role is Role.DEALER and len(each.only) == 1 for each in first)
    wanted = Counter(
        (part.drill, slot.skill)
        for part in exam.parts
        for slot in part.slots
        if slot.skill != "plain"
    )
    for dealt in (first, second):
        fits = Counter(
            (d.drill.id, s.id) for d in dealt for s in d.drill.skills if s.fits(d.case, d.rules)
        )
        assert fits >= wanted
    rare = (
        {"no-match", "odd-half"}
        if game == "knockout"
        else {"tie", "no-qualify", "big-bonus", "folded-bonus"}
    )
    assert rare <= {skill for _, skill in wanted}


def test_half_the_lucky8_hands_to_set_defeat_the_natural_method():
    cards = [
        d.case.dealer for d in hands("lucky8", 3) if d.drill.id in ("lucky8.set", "lucky8.count")
    ]
    assert (len(cards), sum(natural(values(each)).count != count(each) for each in cards)) == (
        20,
        10,
    )


@pytest.mark.parametrize(
    ("marks", "short", "outcome"),
    [
        ("r" * 39, 0, "Interrupted, not passed"),
        ("www" + "r" * 37, 0, "Not passed"),
        ("ww" + "r" * 38, 0, "Passed"),
        ("r" * 30 + "w" + "r" * 9, 0, "Not passed"),
        ("r" * 40, 1, "Interrupted, not passed"),
    ],
    ids=[
        "unfinished",
        "under the mark",
        "at the mark",
        "one wrong payout",
        "a wrong payout at the table",
    ],
)
def test_a_pass_takes_the_mark_every_payout_and_the_table(marks, short, outcome):
    book = logbook()
    sit(
        book,
        EXAM["rummy"],
        marks,
        released=release(book.store, EXAM["rummy"], book.profile),
        short=short,
    )
    (result,) = sittings.results(book.store.db)
    assert str(result.outcome) == outcome and (
        not short or Shortfall(Demand.BETS_RIGHT, 1) in result.table_shortfalls
    )


@pytest.fixture(scope="module")
def parcels():
    ana, bo = logbook(name="Ana"), logbook(name="Bo")
    sit(ana, EXAM["lucky8"], "rrw")
    early = results_file(ana)
    study(ana, "rummy.table", "w")
    ana.finish_lesson("rummy.points")
    sit(bo, EXAM["knockout"], "r" * 40)
    return [early, *(results_file(b) for b in (ana, bo))]


def merged(*files):
    store = Store()
    for data in files:
        merge(store, data)
    return store


def test_merging_twice_or_in_any_order_gives_the_same_records(parcels):
    once = merged(*parcels)
    assert all(
        dump(merged(*order, *order).db, *TABLES) == dump(once.db, *TABLES)
        for order in permutations(parcels)
    )
    assert [
        (d.profile.name, d.status(GAME["knockout"]))
        for d in class_view(once, SUBJECTS, SUBJECTS, time.time())
    ] == [
        ("Bo", Status.READY),
        ("Ana", Status.NOT_STARTED),
    ]


def edited(data, change):
    fields = json.loads(gzip.decompress(data))
    change(fields)
    return gzip.compress(json.dumps(fields).encode())


def answers(fields):
    return [each for piece in fields["dealers"] for each in piece["attempts"]]


def test_imported_answers_are_graded_again(parcels):
    store = merged(edited(parcels[0], lambda fields: answers(fields)[2].update(right=True)))
    assert sittings.results(store.db)[0].right == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"name,badge", "not a Dealer Trainer"),
        (lambda data: data[:-9], "cut short"),
        (lambda data: data[:200] + bytes([data[200] ^ 1]) + data[201:], "damaged"),
        (lambda data: edited(data, lambda f: f.update(version=4, kind="new")), "newer version"),
        (lambda data: gzip.compress(b" " * 2_000_000), "more than the limit"),
        (
            lambda data: edited(
                data, lambda f: answers(f)[2]["case"].update(dealer=[[5, "h"]] * 8)
            ),
            "5h appears 8",
        ),
        (lambda data: edited(data, lambda f: answers(f)[2].update(number=41)), "does not belong"),
        (
            lambda data: edited(data, lambda f: f["exams"][0].update(pass_mark=1)),
            "sitting is incomplete",
        ),
    ],
)
def test_a_bad_file_is_refused_with_nothing_changed(parcels, monkeypatch, spoil, cause):
    monkeypatch.setattr(reading, "LONGEST_LINE", 1_000_000)
    monkeypatch.setattr(exchange_1, "LONGEST_LINE", 1_000_000)
    store = merged(parcels[2])
    before = dump(store.db, *TABLES)
    with pytest.raises(InputError, match=cause):
        merge(store, spoil(parcels[0]))
    assert dump(store.db, *TABLES) == before


@given(data=st.data())
def test_any_value_anywhere_in_a_file_merges_or_is_refused(parcels, data):
    def change(node):
        while True:
            key = data.draw(
                st.sampled_from(list(node) if isinstance(node, dict) else range(len(node)))
            )
            if (
                not (node[key] and isinstance(node[key], dict | list))
                or data.draw(st.integers(0, 9)) == 9
            ):
                break
            node = node[key]
        node[key] = data.draw(
            st.sampled_from([None, -1, 0, 7, 2**70, 1e300, "", "x", [], {}, True])
        )

    try:
        store = merged(
            edited(
                parcels[1],
                lambda fields: change(
                    fields[data.draw(st.sampled_from(["dealers", "dealers", "exams"]))]
                ),
            )
        )
    except InputError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert len(class_view(store, SUBJECTS, SUBJECTS, time.time())) <= 1


def test_equal_rules_have_one_id_however_they_were_made():
    read = from_toml("", GAMES).rules
    assert all(
        rules_id.__wrapped__(read[game.id]) == rules_id.__wrapped__(game.rules) for game in GAMES
    )


def test_a_dealer_who_names_the_first_profile_merges_with_the_roster_but_a_typo_does_not():
    desk = Store()
    profiles.save(desk.db, "Ann Roe", "42")
    for name in ("Ann Roe", "Bob Lee"):
        book = logbook(name="Trainee")
        sit(book, EXAM["rummy"], "r")
        me = profiles.save(book.store.db, name, "42", book.profile)
        merge(desk, results_file(book, profile=me))
    assert [
        (d.profile.name, len(d.results)) for d in class_view(desk, SUBJECTS, SUBJECTS, time.time())
    ] == [
        ("Ann Roe", 1),
        ("Bob Lee", 1),
    ]


@pytest.mark.parametrize(
    "claim",
    [{"version": 1, "supervised": False, "table": None}, {"version": 2}, {"version": 3}],
    ids=str,
)
def test_an_exam_is_judged_by_its_content_and_not_by_its_name(claim):
    book, exam = logbook(), structs.replace(EXAM["rummy"], pass_mark=1, **claim)
    exam = structs.replace(exam, parts=tuple(structs.replace(each, least=0) for each in exam.parts))
    sit(book, exam, "r" + "w" * 39, released=release(book.store, exam, book.profile))
    desk = Store()
    desk.set_setting("", "pin", book.store.setting("", "pin", ""))
    merge(desk, results_file(book))
    assert str(sittings.results(desk.db)[0].outcome) == "Waiting for a trainer"
    assert standings(desk, "rummy")["Zoë"] in ("Ready", "Learning")


def test_an_answer_to_a_drill_that_was_revised_keeps_its_verdict(parcels):
    def revised(subject):
        later = subject.with_rules(subject.rules)
        later.drills = tuple(structs.replace(each, revision=2) for each in subject.drills)
        return later

    later, store = [revised(each) for each in SUBJECTS], Store()
    data = edited(parcels[0], lambda fields: answers(fields)[0].update(step="gone"))
    merge(store, data, later)
    (result,) = sittings.results(store.db)
    first, _, miss = attempts.of_run(store.db, result.sitting.run)
    shown = [GradedAttempt(later[0].drills[0], each).verdict for each in (first, miss)]
    assert result.right == 2 and [each.right for each in shown] == [True, False]
    assert all(each.scene.items and "has changed" in each.why for each in shown)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"revision": 0, "right": True}, "to no question"),
        ({"step": "gone", "right": True}, "to no question"),
        ({"revision": 99}, "newer version"),
        ({"case": {"kind": "chips", "stacks": [[500]]}}, "does not belong to its drill"),
        ({"mode": "practice"}, "does not belong to its run"),
    ],
)
def test_a_file_cannot_dodge_being_graded_again(parcels, change, cause):
    with pytest.raises(InputError, match=cause):
        merged(edited(parcels[0], lambda fields: answers(fields)[2].update(change)))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_small_file_that_unpacks_to_one_huge_line_is_refused_unread(version):
    opening = b'{"format":"dealer-trainer","version":%d,"kind":"results","exams":[]' % version
    if version > 1:
        opening += b',"dealers":[\n'
    spaces = gzip.compress(b" " * 1_000_000)
    file = BytesIO(gzip.compress(opening) + spaces * 199)
    with pytest.raises(InputError, match="more than the limit of 20 MB"):
        list(reading.unpack(file, DRILL).dealers)
    assert file.tell() < len(file.getvalue())


@pytest.mark.parametrize(
    ("rules", "title", "here", "in_the_file"),
    [
        ('lucky8.pays.ante = "2:1"', "Lucky 8's", "Ante pays 1:1", "Ante pays 2:1"),
        ("knockout.decks = 2", "Knockout 52", "The table has 1 deck", "The table has 2 decks"),
        ("knockout.max_bet = 200", "Knockout 52", "Bets are $5 to $500", "Bets are $5 to $200"),
        (
            "knockout.payout_cap = 900",
            "Knockout 52",
            "Payouts have no cap",
            "No bet is paid more than $900",
        ),
        ('table.deal_from = "right"', "All tables", "Deal from your left", "Deal from your right"),
        ('table.procedure = ["Smile. Then deal."]', "All tables", "", "Smile. Then deal."),
    ],
)
def test_a_class_file_shows_only_the_rule_that_differs(rules, title, here, in_the_file):
    published = from_toml('name = "Ours"', GAMES)
    changed = from_toml(f'name = "Ours"\n{rules}', GAMES)
    assert list(rule_changes(GAMES, published, changed)) == [(title, here, in_the_file)]


@pytest.mark.parametrize("field", [each for each in Rules.__struct_fields__ if each != "prices"])
def test_no_rule_that_a_house_may_set_changes_unseen(field):
    game = GAME["rummy"]
    other = structs.replace(
        game.rules,
        pays=tuple(structs.replace(table, lines=()) for table in game.rules.pays),
        decks=2,
        seats=3,
        limits=Limits(100, 200),
        side_limits=Limits(100, 200),
        cap=100,
        stake=100,
        options=(game.options[0].key,),
        chips=ChipSet((chip_of(100, "blue"),)),
        deal_from=Side.RIGHT,
        settle_from=Side.LEFT,
        alert_from=100,
        approval_from=100,
        house_lines=("Smile.",),
        duties=(),
        report_over=100,
    )
    changed = structs.replace(game.rules, **{field: getattr(other, field)})
    here = House("Ours", {game.id: game.rules})
    assert list(rule_changes([game], here, House("Ours", {game.id: changed})))
