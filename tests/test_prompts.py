"""What prompts mean. A layer is written "source action", then whatever else the prompt states."""

import random
import string
import warnings

import numpy as np
import pytest
from measures import bursts_s, centroid_hz, level_db

import procsynth
from procsynth import ProcsynthError, ProcsynthWarning
from procsynth.data import grammar
from procsynth.language import understand
from procsynth.language.lexicon import Lexicon
from procsynth.library.loading import library


def summary(layer):
    parts = [
        f"{layer.source} {layer.action}",
        layer.role == "background" and "behind",
        layer.count and f"x{layer.count}",
        layer.individuals > 1 and f"n{layer.individuals}",
        layer.step is not None and f"#{layer.step}",
        layer.place and f"@{layer.place}",
    ]
    return " ".join(filter(None, parts))


DOG_BARKING = (
    "a dog barks",
    "dog barking",
    "barking dog",
    "the bark of a dog",
    "woof",
    "A DOG IS BARKING!!!",
    "a dog",
    "The sound of a dog barking can be heard. High quality.",
    "a dog starts to bark",
    "a brown dog barked",
)
FORMS = dict.fromkeys(DOG_BARKING, "dog bark") | {
    "a door is being slammed": "door slam",
    "a person is brushing their teeth": "teeth brush",
    "teeth are chattering": "teeth chatter",
    "someone slams a door": "door slam",
    "a door slams shut": "door slam",
    "footsteps, gravel, slow": "person walk",
    "tyres are squealing": "tire squeal",
    "an aeroplane": "airplane fly",
    "a leaf blower is running": "leaf blower blow",
    "a hand plane is planing wood": "hand plane plane",
    "a peacock is calling": "peacock cry",
    "an alarm of a car door staying open is ringing": "car door chime ring",
    "the horn of a truck": "truck horn honk",
    "a bus engine idles": "bus idle",
    "an adult male laughs": "man laugh",
}  # fmt: skip
SEVERAL = {
    "a dog barks and a cat meows": "dog bark, cat meow",
    "a dog barks while a cat meows": "dog bark, cat meow",
    "a dog barks and growls": "dog bark, dog growl",
    "a man and a woman laugh": "man laugh, woman laugh",
    "a man laughs and another man laughs": "man laugh, man laugh",
    "the humming and sputtering of a motor": "engine idle, engine sputter",
    "a dog barks, then stops barking": "dog bark",
    "a door opens and closes while a dog barks": "door open #0, door close #1, dog bark",
    "a cow moos and is then joined by a dog barking": "cow moo #0, dog bark #1",
    "white noise and screaming": "test noise hiss, person scream",
    "a dog barks, then silence": "dog bark #0, room tone hum #1",
    "a door opens and closes, then a cat meows": "door open #0, door close #1, cat meow #2",
    "an engine is humming as it runs": "engine idle",
    "the engine of an old bus revs": "bus rev",
    "a man is slowly and steadily snoring": "man snore",
    "a dog barks against a backdrop of rain": "dog bark, rain fall behind",
    "birds chirp and tweet": "birds chirp",
    "a dog barks over an idling engine": "dog bark, engine idle behind",
    "a dog barks with rain": "dog bark, rain fall behind",
    "a dog barks in the rain": "dog bark, rain fall behind",
    "in the background a cow moos while a dog barks": "cow moo behind, dog bark",
    "a dog barks, with a siren in the distance": "dog bark, siren wail behind",
    "a cat meows with birds and traffic in the background": "cat meow, birds chirp behind, traffic pass behind",
    "a dog barks, then a cat meows": "dog bark #0, cat meow #1",
    "a dog barks followed by a cat meowing and a cow mooing": "dog bark #0, cat meow #1, cow moo #1",
    "a dog barks before a cat meows": "dog bark #0, cat meow #1",
    "a dog barks after a cat meows": "dog bark #1, cat meow #0",
    "after a dog barks, a cat meows": "dog bark #0, cat meow #1",
    "before a dog barks, a cat meows": "dog bark #1, cat meow #0",
    "a man coughs then sneezes with rain in the background": "man cough #0, man sneeze #1, rain fall behind",
}
COUNTS = {
    "a dog barks three times": "dog bark x3",
    "a dog barks twice": "dog bark x2",
    "a dog barks twenty-one times": "dog bark x21",
    "3 knocks on a door": "door knock x3",
    "three dog barks": "dog bark x3",
    "a single shot": "gun shoot x1",
    "a gunshot": "gun shoot x1",
    "two dogs": "dog bark n2",
    "two dogs bark": "dog bark n2",
    "dogs are barking": "dog bark n3",
    "keys are jangling": "keys jangle",
    "two cows moo once and a dog barks 4 times": "cow moo x1 n2, dog bark x4",
}
NEGATIONS = {
    "rain without thunder": "rain fall",
    "rain without thunder or wind": "rain fall",
    "a stream, no birds": "stream flow",
    "dog barking, no rain, in a cave": "dog bark @cave",
    "a dog barks with nothing in the background": "dog bark",
    "a dog barks with silence in the background": "dog bark",
    "no birds, just rain": "rain fall",
    "a dog barks with no background": "dog bark",
    "a cat meows but the dog is not barking": "cat meow",
    "a cat meows, the dog doesn't bark": "cat meow",
}
PLACES = {
    **{
        f"a dog barks in a {name}": f"dog bark @{name}"
        for name in grammar("places")
        if name not in ("underwater", "direct")
    },
    "a bell rings under water": "hand bell ring @underwater",
    "in a cathedral, a man coughs and a door slams": "man cough @church, door slam @church",
}
SENSES = {
    "a mouse clicks": "computer mouse click",
    "a mouse squeaks": "mouse squeak",
    "a tap runs": "faucet run",
    "someone taps": "object tap",
    "a car honks": "car honk",
    "a train passes and a horn blows": "train pass, train honk",
    "a train passes and a car horn honks": "train pass, car horn honk",
    "a goose honks": "goose honk",
    "a nose honks": "person blow nose",
    "a person runs": "person run",
    "an engine runs": "engine idle",
    "a bird sings": "bird sing",
    "a bird coos": "pigeon coo",
    "a fly flies": "fly buzz",
    "wood is being chopped": "axe chop",
    "something sizzles": "food fry",
    "light rustling": "object rustle",
}
OPEN_VOCABULARY = {
    "a terrier": "dog bark",
    "a schnauzer is growling": "dog growl",
    "a limousine passes": "car pass",
    "a lorry idles": "truck idle",
    "a saucepan is dropped": "pot drop",
    "a plumber coughs": "person cough",
}
PAIRS = {
    "a ceramic bowl is rolling": "bowl roll",
    "a heavy chain is dropped": "chain drop",
    "a horse is walking on snow": "horse walk",
    "a tractor is starting": "tractor start",
    "a window is slammed": "window slam",
    "an old woman is snoring": "woman snore",
    "a cat meows with a drill in the background": "cat meow, drill operate behind",
}


