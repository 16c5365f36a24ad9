"""Decoders for models with recurrent layers. Each wraps a device's own decoder, and manages those layers' states."""

import weakref
from collections.abc import Sequence
from functools import partial
from itertools import chain
from math import prod
from typing import Any

import numpy as np
import openvino as ov

from monet_ov.runtime.backend import Backend
from monet_ov.runtime.chunked_delta import PROMPT_SLOT, PROMPT_STATE, SHORTEST_PROMPT
from monet_ov.runtime.decoder import Chunk, Decoder
from monet_ov.runtime.drafted_delta import MOST_POSITIONS, ROWS, SLOTS, STATES
from monet_ov.runtime.kv_cache import Cache, StateCache
from monet_ov.runtime.paged import PagedDecoder
from monet_ov.runtime.snapshot_cache import EMPTY, Plan, SnapshotCache
from monet_ov.runtime.stateful import StatefulDecoder
from monet_ov.utils.arrays import Floats


def with_recurrent_state(decoder: Decoder, backend: Backend) -> Decoder:
    """Wrap a paged or stateful decoder so that it also keeps the states of recurrent layers.

    The states take half of the cache's budget, and the keys and values the rest.
    """
    if isinstance(decoder, PagedDecoder):
        return PagedRecurrentDecoder(decoder)
    assert isinstance(decoder, StatefulDecoder)
    return StatefulRecurrentDecoder(decoder, backend)


class PagedRecurrentDecoder:
    """A paged decoder for a model with recurrent layers, which keeps their states in a pool beside the KV cache.

    OpenVINO's paged kernels read a state from one slot of the pool and write it to others, so saving an earlier state
    takes no copy. On the CPU, prompts and short drafts go round those kernels: see `chunked_delta.py` and
    `drafted_delta.py`.
    """

    def __init__(self, attention: PagedDecoder) -> None:
        self._attention = attention
        self.chunk, self.short_chunk, self.tile = attention.chunk, attention.short_chunk, attention.tile
        self._pool = attention.new_pool("_state_table.")
        self._pool.max_blocks //= 2
        attention.max_blocks //= 2
        with attention.with_fallback():
            self._pool.clear([EMPTY])
        self._input_names = {name for stage in attention.graph.stages for port in stage.inputs for name in port.names}
        if PROMPT_SLOT in self._input_names:
            # On that path each recurrent layer keeps its own buffers for the longest call, so calls are kept short.
            self.chunk = self.short_chunk
        self._unstored: dict[int, dict[str, Floats]] = {}  # by slot, the states that the last call gave as outputs

    def new_cache(self, max_idle: int) -> Cache:
        max_slots = self._pool.max_blocks - 1  # besides EMPTY
        self._cache = SnapshotCache(
            self._attention.new_cache(max_idle), max_slots, max_idle, snapshots_within_calls=True
        )
        return self._cache

    def forward(self, chunks: Sequence[Chunk]) -> list[Floats]:
        plans = [self._cache.plans[chunk.table] for chunk in chunks]
        slots = [_slots(plan, chunk.past) for plan, chunk in zip(plans, chunks, strict=True)]
        with self._attention.with_fallback():
            self._pool.grow(max(chain(*slots)) + 1)
        indices: dict[str, Any] = {
            "la.block_indices": list(chain(*slots)),
            "la.block_indices_begins": [0, *np.cumsum([len(each) for each in slots])],
            "la.past_lens": [chunk.past for chunk in chunks],
            "la.cache_interval": [len(plan.targets) > 1 for plan in plans],  # 1: at every position; 0: at the end
        }
        self._store_states(overwritten={slot for plan in plans for slot in plan.targets.values()})
        multiplies = ROWS in self._input_names and _suits_multiplying(chunks, plans)
        drafted = list(zip(chunks, plans, strict=True)) if multiplies else []
        # The scheduler puts the sequence with the most positions left last.
        prompts = plans[-1:] if PROMPT_SLOT in self._input_names and _suits_chunks(chunks[-1], plans[-1]) else []
        length = len(chunks[0].embeddings) if drafted else 1
        indices[ROWS] = np.arange(len(drafted) * length).reshape(-1, length)
        indices[SLOTS] = [plan.source for _, plan in drafted]
        indices[PROMPT_SLOT] = [plan.source for plan in prompts]
        inputs = {name: np.array(value, np.int32) for name, value in indices.items() if name in self._input_names}
        hidden = self._attention.forward(chunks, inputs | self._pool.tensors)
        if drafted:
            self._note_drafts(drafted)
        for plan in prompts:
            self._note_prompt(plan)
        return hidden

    def _note_drafts(self, drafted: Sequence[tuple[Chunk, Plan]]) -> None:
        """Note which slot each of the states belongs in that the last call gave for its drafts."""
        states = self._attention.outputs_named(STATES)
        for number, (chunk, plan) in enumerate(drafted):
            for end, slot in plan.targets.items():
                self._unstored[slot] = {name: each[number, :, end - chunk.past - 1] for name, each in states.items()}

    def _note_prompt(self, plan: Plan) -> None:
        """Note which slot the state belongs in that the last call gave for the prompt that it read in chunks."""
        [slot] = plan.targets.values()
        self._unstored[slot] = {name: each[0] for name, each in self._attention.outputs_named(PROMPT_STATE).items()}

    def _store_states(self, overwritten: set[int]) -> None:
        """Copy into the pool those of the last call's output states that are still needed: as a rule, only one."""
        for slot in self._unstored.keys() & self._cache.references.keys() - overwritten:
            for name, state in self._unstored[slot].items():
                self._pool.tensors[name].data[slot] = state
        self._unstored = {}


