"""Who may ask: holders of the API key, and in a browser only pages that the user trusts."""

import ipaddress
import secrets
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import Scope

from monet_ov.errors import MonetError

DEFAULT_PORTS = {"http": ":80", "https": ":443"}


@dataclass(frozen=True)
class Access:
    api_key: str | None = None
    origins: tuple[str, ...] = ()  # as browsers spell them, or "*"
    host: str = "127.0.0.1"

    def check_key(self, scope: Scope) -> None:
        if self.api_key is not None and not self._has_key(scope):
            raise HTTPException(401, "The API key is missing or wrong. Send it as `Authorization: Bearer KEY`.")

    def check_origin(self, scope: Scope) -> None:
        """The Host header proves nothing: any page can point its own name at the loopback address."""
        origin = Headers(scope=scope).get("origin")
        if origin is None or origin in self.origins or "*" in self.origins:
            return
        if not self._is_this_machine(origin, scope) and not self._has_key(scope):
            raise HTTPException(
                403, f"Pages from {origin:.200} may not use this server. To let them, start it with --allow-origin."
            )

    def _has_key(self, scope: Scope) -> bool:
        token = Headers(scope=scope).get("authorization", "").partition(" ")[2].strip()
        return self.api_key is not None and secrets.compare_digest(token.encode("latin-1"), self.api_key.encode())

    def _is_this_machine(self, origin: str, scope: Scope) -> bool:
        own_names = ("localhost", self.host.lower(), socket.gethostname().lower(), (scope.get("server") or [""])[0])
        try:
            name = urlsplit(origin).hostname or "null"
            return name in own_names or name.endswith(".localhost") or ipaddress.ip_address(name).is_loopback
        except ValueError:
            return False


def read_origin(given: str) -> str:
    """An origin as a browser sends it, from one that was typed or copied from an address bar."""
    origin = given.lower().removesuffix("/")
    scheme, _, address = origin.partition("://")
    if origin not in ("*", "null") and (not address or set(address) & set("/*?#, ")):
        raise MonetError(
            f"--allow-origin cannot be {given}. Give a scheme and a host, as in https://app.example, or *."
        )
    return origin.removesuffix(DEFAULT_PORTS.get(scheme, ""))
