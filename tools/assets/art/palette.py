"""The game's colours, and the character that stands for each in a drawing.

Shadows lean towards purple and highlights towards yellow. Sprites use these colours as they are. Large areas
(backdrops, scenery, the inside of terrain) may also `mix` them, to stay calm and to fade with distance.
"""

Colour = tuple[int, int, int, int]


def _rgb(value: int) -> Colour:
    return (value >> 16, value >> 8 & 255, value & 255, 255)


CLEAR: Colour = (0, 0, 0, 0)
WHITE = _rgb(0xffffff)

INK = _rgb(0x1b1730)
PANEL = _rgb(0x2c2647)
SLATE = _rgb(0x4b4470)
HAZE = _rgb(0x6f6896)
MIST = _rgb(0x9a94b8)
PALE = _rgb(0xcfcbe0)
CREAM = _rgb(0xfff3dc)

GOLD = _rgb(0xffc94d)
GINGER = _rgb(0xf28b3c)
RUST = _rgb(0xc25a32)
WINE = _rgb(0x8f3555)
ROSE = _rgb(0xe84f6b)
BLUSH = _rgb(0xf9a8ae)

UMBER = _rgb(0x4a2c38)
SOIL = _rgb(0x70443c)
CLAY = _rgb(0x9a6444)
SAND = _rgb(0xd3a068)

PINE = _rgb(0x24564f)
LEAF = _rgb(0x3a8a55)
GRASS = _rgb(0x6dbb4f)
LIME = _rgb(0xb8e26c)
TEAL = _rgb(0x3f9c96)
MINT = _rgb(0x6fdca0)

NAVY = _rgb(0x1a2950)
COBALT = _rgb(0x2b4a8c)
AZURE = _rgb(0x4687d0)
SKY = _rgb(0x6ec3f0)
ICE = _rgb(0xbce8f7)

PLUM = _rgb(0x553580)
VIOLET = _rgb(0x8557c4)
LILAC = _rgb(0xc597f2)

BY_CHARACTER: dict[str, Colour] = {
    ".": CLEAR, "#": WHITE,
    "k": INK, "1": PANEL, "2": SLATE, "3": HAZE, "4": MIST, "5": PALE, "c": CREAM,
    "y": GOLD, "o": GINGER, "r": RUST, "w": WINE, "R": ROSE, "b": BLUSH,
    "u": UMBER, "s": SOIL, "d": CLAY, "a": SAND,
    "p": PINE, "f": LEAF, "g": GRASS, "l": LIME, "t": TEAL, "m": MINT,
    "n": NAVY, "C": COBALT, "z": AZURE, "S": SKY, "i": ICE,
    "P": PLUM, "v": VIOLET, "L": LILAC,
}


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    """The opaque colour `amount` (0..1) of the way from `start` to `end`."""
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start[:3], end[:3]))
    return (red, green, blue, 255)
