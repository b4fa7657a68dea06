"""A strategy quiz: ten questions from easy to close, and what its answers gave up."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec import Struct

from trainer.core.language import Phrase
from trainer.core.rules import Rules
from trainer.drills.drill import DealRequest, Drill
from trainer.practice.mode import Mode
from trainer.practice.plan import DealtCase, Plan, in_turns
from trainer.practice.played import PlayedCase

QUIZ_QUESTIONS = 10
_MOST_TRIES = 10


def quiz_plan(drills: Sequence[tuple[Drill, Rules]]) -> Plan:
    """Plans a quiz on one strategy drill, or on several in turn."""

    def deals(rng: Random) -> Iterator[DealtCase]:
        asked = list[object]()
        for number, (drill, rules) in enumerate(in_turns(rng, drills)):
            if not drill.strategy:
                raise ValueError(f"{drill.id} is no strategy drill")
            closeness = min(1, number / (QUIZ_QUESTIONS - 1))
            for _ in range(_MOST_TRIES):
                case = drill.strategy.deal(DealRequest(rng, rules), closeness)
                if case.gist not in asked:
                    break
            asked.append(case.gist)
            yield DealtCase(drill, rules, case)

    return Plan(Phrase("Strategy quiz"), Mode.PRACTICE, deals, QUIZ_QUESTIONS, is_quiz=True)


class QuizOutcome(Struct, frozen=True):
    """What a quiz comes to, beside its score."""

    cents_given_up: int
    """Against the best play, on average, with each bet at its game's stated stake."""
    rule: str
    rule_drill: Drill


def _cents_given_up(played: PlayedCase) -> int:
    dealt = played.dealt
    if not dealt.drill.strategy:
        return 0
    share = dealt.drill.strategy.given_up(dealt.case, dealt.rules, played.attempts[-1].answer)
    return round(share * dealt.rules.stake)


def quiz_outcome(played: Sequence[PlayedCase]) -> QuizOutcome:
    """Adds up some answers. The rule is that of the costliest miss, or with none of the last question."""
    worst = max(reversed(played), key=lambda each: (not each.right, _cents_given_up(each))).dealt
    strategy = worst.drill.strategy
    rule = strategy.rule(worst.case, worst.rules) if strategy else ""
    return QuizOutcome(sum(map(_cents_given_up, played)), rule, worst.drill)
