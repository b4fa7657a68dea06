"""The strategy quiz: raise or fold, graded by the exact value of each."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase, Text, tr
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.answers import Answer, Choice, Chosen, Option
from trainer.drills.cases import SeatCase
from trainer.drills.drill import DealRequest, Drill, Role, Skill, Strategy
from trainer.drills.question import Question, Step, Verdict
from trainer.drills.settings import DealOptions, Setting, Switch
from trainer.games.ante.analysis import FOLD_VALUE, Pricing, play
from trainer.games.ante.chart import ChartMaker, Plays, best_plays
from trainer.games.ante.hands import AnteHands, stakes
from trainer.games.ante.rules import ANTE
from trainer.games.ante.terms import STRATEGY
from trainer.scene.scene import DEALER, PLAYER, Scene, as_dealt, face_down

if TYPE_CHECKING:
    from trainer.games.ante.counts import Flags

_RAISE = play(raises=True)
_FOLD = play(raises=False)
_FAIR_CHART = 0.3
"""At the published pays the chart never gives up this many antes. Under others it may."""
_CLOSE_FROM = 0.4
_CLOSEST_FROM = 0.75
"""Of a quiz's closeness. The closest hands are the nearest to the line of a few."""
_HANDS_TO_CHOOSE_FROM = 4
_AS_DEALT_FROM = 0.2
_AS_DEALT_SHARE = 0.4
_MOST_TRIES = 20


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
    either_is_right: bool

    @property
    def raises(self) -> bool:
        """Whether raising is the best play."""
        return self.value >= FOLD_VALUE


def _worth_between(low: Fraction | None, high: Fraction | None) -> Callable[[Pricing], "Flags"]:
    return lambda pricing: pricing.worth_between(low, high)


def _where_the_chart_errs(pricing: Pricing) -> "Flags":
    return pricing.counts.chart ^ pricing.optimal


def _seated(request: DealRequest, cards: Cards) -> SeatCase:
    return SeatCase((), Seat(cards, {ANTE: request.rules.stake}), request.options.as_dealt)


class Quiz(Struct, frozen=True):
    """One game's quiz. It deals each kind of hand directly, since pays can make any kind rare."""

    game: AnteHands
    charts: ChartMaker
    published_chart: Callable[[Cards], bool] | None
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
        chart_errs = self.published_chart is not None and self.published_chart(cards) != raises
        is_near = abs(value - FOLD_VALUE) < _FAIR_CHART
        either_is_right = value == FOLD_VALUE or (chart_errs and is_near)
        return _Decision(value, either_is_right)

    def _plays(self, rules: Rules) -> Plays:
        return best_plays(self.game.analysis, rules)

    def _is_exception(self, cards: Cards, rules: Rules) -> bool:
        """Whether a hand's own cards make the other play better than the chart's."""
        by_chart = self._plays(rules)[self.game.rules.strength(cards)]
        return by_chart != self._weigh(cards, rules).raises

    def _explain(self, cards: Cards, rules: Rules) -> str:
        decision = self._weigh(cards, rules)
        hand = self.game.describe(cards)
        if decision.value == FOLD_VALUE:
            return tr("With {hand}, raising and folding are worth exactly the same.", hand=hand)
        if decision.either_is_right and decision.raises:
            return tr(
                "Both count as right. The published chart folds, but with these very cards a raise is better."
            )
        if decision.either_is_right:
            return tr(
                "Both count as right. The published chart raises, but with these very cards a fold is better."
            )
        if not self._is_exception(cards, rules):
            return self.charts.rule(self._plays(rules))
        if decision.raises:
            return tr("This hand is an exception to the chart: with these very cards, raise.")
        return tr("This hand is an exception to the chart: with these very cards, fold.")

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
            scene = felt.with_items(
                structs.replace(
                    game.show_working(PLAYER, cards, PLAYER), caption=game.describe(cards)
                ),
                self.charts.chart(self._plays(rules), game.rules.strength(cards)),
            )
            call = f"With {game.announce(cards)}, {best}."
            why = self._explain(cards, rules)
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
        if self.published_chart:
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
        if self.published_chart:
            settings.append(Setting("chart", Phrase("Chart errors"), ("chart",)))
        return Switch("hands", Phrase("Hands"), tuple(settings))

    def _units(self, case: SeatCase) -> int:
        """A hand that must be set first counts as several questions."""
        return 1 + round(self.reading_time / self.limit) if case.as_dealt else 1

    def _quiz_hand(self, request: DealRequest, skill: Skill[SeatCase]) -> Cards:
        """A quiz asks only hands that its chart plays right."""
        is_possible = skill.possible(request.rules)
        dealer = skill.dealer if skill.dealer and is_possible else self._deal
        for _ in range(_MOST_TRIES):
            cards = dealer(request).seat.cards
            if not self._is_exception(cards, request.rules):
                break
        return cards

    def _deal_for_quiz(
        self, skills: Sequence[Skill[SeatCase]], request: DealRequest, closeness: float
    ) -> SeatCase:
        """Raises and folds come equally often, at every closeness."""
        rng = request.rng
        rules = request.rules
        ids = ("raise", "fold") if closeness < _CLOSE_FROM else ("close-raise", "close-fold")
        skill = rng.choice([each for each in skills if each.id in ids])
        count = _HANDS_TO_CHOOSE_FROM if closeness >= _CLOSEST_FROM else 1
        hands = [self._quiz_hand(request, skill) for _ in range(count)]
        cards = min(hands, key=lambda each: abs(self.game.raise_value(each, rules) - FOLD_VALUE))
        may_be_unset = bool(self.reading_time) and closeness >= _AS_DEALT_FROM
        as_dealt = may_be_unset and rng.random() < _AS_DEALT_SHARE
        return structs.replace(_seated(request, cards), as_dealt=as_dealt)

    def _given_up(self, case: SeatCase, rules: Rules, answer: Answer | None) -> Fraction:
        decision = self._weigh(case.seat.cards, rules)
        if answer == Chosen(play(decision.raises)):
            return Fraction()
        return abs(decision.value - FOLD_VALUE)

    def _rule(self, case: SeatCase, rules: Rules) -> str:
        return self.charts.rule(self._plays(rules))

    def drill(self) -> Drill[SeatCase]:
        """Makes the quiz one of its game's drills."""
        skills = self._skills()
        return Drill(
            id=f"{self.game.id}.strategy",
            title=Phrase("Raise or fold"),
            summary=Phrase("Play the hand as a player should, and see its place on the chart."),
            limit=self.limit,
            role=Role.PLAYER,
            case_type=SeatCase,
            dealer=self._deal,
            script=self._script,
            skills=skills,
            strategy=Strategy(partial(self._deal_for_quiz, skills), self._given_up, self._rule),
            switches=(self._hands_switch(),),
            extra_time=lambda options: self.reading_time if options.as_dealt else 0,
            units=self._units,
        )
