"""What a sound library knows a clip by: the fields and file names of the Universal Category System."""

import re
import textwrap
from dataclasses import dataclass, replace
from typing import NamedTuple

from pathvalidate import sanitize_filename

from ..errors import ProcsynthError
from ..rendered import Rendered
from ..version import __version__

_LONGEST_ID = 32  # characters, as in a Broadcast Wave file's originator
_LONGEST_TITLE = 40
_LONGEST_TITLE_BYTES = 120


@dataclass(frozen=True)
class Credits:
    """UCS calls them the CreatorID and the SourceID."""

    creator: str = "procsynth"
    project: str = "NONE"

    def __post_init__(self) -> None:
        for name, text in vars(self).items():
            if not (isinstance(text, str) and _block(text) and len(text.encode(errors="replace")) <= _LONGEST_ID):
                raise ProcsynthError(f"the {name} must be a name of up to {_LONGEST_ID} bytes, not {text!r}")


class Marker(NamedTuple):
    label: str
    frame: int
    frames: int


class Description(NamedTuple):
    fields: dict[str, str]
    markers: list[Marker]
    first_frame: int = 0  # of the clip, at which the file starts


def description_of(
    clip: Rendered, credits: Credits, stem: str | None = None, frames: range | None = None
) -> Description:
    """Of the clip or one of its stems. `frames` are those of the clip that the file holds."""
    frames, events, layers = frames or range(len(clip.audio)), clip.events, clip.scene.layers
    text = clip.scene.prompt
    if stem is not None:
        index = list(clip.stems).index(stem)
        events = tuple(event for event in events if event.layer == index)
        if any(layer.name for layer in layers):  # a cue's file is about that cue
            own = layers[index : index + 1]
            clip = replace(clip, scene=replace(clip.scene, layers=own or layers))
            text = (own and own[0].name) or stem
    text = text or clip.caption
    fields = {"DESCRIPTION": text, "FXNAME": title_of(text)}
    if category := clip.category:
        full = f"{category.name}-{category.subcategory}" if category.name else ""
        fields |= {"CATID": category.id, "CATEGORY": category.name, "SUBCATEGORY": category.subcategory}
        fields |= {"CATEGORYFULL": full}
    fields |= {"CREATORID": credits.creator, "SOURCEID": credits.project, "EMBEDDER": f"procsynth {__version__}"}
    markers = []
    for event in events:
        first, end = (round(time_s * clip.sample_rate) - frames.start for time_s in (event.start_s, event.end_s))
        first = min(max(first, 0), len(frames) - 1)
        label = event.name or f"{event.source} {event.action}"
        markers.append(Marker(label, first, max(min(end, len(frames)) - first, 1)))
    return Description({name: text for name, text in fields.items() if text}, markers, frames.start)


def title_of(prompt: str) -> str:
    """Its first few words."""
    words = " ".join(re.findall(r"\w[\w']*", prompt))
    return next(iter(textwrap.wrap(words, _LONGEST_TITLE)), "untitled")


def ucs_name(cat_id: str | None, title: str, credits: Credits) -> str:
    """CatID_FXName_CreatorID_SourceID. A title that starts with the CatID is such a name already."""
    if not cat_id:
        raise ProcsynthError("a UCS name starts with a CatID, and this recipe has none; give it a category")
    if title.startswith(f"{cat_id}_"):
        return title
    title = _block(title.replace("-", " "))  # what stands before a hyphen would be read as a vendor's category
    return "_".join((cat_id, title or "untitled", _block(credits.creator), _block(credits.project)))


def _block(text: str) -> str:
    """Underscores part the blocks of a name, so there is none within one."""
    text = f"_{text.encode(errors='replace').decode()}_"  # or a word such as "con" would be taken for a device
    safe = sanitize_filename(text, " ", platform="universal", max_len=_LONGEST_TITLE_BYTES)
    return " ".join(safe.replace("_", " ").split()).strip(". ")
