"""Rebuilds the generated files in assets/. Run it through scripts/build-assets."""

import argparse
import sys
from pathlib import Path

import tiled
from art import catalogue
from art.tiles import tileset
from maps import builder
from maps.level import LevelError

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parent


def build_art() -> None:
    for name, picture in catalogue.pictures():
        picture.save(ASSETS / name)
    for area in catalogue.AREAS:
        tiled.save(tileset.describe(area), ASSETS / "tilesets" / f"{area}.tsx")


def build_levels() -> bool:
    """Builds every level it can, reports the others, and returns whether there were none."""
    succeeded = True
    for source in sorted((SOURCE / "levels").rglob("*.txt")):
        target = ASSETS / source.relative_to(SOURCE).with_suffix(".tmx")
        try:
            builder.build(source, target, ASSETS / "tilesets", catalogue.AREAS)
        except LevelError as error:
            print(error, file=sys.stderr)
            succeeded = False
    return succeeded


def main() -> int:
    arguments = argparse.ArgumentParser(prog="build-assets", description="Rebuild the generated assets.")
    arguments.add_argument("only", nargs="?", choices=("art", "levels"), help="rebuild just this part")
    only = arguments.parse_args().only
    if only != "levels":
        build_art()
    return 0 if only == "art" or build_levels() else 1


if __name__ == "__main__":
    sys.exit(main())
