"""Cuts down the ICU data library that Qt's Linux build links to.

It is 32 MB of names, calendars and code pages. This app needs only the order of words and the
names of encodings, and ICU falls back to its root locale for one that it lacks.
"""

import re
import struct
import subprocess
from pathlib import Path

_KEPT = (b"cnvalias.icu", b"coll/root.res", b"coll/ucadata.icu")
_ALIGN = 16
_MAGIC = b"CmnD"
_MAGIC_AT = 12


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % _ALIGN)


def read_package(library: bytes) -> tuple[bytes, dict[bytes, bytes]]:
    """The header and the named items of the data package that a library holds.

    After the header come a count and, for each item, the offsets of its name and of its data.
    """
    start = library.index(_MAGIC) - _MAGIC_AT
    table = start + struct.unpack_from("=H", library, start)[0]
    (count,) = struct.unpack_from("=I", library, table)
    offsets = [table + each for each in struct.unpack_from(f"={2 * count}I", library, table + 4)]
    names = (library[at : library.index(0, at)] for at in offsets[::2])
    starts = offsets[1::2]
    items = (library[at:end] for at, end in zip(starts, [*starts[1:], None], strict=True))
    return library[start:table], dict(zip(names, items, strict=True))


def write_package(header: bytes, items: dict[bytes, bytes]) -> bytes:
    names_at = 4 + 8 * len(items)
    names = b"".join(name + b"\0" for name in items)
    data_at = len(_padded(bytes(names_at) + names))
    table = struct.pack("=I", len(items))
    for name, data in items.items():
        table += struct.pack("=II", names_at, data_at)
        names_at += len(name) + 1
        data_at += len(_padded(data))
    return header + _padded(table + names) + b"".join(map(_padded, items.values()))


def trim(source: Path, target: Path) -> None:
    """Links a library of the same name around the items that are kept."""
    header, items = read_package(source.read_bytes())
    kept = {name: data for name, data in items.items() if name.partition(b"/")[2] in _KEPT}
    if len(kept) != len(_KEPT):
        raise SystemExit(f"{source.name} has changed: check the list in {Path(__file__).name}")
    version = re.findall(r"\d+", source.name)[0]
    symbol, work = f"icudt{version}_dat", target.parent
    (work / "icu.dat").write_bytes(write_package(header, kept))
    assembly = f"""
        .section .rodata
        .balign {_ALIGN}
        .globl {symbol}
        .type {symbol}, %object
        {symbol}: .incbin "icu.dat"
        .size {symbol}, . - {symbol}
    """
    subprocess.run(["as", "-o", "icu.o"], input=assembly + "\n", text=True, cwd=work, check=True)
    link = ["ld", "-shared", "-z", "noexecstack", "-soname", target.name, "-o", target.name]
    subprocess.run([*link, "icu.o"], cwd=work, check=True)
