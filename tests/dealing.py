"""Deals at the live table in the real window, by keys or by mouse."""

from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.catalogue import GAME
from trainer.scene.scene import tube_spots
from trainer.shift.live import ShiftPhase
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.table import acts as a
from trainer.table.players import players_due
from trainer.table.right_acts import right_acts
from trainer.table.scene import act_spot, hand_spot, owner
from trainer.table.words import REMEDY_LABELS
from trainer.ui.scripted.dealer import keys_for


def open_live(
    trainee,
    game,
    level="audition",
    *,
    mouse=False,
    seed=1,
    players=6,
    rounds=3,
    minutes=0,
    money=True,
):
    trainee.session.rng.seed(seed)
    game = trainee.session.subject_of(GAME[game].live)
    trainee.window.start_live(
        LivePlan(game.live, game.rules, HelpLevel(level), players, rounds, minutes, money=money)
    )
    return Dealer(trainee, mouse=mouse)


class Dealer:
    """Takes over the live table that is on the screen."""

    def __init__(self, trainee, *, mouse=False):
        self.trainee, self.mouse, self.inputs = trainee, mouse, 0
        self.screen, self.shift = trainee.screen, trainee.screen.shift
        trainee.wait()

    @property
    def due(self):
        waits = self.shift.between_rounds or players_due(self.shift.table)
        return None if waits else next(iter(right_acts(self.shift.table)), None)

    def deal_on(self, until=lambda act: False):
        """Makes the right acts, and gives the first that `until` accepts."""
        with self.trainee.not_looking():
            return self.deal_in_sight(until)

    def deal_in_sight(self, until=lambda act: False):
        for _ in range(2000):
            if self.shift.phase is not ShiftPhase.DEALING:
                return None
            if act := self.due:
                if until(act):
                    return act
                self.do(act)
            else:
                self.trainee.wait()
        raise AssertionError(f"the table does not take {self.due}")

    def do(self, act):
        if self.mouse:
            for kind, *where in self.gestures(act):
                getattr(self, kind)(*where)
                self.inputs += 1
        else:
            self.inputs += len(typed := keys_for(self.screen.hands, act))
            self.trainee.press(*typed)
        self.trainee.wait(0.5)

    def click(self, point):
        self.trainee.click(point)

    def drag(self, start, end):
        self.trainee.drag(start, end)

    def right_click(self, point):
        handle, plain = self.trainee.window.windowHandle(), Qt.KeyboardModifier.NoModifier
        QTest.mouseClick(handle, Qt.MouseButton.RightButton, plain, point)
        self.trainee.settle()

    def spot(self, name):
        return self.trainee.spot(name)

    def _setting(self, act):
        for place in chain(*act.sets):
            yield "click", self.trainee.card(f"{owner(act.seat)}.{place}")
        yield "click", self.trainee.place("Done")

    def gestures(self, act):
        """Yields the clicks and drags that make an act, each once the last has been made."""
        table, button = self.shift.table, self.trainee.place
        if table.work:
            yield from self.trainee.money_gestures(table.work, act)
            return
        procedure, spot = table.setup.procedure, act_spot(table, act)
        tubes = tube_spots(table.setup.rules.chips)
        match act:
            case a.Call(what):
                labels = {"no-more-bets": "No more bets", "floor": "Floor"}
                yield "click", button((labels | {e.id: e.label for e in procedure.calls})[what])
            case a.Announce(number=number):
                yield "click", button(str(number))
            case a.DealCards() | a.Turn():
                yield "click", self.spot(spot)
            case a.SetHand():
                yield from self._setting(act)
            case a.Collect(seat) if procedure.hand_size:
                yield "drag", self.spot(hand_spot(table, seat)), self.spot("discards")
            case a.Collect():
                yield "click", self.spot("discards")
            case a.Take():
                yield "drag", self.spot(spot), self.spot("rack")
            case a.Push() | a.Pay(chips=()):
                yield "click", self.spot(f"{spot}.pay")
            case a.Pay(chips=(*first, last)):
                yield from (("click", self.spot(tubes[chip])) for chip in first)
                yield "drag", self.spot(tubes[last]), self.spot(spot)
            case a.PutBack(seat, bet) if table.places[seat].bets[bet].paid:
                yield "drag", self.spot(f"{spot}.pay"), self.spot("rack")
            case a.PutBack():
                yield "click", self.spot(spot)
            case a.Challenge(remedy=remedy):
                yield "right_click", self.spot(spot)
                yield "click", button(REMEDY_LABELS[remedy])
