"""The dealer's card, the par sheet, a checked round and the worksheet, from the rules in force."""

from datetime import date
from functools import partial
from itertools import islice
from random import Random

from trainer.core.cards import spell
from trainer.core.chips import ChipSet
from trainer.core.language import Text, shown_name, tr
from trainer.core.money import dollars
from trainer.core.settlement import Action, Settled
from trainer.core.words import long_date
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
from trainer.ui.printing.document import WIDTH, Document
from trainer.ui.printing.markup import (
    ALL_LEFT,
    Html,
    beside,
    blank,
    heading,
    joined,
    numbered,
    on_lines,
    paragraph,
    table,
)
from trainer.ui.screens.colours import COLOUR_TITLES

WORKSHEET_LENGTHS = (4, 12, 24, 48)
USUAL_WORKSHEET_LENGTH = 12
_QUESTIONS_ON_A_PAGE = 4
_BLANK_LENGTH = 14
_ON_THE_FIRST_PAGE = 3
"""Of a par sheet's charts and bets together."""


def _dateline(house: str, today: date) -> str:
    return tr("{house}. Printed {date}.", house=shown_name(house), date=long_date(today))


# The dealer's card.


def dealers_card(game: Game, house: str, today: date) -> Document:
    """Makes a game's card. It is dated, since a house's rules change."""
    rules = game.rules
    title = tr("{game}: dealer's card", game=game.title)
    card = Document(title, _dateline(house, today), size=10, one_page=True)
    how_to_play: list[Text] = [*game.how_to_play, *game.options_in_words, game.table_in_words]
    card.add(heading(tr("The game")), numbered(how_to_play))
    if game.method:
        card.add(heading(tr("Setting a hand")), numbered(game.method))
    card.add(heading(tr("Pays, on top of the stake, and chips")))
    card.add(beside(*_pay_tables(game), _chips_table(rules.chips), gap=20))
    card.add(heading(tr("A round")), numbered(map(rules.fill_in, game.card_steps)))
    card.add(heading(tr("Money")), numbered(map(rules.fill_in, MONEY_IN_WORDS)))
    if rules.duties:
        card.add(heading(tr("Duties")), numbered(rules.fill_in(duty.rule) for duty in rules.duties))
    if rules.house_lines:
        card.add(heading(tr("In this house")), numbered(rules.house_lines))
    return card


def _pay_tables(game: Game) -> list[Html]:
    """Makes one table of the bets with one price, and then each that the felt prints."""
    on_the_felt = {each.bet: each for each in load_layout(game.layout).pays}
    prices = [
        (game.bet_names[pays.bet], str(pays.lines[0].odds))
        for pays in game.rules.pays
        if pays.bet not in on_the_felt
    ]
    tables = [table([(tr("Bet"), tr("Pays")), *prices], size=10)]
    for bet, printed in on_the_felt.items():
        headings = (f"{printed.title}: {printed.subtitle}", tr("Pays"))
        lines = [(game.line_name(line.key), str(line.odds)) for line in game.rules.table(bet).lines]
        tables.append(table([headings, *lines], size=10))
    return tables


def _chips_table(chips: ChipSet) -> Html:
    rows = [
        (COLOUR_TITLES[chip.colour], dollars(chip.cents), tr("{number}s", number=chip.cut))
        for chip in chips
    ]
    return table([(tr("Chip"), tr("Value"), tr("Cut in")), *rows], size=10)


# The par sheet.


def par_sheet(game: Game, house: str) -> Document:
    """Makes a game's par sheet: its charts, each bet's exact outcomes, and its listings."""
    rules = game.rules
    basis = tr("{house}. Exact figures, under optimal play.", house=shown_name(house))
    sheet = Document(tr("{game}: par sheet", game=game.title), f"{basis} {stake_note(rules)}")
    sheet.add(paragraph(game.table_in_words))
    for warning in warnings(game, rules):
        sheet.add(paragraph(warning, bold=True))

    figures = game.figures(rules)
    charts = [figure for figure in figures if not isinstance(figure, Listing)]
    listings = [figure for figure in figures if isinstance(figure, Listing)]
    for chart in charts:
        draw = partial(figure_widget(chart).draw, inks=theme.PAPER)
        sheet.add(heading(chart.title), paragraph(sheet.drawing(draw, 230)))
    for at, analysis in enumerate(game.analyze(rules, "optimal"), len(charts)):
        sheet.add(heading(game.bet_names[analysis.bet], new_page=at == _ON_THE_FIRST_PAGE))
        sheet.add(paragraph(headline(analysis)))
        sheet.add(table(outcome_table(analysis, game.line_name), size=10))
        if counts := long_counts(analysis):
            sheet.add(table([[counts]], head=False, size=8))
    for listing in listings:
        sheet.add(heading(listing.title, new_page=True))
        sheet.add(table(listing.table, right_from=3, size=10))
    return sheet


# A round that was checked.


