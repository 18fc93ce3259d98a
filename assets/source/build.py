"""Rebuilds the generated files in assets/. Run it through scripts/build-assets."""

import argparse
import sys
from pathlib import Path

import tiled
from art import catalogue
from art.tiles import tileset
from maps import builder
from maps.level import LevelError
from sound.catalogue import sounds
from sound.files import SoundError, save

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


def build_sound() -> bool:
    """Stops at the first sound it cannot write, reports it, and returns whether there was none."""
    try:
        for name, samples in sounds():
            save(samples, ASSETS / "sounds" / name)
    except SoundError as error:
        print(error, file=sys.stderr)
        return False
    return True


def main() -> int:
    arguments = argparse.ArgumentParser(prog="build-assets", description="Rebuild the generated assets.")
    arguments.add_argument("only", nargs="?", choices=("art", "levels", "sound"), help="rebuild one part")
    only = arguments.parse_args().only
    if only in (None, "art"):
        build_art()
    succeeded = True
    if only in (None, "levels"):
        succeeded &= build_levels()
    if only in (None, "sound"):
        succeeded &= build_sound()
    return 0 if succeeded else 1


if __name__ == "__main__":
    sys.exit(main())
