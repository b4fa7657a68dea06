"""Random keys, clicks, drags, waits and resizes through every screen.

An exception or a Qt warning fails the test. MONKEY_MOVES sets the length for a long run.
"""

import os
import shutil
from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from tests.catalogue import ASKED, DRILL, GAME, HOUSE_FILE
from tests.dealing import Dealer, open_live
from tests.records.test_roster import INPUTS
from tests.study import count, release, sit
from tests.trainee import Trainee
from tests.ui.test_sign_off import open_row
from trainer.app.exams import Exams
from trainer.practice.run import Phase, Run
from trainer.records.damage import check_everything
from trainer.records.folder import Folder
from trainer.records.store import Store
from trainer.shift.plan import HelpLevel
from trainer.ui.kit import files, keys
from trainer.ui.kit.tables import TableView
from trainer.ui.live.screen import LiveScreen
from trainer.ui.play.drill import DrillScreen

MOVES = int(os.environ.get("MONKEY_MOVES", "800"))
KEYS = [
    *"0123456789" * 3,
    *"ABCDGHLMNPRSTUWXY.,+-/$:",
    *keys.ARROWS * 2,
    *[keys.ENTER, keys.SPACE] * 6,
]
KEYS += [keys.BACKSPACE, keys.TAB, keys.TAB, keys.ESCAPE, keys.HELP, "F8"]
TEXTS = [
    "",
    "0",
    "7",
    "999999",
    "-1",
    "3:1",
    "1-9",
    "Ah Kd 2c",
    "8 8 7 7 6 5 4 a",
    "<b>",
    "=1+1",
    "é" * 90,
]


def move(trainee, rng):
    window, screen, roll = trainee.window, trainee.screen, rng.random()

    def anywhere():
        return QPoint(rng.randrange(1, window.width()), rng.randrange(1, window.height()))

    if roll < 0.36:
        trainee.press(rng.choice(KEYS))
    elif roll < 0.58 and (buttons := trainee.buttons()):
        button = rng.choice(buttons)
        point = button.mapTo(window, button.rect().center())
        trainee.click(point if window.rect().contains(point) else anywhere())
    elif roll < 0.66:
        trainee.click(anywhere())
    elif roll < 0.69:
        trainee.drag(anywhere(), anywhere())
    elif roll < 0.70 and (
        tables := [each for each in screen.findChildren(TableView) if each.isVisible()]
    ):
        rng.choice(tables).setFocus()
        trainee.press(keys.DOWN, keys.ENTER)
    elif roll < 0.71 and (
        boxes := [each for each in screen.findChildren(QPlainTextEdit) if each.isVisible()]
    ):
        rng.choice(boxes).setPlainText("\n".join(rng.choices(TEXTS, k=3)))
    elif roll < 0.74 and (fields := [f for f in screen.findChildren(QLineEdit) if f.isVisible()]):
        rng.choice(fields).setText(rng.choice(TEXTS))
    elif roll < 0.80 and isinstance(screen, DrillScreen) and screen.run.phase is Phase.ASKING:
        trainee.run = screen.run
        trainee.press(*trainee.keys_for())
    elif roll < 0.98:
        trainee.wait(rng.choice((0.1, 0.5, 0.5, 1, 1, 12)))
    elif roll < 0.984:
        window.resize(rng.randrange(910, 2000), rng.randrange(450, 1100))
    elif roll < 0.987:
        trainee.slept += rng.choice((5, 3600, 86_400))
    elif not isinstance(screen, DrillScreen) or screen.run.policy.pauses:
        window.restart()
        trainee.wait()
        if rng.random() < 0.6:
            trainee.press(rng.choice([*"PTXBRDDSGU1234", keys.ENTER, keys.ENTER]))
        else:
            trainee.start(rng.choice(list(ASKED)), rng.choice(("practice", "timed", "sprint")), 2)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_monkey(trainee, tmp_path, monkeypatch, seed):
    rng, runs, screens, begin = Random(seed), [], set(), Run.__init__

    def note_the_run(run, *more):
        if not trainee.session.demonstration:  # a demonstration is kept out of the records
            runs.append(run)
        begin(run, *more)

    monkeypatch.setattr(Run, "__init__", note_the_run)
    monkeypatch.setattr(
        files, "ask_to_save", lambda parent, name: tmp_path / f"out.{name.rpartition('.')[2]}"
    )
    monkeypatch.setattr(
        files,
        "ask_to_open",
        lambda *asked: rng.choice([None, HOUSE_FILE, *sorted(tmp_path.iterdir())]),
    )
    monkeypatch.setattr(files, "ask_for_folder", lambda parent: tmp_path)
    for _ in range(MOVES):
        move(trainee, rng)
        screens.add(type(trainee.screen).__name__)
    given = [(each.run, each.number, each.step) for run in runs for each in run.attempts]
    asked = "attempts JOIN cases ON cases.id = [case] WHERE drill NOT LIKE '%.live'"
    assert len(given) == len(set(given)) == count(trainee.session.store.db, asked) > 0
    assert len(screens) >= 6
    print(f"{MOVES} moves, {len(given)} attempts, screens: {sorted(screens)}")


