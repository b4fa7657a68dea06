"""Nothing is clipped, at any size of window."""

from itertools import chain

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea, QWidget

from tests.catalogue import ASKED, HOUSE, changed
from tests.dealing import open_live
from tests.study import study
from trainer.practice.mode import Mode
from trainer.practice.run import Phase
from trainer.records import profiles
from trainer.ui.felt.emblem import Emblem
from trainer.ui.kit import keys
from trainer.ui.kit.widgets import Panel
from trainer.ui.play.lesson import LessonScreen
from trainer.ui.scripted.player import model_answer

SIZES = [(910, 430), (1280, 680), (1280, 1024), (1920, 1080), (3840, 2160)]


def resize(trainee, size):
    """Fit is a matter of layout, so only the smallest and the largest window are painted too."""
    trainee.window.setUpdatesEnabled(size in (SIZES[0], SIZES[-1]))
    trainee.window.resize(*size)


def clipped(trainee):
    window, found = trainee.window, []
    lists = trainee.screen.findChildren(QScrollArea)
    worded = chain(*map(trainee.screen.findChildren, (QLabel, QAbstractButton)))
    for each in filter(QWidget.isVisible, worded):
        place = QRect(each.mapTo(window, QPoint()), each.size())
        inside = place.left() >= 0 and place.right() <= window.width()
        inside &= window.rect().contains(place) or any(e.isAncestorOf(each) for e in lists)
        if isinstance(each, QLabel) and each.wordWrap():
            fits = each.heightForWidth(each.width()) <= each.height()
        else:
            need = each.minimumSizeHint()
            fits = need.width() <= each.width() and need.height() <= each.height()
        if each.text() and not (inside and fits):
            found.append(each.text())
    return found


@pytest.mark.parametrize("size", [*SIZES[:2], *SIZES[3:]], ids=str)
def test_every_screen_fits(trainee, size):
    resize(trainee, size)
    trainee.wait()
    for subject in trainee.session.subjects:
        trainee.go(subject.title)
        for tile in chain(*trainee.screen.columns):
            tile.setChecked(True)
            trainee.settle()
            assert clipped(trainee) == []
        trainee.go_home()
    for drill in ASKED.values():
        if size[0] > 2000 and drill.id != "lucky8.showdown":
            continue
        run = trainee.start(drill.id, Mode.PRACTICE if size[1] > 1000 else Mode.TIMED, questions=1)
        while run.phase is not Phase.FINISHED:
            for _ in run.question.hints:
                trainee.press("H")
                assert clipped(trainee) == []
            trainee.by_keys(changed(run.question.form, model_answer(run)) or model_answer(run))
            trainee.wait()
            assert clipped(trainee) == []
            if run.phase is Phase.FEEDBACK:
                trainee.press(keys.ENTER)
                trainee.wait()
        assert clipped(trainee) == []
        trainee.press(keys.HELP)
        assert clipped(trainee) == []
        trainee.window.pop()
        trainee.window.pop()


GAMES = ("Vegas Three Card Rummy", "Knockout 52")
WALKS = [
    ("Progress", "History", "Mistakes", "Skills", "Live table", *GAMES, "Chips"),
    ("For trainers",),
    ("Set my games and audition date",),
    ("Start", "Back"),
    ("Settings",),
    ("Exams", "Start this exam", "I am someone else"),
    ("House rules", *GAMES),
    ("Lab", *GAMES, "Par sheet", "Lucky 8's", "Print", "Full par sheet"),
    (
        "Desk",
        "Lucky 8's",
        "Payouts",
        "Roster",
        "Sittings",
        "Files and PIN",
        "Exams",
        "Edit this exam",
    ),
]


@pytest.mark.parametrize("size", SIZES[:2], ids=str)
def test_every_frame_of_every_lesson_fits(trainee, size):
    resize(trainee, size)
    for subject in trainee.session.subjects:
        for lesson in subject.lessons:
            trainee.window.push(LessonScreen(trainee.window, subject, lesson))
            while trainee.settle() or trainee.screen._next.label == "Next":
                assert clipped(trainee) == []
                trainee.screen._next.click()
            assert clipped(trainee) == []
            trainee.window.pop()


@pytest.mark.parametrize("size", SIZES[:4], ids=str)
def test_the_screens_behind_home_fit_with_long_names(trainee, size):
    session = trainee.session
    session.set_house(HOUSE)
    for number in range(2):
        session.switch_to(
            profiles.save(session.store.db, "Wolfeschlegelsteinhausen " * 3, f"00{number}")
        )
    study(session.logbook, "lucky8.payout", "rw" * 5)
    resize(trainee, size)
    for walk in WALKS:
        trainee.window.restart()
        trainee.wait()
        assert clipped(trainee) == []
        for name in walk:
            trainee.go(name)
            assert (name, clipped(trainee)) == (name, [])


@pytest.mark.parametrize("size", [SIZES[0], SIZES[3]], ids=str)
def test_the_floors_words_follow_a_window_that_changes_size(trainee, size):
    open_live(trainee, "lucky8", "watched", money=False)
    trainee.press("F")
    trainee.window.resize(*size)
    trainee.wait()
    card = trainee.screen.findChild(Panel)
    assert card.isVisible()
    assert trainee.screen.rect().contains(card.geometry())
    felt = trainee.screen.felt
    for spot in ("rack", "dealer", "player", "seat3.ante", "seat3.cards"):
        lies_at = felt.to_widget(felt.spot_rect(spot)).toRect().translated(felt.pos())
        assert not card.geometry().intersects(lies_at), spot
    assert clipped(trainee) == []


def test_a_new_scale_is_laid_out_before_it_is_painted(trainee, monkeypatch):
    painted = []
    monkeypatch.setattr(Emblem, "paintEvent", lambda self, event: painted.append(self.size()))
    trainee.window.hide()
    trainee.window.restart()
    trainee.window.showMaximized()
    trainee.settle()
    assert set(painted) == {each.size() for each in trainee.screen.findChildren(Emblem)}
