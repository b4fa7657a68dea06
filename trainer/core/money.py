"""Money is integer cents. This reads and writes it as dollars."""

import re
import unicodedata

from trainer.core.errors import InputError, quoted

DOLLAR = 100
SMALLEST_PIECE = 50
_MOST_DIGITS = 9
_AMOUNT = (
    r"(?P<whole>[0-9]*|[1-9][0-9]{0,2}(?P<gap>[ ,.'’])[0-9]{3}(?:(?P=gap)[0-9]{3})*)"
    r"(?:(?P<point>[.,])(?P<cents>[0-9]{0,2}))?"
)


def dollars(cents: int, *, signed: bool = False) -> str:
    """Writes cents as dollars.

    >>> dollars(125000), dollars(3750), dollars(-500), dollars(500, signed=True)
    ('$1,250', '$37.50', '-$5', '+$5')
    """
    whole, part = divmod(abs(cents), DOLLAR)
    sign = "-" if cents < 0 else "+" if signed and cents else ""
    return f"{sign}${whole:,}" + (f".{part:02}" if part else "")


def read_amount(text: str) -> int:
    """Reads dollars as people type them, and refuses what could mean two things.

    >>> [read_amount(typed) for typed in ("37.5", "$37.50", "37,50", "1,250", "1 250")]
    [3750, 3750, 3750, 125000, 125000]
    """
    typed = unicodedata.normalize("NFKC", text).strip().removeprefix("$").removesuffix("$").strip()
    if typed.lstrip("$").startswith(("-", "−")):
        raise InputError(f"{quoted(text)} is negative: an amount is zero or more")
    found = re.fullmatch(_AMOUNT, typed)
    if not found or not re.search("[0-9]", typed) or found["gap"] == (found["point"] or ""):
        raise InputError(f"{quoted(text)} is not an amount: write dollars like 25, 37.50 or 1,250")
    whole = re.sub("[^0-9]", "", found["whole"])
    if len(whole) > _MOST_DIGITS:
        raise InputError(f"{quoted(text)} is too large an amount")
    if typed.count(".") == 1 and found["gap"] == "." and not found["point"]:
        raise InputError(
            f"{quoted(text)} could mean two things: write {whole}, or use two digits for cents"
        )
    return int(whole or 0) * DOLLAR + int((found["cents"] or "").ljust(2, "0"))


def read_bet(text: str) -> int:
    cents = read_amount(text)
    if not cents:
        raise InputError("a bet must be more than $0")
    if cents % SMALLEST_PIECE:
        raise InputError(f"no chips make {dollars(cents)}: the smallest piece is 50c")
    return cents
