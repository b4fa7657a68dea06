"""The Lucky 8's course."""

from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, cycle

from msgspec import structs

from trainer.core.cards import Card, Cards, Suit
from trainer.core.language import Phrase, tr, tr_count
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.core.words import percent
from trainer.drills.cases import HandCase, SeatCase
from trainer.drills.drill import PLAIN, DealRequest
from trainer.games.ante.lessons import bets_in_words, order_lesson, round_of, strategy_lesson
from trainer.games.ante.terms import COMPARE, QUALIFY
from trainer.games.lucky8.analysis import ANALYSIS
from trainer.games.lucky8.drills import (
    CHECK,
    LIVE,
    ONE_HAND,
    ONE_SEAT,
    PAYOUT,
    SET,
    SHOWDOWN,
    STRATEGY,
    needs_trade,
)
from trainer.games.lucky8.hands import set_row, show_working
from trainer.games.lucky8.ladder import beats_the_method
from trainer.games.lucky8.method import natural, taught
from trainer.games.lucky8.procedure import PROCEDURE
from trainer.games.lucky8.questions import QUESTIONS, first_round
from trainer.games.lucky8.reading import HANDS
from trainer.games.lucky8.rules import DECK, count
from trainer.games.lucky8.setting import HAND_SIZE, SET_TOTAL, SetValues, Values, placed, values
from trainer.games.lucky8.terms import SET_HAND
from trainer.games.lucky8.words import describe_count, natural_hints, trade_hint
from trainer.games.shared.lessons import calls_lesson, questions_lesson, round_lesson
from trainer.practice.lesson import ExampleFrame, Lesson, example_of
from trainer.scene.scene import DEALER, PLAYER, Mark, Row, Scene, as_dealt
from trainer.shift.trouble_lesson import trouble_lesson


def _row(
    spot: str, cards: Cards, sets: SetValues, caption: str = "", mark: Mark = Mark.NONE
) -> Row:
    row = set_row(spot, cards, spot, placed(cards, sets))
    return structs.replace(row, caption=caption, mark=mark)


def _natural_method(rules: Rules) -> list[ExampleFrame]:
    cards = DECK.read("6h 4s JK 2c 7d 2h 8c 2s")
    sets = natural(values(cards)).sets
    dealt = ONE_HAND.with_items(as_dealt(DEALER, cards, DEALER))
    frames = [ExampleFrame(dealt, tr("Eight cards, as dealt."))]
    longest_at_each_hint = (1, 2, HAND_SIZE)
    for longest, hint in zip(longest_at_each_hint, natural_hints(cards), strict=True):
        so_far = tuple(each for each in sets if len(each) <= longest)
        frames.append(ExampleFrame(ONE_HAND.with_items(_row(DEALER, cards, so_far)), hint))
    return frames


def _one_trade(cards: Cards) -> list[ExampleFrame]:
    untraded = natural(values(cards))
    traded = taught(values(cards))
    untraded_caption = tr("So far: {worth}", worth=describe_count(untraded.count))
    traded_caption = tr("Traded: {worth}", worth=describe_count(traded.count))
    before = ONE_SEAT.with_items(_row(PLAYER, cards, untraded.sets, untraded_caption))
    after = before.with_items(_row(DEALER, cards, traded.sets, traded_caption, Mark.RIGHT))
    return [
        ExampleFrame(before, tr("The 8s and pairs are out, and no set is left. Is it the best?")),
        ExampleFrame(after, trade_hint(traded.trades[0])),
    ]


def _trade_check(rules: Rules) -> list[ExampleFrame]:
    return [
        *_one_trade(DECK.read("As 2h 3d 4c 6s 7h 8d 8c")),
        *_one_trade(DECK.read("Ah 2s 5d 7c 7h 7s 8h JK")),
    ]


@cache
def _rare_hands() -> list[Values]:
    """Lists every hand that the taught method does not solve."""
    every_hand = combinations_with_replacement(range(SET_TOTAL, 0, -1), HAND_SIZE)
    return list(filter(beats_the_method, every_hand))


def _cards_of(hand: Values) -> Cards:
    """Gives a hand's values the suits in turn."""
    return tuple(Card(value, suit) for value, suit in zip(hand, cycle(Suit)))


def _deal_rare(request: DealRequest) -> HandCase:
    example = _cards_of(request.rng.choice(_rare_hands()))
    return HandCase(HANDS.hand_like(request.rng, example))


def _method_beside_best(hand: Values) -> Scene:
    cards = _cards_of(hand)
    method = taught(hand)
    method_caption = tr("By the method: {worth}", worth=describe_count(method.count))
    best_caption = tr("Best: {worth}", worth=describe_count(count(cards)))
    best = structs.replace(
        show_working(DEALER, cards, DEALER), caption=best_caption, mark=Mark.RIGHT
    )
    return ONE_SEAT.with_items(_row(PLAYER, cards, method.sets, method_caption), best)


def _what_it_misses(rules: Rules) -> list[ExampleFrame]:
    """Shows every hand that the method does not solve, commonest first."""
    counts = ANALYSIS.counts()
    ways = dict(zip(map(values, counts.hands()), counts.ways.tolist(), strict=True))
    missed = sorted(_rare_hands(), key=lambda hand: -ways[hand])
    share = Fraction(sum(ways[hand] for hand in missed), sum(ways.values()))
    caption = tr_count(
        "Only {count} hand beats the method: {share} of deals.",
        "Only {count} hands beat the method: {share} of deals.",
        len(missed),
        share=percent(share, 3),
    )
    return [ExampleFrame(_method_beside_best(hand), caption) for hand in missed]


