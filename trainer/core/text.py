"""Reads text as people save it: UTF-8 or UTF-16, with or without a mark, or Windows-1252."""

import codecs
import unicodedata

from trainer.core.errors import InputError

LONGEST_NAME = 80

_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def wide_encoding(start: bytes) -> str | None:
    """The UTF-16 encoding that a file's first bytes show, if they show one."""
    if start.startswith(_MARKS):
        return "utf-16"
    if len(start) > 1 and (start[0] == 0) != (start[1] == 0):
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return None


def decode(data: bytes) -> str:
    """Turns a file's bytes into text.

    >>> decode("é".encode("utf-16")), decode("é".encode("utf-8-sig")), decode("é".encode("cp1252"))
    ('é', 'é', 'é')
    """
    try:
        return data.decode(wide_encoding(data) or "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def tidy(text: str, what: str = "name", longest: int = LONGEST_NAME) -> str:
    """One line, with single spaces and no unseen control characters."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    line = "".join(c for c in line if unicodedata.category(c) not in ("Cc", "Cs") and c != "\ufeff")
    if len(line) > longest:
        raise InputError(f"a {what} may have {longest} characters at most")
    return line.strip()


def plain_letters(text: str) -> str:
    """Folds text for searching. Without case or accents, so that munoz finds Muñoz."""
    return "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )
