"""The end of a sitting: the result, the score in each section, and what to do next."""

from collections import Counter

from trainer.app.course import Course
from trainer.app.exams import Exams
from trainer.coach.aim import Aim
from trainer.core.language import Phrase
from trainer.drills.drill import PLAIN
from trainer.practice.mode import Mode
from trainer.shift.words import describe_shortfalls
from trainer.signoff.sitting import SittingResult
from trainer.ui.exams.outcome import outcome_cell
from trainer.ui.felt.still import Preview
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.meter import filled_meter
from trainer.ui.kit.paint import RIGHT
from trainer.ui.kit.widgets import Box, Label, Panel, Scroller, aside, column, row, section
from trainer.ui.play.review import review
from trainer.ui.screens.screen import Navigator, Screen


def _section(title: str, score: str, share: float, *, good: bool, needed: bool = True) -> Box:
    sign, colour = (
        ("✓", theme.RIGHT) if good else ("✗", theme.WRONG) if needed else ("", theme.TEXT)
    )
    told = Label(f"{sign} {score}", theme.BODY + 1, colour, theme.SEMIBOLD, align=RIGHT, width=200)
    return row(
        Label(title, theme.BODY + 1, width=190), (filled_meter(title, share), 1), told, gap=16
    )


class SittingScreen(Screen):
    KEYS = (
        ("Enter", Phrase("Take the next step")),
        ("H", Phrase("See each question with its answer")),
    )

    def __init__(self, navigator: Navigator, result: SittingResult) -> None:
        super().__init__(navigator)
        session = self.session
        answers = Exams(self.session).answers(result)
        faults = Exams(session).table_faults(result)
        lines = column(gap=14)
        for part, right in zip(result.exam.parts, result.by_part, strict=True):
            count = len(part.slots)
            title = str(session.drill(part.drill).title)
            needed = f", {part.least} needed" * bool(part.least)
            lines.add(
                _section(
                    title,
                    f"{right} of {count}{needed}",
                    right / count,
                    good=right >= (part.least or count),
                    needed=bool(part.least),
                )
            )
        if table := result.exam.table:
            clean = sum(each.is_clean for each in result.shift.rounds) if result.shift else 0
            failures = result.table_shortfalls
            lines.add(
                _section(
                    "Live rounds",
                    f"{clean} of {table.rounds} clean",
                    clean / table.rounds,
                    good=not failures,
                )
            )
            lines.add(*[aside(describe_shortfalls(failures))] * bool(failures))
        lines.add(None)
        missed = Counter(
            (each.drill, skill) for each in answers if not each.right for skill in each.skills
        )
        worst = Counter(each.drill for each in answers if not each.right).most_common(1)
        drill = session.drill(worst[0][0] if worst else result.exam.parts[0].drill)
        subject = session.subject_of(drill)
        live = next((each for each in subject.drills if each.procedure), None)
        if result.passed:
            advice = "Your trainer will now watch you deal at a real table."
            step = self.key_button("Done", keys.ENTER, navigator.pop, Look.PRIMARY, 54)
        elif worst and not result.made_the_mark:
            skill = next(
                (skill for (id, skill), _ in missed.most_common() if id == drill.id), PLAIN
            )
            aim = Aim(subject, drill, skill)
            advice = f"You lost the most marks in “{drill.title}”. Practise that first: {aim.skill_title.lower()}."
            step = self.key_button(
                "Practise it", keys.ENTER, lambda: self._go(aim), Look.PRIMARY, 54
            )
        elif live and result.shift and result.table_shortfalls:
            advice = "You know the cards and the pays. Practise at the live table, where nobody asks the questions."
            step = self.key_button(
                "Deal", keys.ENTER, lambda: self._go(Aim(subject, live, PLAIN)), Look.PRIMARY, 54
            )
        else:
            advice = (
                "That would pass. Ask your trainer for the real exam."
                if result.made_the_mark
                else "Take it again when you have time to finish."
            )
            step = self.key_button("Done", keys.ENTER, navigator.pop, Look.PRIMARY, 54)
        hands = self.key_button(
            "See the answers",
            "H",
            lambda: review(navigator, answers + faults, result.sitting.who),
            Look.PLAIN,
            54,
        )
        hands.setEnabled(bool(answers))
        outcome, colour = outcome_cell(result, with_score=True)
        about = aside(f"The pass mark is {result.exam.pass_mark}. {result.standing}", theme.BODY)
        verdict = Panel(
            row(
                Label(outcome, theme.FIGURE - 4, colour, theme.BOLD),
                (about, 1),
                gap=24,
                margin=(24, 20),
            )
        )
        felt = Preview(subject, session.preferences)
        next_step = section(
            "Your next step",
            Label(advice, theme.LARGE - 1, wrap=True),
            (felt, 1),
            row(step, hands, None),
        )
        body = row(
            (section("Your score in each section", (Scroller(lines), 1)), 1), (next_step, 1), gap=12
        )
        self.setLayout(
            column(self.header(result.exam.title), verdict, (body, 1), gap=12, margin=(20, 12))
        )

    def _go(self, aim: Aim) -> None:
        self.navigator.pop()
        if aim.drill.procedure:
            self.navigator.start_drill(aim.drill, Mode.PRACTICE)
        else:
            self.navigator.start(Course(self.session).skill_plan(aim))
