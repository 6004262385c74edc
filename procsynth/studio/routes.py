"""The studio's server. It keeps no scene: each request brings all that it is about."""

import asyncio
import json
import mimetypes
import secrets
import tempfile
import threading
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import PlainTextResponse, StreamingResponse
from fastapi.staticfiles import StaticFiles

from ..errors import ProcsynthError
from ..files import decoded
from ..scene import scene_text
from .documents import Table, document_in, scene_of
from .serving import local_app
from .watching import RecipeFolders
from .worker import Worker

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'self'",
    "Cache-Control": "no-cache",  # or an upgrade would leave a page of old and new modules
}
_CHUNK_BYTES = 1 << 20


def studio_app(folders: RecipeFolders, opening: Table | None, live: Worker, packer: Worker, scratch: Path) -> FastAPI:
    """`opening` is the file that the command named. Downloads are the `packer`'s, so that tuning goes on meanwhile."""
    app, launch = local_app(), secrets.token_hex(8)

    @app.middleware("http")
    async def confine(request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
        response = await proceed(request)
        response.headers.update(_HEADERS)
        return response

    @app.exception_handler(ProcsynthError)
    async def refuse(request: Request, error: ProcsynthError) -> Response:
        return PlainTextResponse(str(error).encode(errors="replace"), status_code=422)

    def passing_folder() -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True) as folder:
            yield Path(folder)

    @app.post("/api/status")
    def status() -> Response:
        watched = list(map(str, folders.paths))
        return _reply({"launch": launch, "recipes": folders.stamp(), "folders": watched, "opens": bool(opening)})

    @app.post("/api/opening")
    def named_file() -> Response:
        return _reply(opening or {})

    @app.post("/api/open")
    async def open_file(name: str, request: Request) -> Response:
        return _reply({"name": name, "scene": document_in(decoded(await request.body(), name), name)})

    @app.post("/api/save")
    def save(scene: Table) -> Response:
        return _reply({"text": scene_text(scene_of(scene))})

    @app.post("/api/{job}")
    async def work(
        job: Literal["read", "describe", "search", "take", "download"],
        arguments: Table,
        request: Request,
        folder: Annotated[Path, Depends(passing_folder)],
    ) -> Response:
        arguments |= {"folder": folder} if job in ("take", "download") else {}
        return _reply(*await _while_wanted(request, packer if job == "download" else live, job, arguments))

    mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text, which browsers will not run
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
    return app


async def _while_wanted(request: Request, worker: Worker, job: str, arguments: Table) -> Any:
    """The page cancels a job by hanging up."""
    abandoned = threading.Event()
    hangup = asyncio.ensure_future(request.receive())  # the body has been read, so nothing else can come
    hangup.add_done_callback(lambda _: abandoned.set())
    try:
        return await asyncio.to_thread(worker.run, job, arguments, abandoned)
    finally:
        abandoned.set()
        hangup.cancel()


def _reply(facts: Table, file: Path | None = None) -> Response:
    """JSON, whose length is in a header, and then any file."""
    head = json.dumps(facts).encode()

    def content() -> Iterator[bytes]:
        yield head
        if file:
            with file.open("rb") as handle:
                yield from iter(lambda: handle.read(_CHUNK_BYTES), b"")

    # With its length stated, a reply that was cut short is an error, and never a shorter file.
    headers = {"Facts-Length": str(len(head)), "Content-Length": str(len(head) + (file.stat().st_size if file else 0))}
    return StreamingResponse(content(), headers=headers, media_type="application/octet-stream")
