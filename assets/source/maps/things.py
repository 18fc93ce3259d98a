"""Reads `class name=value ...` and gives each class its shape. Mistakes are raised as ValueError."""

import re
import shlex
from dataclasses import dataclass
from pathlib import PurePosixPath

from art.tiles.layout import TILE
from maps.level import Thing
from tiled import Value

# Each shape is (x, y, width, height) from the top left of its cell.
Box = tuple[float, float, float, float]
POINT, CELL = (8, 16, 0, 0), (0, 0, 16, 16)
SHAPES: dict[str, Box] = {
    "spawn": POINT, "walker": POINT, "ball": POINT,
    "coin": CELL, "checkpoint": CELL, "sign": CELL, "gravity": CELL,
    "goal": (0, -16, 16, 32), "spring": (0, 8, 16, 8), "platform": (8, 0, 0, 0),
}
SPRINGS: dict[str, Box] = {"up": (0, 8, 16, 8), "down": (0, 0, 16, 8),
                           "left": (8, 0, 8, 16), "right": (0, 0, 8, 16)}
DIRECTIONS = {
    "walker": ("left", "right"),
    "spring": tuple(SPRINGS),
    "gravity": (*SPRINGS, "up_left", "up_right", "down_left", "down_right"),
}
REQUIRED = {"sign": "text", "platform": "path", "gravity": "direction"}
PLACEMENTS = {"cell": 2, "at": 2, "tiles": 4, "rect": 4}  # how many numbers each takes

TEXTS = ("title", "hint", "text")
NUMBERS = ("speed", "vx", "vy", "bounce", "size", "width", "height", "wait", "phase", "zoom", "ground_y")
BOOLS = ("loop", "one_way")
NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)")


def typed(name: str, text: str) -> Value:
    if name in TEXTS:
        return text.replace("\\n", "\n")
    if name in BOOLS and text not in ("true", "false"):
        raise ValueError(f"{name} must be true or false, not '{text}'")
    if NUMBER.fullmatch(text):
        return float(text) if "." in text else int(text)
    if name in NUMBERS:
        raise ValueError(f"{name} must be a number, not '{text}'")
    if text in ("true", "false"):
        return text == "true"
    return PurePosixPath(text) if re.fullmatch(r"\S+\.[a-z]+", text) else text


def _numbers(name: str, text: str, count: int) -> list[float]:
    parts = text.split(",")
    if len(parts) != count or not all(NUMBER.fullmatch(part) for part in parts):
        raise ValueError(f"{name} takes {count} numbers joined by commas, not '{text}'")
    return [float(part) for part in parts]


@dataclass
class Description:
    """A class and its settings as they were written."""

    kind: str
    settings: dict[str, str]

    @classmethod
    def read(cls, text: str) -> "Description":
        try:
            kind, *words = shlex.split(text) or [""]
        except ValueError:
            raise ValueError("a quotation mark is not closed") from None
        if not kind.isidentifier():
            raise ValueError("expected a class, such as sign or platform, before any properties")
        settings = {}
        for word in words:
            name, equals, value = word.partition("=")
            if not name or not equals:
                raise ValueError(f"expected name=value, not '{word}' (quote values that hold spaces)")
            if name in settings:
                raise ValueError(f"{name} is given twice")
            settings[name] = value
        return cls(kind, settings)

    def _box(self) -> Box:
        direction, allowed = self.settings.get("direction"), DIRECTIONS.get(self.kind)
        if direction is not None and allowed and direction not in allowed:
            raise ValueError(f"a {self.kind}'s direction is one of {', '.join(allowed)}, not '{direction}'")
        if self.kind == "spring" and direction:
            return SPRINGS[direction]
        box = SHAPES.get(self.kind) or {"point": POINT, "cell": CELL}.get(self.settings.get("shape", ""))
        if box is None:
            raise ValueError(f"unknown class '{self.kind}': use one of {', '.join(SHAPES)}, "
                             "or add shape=point or shape=cell")
        return box

    def in_cell(self, column: float, row: float) -> Thing:
        x, y, width, height = self._box()
        required = REQUIRED.get(self.kind)
        if required and not self.settings.get(required):
            raise ValueError(f"a {self.kind} needs {required}=...")
        thing = Thing(self.kind, column * TILE + x, row * TILE + y, width, height,
                      name=self.settings.get("name", ""))
        thing.properties = {name: typed(name, text) for name, text in self.settings.items()
                            if name not in ("name", "shape", "path", *PLACEMENTS)}
        if self.kind == "checkpoint" and "height" in self.settings:
            del thing.properties["height"]
            thing.height = float(self.settings["height"])
            if thing.height <= 0:
                raise ValueError("a checkpoint's height must be more than 0")
            thing.y += height - thing.height
        thing.loop = bool(thing.properties.pop("loop", False))
        if "path" in self.settings:
            stops = [_numbers("a stop on a path", stop, 2) for stop in self.settings["path"].split()]
            thing.path = [(columns * TILE, rows * TILE) for columns, rows in stops]
            if thing.path[:1] != [(0, 0)]:
                thing.path.insert(0, (0, 0))
        return thing

    def placed(self) -> Thing:
        """The thing where its own cell=, at=, tiles= or rect= puts it."""
        given = [name for name in PLACEMENTS if name in self.settings]
        if len(given) != 1:
            raise ValueError("an object needs exactly one of cell=, at=, tiles= and rect=")
        (how,) = given
        numbers = _numbers(how, self.settings[how], PLACEMENTS[how])
        thing = self.in_cell(*numbers[:2])
        if how == "at":
            thing.x, thing.y = numbers
        elif how != "cell":
            if not thing.width:
                raise ValueError(f"a {self.kind} is not a rectangle: place it with cell= or at=")
            if min(numbers[2:]) <= 0:
                raise ValueError("a rectangle's width and height must be more than 0")
            unit = TILE if how == "tiles" else 1
            thing.x, thing.y, thing.width, thing.height = (number * unit for number in numbers)
        return thing
