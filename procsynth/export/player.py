"""A clip in Jupyter and Colab."""

import base64
import html

from ..rendered import Rendered
from .audio import FileForm, audio_bytes

_MOST_UNCOMPRESSED_SAMPLES = 1_000_000  # the sound is stored in the notebook


def player_html(clip: Rendered) -> str:
    kind, bits = ("wav", 16) if clip.audio.size <= _MOST_UNCOMPRESSED_SAMPLES else ("ogg", None)
    sound = base64.b64encode(audio_bytes(clip, FileForm(kind, bits))).decode()
    label = html.escape(f"{clip.scene.prompt or clip.caption} (seed {clip.scene.settings.seed})")
    loop = " loop" if clip.scene.settings.loop else ""
    # MathJax leaves <pre> alone, so a prompt's dollar signs stay text.
    return (
        f'<pre style="white-space: pre-wrap">{label.encode(errors="replace").decode()}</pre>'
        f'<audio controls{loop} src="data:audio/{kind};base64,{sound}"></audio>'
    )
