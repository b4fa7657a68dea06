"""Knockout with chips: settling a seat, the payout drill and the audit."""

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase
from trainer.core.money import DOLLAR
from trainer.core.pays import Odds
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.cases import Case, DealingCase, SeatCase
from trainer.drills.drill import DealCase, DealRequest, Skill
from trainer.drills.settings import Amounts
from trainer.games.knockout import layouts
from trainer.games.knockout.drills import RESULT_SKILLS, shuffled, won_by
from trainer.games.knockout.rules import (
    BET_NAMES,
    BOXES,
    NO_MATCH,
    first_match,
    price,
    settle,
    winner,
)
from trainer.games.knockout.terms import ODDS_AS_EVENS, ODDS_FLIPPED, OTHER_ODDS, WRONG_ROUND
from trainer.games.shared.audit import audit_drill
from trainer.games.shared.payouts import SettledSeat, Slip, payout_drill
from trainer.games.shared.stakes import main_stakes, stake
from trainer.scene.scene import Chips, Scene
from trainer.table.faults import DROPPED_HALF


def betting_player(request: DealRequest, cards: Cards, backs_winner: float) -> Seat:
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
    settled = settle(rules, seat, cards)
    won = winner(cards) or NO_MATCH
    slips = []
    for bet in settled:
        if bet.odds and bet.odds.ratio < 1:
            flipped = Odds(bet.odds.stake, bet.odds.win)
            slips.append(
                Slip(
                    ODDS_FLIPPED.of(str(bet.odds), str(flipped)),
                    {bet.bet: flipped.payout(bet.stake, rules.chips)},
                )
            )
            slips.append(Slip(ODDS_AS_EVENS.of(str(bet.odds)), {bet.bet: bet.stake}))
            slips.append(Slip(DROPPED_HALF, {bet.bet: bet.net // DOLLAR * DOLLAR}))
    order = list(BET_NAMES)
    for other in (bet for bet in order if abs(order.index(bet) - order.index(won)) == 1):
        nets = {
            b: price(rules, b).payout(c, rules.chips) if b == other else -c
            for b, c in seat.bets.items()
        }
        if other in seat.bets:
            slips.append(Slip(WRONG_ROUND, nets))
        if won in seat.bets:
            slips.append(
                Slip(OTHER_ODDS, {won: price(rules, other).payout(seat.bets[won], rules.chips)})
            )
    odds = price(rules, won)
    hints = (
        "The round of the first match wins, and every other bet loses.",
        f"{BET_NAMES[won]} wins. {odds} pays {odds.win} for each {odds.stake} bet.",
    )
    return SettledSeat(settled, BET_NAMES, layouts.call(cards), hints, tuple(slips), rules.chips)


def stakes(seat: Seat) -> list[Chips]:
    return [Chips.worth(bet, cents) for bet, cents in seat.bets.items()]


def _one_player(dealer: DealCase[DealingCase]) -> DealCase[SeatCase]:
    def deal(request: DealRequest) -> SeatCase:
        cards = _to_the_end(dealer(request).dealer)
        return SeatCase(cards, betting_player(request, cards, 0.85))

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
    *(
        structs.replace(skill, dealer=_one_player(skill.dealer or shuffled))
        for skill in RESULT_SKILLS
    ),
    Skill(
        "odd-half",
        Phrase("Payouts with an odd 50c"),
        _odd_half,
        1.2,
        _deal_odd_half,
        lambda rules: bool(_odd_halves(rules)),
    ),
)
PAYOUT = payout_drill("knockout", _one_player(shuffled), _one_seat, _SKILLS)
AUDIT = audit_drill("knockout", _one_player(shuffled), _one_seat, _SKILLS)
