"""The dealer's card, the par sheet and the worksheet, from the rules in force."""

from datetime import date
from functools import partial
from html import escape
from itertools import islice
from random import Random

from trainer.core.cards import spell
from trainer.core.money import dollars
from trainer.drills import answers
from trainer.drills.drill import Drill
from trainer.drills.question import Question
from trainer.house.dispute import Dispute
from trainer.house.game import Game, Subject
from trainer.house.par_sheet import Listing, headline, long_counts, outcome_table, stake_note
from trainer.house.rules_file import warnings
from trainer.practice.lesson import ExampleFrame
from trainer.practice.mode import Mode
from trainer.practice.plan import drill_plan
from trainer.scene.layout import load_layout
from trainer.scene.scene import Chips, Scene, pay_spot
from trainer.table.money.words import MONEY_IN_WORDS
from trainer.ui.kit import theme
from trainer.ui.kit.figures import figure_widget
from trainer.ui.printing.document import (
    WIDTH,
    Document,
    Html,
    beside,
    heading,
    joined,
    numbered,
    paragraph,
    table,
)

WORKSHEET_LENGTHS = (4, 12, 24, 48)
_ON_A_PAGE = 4
_ON_THE_FIRST_PAGE = 3
"""Of a par sheet's charts and bets together."""
_BLANK = "_" * 14


def _pay_tables(game: Game) -> list[Html]:
    printed = {each.bet: each for each in load_layout(game.layout).pays}
    flat = [
        (game.bet_names[t.bet], str(t.lines[0].odds))
        for t in game.rules.pays
        if t.bet not in printed
    ]
    tables = [table([("Bet", "Pays"), *flat], size=10)]
    for bet, shown in printed.items():
        lines = ((game.line_name(each.key), str(each.odds)) for each in game.rules.table(bet).lines)
        tables.append(table([(f"{shown.title}: {shown.subtitle}", "Pays"), *lines], size=10))
    return tables


def dealers_card(game: Game, house: str, today: date) -> Document:
    """Makes a game's card. It is dated, since a house's rules change."""
    rules = game.rules
    printed = f"{house}. Printed {today.day} {today:%B %Y}."
    card = Document(f"{game.title}: dealer's card", printed, size=10, one_page=True)
    card.add(
        heading("The game"),
        numbered((*game.how_to_play, *game.options_in_words, game.table_in_words)),
    )
    if game.method:
        card.add(heading("Setting a hand"), numbered(game.method))
    chips = table(
        [
            ("Chip", "Value", "Cut in"),
            *((c.colour.title(), dollars(c.cents), f"{c.cut}s") for c in rules.chips),
        ],
        size=10,
    )
    card.add(
        heading("Pays, on top of the stake, and chips"), beside(*_pay_tables(game), chips, gap=20)
    )
    card.add(heading("A round"), numbered(map(rules.fill_in, game.card_steps)))
    card.add(heading("Money"), numbered(map(rules.fill_in, MONEY_IN_WORDS)))
    if rules.house_lines:
        card.add(heading("In this house"), numbered(rules.house_lines))
    return card


def par_sheet(game: Game, house: str) -> Document:
    rules = game.rules
    sheet = Document(
        f"{game.title}: par sheet",
        f"{house}. Exact figures, under optimal play. {stake_note(rules)}",
    )
    sheet.add(
        paragraph(game.table_in_words),
        *(paragraph(each, bold=True) for each in warnings(game, rules)),
    )
    figures = game.figures(rules)
    charts = [figure for figure in figures if not isinstance(figure, Listing)]
    for chart in charts:
        drawn = sheet.drawing(partial(figure_widget(chart).draw, inks=theme.PAPER), 230)
        sheet.add(heading(chart.title), paragraph(drawn))
    for at, bet in enumerate(game.analyze(rules, "optimal"), len(charts)):
        sheet.add(
            heading(game.bet_names[bet.bet], new_page=at == _ON_THE_FIRST_PAGE),
            paragraph(headline(bet)),
        )
        sheet.add(table(outcome_table(bet, game.line_name), size=10))
        if counts := long_counts(bet):
            sheet.add(table([[counts]], head=False, size=8))
    for figure in figures:
        if isinstance(figure, Listing):
            sheet.add(
                heading(figure.title, new_page=True), table(figure.table, right_from=3, size=10)
            )
    return sheet


