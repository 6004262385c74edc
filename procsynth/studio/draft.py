"""A designer's work so far: a prompt, and the knobs that were turned by hand.

The scene is derived afresh each time, so that it follows a recipe that has been edited since.
"""

from dataclasses import dataclass, replace

from ..language import understand
from ..scene import Layer, Scene, Value
from .knobs import Knob, knobs_of


@dataclass(frozen=True)
class Edit:
    layer: str  # as `layer_names` gives it
    knob: str
    of_recipe: bool
    value: Value


@dataclass(frozen=True)
class Draft:
    prompt: str
    edits: tuple[Edit, ...] = ()
    solo: str | None = None

    def turned(self, layer: str, knob: Knob, value: Value | None) -> "Draft":
        """None hands the knob back to the prompt and the seed."""
        turned = (layer, knob.name, knob.of_recipe)
        others = tuple(edit for edit in self.edits if (edit.layer, edit.knob, edit.of_recipe) != turned)
        return replace(self, edits=others if value is None else (*others, Edit(*turned, value)))

    def reset(self, layer: str) -> "Draft":
        return replace(self, edits=tuple(edit for edit in self.edits if edit.layer != layer))

    def scene(self) -> Scene:
        """An edit that the recipes no longer allow is left out, with a warning."""
        scene = understand(self.prompt)
        layers = dict(zip(layer_names(scene.layers), scene.layers, strict=True))
        knobs = {(name, k.name, k.of_recipe): k for name, layer in layers.items() for k in knobs_of(layer)}
        warnings = list(scene.warnings)
        for edit in self.edits:
            knob = knobs.get((edit.layer, edit.knob, edit.of_recipe))
            if knob and knob.domain.allows(edit.value):
                layers[edit.layer] = knob.set_in(layers[edit.layer], edit.value)
            else:
                warnings.append(f"{edit.layer} no longer takes {edit.knob} = {edit.value}, so that is left out")
        return replace(scene, layers=tuple(layers.values()), warnings=tuple(warnings))


def layer_names(layers: tuple[Layer, ...]) -> list[str]:
    labels = [f"{layer.source} {layer.action}" for layer in layers]
    return [f"{label} ({labels[:n].count(label) + 1})".removesuffix(" (1)") for n, label in enumerate(labels)]
