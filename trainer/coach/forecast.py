"""The chance of passing a game's audition today, from the latest rounds at its live table.

Faults are taken to come at a steady rate for each skill, and that rate to be uncertain (a Poisson count
with a gamma prior). The chance is that of no grave fault, few enough small ones, and a good pace.
"""

from collections.abc import Mapping, Sequence
from math import ceil, exp, log, sqrt
from statistics import NormalDist, linear_regression

from msgspec import Struct

from trainer.coach.knowledge import Knowledge
from trainer.coach.standing import DAY, RECENT_DAYS
from trainer.drills.drill import Drill
from trainer.shift.plan import LEAST_PLAYERS, SECONDS_A_TRANSACTION
from trainer.shift.record import RoundMarks

ROUNDS = 5
"""Of the audition that is forecast, with three players. It allows one small fault."""
READY_CHANCE = 0.8
_LEAST_ROUNDS, _LEAST_TRANSACTIONS = 5, 2
PACE, MONEY = "pace", "money"
MOST_DAYS = 120
_TRANSACTIONS_A_ROUND = 0.8
_PRIOR = {
    "settle": (0.3, 0.05),
    "hands": (0, 0.3),
    MONEY: (0.15, 0.15),
    "trouble": (0.2, 0.05),
    "procedure": (0, 0.2),
    "calls": (0, 0.1),
}
"""For each skill, its share of a new dealer's grave faults, and of their small ones."""
_PRIOR_ROUNDS, _PRIOR_FAULTS = 2.0, 0.3
_HALF_LIFE, _PACE_HALF_LIFE = 14.0, 4.0
"""In rounds."""
_GAIN_BY_PACE, _LEAST_FAULTS, _LEAST_TIME = 25, 0.5, 0.7
_RUST_A_DAY, _SLOWING_A_DAY = 0.06, 0.006
_TREND_ROUNDS = 50
_SPREAD = 0.12
"""The least that the logarithm of the pace is taken to vary from round to round."""


class _Rate(Struct, frozen=True):
    """So many faults in so many auditions' worth of work."""

    faults: float
    auditions: float

    def scaled(self, factor: float) -> "_Rate":
        return _Rate(self.faults, self.auditions / factor)

    @property
    def none(self) -> float:
        """The chance of no fault in one audition."""
        return float((self.auditions / (self.auditions + 1)) ** self.faults)

    @property
    def one(self) -> float:
        """The chance of one fault, over that of none."""
        return self.faults / (self.auditions + 1)


class _Form(Struct, frozen=True):
    """How a trainee is dealing."""

    grave: Mapping[str, _Rate]
    small: Mapping[str, _Rate]
    paces: tuple[NormalDist, ...]
    """The logarithm of the time over its target: for a player, and for a transaction."""

    def chance(self, faults: float = 1, time: float = 1, but_for: str = "") -> float:
        """The chance of a pass, with the faults and the time scaled, or with one thing made perfect."""
        grave, small = (
            [rate.scaled(faults) for skill, rate in rates.items() if skill != but_for]
            for rates in (self.grave, self.small)
        )
        chance = 1 + sum(each.one for each in small)
        for each in (*grave, *small):
            chance *= each.none
        for pace in () if but_for == PACE else self.paces:
            chance *= pace.cdf(-log(time))
        return chance


class Forecast(Struct, frozen=True):
    rounds_needed: int
    """How many more rounds without help it takes to say anything."""
    chance: float = 0
    costs: Mapping[str, float] = {}
    """For each skill of the live table, and for the pace: its share of what stands in the way."""
    days_to_ready: int | None = None
    """At the pace of the last weeks. None where they show no progress, or are too few."""
    rounds: Sequence[RoundMarks] = ()
    """The evidence, oldest first."""


def _work(marks: RoundMarks, skill: str) -> float:
    """How much of an audition's work on a skill there was in a round."""
    rounds = marks.players / LEAST_PLAYERS if skill in ("settle", "hands") else 1
    if skill == MONEY:
        rounds = marks.transactions / _TRANSACTIONS_A_ROUND
    return rounds / ROUNDS / (1 + marks.cut_short)


def _pace(times: Sequence[float]) -> NormalDist:
    """Takes each round's time as a share of its target, oldest first."""
    if not times:
        return NormalDist(-_SPREAD, 2 * _SPREAD)
    logs = [log(max(each, 0.01)) for each in reversed(times)]
    weights = [0.5 ** (age / _PACE_HALF_LIFE) for age in range(len(logs))]
    mean = sum(w * each for w, each in zip(weights, logs, strict=True)) / sum(weights)
    variance = sum(w * (each - mean) ** 2 for w, each in zip(weights, logs, strict=True)) / sum(
        weights
    )
    return NormalDist(mean, max(_SPREAD, sqrt(variance)) * sqrt(1 / ROUNDS + 1 / sum(weights)))


