"""monet_ov.json, the file that describes an exported folder."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any, Literal

from platformdirs import user_cache_path
from pydantic import BaseModel

from monet_ov.catalog.families import FAMILIES, Family
from monet_ov.catalog.latent_rules import LatentRule
from monet_ov.catalog.named_models import hub_id_for
from monet_ov.catalog.retrievers import Scoring
from monet_ov.errors import ModelError, MonetError, reported_as
from monet_ov.notices import notice
from monet_ov.store import MANIFEST
from monet_ov.store.migrations import migrate_manifest

FORMAT_VERSION = 4
GRAPHS = ("vision", "embeddings", "decoder", "head")
TOKENIZER, CHAT_TEMPLATE = "tokenizer.json", "chat_template.jinja"
ROW_SUMS = "row_sums.safetensors"  # of each integer matrix; summing at load would read every weight
PROBE = "probe.safetensors"  # a small input, and what the stock model makes of it
DRAFT_VOCABULARY = "draft_vocabulary.safetensors"  # the ids of the tokens that the draft head can propose
LAYER_INPUT = "layer_input.{}"  # the name of the node through which a layer's hidden state enters
STREAM_SCALE = "stream_scale"  # in the rt_info of a graph that carries its residual stream times this
MASKED = -65504.0  # The lowest finite float16: -inf turns into NaN on the NPU.
SLOW_CHECK_BYTES = 10**9
AGAIN = "Copy or export the model again."

WeightFormat = Literal["int8", "int4", "fp16", "fp32"]


class Source(BaseModel, frozen=True):
    """The checkpoint that an export was made from, which `verify` loads again to compare with."""

    checkpoint: str
    subfolder: str | None = None
    revision: str | None = None
    commit: str | None = None  # on Hugging Face: the one that `revision` named at the export
    lora: str | None = None
    lora_subfolder: str | None = None
    lora_commit: str | None = None


class SpecialTokens(BaseModel, frozen=True):
    """An exported model's special tokens: image and video placeholders, stop tokens, and latent span markers.

    In a latent span, the model feeds its hidden states back as input in place of tokens.
    """

    image: int
    video: int | None
    stop: tuple[int, ...]
    latent: tuple[int, int] | None  # start, end
    latent_rule: LatentRule | None = None
    named: dict[str, str] = {}  # bos_token, eos_token and so on, for the chat template


class Layer(BaseModel, frozen=True):
    """What the runtime must know about one layer of the decoder."""

    kind: Literal["attention", "recurrent"] = "attention"  # A recurrent layer's states cannot be rewound.
    window: int | None = None  # the most positions that a token attends to, itself included
    states: tuple[str, ...]  # the names of the graph's variables that it keeps from one call to the next
    can_page: bool = True  # Paged attention computes it rightly.
    keys_of: int | None = None  # the earlier layer whose keys and values it attends to, if it has none of its own


class DraftHead(BaseModel, frozen=True):
    """What the runtime must know about an export's draft head for speculative decoding, the graph `draft`."""

    kind: str  # "mtp" or "eagle3", for people
    source: str | None = None  # where it came from, unless that is the checkpoint
    taps: tuple[int, ...] = ()  # the decoder layers whose inputs it reads; without any, it reads the decoder's output
    reads_features: bool = False  # It takes a visual token's features, and not the placeholder token's embedding.

    @property
    def state_count(self) -> int:
        """How many of the decoder's hidden states the head reads at each position."""
        return len(self.taps) or 1


class Retrieval(BaseModel, frozen=True):
    """What the runtime must know about a retriever. Its prompts are the export's chat template."""

    name: str  # of its record in catalog/retrievers.py
    title: str
    scoring: Scoring
    width: int  # of its head's output: a vector, or a reranker's logits for "no" and "yes"

    def refusal(self, task: str) -> str:
        """Return the message for a user who asks this retriever to do a `task` that it cannot, such as "write text"."""
        ways = "rank() or POST /v1/rerank"
        if self.scoring != "yes-no":
            ways = "embed() and rank(), or POST /v1/embeddings and /v1/rerank"
        return f"{self.title} is a retriever, which matches documents to a query and cannot {task}. Use {ways}."


class StoredFile(BaseModel, frozen=True):
    """The size and SHA-256 of one file of an export."""

    size: int
    sha256: str

    @classmethod
    def of(cls, path: Path) -> "StoredFile":
        """Hash the file at `path`, and leave a receipt in the user's cache so that the next check need not read it."""
        with path.open("rb") as file:
            status = os.fstat(file.fileno())
            found = cls(size=status.st_size, sha256=hashlib.file_digest(file, "sha256").hexdigest())
        with suppress(OSError):  # With no cache to write to, each start checks again.
            receipt = found._receipt(status)
            receipt.parent.mkdir(parents=True, exist_ok=True)
            receipt.touch()
        return found

    def was_found_at(self, path: Path) -> bool:
        """Whether a cached earlier check shows that the file at `path`, unmodified since, has this SHA-256."""
        return os.path.exists(self._receipt(path.stat()))  # noqa: PTH110 (Path.exists raises where it may not look)

    def _receipt(self, status: os.stat_result) -> Path:
        """Return the path of the cached marker which records that a file with this `status` passed its hash check."""
        # The export may be read-only, hence the user's cache. The inode tells a copy from its source.
        name = f"{self.sha256:.32}-{status.st_size}-{status.st_mtime_ns}-{status.st_ino}"
        return user_cache_path("monet-ov", appauthor=False) / "checked" / name


