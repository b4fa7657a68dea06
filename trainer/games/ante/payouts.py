"""One seat of an Ante game, settled and explained, with the ways that dealers get it wrong."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache, partial
from random import Random
from typing import TYPE_CHECKING

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.language import Phrase, tr
from trainer.core.mistake import Mistake
from trainer.core.pays import Odds
from trainer.core.rules import Rules
from trainer.core.settlement import Action, Seat, Settled, Settlement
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
from trainer.games.shared.payouts import SettledSeat, Slip, payout_drill
from trainer.games.shared.stakes import stake
from trainer.games.shared.terms import AUDIT, PAY
from trainer.games.shared.words import describe_fates
from trainer.scene.scene import DEALER, PLAYER, Scene, face_down

if TYPE_CHECKING:
    from trainer.games.ante.counts import Flags

SIDE_BET_SHARE = 0.7
"""Of simulated players, so many make the side bet."""
_RIGHT_FOLD_SHARE = 0.85
_WRONG_FOLD_SHARE = 0.1
_CLOSE_TO_A_FOLD = Fraction(-3, 4)
_TRIES_AT_A_BIG_BONUS = 100
_BIG_ODDS = 4
"""A bonus is big from these odds up."""
_SETTLING = (SETTLE, PAY, AUDIT)


def _describe_result(game: AnteHands, seat: Seat, dealer: Cards) -> str:
    match game.rules.result(seat, dealer):
        case Result.FOLD:
            return tr("The player folded.")
        case Result.NO_QUALIFY:
            return tr("The dealer does not qualify.")
        case Result.WIN:
            return tr("The player wins with {hand}.", hand=game.describe(seat.playing))
        case Result.TIE:
            return tr("Both have {hand}.", hand=game.describe(seat.playing))
        case Result.LOSE:
            return tr("The dealer wins with {hand}.", hand=game.describe(dealer))


def _describe_bonus(game: AnteHands, rules: Rules, seat: Seat, bonus: Settled) -> str:
    name = game.rules.bet_names[BONUS]
    if not game.rules.bonus_plays(rules, seat):
        return tr("At this table, a fold loses {bet} too.", bet=name)
    hand = game.describe_bonus(seat.cards)
    if bonus.capped:
        return tr("{bet} wins {odds} (capped) with {hand}.", bet=name, odds=bonus.odds, hand=hand)
    if bonus.odds:
        return tr("{bet} wins {odds} with {hand}.", bet=name, odds=bonus.odds, hand=hand)
    return tr("{bet} loses with {hand}.", bet=name, hand=hand)


def _explain(game: AnteHands, rules: Rules, seat: Seat, dealer: Cards, settled: Settlement) -> str:
    """Says who won, what that does to the main bets, and then what any side bet comes to."""
    main_bets = [bet for bet in settled if bet.bet != BONUS]
    sentences = [
        _describe_result(game, seat, dealer),
        describe_fates(game.rules.bet_names, main_bets),
    ]
    sentences += [_describe_bonus(game, rules, seat, bet) for bet in settled if bet.bet == BONUS]
    return " ".join(sentences)


def _slips(game: AnteHands, rules: Rules, seat: Seat, dealer: Cards) -> list[Slip]:
    """Lists the misconceptions that could change this seat's settlement."""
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


def _hints(game: AnteHands, rules: Rules) -> Iterator[str]:
    """Gives the rules that settle any seat, and each main bet's one price if it is not even money."""
    names = game.rules.bet_names
    if game.rules.tie is Action.TAKE:
        yield tr(
            "If the dealer does not qualify, the Ante wins and {bet} pushes. A tie loses both.",
            bet=names[RAISE],
        )
    else:
        yield tr(
            "If the dealer does not qualify, the Ante wins and {bet} pushes. A tie pushes both.",
            bet=names[RAISE],
        )
    if game.rules.bonus_survives_fold(rules):
        yield tr(
            "{bet} looks at the player's cards alone, even after a fold: read its pay table.",
            bet=names[BONUS],
        )
    else:
        yield tr(
            "{bet} looks at the player's cards alone, but a fold loses it: read its pay table.",
            bet=names[BONUS],
        )
    for bet in (ANTE, RAISE):
        odds = rules.table(bet).odds()
        if odds and odds.ratio != 1:
            yield tr("At this table, {bet} pays {odds}.", bet=names[bet], odds=odds)


