"""The round file: one round of the live table as TOML, to teach from or to settle a dispute."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, pairwise
from pathlib import Path
from typing import cast

import tomli_w
from msgspec import Struct, structs

from trainer.core.cards import spell
from trainer.core.errors import FieldError, InputError, quoted
from trainer.core.files import read_file
from trainer.core.money import dollars
from trainer.core.rules import Rules, Side
from trainer.core.settlement import Seat
from trainer.core.text import read_text
from trainer.core.words import either
from trainer.drills.drill import Drill
from trainer.house.game import Game
from trainer.house.money_file import read_transactions, transaction_fields
from trainer.house.rules_file import LARGEST_BET, fields_of, read_rules
from trainer.house.table_rules import TABLE, read_table, table_fields
from trainer.house.toml_file import (
    Fields,
    at_key,
    known_keys,
    parse_toml,
    read_switch,
    write_amount,
)
from trainer.table import acts as a
from trainer.table.acts import TOKE, Act
from trainer.table.apply import apply
from trainer.table.notation import find_places, read_act, read_bet_name, read_cents, write_act
from trainer.table.players import decision, players_due
from trainer.table.procedure import Procedure
from trainer.table.round import (
    MOST_ACTS,
    MOST_CHIPS_PAID,
    Deal,
    Round,
    TimedAct,
    Trouble,
    TroubleKind,
    count_chips_paid,
)
from trainer.table.state import Setup, TableState, open_table

LARGEST_FILE = 200_000
_LONGEST_SECONDS = 86_400
_KEYS = (
    "game",
    "dealer",
    "acts",
    "seconds",
    "recorded",
    "cut_short",
    "seats",
    "rules",
    TABLE,
    "money",
    "cards_only",
)
_MEDDLING = {
    "late": TroubleKind.LATE_BET,
    "adds": TroubleKind.ADDED,
    "pinches": TroubleKind.PINCHED,
}
_HAND_KEYS = ("cards", "folds", "raises", "misdeal", "exposed")


class RoundFile(Struct, frozen=True):
    drill: Drill
    procedure: Procedure
    rules: Rules
    round: Round
    has_acts: bool
    """Without them, it is a deal that a trainer has set up."""
    has_own_rules: bool


def _text(value: object) -> str:
    """Cards may be given as one text, or as a list of them."""
    if value is None:
        raise InputError("this is missing")
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)


def _read_bets(procedure: Procedure, rules: Rules, given: object, *key: str) -> dict[str, int]:
    bets: dict[str, int] = {}
    if not isinstance(given, dict) or not given:
        raise FieldError(key, f"give the bets, such as {{ {procedure.first_bets[0]} = 25 }}")
    for typed, amount in given.items():
        with at_key(*key, quoted(typed)[1:-1]):
            bet = read_bet_name(procedure, typed)
            cents = read_cents(str(amount), rules.chips)
            if bet in bets:
                raise InputError("given twice")
            if not 0 < cents <= 10 * LARGEST_BET:
                raise InputError(f"a bet runs from 50c to {dollars(10 * LARGEST_BET)}")
            bets[bet] = cents
    return bets


def _read_seat(
    procedure: Procedure, rules: Rules, number: int, given: object
) -> tuple[Seat, list[Trouble]]:
    path = ("seats", str(number))
    keys = [
        "bets",
        *_MEDDLING,
        *_HAND_KEYS * bool(procedure.hand_size),
        *["pile"] * procedure.sets_hands,
    ]
    fields = known_keys(given, keys, *path)

    def switch(key: str) -> bool:
        with at_key(*path, key):
            return read_switch(fields.get(key, False))

    bets = _read_bets(procedure, rules, fields.get("bets"), *path, "bets")
    folds = switch("folds")
    raised = bets.pop(procedure.raise_bet, 0)
    if procedure.ante and procedure.ante not in bets:
        raise FieldError((*path, "bets"), "the player needs an ante")
    with at_key(*path, "raises"):
        raised = read_cents(str(fields["raises"]), rules.chips) if "raises" in fields else raised
        if folds and raised:
            raise InputError("a player who folds makes no raise")
    troubles = [Trouble(TroubleKind.EXPOSED, number)] * switch("exposed")
    if raised and raised != bets[procedure.ante]:
        troubles.append(Trouble(TroubleKind.WRONG_RAISE, number, procedure.raise_bet, raised))
    for key, kind in _MEDDLING.items():
        for bet, cents in (
            _read_bets(procedure, rules, fields[key], *path, key) if key in fields else {}
        ).items():
            if bet not in procedure.first_bets or (key == "pinches" and cents >= bets.get(bet, 0)):
                raise FieldError((*path, key, bet), "the player cannot do that to this bet")
            troubles.append(Trouble(kind, number, bet, cents))
    with at_key(*path, "cards"):
        size = procedure.hand_size
        cards = procedure.deck(rules).read(_text(fields.get("cards"))) if size else ()
        if abs(len(cards) - size) != switch("misdeal"):
            wanted = (
                f"{size - 1} or {size + 1} cards in a misdeal"
                if switch("misdeal")
                else f"{size} cards"
            )
            raise InputError(f"a hand has {wanted}, not {len(cards)}")
    seat = Seat(cards, bets, folds)
    if folds or len(cards) != size:
        return seat, troubles
    with at_key(*path, "pile"):
        pile = (
            find_places(procedure, seat, [_text(fields["pile"])])[0] if "pile" in fields else None
        )
    return procedure.show_hand(rules, seat, pile), troubles


def _read_deal(procedure: Procedure, rules: Rules, fields: Fields) -> Deal:
    deck = procedure.deck(rules)
    numbers = [str(n) for n in range(1, procedure.most_seats + 1)]
    with at_key("dealer"):
        dealer = deck.read(_text(fields.get("dealer")))
        procedure.check_dealer(dealer)
    given = known_keys(fields.get("seats", {}), numbers, "seats")
    if not given:
        raise FieldError(("seats",), "give at least one, such as [seats.1]")
    seats = [Seat()] * max(map(int, given))
    troubles = []
    cards = dealer
    for number in sorted(map(int, given)):
        seats[number - 1], more = _read_seat(procedure, rules, number, given[str(number)])
        troubles += more
        with at_key("seats", str(number), "cards"):
            deck.check(cards := cards + seats[number - 1].cards)
    suited = iter(deck.with_suits(cards))
    dealer = tuple(islice(suited, len(dealer)))
    seats = [structs.replace(each, cards=tuple(islice(suited, len(each.cards)))) for each in seats]
    for_dealer = {n: seat.bets.pop(TOKE) for n, seat in enumerate(seats, 1) if TOKE in seat.bets}
    if alone := [n for n in for_dealer if not seats[n - 1].bets]:
        raise FieldError(("seats", str(alone[0]), "bets"), "the player needs a bet of their own")
    return Deal(
        dealer,
        tuple(seats),
        tuple(troubles),
        transactions=read_transactions(fields.get("money", []), rules, procedure.most_seats),
        for_dealer=for_dealer,
        cards_only=fields["cards_only"],
    )


def _read_times(given: object, acts: int) -> list[int]:
    numbers = isinstance(given, list) and all(type(each) in (int, float) for each in given)
    times = cast(list[float], given) if numbers else []
    if len(times) != acts or not all(
        0 <= t <= u <= _LONGEST_SECONDS for t, u in pairwise([0, *times])
    ):
        raise FieldError(("seconds",), f"give a time for each of the {acts} acts, in order")
    return [round(each * 1000) for each in times]


def _read_acts(table: TableState, fields: Fields) -> list[TimedAct]:
    """Unless a file was recorded, it need not say what the players do: they act as soon as they can."""
    lines = fields.get("acts", [])
    if not isinstance(lines, list) or len(lines) > MOST_ACTS:
        raise FieldError(
            ("acts",), f'give a list of up to {MOST_ACTS}, such as ["call no-more-bets"]'
        )
    places = [f"act {number}, {quoted(str(line))}" for number, line in enumerate(lines, 1)]
    acts = []
    timed = list[TimedAct]()
    chips_paid = 0
    for place, line in zip(places, lines, strict=True):
        with at_key(place):
            acts.append(read_act(table.setup, str(line)))
            chips_paid += count_chips_paid(acts[-1:])
            if chips_paid > MOST_CHIPS_PAID:
                raise InputError(f"a round's payouts have {MOST_CHIPS_PAID:,} chips at most")
    times = _read_times(fields["seconds"], len(acts)) if "seconds" in fields else None

    def role(act: a.PlayerAct) -> tuple[int, bool]:
        return act.seat, isinstance(act, a.Fold | a.Raise)

    given = {
        role(each)
        for each in acts
        if isinstance(each, a.Fold | a.Raise | a.Add | a.Pinch | a.Approve)
    }

    def play(act: Act, ms: int | None = None) -> None:
        nonlocal table
        table = apply(table, act)
        last = timed[-1].ms if timed else 0
        timed.append(TimedAct(last + 1000 * (times is None) if ms is None else ms, act))

    def decide(seats: Iterable[int]) -> None:
        for seat in seats if table.setup.procedure.hand_size and not fields["recorded"] else ():
            if seat and not table.places[seat].decided and (seat, True) not in given:
                play(decision(table, seat))

    for at, (place, act) in enumerate(zip(places, acts, strict=True)):
        with at_key(place):
            decide([act.seat] if isinstance(act, a.Settle) else [])
            play(act, times[at] if times else None)
        while not fields["recorded"] and (
            due := [e for e in players_due(table) if role(e) not in given]
        ):
            # In the order of settling, so that the folds have one order to be taken in.
            play(due[-1 if table.setup.rules.settle_from is Side.RIGHT else 0])
    ends = "acts" in fields and not (fields["cut_short"] or table.work)
    decide(table.setup.players if ends else ())
    return timed


def _read_rules(game: Game, fields: Fields, house: Rules) -> Rules:
    """A file that holds a game's rules takes nothing from the house."""
    table = read_table(fields.get(TABLE, {})) if fields.keys() & {"rules", TABLE} else house
    try:
        return read_rules(game, fields.get("rules", fields_of(game, house)), table)
    except FieldError as error:
        key = ("rules", *error.key[1:]) if error.key[0] == game.id else error.key
        raise FieldError(key, error.cause) from None


