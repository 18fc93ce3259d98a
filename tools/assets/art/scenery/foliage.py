"""Leafy masses for bushes and trees, built from overlapping round clumps."""

import math
from collections.abc import Sequence

from art.canvas import Canvas
from art.palette import GRASS, LEAF, LIME, PINE, mix

Clump = tuple[float, float, float]  # centre x, centre y, radius


def foliage(width: int, height: int, clumps: Sequence[Clump]) -> Canvas:
    """Draws the clumps back to front. Each is four scalloped discs that shrink towards the light."""
    picture = Canvas(width, height)
    shades = ((mix(PINE, LEAF, 0.5), 0.0, 1.0), (LEAF, 0.12, 0.86), (GRASS, 0.3, 0.58), (LIME, 0.55, 0.18))
    for x, y, radius in clumps:
        for colour, shift, scale in shades:
            cx, cy, reach = x - shift * radius * 0.6, y - shift * radius, radius * scale
            picture.disc(cx, cy, max(1.0, reach - 1), colour)
            leaves = round(reach * 1.3) if reach > 2 else 0
            for leaf in range(leaves):
                angle = leaf * math.tau / leaves + x
                picture.disc(cx + (reach - 1.6) * math.cos(angle), cy + (reach - 1.6) * math.sin(angle),
                             1.9, colour)
    return picture
