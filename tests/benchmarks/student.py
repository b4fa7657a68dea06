"""A simulated trainee, who answers real cases by how well they know the skills that each step tests.

A live step takes its own skill, and those that the drills find in the same cards and chips. So the
drills carry over to the table, and the table trains them too.
"""

from datetime import datetime
from functools import cache
from math import prod
from random import Random
from types import SimpleNamespace

import numpy as np

from tests.catalogue import DRILL, GAME, RULES, SUBJECT
from trainer.coach.knowledge import Knowledge
from trainer.coach.standing import DAY, Standing
from trainer.drills.cases import DealingCase, HandCase, MoneyCase, RackCase, SeatCase
from trainer.drills.drill import PLAIN
from trainer.shift.record import ROUNDS_KEPT, RoundRecord
from trainer.table.faults import FaultMark, Task

START = datetime(2030, 1, 7, 12).timestamp()
FEEDBACK, READING_A_MISS, READING_A_LESSON = 2, 8, 75
_READS = {"lucky8": "lucky8.set", "rummy": "rummy.score", "knockout": "knockout.deal"}
_SHARES = {"lucky8.count": "lucky8.set", "knockout.read": "knockout.deal"}
"""Drills that test the same skills as another."""
_OWN_ERRORS = {"calls": 0.2, "dealing": 0.15, "order": 0.3, "trouble": 0.5, "money": 0.1}
_GRAVE = {"settling": 0.8, "reading": 0.3, "trouble": 0.7, "money": 0.4}
_GRAVE_AS = {
    "settling": "mispaid",
    "reading": "mispaid",
    "trouble": "trouble-missed",
    "money": "wrong-place",
}
_FLOOR_ERRORS = 0.0012


def _traits(drill, question):
    """Names what a step takes: the plain work of its kind, and each trap in it."""
    game, name = drill.id.split(".")
    owner = _SHARES.get(drill.id, drill.id)
    if name in ("showdown", "audit", "table", "check"):
        if question.kind.id in ("set", "score", "split", "reset", "deal"):
            owner = _READS[game]
        elif question.kind.id in ("compare", "qualify", "settle", "pay", "audit", "clear"):
            owner = f"{game}.payout"
        elif name == "table":
            return (("live", "order"),)
    known = {each.id for each in DRILL[owner].skills}
    return ((owner, PLAIN), *((owner, each) for each in question.skills if each in known))


@cache
def pooled(drill, skill):
    """Deals cases once, and keeps of each step its skills, its traits and its units."""
    rng, rules = Random(f"{drill.id} {skill}"), RULES[drill.id]
    cases = (drill.deal(rng, rules, skill) for _ in range(12))
    return [
        [(q.skills, _traits(drill, q), q.units) for q in drill.steps(case, rules)] for case in cases
    ]


def _found_by(id, case):
    return tuple(t for q in DRILL[id].steps(case, RULES[id]) for t in _traits(DRILL[id], q))


def _live_traits(game, deal, task, seat):
    if task == "money":
        drills = {
            "buy-in": "chips.buy-in",
            "change": "chips.buy-in",
            "colour-up": "chips.colour-up",
        }
        found = [
            _found_by("chips.rack", RackCase(fill=each))
            if each.slip
            else _found_by(drills[each.kind], MoneyCase(each))
            for each in deal.transactions
            if each.kind != "toke"
        ]
        return (*sum(found, ()), *[("chips.cut", PLAIN)] * bool(found))
    hand = deal.seats[seat - 1].cards if seat else deal.dealer
    try:
        if task == "reading":
            return _found_by(_READS[game], (DealingCase if game == "knockout" else HandCase)(hand))
        if task == "settling" and seat:
            return _found_by(f"{game}.payout", SeatCase(deal.dealer, deal.seats[seat - 1]))
    except (IndexError, ValueError, StopIteration):
        pass  # A misdealt hand is not read.
    return ()


@cache
def live_rounds(game):
    """Deals rounds once, and keeps of each step its key, task, skills, traits and seconds at the target."""
    live, rules, rng, rounds = GAME[game].live, GAME[game].rules, Random(game), []
    for _ in range(60):
        case = live.deal(rng, rules)
        deal, asked = case.round.deal, live.steps(case, rules)
        effort = sum(q.kind.effort for q in asked if q.kind.id != "money")
        steps = [
            (
                q.key,
                q.kind.id,
                q.skills,
                (("live", q.kind.id), *_live_traits(game, deal, q.kind.id, q.seat)),
                45 * len(deal.transactions)
                if q.kind.id == "money"
                else 30 * len(deal.players) * q.kind.effort / effort,
            )
            for q in asked
        ]
        rounds.append((len(deal.players), len(deal.transactions), steps))
    return rounds


