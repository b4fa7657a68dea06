"""The floor, the guests and the duties, through real keys and clicks."""

import pytest

from tests.catalogue import GAME
from tests.dealing import Dealer, open_live
from tests.ui.test_fit import SIZES, clipped
from tests.ui.test_live import both_hands, every_game, overpay, paying, shown
from trainer.app.classroom import Classroom
from trainer.core.duties import Duty
from trainer.scene.scene import Mood, Person, Speech, Staff, Uniform
from trainer.table import acts as a
from trainer.ui.kit import keys
from trainer.ui.live.keystrokes import keys_for

pytestmark = pytest.mark.usefixtures("unpainted")


def said(trainee):
    return [each.words for each in shown(trainee, Speech)]


def faults(dealer):
    return [fault.kind.id for each in dealer.shift.rounds for fault in each.ruling.faults]


@every_game
@both_hands
def test_an_audition_with_every_duty_is_passed_by_one_hand_alone(trainee, game, mouse):
    dealer = open_live(
        trainee, game, mouse=mouse, players=4, rounds=5, duties=Duty, seed=2, quick=True
    )
    dealer.deal_on()
    assert faults(dealer) == [] and "✓ Passed" in trainee.texts()
    assert [each.act for each in dealer.shift.rounds[-1].round.acts[-2:]] == [
        a.TapOut(),
        a.ClearHands(),
    ]


def test_the_floor_walks_up_looks_and_rules_and_the_wait_is_not_the_dealers_time(trainee):
    dealer = open_live(trainee, "rummy", money=False, rounds=1, duties=["report"])
    right = overpay(dealer)
    trainee.press("F")
    walked = []
    for _ in range(4):
        trainee.wait(0.4)
        walked += [each.walked for each in shown(trainee, Staff) if each.uniform is Uniform.FLOOR]
    assert walked == sorted(walked) and walked[0] < walked[-1] == 1
    trainee.wait(0.4)
    assert any(
        words.endswith(f"at seat {right.seat} is wrong. Put it right.") for words in said(trainee)
    )
    dealer.deal_on()
    assert faults(dealer) == ["payout-corrected"]
    (dealt,) = dealer.shift.rounds
    assert dealt.round.acts[-1].ms - sum(dealt.ruling.spent.values()) >= 1800


@pytest.mark.parametrize(
    ("tells", "verdict"), [(True, "✓ Passed"), (False, "1 mistake was hidden")]
)
def test_a_reported_mistake_passes_an_audition_and_a_hidden_one_fails_it(trainee, tells, verdict):
    dealer = open_live(trainee, "rummy", players=3, rounds=5, duties=["report"])
    right = overpay(dealer)
    if not tells:
        dealer.do(a.PutBack(right.seat, right.bet))
    dealer.deal_on()
    assert verdict in trainee.texts()


def test_a_floor_that_stops_a_practice_game_needs_no_report(trainee):
    dealer = open_live(trainee, "rummy", "watched", rounds=1, duties=["report"])
    overpay(dealer)
    trainee.go("Go on")
    assert "Undo what you did" in trainee.texts()
    dealer.deal_on()
    assert faults(dealer) == ["payout-corrected"]


def test_a_face_tells_nothing_of_a_payout_until_it_is_left(trainee):
    dealer = open_live(trainee, "rummy", money=False)
    right = dealer.deal_on(lambda act: paying(act) and len(act.chips) > 1)

    def mood():
        return next(e.mood for e in shown(trainee, Person) if e.spot == f"seat{right.seat}.player")

    dealer.do(a.Pay(right.seat, right.bet, right.chips[1:]))
    assert mood() is Mood.HAPPY
    dealer.do(a.Collect(right.seat))
    assert mood() is Mood.CROSS
    trainee.wait(30)
    assert Mood.BORED in {each.mood for each in shown(trainee, Person)}


def test_the_right_reply_is_offered_in_every_place(trainee):
    dealer = open_live(
        trainee, "rummy", players=1, rounds=70, money=False, duties=["guests"], quick=True
    )
    places = set()
    while reply := dealer.deal_on(lambda act: isinstance(act, a.Reply)):
        trainee.press(keys.TAB)
        before = dealer.inputs
        places.add(keys_for(dealer.screen.hands, reply)[0])
        dealer.do(reply)
        assert dealer.inputs == before + 1
    assert places == {"1", "2", "3"} and faults(dealer) == []


def test_a_dealer_who_does_not_clear_their_hands_is_relieved_all_the_same(trainee):
    dealer = open_live(trainee, "knockout", rounds=1, duties=["security"])
    dealer.deal_on(lambda act: dealer.shift.table.tapped_out)
    trainee.wait(12)
    assert faults(dealer) == ["hands-not-cleared"] and "Clean rounds" in trainee.texts()


def test_no_card_is_dealt_over_a_new_deck(trainee):
    dealer = open_live(trainee, "rummy", money=False, duties=["security"])
    trainee.press(keys.DELETE, "M", "1", keys.SPACE)
    trainee.click(dealer.spot("seat3.cards"), "No more bets")
    assert dealer.shift.table.deck_is_spread and "A new deck is on the felt" in trainee.texts()


@every_game
@pytest.mark.parametrize("duty", Duty)
def test_a_duty_comes_to_the_table_only_after_its_lesson(trainee, game, duty):
    title = GAME[game].title
    trainee.go(f"{title}: Live table, no help", "Start")
    assert trainee.screen.shift.table.setup.duties == ()
    trainee.go("End", f"Lesson {duty.label}", "Start")
    assert len(trainee.screen._frames) >= 2
    trainee.finish_lesson(mouse=duty in (Duty.PROVE, Duty.GUESTS))
    trainee.go("Live table, no help", "Start")
    assert trainee.screen.shift.table.setup.duties == (duty,)


def test_a_house_chooses_its_duties_for_auditions_and_the_checklist(trainee):
    trainee.go("House rules", "Chips and calls", "Look after guests: on", "Apply")
    assert "Looks after guests" not in Classroom(trainee.session).checklist
    assert "Reports their own mistakes" in Classroom(trainee.session).checklist
    trainee.go_home()
    trainee.go("Knockout 52: Mock audition", "Start")
    assert set(Duty) - set(Dealer(trainee).shift.table.setup.duties) == {Duty.GUESTS}


@every_game
def test_the_duties_fit_a_small_window(trainee, game):
    trainee.window.resize(*SIZES[0])
    dealer = open_live(trainee, game, "guided", players=2, rounds=4, duties=Duty, seed=3)

    def is_clipped(act):
        if isinstance(act, a.Reply):
            trainee.press(keys.TAB)
        return clipped(trainee)

    dealer.deal_on(is_clipped)
    assert clipped(trainee) == []


def test_a_digit_is_a_seat_at_a_hand_that_is_not_compared(trainee):
    dealer = open_live(trainee, "lucky8", money=False, rounds=20, duties=["calls"])
    dealer.deal_on(lambda act: act == a.Call("no-qualify"))
    dealer.deal_on(lambda act: dealer.shift.table.spread and dealer.shift.table.announced)
    other = next(n for n in dealer.shift.table.setup.players if n != dealer.screen.hands.seat)
    trainee.press(str(other))
    assert dealer.screen.hands.seat == other
