"""The skills that each step really tests.

Each function gives, by skill, whether the step tests it. None leaves that open.
"""

from fractions import Fraction

from tests.keys import plain, slips
from tests.keys.due_money import CUT_IN_FOURS

_SETTLING = ("settle", "pay", "audit")
_CLOSE = {"lucky8": ("-1.15", "-0.75"), "rummy": ("-1.05", "-0.65")}


def _chips(stacks):
    first = stacks[0]
    every = {chip for stack in stacks for chip in stack}
    colours = max(len(set(stack)) for stack in stacks)
    cut = 4 if first[0] in CUT_IN_FOURS else 5
    return {
        "mixed": colours >= 3,
        "cut": colours == 1 and len(stacks) > 1 and len(first) == cut,
        "full": 20 in map(len, stacks),
        "halves": bool(every & {50, 250}),
        "high": bool(every & {100_000, 500_000}),
    }


def _lucky8_hand(cards):
    hand = plain.pips(cards)
    trade = slips.needs_trade(cards)
    return {
        "long-set": not trade and any(len(each) >= 3 for each in slips.natural(hand)),
        "trade": trade,
        "joker": slips.jokers(cards) > 0,
        "few-sets": plain.count(cards)[0] <= 2,
        "two-ways": len(plain.best_settings(hand)) > 1,
    }


def _rummy_hand(cards):
    traps = dict(slips.rummy_scores(cards))
    zero = plain.points(cards) == 0
    suits = [{card.suit for card in cards if card.rank == rank} for rank in (1, 13)]
    return {
        "pair": slips.rummy_meld(cards) == "pair",
        "run": slips.rummy_meld(cards) == "run" and not zero,
        "zero": zero,
        "pair-or-run": slips.pair_and_run(cards),
        "king-ace": bool(suits[0] & suits[1]),
        "unsuited": "unsuited-run" in traps,
        "tens": "paired-tens" in traps,
    }


def _strategy(game, rules, cards):
    value = plain.raise_value(game, rules, cards)
    low, high = map(Fraction, _CLOSE[game])
    return {
        "raise": value >= high,
        "close-raise": -1 <= value < high,
        "close-fold": low <= value < -1,
        "fold": value < low,
        "chart": game == "lucky8" and plain.chart_raises(cards) != (value >= -1),
    }


def _results(game, rules, seats, dealer, kind):
    ends = {plain.result(game, seat, dealer) for seat in seats}
    side = [(s, plain.bonus_odds(game, rules, s.cards)) for s in seats if "bonus" in s.bets]
    wins = [(seat, Fraction(*odds)) for seat, odds in side if odds and kind in _SETTLING]
    # Where no sound Rummy fold can win the Bonus, a fold that loses it may stand in.
    lost = game == "rummy" and kind in _SETTLING and any(seat.folded for seat, _ in side)
    return {
        **{end: end in ends and kind in ("compare", *_SETTLING) for end in ("win", "lose", "tie")},
        "no-qualify": "no-qualify" in ends and kind in ("qualify", *_SETTLING),
        "big-bonus": any(ratio >= 4 for _, ratio in wins),
        "folded-bonus": any(seat.folded for seat, _ in wins) or (None if lost else False),
    }


def _showdown(game, case, rules, kind):
    dealer = case.dealer
    tested = _results(game, rules, [case.seat], case.dealer, kind)
    tested["house-hand"] = kind in ("qualify", "set", "score")
    if game == "rummy":
        return tested | {"borderline": tested["house-hand"] and plain.points(dealer) in (20, 21)}
    player = plain.count(case.seat.cards)
    house = plain.count(dealer)
    return tested | {
        "joker": kind == "qualify" and slips.joker_only(dealer),
        "trade": kind == "set" and slips.needs_trade(dealer),
        "side-cards": kind == "compare" and player[0] == house[0] and player[1] != house[1],
    }


def _rummy_payout(seat, dealer):
    total = plain.points(seat.cards)
    end = plain.result("rummy", seat, dealer)
    return {
        "eleven": total in (11, 12) and "bonus" in seat.bets,
        "low-win": end == "win" and total <= 5,
        "zero-push": end == "no-qualify" and total == 0,
    }


def _round_won(cards):
    return {bet.replace("_", "-"): bet == plain.winning_bet(cards) for bet in plain.KNOCKOUT_BETS}


def _knockout(name, case, rules):
    tested = _round_won(case.dealer)
    matches = plain.matches(case.dealer)
    if name in ("payout", "audit"):
        fates = plain.settle("knockout", rules, case.seat, case.dealer).values()
        return tested | {"odd-half": any(fate.net % 100 == 50 for fate in fates)}
    return tested | {
        "round-end": bool(matches) and plain.column(matches[0]) in (1, 13),
        "two": name == "read" and len(matches) > 1,
        "unfinished": not matches and len(case.dealer) < 52,
    }


def due_skills(drill, case, rules, due):
    """Says which of a drill's skills one step tests."""
    game, name = drill.id.split(".")
    match game, name:
        case "chips", _:
            return _chips(case.stacks)
        case "knockout", "strategy":
            return {case.ask: True}
        case "knockout", _:
            return _knockout(name, case, rules)
        case _, "set" | "count":
            return _lucky8_hand(case.dealer)
        case _, "score":
            return _rummy_hand(case.dealer)
        case _, "check":
            sound = plain.set_rightly(case.seat)
            splits = plain.pile_splits(case.seat)
            return {"sound": sound, "weak": splits and not sound, "false": not splits}
        case _, "strategy":
            return _strategy(game, rules, case.seat.cards)
        case _, "showdown":
            return _showdown(game, case, rules, due.kind)
    tested = _results(game, rules, [case.seat], case.dealer, due.kind)
    return tested | (_rummy_payout(case.seat, case.dealer) if game == "rummy" else {})