class Student:
    def __init__(self, game, memory, rate, seed):
        self.rng, self._own = Random(seed), Random(f"{seed} traits")
        self.game, self.subjects = GAME[game], (GAME[game], SUBJECT["chips.cut"])
        self._make, self._rate, self._seed, self._traits = memory, rate, seed, {}
        self.now, self.seconds = START, 0
        self.standings, self.lessons, self.rounds, self.misses = {}, set(), [], []

    @property
    def known(self):
        rounds = {self.game.live.id: self.rounds[-ROUNDS_KEPT:]}
        return Knowledge(self.standings, self.now, {}, frozenset(self.lessons), rounds)

    def _trait(self, name):
        """Each student finds some things harder than others, whichever coach they have."""
        if name not in self._traits:
            rng = Random(f"{self._seed} {name}")
            usual = (
                _OWN_ERRORS.get(name[1], 0.06)
                if name[0] == "live"
                else 0.15
                if name[1] == PLAIN
                else 0.3
            )
            errors = min(0.8, usual * rng.lognormvariate(0, 0.6))
            self._traits[name] = (
                errors,
                self._make(self._own, self._rate * rng.lognormvariate(0, 0.4)),
            )
        return self._traits[name]

    @property
    def _day(self):
        return (self.now - START) / DAY

    def _skill_at(self, traits):
        """Gives the chance of a miss, and the time as a share of the target."""
        lacks = [(errors, memory.lack(self._day)) for errors, memory in map(self._trait, traits)]
        right = (1 - _FLOOR_ERRORS) * prod(1 - errors * lack for errors, lack in lacks)
        return 1 - right, 0.68 + 1.5 * (sum(lack for _, lack in lacks) / len(lacks)) ** 0.7

    def _try(self, traits, amount=1):
        miss, slowness = self._skill_at(traits)
        right = self.rng.random() >= miss
        for name in traits:
            self._trait(name)[1].use(self._day, amount * (1 if right else 1.5))
        return right, slowness * self.rng.lognormvariate(0, 0.25)

    def _spend(self, seconds):
        self.now += seconds
        self.seconds += seconds

    def _store(self, drill, skills, right, seconds):
        for key in ((drill.id, skill) for skill in skills):
            self.standings[key] = self.standings.get(key, Standing()).after(
                right, seconds, self.now
            )

    def _ask(self, drill, steps, *, replayed=False):
        all_right = True
        for skills, traits, units in steps:
            # The same hand again teaches less than a fresh one.
            right, slowness = self._try(traits, 0.5 if replayed else 1)
            self._spend(slowness * drill.target * units + (not right) * READING_A_MISS)
            if not replayed:
                self._store(drill, skills, right, slowness * drill.target)
            all_right &= right
        self._spend(FEEDBACK)
        return all_right

    def answer(self, drill, skill):
        steps = self.rng.choice(pooled(drill, skill))
        if not (right := self._ask(drill, steps)):
            self.misses.append((drill, steps))
        return right

    def replay_misses(self, most):
        waiting, self.misses = self.misses[-most:], self.misses[:-most]
        while waiting:
            drill, steps = waiting.pop(0)
            waiting += [] if self._ask(drill, steps, replayed=True) else [(drill, steps)]
            yield

    def learn(self, lesson, right):
        """A wrong answer takes a right one back, which changes nothing where one is enough."""
        self._spend(READING_A_LESSON)
        if lesson.drill.procedure:
            self.deal_round("guided", money=False)
            self.lessons.add(lesson.id)
            return
        taught = (
            each
            for skill in lesson.skills
            for _, traits, _ in pooled(lesson.drill, skill)[0]
            for each in traits
        )
        for name in set(taught):
            self._trait(name)[1].use(self._day, 3)
        points = 0
        while points < right:
            is_right = self.answer(lesson.drill, self.rng.choice(lesson.skills))
            points = points + 1 if is_right else max(0, points - 1)
        self.lessons.add(lesson.id)

    def deal_round(self, level, *, money):
        players, transactions, steps = self.rng.choice(live_rounds(self.game.id))
        steps, guided = [each for each in steps if money or each[1] != "money"], level == "guided"
        tried = [self._try(traits, 0.5 if guided else 1) for _, _, _, traits, _ in steps]
        stopped = level == "watched" and not all(right for right, _ in tried)
        marks = RoundRecord(
            int(self.now),
            players,
            transactions if money else 0,
            floor_stops=level != "audition",
            helped=guided or stopped or level == "prompted",
        )
        for (key, task, skills, _, seconds), (right, slowness) in zip(steps, tried, strict=True):
            right, is_grave = right or guided, self.rng.random() < _GRAVE.get(task, 0)
            faults = ()
            if not right:
                faults = (FaultMark(_GRAVE_AS[task] if is_grave else "call-missed", Task(task)),)
            attempt = SimpleNamespace(step=key, seconds=seconds * slowness, faults=faults)
            marks = marks.after(attempt)
            self._spend(attempt.seconds + (not right) * READING_A_MISS * 2)
            if not (right and marks.helped):
                self._store(self.game.live, skills, right, 30 * slowness)
        self._spend(6)
        self.rounds.append(marks)

    def pass_rate(self, auditions=300):
        """Sits many auditions of five rounds as they are now, and learns nothing from them."""
        rounds, rng = live_rounds(self.game.id), np.random.default_rng(int(self.now))
        table = np.zeros((len(rounds), max(len(steps) for _, _, steps in rounds), 4))
        for at, (_, _, steps) in enumerate(rounds):
            for step, (_, task, _, traits, seconds) in enumerate(steps):
                miss, slowness = self._skill_at(traits)
                table[at, step] = miss, _GRAVE.get(task, 0), seconds * slowness, task == "money"
        picked = rng.integers(len(rounds), size=(auditions, 5))
        miss, grave, seconds, is_money = np.moveaxis(table[picked], -1, 0)
        missed, seconds = (
            rng.random(miss.shape) < miss,
            seconds * rng.lognormal(0, 0.25, miss.shape),
        )
        failed = (missed & (rng.random(miss.shape) < grave)).any((1, 2)) | (missed.sum((1, 2)) > 1)
        players, transactions = (
            np.array([each[n] for each in rounds])[picked].sum(1) for n in (0, 1)
        )
        failed |= (seconds * (1 - is_money)).sum((1, 2)) > 30 * players
        failed |= (seconds * is_money).sum((1, 2)) > 60 * transactions
        return 1 - failed.mean()
