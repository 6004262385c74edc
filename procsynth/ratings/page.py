"""The raters' page: plain forms, with the clip inside the page so that it has no address."""

import base64
import hashlib
import sys
import threading
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlencode

import jinja2
from fastapi import FastAPI, Form, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, RedirectResponse

from ..errors import ProcsynthError
from ..prompt_lists.rows import tidy
from ..seeds import derive
from ..studio.serving import local_app
from .disguise import disguised
from .fingerprints import fingerprint, tied
from .order import Trial, trials_for
from .store import BEST, Rating, add_rating, open_ratings, rating_key
from .systems import Item

_LONGEST_NAME = 80
_SCRIPT = Path(__file__).with_name("page.js").read_text(encoding="utf-8")
_SCRIPT_HASH = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; media-src data:; img-src data:; "
    f"script-src 'sha256-{_SCRIPT_HASH}'",
}
_TEMPLATES = jinja2.Environment(loader=jinja2.PackageLoader(__package__, "."), autoescape=True)


def ratings_app(items: Sequence[Item], path: Path) -> FastAPI:
    app, file_lock = local_app(), threading.Lock()
    # A form left open while the test restarts with other clips must not rate the wrong one.
    own_test = f"{derive(*(f'{item.prompt} {item.take} {sorted(item.clips)}' for item in items)):x}"

    def token(trial: Trial) -> str:
        return f"{derive(own_test, _heard(trial)):x}"

    @app.get("/")
    def next_clip(rater: str | None = None) -> Response:
        name = _typed_name(rater or "")
        if not name:
            return _page(asked_again=rater is not None)
        with file_lock:
            rated = {rating.key for rating in open_ratings(path, lambda stored: tied(stored, items))}
        trials = trials_for(name, items)
        keys = (rating_key(name, t.system, t.item.prompt, t.item.take, _heard(t)) for t in trials)
        left = [position for position, key in enumerate(keys) if key not in rated]
        progress = {"rater": name, "done": len(trials) - len(left), "total": len(trials)}
        if not left:
            return _page(**progress)
        item, audio = trials[left[0]].item, base64.b64encode(disguised(trials[left[0]])).decode()
        clip = {"prompt": item.prompt, "has_background": item.has_background, "audio": audio, "position": left[0]}
        return _page(**progress, clip=clip, test=token(trials[left[0]]), script=_SCRIPT)

    @app.post("/")
    def save(
        rater: Annotated[str, Form()],
        test: Annotated[str, Form()],
        position: Annotated[int, Form(ge=0)],
        foreground_fit: Annotated[int, Form(ge=0, le=BEST)],
        audio_quality: Annotated[int, Form(ge=0, le=BEST)],
        background_fit: Annotated[int | None, Form(ge=0, le=BEST)] = None,
    ) -> Response:
        name = _typed_name(rater)
        if not name:
            raise RequestValidationError([])
        trials = trials_for(name, items)
        if position >= len(trials) or test != token(trials[position]):
            return _page(409, rater=name, problem="The test has changed since that clip, so its marks were not saved.")
        item, system = trials[position].item, trials[position].system
        if item.has_background == (background_fit is None):
            raise RequestValidationError([])
        now = datetime.now(UTC).isoformat(timespec="seconds")
        marks = foreground_fit, background_fit, audio_quality
        with file_lock:
            saved = add_rating(
                path, Rating(name, system, item.prompt, item.take, *marks, now, _heard(trials[position]))
            )
        if saved.marks != marks:  # the same form may be sent twice
            earlier = ", ".join(str(mark) for mark in saved.marks if mark is not None)
            problem = f"These marks were not saved: you have already given this clip {earlier}, perhaps in another tab."
            return _page(409, rater=name, problem=problem)
        return RedirectResponse(f"/?{urlencode({'rater': name})}", status_code=303)

    @app.exception_handler(RequestValidationError)
    def incomplete(request: Request, error: Exception) -> Response:
        return _page(422, problem=f"Nothing was saved: each question needs a mark from 0 to {BEST}.")

    @app.exception_handler(ProcsynthError)
    def failed(request: Request, error: Exception) -> Response:
        print(f"error: {str(error)!r}", file=sys.stderr)  # not in the page, since it may name a system
        problem = "A file could not be read or written. Whoever runs the test can see why in the terminal."
        return _page(500, problem=f"{problem} Once it is mended, reload this page, and nothing is lost.")

    return app


def _heard(trial: Trial) -> str:
    return fingerprint(trial.item.clips[trial.system])


def _typed_name(text: str) -> str:
    return tidy("".join(c for c in text if c.isprintable() or c.isspace())[:_LONGEST_NAME])


def _page(status: int = 200, /, **values: Any) -> Response:
    html = _TEMPLATES.get_template("page.html").render(best=BEST, longest_name=_LONGEST_NAME, **values)
    return HTMLResponse(html, status, _HEADERS)
