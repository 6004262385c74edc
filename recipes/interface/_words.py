"""What the sounds of an interface share in a prompt and in a scene."""

from collections.abc import Iterable, Mapping
from typing import Any

from procsynth.library import Once, Words, recipe, source

# Beside the name of an event, these only say that it has a sound.
SIGNALS = ("beep", "bleep", "blip", "tone", "chime", "ding", "ping", "jingle", "alert", "notification", "feedback")
CONTROLS = ("button", "click", "tick", "tap", "option", "tab", "icon", "cursor", "beep", "blip", "tone", "chime")
MOTIONS = ("swoosh", "whoosh", "swish", "transition")
SYSTEMS = ("computer", "system", "desktop", "laptop", "operating system", "device", "console", "phone", "app")
_FUTURISTIC = ("sci fi", "futuristic", "high tech")

source(
    "interface",
    nouns=["ui", "gui", "ux", "hud", "user interface", "menu", "main menu", "app", "touchscreen", "touch screen"],
    usual="click",
)


def cue(thing: str, action: str, *, verbs: Words = (), names: Words = (), **others: Any) -> Any:
    """As `recipe`. By itself "menu" only says what a sound is for, so with each verb it makes a name."""
    screens = ("ui", "menu", "interface", "hud") if thing == "interface" else ()
    on_screen = {
        f"{screen} {verb}": values for verb, values in {action: {}, **_table(verbs)}.items() for screen in screens
    }
    others = {"rhythm": Once(), "places": ["direct"], **others}
    others["context"] = {**_table(others.get("context", ())), **setting(_FUTURISTIC, style="digital")}
    return recipe(thing, action, verbs=verbs, names={**on_screen, **_table(names)}, **others)


def _table(words: Words) -> Mapping[str, Any]:
    return words if isinstance(words, Mapping) else {word: {} for word in words}


def phrases(firsts: Iterable[str], lasts: Iterable[str]) -> list[str]:
    """Each of the first words before each of the last."""
    return [f"{first} {last}" for first in firsts for last in lasts]


def passives(things: Iterable[str], participles: Iterable[str]) -> list[str]:
    """As a sentence has them: "device is connected"."""
    return phrases(phrases(things, ("is", "was", "gets", "is being")), participles)


def setting(words: Iterable[str], **values: str | float) -> dict[str, dict[str, str | float]]:
    """Words that all set the same parameters."""
    return dict.fromkeys(words, values)
