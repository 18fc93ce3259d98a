"""The collar, to lay over the cat's sheet: with its lit gem in the left half, and bare in the right."""

from art import cat
from art.canvas import Canvas, sprites
from art.palette import ROSE

LIT, BARE = sprites("""
    kkkkkkkkkkk ...........
    kmmmmSmmmmk kkkkkkkkkk.
    .kkkS#Skkk. ...........
    ..kSS#SSk.. ...........
    ...kzzzk... ...........
""")


def draw() -> Canvas:
    cats = cat.draw()
    collars = Canvas(2 * cats.width, cats.height)
    for top in range(0, cats.height, cat.CELL):
        for left in range(0, cats.width, cat.CELL):
            cell = cats.cropped(left, top, cat.CELL, cat.CELL)
            # Every face has its nose in the same place, and a cat seen from behind has neither.
            nose = [(x, y) for x, y, colour in cell.pixels() if colour == ROSE]
            for half, collar in enumerate((LIT, BARE) if nose else ()):
                x, y = min(nose, key=lambda point: point[::-1])
                collars.stamp(collar, half * cats.width + left + x - 5, top + y + 2)
    return collars
