"""The players: who sits down for a shift, what they bet, and what they do unasked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from msgspec import Struct, structs

from trainer.core.chips import ChipSet
from trainer.core.money import DOLLAR
from trainer.core.rules import Limits, Rules
from trainer.core.settlement import Seat
from trainer.table.acts import (
    TOKE,
    Add,
    Approve,
    Ask,
    Complain,
    FloorRules,
    Fold,
    Pinch,
    PlayerAct,
    Raise,
    Withdraw,
)
from trainer.table.procedure import Procedure
from trainer.table.round import Deal, Trouble, TroubleKind
from trainer.table.stakes import chips_after_round, pick_chips
from trainer.table.state import TableState, Where

TROUBLE_SHARE = 0.25
"""Of the rounds of an ordinary shift."""
_TROUBLE_AT_ANY_TABLE = (
    TroubleKind.LATE_BET,
    TroubleKind.ADDED,
    TroubleKind.PINCHED,
    TroubleKind.OUTSIDE_LIMITS,
)
_TROUBLE_WITH_HANDS = (TroubleKind.WRONG_RAISE, TroubleKind.MISDEAL, TroubleKind.EXPOSED)
_MIS_SET_WEIGHT = 3
"""A careless player is picked this many times as often as any other trouble."""
_TROUBLE_CHIPS = (5 * DOLLAR, 25 * DOLLAR)
"""What a bet is out by."""
_CARDS_BEFORE_MEDDLING = 3
_USUAL_SHARE = 0.75
"""Of rounds: a player makes their usual bets."""
_NEAR = 50 * DOLLAR
"""How far a player will change a bet, to make it with the chips that they hold."""
_RESERVE = 4
"""A player with less than this many times their bets fetches more chips."""
_RESERVES_FETCHED = 5
_CROWDS = 1000
"""How many different sets of looks a table's players may have."""


class TablePlayer(Struct, frozen=True):
    """Someone who stays at a seat from round to round, with their chips and their habits."""

    seat: int
    bankroll: int
    usual_bets: dict[str, int]
    seconds: float
    """About how long they take to decide."""
    look: int
    chips: Counter[int] | None = None
    """How many they hold of each, if they bought in at this table."""

    @property
    def usual_total(self) -> int:
        """The cents of their usual bets together."""
        return sum(self.usual_bets.values())


def new_player(
    rng: Random, procedure: Procedure, rules: Rules, seat: int, look: int
) -> TablePlayer:
    """Makes up a player, with chips for ten to forty rounds."""
    bets = procedure.pick_bets(rng, rules)
    bankroll = sum(bets.values()) * rng.randint(10, 40)
    seconds = rng.uniform(0.3, 1.6)
    return TablePlayer(seat, bankroll, bets, seconds, look)


def seat_players(rng: Random, procedure: Procedure, rules: Rules, count: int) -> list[TablePlayer]:
    """Seats the players of a shift. More than the house's seats open spare ones."""
    seats = rng.sample(range(1, max(count, rules.seats) + 1), count)
    crowd = rng.randrange(_CROWDS)
    return [new_player(rng, procedure, rules, seat, crowd + seat) for seat in sorted(seats)]


def _bankroll_after(table: TableState, seat: int) -> int:
    place = table.places[seat]
    cents = place.bankroll
    for name, bet in place.bets.items():
        if name != TOKE:
            cents += bet.stake + sum(bet.paid)
    for work in table.works:
        if work.transaction.seat == seat and not work.transaction.leaves:
            cents += sum(work.passed) - work.due
    return cents


def after_round(players: Sequence[TablePlayer], table: TableState) -> list[TablePlayer]:
    """Has the players pick up their own bets. They keep whatever a transaction gave them."""
    after = []
    for player in players:
        chips = None if player.chips is None else chips_after_round(table, player.seat)
        bankroll = _bankroll_after(table, player.seat)
        after.append(structs.replace(player, bankroll=bankroll, chips=chips))
    return after


def _with_enough_chips(player: TablePlayer, rules: Rules) -> TablePlayer:
    reserve = _RESERVE * (player.usual_total + rules.limits.least)
    if player.bankroll >= reserve:
        return player
    return structs.replace(player, bankroll=_RESERVES_FETCHED * reserve)


def fetch_chips(players: Sequence[TablePlayer], rules: Rules) -> list[TablePlayer]:
    """At a table without buy-ins, has anyone who is running short go and get more."""
    return [_with_enough_chips(player, rules) for player in players]


def most_staked(deal: Deal, procedure: Procedure, seat: int) -> int:
    """Gives a bound on the cents that a player will put down in a round."""
    bets = deal.seats[seat - 1].bets
    to_raise = bets.get(procedure.ante, 0)
    in_trouble = sum(each.cents for each in deal.troubles if each.seat == seat)
    return sum(bets.values()) + to_raise + in_trouble


