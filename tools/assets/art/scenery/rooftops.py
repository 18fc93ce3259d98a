"""Rooftop scenery: chimneys, lamps, washing, windows and clockwork."""

import math

from art.canvas import Canvas, sprite, sprites
from art.palette import (AZURE, BLUSH, CLAY, COBALT, CREAM, GOLD, HAZE, MIST, PALE, PANEL, PLUM, SAND, SKY,
                         SLATE, SOIL, UMBER, WINE, Colour, mix)
from art.scenery.solids import gear
from art.tiles.style import Scenery

# Brass and terracotta are too near the colour of the cat, so moonlight turns them blue.
MOONLIT = {SAND: MIST, CLAY: HAZE, SOIL: SLATE}

POTS, VENT, GERANIUM, MILK, PIGEON, VALVE, WEEDS = sprites("""
    addds...... ......... .b..b.. ........ ......... ......... .......
    .dds....... ..44443.. bcbbcb. ........ ......... ......... .......
    .ads....... .4433332. .bf.bf. .44..... .....44.. .aaaadd.. .......
    .ads..addds .4332211. .fgfgf. .cc..... ....44k4a ....3.... .......
    .ads...dds. .4332211. ..fgf.. .c5..... ....t44.. ....3.... ..t....
    .ads...ads. .433.22.. adddds. ccc5.... ..33444.. .4444433. ..t..t.
    .dds...ads. .433..... .adds.. cSS5.... 2333344.. .4333332. t.t.t..
    .dds...dds. .433..... .ddds.. ccc5.... ..22244.. .43...32. .tptp..
    33333333322 443332... .ddss.. ccc5.554 ....a.... 4432.4322 ..ppp..
""")

LAMP = sprite("""
    ....3....
    ..33322..
    .3333222.
    ..SiiSz..
    ..icciS..
    ..SiiSz..
    ...SSz...
    ...332...
""")

WINDOW = sprite("""
    ...2222...
    ..2yy2y2..
    .2yyy2yy2.
    .2yyy2yy2.
    .22222222.
    .2yyy2yy2.
    .2ooy2yo2.
    .2ooo2oo2.
    .22222222.
""")

SHIRT, SOCK = sprites("""
    55.55.55 bb.
    55555555 cc.
    55555554 bb.
    .555554. bb.
    .555554. bbb
    .555544. .bb
    .554444. ...
""")


def _steel_gear(radius: int, teeth: int, turn: float = 0.0) -> Canvas:
    picture = gear(radius, teeth, MIST, turn)
    picture.paint(gear(radius, teeth, HAZE, turn), 1, 1)
    return picture


def _railing() -> Canvas:
    picture = Canvas(32, 12)
    picture.rect(1, 3, 30, 1, MIST)
    picture.rect(1, 9, 30, 1, HAZE)
    for x in range(1, 32, 5):
        picture.rect(x, 4, 1, 8, HAZE)
    for x in (1, 31):
        picture.rect(x - 1, 1, 2, 11, HAZE)
        picture.rect(x - 1, 0, 2, 2, MIST)
    return picture


def _skylight() -> Canvas:
    picture = Canvas(26, 11)
    picture.ellipse(13, 11, 12, 11, HAZE)
    picture.ellipse(13, 11, 10.5, 9.5, mix(AZURE, SLATE, 0.55))
    picture.ellipse(13, 11, 6, 6, mix(AZURE, SLATE, 0.25))
    for end in ((6, 3), (13, 1), (20, 3)):
        picture.line((13, 10), end, SLATE)
    picture.rect(0, 9, 26, 2, HAZE)
    return picture


def _lamp_post() -> Canvas:
    picture = Canvas(9, 30)
    picture.stamp(LAMP)
    picture.rect(4, 8, 1, 22, MIST)
    picture.rect(2, 11, 5, 1, HAZE)
    picture.rect(3, 25, 3, 5, HAZE)
    return picture


def _aerial() -> Canvas:
    picture = Canvas(15, 28)
    picture.rect(7, 0, 1, 28, MIST)
    for y, half in ((3, 4), (7, 6), (11, 5)):
        picture.line((7 - half, y + 1), (7 + half, y - 1), HAZE)
    picture.rect(6, 25, 3, 3, HAZE)
    return picture


def _washing() -> Canvas:
    picture = Canvas(32, 22)
    for x in range(32):
        picture.put(x, 1 + round(3 * math.sin(x * math.pi / 31)), HAZE)
    for x in (0, 31):
        picture.rect(x, 0, 1, 22, HAZE)
    picture.stamp(SHIRT, 5, 4)
    picture.stamp(SHIRT.recoloured({PALE: mix(SKY, HAZE, 0.4), MIST: HAZE}), 15, 5)
    picture.stamp(SOCK.recoloured({BLUSH: mix(BLUSH, HAZE, 0.3)}), 26, 3)
    return picture


