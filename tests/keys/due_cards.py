"""The steps in which cards are read, in each of the three games."""

from itertools import product

from tests.keys import plain, slips
from tests.keys.due import BET_NAMES, WRONG, WRONG_BY_ANY_NAME, Due, choice, graded, plural
from trainer.drills.answers import Called, Grouped, Numbered, Pointed, Stopped

_RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")


def described(game, cards):
    """Says what a hand is worth, as a dealer calls it."""
    if game == "rummy":
        return plural(plain.points(cards), "point")
    sets, side_cards = plain.count(cards)
    return f"{plural(sets, 'set')}, {plural(side_cards, 'Side Card')}"


def grouped(cards, sets):
    """Finds cards for sets that are given by value. A joker is the last choice for an 8."""
    free = sorted(range(len(cards)), key=lambda place: cards[place].rank == 0)

    def pick(value):
        place = next(at for at in free if plain.pip(cards[at]) == value)
        free.remove(place)
        return place

    return Grouped(tuple(tuple(map(pick, each)) for each in sets))


def set_hand(kind, cards):
    """Setting a hand or a pile: best settings, near ones, poor habits and impossible ones."""
    hand = plain.pips(cards)
    habits = slips.lucky8_settings(cards)
    best = plain.best_settings(hand)
    every = sorted(plain.settings(hand))
    by_merit = {plain.tally(sets): sets for sets in every}
    nearest = [by_merit[t] for t in sorted(by_merit, key=lambda t: (-t[0], t[1]))[1:3]]
    by_value = graded([*best, *nearest, (), *(sets for _, sets in habits)], best, habits)
    unsure = [sets for name, sets in habits if name == "joker-left-out"]
    if len(unsure) > 1:
        by_value |= dict.fromkeys(unsure, WRONG_BY_ANY_NAME)
    grades = {grouped(cards, sets): grade for sets, grade in by_value.items()}
    groups = grouped(cards, best[0]).groups
    if groups:
        grades[Grouped(tuple(each[::-1] for each in groups[::-1]))] = by_value[best[0]]
        spare = [at for at in range(len(cards)) if not any(at in each for each in groups)]
        first, *rest = groups
        swaps = [at for at in spare if plain.pip(cards[at]) != plain.pip(cards[first[0]])]
        false = [((at, *first[1:]), *rest) for at in swaps[:1] + swaps[-1:]]
        impossible = [(*groups, first), (*groups, ()), ((len(cards), *first[1:]), *rest)]
        grades |= dict.fromkeys(map(Grouped, false + impossible), WRONG)
    says = described("lucky8", cards) if len(cards) == 8 else plural(len(best[0]), "set")
    return Due(kind, grades, (says,), cards={"dealer": cards}, handled=cards)


def count_hand(kind, cards, shown, habits=()):
    """Calling a hand's sets and Side Cards."""
    sets, side = plain.count(cards)
    habits = [(name, plain.tally(each)) for name, each in habits]
    tried = [(n, side) for n in range(9)] + [(sets, n) for n in range(9)] + [c for _, c in habits]
    grades = graded(tried, [(sets, side)], habits)
    calls = {Called((str(a), str(b))): grade for (a, b), grade in grades.items()}
    labels = {field: {str(n): str(n) for n in range(9)} for field in ("Sets", "Side Cards")}
    calls[Called((str(sets), None))] = WRONG
    return Due(kind, calls, (described("lucky8", cards),), labels, shown)


def check_hand(seat):
    """Split the pile, confirm or correct the hand, and reset it if the pile cannot make the best."""
    pile = plain.pile(seat)
    shown = {"player": seat.cards}
    steps = [set_hand("split", pile)] if pile else []
    if seat.as_set:
        return [*steps, count_hand("check", pile, shown)]
    sound = plain.set_rightly(seat)
    right = "confirm" if sound else "correct"
    says = described("lucky8", seat.cards) if sound else "set this hand again"
    is_total_misleading = sum(plain.pips(pile)) % 8 == 0 and not plain.pile_splits(seat)
    habits = [("trusted-total", "confirm")] if is_total_misleading else []
    steps.append(
        choice("check", {"confirm": "Yes", "correct": "No"}, right, says, habits, cards=shown)
    )
    reset = plain.count(pile) != plain.count(seat.cards)
    return [*steps, set_hand("reset", seat.cards)] if reset else steps


