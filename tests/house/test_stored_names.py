"""What is stored is the same in every language, and what is shown follows the language."""

from gettext import NullTranslations

import pytest

from tests.catalogue import GAME, RULES
from trainer.core.cards import read_cards, spell
from trainer.core.language import ENGLISH, Language, shown_name, use_language
from trainer.core.rules import Rules
from trainer.games.catalogue import GAMES
from trainer.house.rules_file import from_toml, to_toml
from trainer.practice.exam import ready_exam, with_rules
from trainer.practice.profile import Profile


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"<{message}>"


@pytest.fixture(autouse=True)
def another_language():
    use_language(Language("en_GB", Bracketed()))
    yield
    use_language(ENGLISH)


@pytest.mark.parametrize(
    ("game", "title"),
    [
        ("lucky8", "Lucky 8's dealing test"),
        ("rummy", "Vegas Three Card Rummy dealing test"),
        ("knockout", "Knockout 52 dealing test"),
    ],
)
def test_a_ready_exam_keeps_its_title_and_id_whatever_its_game_is_called(game, title):
    usual = GAME[game].exam
    exam = ready_exam(game, "Reworded", *usual.parts, live=GAME[game].live)
    assert exam.title == title
    assert exam.label == f"<<{title}>, version 3>"
    exam_id = with_rules(exam, "", RULES).id
    use_language(ENGLISH)
    assert exam_id == with_rules(usual, "", RULES).id


def test_only_the_placeholder_s_name_is_translated():
    assert str(Profile("Trainee")) == "<Trainee>"
    assert str(Profile("Trainee", "7")) == "Trainee (7)"
    assert str(Profile("red")) == "red"


def test_a_rules_file_is_the_same_in_every_language():
    house = from_toml("[rummy]\nseats = 5", GAMES)
    assert house.name == "House rules"
    assert shown_name(house.name) == "<House rules>"
    assert shown_name(house.table.chips[500].colour) == "<red>"
    assert "<" not in to_toml(house, GAMES)


def test_a_side_is_translated_in_a_sentence():
    assert Rules().fill_in("{deal}, {settle}") == "<left>, <right>"


def test_a_card_is_typed_in_english_and_named_in_the_language():
    cards = read_cards("Ah queen")
    assert spell(cards) == "Ah Q"
    assert [card.name for card in cards] == ["<<ace> of hearts>", "<queen>"]