class Calibration(BaseModel, frozen=True):
    """The results of calibrating quantization on sample prompts: each matrix's precision, and the measured errors."""

    rows: int
    recipes: dict[str, str]  # how the tower and the decoder are stored, in words
    integer_matrices: list[str]  # INT8 matrices that may take integer activations on every device
    float_matrices: list[str]  # INT8 and INT4 matrices whose activations a CPU without VNNI may not round
    safe_at_8_bits: list[str] = []  # those of `float_matrices` whose activations other devices may round
    top_code_without_vnni: int = 63  # the largest activation that the INT8 weights leave room for on such a CPU
    # Of the tower's and the decoder's multiplications, the share that may run in integers: without VNNI, and with it.
    integer_shares: dict[str, tuple[float, float]] = {}
    integer_attention: bool = False  # The tower stays within its limit with int8 attention too, which needs VNNI.
    kept_int8: list[str]  # in an INT4 export
    kept_fp16: list[str]
    stream_peaks: dict[str, float]  # the largest value in each residual stream, before it is scaled for float16
    # Against float32, on rows that the fit never saw, with activations rounded as on a CPU without VNNI.
    feature_error: float | None
    kl: float | None
    vector_error: float | None = None  # a retriever's, in place of `kl`
    latent_error: float | None
    faults: list[str]  # why the export is less accurate than it should be: notices at each load, and `verify` fails

    def summary(self) -> str:
        """Describe the calibration's errors and choices in a few sentences for the user."""
        errors = {"vectors": self.vector_error, "image features": self.feature_error, "latents": self.latent_error}
        found = [] if self.kl is None else [f"KL {self.kl:.4f}"]
        found += [f"{name} off by {error:.1%}" for name, error in errors.items() if error is not None]
        kept = {"INT8": self.kept_int8, "float16": self.kept_fp16}
        return " ".join(
            [
                f"Calibrated on {self.rows} rows, and checked on others: {', '.join(found)}.",
                *(f"The {part} has {recipe}." for part, recipe in self.recipes.items()),
                *(
                    f"{with_vnni:.0%} of the {part}'s multiplications may run in integers ({without:.0%} without VNNI)."
                    for part, (without, with_vnni) in self.integer_shares.items()
                ),
                *(["So may the tower's attention, with VNNI."] if self.integer_attention else []),
                *(f"{len(names)} matrices stay {kind}." for kind, names in kept.items() if names),
            ]
        )


class Manifest(BaseModel, frozen=True):
    """The content of monet_ov.json: all that the runtime must know about an exported model."""

    format_version: int = FORMAT_VERSION
    model_type: str
    layout: Literal["native", "optimum"]
    weight_format: WeightFormat
    source: Source
    # Only in the copy of a shared export: the source that its publisher names, which is never opened.
    claimed_source: Source | None = None
    hidden_size: int
    vocab_size: int
    context_length: int
    # Vectors that a visual token carries besides its embedding: one is added after each of the first decoder layers.
    extra_embeddings: int = 0
    per_layer_size: int = 0  # the width of a token's per-layer embeddings, for all layers together, as in Gemma 4
    layers: tuple[Layer, ...] = ()  # of the decoder
    vision: dict[str, Any]  # read by the architecture's config.py
    tokens: SpecialTokens
    sampling: dict[str, int | float]  # the checkpoint's defaults, by option name
    retriever: Retrieval | None = None
    calibration: Calibration | None = None
    draft_head: DraftHead | None = None
    files: dict[str, StoredFile] = {}

    @property
    def family(self) -> Family:
        return FAMILIES[self.model_type]

    @property
    def option_defaults(self) -> dict[str, int | float]:
        """The model's own defaults for generation options: its sampling settings and, if it has one, `latent_steps`.

        `latent_steps` is how many times in a row a hidden state is fed back as input in place of a token.
        """
        rule = self.tokens.latent_rule
        return self.sampling | ({"latent_steps": rule.steps} if rule else {})

    @property
    def feature_size(self) -> int:
        """The width of image features: the hidden size times the vectors per visual token (several in DeepStack)."""
        return self.hidden_size * (1 + self.extra_embeddings)

    @property
    def embedding_size(self) -> int:
        """The decoder's input width: that of image features, then that of any per-layer embeddings.

        A token's embedding is padded to this width with zeros. Image features and latents are written over the first
        columns of the image placeholder's embedding, so they keep its per-layer embeddings.
        """
        return self.feature_size + self.per_layer_size

    @property
    def has_token_vectors(self) -> bool:
        """Whether the model is a late-interaction retriever, which gives a vector for each token of a prompt."""
        return self.retriever is not None and self.retriever.scoring == "maxsim"

    def check_generates(self) -> None:
        """Raise if the model is a retriever, and so cannot generate."""
        if self.retriever:
            raise MonetError(self.retriever.refusal("write text"))

    @property
    def recurrent_states(self) -> set[str]:
        """The names of the state variables of the decoder's recurrent layers, which have a fixed size."""
        return {state for layer in self.layers if layer.kind == "recurrent" for state in layer.states}

    @property
    def tower_fingerprint(self) -> str:
        """The hash of the vision tower's weights, which ties saved image features to the model that made them."""
        return self.files["vision.bin"].sha256


