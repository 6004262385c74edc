"""What prompts about appliances, cooking and tableware promise."""

import numpy as np
import pytest
from measures import band_db, centroid_hz

import procsynth
from procsynth import Layer, Scene


def dry(source, action, seed=0, duration_s=2.0, **params):
    scene = Scene((Layer(source, action, params=params),))
    return procsynth.render(scene, seed=seed, duration_s=duration_s, dry=True).audio


@pytest.mark.parametrize(
    ("prompt", "params"),
    [
        ("pots and pans clatter", {"ware": "cookware"}),
        ("plates are stacked", {"chore": "piling"}),
        ("someone is washing dishes", {"chore": "sinkful"}),
        ("a knife minces garlic", {"knifework": "mincing"}),
        ("a deep fryer sizzles", {"manner": "immersed"}),
        ("a blender crushes ice", {"kind": "ice crusher"}),
        ("an electric mixer is running", {"kind": "food mixer"}),
        ("a microwave hums", {"stage": "middle"}),
        ("an industrial sewing machine runs", {"kind": "industrial"}),
        ("hair clippers buzz", {"kind": "hair clippers"}),
        ("an espresso machine is running", {"kind": "espresso machine"}),
    ],
)
def test_words_choose_the_kind(prompt, params):
    (layer,) = procsynth.parse(prompt).layers
    assert params.items() <= layer.params.items()


def test_mincing_is_quicker_than_slicing():
    def cuts(knifework):
        return len(procsynth.render(Scene((Layer("knife", "chop", params={"knifework": knifework}),)), seed=0).events)

    assert cuts("mincing") > 1.5 * cuts("slicing")


def test_cutlery_is_brighter_than_china():
    steel = np.concatenate([dry("cutlery", "rattle", seed, holder="caddy") for seed in range(2)])
    china = np.concatenate([dry("dishes", "clatter", seed, chore="piling") for seed in range(2)])
    assert centroid_hz(steel) > 1.3 * centroid_hz(china)


def test_closed_lips_muffle_a_toothbrush():
    bared, closed = (dry("teeth", "brush", mouth=mouth) for mouth in ("bared teeth", "lips together"))
    assert centroid_hz(bared) > 1.3 * centroid_hz(closed)


@pytest.mark.parametrize(
    ("stage", "beeps"), [("beginning", [True, False]), ("middle", [False, False]), ("ending", [False, True])]
)
def test_a_microwave_beeps_only_as_it_begins_or_ends(stage, beeps):
    halves = np.split(dry("microwave", "run", duration_s=4.0, stage=stage), 2)
    assert [band_db(half, 1900, 2200) - band_db(half, 2400, 2800) > 12 for half in halves] == beeps


def test_a_sewing_machine_stands_between_seams():
    levels = dry("sewing machine", "run", duration_s=4.0).reshape(40, -1).std(axis=1)
    assert levels[10:].min() < 0.03 * levels.max()
