"""High Card: one card is dealt, and a bet on High wins on an 8 or better. A whole game, in one file."""

from pathlib import Path

from trainer.core.deck import Deck
from trainer.core.edges import BetAnalysis, Outcome
from trainer.core.pays import WIN, Line, Odds, PayTable
from trainer.core.rules import Rules
from trainer.drills.answers import Choice, Chosen, Option
from trainer.drills.drill import Case, Drill, Skill
from trainer.drills.question import Question, Verdict, step_with_key
from trainer.house.game import Game, Solution
from trainer.house.par_sheet import Bars
from trainer.practice.exam import part_of, ready_exam
from trainer.practice.lesson import Lesson, Worked, solved
from trainer.scene.scene import Scene, as_dealt

DECK = Deck()


def is_high(cards):
    return cards[0].rank >= 8


def felt(cards):
    return Scene(str(Path(__file__).with_name("felt")), (as_dealt("card", cards, "card"),))


def script(case, rules):
    call = "High" if is_high(case.dealer) else "Low"
    form = Choice((Option("High", "High"), Option("Low", "Low")))
    question = Question(
        "Call", "High or low?", felt(case.dealer), form, ("An 8 or better is high.",)
    )
    return [
        step_with_key(
            question,
            Verdict(Chosen(call), f"It is the {case.dealer[0].name}.", call, felt(case.dealer)),
        )
    ]


def settle(rules, seat, cards):
    return (
        rules.settled(
            "high", seat.bets["high"], rules.table("high").odds() if is_high(cards) else None
        ),
    )


def analyze(rules, strategy):
    wins = sum(is_high((card,)) for card in DECK.cards)
    won, lost = rules.unit_net(rules.table("high").odds()), rules.unit_net(None)
    return (BetAnalysis("high", (Outcome("win", wins, won), Outcome("lose", 52 - wins, lost))),)


CALL = Drill(
    id="high.call",
    title="Call the card",
    group="Cards",
    summary="Say whether a card is high.",
    limit=5,
    dealer=lambda request: Case(DECK.draw(request.rng, 1)),
    script=script,
    skills=(Skill("edge", "7s and 8s", lambda case, rules: case.dealer[0].rank in (7, 8)),),
)

GAME = Game(
    id="high",
    title="High Card",
    rules=Rules((PayTable("high", (Line(WIN, Odds(1)),)),)),
    drills=(CALL,),
    cover=felt(DECK.read("Kh")),
    how_to_play=("One card is dealt. High wins on an 8 or better; the ace is low.",),
    lessons=(
        Lesson(
            "high.call", "High or low", "An 8 is high.", solved(CALL, Case(DECK.read("8s"))), CALL
        ),
    ),
    most_decks=1,
    most_seats=6,
    has_side_bet=False,
    hand_size=0,
    first_bets=("high",),
    pay_keys={},
    options=(),
    procedure=("Deal one card, and call it.",),
    exam=ready_exam("high", "High Card", part_of(CALL, 20)),
    bet_names={"high": "High"},
    deck=lambda rules: DECK,
    solve=lambda rules, cards: Solution({"high": is_high(cards)}, ()),
    check_round=lambda rules, seat, cards: DECK.check(cards),
    settle=settle,
    describe_round=lambda seat, cards: "High." if is_high(cards) else "Low.",
    analyze=analyze,
    figures=lambda rules: (Bars("Edge", {"High": float(analyze(rules, "")[0].house_edge)}, 0),),
    check=lambda rules, seat, cards: [
        Worked(felt(cards), "High." if cards and is_high(cards) else "Not high.")
    ],
)
