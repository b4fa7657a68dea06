"""The strategy quiz: raise or fold, graded by the exact value of each."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase, Text, tr
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.answers import Answer, Choice, Chosen, Option
from trainer.drills.cases import SeatCase
from trainer.drills.drill import DealRequest, Drill, Role, Skill
from trainer.drills.question import Question, Step, Verdict
from trainer.drills.settings import DealOptions, Setting, Switch
from trainer.games.ante.analysis import FOLD_VALUE, Pricing, play
from trainer.games.ante.cost import describe_average
from trainer.games.ante.hands import AnteHands, stakes
from trainer.games.ante.rules import ANTE
from trainer.games.ante.terms import STRATEGY
from trainer.scene.scene import DEALER, PLAYER, Mark, Placard, Scene, as_dealt, face_down

if TYPE_CHECKING:
    from trainer.games.ante.counts import Flags

_RAISE = play(raises=True)
_FOLD = play(raises=False)
_FAIR_CHART = 0.3
"""At the published pays the chart never gives up this many antes. Under others it may."""


def describe_choice(value: Fraction, stake: int) -> str:
    """Says in dollars what raising comes to, and which play is best."""
    amount = dollars(abs(round(value * stake)))
    ante = dollars(stake)
    if value > 0:
        return tr(
            "On average a raise wins {amount}, and a fold loses the {ante} Ante. So raise.",
            amount=amount,
            ante=ante,
        )
    if value >= FOLD_VALUE:
        return tr(
            "On average a raise loses {amount}, and a fold loses the {ante} Ante. So raise.",
            amount=amount,
            ante=ante,
        )
    return tr(
        "On average a raise loses {amount}, and a fold loses the {ante} Ante. So fold.",
        amount=amount,
        ante=ante,
    )


class _Decision(Struct, frozen=True):
    """The facts of one hand's choice."""

    value: Fraction
    """Of raising, in antes."""
    stake: int
    either_is_right: bool

    @property
    def raises(self) -> bool:
        """Whether raising is the best play."""
        return self.value >= FOLD_VALUE


def _explain(decision: _Decision, hand: str) -> str:
    """Says which play is best, and how much more the other loses."""
    if decision.value == FOLD_VALUE:
        return tr("With {hand}, raising and folding are worth exactly the same.", hand=hand)
    if decision.either_is_right and decision.raises:
        why = Phrase(
            "Both count as right. The chart says fold, but that costs {cost} on a {ante} Ante, on average."
        )
    elif decision.either_is_right:
        why = Phrase(
            "Both count as right. The chart says raise, but that costs {cost} on a {ante} Ante, on average."
        )
    elif decision.raises:
        why = Phrase("It is best to raise. Folding costs {cost} on a {ante} Ante, on average.")
    else:
        why = Phrase("It is best to fold. Raising costs {cost} on a {ante} Ante, on average.")
    cents = round(abs(decision.value - FOLD_VALUE) * decision.stake)
    return str(why.filled(cost=describe_average(cents), ante=dollars(decision.stake)))


def _placard(decision: _Decision, *, raises: bool, missed: bool) -> Placard:
    """Shows what one of the two plays comes to. It is marked wrong if the question was `missed`."""
    is_best = raises == decision.raises
    is_by_chart = decision.either_is_right and not is_best
    if raises:
        spot = "left"
        title = tr("Raise (the chart)") if is_by_chart else tr("Raise")
        cents = round(decision.value * decision.stake)
    else:
        spot = "right"
        title = tr("Fold (the chart)") if is_by_chart else tr("Fold")
        cents = -decision.stake
    lines = (
        (tr("The Ante"), dollars(decision.stake)),
        (tr("Average win") if cents > 0 else tr("Average loss"), dollars(abs(cents))),
    )
    if is_best:
        return Placard(spot, title, lines, Mark.RIGHT)
    return Placard(spot, title, lines, Mark.WRONG if missed else Mark.NONE)


def _worth_between(low: Fraction | None, high: Fraction | None) -> Callable[[Pricing], "Flags"]:
    return lambda pricing: pricing.worth_between(low, high)


