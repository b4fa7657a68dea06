"""The players: who sits down for a shift, what they bet, and what they do unasked."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct, structs

from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.table.acts import TOKE, Add, Approve, Fold, Pinch, PlayerAct, Raise
from trainer.table.procedure import Procedure
from trainer.table.round import Deal, Trouble, TroubleKind
from trainer.table.state import TableState, Where

TROUBLE_SHARE = 0.25
"""Of rounds."""
_USUAL_SHARE = 0.75
_CARDS_BEFORE_MEDDLING = 3
_RESERVE = 4
"""A player with less than this many times their bets fetches more chips."""


class TablePlayer(Struct, frozen=True):
    seat: int
    bankroll: int
    usual_bets: dict[str, int]
    seconds: float
    """About how long they take to decide."""
    look: int


def new_player(
    rng: Random, procedure: Procedure, rules: Rules, seat: int, look: int
) -> TablePlayer:
    bets = procedure.pick_bets(rng, rules)
    bankroll = sum(bets.values()) * rng.randint(10, 40)
    return TablePlayer(seat, bankroll, bets, rng.uniform(0.3, 1.6), look)


def seat_players(rng: Random, procedure: Procedure, rules: Rules, count: int) -> list[TablePlayer]:
    """Seats the players of a shift. More than the house's seats open spare ones."""
    seats = rng.sample(range(1, max(count, rules.seats) + 1), count)
    crowd = rng.randrange(1000)
    return [new_player(rng, procedure, rules, seat, crowd + seat) for seat in sorted(seats)]


def after_round(players: Sequence[TablePlayer], table: TableState) -> list[TablePlayer]:
    """Has the players pick up their own bets. They keep whatever a transaction gave them."""

    def worth(seat: int) -> int:
        place = table.places[seat]
        own = (bet for name, bet in place.bets.items() if name != TOKE)
        theirs = (w for w in table.works if w.transaction.seat == seat and not w.transaction.leaves)
        errors = sum(sum(work.passed) - work.due for work in theirs)
        return place.bankroll + sum(bet.stake + sum(bet.paid) for bet in own) + errors

    return [structs.replace(each, bankroll=worth(each.seat)) for each in players]


def fetch_chips(players: Sequence[TablePlayer], rules: Rules) -> list[TablePlayer]:
    """At a table without buy-ins, has anyone who is running short go and get more."""
    wanted = (_RESERVE * (sum(each.usual_bets.values()) + rules.limits.least) for each in players)
    return [
        each if each.bankroll >= least else structs.replace(each, bankroll=5 * least)
        for each, least in zip(players, wanted, strict=True)
    ]


def most_staked(deal: Deal, procedure: Procedure, seat: int) -> int:
    """Gives a bound on the cents that a player will put down in a round."""
    bets = deal.seats[seat - 1].bets
    in_trouble = sum(each.cents for each in deal.troubles if each.seat == seat)
    return sum(bets.values()) + bets.get(procedure.ante, 0) + in_trouble


def _bets(rng: Random, procedure: Procedure, rules: Rules, player: TablePlayer) -> dict[str, int]:
    """Picks bets that a player has the chips for, and for a raise."""
    wanted = player.usual_bets if rng.random() < _USUAL_SHARE else procedure.pick_bets(rng, rules)
    within_means = (
        each for each in (wanted, player.usual_bets) if 2 * sum(each.values()) <= player.bankroll
    )
    return next(within_means, {procedure.first_bets[0]: rules.limits.least})


def next_deal(
    rng: Random,
    procedure: Procedure,
    rules: Rules,
    players: Sequence[TablePlayer],
    trouble: TroubleKind | None = None,
) -> Deal:
    """Deals a round to these players, with this kind of trouble if the round has room for it."""
    dealer, hands = procedure.deal_cards(rng, rules, len(players))
    seats = [Seat()] * (last := players[-1].seat)
    bankrolls = [0] * last
    looks = [0] * last
    culprit = rng.choice(players)
    for player, cards in zip(players, hands, strict=True):
        seat = Seat(cards, _bets(rng, procedure, rules, player))
        at = player.seat - 1
        careless = trouble is TroubleKind.MIS_SET and player is culprit
        seats[at] = procedure.play_hand(rng, rules, seat, careless=careless)
        bankrolls[at] = player.bankroll
        looks[at] = player.look
    deal = Deal(dealer, tuple(seats), (), tuple(bankrolls), tuple(looks))
    troubled = (
        _with_trouble(rng, procedure, rules, deal, trouble, culprit.seat) if trouble else deal
    )
    return troubled if most_staked(troubled, procedure, culprit.seat) <= culprit.bankroll else deal


