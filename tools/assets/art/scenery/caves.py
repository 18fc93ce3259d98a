"""Cave scenery: glowing fungi, blunt crystals and what the miners left behind."""

from art.canvas import Canvas, sprite, sprites
from art.palette import (AZURE, CLAY, COBALT, HAZE, ICE, LILAC, MINT, MIST, PANEL, PLUM, SKY, SLATE, SOIL,
                         TEAL, VIOLET, WHITE, mix)
from art.scenery.fossils import fossils
from art.scenery.solids import cluster
from art.tiles.style import Scenery

AMETHYST = (LILAC, VIOLET, PLUM)
SAPPHIRE = (SKY, AZURE, COBALT)

PEBBLES, GLOWCAPS, FERN, BUCKET, PICKAXE = sprites("""
    ........... ........... ......... ......... ..44443....
    ........... ........... ......... ......... .4..d.333..
    ........... ..mmm...... .tt...... ...333... ....d...3..
    ........... .mimmt..... t..t..tt. ..3...3.. .....d.....
    ........... mmmtttt.... t.tt.t..t .4444433. .....d.....
    ...443..... ...4...SS.. ...t.t.tt .4433332. .....s.....
    ..44333.... ...4..SiSz. ..pt.t... ..43332.. ......s....
    ..33332.43. ...3...4... ...ptp... ..33322.. ....33s3...
    .3333223332 ..33...3... ...ppp... ..33322.. ..33333222.
""")

CART, RUBBLE = sprites("""
    .......LL....Sz......... ........................
    ....SzLLvvP.SSzC.Lv..... ........................
    ...SSzLvvvPSSzzCLvvP.... ........................
    .4444444444444444444433. ........................
    ..32222222222222222222.. .........44433..........
    ..33333323333332333332.. .......444433333........
    ...3333323333332333322.. ......44433333332.......
    ...333332333333233322... ......43333333322.......
    ....2244222222244222.... ..443.33333333222.433...
    .....4224.....4224...... .44333233333322224333...
    .....4223.....4223...... .33332223332222233332.43
    sddsdd33sddsdds33ddsdds. t3332t2222222t2233222332
""")

# Scenery lamps burn cold, so that a warm glow always means a coin or a checkpoint.
LANTERN = sprite("""
    ..333..
    .33222.
    .tmmmt.
    .miiim.
    .miiim.
    .tmmmt.
    .33222.
""")

MOSS = sprite("""
    ptttpptttptp
    .ptp.pttp.t.
    ..t...tp..p.
    ..t...t.....
    ..p...t.....
    ......m.....
""")


def _mushroom(width: int, height: int) -> Canvas:
    """A tall blue bell: a flat cap in the green of the moss would pass for a ledge."""
    picture = Canvas(width, height)
    middle, cap = width // 2, width * 3 // 5
    for y in range(cap, height):
        along = (y - cap) / (height - cap)
        half = max(1, round(width * (0.06 + 0.07 * along ** 3)))
        x = middle + round(width * 0.3 * along * (1 - along))
        picture.rect(x - half, y, 2 * half, 1, HAZE)
        picture.rect(x - half, y, half, 1, MIST if along > 0.12 else SLATE)
    picture.ellipse(middle, cap, width * 0.4 - 1, width / 12, SLATE)
    dome = Canvas(width, cap)
    dome.ellipse(middle, cap, width * 0.4, cap, AZURE)
    dome.ellipse(middle - width / 14, cap * 0.72, width * 0.27, cap * 0.62, mix(AZURE, SKY, 0.35))
    spots = ((0.34, 0.5, 0.07), (0.56, 0.28, 0.05), (0.68, 0.68, 0.06), (0.47, 0.78, 0.04))
    for x_share, y_share, size in spots:
        dome.ellipse(x_share * width, y_share * cap, size * width, size * width * 0.7, mix(SKY, ICE, 0.5))
    picture.stamp(dome)
    return picture


def _lamp_post() -> Canvas:
    picture = Canvas(14, 30)
    picture.rect(1, 0, 3, 30, SOIL)
    picture.rect(1, 0, 1, 30, CLAY)
    picture.rect(0, 2, 13, 2, CLAY)
    picture.rect(9, 4, 1, 2, HAZE)
    picture.stamp(LANTERN, 6, 6)
    return picture


def _hanging_lantern() -> Canvas:
    picture = Canvas(7, 24)
    for y in range(17):
        picture.put(3, y, HAZE if y % 3 else SLATE)
    picture.stamp(LANTERN, 0, 17)
    return picture


def _glow_worms(*lengths: int) -> Canvas:
    picture = Canvas(4 * len(lengths), max(lengths) + 2)
    for thread, length in enumerate(lengths):
        picture.rect(4 * thread + 1, 0, 1, length, mix(TEAL, COBALT, 0.3))
        picture.put(4 * thread + 1, length // 2, MINT)
        picture.rect(4 * thread + 1, length, 1, 2, ICE)
    return picture


def _twinkle(size: int) -> Canvas:
    picture = Canvas(16, 16)
    picture.stand(cluster(14, 10, AMETHYST))
    picture.line((9 - size, 6), (9 + size, 6), WHITE if size else LILAC)
    picture.line((9, 6 - size), (9, 6 + size), WHITE if size else LILAC)
    return picture


def scenery() -> Scenery:
    return Scenery(
        small=(PEBBLES, GLOWCAPS, FERN, GLOWCAPS.mirrored(), cluster(14, 9, SAPPHIRE), PEBBLES.mirrored(),
               BUCKET, PICKAXE),
        wide=(CART.faded(COBALT, 0.4), RUBBLE.faded(COBALT, 0.4)),
        tall=(_lamp_post().recoloured({CLAY: HAZE, SOIL: SLATE}), _mushroom(16, 22)),
        medium=(cluster(30, 26, AMETHYST).faded(COBALT, 0.35), cluster(28, 22, SAPPHIRE).faded(COBALT, 0.35)),
        large=(cluster(48, 50, AMETHYST).faded(COBALT, 0.45), _mushroom(46, 56).faded(COBALT, 0.45)),
        hanging=(MOSS, _glow_worms(6, 12, 8), _hanging_lantern(), _glow_worms(14, 27, 9, 20)),
        on_wall=(cluster(10, 7, SAPPHIRE).faded(COBALT, 0.4), LANTERN),
        in_ground=fossils(mix(PANEL, SLATE, 0.55), PANEL),
        animated=[_twinkle(size) for size in (0, 1, 2, 1)])
