"""Carrying a designer's changes over from one reading of the prompt to the next."""

from collections.abc import Sequence
from operator import itemgetter

from ..errors import ProcsynthError
from .documents import Table, scene_of

_TIMES = ("start_s", "end_s", "times_s", "spans_s", "lag_s", "count")


def counterparts(layers: Sequence[Table], others: Sequence[Table]) -> list[int | None]:
    """For each layer, the index of the same sound among the others."""
    found: list[int | None] = [None] * len(layers)
    sound = itemgetter("source", "action")
    for key in (lambda layer: (sound(layer), layer.get("variant")), sound):
        free = {index: key(other) for index, other in enumerate(others) if index not in found}
        for number, wanted in enumerate(map(key, layers)):
            match = next((index for index in free if free[index] == wanted), None) if found[number] is None else None
            if match is not None:
                found[number] = match
                del free[match]
    return found


def reworded(tuned: Table, before: Table, now: Table) -> tuple[Table, list[int | None]]:
    """The scene that the prompt asks for `now`, with whatever `tuned` changed in the one that it asked for `before`.

    Also gives each layer's index in `tuned`. Layers that were added by hand stay, and those removed stay away.
    """
    scene = {"prompt": now["prompt"], "settings": _settings(tuned, before, now)}
    if before["layers"] == now["layers"]:
        return scene | {"layers": tuned["layers"]}, list(range(len(tuned["layers"])))
    came_from = counterparts(tuned["layers"], before["layers"])
    layers: list[tuple[Table, int | None]] = []
    leader_is_gone = False
    for layer, earlier in zip(now["layers"], counterparts(now["layers"], before["layers"]), strict=True):
        if earlier is not None and earlier not in came_from:
            leader_is_gone = leader_is_gone or "lag_s" not in layer
            continue
        origin = None if earlier is None else came_from.index(earlier)
        if earlier is not None and origin is not None:
            layer = _layer(tuned["layers"][origin], before["layers"][earlier], layer)
        layers.append((_without(layer, "lag_s") if leader_is_gone else layer, origin))
        leader_is_gone = False
    layers += [(layer, index) for index, layer in enumerate(tuned["layers"]) if came_from[index] is None]
    if not layers:
        return scene | {"layers": now["layers"]}, [None] * len(now["layers"])
    layers[0] = _without(layers[0][0], "lag_s"), layers[0][1]
    return scene | {"layers": [layer for layer, _ in layers]}, [origin for _, origin in layers]


def _merged(tuned: Table, before: Table, now: Table) -> Table:
    """What the new words state comes first, then what was set by hand."""
    merged = {}
    for name in {**now, **tuned}:
        newly_stated = name in now and now[name] != before.get(name)
        winner = now if newly_stated or tuned.get(name) == before.get(name) else tuned
        if name in winner:
            merged[name] = winner[name]
    return merged


def _settings(tuned: Table, before: Table, now: Table) -> Table:
    settings = _merged(tuned["settings"], before["settings"], now["settings"])
    if settings.get("loop") and settings.get("one_shot"):
        settings |= {name: now["settings"].get(name, False) for name in ("loop", "one_shot")}
    return settings


def _layer(tuned: Table, before: Table, now: Table) -> Table:
    """Where times that were set by hand contradict the new words, the words win."""
    layer = _merged(tuned, before, now) | {"params": _merged(tuned["params"], before["params"], now["params"])}
    try:
        scene_of({"settings": {"seed": "0"}, "layers": [_without(now, "lag_s"), layer]})
    except ProcsynthError:
        return _without(layer, *_TIMES) | {name: now[name] for name in _TIMES if name in now}
    return layer


def _without(layer: Table, *names: str) -> Table:
    return {name: value for name, value in layer.items() if name not in names}
