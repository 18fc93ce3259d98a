"""Lists every picture in the game, by its path under assets/."""

from collections.abc import Callable, Iterator

from art import branding, cat, collar, fish, font, goal, stage, things
from art.backdrops import caves as caves_backdrop
from art.backdrops import lab as lab_backdrop
from art.backdrops import meadow as meadow_backdrop
from art.backdrops import rooftops as rooftops_backdrop
from art.canvas import Canvas
from art.scenery import caves as caves_scenery
from art.scenery import meadow as meadow_scenery
from art.scenery import rooftops as rooftops_scenery
from art.tiles import caves, lab, meadow, rooftops, tileset
from art.tiles.style import Scenery, Style

SPRITES = {"cat": cat.draw, "font": font.draw, "things": things.draw, "goal": goal.draw,
           "logo": branding.logo, "ground": stage.ground, "props": stage.props,
           "collar": collar.draw, "fish": fish.draw}

# Each area's terrain style, its scenery, and its sky, far and near backdrops.
AREAS: dict[str, tuple[Style, Callable[[], Scenery] | None, tuple[Callable[[], Canvas], ...]]] = {
    "meadow": (meadow.STYLE, meadow_scenery.scenery,
               (meadow_backdrop.sky, meadow_backdrop.far, meadow_backdrop.near)),
    "caves": (caves.STYLE, caves_scenery.scenery,
              (caves_backdrop.sky, caves_backdrop.far, caves_backdrop.near)),
    "rooftops": (rooftops.STYLE, rooftops_scenery.scenery,
                 (rooftops_backdrop.sky, rooftops_backdrop.far, rooftops_backdrop.near)),
    "lab": (lab.STYLE, None,
            (lab_backdrop.sky, lab_backdrop.nothing, lab_backdrop.nothing)),
}


def pictures() -> Iterator[tuple[str, Canvas]]:
    yield "icon.png", branding.icon()
    for name, draw in SPRITES.items():
        yield f"sprites/{name}.png", draw()
    # A picture wider than the sky goes on with these, so that it has one sun or moon.
    yield "backdrops/meadow-sky-plain.png", meadow_backdrop.sky(with_sun=False)
    yield "backdrops/rooftops-sky-plain.png", rooftops_backdrop.sky(with_moon=False)
    for area, (style, scenery, backdrops) in AREAS.items():
        yield f"tilesets/{area}.png", tileset.draw(style, scenery() if scenery else None)
        for depth, draw in zip(("sky", "far", "near"), backdrops):
            yield f"backdrops/{area}-{depth}.png", draw()
