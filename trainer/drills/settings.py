"""The ways to play a drill: its switches, and what their settings ask of the deal."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from msgspec import Struct, structs

from trainer.core.language import Phrase, Text
from trainer.core.rules import Rules


class Amounts(Enum):
    """How hard the bets are to pay."""

    EASY = auto()
    AWKWARD = auto()


class DealOptions(Struct, frozen=True):
    """What a trainee chose about the deal. Whatever is left out is the drill's own choice."""

    amounts: Amounts | None = None
    pace_ms: int = 0
    as_dealt: bool = False


class Setting(Struct, frozen=True):
    """One way to play a drill. It narrows the skills that are dealt, or sets an option."""

    id: str
    label: Text
    skills: tuple[str, ...] = ()
    options: DealOptions = DealOptions()
    offered: Callable[[Rules], bool] = lambda rules: True


class Switch(Struct, frozen=True):
    """A choice among settings, on the home screen."""

    id: str
    label: Phrase
    settings: tuple[Setting, ...]
    default: int = 0

    @property
    def usual(self) -> Setting:
        """The setting in force until a trainee chooses another."""
        return self.settings[self.default]

    def setting(self, id: str) -> Setting:
        """Finds one of its settings by id."""
        return next(each for each in self.settings if each.id == id)


def deal_options(settings: Sequence[Setting]) -> DealOptions:
    """Puts together the options that these settings choose."""
    chosen = {}
    for setting in settings:
        for name, value in structs.asdict(setting.options).items():
            if value:
                chosen[name] = value
    return DealOptions(**chosen)
