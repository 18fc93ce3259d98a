"""Faint shapes in earth and rock. They break up a large mass of ground without suggesting a way into it."""

import math

from art.canvas import Canvas
from art.palette import Colour


def _fish(colour: Colour, ground: Colour) -> Canvas:
    picture = Canvas(30, 15)
    picture.polygon(((0, 7.5), (5, 2), (8, 2), (8, 13), (5, 13)), colour)
    picture.rect(4, 5, 2, 2, ground)
    picture.rect(8, 7, 17, 1, colour)
    for x, reach in ((10, 6), (14, 5), (18, 4), (22, 2)):
        for side in (-1, 1):
            picture.line((x, 7), (x + 2, 7 + side * reach), colour)
    picture.polygon(((24, 7.5), (30, 2), (28, 7.5), (30, 13)), colour)
    return picture


def _ammonite(colour: Colour) -> Canvas:
    picture = Canvas(26, 26)
    for step in range(160):
        angle, reach = step * 0.1, 0.5 + step * 0.06
        x, y = 13 + reach * math.cos(angle), 12 + reach * math.sin(angle)
        picture.disc(x, y, 0.6 + reach * 0.1, colour)
    return picture


def _stones(colour: Colour) -> Canvas:
    picture = Canvas(28, 20)
    for x, y, width, height in ((8, 7, 6, 4), (20, 11, 5, 3.5), (11, 16, 3, 2), (21, 3, 2, 1.5)):
        picture.ellipse(x, y, width, height, colour)
    return picture


def fossils(colour: Colour, ground: Colour) -> list[Canvas]:
    return [_fish(colour, ground), _ammonite(colour), _stones(colour)]
