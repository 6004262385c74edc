"""Serving a page to this machine alone."""

import logging
import signal
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import PlainTextResponse

from ..errors import ProcsynthError

_LOOPBACK = "127.0.0.1"


def local_app() -> FastAPI:
    """An empty application that other sites, open in the same browser, can neither read nor post to."""
    app = FastAPI(openapi_url=None)

    @app.middleware("http")
    async def refuse_other_sites(request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
        own = f"http://{request.headers['host']}"
        if request.headers.get("origin", own) != own:
            return PlainTextResponse("This page answers only itself.", status_code=403)
        return await proceed(request)

    app.add_middleware(TrustedHostMiddleware, allowed_hosts=[_LOOPBACK, "localhost"])
    return app


def listen(port: int) -> socket.socket:
    """Port 0 takes any that is free."""
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        raise ProcsynthError(f"cannot listen on port {port}: {error.strerror}; choose another with --port") from error


def serve(app: FastAPI, listener: socket.socket) -> None:
    """Runs until it is interrupted."""
    print(f"Open http://{_LOOPBACK}:{listener.getsockname()[1]}/ in a browser. Ctrl+C stops it.", flush=True)
    # An open tab holds a connection for ever, so stopping must cut it, which is no error to report.
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1))
    logging.getLogger("uvicorn.error").addFilter(lambda record: not server.should_exit)
    # uvicorn raises the signal again once it has stopped, and callers have folders to remove after that.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        server.run([listener])