@pytest.mark.parametrize(
    ("prompt", "expected"), (FORMS | SEVERAL | COUNTS | NEGATIONS | PLACES | SENSES | OPEN_VOCABULARY | PAIRS).items()
)
def test_a_prompt_gives_its_layers_and_no_warning(prompt, expected):
    scene = understand(prompt)
    assert ", ".join(map(summary, scene.layers)) == expected
    assert scene.warnings == ()


@pytest.mark.parametrize(
    ("prompt", "name", "value"),
    [
        ("a metal door is opening", "material", "metal"),
        ("footsteps, gravel, slow", "ground", "gravel"),
        ("a person walks on a stone floor", "ground", "concrete"),
        ("a wooden ball rolls", "material", "wood"),
        ("a large, angry dog barks", "size", 0.85),
    ],
)
def test_a_word_sets_its_parameter(prompt, name, value):
    assert understand(prompt).layers[0].params[name] == value


def test_a_modifier_stays_with_its_own_sound():
    dog, cat = understand("a small dog barks quietly and a large cat meows").layers
    assert dog.params["size"] < 0.3 < 0.7 < cat.params["size"]
    assert dog.gain_db < cat.gain_db == 0


def test_degrees_grade_a_modifier():
    sizes = [
        understand(f"a {words} dog").layers[0].params["size"] for words in ("very small", "small", "slightly small")
    ]
    assert sizes[0] < sizes[1] < sizes[2] < 0.5


def test_a_related_noun_brings_its_size_and_says_so():
    scene = understand("a schnauzer barks")
    assert scene.layers[0].params["size"] < 0.3
    assert any("small dog" in reading.meaning for reading in scene.readings)


def events_per_clip(clip):
    return len(clip.events)


def brightness(clip):
    return centroid_hz(clip.audio)


def loudness(clip):
    return level_db(clip.audio)


def growth(clip):
    return level_db(clip.audio[-32_000:]) - level_db(clip.audio[:32_000])


def length(clip):
    return clip.events[-1].end_s


