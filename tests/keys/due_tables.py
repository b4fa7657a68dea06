"""The steps that are due at a full table, by the house's procedure."""

from dataclasses import replace

from msgspec import structs

from tests.keys import due_cards, due_money, plain
from tests.keys.due import Due, choice, graded
from trainer.drills.answers import Ordered, Pointed

_OPTIONS = {
    "open": {"deal": "Deal", "no-more-bets": "no more bets", "floor": "floor"},
    "late-bet": {"accept": "Accept", "refuse": "Refuse", "void": "Void"},
    "count-cards": {"play-on": "Play on", "misdeal": "Misdeal"},
    "misdeal": {"return-seat": "only", "return-all": "Return all", "mend-hand": "Fix"},
    "wrong-raise": {"stand": "Leave", "void": "Void", "correct-raise": "correct it"},
    "cap": {"pay-in-full": "in full", "pay-cap": "pay the cap", "push-bet": "Push"},
    "card-past-match": {"void": "Void", "match-stands": "match counts", "deal-on": "Deal on"},
    "losers-first": {"winners": "winners", "by-seat": "each seat", "losers": "losers"},
    "close": {"shuffle": "Shuffle", "discard": "Discard"},
}


def _decide(kind, right, says):
    return choice(kind, _OPTIONS[kind], right, says)


def _seats(numbers):
    return {f"seat{number}": f"Seat {number}" for number in numbers}


_OTHER = {"left": "right", "right": "left"}


def _from(side, seats):
    """The dealer's far right is the highest number."""
    return sorted(seats, reverse=side == "right")


def _next(rules, kind, seats, waiting):
    """`waiting` ends with the seat that is due. With one seat there is nothing to ask."""
    if len(seats) < 2:
        return []
    right = Pointed(f"seat{waiting[-1]}")
    other_end = Pointed(f"seat{waiting[0]}")
    slips = [(f"settled-from-{_OTHER[rules.settle_from]}", other_end)]
    grades = graded(map(Pointed, _seats(seats)), [right], slips)
    return [Due(kind, grades, (f"Seat {waiting[-1]}",), _seats(seats))]


def _deal_hands(rules, players):
    seats = list(_seats(_from(rules.deal_from, players)))
    right = (*seats, "dealer")
    backwards = (*seats[::-1], "dealer")
    swaps = [(*right[:n], right[n + 1], right[n], *right[n + 2 :]) for n in range(len(seats))]
    tried = map(Ordered, [right, backwards, ("dealer", *seats), right[:-1], *swaps])
    grades = graded(
        tried, [Ordered(right)], [(f"dealt-from-{_OTHER[rules.deal_from]}", Ordered(backwards))]
    )
    return Due("deal-hands", grades, (), _seats(players) | {"dealer": "Dealer"})


def _check_raises(raisers, wrong):
    labels = _seats(raisers) | {None: "All are right"}
    grades = graded(map(Pointed, labels), [Pointed(f"seat{wrong.seat}" if wrong else None)])
    steps = [Due("check-raises", grades, ("must match" if wrong else "good",), labels)]
    if wrong:
        steps.append(_decide("wrong-raise", "correct-raise", "must match"))
    return steps


def _pay(bets):
    capped = any(fate.capped for fate in bets.fates.values())
    steps = [_decide("cap", "pay-cap", "Floor")] if capped else []
    return [*steps, due_money.pay(bets, in_order=True)]


def _at(number, steps):
    return [replace(step, seat=number) for step in steps]


def _ante_round(game, case, rules, players):
    steps = [_deal_hands(rules, players)]
    if any(len(seat.cards) != (8 if game == "lucky8" else 3) for seat in players.values()):
        found = _decide("count-cards", "misdeal", "Misdeal")
        return [*steps, found, _decide("misdeal", "return-all", "No action")]
    folds = [number for number in players if players[number].folded]
    raisers = [number for number in players if number not in folds]
    if case.irregular:
        steps.append(_decide("count-cards", "play-on", "Raise or fold"))
        if raisers:
            steps += _check_raises(raisers, case.wrong_raise)
    left = list(players)
    for waiting in (folds, raisers):
        if waiting and waiting is raisers:
            steps += due_cards.read_house(game, case.dealer)
        while waiting:
            turn = _next(rules, "next", left, waiting)
            number = waiting.pop()
            seat = players[number]
            if not seat.folded and plain.qualifies(game, case.dealer):
                lucky8 = game == "lucky8"
                turn += due_cards.check_hand(seat) if lucky8 else [due_cards.score(seat.cards)]
                turn.append(due_cards.compare(game, seat, case.dealer))
            steps += _at(number, turn + _pay(due_money.Bets(game, rules, seat, case.dealer)))
            left.remove(number)
    return steps


def _knockout_round(case, rules, players):
    cards = case.dealer[: plain.last_box(case.dealer)]
    won = plain.winning_bet(case.dealer)
    losers = [number for number, seat in players.items() if seat.bets.keys() - {won}]
    winners = [number for number, seat in players.items() if won in seat.bets]
    steps = [due_cards.deal_to_match(case.dealer)]
    if case.card_past_match:
        steps.append(_decide("card-past-match", "match-stands", "Floor"))
    if losers and winners:
        steps.append(_decide("losers-first", "losers", "Losing bets"))
    while losers:
        turn = _next(rules, "next-to-clear", players, losers)
        number = losers.pop()
        bets = due_money.Bets("knockout", rules, players[number], cards)
        steps += _at(number, [*turn, due_money.clear(bets)])
    while winners:
        turn = _next(rules, "next", players, winners)
        number = winners.pop()
        seat = structs.replace(players[number], bets={won: players[number].bets[won]})
        steps += _at(number, turn + _pay(due_money.Bets("knockout", rules, seat, cards)))
    put_away = "discard" if "deal_from_shoe" in rules.options else "shuffle"
    return [*steps, _decide("close", put_away, "Place your bets")]


def due_round(drill, case, rules):
    """Lists a whole round's steps, in order, by the plain reading."""
    game = drill.id.partition(".")[0]
    last_first = _from(_OTHER[rules.settle_from], range(1, len(case.seats) + 1))
    players = {n: case.seats[n - 1] for n in last_first if case.seats[n - 1].bets}
    steps = [_decide("open", "no-more-bets", "No more bets")]
    if case.late_bet:
        steps.append(_decide("late-bet", "refuse", "No bet"))
    if game == "knockout":
        return steps + _knockout_round(case, rules, players)
    return steps + _ante_round(game, case, rules, players)
