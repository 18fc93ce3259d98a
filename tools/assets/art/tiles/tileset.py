"""Assembles a tileset's picture, and the Tiled description (.tsx) that gives its tiles their meaning."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from art.canvas import Canvas, sheet
from art.tiles import fittings, layout, slopes, terrain
from art.tiles.layout import COLUMNS, ROWS, TILE
from art.tiles.style import Scenery, Style

FORMAT_VERSION = "1.8"
VARIANT_PROBABILITY = "0.08"
LADDERS = (layout.LADDER_TOP, layout.LADDER_THROUGH_LEDGE, layout.LADDER, layout.LADDER_FOOT)


def _tiles(style: Style) -> dict[int, Canvas]:
    tiles = {tile: terrain.solid(mask, style) for mask, tile in layout.TERRAIN.items()}
    for mask, details in ((layout.INTERIOR, style.buried), (layout.SURFACE, style.trims)):
        for tile, detail in zip(layout.VARIANTS[mask], details, strict=True):
            tiles[tile] = terrain.solid(mask, style)
            tiles[tile].stand(detail, TILE - detail.height - (4 if mask == layout.INTERIOR else 1))
    interiors = (layout.TERRAIN[layout.INTERIOR], *layout.VARIANTS[layout.INTERIOR])
    tiles |= {filler: tiles[tile] for filler, tile in zip(layout.FILLER, interiors, strict=True)}
    for tile, ledge in zip(layout.LEDGES, fittings.ledges()):
        tiles[tile] = ledge.recoloured(style.ledge_colours)
    for tile, ladder in zip(LADDERS, fittings.ladders()):
        tiles[tile] = ladder.recoloured(style.ledge_colours)
    tiles |= {tile: slopes.hillside(slope, style) for tile, slope in layout.HILLSIDES.items()}
    tiles |= {tile: slopes.ramp(slope, style) for tile, slope in layout.RAMPS.items()}
    tiles |= {layout.CLIFF_UP: slopes.cliff(style), layout.CLIFF_DOWN: slopes.cliff(style).mirrored()}
    tiles |= {layout.SPIKES[direction]: spikes for direction, spikes in fittings.spikes().items()}
    return tiles | {tile: terrain.wall(mask, style) for mask, tile in layout.WALL.items()}


def _add_scenery(picture: Canvas, scenery: Scenery, fill: Canvas) -> None:
    for slot in layout.IN_GROUND:
        ground = sheet([[fill] * slot.width] * slot.height, slot.width, TILE, TILE)
        picture.stamp(ground, slot.column * TILE, slot.row * TILE)
    # The last number is the share of a slot's spare height that goes above the piece.
    groups = ((layout.SMALL, scenery.small, 1), (layout.WIDE, scenery.wide, 1),
              (layout.TALL, scenery.tall, 1), (layout.MEDIUM, scenery.medium, 1),
              (layout.LARGE, scenery.large, 1), (layout.ANIMATED, scenery.animated, 1),
              (layout.ON_WALL, scenery.on_wall, 0.5), (layout.HANGING, scenery.hanging, 0),
              (layout.IN_GROUND, scenery.in_ground, 0.5))
    for slots, pieces, above in groups:
        for slot, piece in zip(slots, pieces, strict=True):
            cell = Canvas(slot.width * TILE, slot.height * TILE)
            cell.stand(piece, round((cell.height - piece.height) * (1 - above)))
            picture.stamp(cell, slot.column * TILE, slot.row * TILE)


def draw(style: Style, scenery: Scenery | None) -> Canvas:
    picture = Canvas(COLUMNS * TILE, ROWS * TILE)
    for tile, art in _tiles(style).items():
        picture.stamp(art, tile % COLUMNS * TILE, tile // COLUMNS * TILE)
    if scenery:
        _add_scenery(picture, scenery, style.fill)
    return picture


def _add_terrain_set(parent: Element, name: str, kind: str, colour: str, masks: dict[int, int]) -> None:
    icon = str(min(masks))
    terrain_set = SubElement(parent, "wangset", name=name, type=kind, tile=icon)
    SubElement(terrain_set, "wangcolor", name=name, color=colour, tile=icon, probability="1")
    for tile, mask in masks.items():
        if mask:
            wang_id = ",".join(str(mask >> bit & 1) for bit in range(8))
            SubElement(terrain_set, "wangtile", tileid=str(tile), wangid=wang_id)


def _add_shaped_tile(root: Element, tile: int, kind: str, shape: str,
                     corners: Sequence[tuple[int, int]]) -> None:
    shapes = SubElement(SubElement(root, "tile", id=str(tile), type=kind), "objectgroup", draworder="index")
    points = " ".join(f"{x},{y}" for x, y in dict.fromkeys(corners))
    SubElement(SubElement(shapes, "object", id="1", x="0", y="0"), shape, points=points)


def _add_slopes(root: Element) -> None:
    for tile, slope in layout.HILLSIDES.items():
        _add_shaped_tile(root, tile, "solid", "polygon",
                         ((0, slope.left), (TILE, slope.right), (TILE, TILE), (0, TILE)))
        SubElement(root, "tile", id=str(tile + COLUMNS), type="solid")
    for tile, corners in layout.CLIFF_SHAPES.items():
        _add_shaped_tile(root, tile, "solid", "polygon", corners)
    for tile, slope in layout.RAMPS.items():
        _add_shaped_tile(root, tile, "one_way", "polyline", ((0, slope.left), (TILE, slope.right)))


def _describe(area: str) -> Element:
    root = Element("tileset", version=FORMAT_VERSION, name=area, tilewidth=str(TILE), tileheight=str(TILE),
                   tilecount=str(COLUMNS * ROWS), columns=str(COLUMNS))
    SubElement(root, "image", source=f"{area}.png", width=str(COLUMNS * TILE), height=str(ROWS * TILE))
    blobs = {tile: mask for mask, tile in layout.TERRAIN.items()}
    variants = {tile: mask for mask, tiles in layout.VARIANTS.items() for tile in tiles}
    for tile in blobs:
        SubElement(root, "tile", id=str(tile), type="solid")
    for tile in variants:
        SubElement(root, "tile", id=str(tile), type="solid", probability=VARIANT_PROBABILITY)
    for tile in layout.LEDGES:
        SubElement(root, "tile", id=str(tile), type="one_way")
    for direction, tile in layout.SPIKES.items():
        properties = SubElement(SubElement(root, "tile", id=str(tile), type="hazard"), "properties")
        SubElement(properties, "property", name="direction", value=direction)
    animation = SubElement(SubElement(root, "tile", id=str(layout.ANIMATION[0])), "animation")
    for tile in layout.ANIMATION:
        SubElement(animation, "frame", tileid=str(tile), duration=str(layout.ANIMATION_FRAME_MS))
    _add_slopes(root)
    for tile in LADDERS:
        SubElement(root, "tile", id=str(tile), type="ladder")
    terrain_sets = SubElement(root, "wangsets")
    _add_terrain_set(terrain_sets, "Ground", "mixed", "#f28b3c", blobs | variants)
    _add_terrain_set(terrain_sets, "Background wall", "edge", "#6ec3f0",
                     {tile: mask for mask, tile in layout.WALL.items()})
    return root


def save_description(area: str, path: Path) -> None:
    root = _describe(area)
    indent(root, " ")
    text = tostring(root, encoding="unicode").replace(" />", "/>")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8", newline="\n")
