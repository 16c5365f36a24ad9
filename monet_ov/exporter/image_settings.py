"""Reads a checkpoint's image settings, wherever its transformers release kept them."""

from typing import Any

import transformers

from monet_ov.errors import notice
from monet_ov.exporter.architecture import refuse_unimplemented
from monet_ov.exporter.files import Files

UNIMPLEMENTED = {"do_rescale": True, "do_normalize": True, "do_center_crop": False}


def stored_image_settings(files: Files) -> dict[str, Any]:
    return files.json("processor_config.json").get("image_processor") or files.json("preprocessor_config.json")


def read_image_settings(files: Files, fixed: dict[str, Any]) -> dict[str, Any]:
    """`fixed` holds further settings that the architecture implements at one value only."""
    image = stored_image_settings(files)
    if not image:
        notice(f"{files.name} has no image settings (preprocessor_config.json); using the family's defaults.")
    refuse_unimplemented(files.name, image, UNIMPLEMENTED | fixed)
    if abs(image.get("rescale_factor", 1 / 255) * 255 - 1) > 1e-4:
        refuse_unimplemented(files.name, image, {"rescale_factor": 1 / 255})
    return image


def pil_image_processor(name: str, settings: dict[str, Any]) -> Any:
    """transformers 5 gave the plain name to its torchvision backend, which resizes differently."""
    return getattr(transformers, f"{name}Pil" if hasattr(transformers, f"{name}Pil") else name)(**settings)
