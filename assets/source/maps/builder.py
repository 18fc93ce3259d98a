r"""Builds assets/levels/**/NAME.tmx from assets/source/levels/**/NAME.txt. Run `scripts/build-assets levels`.

A level is a header of map properties, two optional sections, and then the map:

    ; Lines that start with ; or # are comments, except in [map].
    area = meadow
    title = First steps

    [legend]
    1 = sign text="Hold jump to go higher.\nTap it to hop."
    P = platform path="5,0 5,-3" width=48 speed=40
    S = spring speed=480

    [objects]
    gravity tiles=10,0,4,3 direction=up
    ball at=200,24 vx=60

    [map]
    ....o..===...P........G
    .@..1......S..........#
    ######^^######........#

Header
    area       meadow, caves, rooftops or lab. Picks the tileset and becomes the map property `backdrop`.
    scenery    How much to scatter, from 0 (none) to 2. The default is 1; the lab never has any.
    seed       Any word or number. Change it for a different scattering.
    Any other name becomes a map property. true and false are bools and numbers are ints or floats, but
    `title`, `hint` and `text` are always text, in which \n breaks the line. A value like ../moon.ini
    (no spaces, with an extension) is a file, relative to the .tmx.

Map characters (short rows are padded with empty cells)
    #  solid     =  one-way ledge    ^ v < >  spikes    :  background wall    . or space  empty
    @  spawn     G  goal             C  checkpoint      o  coin    S  spring    w  walker    b  ball
    The background wall carries on behind anything that is drawn in the middle of it.

[legend] gives a letter or digit, other than v, a class and properties. It may redefine G, C, o, S, w and b.
Quote values that hold spaces. Properties not listed here are passed through, and `name` names the object.

    class       shape                                   properties
    spawn       point at the cell's bottom centre
    walker      the same                                speed (px/s), direction (left, right)
    ball        the same                                vx, vy (px/s), bounce, size (px)
    coin        the cell
    checkpoint  the cell, or taller from its bottom     height (px); 64 is too tall to jump over
    sign        the cell                                text (required)
    goal        16x32, standing on the cell's bottom
    spring      the half cell against its surface       speed (px/s), direction (up, down, left, right)
    platform    path from the cell's top centre         path, loop, width, height (px), speed (px/s),
                                                        wait (s), phase (0..1), one_way
    gravity     the cell, or the rectangle given        direction (up, down, left, right, up_left, ...)

    A platform's `path` lists the stops after its start as columns,rows from that start (y points down).
    With loop=true it is a closed polygon. Any other class needs shape=point or shape=cell.

[objects] places things that overlap others or sit off the grid. Each line is a class, its properties
and one of:
    cell=COLUMN,ROW                  as if drawn in that cell; both count from 0
    at=X,Y                           in pixels: the point, the path's start or the rectangle's top left
    tiles=COLUMN,ROW,WIDTH,HEIGHT    a rectangle in tiles
    rect=X,Y,WIDTH,HEIGHT            a rectangle in pixels

The layers are, back to front: `wall` (only if there is one), `scenery`, `terrain` and `objects`.
"""

import os
from collections.abc import Collection
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import tiled
from art.tiles.layout import TILE
from maps import autotile, parser, scatter
from maps.level import Level, Thing, Tiles

FIRST_GID = 1


def _add_layer(root: Element, layer_id: int, name: str, level: Level, tiles: Tiles) -> None:
    layer = SubElement(root, "layer", id=str(layer_id), name=name, width=str(level.width),
                       height=str(level.height))
    rows = (",".join(str(tiles[x, y] + FIRST_GID) if (x, y) in tiles else "0" for x in range(level.width))
            for y in range(level.height))
    SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def _add_object(group: Element, object_id: int, thing: Thing) -> None:
    element = SubElement(group, "object", id=str(object_id))
    if thing.name:
        element.set("name", thing.name)
    element.attrib.update(type=thing.kind, x=tiled.number(thing.x), y=tiled.number(thing.y))
    tiled.add_properties(element, thing.properties)
    if thing.path:
        points = " ".join(f"{tiled.number(x)},{tiled.number(y)}" for x, y in thing.path)
        SubElement(element, "polygon" if thing.loop else "polyline", points=points)
    elif thing.width:
        element.attrib.update(width=tiled.number(thing.width), height=tiled.number(thing.height))
    else:
        SubElement(element, "point")


def build(source: Path, target: Path, tilesets: Path, areas: Collection[str]) -> None:
    """Writes the map for one level. Raises LevelError, having written nothing, if the text is wrong."""
    level = parser.parse(source, areas)
    walls = autotile.walls(level)
    layers = {"wall": walls} if walls else {}
    layers |= {"scenery": scatter.scenery(level, walls), "terrain": autotile.terrain(level)}

    root = Element("map", version=tiled.FORMAT_VERSION, orientation="orthogonal", renderorder="right-down",
                   width=str(level.width), height=str(level.height), tilewidth=str(TILE),
                   tileheight=str(TILE), infinite="0", nextlayerid=str(len(layers) + 2),
                   nextobjectid=str(len(level.things) + 1))
    tiled.add_properties(root, {"backdrop": level.area} | level.properties)
    tileset = Path(os.path.relpath(tilesets / f"{level.area}.tsx", target.parent))
    SubElement(root, "tileset", firstgid=str(FIRST_GID), source=tileset.as_posix())
    for layer_id, (name, tiles) in enumerate(layers.items(), start=1):
        _add_layer(root, layer_id, name, level, tiles)
    group = SubElement(root, "objectgroup", id=str(len(layers) + 1), name="objects")
    for object_id, thing in enumerate(level.things, start=1):
        _add_object(group, object_id, thing)
    tiled.save(root, target)