def read_manifest(folder: Path) -> Manifest:
    """Read the manifest of the export in `folder`. Raises if this release cannot run it, or a file is truncated."""
    path = folder / MANIFEST
    if not path.is_file():
        raise MonetError(_what_it_is(folder))
    with reported_as(f"{path} is damaged", OSError, ValueError, KeyError, TypeError, fix=AGAIN):
        manifest = parse_manifest(json.loads(path.read_bytes()), folder, str(folder))
    if manifest.layout == "optimum":
        raise MonetError(_optimum_advice(folder))
    for name, stored in manifest.files.items():
        if PureWindowsPath(name).name != name:  # It splits at the separators of every system.
            raise MonetError(f"{path} lists {name!r:.80}, which is not a file in its folder. {AGAIN}")
        with reported_as(f"Cannot read {folder / name}", OSError, fix=AGAIN):
            size = (folder / name).stat().st_size
        if size != stored.size:
            raise MonetError(f"{folder / name} is truncated or changed: {size} bytes, not {stored.size}. {AGAIN}")
    return manifest


def parse_manifest(content: dict[str, Any], folder: Path, name: str) -> Manifest:
    """Validate the JSON `content` of the manifest of the export `name`, whose files are, or will be, in `folder`.

    An old `content` is migrated in place. Raises MonetError if it needs a later release, and ValueError, KeyError or
    TypeError if it is damaged.
    """
    _check_release(content, name)
    manifest = Manifest.model_validate(migrate_manifest(content, folder))
    graph_files = [f"{graph}.{suffix}" for graph in GRAPHS for suffix in ("xml", "bin")]
    if manifest.layout == "native" and (missing := [file for file in graph_files if file not in manifest.files]):
        raise ValueError(f"it does not list {missing[0]}")
    return manifest


def _check_release(content: dict[str, Any], name: str) -> None:
    """Raise if the export called `name`, whose parsed manifest is `content`, needs a later release of monet-ov."""
    if (version := content["format_version"]) > FORMAT_VERSION:
        raise MonetError(
            f"{name} comes from a newer monet-ov: it has format version {version}, "
            f"and this release reads up to version {FORMAT_VERSION}. Upgrade monet-ov."
        )
    if (model_type := content["model_type"]) not in FAMILIES:
        raise MonetError(
            f"{name} holds a model of type {model_type!r:.60}, which this release cannot run. Upgrade monet-ov."
        )


def check_digests(folder: Path) -> None:
    """Raise if a file in the export `folder` does not match its SHA-256 in the manifest.

    A file that passed before, and is unmodified since, is not hashed again.
    """
    files = read_manifest(folder).files
    unchecked = {folder / name: stored for name, stored in files.items() if not stored.was_found_at(folder / name)}
    if sum(stored.size for stored in unchecked.values()) > SLOW_CHECK_BYTES:
        notice(f"Checking the files in {folder}. This happens once.")
    for path, stored in unchecked.items():
        with reported_as(f"Cannot read {path}", OSError, fix=AGAIN, raises=ModelError):
            if StoredFile.of(path) != stored:
                raise ModelError(f"{path} has changed since the export: its SHA-256 is not the recorded one. {AGAIN}")


def _optimum_advice(folder: Path) -> str:
    return (
        f"{folder} is in optimum-intel's layout, which only optimum-intel and OpenVINO GenAI run. "
        "Export the original checkpoint with `monet-ov export CHECKPOINT OUTPUT`."
    )


def _what_it_is(folder: Path) -> str:
    """The error message for a folder without a manifest: what the folder seems to be, and what to do."""
    if not folder.is_dir():
        return f"There is no folder {folder}. Check the path, or make one with `monet-ov export CHECKPOINT OUTPUT`."
    if any(folder.glob("openvino_*.xml")):
        return _optimum_advice(folder)
    if (folder / "config.json").is_file():
        return f"{folder} is a checkpoint, not an export. Run `monet-ov export {folder} OUTPUT`, then use OUTPUT."
    if hub_id := hub_id_for(str(folder)):
        return f"{folder} is a folder here, and not an export. To use the model of that name, give its id, {hub_id}."
    return f"{folder} is not an export: it has no {MANIFEST}. Make one with `monet-ov export CHECKPOINT OUTPUT`."
