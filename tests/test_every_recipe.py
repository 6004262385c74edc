"""What must hold for every built-in recipe. `-k dog` checks one source."""

import random

import numpy as np
import pytest

import procsynth
from procsynth import Layer, Scene
from procsynth.data import grammar
from procsynth.language import understand
from procsynth.library.loading import library
from procsynth.library.parameters import Range
from procsynth.library.performing import Performer

LIBRARY = library()
RECIPES = list(LIBRARY)
every_recipe = pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.label.replace(" ", "_"))
every_recipe_or_a_sample = pytest.mark.parametrize(  # without the sweeps, every fifth
    "recipe",
    [pytest.param(recipe, marks=[pytest.mark.sweep] * bool(index % 5)) for index, recipe in enumerate(RECIPES)],
    ids=lambda recipe: recipe.label.replace(" ", "_"),
)


def extremes(domain):
    return (domain.low, domain.high) if isinstance(domain, Range) else domain.options


def dry_events(layer, seed, window_s):
    sounds = Performer(LIBRARY, layer, seed, 32_000).perform(window_s, latest_start=0.0)
    return np.concatenate([sound.audio for sound in sounds])


@every_recipe_or_a_sample
def test_takes_are_finite_audible_in_range_and_different(recipe):
    scene = Scene((Layer(recipe.source, recipe.action),))
    takes = [procsynth.render(scene, seed=seed, duration_s=1.5, dry=seed > 0) for seed in range(2)]
    for clip in takes:
        assert np.isfinite(clip.audio).all()
        assert np.abs(clip.audio).max() < 1
        assert clip.audio.std() > 0.002
        assert abs(clip.audio.mean()) < 1e-3
        assert clip.events
    assert len({clip.audio.tobytes() for clip in takes}) == len(takes)


@every_recipe
@pytest.mark.sweep
def test_every_parameter_changes_the_sound_and_is_safe_at_its_ends(recipe):
    for name, parameter in recipe.parameters.items():
        values = extremes(parameter.domain)
        layers = [Layer(recipe.source, recipe.action, params={name: value}) for value in values]
        # A parameter may belong to a part that only some takes have, or that comes late.
        for seed, window_s in ((0, 0.5), *((seed, 4.0) for seed in range(1, 9))):
            takes = [dry_events(layer, seed, window_s) for layer in layers]
            assert all(take.any() for take in takes), f"silent at one of {name} = {values}"
            if len({take.tobytes() for take in takes}) > 1:
                break
        else:
            pytest.fail(f"{name} changes nothing")


@every_recipe
@pytest.mark.filterwarnings("ignore:.*can hold")
@pytest.mark.sweep
def test_a_very_short_clip_is_audible_and_in_range_at_its_extremes(recipe):
    draw = random.Random(recipe.label)
    for seed, rate in enumerate((8000, 8000, 48_000)):  # all low, all high, then a corner at random
        ends = {name: extremes(parameter.domain) for name, parameter in recipe.parameters.items()}
        params = {name: values[-seed] if seed < 2 else draw.choice(values) for name, values in ends.items()}
        scene = Scene((Layer(recipe.source, recipe.action, params=params),))
        audio = procsynth.render(scene, seed=seed, duration_s=0.1, sample_rate=rate, dry=True).audio
        assert len(audio) == rate // 10 and np.isfinite(audio).all()
        assert 0.1 < np.abs(audio).max() < 1


@every_recipe_or_a_sample
def test_its_own_words_reach_it(recipe):
    scene = understand(recipe.label)
    assert [LIBRARY.find(layer.source, layer.action) for layer in scene.layers] == [recipe]
    assert not scene.unknown


def test_each_is_described_and_placed():
    assert [recipe.label for recipe in RECIPES if not recipe.summary] == []
    assert [recipe.label for recipe in RECIPES if not set(recipe.places) <= set(grammar("places"))] == []


@pytest.mark.parametrize("source", list(LIBRARY.sources.values()), ids=lambda source: source.name.replace(" ", "_"))
def test_a_source_sounds_and_its_settings_fit_its_recipes(source):
    actions = LIBRARY.actions(source.name)
    assert actions
    assert source.usual in (None, *actions)
    assert set(source.places) <= set(grammar("places"))
    for settings in (source.settings, *source.nouns.values()):
        for name, value in settings.items():
            takers = [recipe.parameters[name] for recipe in actions.values() if name in recipe.parameters]
            assert takers, f"no recipe has {name}"
            for parameter in takers:
                parameter.check(value, source.name)


def test_no_recipe_is_declared_twice():
    assert [recipe.label for recipe in LIBRARY.replaced] == []
