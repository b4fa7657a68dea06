"""Seeded damage to each kind of file that the app reads gives a result, or a refusal in one line."""

import io
import os
import re
import zipfile
from contextlib import contextmanager
from functools import partial
from random import Random

import pytest

from tests.catalogue import ASKED, DRILL, HOUSE_FILE, RULES
from tests.keys.houses import HOUSES, dealt, rules_for
from tests.records.test_exchange import answers, edited
from tests.records.test_roster import INPUTS, imported
from tests.study import deal, logbook, merge, results_file, study
from trainer.cli.main import main
from trainer.core.errors import InputError
from trainer.games.catalogue import GAMES, SUBJECTS
from trainer.house.round_file import read_round, write_round
from trainer.house.rules_file import from_toml
from trainer.practice.graded import GradedAttempt
from trainer.records import attempts, profiles
from trainer.records.exchange.file_checks import Grader
from trainer.records.store import Store
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.table.referee.ruling import referee_round

TRIES = int(os.environ.get("FUZZ_TRIES", 1))
"""Times the usual number."""
ODD = [
    "",
    "0",
    "-1",
    "1e999",
    "nan",
    "9" * 30,
    "0x" + "f" * 40,
    "[]",
    "{}",
    '""',
    "true",
    "1979-05-27",
    "٣",
    "\0",
]


@contextmanager
def result_or_refusal():
    try:
        yield
    except InputError as error:
        assert len(str(error).splitlines()) == 1 and len(str(error)) < 500


def spoil(text, rng):
    words = re.findall(r"\w+|\W", text)
    for _ in range(rng.choice((1, 1, 2, 5))):
        at = rng.randrange(len(words))
        words[at] = rng.choice((rng.choice(ODD), rng.choice(words), words[at] * 2))
    return "".join(words)


def spoil_workbook(data, rng):
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        part = rng.choice(
            [
                each
                for each in old.namelist()
                if re.search("sheet1|styles|Strings|workbook.xml", each)
            ]
        )
        for name in old.namelist():
            new.writestr(
                name, spoil(old.read(name).decode(), rng) if name == part else old.read(name)
            )
    return out.getvalue()


@pytest.mark.parametrize(
    "file", [*sorted(INPUTS.glob("*.csv")), *sorted(INPUTS.glob("*.xlsx"))], ids=lambda f: f.name
)
def test_rosters(file):
    rng, data = Random(file.name), file.read_bytes()
    for _ in range(15 * TRIES):
        is_workbook = file.suffix == ".xlsx"
        with result_or_refusal():
            spoiled = (
                spoil_workbook(data, rng)
                if is_workbook
                else spoil(data.decode("latin-1"), rng).encode("utf-8")
            )
            assert all(name for name, _ in imported(spoiled))


def test_house_rules():
    rng, text = Random(1), HOUSE_FILE.read_text("utf-8")
    for _ in range(400 * TRIES):
        with result_or_refusal():
            assert from_toml(spoil(text, rng), GAMES).name


@pytest.mark.parametrize(
    "text",
    [
        (INPUTS / "dotted.toml").read_text("utf-8"),
        "a" + ".a" * 30_000 + " = 1",
        "[a" + '."a"' * 12_000 + "]",
        "[rummy]\nseats = 0x" + "f" * 5000,
        "[rummy]\nseats = " + "9" * 5000,
        "name = " + "[" * 300 + "]" * 300,
    ],
    ids=lambda text: text[:18],
)
@pytest.mark.parametrize("command", ["analyze rummy --rules", "referee"])
def test_toml_that_is_too_deep_or_too_large_is_one_line(text, command, tmp_path, capsys):
    (file := tmp_path / "file.toml").write_text(text, "utf-8")
    assert (
        main([*command.split(), str(file)]) == 2 and len(capsys.readouterr().err.splitlines()) == 1
    )


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_round_files(game):
    rng = Random(game.id)
    shift = deal(logbook(), LivePlan(game.live, game.rules, HelpLevel.AUDITION, 2, 3))
    texts = [write_round(game, each.ruling.opened.setup, each.round) for each in shift.rounds]
    for _ in range(150 * TRIES):
        with result_or_refusal():
            read = read_round(spoil(rng.choice(texts), rng), GAMES, {})
            assert referee_round(read.procedure, read.rules, read.round).overpaid >= 0


def spoil_value(node, rng):
    """Shortens or lengthens a list, or changes a value, somewhere inside."""
    while True:
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (node[key] and isinstance(node[key], dict | list)) or rng.random() < 0.35:
            break
        node = node[key]
    value = node[key]
    if isinstance(value, list) and value:
        node[key] = rng.choice((value[:-1], value[1:], value[:1], [*value, value[0]], []))
    else:
        node[key] = rng.choice((None, -1, 0, 1, 7, 99, 10**12, "", "x", {}, True))


def show_every_answer(store):
    """Does what a replay does, and says how many there were."""
    given = [
        each
        for who in profiles.everyone(store.db)
        for each in attempts.of_profile(store.db, who.id)
    ]
    for each in given:
        graded = GradedAttempt(DRILL[each.drill], each)
        assert graded.verdict.scene and all(
            step.judge(None) for step in DRILL[each.drill].judged_steps(each.case, each.rules)
        )
    return len(given)


def spoil_an_answer(part, rng, fields):
    spoil_value(rng.choice([each for each in answers(fields) if part in each])[part], rng)


@pytest.mark.parametrize("drill", DRILL.values(), ids=DRILL)
def test_results_files(drill):
    rng, book = Random(drill.id), logbook()
    if drill.procedure:
        deal(book, LivePlan(drill, RULES[drill.id], HelpLevel.AUDITION, 2, 1))
    else:
        study(book, drill.id, "rw")
    data = results_file(book)
    for _ in range(6 * TRIES):
        with result_or_refusal():
            store, part = Store(), rng.choice(("case", "case", "case", "answer", "rules"))
            merge(
                store,
                edited(data, partial(spoil_an_answer, part, rng)),
            )
            assert show_every_answer(store)


@pytest.mark.parametrize("drill", ["knockout.payout", "knockout.audit"])
def test_a_knockout_layout_that_stops_one_card_short_is_refused(drill):
    study(book := logbook(), drill, "w" * 40)

    def shorten(fields):
        for each in answers(fields):
            each["case"]["dealer"] = each["case"]["dealer"][:51]

    with pytest.raises(InputError, match="not over"):
        merge(Store(), edited(results_file(book), shorten))


@pytest.mark.parametrize("id", ASKED)
def test_no_case_that_the_app_deals_would_be_refused(id):
    grader, drill = Grader(SUBJECTS), DRILL[id]
    for house in HOUSES:
        rules = rules_for(drill, house)
        for case in dealt(drill, house, 1):
            assert grader.check_case(id, rules, case) is None
