"""Rooftop terrain: brick walls with stone corners, under green copper shingles."""

from art.canvas import Canvas, sprite, sprites
from art.palette import COBALT, HAZE, INK, NAVY, PLUM, UMBER, WINE, Colour, mix
from art.tiles.style import Style

TOP = sprite("""
    kkkkkkkkkkkkkkkk
    iiiiiiiiiiiiiiii
    mmmmmmmtmmmmmmmt
    pppppppppppppppp
    mtttmtttmtttmttt
    tttptttptttptttp
    ptppptppptppptpp
    tptttptttptttptt
    tkpttkpttkpttkpt
    kukkkukkkukkkukk
""")

LEFT = sprite("""
    kaaaaadu
    kadddddu
    kddddssu
    kuuuuuuu
    kaadu...
    kaddu...
    kddsu...
    kuuuu...
    kaaaaadu
    kadddddu
    kddddssu
    kuuuuuuu
    kaadu...
    kaddu...
    kddsu...
    kuuuu...
""")

BOTTOM = sprite("""
    uuuuuuuuuuuuuuuu
    aaaaaaadaaaaaaad
    dddddddsddddddds
    sssssssusssssssu
    kkkkkkkkkkkkkkkk
""")

BURIED = sprites("""
    wwwwwww......... ................ ................ ......uuuu......
    wwwwwww......... ................ ................ .....udddsu.....
    wwwwwww......... ................ ................ ....ud1111su....
    ................ ................ ................ ....udsssssu....
    ................ ....sssssss..... ....uuuuuuu..... ....ud1111su....
    ................ ....sssssss..... ....uuuuuuu..... ....udsssssu....
    ................ ....sssssss..... ....uuuuuuu..... .....us11su.....
    ................ ................ ................ ......uuuu......
""")

TRIMS = sprites("""
    ........ ........ ........
    ........ ........ ........
    ........ ........ ...yo...
    aaad.... ........ ...or...
    ddds.... ....mmm. ........
    .d...... ....mm.. ........
""")


def _bricks(brick: Colour, mortar: Colour) -> Canvas:
    picture = Canvas(16, 16, mortar, wrap=True)
    for course in range(4):
        for x in (0, 8):
            picture.rect(x + course % 2 * 4, course * 4, 7, 3, brick)
    return picture


_FAR_BRICK = mix(mix(PLUM, COBALT, 0.6), NAVY, 0.05)

STYLE = Style(
    fill=_bricks(mix(UMBER, WINE, 0.45), UMBER), top=TOP, left=LEFT, bottom=BOTTOM, outline=INK,
    buried=[detail.recoloured({WINE: mix(UMBER, WINE, 0.8)}) for detail in BURIED], trims=TRIMS,
    wall=_bricks(_FAR_BRICK, mix(_FAR_BRICK, HAZE, 0.14)), wall_edge=mix(_FAR_BRICK, HAZE, 0.14),
    ledge_colours={})
