"""Who people are. Every human sound is a recipe of "person", and these are its kinds."""

from procsynth.library import source

source(
    "person",
    nouns=[
        "someone",
        "somebody",
        "human",
        "adult",
        "individual",
        "they",
        "character",
        "operator",
        "runner",
        "sprinter",
        "jogger",
        "pedestrian",
        "soldier",
        "athlete",
        "player",
        "hero",
        "warrior",
        "player character",
        "passerby",
    ],
    usual="talk",
    places=("room", "room", "studio", "kitchen", "yard"),
)
source(
    "man",
    is_a="person",
    nouns={
        **{noun: {} for noun in ("guy", "male", "gentleman", "he", "father", "dad")},
        **{noun: {"age": 0.92} for noun in ("grandfather", "grandpa")},
    },
    settings={"voice": "male"},
)
source(
    "woman",
    is_a="person",
    nouns={
        **{noun: {} for noun in ("lady", "female", "heroine", "she", "mother", "mom")},
        **{noun: {"age": 0.92} for noun in ("grandmother", "grandma")},
    },
    settings={"voice": "female"},
)
source(
    "child",
    is_a="person",
    nouns={"kid": {}, "boy": {}, "girl": {}, "youngster": {}, "toddler": {"age": 0.05}},
    settings={"voice": "childlike"},
)
source(
    "baby",
    is_a="person",
    nouns={"infant": {}, "baby boy": {}, "baby girl": {}, "newborn": {"age": 0.02}},
    settings={"voice": "babyish"},
    usual="cry",
    places=("room", "room", "studio"),
)
