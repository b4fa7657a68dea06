"""The Lucky 8's course."""

from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.core.words import percent
from trainer.drills.cases import HandCase, SeatCase
from trainer.drills.drill import PLAIN, DealRequest
from trainer.games.ante.lessons import bets_in_words, procedure, round_of, strategy_lesson
from trainer.games.ante.terms import COMPARE, QUALIFY
from trainer.games.lucky8 import hands
from trainer.games.lucky8.analysis import ANALYSIS
from trainer.games.lucky8.drills import CHECK, PAYOUT, SET, SHOWDOWN, STRATEGY, TABLE, needs_trade
from trainer.games.lucky8.ladder import beats_the_method
from trainer.games.lucky8.method import natural, taught
from trainer.games.lucky8.procedure import PROCEDURE
from trainer.games.lucky8.questions import QUESTIONS, first_round
from trainer.games.lucky8.reading import HANDS
from trainer.games.lucky8.rules import DECK, count
from trainer.games.lucky8.setting import HAND_SIZE, SET_TOTAL, Values, placed, values
from trainer.games.lucky8.terms import SET_HAND
from trainer.games.shared.lessons import calls_lesson, questions_lesson, round_lesson
from trainer.practice.lesson import ExampleFrame, Lesson, example_of
from trainer.scene.scene import DEALER, PLAYER, Mark, Row, Scene, as_dealt

_HAND = Scene("lucky8/hand")
_SEAT = Scene(HANDS.layout)


def _row(
    spot: str, cards: Cards, sets: tuple[Values, ...], caption: str = "", mark: Mark = Mark.NONE
) -> Row:
    return structs.replace(
        hands.set_row(spot, cards, spot, placed(cards, sets)), caption=caption, mark=mark
    )


def _natural_method(rules: Rules) -> list[ExampleFrame]:
    cards = DECK.read("6h 4s JK 2c 7d 2h 8c 2s")
    sets = natural(values(cards)).sets
    hints = hands.setting_hints(cards)
    frames = [
        ExampleFrame(_HAND.with_items(as_dealt(DEALER, cards, DEALER)), "Eight cards, as dealt.")
    ]
    for longest, hint in zip((1, 2, len(cards)), hints, strict=False):
        so_far = tuple(each for each in sets if len(each) <= longest)
        frames.append(ExampleFrame(_HAND.with_items(_row(DEALER, cards, so_far)), hint))
    return frames


def _trade_check(rules: Rules) -> list[ExampleFrame]:
    frames = []
    for text in ("As 2h 3d 4c 6s 7h 8d 8c", "Ah 2s 5d 7c 7h 7s 8h JK"):
        cards = DECK.read(text)
        first = natural(values(cards))
        last = taught(values(cards))
        before = _SEAT.with_items(_row(PLAYER, cards, first.sets, f"So far: {first.count}"))
        after = before.with_items(
            _row(DEALER, cards, last.sets, f"Traded: {last.count}", Mark.RIGHT)
        )
        frames.append(
            ExampleFrame(before, "The 8s and pairs are out, and no set is left. Is it the best?")
        )
        frames.append(ExampleFrame(after, hands.setting_hints(cards)[3]))
    return frames


@cache
def _beat_the_method() -> list[Values]:
    every = combinations_with_replacement(range(SET_TOTAL, 0, -1), HAND_SIZE)
    return list(filter(beats_the_method, every))


def _cards_of(hand: Values) -> Cards:
    return DECK.read(
        " ".join(f"{value}{suit}" for value, suit in zip(hand, "shdc" * 2, strict=True))
    )


def _deal_rare(request: DealRequest) -> HandCase:
    example = _cards_of(request.rng.choice(_beat_the_method()))
    return HandCase(HANDS.hand_like(request.rng, example))


def _what_it_misses(rules: Rules) -> list[ExampleFrame]:
    """Every hand that the method does not solve, commonest first."""
    counts = ANALYSIS.counts()
    ways = dict(zip(map(values, counts.hands()), counts.ways.tolist(), strict=True))
    missed = sorted(_beat_the_method(), key=lambda hand: -ways[hand])
    share = Fraction(sum(map(ways.__getitem__, missed)), sum(ways.values()))
    frames = []
    for hand in missed:
        cards = _cards_of(hand)
        method = taught(hand)
        best = structs.replace(
            hands.show_working(DEALER, cards, DEALER),
            caption=f"Best: {count(cards)}",
            mark=Mark.RIGHT,
        )
        scene = _SEAT.with_items(
            _row(PLAYER, cards, method.sets, f"By the method: {method.count}"), best
        )
        frames.append(
            ExampleFrame(
                scene, f"Only {len(missed)} hands beat the method: {percent(share, 3)} of deals."
            )
        )
    return frames


_THE_DECK = ExampleFrame(
    _HAND.with_items(as_dealt(DEALER, DECK.read("As 2h 3c 4d 5s 6h 7c 8d JK"), DEALER)),
    f"The deck has {len(DECK.cards)} cards: ace to 8, twice in each suit, and two jokers. "
    "An ace is 1, and a joker is 8.",
)

LESSONS = (
    round_lesson(
        PROCEDURE,
        QUESTIONS,
        first_round,
        _THE_DECK,
        bets_in_words(HANDS),
        "Each player plays against the dealer. Both group their cards into sets that add up to 8, "
        "and more sets wins. Cards in no set are called Side Cards.",
    ),
    Lesson(
        "lucky8.sets",
        Phrase("Make sets of 8"),
        Phrase(
            "A set is any cards that total exactly 8; an ace is 1 and a joker is 8. The rest are Side "
            "Cards. Take the 8s and jokers first, then pairs (two cards that make 8), then longer sets."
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
            round_of(HANDS, "8h 8s JK 6d 2c 7c 7d 5s", "8c 5h 3c 7h 7s 6s 6h 4d", 35, 5),
            round_of(
                HANDS, "8h JK 7c 7d 6d 6c 5s 5d", "8c 5h 3c 7h 7s 6s 6h 4d", 10, 17, folded=True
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
        example_of(CHECK, SeatCase((), Seat(DECK.read("5s 6d 5c 8h 3h 7d 7c 4s"), pile=(0, 1, 2)))),
        CHECK,
        ("false", "sound", "weak"),
    ),
    calls_lesson(PROCEDURE, QUESTIONS, "count", "no-qualify", "push", "misdeal"),
    procedure(HANDS, TABLE),
    questions_lesson(PROCEDURE, QUESTIONS, "tie", "folded", "lost", "qualify", "joker", "mis-set"),
    strategy_lesson(
        HANDS,
        STRATEGY,
        "At the usual pays, raise with three sets, or with two sets and at most two Side Cards.",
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
