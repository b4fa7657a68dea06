"""The deal of a round file: the dealer's cards, and each `[seats.N]` with its bets, hand and trouble."""

from collections.abc import Iterator
from itertools import islice

from msgspec import structs

from trainer.core.cards import Cards, spell
from trainer.core.deck import Deck
from trainer.core.errors import FieldError, InputError, shown_key
from trainer.core.language import tr, tr_count
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.house.money_file import read_transactions
from trainer.house.rules_file import LARGEST_BET
from trainer.house.toml_file import Fields, at_key, known_keys, read_switch, write_amount
from trainer.table.acts import TOKE
from trainer.table.notation import find_places, read_bet_name, read_cents
from trainer.table.procedure import Procedure
from trainer.table.round import Deal, Trouble, TroubleKind
from trainer.table.state import Setup

_LARGEST_BET_DEALT = 10 * LARGEST_BET
"""A bet may be over any table's limit, as trouble for the dealer to catch."""
_MEDDLING = {
    "late": TroubleKind.LATE_BET,
    "adds": TroubleKind.ADDED,
    "pinches": TroubleKind.PINCHED,
}
_HAND_KEYS = ("cards", "folds", "raises", "misdeal", "exposed")


def _cards_as_text(value: object) -> str:
    """Cards may be given as one text, or as a list of them."""
    if value is None:
        raise InputError(tr("this is missing"))
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)


def _seat_keys(procedure: Procedure) -> list[str]:
    keys = ["bets", *_MEDDLING]
    if procedure.hand_size:
        keys += _HAND_KEYS
    if procedure.sets_hands:
        keys.append("pile")
    return keys


def _describe_wrong_size(size: int, dealt: int, *, misdeal: bool) -> str:
    if misdeal:
        return tr(
            "a hand has {fewer} or {more} cards in a misdeal, not {dealt}",
            fewer=size - 1,
            more=size + 1,
            dealt=dealt,
        )
    return tr_count(
        "a hand has {count} card, not {dealt}",
        "a hand has {count} cards, not {dealt}",
        size,
        dealt=dealt,
    )


class _SeatReader:
    """Reads one seat's table of the file. Its errors name the key at fault."""

    def __init__(self, procedure: Procedure, rules: Rules, number: int, table: object) -> None:
        self._procedure = procedure
        self._rules = rules
        self._number = number
        self._path = ("seats", str(number))
        self._fields = known_keys(table, _seat_keys(procedure), *self._path)

    def read(self) -> tuple[Seat, list[Trouble]]:
        """Gives the seat as it is shown, and the trouble that is planned at it."""
        procedure = self._procedure
        bets = self._bets("bets")
        folds = self._switch("folds")
        raised = bets.pop(procedure.raise_bet, 0)
        if procedure.ante and procedure.ante not in bets:
            raise FieldError((*self._path, "bets"), tr("the player needs an ante"))
        with at_key(*self._path, "raises"):
            if "raises" in self._fields:
                raised = read_cents(str(self._fields["raises"]), self._rules.chips)
            if folds and raised:
                raise InputError(tr("a player who folds makes no raise"))
        troubles = list(self._troubles(bets, raised))
        seat = Seat(self._cards(), bets, folds)
        if folds or len(seat.cards) != procedure.hand_size:
            return seat, troubles
        return procedure.show_hand(self._rules, seat, self._pile(seat)), troubles

    def _switch(self, key: str) -> bool:
        with at_key(*self._path, key):
            return read_switch(self._fields.get(key, False))

    def _bets(self, key: str) -> dict[str, int]:
        amounts = self._fields.get(key)
        if not isinstance(amounts, dict) or not amounts:
            example = f"{{ {self._procedure.first_bets[0]} = 25 }}"
            raise FieldError(
                (*self._path, key), tr("give the bets, such as {example}", example=example)
            )
        bets: dict[str, int] = {}
        for typed, amount in amounts.items():
            with at_key(*self._path, key, shown_key(typed)):
                bet = read_bet_name(self._procedure, typed)
                cents = read_cents(str(amount), self._rules.chips)
                if bet in bets:
                    raise InputError(tr("given twice"))
                if not 0 < cents <= _LARGEST_BET_DEALT:
                    raise InputError(
                        tr("a bet runs from 50c to {most}", most=dollars(_LARGEST_BET_DEALT))
                    )
                bets[bet] = cents
        return bets

    def _troubles(self, bets: dict[str, int], raised: int) -> Iterator[Trouble]:
        procedure = self._procedure
        if self._switch("exposed"):
            yield Trouble(TroubleKind.EXPOSED, self._number)
        if raised and raised != bets[procedure.ante]:
            yield Trouble(TroubleKind.WRONG_RAISE, self._number, procedure.raise_bet, raised)
        for key, kind in _MEDDLING.items():
            if key not in self._fields:
                continue
            for bet, cents in self._bets(key).items():
                takes_it_all = kind is TroubleKind.PINCHED and cents >= bets.get(bet, 0)
                if bet not in procedure.first_bets or takes_it_all:
                    raise FieldError(
                        (*self._path, key, bet), tr("the player cannot do that to this bet")
                    )
                yield Trouble(kind, self._number, bet, cents)

    def _cards(self) -> Cards:
        size = self._procedure.hand_size
        if not size:
            return ()
        with at_key(*self._path, "cards"):
            deck = self._procedure.deck(self._rules)
            cards = deck.read(_cards_as_text(self._fields.get("cards")))
            misdeal = self._switch("misdeal")
            sizes = (size - 1, size + 1) if misdeal else (size,)
            if len(cards) not in sizes:
                raise InputError(_describe_wrong_size(size, len(cards), misdeal=misdeal))
        return cards

    def _pile(self, seat: Seat) -> tuple[int, ...] | None:
        if "pile" not in self._fields:
            return None
        with at_key(*self._path, "pile"):
            pile = _cards_as_text(self._fields["pile"])
            return find_places(self._procedure, seat, [pile])[0]


