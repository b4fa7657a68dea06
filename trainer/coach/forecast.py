"""The chance of passing a game's audition today, from the latest rounds at its live table.

Faults are taken to come at a steady rate for each skill, and that rate to be uncertain (a Poisson count
with a gamma prior). The chance is that of meeting the standard: no grave fault, few enough small ones,
and a good pace.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import ceil, exp, log, prod, sqrt
from statistics import NormalDist, fmean, linear_regression

from msgspec import Struct

from trainer.coach.knowledge import Knowledge
from trainer.coach.standing import DAY, RECENT_DAYS
from trainer.core.duties import Duties, Duty
from trainer.core.rules import Rules
from trainer.drills.drill import Drill
from trainer.shift.plan import LEAST_PLAYERS
from trainer.shift.record import RoundRecord
from trainer.shift.standard import (
    SECONDS_A_PLAYER,
    SECONDS_A_TRANSACTION,
    grave_faults,
    players_needed,
    seconds_a_player,
    seconds_a_transaction,
    small_faults,
    small_faults_allowed,
)
from trainer.table.faults import TASK_OF_DUTY, FaultMark, Task

ROUNDS = 5
"""Of the audition that is forecast, with three players."""
READY_CHANCE = 0.8
PACE = "pace"
MONEY = "money"
_LEAST_ROUNDS = 5
_LEAST_TRANSACTIONS = 2
_LEAST_WITH_THE_DUTIES = 3
_TRANSACTIONS_A_ROUND = 0.8
_TROUBLES_A_ROUND = 0.2
_GRAVE_SHARES = {"settle": 0.3, "hands": 0, MONEY: 0.15, "trouble": 0.2, "procedure": 0, "calls": 0}
"""Each skill's share of a new dealer's faults, in grave ones."""
_SMALL_SHARES = {
    "settle": 0.05,
    "hands": 0.3,
    MONEY: 0.15,
    "trouble": 0.05,
    "procedure": 0.2,
    "calls": 0.1,
}
_GRAVE_SHARES_OF_DUTIES = {Duty.REPORT: 0.03, Duty.SECURITY: 0.03, Duty.GUESTS: 0.03}
_SMALL_SHARE_OF_A_DUTY = 0.08
_PRIOR_ROUNDS = 2.0
_PRIOR_FAULTS = 0.3
_HALF_LIFE_ROUNDS = 14.0
_PACE_HALF_LIFE_ROUNDS = 4.0
_GAIN_BY_PACE = 25
_LEAST_FAULTS = 0.5
_LEAST_TIME = 0.7
_RUST_A_DAY = 0.06
_SLOWING_A_DAY = 0.006
_TREND_ROUNDS = 50
_SPREAD = 0.12
"""The least that the logarithm of the pace is taken to vary from round to round."""


class _Rate(Struct, frozen=True):
    """So many faults in so many auditions' worth of work."""

    faults: float
    auditions: float

    def scaled(self, factor: float) -> "_Rate":
        return _Rate(self.faults, self.auditions / factor)

    def chance_of(self, count: int) -> float:
        """Gives the chance of just so many faults in one audition, which is negative binomial."""
        none = float((self.auditions / (self.auditions + 1)) ** self.faults)
        steps = ((self.faults + n) / (n + 1) / (self.auditions + 1) for n in range(count))
        return none * prod(steps)


def _chance_of_at_most(allowed: int, rates: Iterable[_Rate]) -> float:
    """Gives the chance that all skills together have no more than so many faults."""
    by_total = [1.0] + [0.0] * allowed
    for rate in rates:
        by_total = [
            sum(by_total[total - own] * rate.chance_of(own) for own in range(total + 1))
            for total in range(allowed + 1)
        ]
    return sum(by_total)


class _Form(Struct, frozen=True):
    """How a trainee is dealing."""

    grave: Mapping[str, _Rate]
    small: Mapping[str, _Rate]
    paces: tuple[NormalDist, ...]
    """The logarithm of the time over its target: for a player, and for a transaction."""

    def chance(self, faults: float = 1, time: float = 1, but_for: str = "") -> float:
        """The chance of a pass, with the faults and the time scaled, or with one thing made perfect."""

        def scaled(rates: Mapping[str, _Rate]) -> list[_Rate]:
            return [rate.scaled(faults) for skill, rate in rates.items() if skill != but_for]

        chance = _chance_of_at_most(0, scaled(self.grave))
        chance *= _chance_of_at_most(small_faults_allowed(ROUNDS), scaled(self.small))
        if but_for != PACE:
            chance *= prod(pace.cdf(-log(time)) for pace in self.paces)
        return chance


class Forecast(Struct, frozen=True):
    """The chance of a pass, and what stands in its way."""

    rounds_needed: int
    """How many more rounds without help it takes to say anything."""
    chance: float = 0
    costs: Mapping[str, float] = {}
    """For each skill of the live table, and for the pace: its share of what stands in the way."""
    rounds: Sequence[RoundRecord] = ()
    """The evidence, oldest first."""


def _work(dealt: RoundRecord, skill: str) -> float:
    """How much of an audition's work on a skill there was in a round."""
    if skill == MONEY:
        rounds = dealt.transactions / _TRANSACTIONS_A_ROUND
    elif skill in ("settle", "hands"):
        rounds = dealt.players / LEAST_PLAYERS
    else:
        rounds = 1
    return rounds * dealt.share_dealt / ROUNDS


def _work_for_grave_faults(dealt: RoundRecord, skill: str) -> float:
    """Trouble can be missed only where there is some, and practice has more of it than an audition."""
    if skill == Task.TROUBLE.skill:
        return dealt.troubles_met / _TROUBLES_A_ROUND / ROUNDS
    return _work(dealt, skill)


