"""An OpenAI-style HTTP server for one model."""

import socket
import sys
import time
from typing import Any

import uvicorn

from monet_ov.errors import reported_as
from monet_ov.serving.access import Access
from monet_ov.serving.answering import Service
from monet_ov.serving.app import create_app
from monet_ov.serving.guard import Guard

IDLE_SECONDS = 40.0


class Server(uvicorn.Server):
    def __init__(self, service: Service, access: Access) -> None:
        self._guard = Guard(service.parallel)
        app = create_app(service, access, self._guard)
        self._idle_since: dict[Any, float] = {}
        # Clients reuse a connection for 5 seconds, uvicorn's default, and would now and then meet its closing.
        super().__init__(uvicorn.Config(app, log_level="warning", timeout_keep_alive=30, timeout_graceful_shutdown=3))

    async def on_tick(self, counter: int) -> bool:
        """Close connections that never finish their headers, for which uvicorn has no time limit."""
        now = time.monotonic()
        idle_since = {}
        for connection in list(self.server_state.connections):
            cycle = getattr(connection, "cycle", None)  # its latest request
            if cycle is None or cycle.response_complete:
                idle_since[connection, cycle] = self._idle_since.get((connection, cycle), now)
                if now - idle_since[connection, cycle] > IDLE_SECONDS:
                    connection.shutdown()
        self._idle_since = idle_since
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Open requests get an error that their clients can read, before uvicorn would cut them off."""
        self._guard.stop()
        await super().shutdown(sockets)


def serve(service: Service, access: Access, port: int) -> None:
    host = access.host
    is_ipv6 = ":" in access.host
    service.model.check_options(**service.options)  # Bad options fail now, not at every request.
    server = Server(service, access)
    with reported_as(f"Cannot listen on {host}:{port}", OSError, fix="Choose another --host or --port."):
        listener = socket.create_server((host, port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET)
    address = f"http://{f'[{host}]' if is_ipv6 else host}:{listener.getsockname()[1]}"
    print(f"Serving {service.name} at {address}/v1\nIn a browser, open {address}/", file=sys.stderr)
    server.run([listener])
