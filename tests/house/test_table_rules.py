"""The house's own table: its chips, directions, calls and procedure."""

import pytest

from tests.catalogue import DRILL, HOUSE
from tests.keys.houses import HOUSES
from trainer.core.chips import USUAL_CHIPS
from trainer.core.errors import InputError
from trainer.core.rules import Rules
from trainer.games.catalogue import GAMES, SUBJECTS
from trainer.house.house import House, under_rules
from trainer.house.rules_file import from_toml, to_toml

CHIPS = "white = 1, red = 5, green = 25, black = 100, purple = 500"
NO_HALVES = '[knockout.pays]\nround1 = "1:1"'


def table(text, more=""):
    return from_toml(f"[table]\n{text}\n{more}", GAMES).table


def test_a_rules_file_with_no_table_has_the_usual_one():
    assert HOUSE.table == Rules() and HOUSE.table.chips == USUAL_CHIPS
    assert not {"chips", "deal_from", "prices"} & set(HOUSE.rules["rummy"].non_defaults)
    assert under_rules(HOUSE.rules, SUBJECTS)[-1].rules.non_defaults == {}
    rich = from_toml('[knockout]\nmax_bet = 10000\npays.no_match = "10000:1"', GAMES)
    assert from_toml(to_toml(rich, GAMES), GAMES) == rich


def test_the_table_is_written_and_read_back():
    house = House("Étoile", HOUSES["own-table"])
    assert from_toml(to_toml(house, GAMES), GAMES) == house


@pytest.mark.parametrize(
    "text",
    [
        f"chips = {{ silver = 0.5, {CHIPS} }}",
        f'chips = {{ {CHIPS}, Silver = "50c" }}',
        f'Chips = {{ silver = "$0,50", {CHIPS.replace("purple = 500", "VIOLET = 500.0")} }}',
    ],
)
def test_chips_are_read_as_people_type_them(text):
    chips = [(each.colour, each.cents) for each in table(text).chips]
    assert chips == [
        ("silver", 50),
        ("white", 100),
        ("red", 500),
        ("green", 2500),
        ("black", 10_000),
        ("purple", 50_000),
    ]


@pytest.mark.parametrize(
    ("text", "more", "cause"),
    [
        (
            f"chips = {{ {CHIPS} }}",
            "",
            r"Knockout 52, \$5 on Round 1 at 1:2 pays \$2.50, which these chips cannot",
        ),
        (
            f"chips = {{ pink = 2.5, {CHIPS} }}",
            "[knockout]\nmin_bet = 3",
            r"\$3 on Round 1 at 1:2 pays \$1.50",
        ),
        (
            f"chips = {{ {CHIPS} }}",
            f'{NO_HALVES}\n[lucky8.pays]\nraise = "7:6"',
            "In to Win at 7:6 pays .5.50",
        ),
        ("chips = { silver = 0.5, white = 1, red = 5, green = 25 }", "", "over 1,000 chips"),
        (
            f"chips = {{ pink = 2.5, {CHIPS} }}",
            "[lucky8]\nmax_bet = 5000\npayout_cap = 5000",
            r"needs a chip of \$1,000 or more",
        ),
        ("chips = { silver = 0.5, red = 5 }", "", r"one colour must be \$1"),
        ("chips = { white = 1, red = 5, black = 100 }", "", r"\$100 cannot come next after \$5"),
        ("chips = { white = 1, red = 1 }", "", r"table.chips.red: white is \$1 already"),
        ("chips = { white = 1, gray = 5, grey = 10 }", "", "given twice"),
        ("chips = { white = 1, silver = 0.1 }", "", "a chip is 25c, or a multiple of 50c"),
        ("chips = { white = 1, silver = -1 }", "", "negative"),
        ("chips = { whit = 1 }", "", "did you mean white"),
        ("chips = 5", "", "should be a table"),
        (
            f"chips = {{ silver = 0.5, pink = 2.5, blue = 2, yellow = 10, grey = 1000, {CHIPS} }}",
            "",
            "holds 9 colours",
        ),
        ('deal_from = "clockwise"', "", "table.deal_from: 'clockwise' is neither left nor right"),
        ("alert_from = 0", "", "table.alert_from: use whole dollars from"),
        ("procedure = [1]", "", "lines of text"),
        (f"procedure = {['Smile.'] * 7}", "", "6 lines at most"),
        (f"procedure = '{'x' * 121}'", "", "120 characters at most"),
    ],
)
def test_a_table_that_cannot_work_is_refused_with_the_reason(text, more, cause):
    with pytest.raises(InputError, match=cause):
        table(text, more)


def test_chips_with_no_coin_are_enough_where_the_odds_need_none():
    assert table(f"chips = {{ {CHIPS} }}", NO_HALVES).chips.values[0] == 100
    assert table(f"chips = {{ pink = 2.5, {CHIPS} }}").chips.make(1550) == (
        500,
        500,
        250,
        100,
        100,
        100,
    )


def test_quarters_pay_to_the_quarter():
    text = f'[table]\nchips = {{ silver = 0.25, {CHIPS} }}\n[knockout.pays]\nround1 = "1:3"'
    rules = from_toml(text, GAMES).rules["knockout"]
    assert rules.settled("round1", 700, rules.table("round1").odds()).payout == 225


@pytest.mark.parametrize("game", under_rules(HOUSES["own-table"], GAMES), ids=lambda game: game.id)
def test_the_lessons_and_help_teach_the_house_s_own_ways(game):
    rules = game.rules
    (lesson,) = (each for each in game.lessons if each.id.endswith(".table"))
    captions = [str(each.caption) for each in lesson.example(rules)]
    assert captions[-1] == "In this house: Clear your hands after {each} payout."
    steps = (lesson.text, *game.card_steps, *DRILL[f"{game.id}.live"].procedure.in_words)
    for text in (*map(rules.fill_in, steps), *captions):
        assert "your right" not in text.replace("far ", "").replace("eal from your right", "")
    assert "your left" in rules.fill_in(lesson.text)
