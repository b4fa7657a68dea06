"""One sitting of an exam, and its result."""

from datetime import datetime
from uuid import UUID

from msgspec import Struct

from trainer.practice.exam import Exam


class Sitting(Struct, frozen=True):
    """Who sat which exam. It is stored before the first question, with the name as confirmed."""

    run: UUID
    profile: str
    exam: str
    started: str
    name: str
    badge: str

    @property
    def who(self) -> str:
        return f"{self.name} ({self.badge})" if self.badge else self.name


class SittingResult(Struct, frozen=True):
    sitting: Sitting
    exam: Exam
    number: int
    """Which of this dealer's sittings it was, over all versions of the exam."""
    answered: int
    right: int
    foreign: bool
    """Its exam was made or edited on another computer, and never issued here."""

    @property
    def finished(self) -> bool:
        return self.answered == self.exam.questions

    @property
    def passed(self) -> bool:
        return self.finished and self.right >= self.exam.pass_mark

    @property
    def outcome(self) -> str:
        if not self.finished:
            return "Interrupted, not passed"
        return "Passed" if self.passed else "Not passed"

    @property
    def score(self) -> str:
        return f"{self.right} of {self.exam.questions}"

    @property
    def when(self) -> str:
        at = datetime.fromisoformat(self.sitting.started).astimezone()
        return f"{at.day} {at:%b %Y, %H:%M}"
