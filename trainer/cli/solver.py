"""The commands that use the solver: drills, solve, settle and analyze."""

import io
import json
import re
import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from trainer.cli.house import house_in_force, rules_key
from trainer.core.edges import BetAnalysis
from trainer.core.errors import InputError, quoted
from trainer.core.money import dollars, read_bet
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.core.words import either, percent
from trainer.games.catalogue import GAMES, SUBJECTS
from trainer.house.game import Game, drills_by_id
from trainer.house.house import House
from trainer.house.par_sheet import stake_note
from trainer.house.rules_file import warnings


def _print_table(
    rows: Sequence[Sequence[str]], figures_from: int | None = None, indent: str = ""
) -> None:
    """Aligns columns: words to the left, and from column `figures_from` figures to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for column, cell in enumerate(row):
            is_figure = figures_from is not None and column >= figures_from
            cells.append(cell.rjust(widths[column]) if is_figure else cell.ljust(widths[column]))
        line = "  ".join(cells).rstrip()
        print(indent + line.replace("−", "-"))


def _print_json(facts: Mapping[str, object], house: House) -> None:
    print(json.dumps({**facts, **rules_key(house)}), flush=True)


def _game_and_rules(flags: Namespace, house: House) -> tuple[Game, Rules]:
    game = next(game for game in GAMES if game.id == flags.game)
    rules = house.rules[game.id]
    if flags.decks is None:
        return game, rules
    if not 1 <= flags.decks <= game.most_decks:
        allowed = f"1 to {game.most_decks} decks" if game.most_decks > 1 else "one deck"
        raise InputError(f"{game.title} is dealt from {allowed}, not {flags.decks}")
    return game, structs.replace(rules, decks=flags.decks)


def drills(flags: Namespace) -> int:
    """Prints each drill's id, title and summary."""
    every_drill = drills_by_id(SUBJECTS).values()
    rows = [(drill.id, str(drill.title), str(drill.summary)) for drill in every_drill]
    if flags.json:
        print(
            json.dumps(
                [{"id": id, "title": title, "summary": summary} for id, title, summary in rows]
            )
        )
    else:
        _print_table(rows)
    return 0


def _input_lines() -> Iterator[str]:
    """Reads the hands that a script sends, line by line as they come, so that it can ask and wait."""
    if sys.stdin is None:
        raise InputError("there is no standard input to read hands from")
    return io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace")


def _solve_each_line(game: Game, rules: Rules, house: House) -> None:
    deck = game.deck(rules)
    for number, line in enumerate(_input_lines(), 1):
        try:
            if cards := deck.read(line):
                _print_json(game.solve(rules, cards).facts, house)
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None


def solve(flags: Namespace) -> int:
    """Prints how a hand reads and how to play it. Given "-", it does so for each line of its input."""
    house = house_in_force(flags)
    game, rules = _game_and_rules(flags, house)
    if flags.cards == ["-"]:
        _solve_each_line(game, rules, house)
        return 0
    cards = game.deck(rules).read(" ".join(flags.cards))
    solution = game.solve(rules, cards)
    if flags.json:
        _print_json(solution.facts, house)
    else:
        _print_table(solution.lines)
        print(f"Rules: {house.name}")
    return 0


def _read_bets(game: Game, typed: Sequence[str]) -> dict[str, int]:
    def plain(name: str) -> str:
        return re.sub(r"[\s_-]", "", name.lower())

    known = {plain(name): bet for bet, title in game.bet_names.items() for name in (bet, title)}
    bets: dict[str, int] = {}
    for each in typed:
        name, equals, amount = each.partition("=")
        if not equals:
            example = next(iter(game.bet_names))
            raise InputError(f"{quoted(each)} is not a bet: write it like {example}=25")
        bet = known.get(plain(name))
        if bet is None:
            raise InputError(
                f"{game.title} has no bet {quoted(name)}: use {either(game.bet_names)}"
            )
        if bet in bets:
            raise InputError(f"the bet {bet} is given twice")
        bets[bet] = read_bet(amount)
    return bets


def settle(flags: Namespace) -> int:
    """Prints what becomes of each of one player's bets."""
    house = house_in_force(flags)
    game, rules = _game_and_rules(flags, house)
    deck = game.deck(rules)
    player = deck.read(" ".join(flags.player))
    dealer = deck.read(" ".join(flags.dealer))
    seat = Seat(player, _read_bets(game, flags.bet), flags.fold)
    game.check_round(rules, seat, dealer)
    settled = game.settle(rules, seat, dealer)
    net = sum(bet.net for bet in settled)
    if flags.json:
        by_bet = {bet.bet: bet.net for bet in settled}
        _print_json({"bets": by_bet, "net": net}, house)
        return 0
    print(game.describe_round(seat, dealer))
    rows = [
        (game.bet_names[bet.bet], f"{dollars(bet.stake)} {bet.fate}", dollars(bet.net, signed=True))
        for bet in settled
    ]
    rows.append(("Player's net", "", dollars(net, signed=True)))
    _print_table(rows, figures_from=2)
    print(f"Rules: {house.name}")
    return 0


def _facts(bet: BetAnalysis) -> dict[str, object]:
    outcomes = [
        {
            "name": str(outcome.name),
            "count": outcome.count,
            "probability": float(bet.chance(outcome)),
            "net": float(outcome.net),
        }
        for outcome in bet.outcomes
    ]
    return {
        "house_edge": float(bet.house_edge),
        "element_of_risk": float(bet.element_of_risk),
        "standard_deviation": bet.standard_deviation,
        "outcomes": outcomes,
    }


def _print_analysis(game: Game, bet: BetAnalysis) -> None:
    heading = f"{game.bet_names[bet.bet]}: house edge {percent(bet.house_edge, 4)}"
    if bet.average_bet != 1:
        heading += f", element of risk {percent(bet.element_of_risk, 4)}"
    print(heading)
    rows = [("outcome", "net", "chance")]
    for outcome in bet.outcomes:
        rows.append(
            (str(outcome.name), f"{float(outcome.net):+g}", percent(bet.chance(outcome), 7))
        )
    _print_table(rows, figures_from=1, indent="  ")


def analyze(flags: Namespace) -> int:
    """Prints each bet's house edge and outcomes, and warns of any that favours the player."""
    house = house_in_force(flags)
    game, rules = _game_and_rules(flags, house)
    bets = game.analyze(rules, flags.strategy)
    for warning in warnings(game, rules):
        print(f"warning: {warning}", file=sys.stderr)
    if flags.json:
        facts = {bet.bet: _facts(bet) for bet in bets}
        _print_json({"bets": facts, "stake": rules.stake}, house)
        return 0
    if note := stake_note(rules):
        print(note)
    for bet in bets:
        _print_analysis(game, bet)
    print(f"Rules: {house.name}")
    return 0
