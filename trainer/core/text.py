"""Text as people save it and type it."""

import unicodedata

from trainer.core.errors import InputError

LONGEST_NAME = 80
_USUAL = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_UNSEEN = "\ufeff\u200b\u00ad\ufffe\uffff"


def read_text(data: bytes, most_mess: float = 0.2) -> tuple[str, str]:
    """Gives a file's text and its encoding, which must be UTF-8, UTF-16 or Windows-1252.

    Words in another code page read as a mess of signs, and are refused. Cards are signs anyway, and pass 1.

    >>> read_text("Name: Muñoz".encode("cp1252"))
    ('Name: Muñoz', 'cp1252')
    """
    # Imported late: the home screen reads no text file.
    from charset_normalizer import from_bytes

    found = from_bytes(data, threshold=most_mess, cp_isolation=_USUAL).best()
    if found is None:
        raise InputError("the text is not UTF-8, UTF-16 or Windows-1252")
    return str(found), found.encoding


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


def plain_letters(text: str) -> str:
    """Folds text for searching. Without case or accents, so that munoz finds Muñoz."""
    return "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )
