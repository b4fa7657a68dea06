"""One seat of an Ante game, settled and explained, with the ways that dealers get it wrong."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache, partial
from random import Random
from typing import TYPE_CHECKING

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase
from trainer.core.mistake import Mistake
from trainer.core.pays import Odds
from trainer.core.rules import Rules
from trainer.core.settlement import Action, Seat, Settlement
from trainer.drills.cases import AuditCase, Case, SeatCase
from trainer.drills.drill import C, DealRequest, Drill, Skill
from trainer.games.ante.analysis import FOLD_VALUE
from trainer.games.ante.hands import AnteHands, stakes
from trainer.games.ante.rules import ANTE, BONUS, RAISE, Result
from trainer.games.ante.terms import (
    COMPARE,
    PAID_RAISE_UNQUALIFIED,
    PLAYED_UNQUALIFIED,
    PUSHED_ANTE_UNQUALIFIED,
    PUSHED_LOSING_TIE,
    QUALIFY,
    SETTLE,
    SKIPPED_FOLDED_BONUS,
    TOOK_PUSHING_TIE,
    TOOK_WINNING_BONUS,
)
from trainer.games.shared.audit import audit_drill
from trainer.games.shared.payouts import SettledSeat, Slip, describe_fates, payout_drill
from trainer.games.shared.stakes import stake
from trainer.games.shared.terms import AUDIT, PAY
from trainer.scene.scene import DEALER, PLAYER, Scene, face_down

if TYPE_CHECKING:
    from trainer.games.ante.counts import Flags

_TRIES = 100
_CLOSE_TO_A_FOLD = Fraction(-3, 4)
_SETTLING = (SETTLE, PAY, AUDIT)
_BIG = 4
"""A bonus is big from these odds up."""


def _explain(game: AnteHands, rules: Rules, seat: Seat, dealer: Cards, settled: Settlement) -> str:
    names = game.rules.bet_names
    result = game.rules.result(seat, dealer)
    cause = {
        Result.FOLD: "The player folded",
        Result.NO_QUALIFY: "The dealer does not qualify",
        Result.WIN: f"The player wins with {game.describe(seat.playing)}",
        Result.TIE: f"Both have {game.describe(seat.playing)}",
        Result.LOSE: f"The dealer wins with {game.describe(dealer)}" if dealer else "",
    }[result]
    main = f"{cause}. {describe_fates(names, [bet for bet in settled if bet.bet != BONUS])}"
    if BONUS not in seat.bets:
        return main
    if seat.folded and not game.rules.bonus_survives_fold(rules):
        return f"{main} At this table, a fold loses {names[BONUS]} too."
    return f"{main} {names[BONUS]} {settled[-1].fate} with {game.describe_bonus(seat.cards)}."


def _slips(game: AnteHands, rules: Rules, seat: Seat, dealer: Cards) -> list[Slip]:
    result = game.rules.result(seat, dealer)
    ante = seat.bets[ANTE]

    def as_if(mistake: Mistake, other: Result) -> Slip:
        bets = game.rules.main_bets(rules, other, game.rules.score(seat.cards), ante)
        return Slip(mistake, {bet.bet: bet.net for bet in bets})

    slips = game.settling_slips(rules, seat, dealer)
    if result is Result.TIE and game.rules.tie is Action.TAKE:
        slips.append(Slip(PUSHED_LOSING_TIE, {ANTE: 0, RAISE: 0}))
    elif result is Result.TIE:
        slips.append(as_if(TOOK_PUSHING_TIE, Result.LOSE))
    elif result is Result.NO_QUALIFY:
        slips.append(as_if(PAID_RAISE_UNQUALIFIED, Result.WIN))
        slips.append(Slip(PUSHED_ANTE_UNQUALIFIED, {ANTE: 0}))
        if game.rules.strength(seat.cards) < game.rules.strength(dealer):
            slips.append(as_if(PLAYED_UNQUALIFIED, Result.LOSE))
    elif result is Result.FOLD and BONUS in seat.bets:
        slips.append(Slip(SKIPPED_FOLDED_BONUS, {BONUS: -seat.bets[BONUS]}))
    elif result is Result.LOSE and BONUS in seat.bets:
        slips.append(Slip(TOOK_WINNING_BONUS, {BONUS: -seat.bets[BONUS]}))
    return slips


def _price_hints(game: AnteHands, rules: Rules) -> list[str]:
    """Points out a main bet that has one price, where that is not even money."""
    prices = ((bet, rules.table(bet).odds()) for bet in (ANTE, RAISE))
    return [
        f"At this table, {game.rules.bet_names[bet]} pays {odds}."
        for bet, odds in prices
        if odds and odds.ratio != 1
    ]


def settle_seat(game: AnteHands, rules: Rules, seat: Seat, dealer: Cards) -> SettledSeat:
    """Settles a seat, with the reason, the hints and the likely slips."""
    names = game.rules.bet_names
    settled = game.rules.settle(rules, seat, dealer)
    tie = "loses" if game.rules.tie is Action.TAKE else "pushes"
    after_fold = (
        "even after a fold" if game.rules.bonus_survives_fold(rules) else "but a fold loses it"
    )
    hints = (
        f"If the dealer does not qualify, the Ante wins and {names[RAISE]} pushes. A tie {tie} both.",
        f"{names[BONUS]} looks at the player's cards alone, {after_fold}: read its pay table.",
        *_price_hints(game, rules),
    )
    why = _explain(game, rules, seat, dealer, settled)
    as_they_lie = tuple(sorted(settled, key=lambda bet: bet.bet != BONUS))
    return SettledSeat(
        as_they_lie, names, why, hints, tuple(_slips(game, rules, seat, dealer)), rules.chips
    )


def folds(game: AnteHands, rng: Random, rules: Rules, cards: Cards) -> bool:
    """Whether a player folds: most do with a hand that should be, and a few with a close one."""
    value = game.raise_value(cards, rules)
    # Even where the pays make every fold wrong, some players fold.
    may_slip = value < _CLOSE_TO_A_FOLD or game.analysis.pricing(rules).optimal.all()
    return rng.random() < (0.85 if value < FOLD_VALUE else 0.1 if may_slip else 0)


def seat_player(
    game: AnteHands, request: DealRequest, cards: Cards, *, side_bet: bool = False
) -> Seat:
    """Seats a simulated player with these cards."""
    bets = {ANTE: stake(request)}
    if side_bet or request.rng.random() < 0.7:
        bets[BONUS] = stake(request, side=True)
    return Seat(cards, bets, folds(game, request.rng, request.rules, cards))


def _deal(game: AnteHands, request: DealRequest, player: Cards = ()) -> SeatCase:
    case = game.deal_round(request, player)
    seat = seat_player(game, request, case.seat.cards, side_bet=bool(player))
    return SeatCase(case.dealer, seat)


def _one_seat(game: AnteHands, case: SeatCase, rules: Rules) -> tuple[Scene, SettledSeat]:
    seat = case.seat
    player = game.show_hand(PLAYER, seat.cards, PLAYER)
    house = (face_down if seat.folded else game.show_hand)(DEALER, case.dealer, DEALER)
    hands = (
        structs.replace(player, caption="Player folded" if seat.folded else "Player"),
        structs.replace(house, caption="Dealer"),
    )
    return Scene(game.layout, (*stakes(seat), *hands)), settle_seat(game, rules, seat, case.dealer)


def _winning_bonus(game: AnteHands, request: DealRequest, least: int) -> Cards:
    """Deals a hand whose side bet pays at least these odds, under any pay table."""
    table = request.rules.table(BONUS)

    def pays(results: tuple[int | str, ...]) -> bool:
        return (odds := table.odds(*results)) is not None and odds.ratio >= least

    for _ in range(_TRIES):
        if pays(game.rules.bonus_results(strong := game.strong_hand(request.rng))):
            return strong
    winners = game.analysis.counts().where(lambda kind: pays(kind.bonus_results))
    return game.hand_among(request.rng, winners)


def result_skills(
    game: AnteHands, deal: Callable[[DealRequest, Cards], C], *, asks_qualify: bool = False
) -> tuple[Skill[C], ...]:
    """Lists the results that a dealer must know, each dealt often enough to learn.

    In a drill that `asks_qualify`, so many hands fail that “qualifies” is no safe guess.
    """

    def ends(result: Result, case: Case, rules: Rules) -> bool:
        players = (seat for seat in case.seats if seat.bets)
        return any(game.rules.result(seat, case.dealer) is result for seat in players)

    def big_bonus(case: Case, rules: Rules) -> bool:
        return any(odds.ratio >= _BIG for odds in _bonus_odds(game, case.seats, rules))

    def has_big_line(rules: Rules) -> bool:
        return any(odds.ratio >= _BIG for odds in rules.table(BONUS).prices)

    def strong(request: DealRequest) -> C:
        return deal(request, _winning_bonus(game, request, _BIG))

    compared = (COMPARE, *_SETTLING)
    unqualified = (QUALIFY, *_SETTLING)
    return (
        Skill("win", Phrase("Player wins"), partial(ends, Result.WIN), steps=compared),
        Skill("lose", Phrase("Dealer wins"), partial(ends, Result.LOSE), 0.7, steps=compared),
        Skill("tie", Phrase("Ties"), partial(ends, Result.TIE), steps=compared),
        Skill(
            "no-qualify",
            Phrase("Dealer does not qualify"),
            partial(ends, Result.NO_QUALIFY),
            2.8 if asks_qualify else 0.7,
            steps=unqualified,
        ),
        Skill("big-bonus", Phrase("Big bonuses"), big_bonus, 1, strong, has_big_line, _SETTLING),
    )


def _bonus_odds(game: AnteHands, seats: Iterable[Seat], rules: Rules) -> list[Odds]:
    """The odds of each side bet that wins."""
    table = rules.table(BONUS)
    found = (table.odds(*game.rules.bonus_results(s.cards)) for s in seats if BONUS in s.bets)
    return [odds for odds in found if odds]


def folded_bonus(game: AnteHands, deal: Callable[[DealRequest, Cards], C]) -> Skill[C]:
    """Makes the skill of settling the side bet of a fold, with hands that someone would fold.

    Where any such hand wins its side bet, only those count: that is the bet that gets missed.
    """

    @lru_cache(maxsize=4)
    def hands(rules: Rules) -> tuple["Flags", bool]:
        pricing = game.analysis.pricing(rules)
        table = rules.table(BONUS)
        wins = pricing.counts.where(lambda kind: table.odds(*kind.bonus_results))
        weak = pricing.optimal if pricing.optimal.all() else ~pricing.optimal
        can_win = bool((wins & weak).any())
        return weak & wins if can_win else weak, can_win

    def fits(case: Case, rules: Rules) -> bool:
        folded = [seat for seat in case.seats if seat.folded and BONUS in seat.bets]
        return bool(folded and (_bonus_odds(game, folded, rules) or not hands(rules)[1]))

    def dealer(request: DealRequest) -> C:
        return deal(request, game.hand_among(request.rng, hands(request.rules)[0]))

    return Skill("folded-bonus", Phrase("Side bets after a fold"), fits, 1, dealer, steps=_SETTLING)


def chip_drills(game: AnteHands, *own: Skill) -> tuple[Drill[SeatCase], Drill[AuditCase]]:
    """Makes the payout drill and the audit. Skills of the game's `own` come from strong hands."""
    deal = partial(_deal, game)
    one_seat = partial(_one_seat, game)

    def strong(request: DealRequest) -> SeatCase:
        return deal(request, game.strong_hand(request.rng))

    skills = (
        *result_skills(game, deal),
        folded_bonus(game, deal),
        *(structs.replace(skill, dealer=strong) for skill in own),
    )
    payout = payout_drill(game.id, deal, one_seat, skills)
    return payout, audit_drill(game.id, deal, one_seat, skills)
