"""Runs the decoder, and keeps track of what its KV cache holds."""

import numpy as np
import openvino as ov

from monet_ov.arrays import Floats, Ints
from monet_ov.runtime import npu
from monet_ov.runtime.part import AS_STORED, Part, Variant

PREFILL_CHUNK = 1024
MAX_MASKED = 256  # dead cache slots that are put up with before the cache is copied without them
# The GPU plugin's own guard against float16 overflow. It ignores a value stored in an LLM's graph.
GPU_VARIANT = Variant(properties={"ACTIVATIONS_SCALE_FACTOR": 8.0})


class Decoder:
    """Call `rewind`, then `feed`. After an exception, rewind to 0."""

    def __init__(self, part: Part, context_length: int) -> None:
        self.part, self._context_length = part, context_length
        self._live = np.zeros(0, np.int64)  # per cache slot: 1, or 0 once it is masked out
        self._bucket = 0

    @property
    def capacity(self) -> int:
        return min(self._context_length, npu.PROMPT_BUCKETS[-1]) if self.part.on_npu else self._context_length

    @property
    def chunk(self) -> int:
        """Most positions to feed at once. The NPU's pipeline takes a prompt whole, and chunks it itself."""
        return self.capacity if self.part.on_npu else PREFILL_CHUNK

    def rewind(self, keep: int, total: int) -> int:
        """Try to keep the first `keep` positions of a sequence of `total`; return how many were kept."""
        if self.part.on_npu:
            keep = self._npu_keeps(keep, total)
        graph = self.part.graph
        if keep == 0 or graph is None:
            self._live = self._live[:0]
            if graph is not None:
                graph.request.reset_state()
            return 0
        # Masking costs nothing, where trimming copies the whole cache.
        self._live[np.flatnonzero(self._live)[keep:]] = 0
        if len(self._live) - keep > MAX_MASKED:
            for state in graph.request.query_state():
                state.state = ov.Tensor(state.state.data.take(np.flatnonzero(self._live), 2))
            self._live = np.ones(keep, np.int64)
        return keep

    def feed(self, embeddings: Floats, positions: Ints) -> Floats:
        """[new, hidden] at positions [3, new] -> their hidden states; on the NPU, the last one only."""
        self._live = np.concatenate([self._live, np.ones(len(embeddings), np.int64)])
        inputs = {
            "inputs_embeds": embeddings[None],
            "attention_mask": self._live[None],
            "position_ids": np.ascontiguousarray(positions[:, None]),
            "beam_idx": np.zeros(1, np.int32),
        }
        hidden: Floats = self.part.run(inputs, self._variant())[0]
        return hidden

    def _variant(self) -> Variant:
        if self.part.on_npu:
            return npu.decoder_variant(self._bucket)
        return GPU_VARIANT if self.part.device.startswith("GPU") else AS_STORED

    def _npu_keeps(self, keep: int, total: int) -> int:
        """The NPU's cache cannot be trimmed, and grows by one position at a time until it is full."""
        if 0 < keep == len(self._live) == total - 1 and total < self._bucket + npu.REPLY_ROOM:
            return keep
        if total > self._bucket:
            self._bucket, self.part.graph = npu.bucket_for(total, npu.PROMPT_BUCKETS) or total, None
        return 0
