"""Meadow scenery: plants, weathered wood and stones."""

from art.canvas import Canvas, sprite, sprites
from art.palette import BLUSH, CLAY, CREAM, GOLD, ROSE, SAND, SOIL, mix
from art.scenery.foliage import foliage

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
        picture.rect(x, 1, 1, 14, mix(SAND, CREAM, 0.4))
        picture.rect(x + 3, 1, 1, 14, CLAY)
        picture.put(x + 1, 5, SOIL)
        picture.put(x + 1, 10, SOIL)
    picture.stamp(TUFT, 15, 5)
    return picture


def sapling() -> Canvas:
    picture = Canvas(32, 32)
    picture.rect(14, 16, 3, 16, SOIL)
    picture.rect(14, 16, 1, 16, CLAY)
    picture.stamp(foliage(32, 24, ((16, 8, 7), (21, 14, 7), (10, 14, 7))))
    picture.stamp(TUFT, 15, 22)
    return picture
