"""Who has passed, who is signed off, and whom the trainer should see first, case by case."""

from datetime import date, datetime
from uuid import UUID, uuid4

import pytest
from msgspec import structs

from tests.catalogue import DRILL, GAME, RULES, SUBJECT, answered, knowledge
from tests.coach.test_forecast import marks
from tests.shift.test_standard import dealt, fault, shift
from trainer.coach.day import Goal
from trainer.coach.standing import DAY, Standing
from trainer.coach.today import Coach
from trainer.coach.track import track
from trainer.core.errors import InputError
from trainer.games.catalogue import SUBJECTS
from trainer.practice.exam import Exam, TableTest, all_right, part_of, with_rules
from trainer.practice.profile import Profile
from trainer.shift.plan import HelpLevel
from trainer.shift.standard import Demand, Shortfall
from trainer.signoff.classroom import AuditionResult, ClassMember, Status, Urgency, covers
from trainer.signoff.desk_acts import (
    Audition,
    Decision,
    DeskAct,
    Join,
    SignOff,
    Void,
    read_checklist,
    survivors,
)
from trainer.signoff.exam_table import on_exam_terms, table_plan
from trainer.signoff.sign_off import SignOffDoubt, SignOffResult
from trainer.signoff.sitting import Release, Sitting, SittingResult

RUMMY = GAME["rummy"]
NOW = datetime(2030, 3, 4, 12).timestamp()
STAMP = "2030-03-04T12:00:00+00:00"
PARTS = (part_of(DRILL["rummy.score"], 16), all_right(part_of(DRILL["rummy.payout"], 4)))
EXAM = with_rules(
    Exam("rummy.exam", 2, "Test", PARTS, 18, supervised=True, table=TableTest("rummy.live", 5)),
    "",
    RULES,
)
SITTING = Sitting(UUID(int=1), "al", "exam", STAMP, "Al", "", Release("Pat", "desk", "pin", "al"))
VOID = DeskAct(UUID(int=2), STAMP, "al", "pin", Void(SITTING.run, "Pat", "Had help"))
NOT_RELEASED = {"sitting": structs.replace(SITTING, release=None)}
WAITING = {"decision": Decision.WAITING}


def at_the_table(*odd_rounds, rounds=5):
    return {"shift": on_exam_terms(shift(*odd_rounds, rounds=rounds), EXAM.table)}


def sitting(**changes):
    """One that just passes."""
    usual = SittingResult(
        SITTING, EXAM, 1, 20, (14, 4), **at_the_table(), issued=True, decision=Decision.TAKEN
    )
    return structs.replace(usual, **changes)


def exam_with(**changes):
    return {"exam": structs.replace(EXAM, **changes)}


@pytest.mark.parametrize(
    ("changes", "outcome"),
    [
        ({}, "Passed"),
        ({"by_part": (16, 4)}, "Passed"),
        ({"by_part": (13, 4)}, "Not passed"),
        ({"by_part": (16, 3)}, "Not passed"),
        ({"answered": 19}, "Interrupted, not passed"),
        ({"shift": None}, "Interrupted, not passed"),
        (at_the_table(rounds=4), "Interrupted, not passed"),
        (at_the_table(dealt(cut_short=True)), "Interrupted, not passed"),
        (at_the_table(dealt(fault("call-missed"))), "Passed"),
        (at_the_table(dealt(fault("call-missed"), fault("deal-order"))), "Not passed"),
        (at_the_table(dealt(fault("trouble-missed"))), "Not passed"),
        (at_the_table(dealt(fault("bad-fill-taken"))), "Not passed"),
        (at_the_table(dealt(card_ms=91_000)), "Not passed"),
        (at_the_table(dealt(helped=True)), "Not passed"),
        (exam_with(table=None) | {"shift": None}, "Passed"),
        (NOT_RELEASED, "Mock: good enough"),
        ({"issued": False}, "Passed"),
        (WAITING, "Waiting for a trainer"),
        ({"decision": Decision.REFUSED}, "Refused"),
        (NOT_RELEASED | {"by_part": (13, 4)}, "Mock: not good enough"),
        (NOT_RELEASED | {"answered": 19}, "Mock: unfinished"),
        (exam_with(supervised=False) | NOT_RELEASED, "Passed"),
        (exam_with(supervised=False) | NOT_RELEASED | WAITING, "Waiting for a trainer"),
        ({"void": VOID}, "Void"),
        ({"void": VOID} | WAITING, "Void"),
    ],
)
def test_what_a_sitting_comes_to(changes, outcome):
    result = sitting(**changes)
    assert (str(result.outcome), result.passed) == (outcome, outcome == "Passed")
    assert result.counts == (not outcome.startswith(("Mock", "Void", "Waiting", "Refused")))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "Released by Pat"),
        (NOT_RELEASED | {"issued": False}, "no trainer released it"),
        (WAITING, "until a trainer accepts it"),
        ({"decision": Decision.REFUSED}, "a trainer refused it"),
        ({"void": VOID}, "Had help"),
    ],
)
def test_a_sitting_says_on_whose_word_it_counts_or_why_it_does_not(changes, words):
    assert words in sitting(**changes).standing


