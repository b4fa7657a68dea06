"""What every screen shares while the window is open."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random

from msgspec import Struct

from trainer.drills.drill import Drill
from trainer.drills.game import Game, Subject
from trainer.drills.house import House, from_toml, to_toml, under
from trainer.drills.run import Clock
from trainer.records import profiles
from trainer.records.folder import Folder
from trainer.records.logbook import RECENT, Logbook
from trainer.records.profiles import Profile
from trainer.records.store import COMPUTER, Store

_PREFERENCES, _HOUSE = "preferences", "house"
_RECENT_KEPT = 3


class Preferences(Struct):
    four_colour: bool = False
    animate: bool = True


@dataclass
class Session:
    published: Sequence[Subject]
    """The subjects under their own rules. `subjects` has them under the house's."""
    rng: Random = field(default_factory=Random)
    clock: Clock = time.monotonic
    wall_clock: Callable[[], float] = time.time
    """Only to notice sleep and idleness, which the monotonic clock of some systems does not count."""
    store: Store = field(default_factory=Store)
    folder: Folder | None = None
    given_house: House | None = None
    """Rules from the command line, which hold for this window only."""

    def __post_init__(self) -> None:
        self.use(self.store)

    def use(self, store: Store) -> None:
        """Takes up a records file, with whoever trained in it last."""
        self.store = store
        saved = store.setting(COMPUTER, _HOUSE, "")
        self._adopt(self.given_house or from_toml(saved, self.published_games))
        people = self.people
        if not people:
            people = [Profile(profiles.FIRST_NAME)]
            store.keep(partial(profiles.put_first, profile=people[0]))
            people = self.people or people
        self._load((self.recent or people)[0])

    def _adopt(self, house: House) -> None:
        self.house, self.subjects = house, under(house, self.published)

    def set_house(self, house: House) -> None:
        self.store.set_setting(COMPUTER, _HOUSE, to_toml(house, self.published_games))
        self._adopt(house)

    @property
    def published_games(self) -> list[Game]:
        return [each for each in self.published if isinstance(each, Game)]

    def _load(self, profile: Profile) -> None:
        self.profile = profile
        self.preferences = self.store.setting(profile.id, _PREFERENCES, Preferences())

    def switch_to(self, profile: Profile) -> None:
        recent = dict.fromkeys(each.id for each in (profile, self.profile, *self.recent))
        self.store.set_setting(COMPUTER, RECENT, list(recent)[:_RECENT_KEPT])
        if profile != self.profile:
            self._load(profile)

    def save_preferences(self) -> None:
        self.store.set_setting(self.profile.id, _PREFERENCES, self.preferences)

    @property
    def people(self) -> list[Profile]:
        return profiles.everyone(self.store.db)

    @property
    def recent(self) -> list[Profile]:
        by_id = {each.id: each for each in self.people}
        ids: list[str] = self.store.setting(COMPUTER, RECENT, [])
        return [by_id[each] for each in ids if each in by_id]

    @property
    def logbook(self) -> Logbook:
        return Logbook(self.store, self.profile)

    @property
    def games(self) -> list[Game]:
        return [each for each in self.subjects if isinstance(each, Game)]

    @property
    def drills(self) -> list[Drill]:
        return [drill for each in self.subjects for drill in each.drills]

    def subject_of(self, drill: Drill) -> Subject:
        return next(each for each in self.subjects if drill in each.drills)
