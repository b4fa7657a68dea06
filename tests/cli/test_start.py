"""The app's own start, which the tests of the screens pass by."""

import subprocess
import sys

from tests.catalogue import DRILL
from tests.study import count, logbook, study
from trainer.records.folder import Folder

UNTIL_BACKED_UP = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from trainer.cli.main import main
from trainer.ui.start import application

def close_once_backed_up():
    if list(Path(sys.argv[2]).glob("backups/*.sqlite3")):
        application().closeAllWindows()

timer = QTimer(application(), interval=50)
timer.timeout.connect(close_once_backed_up)
timer.start()
sys.exit(main())
"""


def test_the_window_opens_a_drill_makes_its_backup_and_closes_cleanly(tmp_path):
    folder = Folder(tmp_path, DRILL)
    study(book := logbook(folder), "rummy.score", "r")
    book.store.close()
    given = ["--data-dir", str(tmp_path), "--drill", "lucky8.set"]
    done = subprocess.run(
        [sys.executable, "-c", UNTIL_BACKED_UP, *given], capture_output=True, text=True, timeout=120
    )
    complaints = [line for line in done.stderr.splitlines() if "This plugin does not" not in line]
    assert (done.returncode, complaints, folder.log.exists()) == (0, [], False)
    assert count(folder.open(), "runs") == 2


UNTIL_HOME = """
import sys
from trainer.cli.main import main
from trainer.ui import start

start._count_hands = lambda games: None
start.QApplication.exec = lambda app: (app.processEvents(), print(*sys.modules), 0)[-1]
sys.exit(main())
"""


def loaded_for_home(folder):
    command = [sys.executable, "-c", UNTIL_HOME, "--data-dir", str(folder)]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())


def test_the_home_screen_waits_for_no_heavy_library(tmp_path):
    loaded = loaded_for_home(tmp_path)
    assert "trainer.ui.felt.emblem" in loaded and not loaded & {"numpy", "openpyxl"}


UNTIL_RAISED = """
import sys
from trainer.cli.main import main
from trainer.ui import start, window

start.Thread.start = lambda self: print("open", flush=True) if self._target is start._count_hands else None
window.Window.come_forward = lambda self: (print("raised", flush=True), self.close())
sys.exit(main())
"""


def test_a_second_launch_raises_the_first_window_and_the_commands_work_beside_it(tmp_path):
    def run(*more):
        command = [sys.executable, "-m", "trainer", *more, "--data-dir", str(tmp_path)]
        return subprocess.run(command, capture_output=True, text=True, timeout=60)

    command = [sys.executable, "-c", UNTIL_RAISED, "--data-dir", str(tmp_path)]
    for killed in (True, False):
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as first:
            try:
                assert first.stdout.readline() == "open\n"
                if not killed:
                    assert run("roster", "list").stdout == "Trainee\n"
                    second = run()
                    assert (second.returncode, "already open" in second.stdout) == (0, True)
                    assert first.communicate(timeout=60)[0].startswith("raised")
            finally:
                first.kill()
