"""The makers' and models' names by which people call vehicles."""

from procsynth.library import source

source(
    "car",
    nouns=[
        "audi", "austin", "bentley", "bmw", "buick", "cadillac", "chevrolet", "chevy", "chrysler", "citroen", "daimler",
        "estate car", "ferrari", "fiat", "ford", "hyundai", "isuzu", "lamborghini", "land rover", "mazda",
        "mercedes", "mini cooper", "morris", "motor car", "nissan", "peugeot", "porsche", "range rover", "renault",
        "rolls royce", "saab", "saloon car", "subaru", "toyota", "vauxhall", "volkswagen", "volvo", "vw",
    ],
)  # fmt: skip
source(
    "motorcycle",
    nouns={
        **{name: {"engine": "v twin"} for name in ("ducati", "harley", "harley davidson")},
        **{name: {"engine": "superbike"} for name in ("kawasaki", "suzuki")},
        "norton": {},
    },
)
source("scooter", nouns=["lambretta", "vespa"])
source(
    "airplane",
    nouns={
        **{name: {"thrust": "propeller", "size": 0.2} for name in ("cessna", "light aircraft", "tiger moth")},
        **{name: {"thrust": "propeller", "size": 0.55} for name in ("spitfire", "messerschmitt", "warbird")},
        "fighter plane": {},
    },
)
source(
    "jet",
    nouns={
        **{name: {"size": 0.8} for name in ("airbus", "boeing", "passenger jet")},
        **{name: {"size": 0.15} for name in ("concorde", "harrier")},
        "jet aircraft": {},
        "jumbo jet": {"size": 1.0},
    },
)
