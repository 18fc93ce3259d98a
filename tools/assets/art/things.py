"""The sheet of 16x16 things: pickups, springs, enemies, platforms and icons, eight to a row."""

import math

from art.canvas import Canvas, sheet, sprites
from art.palette import CREAM, GOLD, HAZE, ICE, MINT, MIST, PALE, ROSE, SLATE, TEAL, WHITE, WINE
from art.tiles.fittings import PLANK, SPIKES

COIN_FACE, COIN_TURNING, COIN_NARROW, COIN_EDGE = sprites("""
    ...cccy... ..ccyo.. .cyo. cy
    .ccyyyyyy. .cyyyyo. .cyo. cy
    .cyyooyyo. .cyooyo. cyyyo cy
    cyyoyycyyo cyoycyor cyoyo yo
    cyyoyycyyo cyoycyor cyoyo yo
    cyyoyycyyo cyoycyor cyoyo yo
    yyyoyycyyo yyoycyor yyoyo yo
    .yyyccyyo. .yyccor. yyyor yo
    .yyyyyyoo. .yyyoor. .yor. or
    ...oooo... ..ooor.. .oor. or
""")

# A round cushion with an arrow on a gold coil. Steel and red are kept for spikes.
SPRING_AT_REST, SPRING_SQUASHED, SPRING_STRETCHED = sprites("""
    .............. .............. ...bbbbbbbb...
    .............. .............. .bccbbvvbbbbb.
    .............. .............. bcbbbvvvvbbbbb
    .............. .............. LbbbvvbbvvbbbL
    ...bbbbbbbb... .............. ....ccy.......
    .bccbbvvbbbbb. .............. ......yyy.....
    bcbbbvvvvbbbbb .............. ........yo....
    LbbbvvbbvvbbbL .............. ......yyy.....
    ...ccyyyy..... .............. ....ccy.......
    .......yyyo... .bccbbvvbbbbb. ......yyy.....
    ...ccyyyy..... bcbbbvvvvbbbbb ........yo....
    .......yyyo... LbbbvvbbvvbbbL ......yyy.....
    ...ccyyyy..... ..ccyyyyyyyo.. ....ccy.......
    .LLvvvvvvvvvv. .LLvvvvvvvvvv. .LLvvvvvvvvvv.
""")

LANTERN_UNLIT, *LANTERN_LIT = sprites("""
    ...55... ...aa... ...aa... ...aa... ...aa...
    .555544. .aaaadd. .aaaadd. .aaaadd. .aaaadd.
    55444444 aadddddd aadddddd aadddddd aadddddd
    .333333. .oyyyyo. .oycyyo. .yyccyy. .oyycyo.
    .343333. .yyccyy. .yyccyy. .yccccy. .yyccyy.
    .333333. .yc##cy. .yc#cyy. .cc##cc. .yyc#cy.
    .33zz33. .yc##cy. .yc##cy. .yc##cy. .yc##cy.
    .33zz33. .oyccyo. .oyccyo. .yyccyy. .oyccyo.
    .544444. .addddd. .addddd. .addddd. .addddd.
    ...54... ...ad... ...ad... ...ad... ...ad...
    ...54... ...ad... ...ad... ...ad... ...ad...
    ...54... ...ad... ...ad... ...ad... ...ad...
    ..5444.. ..addd.. ..addd.. ..addd.. ..addd..
""")

BEETLE, BEETLE_SQUASHED = sprites("""
    ...bbbRR.....y ..............
    .bbccbRRR...y. ..............
    .bcbbRRRwaaaa. ..............
    bbbRRRRwkkaaak ..............
    bRRwRRRwa#kak# ..............
    RRRRRwRwa#kak# ...bbbbRR...y.
    RwRRRRwwaaaaaa .bbcbRRRRwaaa.
    .wwwwwwwdakkka bRRRwRRwRakaka
    .........dddd. 3wwwwwwwwdddd.
""")
BEETLE_LEGS = sprites("""
    ..3..3...3.... ..3..3...3.... ..3..3...3.... ..3..3...3....
    .3....3.3..... ..3..3...3.... ...33.....3... ..3..3...3....
""")

CAP, DECK = sprites("""
    .kkkkkkkkkkkkkkk kkkkkkkkkkkkkkkk
    kccccccccccccccc cccccccccccccccc
    kcyyyyyyyyyyyyyy yyyyyyyyyyyyyyyy
    kyyoyrrrrrrrrrrr rrrrrrrrrrrrrrrr
    kyyyy33333333332 3333333333333332
    koooo32523222322 3252322232223222
    .krrr22222222221 2222222222222221
    ..kkkkkkkkkkkkkk kkkkkkkkkkkkkkkk
""")

