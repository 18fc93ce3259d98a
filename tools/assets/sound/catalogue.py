"""Every sound the game ships, with its file name and its level."""

from collections.abc import Callable, Iterator

from sound import effects, score
from sound.music import caves, meadow, rooftops
from sound.samples import Samples, centred, levelled

EFFECT_WINDOW = 0.1
# The RMS level of each effect's loudest EFFECT_WINDOW seconds, in dBFS. Frequent ones are quieter.
EFFECTS: dict[str, tuple[Callable[[], Samples], float]] = {
    "menu_move": (effects.menu_move, -29),
    "hum": (effects.hum, -28),
    "unbend": (effects.unbend, -24),
    "bend": (effects.bend, -21),
    "climb": (effects.climb, -25),
    "land": (effects.land, -24),
    "jump": (effects.jump, -21),
    "coin": (effects.coin, -20),
    "bounce": (effects.bounce, -20),
    "menu_select": (effects.menu_select, -20),
    "gravity": (effects.gravity, -19),
    "stomp": (effects.stomp, -18),
    "spring": (effects.spring, -17),
    "death": (effects.death, -17),
    "checkpoint": (effects.checkpoint, -16),
    "goal": (effects.goal, -14),
}

# The RMS level of a whole loop, in dBFS.
MUSIC_LEVEL = -30
MUSIC = {"meadow": meadow.SCORE, "caves": caves.SCORE, "rooftops": rooftops.SCORE}


def sounds() -> Iterator[tuple[str, Samples]]:
    for name, (effect, level) in EFFECTS.items():
        yield f"{name}.wav", levelled(centred(effect()), level, EFFECT_WINDOW)
    for name, piece in MUSIC.items():
        yield f"{name}.ogg", levelled(score.render(piece), MUSIC_LEVEL, piece.seconds)