@pytest.mark.parametrize(
    ("less", "more", "measure"),
    [
        ("a large dog barks", "a small dog barks", brightness),
        ("a large buzzer", "a small buzzer", brightness),
        ("an old cat meows", "a very young cat meows", brightness),
        ("a rubber ball is hit", "a glass ball is hit", brightness),
        ("a low-pitched beep", "a high-pitched beep", brightness),
        ("a muffled drill", "a drill", brightness),
        ("a dog barks behind a wall", "a dog barks", brightness),
        ("a person walks slowly", "a person walks fast", events_per_clip),
        ("a dog barks occasionally", "a dog barks continuously", events_per_clip),
        ("a dog barks quietly", "a dog barks loudly", loudness),
        ("a distant drill", "a drill nearby", loudness),
        ("a siren is receding", "a siren is approaching", growth),
        ("a drill runs briefly", "a drill runs", length),
    ],
)
def test_a_modifier_has_a_measurable_effect(less, more, measure):
    low, high = (np.median([measure(procsynth.render(p, seed=s, strict=True)) for s in range(5)]) for p in (less, more))
    assert low < high


@pytest.mark.parametrize(
    ("prompt", "count"), [("a dog barks three times", 3), ("a person claps 5 times", 5), ("two beeps", 2)]
)
def test_a_count_is_heard(prompt, count):
    for seed in range(4):
        clip = procsynth.render(prompt, seed=seed, dry=True)
        assert len(clip.events) == len(bursts_s(clip.audio, within_db=14, apart_s=0.06)) == count


def test_an_order_is_heard():
    clip = procsynth.render("a drill runs after a dog barks", dry=True)
    dog, drill = clip.stems["dog_bark"], clip.stems["drill_operate"]
    assert level_db(dog[:64_000]) > level_db(dog[68_000:]) + 40
    assert level_db(drill[64_000:]) > level_db(drill[:64_000]) + 40
    assert [event.source for event in clip.events][-1] == "drill"


@pytest.mark.parametrize(
    ("prompt", "expected", "warning"),
    [
        ("a man is speaking", "man talk", "murmur with no words"),
        ("a dog barks and a woman sings", "dog bark", "music is left out"),
        ("a dog barks and drums beat", "dog bark", "music is left out"),
        ("a man plays the guitar while it rains", "rain fall", "music is left out"),
        ("a flibber plays guitar while it rains", "rain fall", "music is left out: 'a flibber plays guitar'"),
        ("a dog is barkng", "dog bark", "read 'barkng' as 'barking'"),
        ("a helicoptor hovers", "helicopter hover", "read 'helicoptor' as 'helicopter'"),
        ("a zorgle is barking", "dog bark", "could not use: zorgle"),
        ("a man is baking", "room tone hum behind", "no known sound"),
        ("a cow is quacking", "cow moo", "no recipe for 'cow quacking'"),
        ("a dog barks a million times", "dog bark x1000", "at most 1,000"),
        ("собака лает", "room tone hum behind", "no word was understood"),
    ],
)
def test_every_guess_is_told(prompt, expected, warning):
    with pytest.warns(ProcsynthWarning) as caught:
        scene = procsynth.parse(prompt)
    assert ", ".join(map(summary, scene.layers)) == expected
    assert any(warning in str(told.message) for told in caught)


@pytest.mark.parametrize(("prompt", "cause"), [("dog " * 501, "2,000"), ("a dog barks then " * 40, "32")])
def test_too_much_is_refused(prompt, cause):
    with pytest.raises(ProcsynthError, match=cause):
        procsynth.parse(prompt)


def random_prompts(count):
    rng = random.Random(0)
    lexicon = Lexicon(library(), open_vocabulary=False).entries
    joints = [word for word, entry in lexicon.items() if entry.link or entry.markers or entry.degree or entry.traits]
    pools = [sorted(lexicon), joints, ["0", "7", "1,000", "9" * 30, "²", "٣", *string.punctuation, "\0", "\ud800"]]
    for _ in range(count):
        words = [rng.choice(rng.choices(pools, [5, 5, 1])[0]) for _ in range(rng.choice([1, 2, 4, 8, 20]))]
        yield " ".join(words)
        yield "".join(chr(rng.randrange(rng.choice([0x80, 0x3000, 0x110000]))) for _ in range(rng.randint(1, 40))) + "x"


def test_any_text_parses_and_renders():
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ProcsynthWarning)
        for index, prompt in enumerate(random_prompts(600)):
            scene = procsynth.parse(prompt)
            assert scene.layers
            if index % 20 == 0:
                assert np.isfinite(procsynth.render(scene, duration_s=0.3).audio).all()


def test_the_work_grows_linearly_with_the_prompt(monkeypatch):
    from procsynth.language.senses import Senses

    calls = []
    original = Senses.context
    monkeypatch.setattr(Senses, "context", lambda *arguments: calls.append(1) or original(*arguments))

    def work(repeats):
        calls.clear()
        understand("big dog loud very the cat slow near " * repeats)
        return len(calls)

    assert work(12) < 5 * work(3)
