"""What the backdrops share: banded skies, and skylines that meet themselves at the edge of the screen."""

import math
from collections.abc import Sequence

from art.canvas import Canvas
from art.palette import Colour, mix

WIDTH, HEIGHT = 640, 360
Wave = tuple[int, float, float]  # cycles across the screen, amplitude in pixels, phase in radians


def layer(height: int) -> Canvas:
    return Canvas(WIDTH, height, wrap=True)


def gradient(stops: Sequence[Colour], band_height: int = 20) -> Canvas:
    """A screen of flat bands that pass through `stops`, with two dithered rows where bands meet."""
    sky = layer(HEIGHT)
    bands = HEIGHT // band_height
    for band in range(bands):
        position = band / (bands - 1) * (len(stops) - 1)
        stop = min(int(position), len(stops) - 2)
        colour = mix(stops[stop], stops[stop + 1], position - stop)
        top = band * band_height
        sky.rect(0, top, WIDTH, band_height, colour)
        for x in range(WIDTH):
            sky.put(x, top - 1 - x % 2, colour)
    return sky


def glow(canvas: Canvas, cx: int, cy: int, radii: Sequence[int], colour: Colour, amount: float) -> None:
    """Tints one disc for each radius, so the light builds up in rings towards the centre."""
    for radius in radii:
        for y in range(-radius, radius):
            for x in range(-radius, radius):
                if math.hypot(x + 0.5, y + 0.5) <= radius and canvas.filled(cx + x, cy + y):
                    canvas.put(cx + x, cy + y, mix(canvas.get(cx + x, cy + y), colour, amount))


def skyline(level: float, waves: Sequence[Wave]) -> list[int]:
    """A height for each column. Whole numbers of cycles are what make it tile."""
    return [round(level + sum(size * math.sin(cycles * math.tau * x / WIDTH + phase)
                              for cycles, size, phase in waves)) for x in range(WIDTH)]


def fill_below(canvas: Canvas, tops: Sequence[int], colour: Colour, drop: int = 0) -> None:
    for x, top in enumerate(tops):
        canvas.rect(x, top + drop, 1, canvas.height - top - drop, colour)


def cloud(width: int, light: Colour, shade: Colour) -> Canvas:
    """A flat-bottomed heap of puffs, lit from the upper left."""
    picture = Canvas(width, width * 2 // 5)
    puffs = ((0.10, 0.02, 0.08), (0.90, 0.01, 0.08), (0.76, 0.06, 0.11), (0.60, 0.13, 0.12),
             (0.42, 0.17, 0.16), (0.24, 0.07, 0.12), (0.56, 0.02, 0.14), (0.38, 0.02, 0.12))
    for colour, shift in ((shade, 0.0), (light, 0.018 * width)):
        for x, rise, radius in puffs:
            picture.ellipse(x * width - shift, picture.height - rise * width - shift,
                            radius * width * 1.15 - shift / 2, radius * width - shift, colour)
    picture.paint(Canvas(width, 2, shade), 0, picture.height - 2)
    return picture
