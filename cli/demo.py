"""monet-ov demo"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

import monet_ov
from monet_ov.cli.printing import echoed, say
from monet_ov.files import replacing

QUESTION = "What color is the leftmost shape?"


def demo(
    output: Annotated[Path | None, typer.Option(help="Keep the export and the picture in this folder.")] = None,
) -> None:
    """Export a tiny trained model and ask it about a picture, offline."""
    from monet_ov import samples

    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder = output or Path(temporary)
        say("Exporting tiny-monet. It is built like Monet-7B, but knows only coloured shapes.")
        exported = monet_ov.export(samples.checkpoint("tiny-monet"), folder / "tiny-monet", overwrite=True)
        picture = folder / "shapes.png"
        with replacing(picture) as draft:
            samples.picture().save(draft)
        print(f"The picture shows, from left to right, {samples.DESCRIPTION}.\n> {QUESTION}")
        with monet_ov.load(exported) as model:
            list(echoed(model.stream(QUESTION, images=[picture])))
    print("\nAt <latent>, the model thought in hidden states instead of words.")
    if output:
        print(f'Ask again:\n  monet-ov run "{exported}" "Describe the picture." -i "{picture}"')
    print(
        "With a real model and your own photo (a 0.5 GB download):\n"
        '  monet-ov run HuggingFaceTB/SmolVLM-256M-Instruct "What is in this photo?" -i photo.jpg'
    )
