"""Everyday things, each a material, a shape and a size. All can do whatever an object can."""

import math
from collections.abc import Mapping, Sequence

from procsynth.dsp import Span
from procsynth.library import source, vary

from ._shattering import OF_SMALL_THINGS
from ._things import LENGTH_M

_PANE_M = 0.3  # what is smaller has no frame to hang in, and comes down all at once

source(
    "object",
    nouns=["thing", "something", "item", "surface", "stuff", "material", "debris"],
    usual="clatter",
    places=("room", "room", "workshop", "kitchen"),
)


def _size(length_m: float) -> float:
    return math.log(length_m / LENGTH_M[0]) / math.log(LENGTH_M[1] / LENGTH_M[0])


def thing(
    name: str,
    category: str,
    materials: str,
    shape: str,
    length_m: Span,
    usual: str,
    nouns: Sequence[str] | Mapping[str, Mapping[str, str | float]] = (),
    places: Sequence[str] = (),
) -> None:
    """`materials` are the likely ones, with spaces between."""
    settings = {"material": vary(*materials.split()), "shape": shape, "size": vary(*map(_size, length_m))}
    if length_m[1] <= _PANE_M:
        settings["fracture"] = vary(*OF_SMALL_THINGS)
    source(name, is_a="object", nouns=nouns, usual=usual, settings=settings, places=places, category=category)


# A material's own noun leaves shape and size to the action.
for material, category, usual, nouns in (
    ("wood", "WOODMisc", "knock", ["timber", "lumber", "plywood", "bamboo"]),
    ("metal", "METLMisc", "clank", ["steel", "iron", "scrap metal", "aluminum"]),
    ("glass", "GLASMisc", "clink", ["glassware", "crystal"]),
    ("ceramic", "CERMMisc", "clink", ["porcelain", "pottery", "china"]),
    ("plastic", "PLASMisc", "crumple", []),
    (
        "paper",
        "PAPRMisc",
        "rustle",
        ["newspaper", "tissue", "paperwork", "sheet of paper", "piece of paper", "map", "parchment"],
    ),
    ("cardboard", "PAPRMisc", "scrape", []),
    (
        "cloth",
        "CLOTHMisc",
        "rustle",
        ["fabric", "clothes", "clothing", "shirt", "jacket", "towel", "blanket", "leather"],
    ),
    ("rubber", "RUBRMisc", "squeak", []),
    ("ice", "ICEMisc", "crack", []),
):
    source(material, is_a="object", nouns=nouns, usual=usual, settings={"material": material}, category=category)
source("wood", places=("workshop", "yard", "forest", "yard"))

_KITCHEN, _OUTDOORS, _WORK = ("kitchen", "room"), ("yard", "field", "forest"), ("workshop", "garage", "yard")

