"""The launcher's choices, with the commands that it would run written down instead."""

import importlib.util
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest


@pytest.fixture
def launch(tmp_path, monkeypatch):
    file = Path(__file__).parent.parent / "packaging" / "launch.py"
    spec = importlib.util.spec_from_file_location("launch", file)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.ran, module.STAMP, module.PYTHON = [], tmp_path / "stamp", sys.executable
    module.succeeds = lambda *command: module.ran.append(" ".join(command)) is None
    module.loads = lambda library: True
    module.find_spec = lambda name: True
    return module


def test_the_environment_is_made_once_and_reused(launch):
    for extra in ("", "", "test", "test", ""):
        launch.prepare(extra)
    assert ["venv --clear" in launch.ran[0], launch.ran[2].endswith("[test]")] == [True, True]
    assert len(launch.ran) == 3


def test_a_failed_download_is_tried_again(launch):
    launch.succeeds = lambda *command: "pip" not in command
    with pytest.raises(SystemExit, match="internet"):
        launch.prepare("")
    assert not launch.STAMP.exists()


@pytest.mark.parametrize(
    ("has_apt", "user", "agrees", "ran", "said"),
    [
        (True, 0, False, "env", "Installing libxcb-cursor0"),
        (True, 1000, True, "sudo", "Installing libxcb-cursor0"),
        (True, 1000, False, None, "sudo apt-get install libxcb-cursor0"),
        (False, 0, True, None, "libxcb-cursor.so.0"),
    ],
)
def test_missing_libraries(launch, monkeypatch, capsys, has_apt, user, agrees, ran, said):
    launch.loads, launch.agrees = lambda library: "cursor" not in library, lambda question: agrees
    monkeypatch.setattr(launch.shutil, "which", lambda name: has_apt)
    monkeypatch.setattr(launch.os, "geteuid", lambda: user, raising=False)
    monkeypatch.setattr(launch, "sys", SimpleNamespace(platform="linux", stderr=sys.stderr))
    launch.install_system_packages()
    assert {command.split()[0] for command in launch.ran} == ({ran} if ran else set())
    assert said in capsys.readouterr().err
