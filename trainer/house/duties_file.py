"""The keys of a round file that its duties bring: the list of them, a new deck and a guest's question."""

from msgspec import structs

from trainer.core.cards import read_cards
from trainer.core.deck import Deck
from trainer.core.duties import Duties, Duty, in_order
from trainer.core.errors import InputError, quoted
from trainer.core.language import Phrase, tr
from trainer.core.text import tidy
from trainer.core.words import either, listed
from trainer.house.toml_file import Fields, at_key, known_keys, read_switch
from trainer.table.guests import REPLIES
from trainer.table.new_deck import DeckFlaw, NewDeck, could_be
from trainer.table.round import Deal, GuestQuestion

DUTY_KEYS = ("duties", "taps_in", "unloaded", "new_deck", "question", "disputes")
LONGEST_WORDS = 120
_GOOD = "good"
_ROW_NUMBERS = ("1", "2", "3", "4")


def read_duties(value: object) -> Duties:
    """Reads a list of duties, or one text that names them."""
    typed = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    names = typed.lower().replace(",", " ").split()
    for name in names:
        if name not in list(Duty):
            raise InputError(
                tr("{typed} is no duty: they are {duties}", typed=quoted(name), duties=listed(Duty))
            )
    return in_order(map(Duty, names))


def _read_new_deck(value: object, deck: Deck) -> NewDeck:
    """Reads "good", or a flaw and its card. A row's number may follow a foreign joker."""
    flaw, *words = str(value).lower().split() or [""]
    if flaw == _GOOD and not words:
        return NewDeck()
    row = _ROW_NUMBERS.index(words.pop()) if len(words) > 1 and words[-1] in _ROW_NUMBERS else 0
    cards = read_cards(" ".join(words)) if words else ()
    if flaw not in list(DeckFlaw) or len(cards) != 1:
        examples = (_GOOD, "missing 7h", "doubled 2s", "foreign JK")
        raise InputError(tr("write it like {examples}", examples=either(map(quoted, examples))))
    new_deck = NewDeck(DeckFlaw(flaw), cards[0], row)
    if not could_be(new_deck, deck):
        raise InputError(tr("this game's deck cannot have that flaw"))
    return new_deck


def _read_player(value: object, deal: Deal) -> int:
    if str(value).strip() not in map(str, deal.players):
        raise InputError(tr("nobody sits at seat {seat}", seat=quoted(str(value))))
    return int(str(value))


def _read_words(value: object) -> str:
    words = tidy(value, Phrase("line"), LONGEST_WORDS) if isinstance(value, str) else ""
    if not words:
        raise InputError(tr("give some words"))
    return words


def _read_question(table: object, deal: Deal) -> GuestQuestion:
    fields = known_keys(table, ("seat", "asks", "replies"), "question")
    with at_key("question", "seat"):
        seat = _read_player(fields.get("seat", ""), deal)
    with at_key("question", "asks"):
        words = _read_words(fields.get("asks"))
    with at_key("question", "replies"):
        replies = fields.get("replies")
        if not isinstance(replies, list) or len(replies) != REPLIES:
            raise InputError(tr("give three replies, with the right one first"))
        right, second, third = map(_read_words, replies)
    return GuestQuestion(seat, words, (right, second, third))


def with_duties(deal: Deal, fields: Fields, deck: Deck) -> Deal:
    """Adds to a deal what a file says of its duties."""
    values = Fields()
    for key in ("duties", "taps_in", "unloaded", "new_deck", "disputes"):
        if key in fields:
            with at_key(key):
                values[key] = _read_value(key, fields[key], deal, deck)
    if "question" in fields:
        values["question"] = _read_question(fields["question"], deal)
    return structs.replace(deal, **values)


def _read_value(key: str, value: object, deal: Deal, deck: Deck) -> object:
    match key:
        case "duties":
            return read_duties(value)
        case "new_deck":
            return _read_new_deck(value, deck)
        case "disputes":
            return _read_player(value, deal)
        case _:
            return read_switch(value)


def _write_new_deck(new_deck: NewDeck) -> str:
    if not new_deck.flaw:
        return _GOOD
    row = _ROW_NUMBERS[new_deck.row] if new_deck.row else ""
    return f"{new_deck.flaw} {new_deck.card} {row}".strip()


def duty_fields(deal: Deal) -> Fields:
    """Writes a deal's duties, and what they bring, without what is empty."""
    fields: Fields = {
        "duties": [duty.value for duty in deal.duties],
        "taps_in": deal.taps_in,
        "unloaded": deal.unloaded,
        "disputes": deal.disputes,
    }
    if deal.new_deck:
        fields["new_deck"] = _write_new_deck(deal.new_deck)
    if question := deal.question:
        replies = list(question.replies)
        fields["question"] = {"seat": question.seat, "asks": question.words, "replies": replies}
    return {key: value for key, value in fields.items() if value}
