"""Text as people save it and type it."""

import unicodedata

from charset_normalizer import from_bytes

from trainer.core.errors import InputError

LONGEST_NAME = 80
_USUAL = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_UNSEEN = "\ufeff\u200b\u00ad\ufffe\uffff"


def _best(data: bytes, most_mess: float) -> tuple[str, str]:
    found = from_bytes(data, threshold=most_mess, cp_isolation=_USUAL).best()
    if found is None:
        raise InputError("the text is not UTF-8, UTF-16 or Windows-1252")
    return str(found), found.encoding


def read_text(data: bytes) -> tuple[str, str]:
    """Gives a file's text and its encoding. Words in another code page read as a mess of signs, and are refused.

    >>> read_text("Name: Muñoz".encode("cp1252"))
    ('Name: Muñoz', 'cp1252')
    """
    return _best(data, 0.2)


def decode(data: bytes) -> str:
    """Turns bytes into text, however odd it looks: hands of cards are all signs."""
    return _best(data, 1)[0]


def tidy(text: str, what: str = "name", longest: int = LONGEST_NAME) -> str:
    """Makes one line, with single spaces and no unseen control characters.

    >>> tidy(" Al \\x1a Bo\\n")
    'Al Bo'
    """
    seen = (
        c
        for c in text
        if c.isspace() or not (unicodedata.category(c) in ("Cc", "Cs") or c in _UNSEEN)
    )
    line = unicodedata.normalize("NFC", " ".join("".join(seen).split()))
    if len(line) > longest:
        raise InputError(f"a {what} may have {longest} characters at most")
    return line


def tidy_badge(text: str) -> str:
    """Tidies a badge number, whose letters and digits are the same from any keyboard.

    >>> tidy_badge(" Ａ－１０４１"), tidy_badge("٤١")
    ('A-1041', '41')
    """
    return tidy(_in_plain_digits(text), "badge number")


def _in_plain_digits(text: str) -> str:
    return "".join(str(unicodedata.decimal(c, c)) for c in unicodedata.normalize("NFKC", text))


def badge_key(badge: str) -> str:
    """Gives what is the same for two spellings of one badge number."""
    return _in_plain_digits(badge).casefold()


def plain_letters(text: str) -> str:
    """Folds text for searching. Without case or accents, so that munoz finds Muñoz."""
    return "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )
