"""One dealer's whole record, for the personnel file. The result and the signatures are on page 1."""

from collections.abc import Sequence

from trainer.coach.day import local_day
from trainer.core.language import Text, shown_name, tr
from trainer.core.words import listed, long_date
from trainer.house.game import Game
from trainer.practice.profile import Profile
from trainer.signoff.classroom import ClassMember, Status
from trainer.signoff.dealer_record import game_facts, hours_in_words, in_brief, record_lines
from trainer.signoff.desk_acts import Audition
from trainer.ui.printing.document import Document
from trainer.ui.printing.markup import ALL_LEFT, Html, heading, paragraph, signatures, table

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
    signed_off = [game.title for game in games if dealer.status(game) is Status.SIGNED_OFF]
    if signed_off:
        result = tr("Signed off to deal {games}.", games=listed(signed_off))
    else:
        result = tr("Not signed off in any game.")
    meaning = tr(
        "A sign-off takes an exam that a trainer released and watched, and an audition at a real table."
    )
    return [heading(tr("Result")), paragraph(result, bold=True), paragraph(meaning, quiet=True)]


def _games_table(dealer: ClassMember, games: Sequence[Game]) -> Html:
    """Gives each game a column. Every game has the same facts, in the same order."""
    columns: list[list[Text]] = [["", tr("Standing"), *game_facts(dealer, games[0])]]
    for game in games:
        columns.append([game.title, in_brief(dealer, game), *game_facts(dealer, game).values()])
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
        heading(tr("Exams and auditions"), new_page=len(rows) > _LINES_ON_PAGE_1),
        table([headings, *rows], right_from=ALL_LEFT, size=10),
    ]


def _checklist(audition: Audition, games: Sequence[Game]) -> list[Html]:
    game = next((each.title for each in games if each.id == audition.game), audition.game)
    title = tr("{game}: the audition of {date}", game=game, date=long_date(audition.on))
    rows = [(shown_name(point), tr("Yes") if met else tr("No")) for point, met in audition.checks]
    return [heading(title), table([(tr("The dealer"), tr("Ticked")), *rows], size=10)]


def dealer_record(dealer: ClassMember, house: str) -> Document:
    """Makes a dealer's record: their standing, every result, and each audition that they passed."""
    games = [subject for subject in dealer.coach.subjects if isinstance(subject, Game)]
    about = tr(
        "{house}. Printed {date} from Dealer Trainer. It is not a certificate or a licence.",
        house=shown_name(house),
        date=long_date(local_day(dealer.coach.known.now)),
    )
    record = Document(tr("Training record"), about, footer=str(dealer.profile))
    record.add(*_who(dealer.profile))
    record.add(*_result(dealer, games))
    record.add(_games_table(dealer, games))
    record.add(paragraph(_describe_other_work(dealer), quiet=True))
    record.add(*signatures())
    record.add(*_history(dealer))
    for result in dealer.auditions:
        if result.passed:
            record.add(*_checklist(result.audition, games))
    return record
