"""A miss is named only when a misconception gives exactly that answer, and is priced exactly."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest

from tests.catalogue import DRILL, GAME, RULES, hand, judged
from trainer.core.cards import Card
from trainer.core.settlement import Seat
from trainer.drills.answers import Called, Chosen, Grouped, Numbered
from trainer.drills.cases import HandCase, SeatCase
from trainer.games.ante import cost
from trainer.games.lucky8 import analysis as lucky8
from trainer.games.lucky8.rules import count
from trainer.games.rummy import analysis as rummy
from trainer.games.rummy.rules import DECK, points


def grade(drill, dealer, answer, player="", step=""):
    """Judges one answer to a case that is written out."""
    game, _, name = drill.partition(".")
    case = HandCase(hand(game, dealer))
    if player:
        case = SeatCase(case.dealer, Seat(hand(game, player), {"ante": 1000}))
    return judged(DRILL[drill], case, RULES[drill], step or name, answer)


def named(verdict):
    """Gives the words of a verdict's mistake, if it has one."""
    return str(verdict.mistake.words) if verdict.mistake else ""


@pytest.mark.parametrize(
    ("cards", "said", "mistake"),
    [
        ("Kh Ah 5c", 5, "Counted K-A as a run"),
        ("Qh Kh Ah", 0, "Counted K-A as a run"),
        ("7h 7s 8h", 8, "Took the pair when the suited run was lower"),
        ("7h 7s 6h", 7, "Took the suited run when the pair was lower"),
        ("7h 7s 8h", 0, "Used one card in both a pair and a run"),
        ("4h 5s 9c", 9, "Counted an unsuited run"),
        ("10h Ks 3c", 3, "Paired cards that are only worth 10"),
        ("4h 5h 9c", 18, "Missed the suited run"),
        ("Ah 5s 9c", 25, "Counted the ace as 11"),
        ("4h 5s 9c", 17, ""),
        ("Jh Qs 3c", 3, ""),
    ],
)
def test_rummy_mistakes(cards, said, mistake):
    verdict = grade("rummy.score", cards, Numbered(said))
    assert (verdict.right, named(verdict)) == (False, mistake)


@pytest.mark.parametrize(
    ("drill", "cards", "answer", "mistake"),
    [
        ("set", "8 6 2 3 3 2 7 7", Grouped(((0,), (1, 2))), "Stopped at pairs"),
        ("count", "8 6 2 3 3 2 7 7", Called(("2", "5")), "Stopped at pairs"),
        (
            "set",
            "8 8 7 A 6 2 4 3",
            Grouped(((0,), (1,), (2, 3), (4, 5))),
            "Skipped the trade check",
        ),
        ("set", "JK 8 7 7 7 6 6 5", Grouped(((1,),)), "Left a joker out of the sets"),
        ("set", "8 8 7 A 6 2 4 3", Grouped(((0,), (2, 3))), ""),
    ],
)
def test_lucky8_mistakes(drill, cards, answer, mistake):
    assert named(grade(f"lucky8.{drill}", cards, answer)) == mistake


def test_showdown_mistakes_are_named_and_priced_at_the_bet_on_the_felt():
    joker = grade("lucky8.showdown", "JK 7 7 7 6 6 6 5", Chosen("no"), "A 2 3 4 6 7 8 8", "qualify")
    assert named(joker) == "Forgot that a joker qualifies" and not joker.cost
    assert 0 < joker.expected_cost < 4 * 1000
    tie = grade(
        "lucky8.showdown", "A 2 3 4 6 7 8 8", Called(("push", "push")), "A 2 3 4 6 7 8 8", "settle"
    )
    assert (named(tie), tie.cost) == ("Pushed a tie that loses", "Overpaid $20.")


def plain_price(players, true, read):
    """From each player hand's weight and its net under the true and the misread house hand."""
    total = sum(ways for _, ways in players)
    errors = [(read(each) - true(each), ways) for each, ways in players]
    return (
        Fraction(sum(error * ways for error, ways in errors if error > 0), total),
        Fraction(sum(-error * ways for error, ways in errors if error < 0), total),
    )


@pytest.mark.parametrize(
    ("cards", "said"), [("7h 7s 8h", 8), ("Kh Ah 5c", 5), ("10h Ks 3c", 3), ("9h 9s Kc", 28)]
)
def test_the_price_of_a_rummy_score_against_every_player_hand(cards, said):
    dealer = hand("rummy", cards)
    players = Counter(map(points, combinations(DECK.without(dealer), 3))).items()

    def net(house):
        def of(mine):
            if mine > 20:
                return -1
            if house > 20:
                return 1
            if mine > house:
                return -2
            if mine == house:
                return 0
            if mine == 0:
                return 5
            return 3 if mine <= 5 else 2

        return of

    price = cost.price(
        rummy.ANALYSIS, GAME["rummy"].rules, dealer, (-said,) if said <= 20 else None
    )
    expected = plain_price(players, net(points(dealer)), net(said))
    assert (price.overpaid, price.underpaid) == expected
    assert grade("rummy.score", cards, Numbered(said)).expected_cost == round(2500 * sum(expected))


def test_the_price_of_a_lucky8_setting_against_every_player_hand():
    dealer = hand("lucky8", "8 8 7 A 6 2 4 3")
    rules = GAME["lucky8"].rules
    left = {v: (10 if v == 8 else 8) - sum(card.rank == v for card in dealer) for v in range(1, 9)}
    players = [
        (tuple(map(Card, values)), prod(comb(left[v], n) for v, n in Counter(values).items()))
        for values in combinations_with_replacement(left, 8)
    ]

    def net(house):
        def of(cards):
            if lucky8.ANALYSIS.raise_value(cards, rules) < -1:
                return -1
            return 2 if count(cards).strength > house else -2

        return of

    price = cost.price(lucky8.ANALYSIS, rules, dealer, (4, -2))
    assert (price.overpaid, price.underpaid) == plain_price(players, net((4, -1)), net((4, -2)))
    assert price.overpaid > 0 == price.underpaid
