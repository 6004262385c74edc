"""What goes wrong because of a user's input."""


class ProcsynthError(Exception):
    """A prompt, scene, recipe, option or file that cannot be used. The message names the cause."""


class ProcsynthWarning(UserWarning):
    """The clip differs from what the prompt asked for. The message says how."""