def test_live_rounds_that_were_never_begun_are_a_shortfall():
    undealt = sitting(shift=None)
    assert (undealt.rounds_dealt, undealt.table_shortfalls) == (0, [Shortfall(Demand.TO_THE_END)])


@pytest.mark.parametrize(("seats", "players"), [(6, 3), (2, 2)])
def test_an_exams_rounds_are_an_audition_with_money(seats, players):
    rules = RULES | {"rummy.live": structs.replace(RUMMY.rules, seats=seats)}
    plan = table_plan(with_rules(EXAM, "", rules), DRILL, SITTING.run)
    assert (plan.level, plan.players, plan.rounds) == (HelpLevel.AUDITION, players, 5)
    assert plan.money and plan.rules.seats == seats
    assert table_plan(structs.replace(EXAM, table=None), DRILL, SITTING.run) is None


def audition(*, passed=True, game="rummy", void=None):
    deed = Audition(game, date(2030, 3, 1), "Pat", (("Smiles", True),), "", passed)
    return AuditionResult(DeskAct(uuid4(), STAMP, "al", "pin", deed), deed, void)


def signed(doubt=None, void=None):
    deed = SignOff("rummy", date(2030, 3, 2), "Pat", SITTING.run, uuid4(), (), "")
    return SignOffResult(DeskAct(uuid4(), STAMP, "al", "pin", deed), deed, void, doubt)


def rounds(count=20, days_ago=0, **how):
    return [structs.replace(marks(**how), at=int(NOW - days_ago * DAY))] * count


def answers(right, wrong=0, drill="rummy.score", days_ago=0):
    standing = Standing()
    for is_right in [False] * wrong + [True] * right:
        standing = standing.after(answered(is_right, 1, int(NOW - days_ago * DAY)))
    return {(drill, DRILL[drill].skills[0].id): standing}


def dealer(*work, live=(), asked=None, games=("rummy",), audition_in=None):
    known = knowledge(asked or {}, NOW, rounds={"rummy.live": live})
    day = None if audition_in is None else datetime.fromtimestamp(NOW + audition_in * DAY).date()
    results = [each for each in work if isinstance(each, SittingResult)]
    auditions = [each for each in work if isinstance(each, AuditionResult)]
    sign_offs = [each for each in work if isinstance(each, SignOffResult)]
    coach = Coach(SUBJECTS, known, Goal(games, day))
    return ClassMember(Profile("Al", id="al"), coach, results, auditions, (), sign_offs)


