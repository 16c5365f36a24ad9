"""The model that a server offers."""

from dataclasses import dataclass

from monet_ov import Model
from monet_ov.serving.guard import MediaPolicy
from monet_ov.serving.protocol import Json


@dataclass(frozen=True, kw_only=True)
class Service:
    model: Model
    name: str
    parallel: int
    options: Json  # the defaults of each request
    policy: MediaPolicy
