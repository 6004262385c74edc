"""What the page says about a scene: how its prompt was read, and each layer's knobs."""

import re
from dataclasses import replace
from functools import lru_cache

from ..errors import ProcsynthError
from ..language import stand_in, understand
from ..library.declarations import Recipe
from ..library.loading import library
from ..library.rhythms import Continuous, Once
from ..scene import Scene
from ..scene.plain_values import Params
from ..scene.settings import stated_duration_s
from .documents import Table, document_of
from .knobs import idle_fields, knobs_of
from .rewording import counterparts

ONLY_ENGLISH = "procsynth reads only English"


def described(scene: Table) -> Table:
    """It takes a scene that cannot be rendered too, as that must be mended with these knobs."""
    understood = prompt_of(scene)
    asked_layers = document_of(understood)["layers"] if understood else []
    origins = counterparts(scene["layers"], asked_layers)
    layers, knobs = [], {}
    for layer, origin in zip(scene["layers"], origins, strict=True):
        facts: Table = {"asked": None, "readings": [], "idle": {}}
        if origin is not None:
            facts |= {"asked": asked_layers[origin], "readings": _readings(understood, origin)}
        if recipe := _recipe(layer):
            if (kind := "{source} {action} {role}".format_map(layer)) not in knobs:  # a cue sheet repeats its sounds
                knobs[kind] = knobs_of(layer, recipe)
            is_one_action = isinstance(recipe.rhythm, Once) and not recipe.rhythm.under_way
            facts["idle"] = idle_fields(layer, recipe, scene["settings"])
            facts["ends_itself"] = is_one_action or ("count" in layer and not isinstance(recipe.rhythm, Continuous))
        layers.append(facts)
    warnings = playable(scene)[1]
    if understood and any(origin is not None for origin in origins):
        warnings = [*understood.warnings, *([ONLY_ENGLISH] if seems_foreign(understood) else []), *warnings]
    return {"layers": layers, "knobs": knobs, "readings": _readings(understood, None), "warnings": warnings}


def laid_out(prompt: str, duration_s: float | None) -> Scene:
    """With its times fitted to a duration that was set by hand, but with the settings of its own words."""
    scene = _understood(prompt, None, library().revision)
    if duration_s in (None, stated_duration_s(scene.settings)):
        return scene
    return replace(_understood(prompt, duration_s, library().revision), settings=scene.settings)


def prompt_of(scene: Table) -> Scene | None:
    """What its prompt asks for. A scene file need have no prompt."""
    try:
        return laid_out(scene["prompt"], scene["settings"].get("duration_s"))
    except ProcsynthError:
        return None


def playable(scene: Table) -> tuple[Table, list[str]]:
    """Without the parameters that an edited recipe no longer allows, and with a warning for each."""
    layers, warnings = [], []
    for layer in scene["layers"]:
        params = dict(layer["params"])
        if recipe := _recipe(layer):
            known = recipe.parameters
            for name, value in Params(params).items():
                if not (name in known and known[name].domain.allows(value)):
                    label = f"{layer['source']} {layer['action']}"
                    warnings.append(f"{label} no longer takes {name} = {params.pop(name)}, so that is left out")
        layers.append(layer | {"params": params})
    return scene | {"layers": layers}, warnings


def names_no_sound(understood: Scene) -> bool:
    return understood.readings[-1:] == stand_in(understood.prompt, "").readings


def seems_foreign(understood: Scene) -> bool:
    """Most of its words are unknown."""
    words = re.findall(r"[^\W\d]+", understood.prompt)
    return 2 * len(understood.unknown) > len(words) > 0


@lru_cache(maxsize=8)
def _understood(prompt: str, duration_s: float | None, revision: int) -> Scene:
    return understand(prompt, duration_s=duration_s)


def _recipe(layer: Table) -> Recipe | None:
    """That it is gone is for rendering to report."""
    try:
        return library().find(layer["source"], layer["action"])
    except ProcsynthError:
        return None


def _readings(understood: Scene | None, layer: int | None) -> list[tuple[str, str]]:
    return [(one.words, one.meaning) for one in (understood.readings if understood else ()) if one.layer == layer]