SIGN, PROBE = sprites("""
    .aaaaaaaaaaaa. ......yy......
    aaccccccccccad ......44......
    accssscsssscad ....555554....
    acccccccccccad ...5cc55554...
    accsssscssccad ..55kkkkkk44..
    acccccccccccad S.5kkiiSSkk4.S
    aaaaaaaaaaaadd i45kki#SSkk43i
    .dddddddddddd. S.5kkSSSzkk3.S
    ......ss...... ..44kkkkkk33..
    ......ad...... ...44444333...
    ......ad...... ....433333....
    ......ad...... .....SiiS.....
    ......ad...... ......SS......
""")

CLOCK, PADLOCK, STAR = sprites("""
    ....555.... ........... .....c.....
    .....4..... ...55555... ....cyy....
    ...SSSSS... ..554.444.. ....cyy....
    ..SccccSz.. ..54...43.. cccccyyyyyy
    .Sccckcccz. ..54...43.. .yyyyyyyyo.
    .Sccckcccz. .cyyyyyyyo. ..yyyyyyo..
    .Sccckkkcz. .yyyykyyyo. ..yyyyyyo..
    .Scccccccz. .yyykkkyyo. ..yyyoyyo..
    .SSccccczz. .yyyykyyyo. .yyyo.oyyo.
    ..Szccczz.. .yyyykyyyo. .yoo...ooo.
    ...zzzzz... .ooooooooo. ...........
""")


def _centred(picture: Canvas) -> Canvas:
    cell = Canvas(16, 16)
    cell.stand(picture, (16 - picture.height) // 2)
    return cell.outlined()


def _standing(picture: Canvas) -> Canvas:
    cell = Canvas(16, 16)
    cell.stand(picture, 1)
    return cell.outlined()


def _checkpoint() -> list[Canvas]:
    frames = [_standing(lantern) for lantern in (LANTERN_UNLIT, *LANTERN_LIT)]
    for step, frame in enumerate(frames[1:]):
        frame.put(1, 10 - 2 * step, GOLD)
        frame.put(14, 10 - 2 * ((step + 2) % 4), GOLD)
    return frames


def _walker() -> list[Canvas]:
    frames = []
    for step, legs in enumerate(BEETLE_LEGS):
        beetle = Canvas(14, 11)
        beetle.stamp(legs, 0, 9)
        beetle.stamp(BEETLE, 0, step % 2)
        frames.append(_standing(beetle))
    return [*frames, _standing(BEETLE_SQUASHED)]


def _spiked_ball(frame: int) -> Canvas:
    """Four frames turn it by the angle between two spikes."""
    ball = Canvas(16, 16)
    for spike in range(6):
        angle = (spike + (frame + 0.5) / 4) * math.tau / 6
        ball.polygon([(8 + reach * math.cos(angle + turn), 8 + reach * math.sin(angle + turn))
                      for reach, turn in ((3.6, -0.55), (7.8, 0.0), (3.6, 0.55))], CREAM)
    ball.disc(8, 8, 4.6, WINE)
    ball.disc(7.5, 7.5, 3.6, ROSE)
    ball.rect(6, 6, 2, 1, CREAM)
    ball.put(6, 7, CREAM)
    return ball.cropped(1, 1, 14, 14).padded().outlined()


def _rubber_ball() -> Canvas:
    ball = Canvas(16, 16)
    ball.disc(8, 8, 7.1, TEAL)
    ball.disc(7.3, 7.3, 6, MINT)
    for x, y, colour in list(ball.pixels()):
        if 9.4 < math.hypot(x - 1, y) < 12.4:
            ball.put(x, y, CREAM if colour == MINT else PALE)
    ball.rect(4, 4, 2, 2, WHITE)
    return ball.outlined()


def _chevron() -> Canvas:
    chevron = Canvas(16, 16)
    for step in range(5):
        for x in (7 - step, 8 + step):
            chevron.rect(x, 4 + step, 1, 3, WHITE)
            chevron.put(x, 7 + step, ICE)
    return chevron


def _block() -> Canvas:
    block = Canvas(16, 16, SLATE)
    block.rect(0, 0, 15, 15, MIST)
    block.rect(1, 1, 14, 14, HAZE)
    for x, y, width in ((3, 4, 3), (9, 10, 3), (4, 11, 1)):
        block.rect(x, y, width, 1, SLATE)
    return block


def draw() -> Canvas:
    coins = (COIN_FACE, COIN_TURNING, COIN_NARROW, COIN_EDGE, COIN_NARROW.mirrored(), COIN_TURNING.mirrored())
    return sheet([
        [_centred(coin) for coin in coins],
        [_standing(spring) for spring in (SPRING_AT_REST, SPRING_SQUASHED, SPRING_STRETCHED)],
        _checkpoint(),
        _walker(),
        [*(_spiked_ball(frame) for frame in range(4)), _rubber_ball(), _centred(PROBE)],
        [CAP, DECK, CAP.mirrored()],
        [_standing(SIGN), _chevron(), _block(), PLANK, SPIKES, *map(_centred, (CLOCK, PADLOCK, STAR))],
    ], 8, 16, 16)
