"""What the sounds of an arcade game share in a prompt and in a scene."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from procsynth.library import Choice, Once, Range, recipe, source

cue = partial(recipe, rhythm=Once(), places=["direct"], category="GAMEVideo")
Notes = Annotated[float, Range(1, 12, "how many notes it has")]
Direction = Annotated[str, Choice(("rising", "falling"), "which way its notes go")]

# Each makes a common verb the game's: a "retro jump" is no person's.
GAMES: dict[str, dict[str, str]] = {
    **{word: {"style": "retro"} for word in ("8 bit", "8bit", "chiptune", "retro", "nes", "sfxr")},
    **{word: {"style": "16 bit"} for word in ("16 bit", "16bit")},
    **{word: {} for word in ("arcade", "video game", "platformer")},
}
IN_A_GAME = {**GAMES, **{word: {} for word in ("blip", "bleep", "sweep")}}
TUNES = ("jingle", "tune", "fanfare", "stinger", "sting", "flourish", "chime", "melody", "music", "theme")

source("arcade game", nouns=["arcade character", "arcade player", "retro game", "platform game"], usual="collect")


def heading(direction: str) -> int:
    return 1 if direction == "rising" else -1


def phrases(firsts: Iterable[str], lasts: Iterable[str]) -> list[str]:
    """Each of the first words before each of the last."""
    return [f"{first} {last}" for first in firsts for last in lasts]


def named(plain: Iterable[str], in_a_game: Iterable[str] = ()) -> dict[str, dict[str, str]]:
    """Names that are the game's by themselves, and those that are a real sound's unless a game's word comes first."""
    styled = {f"{game} {name}": settings for name in in_a_game for game, settings in GAMES.items()}
    return {**{name: {} for name in plain}, **styled}


def setting(words: Iterable[str], **values: str) -> dict[str, dict[str, str]]:
    """Words that all set the same parameters."""
    return dict.fromkeys(words, values)
