"""What each named mistake means: the answer that a dealer who made it would give."""

from itertools import combinations

from tests.keys import plain


def named(answer, slips):
    """A mistake is named only when no other gives the same answer."""
    names = {name for name, gives in slips if gives == answer}
    return names.pop() if len(names) == 1 else None


def natural(hand, longest=8):
    """The 8s, then pairs, then longer sets, with the highest cards first."""
    for size in range(1, longest + 1):
        for cards in combinations(hand, size):
            if sum(cards) == 8:
                return tuple(sorted([cards, *natural(plain.less(hand, cards), longest)]))
    return ()


def needs_trade(cards):
    """Whether the natural method falls short of the best setting."""
    return plain.tally(natural(plain.pips(cards))) != plain.count(cards)


def jokers(cards):
    """How many jokers."""
    return sum(card.rank == 0 for card in cards)


def joker_only(cards):
    """Whether a hand has a joker and no 8."""
    return jokers(cards) > 0 and all(card.rank != 8 for card in cards)


_METHOD_FALLS_SHORT = {
    (4, 3, 3, 3, 3, 2, 2): ((4, 2, 2),),
    (4, 3, 3, 2, 2, 2, 1): ((3, 2, 2, 1),),
}
"""The only hands of seven cards or fewer in which the trade check misses the best setting."""


def lucky8_settings(cards):
    """Where the trade check could end in several settings, each is listed."""
    hand = plain.pips(cards)
    habits = [("skipped-trade", natural(hand))]
    if natural(hand, 2) != natural(hand):
        habits.append(("stopped-at-pairs", natural(hand, 2)))
    if jokers(cards):
        rest = plain.pips(card for card in cards if card.rank)
        short = _METHOD_FALLS_SHORT.get(rest)
        best = [short] if short else plain.best_settings(rest)
        ends = [natural(rest)] if natural(rest) in best else best
        habits += [("joker-left-out", sets) for sets in ends]
    return habits


def _wraps(cards):
    ranks = sorted(card.rank for card in cards)
    return plain.suited(cards) and ranks in ([1, 13], [1, 12, 13], [1, 2, 13])


FALSE_MELDS = {
    "king-ace-run": _wraps,
    "unsuited-run": lambda cards: plain.in_sequence(card.rank for card in cards),
    "paired-tens": lambda cards: len(cards) == 2 and plain.worth(cards) == 20,
}


def rummy_meld(cards):
    """The meld that gives a hand its score. Where a pair and a run are level, it is the pair."""
    if plain.points(cards) == plain.worth(cards):
        return None
    if plain.is_pair(cards):
        return "trips"
    return "pair" if plain.lowest(cards, plain.is_pair) == plain.points(cards) else "run"


def pair_and_run(cards):
    """Whether a hand could be melded either way."""
    return all(plain.lowest(cards, m) < plain.worth(cards) for m in (plain.is_pair, plain.is_run))


def rummy_scores(cards):
    """The score under each mistake that changes it."""
    true = plain.points(cards)
    habits = [
        (name, plain.lowest(cards, plain.is_pair, plain.is_run, meld))
        for name, meld in FALSE_MELDS.items()
    ]
    if pair_and_run(cards):
        habits.append(("pair-over-run", plain.lowest(cards, plain.is_pair)))
        habits.append(("run-over-pair", plain.lowest(cards, plain.is_run)))
        habits.append(("card-used-twice", 0))
    meld = rummy_meld(cards)
    if meld:
        habits.append((f"missed-{meld}", plain.worth(cards)))
    if true == 1 or (not meld and any(card.rank == 1 for card in cards)):
        habits.append(("ace-as-eleven", true + 10))
    return [(name, score) for name, score in habits if score != true]


