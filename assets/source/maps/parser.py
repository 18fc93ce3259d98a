"""Reads a level's text, in the format that `builder` describes."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from art.tiles.layout import TILE
from maps.level import EMPTY, TILE_CHARACTERS, Level, LevelError
from maps.things import NUMBER, PLACEMENTS, Description, typed

Line = tuple[int, str]
BUILT_IN = {"@": "spawn", "G": "goal", "C": "checkpoint", "o": "coin", "S": "spring",
            "w": "walker", "b": "ball"}


@contextmanager
def _blaming(path: Path, line: int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise LevelError(f"{path}:{line}: {error}") from None


def _sections(path: Path) -> dict[str, list[Line]]:
    sections: dict[str, list[Line]] = {"header": [], "[legend]": [], "[objects]": [], "[map]": []}
    current, number = "header", 1
    for number, raw in enumerate(path.read_bytes().splitlines(), start=1):
        with _blaming(path, number):
            line = raw.decode("utf-8-sig").rstrip()
            text = line.strip()
            if current == "[map]":
                if line or sections[current]:
                    sections[current].append((number, line))
            elif text.startswith("["):
                if text not in sections:
                    raise ValueError(f"unknown section {text}: use [legend], [objects] or [map]")
                current = text
            elif text and text[0] not in ";#":
                sections[current].append((number, text))
    rows = sections["[map]"]
    if not rows:
        raise LevelError(f"{path}:{number}: the level must end with [map] and its rows")
    while not rows[-1][1]:
        rows.pop()
    return sections


def _assignments(path: Path, lines: list[Line]) -> Iterator[tuple[int, str, str]]:
    seen = set()
    for number, text in lines:
        name, equals, value = (part.strip() for part in text.partition("="))
        if not equals or len(name.split()) != 1:
            raise LevelError(f"{path}:{number}: expected `name = value`, not '{text}'")
        if name in seen:
            raise LevelError(f"{path}:{number}: {name} is given twice")
        seen.add(name)
        yield number, name, value


def _set(level: Level, name: str, value: str, areas: Collection[str]) -> None:
    if name == "area":
        if value not in areas:
            raise ValueError(f"unknown area '{value}': use one of {', '.join(areas)}")
        level.area = value
    elif name == "scenery":
        if not NUMBER.fullmatch(value) or not 0 <= float(value) <= 2:
            raise ValueError(f"scenery must be a number from 0 to 2, not '{value}'")
        level.scenery = float(value)
    elif name == "seed":
        level.seed = value
    else:
        level.properties[name] = typed(name, value)


def _legend(path: Path, lines: list[Line]) -> dict[str, Description]:
    legend = {character: Description(kind, {}) for character, kind in BUILT_IN.items()}
    for number, character, text in _assignments(path, lines):
        with _blaming(path, number):
            if len(character) != 1 or character == "v" or not (character.isalnum() or character in BUILT_IN):
                raise ValueError(f"'{character}' cannot be in the legend: use one letter (not v) or digit")
            legend[character] = Description.read(text)
            if PLACEMENTS.keys() & legend[character].settings.keys():
                raise ValueError("cell=, at=, tiles= and rect= belong in [objects]")
            legend[character].in_cell(0, 0)  # so that a mistake is blamed on this line, not on the map
    return legend


def parse(path: Path, areas: Collection[str]) -> Level:
    sections = _sections(path)
    level = Level()
    for number, name, value in _assignments(path, sections["header"]):
        with _blaming(path, number):
            _set(level, name, value, areas)
    if not level.area:
        raise LevelError(f"{path}:1: the header needs `area = ` one of {', '.join(areas)}")

    legend = _legend(path, sections["[legend]"])
    width = max(len(row) for _, row in sections["[map]"])
    for y, (number, row) in enumerate(sections["[map]"]):
        level.rows.append(row.ljust(width).replace(" ", EMPTY))
        for x, character in enumerate(level.rows[y]):
            if character in legend:
                level.things.append(legend[character].in_cell(x, y))
            elif character not in TILE_CHARACTERS:
                raise LevelError(f"{path}:{number}: {character!r} in column {x} is not in the legend")

    for number, text in sections["[objects]"]:
        with _blaming(path, number):
            thing = Description.read(text).placed()
            if not (-thing.width <= thing.x <= width * TILE
                    and -thing.height <= thing.y <= level.height * TILE):
                raise ValueError(f"the {thing.kind} is outside the {width}x{level.height} tile map")
            level.things.append(thing)
    return level
