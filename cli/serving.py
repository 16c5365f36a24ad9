"""monet-ov serve"""

from pathlib import Path
from typing import Annotated

import typer

from monet_ov.cli.flags import ModelName, Shared, with_shared_flags
from monet_ov.errors import MonetError, needs_install
from monet_ov.options import DEFAULT_PARALLEL
from monet_ov.presets import screen_agent


@with_shared_flags
def serve(
    shared: Shared,
    model: ModelName,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")] = 8000,
    parallel: Annotated[int, typer.Option(min=1, help="Most replies computed at once.")] = DEFAULT_PARALLEL,
    api_key: Annotated[str | None, typer.Option(help="Require this bearer token.")] = None,
    allow_origin: Annotated[
        list[str] | None, typer.Option(metavar="ORIGIN", help="Let pages from this origin ask. May be repeated.")
    ] = None,
    allow_urls: Annotated[bool, typer.Option("--allow-urls", help="Fetch the http(s) URLs that clients name.")] = False,
    allow_files: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Let clients name files in this folder.")
    ] = None,
) -> None:
    """Serve the model to OpenAI clients, and to a browser."""
    with needs_install("The server", "serve"):
        from monet_ov.serving.app import serve
    from monet_ov.cache import resolve
    from monet_ov.manifest import read_manifest
    from monet_ov.serving.guard import Access, MediaPolicy, read_origin
    from monet_ov.serving.pool import Service

    if api_key == "":
        raise MonetError("--api-key is empty. Give a key, or leave the flag out.")
    access = Access(api_key, tuple(map(read_origin, allow_origin or ())), host)
    folder = resolve(model)
    options = shared.options
    manifest = read_manifest(folder)
    if screen_agent(None, manifest):  # OpenCUA's clients rescale the reply's text by the checkpoint's own range.
        options = {"max_pixels": manifest.vision["max_pixels"]} | options
    name = folder.resolve().name if folder == Path(model).expanduser() else model
    with shared.load(folder, parallel) as loaded:
        policy = MediaPolicy(allow_urls, allow_files)
        serve(Service(model=loaded, name=name, parallel=parallel, options=options, policy=policy), access, port)
