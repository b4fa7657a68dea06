"""The Knockout quiz: of two bets, which gives up less, what each pays and how often it wins."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import combinations

from msgspec import structs

from trainer.core.edges import BetAnalysis
from trainer.core.errors import InputError
from trainer.core.money import DOLLAR, dollars
from trainer.core.pays import Odds
from trainer.core.rules import Rules
from trainer.core.words import counted, listed, percent
from trainer.drills.answers import Called, Calls, Choice, Chosen, Field, Option
from trainer.drills.cases import BetFigure, BetsCase
from trainer.drills.drill import DealRequest, Drill, Role, Skill
from trainer.drills.question import Question, Step, Verdict, step_with_key
from trainer.drills.terms import StepKind
from trainer.games.knockout.analysis import analyze
from trainer.games.knockout.layouts import FELT
from trainer.games.knockout.rules import BET_NAMES, MOST_DECKS, NO_MATCH, ROUNDS, price
from trainer.games.knockout.terms import CHANCE, EDGE, PAYS
from trainer.scene.scene import Flag, Mark, Placard

_STAKE = 100 * DOLLAR
_PAIRS = list(combinations(BET_NAMES, 2))
_CLOSE = ROUNDS[2:]
"""The one pair whose order turns on the number of decks."""
# Round 1 is always the best bet and No Match the worst, so the pairs between them come most.
_PAIR_WEIGHTS = [
    24 if pair == _CLOSE else 1 if ROUNDS[0] in pair else 2 if NO_MATCH in pair else 7
    for pair in _PAIRS
]
_FALSE_ODDS = [Odds(win) for win in (1, 2, 4, 5, 8, 15, 20, 25, 40, 60, 100)]
_FALSE_CHANCES = [Fraction(n, 1000) for n in (8, 11, 45, 58, 125, 160, 333, 420, 500, 770, 850)]
_OPTIONS = 8
_KINDS: dict[BetFigure, StepKind] = {"edge": EDGE, "pays": PAYS, "chance": CHANCE}


def _deal(ask: BetFigure | None, request: DealRequest) -> BetsCase:
    rng = request.rng
    asks = [ask] if ask else list(_KINDS)
    ask = rng.choice(asks)
    (pair,) = rng.choices(_PAIRS, _PAIR_WEIGHTS if ask == "edge" else None)
    first, second = rng.sample(pair, 2)
    one_deck = rng.random() < (0.5 if pair == _CLOSE else 0.2)
    decks = 1 if one_deck else rng.randint(2, MOST_DECKS)
    false = 0 if ask == "edge" else _OPTIONS - len(BET_NAMES)
    decoys = sorted(rng.sample(range(len(_FALSE_ODDS)), false))
    return BetsCase((first, second), ask, decks, tuple(decoys))


def _odds_option(odds: Odds) -> Option:
    return Option(f"odds/{odds.win}/{odds.stake}", str(odds))


def _chance_option(chance: Fraction) -> Option:
    """Makes the option for a chance.

    Its id is the chance in thousandths, which is as much as its label shows.
    """
    thousandths = round(chance * 1000)
    return Option(f"chance/{thousandths}", percent(Fraction(thousandths, 1000)))


def _options(case: BetsCase, rules: Rules, bets: Iterable[BetAnalysis]) -> tuple[Option, ...]:
    """The true figures among false ones, by size, so that no key belongs to a bet."""
    if case.ask == "pays":
        odds = [
            *(price(rules, each.bet) for each in bets),
            *(_FALSE_ODDS[at] for at in case.decoys),
        ]
        options = map(_odds_option, sorted(odds, key=lambda each: each.ratio))
    else:
        chances = [*(each.win_chance for each in bets), *(_FALSE_CHANCES[at] for at in case.decoys)]
        options = map(_chance_option, sorted(chances))
    return tuple(dict.fromkeys(options))


def _script(case: BetsCase, rules: Rules) -> list[Step]:
    ask, decks = case.ask, case.decks
    if not 1 <= decks <= MOST_DECKS:
        raise InputError(f"a shoe cannot hold {decks} decks")
    every = {each.bet: each for each in analyze(structs.replace(rules, decks=decks, stake=_STAKE))}
    pair = [every[bet] for bet in case.bets]
    best, worst = sorted(pair, key=lambda each: each.house_edge)
    shoe = counted(decks, "deck")

    def pays(each: BetAnalysis) -> Option:
        return _odds_option(price(rules, each.bet))

    def wins(each: BetAnalysis) -> Option:
        return _chance_option(each.win_chance)

    def placard(spot: str, each: BetAnalysis, *, told: bool) -> Placard:
        lines = (
            ("Pays", pays(each).label if told or ask != "pays" else "?"),
            ("Wins", wins(each).label if told else "?"),
            ("House edge", percent(each.house_edge, 2) if told else "?"),
        )
        mark = Mark.RIGHT if told and ask == "edge" and each is best else Mark.NONE
        return Placard(spot, f"{BET_NAMES[each.bet]}, {shoe}", lines, mark)

    felt = FELT.with_items(*(Flag(each.bet, Mark.FOCUS) for each in pair))
    asked, told = (
        felt.with_items(placard("left", pair[0], told=t), placard("right", pair[1], told=t))
        for t in (False, True)
    )
    if ask == "edge":
        form = Choice(
            tuple(
                Option(
                    each.bet, BET_NAMES[each.bet], digit=str(list(BET_NAMES).index(each.bet) + 1)
                )
                for each in pair
            )
        )
        hint = f"They win {listed(percent(each.win_chance, 2) for each in pair)} of games."
        costs = [dollars(round(each.house_edge * _STAKE)) for each in (best, worst)]
        why = (
            f"With {shoe}, {BET_NAMES[best.bet]} gives up {costs[0]} of each {dollars(_STAKE)} bet,"
            f" and {BET_NAMES[worst.bet]} gives up {costs[1]}."
        )
        key = Verdict(Chosen(best.bet), why, f"{BET_NAMES[best.bet]} gives up less.", told)
        prompt = f"With {shoe}, which bet gives up less to the house?"
        level = [Chosen(each.bet) for each in pair if each.house_edge == best.house_edge]
        return [step_with_key(Question(EDGE, prompt, asked, form, (hint,)), key, also_right=level)]

    figure, verb = (pays, "pays") if ask == "pays" else (wins, "wins")
    options = _options(case, rules, every.values())
    calls = Calls(tuple(Field(BET_NAMES[each.bet], options) for each in pair))
    said = listed(f"{BET_NAMES[each.bet]} {verb} {figure(each).label}" for each in pair)
    key = Verdict(
        Called(tuple(figure(each).id for each in pair)), f"With {shoe}, {said}.", f"{said}.", told
    )
    prompt = "What does each bet pay?" if ask == "pays" else "How often does each bet win?"
    hint = "Each round wins about a third as often as the one before, and pays more."
    scene = replace(asked, hide_pays=ask == "pays")
    return [step_with_key(Question(_KINDS[ask], prompt, scene, calls, (hint,)), key)]


def _skill(ask: BetFigure, title: str, weight: float) -> Skill:
    def fits(case: BetsCase, rules: Rules) -> bool:
        return case.ask == ask

    return Skill(ask, title, fits, weight, partial(_deal, ask))


STRATEGY = Drill(
    id="knockout.strategy",
    title="Compare the bets",
    group="Strategy",
    summary="Of two bets, which gives up less, what does each pay, and how often does it win?",
    limit=12,
    role=Role.PLAYER,
    case_type=BetsCase,
    dealer=partial(_deal, None),
    script=_script,
    skills=(
        _skill("edge", "Which gives up less", 3),
        _skill("pays", "What each pays", 1),
        _skill("chance", "How often each wins", 1),
    ),
)
