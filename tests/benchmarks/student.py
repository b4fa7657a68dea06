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

from tests.catalogue import DRILL, GAME, RULES, SUBJECT, answered, knowledge
from tests.study import deal, logbook
from trainer.coach.day import local_day
from trainer.coach.standing import DAY, Standing
from trainer.coach.table_work import Taught
from trainer.drills.cases import (
    DealingCase,
    DeckCase,
    HandCase,
    LiveCase,
    MoneyCase,
    RackCase,
    SeatCase,
)
from trainer.drills.drill import PLAIN
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.shift.record import ROUNDS_KEPT, RoundRecord, seconds_for_duties
from trainer.table.faults import TASK_OF_DUTY, FaultMark, Task
from trainer.table.players import TROUBLE_SHARE

START = datetime(2030, 1, 7, 12).timestamp()
FEEDBACK, READING_A_MISS, READING_A_LESSON, ONE_SEAT_GUIDED = 2, 8, 75, 60
_READS = {"lucky8": "lucky8.set", "rummy": "rummy.score", "knockout": "knockout.deal"}
_SHARES = {"lucky8.count": "lucky8.set", "knockout.read": "knockout.deal"}
"""Drills that test the same skills as another."""
_OWN_ERRORS = {"calls": 0.2, "dealing": 0.15, "order": 0.3, "trouble": 0.5, "money": 0.1}
_OWN_ERRORS |= {"calling": 0.3, "prove": 0.3, "approval": 0.3, "security": 0.3, "guests": 0.3}
_GRAVE = {"settling": 0.8, "reading": 0.3, "trouble": 0.7, "money": 0.4}
_GRAVE |= {"security": 0.15, "guests": 0.15}
_FAULTS = {
    "calls": ("call-missed", ""),
    "dealing": ("deal-order", ""),
    "order": ("settle-order", ""),
    "settling": ("too-many-chips", "mispaid"),
    "reading": ("wrong-call", "mispaid"),
    "trouble": ("wrong-remedy", "trouble-missed"),
    "money": ("not-spread", "wrong-place"),
    "calling": ("amount-not-called", ""),
    "prove": ("not-proved", ""),
    "approval": ("no-alert", ""),
    "security": ("hands-not-cleared", "bad-deck-used"),
    "guests": ("wrong-reply", "guest-not-checked"),
}
"""Each task's small fault, and its grave one."""
_DUTY_OF = {task: duty for duty, task in TASK_OF_DUTY.items()}
_BEFORE_THE_MOMENT = ("money", "security", "guests", "calls", "dealing", "trouble")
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
    if task == "security" and deal.new_deck:
        return _found_by(f"{game}.deck", DeckCase(deal.new_deck))
    hand = deal.seats[seat - 1].cards if seat else deal.dealer
    try:
        if task == "reading":
            return _found_by(_READS[game], (DealingCase if game == "knockout" else HandCase)(hand))
        if task == "settling" and seat:
            return _found_by(f"{game}.payout", SeatCase(deal.dealer, deal.seats[seat - 1]))
    except (IndexError, ValueError, StopIteration):
        pass  # A misdealt hand is not read.
    return ()


def _whole_shifts(game):
    """Yields the rounds of twelve auditions, as the model dealer deals them, with all the duties."""
    plan = LivePlan(GAME[game].live, GAME[game].rules, HelpLevel.AUDITION)
    for seed in range(12):
        yield from (each.round for each in deal(logbook(), plan, seed).rounds)


@cache
def live_rounds(game):
    """Deals rounds once, and keeps of each step its key, task, skills, traits and seconds at the target."""
    live, rules, rounds = GAME[game].live, GAME[game].rules, []
    for dealt in _whole_shifts(game):
        plan, asked = dealt.deal, live.steps(LiveCase(dealt), rules)
        duties = [q for q in asked if q.kind.id in _DUTY_OF]
        effort = sum(q.kind.effort for q in asked if q.kind.id != "money" and q not in duties)
        steps = []
        for q in asked:
            seconds = 30 * len(plan.players) * q.kind.effort / effort
            if q.kind.id == "money":
                seconds = 45 * len(plan.transactions)
            elif q in duties:
                seconds = 0.75 * seconds_for_duties(plan) / len(duties)
            traits = (("live", q.kind.id), *_live_traits(game, plan, q.kind.id, q.seat))
            steps.append((q.key, q.kind.id, q.skills, traits, seconds))
        rounds.append((len(plan.players), len(plan.transactions), seconds_for_duties(plan), steps))
    return rounds


