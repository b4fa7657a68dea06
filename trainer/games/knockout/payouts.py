"""Knockout with chips: settling a seat, the payout drill and the audit."""

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase, tr
from trainer.core.money import DOLLAR
from trainer.core.pays import Odds
from trainer.core.rules import Rules
from trainer.core.settlement import Seat, Settled
from trainer.drills.cases import Case, DealingCase, SeatCase
from trainer.drills.drill import DealCase, DealRequest, Skill
from trainer.drills.settings import Amounts
from trainer.games.knockout import layouts
from trainer.games.knockout.drills import RESULT_SKILLS, shuffled, won_by
from trainer.games.knockout.rules import (
    BET_NAMES,
    BET_NUMBERS,
    NO_MATCH,
    last_box,
    price,
    settle,
    winner,
)
from trainer.games.knockout.terms import ODDS_AS_EVENS, ODDS_FLIPPED, OTHER_ODDS, WRONG_ROUND
from trainer.games.knockout.words import describe_result
from trainer.games.shared.audit import audit_drill
from trainer.games.shared.payouts import SettledSeat, Slip, payout_drill
from trainer.games.shared.stakes import main_stakes, stake
from trainer.scene.scene import Chips, Scene
from trainer.table.faults import DROPPED_HALF

_BACKS_WINNER_SHARE = 0.85


def betting_player(request: DealRequest, cards: Cards, backs_winner_share: float) -> Seat:
    """Makes a player's bets.

    Planted games end late far more often than real ones, so players back them more often too.
    """
    bets = set(request.rng.sample(list(BET_NAMES), request.rng.randint(1, 2)))
    if request.rng.random() < backs_winner_share:
        bets.add(winner(cards) or NO_MATCH)
    return Seat(bets={bet: stake(request) for bet in BET_NAMES if bet in bets})


def _short_odds_slips(rules: Rules, bet: Settled) -> list[Slip]:
    """Lists the ways to mispay a winner whose payout is less than its bet."""
    odds = bet.odds
    if not odds or odds.ratio >= 1:
        return []
    flipped = Odds(odds.stake, odds.win)
    at_flipped_odds = flipped.payout(bet.stake, rules.chips)
    in_whole_dollars = bet.net // DOLLAR * DOLLAR
    return [
        Slip(ODDS_FLIPPED.of(str(odds), str(flipped)), {bet.bet: at_flipped_odds}),
        Slip(ODDS_AS_EVENS.of(str(odds)), {bet.bet: bet.stake}),
        Slip(DROPPED_HALF, {bet.bet: in_whole_dollars}),
    ]


def _neighbour_slips(rules: Rules, seat: Seat, won: str, neighbour: str) -> list[Slip]:
    """Lists the ways to confuse the winning bet with one that lies next to it."""
    odds = price(rules, neighbour)
    slips = []
    if neighbour in seat.bets:
        nets = {bet: -cents for bet, cents in seat.bets.items()}
        nets[neighbour] = odds.payout(seat.bets[neighbour], rules.chips)
        slips.append(Slip(WRONG_ROUND, nets))
    if won in seat.bets:
        slips.append(Slip(OTHER_ODDS, {won: odds.payout(seat.bets[won], rules.chips)}))
    return slips


def _settling_hints(rules: Rules, won: str) -> tuple[str, ...]:
    odds = price(rules, won)
    return (
        tr("The round of the first match wins, and every other bet loses."),
        tr(
            "{bet} wins. {odds} pays {win} for each {stake} bet.",
            bet=BET_NAMES[won],
            odds=odds,
            win=odds.win,
            stake=odds.stake,
        ),
    )


def settle_seat(rules: Rules, seat: Seat, cards: Cards) -> SettledSeat:
    """Settles a seat's bets, with the hints and the known mistakes that a drill needs."""
    settled = settle(rules, seat, cards)
    won = winner(cards) or NO_MATCH
    slips = []
    for bet in settled:
        slips += _short_odds_slips(rules, bet)
    for other, number in BET_NUMBERS.items():
        if abs(number - BET_NUMBERS[won]) == 1:
            slips += _neighbour_slips(rules, seat, won, other)
    hints = _settling_hints(rules, won)
    return SettledSeat(settled, BET_NAMES, describe_result(cards), hints, tuple(slips), rules.chips)


def stakes(seat: Seat) -> list[Chips]:
    """Shows a seat's bets as chips on their spots."""
    return [Chips.worth(bet, cents) for bet, cents in seat.bets.items()]


def _one_player(dealer: DealCase[DealingCase]) -> DealCase[SeatCase]:
    def deal(request: DealRequest) -> SeatCase:
        layout = dealer(request).dealer
        cards = layout[: last_box(layout)]
        return SeatCase(cards, betting_player(request, cards, _BACKS_WINNER_SHARE))

    return deal


def _show_seat(case: SeatCase, rules: Rules) -> tuple[Scene, SettledSeat]:
    scene = layouts.laid_out(case.dealer).with_items(*stakes(case.seat))
    return scene, settle_seat(rules, case.seat, case.dealer)


def _has_odd_half(case: Case, rules: Rules) -> bool:
    return any(bet.net % DOLLAR for seat in case.seats for bet in settle(rules, seat, case.dealer))


def _odd_halves(rules: Rules, amounts: Amounts | None = None) -> list[tuple[str, int]]:
    """Lists each bet and stake whose payout has an odd 50c."""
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
    in_felt_order = {each: bets[each] for each in BET_NAMES if each in bets}
    return SeatCase(case.dealer, Seat(bets=in_felt_order))


def _with_one_player(skill: Skill) -> Skill:
    return structs.replace(skill, dealer=_one_player(skill.dealer or shuffled))


_SKILLS = (
    *map(_with_one_player, RESULT_SKILLS),
    Skill(
        "odd-half",
        Phrase("Payouts with an odd 50c"),
        _has_odd_half,
        weight=1.2,
        dealer=_deal_odd_half,
        possible=lambda rules: bool(_odd_halves(rules)),
    ),
)
PAYOUT = payout_drill("knockout", _one_player(shuffled), _show_seat, _SKILLS)
AUDIT = audit_drill("knockout", _one_player(shuffled), _show_seat, _SKILLS)