def score(cards, also_try=()):
    """Calling a Rummy hand's points."""
    true = plain.points(cards)
    habits = slips.rummy_scores(cards)
    tried = {true, true + 1, abs(true - 1), *(total for _, total in habits), *also_try}
    grades = graded(sorted(tried), [true], habits)
    answers = {Numbered(number): grade for number, grade in grades.items()}
    return Due("score", answers, (described("rummy", cards),), cards={"dealer": cards})


def read_house(game, cards):
    """Rummy's hand is scored before it can qualify. Lucky 8's is set only if it does."""
    plays = plain.qualifies(game, cards)
    forgot = []
    if game == "rummy" and plain.points(cards) == 20:
        forgot.append(("twenty-qualifies", "no"))
    if game == "lucky8" and slips.joker_only(cards):
        forgot.append(("joker-qualifies", "no"))
    labels = {"yes": "Qualifies", "no": "not qualify"}
    right = "yes" if plays else "no"
    qualify = choice("qualify", labels, right, labels[right], forgot, cards={"dealer": cards})
    if game == "rummy":
        return [score(cards), qualify]
    return [qualify, set_hand("set", cards)] if plays else [qualify]


def compare(game, seat, dealer):
    """Saying whether the player's hand or the dealer's wins."""
    labels = {"win": "Player wins", "lose": "Dealer wins", "tie": "Tie"}
    right = plain.result(game, seat, dealer)
    player = plain.playing(seat)
    said = labels[right]
    habits = slips.comparisons(game, player, dealer)
    due = choice("compare", labels, right, said, habits)
    due.says += (described(game, player),)
    due.cards = {"player": seat.cards, "dealer": dealer}
    return due


def boxes(cards):
    """Gives the card that lies on each spot of the Knockout grid."""
    return {f"box{box}": (card,) for box, card in enumerate(cards, 1)}


def _knockout_call(cards):
    won = plain.winning_bet(cards)
    match = [f"on the {_RANKS[cards[box - 1].rank - 1]}" for box in plain.matches(cards)[:1]]
    return (*match, f"{BET_NAMES['knockout'][won]} wins" if won else "No match yet")


def deal_to_match(cards):
    """Dealing a Knockout game: every call, at the right stop and at telling wrong ones."""
    end = plain.last_box(cards)
    won = plain.winning_bet(cards)
    near = [box for box in range(1, end) if slips.near_miss(cards, box)]
    stops = {0, 1, end - 1, end, min(end + 1, 52), 52, *near[:2], *plain.matches(cards)[:2]}
    tried = [Stopped(*each) for each in product(sorted(stops), plain.KNOCKOUT_BETS)]
    habits = [("dealt-past-match", each) for each in tried if each.cards_dealt > end]
    habits += [
        ("near-miss", each)
        for each in tried
        if 0 < each.cards_dealt <= end
        and each.call != "no_match"
        and slips.near_miss(cards, each.cards_dealt)
    ]
    right = [Stopped(end, won), Stopped(end, won, (500,) * end)]
    grades = graded([*tried, *right, Stopped(-1, won), Stopped(53, won)], right, habits)
    return Due("deal", grades, _knockout_call(cards), BET_NAMES["knockout"], handled=cards)


def read_layout(cards):
    """Pointing to the first match of a dealt layout."""
    found = plain.matches(cards)
    every = range(1, len(cards) + 1)
    habits = [("later-match", Pointed(f"box{box}")) for box in found[1:]]
    habits += [("near-miss", Pointed(f"box{box}")) for box in every if slips.near_miss(cards, box)]
    labels = {
        f"box{box}": f"{_RANKS[plain.column(box) - 1]} box of round {(box + 12) // 13}"
        for box in every
    } | {None: "No match"}
    grades = graded(map(Pointed, labels), [Pointed(f"box{found[0]}" if found else None)], habits)
    return Due("read", grades, _knockout_call(cards), labels, cards=boxes(cards))