def dispute_page(dispute: Dispute, frame: ExampleFrame, house: str, today: date) -> Document:
    """Makes one page on a round that was checked: the felt, the ruling, and the rules behind it."""
    game = dispute.game
    title = tr("{game}: a round, checked", game=game.title)
    page = Document(title, _dateline(house, today), size=11)
    page.add(paragraph(page.felt(frame.scene, game.rules, WIDTH)))
    page.add(paragraph(_describe_hands(dispute)))
    page.add(heading(tr("The ruling")), paragraph(frame.caption), _settlement_table(dispute))
    page.add(heading(tr("The rules in force")), numbered(game.rules_in_words))
    return page


def _describe_hands(dispute: Dispute) -> str:
    seat = dispute.seat
    sentences = []
    if seat.cards and seat.folded:
        sentences.append(tr("Player: {cards}, folded.", cards=spell(seat.cards)))
    elif seat.cards:
        sentences.append(tr("Player: {cards}.", cards=spell(seat.cards)))
    if dispute.dealer:
        sentences.append(tr("Dealer: {cards}.", cards=spell(dispute.dealer)))
    else:
        sentences.append(tr("Dealer: not turned."))
    return " ".join(sentences)


def _describe_fate(bet: Settled) -> str:
    if bet.capped:
        return tr("Wins {odds} (capped)", odds=bet.odds)
    if bet.odds:
        return tr("Wins {odds}", odds=bet.odds)
    return tr("Loses") if bet.action is Action.TAKE else tr("Pushes")


def _settlement_table(dispute: Dispute) -> Html:
    game = dispute.game
    rows = [(tr("Bet"), tr("Amount"), tr("Result"), tr("For the player"))]
    for bet in game.settle(game.rules, dispute.seat, dispute.dealer):
        net = dollars(bet.net, signed=True)
        rows.append((game.bet_names[bet.bet], dollars(bet.stake), _describe_fate(bet), net))
    return table(rows)


# The worksheet.


def worksheet(
    subject: Subject, drill: Drill, house: str, rng: Random, questions: int = USUAL_WORKSHEET_LENGTH
) -> Document:
    """Makes a worksheet. Its key starts on a page of its own, so that it can be kept back."""
    title = f"{subject.title}: {drill.title}"
    name_blank = blank(tr("Name"), 2 * _BLANK_LENGTH)
    date_blank = blank(tr("Date"), _BLANK_LENGTH)
    sheet = Document(title, f"{shown_name(house)}.   {name_blank}   {date_blank}")
    key = [(tr("No."), tr("Call"), tr("Why"))]
    deals = drill_plan(drill, subject.rules, Mode.SPRINT).deals(rng)
    for at, dealt in enumerate(islice(deals, questions)):
        if at and at % _QUESTIONS_ON_A_PAGE == 0:
            sheet.add(heading(tr("{title}, continued", title=title), new_page=True))
        (step,) = drill.script(dealt.case, dealt.rules)
        felt = sheet.felt(step.question.scene, dealt.rules, 500)
        words = _question_words(at + 1, subject, step.question)
        sheet.add(beside(felt, words, widths=(76, 24)))
        verdict = step.judge(None)
        key.append((str(at + 1), verdict.call, verdict.why))
    sheet.add(heading(tr("Answer key: {title}", title=title), new_page=True))
    sheet.add(table(key, right_from=ALL_LEFT))
    return sheet


def _question_words(number: int, subject: Subject, question: Question) -> Html:
    paragraphs = [paragraph(f"{number}. {question.prompt}", bold=True, roomy=True)]
    if stakes := _stakes(subject, question.scene):
        paragraphs.append(paragraph(on_lines(stakes), roomy=True))
    for line in _answer_lines(question):
        paragraphs.append(paragraph(line, roomy=True))
    return joined(*paragraphs)


def _stakes(subject: Subject, scene: Scene) -> list[str]:
    """Writes out the bets, and any payouts beside them, since small chips cannot be read on paper."""
    if not isinstance(subject, Game):
        return []
    cents_at = {item.spot: item.cents for item in scene.items if isinstance(item, Chips)}
    lines = []
    for bet, name in subject.bet_names.items():
        if bet not in cents_at:
            continue
        stake = dollars(cents_at[bet])
        if paid := cents_at.get(pay_spot(bet)):
            lines.append(
                tr("{bet}: {stake}, paid {paid}", bet=name, stake=stake, paid=dollars(paid))
            )
        else:
            lines.append(tr("{bet}: {stake}", bet=name, stake=stake))
    return lines


def _answer_lines(question: Question) -> list[str]:
    """Gives the rings to tick, or the blanks to fill in."""
    match question.form:
        case answers.Choice(options):
            return [f"○ {option.label}" for option in options]
        case answers.Calls(parts) | answers.Settling(parts):
            return [blank(part.label, _BLANK_LENGTH) for part in parts]
        case answers.Grouping(words=words):
            return [blank(label, _BLANK_LENGTH) for label in words.blanks]
    return [blank(tr("Answer"), _BLANK_LENGTH)]
