"""Starting the studio, with Gradio kept to drawing the page."""

import os
import re
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.staticfiles import StaticFiles

from .serving import listen, local_app, serve
from .shelf import Shelf
from .watching import RecipeFolders

# Gradio's other routes read and receive files, and fetch from other hosts.
_NEEDED = re.compile(
    r"/(config|theme\.css|manifest\.json|favicon\.ico|pwa_icon.*|(assets|static|svelte|files)/.+)?"
    r"|/gradio_api/(queue/(join|data)|heartbeat/\w+|info|app_id|cancel)"
)
_OWN_SERVER_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'self'"


def run_studio(recipes: Sequence[Path], port: int) -> None:
    folders = RecipeFolders(recipes)
    with listen(port) as listener, tempfile.TemporaryDirectory(prefix="procsynth-studio-") as scratch:
        # These can turn on share links, telemetry, more servers and served folders, and some are read on import.
        for name in [name for name in os.environ if name.startswith("GRADIO_")]:
            del os.environ[name]
        os.environ.update(GRADIO_ANALYTICS_ENABLED="False", GRADIO_TEMP_DIR=str(Path(scratch, "gradio")))
        serve(_studio_app(folders, Shelf(Path(scratch, "files"))), listener)


def _studio_app(folders: RecipeFolders, shelf: Shelf) -> FastAPI:
    import gradio as gr

    from .page import THEME, studio_page

    app = local_app()

    @app.middleware("http")
    async def confine(request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
        if not _NEEDED.fullmatch(request.scope["path"]):
            return PlainTextResponse("Not Found", status_code=404)
        response = await proceed(request)
        response.headers["Content-Security-Policy"] = _OWN_SERVER_ONLY
        return response

    app.mount("/files", StaticFiles(directory=shelf.root))
    return gr.mount_gradio_app(
        app,
        studio_page(folders, shelf),
        "/",
        theme=THEME,
        css_paths=Path(__file__).with_name("style.css"),
        footer_links=[],
        run_history=False,
        show_error=False,  # Gradio would show a message as HTML
    )
