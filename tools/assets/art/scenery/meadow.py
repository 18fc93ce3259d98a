"""Meadow scenery: plants, weathered wood and stones."""

from collections.abc import Sequence

from art.canvas import Canvas, sprite, sprites
from art.palette import (BLUSH, CLAY, CREAM, GINGER, GOLD, GRASS, HAZE, ICE, LEAF, LIME, MIST, PALE, PINE,
                         ROSE, SAND, SOIL, UMBER, WHITE, WINE, mix)
from art.scenery.foliage import Clump, foliage
from art.scenery.fossils import fossils
from art.tiles.style import Scenery

# Bare wood is the colour of planks and of the cat, so wood that is only scenery is whitewashed.
WHITEWASH = {SAND: mix(ICE, WHITE, 0.5), CLAY: mix(PALE, MIST, 0.4), SOIL: MIST, UMBER: HAZE}

DAISY, POPPY, BLUEBELL, TUFT, TALL_TUFT = sprites("""
    ..c.. ..... ..L.. ....... ...l.....
    .ccc. ..... .LvL. ....... ...g...l.
    ccycc .b.b. ..L.. ....... l..g..g..
    .ccc. .RbR. .LvL. ....... g..g..g..
    ..c.. .RRR. .vfv. ....... .g.gg.g..
    ..f.. ..f.. ..f.. ...l... .g.fg.f.l
    ..f.g ..f.. g.f.. l..g..l .gffg.f.g
    g.fg. g.f.g .gf.g .g.g.g. ..ffgff.g
    .gf.. .gfg. ..fg. .gfgfg. ..fffffg.
    ..f.. ..f.. ..f.. ..fff.. ..ffffff.
""")

ROCK = sprite("""
    .......55555..........
    .....555555544........
    ....55555544443.......
    ...555544444443.......
    ...5544444444433......
    ..45444444444333......
    ..44444443444333.554..
    .g4444443444333355443.
    .gg444433333333344433.
    gfg3333333g33333g3333g
""")

STUMP = sprite("""
    ....aaaaaaaa......
    ...aaddddddaa.....
    ...daaaaaaaas..g..
    ...ddsddddsss.gl..
    ...dadddsdsssdf...
    ...dadddsddssd....
    ...ddddsdddss.....
    ..dddsdsddssss....
    .gddssdddsdssssg..
    gfds.gsddsg.ssgfg.
""")

MUSHROOMS = sprite("""
    ...aaaa.......
    .aacaaaad.....
    aaaaaacadd....
    dddddddddd....
    ....c5...aaa..
    ....cc..acadd.
    ...cc5....c...
    .g.cc5.g..c.g.
""")

SUNFLOWER, BIRDHOUSE, ROOTS = sprites("""
    ...y.y.y... .....t..... sddsssdds..
    ..yyyyyyy.. ....ttp.... .sd...sds..
    .yyosssoyy. ...ttapp... .d.....d...
    ..ysdsssy.. ..ttaaapp.. .d.....d...
    .yysssusyy. .ttaaaadpp. ..d...ds...
    ..yssuusy.. ...aauad... ..s...d.s..
    .yyosssoyy. ...auuud... ......d....
    ..yyyyyyy.. ...aauad... .......s...
    ...y.y.y... ...aaaad... ...........
    ........... ..sssssss.. ...........
""")

LEAFY_STALK = sprite("""
    ...f...
    gl.f...
    .ggf...
    ...f.lg
    ...fgg.
    ...f...
""")

BUTTERFLY = sprites("""
    cc.cc .....
    LcvcL .cvc.
    .LvL. .LvL.
""")


def bush() -> Canvas:
    return foliage(32, 18, ((16, 9, 8), (24, 13, 7), (8, 13, 7), (16, 17, 6)))


def berry_bush() -> Canvas:
    picture = foliage(26, 15, ((16, 8, 7), (8, 10, 7), (19, 13, 6)))
    for x, y in ((6, 8), (11, 11), (15, 5), (20, 10), (4, 12)):
        picture.rect(x, y, 2, 2, BLUSH)
        picture.put(x, y, CREAM)
    return picture


def flowers() -> Canvas:
    picture = Canvas(30, 12)
    for plant, x, y in ((TUFT, 0, 2), (BLUEBELL, 4, 3), (DAISY, 10, 2), (POPPY, 16, 2), (TUFT, 23, 2),
                        (DAISY.recoloured({CREAM: GOLD, GOLD: ROSE}), 21, 4)):
        picture.stamp(plant, x, y)
    return picture


