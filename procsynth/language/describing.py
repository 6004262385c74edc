"""What the words around a mention do to its layer."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..data import grammar
from ..library.parameters import Varying
from ..library.rhythms import Continuous, Once
from ..limits import LAYER_NUMBERS, MOST_EVENTS, MOST_INDIVIDUALS
from ..scene import Layer, Value
from .mention import Mention
from .senses import Senses
from .terms import Term

_SCALES = ("size", "age", "effort", "speed")
_PITCHES = ("pitch_hz", "from_hz", "to_hz")  # the parameters that stated pitches fill, in order
_PLURAL_INDIVIDUALS = 3
_SLIGHTLY, _PLAINLY = 0.4, 0.7
_NEAR, _FAR = 0.9, 0.15  # for a recipe that has its own distance, as thunder has
_WAVERING_DB = (0.0, -9.0, -1.0, -12.0, 0.0, -6.0)
_PATHS = {"rightwards": (-0.8, 0.8), "leftwards": (0.8, -0.8)}
_GAINS_DB = (-30.0, 30.0)
_SHIFT_OF_A_PRESET = 0.6  # a large puppy is still a puppy
# What a scale does to a recipe that has no such parameter, from its middle to its top.
_SIZE_SEMITONES, _SPEED_SEMITONES, _EFFORT_DB, _SPEED_OCTAVES = -4.5, 3.0, 5.0, 0.85


@dataclass(eq=False)
class Draft:
    """A layer in the making, with the reason for each thing set."""

    mention: Mention
    senses: Senses
    params: dict[str, Value] = field(default_factory=dict)
    fields: dict[str, Any] = field(default_factory=dict)
    readings: list[tuple[str, str]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    taken_in: list["Draft"] = field(default_factory=list)  # later mentions of the same sound
    stated: set[str] = field(default_factory=set)  # what a modifier has set, and the next may not undo

    def layer(self) -> Layer:
        fields = self.fields
        if not self.stated.isdisjoint(_PITCHES):  # a "low 100 Hz tone" is at 100 Hz
            fields = {name: value for name, value in fields.items() if name != "pitch_semitones"}
        return replace(Layer(self.mention.source, self.mention.recipe.action, params=self.params), **fields)

    def preset(self, words: str, settings: Mapping[str, Value]) -> None:
        fitting = {name: value for name, value in settings.items() if self._allows(name, value)}
        self.params |= fitting
        if fitting:
            self.readings.append((words, _listed(fitting)))

    def set(self, words: str, **fields: Any) -> None:
        self.fields |= fields
        self.readings.append((words, _listed(fields)))

    def modify(self, term: Term, words: str, degree: float) -> bool:
        """Applies a modifier, and says whether it could."""
        traits = self._in_its_own_terms(term.entry.traits)
        if "material" in traits and "ground" in traits:  # "a metal ball on wood"
            on_it = term.governor is not None or "material" not in self.mention.recipe.parameters
            del traits["material" if on_it and "ground" in self.mention.recipe.parameters else "ground"]
        if "gain_db" in traits and "effort" not in self.mention.recipe.parameters:
            traits.pop("effort", None)
        if traits.get("material") == "metal" and not self._allows("material", "metal"):
            # It has no material to change, but can ring as metal does, or as the metal that it strikes.
            traits.setdefault("metallic", _SLIGHTLY if term.governor else _PLAINLY)
        if (
            "wetness" in traits
            and term.can_sound
            and not (term.governor and "ground" in self.mention.recipe.parameters)
        ):
            del traits["wetness"]  # the water of "walks through water", but not that of "barks at the water"
        applied = False
        for trait, value in traits.items():
            if isinstance(value, str):
                applied |= self._choose(words, trait, value)
            elif trait in _SCALES:
                applied |= self.scale(words, trait, min(1.0, max(0.0, 0.5 + (value - 0.5) * degree)))
            else:
                applied |= self._adjust(words, trait, value, degree)
        return applied

    def take_tuning(self, words: str, kind: str, value: float) -> bool:
        """Applies a stated pitch or number of notes, and says whether it could."""
        names = [name for name in (_PITCHES if kind == "pitch" else ("notes",)) if name not in self.stated]
        name = next((name for name in names if name in self.mention.recipe.parameters), None)
        if name is None or not self._allows(name, value):
            return False
        self.preset(words, {name: round(value, 3)})
        self.stated.add(name)
        return True

    def go_without(self, denied: Term) -> None:
        """A recipe that holds other sounds has a parameter for the share of each: a storm's `thunder`."""
        words = {denied.text.lower(), *denied.entry.verbs, *(sense.source for sense in denied.entry.nouns)}
        parts = words & self.mention.recipe.parameters.keys() - {*_SCALES}
        self.preset(f"no {denied.text}", dict.fromkeys(sorted(parts), 0.0))

    def set_count(self, words: str, count: int) -> None:
        self.set(words, count=self._capped(words, count, MOST_EVENTS, "events"))

    def set_individuals(self, words: str, individuals: int) -> None:
        self.set(words, individuals=self._capped(words, individuals, MOST_INDIVIDUALS, "individuals"))

    def note_plural(self) -> None:
        mention = self.mention
        noun, clause = mention.noun, mention.clause
        if not (noun and mention.sense and mention.sense.plural) or self.is_a_mass:
            return
        is_a_verb = mention.verb is None and noun.entry.verbs and noun.before and noun.before.marked("agent")
        is_an_event = noun.marked("name") and self.is_in("noises")  # "whooshes"
        if not (
            is_a_verb or is_an_event or (clause.is_heading and not clause.has_a_verb)
        ):  # "a man hammers", "Horses:"
            self.fields["individuals"] = _PLURAL_INDIVIDUALS
            self.readings.append((noun.text, "a group"))

    def take_in(self, repeat: "Draft") -> None:
        """Adds what a second mention of the same sound says."""
        if repeat.mention.recipe is self.mention.recipe:
            self.params = repeat.params | self.params
        self.fields = {name: value for name, value in repeat.fields.items() if name != "role"} | self.fields
        self.taken_in.append(repeat)
        self.readings += repeat.readings
        self.warnings += repeat.warnings

    @property
    def is_a_mass(self) -> bool:
        """A crowd or a chorus is many already."""
        recipe = self.mention.recipe
        if self.mention.source in grammar("sentences")["classes"]["gatherings"]:
            return True
        return recipe.ambience and isinstance(recipe.rhythm, Continuous) and recipe.source == self.mention.source

    @property
    def is_alive(self) -> bool:
        return any(self.is_in(group) for group in ("agents", "gatherings", "animals"))

    def is_in(self, group: str) -> bool:
        return self.senses.is_in(self.mention.source, group)

    @property
    def is_steady(self) -> bool:
        return isinstance(self.mention.recipe.rhythm, Continuous)

    @property
    def has_events(self) -> bool:
        return not isinstance(self.mention.recipe.rhythm, Continuous | Once)

    def _in_its_own_terms(self, traits: Mapping[str, Value]) -> dict[str, Value]:
        """A recipe that has a style or a direction needs no effect to give it one."""
        if "style" in traits and self._allows("style", traits["style"]):
            return {"style": traits["style"]}
        if "glide_semitones" in traits and self._allows("direction", "rising"):
            return {"direction": "rising" if float(traits["glide_semitones"]) > 0 else "falling"}
        return dict(traits)

    def _capped(self, words: str, number: int, most: int, things: str) -> int:
        if number > most:
            self.warnings.append(f"{words!r}: at most {most:,} {things} are rendered")
        return min(number, most)

    def _allows(self, name: str, value: Value) -> bool:
        parameter = self.mention.recipe.parameters.get(name)
        return parameter is not None and parameter.domain.allows(value)

    def _choose(self, words: str, trait: str, value: str) -> bool:
        if trait == "motion":
            self.set(words, motion=value)
        elif trait == "path":
            self.set(words, pan=_PATHS[value])
        elif not self._allows(trait, value):
            return False
        elif trait not in self.stated:  # in "a stone floor" the floor does not make it wood
            self.preset(words, {trait: value})
            self.stated.add(trait)
        return True

    def scale(self, words: str, trait: str, value: float) -> bool:
        recipe, above_middle = self.mention.recipe, 2 * (value - 0.5)
        timed = trait == "speed" and (self.has_events or recipe.motion is not None)
        if timed:
            self.set(words, tempo=round(2 ** (_SPEED_OCTAVES * above_middle), 3))
        if self._allows(trait, value):
            self.preset(words, {trait: round(self._within_kind(trait, value), 3)})
        elif trait == "size":
            self._adjust(words, "pitch_semitones", _SIZE_SEMITONES * above_middle, 1)
        elif trait == "effort":
            self._adjust(words, "gain_db", _EFFORT_DB * above_middle, 1)
        elif trait == "speed" and not timed:
            self._adjust(words, "pitch_semitones", _SPEED_SEMITONES * above_middle, 1)
        return trait != "age" or trait in self.params

    def _within_kind(self, trait: str, value: float) -> float:
        """An adjective is relative to its noun, where the noun has a value of its own."""
        own = self.params.get(trait) if trait not in self.stated else None
        self.stated.add(trait)
        kinds = self.senses.library.lineage(self.mention.source)
        setting = own if own is not None else next((k.settings[trait] for k in kinds if trait in k.settings), None)
        if setting is None:
            return value
        ends = setting.values if isinstance(setting, Varying) else (setting, setting)
        low, high = float(ends[0]), float(ends[1])
        shifted = (low + high) / 2 + (value - 0.5) * max(_SHIFT_OF_A_PRESET, 1.5 * (high - low))
        return min(1.0, max(0.0, shifted))

    def _adjust(self, words: str, trait: str, value: float, degree: float) -> bool:
        if trait == "distance":
            usual_m = self.mention.recipe.usual_m
            self.set(words, distance_m=round(min(max(usual_m * value**degree, 0.05), 20_000), 2))
            self.preset(words, {"nearness": self.params.get("nearness", _NEAR if value < 1 else _FAR)})
        elif trait == "speeding":
            if not (self.is_steady and self.is_in("machines")):
                return False
            self.set(words, glide_semitones=value * degree)  # a rotor's pitch follows its speed
        elif trait == "wavering":
            self.set(words, gain_db=tuple(round(value * degree * level_db, 2) for level_db in _WAVERING_DB))
        elif trait in ("rests", "share"):
            self.set(words, **{trait: round(value**degree, 2)})
        else:  # these add up: a "small, high" bell is higher than either
            lowest, highest = _GAINS_DB if trait == "gain_db" else LAYER_NUMBERS[trait]
            so_far = self.fields.get(trait, 0.0)
            total = (0.0 if isinstance(so_far, tuple) else so_far) + value * degree
            self.set(words, **{trait: round(min(highest, max(lowest, total)), 2)})
        return True


def _listed(values: Mapping[str, object]) -> str:
    return ", ".join(f"{name} = {value}" for name, value in values.items())
