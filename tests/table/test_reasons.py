"""A ruling holds no language: its reasons are put into words only when they are shown."""

from contextlib import contextmanager
from gettext import NullTranslations

import pytest

from tests.catalogue import GAME, RULES
from tests.money.plain_money import DROP, PASS, RACK, SPREAD_IN
from tests.table.plain_dealer import PlainRound
from tests.table.test_referee import wild_round
from trainer.core.language import ENGLISH, Language, use_language
from trainer.core.pays import Odds
from trainer.table.acts import CallAmount, Cut
from trainer.table.money.transaction import BUY_IN, FILL, PAYOUT, Transaction
from trainer.table.money.work import TransactionState
from trainer.table.referee.watch_money import referee_work


class Bracketing(NullTranslations):
    """Puts each message in brackets, and counts how often it is asked for one."""

    asked = 0

    def gettext(self, message):
        self.asked += 1
        return f"[{message}]"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


@contextmanager
def in_brackets():
    catalogue = Bracketing()
    use_language(Language("en_GB", catalogue))
    try:
        yield catalogue
    finally:
        use_language(ENGLISH)


def assert_words_come_last(find_faults):
    in_english = find_faults()
    english_words = [str(fault.reason) for fault in in_english]
    with in_brackets() as catalogue:
        faults = find_faults()
        assert catalogue.asked == 0
        assert all(str(fault.reason).startswith("[") for fault in in_english)
    assert faults and faults == in_english
    assert [str(fault.reason) for fault in faults] == english_words


@pytest.mark.parametrize("game", GAME)
@pytest.mark.parametrize("seed", range(10))
def test_a_round_s_faults_are_the_same_in_every_language(game, seed):
    dealt = PlainRound(game, seed)
    _, acts = wild_round(dealt, 60)
    assert_words_come_last(lambda: dealt.rule(acts).faults)


@pytest.mark.parametrize(
    ("transaction", "acts"),
    [
        (Transaction(BUY_IN, 1, (10_000,) * 2), [CallAmount(100), Cut((10_000,) * 2), PASS, DROP]),
        (Transaction(PAYOUT, 1, stacks=((2_500,),), odds=Odds(2)), [Cut((100,) * 50), PASS]),
        (Transaction(FILL, stacks=((500, 2_500, 500),), slip=((500, 1_500),)), [SPREAD_IN, RACK]),
    ],
)
def test_a_transaction_s_faults_are_the_same_in_every_language(transaction, acts):
    work = TransactionState(transaction, RULES["chips.cut"])
    assert_words_come_last(lambda: referee_work(work, acts)[1])
