"""One dealer's whole record, for the personnel file. The result and the signatures are on page 1."""

from trainer.coach.today import local_day
from trainer.core.words import listed
from trainer.house.game import Game
from trainer.signoff.classroom import ClassMember, Status
from trainer.signoff.dealer_record import game_facts, hours_in_words, in_brief, record_lines
from trainer.ui.printing.document import Document, heading, paragraph, signatures, table

_LINES_ON_PAGE_1 = 6


def file_name(dealer: ClassMember) -> str:
    me = dealer.profile
    return f"{me.name} {me.badge[:20] or me.id[:6]} training record.pdf"


def dealer_record(dealer: ClassMember, house: str) -> Document:
    me = dealer.profile
    today = local_day(dealer.coach.known.now)
    games = [each for each in dealer.coach.subjects if isinstance(each, Game)]
    about = f"{house}. Printed {today.day} {today:%B %Y} from Dealer Trainer. It is not a certificate or a licence."
    sheet = Document("Training record", about, footer=str(me))
    signed = listed(each.title for each in games if dealer.status(each) is Status.SIGNED_OFF)
    sheet.add(
        heading(me.name),
        paragraph(f"Badge {me.badge}" if me.badge else "No badge number"),
        heading("Result"),
        paragraph(
            f"Signed off to deal {signed}." if signed else "Not signed off in any game.", bold=True
        ),
        paragraph(
            "A sign-off takes an exam that a trainer released and watched, and an audition at a real table.",
            quiet=True,
        ),
    )
    facts = [{"Standing": in_brief(dealer, each), **game_facts(dealer, each)} for each in games]
    rows = [(name, *(each[name] for each in facts)) for name in facts[0]]
    sheet.add(table([("", *(each.title for each in games)), *rows], right_from=9, size=12))
    others = (
        f"{each.title}: {found['Practice']}, and {found['Lessons']} lessons. "
        for each in dealer.coach.subjects
        if each not in games and (found := game_facts(dealer, each))
    )
    total = hours_in_words(sum(dealer.seconds.values()))
    sheet.add(
        paragraph(f"{''.join(others)}In all: {total} of answering and dealing.", quiet=True),
        *signatures(),
    )
    if lines := record_lines(dealer):
        rows = [(each.when, each.what, each.outcome, each.standing) for each in lines]
        sheet.add(heading("Exams and auditions", new_page=len(lines) > _LINES_ON_PAGE_1))
        sheet.add(table([("Date", "What", "Result", "Record"), *rows], right_from=9, size=10))
    for each in (each for each in dealer.auditions if each.passed):
        held = each.audition
        title = next((game.title for game in games if game.id == held.game), held.game)
        checks = ((point, "Yes" if met else "No") for point, met in held.checks)
        sheet.add(
            heading(f"{title}: the audition of {held.on.day} {held.on:%B %Y}"),
            table([("The dealer", "Ticked"), *checks], size=10),
        )
    return sheet
