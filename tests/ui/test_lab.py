"""The house rules editor, the hand checker, par sheets and printing."""

import io
import re
from datetime import date
from random import Random

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QLocale

from tests.catalogue import DRILL, GAME, HOUSE, HOUSE_FILE
from trainer.games.catalogue import GAMES, SUBJECTS
from trainer.house.house import under_rules
from trainer.house.round_file import load_round
from trainer.house.rules_file import from_toml, load_house
from trainer.table.referee.ruling import referee_round
from trainer.ui.kit import keys
from trainer.ui.printing import sheets


def test_an_edit_is_priced_at_once_and_reaches_the_felt_when_applied(trainee):
    trainee.wait()
    before = trainee.window.grab().toImage().copy(0, 80, 1366, 200)
    trainee.go("House rules", "Knockout 52")
    trainee.type_in("No Match pays", "70 to 1")
    assert "No Match favours the player by 15.25%" in trainee.texts()
    assert trainee.session.games[2].rules == GAME["knockout"].rules
    trainee.click("Apply")
    trainee.session.use(trainee.session.store)
    assert str(trainee.session.games[2].rules.table("no_match").lines[0].odds) == "70:1"
    trainee.window.banner.hide()
    trainee.wait()
    assert trainee.window.grab().toImage().copy(0, 80, 1366, 200) != before


def test_a_bad_edit_changes_nothing_and_is_not_lost_by_a_stray_esc(trainee):
    trainee.wait()
    trainee.go("House rules", "Add a line to Lucky 8")
    trainee.wait()
    trainee.press("2", keys.TAB, *"9:1")
    trainee.click("Apply")
    assert (
        "overlaps the line 2" in trainee.texts() and trainee.session.house.name == "Published rules"
    )
    trainee.press(keys.ESCAPE)
    trainee.wait()
    trainee.press(keys.ENTER)
    assert trainee.field("Lucky 8, line 8 pays").text() == "9:1"


def test_rules_are_opened_and_saved_as_a_file(trainee, tmp_path, choose):
    trainee.wait()
    choose(HOUSE_FILE, tmp_path / "out.toml")
    trainee.go("House rules", "Open a file", "Save a file", "Apply")
    assert load_house(tmp_path / "out.toml", GAMES) == trainee.session.house == HOUSE


def captions(trainee):
    return [getattr(item, "caption", "") for item in trainee.screen.page.content.felt.scene.items]


def test_the_checker_shows_each_best_setting_the_payouts_and_the_value(trainee):
    trainee.wait()
    trainee.press("B")
    trainee.type_in("Player's cards", "2 2 4 3 3 7 8")
    trainee.click("joker")
    trainee.type_in("Ante", "$35")
    assert "On average a raise loses $18.21" in trainee.texts()
    trainee.type_in("Dealer's cards", "8 7 7 7 a 5 5 4")
    assert trainee.texts().endswith("In to Win pays $35.")
    trainee.click("Next best setting")
    assert "Player: 3 sets, 3 Side Cards (best setting 2 of 2)" in captions(trainee)
    trainee.type_in("Dealer's cards", "jk jk")
    assert "3 jokers" in trainee.texts() and "pays $35" not in trainee.texts()


def test_the_hands_where_the_chart_is_wrong_can_be_drilled(trainee):
    trainee.wait()
    trainee.go("Lab", "Par sheet")
    assert "The 159 hands" in trainee.texts() and "standard deviation 1.674" in trainee.texts()
    trainee.click("Drill these")
    assert "chart" in trainee.screen.run.question.skills


def pages(data):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]


def test_a_card_is_saved_from_the_print_page(trainee, tmp_path, choose):
    trainee.wait()
    choose(tmp_path / "no" / "card.pdf", tmp_path / "card.pdf")
    trainee.go("Lab", "Print", "Save as PDF")
    assert "Cannot write" in trainee.texts()
    trainee.wait()
    trainee.click("Save as PDF")
    assert len(pages((tmp_path / "card.pdf").read_bytes())) == 1


ROOM = " ".join(["wide words"] * 9)
LONG = "[rummy.pays.bonus]\n" + "".join(f'{n} = "{40 - n}:1"\n' for n in range(12))
LONG += "[lucky8.pays.bonus]\n" + "".join(f'{n} = "{n + 1}:1"\n' for n in range(9))
LONG += f"[table]\nprocedure = {[f'<i>Line {n}</i> {ROOM}' for n in range(6)]}"


@pytest.fixture(params=["en_GB", "en_US"], ids=["A4", "Letter"])
def either_paper(request):
    usual = QLocale()
    QLocale.setDefault(QLocale(request.param))
    yield
    QLocale.setDefault(usual)


@pytest.mark.usefixtures("either_paper")
@pytest.mark.parametrize("house", [HOUSE, from_toml(LONG, GAMES)], ids=["changed", "long"])
def test_the_card_is_one_page_and_the_par_sheet_is_exact(trainee, house):
    for game in under_rules(house.rules, GAMES):
        (card,) = pages(sheets.dealers_card(game, "<b>Étoile</b>", date(2027, 3, 4)).pdf())
        assert "<b>Étoile</b>" in card and "4 March 2027" in card
        assert ("Setting a hand" in card) == (game.id == "lucky8")
        assert all(line in " ".join(card.split()) for line in game.rules.house_lines)
        assert all(chip.colour.title() in card for chip in game.rules.chips)
        assert all(str(line.odds) in card for table in game.rules.pays for line in table.lines)
        par = " ".join(pages(sheets.par_sheet(game, "").pdf()))
        assert all(
            f"{float(bet.house_edge):.4%}" in par for bet in game.analyze(game.rules, "optimal")
        )


