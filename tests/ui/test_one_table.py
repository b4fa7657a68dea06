"""One table: its prompts, a dealer's own moves, and the keys that reach each place."""

import re
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF

from tests.catalogue import GAME
from tests.dealing import open_live
from tests.money.test_money_drills import PILE
from tests.ui.test_live import both_hands, every_game, overpay, paying, shown
from tests.ui.test_money import ask
from trainer.core.duties import ALL_DUTIES
from trainer.scene.layout import load_layout, with_seats
from trainer.scene.scene import Chips, Flag, Mark, Row, tube_spots
from trainer.shift.live import ShiftPhase
from trainer.table import acts as a
from trainer.ui.felt.inks import spot_rect
from trainer.ui.felt.stacks import place_stacks
from trainer.ui.kit import keys
from trainer.ui.live.cursor import stop_spot
from trainer.ui.live.quick_moves import QuickMove, quick_move

pytestmark = pytest.mark.usefixtures("unpainted")
WAYS = {keys.LEFT: (-1, 0), keys.RIGHT: (1, 0), keys.UP: (0, -1), keys.DOWN: (0, 1)}


@every_game
def test_a_prompt_names_the_duty_and_never_the_answer(trainee, game):
    dealer = open_live(trainee, game, "prompted", seed=4, rounds=4, players=3)
    prompts = set()

    def reads(act):
        prompts.add(re.sub("seat [0-9]", "seat N", dealer.screen.guide.text()))
        assert not [each for each in shown(trainee, Flag) if each.mark is Mark.FOCUS]

    dealer.deal_on(reads)
    assert {"Do the buy-in at seat N.", "Look over the bets, and close the betting."} < prompts
    assert any(each.startswith("Settle") for each in prompts)
    assert not re.search("[0-9$]|floor|wrong|pay|qualif", " ".join(prompts), re.IGNORECASE)


def test_a_miss_at_the_prompted_table_is_explained_and_put_right(trainee):
    dealer = open_live(trainee, "rummy", "prompted", rounds=1, money=False)
    right = overpay(dealer)
    assert f"pay ${sum(right.chips) // 100}." in trainee.texts()
    trainee.go("Go on")
    dealer.deal_on()
    assert [each.mended for each in dealer.shift.rounds[0].ruling.faults] == [True]


@every_game
@both_hands
def test_a_dealers_own_moves_deal_a_clean_shift_in_fewer_inputs(trainee, game, mouse):
    inputs = {}
    for quick in (False, True):
        dealer = open_live(trainee, game, mouse=mouse, seed=9, rounds=2, money=False, quick=quick)
        dealer.deal_on()
        assert dealer.shift.dealt.record.faults == []
        inputs[quick] = dealer.inputs
        trainee.window.restart()
    assert inputs[True] < inputs[False]


@both_hands
def test_a_sweep_takes_a_winner_too_if_that_is_what_the_dealer_does(trainee, mouse):
    dealer = open_live(trainee, "rummy", mouse=mouse, money=False)
    seat = dealer.deal_on(lambda act: paying(act) and dealer.shift.table.announced).seat
    if mouse:
        trainee.drag(trainee.spot(f"seat{seat}.player"), trainee.spot("rack"))
    else:
        trainee.press(keys.UP, keys.UP, keys.UP, str(seat), "T")
    place = dealer.shift.table.places[seat]
    assert not place.holds_cards and place.bets["ante"].taken


def test_sizing_in_matches_one_colour_of_the_stake_in_one_drag(trainee):
    dealer = open_live(trainee, "rummy", mouse=True, money=False, rounds=9)

    def stake_of(pay):
        spot = f"seat{pay.seat}.{pay.bet}"
        return next(each.stacks[0] for each in shown(trainee, Chips) if each.spot == spot)

    pay = dealer.deal_on(
        lambda act: (
            quick_move(dealer.screen.hands, act) is QuickMove.SIZE_IN
            and stake_of(act).count(500) > 1
        )
    )
    reds = stake_of(pay).count(500)
    tube = tube_spots(GAME["rummy"].rules.chips)[500]
    trainee.drag(trainee.spot(tube), trainee.spot(f"seat{pay.seat}.{pay.bet}"))
    assert dealer.shift.table.places[pay.seat].bets[pay.bet].paid == (500,) * reds


@pytest.mark.parametrize(("cents", "letter", "cut"), [(500, "R", 5), (2500, "G", 4)])
def test_a_cut_is_one_click_or_one_more_key(trainee, cents, letter, cut):
    hands = open_live(trainee, "rummy", money=False).screen.hands
    trainee.click(trainee.spot(f"{tube_spots(GAME['rummy'].rules.chips)[cents]}.cut"))
    assert hands.held == (cents,) * cut
    trainee.press(letter, "+")
    assert hands.held == (cents,) * 2 * cut


@every_game
def test_arrows_go_the_way_that_they_point_and_reach_every_bet(trainee, game):
    dealer = open_live(trainee, game, money=False, seed=2)
    hands, table, felt = dealer.screen.hands, dealer.shift.table, dealer.screen.felt
    trainee.press(keys.DOWN)
    reached, to_visit = {hands.cursor}, [hands.cursor]
    while to_visit:
        here = to_visit.pop()
        for arrow, way in WAYS.items():
            hands.cursor = here
            trainee.press(arrow)
            start, end = (felt.spot_rect(stop_spot(table, e)) for e in (here, hands.cursor))
            ahead = QPointF.dotProduct(end.center() - start.center(), QPointF(*way))
            assert ahead > 0 or hands.cursor == here, (here, arrow)
            to_visit += {hands.cursor} - reached
            reached.add(hands.cursor)
    assert {(e.seat, e.bet) for e in reached if e.bet} == {(n, bet) for n, bet, _ in table.bets()}


