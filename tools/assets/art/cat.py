"""The cat's sprite sheet. Each frame is a tail, a body and a head, outlined together.

Cells are 24x24 and the hit box is x 5..18, y 10..23. Rows: idle, run, rise, fall, wall slide, death,
climb. Then the same rows again, on hind legs, for a tall player: there the box is y 2..23, and the game
repeats row 16 to make up any more height.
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

HEAD_FROM_BEHIND = sprite("""
    .oo......oo.
    .oro....oro.
    .orroooorro.
    oooorooroooo
    oooorooroooo
    oooooooooooo
    rrooorrooorr
    oooooooooooo
    .rooooooooor
    ..rrrrrrrr..
""")

BACK, BELLY = sprites("""
    oooooooo oooooooo
    oorrrroo oooocccc
    oooooooo rroocccc
    oorrrroo oooocccc
    oooooooo rroocccc
    oooooooo oooocccc
    oorrrroo rrooccco
    oooooooo oooooooo
""")

PAW_UP, PAW_DOWN, PAW_OUT, PAW_HANGING = sprites("""
    cc.. .... .... oo..
    cc.. .... .... oo..
    oo.. cc.. oocc oo..
    oo.. cc.. oocc cc..
    oooo oooo .... cc..
    .ooo .ooo .... ....
""")

HIND_LEGS, HIND_LEGS_APART, HIND_LEGS_PASSING, HIND_LEGS_CROSSED, HIND_LEGS_TUCKED = sprites("""
    ..ooo..rrr.. ..rrr..ooo.. ...rrooo.... ..ooo..rrr.. ..ooo..rrr..
    ..oo...rr... .rrr....ooc. ..arroo..... .ooo....rra. ..occ..raa..
    ..oo...rr... aar.....occ. ..aa.oo..... cco.....raa. ..cc...aa...
    ..ccc..aaa.. aa.......... .....ccc.... cc.......... ............
""")

FOOT_DOWN, FOOT_UP = sprites("""
    ooo ooo
    oo. cc.
    oo. cc.
    cc. ...
""")

TAIL_HANGING = sprite("""
    rr.
    rr.
    .rr
    .cc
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


def _climb(head_y: int, paws_y: int) -> list[Canvas]:
    """Seen from behind, with opposite paws reaching together."""
    beats = ((PAW_UP, PAW_DOWN, FOOT_UP, FOOT_DOWN), (PAW_DOWN, PAW_DOWN, FOOT_DOWN, FOOT_DOWN))
    frames = [_pose((left, 4, paws_y), (right.mirrored(), 16, paws_y), (BACK, 8, 11),
                    (left_foot, 7, 19), (right_foot.mirrored(), 14, 19), (TAIL_HANGING, 11, 19),
                    (HEAD_FROM_BEHIND, 6, head_y))
              for left, right, left_foot, right_foot in beats]
    return frames + [frame.mirrored() for frame in frames]


def _upright(head: Canvas, legs: Canvas, arms: list[Part], tail: Canvas = TAIL_LEVEL) -> Canvas:
    return _pose((tail, 3, 14), (legs, 6, 19), (BELLY, 8, 11), *arms, (head, 6, 1))


def _upright_rows() -> list[list[Canvas]]:
    resting: list[Part] = [(PAW_OUT, 13, 10), (PAW_HANGING.cropped(0, 1, 2, 4), 7, 11)]
    swinging: list[Part] = [(PAW_OUT, 15, 10), (PAW_OUT.mirrored(), 5, 10)]
    raised: list[Part] = [(PAW_UP, 4, 8), (PAW_UP.mirrored(), 16, 8)]
    idle = [_upright(head, HIND_LEGS, resting, tail) for head, tail in (
        (HEAD, TAIL_LEVEL), (HEAD, TAIL_DOWN), (HEAD, TAIL_LEVEL), (HEAD_BLINKING, TAIL_DOWN))]
    run = [_upright(HEAD, legs, arms) for legs, arms in (
        (HIND_LEGS_APART, swinging), (HIND_LEGS, resting), (HIND_LEGS_PASSING, resting),
        (HIND_LEGS_CROSSED, swinging), (HIND_LEGS, resting), (HIND_LEGS_PASSING, resting))]
    airborne = [[_upright(head, legs, arms, tail) for tail in (TAIL_DOWN, TAIL_LEVEL)]
                for head, legs, arms in ((HEAD_EARS_BACK, HIND_LEGS_APART, swinging),
                                         (HEAD_STARTLED, HIND_LEGS_TUCKED, raised),
                                         (HEAD_EARS_BACK, HIND_LEGS_TUCKED, swinging[:1]))]
    hurt = _upright(HEAD_HURT, HIND_LEGS_APART, raised)
    return [idle, run, *airborne, [hurt.recoloured({GINGER: CREAM, RUST: GOLD}), hurt], _climb(1, 8)]


def draw() -> Canvas:
    rise = [_pose((tail, 1, 13), (LEAPING, 3, 15), (HEAD_EARS_BACK, 7, 7))
            for tail in (TAIL_DOWN, TAIL_LEVEL)]
    fall = [_pose((tail, 2, 9), (body, 3, 16), (HEAD_STARTLED, 7, 8))
            for tail, body in ((TAIL_UP, DROPPING), (TAIL_CURLED, DROPPING_SPLAYED))]
    slide = [_pose((tail, 3, 14), (CLINGING, 7, 16), (HEAD_EARS_BACK, 6, y)).cropped(0, 0, 19, CELL)
             for tail, y in ((TAIL_LEANING, 6), (TAIL_WAVING, 7))]
    on_four_legs = [_idle(), _run(), rise, fall, slide, _death(), _climb(6, 10)]
    return sheet(on_four_legs + _upright_rows(), 6, CELL, CELL)
