"""The Knockout quiz: of two bets, which gives up less, what each pays and how often it wins."""

from collections.abc import Iterable
from dataclasses import replace
from enum import IntEnum
from fractions import Fraction
from functools import partial
from itertools import combinations

from msgspec import structs

from trainer.core.edges import BetAnalysis
from trainer.core.errors import InputError
from trainer.core.money import DOLLAR, dollars
from trainer.core.pays import Odds
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.core.words import counted, listed, percent
from trainer.drills.answers import Called, Calls, Choice, Chosen, Field, Option
from trainer.drills.drill import Case, DealRequest, Drill, Skill
from trainer.drills.question import Question, Step, Verdict, step_with_key
from trainer.games.knockout.analysis import analyze
from trainer.games.knockout.layouts import FELT
from trainer.games.knockout.rules import BET_NAMES, MOST_DECKS, NO_MATCH, ROUNDS, price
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


class Ask(IntEnum):
    EDGE = 0
    PAYS = 1
    CHANCE = 2


def _deal(ask: Ask | None, request: DealRequest) -> Case:
    rng = request.rng
    ask = rng.choice(list(Ask)) if ask is None else ask
    (pair,) = rng.choices(_PAIRS, _PAIR_WEIGHTS if ask is Ask.EDGE else None)
    bets = dict.fromkeys(rng.sample(pair, 2), _STAKE)
    one_deck = rng.random() < (0.5 if pair == _CLOSE else 0.2)
    decks = 1 if one_deck else rng.randint(2, MOST_DECKS)
    details = {"ask": int(ask), "decks": decks}
    if ask is not Ask.EDGE:
        details["decoys"] = sum(
            1 << at for at in rng.sample(range(len(_FALSE_ODDS)), _OPTIONS - len(BET_NAMES))
        )
    return Case(seats=(Seat(bets=bets),), details=details)


def _options(case: Case, rules: Rules, bets: Iterable[BetAnalysis]) -> tuple[Option, ...]:
    """The true figures among false ones, by size, so that no key belongs to a bet."""
    if case.details["ask"] == Ask.PAYS:
        false = [(odds.ratio, str(odds)) for odds in _FALSE_ODDS]
        true = [(odds.ratio, str(odds)) for odds in (price(rules, each.bet) for each in bets)]
    else:
        false = [(chance, percent(chance)) for chance in _FALSE_CHANCES]
        true = [(each.win_chance, percent(each.win_chance)) for each in bets]
    decoys = [each for at, each in enumerate(false) if case.details["decoys"] >> at & 1]
    return tuple(Option(text, text) for text in dict.fromkeys(t for _, t in sorted(true + decoys)))


def _script(case: Case, rules: Rules) -> list[Step]:
    ask, decks = Ask(case.details["ask"]), case.details["decks"]
    if not 1 <= decks <= MOST_DECKS:
        raise InputError(f"a shoe cannot hold {decks} decks")
    every = {each.bet: each for each in analyze(structs.replace(rules, decks=decks, stake=_STAKE))}
    pair = [every[bet] for bet in case.seats[0].bets]
    best, worst = sorted(pair, key=lambda each: each.house_edge)
    shoe = counted(decks, "deck")

    def pays(each: BetAnalysis) -> str:
        return str(price(rules, each.bet))

    def wins(each: BetAnalysis) -> str:
        return percent(each.win_chance)

    def placard(spot: str, each: BetAnalysis, *, told: bool) -> Placard:
        lines = (
            ("Pays", pays(each) if told or ask is not Ask.PAYS else "?"),
            ("Wins", wins(each) if told else "?"),
            ("House edge", percent(each.house_edge, 2) if told else "?"),
        )
        mark = Mark.RIGHT if told and ask is Ask.EDGE and each is best else Mark.NONE
        return Placard(spot, f"{BET_NAMES[each.bet]}, {shoe}", lines, mark)

    felt = FELT.with_items(*(Flag(each.bet, Mark.FOCUS) for each in pair))
    asked, told = (
        felt.with_items(placard("left", pair[0], told=t), placard("right", pair[1], told=t))
        for t in (False, True)
    )
    if ask is Ask.EDGE:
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
        return [
            step_with_key(Question("Edge", prompt, asked, form, (hint,)), key, also_right=level)
        ]

    figure, verb = (pays, "pays") if ask is Ask.PAYS else (wins, "wins")
    options = _options(case, rules, every.values())
    calls = Calls(tuple(Field(BET_NAMES[each.bet], options) for each in pair))
    said = listed(f"{BET_NAMES[each.bet]} {verb} {figure(each)}" for each in pair)
    key = Verdict(Called(tuple(map(figure, pair))), f"With {shoe}, {said}.", f"{said}.", told)
    prompt = "What does each bet pay?" if ask is Ask.PAYS else "How often does each bet win?"
    hint = "Each round wins about a third as often as the one before, and pays more."
    scene = replace(asked, hide_pays=ask is Ask.PAYS)
    return [step_with_key(Question(ask.name.title(), prompt, scene, calls, (hint,)), key)]


def _skill(ask: Ask, title: str, weight: float) -> Skill:
    def fits(case: Case, rules: Rules) -> bool:
        return case.details["ask"] == ask

    return Skill(ask.name.lower(), title, fits, weight, partial(_deal, ask))


STRATEGY = Drill(
    id="knockout.strategy",
    title="Compare the bets",
    group="Strategy",
    summary="Of two bets, which gives up less, what does each pay, and how often does it win?",
    limit=12,
    dealer=partial(_deal, None),
    script=_script,
    skills=(
        _skill(Ask.EDGE, "Which gives up less", 3),
        _skill(Ask.PAYS, "What each pays", 1),
        _skill(Ask.CHANCE, "How often each wins", 1),
    ),
)
