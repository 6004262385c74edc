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
source("motorcycle", nouns=["ducati", "harley", "harley davidson", "kawasaki", "norton", "suzuki"])
source("scooter", nouns=["lambretta", "vespa"])
source("airplane", nouns=["cessna", "fighter plane", "light aircraft", "spitfire"])
source("jet", nouns=["airbus", "boeing", "concorde", "jet aircraft", "jumbo jet", "passenger jet"])
source("helicopter", nouns=["chinook", "sikorsky"])
