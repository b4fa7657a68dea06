"""Every command, with its flags."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from trainer.app.transfer import EXPORTS
from trainer.cli import desk, roster, solver, table, window
from trainer.games.catalogue import GAMES


def add_commands(parser: ArgumentParser, path: Callable[[str], Path]) -> None:
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(
        name: str, run: Callable[[Namespace], int], help: str, under: Any = commands
    ) -> ArgumentParser:
        made: ArgumentParser = under.add_parser(name, help=help, description=help)
        made.set_defaults(command=run)
        made.add_argument(
            "--data-dir",
            type=path,
            default=SUPPRESS,
            metavar="DIR",
            help="where the records are kept",
        )
        made.add_argument(
            "--rules", type=path, default=SUPPRESS, metavar="FILE", help="a house rules file"
        )
        return made

    drills = command("drills", solver.drills, "list the drills")
    solve = command("solve", solver.solve, "set or score a hand, and say how to play it")
    settle = command("settle", solver.settle, "settle one player's bets")
    analyze = command("analyze", solver.analyze, "give every bet's exact house edge")
    for each in (solve, settle, analyze):
        each.add_argument(
            "game",
            metavar="GAME",
            type=str.lower,
            choices=[g.id for g in GAMES],
            help="%(choices)s",
        )
        each.add_argument("--decks", type=int, metavar="N", help="decks in a Knockout shoe")
    referee = command("referee", table.referee, "name the faults in a round file")
    referee.add_argument("file", type=path, metavar="FILE")
    for each in (drills, solve, settle, analyze, referee):
        each.add_argument("--json", action="store_true", help="print JSON, for scripts")
    for each in (solve, settle, analyze, referee):
        each.add_argument(
            "--published", action="store_true", help="use the published rules, not this computer's"
        )
    solve.add_argument(
        "cards", metavar="CARDS", nargs="+", help='such as "Ah 10s Kd"; - reads one hand a line'
    )
    settle.add_argument("--bet", action="extend", nargs="+", required=True, metavar="NAME=DOLLARS")
    for hand in ("--player", "--dealer"):
        settle.add_argument(hand, action="extend", nargs="+", default=[], metavar="CARDS")
    settle.add_argument("--fold", action="store_true", help="the player folded")
    analyze.add_argument(
        "--strategy", type=str.lower, choices=("optimal", "chart"), default="optimal"
    )

    screenshot = command("screenshot", window.screenshot, "save a picture of the real window")
    screenshot.add_argument("screen", metavar="ID|home")
    screenshot.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.png")
    screenshot.add_argument("--size", default="1366x768", metavar="WxH")
    self_test = command("self-test", window.self_test, "play every drill through the real window")
    for each in (screenshot, self_test):
        each.add_argument("--seed", type=int, default=SUPPRESS, metavar="N")

    dealers = command("roster", roster.roster_list, "list or import the dealers")
    actions = dealers.add_subparsers(metavar="list|import", required=True)
    listing = command("list", roster.roster_list, "list the dealers", actions)
    listing.add_argument("--json", action="store_true", help="print JSON, for scripts")
    importing = command("import", roster.roster_import, "add dealers from CSV or XLSX", actions)
    importing.add_argument("file", type=path, metavar="FILE")
    column = "by its header, or its number from 1"
    importing.add_argument("--name", action="append", default=[], metavar="COLUMN", help=column)
    importing.add_argument("--badge", default="", metavar="COLUMN", help=f"{column}; 0 for none")
    importing.add_argument("--encoding", default="", metavar="NAME", help="such as gbk or cp1251")
    importing.add_argument("--header", type=int, metavar="ROW", help="the header's row; 0 for none")
    importing.add_argument("--sheet", default="", metavar="NAME", help="which sheet of a workbook")
    for flag, does in (("--take", "add the dealer on"), ("--leave", "leave out")):
        importing.add_argument(
            flag, type=int, action="append", default=[], metavar="ROW", help=f"{does} this row"
        )
    export = command(
        "export",
        desk.export,
        "save the roster, the attempts, the sittings or the shifts as XLSX or CSV",
    )
    export.add_argument("what", type=str.lower, choices=EXPORTS)
    export.add_argument("-o", "--output", type=path, required=True, metavar="FILE.xlsx|FILE.csv")
    merge = command("merge", desk.merge, "merge class and results files into the records")
    merge.add_argument("files", type=path, nargs="+", metavar="FILE|FOLDER")
    merge.add_argument(
        "--take-older", action="store_true", help="use a class file's rules even if yours are newer"
    )
    command("remove-pin", desk.remove_pin, "remove a forgotten PIN")
