"""A felt's layout: where its spots are and what is printed on it. Read from the assets."""

from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct, structs

from trainer.core.assets import asset

WIDTH, HEIGHT = 1600, 640
"""Every layout is drawn on a felt of this size, with the dealer at the bottom."""


class Spot(Struct, frozen=True, forbid_unknown_fields=True):
    """A place for cards or chips, by its centre. Cards on it are as tall as it is."""

    at: tuple[float, float]
    size: tuple[float, float]
    shape: Literal["none", "circle", "small circle", "box", "seat"] = "none"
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

    at: tuple[tuple[float, float], ...]
    size: tuple[float, float]
    parts: dict[str, Spot]
    """Placed from their seat's centre."""


class Arc(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    at: tuple[float, float]
    size: float
    radius: float = 2600
    title: bool = False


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


@cache
def load_layout(name: str) -> Layout:
    """Reads a layout such as "lucky8/seat", or a full path, with its boxes and seats added to its spots."""
    layout = msgspec.toml.decode((asset("games") / f"{name}.toml").read_bytes(), type=Layout)
    if grid := layout.grid:
        for index in range(len(grid.rows) * len(grid.columns)):
            row, column = divmod(index, len(grid.columns))
            at = (grid.at[0] + column * grid.pitch[0], grid.at[1] + row * grid.pitch[1])
            layout.spots[f"box{index + 1}"] = Spot(at, grid.size, "box")
    if seats := layout.seats:
        for number, (x, y) in enumerate(seats.at, 1):
            layout.spots[f"seat{number}"] = Spot((x, y), seats.size, "seat", str(number))
            for name, part in seats.parts.items():
                at = (x + part.at[0], y + part.at[1])
                layout.spots[f"seat{number}.{name}"] = structs.replace(part, at=at)
    return layout