def test_a_seat_and_a_bet_are_each_one_key_and_a_screen_reader_is_told(trainee):
    dealer = open_live(trainee, "rummy", money=False)
    trainee.press("4", "A")
    told = dealer.screen.felt.accessibleDescription()
    assert told.startswith("Seat 4: Ante, ") and "chip" in told


@every_game
@pytest.mark.parametrize("seats", [3, 6, 7])
def test_no_bet_or_payout_spot_lies_on_another(game, seats):
    procedure = GAME[game].live.procedure
    spots = load_layout(with_seats(procedure.layout, min(seats, procedure.most_seats))).spots
    rooms = {name: spot_rect(s) for name, s in spots.items() if s.shape in ("bet", "toke", "pay")}
    for one, other in combinations(rooms, 2):
        assert not rooms[one].adjusted(1, 1, -1, -1).intersects(rooms[other]), (one, other)


@every_game
def test_every_payout_of_a_shift_stays_on_its_own_spot(trainee, game):
    dealer = open_live(trainee, game, seed=11, rounds=3, money=False)
    house, seen = GAME[game].rules.chips, set()

    def looks(act):
        spots = load_layout(dealer.screen.felt.scene.layout).spots
        for chips in shown(trainee, Chips):
            spot = spots[chips.spot]
            if spot.shape == "pay":
                seen.add(chips)
                room = spot_rect(spot).adjusted(-1, -1, 1, 1)
                assert all(room.contains(e.rect) for e in place_stacks(chips, spot, house)), chips

    dealer.deal_on(looks)
    assert len(seen) > 3


def test_the_floor_speaks_while_the_cards_that_it_cites_are_still_there(trainee):
    dealer = open_live(trainee, "rummy", "watched", mouse=True, money=False)
    seat = dealer.deal_on(lambda act: paying(act) and dealer.shift.table.announced).seat
    trainee.drag(trainee.spot(f"seat{seat}.player"), trainee.spot("rack"))
    assert dealer.shift.phase is ShiftPhase.STOPPED
    assert {"dealer", "player"} <= {each.spot for each in shown(trainee, Row) if each.groups}
    assert f"seat{seat}.ante" in {each.spot for each in shown(trainee, Chips)}


@pytest.mark.parametrize(("height", "right"), [("4", True), ("5", False)])
def test_a_colour_up_is_sorted_and_cut_by_the_dealer(trainee, height, right):
    run = ask(trainee, "chips.colour-up", PILE)
    trainee.press("F")
    trainee.click(trainee.chip_coming_in(2500))
    trainee.press(height)
    trainee.click(trainee.chip_coming_in(500))
    trainee.press(*"140", *"BGRRR", "S", "U", "T")
    assert run.verdict.right is right


def test_players_bet_only_the_chips_that_they_bought(trainee):
    dealer = open_live(trainee, "rummy", seed=6, rounds=1)
    (buy_in,) = [each for each in dealer.shift.table.works if each.transaction.arrives]
    dealer.deal_on(lambda act: not dealer.shift.table.work)
    seat = buy_in.transaction.seat
    (bought,) = [each.passed for each in dealer.shift.table.works if each.transaction.arrives]
    stacks = [e.stacks[0] for e in shown(trainee, Chips) if e.spot.startswith(f"seat{seat}.")]
    assert stacks and {chip for stack in stacks for chip in stack} <= set(bought)
    assert dealer.shift.books.opening < 3_000_000


@every_game
def test_what_an_act_repaints_is_all_that_changed(trainee, game):
    trainee.window.setUpdatesEnabled(True)
    dealer = open_live(trainee, game, "guided", seed=5, rounds=2, players=3, duties=ALL_DUTIES)
    window = trainee.window

    def differs(act):
        on_screen = window.screen().grabWindow(window.winId()).toImage()
        return on_screen != window.grab().toImage().convertToFormat(on_screen.format())

    assert (
        dealer.deal_in_sight(lambda act: dealer.shift.rounds or differs(act))
        and dealer.shift.rounds
    )


def test_a_short_payout_is_made_up_by_typing_what_the_floor_asks_for(trainee):
    dealer = open_live(trainee, "rummy", "prompted", money=False, rounds=1)
    right = dealer.deal_on(lambda act: paying(act) and len(act.chips) > 1)
    dealer.do(a.Pay(right.seat, right.bet, right.chips[1:]))
    trainee.press("D")
    trainee.go("Go on")
    trainee.press(*str(right.chips[0] // 100), keys.ENTER)
    assert sum(dealer.shift.table.places[right.seat].bets[right.bet].paid) == sum(right.chips)


@pytest.mark.parametrize("level", ["watched", "audition"])
def test_a_seats_number_and_a_bets_letter_work_from_an_open_bet(trainee, level):
    hands = open_live(trainee, "rummy", level, money=False).screen.hands
    trainee.press("2", "A", "4", "A")
    assert (hands.seat, hands.bet, hands.typed) == (4, "ante", "")


def test_a_chip_that_is_dragged_to_a_bet_at_less_than_even_money_is_one_chip(trainee):
    dealer = open_live(trainee, "knockout", mouse=True, money=False, rounds=20)

    def has_two_reds(act):
        stacks = [e.stacks[0] for e in shown(trainee, Chips) if e.spot == f"seat{act.seat}.round1"]
        return act.bet == "round1" and stacks[0].count(500) > 1

    pay = dealer.deal_on(lambda act: paying(act) and has_two_reds(act))
    tube = tube_spots(GAME["knockout"].rules.chips)[500]
    trainee.drag(trainee.spot(tube), trainee.spot(f"seat{pay.seat}.round1"))
    assert dealer.shift.table.places[pay.seat].bets["round1"].paid == (500,)
