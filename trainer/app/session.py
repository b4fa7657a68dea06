"""What every screen shares while the window is open."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random

from trainer.app.logbook import Logbook
from trainer.app.preferences import Preferences
from trainer.core.errors import InputError
from trainer.core.rules import Rules
from trainer.drills.drill import Drill
from trainer.house.game import Game, Subject
from trainer.house.rules_file import House, from_toml, to_toml, under_rules
from trainer.practice.exam import Exam, latest, with_rules
from trainer.practice.run import Clock
from trainer.records import profiles, sittings
from trainer.records.folder import Folder
from trainer.records.profiles import Profile
from trainer.records.store import COMPUTER, HOUSE, RECENT, Store

_PREFERENCES = "preferences"
_RETIRED = "retired"
_RECENT_KEPT = 3


@dataclass
class Session:
    published: Sequence[Subject]
    """The subjects under their own rules. `subjects` has them under the house's."""
    rng: Random = field(default_factory=Random)
    clock: Clock = time.perf_counter
    """Monotonic, and on Windows far finer than `time.monotonic`."""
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
        saved = store.setting(COMPUTER, HOUSE, "")
        self._adopt(self.given_house or from_toml(saved, self.published_games))
        people = self.people
        if not people:
            people = [Profile(profiles.FIRST_NAME)]
            store.keep(partial(profiles.put_first, profile=people[0]))
            people = self.people or people
        self._load((self.recent or people)[0])

    def reload(self) -> None:
        """After the desk has changed the people or the rules. The trainee stays, unless archived."""
        me = self.profile
        self.use(self.store)
        self._load(next((each for each in self.people if each.id == me.id), self.profile))

    def _adopt(self, house: House) -> None:
        self.house, self.subjects = house, under_rules(house.rules, self.published)

    def set_house(self, house: House) -> None:
        self.given_house = None
        self.store.set_setting(COMPUTER, HOUSE, to_toml(house, self.published_games))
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
    def other_subjects(self) -> list[Subject]:
        """Those that are no game, such as the chips."""
        return [each for each in self.subjects if not isinstance(each, Game)]

    @property
    def drills(self) -> list[Drill]:
        return [drill for each in self.subjects for drill in each.drills]

    @property
    def drills_by_id(self) -> dict[str, Drill]:
        return {drill.id: drill for drill in self.drills}

    def drill(self, id: str) -> Drill:
        return self.drills_by_id[id]

    @property
    def rules_by_drill(self) -> dict[str, Rules]:
        return {drill.id: each.rules for each in self.subjects for drill in each.drills}

    @property
    def exams(self) -> list[Exam]:
        """Those on offer."""
        retired = self.retired
        return [each for each in self.all_exams if each.family not in retired]

    @property
    def retired(self) -> list[str]:
        """The families of the exams that this computer no longer offers."""
        return self.store.setting(COMPUTER, _RETIRED, [])

    def retire(self, exam: Exam, *, back: bool = False) -> None:
        if not back and self.exams == [exam]:
            raise InputError("one exam must stay on offer")
        others = [each for each in self.retired if each != exam.family]
        self.store.set_setting(COMPUTER, _RETIRED, others if back else [*others, exam.family])

    @property
    def all_exams(self) -> list[Exam]:
        """The newest version of each. A ready exam that was never edited takes the rules in force."""
        ready = [with_rules(game.exam, self.house.name, self.rules_by_drill) for game in self.games]
        families = [each.family for each in ready]
        found = latest([*sittings.exams(self.store.db, issued=True).values(), *ready])
        return sorted(
            found,
            key=lambda e: (
                families.index(e.family) if e.family in families else len(families),
                e.title,
            ),
        )

    def under_other_rules(self, exam: Exam) -> bool:
        in_force = self.rules_by_drill
        return any(in_force[drill] != rules for drill, rules in exam.rules.items())

    def subject_of(self, drill: Drill) -> Subject:
        return next(each for each in self.subjects if drill in each.drills)