_THE_DECK = ExampleFrame(
    ONE_HAND.with_items(as_dealt(DEALER, DECK.read("As 2h 3c 4d 5s 6h 7c 8d JK"), DEALER)),
    Phrase(
        "The deck has {cards} cards: ace to 8, twice in each suit, and two jokers. "
        "An ace is 1, and a joker is 8.",
        cards=len(DECK.cards),
    ),
)
_FALSE_PILE = Seat(DECK.read("5s 6d 5c 8h 3h 7d 7c 4s"), pile=(0, 1, 2))
"""Its 5, 6 and 5 total 16, but make no set."""

LESSONS = (
    round_lesson(
        PROCEDURE,
        QUESTIONS,
        first_round,
        _THE_DECK,
        bets_in_words(HANDS),
        Phrase(
            "Each player plays against the dealer. Both group their cards into sets that add up to 8, "
            "and more sets wins. Cards in no set are Side Cards: with equal sets, fewer of them wins."
        ),
    ),
    Lesson(
        "lucky8.sets",
        Phrase("Make sets of 8"),
        Phrase(
            "A set is any cards that total exactly 8. Take the 8s and jokers first, then pairs that make 8, "
            "then longer sets. Leave as few Side Cards as you can: they decide between equal sets."
        ),
        _natural_method,
        SET,
        (PLAIN, "joker", "long-set"),
    ),
    Lesson(
        "lucky8.trade",
        Phrase("The trade check"),
        Phrase(
            "For one hand in three, 8s, pairs and longer sets are not yet the best. So check each set: "
            "can one or two of its cards be swapped for more Side Cards of the same total? "
            "After a trade, look for a new set."
        ),
        _trade_check,
        SET,
        ("trade",),
        needed_for=needs_trade,
    ),
    Lesson(
        "lucky8.showdown",
        Phrase("Qualify and compare"),
        Phrase(
            "The dealer's hand qualifies with an 8 or a joker. Without one, the Ante wins and In to Win "
            "pushes: it stays with the player. With one, more sets wins, then fewer Side Cards, "
            "and a tie goes to the dealer."
        ),
        example_of(
            SHOWDOWN,
            round_of(HANDS, "8h 6d 2c 4s 3h As 7c 8d", "JK 5h 3c 4d 4c 7h 6s 2d"),
            round_of(HANDS, "8h 7d 7c 6s 6h 5s 5c 4d", "7h Ac 6d 2c 5h 3c 4s 4h"),
        ),
        SHOWDOWN,
        ("win", "no-qualify", "tie"),
        steps=(QUALIFY, SET_HAND, COMPARE),
    ),
    Lesson(
        "lucky8.pay",
        Phrase("Pay the bets"),
        Phrase(
            "A payout is only what is won, set down beside the bet. The Lucky 8 bet counts the "
            "player's 8s and jokers. It does not matter who wins, and it is paid after a fold too."
        ),
        example_of(
            PAYOUT,
            round_of(HANDS, "8h 8s JK 6d 2c 7c 7d 5s", "8c 5h 3c 7h 7s 6s 6h 4d", ante=35, bonus=5),
            round_of(
                HANDS,
                "8h JK 7c 7d 6d 6c 5s 5d",
                "8c 5h 3c 7h 7s 6s 6h 4d",
                ante=10,
                bonus=17,
                folded=True,
            ),
        ),
        PAYOUT,
        ("win", "lose", "folded-bonus"),
    ),
    Lesson(
        "lucky8.check",
        Phrase("Check a player's hand"),
        Phrase(
            "A player shows all their sets in one pile, and their Side Cards apart. Split the pile "
            "yourself: a total of 16 is not always two sets. Then see if the hand can do better."
        ),
        example_of(CHECK, SeatCase((), _FALSE_PILE)),
        CHECK,
        ("false", "sound", "weak"),
    ),
    calls_lesson(PROCEDURE, QUESTIONS, "count", "no-qualify", "push", "misdeal"),
    order_lesson(PROCEDURE, LIVE),
    trouble_lesson(PROCEDURE, LIVE),
    questions_lesson(PROCEDURE, QUESTIONS, "tie", "folded", "lost", "qualify", "joker", "mis-set"),
    strategy_lesson(
        HANDS,
        STRATEGY,
        Phrase(
            "At the usual pays, raise with three sets, or with two sets and at most two Side Cards."
        ),
        "8h 6d 2c 5s 3h 7c 7d 6s",
        "8h 7h 7s 6c 6h 5d 5c 4d",
        "4h 3c As 5d 2c Ah 7s 7d",
    ),
    Lesson(
        "lucky8.misses",
        Phrase("Rare hands"),
        Phrase(
            "A few hands full of low cards do better if you break up a whole set, and no trade finds "
            "that. When a hand has many aces, 2s and 3s, try a second way before you call it."
        ),
        _what_it_misses,
        SET,
        needed_for=lambda cards: beats_the_method(values(cards)),
        dealer=_deal_rare,
    ),
)
