"""The cat's sprite sheet. Each frame is a tail, a body and a head, outlined together.

Cells are 24x24 and the hit box is x 5..18, y 10..23. Rows: idle, run, rise, fall, wall slide, death.
"""

import math

from art.canvas import Canvas, sheet, sprite, sprites
from art.palette import CREAM, GINGER, GOLD, PALE, RUST

CELL = 24
Part = tuple[Canvas, int, int]

HEAD, HEAD_BLINKING, HEAD_EARS_BACK, HEAD_STARTLED, HEAD_HURT = sprites("""
    .oo......oo. .oo......oo. oo......oo.. oo........oo ............
    .obo....obo. .obo....obo. obo....obo.. obo......obo oo........oo
    .obboroorbo. .obboroorbo. obbooroobbo. .bbooroorbb. obbooroorbbo
    oooooroorooo oooooroorooo .ooooroorooo oooooroorooo .ooooroorooo
    oooooooooooo oooooooooooo oooooooooooo oooo#koo#koo oookooooooko
    rroo#koo#koo rroooooooooo rrooo#koo#ko rrookkookkoo rrookooookoo
    ooookkookkoo oookkkookkko oooookkookko ooookkookkoo oookooooooko
    rrobocRRcobo rrobocRRcobo rrooboccRRcb rrobocRRcobo rroboccRccbo
    roooccccccco roooccccccco rooooccccccc roooccccccco rooocckkkcco
    .rroccccccc. .rroccccccc. .rrooccccco. .rrocckkccc. .rrocckRkcc.
""")

TAIL_UP, TAIL_CURLED, TAIL_LEANING, TAIL_LEVEL, TAIL_WAVING, TAIL_DOWN = sprites("""
    .cc.. ..cc. cc... ..... ..... .....
    .cc.. .ccc. cc... ..... ..... .....
    .oo.. .oo.. oo... ..... cc... .....
    .rr.. rr... .rr.. ..... cco.. .....
    .oo.. oo... .oo.. cc... .orr. ...oo
    .rro. rro.. .rro. ccor. ..roo ..roo
    ..ooo .oooo ..ooo .oroo ...oo .orr.
    ...oo ...oo ...oo ...oo ..... cco..
    ..... ..... ..... ..... ..... cc...
""")

STANDING = sprite("""
    ..ororoooooo..
    .oororoooooo..
    .ooooooooccc..
    .ooooooocccc..
    .oorrrrooccr..
    .oo.rr..oo.rr.
    .cc.aa..cc.aa.
""")

# A gallop: reach, land on the forepaws, gather, plant the hind paws, push, leap.
GALLOP = sprites("""
    ...ororoooooo... ...ororo........ ....ororooooo... ....ororooooo... .....rorooooo... ....ororooooo...
    ..oororoooooo... ..oororoooooo... ...oororooooo... ...oororooooo... ...oororooooo... ..ooororooooo...
    .oooooooooccc... .oooooooooccc... ...oooooooccc... ..ooooooooccc... ..ooooooooccc... ..ooooooooccooc.
    coorrrrrrcoooo.. cooroooooocccr.. ...ooooooocc.... ..ooooooocooc... ..ooorrrrccoooc. .ooorrrrrccrooc.
    cc.........roocc cc.rrrrrroo.rr.. ...roorrroor.... ...oorrrrrooc... .ooor......rra.. coor............
    ............aacc ..aa......oo.aa. ....oocaoor..... ....oorr..aa.... .oo.rr.......... cc.aa...........
    ................ ..........cc.... .....cc.cc...... ....ccaa........ .cc.aa.......... ................
""")

LEAPING, DROPPING, DROPPING_SPLAYED = sprites("""
    .....oooooooo... ...ororoooooo... ...ororoooooo...
    ...ororoooooo... ..oororoooooo... ..oororoooooo...
    ..oororoooccoocc ..ooooooooccc... ..ooooooooccc...
    ..oooooooccroocc ..oooooooccco... .oooooooocccoo..
    ..ooorrrrcc..... .ooorrrrrrcooo.. cooorrrrrrcroocc
    ..oor.rr........ .oo.rr...rr.oo.. cc..rr...rr...cc
    .oo..rr......... .cc.aa...aa.cc.. ...aa.....aa....
    .cc..aa......... ................ ................
""")

CLINGING = sprite("""
    ..oooooooocc
    ..rrooccoocc
    ..oooccc....
    .rroocccoocc
    .ooooccrr...
    .roooooooocc
    ..rrrrroooc.
""")


def _pose(*parts: Part) -> Canvas:
    frame = Canvas(CELL, CELL)
    for picture, x, y in parts:
        frame.stamp(picture, x, y)
    return frame.outlined()


def _idle() -> list[Canvas]:
    beats = ((TAIL_UP, HEAD, 8), (TAIL_CURLED, HEAD, 8), (TAIL_UP, HEAD, 9), (TAIL_LEANING, HEAD_BLINKING, 9))
    return [_pose((tail, 1, 11), (STANDING, 4, 16), (head, 7, y)) for tail, head, y in beats]


def _run() -> list[Canvas]:
    tails = (TAIL_LEVEL, TAIL_WAVING, TAIL_LEANING, TAIL_WAVING, TAIL_LEVEL, TAIL_DOWN)
    head_bobs = (-1, 0, 1, 0, -1, -1)
    return [_pose((tail, 1, 11), (body, 3, 16), (HEAD, 8, 8 + bob))
            for tail, body, bob in zip(tails, GALLOP, head_bobs)]


def _puff(reach: float, radius: float) -> Canvas:
    """A ring of smoke balls, `reach` pixels out from the middle of the hit box."""
    frame = Canvas(CELL, CELL)
    for step in range(7):
        angle = step * math.tau / 7 - math.pi / 2
        x, y = 12 + reach * math.cos(angle), 14 + reach * math.sin(angle)
        frame.disc(x, y, radius, PALE)
        frame.disc(x - 0.5, y - 0.5, radius - 0.5, CREAM)
    if reach < 2 * radius:
        frame.disc(12, 14, reach - 1, CREAM)
    return frame


def _death() -> list[Canvas]:
    hurt = _pose((TAIL_UP, 1, 10), (DROPPING_SPLAYED, 3, 15), (HEAD_HURT, 7, 7))
    flash = hurt.recoloured({GINGER: CREAM, RUST: GOLD})
    vanishing = _puff(5.5, 3.5)
    vanishing.stamp(HEAD_HURT.padded().outlined(), 5, 7)
    return [flash, hurt, vanishing, _puff(6, 3.6), _puff(7.5, 2.6), _puff(8.8, 1.4)]


def draw() -> Canvas:
    rise = [_pose((tail, 1, 13), (LEAPING, 3, 15), (HEAD_EARS_BACK, 7, 7))
            for tail in (TAIL_DOWN, TAIL_LEVEL)]
    fall = [_pose((tail, 2, 9), (body, 3, 16), (HEAD_STARTLED, 7, 8))
            for tail, body in ((TAIL_UP, DROPPING), (TAIL_CURLED, DROPPING_SPLAYED))]
    slide = [_pose((tail, 3, 14), (CLINGING, 7, 16), (HEAD_EARS_BACK, 6, y)).cropped(0, 0, 19, CELL)
             for tail, y in ((TAIL_LEANING, 6), (TAIL_WAVING, 7))]
    return sheet([_idle(), _run(), rise, fall, slide, _death()], 6, CELL, CELL)
