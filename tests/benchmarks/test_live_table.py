"""A drag at a full live table, beside a repaint of an empty window, and the referee's time for an act."""

import gc
from functools import partial
from itertools import chain
from statistics import median
from unittest.mock import patch

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.benchmarks.timing import ms, p99, report, timed
from tests.catalogue import GAME
from tests.dealing import open_live
from tests.table.plain_dealer import PlainRound
from tests.trainee import LEFT, PLAIN, Trainee
from trainer.core.duties import ALL_DUTIES
from trainer.table import acts as a
from trainer.table.apply import apply
from trainer.table.referee.ruling import Referee
from trainer.table.round import TimedAct
from trainer.ui.live.keystrokes import keys_for


def row(name, seconds):
    return name, ms(median(seconds)), ms(p99(seconds))


def drag_frames(trainee, game):
    """Drags a chip about the felt. A frame runs from the mouse's move to the end of its painting."""
    dealer = open_live(trainee, game, players=7 if game == "lucky8" else 6, seed=7, money=False)
    dealer.deal_in_sight(
        lambda act: isinstance(act, a.Take | a.Pay) and dealer.shift.table.announced
    )
    handle, size = trainee.window.windowHandle(), trainee.window.size()
    QTest.mousePress(handle, LEFT, PLAIN, dealer.spot("rack.3"))

    def frame(step):
        QTest.mouseMove(
            handle, QPoint(size.width() * step // 400, size.height() * (20 + step % 50) // 100)
        )
        QApplication.processEvents()

    felt, painted = dealer.screen.felt, []
    with patch.object(
        felt, "paintEvent", lambda event, paint=felt.paintEvent: painted.append(paint(event))
    ):
        frames = [timed(partial(frame, step)) for step in range(1, 400)]
    assert len(painted) >= len(frames)
    QTest.mouseRelease(handle, LEFT, PLAIN, dealer.spot("cut"))
    assert dealer.screen.hands.held == ()
    trainee.window.restart()
    return frames


def act_frames(trainee, game):
    """Deals rounds by keys. A frame runs from the key that makes an act to the end of its painting."""
    dealer = open_live(trainee, game, seed=7, rounds=7, money=False)
    dealer.deal_in_sight(lambda act: len(dealer.shift.rounds) == 2)
    frames = []
    while act := dealer.deal_in_sight(lambda act: True):
        *first, last = keys_for(dealer.screen.hands, act)
        trainee.press(*first)
        frames.append(timed(partial(trainee.press, last)))
        trainee.wait(0.5)
    trainee.window.restart()
    return frames


def test_dragging(qtbot):
    rows = []
    for width, height in ((1920, 1080), (3840, 2160)):
        empty = QWidget()
        empty.setAutoFillBackground(True)
        empty.resize(width, height)
        empty.show()
        qtbot.waitExposed(empty)
        qtbot.wait(20)
        rows.append(
            row(
                f"{width}x{height}: repaint an empty window",
                [timed(empty.repaint) for _ in range(300)],
            )
        )
        empty.close()
        trainee = Trainee()
        trainee.window.resize(width, height)
        gc.freeze()
        for name, frames in (("a frame of a drag", drag_frames), ("an act", act_frames)):
            rows.append(row(f"  {name}", list(chain(*(frames(trainee, game) for game in GAME)))))
        trainee.leave()
    report("At a full live table", ("", "median", "p99"), *rows)


def test_refereeing():
    applied, judged = [], []
    for game in GAME:
        for seed in range(100):
            dealt = PlainRound(game, seed, players=6)
            referee = Referee(dealt.table)
            for at, act in enumerate(dealt.acts):
                applied.append(timed(partial(apply, referee.table, act)))
                judged.append(timed(partial(referee.see, TimedAct(at, act))))
            assert not referee.rule().faults
    report(
        "One act at six seats",
        ("", "median", "p99"),
        row("applied alone", applied),
        row("applied and refereed", judged),
    )


def inputs_a_round(game, duties, *, mouse):
    trainee, rounds = Trainee(), 30
    dealer = open_live(
        trainee, game, mouse=mouse, seed=24, rounds=rounds, money=False, quick=True, duties=duties
    )
    dealer.deal_on()
    assert not dealer.shift.dealt.record.faults
    trainee.leave()
    return f"{dealer.inputs / rounds:.0f}"


def test_inputs(qtbot):
    rows = [
        (name, inputs_a_round(game, duties, mouse=True), inputs_a_round(game, duties, mouse=False))
        for game in GAME
        for name, duties in ((game, ()), ("  with every duty", ALL_DUTIES))
    ]
    report("Inputs for a six-seat round, with no money", ("", "mouse", "keys"), *rows)
