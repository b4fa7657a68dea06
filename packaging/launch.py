"""Sets Dealer Trainer up in its own environment, and runs it. Needs only Python.

python3 packaging/launch.py run [ARGUMENTS]     open the app, or give it a command
python3 packaging/launch.py test [ARGUMENTS]    run the tests
python3 packaging/launch.py build               make the double-click app, in dist
python3 packaging/launch.py libraries           only install what Qt needs on Linux
python3 packaging/launch.py benchmark           measure speed and memory
python3 packaging/launch.py lint                run ruff, mypy and import-linter
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".launcher"
BIN = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / ("python.exe" if os.name == "nt" else "python"))
STAMP = ENVIRONMENT / "installed.txt"
OLDEST_PYTHON = (3, 11)

# What Qt loads from a Linux system, and the Debian package that holds each.
LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}


def say(message: str) -> None:
    """To stderr, so that a command's own output stays clean for scripts."""
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str) -> bool:
    return subprocess.call(command, stdout=sys.stderr) == 0


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def agrees(question: str) -> bool:
    if not sys.stdin.isatty():
        return False
    say(f"{question} [Y/n]")
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def install_system_packages(*, building: bool = False) -> None:
    """On Debian and Ubuntu, installs what is missing. Elsewhere, names it."""
    if sys.platform != "linux":
        return
    missing = [library for library in LIBRARIES if not loads(library)]
    packages = [LIBRARIES[library] for library in missing]
    if not find_spec("ensurepip") and not STAMP.exists():
        packages.append(f"python3.{sys.version_info.minor}-venv")
    if building and not shutil.which("objdump"):
        packages.append("binutils")
    if not packages:
        return
    if not shutil.which("apt-get"):
        say(f"Use your package manager to install: {' '.join(missing or packages)}")
        return
    names, is_root = " ".join(packages), os.geteuid() == 0
    if is_root or (shutil.which("sudo") and agrees(f"Install {names} with sudo?")):
        say(f"Installing {names}")
        apt = [*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
        succeeds(*apt, "-qq", "update")
        if succeeds(*apt, "-qq", "install", "-y", "--no-install-recommends", *packages):
            return
    say(f"The window needs these packages: sudo apt-get install {names}")


def prepare(extra: str) -> None:
    """Makes the environment, unless one was made here for this Python and these requirements."""
    install_system_packages(building=extra == "build")
    facts = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(f"{ROOT}{sys.version}")
    version = hashlib.sha256(facts).hexdigest()
    usable = STAMP.exists() and Path(PYTHON).exists()
    installed = STAMP.read_text("ascii").split() if usable else []
    if version not in installed:
        say("Setting up. This happens once, needs the internet, and takes a few minutes.")
        installed = [version]
        if not succeeds(sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)):
            sys.exit(f"Cannot make {ENVIRONMENT}. Move this folder to a place you can write to.")
    elif extra in installed or not extra:
        return
    wanted = f"{ROOT}[{extra}]" if extra else str(ROOT)
    if not succeeds(
        PYTHON, "-m", "pip", "-q", "--disable-pip-version-check", "install", "-e", wanted
    ):
        sys.exit("The download failed. Check the internet connection, and run this again.")
    STAMP.write_text(" ".join([*installed, extra]), "ascii")


def build() -> int:
    """Makes the bundle, and has it test itself from another folder with no Python on the path."""
    prepare("build")
    recipe = str(ROOT / "packaging" / "dealer-trainer.spec")
    if subprocess.call(
        [PYTHON, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", recipe], cwd=ROOT
    ):
        return 1
    folder = ROOT / "dist" / "dealer-trainer"
    size = sum(each.lstat().st_size for each in folder.rglob("*"))
    say(f"Built {folder}: {size / 1e6:.1f} MB")
    bare = {name: value for name, value in os.environ.items() if "PYTHON" not in name}
    with tempfile.TemporaryDirectory() as elsewhere:
        check = [str(folder / "dealer-trainer"), "self-test"]
        return subprocess.call(check, cwd=elsewhere, env={**bare, "PATH": elsewhere})


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Dealer Trainer needs Python 3.11 or later: see python.org/downloads")
    command, rest = arguments[:1], arguments[1:]
    if command == ["run"]:
        prepare("")
        return subprocess.call([PYTHON, "-P", "-m", "trainer", *rest])
    if command == ["test"]:
        prepare("test")
        return subprocess.call(
            [PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses", "4", *rest], cwd=ROOT
        )
    if command == ["build"]:
        return build()
    if command == ["libraries"]:
        install_system_packages()
        return 0
    if command == ["benchmark"]:
        prepare("test")
        chosen = ["-q", "-s", "tests/benchmarks", *rest]
        return subprocess.call([PYTHON, "-m", "pytest", *chosen], cwd=ROOT)
    if command == ["lint"]:
        prepare("lint")
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
        return max(
            subprocess.call([str(BIN / tool), *more], cwd=ROOT) != 0 for tool, *more in checks
        )
    say(__doc__)
    return 0 if command in (["-h"], ["--help"]) else 2


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