@pytest.mark.parametrize("game", GAME)
def test_monkey_at_the_live_table(trainee, tmp_path, monkeypatch, game):
    rng, shifts = Random(game), []
    monkeypatch.setattr(files, "ask_to_save", lambda parent, name: tmp_path / "round.toml")
    for _ in range(MOVES // 3):
        if not type(trainee.screen).__module__.startswith("trainer.ui.live"):
            trainee.window.restart()
            level, players = rng.choice(list(HelpLevel)), rng.randint(1, 6)
            options = {"seed": rng.random(), "players": players, "money": len(shifts) % 2 == 1}
            shifts.append(open_live(trainee, game, level, **options).shift)
        if isinstance(trainee.screen, LiveScreen) and rng.random() < 0.4:
            dealer = Dealer(trainee)
            dealer.do(dealer.due) if dealer.due else trainee.wait()
        else:
            move(trainee, rng)
    rulings = [dealt.ruling for shift in shifts for dealt in shift.rounds]
    assert any(each.faults for each in rulings)
    cards_only = (each for each in rulings if not each.opened.works)
    assert all(each.rack_over == each.underpaid - each.overpaid for each in cards_only)


DEALER, FILES = ("Desk", "row"), ("Desk", "Files and PIN")
WAYS_IN = {
    "AssignmentScreen": (*DEALER, "Set games and date"),
    "AuditionScreen": (*DEALER, "Record an audition"),
    "BackupsScreen": ("Settings", "Backups", "Back up now"),
    "ChecklistScreen": (*DEALER, "Record an audition", "Edit the checklist"),
    "DealerScreen": DEALER,
    "DeskScreen": FILES,
    "EraseScreen": ("Desk", "Roster", "row", "Erase"),
    "ExamEditor": ("Desk", "Exams", "Edit this exam"),
    "GoalScreen": ("Set my games and audition date",),
    "HouseScreen": ("House rules", "Chips and calls"),
    "JoinScreen": ("Desk", "Roster", "row", "Join"),
    "LabScreen": ("Lab",),
    "PathScreen": ("Knockout 52",),
    "PreviewScreen": ("Desk", "Roster", "Import a file"),
    "ProgressScreen": ("Progress",),
    "ReleaseScreen": ("Exams", "Start this exam", "My trainer is here"),
    "ReviewScreen": (*DEALER, "See the hands"),
    "TodayScreen": ("Start", "Back"),
    "VoidScreen": (*DEALER, "Void this result"),
}


@pytest.mark.parametrize("name", WAYS_IN)
def test_monkey_on_a_screen_that_chance_seldom_reaches(qtbot, tmp_path, monkeypatch, name):
    rng, folder = Random(name), Folder(tmp_path / "records", DRILL)
    for dialog, answer in {
        "ask_to_save": lambda parent, name: tmp_path / f"out.{name.rpartition('.')[2]}",
        "ask_to_open": lambda *asked: rng.choice(
            [HOUSE_FILE, INPUTS / "gbk.csv", *tmp_path.glob("out.*")]
        ),
        "ask_for_folder": lambda parent: tmp_path,
    }.items():
        monkeypatch.setattr(files, dialog, answer)
    for _ in range(1 + MOVES // 2000):
        shutil.rmtree(folder.path, ignore_errors=True)
        trainee = Trainee(store=Store(folder.open()), folder=folder)
        session, exam = trainee.session, Exams(trainee.session).on_offer[1]
        session.roster.save("Ann Row")
        session.switch_to(session.roster.save("Ann Roe", "1"))
        sit(session.logbook, exam, "rw", released=release(session.store, exam, session.profile))
        if name != "ReleaseScreen":
            session.pin.remove()
        trainee.window.restart()
        for step in WAYS_IN[name]:
            if step == "row":
                names = (row[0] for row in trainee.screen.page.content.table.rows)
                open_row(trainee, next(each for each in names if "Roe" in each))
            else:
                with monkeypatch.context() as first:
                    first.setattr(files, "ask_to_open", lambda *asked: INPUTS / "subtotal.csv")
                    trainee.go(step)
        assert type(trainee.screen).__name__ == name
        for _ in range(MOVES // 20 // (1 + MOVES // 2000)):
            move(trainee, rng)
        check_everything(session.store.db)
        assert not session.save_error
        trainee.leave()
        session.close()
