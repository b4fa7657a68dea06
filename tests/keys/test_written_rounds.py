"""Whole rounds written out: the cards, the bets, and every step with its right answer."""

import pytest

from tests.catalogue import DRILL
from tests.keys.checking import check
from tests.keys.houses import rules_for
from tests.keys.written import cards, keyed, layout, lines, seat
from trainer.drills.cases import SeatAmount, TableCase


def table(dealer, players, **irregularities):
    """Makes a round from the dealer's cards, and the players by seat."""
    seats = tuple(players.get(number, seat()) for number in range(1, 7))
    dealer = cards(dealer) if isinstance(dealer, str) else dealer
    return TableCase(dealer, seats, **{"irregular": bool(irregularities), **irregularities})


ROUNDS = {
    "rummy: a fold, a win, a tie and a loss, against exactly 20": (
        "published",
        table(
            "Kc 8d 2s",
            {
                1: seat("9h 9s 9c", ante=25, bonus=25),
                2: seat("Kd Ad 10c", ante=10, bonus=5, folded=True),
                4: seat("Qs 7d 3c", ante=15),
                6: seat("Js 10h 4d", ante=5, bonus=1),
            },
        ),
        """
        open: no-more-bets
        deal-hands: seat1 seat2 seat4 seat6 dealer
        seat2.next: seat2
        seat2.pay: take bonus, take ante
        score: 20
        qualify: yes
        seat6.next: seat6
        seat6.score: 24
        seat6.compare: lose
        seat6.pay: take bonus, take ante, take raise
        seat4.next: seat4
        seat4.score: 20
        seat4.compare: tie
        seat4.pay: push ante, push raise
        seat1.score: 0
        seat1.compare: win
        seat1.pay: pay bonus 625, pay ante 25, pay raise 100
        """,
    ),
    "rummy: a late bet, a wrong raise, and a dealer with 21": (
        "published",
        table(
            "Kd Ad 10c",
            {2: seat("Ah 2h 3h", ante=10, bonus=2), 3: seat("Ks Qd 9c", ante=20, bonus=5)},
            late_bet=SeatAmount(3, 500),
            wrong_raise=SeatAmount(2, 1500),
        ),
        """
        open: no-more-bets
        late-bet: refuse
        deal-hands: seat2 seat3 dealer
        count-cards: play-on
        check-raises: seat2
        wrong-raise: correct-raise
        score: 21
        qualify: no
        seat3.next: seat3
        seat3.pay: take bonus, pay ante 20, push raise
        seat2.pay: pay bonus 200, pay ante 10, push raise
        """,
    ),
    "rummy: a misdeal": (
        "published",
        table(
            "Kd Ad 10c", {1: seat("2c 5d", ante=5), 5: seat("4s 8d Jc", ante=5)}, misdealt_seat=1
        ),
        """
        open: no-more-bets
        deal-hands: seat1 seat5 dealer
        count-cards: misdeal
        misdeal: return-all
        """,
    ),
    "rummy: all fold, and a Bonus of 11 is still paid": (
        "published",
        table("Kd Ad 10c", {3: seat("2c 4d 5s", ante=5, bonus=3, folded=True)}, irregular=True),
        """
        open: no-more-bets
        deal-hands: seat3 dealer
        count-cards: play-on
        seat3.pay: take ante, pay bonus 12
        """,
    ),
    "rummy: a fold loses the Bonus at this house": (
        "house",
        table("Kd Ad 10c", {3: seat("7h 7s 8h", ante=15, bonus=3, folded=True)}),
        """
        open: no-more-bets
        deal-hands: seat3 dealer
        seat3.pay: take bonus, take ante
        """,
    ),
    "rummy: a payout over the cap": (
        "low-cap",
        table("10s Js 5d", {1: seat("9h 9s 9c", ante=25, bonus=2)}, irregular=True),
        """
        open: no-more-bets
        deal-hands: seat1 dealer
        count-cards: play-on
        check-raises: None
        score: 5
        qualify: yes
        seat1.score: 0
        seat1.compare: win
        seat1.cap: pay-cap
        seat1.pay: pay bonus 50, pay ante 25, pay raise 50
        """,
    ),
    "lucky8: a fold, a tie, a mis-set winner and a false pile, against a joker": (
        "published",
        table(
            "JK 4 4 3 5 7 7 7",
            {
                1: seat("8 5 5 6 7 7 6 6", pile=4, ante=5),
                2: seat("8 8 7 A 6 2 4 3", pile=6, ante=10, bonus=5),
                3: seat("8 6 2 5 3 7 6 6", pile=5, ante=15, bonus=1),
                5: seat("8 8 JK 7 5 5 6 4", ante=20, bonus=3, folded=True),
            },
        ),
        """
        open: no-more-bets
        deal-hands: seat1 seat2 seat3 seat5 dealer
        seat5.next: seat5
        seat5.pay: take ante, pay bonus 6
        qualify: yes
        set: 3+5 4+4 8
        seat3.next: seat3
        seat3.split: 2+6 3+5 8
        seat3.check: confirm
        seat3.compare: tie
        seat3.pay: take bonus, take ante, take raise
        seat2.next: seat2
        seat2.split: 1+7 2+6 8 8
        seat2.check: correct
        seat2.reset: 1+3+4 2+6 8 8
        seat2.compare: win
        seat2.pay: pay bonus 5, pay ante 10, pay raise 10
        seat1.split: 8
        seat1.check: correct
        seat1.compare: lose
        seat1.pay: take ante, take raise
        """,
    ),
    "lucky8: a late bet, a wrong raise, and four sets that do not qualify": (
        "published",
        table(
            "7 A 6 2 5 3 4 4",
            {4: seat("8 7 7 7 6 6 5 5", pile=1, ante=35, bonus=5)},
            late_bet=SeatAmount(4, 500),
            wrong_raise=SeatAmount(4, 3000),
        ),
        """
        open: no-more-bets
        late-bet: refuse
        deal-hands: seat4 dealer
        count-cards: play-on
        check-raises: seat4
        wrong-raise: correct-raise
        qualify: no
        seat4.pay: take bonus, pay ante 35, push raise
        """,
    ),
    "lucky8: a hand that would win plays as set, and ties": (
        "house",
        table("8 8 4 4 3 5 7 7", {2: seat("8 8 7 A 6 2 4 3", pile=6, as_set=True, ante=10)}),
        """
        open: no-more-bets
        deal-hands: seat2 dealer
        qualify: yes
        set: 3+5 4+4 8 8
        seat2.split: 1+7 2+6 8 8
        seat2.check: 4 2
        seat2.compare: tie
        seat2.pay: take ante, take raise
        """,
    ),
    "lucky8: a misdeal": (
        "published",
        table("8 8 4 4 3 5 7 7", {6: seat("A A 2 2 3 3 4 5 6", ante=5)}, misdealt_seat=6),
        """
        open: no-more-bets
        deal-hands: seat6 dealer
        count-cards: misdeal
        misdeal: return-all
        """,
    ),
    "knockout: the last box of round 1, with all the losers cleared first": (
        "published",
        table(
            layout(13, 20),
            {1: seat(round1=35, round2=5), 3: seat(no_match=10), 6: seat(round1=10)},
        ),
        """
        open: no-more-bets
        deal: 13 round1
        losers-first: losers
        seat3.next-to-clear: seat3
        seat3.clear: take no_match
        seat1.next-to-clear: seat1
        seat1.clear: take round2, push round1
        seat6.next: seat6
        seat6.pay: pay round1 5
        seat1.next: seat1
        seat1.pay: pay round1 17.5
        close: shuffle
        """,
    ),
    "knockout: a late bet and a card past the match, from a shoe": (
        "house",
        table(layout(14), {2: seat(round2=15)}, late_bet=SeatAmount(2, 500), card_past_match=True),
        """
        open: no-more-bets
        late-bet: refuse
        deal: 14 round2
        card-past-match: match-stands
        seat2.pay: pay round2 45
        close: discard
        """,
    ),
    "knockout: No Match, over the cap": (
        "low-cap",
        table(layout(), {5: seat(round4=5, no_match=5)}),
        """
        open: no-more-bets
        deal: 52 no_match
        losers-first: losers
        seat5.clear: take round4, push no_match
        seat5.cap: pay-cap
        seat5.pay: pay no_match 50
        close: shuffle
        """,
    ),
    "knockout: a match in the last box, and no winner": (
        "published",
        table(layout(52), {1: seat(no_match=5)}),
        """
        open: no-more-bets
        deal: 52 round4
        seat1.clear: take no_match
        close: shuffle
        """,
    ),
    "knockout: a win that rounds down to nothing": (
        "short-odds",
        table(layout(1), {1: seat(round1=25)}),
        """
        open: no-more-bets
        deal: 1 round1
        seat1.pay: pay round1 0
        close: shuffle
        """,
    ),
}


@pytest.mark.parametrize("name", ROUNDS)
def test_a_round_goes_as_it_is_written(name):
    house, case, steps = ROUNDS[name]
    drill = DRILL[f"{name.partition(':')[0]}.table"]
    assert keyed(drill, case, rules_for(drill, house)) == lines(steps)
    check(drill, case, rules_for(drill, house))
