"""Rebuilds the generated files in assets/. Run it through scripts/build-assets."""

import argparse
import sys
from pathlib import Path

from art import catalogue
from art.tiles import tileset
from sound.catalogue import sounds
from sound.files import SoundError, save

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def build_art() -> None:
    for name, picture in catalogue.pictures():
        picture.save(ASSETS / name)
    for area in catalogue.AREAS:
        tileset.save_description(area, ASSETS / "tilesets" / f"{area}.tsx")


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
    arguments.add_argument("only", nargs="?", choices=("art", "sound"), help="rebuild one part")
    only = arguments.parse_args().only
    if only in (None, "art"):
        build_art()
    return 0 if only == "art" or build_sound() else 1


if __name__ == "__main__":
    sys.exit(main())
