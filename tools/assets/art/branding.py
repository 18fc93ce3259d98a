"""The title logo, whose letters follow the arc of a jump, and the application icon."""

import math

from art import cat
from art.backdrops.shapes import glow
from art.canvas import Canvas, Point, sprite
from art.palette import AZURE, CREAM, GINGER, GOLD, ICE, INK, RUST, SKY, WHITE, WINE, mix

PEN_RADIUS = 6.0
LETTER_GAP = 3

# The paths a round pen follows for each letter, in pixels.
STROKES: dict[str, list[list[Point]]] = {
    "H": [[(0, 0), (0, 32)], [(21, 0), (21, 32)], [(0, 16), (21, 16)]],
    "A": [[(0, 32), (0, 10), (2, 4), (7, 0), (14, 0), (19, 4), (21, 10), (21, 32)], [(0, 20), (21, 20)]],
    "N": [[(0, 32), (0, 0), (2, 0), (22, 32), (24, 32), (24, 0)]],
    "G": [[(20, 1), (15, 0), (8, 0), (3, 3), (0, 9), (0, 23), (3, 29), (8, 32), (16, 32), (21, 30), (23, 26),
           (23, 17), (15, 17)]],
    "T": [[(0, 0), (24, 0)], [(12, 0), (12, 32)]],
    "I": [[(0, 0), (0, 32)]],
    "M": [[(0, 32), (0, 0), (2, 0), (15, 20), (28, 0), (30, 0), (30, 32)]],
    "E": [[(19, 0), (0, 0), (0, 32), (19, 32)], [(0, 16), (14, 16)]],
}

HALF_FACE = sprite("""
    .oo..........
    oooo.........
    obboo........
    obbboo.......
    obbbboo......
    obcbboooorroo
    obccooooorror
    ooooooooooror
    oooooooooooor
    ooooooooooooo
    ooooookkkoooo
    rrrookkkkkooo
    oooookkkkkooo
    rroookkkkkooo
    oooookkkkkooc
    ooobbokkkoccc
    oobbbboocccRR
    roooooccccccR
    roooocccckcck
    .roocccccckkc
    ..rrccccccccc
    ....r55cccccc
""")


def _letter(strokes: list[list[Point]]) -> Canvas:
    """A bevelled letter, gold above and ginger below, on top of its own thickness."""
    width = round(max(x for stroke in strokes for x, _ in stroke)) + 12
    shape = Canvas(width, 44)
    for stroke in strokes:
        for (x0, y0), (x1, y1) in zip(stroke, stroke[1:]):
            for step in range(33):
                shape.disc(6 + x0 + (x1 - x0) * step / 32, 6 + y0 + (y1 - y0) * step / 32, PEN_RADIUS, GOLD)
    letter = Canvas(width, 49)
    for drop in range(5, 0, -1):
        letter.stamp(shape.recoloured({GOLD: WINE}), 0, drop)
    for x, y, _ in shape.pixels():
        colour = GOLD if y < 24 + 1.5 * math.sin(x / 2.2) else GINGER
        if not shape.filled(x, y - 2):
            colour = CREAM if colour == GOLD else GOLD
        elif not shape.filled(x + 1, y + 2):
            colour = GINGER if colour == GOLD else RUST
        letter.put(x, y, colour)
    return letter


def _bordered(picture: Canvas) -> Canvas:
    result = Canvas(picture.width, picture.height)
    for x, y, _ in picture.pixels():
        result.disc(x + 0.5, y + 0.5, 2.9, INK)
    result.stamp(picture)
    return result


def logo() -> Canvas:
    letters = [_letter(STROKES[name]) for name in "HANGTIME"]
    picture = Canvas(sum(letter.width + LETTER_GAP for letter in letters) - LETTER_GAP + 8, 80)
    left = 4
    for letter in letters:
        from_middle = (left + letter.width / 2) / picture.width * 2 - 1
        top = 7 + round(24 * from_middle ** 2)
        picture.stamp(letter, left, top)
        left += letter.width + LETTER_GAP
    picture = _bordered(picture)
    picture.stamp(cat.draw().cropped(0, 0, cat.CELL, cat.CELL).mirrored(), picture.width - 30, top - 25)
    return picture


def icon() -> Canvas:
    picture = Canvas(32, 32)
    for x, y in ((6, 6), (26, 6), (6, 26), (26, 26)):
        picture.disc(x, y, 6, mix(SKY, AZURE, 0.5))
    picture.rect(6, 0, 20, 32, mix(SKY, AZURE, 0.5))
    picture.rect(0, 6, 32, 20, mix(SKY, AZURE, 0.5))
    glow(picture, 16, 15, (17, 14), ICE, 0.25)
    face = Canvas(32, 32)
    face.stamp(HALF_FACE, 3, 5)
    face.stamp(HALF_FACE.mirrored(), 16, 5)
    for x in (9, 20):
        face.rect(x, 16, 2, 2, WHITE)
    picture.stamp(face.outlined())
    for x in (1, 27):
        picture.rect(x, 21, 4, 1, INK)
        picture.rect(x, 23, 4, 1, INK)
    return picture.scaled(8)
