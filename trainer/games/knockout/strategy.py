"""The Knockout quiz: of two bets, which is better, what each pays and how often it wins."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial

from msgspec import structs

from trainer.core.edges import BetAnalysis
from trainer.core.errors import InputError
from trainer.core.language import Phrase, tr, tr_count
from trainer.core.money import dollars
from trainer.core.pays import WIN, Line, Odds, PayTable, read_odds
from trainer.core.rules import Rules
from trainer.core.words import listed, percent
from trainer.drills.answers import Answer, Called, Calls, Choice, Chosen, Field, Option
from trainer.drills.cases import BetFigure, BetsCase
from trainer.drills.drill import DealRequest, Drill, Role, Skill, Strategy
from trainer.drills.question import Question, Step, Verdict, step_with_key
from trainer.games.knockout.analysis import analyze
from trainer.games.knockout.layouts import FELT
from trainer.games.knockout.rules import BET_NAMES, BET_NUMBERS, MOST_DECKS, price
from trainer.games.knockout.strategy_cases import (
    FALSE_CHANCES,
    FALSE_ODDS,
    STAKE,
    deal_bets,
    is_capped,
)
from trainer.games.knockout.terms import CHANCE, EDGE, PAYS
from trainer.scene.scene import ChartCell, Flag, Mark, Placard, Scene, StrategyChart

_HIDDEN = "?"
_EDGE_RULE = Phrase(
    "Add 1 to the odds, and multiply by how often it wins. The higher result is better."
)
_COMPARING_FROM = 0.3
"""Of a quiz's closeness. Before that it asks for figures."""
_PAIRS_TO_CHOOSE_FROM = 4
_FIGURES_HINT = Phrase("Each round wins about a third as often as the one before, and pays more.")


def _odds_option(odds: Odds) -> Option:
    return Option(f"odds/{odds.win}/{odds.stake}", str(odds))


def _chance_option(chance: Fraction) -> Option:
    """Makes the option for a chance.

    Its id is the chance in thousandths, which is as much as its label shows.
    """
    thousandths = round(chance * 1000)
    return Option(f"chance/{thousandths}", percent(Fraction(thousandths, 1000)))


def _with_offer(rules: Rules, bet: str, offer: Odds) -> Rules:
    """Gives the rules of a table that pays another price on one bet."""
    # Reading the price again refuses one that no rules could hold.
    offered = PayTable(bet, (Line(WIN, read_odds(str(offer))),))
    pays = tuple(offered if table.bet == bet else table for table in rules.pays)
    return structs.replace(rules, pays=pays)