def pick_trouble(rng: Random, procedure: Procedure) -> TroubleKind | None:
    """Picks the trouble for a round. Most rounds have none."""
    kinds = [
        TroubleKind.LATE_BET,
        TroubleKind.ADDED,
        TroubleKind.PINCHED,
        TroubleKind.OUTSIDE_LIMITS,
    ]
    if procedure.hand_size:
        kinds += [TroubleKind.WRONG_RAISE, TroubleKind.MISDEAL, TroubleKind.EXPOSED]
    kinds += [TroubleKind.MIS_SET] * 3 * procedure.sets_hands
    return rng.choice(kinds) if rng.random() < TROUBLE_SHARE else None


def _with_trouble(
    rng: Random, procedure: Procedure, rules: Rules, deal: Deal, kind: TroubleKind, number: int
) -> Deal:
    seat = deal.seats[number - 1]
    bet = procedure.ante or rng.choice(list(seat.bets))
    stake = seat.bets[bet]
    chip = rng.choice((5, 25)) * DOLLAR

    def with_seat(changed: Seat) -> Deal:
        seats = (changed if at == number else each for at, each in enumerate(deal.seats, 1))
        return structs.replace(deal, seats=tuple(seats))

    def planned(bet: str = "", cents: int = 0) -> Deal:
        return structs.replace(deal, troubles=(Trouble(kind, number, bet, cents),))

    if kind is TroubleKind.OUTSIDE_LIMITS:
        bet = rng.choice(list(seat.bets))
        limits = procedure.limits(rules, bet)
        outside = (limits.least - rng.randint(1, 2) * DOLLAR, limits.most + chip)
        cents = rng.choice([each for each in outside if each > 0])
        return with_seat(structs.replace(seat, bets={**seat.bets, bet: cents}))
    if kind is TroubleKind.MISDEAL:
        dealt = sum((each.cards for each in deal.seats), deal.dealer)
        one_more = seat.cards + procedure.deck(rules).draw(rng, 1, dealt)
        return with_seat(Seat(rng.choice((seat.cards[:-1], one_more)), seat.bets))
    if kind is TroubleKind.LATE_BET:
        return planned(procedure.side_bet or bet, chip)
    if kind is TroubleKind.EXPOSED:
        return planned()
    if seat.folded or kind is TroubleKind.MIS_SET:
        return deal
    if kind is TroubleKind.WRONG_RAISE:
        amounts = (stake + chip, stake - chip, 2 * stake)
        return planned(procedure.raise_bet, rng.choice([each for each in amounts if each > 0]))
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
    wrong = setup.deal.planned(TroubleKind.WRONG_RAISE, seat)
    return Raise(
        seat, wrong.cents if wrong else table.places[seat].bets[setup.procedure.ante].as_made
    )


def players_due(table: TableState) -> list[PlayerAct]:
    """Lists what the players want to do just now."""
    setup = table.setup
    due = list[PlayerAct]()
    if work := table.work:
        return [Approve()] * work.waits
    due += [Approve()] * table.floor_asked
    if table.void:
        return due
    for seat in setup.players:
        place = table.places[seat]
        if place.holds_cards and not place.decided and table.house.where is not Where.SHUFFLER:
            due.append(decision(table, seat))
    for each in setup.deal.troubles:
        place = table.places[each.seat]
        bet = place.bets.get(each.bet)
        if (bet and bet.meddled) or any(other.touched for other in place.bets.values()):
            continue
        if each.kind is TroubleKind.LATE_BET:
            due += [Add(each.seat, each.bet, each.cents)] * (table.closed and not table.begun)
        elif each.kind in (TroubleKind.ADDED, TroubleKind.PINCHED) and _may_meddle(
            table, each.seat
        ):
            if each.kind is TroubleKind.ADDED:
                due.append(Add(each.seat, each.bet, each.cents))
            elif bet and each.cents < bet.stake:
                due.append(Pinch(each.seat, each.bet, each.cents))
    return due


def _may_meddle(table: TableState, seat: int) -> bool:
    """Whether a player has seen enough cards to want a different bet, and still has the chance."""
    if table.setup.procedure.hand_size:
        return table.places[seat].decided and table.places[seat].where is Where.DOWN
    enough = table.on_grid >= min(_CARDS_BEFORE_MEDDLING, table.setup.cards_due)
    return enough and table.house.where is Where.UP and not table.announced
