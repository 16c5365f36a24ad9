"""The export, from the first check to the last rename."""

import io
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, Literal, get_args

import openvino as ov
from tqdm.auto import tqdm

from monet_ov.errors import MonetError, blame
from monet_ov.exporter import optimum_layout
from monet_ov.exporter.checkpoint import Checkpoint
from monet_ov.exporter.compression import BYTES_PER_VALUE, bind_weights, format_of
from monet_ov.exporter.graphs import NATIVE_GRAPHS, GraphBuilder
from monet_ov.exporter.settings import describe
from monet_ov.exporter.staging import check_target, staged
from monet_ov.exporter.tokenizer import read_chat_template, read_tokenizer
from monet_ov.manifest import CHAT_TEMPLATE, MANIFEST, TOKENIZER, Manifest, Source, StoredFile, WeightFormat

Layout = Literal["native", "optimum"]


def export(
    checkpoint: str | Path,
    output: str | Path,
    *,
    weight_format: WeightFormat = "int8",
    layout: Layout = "native",
    lora: str | Path | None = None,
    subfolder: str | None = None,
    revision: str | None = None,
    overwrite: bool = False,
) -> Path:
    """Export a checkpoint, given as a folder or a Hugging Face id, to the folder `output`, and return that."""
    for name, value, choices in [("weight_format", weight_format, WeightFormat), ("layout", layout, Layout)]:
        if value not in get_args(choices):
            raise MonetError(f"{name} cannot be {value!r}. Use {', '.join(get_args(choices))}.")
    target = Path(output).expanduser().resolve()
    sources = [Path(source).expanduser() for source in (checkpoint, lora) if source]
    check_target(target, overwrite, [source for source in sources if source.exists()])

    source = Checkpoint(
        Source(checkpoint=str(checkpoint), subfolder=subfolder, revision=revision, lora=str(lora) if lora else None)
    )
    tokenizer = read_tokenizer(source.tokenizer_files)
    template = read_chat_template(source.files, source.tokenizer_files)
    manifest = describe(source, tokenizer, layout, weight_format)
    graphs = NATIVE_GRAPHS if layout == "native" else optimum_layout.graphs(manifest)

    with staged(target, _disk_needed(source, weight_format)) as folder:
        (folder / TOKENIZER).write_text(tokenizer.to_str(), "utf-8")
        (folder / CHAT_TEMPLATE).write_text(template, "utf-8", newline="")
        total = sum(weight.numel() for weight in source.skeleton.parameters())
        with tqdm(total=total, unit=" weights", unit_scale=True) as progress:
            for name, build in graphs.items():
                _write_graph(folder / f"{name}.xml", build, source, manifest, progress)
        if layout == "optimum":
            optimum_layout.write_settings(folder, source, manifest, template)
        files = {path.name: StoredFile.of(path) for path in sorted(folder.iterdir())}
        (folder / MANIFEST).write_text(manifest.model_copy(update={"files": files}).model_dump_json(indent=1), "utf-8")
    return Path(output).expanduser()


def _write_graph(path: Path, build: GraphBuilder, source: Checkpoint, manifest: Manifest, progress: Any) -> None:
    progress.set_description(f"Tracing {path.stem}")
    graph = build(source, manifest)
    progress.set_description(f"Compressing {path.stem}")
    scratch = Path(mkdtemp(dir=path.parents[1]))
    # OpenVINO reports a failed write as a RuntimeError; NNCF draws a progress bar for each piece.
    with blame(f"Cannot write {path.name}", RuntimeError, fix="Is the disk full?"), redirect_stdout(io.StringIO()):
        bind_weights(graph, source, manifest.weight_format, scratch, progress.update)
        progress.set_description(f"Writing {path.stem}")
        ov.save_model(graph, path, compress_to_fp16=False)


def _disk_needed(source: Checkpoint, weight_format: WeightFormat) -> int:
    """The weights stand twice while the export runs: in pieces, and in the graphs."""
    sizes = (
        weight.numel() * BYTES_PER_VALUE[format_of(name, weight_format)]
        for name, weight in source.skeleton.named_parameters()
    )
    return int(2.05 * sum(sizes))
