"""The steps about money: chips, payouts, audits, and what a bet is worth."""

from fractions import Fraction
from itertools import permutations

from tests.keys import plain, slips
from tests.keys.due import BET_NAMES, RIGHT, WRONG, Due, Grade, choice, graded, money
from tests.keys.due_cards import boxes
from trainer.core.settlement import Action
from trainer.drills.answers import Called, Counted, Move, Moves, Pointed

CUT_IN_FOURS = (50, 2_500, 50_000)


class Bets:
    """One seat's bets, as the plain reading settles them."""

    def __init__(self, game, rules, seat, dealer):
        self.rules = rules
        self.fates = plain.settle(game, rules, seat, dealer)
        self.owed = slips.nets(self.fates)
        self.slips = slips.settlements(game, rules, seat, dealer)
        self.names = {bet: BET_NAMES[game][bet] for bet in self.fates}
        self.chips = {bet: fate.stake for bet, fate in self.fates.items()}
        if game == "knockout":
            self.cards = boxes(dealer)
        elif seat.folded:
            self.cards = {"player": seat.cards}
        else:
            self.cards = {"player": seat.cards, "dealer": dealer}

    def miss(self, nets):
        """Grades a wrong settlement, given the player's net on the bets that it changes."""
        gaps = [net - self.owed[bet] for bet, net in nets.items()]
        name = slips.named(self.owed | nets, self.slips)
        return Grade(False, name, sum(g for g in gaps if g > 0), sum(-g for g in gaps if g < 0))

    def said(self, paid):
        """Gives each bet's part of the call. `paid` words a winner's."""
        words = {"take": "loses", "push": "pushes"}
        return tuple(
            f"{self.names[bet]} {words.get(fate.action) or paid(fate)}"
            for bet, fate in self.fates.items()
        )

    def said_in_dollars(self):
        """Gives each bet's part of the call, with each payout's amount."""
        return self.said(lambda fate: f"pays {money(fate.net)}" if fate.net else "wins")


def _move(bet, net):
    if net < 0:
        return Move(bet, Action.TAKE)
    return Move(bet, Action.PAY if net else Action.PUSH, net)


def _answer(moves):
    return Moves(tuple(sorted(moves.values(), key=lambda move: move.action != "take")))


