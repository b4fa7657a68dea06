"""The lessons that every game has: one whole round, the calls, and what players ask."""

from collections.abc import Callable

from trainer.core.language import Phrase, Text
from trainer.core.rules import Rules
from trainer.drills.cases import TalkCase
from trainer.drills.drill import Drill
from trainer.games.shared.first_round import play_first_round
from trainer.games.shared.questions import CALLS, GAME, PAYS, PLAYERS
from trainer.practice.lesson import Example, ExampleFrame, Lesson
from trainer.table.procedure import Procedure
from trainer.table.round import Deal


def round_lesson(
    procedure: Procedure,
    questions: Drill[TalkCase],
    deal: Callable[[Rules], Deal],
    cards: ExampleFrame,
    bets: Text,
    text: Text,
) -> Lesson:
    """Makes a game's first lesson. `cards` shows its deck, and `bets` explains its bets."""

    def example(rules: Rules) -> list[ExampleFrame]:
        return [cards, *play_first_round(procedure, rules, deal(rules), bets)]

    # On a grid, a round is one row.
    title = Phrase("One whole round") if procedure.hand_size else Phrase("One whole game")
    return Lesson(f"{procedure.game}.round", title, text, example, questions, (GAME,))


def _answered(questions: Drill[TalkCase], skill: str, topics: tuple[str, ...]) -> Example:
    """Makes an example of some of a skill's topics, each asked and then answered."""

    def example(rules: Rules) -> list[ExampleFrame]:
        frames = []
        for topic in topics:
            (step,) = questions.script(TalkCase(f"{skill}.{topic}"), rules)
            verdict = step.judge(None)
            frames.append(ExampleFrame(verdict.scene, f"{step.question.prompt}\n{verdict.why}"))
        return frames

    return example


def calls_lesson(procedure: Procedure, questions: Drill[TalkCase], *own: str) -> Lesson:
    """Makes the lesson on what a dealer calls. `own` are the ids of the game's own topics."""
    return Lesson(
        f"{procedure.game}.calls",
        Phrase("The calls"),
        Phrase(
            "A dealer says each important step aloud, in the same words every time. "
            "If something is wrong or unusual, stop and call the floor: your supervisor."
        ),
        _answered(questions, CALLS, ("open", "late", *own, "large")),
        questions,
        (CALLS,),
    )


def questions_lesson(procedure: Procedure, questions: Drill[TalkCase], *own: str) -> Lesson:
    """Makes the lesson on what players ask. `own` are the ids of the game's own topics."""
    return Lesson(
        f"{procedure.game}.questions",
        Phrase("What players ask"),
        Phrase(
            "Players ask the same few questions, and so do examiners. Answer in one short sentence. "
            "Know the limits and the pays without looking at the felt."
        ),
        _answered(questions, PLAYERS, (*own, "late", "least", "cap")),
        questions,
        (PLAYERS, PAYS, PLAYERS),
    )
