"""A plain second reading of the three games' rules, which shares no logic with the product.

Cards, seats and `Rules` are read as data only. Money is in cents.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise
from math import comb, perm, prod
from typing import NamedTuple

KNOCKOUT_BETS = ("round1", "round2", "round3", "round4", "no_match")


# Lucky 8's. A hand is its values, highest first.


def pip(card):
    """A card's value, where a joker is 8."""
    return card.rank or 8


def pips(cards):
    """Some cards' values, highest first."""
    return tuple(sorted(map(pip, cards), reverse=True))


def less(hand, cards):
    """A hand without these values."""
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


@cache
def settings(hand):
    """Every way to make sets of 8, the poor ways too. The top card is in a set, or it is not."""
    if not hand:
        return frozenset({()})
    found = set(settings(hand[1:]))
    for others in _totalling(hand[1:], 8 - hand[0]):
        for rest in settings(less(hand[1:], others)):
            found.add(tuple(sorted([(hand[0], *others), *rest])))
    return frozenset(found)


@cache
def _totalling(hand, total):
    if total <= 0 or not hand:
        return {()} if total == 0 else set()
    with_top = {(hand[0], *rest) for rest in _totalling(hand[1:], total - hand[0])}
    return with_top | _totalling(hand[1:], total)


def tally(sets, cards=8):
    """Sets and Side Cards."""
    return len(sets), cards - sum(map(len, sets))


@cache
def best_settings(hand):
    """Every setting with the most sets, and then the most cards in them."""
    merits = {sets: (len(sets), sum(map(len, sets))) for sets in settings(hand)}
    best = max(merits.values())
    return sorted(sets for sets in merits if merits[sets] == best)


def count(cards):
    """The sets and Side Cards of a hand of eight, when only these cards may be in sets."""
    return tally(best_settings(pips(cards))[0])


def eights(cards):
    """How many 8s and jokers."""
    return pips(cards).count(8)


def pile(seat):
    """The cards that a player shows as their sets."""
    return tuple(seat.cards[place] for place in seat.pile)


def pile_splits(seat):
    """Whether every card of the pile is in a set."""
    return count(pile(seat))[1] == 8 - len(seat.pile)


def set_rightly(seat):
    """Whether the pile splits, and the whole hand can do no better."""
    return pile_splits(seat) and count(pile(seat)) == count(seat.cards)


def chart_raises(cards):
    """Whether the published chart raises."""
    sets, side_cards = count(cards)
    return sets >= 3 or (sets == 2 and side_cards <= 2)


# Rummy


def worth(cards):
    """The cards' total, with no meld."""
    return sum(min(card.rank, 10) for card in cards)


def is_pair(cards):
    """Two or three of a kind."""
    return len({card.rank for card in cards}) == 1


def in_sequence(ranks):
    """Whether ranks follow one another, with the ace low."""
    return all(high - low == 1 for low, high in pairwise(sorted(ranks)))


def suited(cards):
    """Whether all are of one suit."""
    return len({card.suit for card in cards}) == 1


def is_run(cards):
    """Whether all are of one suit, and in sequence."""
    return suited(cards) and in_sequence(card.rank for card in cards)


def lowest(cards, *melds):
    """The lowest total, when any one of these melds counts nothing."""
    groups = (group for size in (2, 3) for group in combinations(cards, size))
    free = (worth(group) for group in groups if any(meld(group) for meld in melds))
    return worth(cards) - max(free, default=0)


@cache
def points(cards):
    """A hand's score, with its best meld."""
    return lowest(cards, is_pair, is_run)


def suited_a23(cards):
    """Whether a hand makes the Bonus's top line."""
    return suited(cards) and {card.rank for card in cards} == {1, 2, 3}


# Knockout


def column(box):
    """The rank that is printed over a box."""
    return (list(range(1, 14)) * 4)[box - 1]


def matches(cards):
    """Every box whose card has its column's rank."""
    return [box for box, card in enumerate(cards, 1) if card.rank == column(box)]


def last_box(cards):
    """Where the dealer must stop."""
    return min(matches(cards), default=52)


def winning_bet(cards):
    """The bet that wins, or None while the game goes on."""
    for bet, last in zip(KNOCKOUT_BETS, (13, 26, 39, 52), strict=False):
        if matches(cards[:last]):
            return bet
    return "no_match" if len(cards) == 52 else None


@cache
def chances(decks):
    """Each bet's chance, by inclusion and exclusion over the boxes that match."""
    alive = [_chance_of_no_match(decks, rounds) for rounds in range(5)]
    return dict(zip(KNOCKOUT_BETS, (a - b for a, b in pairwise([*alive, 0])), strict=True))


def _chance_of_no_match(decks, rounds):
    ways = Counter({0: 1})
    for _ in range(13):
        before = ways
        ways = Counter()
        for matched, so_far in before.items():
            for more in range(rounds + 1):
                ways[matched + more] += so_far * comb(rounds, more) * perm(4 * decks, more)
    return sum(Fraction((-1) ** n * each, perm(52 * decks, n)) for n, each in ways.items())


# Settling


class Fate(NamedTuple):
    """What becomes of one bet."""

    action: str
    stake: int
    net: int
    odds: tuple | None = None
    capped: bool = False


def take(stake):
    """The fate of a bet that loses."""
    return Fate("take", stake, -stake)


