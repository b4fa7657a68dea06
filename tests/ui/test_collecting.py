"""Collecting cards at the live table: which go, and when the floor keeps them down."""

import pytest

from tests.catalogue import GAME
from tests.dealing import open_live
from trainer.games.catalogue import GAMES
from trainer.house.round_file import read_round, write_round
from trainer.shift.live import ShiftPhase
from trainer.table import acts as a
from trainer.table.referee.ruling import referee_round
from trainer.table.state import Where


def test_a_click_on_the_discards_takes_the_fold_in_hand_and_never_the_dealer_s_unseen_cards(
    trainee,
):
    for seed in range(30):
        dealer = open_live(trainee, "rummy", mouse=True, seed=seed, money=False)
        due = dealer.deal_on(lambda act: isinstance(act, a.Collect))
        table = dealer.shift.table
        if table.folded(due.seat) and table.places[due.seat].where is Where.DOWN:
            break
        trainee.window.restart()
    for _ in range(2):
        trainee.wait()
        trainee.click(trainee.spot("discards"))
    places = dealer.shift.table.places
    assert due.seat and [n for n in places if places[n].where is Where.DISCARDS] == [due.seat]


@pytest.mark.parametrize("game", GAME)
@pytest.mark.parametrize("level", ["guided", "watched", "audition"])
def test_outside_an_audition_the_floor_keeps_needed_cards_on_the_felt(trainee, game, level):
    dealer = open_live(trainee, game, level, rounds=1, money=False)
    dealer.deal_on(lambda act: isinstance(act, a.Pay | a.Take) and dealer.shift.table.announced)
    for _ in range(1 if level == "audition" else 2):
        dealer.do(a.Collect(a.HOUSE))
        assert dealer.shift.table.house.holds_cards == (level != "audition")
        if dealer.shift.phase is ShiftPhase.STOPPED:
            assert "Collected cards too soon" in trainee.texts()
            trainee.go("Go on")
    if level != "audition":
        dealer.deal_on()
        (dealt,) = dealer.shift.rounds
        saved = read_round(
            write_round(GAME[game], dealt.ruling.opened.setup, dealt.round), GAMES, {}
        )
        for ruling in (dealt.ruling, referee_round(saved.procedure, saved.rules, saved.round)):
            assert [each.kind.id for each in ruling.faults] == ["collected-too-soon"]


@pytest.mark.parametrize("game", ["lucky8", "rummy"])
def test_an_audition_is_not_passed_by_collecting_hands_before_their_players_decide(trainee, game):
    dealer = open_live(trainee, game, players=3, money=False)
    while dealer.shift.phase is ShiftPhase.DEALING:
        act = dealer.deal_on(lambda act: isinstance(act, a.DealCards))
        if act:
            dealer.do(act)
            if act.seat not in (a.HOUSE, min(dealer.shift.table.setup.players)):
                dealer.do(a.Collect(act.seat))
    assert (
        "Clean rounds | 0 of 3" in trainee.texts()
        and "Faults | Collected cards too soon: 3 times |" in trainee.texts()
    )


def test_the_guide_moves_on_from_a_push_that_was_left(trainee):
    dealer = open_live(trainee, "lucky8", "guided", money=False, rounds=9)
    push = dealer.deal_on(lambda act: isinstance(act, a.Push))
    dealer.do(a.Collect(push.seat))
    assert dealer.shift.phase is ShiftPhase.DEALING and "Push" not in dealer.screen.guide.text()


def test_cards_stay_on_a_misdeal_until_the_floor_is_called(trainee):
    for seed in range(200):
        dealer = open_live(trainee, "rummy", "watched", seed=seed, money=False)
        if dealer.shift.table.setup.misdealt:
            break
        trainee.window.restart()
    dealer.deal_on(lambda act: isinstance(act, a.Challenge))
    dealer.do(a.Collect(a.HOUSE))
    assert "Missed trouble" in trainee.texts()
    trainee.go("Go on")
    dealer.do(a.Collect(a.HOUSE))
    assert "Not yet" in trainee.texts() and dealer.shift.table.house.holds_cards
    dealer.do(a.Call("floor"))
    dealer.do(a.Collect(a.HOUSE))
    assert dealer.shift.table.void and not dealer.shift.table.house.holds_cards