def pay(bets):
    """Settling a seat with chips: each order of the right moves, and many wrong ones."""
    right = {bet: Move(bet, Action(f.action), max(f.net, 0)) for bet, f in bets.fates.items()}
    grades = {}
    for moves in permutations(right.values()) if len(right) < 4 else [_answer(right).moves]:
        grades[Moves(moves)] = RIGHT
    for bet, fate in bets.fates.items():
        owed = max(fate.net, 0)
        no_coin = set() if 50 in bets.rules.chips.values else {50, 150}
        tried = {-fate.stake, 0, owed + 50, max(owed - 50, 0), fate.stake}
        for net in tried - {fate.net} - no_coin:
            grades[_answer(right | {bet: _move(bet, net)})] = bets.miss({bet: net})
        if fate.action == "push":
            grades[_answer(right | {bet: Move(bet, Action.PAY, 0)})] = WRONG
        if fate.action == "pay":
            tries = {
                Move(bet, Action.PAY, owed, (50,) * (owed // 50)): RIGHT,
                Move(bet, Action.PAY, owed, (owed + 50,)): WRONG,
                Move(bet, Action.PAY, owed + 25): WRONG,
                Move(bet, Action.PAY, -50): WRONG,
            }
            if not owed:
                tries[Move(bet, Action.PUSH)] = RIGHT
            grades |= {_answer(right | {bet: move}): grade for move, grade in tries.items()}
    all_overpaid = {bet: abs(net) + 100 for bet, net in bets.owed.items()}
    for nets in [*(each for _, each in bets.slips), all_overpaid]:
        grades[_answer({bet: _move(bet, net) for bet, net in nets.items()})] = bets.miss(nets)
    whole = _answer(right).moves
    grades |= {Moves(whole[1:]): WRONG, Moves(whole + whole[-1:]): WRONG}
    return Due("pay", grades, bets.said_in_dollars(), bets.names, bets.cards, bets.chips)


def call_bets(bets):
    """Each bet is called as taken, pushed or paid at one of its table's prices."""
    order = [bet for bet in ("bonus", "ante", "raise") if bet in bets.fates]
    right = {
        bet: "pay/{}/{}".format(*fate.odds) if fate.odds else fate.action
        for bet, fate in bets.fates.items()
    }
    calls = {}
    for bet in order:
        stake = bets.chips[bet]
        calls[bet] = {"take": ("Take", -stake), "push": ("Push", 0)}
        for win, to in plain.lines(bets.rules, bet).values():
            net = plain.pay(bets.rules, stake, (win, to)).net
            calls[bet][f"pay/{win}/{to}"] = (f"Pay {win}:{to}", net)
    tried = [{bet: id} for bet in order for id in calls[bet]]
    tried += [{"ante": id, "raise": id} for id in ("take", "push")]
    grades = {Called((None, *(right[bet] for bet in order[1:]))): WRONG}
    for some in tried:
        nets = {bet: calls[bet][id][1] for bet, id in some.items()}
        answer = Called(tuple((right | some)[bet] for bet in order))
        grades[answer] = RIGHT if right | some == right else bets.miss(nets)
    labels = {bets.names[b]: {id: label for id, (label, _) in calls[b].items()} for b in order}
    says = bets.said(lambda fate: "wins {}:{}".format(*fate.odds))
    return Due("settle", grades, says, labels, bets.cards, bets.chips)


def audit(bets, errors):
    """Passing another dealer's settlement, or pointing to one of its errors."""
    left = bets.owed | errors
    wrong = [bet for bet in left if left[bet] != bets.owed[bet]]
    miss = bets.miss(left)._replace(mistake="missed-error" if wrong else "false-alarm")
    labels = bets.names | {None: "Pass"}
    grades = {Pointed(spot): RIGHT if spot in (wrong or [None]) else miss for spot in labels}
    chips = {bet: bets.chips[bet] for bet, net in left.items() if net >= 0}
    chips |= {f"{bet}.pay": net for bet, net in left.items() if net > 0}
    return Due("audit", grades, bets.said_in_dollars(), labels, bets.cards, chips)


def read_chips(stacks):
    """Calling the value of some stacks."""
    total = sum(map(sum, stacks))
    fours = sum(chip for chip in CUT_IN_FOURS for stack in stacks if stack == (chip,) * 4)
    tried = map(Counted, (total, total + 50, total - 50, total + fours, total + stacks[0][0]))
    grades = graded(tried, [Counted(total)], [("cut-of-four", Counted(total + fours))])
    spot = "tall" if max(map(len, stacks)) > 10 else "short"
    return Due("chips", grades, (money(total),), chips={spot: total})


def raise_or_fold(game, rules, cards):
    """Lucky 8's published chart is accepted too, where it gives up less than 0.3 antes."""
    gain = plain.raise_value(game, rules, cards) + 1
    best = "raise" if gain >= 0 else "fold"
    right = {best} if gain else {"raise", "fold"}
    if game == "lucky8" and abs(gain) < 0.3:
        right.add("raise" if plain.chart_raises(cards) else "fold")
    labels = {"raise": "Raise", "fold": "Fold"}
    shown = {"player": cards}
    return choice("strategy", labels, right, best, cards=shown, chips={"ante": rules.stake})


def compare_bets(rules, case, offered):
    """`offered` has the ids of the quiz's figures, since its false ones are its own to choose."""
    names = BET_NAMES["knockout"]
    chance = plain.chances(case.decks)
    odds = {bet: plain.odds_for(rules, bet) for bet in case.bets}
    if case.offer:
        odds[case.bets[1]] = (case.offer.win, case.offer.stake)
    if case.ask == "edge":
        back = {b: chance[b] * (10_000 + plain.pay(rules, 10_000, odds[b]).net) for b in case.bets}
        best = [bet for bet in case.bets if back[bet] == max(back.values())]
        return choice(
            "edge", {b: names[b] for b in case.bets}, best, f"{names[best[0]]} is the better"
        )

    def label(id):
        _, *figures = id.split("/")
        return ":".join(figures) if case.ask == "pays" else f"{int(figures[0]) / 10:.1f}%"

    def right_id(bet):
        if case.ask == "pays":
            return "odds/{}/{}".format(*odds[bet])
        return f"chance/{round(chance[bet] / Fraction(1, 1000))}"

    right = [right_id(bet) for bet in case.bets]
    first, second = right
    ids = [*right, *offered]
    tried = [Called(each) for id in ids for each in ((id, second), (first, id), (second, first))]
    verb = "pays" if case.ask == "pays" else "wins"
    says = tuple(f"{names[b]} {verb} {label(id)}" for b, id in zip(case.bets, right, strict=True))
    labels = {names[bet]: {id: label(id) for id in ids} for bet in case.bets}
    return Due(case.ask, graded(tried, [Called((first, second))]), says, labels)