def settle_seat(game: AnteHands, rules: Rules, seat: Seat, dealer: Cards) -> SettledSeat:
    """Settles a seat, with the reason, the hints and the likely slips."""
    settled = game.rules.settle(rules, seat, dealer)
    as_they_lie = tuple(sorted(settled, key=lambda bet: bet.bet != BONUS))
    return SettledSeat(
        as_they_lie,
        game.rules.bet_names,
        _explain(game, rules, seat, dealer, settled),
        tuple(_hints(game, rules)),
        tuple(_slips(game, rules, seat, dealer)),
        rules.chips,
    )


def _chance_of_folding(game: AnteHands, rules: Rules, cards: Cards) -> float:
    value = game.raise_value(cards, rules)
    if value < FOLD_VALUE:
        return _RIGHT_FOLD_SHARE
    # Even where the pays make every fold wrong, some players fold.
    if value < _CLOSE_TO_A_FOLD or game.analysis.pricing(rules).optimal.all():
        return _WRONG_FOLD_SHARE
    return 0


def folds(game: AnteHands, rng: Random, rules: Rules, cards: Cards) -> bool:
    """Whether a player folds: most do with a hand that should be, and a few with a close one."""
    return rng.random() < _chance_of_folding(game, rules, cards)


def seat_player(
    game: AnteHands, request: DealRequest, cards: Cards, *, side_bet: bool = False
) -> Seat:
    """Seats a simulated player with these cards."""
    bets = {ANTE: stake(request)}
    if side_bet or request.rng.random() < SIDE_BET_SHARE:
        bets[BONUS] = stake(request, side=True)
    return Seat(cards, bets, folds(game, request.rng, request.rules, cards))


def _deal(game: AnteHands, request: DealRequest, player: Cards = ()) -> SeatCase:
    case = game.deal_round(request, player)
    seat = seat_player(game, request, case.seat.cards, side_bet=bool(player))
    return SeatCase(case.dealer, seat)


def _show_seat(game: AnteHands, case: SeatCase, rules: Rules) -> tuple[Scene, SettledSeat]:
    seat = case.seat
    if seat.folded:
        caption = tr("Player folded")
        house = face_down(DEALER, case.dealer, DEALER)
    else:
        caption = tr("Player")
        house = game.show_hand(DEALER, case.dealer, DEALER)
    player_row = structs.replace(game.show_hand(PLAYER, seat.cards, PLAYER), caption=caption)
    dealer_row = structs.replace(house, caption=tr("Dealer"))
    scene = Scene(game.layout, (*stakes(seat), player_row, dealer_row))
    return scene, settle_seat(game, rules, seat, case.dealer)


def _is_big(odds: Odds | None) -> bool:
    return odds is not None and odds.ratio >= _BIG_ODDS


def _big_bonus_hand(game: AnteHands, request: DealRequest) -> Cards:
    """Deals a hand whose side bet pays big odds, under any pay table."""
    table = request.rules.table(BONUS)
    for _ in range(_TRIES_AT_A_BIG_BONUS):
        hand = game.strong_hand(request.rng)
        if _is_big(table.odds(*game.rules.bonus_results(hand))):
            return hand
    winners = game.analysis.counts().where(lambda kind: _is_big(table.odds(*kind.bonus_results)))
    return game.hand_among(request.rng, winners)


def _winning_bonus_odds(game: AnteHands, seats: Iterable[Seat], rules: Rules) -> list[Odds]:
    """The odds of each side bet whose cards win."""
    table = rules.table(BONUS)
    hands = [seat.cards for seat in seats if BONUS in seat.bets]
    prices = [table.odds(*game.rules.bonus_results(hand)) for hand in hands]
    return [odds for odds in prices if odds]


