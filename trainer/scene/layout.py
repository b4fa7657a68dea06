"""A felt's layout: where its spots are and what is printed on it. Read from the assets."""

import re
from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct, structs

from trainer.core.assets import asset

WIDTH = 1600
HEIGHT = 640
"""A drill's layout is drawn on a felt of this size, with the dealer at the bottom."""
LIVE_HEIGHT = 800
"""A live table is as wide, and has room for its players and its rack."""
_RIM = (830, 450, 520, 3.4)
"""The live table's rim is a superellipse: its half width, depth, centre and power."""


def rim_height(x: float) -> float:
    """Gives how far down the live table's outer edge lies, at a place across it."""
    across, deep, centre, power = _RIM
    inside = max(0, 1 - (abs(x - WIDTH / 2) / across) ** power)
    return float(centre - deep * inside ** (1 / power))


class Spot(Struct, frozen=True, forbid_unknown_fields=True):
    """A place for cards or chips, by its centre. Cards on it are as tall as it is."""

    at: tuple[float, float]
    size: tuple[float, float]
    shape: Literal[
        "none",
        "circle",
        "small circle",
        "box",
        "seat",
        "bet",
        "hand",
        "rack",
        "shuffler",
        "discards",
        "sign",
    ] = "none"
    label: str = ""
    pays: str = ""
    """The bet whose odds are printed on the spot."""


class Grid(Struct, frozen=True, forbid_unknown_fields=True):
    """Boxes named box1, box2 and so on along each row, from the centre of the first."""

    at: tuple[float, float]
    size: tuple[float, float]
    pitch: tuple[float, float]
    columns: tuple[str, ...]
    rows: tuple[str, ...]


class Seats(Struct, frozen=True, forbid_unknown_fields=True):
    """Spots seat1, seat2 and so on from the dealer's left, each with parts such as seat1.ante."""

    most: int
    span: float
    pitch: float
    """Seats stand this far apart, or closer if the outer two would be more than `span` apart."""
    top: float
    drop: float
    """The height of the middle seat, and how much lower a seat at the end of the span lies."""
    size: tuple[float, float]
    parts: dict[str, Spot]
    """Placed from their seat's centre."""


class Arc(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    at: tuple[float, float]
    size: float
    radius: float = 2600
    title: bool = False
    faint: bool = False
    """Woven into the cloth, so that cards can lie on it."""


class PrintedPays(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a pay table is printed, by its top left corner."""

    bet: str
    title: str
    subtitle: str
    at: tuple[float, float]
    width: float
    height: float
    names: dict[str, str] = {}


class Layout(Struct, frozen=True, forbid_unknown_fields=True):
    cloth: str
    spots: dict[str, Spot]
    arcs: tuple[Arc, ...] = ()
    pays: tuple[PrintedPays, ...] = ()
    grid: Grid | None = None
    seats: Seats | None = None
    live: bool = False


def with_seats(name: str, seats: int) -> str:
    """Names a layout with only so many of its seats."""
    return f"{name}@{seats}"


@cache
def load_layout(name: str) -> Layout:
    """Reads a layout such as "lucky8/seat", or a full path, and adds its boxes and seats to its spots."""
    named = re.fullmatch("(.*?)(?:@([0-9]))?", name)
    file, count = named.groups() if named else (name, None)
    layout = msgspec.toml.decode((asset("games") / f"{file}.toml").read_bytes(), type=Layout)
    if grid := layout.grid:
        for index in range(len(grid.rows) * len(grid.columns)):
            row, column = divmod(index, len(grid.columns))
            at = (grid.at[0] + column * grid.pitch[0], grid.at[1] + row * grid.pitch[1])
            layout.spots[f"box{index + 1}"] = Spot(at, grid.size, "box")
    if layout.seats:
        _add_seats(layout, layout.seats, int(count or layout.seats.most))
    if layout.live:
        layout.spots.update(
            msgspec.toml.decode(
                (asset("games") / "any/dealer.toml").read_bytes(), type=dict[str, Spot]
            )
            | layout.spots
        )
    return layout


def _add_seats(layout: Layout, seats: Seats, count: int) -> None:
    pitch = min(seats.pitch, seats.span / max(1, count - 1))
    for number in range(1, count + 1):
        across = (number - (count + 1) / 2) * pitch
        x = WIDTH / 2 + across
        y = seats.top + seats.drop * abs(2 * across / seats.span) ** 2.6
        name = f"seat{number}"
        layout.spots[name] = Spot(
            (x, y), seats.size, "none" if layout.live else "seat", str(number)
        )
        for part, spot in seats.parts.items():
            layout.spots[f"{name}.{part}"] = structs.replace(
                spot, at=(x + spot.at[0], y + spot.at[1])
            )
        if layout.live:
            outwards = x + across * 0.03
            layout.spots[f"{name}.player"] = Spot((outwards, rim_height(outwards) - 24), (130, 92))
            layout.spots.setdefault(f"{name}.passed", Spot((x, y + 76), (190, 70)))
