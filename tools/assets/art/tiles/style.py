"""What an area supplies to have a tileset made for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from art.canvas import Canvas
from art.palette import Colour


@dataclass(frozen=True)
class Style:
    """Terrain is a fill with strips laid along its open sides. All of them repeat every 16 pixels."""

    fill: Canvas
    top: Canvas
    left: Canvas
    bottom: Canvas
    outline: Colour
    buried: Sequence[Canvas]  # four details, one for each interior variant
    trims: Sequence[Canvas]  # three details, one for each surface variant
    wall: Canvas  # lighter than the fill and close to the backdrop, so that it does not look solid
    wall_edge: Colour
    ledge_colours: Mapping[Colour, Colour]  # replacements for the colours of the wooden ledge


@dataclass(frozen=True)
class Scenery:
    """Pictures for the slots of the same names in `layout`. Each may be smaller than its slot."""

    small: Sequence[Canvas]
    wide: Sequence[Canvas]
    tall: Sequence[Canvas]
    medium: Sequence[Canvas]
    large: Sequence[Canvas]
    hanging: Sequence[Canvas]
    on_wall: Sequence[Canvas]
    in_ground: Sequence[Canvas]
    animated: Sequence[Canvas]