def _gearing() -> Canvas:
    picture = Canvas(32, 26)
    picture.stamp(_steel_gear(7, 6).faded(PLUM, 0.45), 18, 12)
    picture.polygon(((12, 10), (18, 26), (6, 26)), SLATE)
    picture.stamp(_steel_gear(11, 8).faded(PLUM, 0.25), 1, 0)
    return picture


def _chimney() -> Canvas:
    picture = Canvas(48, 64)
    for x, y, radius in ((22, 17, 3), (26, 12, 4), (33, 8, 5), (41, 6, 4)):
        picture.disc(x, y, radius, mix(HAZE, PLUM, 0.25))
        picture.disc(x - 1, y - 1, radius - 1, mix(HAZE, MIST, 0.3))
    brick = mix(PLUM, SLATE, 0.7)
    picture.rect(17, 30, 14, 34, brick)
    picture.rect(27, 30, 4, 34, mix(brick, PANEL, 0.35))
    for course, y in enumerate(range(35, 64, 4)):
        picture.rect(17, y, 14, 1, mix(brick, PANEL, 0.5))
        picture.rect(21 + course % 2 * 4, y, 1, 4, mix(brick, PANEL, 0.5))
    picture.rect(17, 30, 1, 34, HAZE)
    picture.rect(16, 30, 16, 2, SLATE)
    picture.stamp(POTS.recoloured(MOONLIT).faded(SLATE, 0.3), 19, 22)
    return picture


def _street_clock() -> Canvas:
    picture = Canvas(48, 60)
    picture.stamp(_steel_gear(9, 7).faded(PLUM, 0.5), 27, 14)
    picture.rect(22, 24, 4, 36, SLATE)
    picture.rect(22, 24, 1, 36, HAZE)
    picture.polygon(((21, 48), (27, 48), (30, 60), (18, 60)), SLATE)
    picture.rect(23, 0, 2, 3, MIST)
    for radius, colour in ((13, SLATE), (12, HAZE), (10, mix(CREAM, HAZE, 0.55))):
        picture.disc(24, 15, radius, colour)
    for hour in range(12):
        angle = hour * math.tau / 12 + 0.01
        picture.put(math.floor(24 + 8.3 * math.cos(angle)), math.floor(15 + 8.3 * math.sin(angle)), HAZE)
    for end in ((24, 8), (20, 13)):
        picture.line((24, 15), end, PANEL)
    return picture


def _suspended(weight: Canvas, drop: int) -> Canvas:
    picture = Canvas(weight.width, drop + weight.height)
    picture.rect(weight.width // 2, 0, 1, drop + 2, HAZE)
    picture.stand(weight)
    return picture


def _weather_vane(step: int) -> Canvas:
    """It swings in the wind. Small scenery is never round and toothed, which would pass for a spiked ball."""
    picture = Canvas(16, 16)
    picture.rect(7, 2, 2, 14, HAZE)
    picture.rect(5, 15, 6, 1, HAZE)
    picture.rect(4, 10, 8, 1, HAZE)
    reach = (7, 6, 4, 6)[step]
    picture.rect(8 - reach, 4, 2 * reach, 1, MIST)
    picture.rect(8 - reach, 2, 2, 5, MIST)
    picture.rect(5 + reach, 3, 2, 3, MIST)
    return picture


def _arched_window(glass: Colour) -> Canvas:
    """Glazed, barred and flush with the bricks. A sill would look like a ledge."""
    picture = Canvas(18, 28)
    for inset, colour in ((0, mix(UMBER, WINE, 0.7)), (1, UMBER), (2, glass)):
        picture.disc(9, 9, 9 - inset, colour)
        picture.rect(inset, 9, 18 - 2 * inset, 19 - inset, colour)
    for start, end in (((3, 15), (6, 12)), ((11, 23), (14, 20))):
        picture.line(start, end, mix(glass, PALE, 0.15))
    picture.rect(8, 2, 2, 24, UMBER)
    for y in (9, 17):
        picture.rect(2, y, 14, 1, UMBER)
    return picture


def scenery() -> Scenery:
    return Scenery(
        small=[piece.recoloured(MOONLIT)
               for piece in (WEEDS, POTS, VENT, POTS.mirrored(), GERANIUM, VALVE, MILK, PIGEON)],
        wide=(_railing().faded(PLUM, 0.35), _skylight()),
        tall=(_lamp_post(), _aerial()),
        medium=(_washing(), _gearing()),
        large=(_chimney(), _street_clock()),
        hanging=(WEEDS.flipped(), _suspended(GERANIUM.recoloured(MOONLIT), 5),
                 _suspended(LAMP, 14), _suspended(LAMP, 8)),
        on_wall=(WINDOW.faded(SLATE, 0.6), WINDOW.faded(COBALT, 0.8)),
        in_ground=[_arched_window(glass) for glass in (mix(PANEL, PLUM, 0.4), mix(PANEL, COBALT, 0.4),
                                                       mix(mix(WINE, SOIL, 0.5), GOLD, 0.28))],
        animated=[_weather_vane(step) for step in range(4)])