def _weights(count: int, half_life: float) -> list[float]:
    """Gives the weight of each of so many rounds, the newest first."""
    return [0.5 ** (age / half_life) for age in range(count)]


def _pace(times: Sequence[float]) -> NormalDist:
    """Takes each round's time as a share of its target, oldest first."""
    if not times:
        return NormalDist(-_SPREAD, 2 * _SPREAD)
    logs = [log(max(each, 0.01)) for each in reversed(times)]
    weights = _weights(len(logs), _PACE_HALF_LIFE_ROUNDS)
    mean = fmean(logs, weights)
    variance = fmean([(each - mean) ** 2 for each in logs], weights)
    return NormalDist(mean, max(_SPREAD, sqrt(variance)) * sqrt(1 / ROUNDS + 1 / sum(weights)))


def _tests(dealt: RoundRecord, skill: str) -> bool:
    """A round without money, or without a duty, says nothing of it, and does not push its faults into the past."""
    if skill == MONEY:
        return bool(dealt.transactions)
    return all(duty in dealt.duties for duty, task in TASK_OF_DUTY.items() if task.skill == skill)


def _rates(
    rounds: Sequence[RoundRecord],
    faults_in: Callable[[RoundRecord], list[FaultMark]],
    work_in: Callable[[RoundRecord, str], float],
    shares: Mapping[str, float],
) -> dict[str, _Rate]:
    rates = {}
    for skill, share in shares.items():
        own = [each for each in reversed(rounds) if _tests(each, skill)]
        faults = _PRIOR_FAULTS * share
        work = _PRIOR_ROUNDS / ROUNDS
        for weight, dealt in zip(_weights(len(own), _HALF_LIFE_ROUNDS), own, strict=True):
            faults += weight * sum(each.task.skill == skill for each in faults_in(dealt))
            work += weight * work_in(dealt, skill)
        rates[skill] = _Rate(faults, work)
    return rates


def _form(rounds: Sequence[RoundRecord], duties: Duties) -> _Form:
    grave = dict(_GRAVE_SHARES)
    small = dict(_SMALL_SHARES)
    for duty in duties:
        grave[TASK_OF_DUTY[duty].skill] = _GRAVE_SHARES_OF_DUTIES.get(duty, 0)
        small[TASK_OF_DUTY[duty].skill] = _SMALL_SHARE_OF_A_DUTY
    whole = [each for each in rounds if not each.cut_short]
    play = [seconds_a_player([each]) / SECONDS_A_PLAYER for each in whole]
    money = [
        seconds_a_transaction([each]) / SECONDS_A_TRANSACTION for each in whole if each.transactions
    ]
    return _Form(
        _rates(rounds, grave_faults, _work_for_grave_faults, grave),
        _rates(rounds, small_faults, _work, small),
        (_pace(play), _pace(money)),
    )


def _since_then(rounds: Sequence[RoundRecord]) -> tuple[float, float]:
    """Gives how the faults and the time are likely to have changed since the average round of evidence.

    Someone who is still getting quicker is still learning, and is better than their past rounds.
    """
    whole = [each for each in rounds if not each.cut_short][-_TREND_ROUNDS:]
    count = len(whole)
    if count < 3:
        return 1, 1
    times = [log(max(seconds_a_player([each]), 0.1)) for each in whole]
    line = linear_regression(range(count), times)
    scatter = sum((each - line.intercept - line.slope * at) ** 2 for at, each in enumerate(times))
    # Only what is beyond the slope's own standard error is taken for progress.
    doubt = max(_SPREAD, sqrt(scatter / (count - 2))) * sqrt(12 / (count**3 - count))
    slope = min(0, line.slope + doubt)

    def mean_age(half_life: float) -> float:
        return 1 + fmean(range(len(rounds)), _weights(len(rounds), half_life))

    faults = max(_LEAST_FAULTS, exp(_GAIN_BY_PACE * slope * mean_age(_HALF_LIFE_ROUNDS)))
    time = max(_LEAST_TIME, exp(slope * mean_age(_PACE_HALF_LIFE_ROUNDS)))
    return faults, time


def _rounds_needed(rounds: Sequence[RoundRecord], rules: Rules) -> int:
    dealt = sum(each.players * each.share_dealt for each in rounds) / players_needed(rules.seats)
    whole = [each for each in rounds if not each.cut_short]
    transactions = sum(each.transactions for each in whole)
    with_duties = sum(set(rules.duties).issubset(each.duties) for each in whole)
    return max(
        ceil(_LEAST_ROUNDS - dealt - 1e-9),
        _LEAST_TRANSACTIONS - transactions,
        _LEAST_WITH_THE_DUTIES - with_duties,
    )


def forecast(live: Drill, known: Knowledge, last_practised: float, rules: Rules) -> Forecast:
    """Forecasts the audition of a live table. Days away from it count against it, and half as much with drills."""
    rounds = [
        each
        for each in known.rounds.get(live.id, ())
        if known.now - each.at <= RECENT_DAYS * DAY and each.is_evidence
    ]
    needed = _rounds_needed(rounds, rules)
    if needed > 0:
        return Forecast(needed)
    form = _form(rounds, rules.duties)
    idle_days = max(0, (known.now - (last_practised + rounds[-1].at) / 2) / DAY - 1)
    faults, time = _since_then(rounds)
    faults *= 1 + _RUST_A_DAY * idle_days
    time *= 1 + _SLOWING_A_DAY * idle_days
    chance = form.chance(faults, time)
    costs = {
        each: log(max(form.chance(faults, time, but_for=each), 1e-300) / max(chance, 1e-300))
        for each in (*form.grave, PACE)
    }
    total = sum(costs.values()) or 1
    shares = {each: cost / total for each, cost in costs.items()}
    return Forecast(0, chance, shares, rounds)