FAILED = sitting(by_part=(13, 4))
MOCK = sitting(**NOT_RELEASED)
ANOTHER_EXAM = sitting(**exam_with(family="made by a trainer"))
CASES = {
    "nothing": (dealer(), Status.NOT_STARTED, Urgency.CHASE),
    "another game": (
        dealer(asked=answers(5, drill="lucky8.set")),
        Status.NOT_STARTED,
        Urgency.NONE,
    ),
    "a few answers": (dealer(asked=answers(5)), Status.LEARNING, Urgency.NONE),
    "two days away": (dealer(asked=answers(5, days_ago=2)), Status.LEARNING, Urgency.NONE),
    "three days away": (dealer(asked=answers(5, days_ago=3)), Status.LEARNING, Urgency.CHASE),
    "fourteen bad answers": (dealer(asked=answers(4, 10)), Status.LEARNING, Urgency.NONE),
    "fifteen bad answers": (dealer(asked=answers(5, 10)), Status.STUCK, Urgency.HELP),
    "fifteen good answers": (dealer(asked=answers(15)), Status.LEARNING, Urgency.NONE),
    "bad long ago": (dealer(asked=answers(5, 10, days_ago=90)), Status.LEARNING, Urgency.CHASE),
    "bad at strategy": (
        dealer(asked=answers(5, 10, "rummy.strategy")),
        Status.LEARNING,
        Urgency.NONE,
    ),
    "clean rounds": (dealer(live=rounds()), Status.READY, Urgency.EXAM),
    "clean rounds, bad answers": (
        dealer(live=rounds(), asked=answers(5, 10)),
        Status.READY,
        Urgency.EXAM,
    ),
    "clean rounds long ago": (dealer(live=rounds(days_ago=50)), Status.LEARNING, Urgency.CHASE),
    "too few rounds": (dealer(live=rounds(4), audition_in=2), Status.LEARNING, Urgency.NONE),
    "slow rounds": (dealer(live=rounds(seconds=200)), Status.LEARNING, Urgency.NONE),
    "slow, with a date": (
        dealer(live=rounds(seconds=200), audition_in=2),
        Status.LEARNING,
        Urgency.HELP,
    ),
    "one failure": (dealer(FAILED, live=rounds()), Status.READY, Urgency.EXAM),
    "two failures": (dealer(FAILED, FAILED, live=rounds()), Status.STUCK, Urgency.HELP),
    "a failure and a failed mock": (
        dealer(FAILED, sitting(by_part=(0, 0), **NOT_RELEASED)),
        Status.LEARNING,
        Urgency.CHASE,
    ),
    "a pass": (dealer(sitting()), Status.PASSED, Urgency.AUDITION),
    "a pass among failures": (dealer(FAILED, sitting(), FAILED), Status.PASSED, Urgency.AUDITION),
    "a pass and an audition": (dealer(sitting(), audition()), Status.PASSED, Urgency.SIGN),
    "a pass that waits": (dealer(sitting(**WAITING), audition()), Status.LEARNING, Urgency.EXAM),
    "a sign-off": (dealer(sitting(), audition(), signed()), Status.SIGNED_OFF, Urgency.DONE),
    "a void sign-off": (
        dealer(sitting(), audition(), signed(void=VOID)),
        Status.PASSED,
        Urgency.SIGN,
    ),
    "other pays": (
        dealer(sitting(), signed(SignOffDoubt.PAYS_CHANGED)),
        Status.TEST_AGAIN,
        Urgency.SIGN,
    ),
    "a removed PIN": (
        dealer(sitting(), signed(SignOffDoubt.PUT_UP)),
        Status.TO_CONFIRM,
        Urgency.SIGN,
    ),
    "confirmed": (dealer(signed(SignOffDoubt.PUT_UP), signed()), Status.SIGNED_OFF, Urgency.DONE),
    "a passed audition, and then a failed one": (
        dealer(sitting(), audition(), audition(passed=False)),
        Status.PASSED,
        Urgency.AUDITION,
    ),
    "a failed audition": (
        dealer(sitting(), audition(passed=False)),
        Status.PASSED,
        Urgency.AUDITION,
    ),
    "a second audition": (
        dealer(sitting(), audition(passed=False), audition()),
        Status.PASSED,
        Urgency.SIGN,
    ),
    "a void audition": (dealer(sitting(), audition(void=VOID)), Status.PASSED, Urgency.AUDITION),
    "another game's audition": (
        dealer(sitting(), audition(game="lucky8")),
        Status.PASSED,
        Urgency.AUDITION,
    ),
    "only an audition": (dealer(audition()), Status.LEARNING, Urgency.EXAM),
    "only a failed audition": (dealer(audition(passed=False)), Status.LEARNING, Urgency.CHASE),
    "a void pass": (dealer(sitting(void=VOID), audition()), Status.LEARNING, Urgency.EXAM),
    "a mock": (dealer(MOCK, audition()), Status.LEARNING, Urgency.EXAM),
    "a trainer's own exam": (dealer(ANOTHER_EXAM, audition()), Status.LEARNING, Urgency.EXAM),
    "signed off, with a game to go": (
        dealer(sitting(), audition(), signed(), games=("rummy", "lucky8")),
        Status.SIGNED_OFF,
        Urgency.CHASE,
    ),
    "a pass in a game that was not set": (
        dealer(sitting(), games=("lucky8",)),
        Status.PASSED,
        Urgency.AUDITION,
    ),
}


