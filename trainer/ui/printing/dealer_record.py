"""One dealer's whole record, for the personnel file. The result and the signatures are on page 1."""

from collections.abc import Sequence

from trainer.core.language import Text, shown_name, tr
from trainer.core.words import long_date
from trainer.house.game import Game
from trainer.practice.profile import Profile
from trainer.signoff.classroom import ClassMember, Status
from trainer.signoff.dealer_record import game_facts, hours_in_words, record_lines
from trainer.signoff.desk_acts import Audition
from trainer.ui.printing.document import Document
from trainer.ui.printing.markup import ALL_LEFT, Html, heading, paragraph, signatures, table
from trainer.ui.printing.printed import Printed

_LINES_ON_PAGE_1 = 6
_LONGEST_BADGE = 20
_LETTERS_OF_ID = 6


def file_name(dealer: ClassMember) -> str:
    """Names a dealer's PDF. A badge, or else part of their id, keeps two of one name apart."""
    profile = dealer.profile
    badge = profile.badge[:_LONGEST_BADGE] or profile.id[:_LETTERS_OF_ID]
    name = tr("{name} {badge} training record", name=shown_name(profile.name), badge=badge)
    return f"{name}.pdf"


def _who(profile: Profile) -> list[Html]:
    badge = tr("Badge {badge}", badge=profile.badge) if profile.badge else tr("No badge number")
    return [heading(shown_name(profile.name)), paragraph(badge)]


def _result(dealer: ClassMember, games: Sequence[Game]) -> list[Html]:
    lines = []
    for game in games:
        signed = dealer.sign_off(game)
        if signed and signed.stands:
            deed = signed.sign_off
            lines.append(
                tr(
                    "Signed off to deal {game} on {date}, by {trainer}.",
                    game=game.title,
                    date=long_date(deed.on),
                    trainer=deed.trainer,
                )
            )
    results = [paragraph(line, bold=True) for line in lines or [tr("Not signed off in any game.")]]
    meaning = tr(
        "A trainer signs a dealer off after an exam that was released and watched, and an audition at a real table."
    )
    return [heading(tr("Result")), *results, paragraph(meaning, quiet=True)]


def _standing(dealer: ClassMember, game: Game) -> Text:
    """A personnel file holds what was done, and nothing that the coach makes of it."""
    status = dealer.status(game)
    return str(Status.LEARNING if status in (Status.READY, Status.STUCK) else status)


def _games_table(dealer: ClassMember, games: Sequence[Game]) -> Html:
    """Gives each game a column. Every game has the same facts, in the same order."""
    columns: list[list[Text]] = [["", tr("Standing"), *game_facts(dealer, games[0])]]
    for game in games:
        columns.append([game.title, _standing(dealer, game), *game_facts(dealer, game).values()])
    rows = list(zip(*columns, strict=True))
    return table(rows, right_from=ALL_LEFT, size=12)


def _describe_other_work(dealer: ClassMember) -> str:
    """Sums up the subjects that are not games, and the time spent on everything."""
    sentences = []
    for subject in dealer.coach.subjects:
        if not isinstance(subject, Game):
            sentence = tr(
                "{subject}: {time}, and {done} of {total} lessons.",
                subject=subject.title,
                time=hours_in_words(dealer.seconds_in(subject)),
                done=dealer.lessons_finished(subject),
                total=len(subject.lessons),
            )
            sentences.append(sentence)
    total = hours_in_words(sum(dealer.coach.known.seconds.values()))
    sentences.append(tr("In all: {time} of answering and dealing.", time=total))
    return " ".join(sentences)


def _history(dealer: ClassMember) -> list[Html]:
    rows = [(line.when, line.what, line.outcome, line.standing) for line in record_lines(dealer)]
    if not rows:
        return []
    headings = (tr("Date"), tr("What"), tr("Result"), tr("Record"))
    return [
        heading(tr("Exams, auditions and sign-offs"), new_page=len(rows) > _LINES_ON_PAGE_1),
        table([headings, *rows], right_from=ALL_LEFT, size=10),
    ]


def _checklist(audition: Audition, games: Sequence[Game]) -> list[Html]:
    game = next((each.title for each in games if each.id == audition.game), audition.game)
    title = tr("{game}: the audition of {date}", game=game, date=long_date(audition.on))
    rows = [(shown_name(point), tr("Yes") if met else tr("No")) for point, met in audition.checks]
    return [heading(title), table([(tr("The dealer"), tr("Ticked")), *rows], size=10)]


def dealer_record(dealer: ClassMember, printed: Printed) -> Document:
    """Makes a dealer's record: their standing, every result, and each audition that they passed."""
    games = [subject for subject in dealer.coach.subjects if isinstance(subject, Game)]
    about = tr("{house}. It is not a certificate or a licence.", house=shown_name(printed.house))
    record = Document(tr("Training record"), about, footer=str(dealer.profile))
    record.add(printed.origin, *_who(dealer.profile))
    record.add(*_result(dealer, games))
    record.add(_games_table(dealer, games))
    record.add(paragraph(_describe_other_work(dealer), quiet=True))
    if printed.is_at_the_desk:
        record.add(*signatures())
    record.add(*_history(dealer))
    for result in dealer.auditions:
        if result.passed:
            record.add(*_checklist(result.audition, games))
    return record