def push(stake):
    """The fate of a bet that is left as it is."""
    return Fate("push", stake, 0)


def winnings(stake, odds):
    """What a bet wins before any cap, rounded down to 50c."""
    cents = stake * odds[0] // odds[1]
    return cents - cents % 50


def pay(rules, stake, odds):
    """A bet with no line in its pay table is taken."""
    if odds is None:
        return take(stake)
    full = winnings(stake, odds)
    paid = min(full, rules.cap or full)
    return Fate("pay", stake, paid, odds, paid < full)


def lines(rules, bet):
    """A bet's pay table, as odds by key."""
    (table,) = (each for each in rules.pays if each.bet == bet)
    return {line.key: (line.odds.win, line.odds.stake) for line in table.lines}


def odds_for(rules, bet, number=None, name=None):
    """The highest line that a hand's number or name meets."""
    met = []
    for key, odds in lines(rules, bet).items():
        ends = [int(end) for end in key.split("-")] if key[0].isdigit() else None
        if key in ("win", name) or (ends and ends[0] <= number <= ends[-1]):
            met.append(odds)
    return max(met, key=lambda odds: Fraction(*odds), default=None)


def bonus_odds(game, rules, cards):
    """What the side bet pays on a hand, or None."""
    if game == "lucky8":
        return odds_for(rules, "bonus", eights(cards))
    return odds_for(rules, "bonus", points(cards), "suited-a23" if suited_a23(cards) else None)


def qualifies(game, cards):
    """Whether a house hand plays."""
    return eights(cards) > 0 if game == "lucky8" else points(cards) <= 20


def merit(game, cards):
    """Greater for the better hand."""
    return (count(cards)[0], -count(cards)[1]) if game == "lucky8" else -points(cards)


def playing(seat):
    """The cards that may count for a player."""
    return pile(seat) if seat.as_set else seat.cards


def compare(player, house):
    """The player's result, given each hand's merit."""
    if player == house:
        return "tie"
    return "win" if player > house else "lose"


def result(game, seat, dealer):
    """How a seat's round ends."""
    if seat.folded:
        return "fold"
    if not qualifies(game, dealer):
        return "no-qualify"
    return compare(merit(game, playing(seat)), merit(game, dealer))


def main_bets(game, rules, outcome, cards, ante):
    """The fates of the Ante and the raise, given how the round ends."""
    if outcome == "fold":
        return {"ante": take(ante)}
    if outcome == "tie" and game == "rummy":
        return {"ante": push(ante), "raise": push(ante)}
    if outcome in ("tie", "lose"):
        return {"ante": take(ante), "raise": take(ante)}
    score = points(cards) if game == "rummy" else None
    won = {bet: pay(rules, ante, odds_for(rules, bet, score)) for bet in ("ante", "raise")}
    return won if outcome == "win" else {**won, "raise": push(ante)}


def fold_loses_bonus(rules, seat):
    """Whether this seat's side bet fell with its fold."""
    return seat.folded and "fold_loses_bonus" in rules.options


def settle(game, rules, seat, dealer):
    """The fate of each of a seat's bets."""
    if game == "knockout":
        won = winning_bet(dealer)
        return {
            bet: pay(rules, stake, odds_for(rules, bet)) if bet == won else take(stake)
            for bet, stake in seat.bets.items()
        }
    fates = main_bets(game, rules, result(game, seat, dealer), seat.cards, seat.bets["ante"])
    if "bonus" in seat.bets:
        odds = None if fold_loses_bonus(rules, seat) else bonus_odds(game, rules, seat.cards)
        fates["bonus"] = pay(rules, seat.bets["bonus"], odds)
    return fates


# Raise or fold


class _Card(NamedTuple):
    rank: int
    suit: str


@cache
def rummy_hands():
    """Every hand, with its points."""
    deck = [_Card(rank, suit) for rank in range(1, 14) for suit in "shdc"]
    return [(frozenset(hand), points(hand)) for hand in combinations(deck, 3)]


@cache
def lucky8_hands():
    """Each hand by value: how many it holds of each, and its merit if it qualifies."""
    found = []
    for hand in combinations_with_replacement(range(8, 0, -1), 8):
        sets, side_cards = tally(best_settings(hand)[0]) if 8 in hand else (0, 0)
        found.append((tuple(Counter(hand).items()), (sets, -side_cards) if sets else None))
    return found


def _house_hands(game, cards):
    """How many house hands have each merit, beside these cards. None does not qualify."""
    if game == "rummy":
        held = {_Card(card.rank, str(card.suit)) for card in cards}
        left = (total for hand, total in rummy_hands() if held.isdisjoint(hand))
        return Counter(-total if total <= 20 else None for total in left)
    left = {n: (10 if n == 8 else 8) - pips(cards).count(n) for n in range(1, 9)}
    ways = Counter()
    for held, house in lucky8_hands():
        ways[house] += prod([comb(left[n], times) for n, times in held])
    return ways


def raise_value(game, rules, cards):
    """What a raise is worth in antes, over every hand that the dealer could hold."""
    hands = _house_hands(game, cards)
    total = 0
    for house, ways in hands.items():
        outcome = "no-qualify" if house is None else compare(merit(game, cards), house)
        fates = main_bets(game, rules, outcome, cards, rules.stake)
        total += ways * sum(fate.net for fate in fates.values())
    return Fraction(total, hands.total() * rules.stake)
