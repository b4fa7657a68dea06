"""The Knockout quiz: of two bets, which is better, what each pays and how often it wins."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import combinations, permutations

from msgspec import structs

from trainer.core.edges import BetAnalysis
from trainer.core.errors import InputError
from trainer.core.language import Phrase
from trainer.core.money import DOLLAR, dollars
from trainer.core.pays import WIN, Line, Odds, PayTable, read_odds
from trainer.core.rules import Rules
from trainer.core.words import counted, listed, percent
from trainer.drills.answers import Called, Calls, Choice, Chosen, Field, Option
from trainer.drills.cases import BetFigure, BetsCase
from trainer.drills.drill import DealRequest, Drill, Role, Skill
from trainer.drills.question import Question, Step, Verdict, step_with_key
from trainer.drills.terms import StepKind
from trainer.games.knockout.analysis import analyze
from trainer.games.knockout.layouts import FELT
from trainer.games.knockout.rules import BET_NAMES, MOST_DECKS, price
from trainer.games.knockout.terms import CHANCE, EDGE, PAYS
from trainer.scene.scene import Flag, Mark, Placard

_STAKE = 100 * DOLLAR
_PAIRS = list(combinations(BET_NAMES, 2))
_OFFERS = [Odds(1, 3), Odds(1, 2), Odds(2, 3), Odds(1), Odds(3, 2), Odds(5, 2)]
_OFFERS += map(Odds, (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 35, 40, 50, 60, 75))
_CLEAR_GAP = Fraction(5, 100)
_WILD_GAP = Fraction(35, 100)
"""Two edges are asked about only when they differ by more than a head can tell, and not absurdly."""
_HOUSE_PRICES = 0.35
_FALSE_ODDS = [Odds(win) for win in (1, 2, 4, 5, 8, 15, 20, 25, 40, 60, 100)]
_FALSE_CHANCES = [Fraction(n, 1000) for n in (8, 11, 45, 58, 125, 160, 333, 420, 500, 770, 850)]
_OPTIONS = 8
_KINDS: dict[BetFigure, StepKind] = {"edge": EDGE, "pays": PAYS, "chance": CHANCE}


def _edge(rules: Rules, bet: BetAnalysis, offer: Odds | None = None) -> Fraction:
    odds = offer or price(rules, bet.bet)
    return 1 - bet.win_chance * (1 + Fraction(rules.settled(bet.bet, _STAKE, odds).net, _STAKE))


def _deal_edge(request: DealRequest) -> BetsCase:
    """Deals two bets, of which the later round is the better as often as the earlier.

    At a house's own prices it hardly ever is, so most questions bring another table's price.
    """
    rng = request.rng
    rules = request.rules
    bets = {each.bet: each for each in analyze(rules)}
    earlier_wins = rng.random() < 0.5
    offers: list[Sequence[Odds | None]] = (
        [[None], _OFFERS] if rng.random() < _HOUSE_PRICES else [_OFFERS]
    )

    @cache
    def edge(bet: str, offer: Odds | None = None) -> Fraction:
        return _edge(rules, bets[bet], offer)

    def is_fair(pair: tuple[str, str], offer: Odds | None) -> bool:
        gap = edge(pair[1], offer) - edge(pair[0])
        return (
            (gap > 0) == (earlier_wins == (pair in _PAIRS))
            and _CLEAR_GAP < abs(gap) < _WILD_GAP
            and offer != (usual := price(rules, pair[1]))
            # A cap would make the hint's arithmetic wrong.
            and not any(
                rules.settled("", _STAKE, each).capped
                for each in (price(rules, pair[0]), offer or usual)
            )
        )

    fair = (
        [(p, o) for p in permutations(BET_NAMES, 2) for o in each if is_fair(p, o)]
        for each in offers
    )
    pair, offer = rng.choice(next(filter(None, fair), [(each, None) for each in _PAIRS]))
    return BetsCase(pair, "edge", rules.decks, offer=offer)


def _deal(ask: BetFigure | None, request: DealRequest) -> BetsCase:
    rng = request.rng
    figure = rng.choice([ask] if ask else list(_KINDS))
    if figure == "edge":
        return _deal_edge(request)
    first, second = rng.sample(list(BET_NAMES), 2)
    decoys = sorted(rng.sample(range(len(_FALSE_ODDS)), _OPTIONS - len(BET_NAMES)))
    return BetsCase((first, second), figure, request.rules.decks, tuple(decoys))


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
    ask = case.ask
    decks = case.decks
    if not 1 <= decks <= MOST_DECKS:
        raise InputError(f"a shoe cannot hold {decks} decks")
    if case.offer:
        table = PayTable(case.bets[1], (Line(WIN, read_odds(str(case.offer))),))
        rules = structs.replace(
            rules, pays=tuple(table if e.bet == table.bet else e for e in rules.pays)
        )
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
            ("Pays", str(pays(each).label) if told or ask != "pays" else "?"),
            ("Wins", str(wins(each).label) if told or ask == "edge" else "?"),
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
        hint = "Add 1 to the odds, and multiply by how often it wins. The higher result is better."
        backs = [dollars(round((1 - each.house_edge) * _STAKE)) for each in (best, worst)]
        why = (
            f"For each {dollars(_STAKE)} that is bet, {BET_NAMES[best.bet]} pays back {backs[0]} on"
            f" average, and {BET_NAMES[worst.bet]} pays back {backs[1]}."
        )
        key = Verdict(Chosen(best.bet), why, f"{BET_NAMES[best.bet]} is the better bet.", told)
        prompt = "Which bet is better for the player?"
        if any(rules.settled("", _STAKE, price(rules, bet)).capped for bet in case.bets):
            prompt += f" The bet is {dollars(_STAKE)}, and the cap is {dollars(rules.cap)}."
        if case.offer:
            prompt = f"Another table pays {case.offer} on {BET_NAMES[case.bets[1]]}. {prompt}"
            asked = structs.replace(asked, hide_pays=True)
            key = structs.replace(key, scene=structs.replace(told, hide_pays=True))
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
    scene = structs.replace(asked, hide_pays=ask == "pays")
    return [step_with_key(Question(_KINDS[ask], prompt, scene, calls, (hint,)), key)]


def _skill(ask: BetFigure, title: Phrase, weight: float) -> Skill:
    def fits(case: BetsCase, rules: Rules) -> bool:
        return case.ask == ask

    return Skill(ask, title, fits, weight, partial(_deal, ask))


STRATEGY = Drill(
    id="knockout.strategy",
    title=Phrase("Compare the bets"),
    summary=Phrase("Of two bets, which is better, what does each pay, and how often does it win?"),
    limit=12,
    role=Role.PLAYER,
    case_type=BetsCase,
    dealer=partial(_deal, None),
    script=_script,
    skills=(
        _skill("edge", Phrase("Which bet is better"), 3),
        _skill("pays", Phrase("What each pays"), 1),
        _skill("chance", Phrase("How often each wins"), 1),
    ),
)
