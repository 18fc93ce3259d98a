"""Rebuilds the generated files in assets/. Run it through scripts/build-assets."""

from pathlib import Path

from art import cat, font, stage
from art.backdrops import meadow

ASSETS = Path(__file__).resolve().parent.parent

for name, draw in {"sprites/cat": cat.draw, "sprites/font": font.draw, "sprites/ground": stage.ground,
                   "sprites/props": stage.props, "backdrops/meadow-sky": meadow.sky,
                   "backdrops/meadow-far": meadow.far, "backdrops/meadow-near": meadow.near}.items():
    draw().save(ASSETS / f"{name}.png")
