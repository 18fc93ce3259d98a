"""Writes samples as 16-bit WAV or, through oggenc, as Ogg Vorbis."""

import io
import subprocess
import wave
from array import array
from pathlib import Path

from sound.samples import RATE, Samples, gain, peak

PEAK_LIMIT = -3
# Without a fixed serial number, oggenc picks a random one and every build differs.
OGGENC = ("oggenc", "--quiet", "--quality", "5", "--serial", "1", "-")


class SoundError(Exception):
    pass


def save(sound: Samples, path: Path) -> None:
    if peak(sound) > gain(PEAK_LIMIT):
        raise SoundError(f"{path.name} peaks above {PEAK_LIMIT} dBFS: lower its level in sound/catalogue.py")
    data = _wav(sound)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_ogg(data) if path.suffix == ".ogg" else data)


def _wav(sound: Samples) -> bytes:
    data = io.BytesIO()
    with wave.open(data, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(RATE)
        writer.writeframes(array("h", (round(sample * 32767) for sample in sound)).tobytes())
    return data.getvalue()


def _ogg(wav: bytes) -> bytes:
    try:
        return subprocess.run(OGGENC, input=wav, stdout=subprocess.PIPE, check=True).stdout
    except FileNotFoundError:
        raise SoundError("oggenc is needed to encode the music: install Debian's vorbis-tools") from None
    except subprocess.CalledProcessError as error:
        raise SoundError(f"oggenc failed with status {error.returncode}") from None
