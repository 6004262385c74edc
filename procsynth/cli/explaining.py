"""A scene as text: which words became what."""

from ..scene import Reading, Scene
from ..scene.layer import label_of
from .messages import printable


def explanation(scene: Scene) -> str:
    lines = []
    for index, layer in enumerate(scene.layers):
        step = "" if layer.step is None else f", step {layer.step + 1}"
        lines.append(printable(f"{layer.role}{step}: {label_of(layer)}"))
        lines += [f"  {_line(reading)}" for reading in scene.readings if reading.layer == index]
    lines += [_line(reading) for reading in scene.readings if reading.layer is None]
    lines += [f"warning: {printable(warning)}" for warning in scene.warnings]
    return "\n".join(lines)


def _line(reading: Reading) -> str:
    return printable(f'"{reading.words}" -> {reading.meaning}' if reading.words else reading.meaning)
