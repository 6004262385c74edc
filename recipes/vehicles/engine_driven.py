"""Things that a piston engine drives. Each can do whatever an engine can, in its own way."""

from procsynth.library import source, vary

_ROADSIDE = ("street", "yard", "yard")

source(
    "engine",
    nouns={
        "motor": {},
        "combustion engine": {},
        "muffler": {},
        "exhaust": {},
        "diesel": {"engine": "diesel"},
        "piston engine": {},
        "stationary engine": {"engine": "stationary"},
    },
    usual="idle",
    places=("yard", "yard", "street", "workshop", "garage"),
)
source(
    "car",
    is_a="engine",
    nouns={
        "automobile": {},
        **{f"{era} car": {"engine": "vintage"} for era in ("vintage", "veteran")},
        "jalopy": {"engine": "vintage", "age": 0.95},
        "camper van": {"engine": "flat four"},
        "auto": {},
        "sedan": {},
        "hatchback": {"size": 0.25},
        "taxi": {},
        "cab": {},
        "van": {"engine": "diesel", "size": 0.7},
        "minivan": {"size": 0.7},
        "suv": {"size": 0.8},
        "jeep": {"size": 0.7},
        "pickup": {"engine": "v8"},
        "pickup truck": {"engine": "v8"},
        "muscle car": {"engine": "v8", "drives": "racing wheels"},
        "hot rod": {"engine": "v8", "drives": "racing wheels"},
        "sports car": {"engine": "six cylinder", "drives": "racing wheels"},
    },
    settings={
        "engine": vary("three cylinder", "four cylinder", "four cylinder", "six cylinder", "diesel"),
        "drives": "car wheels",
        "surface": vary("dry", "dry", "dry", "dry", "wet"),
    },
    usual="drive",
    places=_ROADSIDE,
    category="VEHCar",
)
source(
    "vehicle",
    is_a="car",
    nouns=["motor vehicle"],
    settings={"engine": vary("four cylinder", "six cylinder", "v8", "diesel", "heavy diesel")},
    category="VEHMisc",
)
source(
    "race car",
    is_a="car",
    nouns={
        "racecar": {},
        "racing car": {},
        "race vehicle": {},
        "racing vehicle": {},
        "rally car": {"engine": "tuned four"},
        "stock car": {"engine": "tuned v8"},
        "dragster": {"engine": "v8", "size": 0.9},
        "formula one car": {"size": 0.0},
        "go kart": {"engine": "two stroke"},
    },
    settings={
        "engine": vary("racing", "tuned four", "tuned four"),
        "drives": "racing wheels",
        "surface": "dry",
        "effort": vary(0.8, 1),
        "speed": vary(0.75, 1),
    },
    usual="accelerate",
    places=("yard", "field"),
    category="VEHRace",
)
source(
    "truck",
    is_a="car",
    nouns={
        "lorry": {},
        "semi": {"size": 0.9},
        "semi truck": {"size": 0.9},
        "garbage truck": {},
        "dump truck": {},
        "ice cream truck": {},
    },
    settings={"engine": "heavy diesel", "drives": "lorry wheels", "surface": "dry", "size": vary(0.4, 0.9)},
    category="VEHFrght",
)
source(
    "bus",
    is_a="truck",
    nouns=["coach", "school bus"],
    settings={"drives": "bus wheels", "size": vary(0.3, 0.7), "age": vary(0, 0.3)},
    category="VEHBus",
)
source(
    "tractor",
    is_a="truck",
    nouns={"forklift": {"size": 0.2}, "harvester": {"engine": "heavy diesel"}},
    settings={"engine": "slow diesel", "drives": "farm wheels", "surface": "dry", "age": vary(0.4, 0.8)},
    places=("field", "yard"),
    category="VEHFarm",
)
source(
    "tank",
    is_a="truck",
    nouns={
        "army tank": {},
        "bulldozer": {"engine": "heavy diesel"},
        "excavator": {"engine": "heavy diesel"},
        "digger": {},
        "mechanical digger": {},
    },
    settings={
        "engine": vary("v12 diesel", "v12 diesel", "heavy diesel"),
        "drives": "caterpillar tracks",
        "surface": "dry",
    },
    places=("field", "yard"),
    category="VEHMil",
)
source(
    "motorcycle",
    is_a="car",
    nouns={
        "motorbike": {},
        "motor bike": {},
        "motor cycle": {},
        "bike": {},
        "sport bike": {"engine": "superbike"},
        "dirt bike": {"engine": "two stroke"},
        "motocross bike": {"engine": "two stroke"},
        "quad bike": {"engine": "single cylinder"},
        "atv": {"engine": "single cylinder"},
        "snowmobile": {"engine": "two stroke", "drives": "belt drive"},
    },
    settings={
        "engine": vary(*["v twin"] * 3, *["single cylinder"] * 2, "parallel twin", "two stroke"),
        "drives": "bike wheels",
        "surface": "dry",
    },
    category="VEHMoto",
)
source(
    "scooter",
    is_a="motorcycle",
    nouns=["moped", "motor scooter"],
    settings={"engine": vary("two stroke", "single cylinder"), "drives": "belt drive", "size": vary(0.1, 0.5)},
)
source(
    "motorboat",
    is_a="engine",
    nouns={
        "boat": {},
        "motor boat": {},
        "speedboat": {"speed": 0.9},
        "speed boat": {"speed": 0.9},
        "powerboat": {"engine": "v8"},
        "jet ski": {"engine": "outboard", "size": 0.1},
        "fishing boat": {"engine": "slow diesel"},
        "tugboat": {"engine": "heavy diesel"},
        "watercraft": {},
        "hovercraft": {"engine": "flat four", "speed": 0.9},
        **{word: {} for word in ("cabin cruiser", "narrowboat", "narrow boat", "canal boat")},
        **{word: {} for word in ("tug", "lifeboat", "steam launch", "outboard motor")},
    },
    settings={"engine": vary("outboard", "outboard", "outboard", "two stroke"), "drives": "boat screw"},
    usual="drive",
    places=("field",),
    category="BOATMotr",
)
source(
    "chainsaw",
    is_a="engine",
    nouns=["chain saw"],
    settings={"engine": "handheld", "drives": "saw chain"},
    usual="cut",
    places=("forest", "forest", "forest", "yard", "field", "valley", "barn"),
    category="TOOLPowr",
)
source(
    "lawn mower",
    is_a="engine",
    nouns={"lawnmower": {}, "mower": {}},
    settings={"engine": "side valve", "drives": "mower deck"},
    usual="mow",
    places=("yard",),
    category="MACHGrdn",
)
source(
    "generator",
    is_a="engine",
    nouns=["genset"],
    settings={"engine": vary("side valve", "side valve", "slow diesel"), "drives": "alternator"},
    usual="drive",
    places=("yard", "workshop"),
    category="MOTRComb",
)
