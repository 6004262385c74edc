"""A take as the page plays and draws it."""

import hashlib
from collections.abc import Collection
from pathlib import Path

import numpy as np

from ..rendered import Rendered
from .documents import Table
from .spectrogram import TICKS, spectrogram_url


def preview(clip: Rendered, silenced: Collection[int], solo: bool, folder: Path) -> tuple[Table, Path]:
    """Facts about the take, and a file of its channels, one after the other, as little-endian 32-bit floats.

    The layers that are not `silenced` keep their level in the mix. A `solo` also leaves out the place's noise.
    """
    audio = clip.audio
    if silenced or solo:
        stems = list(clip.stems.values())[: len(clip.scene.layers) if solo else None]
        audio = sum((stem for index, stem in enumerate(stems) if index not in silenced), np.zeros_like(audio))
    channels = np.ascontiguousarray(audio.reshape(len(audio), -1).T, dtype="<f4")
    channels.tofile(file := folder / "samples")
    events: list[list[tuple[float, float]]] = [[] for _ in clip.scene.layers]
    for event in clip.events:
        events[event.layer].append((round(event.start_s, 4), round(event.end_s, 4)))
    facts = {
        "sample_rate": clip.sample_rate,
        "channels": len(channels),
        "length_s": len(audio) / clip.sample_rate,
        "digest": hashlib.sha1(channels.data, usedforsecurity=False).hexdigest(),
        "picture": spectrogram_url(channels.mean(axis=0), clip.sample_rate),
        "ticks": TICKS,
        "events": events,
        "turned_down_db": round(float(clip.turned_down_db), 1),
        "warnings": clip.warnings,
    }
    return facts, file
