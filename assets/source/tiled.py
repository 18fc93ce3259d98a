"""What Tiled's map and tileset files share: typed properties, and the way they are written out."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from xml.etree.ElementTree import Element, SubElement, indent, tostring

FORMAT_VERSION = "1.8"
Value = str | bool | int | float | PurePosixPath


def number(value: float) -> str:
    return f"{value:.12g}"


def add_properties(parent: Element, properties: Mapping[str, Value]) -> None:
    if not properties:
        return
    group = SubElement(parent, "properties")
    for name, value in sorted(properties.items()):
        element = SubElement(group, "property", name=name)
        if not isinstance(value, str):
            element.set("type", "file" if isinstance(value, PurePosixPath) else type(value).__name__)
        element.set("value", str(value).lower() if isinstance(value, bool) else str(value))


def save(root: Element, path: Path) -> None:
    indent(root, " ")
    path.parent.mkdir(parents=True, exist_ok=True)
    text = tostring(root, encoding="unicode").replace(" />", "/>")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8", newline="\n")
