"""Export vision-language models to OpenVINO and run them. `__init__.pyi` lists the public API."""

import os
from pkgutil import extend_path

import lazy_loader

# OpenVINO and NNCF read this when they are first imported.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
# Python started in a checkout finds this folder first, and `patchers` only in the installed copy.
__path__ = extend_path(__path__, __name__)
# Names load on first use: `--help` stays quick, and inference never imports torch.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
