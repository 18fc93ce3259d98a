"""Lab terrain: plain blueprint blocks whose grid makes distances easy to count."""

from art.canvas import Canvas, sprite
from art.palette import AZURE, CLAY, COBALT, CREAM, ICE, NAVY, SAND, SKY, SOIL, Colour, mix
from art.tiles.style import Style

EDGE = sprite("""
    iiiiiiiiiiiiiiii
    zzzzzzzzzzzzzzzz
""")


def _squared(paper: Colour, lines: Colour) -> Canvas:
    picture = Canvas(16, 16, lines)
    picture.rect(1, 1, 15, 15, paper)
    return picture


_PLAIN = Canvas(1, 1)

STYLE = Style(
    fill=_squared(COBALT, mix(COBALT, AZURE, 0.35)), top=EDGE, left=EDGE.turned(3), bottom=EDGE.flipped(),
    outline=ICE, buried=[_PLAIN] * 4, trims=[_PLAIN] * 3,
    wall=_squared(mix(NAVY, COBALT, 0.25), mix(NAVY, COBALT, 0.45)), wall_edge=mix(NAVY, COBALT, 0.45),
    ledge_colours={CREAM: ICE, SAND: SKY, CLAY: AZURE, SOIL: COBALT})
