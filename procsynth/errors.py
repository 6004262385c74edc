"""What goes wrong because of a user's input."""

import difflib
from collections.abc import Iterable


class ProcsynthError(Exception):
    """A prompt, scene, recipe, option or file that cannot be used. The message names the cause."""


class ProcsynthWarning(UserWarning):
    """The clip differs from what the prompt asked for. The message says how."""


def suggest(word: object, known: Iterable[str]) -> str:
    """The end of a message, with the nearest valid word if one is near."""
    close = difflib.get_close_matches(str(word).lower(), list(known), n=1, cutoff=0.55)
    return f"; did you mean {close[0]!r}?" if close else ""


def advise(word: object, known: Iterable[str]) -> str:
    """As `suggest`, for a short list: where no word is near, all are given."""
    known = list(known)
    return suggest(word, known) or f"; the choices are {', '.join(known) or 'none'}"
