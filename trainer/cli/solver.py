"""The commands that use the solver: drills, solve, settle and analyze."""

import io
import json
import re
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence

from msgspec import structs

from trainer.cli.house import house_in_force, rules_key
from trainer.core.edges import BetAnalysis
from trainer.core.errors import InputError, quoted
from trainer.core.money import dollars, read_bet
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.core.words import either, percent
from trainer.games.catalogue import GAMES, SUBJECTS
from trainer.house.game import Game
from trainer.house.house import House
from trainer.house.par_sheet import stake_note
from trainer.house.rules_file import warnings


def _print_table(rows: Sequence[Sequence[str]], right_from: int = 99, indent: str = "") -> None:
    """Aligns columns: words to the left, and from column `right_from` figures to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, widths, strict=True)
        padded = (c.rjust(w) if at >= right_from else c.ljust(w) for at, (c, w) in enumerate(cells))
        print(indent + "  ".join(padded).rstrip().replace("−", "-"))


def _game_and_rules(given: Namespace, house: House) -> tuple[Game, Rules]:
    game = next(game for game in GAMES if game.id == given.game)
    rules = house.rules[game.id]
    if given.decks is None:
        return game, rules
    if not 1 <= given.decks <= game.most_decks:
        allowed = f"1 to {game.most_decks} decks" if game.most_decks > 1 else "one deck"
        raise InputError(f"{game.title} is dealt from {allowed}, not {given.decks}")
    return game, structs.replace(rules, decks=given.decks)


def drills(given: Namespace) -> int:
    every = [(game, drill) for game in SUBJECTS for drill in game.drills]
    if given.json:
        print(
            json.dumps(
                [{"id": d.id, "title": str(d.title), "summary": str(d.summary)} for _, d in every]
            )
        )
    else:
        _print_table([(drill.id, str(drill.title), str(drill.summary)) for _, drill in every])
    return 0


def _input_lines() -> Iterator[str]:
    """Reads the hands that a script sends, line by line as they come, so that it can ask and wait."""
    if sys.stdin is None:
        raise InputError("there is no standard input to read hands from")
    return io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace")


def solve(given: Namespace) -> int:
    house = house_in_force(given)
    game, rules = _game_and_rules(given, house)
    deck = game.deck(rules)
    if given.cards != ["-"]:
        solution = game.solve(rules, deck.read(" ".join(given.cards)))
        if given.json:
            print(json.dumps({**solution.facts, **rules_key(house)}))
        else:
            _print_table(solution.lines)
            print(f"Rules: {house.name}")
        return 0
    for number, line in enumerate(_input_lines(), 1):
        try:
            if cards := deck.read(line):
                print(
                    json.dumps({**game.solve(rules, cards).facts, **rules_key(house)}), flush=True
                )
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
    return 0


def _read_bets(game: Game, typed: Sequence[str]) -> dict[str, int]:
    def plain(name: str) -> str:
        return re.sub(r"[\s_-]", "", name.lower())

    known = {plain(name): bet for bet, title in game.bet_names.items() for name in (bet, title)}
    bets: dict[str, int] = {}
    for each in typed:
        name, equals, amount = each.partition("=")
        if not equals:
            raise InputError(
                f"{quoted(each)} is not a bet: write it like {next(iter(game.bet_names))}=25"
            )
        if (bet := known.get(plain(name))) is None:
            raise InputError(
                f"{game.title} has no bet {quoted(name)}: use {either(game.bet_names)}"
            )
        if bet in bets:
            raise InputError(f"the bet {bet} is given twice")
        bets[bet] = read_bet(amount)
    return bets


def settle(given: Namespace) -> int:
    house = house_in_force(given)
    game, rules = _game_and_rules(given, house)
    player, dealer = (
        game.deck(rules).read(" ".join(hand)) for hand in (given.player, given.dealer)
    )
    seat = Seat(player, _read_bets(game, given.bet), given.fold)
    game.check_round(rules, seat, dealer)
    settled = game.settle(rules, seat, dealer)
    net = sum(bet.net for bet in settled)
    if given.json:
        print(
            json.dumps(
                {"bets": {bet.bet: bet.net for bet in settled}, "net": net, **rules_key(house)}
            )
        )
        return 0
    print(game.describe_round(seat, dealer))
    rows = [
        (game.bet_names[bet.bet], f"{dollars(bet.stake)} {bet.fate}", dollars(bet.net, signed=True))
        for bet in settled
    ]
    _print_table([*rows, ("Player's net", "", dollars(net, signed=True))], right_from=2)
    print(f"Rules: {house.name}")
    return 0


def _facts(bet: BetAnalysis) -> dict[str, object]:
    outcomes = [
        {"name": o.name, "count": o.count, "probability": float(bet.chance(o)), "net": float(o.net)}
        for o in bet.outcomes
    ]
    return {
        "house_edge": float(bet.house_edge),
        "element_of_risk": float(bet.element_of_risk),
        "standard_deviation": bet.standard_deviation,
        "outcomes": outcomes,
    }


def analyze(given: Namespace) -> int:
    house = house_in_force(given)
    game, rules = _game_and_rules(given, house)
    bets = game.analyze(rules, given.strategy)
    for warning in warnings(game, rules):
        print(f"warning: {warning}", file=sys.stderr)
    if given.json:
        facts = {bet.bet: _facts(bet) for bet in bets}
        print(json.dumps({"bets": facts, "stake": rules.stake, **rules_key(house)}))
        return 0
    if note := stake_note(rules):
        print(note)
    for bet in bets:
        edge = f"{game.bet_names[bet.bet]}: house edge {percent(bet.house_edge, 4)}"
        risk = (
            f", element of risk {percent(bet.element_of_risk, 4)}" if bet.average_bet != 1 else ""
        )
        print(edge + risk)
        rows = [(o.name, f"{float(o.net):+g}", percent(bet.chance(o), 7)) for o in bet.outcomes]
        _print_table([("outcome", "net", "chance"), *rows], right_from=1, indent="  ")
    print(f"Rules: {house.name}")
    return 0
