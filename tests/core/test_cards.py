import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.core.cards import read_cards, spell
from trainer.core.deck import Deck
from trainer.core.errors import InputError
from trainer.games.lucky8.rules import DECK as LUCKY


@pytest.mark.parametrize(
    "typed",
    [
        "Ah 10s Kd",
        "AH TS KD",
        "ah,10s, kd",
        " A♥ 10♠\tK♦ ",
        "A♥️ T♤ k♢",
        "AhTsKd",
        "\ufeffAh;10s;Kd\r",
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert spell(Deck().read(typed)) == "Ah 10s Kd"


def test_lucky_8s_needs_no_suits_and_takes_1_for_the_ace():
    assert spell(LUCKY.read("1 a joker JK 8 1h")) == "A A JK JK 8 Ah"


@pytest.mark.parametrize(
    ("deck", "typed", "cause"),
    [
        (Deck(), "Ah Xx", "'Xx' is not a card"),
        (Deck(), "1h", "'1h' is not a card"),
        (Deck(), "11h", "'11h' is not a card"),
        (Deck(), "Ah ah", "Ah appears 2 times, but the deck has 1"),
        (Deck(), "7", "needs its suit"),
        (Deck(), "JK", "no joker"),
        (LUCKY, "9h", "runs ace to 8"),
        (LUCKY, "JK JK JK", "3 jokers, but the deck has 2"),
        (LUCKY, "5h 5h 5h", "5h appears 3 times"),
        (LUCKY, "5 " * 8 + "5h", "9 5s, but the deck has 8"),
    ],
)
def test_what_cannot_be_dealt_is_refused_with_its_cause(deck, typed, cause):
    with pytest.raises(InputError, match=cause):
        deck.read(typed)


@given(st.lists(st.sampled_from(Deck(jokers=1).cards)))
def test_what_is_printed_reads_back(cards):
    assert read_cards(spell(cards)) == tuple(cards)


@given(st.text() | st.text("ATJQK0123shdc♠ ,\n"))
def test_any_text_gives_cards_or_a_one_line_reason(text):
    try:
        assert set(Deck().read(text)) <= set(Deck().cards)
    except InputError as error:
        assert len(str(error).splitlines()) == 1