def fence() -> Canvas:
    picture = Canvas(32, 15)
    for y in (4, 9):
        picture.rect(0, y, 32, 2, SAND)
        picture.rect(0, y + 2, 32, 1, CLAY)
    for x in (2, 14, 26):
        picture.rect(x, 1, 4, 14, SAND)
        picture.rect(x + 1, 0, 2, 1, SAND)
        picture.rect(x, 1, 1, 14, WHITE)
        picture.rect(x + 3, 1, 1, 14, CLAY)
        picture.put(x + 1, 5, SOIL)
        picture.put(x + 1, 10, SOIL)
    picture.stamp(TUFT, 15, 5)
    return picture.recoloured(WHITEWASH)


def sapling() -> Canvas:
    picture = Canvas(32, 32)
    picture.rect(14, 16, 3, 16, SOIL)
    picture.rect(14, 16, 1, 16, CLAY)
    picture.stamp(foliage(32, 24, ((16, 8, 7), (21, 14, 7), (10, 14, 7))))
    picture.stamp(TUFT, 15, 22)
    return picture


def _tree(clumps: Sequence[Clump]) -> Canvas:
    picture = Canvas(48, 64)
    for y in range(24, 64):
        half = 3 + max(0, y - 56) ** 2 // 14
        picture.rect(24 - half, y, 2 * half, 1, SOIL)
        picture.put(24 - half, y, CLAY)
        picture.rect(22 + half, y, 2, 1, UMBER)
        if y % 5 == 0:
            picture.rect(22 + y % 2, y, 2, 1, UMBER)
    for offset in (0, 1):
        picture.line((22, 47 + offset), (13, 37 + offset), SOIL)
        picture.line((26, 44 + offset), (34, 36 + offset), UMBER)
    picture.stamp(foliage(48, 48, clumps))
    return picture


def _on_stalk(head: Canvas, height: int, stalk: Canvas) -> Canvas:
    picture = Canvas(head.width, height)
    for y in range(height - stalk.height, 0, -stalk.height):
        picture.stamp(stalk, (head.width - stalk.width) // 2, y)
    picture.stamp(head)
    return picture


def _vine(length: int) -> Canvas:
    picture = Canvas(7, length)
    for y in range(0, length - 3, 6):
        picture.stamp(LEAFY_STALK, 0, y)
    return picture


def _butterfly(step: int) -> Canvas:
    picture = Canvas(16, 16)
    picture.stamp(DAISY, 2, 6)
    picture.stamp(BUTTERFLY[step % 2], 9, (2, 1, 1, 2)[step])
    return picture


def scenery() -> Scenery:
    oak = _tree(((24, 12, 11), (35, 21, 11), (12, 21, 11), (37, 31, 9), (11, 31, 9), (24, 27, 11)))
    cherry = _tree(((25, 19, 10), (35, 29, 10), (13, 28, 10), (24, 32, 9)))
    blossom = {mix(PINE, LEAF, 0.5): mix(WINE, BLUSH, 0.45), LEAF: mix(WINE, BLUSH, 0.75), GRASS: BLUSH,
               LIME: CREAM}
    return Scenery(
        small=(TUFT, TALL_TUFT, DAISY, POPPY, BLUEBELL, flowers().cropped(0, 0, 15, 12),
               MUSHROOMS.recoloured(WHITEWASH), STUMP.recoloured(WHITEWASH)),
        wide=(ROCK.faded(ICE, 0.35), fence()),
        tall=(_on_stalk(SUNFLOWER.recoloured({GOLD: CREAM, GINGER: PALE}), 24, LEAFY_STALK),
              _on_stalk(BIRDHOUSE, 28, sprite("ds")).recoloured(WHITEWASH)),
        medium=(bush(), sapling()),
        large=(oak, cherry.recoloured(blossom)),
        hanging=(ROOTS, _vine(12), _vine(24), _vine(30).mirrored()),
        on_wall=(ROOTS.faded(PALE, 0.6), _vine(12).faded(PALE, 0.3)),
        in_ground=fossils(mix(SOIL, CLAY, 0.45), SOIL),
        animated=[_butterfly(step) for step in range(4)])
