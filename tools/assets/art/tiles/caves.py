"""Cave terrain: dark rock with a crust of pale boulders, moss on top and gems inside."""

from art.canvas import sprite, sprites
from art.palette import COBALT, INK, NAVY, PANEL, SLATE, TEAL, mix
from art.tiles.style import Style

TOP = sprite("""
    kkkkkkkkkkkkkkkk
    mmmmmmmmmmmmmmmm
    mttmmmtttmmttttm
    tt4tttt4ttttp4tt
    4444t3k444t44443
    4433331443333332
    3333321333333322
    3332211.2333322.
    .222..22.2222...
    .....2222.....22
    ......22......2.
""")

LEFT = sprite("""
    k4443....
    k44333.2.
    k43333222
    k33332.2.
    k33322...
    k3222....
    k11......
    k1443....
    k444333..
    k4433332.
    k4333332.
    k3333322.
    k333322..
    k3222..2.
    k11...22.
    k143.....
""")

BOTTOM = sprite("""
    ...22......22...
    ..........2222..
    .33332..........
    3333322..33332..
    3333222.3333322.
    2222221122222221
    kkkkkkkkkkkkkkkk
""")

BURIED = sprites("""
    ......... ......... ....v.... .........
    ..222.... .22...... ...vLv... ..Cz.....
    .22222... .22...... ...vvP... .CzzC....
    .22222... ......... ...vPP.P. ..CC...C.
    ..222.... ......22. ....P.PvP ......CzC
    ......... .....222. .......P. .......C.
""")

TRIMS = sprites("""
    .......... .......... ..........
    .......... .......... ..........
    ..mm...... .......... ..........
    .tmtt..... .......... ..........
    .ttt...t.. .....L.... ..........
    ..tp...t.. ....LcL... ..i.......
    ..t....p.. ....vLv... .iSz...i..
    ..p....... .....v.... ..z....z..
""")

_ROCK = sprite("""
    1111111111111111
    1122211111111111
    1222221111111111
    1222221111122111
    1122211111222211
    1111111111122111
    1111111111111111
    1111111111111111
    1111111222111111
    1111112222221111
    2111112222221112
    2111111222211112
    1111111111111111
    1112211111111111
    1112211111111111
    1111111111111111
""")
_FAR_ROCK = mix(mix(COBALT, TEAL, 0.15), NAVY, 0.26)

STYLE = Style(
    fill=_ROCK.recoloured({SLATE: mix(PANEL, SLATE, 0.2)}), top=TOP, left=LEFT, bottom=BOTTOM, outline=INK,
    buried=BURIED, trims=TRIMS,
    wall=_ROCK.recoloured({PANEL: _FAR_ROCK, SLATE: mix(_FAR_ROCK, TEAL, 0.07)}),
    wall_edge=mix(_FAR_ROCK, TEAL, 0.1), ledge_colours={})
