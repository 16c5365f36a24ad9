"""The decoder as it is stored, with its cache in OpenVINO's state."""

import numpy as np
import openvino as ov

from monet_ov.arrays import Floats, Ints
from monet_ov.runtime.compiler import Variant
from monet_ov.runtime.part import Part

MAX_MASKED = 256  # dead slots that are put up with before the cache is copied without them
# The plugin's own guard against float16 overflow. It ignores a value stored in an LLM's graph.
SCALED = Variant("scaled", properties={"ACTIVATIONS_SCALE_FACTOR": 8.0})


def stateful_inputs(embeddings: Floats, positions: Ints, visible: Ints) -> dict[str, np.ndarray]:
    return {
        "inputs_embeds": embeddings[None],
        "attention_mask": visible[None],
        "position_ids": np.ascontiguousarray(positions[:, None]),
        "beam_idx": np.zeros(1, np.int32),
    }


class StatefulDecoder:
    chunk = 2048  # Keeps the mask, [chunk, context], far below the cap on one buffer.
    gives_every_position = True

    def __init__(self, part: Part, context_length: int) -> None:
        self._part, self.capacity = part, context_length
        self._live = np.zeros(0, np.int64)  # per cache slot: 1, or 0 once it is masked out

    def rewind(self, keep: int, total: int) -> int:
        request = self._part.graph(SCALED).request
        # Masking costs nothing, where trimming copies the whole cache.
        self._live[np.flatnonzero(self._live)[keep:]] = 0
        if keep == 0:
            request.reset_state()
        elif len(self._live) - keep > MAX_MASKED:
            for state in request.query_state():
                state.state = ov.Tensor(state.state.data.take(np.flatnonzero(self._live), 2))
        else:
            return keep
        self._live = np.ones(keep, np.int64)
        return keep

    def feed(self, embeddings: Floats, positions: Ints, last: int) -> Floats:
        self._live = np.concatenate([self._live, np.ones(len(embeddings), np.int64)])
        hidden = self._part.run(stateful_inputs(embeddings, positions, self._live), SCALED)
        return hidden.reshape(len(embeddings), -1)[-last:].copy()