def _nearest_in_chips(
    held: Counter[int], wanted: int, limits: Limits, house: ChipSet, times: int
) -> tuple[int, Counter[int]]:
    """Gives the nearest bet that a player's chips make so many times, and the chips that are then left."""
    near = range(max(limits.least, wanted - _NEAR), min(limits.most, wanted + _NEAR) + 1, DOLLAR)
    for cents in sorted(near, key=lambda each: abs(each - wanted)):
        left = held.copy()
        for _ in range(times):
            chips = pick_chips(left, cents, house)
            left -= Counter(chips)
        if chips:
            return cents, left
    return wanted, held


def _in_own_chips(
    procedure: Procedure, rules: Rules, held: Counter[int], bets: dict[str, int]
) -> dict[str, int]:
    """Changes bets to those that a player's chips make. An Ante needs its raise too."""
    made = {}
    for name, cents in bets.items():
        times = 2 if name == procedure.ante else 1
        limits = procedure.limits(rules, name)
        made[name], held = _nearest_in_chips(held, cents, limits, rules.chips, times)
    return made


def _pick_bets(
    rng: Random, procedure: Procedure, rules: Rules, player: TablePlayer
) -> dict[str, int]:
    """Picks bets that a player has the chips for, and for a raise."""
    wanted = player.usual_bets if rng.random() < _USUAL_SHARE else procedure.pick_bets(rng, rules)
    for choice in (wanted, player.usual_bets):
        bets = _in_own_chips(procedure, rules, player.chips, choice) if player.chips else choice
        if 2 * sum(bets.values()) <= player.bankroll:
            return bets
    return {procedure.first_bets[0]: rules.limits.least}


def next_deal(
    rng: Random,
    procedure: Procedure,
    rules: Rules,
    players: Sequence[TablePlayer],
    trouble: TroubleKind | None = None,
) -> Deal:
    """Deals a round to these players, with this kind of trouble if the round has room for it."""
    dealer, hands = procedure.deal_cards(rng, rules, len(players))
    culprit = rng.choice(players)
    last_seat = players[-1].seat
    seats = [Seat()] * last_seat
    bankrolls = [0] * last_seat
    looks = [0] * last_seat
    for player, cards in zip(players, hands, strict=True):
        seat = Seat(cards, _pick_bets(rng, procedure, rules, player))
        careless = trouble is TroubleKind.MIS_SET and player is culprit
        at = player.seat - 1
        seats[at] = procedure.play_hand(rng, rules, seat, careless=careless)
        bankrolls[at] = player.bankroll
        looks[at] = player.look
    deal = Deal(dealer, tuple(seats), bankrolls=tuple(bankrolls), looks=tuple(looks))
    if trouble is None:
        return deal
    troubled = _with_trouble(rng, procedure, rules, deal, trouble, culprit.seat)
    can_afford_it = most_staked(troubled, procedure, culprit.seat) <= culprit.bankroll
    return troubled if can_afford_it else deal


def kinds_of_trouble(procedure: Procedure) -> list[TroubleKind]:
    """Lists what can go wrong in a game, each as many times as its weight."""
    kinds = list(_TROUBLE_AT_ANY_TABLE)
    if procedure.hand_size:
        kinds += _TROUBLE_WITH_HANDS
    if procedure.sets_hands:
        kinds += [TroubleKind.MIS_SET] * _MIS_SET_WEIGHT
    return kinds


def pick_trouble(
    rng: Random, procedure: Procedure, share: float = TROUBLE_SHARE
) -> TroubleKind | None:
    """Picks the trouble for a round, if it is among the `share` that have any."""
    if rng.random() >= share:
        return None
    return rng.choice(kinds_of_trouble(procedure))


def _with_seat(deal: Deal, number: int, seat: Seat) -> Deal:
    seats = list(deal.seats)
    seats[number - 1] = seat
    return structs.replace(deal, seats=tuple(seats))


def _pick_above_nothing(rng: Random, *amounts: int) -> int:
    return rng.choice([cents for cents in amounts if cents > 0])


def _pick_outside(rng: Random, limits: Limits, chip: int) -> int:
    """Picks a stake a dollar or two under the minimum, or a chip over the maximum."""
    under = limits.least - rng.randint(1, 2) * DOLLAR
    return _pick_above_nothing(rng, under, limits.most + chip)


def _misdealt(rng: Random, procedure: Procedure, rules: Rules, deal: Deal, seat: Seat) -> Seat:
    """Gives a seat a card too few or too many."""
    in_play = sum((each.cards for each in deal.seats), deal.dealer)
    one_fewer = seat.cards[:-1]
    one_more = seat.cards + procedure.deck(rules).draw(rng, 1, in_play)
    return Seat(rng.choice((one_fewer, one_more)), seat.bets)


