"""monet-ov export"""

from pathlib import Path
from typing import Annotated, Literal

import typer

import monet_ov
from monet_ov.cli.printing import say


def export(
    checkpoint: Annotated[str, typer.Argument(metavar="CHECKPOINT", help="A folder, or a Hugging Face id.")],
    output: Annotated[Path, typer.Argument(metavar="OUTPUT", help="The folder to create.")],
    weight_format: Annotated[
        Literal["int8", "int4", "fp16", "fp32"], typer.Option(case_sensitive=False, help="How weights are stored.")
    ] = "int8",
    layout: Annotated[
        Literal["native", "optimum"], typer.Option(help="optimum is for optimum-intel and OpenVINO GenAI.")
    ] = "native",
    lora: Annotated[str | None, typer.Option(help="A PEFT adapter to merge: a folder, or a Hugging Face id.")] = None,
    subfolder: Annotated[str | None, typer.Option(help="The checkpoint's folder inside CHECKPOINT.")] = None,
    revision: Annotated[str | None, typer.Option(help="A branch, tag or commit on Hugging Face.")] = None,
    calibration: Annotated[
        str | None,
        typer.Option(metavar="FILE.jsonl|none", help="Calibrate on these batch rows, not the built-in ones."),
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an earlier export at OUTPUT.")] = False,
) -> None:
    """Export a checkpoint to OpenVINO."""
    from monet_ov.manifest import MANIFEST, Manifest

    folder = monet_ov.export(
        checkpoint,
        output,
        weight_format=weight_format,
        layout=layout,
        lora=lora,
        subfolder=subfolder,
        revision=revision,
        overwrite=overwrite,
        calibration=calibration,
    )
    if record := Manifest.model_validate_json((folder / MANIFEST).read_bytes()).calibration:
        say(record.summary())
    say(f"Exported to {output}.")