def _where_the_chart_errs(pricing: Pricing) -> "Flags":
    return pricing.counts.chart ^ pricing.optimal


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

    def _deal(self, request: DealRequest) -> SeatCase:
        cards = self.game.rules.deck.draw(request.rng, self.game.rules.hand_size)
        return _seated(request, cards)

    def _weigh(self, cards: Cards, rules: Rules) -> _Decision:
        """Values a hand. To follow the chart counts as right too, where it gives up little."""
        value = self.game.raise_value(cards, rules)
        raises = value >= FOLD_VALUE
        chart_errs = self.chart is not None and self.chart(cards) != raises
        is_near = abs(value - FOLD_VALUE) < _FAIR_CHART
        either_is_right = value == FOLD_VALUE or (chart_errs and is_near)
        return _Decision(value, rules.stake, either_is_right)

    def _question(self, case: SeatCase, felt: Scene) -> Question:
        cards = case.seat.cards
        show = as_dealt if case.as_dealt else self.game.show_hand
        hand = structs.replace(show(PLAYER, cards, PLAYER), caption=tr("The player's hand"))
        # Only the backs show, so any cards serve for the dealer's.
        scene = felt.with_items(hand, face_down(DEALER, cards, DEALER))
        hints = (str(self.hint), tr("This hand has {hand}.", hand=self.game.describe(cards)))
        form = Choice((Option(_RAISE, tr("Raise"), "R"), Option(_FOLD, tr("Fold"), "F")))
        return Question(STRATEGY, tr("Raise or fold?"), scene, form, hints)

    def _script(self, case: SeatCase, rules: Rules) -> list[Step]:
        game = self.game
        cards = case.seat.cards
        decision = self._weigh(cards, rules)
        best = play(decision.raises)
        accepted = {_RAISE, _FOLD} if decision.either_is_right else {best}
        felt = Scene(game.layout, stakes(case.seat, raised=False))

        def judge(answer: Answer | None) -> Verdict:
            chosen = answer.option if isinstance(answer, Chosen) else ""
            right = chosen in accepted
            missed = bool(chosen) and not right
            hand = game.describe(cards)
            scene = felt.with_items(
                structs.replace(game.show_working(PLAYER, cards, PLAYER), caption=hand),
                _placard(decision, raises=True, missed=missed),
                _placard(decision, raises=False, missed=missed),
            )
            call = f"With {game.announce(cards)}, {best}."
            why = _explain(decision, hand)
            return Verdict(Chosen(best), why, call, scene, right, notable=decision.either_is_right)

        return [Step(self._question(case, felt), judge)]

    def _skill(
        self, id: str, title: Phrase, flag: Callable[[Pricing], "Flags"], weight: float
    ) -> Skill[SeatCase]:
        """Makes a skill of the hands that `flag` picks out under the rules in force."""
        analysis = self.game.analysis

        @lru_cache(maxsize=4)
        def hands(rules: Rules) -> "Flags":
            return flag(analysis.pricing(rules))

        def fits(case: SeatCase, rules: Rules) -> bool:
            return bool(hands(rules)[analysis.counts().row(case.seat.cards)])

        def dealer(request: DealRequest) -> SeatCase:
            cards = self.game.hand_among(request.rng, hands(request.rules))
            return _seated(request, cards)

        return Skill(id, title, fits, weight, dealer, lambda rules: bool(hands(rules).any()))

    def _skills(self) -> tuple[Skill[SeatCase], ...]:
        low, high = self.close
        # Most fair deals are raises, so planted hands lean to folds to even the two.
        skills = [
            self._skill("raise", Phrase("Clear raises"), _worth_between(high, None), 0.4),
            self._skill("fold", Phrase("Clear folds"), _worth_between(None, low), 1.1),
            self._skill(
                "close-raise", Phrase("Close raises"), _worth_between(FOLD_VALUE, high), 1.5
            ),
            self._skill("close-fold", Phrase("Close folds"), _worth_between(low, FOLD_VALUE), 1.5),
        ]
        if self.chart:
            title = Phrase("Where the chart is wrong")
            skills.append(self._skill("chart", title, _where_the_chart_errs, 0.3))
        return tuple(skills)

    def _hands_switch(self) -> Switch:
        settings = [
            Setting("all", Phrase("All")),
            Setting("close", Phrase("Close decisions"), ("close-raise", "close-fold")),
        ]
        if self.reading_time:
            settings.append(
                Setting("as-dealt", Phrase("As dealt"), options=DealOptions(as_dealt=True))
            )
        if self.chart:
            settings.append(Setting("chart", Phrase("Chart errors"), ("chart",)))
        return Switch("hands", Phrase("Hands"), tuple(settings))

    def _units(self, case: SeatCase) -> int:
        """A hand that must be set first counts as several questions."""
        return 1 + round(self.reading_time / self.limit) if case.as_dealt else 1

    def drill(self) -> Drill[SeatCase]:
        """Makes the quiz one of its game's drills."""
        return Drill(
            id=f"{self.game.id}.strategy",
            title=Phrase("Raise or fold"),
            summary=Phrase(
                "Play the hand as a player should, and see what each choice wins or loses."
            ),
            limit=self.limit,
            role=Role.PLAYER,
            case_type=SeatCase,
            dealer=self._deal,
            script=self._script,
            skills=self._skills(),
            switches=(self._hands_switch(),),
            extra_time=lambda options: self.reading_time if options.as_dealt else 0,
            units=self._units,
        )
