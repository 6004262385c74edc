"""The kinds of door. Each can do all that a door does, with its own build, material and places."""

from procsynth.library import source, vary

source(
    "door",
    nouns={
        "doorway": {},
        "front door": {"size": 0.7},
        "back door": {},
        "bathroom door": {},
        "toilet door": {},
        "barn door": {"size": 1.0, "core": "planked", "handle": "thumb latch"},
        "shed door": {"core": "planked", "handle": "thumb latch"},
        "french door": {"core": "glazed"},
        "fire door": {"material": "metal", "handle": "push bar"},
        "oak door": {"core": "solid"},
        "trapdoor": {"size": 0.3},
        "screen door": {"size": 0.1},
        "saloon door": {"size": 0.2},
        **{f"{kind} door": {"material": "metal", "size": 1.0} for kind in ("vault", "cell", "jail", "prison")},
        "jail cell door": {"material": "metal", "size": 1.0},
        "trap door": {},
    },
    usual="open",
    places=("room", "room", "studio", "kitchen", "workshop", "corridor"),
)
source(
    "gate",
    is_a="door",
    nouns=["garden gate", "fence gate"],
    settings={"kind": "gate", "material": vary("metal", "metal", "wood"), "age": vary(0.3, 1.0)},
    places=("yard", "street"),
    category="DOORGate",
)
source(
    "hinge",
    is_a="door",
    nouns=["door hinge", "pulley"],
    usual="squeak",
    settings={"material": vary("wood", "metal")},
    category="DOORCreak",
)
source(
    "cupboard",
    is_a="door",
    nouns={
        "cabinet": {},
        "cupboard door": {},
        "cabinet door": {},
        "wardrobe": {"size": 0.95},
        "closet door": {"size": 0.95},
        "locker": {"material": "metal"},
    },
    usual="close",
    settings={"kind": "cupboard"},
    places=("kitchen", "room"),
    category="DOORCab",
)
source(
    "drawer",
    is_a="door",
    nouns={
        "desk drawer": {},
        "dresser": {},
        "filing cabinet": {"material": "metal", "size": 0.9, "runners": "ball bearings"},
    },
    settings={"kind": "drawer"},
    places=("kitchen", "room"),
    category="DRWRWood",
)
source(
    "window",
    is_a="door",
    nouns={"sash": {}, "windowpane": {}, "shutter": {"material": "wood"}},
    settings={"kind": "window", "material": "glass"},
    places=("room",),
    category="WNDWWood",
)
source(
    "lid",
    is_a="door",
    nouns={
        "hatch": {"material": "metal", "size": 0.95},
        "treasure chest": {"material": "wood", "size": 0.9},
        "chest": {},
    },
    usual="close",
    settings={"kind": "lid", "material": vary("wood", "plastic", "metal")},
    places=("room", "kitchen"),
    category="OBJCont",
)
source(
    "car door",
    is_a="door",
    nouns={
        "vehicle door": {},
        "truck door": {"size": 0.9},
        "van door": {"size": 0.8},
        "trunk": {},
        "tailgate": {},
        "bonnet": {},
        "car boot": {},
        "car hood": {},
    },
    usual="close",
    settings={"kind": "car door", "material": "metal"},
    places=("street", "yard"),
    category="VEHDoor",
)
source(
    "fridge door",
    is_a="door",
    nouns=["refrigerator door", "freezer door"],
    settings={"kind": "fridge door", "material": "plastic"},
    places=("kitchen",),
    category="DOORAppl",
)
source(
    "oven door",
    is_a="door",
    nouns={
        "stove door": {},
        "dishwasher door": {},
        "dryer door": {"size": 0.8},
        "washing machine door": {"material": "plastic"},
        "microwave door": {"material": "plastic", "size": 0.1},
    },
    usual="close",
    settings={"kind": "oven door", "material": "metal", "age": vary(0.0, 0.6)},
    places=("kitchen",),
    category="DOORAppl",
)
source(
    "garage door",
    is_a="door",
    nouns=["roller door", "roller shutter"],
    settings={"kind": "garage door", "material": "metal"},
    places=("workshop", "yard"),
    category="DOORMetl",
)
source(
    "elevator",
    is_a="door",
    nouns=["lift", "automatic door", "elevator door", "lift door", "elevator doors", "lift doors"],
    settings={"kind": "elevator door", "material": "metal"},
    places=("workshop", "corridor"),
    category="MACHElev",
)
