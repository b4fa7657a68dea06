"""The modes of a run, and what each allows."""

from enum import Enum, StrEnum, auto

from msgspec import Struct

from trainer.core.language import Phrase

SPRINT_SECONDS = 180
MISS_PENALTY = 10


class Timing(Enum):
    """What a run's clock limits."""

    NONE = auto()
    EACH_CASE = auto()
    WHOLE_RUN = auto()


class Policy(Struct, frozen=True, kw_only=True):
    """What a mode allows, and what it counts."""

    title: Phrase
    timing: Timing
    helps: bool = False
    """There are hints, and an unfinished answer is handed back."""
    gives_feedback: bool = True
    pauses: bool = True
    competes: bool = False
    """It can set a personal best. So a pause brings a fresh hand."""
    miss_penalty: int = 0


class Mode(StrEnum):
    """A way to run a drill. Its value is stored with each attempt."""

    PRACTICE = "practice"
    TIMED = "timed"
    SPRINT = "sprint"
    EXAM = "exam"

    @property
    def policy(self) -> Policy:
        return _POLICIES[self]


_POLICIES = {
    Mode.PRACTICE: Policy(title=Phrase("Practice"), timing=Timing.NONE, helps=True),
    Mode.TIMED: Policy(title=Phrase("Timed"), timing=Timing.EACH_CASE, competes=True),
    Mode.SPRINT: Policy(
        title=Phrase("Sprint"), timing=Timing.WHOLE_RUN, competes=True, miss_penalty=MISS_PENALTY
    ),
    Mode.EXAM: Policy(
        title=Phrase("Exam"), timing=Timing.EACH_CASE, gives_feedback=False, pauses=False
    ),
}
