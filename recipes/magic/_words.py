"""Words that all magic shares."""

from collections.abc import Iterable

# The first word of each is the element's own name.
ELEMENT_WORDS = {
    "arcane": ("arcane", "mana", "astral", "psychic", "eldritch"),
    "fire": ("fire", "flame", "fiery", "inferno", "lava", "pyro", "meteor"),
    "ice": ("ice", "frost", "icy", "cold", "snow", "glacial", "blizzard"),
    "lightning": ("lightning", "electric", "thunder", "shock", "storm"),
    "water": ("water", "aqua", "tidal"),
    "earth": ("earth", "rock", "stone", "sand"),
    "wind": ("wind", "air", "gust", "tornado"),
    "holy": ("holy", "divine", "light", "radiant", "sacred", "angelic", "celestial"),
    "dark": ("dark", "shadow", "evil", "void", "necrotic", "death", "unholy", "demonic", "black", "blood"),
    "poison": ("poison", "acid", "toxic", "venom", "plague"),
    "nature": ("nature", "vine", "thorn", "plant", "druid", "root"),
}


def meaning(words: Iterable[str], **settings: float | str) -> dict[str, dict[str, float | str]]:
    """Words that all set the same parameters."""
    return dict.fromkeys(words, settings)


MAGICAL = meaning(
    (
        "magic",
        "magical",
        "spell",
        "mystic",
        "mystical",
        "fantasy",
        "wizard",
        "mage",
        "witch",
        "sorcerer",
        "sorceress",
        "warlock",
        "caster",
        "rune",
        "energy",
        "elemental",
        "ability",
        "skill",
        "ethereal",
        "otherworldly",
    )
)
# These name an element only right before "spell" or "magic".
_EVERYDAY = (
    "cold",
    "snow",
    "icy",
    "electric",
    "thunder",
    "storm",
    "rock",
    "stone",
    "sand",
    "air",
    "gust",
    "light",
    "black",
    "blood",
    "plant",
    "root",
    "flame",
    "shock",
)
ELEMENTAL = MAGICAL | {
    word: {"element": element} for element, words in ELEMENT_WORDS.items() for word in words if word not in _EVERYDAY
}
SPARKLING = MAGICAL | meaning(("sparkle", "shimmer", "twinkle", "glitter", "glow", "chime"))
