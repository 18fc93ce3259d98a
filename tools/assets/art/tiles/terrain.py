"""Draws one terrain or background-wall tile from its neighbour mask and an area's style."""

from art.canvas import Canvas
from art.palette import CLEAR
from art.tiles.layout import CORNERS, E, N, NE, NW, S, SE, SW, TILE, W
from art.tiles.style import Style

LAST = TILE - 1
RAGGED_EDGE = (1, 1, 0, 0, 0, 1, 2, 2, 2, 1, 0, 0, 1, 1, 2, 2)
CORNER_PIXELS = {NW: (0, 0), NE: (LAST, 0), SE: (LAST, LAST), SW: (0, LAST)}
EDGES = {N: (0, 0, TILE, 1), S: (0, LAST, TILE, 1), W: (0, 0, 1, TILE), E: (LAST, 0, 1, TILE)}


def _inner_corner(tile: Canvas, corner: int, style: Style) -> None:
    """Joins the strips of the two neighbours that meet here, with a mitre."""
    corner_x, corner_y = CORNER_PIXELS[corner]
    level_strip = style.top if corner_y == 0 else style.bottom.flipped()
    for y in range(TILE):
        for x in range(TILE):
            across, down = abs(x - corner_x), abs(y - corner_y)
            colour = level_strip.get(x, down) if down >= across else style.left.get(across, y)
            if colour != CLEAR and across + down < 9 and across < 5:
                tile.put(x, y, colour)


def solid(mask: int, style: Style) -> Canvas:
    tile = Canvas(TILE, TILE)
    tile.stamp(style.fill)
    for corner, sides in CORNERS.items():
        if mask & (sides | corner) == sides:
            _inner_corner(tile, corner, style)
    strips = ((W, style.left, 0, 0), (E, style.left.mirrored(), TILE - style.left.width, 0),
              (S, style.bottom, 0, TILE - style.bottom.height), (N, style.top, 0, 0))
    for side, strip, x, y in strips:
        if not mask & side:
            tile.stamp(strip, x, y)
    for side in (W, E):
        if not mask & side:
            tile.rect(*EDGES[side], style.outline)
    for corner, sides in CORNERS.items():
        if not mask & sides:
            x, y = CORNER_PIXELS[corner]
            tile.put(x, y, CLEAR)
            tile.put(abs(x - 1), abs(y - 1), style.outline)
    return tile


def wall(mask: int, style: Style) -> Canvas:
    """Open sides are left ragged, unlike anything that can be stood on."""
    tile = Canvas(TILE, TILE)
    for x, y, colour in style.wall.pixels():
        reaches = ((N, y, x), (S, LAST - y, x), (W, x, y), (E, LAST - x, y))
        depth = min((inward - RAGGED_EDGE[along] for side, inward, along in reaches
                     if not mask & side), default=TILE)
        if depth >= 0:
            tile.put(x, y, colour if depth else style.wall_edge)
    return tile
