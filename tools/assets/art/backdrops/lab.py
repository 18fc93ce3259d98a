"""Blueprint graph paper, with nothing in front of it."""

from art.backdrops.shapes import HEIGHT, WIDTH, layer
from art.canvas import Canvas
from art.palette import COBALT, NAVY, mix


def sky() -> Canvas:
    picture = Canvas(WIDTH, HEIGHT, NAVY)
    for spacing, strength in ((16, 0.16), (64, 0.3)):
        for offset in range(0, WIDTH, spacing):
            picture.rect(offset, 0, 1, HEIGHT, mix(NAVY, COBALT, strength))
            picture.rect(0, offset, WIDTH, 1, mix(NAVY, COBALT, strength))
    return picture


def nothing() -> Canvas:
    return layer(1)
