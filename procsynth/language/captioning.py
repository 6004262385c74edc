"""A scene as plain English, which the parser reads back as the same sounds."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..data import grammar
from ..errors import ProcsynthError
from ..library.loading import library
from ..scene import Layer, Scene
from ..scene.curves import typical
from .inflection import Form, noun_forms, verb_forms
from .pipeline import understand

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SMALL_BELOW, _LARGE_ABOVE = 0.25, 0.75
_DISTANT_FROM = 3.0  # times its usual distance
_MUFFLED_FROM = 0.4


def caption(scene: Scene, events_made: Sequence[int]) -> str:
    """`events_made` has a number for each layer, because a count may not have fitted."""
    layers = [
        replace(layer, count=made // layer.individuals if layer.count or layer.times_s else None)
        for layer, made in zip(scene.layers, events_made, strict=True)
    ]
    places = {layer.place for layer in layers}
    where = _place(places.pop()) if len(places) == 1 else ""
    text = _first_that_reads_back(_sentences(layers, where), layers)
    return f"{text[0].upper()}{text[1:]}"


def _sentences(layers: Sequence[Layer], where: str) -> Iterator[str]:
    """The most fluent first."""
    ordered = _in_order(layers)
    behind = [" in the background" * (layer.role == "background") for layer in ordered]
    clauses = [_first_that_reads_back(_clauses(layer), [layer]) + b for layer, b in zip(ordered, behind, strict=True)]
    joints = [*(_joint(before, layer) for before, layer in itertools.pairwise(ordered)), ""]
    listed = [
        ", " if joint == following == " and " else joint for joint, following in itertools.pairwise([*joints, ""])
    ]
    stopped = [". Then " if "then" in joint else ". " if joint else "" for joint in joints]
    for style in (listed, joints, stopped):
        text = "".join(clause + joint for clause, joint in zip(clauses, style, strict=True))
        text = re.sub(r"\. \w", lambda start: start[0].upper(), text)
        if where:
            yield f"{where}, {text}." if behind[-1] else f"{text} {where}."
        yield f"{text}."


def _joint(before: Layer, layer: Layer) -> str:
    if _is_timed(layer) and _start(layer) > _start(before):
        return ", then "
    return " and " if (_is_timed(before), before.role) == (_is_timed(layer), layer.role) else ", while "


def _in_order(layers: Sequence[Layer]) -> list[Layer]:
    """What comes and goes, by time; then what lasts throughout, with the background last."""
    return sorted(layers, key=lambda layer: (not _is_timed(layer), *_start(layer), layer.role == "background"))


def _is_timed(layer: Layer) -> bool:
    return (layer.step, layer.start_s, layer.times_s, layer.spans_s) != (None, None, None, None)


def _start(layer: Layer) -> tuple[float, int]:
    starts_s = [start_s for start_s, _ in layer.spans_s or ()] or layer.times_s or (layer.start_s or 0,)
    return min(starts_s), layer.step or 0


def _clauses(layer: Layer) -> Iterator[str]:
    """The fullest first."""
    english = grammar("captions")
    plural = layer.individuals > 1 or layer.source in english["plural"]
    action = english["wordings"].get(layer.action, layer.action)
    verbs = [action if plural else _form(verb_forms(action), "s")]
    verbs.append(f"{'are' if plural else 'is'} {_form(verb_forms(action), 'ing')}")
    if action in english["done_to"] and not _is_an_agent(layer.source):
        done = english["participles"].get(action) or _form(verb_forms(action), "ed")
        verbs.insert(0, f"{'are' if plural else 'is'} {done}")
    times = "" if not layer.count else {1: " once", 2: " twice"}.get(layer.count, f" {_number(layer.count)} times")
    ground = f" on {layer.params['ground']}" if "ground" in layer.params else ""
    for adjectives, ending in ((_adjectives(layer), times + ground), ([], times), ([], "")):
        yield from (f"{_subject(layer, adjectives)} {verb}{ending}" for verb in verbs)
    yield f"{layer.source} {layer.action}"


def _subject(layer: Layer, adjectives: list[str]) -> str:
    english = grammar("captions")
    if layer.source in english["plural"] + english["uncountable"]:
        return " ".join((*adjectives, layer.source))
    if layer.individuals > 1:
        return " ".join((_number(layer.individuals), *adjectives, _form(noun_forms(layer.source), "s")))
    words = " ".join((*adjectives, layer.source))
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


def _adjectives(layer: Layer) -> list[str]:
    recipe = library().find(layer.source, layer.action)
    size, material = layer.params.get("size"), layer.params.get("material")
    has_own_size = any("size" in kind.settings for kind in library().lineage(layer.source))
    words = [grammar("captions")["motions"][layer.motion]] if layer.motion and not recipe.motion else []
    words += ["distant"] * (
        layer.role == "foreground" and typical(layer.distance_m or 0) >= _DISTANT_FROM * recipe.usual_m
    )
    words += ["muffled"] * (typical(layer.muffling) >= _MUFFLED_FROM)
    if isinstance(size, float | int) and not has_own_size:
        words += ["small"] * (size < _SMALL_BELOW) + ["large"] * (size > _LARGE_ABOVE)
    if isinstance(material, str) and material not in layer.source:
        words.append("wooden" if material == "wood" else material)
    return words


def _is_an_agent(source: str) -> bool:
    classes = grammar("sentences")["classes"]
    return any(kind.name in classes["agents"] + classes["animals"] for kind in library().lineage(source))


def _place(name: str | None) -> str:
    return grammar("captions")["places"].get(name, f"in a {name}") if name else ""


def _number(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def _form(forms: dict[str, Form], wanted: Form) -> str:
    """Where two spellings are understood, the last is the usual one: "opening", not "openning"."""
    return next((written for written, form in reversed(forms.items()) if form == wanted), next(iter(forms)))


def _first_that_reads_back(texts: Iterator[str], layers: Sequence[Layer]) -> str:
    """Or the very first, which is still true, if the parser would take each for something else."""
    wanted, tried = {(layer.source, layer.action) for layer in layers}, []
    for text in texts:
        tried.append(text)
        try:
            scene = understand(text)
        except ProcsynthError:  # too long for a prompt
            continue
        if not scene.unknown and {(layer.source, layer.action) for layer in scene.layers} == wanted:
            return text
    return tried[0]
