"""Where each tile is. Every tileset has this layout, so a map changes area by changing its tileset."""

from dataclasses import dataclass

TILE = 16
COLUMNS, ROWS = 16, 12

# A neighbour mask has one bit for each solid neighbour, clockwise from north as in a Tiled terrain set.
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
CORNERS = {NE: N | E, SE: S | E, SW: S | W, NW: N | W}
INTERIOR = 255
SURFACE = E | SE | S | SW | W


def blob_mask(mask: int) -> int:
    """Drops the corners that cannot be seen, which are those beside an open side. That leaves 47 masks."""
    for corner, sides in CORNERS.items():
        if mask & sides != sides:
            mask &= ~corner
    return mask


TERRAIN = {mask: tile for tile, mask in enumerate(sorted({blob_mask(mask) for mask in range(256)}))}
VARIANTS = {INTERIOR: (48, 49, 50, 51), SURFACE: (52, 53, 54)}
FILLER = (47, 140, 141, 142, 143)  # the interior and its variants as scenery, to paint over a sealed hollow
LEDGES = (56, 57, 58, 59)  # left end, middle, right end, single
SPIKES = {"up": 60, "down": 61, "left": 62, "right": 63}
WALL = {mask: tile for tile, mask in enumerate((m for m in range(256) if not m & (NE | SE | SW | NW)), 64)}
ANIMATION = (92, 93, 94, 95)
ANIMATION_FRAME_MS = 180
LADDER_TOP, LADDER_THROUGH_LEDGE, LADDER, LADDER_FOOT = 174, 175, 190, 191


@dataclass(frozen=True)
class Slope:
    """How far below the top of its tile a surface is, at each side."""

    left: int
    right: int


# Up and down at 45 degrees, then up and down over two tiles. Under each in the sheet is its filler.
_SLOPES = (Slope(16, 0), Slope(0, 16), Slope(16, 8), Slope(8, 0), Slope(0, 8), Slope(8, 16))
HILLSIDES = dict(enumerate(_SLOPES, 160))
RAMPS = dict(enumerate(_SLOPES, 168))

# Too steep to stand on: the upper tile of each pair, and the corners of all four.
CLIFF_UP, CLIFF_DOWN = 166, 167
CLIFF_SHAPES = {CLIFF_UP: ((8, 16), (16, 0), (16, 16)),
                CLIFF_DOWN: ((0, 0), (8, 16), (0, 16)),
                CLIFF_UP + COLUMNS: ((0, 16), (8, 0), (16, 0), (16, 16)),
                CLIFF_DOWN + COLUMNS: ((0, 0), (8, 0), (16, 16), (0, 16))}


@dataclass(frozen=True)
class Slot:
    """The rectangle of tiles that holds one piece of scenery."""

    column: int
    row: int
    width: int = 1
    height: int = 1


SMALL = tuple(Slot(column, 5) for column in range(8))
ON_WALL = (Slot(8, 5), Slot(9, 5))
ANIMATED = tuple(Slot(tile % COLUMNS, tile // COLUMNS) for tile in ANIMATION)
LARGE = (Slot(0, 6, 3, 4), Slot(3, 6, 3, 4))
MEDIUM = (Slot(6, 8, 2, 2), Slot(8, 8, 2, 2))
TALL = (Slot(10, 8, 1, 2), Slot(11, 8, 1, 2))
WIDE = (Slot(12, 9, 2, 1), Slot(14, 9, 2, 1))
IN_GROUND = (Slot(10, 6, 2, 2), Slot(12, 6, 2, 2), Slot(14, 6, 2, 2))
HANGING = (Slot(6, 6), Slot(7, 6), Slot(8, 6, 1, 2), Slot(9, 6, 1, 2))
