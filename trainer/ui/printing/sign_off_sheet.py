"""Who in the class is signed off in each game, when, and by whom, on one page."""

from collections.abc import Sequence

from trainer.core.language import Text, shown_name, tr
from trainer.core.words import short_date
from trainer.house.game import Game
from trainer.signoff.classroom import ClassMember, Status
from trainer.ui.printing.document import Document
from trainer.ui.printing.markup import (
    ALL_LEFT,
    on_lines,
    signature,
    table,
)
from trainer.ui.printing.printed import Printed


def _cell(dealer: ClassMember, game: Game) -> Text:
    signed = dealer.sign_off(game)
    if not signed:
        return tr("Exam passed, not signed off") if dealer.status(game) is Status.PASSED else "–"
    if not signed.stands:
        return tr("{status}: not signed off", status=dealer.status(game))
    deed = signed.sign_off
    lines = [tr("✓ {date}, by {trainer}", date=short_date(deed.on), trainer=deed.trainer)]
    for result in dealer.auditions:
        if result.act.id == deed.audition:
            audition = result.audition
            lines.append(
                tr(
                    "Audition {date}, {assessor}",
                    date=short_date(audition.on),
                    assessor=audition.assessor,
                )
            )
    return on_lines(lines)


def sign_off_sheet(
    dealers: Sequence[ClassMember], games: Sequence[Game], printed: Printed
) -> Document:
    """Makes the sheet, in order of name. It is shrunk to one page, while it can still be read."""
    about = tr("{house}. It is not a certificate or a licence.", house=shown_name(printed.house))
    sheet = Document(tr("Sign-off sheet"), about, one_page=True)
    by_name = sorted(dealers, key=lambda each: str(each.profile).casefold())
    headings = (tr("Dealer"), *(game.title for game in games))
    rows = [(str(each.profile), *(_cell(each, game) for game in games)) for each in by_name]
    sheet.add(printed.origin, table([headings, *rows], right_from=ALL_LEFT, size=11))
    if printed.is_at_the_desk:
        sheet.add(signature(tr("Manager's signature")))
    return sheet