def _with_trouble(
    rng: Random, procedure: Procedure, rules: Rules, deal: Deal, kind: TroubleKind, number: int
) -> Deal:
    """Writes trouble into a seat's cards or bets, or plans it for later in the round."""
    seat = deal.seats[number - 1]
    bet = procedure.ante or rng.choice(list(seat.bets))
    stake = seat.bets[bet]
    chip = rng.choice(_TROUBLE_CHIPS)

    def planned(bet: str = "", cents: int = 0) -> Deal:
        return structs.replace(deal, troubles=(Trouble(kind, number, bet, cents),))

    if kind is TroubleKind.OUTSIDE_LIMITS:
        any_bet = rng.choice(list(seat.bets))
        cents = _pick_outside(rng, procedure.limits(rules, any_bet), chip)
        return _with_seat(deal, number, structs.replace(seat, bets={**seat.bets, any_bet: cents}))
    if kind is TroubleKind.MISDEAL:
        return _with_seat(deal, number, _misdealt(rng, procedure, rules, deal, seat))
    if kind is TroubleKind.LATE_BET:
        return planned(procedure.side_bet or bet, chip)
    if kind is TroubleKind.EXPOSED:
        return planned()
    if seat.folded or kind is TroubleKind.MIS_SET:
        return deal
    if kind is TroubleKind.WRONG_RAISE:
        cents = _pick_above_nothing(rng, stake + chip, stake - chip, 2 * stake)
        return planned(procedure.raise_bet, cents)
    if kind is TroubleKind.ADDED:
        return planned(bet, chip)
    # A pinch lifts the top chip, so that the stack is seen to get lower.
    *below, top = rules.chips.make(rules.chips.round_down(stake))
    return planned(bet, top) if below else deal


def decision(table: TableState, seat: int) -> Fold | Raise:
    """Gives the fold or the raise that the deal has a player make."""
    setup = table.setup
    if setup.hands[seat].folded:
        return Fold(seat)
    if wrong_raise := setup.deal.planned(TroubleKind.WRONG_RAISE, seat):
        return Raise(seat, wrong_raise.cents)
    ante = table.places[seat].bets[setup.procedure.ante]
    return Raise(seat, ante.as_made)


def players_due(table: TableState) -> list[PlayerAct]:
    """Lists what the players want to do just now."""
    if work := table.work:
        return [Approve()] if work.waits else []
    due: list[PlayerAct] = []
    if table.at_floor_call:
        due.append(FloorRules())
    if table.void:
        return due
    due += (Withdraw(seat, name) for seat, name, bet in table.bets() if bet.refused and bet.is_open)
    due += _guests_due(table)
    if table.house.where is not Where.SHUFFLER:
        for seat in table.setup.players:
            place = table.places[seat]
            if place.holds_cards and not place.decided:
                due.append(decision(table, seat))
    for trouble in table.setup.deal.troubles:
        if meddling := _meddling(table, trouble):
            due.append(meddling)
    return due


def _guests_due(table: TableState) -> Iterator[Ask | Complain]:
    """A question comes once cards are out, and a dispute once its bet is settled."""
    deal = table.setup.deal
    if not table.house.holds_cards:
        return
    if deal.question and Ask(deal.question.seat) not in table.guests_heard:
        yield Ask(deal.question.seat)
    if deal.disputes and not any(isinstance(each, Complain) for each in table.guests_heard):
        bets = table.places[deal.disputes].bets
        settled = [name for name, bet in bets.items() if bet.touched and name != TOKE]
        if settled and table.in_hand != (deal.disputes, settled[0]):
            yield Complain(deal.disputes, settled[0])


def _meddling(table: TableState, trouble: Trouble) -> Add | Pinch | None:
    """Gives the act that makes a planned trouble, if this is its moment."""
    seat = trouble.seat
    place = table.places[seat]
    bet = place.bets.get(trouble.bet)
    if (bet and bet.meddled) or place.has_touched_bet:
        return None
    match trouble.kind:
        case TroubleKind.LATE_BET if table.closed and not table.begun:
            return Add(seat, trouble.bet, trouble.cents)
        case TroubleKind.ADDED if _may_meddle(table, seat):
            return Add(seat, trouble.bet, trouble.cents)
        case TroubleKind.PINCHED if _may_meddle(table, seat) and bet and trouble.cents < bet.stake:
            return Pinch(seat, trouble.bet, trouble.cents)
    return None


def _may_meddle(table: TableState, seat: int) -> bool:
    """Whether a player has seen enough cards to want a different bet, and still has the chance."""
    if table.setup.procedure.hand_size:
        place = table.places[seat]
        return place.decided and place.where is Where.DOWN
    has_seen_enough = table.on_grid >= min(_CARDS_BEFORE_MEDDLING, table.setup.cards_due)
    return has_seen_enough and table.house.where is Where.UP and not table.announced
