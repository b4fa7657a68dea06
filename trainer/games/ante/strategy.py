"""The strategy quiz: raise or fold, graded by the exact value of each."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase, Text
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.answers import Answer, Choice, Chosen, Option
from trainer.drills.cases import SeatCase
from trainer.drills.drill import DealRequest, Drill, Role, Skill
from trainer.drills.question import Question, Step, Verdict
from trainer.drills.settings import DealOptions, Setting, Switch
from trainer.games.ante.analysis import FOLD_VALUE, Pricing, play
from trainer.games.ante.hands import AnteHands, stakes
from trainer.games.ante.rules import ANTE
from trainer.games.ante.terms import STRATEGY
from trainer.scene.scene import DEALER, PLAYER, Mark, Placard, Scene, as_dealt, face_down

if TYPE_CHECKING:
    from trainer.games.ante.counts import Flags

_FORM = Choice((Option("raise", "Raise", "R"), Option("fold", "Fold", "F")))
_FAIR_CHART = 0.3
"""At the published pays the chart never gives up this many antes. Under others it may."""
_DOING = {"raise": "Raising", "fold": "Folding"}


def _cost(value: Fraction, stake: int) -> str:
    """How much more the worse choice loses, on average."""
    cents = round(abs(value - FOLD_VALUE) * stake)
    return f"{dollars(cents) if cents else 'under a cent'} on a {dollars(stake)} Ante, on average"


def describe_choice(value: Fraction, stake: int) -> str:
    """Says in dollars what raising comes to, and which play is best."""
    result = f"{'wins' if value > 0 else 'loses'} {dollars(abs(round(value * stake)))}"
    fold = f"a fold loses the {dollars(stake)} Ante"
    return f"On average a raise {result}, and {fold}. So {play(value >= FOLD_VALUE)}."


def _average(value: Fraction, stake: int) -> tuple[tuple[str, str], ...]:
    cents = round(value * stake)
    result = "Average win" if cents > 0 else "Average loss", dollars(abs(cents))
    return ("The Ante", dollars(stake)), result


def _seated(request: DealRequest, cards: Cards) -> SeatCase:
    return SeatCase((), Seat(cards, {ANTE: request.rules.stake}), request.options.as_dealt)


class Quiz(Struct, frozen=True):
    """One game's quiz. It deals each kind of hand directly, since pays can make any kind rare."""

    game: AnteHands
    chart: Callable[[Cards], bool] | None
    """The published chart, where it is not the optimal play."""
    close: tuple[Fraction, Fraction]
    """Values of raising between these make a close decision."""
    hint: Text
    limit: float
    reading_time: float = 0
    """The seconds that setting the hand adds, in a game that can be asked with it as dealt."""

    def value(self, case: SeatCase, rules: Rules) -> Fraction:
        return self.game.raise_value(case.seat.cards, rules)

    def chart_errs(self, case: SeatCase, rules: Rules) -> bool:
        raises = self.value(case, rules) >= FOLD_VALUE
        return self.chart is not None and self.chart(case.seat.cards) != raises

    def deal(self, request: DealRequest) -> SeatCase:
        cards = self.game.rules.deck.draw(request.rng, self.game.rules.hand_size)
        return _seated(request, cards)

    def script(self, case: SeatCase, rules: Rules) -> list[Step]:
        game = self.game
        seat = case.seat
        stake = rules.stake
        value = self.value(case, rules)
        described = game.describe(seat.cards)
        best = play(value >= FOLD_VALUE)
        other = play(value < FOLD_VALUE)
        felt = Scene(game.layout, stakes(seat, raised=False))
        show = as_dealt if case.as_dealt else game.show_hand
        hand = structs.replace(show(PLAYER, seat.cards, PLAYER), caption="The player's hand")
        # Only the backs show, so any cards serve for the dealer's.
        asked = felt.with_items(hand, face_down(DEALER, seat.cards, DEALER))
        hints = (str(self.hint), f"This hand has {described}.")
        near = abs(value - FOLD_VALUE) < _FAIR_CHART
        either = (self.chart_errs(case, rules) and near) or value == FOLD_VALUE
        why = f"It is best to {best}. {_DOING[other]} costs {_cost(value, stake)}."
        if value == FOLD_VALUE:
            why = f"With {described}, raising and folding are worth exactly the same."
        elif either:
            why = f"Both count as right. The chart says {other}, but that costs {_cost(value, stake)}."

        def judge(answer: Answer | None) -> Verdict:
            chosen = answer.option if isinstance(answer, Chosen) else ""
            right = chosen == best or (either and chosen == other)
            marks = {best: Mark.RIGHT, other: Mark.WRONG if chosen and not right else Mark.NONE}
            placards = (
                Placard(
                    spot,
                    name.title() + (" (the chart)" if either and name == other else ""),
                    _average(worth, stake),
                    marks[name],
                )
                for spot, name, worth in (("left", "raise", value), ("right", "fold", FOLD_VALUE))
            )
            worked = structs.replace(
                game.show_working(PLAYER, seat.cards, PLAYER), caption=described
            )
            scene = felt.with_items(worked, *placards)
            return Verdict(
                Chosen(best), why, f"With {described}, {best}.", scene, right, notable=either
            )

        return [Step(Question(STRATEGY, "Raise or fold?", asked, _FORM, hints), judge)]

    def _skill(
        self, id: str, title: Phrase, flag: Callable[[Pricing], "Flags"], weight: float
    ) -> Skill[SeatCase]:
        """Makes a skill of the hands that `flag` picks out under the rules in force."""
        analysis = self.game.analysis
        hands = lru_cache(maxsize=4)(lambda rules: flag(analysis.pricing(rules)))

        def fits(case: SeatCase, rules: Rules) -> bool:
            return bool(hands(rules)[analysis.counts().row(case.seat.cards)])

        def dealer(request: DealRequest) -> SeatCase:
            cards = self.game.hand_among(request.rng, hands(request.rules))
            return _seated(request, cards)

        return Skill(id, title, fits, weight, dealer, lambda rules: bool(hands(rules).any()))

    def drill(self) -> Drill[SeatCase]:
        def between(low: Fraction | None, high: Fraction | None) -> Callable[[Pricing], "Flags"]:
            return lambda pricing: pricing.worth_between(low, high)

        def chart_errs(pricing: Pricing) -> "Flags":
            return pricing.counts.chart ^ pricing.optimal

        low, high = self.close
        # Most fair deals are raises, so planted hands lean to folds to even the two.
        skills = [
            self._skill("raise", Phrase("Clear raises"), between(high, None), 0.4),
            self._skill("fold", Phrase("Clear folds"), between(None, low), 1.1),
            self._skill("close-raise", Phrase("Close raises"), between(FOLD_VALUE, high), 1.5),
            self._skill("close-fold", Phrase("Close folds"), between(low, FOLD_VALUE), 1.5),
        ]
        settings = [
            Setting("all", Phrase("All")),
            Setting("close", Phrase("Close decisions"), ("close-raise", "close-fold")),
        ]
        if self.reading_time:
            settings.append(
                Setting("as-dealt", Phrase("As dealt"), options=DealOptions(as_dealt=True))
            )
        if self.chart:
            skills.append(self._skill("chart", Phrase("Where the chart is wrong"), chart_errs, 0.3))
            settings.append(Setting("chart", Phrase("Chart errors"), ("chart",)))
        return Drill(
            id=f"{self.game.id}.strategy",
            title=Phrase("Raise or fold"),
            summary=Phrase(
                "Play the hand as a player should, and see what each choice wins or loses."
            ),
            limit=self.limit,
            role=Role.PLAYER,
            case_type=SeatCase,
            dealer=self.deal,
            script=self.script,
            skills=tuple(skills),
            switches=(Switch("hands", Phrase("Hands"), tuple(settings)),),
            extra_time=lambda options: self.reading_time * options.as_dealt,
            units=lambda case: 1 + round(self.reading_time / self.limit) * case.as_dealt,
        )
