import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.core.chips import USUAL_CHIPS, stacked
from trainer.core.errors import InputError
from trainer.core.money import dollars, read_amount
from trainer.core.pays import Odds


@pytest.mark.parametrize(
    ("cents", "spellings"),
    [
        (3750, ["37.5", "37.50", "$37.50", "37,50", "37,5", " $ 37.50 ", "37,50 $", "３７.５"]),
        (
            125000,
            ["1250", "1,250", "1 250", "1\u202f250", "1'250", "1,250.00", "1.250,00", "1250."],
        ),
        (50, [".5", "0.50", ",50"]),
        (125000000, ["1,250,000", "1.250.000"]),
    ],
)
def test_amounts_are_read_as_people_type_them(cents, spellings):
    assert [read_amount(typed) for typed in spellings] == [cents] * len(spellings)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1.250", "could mean two things"),
        ("-5", "negative"),
        ("$-5", "negative"),
        ("9" * 5000, "too large"),
        *((bad, "not an amount") for bad in ["", "$", ".", "abc", "1e3", "nan", "1,2,3", "12 50"]),
        *((bad, "not an amount") for bad in ["0,250", "1,250,50", "37.5055", "1234,567"]),
    ],
)
def test_a_bad_or_doubtful_amount_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_amount(typed)


@given(st.integers(0, 10**10))
def test_what_is_printed_reads_back(cents):
    assert read_amount(dollars(cents)) == cents


@given(st.text() | st.text("0123456789 ,.$"))
def test_any_text_gives_cents_or_a_reason(text):
    try:
        assert read_amount(text) >= 0
    except InputError as error:
        assert len(str(error).splitlines()) == 1


@given(st.integers(0, 400_000).map(lambda halves: halves * 50))
def test_chips_make_the_amount_in_stacks_of_twenty(cents):
    stacks = stacked(USUAL_CHIPS.make(cents))
    assert sum(map(sum, stacks)) == cents
    for stack in stacks:
        assert len(stack) <= 20
        assert set(stack) <= set(USUAL_CHIPS.values)
        assert list(stack) == sorted(stack, reverse=True)


@given(st.integers(1, 500), st.integers(1, 1000), st.integers(1, 9))
def test_a_payout_rounds_down_by_less_than_the_smallest_piece(bet, win, stake):
    odds = Odds(win, stake)
    assert 0 <= bet * 100 * odds.ratio - odds.payout(bet * 100) < 50
    assert Odds(1, 2).payout(bet * 100) == bet * 50
