"""The strategy quiz: raise or fold, graded by the exact value of each."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from msgspec import Struct

from trainer.core.cards import Cards
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.answers import Answer, Choice, Chosen, Option
from trainer.drills.drill import Case, DealRequest, Drill, Setting, Skill, Switch
from trainer.drills.question import Question, Step, Verdict
from trainer.games.ante.analysis import FOLD_VALUE
from trainer.games.ante.hands import DEALER, PLAYER, AnteHands, stakes
from trainer.games.ante.rules import ANTE
from trainer.scene.scene import Mark, Placard, Scene, face_down

_FORM = Choice((Option("raise", "Raise", "R"), Option("fold", "Fold", "F")))
_FAIR_CHART = 0.3
"""At the published pays the chart never gives up this many antes. Under others it may."""
_DOING = {"raise": "Raising", "fold": "Folding"}


def play(raises: bool) -> str:
    return "raise" if raises else "fold"


def antes(value: Fraction) -> str:
    return f"{float(value):+.4f}".replace("-", "−")


def _cost(value: Fraction, stake: int) -> str:
    """What the worse choice gives up, on average."""
    gap = abs(value - FOLD_VALUE)
    cents = round(gap * stake)
    money = dollars(cents) if cents else "under a cent"
    return f"{money} on a {dollars(stake)} Ante, on average ({float(gap):.4f} antes)"


class Quiz(Struct, frozen=True):
    game: AnteHands
    chart: Callable[[Cards], bool] | None
    """The published chart, where it is not the optimal play."""
    close: tuple[float, float]
    """Values of raising between these make a close decision."""
    hint: str
    limit: float

    def value(self, case: Case, rules: Rules) -> Fraction:
        return self.game.raise_value(case.seats[0].cards, rules)

    def chart_errs(self, case: Case, rules: Rules) -> bool:
        raises = self.value(case, rules) >= FOLD_VALUE
        return self.chart is not None and self.chart(case.seats[0].cards) != raises

    def deal(self, request: DealRequest) -> Case:
        cards = self.game.rules.deck.draw(request.rng, self.game.rules.hand_size)
        return Case(seats=(Seat(cards, {ANTE: request.rules.stake}),))

    def script(self, case: Case, rules: Rules) -> list[Step]:
        game, (seat,), stake = self.game, case.seats, rules.stake
        value, described = self.value(case, rules), game.describe(seat.cards)
        best, other = play(value >= FOLD_VALUE), play(value < FOLD_VALUE)
        felt = Scene(game.layout, stakes(seat, raised=False))
        hand = replace(game.show_hand(PLAYER, seat.cards, PLAYER), caption="The player's hand")
        # Only the backs show, so any cards serve for the dealer's.
        asked = felt.with_items(hand, face_down(DEALER, seat.cards, DEALER))
        hints = (self.hint, f"This hand has {described}.")
        near = abs(value - FOLD_VALUE) < _FAIR_CHART
        either = (self.chart_errs(case, rules) and near) or value == FOLD_VALUE
        why = f"Best is to {best}. {_DOING[other]} costs {_cost(value, stake)}."
        if value == FOLD_VALUE:
            why = f"With {described}, raising and folding are worth exactly the same."
        elif either:
            why = f"Both count as right. Best is to {best}; the chart's {other} gives up {_cost(value, stake)}."

        def judge(answer: Answer | None) -> Verdict:
            chosen = answer.option if isinstance(answer, Chosen) else ""
            right = chosen == best or (either and chosen == other)
            marks = {best: Mark.RIGHT, other: Mark.WRONG if chosen and not right else Mark.NONE}
            placards = (
                Placard(
                    spot,
                    name.title() + (" (the chart)" if either and name == other else ""),
                    (
                        ("Value in antes", antes(worth)),
                        (
                            f"On {dollars(stake)}",
                            dollars(round(worth * stake), signed=True).replace("-", "−"),
                        ),
                    ),
                    marks[name],
                )
                for spot, name, worth in (("left", "raise", value), ("right", "fold", FOLD_VALUE))
            )
            worked = replace(game.show_working(PLAYER, seat.cards, PLAYER), caption=described)
            scene = felt.with_items(worked, *placards)
            return Verdict(
                Chosen(best), why, f"With {described}, {best}.", scene, right, notable=either
            )

        return [Step(Question("Strategy", "Raise or fold?", asked, _FORM, hints), judge)]

    def drill(self) -> Drill:
        def between(low: float, high: float) -> Callable[[Case, Rules], bool]:
            return lambda case, rules: low <= self.value(case, rules) < high

        low, high = self.close
        # Most fair deals are raises, so planted hands lean to folds to even the two.
        skills = [
            Skill("raise", "Clear raises", between(high, float("inf")), 0.4),
            Skill("fold", "Clear folds", between(float("-inf"), low), 1.1),
            Skill("close-raise", "Close raises", between(-1, high), 1.5),
            Skill("close-fold", "Close folds", between(low, -1), 1.5),
        ]
        if self.chart:
            skills.append(Skill("chart", "Where the chart is wrong", self.chart_errs, 0.3))
        settings = [Setting("All"), Setting("Close decisions", ("close-raise", "close-fold"))]
        if self.chart:
            settings.append(Setting("Chart errors", ("chart",)))
        return Drill(
            id=f"{self.game.id}.strategy",
            title="Raise or fold",
            group="Strategy",
            summary="Play the hand as a player should, and see the exact value of each choice.",
            limit=self.limit,
            dealer=self.deal,
            script=self.script,
            skills=tuple(skills),
            switches=(Switch("Hands", tuple(settings)),),
        )
