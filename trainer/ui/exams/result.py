"""The end of a sitting: the result, the score in each section, and what to do next."""

from collections import Counter

from trainer.app.course import Course
from trainer.app.exams import Exams
from trainer.coach.aim import Aim
from trainer.drills.drill import PLAIN
from trainer.practice.mode import Mode
from trainer.practice.sitting import SittingResult
from trainer.ui.felt.still import Preview
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Look
from trainer.ui.kit.meter import filled_meter
from trainer.ui.kit.paint import RIGHT
from trainer.ui.kit.widgets import Label, Panel, Scroller, aside, column, row, section
from trainer.ui.play.review import review
from trainer.ui.screens.screen import Navigator, Screen


class SittingScreen(Screen):
    KEYS = (("Enter", "Take the next step"), ("H", "See each question with its answer"))

    def __init__(self, navigator: Navigator, result: SittingResult) -> None:
        super().__init__(navigator)
        session, answers = self.session, Exams(self.session).answers(result)
        right, asked = Counter(each.drill for each in answers if each.right), Counter[str]()
        for part in result.exam.parts:
            asked[part.drill] += len(part.slots)
        lines = column(gap=14)
        for id, count in asked.items():
            sign, colour = ("✓", theme.RIGHT) if right[id] == count else ("✗", theme.WRONG)
            score = Label(
                f"{sign} {right[id]} of {count}",
                theme.BODY + 1,
                colour,
                theme.SEMIBOLD,
                align=RIGHT,
                width=110,
            )
            title = Label(session.drill(id).title, theme.BODY + 1, width=230)
            lines.add(row(title, (filled_meter(title.text(), right[id] / count), 1), score, gap=16))
        lines.add(None)
        missed = Counter(
            (each.drill, skill) for each in answers if not each.right for skill in each.skills
        )
        worst = Counter(each.drill for each in answers if not each.right).most_common(1)
        drill = session.drill(worst[0][0] if worst else result.exam.parts[0].drill)
        subject = session.subject_of(drill)
        live = next((each for each in subject.drills if each.procedure), None)
        if worst and not (result.passed and live):
            skill = next(
                (skill for (id, skill), _ in missed.most_common() if id == drill.id), PLAIN
            )
            aim = Aim(subject, drill, skill)
            advice = f"You lost the most marks in “{drill.title}”. Practise that first: {aim.skill_title.lower()}."
            step = self.key_button(
                "Practise it", keys.ENTER, lambda: self._go(aim), Look.PRIMARY, 54
            )
        elif result.passed and live:
            advice = "You know the cards and the pays. Now show it at the live table."
            step = self.key_button(
                "Try an audition",
                keys.ENTER,
                lambda: self._go(Aim(subject, live, PLAIN)),
                Look.PRIMARY,
                54,
            )
        else:
            advice = (
                "Well done." if result.passed else "Take it again when you have time to finish."
            )
            step = self.key_button("Done", keys.ENTER, navigator.pop, Look.PRIMARY, 54)
        hands = self.key_button(
            "See the answers",
            "H",
            lambda: review(navigator, answers, result.sitting.who),
            Look.PLAIN,
            54,
        )
        hands.setEnabled(bool(answers))
        sign, colour = ("✓", theme.RIGHT) if result.passed else ("✗", theme.WRONG)
        verdict = Panel(
            row(
                Label(f"{sign} {result.outcome}: {result.score}", theme.FIGURE, colour, theme.BOLD),
                (
                    aside(
                        f"The pass mark is {result.exam.pass_mark}. This is in your record, with every hand.",
                        theme.BODY,
                    ),
                    1,
                ),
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
            self.navigator.start_drill(aim.drill, Mode.TIMED)
        else:
            self.navigator.start(Course(self.session).skill_plan(aim))
