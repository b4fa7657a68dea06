"""Answers "Am I ready?" in words: the chance, what holds it back, and when it will be enough."""

from datetime import date, timedelta
from itertools import islice

from msgspec import Struct

from trainer.coach.aim import Aim
from trainer.coach.forecast import PACE, READY_CHANCE, ROUNDS, Forecast
from trainer.coach.standing import Level
from trainer.coach.today import Coach, local_day
from trainer.core.words import counted, day_in_words
from trainer.drills.drill import Drill
from trainer.house.game import Game
from trainer.shift.plan import LEAST_PLAYERS
from trainer.shift.standard import (
    SECONDS_A_PLAYER,
    SECONDS_A_TRANSACTION,
    seconds_a_player,
    seconds_a_transaction,
)

MOST_OBSTACLES = 3
_ROUNDS_TOLD = 20
_WORTH_TELLING = 0.04


def chance_in_figures(chance: float) -> str:
    """Writes a chance in steps of five points, since it is no surer than that. It is never rounded up.

    >>> [chance_in_figures(each) for each in (0.01, 0.79, 0.999)]
    ['<5%', '75%', '95%']
    """
    return f"{min(95, points)}%" if (points := int(chance * 20) * 5) else "<5%"


class Obstacle(Struct, frozen=True):
    title: str
    detail: str
    aim: Aim | None = None
    """What to drill for it. Without one, it takes rounds at the live table."""


class Outlook(Struct, frozen=True):
    chance: float | None
    headline: str
    words: str
    obstacles: tuple[Obstacle, ...] = ()

    @property
    def figure(self) -> str:
        return "?" if self.chance is None else chance_in_figures(self.chance)

    @property
    def is_ready(self) -> bool:
        return (self.chance or 0) >= READY_CHANCE


def _pace(found: Forecast) -> str:
    rounds = [each for each in found.rounds if not each.cut_short][-ROUNDS:]
    player = seconds_a_player(rounds)
    money = seconds_a_transaction(rounds)
    if money / SECONDS_A_TRANSACTION > player / SECONDS_A_PLAYER:
        return f"You take {money:.0f} s for a buy-in or a fill. A pass takes {SECONDS_A_TRANSACTION} s or less."
    return f"You take {player:.0f} s for each player. A pass takes {SECONDS_A_PLAYER} s or less."


def _obstacle(live: Drill, found: Forecast, skill: str, weak: list[Aim]) -> Obstacle:
    if skill == PACE:
        return Obstacle("Your speed", _pace(found))
    rounds = found.rounds[-_ROUNDS_TOLD:]
    faults = sum(fault.duty.skill == skill for each in rounds for fault in each.faults)
    detail = f"{counted(faults, 'fault')} in your last {counted(len(rounds), 'round')}."
    if not faults:
        detail = (
            f"No fault in your last {counted(len(rounds), 'round')}. More rounds will prove it."
        )
    title = next(str(each.title) for each in live.skills if each.id == skill)
    return Obstacle(
        title, detail, next((each for each in weak if each.drill.trains == skill), None)
    )


def _when(found: Forecast, today: date, audition: date | None) -> str:
    if found.chance >= READY_CHANCE:
        return "Keep practising a little each day, so that it stays that way."
    if found.days_to_ready is None:
        return "There is no date yet. That takes a few days of rounds that get better."
    ready = today + timedelta(found.days_to_ready)
    told = f"At this pace you will be ready around {day_in_words(ready)}."
    if audition is None or audition < today:
        return told
    return f"{told} That is " + (
        "in time for your audition." if ready <= audition else "after your audition: add minutes."
    )


def outlook(coach: Coach, game: Game) -> Outlook | None:
    """Gives None for a game with no live table, which has no audition."""
    found = coach.forecast(game)
    live = game.live
    known = coach.known
    if not (found and live):
        return None
    weak = coach.weak_spots(game)
    if found.rounds_needed:
        rounds = counted(
            found.rounds_needed, "more round" if known.rounds.get(live.id) else "round"
        )
        shown = (
            Obstacle(aim.title, f"{ready}.", aim)
            for aim in weak
            if (ready := known.readiness(aim.drill, aim.skill)).level in (Level.WEAK, Level.SLOW)
        )
        players = counted(min(LEAST_PLAYERS, game.rules.seats), "player")
        words = (
            f"To get an answer, deal {rounds} at “Live table, no help”, with {players} and buy-ins."
        )
        return Outlook(None, "Too early to say", words, tuple(islice(shown, MOST_OBSTACLES)))
    worst = sorted(found.costs, key=found.costs.__getitem__, reverse=True)[:MOST_OBSTACLES]
    least = (
        _WORTH_TELLING
        if found.chance < READY_CHANCE
        else _WORTH_TELLING / (1 - found.chance + 1e-9)
    )
    obstacles = (_obstacle(live, found, each, weak) for each in worst if found.costs[each] >= least)
    headline = (
        "Yes, you are ready"
        if found.chance >= READY_CHANCE
        else "Nearly"
        if found.chance >= 0.5
        else "Not yet"
    )
    return Outlook(
        found.chance,
        headline,
        _when(found, local_day(known.now), coach.goal.audition),
        tuple(obstacles),
    )
