"""Reading house rules, and that one change reaches everything."""

import tomllib
from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.catalogue import DRILL, GAME, HOUSE, HOUSE_FILE, every_drill, hand, judged
from tests.study import logbook, work
from trainer.core.errors import InputError
from trainer.core.settlement import Seat
from trainer.drills.answers import Called, Chosen
from trainer.drills.cases import SeatCase
from trainer.games.catalogue import GAMES
from trainer.games.lucky8.analysis import ANALYSIS
from trainer.games.rummy.rules import DECK, points
from trainer.house.house import published_house, under_rules
from trainer.house.rules_file import from_toml, load_house, read_fields, to_toml, warnings
from trainer.practice.mode import Mode
from trainer.practice.plan import drill_plan
from trainer.records import attempts

TEXT = HOUSE_FILE.read_text("utf-8")
every_game = pytest.mark.parametrize("game", GAMES, ids=GAME)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_as_notepad_or_word_saves_it(tmp_path, encoding):
    file = tmp_path / "règles.toml"
    file.write_bytes(TEXT.replace('"55:1"', "“55 TO 1”").replace("\n", "\r\n").encode(encoding))
    assert load_house(file, GAMES) == HOUSE and HOUSE.name == "Casino Étoile"


def test_what_is_saved_reads_back_and_what_is_left_out_keeps_its_default():
    assert from_toml(to_toml(HOUSE, GAMES), GAMES) == HOUSE
    assert from_toml("", GAMES).rules == {game.id: game.rules for game in GAMES}
    assert HOUSE.rules["knockout"].table("round2") == GAME["knockout"].rules.table("round2")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[knockot]", "knockot: unknown key; did you mean knockout?"),
        ("[rummy]\ndecks = 2", "rummy.decks: unknown key"),
        ('[knockout.pays]\nround5 = "1:1"', "knockout.pays.round5: unknown key"),
        ('[rummy.pays.bonus]\nflush = "1:1"', "rummy.pays.bonus.flush: use a number of points"),
        ('[lucky8.pays.bonus]\n2-4 = "1:1"\n4 = "5:1"', "bonus.4: this line overlaps the line 2-4"),
        ('[lucky8.pays.bonus]\n9 = "1:1"', "bonus.9: 8s and jokers run upwards from 0 to 8"),
        ('[knockout.pays]\nround2 = "lots"', "knockout.pays.round2: 'lots' is not odds"),
        ('[knockout.pays]\nround2 = "4 for 1"', "include the stake"),
        ('[knockout.pays]\nround2 = "3:0"', "odds run from"),
        ("[knockout.pays]\nround2 = 3:1", "not TOML in 'round2 = 3:1'"),
        ("[knockout]\ndecks = 9", "knockout.decks: 9 is too many decks"),
        ("[knockout]\ndeal_from_shoe = true", "needs at least 2 decks"),
        ("[rummy]\nseats = 7", "too many seats"),
        ("[rummy]\nmin_bet = 50\nmax_bet = 10", "rummy.max_bet: use whole dollars from $50"),
        ('[lucky8.pays]\nbonus = "1:1"', "takes a table of lines"),
        ('[lucky8.pays.ante]\n3 = "1:1"', "has one price"),
        ("lucky8 = 3", "should be a table"),
        ("a = " + "[" * 5000, "not TOML"),
        ("#" * 70_000, "larger than the limit of 64 kB"),
        (" ", "empty"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_file_names_the_key_and_the_cause(tmp_path, text, cause):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(InputError) as error:
        load_house(tmp_path / "bad.toml", GAMES)
    assert cause in str(error.value) and "bad.toml" in str(error.value)


ANYTHING = st.recursive(
    st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.dates()
    | st.sampled_from(["3:1", "0:0", "7"]),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(st.text() | st.sampled_from(["pays", "3", "1-9", "bonus"]), inner)
    ),
    max_leaves=6,
)


@given(st.data())
def test_any_value_anywhere_gives_rules_or_a_one_line_reason(data):
    fields = tomllib.loads(to_toml(HOUSE, GAMES))
    table = fields
    key = data.draw(st.sampled_from(list(table)))
    while isinstance(table[key], dict) and data.draw(st.booleans()):
        table = table[key]
        key = data.draw(st.sampled_from(list(table)))
    table[key] = data.draw(ANYTHING)
    try:
        house = read_fields(fields, GAMES)
    except InputError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert all(game.analyze(house.rules[game.id], "optimal") for game in GAMES)


def test_a_table_that_favours_the_player_is_allowed_with_a_warning():
    rules = from_toml('[knockout.pays]\nround1 = "1:1"', GAMES).rules["knockout"]
    assert warnings(GAME["knockout"], rules) == [
        "Knockout 52: Round 1 favours the player by 28.61%."
    ]
    assert not any(warnings(game, game.rules) for game in GAMES)


def shape_of(cards):
    """What is the same for two hands that differ only by a swap of suits."""
    suits = [card.suit for card in cards]
    return tuple((card.rank, suits.index(card.suit)) for card in cards)


def net_of_a_raise(player, dealer):
    """In antes, at the test house's Rummy pays."""
    if dealer > 20:
        return 1
    if player < dealer:
        return 4 if player <= 3 else 2
    return -2 if player > dealer else 0


def net_of_the_bonus(player):
    if player == 0:
        return 25
    if player <= 6:
        return 2
    if player <= 10:
        return 1
    return 3 if player == 30 else -1


