"""A small picture with hard-edged drawing operations, and `sprite`, which reads one from rows of text."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from PIL import Image

from art.palette import BY_CHARACTER, CLEAR, INK, Colour, mix

Point = tuple[float, float]
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Canvas:
    """Drawing is clipped at the edges, except that with `wrap` it carries on from the opposite side in x.

    Methods named with a verb draw in place. Those named with a participle return a new canvas.
    """

    def __init__(self, width: int, height: int, fill: Colour = CLEAR, wrap: bool = False) -> None:
        self.width = width
        self.height = height
        self.wrap = wrap
        self._pixels = [fill] * (width * height)

    def _index(self, x: int, y: int) -> int | None:
        if 0 <= y < self.height and (self.wrap or 0 <= x < self.width):
            return y * self.width + x % self.width
        return None

    def get(self, x: int, y: int) -> Colour:
        index = self._index(x, y)
        return CLEAR if index is None else self._pixels[index]

    def filled(self, x: int, y: int) -> bool:
        return self.get(x, y) != CLEAR

    def pixels(self) -> Iterator[tuple[int, int, Colour]]:
        """Every pixel that is not transparent, as (x, y, colour)."""
        for index, colour in enumerate(self._pixels):
            if colour != CLEAR:
                yield index % self.width, index // self.width, colour

    def put(self, x: int, y: int, colour: Colour) -> None:
        index = self._index(x, y)
        if index is not None:
            self._pixels[index] = colour

    def rect(self, left: int, top: int, width: int, height: int, colour: Colour) -> None:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.put(x, y, colour)

    def ellipse(self, cx: float, cy: float, rx: float, ry: float, colour: Colour) -> None:
        for y in range(math.floor(cy - ry), math.ceil(cy + ry)):
            for x in range(math.floor(cx - rx), math.ceil(cx + rx)):
                if ((x + 0.5 - cx) / rx) ** 2 + ((y + 0.5 - cy) / ry) ** 2 <= 1:
                    self.put(x, y, colour)

    def disc(self, cx: float, cy: float, radius: float, colour: Colour) -> None:
        self.ellipse(cx, cy, radius, radius, colour)

    def line(self, start: Point, end: Point, colour: Colour) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        steps = max(1, round(max(abs(dx), abs(dy))))
        for step in range(steps + 1):
            x, y = start[0] + dx * step / steps, start[1] + dy * step / steps
            self.put(math.floor(x + 0.5), math.floor(y + 0.5), colour)

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        edges = list(zip(corners, [*corners[1:], corners[0]]))
        for y in range(self.height):
            middle = y + 0.5
            crossings = sorted(x0 + (middle - y0) * (x1 - x0) / (y1 - y0)
                               for (x0, y0), (x1, y1) in edges if (y0 <= middle) != (y1 <= middle))
            for enter, leave in zip(crossings[::2], crossings[1::2]):
                for x in range(math.ceil(enter - 0.5), math.floor(leave + 0.5)):
                    self.put(x, y, colour)

    def stamp(self, other: Canvas, left: int = 0, top: int = 0) -> None:
        for x, y, colour in other.pixels():
            self.put(left + x, top + y, colour)

    def stand(self, other: Canvas, gap: int = 0) -> None:
        """Stamps `other` centred, `gap` pixels above the bottom edge."""
        self.stamp(other, (self.width - other.width) // 2, self.height - other.height - gap)

    def paint(self, other: Canvas, left: int = 0, top: int = 0) -> None:
        """Stamps `other`, but only where there is something already."""
        for x, y, colour in other.pixels():
            if self.filled(left + x, top + y):
                self.put(left + x, top + y, colour)

    def cropped(self, left: int, top: int, width: int, height: int) -> Canvas:
        result = Canvas(width, height)
        result._pixels = [self.get(left + x, top + y) for y in range(height) for x in range(width)]
        return result

    def padded(self, margin: int = 1) -> Canvas:
        return self.cropped(-margin, -margin, self.width + 2 * margin, self.height + 2 * margin)

    def outlined(self, colour: Colour = INK) -> Canvas:
        """The same size, with a line around the shape wherever there is room for one."""
        result = Canvas(self.width, self.height, wrap=self.wrap)
        for x, y, _ in self.pixels():
            for dx, dy in SIDES:
                result.put(x + dx, y + dy, colour)
        result.stamp(self)
        return result

    def recoloured(self, changes: Mapping[Colour, Colour]) -> Canvas:
        result = Canvas(self.width, self.height, wrap=self.wrap)
        result._pixels = [changes.get(colour, colour) for colour in self._pixels]
        return result

    def faded(self, towards: Colour, amount: float) -> Canvas:
        return self.recoloured({old: mix(old, towards, amount) for old in set(self._pixels) - {CLEAR}})

    def mirrored(self) -> Canvas:
        result = Canvas(self.width, self.height)
        for x, y, colour in self.pixels():
            result.put(self.width - 1 - x, y, colour)
        return result

    def turned(self, quarters: int = 1) -> Canvas:
        """Rotated clockwise by one or more quarter turns."""
        result = Canvas(self.height, self.width)
        for x, y, colour in self.pixels():
            result.put(self.height - 1 - y, x, colour)
        return result.turned(quarters - 1) if quarters > 1 else result

    def flipped(self) -> Canvas:
        return self.mirrored().turned(2)

    def scaled(self, factor: int) -> Canvas:
        result = Canvas(self.width * factor, self.height * factor)
        for x, y, colour in self.pixels():
            result.rect(x * factor, y * factor, factor, factor, colour)
        return result

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        data = bytes(channel for colour in self._pixels for channel in colour)
        Image.frombytes("RGBA", (self.width, self.height), data).save(path, optimize=True)


def sprites(drawing: str) -> list[Canvas]:
    """Reads pictures drawn side by side in palette characters, with spaces between them."""
    rows = [line.split() for line in drawing.strip().splitlines()]
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"each row must cross the same number of pictures:{drawing}")
    pictures = []
    for lines in zip(*rows):
        picture = Canvas(max(map(len, lines)), len(lines))
        for y, line in enumerate(lines):
            for x, character in enumerate(line):
                picture.put(x, y, BY_CHARACTER[character])
        pictures.append(picture)
    return pictures


def sprite(drawing: str) -> Canvas:
    """Reads one picture drawn in palette characters."""
    (picture,) = sprites(drawing)
    return picture


def sheet(rows: Sequence[Sequence[Canvas]], columns: int, cell_width: int, cell_height: int) -> Canvas:
    """Lays pictures out on a grid, each at the top left of its cell."""
    result = Canvas(columns * cell_width, len(rows) * cell_height)
    for row, pictures in enumerate(rows):
        for column, picture in enumerate(pictures):
            result.stamp(picture, column * cell_width, row * cell_height)
    return result
