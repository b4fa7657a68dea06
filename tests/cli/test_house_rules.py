"""The commands pay and solve by the rules that the window would use on the same computer."""

import json
import shlex
import shutil

import pytest

from tests.catalogue import DRILL, HOUSE_FILE
from tests.table.test_round_files import RUMMY
from trainer.app.session import Session
from trainer.cli.main import main
from trainer.games.catalogue import GAMES, SUBJECTS
from trainer.house.rules_file import from_toml
from trainer.records.folder import Folder
from trainer.records.store import Store

SETTLE = 'settle rummy --bet ante=25 bonus=25 --player "9h 9s 9c" --dealer "10s Js 5d"'
TIGHT = """name = "Tight House"
[rummy.pays.bonus]
0 = "20:1"
"""


@pytest.fixture
def ask(capsys, tmp_path):
    def ask(line, status=0):
        assert main([*shlex.split(line), "--data-dir", str(tmp_path / "data")]) == status
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in line else printed.out + printed.err

    return ask


@pytest.fixture
def tight(tmp_path):
    session = Session(SUBJECTS, store=Store(Folder(tmp_path / "data", DRILL).open()))
    session.set_house(from_toml(TIGHT, GAMES))
    session.close()


@pytest.mark.usefixtures("tight")
def test_settle_pays_by_the_house_unless_told_to_use_the_published_rules(ask):
    paid = ask(f"{SETTLE} --json")
    assert (paid["bets"]["bonus"], paid["rules"]) == (50_000, "Tight House")
    assert ask(f"{SETTLE} --published --json")["bets"]["bonus"] == 62_500


@pytest.mark.usefixtures("tight")
@pytest.mark.parametrize("line", [SETTLE, 'solve rummy "9h 9s 9c"', "analyze rummy", "referee {}"])
def test_each_command_names_its_rules(ask, tmp_path, line):
    (file := tmp_path / "round.toml").write_text(RUMMY, "utf-8")
    line = line.format(shlex.quote(str(file)))
    assert "Rules: Tight House" in ask(line)
    assert "Tight House" not in ask(f"{line} --published")
    assert "Rules: Casino Étoile" in ask(f"{line} --rules {shlex.quote(str(HOUSE_FILE))}")


def test_with_no_records_none_are_made(ask, tmp_path):
    assert ask(f"{SETTLE} --json")["bets"]["bonus"] == 62_500
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("release", ["release-1", "release-2"])
def test_an_earlier_releases_records_are_read_and_not_upgraded(ask, tmp_path, release):
    stored = HOUSE_FILE.parent / release / "records.sqlite3"
    (tmp_path / "data").mkdir()
    shutil.copyfile(stored, copy := tmp_path / "data" / stored.name)
    assert "Rules: Casino Étoile" in ask(SETTLE)
    assert list(copy.parent.iterdir()) == [copy] and copy.read_bytes() == stored.read_bytes()


def test_records_that_cannot_be_read_are_never_taken_for_the_published_rules(ask, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "records.sqlite3").write_bytes(b"junk" * 999)
    assert "give --published or --rules FILE" in ask(SETTLE, status=2)
