"""Knockout with chips: payouts, audits, and a full table."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.money import DOLLAR
from trainer.core.pays import Odds
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.cases import Case, DealingCase, SeatCase, TableCase
from trainer.drills.drill import DealCase, DealRequest, Skill
from trainer.drills.question import Step, at_seat
from trainer.drills.settings import Amounts
from trainer.games.knockout import layouts
from trainer.games.knockout.drills import RESULT_SKILLS, deal_step, matching_in, shuffled, won_by
from trainer.games.knockout.rules import (
    BET_NAMES,
    BOXES,
    DEAL_FROM_SHOE,
    NO_MATCH,
    ROUNDS,
    first_match,
    price,
    settle,
    winner,
)
from trainer.games.knockout.terms import (
    DEAL_TO_MATCH,
    DROPPED_HALF,
    ODDS_AS_EVENS,
    ODDS_FLIPPED,
    OTHER_ODDS,
    WRONG_ROUND,
)
from trainer.games.shared import table
from trainer.games.shared.audit import audit_drill
from trainer.games.shared.payouts import SettledSeat, Slip, payout_drill, settle_step
from trainer.games.shared.stakes import main_stakes, stake
from trainer.games.shared.table import decide, next_seat, seat_spot
from trainer.games.shared.terms import (
    CARD_PAST_MATCH,
    CLOSE,
    LOSERS_FIRST,
    NEXT,
    NEXT_TO_CLEAR,
    PAY,
)
from trainer.scene.scene import Chips, Flag, Mark, Scene

PLACES = 6


def _player(request: DealRequest, cards: Cards, backs_winner: float) -> Seat:
    """Makes a player's bets.

    Planted games end late far more often than real ones, so players back them more often too.
    """
    bets = set(request.rng.sample(list(BET_NAMES), request.rng.randint(1, 2)))
    if request.rng.random() < backs_winner:
        bets.add(winner(cards) or NO_MATCH)
    return Seat(bets={bet: stake(request) for bet in BET_NAMES if bet in bets})


def _to_the_end(cards: Cards) -> Cards:
    return cards[: first_match(cards) or BOXES]


def settle_seat(rules: Rules, seat: Seat, cards: Cards) -> SettledSeat:
    settled, won = settle(rules, seat, cards), winner(cards) or NO_MATCH
    slips = []
    for bet in settled:
        if bet.odds and bet.odds.ratio < 1:
            flipped = Odds(bet.odds.stake, bet.odds.win)
            slips.append(
                Slip(
                    ODDS_FLIPPED.of(str(bet.odds), str(flipped)),
                    {bet.bet: flipped.payout(bet.stake)},
                )
            )
            slips.append(Slip(ODDS_AS_EVENS.of(str(bet.odds)), {bet.bet: bet.stake}))
            slips.append(Slip(DROPPED_HALF, {bet.bet: bet.net // DOLLAR * DOLLAR}))
    order = list(BET_NAMES)
    for other in (bet for bet in order if abs(order.index(bet) - order.index(won)) == 1):
        nets = {b: price(rules, b).payout(c) if b == other else -c for b, c in seat.bets.items()}
        if other in seat.bets:
            slips.append(Slip(WRONG_ROUND, nets))
        if won in seat.bets:
            slips.append(Slip(OTHER_ODDS, {won: price(rules, other).payout(seat.bets[won])}))
    odds = price(rules, won)
    hints = (
        "The round of the first match wins, and every other bet loses.",
        f"{BET_NAMES[won]} wins. {odds} pays {odds.win} for each {odds.stake} bet.",
    )
    return SettledSeat(settled, BET_NAMES, layouts.call(cards), hints, tuple(slips))


def stakes(seat: Seat) -> list[Chips]:
    return [Chips.worth(bet, cents) for bet, cents in seat.bets.items()]


def _one_player(dealer: DealCase[DealingCase]) -> DealCase[SeatCase]:
    def deal(request: DealRequest) -> SeatCase:
        cards = _to_the_end(dealer(request).dealer)
        return SeatCase(cards, _player(request, cards, 0.85))

    return deal


def _one_seat(case: SeatCase, rules: Rules) -> tuple[Scene, SettledSeat]:
    seat = case.seat
    return layouts.laid_out(case.dealer).with_items(*stakes(seat)), settle_seat(
        rules, seat, case.dealer
    )


def _odd_half(case: Case, rules: Rules) -> bool:
    return any(bet.net % DOLLAR for seat in case.seats for bet in settle(rules, seat, case.dealer))


def _odd_halves(rules: Rules, amounts: Amounts | None = None) -> list[tuple[str, int]]:
    """Each bet and stake whose payout has an odd 50c."""
    return [
        (bet, cents)
        for bet in BET_NAMES
        for cents in main_stakes(rules, amounts)
        if rules.settled(bet, cents, price(rules, bet)).net % DOLLAR
    ]


def _deal_odd_half(request: DealRequest) -> SeatCase:
    halves = _odd_halves(request.rules, request.options.amounts) or _odd_halves(request.rules)
    bet, cents = request.rng.choice(halves)
    case = _one_player(won_by(bet))(request)
    bets = {**case.seat.bets, bet: cents}
    return SeatCase(case.dealer, Seat(bets={b: bets[b] for b in BET_NAMES if b in bets}))


_SKILLS = (
    *(replace(skill, dealer=_one_player(skill.dealer or shuffled)) for skill in RESULT_SKILLS),
    Skill(
        "odd-half",
        "Payouts with an odd 50c",
        _odd_half,
        1.2,
        _deal_odd_half,
        lambda rules: bool(_odd_halves(rules)),
    ),
)
PAYOUT = payout_drill("knockout", _one_player(shuffled), _one_seat, _SKILLS)
AUDIT = audit_drill("knockout", _one_player(shuffled), _one_seat, _SKILLS)


def _players(dealer: DealCase[DealingCase]) -> DealCase[TableCase]:
    def deal(request: DealRequest) -> TableCase:
        cards, numbers = dealer(request).dealer, table.choose_seats(request, PLACES)
        seats = (
            _player(request, cards, 0.5) if n in numbers else Seat() for n in range(1, PLACES + 1)
        )
        return TableCase(cards, tuple(seats), request.options.irregular)

    return deal


def _overdeal(felt: Scene, cards: Cards) -> Step:
    match = first_match(cards) or BOXES
    scene = layouts.laid_out(cards[: match + 1], felt).with_items(
        Flag(layouts.spot(match + 1), Mark.FOCUS)
    )
    options = {
        "void": "Void the round",
        "match-stands": "Call the floor; the match stands",
        "deal-on": "Deal on to the next match",
    }
    why = "A card dealt past a match is a matter for the floor. The first match stands."
    prompt = "One more card slips out after the match. What do you do?"
    told = scene.with_items(Flag(layouts.spot(match), Mark.RIGHT, "Stands"))
    call = "Floor! Card past the match."
    return decide(CARD_PAST_MATCH, scene, prompt, options, "match-stands", why, call, told)


def _put_away(felt: Scene, rules: Rules) -> Step:
    options = {
        "shuffle": "Shuffle them all back in",
        "discard": "Discard them, and deal on from the shoe",
    }
    from_shoe = DEAL_FROM_SHOE in rules.options
    why = (
        "This table deals game after game from one shoe."
        if from_shoe
        else "All the cards are shuffled before each game."
    )
    prompt = "The game is settled. What do you do with the cards?"
    return decide(
        CLOSE, felt, prompt, options, "discard" if from_shoe else "shuffle", why, "Place your bets."
    )


def _script(case: TableCase, rules: Rules) -> Sequence[Step]:
    seats, cards, won = case.players, _to_the_end(case.dealer), winner(case.dealer) or NO_MATCH
    bets = (
        Chips.worth(seat_spot(n, bet), c)
        for n, seat in seats.items()
        for bet, c in seat.bets.items()
    )
    felt = Scene("knockout/table", tuple(bets))
    steps = [table.no_more_bets(felt), *table.late_bet(felt, case, ROUNDS[0], BET_NAMES[ROUNDS[0]])]
    steps.append(deal_step(felt, case.dealer))
    if case.card_past_match:
        steps.append(_overdeal(felt, case.dealer))
    felt = layouts.laid_out(cards, felt)
    losers = {n: seat for n, seat in seats.items() if set(seat.bets) != {won}}
    winners = {n: Seat(bets={won: seat.bets[won]}) for n, seat in seats.items() if won in seat.bets}
    if losers and winners:
        options = {
            "winners": "Pay the winners",
            "by-seat": "Settle each seat in full",
            "losers": "Clear all the losers",
        }
        why = "In Knockout, every losing bet on the table is cleared before any is paid."
        steps.append(
            decide(
                LOSERS_FIRST,
                felt,
                f"{BET_NAMES[won]} wins. What comes first?",
                options,
                "losers",
                why,
                "Losing bets down.",
            )
        )
    for due, clearing in ((losers, True), (winners, False)):
        task = "Clear the losers" if clearing else "Pay the winners"
        while due:
            turn = next_seat(
                felt, task, list(seats), list(due), NEXT_TO_CLEAR if clearing else NEXT
            )
            number = max(due)
            seat = due.pop(number)
            in_hand = felt.without(*(seat_spot(number, bet) for bet in seat.bets)).with_items(
                Flag(seat_spot(number), Mark.FOCUS, "In hand"), *stakes(seat)
            )
            settled_seat = settle_seat(rules, seat, cards)
            prompt = (
                f"Take the losing bets of seat {number}." if clearing else f"Pay seat {number}."
            )
            turn += [] if clearing else table.over_the_cap(in_hand, settled_seat.settled)
            turn.append(settle_step(in_hand, prompt, settled_seat, clearing=clearing))
            steps += at_seat(number, turn)
            done = tuple(bet for bet in settled_seat.settled if not (clearing and bet.odds))
            felt = table.paid_out(felt, number, done)
    return [*steps, _put_away(felt, rules)]


def _release_1_steps(case: TableCase, rules: Rules) -> list[str]:
    """Lists a round's step keys as release 1 asked them.

    Release 1 stored a step as its place in this list, so this order never changes.
    """
    seats, won = case.players, winner(case.dealer)
    losers = [number for number in reversed(seats) if set(seats[number].bets) != {won}]
    winners = [number for number in reversed(seats) if won in seats[number].bets]
    keys = ["open", *["late-bet"] * bool(case.late_bet), "deal"]
    keys += ["card-past-match"] * case.card_past_match + ["losers-first"] * bool(losers and winners)
    several = len(seats) > 1
    for number in losers:
        keys += [f"seat{number}.{step}" for step in (*["next-to-clear"] * several, "clear")]
    for number in winners:
        capped = any(bet.capped for bet in settle(rules, seats[number], case.dealer))
        keys += [f"seat{number}.{s}" for s in (*["next"] * several, *["cap"] * capped, "pay")]
    return [*keys, "close"]


def _deal_card_past(request: DealRequest) -> TableCase:
    case = _players(matching_in(range(1, BOXES)))(request)
    return structs.replace(case, irregular=True, card_past_match=True)


TABLE = table.table_drill(
    "knockout",
    PLACES,
    _players(shuffled),
    _script,
    _release_1_steps,
    [
        replace(skill, dealer=_players(skill.dealer or shuffled), steps=(DEAL_TO_MATCH, PAY))
        for skill in RESULT_SKILLS
    ],
    (
        table.late_bets(_players(shuffled)),
        Skill(
            "past",
            "A card past the match",
            lambda case, rules: case.card_past_match,
            dealer=_deal_card_past,
            steps=(CARD_PAST_MATCH,),
        ),
    ),
)