@pytest.mark.parametrize(("member", "status", "urgency"), CASES.values(), ids=CASES)
def test_where_a_dealer_stands_and_how_soon_they_need_the_trainer(member, status, urgency):
    member = structs.replace(member)  # A copy has nothing worked out yet.
    assert (member.status(RUMMY), member.next_step.urgency) == (status, urgency)
    assert member.next_step.words.endswith(".")


def test_a_sign_off_in_one_game_is_none_in_another():
    member = dealer(sitting(), audition(), signed(), audition(game="lucky8"))
    statuses = [member.status(each) for each in (GAME["lucky8"], SUBJECT["chips.cut"])]
    assert statuses == [Status.LEARNING, Status.NOT_STARTED]


def test_the_result_that_is_shown_is_a_pass_or_else_the_latest_that_counts():
    later_failure = sitting(by_part=(12, 4))
    assert dealer(FAILED, sitting(), later_failure).result("rummy.exam") == sitting()
    assert dealer(FAILED, later_failure, MOCK).result("rummy.exam") == later_failure
    assert dealer(ANOTHER_EXAM).result("rummy.exam") is None


@pytest.mark.parametrize(
    ("joins", "kept"),
    [
        (["a>b"], "b"),
        (["a>b", "b>c"], "c"),
        (["b>c", "a>b"], "c"),
        (["a>b", "a>c"], "c"),
        (["a>b", "b>a"], "a"),
    ],
)
def test_joined_records_end_in_one_whatever_order_they_are_read_in(joins, kept):
    acts = [
        DeskAct(uuid4(), STAMP, each[0], "pin", Join(each[2]), turn)
        for turn, each in enumerate([*joins, "x>y"])
    ]
    expected = dict.fromkeys("".join(joins).replace(">", ""), kept) | {"x": "y", "y": "y"}
    assert survivors(acts) == survivors([VOID, *acts[::-1]]) == expected


@pytest.mark.parametrize(
    ("work", "advice"),
    [
        ((FAILED, sitting(answered=19)), "left early"),
        ((FAILED, sitting(by_part=(15, 1))), "missed 3 in Payouts"),
        ((FAILED, sitting(by_part=(16, 4), **at_the_table(dealt(helped=True)))), "was paused"),
        ((sitting(), audition(passed=False)), "audition again."),
        ((sitting(), audition(passed=False, void=VOID)), "Rummy audition."),
    ],
)
def test_the_advice_names_what_went_wrong_last_time(work, advice):
    assert advice in dealer(*work).next_step.words


def test_an_exam_is_about_a_game_if_half_of_it_is():
    def mixed(own, other):
        parts = (part_of(DRILL["rummy.score"], own), part_of(DRILL["chips.read"], other))
        return structs.replace(EXAM, parts=parts)

    assert covers(mixed(4, 4), RUMMY) and not covers(mixed(4, 5), RUMMY)


def test_someone_who_will_be_ready_just_in_time_is_left_to_practise():
    faults = [3] * 10 + [1, 0, 0] * 4
    improving = [
        structs.replace(marks(small=["calls"] * count), at=int(NOW - (21 - at) * DAY / 3))
        for at, count in enumerate(faults)
    ]
    ahead = track(dealer(live=improving).coach, [RUMMY])
    days = (ahead.ready_on - ahead.today).days
    urgencies = [dealer(live=improving, audition_in=n).next_step.urgency for n in (days, days - 1)]
    assert urgencies == [Urgency.NONE, Urgency.HELP]


@pytest.mark.parametrize(
    ("how", "outcome"),
    [({}, "Passed"), ({"passed": False}, "Not passed"), ({"void": VOID}, "Void")],
)
def test_what_an_audition_comes_to(how, outcome):
    assert str(audition(**how).outcome) == outcome


def test_a_checklist_has_at_most_twelve_points_and_no_empty_one():
    twelve = "".join(f"Point {n}\n\n" for n in range(12))
    assert len(read_checklist(twelve)) == 12
    with pytest.raises(InputError, match="12 lines at most"):
        read_checklist(twelve + "One more")
