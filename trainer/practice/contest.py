"""Personal bests: which runs compete with one another, and how they rank."""

from msgspec import Struct

from trainer.drills.drill import Drill
from trainer.practice.mode import Mode


class Contest(Struct, frozen=True, omit_defaults=True):
    """The terms of a run. A drill's runs on the same terms compete for one personal best."""

    mode: Mode
    questions: int = 0
    seconds: int = 0
    settings: tuple[tuple[str, str], ...] = ()
    """The id of each switch, and of its setting."""

    def describe(self, drill: Drill) -> str:
        labels = {
            (switch.id, setting.id): f"{switch.label}: {setting.label}"
            for switch in drill.switches
            for setting in switch.settings
        }
        length = [f"{self.questions} at {self.seconds} s"] if self.questions else []
        chosen = (labels.get(each, ": ".join(each)) for each in self.settings)
        return ", ".join([str(self.mode.policy.title), *length, *chosen])


class Score(Struct, frozen=True):
    right: int
    asked: int
    median_seconds: float

    @property
    def accuracy(self) -> float:
        return self.right / self.asked if self.asked else 0

    def beats(self, other: "Score | None") -> bool:
        """Whether this score ranks above another.

        Speed never buys a place: accuracy ranks first, then right answers, then time.
        """
        return other is None or self._rank > other._rank

    @property
    def _rank(self) -> tuple[float, int, float]:
        return self.accuracy, self.right, -self.median_seconds