thing("bowl", "FOODTware", "ceramic ceramic glass metal", "cupped", (0.13, 0.22), "clink", ["basin"], _KITCHEN)
thing("cup", "FOODTware", "ceramic", "cupped", (0.07, 0.095), "clink", ["mug", "teacup"], _KITCHEN)
thing("wine glass", "FOODGware", "glass", "cupped", (0.08, 0.11), "clink", ["wineglass", "goblet", "tumbler"], _KITCHEN)
thing("plate", "FOODTware", "ceramic", "flat", (0.18, 0.28), "clatter", ["dish", "saucer", "platter"], _KITCHEN)
thing("bottle", "FOODGware", "glass", "cupped", (0.06, 0.085), "clink", ["flask"], _KITCHEN)
thing("jar", "FOODGware", "glass", "cupped", (0.07, 0.11), "clink", ["jug", "pitcher"], _KITCHEN)
thing("vase", "CERMMisc", "ceramic glass", "cupped", (0.12, 0.22), "clink", ["flowerpot", "urn"])
thing("pot", "FOODKware", "metal", "cupped", (0.17, 0.28), "clank", ["saucepan", "cauldron"], _KITCHEN)
thing("pan", "FOODKware", "metal", "cupped", (0.22, 0.3), "clank", ["skillet", "wok"], _KITCHEN)
thing("pot lid", "FOODKware", "metal", "flat", (0.14, 0.26), "rattle", ["lid", "hubcap"], _KITCHEN)
thing("tray", "FOODKware", "metal plastic", "flat", (0.3, 0.45), "clatter", [], _KITCHEN)
thing("spoon", "FOODTware", "metal", "slender", (0.12, 0.18), "clink", ["teaspoon", "ladle"], _KITCHEN)
thing("ice cube", "ICEMisc", "ice", "solid", (0.025, 0.04), "clink", [], _KITCHEN)
thing("can", "OBJCont", "metal", "hollow", (0.1, 0.15), "rattle", ["tin can", "tin", "canister"])
thing("container", "OBJCont", "plastic", "hollow", (0.14, 0.3), "rattle", ["tub", "case", "vessel", "receptacle"])
thing(
    "box",
    "OBJCont",
    "cardboard cardboard wood",
    "hollow",
    (0.25, 0.5),
    "thud",
    {"carton": {"material": "cardboard"}, "parcel": {}},
)
thing("crate", "OBJCont", "wood", "hollow", (0.5, 0.8), "thud", ["chest", "pallet"], _WORK)
thing("suitcase", "OBJLug", "plastic", "hollow", (0.5, 0.75), "thud", ["luggage", "briefcase"])
thing(
    "barrel",
    "OBJCont",
    "metal wood",
    "hollow",
    (0.7, 0.95),
    "bang",
    {"oil drum": {"material": "metal"}, "keg": {}},
    _WORK,
)
thing("bucket", "OBJCont", "metal plastic", "cupped", (0.28, 0.38), "clank", ["pail"], _WORK)
thing(
    "trash can",
    "OBJCont",
    "metal plastic",
    "hollow",
    (0.5, 0.9),
    "bang",
    ["bin", "garbage can", "dustbin", "dumpster"],
    _WORK,
)
thing("pipe", "METLMisc", "metal", "tubular", (0.6, 1.3), "clang", ["tube", "pole", "railing", "scaffolding"], _WORK)
thing("rod", "METLMisc", "metal", "slender", (0.3, 0.6), "clang", ["bar", "crowbar", "lever"], _WORK)
thing("wrench", "TOOLHand", "metal", "slender", (0.14, 0.26), "clank", ["spanner", "tool", "pliers"], _WORK)
thing("nail", "METLMisc", "metal", "slender", (0.05, 0.09), "drop", ["screw", "bolt", "pin", "needle"], _WORK)
thing("chain", "CHAINMvmt", "metal", "linked", (0.4, 1.0), "rattle", ["shackle"], _WORK)
thing("cage", "METLMisc", "metal", "hollow", (0.4, 0.8), "rattle", ["fence", "grille", "locker"], _WORK)
thing(
    "ball",
    "SPRTMisc",
    "rubber",
    "round",
    (0.1, 0.22),
    "bounce",
    {"football": {"size": _size(0.22)}, "soccer ball": {"size": _size(0.22)}, "volleyball": {"size": _size(0.21)}},
    ("yard", "yard", "street", "room"),
)
thing("basketball", "SPRTCourt", "rubber", "round", (0.23, 0.245), "bounce", [], ("street", "street", "yard", "yard"))
source("basketball", settings={"effort": vary(0.55, 0.95), "ground": "concrete"})
thing("tennis ball", "SPRTCourt", "rubber", "round", (0.064, 0.069), "bounce")
thing("ping pong ball", "SPRTIndor", "plastic", "round", (0.039, 0.041), "bounce", ["table tennis ball"])
thing("golf ball", "SPRTMisc", "stone", "round", (0.042, 0.044), "bounce", ["billiard ball", "pool ball"])
thing("bowling ball", "SPRTIndor", "stone", "round", (0.21, 0.22), "roll", [], ("hall",))
thing("marble", "TOYMisc", "glass", "round", (0.02, 0.028), "roll", ["bead"])
thing("dice", "GAMEBoard", "plastic", "solid", (0.02, 0.024), "clatter", ["domino"])
thing(
    "chess piece",
    "GAMEBoard",
    "wood wood plastic",
    "solid",
    (0.05, 0.08),
    "set down",
    ["game piece", "checker"],
    ("room", "studio"),
)
thing("light bulb", "GLASMisc", "glass", "cupped", (0.055, 0.07), "break", ["lightbulb"], ("room", "workshop"))
thing("chopstick", "WOODMisc", "wood", "slender", (0.14, 0.22), "tap", ["pencil"])
thing("plank", "WOODMisc", "wood", "slender", (0.9, 1.5), "knock", ["board", "beam"], _WORK)
thing("stick", "WOODMisc", "wood", "slender", (0.3, 0.6), "crack", {"twig": {"size": _size(0.18)}}, _OUTDOORS)
thing("branch", "WOODMisc", "wood", "slender", (0.7, 1.4), "crack", ["bough", "tree branch"], _OUTDOORS)
thing("log", "WOODMisc", "wood", "solid", (0.4, 0.9), "thud", ["firewood", "stump", "tree", "tree trunk"], _OUTDOORS)
thing("block", "WOODMisc", "wood", "solid", (0.07, 0.15), "clatter", ["cube"])
thing("brick", "ROCKMisc", "stone", "solid", (0.19, 0.24), "drop", ["slab", "rubble"], _WORK)
thing(
    "rock",
    "ROCKMisc",
    "stone",
    "solid",
    (0.12, 0.3),
    "clatter",
    {"stone": {}, "pebble": {"size": _size(0.05)}, "boulder": {"size": _size(1)}},
    _OUTDOORS,
)
thing("tile", "CERMMisc", "ceramic", "flat", (0.15, 0.3), "clink")
thing(
    "pane",
    "GLASMisc",
    "glass",
    "flat",
    (0.6, 1.2),
    "rattle",
    ["window pane", "windowpane", "window", "mirror", "windshield"],
)
thing(
    "table",
    "OBJFurn",
    "wood",
    "flat",
    (0.9, 1.4),
    "knock",
    ["desk", "counter", "shelf", "bench", "tabletop"],
    ("room",),
)
thing(
    "chair",
    "OBJFurn",
    "wood",
    "flat",
    (0.5, 0.8),
    "creak",
    ["stool", "furniture", "rocking chair", "bed"],
    ("room",),
)
thing("book", "OBJBook", "paper", "solid", (0.2, 0.3), "thud", ["notebook", "magazine"], ("room",))
thing(
    "bag",
    "OBJBag",
    "plastic plastic paper",
    "flimsy",
    (0.3, 0.5),
    "rustle",
    {"sack": {"material": "cloth"}, "package": {}, "packaging": {}, "packet": {}},
)
thing("wrapper", "OBJPack", "plastic", "flimsy", (0.1, 0.2), "crumple", ["cellophane"])
thing("foil", "OBJPack", "metal", "flimsy", (0.2, 0.35), "crumple", ["tinfoil"], _KITCHEN)
thing("sheet", "PAPRMisc", "paper cloth", "flimsy", (0.5, 1.2), "rustle")
thing("panel", "OBJMisc", "metal wood", "flat", (0.7, 1.4), "bang", {"sheet metal": {"material": "metal"}}, _WORK)
thing(
    "flag",
    "CLOTHFlp",
    "cloth",
    "flimsy",
    (0.9, 1.5),
    "flap",
    {"banner": {}, "sail": {}, "curtain": {}, "tarp": {"material": "plastic"}},
    ("yard", "field"),
)
thing("rope", "ROPEMisc", "cloth", "slender", (0.8, 1.5), "creak")
thing("shovel", "TOOLGrdn", "metal", "flat", (0.26, 0.36), "scrape", ["spade", "trowel"], ("yard", "street"))
