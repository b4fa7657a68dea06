"""What a dealer answers, against answers that are written out from the rules."""

from collections import Counter
from fractions import Fraction
from gettext import NullTranslations
from random import Random

import pytest

from tests.catalogue import DRILL, GAME, RULES
from tests.keys import plain
from trainer.core.language import ENGLISH, Language, use_language
from trainer.drills.answers import Chosen
from trainer.drills.cases import TalkCase
from trainer.games.catalogue import GAMES
from trainer.house.rules_file import from_toml
from trainer.scene.scene import Speech

ANY_TABLE = {
    "players.least": "$5",
    "players.most": "$500",
    "players.late": "No, betting is closed",
    "players.cap": "No, there is no limit",
    "calls.open": "No more bets",
    "calls.late": "Betting is closed",
    "calls.large": "Floor!",
}
ANTE_GAMES = ANY_TABLE | {
    "game.first-bet": "Ante",
    "game.choice": "Fold, or bet",
    "game.raise": "same as your Ante",
    "players.no-qualify-ante": "It wins",
    "players.no-qualify-raise": "It pushes",
    "players.folded": "Yes",
    "players.lost": "Yes",
    "calls.no-qualify": "does not qualify",
    "calls.push": "Push",
    "calls.misdeal": "Floor!",
}


def pays(bet, **lines):
    return {f"pays.{bet}{name.replace('_', '-')}": told for name, told in lines.items()}


PUBLISHED = {
    "lucky8": ANTE_GAMES
    | pays("bonus", _1="loses", _2=" 1:1", _3=" 2:1", _4=" 5:1", _5=" 40:1", _6=" 250:1")
    | {
        "game.deck": "66",
        "game.hand": "8",
        "game.winner": "more sets",
        "players.tie": "You lose both",
        "players.qualify": "One 8 or one joker",
        "players.joker": "always an 8",
        "players.mis-set": "I set it again",
        "calls.count": "Dealer has",
    },
    "rummy": ANTE_GAMES
    | pays("bonus", _0=" 25:1", _4=" 2:1", _9=" 1:1", _12=" 4:1", _13="loses", _suited_a23=" 100:1")
    | pays("raise", _0=" 4:1", _3=" 2:1", _14=" 1:1")
    | {
        "game.deck": "52",
        "game.hand": "3",
        "game.winner": "fewer points",
        "players.tie": "You keep both",
        "players.qualify": "20 points or less",
        "players.king-ace": "11",
        "calls.count": "Dealer has",
    },
    "knockout": ANY_TABLE
    | pays("", round1=" 1:2", round2=" 3:1", round3=" 10:1", round4=" 30:1")
    | {
        "pays.no_match": " 50:1",
        "game.match": "its column",
        "game.end": "first match",
        "game.bet": "The row",
        "game.row": "13",
        "game.choice": "Nothing",
        "players.later": "It loses",
        "players.none": "It loses",
        "players.last": "It wins",
        "calls.round2": "Knockout!",
        "calls.no-match": "No Match wins",
        "calls.past": "Floor!",
    },
}


def right_labels(game, topic, rules, order=0):
    (step,) = DRILL[f"{game}.questions"].script(TalkCase(topic, order), rules)
    options = step.question.form.options
    assert len({each.label for each in options}) == 3 and step.question.scene.hide_pays
    return [each.label for each in options if step.judge(Chosen(each.id)).right]


@pytest.mark.parametrize("game", GAME)
def test_every_question_has_its_one_right_answer(game):
    drill, rules, rng = DRILL[f"{game}.questions"], GAME[game].rules, Random(0)
    assert {drill.deal(rng, rules).topic for _ in range(1500)} == set(PUBLISHED[game])
    for topic, told in PUBLISHED[game].items():
        for order in range(4):
            (label,) = right_labels(game, topic, rules, order)
            assert told in label, topic


@pytest.mark.parametrize(
    ("house", "topic", "told"),
    [
        ("[rummy]\nfold_loses_bonus = true", "players.folded", "No, it loses"),
        ("[lucky8]\nplays_as_set = true", "players.mis-set", "It plays as you set it"),
        ("[lucky8]\npayout_cap = 5000", "players.cap", "Yes, $5,000"),
        ("[knockout]\nmin_bet = 1\nmax_bet = 1", "players.least", "$1"),
        ("[knockout]\nmax_bet = 200\nseats = 1", "players.most", "$200"),
        ('[knockout.pays]\nround3 = "9:1"', "pays.round3", "It pays 9:1"),
        ('[rummy.pays.bonus]\n0-12 = "3:1"', "pays.bonus-suited-a23", "It pays 3:1"),
    ],
)
def test_the_rules_in_force_give_the_answer(house, topic, told):
    game = house[1:].split("]")[0].split(".")[0]
    assert right_labels(game, topic, from_toml(house, GAMES).rules[game]) == [told]


class Backwards(NullTranslations):
    """Turns round the words of every message, so that they sort and start differently."""

    def gettext(self, message):
        return " ".join(["~", *reversed(message.split())])

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


def test_another_language_changes_the_reason_but_not_the_options_or_what_is_said_aloud():
    def ask(topic):
        (step,) = DRILL["rummy.questions"].script(TalkCase(topic, 7), GAME["rummy"].rules)
        verdict = step.judge(None)
        ids = [option.id for option in step.question.form.options]
        speech = [item for item in verdict.scene.items if isinstance(item, Speech)]
        return verdict.why, (ids, verdict.call, speech)

    for topic in PUBLISHED["rummy"]:
        english_why, in_english = ask(topic)
        use_language(Language("fr", Backwards()))
        try:
            other_why, in_other = ask(topic)
        finally:
            use_language(ENGLISH)
        assert other_why != english_why, topic
        assert in_other == in_english, topic


@pytest.mark.parametrize("decks", [1, 6])
def test_knockout_s_quiz_uses_the_house_s_decks_and_no_rule_of_thumb_wins_it(decks):
    rules, rng = from_toml(f"[knockout]\ndecks = {decks}", GAMES).rules["knockout"], Random(0)
    drill, chance, scores = DRILL["knockout.strategy"], plain.chances(decks), Counter()
    for _ in range(400):
        case = drill.deal(rng, rules, "edge")
        odds = {bet: plain.odds_for(rules, bet) for bet in case.bets}
        odds |= {case.bets[1]: (case.offer.win, case.offer.stake)} if case.offer else {}
        back = {bet: chance[bet] * (1 + Fraction(*odds[bet])) for bet in case.bets}
        best = max(back, key=back.get)
        assert case.decks == decks and max(back.values()) - min(back.values()) > 0.049
        scores.update(
            earlier=best == min(case.bets, key=plain.KNOCKOUT_BETS.index),
            first=best == case.bets[0],
        )
    assert all(0.38 < each / 400 < 0.62 for each in scores.values())


def test_lucky_8_s_quiz_can_show_the_hand_as_dealt():
    drill, rules = DRILL["lucky8.strategy"], RULES["lucky8.strategy"]
    as_dealt = [drill.switches[0].setting("as-dealt")]
    case = drill.deal(Random(0), rules, "close-fold", as_dealt)
    (hand,) = (each for each in drill.steps(case, rules)[0].scene.items if each.spot == "player")
    assert [tuple(laid.card for laid in group.cards) for group in hand.groups] == [case.seat.cards]
    assert drill.time_limit(as_dealt) > drill.time_limit([])
