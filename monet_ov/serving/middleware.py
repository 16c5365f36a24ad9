"""What every request passes through: the check of its origin, its exchange, and its line in the log."""

import asyncio
import sys
import time

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from monet_ov.serving.access import Access
from monet_ov.serving.exchange import Exchange
from monet_ov.serving.guard import Guard
from monet_ov.serving.shapes import error_response


class Front:
    def __init__(self, app: ASGIApp, access: Access, guard: Guard) -> None:
        self._app = app
        self._access = access
        self._guard = guard

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] == "/health":
            return await self._app(scope, receive, send)
        began = time.perf_counter()
        with self._guard.exchange() as exchange:

            async def noting_status(message: Message) -> None:
                exchange.status = message.get("status", exchange.status)
                await send(message)

            try:
                self._access.check_origin(scope)
                await self._app({**scope, "exchange": exchange}, receive, noting_status)
            except HTTPException as error:
                await error_response(error)(scope, receive, noting_status)
            except asyncio.CancelledError:
                if not self._guard.is_stopping:  # If it is, uvicorn has given up on a client that does not read.
                    raise
            finally:
                print(_log_line(scope, exchange, time.perf_counter() - began), file=sys.stderr, flush=True)


def _log_line(scope: Scope, exchange: Exchange, seconds: float) -> str:
    """Counts and timings, and nothing that was asked or answered."""
    path = scope["path"][:100].encode("unicode_escape").decode()
    line = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {scope['method']} {path} {exchange.status} in {seconds:.2f} s"
    if not exchange.stats:
        return line
    others = f"; {len(exchange.stats) - 1} more choices" if exchange.stats[1:] else ""
    return f"{line}: {exchange.stats[0]}{others}"
