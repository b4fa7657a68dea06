"""The law of the hands: a gesture that is given up, or lands nowhere, changes nothing."""

from itertools import chain
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.catalogue import GAME
from tests.dealing import open_live
from tests.trainee import LEFT, PLAIN
from trainer.practice.run import Phase
from trainer.scene.layout import load_layout
from trainer.scene.scene import tube_spots
from trainer.table import acts as a
from trainer.table.scene import owner
from trainer.ui.kit import keys
from trainer.ui.scripted.player import model_answer

pytestmark = pytest.mark.usefixtures("unpainted")
OFF_THE_FELT = QPoint(3, 3)


def give_up_a_drag(trainee, start, end, how):
    handle = trainee.window.windowHandle()
    QTest.mousePress(handle, LEFT, PLAIN, start)
    QTest.mouseMove(handle, OFF_THE_FELT)
    if how == "lets go":
        end = OFF_THE_FELT
    else:
        QTest.mouseMove(handle, end)
    if how == "Esc":
        trainee.press(keys.ESCAPE)
    elif how == "right click":
        QTest.mouseClick(handle, Qt.MouseButton.RightButton, PLAIN, end)
    QTest.mouseRelease(handle, LEFT, PLAIN, end)
    trainee.settle()


def all_there_is(dealer):
    screen = dealer.screen
    hands = screen.money or screen.hands
    setting = screen.hands.setting and screen.hands.setting[1].groups
    return dealer.shift.table, dealer.shift.phase, hands.held, setting, screen.felt.scene


@pytest.mark.parametrize("game", GAME)
def test_no_drag_that_is_given_up_changes_anything_at_any_moment_of_a_round(trainee, game):
    rng = Random(game)
    dealer = open_live(trainee, game, mouse=True, players=3, rounds=1)

    def fumbles(act):
        spots = sorted(load_layout(dealer.screen.felt.scene.layout).spots)
        for how in ("lets go", "Esc", "right click"):
            start = rng.choice(["tube2", "in", *spots[:: len(spots) // 3], rng.choice(spots)])
            start = start if start in spots else "rack"
            before = all_there_is(dealer), trainee.texts()
            give_up_a_drag(trainee, trainee.spot(start), trainee.spot(rng.choice(spots)), how)
            assert (all_there_is(dealer), trainee.texts()) == before, (start, how)
        return False

    dealer.deal_on(fumbles)
    assert dealer.shift.dealt.record.rounds[0].is_clean


@pytest.mark.parametrize("how", ["lets go", "Esc", "right click"])
def test_a_chip_that_is_given_up_is_not_in_the_next_payout(trainee, how):
    dealer = open_live(trainee, "rummy", mouse=True, money=False, rounds=1)
    due = dealer.deal_on(lambda act: isinstance(act, a.Pay))
    black = trainee.spot(tube_spots(GAME["rummy"].rules.chips)[10_000])
    give_up_a_drag(trainee, black, trainee.spot(f"seat{due.seat}.{due.bet}"), how)
    dealer.deal_on()
    assert dealer.shift.dealt.record.faults == []


def test_esc_in_mid_drag_puts_the_card_back_and_the_run_goes_on(trainee):
    run = trainee.start("lucky8.set")
    form = run.question.form
    before = trainee.screen.felt.scene
    for how in ("Esc", "right click", "lets go"):
        give_up_a_drag(trainee, trainee.card(f"{form.owner}.0"), trainee.spot(form.target), how)
        assert run.phase is Phase.ASKING and trainee.screen.felt.scene == before


@pytest.mark.parametrize("gesture", ["click", "drag", "type"])
def test_cards_that_are_picked_in_set_order_are_those_sets_in_the_drill(trainee, gesture):
    run = trainee.start("lucky8.set")
    form = run.question.form
    one_spot = trainee.spot(form.target) + QPoint(330, 0)
    for place in chain(*model_answer(run).groups):
        card = trainee.card(f"{form.owner}.{place}")
        if gesture == "type":
            trainee.press(str(form.digits[place]))
        elif gesture == "click":
            trainee.click(card)
        else:
            trainee.drag(card, one_spot)
    trainee.click("Submit")
    assert run.attempts[0].right and len(run.attempts[0].answer.groups) > 1


def test_the_same_cards_out_of_set_order_are_not_mended(trainee):
    dealer = open_live(trainee, "lucky8", "watched", mouse=True, money=False)
    due = dealer.deal_on(lambda act: isinstance(act, a.SetHand))
    first, *rest = chain(*sorted(due.sets, key=len, reverse=True))
    for place in (*rest, first):
        trainee.click(trainee.card(f"{owner(due.seat)}.{place}"))
    trainee.click("Done")
    assert dealer.shift.stopped_for.kind.id == "mis-set"


@pytest.mark.parametrize("game", GAME)
def test_a_payout_that_is_typed_off_its_bet_is_no_second_call(trainee, game):
    dealer = open_live(trainee, game, "guided", money=False)
    dealer.deal_on(lambda act: isinstance(act, a.Pay) and dealer.shift.table.announced)
    trainee.press(*[keys.DOWN] * 5)
    assert dealer.screen.hands.seat == a.HOUSE
    before = dealer.shift.table
    trainee.press("2", keys.ENTER)
    assert dealer.shift.table == before and not dealer.shift.stopped_for


def test_a_wrong_call_can_be_made_again_by_keys_at_an_audition(trainee):
    dealer = open_live(trainee, "lucky8", money=False)
    due = dealer.deal_on(lambda act: isinstance(act, a.Announce))
    trainee.press(str(due.number - 1), keys.BACKSPACE, str(due.number))
    assert dealer.shift.table.announced


def test_the_first_space_deals_to_nobody(trainee):
    dealer = open_live(trainee, "rummy", "watched", money=False)
    trainee.press("M", keys.SPACE)
    assert not dealer.shift.table.begun and "Choose a place first" in trainee.texts()
