"""Export vision-language models to OpenVINO and run them. The names in `__all__` are the public API."""

import os
from importlib import import_module
from pkgutil import extend_path
from typing import TYPE_CHECKING, Any

# OpenVINO and NNCF read this when they are first imported.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
# Python started in a checkout finds this folder first, and `patchers` only in the installed copy.
__path__ = extend_path(__path__, __name__)

if TYPE_CHECKING:
    from monet_ov.agent import Agent
    from monet_ov.agent_steps import AgentStep
    from monet_ov.conversations import Chat
    from monet_ov.errors import Cancelled, ModelError, MonetError
    from monet_ov.exporter.pipeline import export
    from monet_ov.exporter.verification import Report, Stage, verify
    from monet_ov.inputs.features import ImageFeatures
    from monet_ov.keywords import RequestOptions
    from monet_ov.model import Model, load
    from monet_ov.progress import Progress
    from monet_ov.replies.actions import Action
    from monet_ov.replies.explanation import Explanation, LatentStep
    from monet_ov.replies.grounding import Box, Point
    from monet_ov.replies.logprobs import TokenLogprob
    from monet_ov.replies.reply import Piece, Reply, Stats
    from monet_ov.replies.tool_calls import ToolCallDelta
    from monet_ov.runtime.devices import Device, devices
    from monet_ov.tools import ToolCall

__all__ = [
    "Action",
    "Agent",
    "AgentStep",
    "Box",
    "Cancelled",
    "Chat",
    "Device",
    "Explanation",
    "ImageFeatures",
    "LatentStep",
    "Model",
    "ModelError",
    "MonetError",
    "Piece",
    "Point",
    "Progress",
    "Reply",
    "Report",
    "RequestOptions",
    "Stage",
    "Stats",
    "TokenLogprob",
    "ToolCall",
    "ToolCallDelta",
    "devices",
    "export",
    "load",
    "verify",
]

# Names load on first use: `--help` stays quick, and inference never imports torch.
_HOMES = {
    "agent": ("Agent",),
    "agent_steps": ("AgentStep",),
    "conversations": ("Chat",),
    "errors": ("Cancelled", "ModelError", "MonetError"),
    "exporter.pipeline": ("export",),
    "exporter.verification": ("Report", "Stage", "verify"),
    "inputs.features": ("ImageFeatures",),
    "keywords": ("RequestOptions",),
    "model": ("Model", "load"),
    "progress": ("Progress",),
    "replies.actions": ("Action",),
    "replies.explanation": ("Explanation", "LatentStep"),
    "replies.grounding": ("Box", "Point"),
    "replies.logprobs": ("TokenLogprob",),
    "replies.reply": ("Piece", "Reply", "Stats"),
    "replies.tool_calls": ("ToolCallDelta",),
    "runtime.devices": ("Device", "devices"),
    "tools": ("ToolCall",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name == "samples":
            return import_module("monet_ov.samples")
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"monet_ov.{home}"), name)
        raise AttributeError(f"module 'monet_ov' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