def _suits_multiplying(chunks: Sequence[Chunk], plans: Sequence[Plan]) -> bool:
    """Whether a call consists of drafts of one length, few enough for the path in `drafted_delta.py`."""
    lengths = [len(chunk.embeddings) for chunk in chunks]
    are_drafts = all(len(plan.targets) > 1 for plan in plans) and not any(chunk.must_repeat for chunk in chunks)
    return are_drafts and len(set(lengths)) == 1 and sum(lengths) <= MOST_POSITIONS


def _suits_chunks(chunk: Chunk, plan: Plan) -> bool:
    """Whether a sequence's part of a call is long enough for `chunked_delta.py`, which gives only the last state."""
    return len(chunk.embeddings) >= SHORTEST_PROMPT and len(plan.targets) == 1


def _slots(plan: Plan, past: int) -> list[int]:
    """Return the slots in the pool of recurrent states that a decoder call reads (the first) and writes (the rest).

    `plan` holds one sequence's slots, and `past` is its number of cached positions. If `plan` saves several states,
    one slot to write is listed for each new position: that of the next state to be saved.
    """
    if len(plan.targets) == 1:
        return [plan.source, *plan.targets.values()]
    positions_per_slot = np.diff([past, *plan.targets])
    return [plan.source, *np.repeat(list(plan.targets.values()), positions_per_slot)]


class StatefulRecurrentDecoder:
    """A stateful decoder for a model with recurrent layers, which keeps snapshots of their states in host memory.

    The graph holds the latest state. A state that is needed later is copied out before it is overwritten.
    """

    def __init__(self, attention: StatefulDecoder, backend: Backend) -> None:
        self._attention = attention
        self.chunk, self.short_chunk, self.tile = attention.chunk, attention.short_chunk, attention.tile
        variables = (each.get_info() for each in backend.stored.graphs["decoder"].read().get_variables())
        recurrent = backend.stored.manifest.recurrent_states
        shapes = [list(it.data_shape.get_min_shape())[1:] for it in variables if it.variable_id in recurrent]
        slot_bytes = sum(4 * prod(shape) for shape in shapes)  # in float32
        self._max_slots = int(backend.settings.kv_cache_gb * 1e9 / 2) // slot_bytes
        self._saved: dict[int, dict[str, Any]] = {}  # by slot
        self._held: int | None = None  # the slot whose state the graph holds

    def new_cache(self, max_idle: int) -> Cache:
        # A bound method would form a cycle, which keeps the weights in memory after a close.
        rewind = partial(StatefulRecurrentDecoder._rewind, weakref.proxy(self))
        self._cache = SnapshotCache(StateCache(rewind), self._max_slots, max_idle, snapshots_within_calls=False)
        return self._cache

    def forward(self, chunks: Sequence[Chunk]) -> list[Floats]:
        [chunk] = chunks
        plan = self._cache.plans[chunk.table]
        [target] = plan.targets.values()
        if plan.source != self._held or plan.is_source_kept:
            self._save()
        if plan.source not in (self._held, EMPTY):
            for state in self._attention.recurrent_states():
                state.state = ov.Tensor(self._saved[plan.source][state.name])
        self._held = None
        self._saved.pop(target, None)
        hidden = self._attention.forward(chunks)
        self._held = target
        return hidden

    def _rewind(self, keep: int, total: int) -> int:
        if keep == 0:  # This resets the graph's state.
            self._save()
            self._held = None
        return self._attention.rewind(keep, total)

    def _save(self) -> None:
        """Copy the graph's recurrent state to host memory, if the cache still needs it and has no copy."""
        if self._held is not None and self._held in self._cache.references and self._held not in self._saved:
            self._saved[self._held] = {it.name: it.state.data.copy() for it in self._attention.recurrent_states()}
