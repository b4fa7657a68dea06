"""Answers "Am I ready?": the chance, what holds it back, and when it will be enough."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec import Struct

from trainer.coach.aim import Aim
from trainer.coach.forecast import PACE, READY_CHANCE, ROUNDS, Forecast
from trainer.coach.knowledge import Knowledge
from trainer.coach.standing import Level, Readiness
from trainer.coach.today import Coach
from trainer.coach.track import Track, track
from trainer.core.language import Phrase, PhraseEnum
from trainer.drills.drill import Drill, Skill
from trainer.house.game import Game
from trainer.shift.standard import (
    SECONDS_A_PLAYER,
    SECONDS_A_TRANSACTION,
    players_needed,
    seconds_a_player,
    seconds_a_transaction,
)

_MOST_OBSTACLES = 3
_NEARLY_CHANCE = 0.5
_ROUNDS_COUNTED = 20
_WORTH_TELLING = 0.04


def chance_in_points(chance: float) -> int:
    """Gives a chance in steps of five points, since it is no surer than that. It is never rounded up.

    >>> [chance_in_points(each) for each in (0.01, 0.79)]
    [0, 75]
    """
    return int(chance * 20) * 5


class ShakySkill(Struct, frozen=True):
    """A skill that is missed or slow in its drill."""

    aim: Aim
    readiness: Readiness


class CostlySkill(Struct, frozen=True):
    """A skill of the live table, with its faults in the latest rounds."""

    skill: Skill
    faults: int
    rounds: int
    aim: Aim | None
    """What to drill for it. Without one, it takes rounds at the live table."""


class SlowDealing(Struct, frozen=True):
    """The time for a player or for a transaction, whichever is worse against its target."""

    seconds: float
    is_money: bool


Obstacle = ShakySkill | CostlySkill | SlowDealing


class Prospect(PhraseEnum):
    """The short answer."""

    TOO_EARLY = Phrase("Too early to say")
    NOT_YET = Phrase("Not yet")
    NEARLY = Phrase("Nearly")
    READY = Phrase("Yes, you are ready")


class RoundsWanted(Struct, frozen=True):
    """What a trainee must deal before there is a forecast."""

    rounds: int
    players: int
    has_dealt_some: bool


class Outlook(Struct, frozen=True):
    """How a trainee stands for one game's audition."""

    obstacles: tuple[Obstacle, ...]
    """The worst first."""
    track: Track
    chance: float | None = None
    wanted: RoundsWanted | None = None
    """Set just when there is no chance to give."""

    @property
    def prospect(self) -> Prospect:
        """What the chance comes to."""
        if self.chance is None:
            return Prospect.TOO_EARLY
        if self.chance >= READY_CHANCE:
            return Prospect.READY
        return Prospect.NEARLY if self.chance >= _NEARLY_CHANCE else Prospect.NOT_YET

    @property
    def is_ready(self) -> bool:
        return self.prospect is Prospect.READY


def _shaky_skills(weak_spots: Sequence[Aim], known: Knowledge) -> Iterator[ShakySkill]:
    for aim in weak_spots:
        readiness = known.readiness(aim.drill, aim.skill)
        if readiness.level in (Level.WEAK, Level.SLOW):
            yield ShakySkill(aim, readiness)


def _too_early(coach: Coach, game: Game, ahead: Track, rounds_needed: int) -> Outlook:
    """With too few rounds to go by, the drills say what is in the way."""
    shaky = _shaky_skills(coach.weak_spots(game), coach.known)
    has_dealt_some = any(each.is_evidence for each in coach.known.rounds_of(game))
    wanted = RoundsWanted(rounds_needed, players_needed(game.rules.seats), has_dealt_some)
    return Outlook(tuple(islice(shaky, _MOST_OBSTACLES)), ahead, wanted=wanted)


def _costliest(forecast: Forecast) -> list[str]:
    """Lists the skills that stand most in the way. Once a trainee is ready, it takes more to be listed."""
    least_cost = _WORTH_TELLING
    if forecast.chance >= READY_CHANCE:
        least_cost /= 1 - forecast.chance + 1e-9
    costs = forecast.costs
    worst = sorted(costs, key=lambda skill: costs[skill], reverse=True)[:_MOST_OBSTACLES]
    return [skill for skill in worst if costs[skill] >= least_cost]


def _slow_dealing(forecast: Forecast) -> SlowDealing:
    rounds = [each for each in forecast.rounds if not each.cut_short][-ROUNDS:]
    for_a_player = seconds_a_player(rounds)
    for_a_transaction = seconds_a_transaction(rounds)
    if for_a_transaction / SECONDS_A_TRANSACTION > for_a_player / SECONDS_A_PLAYER:
        return SlowDealing(for_a_transaction, is_money=True)
    return SlowDealing(for_a_player, is_money=False)


def _obstacle(
    skill_id: str, live: Drill, forecast: Forecast, weak_spots: Sequence[Aim]
) -> Obstacle:
    if skill_id == PACE:
        return _slow_dealing(forecast)
    skill = next(each for each in live.skills if each.id == skill_id)
    rounds = forecast.rounds[-_ROUNDS_COUNTED:]
    faults = sum(fault.task.skill == skill_id for each in rounds for fault in each.faults)
    aim = next((each for each in weak_spots if each.drill.trains == skill_id), None)
    return CostlySkill(skill, faults, len(rounds), aim)


def outlook(coach: Coach, game: Game) -> Outlook | None:
    """Says how a trainee stands for an audition. A game with no live table has none."""
    forecast = coach.forecast(game)
    live = game.live
    if not (forecast and live):
        return None
    ahead = track(coach, coach.games if game in coach.games else [game])
    if forecast.rounds_needed:
        return _too_early(coach, game, ahead, forecast.rounds_needed)
    weak_spots = coach.weak_spots(game)
    obstacles = [_obstacle(skill, live, forecast, weak_spots) for skill in _costliest(forecast)]
    return Outlook(tuple(obstacles), ahead, forecast.chance)