def result_skills(
    game: AnteHands, deal: Callable[[DealRequest, Cards], C], *, asks_qualify: bool = False
) -> tuple[Skill[C], ...]:
    """Lists the results that a dealer must know, each dealt often enough to learn.

    In a drill that `asks_qualify`, so many hands fail that “qualifies” is no safe guess.
    """

    def ends(result: Result, case: Case, rules: Rules) -> bool:
        players = (seat for seat in case.seats if seat.bets)
        return any(game.rules.result(seat, case.dealer) is result for seat in players)

    def has_big_bonus(case: Case, rules: Rules) -> bool:
        return any(map(_is_big, _winning_bonus_odds(game, case.seats, rules)))

    def deal_big_bonus(request: DealRequest) -> C:
        return deal(request, _big_bonus_hand(game, request))

    compared = (COMPARE, *_SETTLING)
    unqualified = (QUALIFY, *_SETTLING)
    return (
        Skill("win", Phrase("Player wins"), partial(ends, Result.WIN), steps=compared),
        Skill(
            "lose", Phrase("Dealer wins"), partial(ends, Result.LOSE), weight=0.7, steps=compared
        ),
        Skill("tie", Phrase("Ties"), partial(ends, Result.TIE), steps=compared),
        Skill(
            "no-qualify",
            Phrase("Dealer does not qualify"),
            partial(ends, Result.NO_QUALIFY),
            weight=2.8 if asks_qualify else 0.7,
            steps=unqualified,
        ),
        Skill(
            "big-bonus",
            Phrase("Big bonuses"),
            has_big_bonus,
            dealer=deal_big_bonus,
            possible=lambda rules: any(map(_is_big, rules.table(BONUS).prices)),
            steps=_SETTLING,
        ),
    )


def folded_bonus(game: AnteHands, deal: Callable[[DealRequest, Cards], C]) -> Skill[C]:
    """Makes the skill of settling the side bet of a fold, with hands that someone would fold.

    Where any such hand wins its side bet, only those count: that is the bet that gets missed.
    """

    @lru_cache(maxsize=4)
    def foldable(rules: Rules) -> "Flags":
        optimal = game.analysis.pricing(rules).optimal
        # Where the pays make every fold wrong, any hand may be the one that is folded.
        return optimal if optimal.all() else ~optimal

    @lru_cache(maxsize=4)
    def foldable_winners(rules: Rules) -> "Flags":
        table = rules.table(BONUS)
        winners = game.analysis.counts().where(lambda kind: table.odds(*kind.bonus_results))
        return foldable(rules) & winners

    def fits(case: Case, rules: Rules) -> bool:
        folded = [seat for seat in case.seats if seat.folded and BONUS in seat.bets]
        if not folded:
            return False
        return bool(_winning_bonus_odds(game, folded, rules)) or not foldable_winners(rules).any()

    def dealer(request: DealRequest) -> C:
        winners = foldable_winners(request.rules)
        among = winners if winners.any() else foldable(request.rules)
        return deal(request, game.hand_among(request.rng, among))

    return Skill(
        "folded-bonus", Phrase("Side bets after a fold"), fits, dealer=dealer, steps=_SETTLING
    )


def chip_drills(game: AnteHands, *own: Skill) -> tuple[Drill[SeatCase], Drill[AuditCase]]:
    """Makes the payout drill and the audit. Skills of the game's `own` come from strong hands."""
    deal = partial(_deal, game)
    show_seat = partial(_show_seat, game)

    def deal_strong(request: DealRequest) -> SeatCase:
        return deal(request, game.strong_hand(request.rng))

    skills = (
        *result_skills(game, deal),
        folded_bonus(game, deal),
        *(structs.replace(skill, dealer=deal_strong) for skill in own),
    )
    payout = payout_drill(game.id, deal, show_seat, skills)
    return payout, audit_drill(game.id, deal, show_seat, skills)