def _form(rounds: Sequence[RoundMarks], target: float) -> _Form:
    grave, small = {}, {}
    for skill, shares in _PRIOR.items():
        # Rounds with no money say nothing of money, and do not push its faults into the past.
        own = [each for each in reversed(rounds) if skill != MONEY or each.transactions]
        aged = [(0.5 ** (age / _HALF_LIFE), each) for age, each in enumerate(own)]
        work = _PRIOR_ROUNDS / ROUNDS + sum(weight * _work(each, skill) for weight, each in aged)
        seen = (
            sum(weight * each.grave.count(skill) for weight, each in aged),
            sum(weight * each.small.count(skill) for weight, each in aged),
        )
        grave[skill], small[skill] = (
            _Rate(_PRIOR_FAULTS * share + faults, work)
            for share, faults in zip(shares, seen, strict=True)
        )
    whole = [each for each in rounds if not each.cut_short]
    money = [
        e.money_seconds / e.transactions / SECONDS_A_TRANSACTION for e in whole if e.transactions
    ]
    return _Form(
        grave, small, (_pace([e.seconds / e.players / target for e in whole]), _pace(money))
    )


def _since_then(rounds: Sequence[RoundMarks]) -> tuple[float, float]:
    """Gives how the faults and the time are likely to have changed since the average round of evidence.

    Someone who is still getting quicker is still learning, and is better than their past rounds.
    """
    whole = [each for each in rounds if not each.cut_short][-_TREND_ROUNDS:]
    if len(whole) < 3:
        return 1, 1
    times = [log(max(each.seconds / each.players, 0.1)) for each in whole]
    count, line = len(times), linear_regression(range(len(times)), times)
    scatter = sum((each - line.intercept - line.slope * at) ** 2 for at, each in enumerate(times))
    # Only what is beyond the slope's own standard error is taken for progress.
    doubt = max(_SPREAD, sqrt(scatter / (count - 2))) * sqrt(12 / (count**3 - count))
    slope = min(0, line.slope + doubt)

    def mean_age(half_life: float) -> float:
        weights = [0.5 ** (age / half_life) for age in range(len(rounds))]
        return 1 + sum(age * each for age, each in enumerate(weights)) / sum(weights)

    faults = max(_LEAST_FAULTS, exp(_GAIN_BY_PACE * slope * mean_age(_HALF_LIFE)))
    return faults, max(_LEAST_TIME, exp(slope * mean_age(_PACE_HALF_LIFE)))


def _trends(rounds: Sequence[RoundMarks]) -> tuple[float, float] | None:
    """Gives how the logarithms of the fault rate and of the time change each day."""
    halves = rounds[: len(rounds) // 2], rounds[len(rounds) // 2 :]
    old, new = (sum(each.at for each in half) / len(half) / DAY for half in halves)
    if new - old < 1.5:
        return None
    faults = [(1 + sum(len(e.grave) + len(e.small) for e in half)) / len(half) for half in halves]
    times = [(1 + sum(e.seconds for e in half)) / sum(e.players for e in half) for half in halves]
    return log(faults[1] / faults[0]) / (new - old), min(0, log(times[1] / times[0]) / (new - old))


def forecast(live: Drill, known: Knowledge, last_practised: float, seats: int) -> Forecast:
    """Forecasts the audition of a live table. Days away from it count against it, and half as much with drills."""
    recent = (e for e in known.rounds.get(live.id, ()) if known.now - e.at <= RECENT_DAYS * DAY)
    rounds = [each for each in recent if each.is_evidence]
    needed = ceil(
        _LEAST_ROUNDS
        - sum(e.players / (1 + e.cut_short) for e in rounds) / min(LEAST_PLAYERS, seats)
        - 1e-9
    )
    needed = max(needed, _LEAST_TRANSACTIONS - sum(each.transactions for each in rounds))
    if needed > 0:
        return Forecast(needed)
    form, idle = (
        _form(rounds, live.target),
        max(0, (known.now - (last_practised + rounds[-1].at) / 2) / DAY - 1),
    )
    faults, time = _since_then(rounds)
    faults, time = faults * (1 + _RUST_A_DAY * idle), time * (1 + _SLOWING_A_DAY * idle)
    chance = form.chance(faults, time)
    costs = {
        each: log(max(form.chance(faults, time, each), 1e-300) / max(chance, 1e-300))
        for each in (*_PRIOR, PACE)
    }
    days: int | None = 0
    if chance < READY_CHANCE:
        fewer, quicker = _trends(rounds) or (0, 0)
        ahead = (
            day
            for day in range(1, MOST_DAYS + 1)
            if form.chance(faults * exp(min(0, fewer) * day), time * exp(quicker * day))
            >= READY_CHANCE
        )
        days = next(ahead, None)
    total = sum(costs.values()) or 1
    return Forecast(0, chance, {each: cost / total for each, cost in costs.items()}, days, rounds)
