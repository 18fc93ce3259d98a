"""Ledges, ladders and spikes. They keep their shape in every area, so that a player learns them once."""

from art.canvas import Canvas, sheet, sprite, sprites

PLANK, PLANK_END = sprites("""
    kkkkkkkkkkkkkkkk .kkkkkkk
    cccccccacccccccc kccccccc
    aaaaasadasaaaaaa kaaaaaaa
    dddddddsdddddddd kddddddd
    kkkkkkkkkkkkkkkk .kkkkkkk
    ................ ..kdsk..
    ................ ..kdsk..
    ................ ...kk...
""")

_RUNG, _RAIL_ENDS, _RAIL_FEET = sprites("""
    .kadk......kadk. ..kk........kk.. .kadk......kadk.
    .kadkkkkkkkkadk. .kcckkkkkkkkcck. .kadkkkkkkkkadk.
    .kadccccccccadk. .kadccccccccadk. .kadccccccccadk.
    .ksdaaaaaaaasdk. .ksdaaaaaaaasdk. .ksdaaaaaaaasdk.
    .kadkkkkkkkkadk. .kadkkkkkkkkadk. .kadkkkkkkkkadk.
    .kadk......kadk. .kadk......kadk. .kadk......kadk.
    .kadk......kadk. .kadk......kadk. kaaddk....kaaddk
    .kadk......kadk. .kadk......kadk. kddssk....kddssk
""")

_SPIKE = sprite("""
    ...k....
    ..kRk...
    ..kRk...
    ..kRRk..
    .kbRwk..
    .kc54k..
    .kc543k.
    kcc543k.
    kc5543k.
    kc55433k
    k554433k
    kkkkkkkk
""")
SPIKES = sheet([[_SPIKE, _SPIKE]], 2, 8, 12).cropped(0, -4, 16, 16)


def ledges() -> list[Canvas]:
    """Left end, middle, right end, and a ledge one tile long."""
    left, middle, right = PLANK_END, PLANK.cropped(0, 0, 8, 8), PLANK.cropped(8, 0, 8, 8)
    halves = ((left, right), (middle, right), (middle, left.mirrored()), (left, left.mirrored()))
    return [sheet([pair], 2, 8, 16) for pair in halves]


def spikes() -> dict[str, Canvas]:
    sideways = SPIKES.turned()
    return {"up": SPIKES, "down": SPIKES.flipped(), "left": sideways.mirrored(), "right": sideways}


def ladders() -> list[Canvas]:
    """The top, the top where it meets a ledge, the middle, and the foot."""
    top, through, middle, foot = (sheet([[upper], [lower]], 1, 16, 8) for upper, lower in (
        (_RAIL_ENDS, _RUNG), (_RUNG, _RUNG), (_RUNG, _RUNG), (_RUNG, _RAIL_FEET)))
    through.stamp(PLANK)
    through.stamp(_RAIL_ENDS.cropped(0, 0, 5, 8))
    through.stamp(_RAIL_ENDS.cropped(11, 0, 5, 8), 11)
    return [top, through, middle, foot]
