"""Makes a Game of an Ante game's parts."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from trainer.core.cards import Cards
from trainer.core.money import DOLLAR
from trainer.core.pay_tables import PayKeys
from trainer.core.rules import Rules, default_rules
from trainer.core.settlement import Seat
from trainer.drills.drill import Drill
from trainer.games.ante.analysis import FOLD_VALUE
from trainer.games.ante.checker import check
from trainer.games.ante.hands import DEALER, PLAYER, AnteHands, stakes
from trainer.games.ante.rules import ANTE, BONUS
from trainer.games.ante.strategy import antes, play
from trainer.house.game import Game, HouseOption, Solution
from trainer.house.par_sheet import Figure
from trainer.practice.exam import ExamPart, ready_exam
from trainer.practice.lesson import Lesson
from trainer.scene.scene import Scene

_PROCEDURE = (
    "Call “no more bets”. Deal from your far left, clockwise, and to yourself last.",
    "Have a wrong raise corrected. Take the folds, and settle their side bets.",
    "Read the house hand, then settle from your far right, one seat at a time.",
    "Take a seat's losing bets first, then pay each winner beside its stake.",
    "Refuse a late bet. A wrong number of cards voids the round: call the floor.",
)


def ante_game(
    game: AnteHands,
    *,
    title: str,
    drills: tuple[Drill, ...],
    cover: tuple[str, str],
    how_to_play: tuple[str, ...],
    lessons: tuple[Lesson, ...],
    read_hand: Callable[[Cards], Solution],
    most_seats: int,
    pay_keys: Mapping[str, PayKeys],
    option: HouseOption,
    exam: Sequence[ExamPart],
    figures: Callable[[Rules], tuple[Figure, ...]],
) -> Game:
    """`cover` is the player's and the dealer's cards for the home screen's picture."""

    def solve(rules: Rules, cards: Cards) -> Solution:
        game.rules.check_hand(cards)
        hand, qualifies = read_hand(cards), game.rules.qualifies(cards)
        value = game.raise_value(cards, rules)
        best = play(value >= FOLD_VALUE)
        facts: Mapping[str, object] = {
            "qualifies": qualifies,
            "best": best,
            "raise_ev": float(value),
        }
        lines = (
            ("As the dealer's hand", "qualifies" if qualifies else "does not qualify"),
            ("Best play", best),
            ("Value of raising", f"{antes(value)} antes (a fold is −1)"),
        )
        return Solution({**hand.facts, **facts}, hand.lines + lines)

    player, dealer = map(game.rules.deck.read, cover)
    hands = game.show_working(PLAYER, player, PLAYER), game.show_working(DEALER, dealer, DEALER)
    return Game(
        id=game.id,
        title=title,
        rules=default_rules(game.id),
        most_decks=1,
        most_seats=most_seats,
        has_side_bet=True,
        hand_size=game.rules.hand_size,
        first_bets=(ANTE, BONUS),
        pay_keys=pay_keys,
        options=(option,),
        procedure=_PROCEDURE,
        exam=ready_exam(game.id, title, *exam),
        bet_names=game.rules.bet_names,
        drills=drills,
        cover=Scene(
            game.layout, (*hands, *stakes(Seat(bets={ANTE: 35 * DOLLAR, BONUS: 5 * DOLLAR})))
        ),
        how_to_play=how_to_play,
        lessons=lessons,
        deck=lambda rules: game.rules.deck,
        solve=solve,
        check_round=lambda rules, seat, cards: game.rules.check_round(seat, cards),
        settle=game.rules.settle,
        describe_round=game.describe_round,
        analyze=game.analysis.analyze,
        figures=figures,
        check=partial(check, game),
    )
