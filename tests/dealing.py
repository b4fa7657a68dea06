"""Deals at the live table in the real window, by keys or by mouse."""

from itertools import chain

from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.catalogue import GAME
from trainer.core.chips import next_to_size_in
from trainer.core.duties import Duty
from trainer.scene.scene import tube_spots
from trainer.shift.live import ShiftPhase
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.table import acts as a
from trainer.table.guests import replies_to, waiting_at
from trainer.table.payouts import uncalled_payouts
from trainer.table.players import players_due
from trainer.table.right_acts import right_acts
from trainer.table.scene import act_spot, hand_spot, owner
from trainer.table.stakes import stake_chips
from trainer.table.words import REMEDY_LABELS
from trainer.ui.live.keystrokes import keys_for, quickest_keys
from trainer.ui.live.quick_moves import quick_move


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
    quick=False,
    duties=(),
):
    trainee.session.rng.seed(seed)
    game = trainee.session.subject_of(GAME[game].live)
    rules = structs.replace(game.rules, duties=tuple(map(Duty, duties)))
    trainee.window.start_live(
        LivePlan(
            game.live,
            rules,
            HelpLevel(level),
            players,
            rounds,
            minutes,
            money=money,
            learned=rules.duties,
        )
    )
    return Dealer(trainee, mouse=mouse, quick=quick)


class Dealer:
    """Takes over the live table that is on the screen. A `quick` one sweeps, sizes in and deals along."""

    def __init__(self, trainee, *, mouse=False, quick=False):
        self.quick = quick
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
        tries = 0
        for _ in range(3000):
            if self.shift.phase is not ShiftPhase.DEALING:
                return None
            if act := self.due:
                if until(act):
                    return act
                before = self.shift.table
                self.do(act)
                is_stuck = self.shift.table is before and self.shift.phase is ShiftPhase.DEALING
                tries = tries + 1 if is_stuck else 0
                assert tries < 5, f"the table does not take {act}: {self.screen.how.text()}"
            else:
                self.trainee.wait()
        raise AssertionError(f"the table does not take {self.due}")

    def do(self, act):
        if self.mouse:
            for kind, *where in self.gestures(act):
                getattr(self, kind)(*where)
                self.inputs += 1
        else:
            typed = (quickest_keys if self.quick else keys_for)(self.screen.hands, act)
            self.inputs += len(typed)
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

    def _draws(self, chips):
        """Yields the tabs and the tubes of the rack that give some chips."""
        house = self.shift.table.setup.rules.chips
        for pile in house.cut(chips):
            tube = tube_spots(house)[pile[0]]
            yield from [f"{tube}.cut"] if len(pile) == house[pile[0]].cut else [tube] * len(pile)

    def gestures(self, act):
        """Yields the clicks and drags that make an act, each once the last has been made."""
        table, button = self.shift.table, self.trainee.place
        if isinstance(act, a.ClearHands):
            yield "click", self.spot("hands")
            return
        if table.work:
            yield from self.trainee.money_gestures(table.work, act)
            return
        procedure, spot = table.setup.procedure, act_spot(table, act)
        tubes = tube_spots(table.setup.rules.chips)
        move = self.quick and quick_move(self.screen.hands, act)
        match act:
            case a.DealCards() if move:
                yield "drag", self.spot(spot), self.spot(f"seat{table.setup.deal_order[-1]}.cards")
            case a.Take(seat) if move:
                yield "drag", self.spot(f"seat{seat}.player"), self.spot("rack")
            case a.Pay(seat, bet) if move:
                paid = table.places[seat].bets[bet].paid
                chip, *_ = next_to_size_in(stake_chips(table, seat, bet), paid)
                yield "drag", self.spot(tubes[chip]), self.spot(spot)
            case a.LoadShuffler():
                yield "click", self.spot("shoe")
            case a.Reply(seat, number):
                yield "click", self.spot(spot)
                yield "click", button(replies_to(table, waiting_at(table, seat))[number - 1])
            case a.CallAmount():
                seat, bet = uncalled_payouts(table)[0]
                yield "click", self.spot(f"seat{seat}.{bet}.pay")
            case a.Prove(cuts) if cuts:
                *first, last = self._draws(tuple(chain(*cuts)))
                yield from (("click", self.spot(each)) for each in first)
                yield "drag", self.spot(last), self.spot("cut")
            case a.Prove():
                yield "drag", self.spot("cut"), self.spot("rack")
            case a.Pay() if table.proof:
                yield "click", self.spot(spot)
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
            case a.Push(seat):
                yield "drag", self.spot(spot), self.spot(f"seat{seat}.player")
            case a.Pay(chips=chips):
                *first, last = self._draws(chips)
                yield from (("click", self.spot(each)) for each in first)
                yield "drag", self.spot(last), self.spot(f"{spot}.pay")
            case a.PutBack(seat, bet) if table.places[seat].bets[bet].paid:
                yield "drag", self.spot(f"{spot}.pay"), self.spot("rack")
            case a.PutBack():
                yield "click", self.spot(spot)
            case a.Challenge(remedy=remedy):
                yield "right_click", self.spot(spot)
                yield "click", button(REMEDY_LABELS[remedy])
