"""The flat stage: its strip of ground and the props scattered along it."""

from art.canvas import Canvas, sheet
from art.scenery import meadow
from art.tiles.meadow import EARTH, PEBBLE, PEBBLES, TURF


def ground() -> Canvas:
    """64x32: turf over earth, then a row of earth that also tiles downwards."""
    picture = sheet([[EARTH] * 4] * 2, 4, 16, 16)
    for x in range(0, 64, 16):
        picture.stamp(TURF.mirrored() if x == 32 else TURF, x, 0)
    for stone, x, y in ((PEBBLE, 10, 11), (PEBBLES, 40, 10), (PEBBLES, 2, 21), (PEBBLE, 26, 25),
                        (PEBBLE, 50, 18)):
        picture.stamp(stone, x, y)
    return picture


def props() -> Canvas:
    """Eight 32x32 cells, each with a prop standing on its bottom edge."""
    cells = []
    for prop in (meadow.bush(), meadow.flowers(), meadow.fence(), meadow.ROCK, meadow.STUMP,
                 meadow.sapling(), meadow.berry_bush(), meadow.MUSHROOMS):
        cells.append(Canvas(32, 32))
        cells[-1].stand(prop)
    return sheet([cells], 8, 32, 32)