def read_round(text: str, games: Sequence[Game], house: Mapping[str, Rules]) -> RoundFile:
    """Reads a round under the rules that it holds, or else under the house's."""
    fields = known_keys(parse_toml(text), _KEYS)
    by_id = {game.id: game for game in games}
    game = by_id.get(str(fields.get("game", "")).strip().lower())
    if not (game and game.live and (procedure := game.live.procedure)):
        raise FieldError(("game",), f"give {either(by_id)}")
    rules = _read_rules(game, fields, house.get(game.id, game.rules))
    for key in ("recorded", "cut_short", "cards_only"):
        with at_key(key):
            fields[key] = read_switch(fields.get(key, False))
    deal = _read_deal(procedure, rules, fields)
    acts = _read_acts(open_table(procedure, rules, deal), fields)
    return RoundFile(
        game.live,
        procedure,
        rules,
        Round(deal, tuple(acts), fields["cut_short"]),
        has_acts="acts" in fields,
        has_own_rules="rules" in fields,
    )


def load_round(file: Path, games: Sequence[Game], house: Mapping[str, Rules]) -> RoundFile:
    data = read_file(file, LARGEST_FILE)
    try:
        return read_round(read_text(data)[0], games, house)
    except InputError as error:
        raise InputError(f"{file.name}: {error}") from None


