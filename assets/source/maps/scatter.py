"""Scatters scenery over floors, ceilings and background walls, clear of everything a player must see."""

import math

from art.tiles import layout
from art.tiles.layout import TILE, Slot
from maps.level import LEDGE, SOLID, SPIKES, Cell, Level, Thing, Tiles

BARE_AREAS = ("lab",)
MAY_OVERLAP = ("walker", "ball", "gravity", "platform")

# Largest first, each with its chance of appearing in a cell where it fits.
ON_FLOORS = ((layout.LARGE, 0.2), (layout.MEDIUM, 0.11), (layout.WIDE, 0.09), (layout.TALL, 0.07),
             (layout.ANIMATED[:1], 0.06), (layout.SMALL[6:], 0.06), (layout.SMALL[:6], 0.5))
CEILING_CHANCE = 0.3
WALL_CHANCE = 0.04
REPEAT_DISTANCE = 7  # columns between two copies of anything bigger than one tile


def _covered(thing: Thing) -> set[Cell]:
    left, top, width, height = thing.x, thing.y, thing.width, thing.height
    if not width:
        left, top, width, height = left - TILE / 2, top - TILE, TILE, TILE
    if thing.kind == "goal":  # its banner is wider than its box
        left, width = left - TILE / 2, width + TILE
    return {(x, y) for x in range(math.floor(left / TILE), math.ceil((left + width) / TILE))
            for y in range(math.floor(top / TILE), math.ceil((top + height) / TILE))}


class _Decorator:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.tiles: Tiles = {}
        self.placed: dict[Slot, list[Cell]] = {}
        self.free = {cell for cell in level.cells() if level.at(*cell) not in (SOLID, LEDGE, *SPIKES)}
        for thing in level.things:
            if thing.kind not in MAY_OVERLAP:
                self.free -= _covered(thing)

    def roll(self, slots: tuple[Slot, ...], chance: float, x: int, y: int) -> Slot | None:
        dice = self.level.dice(f"scenery {slots[0].column},{slots[0].row}", x, y)
        return dice.choice(slots) if dice.random() < chance * self.level.scenery else None

    def is_ground(self, x: int, y: int) -> bool:
        return self.level.contains(x, y) and self.level.at(x, y) == SOLID

    def place(self, slot: Slot, left: int, top: int) -> None:
        """Puts the piece down if it fits and has no twin nearby."""
        tiles = {(left + x, top + y): tile for x, y, tile in slot.tiles()}
        spacing = REPEAT_DISTANCE if len(tiles) > 1 else 2
        twins = self.placed.setdefault(slot, [])
        if tiles.keys() <= self.free and all(math.dist(twin, (left, top)) >= spacing for twin in twins):
            self.tiles |= tiles
            self.free -= tiles.keys()
            twins.append((left, top))


def scenery(level: Level, walls: Tiles) -> Tiles:
    if level.area in BARE_AREAS:
        return {}
    decorator = _Decorator(level)
    floors = [(x, y) for x, y in level.cells() if (x, y) in decorator.free and decorator.is_ground(x, y + 1)]
    for slots, chance in ON_FLOORS:
        for x, y in floors:
            if slots == layout.LARGE and (x + 1, y) in walls:  # trees and chimneys belong outdoors
                continue
            slot = decorator.roll(slots, chance, x, y)
            if slot and all(decorator.is_ground(x + dx, y + 1) for dx in range(slot.width)):
                decorator.place(slot, x, y + 1 - slot.height)
    for x, y in level.cells():
        slot = None
        if decorator.is_ground(x, y - 1):
            slot = decorator.roll(layout.HANGING, CEILING_CHANCE, x, y)
        elif walls.get((x, y)) == layout.WALL[layout.N | layout.E | layout.S | layout.W]:
            slot = decorator.roll(layout.ON_WALL, WALL_CHANCE, x, y)
        if slot:
            decorator.place(slot, x, y)
    return decorator.tiles