def test_changed_rummy_tables_against_plain_enumeration():
    bit = {card: 1 << at for at, card in enumerate(DECK.cards)}
    hands = list(combinations(DECK.cards, 3))
    masks = np.array([sum(map(bit.get, cards)) for cards in hands], np.int64)
    scores = np.array([points(cards) for cards in hands], np.int64)
    shapes = Counter(map(shape_of, hands))
    ante = Fraction()
    bonus = Fraction()
    for cards, mask in zip(hands, masks, strict=True):
        ways = shapes.pop(shape_of(cards), 0)
        if not ways:
            continue
        player = points(cards)
        dealer_hands = np.bincount(scores[masks & mask == 0]).tolist()
        nets = (count * net_of_a_raise(player, dealer) for dealer, count in enumerate(dealer_hands))
        value = Fraction(sum(nets), 18424)
        ante += ways * max(value, -1)
        bonus += ways * (net_of_the_bonus(player) if value >= -1 else -1)
    edges = [bet.house_edge for bet in GAME["rummy"].analyze(HOUSE.rules["rummy"], "optimal")]
    assert edges == [-ante / 22100, -bonus / 22100]


def test_a_cap_and_rounding_are_priced_at_the_stated_stake():
    counts = ANALYSIS.counts()
    win = Fraction(25 + 29, 25)
    rows = zip(counts.ways.tolist(), counts.showdowns.tolist(), strict=True)
    gain = 0
    for ways, (no_qualify, wins, ties, losses) in rows:
        raising = no_qualify + win * wins - 2 * (ties + losses)
        folding = -(no_qualify + wins + ties + losses)
        gain += ways * max(raising, folding)
    ante, bonus = GAME["lucky8"].analyze(HOUSE.rules["lucky8"], "optimal")
    assert ante.house_edge == -gain / ante.deals
    side = (
        1461079620
        + 2 * 458377920
        + 5 * 77130900
        + 40 * 6985440
        + 80 * (323400 + 6720 + 45)
        - 3739668075
    )
    assert bonus.house_edge == -Fraction(side, bonus.deals)
    round1 = GAME["knockout"].analyze(HOUSE.rules["knockout"], "optimal")[0]
    assert round1.house_edge == 1 - round1.win_chance * Fraction(25 + 8, 25)


@every_game
@pytest.mark.parametrize("changed", [False, True])
def test_a_seeded_simulation_of_settled_rounds_agrees_with_each_edge(game, changed):
    rules = HOUSE.rules[game.id] if changed else game.rules
    rng = Random(1)
    rounds = 12_000
    nets = Counter()
    deck = game.deck(rules)
    size = game.hand_size
    bets = dict.fromkeys(game.first_bets, rules.stake)
    value = game.hands.raise_value if size else None
    for _ in range(rounds):
        cards = deck.draw(rng, 2 * size or 52)
        folds = bool(size) and value(cards[:size], rules) < -1
        for bet in game.settle(rules, Seat(cards[:size], bets, folds), cards[size:]):
            nets["ante" if bet.bet == "raise" else bet.bet] += bet.net
    for bet in game.analyze(rules, "optimal"):
        error = nets[bet.bet] / rules.stake / rounds + bet.house_edge
        assert abs(error) < 3.5 * bet.standard_deviation / rounds**0.5


@every_drill
def test_every_drill_plays_under_house_rules_and_a_miss_keeps_them(drill):
    rules = HOUSE.rules.get(drill.id.split(".")[0], GAME["rummy"].rules)
    book = logbook()
    run = work(book, drill_plan(drill, rules, Mode.PRACTICE, 9), "rrrrrrrrw")
    assert all(played.right for played in run.played[:8])
    assert {each.rules for each in attempts.of_run(book.store.db, run.id)} == {rules}
    seats = [seat for played in run.played for seat in played.dealt.case.seats]
    antes = [seat.bets["ante"] for seat in seats if "ante" in seat.bets]
    assert all(cents >= rules.limits.least for cents in antes)


@pytest.mark.parametrize("game", under_rules(HOUSE.rules, GAMES), ids=GAME)
def test_lessons_and_help_follow_the_rules(game):
    captions = " ".join(
        str(frame.caption) for each in game.lessons for frame in each.example(game.rules)
    )
    assert {"lucky8": "7:6", "rummy": "wins 3:1", "knockout": "1:3"}[game.id] in captions
    assert str(game.options[0].on) in game.rules_in_words


def test_a_hand_that_plays_as_set_is_read_from_its_pile_alone():
    seat = Seat(
        hand("lucky8", "8 8 7 A 6 2 4 3"), {"ante": 500}, pile=(0, 1, 2, 3, 4, 5), as_set=True
    )
    rules = HOUSE.rules["lucky8"]
    dealer = hand("lucky8", "8 8 5 3 5 3 7 7")
    assert [bet.net for bet in GAME["lucky8"].settle(rules, seat, dealer)] == [-500, -500]
    assert judged(
        DRILL["lucky8.check"], SeatCase((), seat), rules, "check", Called(("4", "2"))
    ).right


def test_the_order_of_a_table_s_lines_does_not_matter():
    lines = "\n".join(
        f'{each.key} = "{each.odds}"' for each in GAME["lucky8"].rules.table("bonus").lines[::-1]
    )
    assert from_toml(f"[lucky8.pays.bonus]\n{lines}", GAMES).name == "Published rules"


def test_the_published_chart_is_not_accepted_where_other_pays_make_it_costly():
    rules = from_toml('[lucky8.pays]\nante = "3:1"\nraise = "3:1"', GAMES).rules["lucky8"]
    case = SeatCase((), Seat(hand("lucky8", "A A 2 4 5 5 6 8"), {"ante": 2500}))
    assert not judged(DRILL["lucky8.strategy"], case, rules, "strategy", Chosen("fold")).right


def test_the_published_house_is_what_an_empty_file_gives():
    assert published_house(GAMES) == from_toml("", GAMES)
