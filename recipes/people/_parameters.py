"""The parameters that say whose voice it is."""

from typing import Annotated

from procsynth.library import Choice, vary

# `age` counts within a voice, so a young man is still a man, and a young child a child.
Voice = Annotated[str, Choice(("male", "female", "childlike", "babyish"), "whose voice it is")]
ANY_ADULT = vary("male", "female")
USUAL_AGE = vary(0.2, 0.7)