@pytest.mark.parametrize("name", [name for name, drill in DRILL.items() if drill.on_paper])
def test_a_worksheet_has_its_key_on_a_page_apart(trainee, name):
    subject = next(each for each in SUBJECTS if DRILL[name] in each.drills)
    *questions, key = pages(sheets.worksheet(subject, DRILL[name], "", Random(1)).pdf())
    assert len(questions) == 3 and "12. " in questions[2] and key.startswith("Answer key")


def test_the_worksheet_that_is_previewed_is_the_one_that_is_saved(trainee, tmp_path, choose):
    files = [tmp_path / f"{name}.pdf" for name in "abc"]
    choose(*files)
    trainee.go("Lab", "Print", "Payouts", "Save as PDF", "Save as PDF")
    trainee.go("Audit", "Payouts", "Save as PDF")
    first, again, fresh = (pages(file.read_bytes()) for file in files)
    assert first == again != fresh and first[-1].startswith("Answer key: Lucky 8's: Payouts")


def test_the_checker_keeps_what_was_typed_for_each_game(trainee):
    trainee.go("Lab")
    trainee.type_in("Player's cards", "8 8 9")
    trainee.go("Vegas Three Card Rummy")
    assert trainee.field("Player's cards").text() == ""
    trainee.go("Par sheet", "Lucky 8's", "Hand checker")
    assert trainee.field("Player's cards").text() == "8 8 9"
    assert "9 is not in this deck" in trainee.texts()


def test_the_knockout_par_sheet_compares_the_shoes():
    _, edges = GAME["knockout"].figures(GAME["knockout"].rules)
    assert [edges.cells[row, 0][1] for row in range(5)] == ["3.54", "8.19", "9.88", "9.34", "17.21"]
    assert [edges.cells[row, 7][1] for row in range(5)] == [
        "3.06",
        "8.56",
        "11.05",
        "11.33",
        "20.16",
    ]


@pytest.mark.parametrize(
    ("field", "text", "told"),
    [
        ("Raise, line 1", "a.b", "Raise, the line “a.b”: use a number of points"),
        ("Ante pays", "x", "Ante: 'x' is not odds"),
        ("Maximum bet $", "1", "Maximum bet: use whole dollars"),
    ],
)
def test_the_editor_names_a_mistake_in_its_own_words(trainee, field, text, told):
    trainee.go("House rules", "Vegas Three Card Rummy")
    trainee.type_in(field, text)
    assert "from before the mistake" in trainee.texts()
    trainee.go("Lucky 8's", "Apply")
    assert f"Vegas Three Card Rummy, {told}" in trainee.texts()


def test_a_round_is_checked_by_mouse_alone(trainee):
    trainee.go("Lab", "Vegas Three Card Rummy")
    trainee.click(*(f"{rank} of {suit}" for suit in ("hearts", "clubs") for rank in "249"))
    trainee.click("king of spades")
    felt = trainee.screen.page.content.felt
    ante = felt.mapTo(trainee.window, felt.to_widget(felt.spot_rect("ante")).center().toPoint())
    trainee.click(ante, ante)
    assert trainee.field("Ante").text() == "$10" and "Ante and Raise push" in trainee.texts()


def test_the_lab_keeps_a_dispute_says_its_limits_and_saves_it(trainee, choose, tmp_path):
    trainee.session.set_house(from_toml("[rummy]\npayout_cap = 1000", GAMES))
    trainee.go("Lab", "Vegas Three Card Rummy")
    assert not trainee.button("Save as PDF").isEnabled()
    typed = {
        "Player's cards": "9h 9s 9c",
        "Dealer's cards": "10s Js 5d",
        "Ante": "600",
        "Bonus": "50",
    }
    for field, text in typed.items():
        trainee.type_in(field, text)
    trainee.go("Back", "Lab", "Vegas Three Card Rummy")
    assert (
        "Ante is over the limit" in trainee.texts()
        and "Bonus would pay $1,250, but is capped at $1,000" in trainee.texts()
    )
    trainee.type_in("Ante", "25")
    choose(tmp_path / "round.toml", tmp_path / "page.pdf")
    trainee.go("Save as a round", "Save as PDF")
    saved = load_round(tmp_path / "round.toml", GAMES, {})
    ruling = referee_round(saved.procedure, saved.rules, saved.round)
    nets = {name: bet.net for _, name, bet in ruling.tables[-1].bets()}
    assert not ruling.faults and nets == {"ante": 2500, "raise": 10_000, "bonus": 100_000}
    (page,) = PdfReader(tmp_path / "page.pdf").pages
    assert "capped at $1,000" in " ".join(page.extract_text().split())


@pytest.mark.parametrize("length", [4, 48])
def test_a_worksheet_of_any_length_writes_out_its_stakes(trainee, choose, tmp_path, length):
    choose(tmp_path / "sheet.pdf")
    trainee.go("Lab", "Print", "Payouts", f"Worksheet questions: {length}", "Save as PDF")
    text = " ".join(page.extract_text() for page in PdfReader(tmp_path / "sheet.pdf").pages)
    assert len(re.findall(r"Ante:\s+\$\d", text)) == length
