"""A level as the parser leaves it: rows of characters, and objects measured in pixels."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from tiled import Value

Cell = tuple[int, int]
Tiles = dict[Cell, int]

SOLID, LEDGE, WALL, EMPTY = "#", "=", ":", "."
SPIKES = {"^": "up", "v": "down", "<": "left", ">": "right"}
TILE_CHARACTERS = {SOLID, LEDGE, WALL, EMPTY, *SPIKES}


class LevelError(Exception):
    """A mistake in a level's text. The message reads `file:line: cause`."""


@dataclass
class Thing:
    """A Tiled object: a path if it has one, otherwise a rectangle if it has a width, otherwise a point."""

    kind: str
    x: float
    y: float
    width: float = 0
    height: float = 0
    path: list[tuple[float, float]] = field(default_factory=list)
    loop: bool = False
    name: str = ""
    properties: dict[str, Value] = field(default_factory=dict)


@dataclass
class Level:
    area: str = ""
    scenery: float = 1.0
    seed: str = ""
    properties: dict[str, Value] = field(default_factory=dict)
    rows: list[str] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def at(self, x: int, y: int) -> str:
        """Outside the map counts as solid, so terrain runs off the screen without an edge."""
        return self.rows[y][x] if self.contains(x, y) else SOLID

    def cells(self) -> Iterator[Cell]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def dice(self, purpose: str, x: int, y: int) -> Random:
        """Each cell rolls its own dice, so editing one part of a level does not redecorate the rest."""
        return Random(f"{self.seed} {purpose} {x} {y}")