class _Quiz:
    """One case's two bets, with their exact figures, and each question that can be asked of them."""

    def __init__(self, case: BetsCase, rules: Rules) -> None:
        if case.offer:
            rules = _with_offer(rules, case.bets[1], case.offer)
        self._case = case
        self._rules = structs.replace(rules, decks=case.decks, stake=STAKE)
        self._every_bet = {each.bet: each for each in analyze(self._rules)}
        self._pair = [self._every_bet[bet] for bet in case.bets]
        self._better, self._worse = sorted(self._pair, key=lambda each: each.house_edge)

    def _pays(self, bet: BetAnalysis) -> Option:
        return _odds_option(price(self._rules, bet.bet))

    def _placard(self, spot: str, bet: BetAnalysis) -> Placard:
        ask = self._case.ask
        lines = (
            (tr("Pays"), _HIDDEN if ask == "pays" else str(self._pays(bet).label)),
            (tr("Wins"), str(_chance_option(bet.win_chance).label) if ask == "edge" else _HIDDEN),
            (tr("House edge"), _HIDDEN),
        )
        title = tr_count(
            "{bet}, {count} deck", "{bet}, {count} decks", self._case.decks, bet=BET_NAMES[bet.bet]
        )
        return Placard(spot, title, lines)

    def _chart(self) -> StrategyChart:
        """Lays out every bet, with a ring on the two figures that were asked about."""

        def row(figure: BetFigure, write: Callable[[BetAnalysis], object]) -> tuple[ChartCell, ...]:
            cells = []
            for bet in self._every_bet.values():
                is_here = figure == self._case.ask and bet in self._pair
                is_good = is_here and (figure != "edge" or bet is self._better)
                cells.append(ChartCell(str(write(bet)), is_good, is_here))
            return tuple(cells)

        rows = (
            (tr("Pays"), row("pays", lambda bet: self._pays(bet).label)),
            (tr("Wins"), row("chance", lambda bet: _chance_option(bet.win_chance).label)),
            (tr("House edge"), row("edge", lambda bet: percent(bet.house_edge, 2))),
        )
        decks = tr_count("{count} deck", "{count} decks", self._case.decks)
        return StrategyChart("chart", decks, tuple(BET_NAMES[bet] for bet in self._every_bet), rows)

    def _scene(self, *, answered: bool, hide_pays: bool = False) -> Scene:
        left, right = self._pair
        felt = structs.replace(FELT, hide_pays=hide_pays)
        felt = felt.with_items(Flag(left.bet, Mark.FOCUS), Flag(right.bet, Mark.FOCUS))
        if answered:
            return felt.with_items(self._chart())
        return felt.with_items(self._placard("left", left), self._placard("right", right))

    @property
    def gap(self) -> Fraction:
        """By how much the worse bet's house edge is the higher."""
        return self._worse.house_edge - self._better.house_edge

    def given_up(self, answer: Answer | None) -> Fraction:
        """Only the choice of a bet costs anything."""
        if self._case.ask != "edge" or answer == Chosen(self._better.bet):
            return Fraction()
        return self.gap

    def rule(self) -> str:
        """Gives the sentence that would have answered the question."""
        if self._case.ask == "edge":
            return str(_EDGE_RULE)
        if self._case.ask == "chance":
            return str(_FIGURES_HINT)
        prices = [self._pays(bet).label for bet in self._every_bet.values()]
        return tr("From Round 1 to No Match, the bets pay {prices}.", prices=listed(prices))

    def _edge_prompt(self) -> str:
        case = self._case
        rules = self._rules
        sentences = []
        if case.offer:
            bet = BET_NAMES[case.bets[1]]
            sentences.append(tr("Another table pays {odds} on {bet}.", odds=case.offer, bet=bet))
        sentences.append(tr("Which bet is better for the player?"))
        if any(is_capped(rules, price(rules, bet)) for bet in case.bets):
            stake = dollars(STAKE)
            cap = dollars(rules.cap)
            sentences.append(tr("The bet is {stake}, and the cap is {cap}.", stake=stake, cap=cap))
        return " ".join(sentences)

    def _explain_edge(self) -> str:
        def paid_back(bet: BetAnalysis) -> str:
            return dollars(round((1 - bet.house_edge) * STAKE))

        return tr(
            "For each {stake} that is bet, {better} pays back {more} on average, "
            "and {worse} pays back {less}.",
            stake=dollars(STAKE),
            better=BET_NAMES[self._better.bet],
            more=paid_back(self._better),
            worse=BET_NAMES[self._worse.bet],
            less=paid_back(self._worse),
        )

    def edge_step(self) -> Step:
        """Asks which bet is better for the player. Where they are level, either is right."""
        better = self._better
        # The felt prints this table's prices, which another table's would contradict.
        hide_pays = self._case.offer is not None
        options = tuple(
            Option(bet, BET_NAMES[bet], digit=str(BET_NUMBERS[bet])) for bet in self._case.bets
        )
        asked = self._scene(answered=False, hide_pays=hide_pays)
        question = Question(EDGE, self._edge_prompt(), asked, Choice(options), (str(_EDGE_RULE),))
        key = Verdict(
            Chosen(better.bet),
            self._explain_edge(),
            f"{BET_NAMES[better.bet]} is the better bet.",
            self._scene(answered=True, hide_pays=hide_pays),
        )
        level = [Chosen(each.bet) for each in self._pair if each.house_edge == better.house_edge]
        return step_with_key(question, key, also_right=level)

    def _figures_form(self, by_size: Iterable[Option]) -> Calls:
        """Offers both bets the same figures, by size, so that no key belongs to a bet."""
        options = tuple(dict.fromkeys(by_size))
        return Calls(tuple(Field(BET_NAMES[bet], options) for bet in self._case.bets))

    def pays_step(self) -> Step:
        """Asks what each bet pays, among true and false prices."""
        prices = [price(self._rules, bet) for bet in self._every_bet]
        prices += [FALSE_ODDS[at] for at in self._case.decoys]
        prices.sort(key=lambda odds: odds.ratio)
        form = self._figures_form(map(_odds_option, prices))
        asked = self._scene(answered=False, hide_pays=True)
        question = Question(PAYS, tr("What does each bet pay?"), asked, form, (str(_FIGURES_HINT),))

        first, second = self._pair
        first_name = BET_NAMES[first.bet]
        second_name = BET_NAMES[second.bet]
        first_odds = self._pays(first)
        second_odds = self._pays(second)
        why = tr_count(
            "With {count} deck, {first} pays {first_odds} and {second} pays {second_odds}.",
            "With {count} decks, {first} pays {first_odds} and {second} pays {second_odds}.",
            self._case.decks,
            first=first_name,
            first_odds=first_odds.label,
            second=second_name,
            second_odds=second_odds.label,
        )
        call = f"{first_name} pays {first_odds.label} and {second_name} pays {second_odds.label}."
        model = Called((first_odds.id, second_odds.id))
        return step_with_key(question, Verdict(model, why, call, self._scene(answered=True)))

    def chance_step(self) -> Step:
        """Asks how often each bet wins, among true and false chances."""
        chances = [bet.win_chance for bet in self._every_bet.values()]
        chances += [FALSE_CHANCES[at] for at in self._case.decoys]
        form = self._figures_form(map(_chance_option, sorted(chances)))
        prompt = tr("How often does each bet win?")
        asked = self._scene(answered=False)
        question = Question(CHANCE, prompt, asked, form, (str(_FIGURES_HINT),))

        first, second = self._pair
        first_name = BET_NAMES[first.bet]
        second_name = BET_NAMES[second.bet]
        first_share = _chance_option(first.win_chance)
        second_share = _chance_option(second.win_chance)
        why = tr_count(
            "With {count} deck, {first} wins {first_share} and {second} wins {second_share}.",
            "With {count} decks, {first} wins {first_share} and {second} wins {second_share}.",
            self._case.decks,
            first=first_name,
            first_share=first_share.label,
            second=second_name,
            second_share=second_share.label,
        )
        call = f"{first_name} wins {first_share.label} and {second_name} wins {second_share.label}."
        model = Called((first_share.id, second_share.id))
        return step_with_key(question, Verdict(model, why, call, self._scene(answered=True)))


