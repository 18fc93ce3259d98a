"""The font sheet: code points 32..255 in 16 columns of 8x12 cells, white and left-aligned.

Capitals fill rows 3..9. Latin-1 has no glyphs at 127..159, so the first of those cells hold extra symbols.
"""

import unicodedata

from art.canvas import Canvas, sheet, sprite, sprites
from art.glyphs import STRIPS

CELL_WIDTH, CELL_HEIGHT = 8, 12
ALIASES = dict(enumerate("□←↑→↓✓✗…", start=127)) | {0xad: "-"}

# Keyed by combining character: grave, acute, circumflex, tilde, diaeresis, ring.
ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u030a", sprites("""
    #.. ..# .#. .##.# ... .#.
    .#. .#. #.# #.##. #.# #.#
    ... ... ... ..... ... .#.
""")))
CEDILLA = "\u0327"
DOTLESS_I = sprite(".#.\n" * 5).cropped(0, -5, 3, CELL_HEIGHT)


def _drawn_glyphs() -> dict[str, Canvas]:
    return {character: picture.cropped(0, -top, picture.width, CELL_HEIGHT)
            for characters, top, drawing in STRIPS
            for character, picture in zip(characters, sprites(drawing), strict=True)}


def _glyph(character: str, drawn: dict[str, Canvas]) -> Canvas:
    cell = Canvas(CELL_WIDTH, CELL_HEIGHT)
    letter, *marks = list(unicodedata.normalize("NFD", character))
    if character in drawn:
        cell.stamp(drawn[character])
    elif marks == [CEDILLA]:
        cell.stamp(drawn[letter])
        cell.stamp(drawn["¸"], 1, 0)
    elif marks:
        base = DOTLESS_I if letter == "i" else drawn[letter]
        accent = ACCENTS[marks[0]]
        cell.stamp(base)
        cell.stamp(accent, (base.width - accent.width) // 2, 0 if letter.isupper() else 2)
    return cell.cropped(min((x for x, _, _ in cell.pixels()), default=0), 0, CELL_WIDTH, CELL_HEIGHT)


def draw() -> Canvas:
    drawn = _drawn_glyphs()
    cells = [_glyph(ALIASES.get(code, chr(code)), drawn) for code in range(32, 256)]
    return sheet([cells[start:start + 16] for start in range(0, len(cells), 16)], 16, CELL_WIDTH, CELL_HEIGHT)
