"""One page of evidence, on which a trainer signs a dealer off."""

from collections.abc import Iterable

from trainer.app.classroom import Classroom
from trainer.app.exams import Exams
from trainer.core.language import Text, shown_name, tr
from trainer.core.words import long_date
from trainer.house.game import Game
from trainer.signoff.classroom import AuditionResult, ClassMember
from trainer.signoff.dealer_record import audition_sentences, describe_exam_terms
from trainer.signoff.evidence import ODDITY_WORDS, Evidence
from trainer.signoff.sitting import SittingResult
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look, elided
from trainer.ui.kit.fields import Notice, TextField
from trainer.ui.kit.widgets import Label, Panel, Scroller, aside, column, row, section
from trainer.ui.play.review import review
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen


def _ground(title: str, result: str, facts: Iterable[Text]) -> Panel:
    verdict = Label(f"✓ {result}", theme.LARGE, theme.RIGHT, theme.SEMIBOLD, wrap=True)
    return section(title, verdict, *(Label(fact, wrap=True) for fact in facts), None)


def _exam_panel(result: SittingResult) -> Panel:
    facts = (
        describe_exam_terms(result.exam),
        tr("Taken by {dealer} on {time}.", dealer=result.sitting.who, time=result.when),
        tr(
            "Sitting {number}, under the rules “{house}”.",
            number=result.number,
            house=shown_name(result.exam.house),
        ),
        result.standing,
    )
    return _ground(
        tr("The exam"), tr("{outcome}, {score}", outcome=result.outcome, score=result.score), facts
    )


def _audition_panel(result: AuditionResult) -> Panel:
    held = tr("Held on {date}.", date=long_date(result.audition.on))
    return _ground(tr("The audition"), str(result.outcome), (held, *audition_sentences(result)))


def _oddities_panel(dealer: ClassMember, game: Game, evidence: Evidence) -> Panel:
    oddities = [ODDITY_WORDS[each] for each in evidence.oddities]
    earlier = dealer.sign_off(game)
    if earlier and earlier.doubt:
        oddities.insert(0, earlier.doubt.value)
    if not oddities:
        checked = tr(
            "The ready exam, today's pays, your PIN, their own record and likely dates. They stayed in the window."
        )
        return section(tr("Nothing looks odd"), aside(checked, theme.BODY))
    lines = (
        Label(f"! {each}", colour=theme.ACCENT, weight=theme.SEMIBOLD, wrap=True)
        for each in oddities
    )
    return section(tr("Look at this before you sign"), *lines)


class SignOffScreen(Screen):
    """Shows anything odd, the exam and the audition, and takes the trainer's name."""

    KEYS = FORM_KEYS
    guarded = True

    def __init__(
        self, navigator: Navigator, dealer: ClassMember, game: Game, evidence: Evidence
    ) -> None:
        super().__init__(navigator)
        self._dealer = dealer
        self._game = game
        self._evidence = evidence
        self._trainer = TextField(
            tr("Trainer's name"), hint=tr("Type your name to sign"), height=44
        )
        self._notice = Notice()

        name = elided(str(dealer.profile), theme.HEADING, 340)
        header = self.header(tr("{game}: sign off {dealer}?", game=game.title, dealer=name))
        grounds = row(
            (_exam_panel(evidence.exam), 1), (_audition_panel(evidence.audition), 1), gap=10
        )
        page = Scroller(column(_oddities_panel(dealer, game, evidence), (grounds, 1), gap=10))
        sign = Button(tr("Sign them off"), self._sign, look=Look.PRIMARY, height=44, width=160)
        hands = Button(tr("See the exam's hands"), self._review, height=44)
        footer = Panel(
            row((self._trainer, 1), sign, (self._notice, 1), hands, gap=12, margin=(20, 10))
        )
        self.setLayout(column(header, (page, 1), footer, gap=10, margin=(20, 12)))
        self._trainer.returnPressed.connect(sign.click)

    def _review(self) -> None:
        attempts = Exams(self.session).hands(self._evidence.exam)
        review(self.navigator, attempts, str(self._dealer.profile))

    def _sign(self) -> None:
        with self._notice.refusing():
            classroom = Classroom(self.session)
            classroom.sign_off(self._dealer, self._game, self._evidence, self._trainer.text())
            self.navigator.pop()

    def arrive(self) -> None:
        self.focus_again(self._trainer)
