"""Chooses the terrain and background-wall tile for each cell from its neighbours."""

from collections.abc import Callable

from art.tiles import layout
from maps.level import EMPTY, LEDGE, SOLID, SPIKES, WALL, Level, Tiles

# The plain tile's weight, then those of its variants.
WEIGHTS = {layout.INTERIOR: (70, 10, 10, 4, 1), layout.SURFACE: (6, 1, 2, 1)}
LEDGES = {(False, True): layout.LEDGE_LEFT, (True, True): layout.LEDGE_MIDDLE,
          (True, False): layout.LEDGE_RIGHT, (False, False): layout.LEDGE_SINGLE}
SIDES = layout.NEIGHBOURS[::2]


def _mask(x: int, y: int, joins: Callable[[int, int], bool]) -> int:
    return sum(1 << bit for bit, (dx, dy) in enumerate(layout.NEIGHBOURS) if joins(x + dx, y + dy))


def _solid(level: Level, x: int, y: int) -> int:
    mask = layout.blob_mask(_mask(x, y, lambda column, row: level.at(column, row) == SOLID))
    if mask not in WEIGHTS:
        return layout.TERRAIN[mask]
    tiles = (layout.TERRAIN[mask], *layout.VARIANTS[mask])
    return level.dice("variant", x, y).choices(tiles, WEIGHTS[mask])[0]


def terrain(level: Level) -> Tiles:
    tiles = {}
    for x, y in level.cells():
        character = level.at(x, y)
        if character == SOLID:
            tiles[x, y] = _solid(level, x, y)
        elif character == LEDGE:
            tiles[x, y] = LEDGES[level.at(x - 1, y) in (LEDGE, SOLID), level.at(x + 1, y) in (LEDGE, SOLID)]
        elif character in SPIKES:
            tiles[x, y] = layout.SPIKES[SPIKES[character]]
    return tiles


def _has_wall(level: Level, x: int, y: int) -> bool:
    """A cell that holds something else has wall behind it if most of the open cells around it do.

    A post of wall also carries on through it, and up to a ledge that it supports.
    """
    if level.at(x, y) in (WALL, EMPTY, SOLID):
        return level.at(x, y) == WALL
    if level.at(x, y) == LEDGE and level.at(x, y + 1) == WALL:
        return True
    seen = {}
    for dx, dy in SIDES:
        distance = 1
        while (character := level.at(x + dx * distance, y + dy * distance)) not in (WALL, EMPTY, SOLID):
            distance += 1
        seen[dx, dy] = character
    around = list(seen.values())
    in_post = seen[0, -1] == WALL and seen[0, 1] != EMPTY
    return in_post or around.count(WALL) > around.count(EMPTY)


def walls(level: Level) -> Tiles:
    cells = {(x, y) for x, y in level.cells() if _has_wall(level, x, y)}
    # Terrain has rounded corners, through which the sky would show.
    cells |= {(x, y) for x, y in level.cells() if level.at(x, y) == SOLID
              and {(x - 1, y), (x + 1, y)} & cells and {(x, y - 1), (x, y + 1)} & cells}

    def joins(x: int, y: int) -> bool:
        return (x, y) in cells or level.at(x, y) == SOLID

    sides = layout.N | layout.E | layout.S | layout.W
    return {(x, y): layout.WALL[_mask(x, y, joins) & sides] for x, y in cells}