def comparisons(game, player, dealer):
    """The result under each wrong way to compare two hands."""
    if game == "rummy":
        return [("higher-total", plain.compare(plain.points(player), plain.points(dealer)))]
    sets, side = plain.count(player)
    house_sets, house_side = plain.count(dealer)
    return [
        ("ignored-side-cards", plain.compare(sets, house_sets)),
        ("more-side-cards", plain.compare((sets, side), (house_sets, house_side))),
        ("side-cards-first", plain.compare((-side, sets), (-house_side, house_sets))),
    ]


def near_miss(cards, box):
    """Whether a box's card is one column out, or looks like its column's rank."""
    rank = cards[box - 1].rank
    wanted = plain.column(box)
    alike = ({6, 9}, {11, 12}, {11, 13}, {12, 13})
    return abs(rank - wanted) == 1 or {rank, wanted} in alike


def nets(fates):
    """The player's gain on each bet."""
    return {bet: fate.net for bet, fate in fates.items()}


def settlements(game, rules, seat, dealer):
    """The player's net on every bet, under each mistake that changes one."""
    fates = plain.settle(game, rules, seat, dealer)
    with_stake = {bet: fate.net + fate.stake for bet, fate in fates.items() if fate.odds}
    own = _knockout(rules, seat, dealer) if game == "knockout" else _ante(game, rules, seat, dealer)
    whole = [(name, nets(fates) | some) for name, some in (*own, ("included-stake", with_stake))]
    return [(name, each) for name, each in whole if each != nets(fates)]


def _ante(game, rules, seat, dealer):
    outcome = plain.result(game, seat, dealer)
    ante = seat.bets["ante"]
    cards = seat.cards

    def as_if(other):
        return nets(plain.main_bets(game, rules, other, cards, ante))

    if outcome == "tie":
        yield "pushed-losing-tie", {"ante": 0, "raise": 0}
        yield "took-pushing-tie", as_if("lose")
    if outcome == "no-qualify":
        yield "paid-raise-unqualified", as_if("win")
        yield "pushed-ante-unqualified", {"ante": 0}
        if plain.merit(game, cards) < plain.merit(game, dealer):
            yield "played-unqualified", as_if("lose")
    if game == "lucky8" and outcome != "fold" and joker_only(dealer):
        yield "joker-qualifies", as_if("no-qualify")
    if game == "rummy" and outcome == "win":
        yield "raise-at-evens", {"raise": ante}
    if "bonus" in seat.bets:
        yield from _side_bet(game, rules, outcome, cards, seat.bets["bonus"])


def _side_bet(game, rules, outcome, cards, stake):
    def paid_as(number):
        return {"bonus": plain.pay(rules, stake, plain.odds_for(rules, "bonus", number)).net}

    if outcome == "fold":
        yield "skipped-folded-bonus", {"bonus": -stake}
    if outcome == "lose":
        yield "took-winning-bonus", {"bonus": -stake}
    if game == "lucky8":
        yield "bonus-without-jokers", paid_as(plain.eights(cards) - jokers(cards))
    elif plain.suited_a23(cards):
        yield "a23-as-zero", paid_as(0)
    elif plain.points(cards) in (11, 12):
        yield "eleven-as-ten", paid_as(10)
        yield "took-eleven", {"bonus": -stake}


def _knockout(rules, seat, cards):
    won = plain.winning_bet(cards)
    order = plain.KNOCKOUT_BETS
    stake = seat.bets.get(won)
    win, to = plain.odds_for(rules, won)
    if stake and win < to:
        yield f"odds-flipped/{win}:{to}/{to}:{win}", {won: plain.winnings(stake, (to, win))}
        yield f"odds-as-evens/{win}:{to}", {won: stake}
        yield "dropped-half", {won: plain.pay(rules, stake, (win, to)).net // 100 * 100}
    for other in order:
        if abs(order.index(other) - order.index(won)) == 1:
            odds = plain.odds_for(rules, other)
            if other in seat.bets:
                taken = {bet: -cents for bet, cents in seat.bets.items()}
                yield "wrong-round", taken | {other: plain.winnings(seat.bets[other], odds)}
            if stake:
                yield "other-odds", {won: plain.winnings(stake, odds)}