def _script(case: BetsCase, rules: Rules) -> list[Step]:
    if not 1 <= case.decks <= MOST_DECKS:
        raise InputError(
            tr_count(
                "a shoe cannot hold {count} deck", "a shoe cannot hold {count} decks", case.decks
            )
        )
    quiz = _Quiz(case, rules)
    match case.ask:
        case "edge":
            return [quiz.edge_step()]
        case "pays":
            return [quiz.pays_step()]
        case "chance":
            return [quiz.chance_step()]


def _deal_for_quiz(request: DealRequest, closeness: float) -> BetsCase:
    if closeness < _COMPARING_FROM:
        return deal_bets(request.rng.choice(("pays", "chance")), request)
    pairs = [deal_bets("edge", request) for _ in range(_PAIRS_TO_CHOOSE_FROM)]
    pairs.sort(key=lambda case: _Quiz(case, request.rules).gap, reverse=True)
    share = (closeness - _COMPARING_FROM) / (1 - _COMPARING_FROM)
    return pairs[round(share * (len(pairs) - 1))]


def _skill(ask: BetFigure, title: Phrase, weight: float) -> Skill:
    def fits(case: BetsCase, rules: Rules) -> bool:
        return case.ask == ask

    return Skill(ask, title, fits, weight, partial(deal_bets, ask))


STRATEGY = Drill(
    id="knockout.strategy",
    title=Phrase("Compare the bets"),
    summary=Phrase("Of two bets, which is better, what does each pay, and how often does it win?"),
    limit=12,
    role=Role.PLAYER,
    case_type=BetsCase,
    dealer=partial(deal_bets, None),
    script=_script,
    strategy=Strategy(
        _deal_for_quiz,
        given_up=lambda case, rules, answer: _Quiz(case, rules).given_up(answer),
        rule=lambda case, rules: _Quiz(case, rules).rule(),
    ),
    skills=(
        _skill("edge", Phrase("Which bet is better"), weight=3),
        _skill("pays", Phrase("What each pays"), weight=1),
        _skill("chance", Phrase("How often each wins"), weight=1),
    ),
)
