"""Draws slopes and ramps, by sliding an area's edge or plank along the line that collides."""

import math

from art.canvas import Canvas
from art.palette import CLEAR
from art.tiles import fittings
from art.tiles.layout import TILE, Slope
from art.tiles.style import Style


def _surface(slope: Slope, x: int) -> int:
    """The first row of column `x` whose middle is not above the slope."""
    return math.ceil(slope.left + (slope.right - slope.left) * (x + 0.5) / TILE - 0.5)


def _filled(style: Style) -> Canvas:
    picture = Canvas(TILE, 2 * TILE)
    picture.stamp(style.fill)
    picture.stamp(style.fill, 0, TILE)
    return picture


def hillside(slope: Slope, style: Style) -> Canvas:
    """A slope's tile, above the filler into which its turf reaches."""
    picture = _filled(style)
    for x in range(TILE):
        top = _surface(slope, x)
        picture.rect(x, 0, 1, top, CLEAR)
        picture.stamp(style.top.cropped(x, 0, 1, TILE), x, top)
    return picture


def cliff(style: Style) -> Canvas:
    """Two tiles that rise to the right. They have a wall's face, to say that nobody stands here."""
    picture = _filled(style)
    for y in range(2 * TILE):
        left = TILE - 1 - y // 2
        picture.rect(0, y, left, 1, CLEAR)
        picture.stamp(style.left.cropped(0, y % TILE, TILE, 1), left, y)
        picture.put(left, y, style.outline)
    return picture


def ramp(slope: Slope, style: Style) -> Canvas:
    """A slanting ledge, above the tile into which its plank reaches."""
    picture = Canvas(TILE, 2 * TILE)
    for x in range(TILE):
        picture.stamp(fittings.PLANK.cropped(x, 0, 1, TILE), x, _surface(slope, x))
    return picture.recoloured(style.ledge_colours)
