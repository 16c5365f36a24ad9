"""monet-ov run and monet-ov chat"""

import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import monet_ov
from monet_ov.cli.flags import AsJson, ModelFolder, Shared, with_shared_flags
from monet_ov.cli.printing import echoed, print_json, say
from monet_ov.errors import MonetError, reported_as

if TYPE_CHECKING:
    from PIL import Image

CHAT_HELP = (
    "/image FILE attaches a picture to your next message, /reset starts over, /exit leaves. Ctrl-C stops a reply."
)


@with_shared_flags
def run(
    shared: Shared,
    model: ModelFolder,
    prompt: Annotated[str, typer.Argument(help="The question, or - to read it from stdin.")],
    image: Annotated[list[str] | None, typer.Option("--image", "-i", help="A file or URL. May be repeated.")] = None,
    video: Annotated[list[str] | None, typer.Option(help="A file or URL. May be repeated.")] = None,
    as_json: AsJson = False,
    draw: Annotated[Path | None, typer.Option(help="Save the image with the reply's boxes and clicks.")] = None,
    explain: Annotated[Path | None, typer.Option(help="Save a heat map of each latent step.")] = None,
) -> None:
    """Answer one question."""
    for flag, path in [("--draw", draw), ("--explain", explain)]:
        if path:
            _check_picture_path(flag, path, image or [])
    if prompt == "-":
        with reported_as("Cannot read the prompt from stdin", UnicodeError):
            prompt = sys.stdin.buffer.read().decode("utf-8-sig")
    with monet_ov.load(model, shared.device, exact=shared.exact) as loaded:
        pieces = loaded.stream(prompt, image, video, **shared.options)
        [reply] = [piece.reply for piece in (pieces if as_json else echoed(pieces)) if piece.reply]
        if as_json:
            print_json(reply.to_dict())
        if draw:
            _save(reply.draw(), draw)
        if explain:
            explanation = loaded.explain(reply)
            say(explanation)
            if explanation.steps:
                _save(explanation.draw(), explain)


def _check_picture_path(flag: str, path: Path, images: list[str]) -> None:
    """Fail before the slow part."""
    if not images:
        raise MonetError(f"{flag} needs a picture to draw on. Pass one with --image.")
    if not path.parent.is_dir() or not path.suffix:
        raise MonetError(f"Cannot write {path}. Give {flag} a name like out.png, in a folder that exists.")
    if path.resolve() in [
        Path(image).resolve() for image in images if "://" not in image and not image.startswith("data:")
    ]:
        raise MonetError(f"{flag} would overwrite the input {path}. Choose another name.")


def _save(picture: "Image.Image", path: Path) -> None:
    with reported_as(f"Cannot write {path}", OSError, ValueError):
        picture.save(path)
    say(f"Saved {path}.")


@with_shared_flags
def chat(shared: Shared, model: ModelFolder) -> None:
    """Hold a conversation."""
    with monet_ov.load(model, shared.device, exact=shared.exact) as loaded:
        conversation = loaded.chat(**shared.options)
        images: list[str] = []
        say(CHAT_HELP)
        while (line := _read_line()) != "/exit":
            command, _, argument = line.partition(" ")
            try:
                if command == "/image" and argument:
                    path = argument.strip().strip("'\"")  # Terminals quote a dropped file.
                    loaded.count_tokens("", [path], **shared.options)  # A bad file fails now.
                    images.append(path)
                elif line == "/reset":
                    conversation.reset()
                    images = []
                elif command.startswith("/") and command[1:].isalpha():
                    say(CHAT_HELP)
                elif line:
                    attached, images = images, []
                    with closing(conversation.stream(line, attached)) as pieces:
                        list(echoed(pieces))
            except KeyboardInterrupt:
                print()
            except MonetError as error:
                say(f"Error: {error}")


def _read_line() -> str:
    print("> ", end="", file=sys.stderr, flush=True)
    try:
        return input().strip()
    except EOFError:
        return "/exit"
