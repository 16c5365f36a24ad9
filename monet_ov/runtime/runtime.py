"""`Runtime` places the graphs of one export on their devices, and is all that the engine sees of them."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from monet_ov.errors import MonetError
from monet_ov.manifest import Manifest
from monet_ov.notices import notice
from monet_ov.runtime.backend import AS_STORED, Backend, InputsFor, ModelPart, Variant, retrying
from monet_ov.runtime.cpu import Cpu
from monet_ov.runtime.decoder import Decoder
from monet_ov.runtime.devices import kind_of, properties_by_device
from monet_ov.runtime.draft_decoder import DraftDecoder
from monet_ov.runtime.gpu import Gpu
from monet_ov.runtime.npu import Npu
from monet_ov.runtime.paged import PagedDecoder
from monet_ov.runtime.placement import PARTS, place
from monet_ov.runtime.recurrent import with_recurrent_state
from monet_ov.runtime.shortlist import Shortlist
from monet_ov.runtime.stored import StoredModel
from monet_ov.settings import Settings
from monet_ov.utils.arrays import Floats

BACKENDS: dict[str, type[Backend]] = {"CPU": Cpu, "GPU": Gpu, "NPU": Npu}

# A check is called before each use of a part, and may move the part to another backend.
Check = Callable[[ModelPart], None]


class Runtime:
    """An exported model's four parts (vision tower, embeddings, decoder and head), each on its device."""

    def __init__(self, folder: Path, manifest: Manifest, settings: Settings, check: Check) -> None:
        placement = place(settings.device, manifest)
        if settings.exact and any(kind_of(device) == "NPU" for device in placement.values()):
            notice("The NPU computes in float16 whatever --exact says.")
        if settings.activations == "int8" and not (manifest.calibration or settings.exact):
            raise MonetError(
                "Integer activations need an int8 or int4 export that was calibrated. "
                "Export the model again without --calibration none, or use --activations auto."
            )
        self._stored = StoredModel(folder, manifest)
        user_properties = properties_by_device(settings.ov_config, sorted({placement[part] for part in PARTS}))

        def backend_on(device: str, exact: bool = settings.exact) -> Backend:
            return BACKENDS[kind_of(device)](device, self._stored, settings, user_properties, exact)

        self.embedding_size = manifest.embedding_size
        self.image_token = manifest.tokens.image
        self.hidden_size = manifest.hidden_size
        self.layer_count = len(manifest.layers)
        # Only under `exact` can an image be too large for a GPU.
        spare = backend_on("CPU" if settings.exact else placement["spare"])
        self.vision = VisionTower(backend_on(placement["vision"]), spare, check)
        self._check = check
        self._decoder = ModelPart("decoder", backend_on(placement["decoder"]))
        # The layers whose inputs the decoder gives before its hidden states.
        self.tapped = self._usual_taps = usual_taps(self._decoder.backend)
        self.draft_head = manifest.draft_head if self.gives_every_position else None  # None once it has failed
        # Its short calls would gain little on a GPU, and its inputs could overflow float16.
        self._draft_backend = backend_on("CPU")
        # A retriever's head is tiny, and rounding there would show in every vector.
        head = backend_on("CPU", exact=True) if manifest.retriever else backend_on(placement["head"])
        self._head = ModelPart("head", head)
        self._embeddings = ModelPart("embeddings", backend_on("CPU", exact=True))  # A lookup gains nothing elsewhere.

    @property
    def devices(self) -> dict[str, str]:
        """The name of the device on which the vision tower, the decoder and the head each run now."""
        return {part.name: part.backend.device for part in (self.vision.part, self._decoder, self._head)}

    @property
    def activations(self) -> str:
        """The activations' type: "int8" if a compiled tower or decoder multiplies in integers, or else "float"."""
        graphs = [*self.vision.part.graphs.values(), *self._decoder.graphs.values()]
        return "int8" if any(graph.in_integers for graph in graphs) else "float"

    @property
    def capacity(self) -> int:
        """The most positions that one sequence can have on the decoder's device."""
        return self._decoder.backend.capacity

    @property
    def gives_every_position(self) -> bool:
        """Whether a decoder call can return the hidden state of every position, and not only of its last."""
        return self._decoder.backend.gives_every_position

    @property
    def longest_neutral_draft(self) -> int:
        """The most draft tokens with which a decoder call computes each position just as a call of one would."""
        backend = self._decoder.backend
        if backend.exact:
            return self.capacity
        return PagedDecoder.longest_split - 1 if isinstance(backend, Cpu) and backend.can_page else 0

    def tap(self, layers: set[int]) -> None:
        """Make the decoders that are created from now on also output the hidden states that enter these layers."""
        self.tapped = sorted({*self.tapped, *layers})

    def uncompiled(self) -> set[str]:
        """Return the names of the parts that have no compiled graph yet."""
        parts = (self.vision.part, self._embeddings, self._decoder, self._head)
        return {part.name for part in parts if not part.graphs}

    def check_unchanged(self) -> None:
        """Raise ModelError if a file of weights was overwritten after the model was loaded."""
        for stored in self._stored.graphs.values():
            stored.check_unchanged()

    def new_decoder(self) -> Decoder:
        """Make a decoder with an empty cache, on the device that the decoder part is on now."""
        self._check(self._decoder)
        if self.tapped != self._usual_taps:
            self._decoder.graphs = {}  # The graphs that were compiled before lack some of these taps.
        return new_decoder(self._decoder, self.tapped)

    def new_draft_decoder(self) -> DraftDecoder:
        """Compile the export's draft head, which runs on the CPU wherever the decoder does."""
        return DraftDecoder(self._draft_backend)

    def compile_small_parts(self, with_head: bool, rough: bool) -> None:
        """Compile the embeddings, and the head if asked, so that compiling does not interrupt a prefill.

        With `rough`, the head is needed only to find the best token, so its INT4 form may be compiled instead.
        """
        self._embeddings.graph(AS_STORED)
        if with_head:
            self._check(self._head)
            self._head.graph(self._rough_head(rough) or self._head.backend.head_variant)

    def embed(self, token_ids: list[int]) -> Floats:
        """Look up the embeddings of token ids: [tokens] -> [tokens, hidden]."""
        return embed(self._embeddings, token_ids)

    def logits(self, hidden: Floats, rough: bool = False) -> Floats:
        """Run the output head on hidden states: [positions, hidden] -> [positions, vocabulary].

        With `rough`, the logits may come faster, and be good only for finding the best token after `rescore`.
        """
        self._check(self._head)

        def run() -> Floats:
            variant = self._rough_head(rough)
            head = self._head
            return head.run({"hidden": hidden[None]}, variant)[0] if variant else head.backend.logits(head, hidden)

        return retrying(run)

    def rescore(self, logits: Floats, hidden: Floats, adjusted: Callable[[Floats], Floats]) -> None:
        """Correct the highest of one position's `logits` in place, so that rough and whole ones have the same best.

        `hidden` is the state that they came from, and `adjusted` applies the penalties under which the best is chosen.
        """
        if self._shortlist:
            self._shortlist.rescore(logits, hidden, adjusted)

    def _rough_head(self, is_allowed: bool) -> Variant | None:
        """Return the form of the head that gives rough logits, if they are allowed and its device gains by them."""
        shortlist = self._shortlist if is_allowed and self._head.backend.gains_by_shortlist else None
        return shortlist.rough_head if shortlist else None

    @cached_property
    def _shortlist(self) -> Shortlist | None:
        return Shortlist.of(self._stored) if self._head.backend.gains_by_shortlist else None