def _blanks(question: Question) -> list[str]:
    """Where the answer is written."""
    match question.form:
        case answers.Choice(options):
            return [f"○ {option.label}" for option in options]
        case answers.Calls(parts) | answers.Settling(parts):
            return [f"{part.label} {_BLANK}" for part in parts]
        case answers.Grouping(words=words):
            return [f"{label} {_BLANK}" for label in words.blanks]
    return [f"Answer {_BLANK}"]


def _stakes(subject: Subject, scene: Scene) -> list[str]:
    """Writes out the bets, and any payouts beside them, since small chips cannot be read on paper."""
    chips = {each.spot: each.cents for each in scene.items if isinstance(each, Chips)}
    names = subject.bet_names if isinstance(subject, Game) else {}
    told = (
        f"{name}: {dollars(chips[bet])}"
        + (f", paid {dollars(paid)}" if (paid := chips.get(pay_spot(bet))) else "")
        for bet, name in names.items()
        if bet in chips
    )
    return [Html(lines)] if (lines := "<br>".join(map(escape, told))) else []


def dispute_page(dispute: Dispute, frame: ExampleFrame, house: str, today: date) -> Document:
    """Makes one page on a round that was checked: the felt, the ruling, and the rules behind it."""
    game = dispute.game
    seat = dispute.seat
    rules = dispute.game.rules
    page = Document(
        f"{game.title}: a round, checked", f"{house}. Printed {today.day} {today:%B %Y}.", size=11
    )
    hands = [f"Player: {spell(seat.cards)}{', folded' * seat.folded}."] * bool(seat.cards)
    settled = (
        (game.bet_names[e.bet], dollars(e.stake), e.fate.capitalize(), dollars(e.net, signed=True))
        for e in game.settle(rules, seat, dispute.dealer)
    )
    page.add(
        paragraph(page.felt(frame.scene, rules, WIDTH)),
        paragraph(" ".join((*hands, f"Dealer: {spell(dispute.dealer) or 'not turned'}."))),
        heading("The ruling"),
        paragraph(frame.caption),
        table([("Bet", "Amount", "Result", "For the player"), *settled]),
        heading("The rules in force"),
        numbered(game.rules_in_words),
    )
    return page


def worksheet(
    subject: Subject, drill: Drill, house: str, rng: Random, questions: int = 12
) -> Document:
    """Makes a worksheet. Its key starts on a page of its own, so that it can be kept back."""
    title = f"{subject.title}: {drill.title}"
    sheet = Document(title, f"{house}.   Name {_BLANK * 2}   Date {_BLANK}")
    key = []
    deals = drill_plan(drill, subject.rules, Mode.SPRINT).deals(rng)
    for at, dealt in enumerate(islice(deals, questions)):
        (step,) = drill.script(dealt.case, dealt.rules)
        if at and at % _ON_A_PAGE == 0:
            sheet.add(heading(f"{title}, continued", new_page=True))
        words = (
            paragraph(f"{at + 1}. {step.question.prompt}", bold=True),
            *map(paragraph, _stakes(subject, step.question.scene)),
            *map(paragraph, _blanks(step.question)),
        )
        lines = joined(
            *(Html(each.replace("<p ", '<p style="margin-bottom: 14px" ')) for each in words)
        )
        sheet.add(beside(sheet.felt(step.question.scene, dealt.rules, 500), lines, widths=(76, 24)))
        verdict = step.judge(None)
        key.append((str(at + 1), verdict.call, verdict.why))
    sheet.add(
        heading(f"Answer key: {title}", new_page=True),
        table([("No.", "Call", "Why"), *key], right_from=9),
    )
    return sheet
