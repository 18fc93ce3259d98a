"""Ledges and spikes. They keep their shape in every area, so that a player learns them once."""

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