class Student:
    def __init__(self, game, memory, rate, seed):
        self.rng, self._own = Random(seed), Random(f"{seed} traits")
        self.game, self.subjects = GAME[game], (GAME[game], SUBJECT["chips.cut"])
        self._make, self._rate, self._seed, self._traits = memory, rate, seed, {}
        self.now, self.seconds = START, 0
        self.standings, self.lessons, self.rounds, self.missed = {}, set(), [], {}
        self.traps_passed = set()

    @property
    def known(self):
        rounds = {self.game.live.id: self.rounds[-ROUNDS_KEPT:]}
        return knowledge(
            self.standings,
            self.now,
            lessons=frozenset(self.lessons),
            rounds=rounds,
            seconds={self.game.live.id: self.seconds},
            traps_passed=frozenset(self.traps_passed),
        )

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

    def _store(self, drill, skills, right, seconds, *, helped=False):
        for key in ((drill.id, skill) for skill in skills):
            before = self.standings.get(key, Standing())
            self.standings[key] = before.after(answered(right, seconds, self.now), helped=helped)

    def answer(self, drill, skill):
        all_right = True
        for skills, traits, units in self.rng.choice(pooled(drill, skill)):
            right, slowness = self._try(traits)
            self._spend(slowness * drill.target * units + (not right) * READING_A_MISS)
            self._store(drill, skills, right, slowness * drill.target)
            all_right &= right
        self._spend(FEEDBACK)
        return all_right

    def learn(self, lesson, right):
        """A wrong answer takes a right one back, which changes nothing where one is enough."""
        self._spend(READING_A_LESSON)
        if lesson.round:
            name = lesson.id.partition(".")[2]
            self._trait(("live", TASK_OF_DUTY.get(name, name)))[1].use(self._day, 3)
            self._spend(ONE_SEAT_GUIDED)
            self.lessons.add(lesson.id)
            return
        if lesson.drill.procedure:
            self.deal_round(HelpLevel.GUIDED, Taught())
            self.lessons.add(lesson.id)
            return
        taught = (
            each
            for skill in lesson.skills
            for _, traits, _ in pooled(lesson.drill, skill)[0]
            for each in traits
        )
        for name in sorted(set(taught)):
            self._trait(name)[1].use(self._day, 3)
        points = 0
        while points < right:
            is_right = self.answer(lesson.drill, self.rng.choice(lesson.skills))
            points = points + 1 if is_right else max(0, points - 1)
        self.lessons.add(lesson.id)

    def deal_round(self, level, taught, trouble_share=TROUBLE_SHARE):
        """A guided round teaches half as much, and has no fault."""
        rounds, more = live_rounds(self.game.id), max(1, trouble_share / TROUBLE_SHARE)
        troubled = [any(step[1] == "trouble" for step in each[-1]) for each in rounds]
        usual = sum(troubled) / len(rounds)
        weights = [more if each else (1 - more * usual) / (1 - usual) for each in troubled]
        ((players, transactions, allowed, steps),) = self.rng.choices(rounds, weights)
        steps, guided = [each for each in steps if taught.covers(Task(each[1]))], level == "guided"
        marks = RoundRecord(
            int(self.now),
            players,
            transactions if taught.money else 0,
            floor_stops=level.floor_stops,
            helped=level.leads,
            duties=taught.duties,
            duty_ms_left=1000 * allowed,
            day=local_day(self.now),
            level=level,
        )
        for step in steps:
            key, task, skills, traits, seconds = step
            right, slowness = self._try(traits, 0.5 if guided else 1)
            faults = ()
            if not (right or guided):
                is_grave = self.rng.random() < _GRAVE.get(task, 0)
                faults = (FaultMark(_FAULTS[task][is_grave], Task(task)),)
                self.missed[faults[0]] = step
            marks = marks.after(
                SimpleNamespace(step=key, seconds=seconds * slowness, faults=faults)
            )
            self._spend(seconds * slowness + len(faults) * READING_A_MISS * 2)
            self._store(self.game.live, skills, not faults, 30 * slowness, helped=level.leads)
        self._spend(6)
        self.rounds.append(marks)

    def meet_trap(self, trap):
        """Deals one seat of a fresh round, with the step that was missed, from just before it."""
        missed = self.missed[trap.fault]
        *_, steps = self.rng.choice(live_rounds(self.game.id))
        later = {each[1]: each for each in steps if each[1] not in _BEFORE_THE_MOMENT}
        is_clean = True
        for _, task, _, traits, seconds in (later | {missed[1]: missed}).values():
            right, slowness = self._try(traits)
            of_one_seat = seconds if task in ("settling", "reading", "money") else seconds / 3
            self._spend(of_one_seat * slowness + (not right) * READING_A_MISS * 2)
            is_clean &= right
        self._spend(10)
        if is_clean:
            self.traps_passed.add(trap.id)

    def pass_rate(self, auditions=300):
        """Sits many auditions of five rounds as they are now, and learns nothing from them."""
        rounds, rng = live_rounds(self.game.id), np.random.default_rng(int(self.now))
        table = np.zeros((len(rounds), max(len(each[-1]) for each in rounds), 5))
        for at, (*_, steps) in enumerate(rounds):
            for step, (_, task, _, traits, seconds) in enumerate(steps):
                miss, slowness = self._skill_at(traits)
                kinds = task == "money", task in _DUTY_OF
                table[at, step] = miss, _GRAVE.get(task, 0), seconds * slowness, *kinds
        picked = rng.integers(len(rounds), size=(auditions, 5))
        miss, grave, seconds, is_money, is_duty = np.moveaxis(table[picked], -1, 0)
        missed = rng.random(miss.shape) < miss
        seconds = seconds * rng.lognormal(0, 0.25, miss.shape)
        failed = (missed & (rng.random(miss.shape) < grave)).any((1, 2)) | (missed.sum((1, 2)) > 1)
        players, transactions, allowed = (
            np.array([e[n] for e in rounds])[picked] for n in range(3)
        )
        over = np.maximum(0, (seconds * is_duty).sum(2) - allowed).sum(1)
        failed |= (seconds * (1 - is_money - is_duty)).sum((1, 2)) + over > 30 * players.sum(1)
        failed |= (seconds * is_money).sum((1, 2)) > 60 * transactions.sum(1)
        return 1 - failed.mean()
