"""Checkpoint in, exported folder out. The only part of the toolkit that needs torch."""

import os

from monet_ov.errors import needs_install

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

with needs_install("Reading a checkpoint"):
    import torch  # noqa: F401
