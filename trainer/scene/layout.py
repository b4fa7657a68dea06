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

# The live table's rim is a superellipse.
_RIM_HALF_WIDTH = 830
_RIM_DEPTH = 450
_RIM_CENTRE = 520
_RIM_POWER = 3.4

_PLAYER_SIZE = (130, 92)
_PLAYER_LEAN = 0.03
"""A player sits further out than their seat, by this share of its distance from the middle."""
_PLAYER_ABOVE_RIM = 24
_PASSED_SIZE = (190, 70)
_PASSED_BELOW_SEAT = 76
_CUT_TAB_SIZE = (69, 28)
_CUT_TAB_CENTRE = LIVE_HEIGHT - 14
"""At the foot of each tube of the rack is a tab that takes a whole cut."""


def rim_height(x: float) -> float:
    """Gives how far down the live table's outer edge lies, at a place across it."""
    across = abs(x - WIDTH / 2) / _RIM_HALF_WIDTH
    inside = max(0, 1 - across**_RIM_POWER)
    return float(_RIM_CENTRE - _RIM_DEPTH * inside ** (1 / _RIM_POWER))


class Spot(Struct, frozen=True, forbid_unknown_fields=True):
    """A place for cards or chips, by its centre. Cards on it are as tall as it is.

    On a "bet", a "toke" or a "pay", chips stand at its foot and never reach beyond it.
    """

    at: tuple[float, float]
    size: tuple[float, float]
    shape: Literal[
        "none",
        "circle",
        "box",
        "bet",
        "toke",
        "pay",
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
    """The height of the middle seat."""
    drop: float
    """How much lower a seat at the end of the span lies."""
    size: tuple[float, float]
    parts: dict[str, Spot]
    """Placed from their seat's centre. They narrow with it, where seats stand closer."""
    curve: float = 2.6
    """The power by which seats drop towards the ends of their span."""


class Arc(Struct, frozen=True, forbid_unknown_fields=True):
    """Words that are printed on the felt along a curve."""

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
    """One felt: its cloth, its spots and its print."""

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


def _read_asset(name: str) -> bytes:
    return (asset("games") / f"{name}.toml").read_bytes()


@cache
def load_layout(name: str) -> Layout:
    """Reads a layout such as "lucky8/seat", or a full path, and adds its boxes and seats to its spots."""
    named = re.fullmatch("(.*)@([0-9])", name)
    file = named[1] if named else name
    layout = msgspec.toml.decode(_read_asset(file), type=Layout)
    if layout.grid:
        _add_boxes(layout, layout.grid)
    if layout.seats:
        count = int(named[2]) if named else layout.seats.most
        _add_seats(layout, layout.seats, count)
    if layout.live:
        _add_dealers_spots(layout)
    return layout


def _add_boxes(layout: Layout, grid: Grid) -> None:
    for index in range(len(grid.rows) * len(grid.columns)):
        row, column = divmod(index, len(grid.columns))
        x = grid.at[0] + column * grid.pitch[0]
        y = grid.at[1] + row * grid.pitch[1]
        layout.spots[f"box{index + 1}"] = Spot((x, y), grid.size, "box")


def _add_seats(layout: Layout, seats: Seats, count: int) -> None:
    pitch = min(seats.pitch, seats.span / max(1, count - 1))
    narrowing = pitch / seats.pitch
    for number in range(1, count + 1):
        across = (number - (count + 1) / 2) * pitch
        x = WIDTH / 2 + across
        y = seats.top + seats.drop * abs(2 * across / seats.span) ** seats.curve
        name = f"seat{number}"
        seat_width, seat_height = seats.size
        layout.spots[name] = Spot((x, y), (seat_width * narrowing, seat_height), label=str(number))
        for part, spot in seats.parts.items():
            width, height = spot.size
            at = (x + spot.at[0] * narrowing, y + spot.at[1])
            size = (width * narrowing, height)
            layout.spots[f"{name}.{part}"] = structs.replace(spot, at=at, size=size)
        player_x = x + across * _PLAYER_LEAN
        player_y = rim_height(player_x) - _PLAYER_ABOVE_RIM
        layout.spots[f"{name}.player"] = Spot((player_x, player_y), _PLAYER_SIZE)
        passed = Spot((x, y + _PASSED_BELOW_SEAT), _PASSED_SIZE)
        layout.spots.setdefault(f"{name}.passed", passed)


def _add_dealers_spots(layout: Layout) -> None:
    """Adds the spots that every live table has, where the layout has not placed them itself."""
    shared = msgspec.toml.decode(_read_asset("any/dealer"), type=dict[str, Spot])
    for name, spot in shared.items():
        layout.spots.setdefault(name, spot)
        if re.fullmatch("rack.[0-9]", name):
            x, _ = spot.at
            layout.spots[f"{name}.cut"] = Spot((x, _CUT_TAB_CENTRE), _CUT_TAB_SIZE)
