"""A run as a floor manager reads it."""

from collections import Counter

from msgspec import Struct

from trainer.drills.terms import FALSE_ALARM, MISSED_ERROR, Glossary
from trainer.practice.run import Run


class Shift(Struct, frozen=True):
    """The figures of a shift. Steps of an unfinished round count too."""

    rounds: int
    rounds_an_hour: float
    """Finished rounds over their time on the clock, which leaves out reading feedback."""
    steps: dict[str, tuple[int, int]]
    """By the title of each kind of step, the errors and how many times it came up."""
    overpaid: int
    underpaid: int
    false_alarms: int
    missed_errors: int


def shift_report(run: Run, glossary: Glossary) -> Shift:
    attempts = run.attempts
    rounds = [played for played in run.played if played.complete and played.attempts[-1].answer]
    seconds = sum(played.seconds for played in rounds)
    asked = Counter(glossary.step_title(attempt.step) for attempt in attempts)
    errors = Counter(glossary.step_title(attempt.step) for attempt in attempts if not attempt.right)
    mistakes = Counter(attempt.mistake for attempt in attempts)
    return Shift(
        len(rounds),
        len(rounds) * 3600 / seconds if seconds else 0,
        {step: (errors[step], times) for step, times in asked.items()},
        sum(attempt.overpaid for attempt in attempts),
        sum(attempt.underpaid for attempt in attempts),
        mistakes[FALSE_ALARM.id],
        mistakes[MISSED_ERROR.id],
    )