def _read_seats(
    procedure: Procedure, rules: Rules, dealer: Cards, value: object
) -> tuple[list[Seat], list[Trouble]]:
    """Gives every seat up to the last that is taken, and the trouble at them all."""
    keys = [str(number) for number in range(1, procedure.most_seats + 1)]
    tables = known_keys(value, keys, "seats")
    if not tables:
        raise FieldError(
            ("seats",), tr("give at least one, such as {example}", example="[seats.1]")
        )
    numbers = sorted(map(int, tables))
    seats = [Seat()] * numbers[-1]
    troubles = []
    dealt = dealer
    for number in numbers:
        seat, its_troubles = _SeatReader(procedure, rules, number, tables[str(number)]).read()
        seats[number - 1] = seat
        troubles += its_troubles
        dealt += seat.cards
        with at_key("seats", str(number), "cards"):
            procedure.deck(rules).check(dealt)
    return seats, troubles


def _with_suits(deck: Deck, dealer: Cards, seats: list[Seat]) -> tuple[Cards, list[Seat]]:
    """Gives suits to all hands at once, so that no card is dealt twice."""
    dealt = sum((seat.cards for seat in seats), dealer)
    suited = iter(deck.with_suits(dealt))

    def take(hand: Cards) -> Cards:
        return tuple(islice(suited, len(hand)))

    suited_dealer = take(dealer)
    return suited_dealer, [structs.replace(seat, cards=take(seat.cards)) for seat in seats]


def _take_out_tokes(seats: list[Seat]) -> dict[int, int]:
    """Takes the bets for the dealer out of the players' own, and gives them by seat."""
    tokes = {}
    for number, seat in enumerate(seats, 1):
        if TOKE in seat.bets:
            tokes[number] = seat.bets.pop(TOKE)
            if not seat.bets:
                raise FieldError(
                    ("seats", str(number), "bets"), tr("the player needs a bet of their own")
                )
    return tokes


def read_deal(procedure: Procedure, rules: Rules, fields: Fields, *, cards_only: bool) -> Deal:
    """Reads all that is settled before the first act, and refuses what could not have been dealt."""
    deck = procedure.deck(rules)
    with at_key("dealer"):
        dealer = deck.read(_cards_as_text(fields.get("dealer")))
        procedure.check_dealer(dealer)
    seats, troubles = _read_seats(procedure, rules, dealer, fields.get("seats", {}))
    dealer, seats = _with_suits(deck, dealer, seats)
    for_dealer = _take_out_tokes(seats)
    return Deal(
        dealer,
        tuple(seats),
        tuple(troubles),
        transactions=read_transactions(fields.get("money", []), rules, procedure.most_seats),
        for_dealer=for_dealer,
        cards_only=cards_only,
    )


def seat_fields(setup: Setup, number: int) -> Fields:
    """Writes one seat as its table in the file."""
    seat = setup.players[number]
    is_misdealt = number in setup.misdealt
    fields: Fields = {
        "cards": spell(seat.cards),
        "folds": seat.folded,
        "misdeal": is_misdealt,
        "exposed": bool(setup.deal.planned(TroubleKind.EXPOSED, number)),
    }
    wrong_raise = setup.deal.planned(TroubleKind.WRONG_RAISE, number)
    if wrong_raise:
        fields["raises"] = write_amount(wrong_raise.cents)
    troubles = [each for each in setup.deal.troubles if each.seat == number]
    for key, kind in _MEDDLING.items():
        fields[key] = {each.bet: write_amount(each.cents) for each in troubles if each.kind == kind}
    fields = {key: value for key, value in fields.items() if value}
    # A pile is written even when it is empty, since one that is left out is set for the player.
    if setup.procedure.sets_hands and not seat.folded and not is_misdealt:
        fields["pile"] = spell(seat.cards[place] for place in seat.pile)
    bets = {**seat.bets, TOKE: setup.deal.for_dealer.get(number, 0)}
    fields["bets"] = {bet: write_amount(cents) for bet, cents in bets.items() if cents}
    return fields
