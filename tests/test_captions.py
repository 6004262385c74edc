import random

import pytest

import procsynth
from procsynth import Layer, Scene
from procsynth.language import understand
from procsynth.language.captioning import caption
from procsynth.library.loading import library

PAIRS = [(source, action) for source in library().sources for action in library().actions(source)]


def sounds(scene):
    return {(layer.source, layer.action) for layer in scene.layers}


def reads_back(*layers):
    scene = Scene(layers)
    return sounds(understand(caption(scene, [(layer.count or 1) * layer.individuals for layer in layers]))) == sounds(
        scene
    )


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        ("woof woof", "A dog barks."),
        ("two terriers barking 3 times in a cave", "Two small dogs bark three times in a cave."),
        ("someone drops a bowl, followed by a cat", "A bowl is dropped, then a cat meows."),
        ("owl, zzyzx, guitar music", "An owl hoots."),
        ("rain, wind and thunder", "Rain falls, wind blows and thunder rumbles."),
    ],
)
def test_a_caption_says_what_was_rendered(prompt, expected):
    assert procsynth.render(prompt, duration_s=1).caption == expected


def test_a_count_that_did_not_fit_is_not_claimed():
    with pytest.warns(procsynth.ProcsynthWarning):
        clip = procsynth.render("a dog barks 90 times", duration_s=0.3)
    assert procsynth.parse(clip.caption).layers[0].count == len(clip.events) < 90


@pytest.mark.sweep
def test_every_source_and_action_reads_back():
    assert [pair for pair in PAIRS if not reads_back(Layer(*pair))] == []


def test_scenes_of_random_layers_read_back():
    draw, lost = random.Random(1), []
    for _ in range(300):
        layers = [
            Layer(
                *pair,
                role=draw.choice(("foreground", "foreground", "background")),
                count=draw.choice((None, None, 1, 3)),
                individuals=draw.choice((1, 1, 2)),
                step=draw.choice((None, 0, 1)),
                place="cave",
            )
            for pair in draw.sample([(recipe.source, recipe.action) for recipe in library()], 3)
        ]
        lost += [] if reads_back(*layers) else [caption(Scene(layers), [2, 2, 2])]
    assert lost == []