def usual_taps(backend: Backend) -> list[int]:
    """Return the layers that a decoder on `backend` is always tapped at: those that the export's draft head reads."""
    head = backend.stored.manifest.draft_head
    return sorted(set(head.taps)) if head and backend.gives_every_position else []


def new_decoder(part: ModelPart, tapped: Sequence[int]) -> Decoder:
    """Make a decoder with an empty cache from the decoder graph `part`.

    The hidden states that enter the layers numbered in `tapped` are prepended to each row of its output.
    """
    decoder = part.backend.new_decoder(part, tapped)
    return with_recurrent_state(decoder, part.backend) if part.backend.stored.manifest.recurrent_states else decoder


def embed(part: ModelPart, token_ids: list[int]) -> Floats:
    """Look up the embeddings of token ids with a model's embeddings `part`: [tokens] -> [tokens, hidden]."""
    rows: Floats = part.run({"input_ids": np.array([token_ids], np.int64)})[0]
    return rows


class VisionTower:
    """Runs the vision encoder on its chosen device, or on a spare one for an image that is too large there."""

    def __init__(self, chosen: Backend, spare: Backend, check: Check) -> None:
        self._check = check
        self.part = self._chosen = ModelPart("vision", chosen)  # `part` is the one that last ran.
        self._spare = ModelPart("vision", spare)  # for images too large for the chosen one

    def __call__(self, size: int, static_sizes: Sequence[int], inputs_for: InputsFor) -> Floats:
        """Run the vision encoder on one image, and return the image's features.

        `inputs_for(n)` builds the encoder's inputs, padded to a length of `n`. `size` is the length that the image
        needs. An NPU, which takes only fixed shapes, rounds it up to one of `static_sizes`.
        """
        chosen = self._chosen.backend
        part = self._chosen if chosen.takes_image(size, static_sizes, inputs_for) else self._spare
        if part is self._spare and self.part is not part:
            where = f"{chosen.device} with --exact" if chosen.exact else chosen.device
            notice(f"This image is too large for the vision part on {where}; encoding it on {part.backend.device}.")
        self.part = part
        self._check(part)
        return retrying(lambda: part.backend.encode(part, size, static_sizes, inputs_for))
