"""The sliders and choices of a scene's layers."""

import json
import math
from dataclasses import replace
from functools import partial
from typing import Any

import gradio as gr

from ..library.parameters import Choice, Range, Varying
from ..scene import Layer, Value
from .draft import Draft, layer_names
from .knobs import Knob, described, knobs_of

_OPEN_AT_FIRST = 2
_WHOLE_MIX, _LEFT_TO_SEED = "whole mix", "(varies)"
# Gradio escapes a hint's HTML, but has no way to escape its Markdown, so look-alikes stand in.
_NO_MARKDOWN = str.maketrans({"*": "\N{ASTERISK OPERATOR}", "_": "\u02cd", "`": "\u02cb", "]": "]\N{WORD JOINER}"})
# One edit at a time, so that none overwrites another, and none waits for a render.
EDITING: dict[str, Any] = {"concurrency_id": "draft", "trigger_mode": "always_last", "show_progress": "hidden"}


def draw_controls(draft: Draft, state: gr.State, redraws: gr.State) -> None:
    """Adding one to `redraws` has them drawn again."""
    asked, tuned = Draft(draft.prompt).scene().layers, draft.scene().layers
    names = layer_names(tuned)
    solo = gr.Radio(
        [_WHOLE_MIX, *names], value=draft.solo if draft.solo in names else _WHOLE_MIX, label="Solo", interactive=True
    )
    solo.input(_soloed, [state, solo], state, **EDITING)
    for number, (name, layer) in enumerate(zip(names, tuned, strict=True)):
        with gr.Accordion(f"{name} · {layer.role}", open=number < _OPEN_AT_FIRST, elem_classes="layer"):
            _draw_knobs(name, asked[number], layer, state)
            reset = gr.Button("Undo my changes", size="sm", elem_classes="undo")
            reset.click(partial(_reset, name), [state, redraws], [state, redraws], **EDITING)


def _draw_knobs(name: str, asked: Layer, tuned: Layer, state: gr.State) -> None:
    with gr.Column(elem_classes="knobs"):
        for knob, now in zip(knobs_of(asked), knobs_of(tuned), strict=True):
            control = _control(replace(knob, setting=now.setting), varies=isinstance(knob.setting, Varying))
            both = [state, control]
            control.input(partial(_turned, name, knob), both, both, js=_clamping(knob.domain), **EDITING)


def _clamping(domain: Range | Choice) -> str | None:
    """On the way to typing 1200, 1 is out of range, which Gradio would report as an error."""
    if isinstance(domain, Choice):
        return None
    low, high = (json.dumps(float(end)) for end in (domain.low, domain.high))
    return f"(draft, value) => [draft, Math.min(Math.max(value, {low}), {high})]"


def _control(knob: Knob, *, varies: bool) -> gr.Slider | gr.Number | gr.Dropdown:
    domain, setting = knob.domain, knob.setting
    label = knob.name if knob.of_recipe else knob.name.partition("_")[0]
    shared: dict[str, Any] = {"info": _hint(knob), "interactive": True}
    if isinstance(domain, Choice):
        choices = [*[_LEFT_TO_SEED] * varies, *domain.options]
        return gr.Dropdown(
            choices, value=_LEFT_TO_SEED if isinstance(setting, Varying) else setting, label=label, **shared
        )
    label = f"{label} ({domain.unit})" if domain.unit else label
    middle = sum(map(float, setting.values)) / 2 if isinstance(setting, Varying) else float(setting)
    if not 0 < domain.high - domain.low < math.inf:  # a slider needs two ends
        return gr.Number(middle, label=label, **shared)
    decimals = 0 if knob.whole else -math.floor(math.log10((domain.high - domain.low) / 50))
    value = round(middle, max(0, decimals)) if isinstance(setting, Varying) else float(f"{middle:.6g}")
    return gr.Slider(domain.low, domain.high, value, step=10.0**-decimals, label=label, buttons=[], **shared)


def _hint(knob: Knob) -> str:
    hint = knob.domain.meaning
    if isinstance(knob.setting, Varying):
        hint += f" · {'varies' if len(set(knob.setting.values)) > 1 else 'unless set'}: {described(knob.setting)}"
    return hint.translate(_NO_MARKDOWN)


def _turned(layer: str, knob: Knob, draft: Draft, value: Value | None) -> tuple[Draft, Any]:
    if value == _LEFT_TO_SEED:
        return draft.turned(layer, knob, None), gr.update(info=_hint(knob))
    if value is None:
        return draft, gr.skip()
    value = knob.typed(value)
    return draft.turned(layer, knob, value), gr.update(info=_hint(replace(knob, setting=value)))


def _soloed(draft: Draft, name: str) -> Draft:
    return replace(draft, solo=None if name == _WHOLE_MIX else name)


def _reset(layer: str, draft: Draft, redraws: int) -> tuple[Draft, int]:
    return draft.reset(layer), redraws + 1
