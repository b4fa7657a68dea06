"""The launcher, in a folder of its own, with a tiny library served from a folder in place of the internet."""

import importlib.util
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

FILE = Path(__file__).parent.parent / "packaging" / "launch.py"


@pytest.fixture
def launch():
    spec = importlib.util.spec_from_file_location("launch", FILE)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.ran = []
    module.succeeds = lambda *command: module.ran.append(" ".join(command)) is None
    module.loads = lambda library: True
    module.find_spec = lambda name: True
    return module


def test_a_moved_folder_a_patched_python_and_a_failed_update_all_run_offline(tmp_path):
    root, wheels = tmp_path / "Données", tmp_path / "wheels"
    for each in (root / "packaging", root / "trainer", wheels):
        each.mkdir(parents=True)
    text = FILE.read_text("utf-8").replace(
        "    install_system_packages(building=", "    dict(building="
    )
    (root / "packaging" / "launch.py").write_text(text, "utf-8")
    (root / "trainer" / "__main__.py").write_text("import tiny; print(tiny.WORD)")

    def publish(version, word):
        wheels.mkdir(exist_ok=True)
        with zipfile.ZipFile(wheels / f"tiny-{version}-py3-none-any.whl", "w") as wheel:
            wheel.writestr("tiny.py", f"WORD = '{word}'")
            facts = {
                "METADATA": f"Metadata-Version: 2.1\nName: tiny\nVersion: {version}\n",
                "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
                "RECORD": "",
            }
            for name, text in facts.items():
                wheel.writestr(f"tiny-{version}.dist-info/{name}", text)

    def run(*needs, says="dealt"):
        (root / "pyproject.toml").write_text(
            f"[project]\ndependencies = {list(needs)}\noptional-dependencies = {{}}"
        )
        offline = {**os.environ, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": wheels.as_uri()}
        command = [sys.executable, root / "packaging" / "launch.py", "run"]
        done = subprocess.run(command, capture_output=True, text=True, env=offline, timeout=200)
        assert done.stdout.strip() == says, done.stderr
        return done.stderr

    publish(1, "dealt")
    assert "Setting up" in run("tiny")
    shutil.rmtree(wheels)
    root = root.rename(tmp_path / "Moved é")
    assert run("tiny") == "" and not list(root.rglob("*trainer*.pth"))
    config, version = (
        root / ".launcher" / "pyvenv.cfg",
        "version = {}.{}.".format(*sys.version_info),
    )
    config.write_text(config.read_text("utf-8").replace(version, f"{version}99"), "utf-8")
    assert run("tiny") == "" and f"{version}99" not in config.read_text("utf-8")
    assert "goes on with the libraries that it has" in run("tiny", "newer")
    assert sorted(each.name for each in root.glob(".launcher*")) == [".launcher"]
    publish(2, "shuffled")
    assert "Setting up" in run("tiny>=2", says="shuffled")


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (
            "HINT: This error might have occurred since this system does not have Windows Long Path support",
            "too long",
        ),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        (
            "Retrying after NewConnectionError\nERROR: No matching distribution found for numpy",
            "internet",
        ),
        (
            "ERROR: No matching distribution found for PySide6-Essentials",
            "no build for this Python",
        ),
        ("ERROR: something new", "pip said: ERROR: something new"),
    ],
)
def test_a_failure_is_told_by_its_real_cause(launch, monkeypatch, said, cause):
    monkeypatch.setattr(
        subprocess, "run", lambda *given, **more: SimpleNamespace(returncode=1, stderr=said)
    )
    assert cause in launch.pip_install(launch.DRAFT, "numpy")


def test_a_32_bit_python_is_named(launch, monkeypatch):
    monkeypatch.setattr(launch, "sys", SimpleNamespace(maxsize=2**31 - 1, exit=sys.exit))
    with pytest.raises(SystemExit, match="32-bit"):
        launch.prepare("")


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


def test_a_folder_name_that_python_would_split_is_named(launch):
    launch.ROOT = Path(f"Class 10{os.pathsep}30")
    with pytest.raises(SystemExit, match="Rename the folder"):
        launch.prepare("")
