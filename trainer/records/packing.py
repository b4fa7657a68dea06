"""Packs a small value into few bytes: MessagePack, deflated against the words that most hold."""

import zlib

import msgspec

from trainer.records.errors import DamagedRow

_CHECKSUM_BYTES = 4
_BARE = -zlib.MAX_WBITS
"""Deflate with no header, which would be a tenth of a small value."""
_WINDOW_BITS = 12
_MEMORY_LEVEL = 3
"""Values are small, and zlib's usual tables take longer to set up than a value does to pack."""

# Stored rows cannot be read without these, exactly as they are.
_COMMON_VALUES = [
    "chips",
    "stacks",
    "hand",
    "dealing",
    "table",
    "seats",
    "folded",
    "pile",
    "no_match",
    "round1",
    "round2",
    "round3",
    "round4",
    "procedure",
    "no-qualify",
    "big-bonus",
    {"kind": "seat", "dealer": [], "seat": {"cards": [], "bets": {"ante": 0, "bonus": 0}}},
    {"kind": "stopped", "cards_dealt": 0, "call": "round1", "card_ms": []},
    {"kind": "grouped", "groups": []},
    {"kind": "numbered", "number": 0},
    {"kind": "pointed", "spot": "seat1"},
    {"kind": "counted", "cents": 0},
    {"kind": "called", "options": []},
    {"kind": "chosen", "option": "raise"},
    {"kind": "moves", "moves": [{"bet": "ante", "action": "pay", "cents": 0}]},
    {"bet": "raise", "action": "push"},
    {"bet": "bonus", "action": "take"},
    [1, ["plain"], "answered", 2.0, False, False, "", 0, 0, 0, 1.0, None],
]
_COMMON = b"".join(map(msgspec.msgpack.encode, _COMMON_VALUES))


def _checksum(data: bytes, beside: tuple[object, ...]) -> bytes:
    of_columns = zlib.crc32(msgspec.msgpack.encode(beside))
    return zlib.crc32(data, of_columns).to_bytes(_CHECKSUM_BYTES)


def pack(value: object, *beside: object) -> bytes:
    """Packs a value for a row, with a checksum of it and of the columns `beside` it.

    >>> msgspec.msgpack.decode(unpack(pack({"kind": "chosen"}, 7), 7))
    {'kind': 'chosen'}
    """
    deflate = zlib.compressobj(wbits=-_WINDOW_BITS, memLevel=_MEMORY_LEVEL, zdict=_COMMON)
    data = deflate.compress(msgspec.msgpack.encode(value)) + deflate.flush()
    return data + _checksum(data, beside)


def check(data: bytes, *beside: object) -> None:
    """Raises `DamagedRow` unless a packed value, and the columns beside it, match its checksum."""
    if not isinstance(data, bytes) or data[-_CHECKSUM_BYTES:] != _checksum(
        data[:-_CHECKSUM_BYTES], beside
    ):
        raise DamagedRow


def unpack(data: bytes, *beside: object) -> bytes:
    """Gives back the MessagePack."""
    check(data, *beside)
    return zlib.decompressobj(_BARE, _COMMON).decompress(data[:-_CHECKSUM_BYTES])