def _seat_fields(setup: Setup, number: int) -> Fields:
    seat = setup.players[number]
    procedure = setup.procedure
    fields: Fields = {
        "cards": spell(seat.cards),
        "folds": seat.folded,
        "misdeal": number in setup.misdealt,
        "exposed": bool(setup.deal.planned(TroubleKind.EXPOSED, number)),
    }
    if wrong := setup.deal.planned(TroubleKind.WRONG_RAISE, number):
        fields["raises"] = write_amount(wrong.cents)
    for key, kind in _MEDDLING.items():
        own = (each for each in setup.deal.troubles if (each.kind, each.seat) == (kind, number))
        fields[key] = {each.bet: write_amount(each.cents) for each in own}
    fields = {key: value for key, value in fields.items() if value}
    if procedure.sets_hands and not (seat.folded or number in setup.misdealt):
        fields["pile"] = spell(seat.cards[place] for place in seat.pile)
    bets = {**seat.bets, TOKE: setup.deal.for_dealer.get(number, 0)}
    return {**fields, "bets": {bet: write_amount(cents) for bet, cents in bets.items() if cents}}


def write_round(game: Game, setup: Setup, stored: Round) -> str:
    """Writes a round with its times and its rules, so that it replays exactly anywhere."""
    return tomli_w.dumps(
        {
            "game": game.id,
            "dealer": spell(stored.deal.dealer),
            "acts": [write_act(setup, each.act) for each in stored.acts],
            "seconds": [each.ms / 1000 for each in stored.acts],
            "recorded": True,
            **({"cut_short": True} if stored.cut_short else {}),
            **({"cards_only": True} if stored.deal.cards_only else {}),
            **(
                {"money": money}
                if (money := [*map(transaction_fields, stored.deal.transactions)])
                else {}
            ),
            "seats": {str(number): _seat_fields(setup, number) for number in setup.players},
            "rules": fields_of(game, setup.rules),
            TABLE: table_fields(setup.rules),
        }
    )
