"""monet-ov serve"""

from pathlib import Path
from typing import Annotated

import typer

import monet_ov
from monet_ov.cli.flags import ModelFolder, Shared, with_shared_flags
from monet_ov.errors import needs_install


@with_shared_flags
def serve(
    shared: Shared,
    model: ModelFolder,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")] = 8000,
    api_key: Annotated[str | None, typer.Option(help="Require this bearer token.")] = None,
    allow_urls: Annotated[bool, typer.Option("--allow-urls", help="Fetch the http(s) URLs that clients name.")] = False,
    allow_files: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Let clients name files in this folder.")
    ] = None,
) -> None:
    """Serve the model to OpenAI clients."""
    with needs_install("The server", "serve"):
        from monet_ov.serving.protocol import MediaPolicy
        from monet_ov.serving.server import serve

    with monet_ov.load(model, shared.device, exact=shared.exact) as loaded:
        serve(loaded, model, shared.options, MediaPolicy(allow_urls, allow_files), host, port, api_key)
