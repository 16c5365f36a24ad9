"""Continuous batching: each step computes the next positions of every running sequence in one call."""

import time
from bisect import insort

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.engine.sequence import NeedsFeatures, Output, Sequence, Status
from monet_ov.inputs.prompt import VisualToken
from monet_ov.runtime.decoder import Chunk, Decoder
from monet_ov.runtime.kv_cache import BlockCache, StateCache, shared_length
from monet_ov.runtime.paged import PagedDecoder
from monet_ov.runtime.part import Moved
from monet_ov.runtime.runtime import Runtime
from monet_ov.settings import Settings

Batch = dict[Sequence, range]  # the positions to compute
NO_LOGITS = np.zeros(0, np.float32)

PATIENCE_SECONDS = 2.0  # for a reader that stays away, before its sequence gives up its place
WORTH_WAITING_FOR = 64  # positions that another sequence is about to put in the cache


def run_batch(batch: Batch, decoder: Decoder, runtime: Runtime) -> list[list[Output]]:
    """For each sequence, the outputs of those of its positions that it wants."""
    tokens = _token_embeddings(batch, runtime)
    chunks = [
        Chunk(
            embeddings=_embeddings(sequence, span, tokens, runtime.embedding_size),
            positions=np.array(sequence.inputs.positions[span.start : span.stop], np.int64).T,
            past=span.start,
            table=sequence.table,
            wanted=max(1, sequence.wanted_in(span)),
        )
        for sequence, span in batch.items()
    ]
    states = {  # each [wanted, tapped layers and then the hidden state, hidden]
        sequence: rows.reshape(len(rows), len(runtime.tapped) + 1, -1)[: sequence.wanted_in(batch[sequence])]
        for sequence, rows in zip(batch, decoder.forward(chunks), strict=True)
    }
    for_head = [position[-1] for sequence in batch if sequence.wants_logits for position in states[sequence]]
    logits = iter(runtime.logits(np.stack(for_head)) if for_head else NO_LOGITS)

    def output(sequence: Sequence, position: Floats) -> Output:
        """With copies, since a reply keeps them, and should not keep the whole batch."""
        layers = {layer: position[runtime.tapped.index(layer)].copy() for layer in sequence.layers}
        return Output(position[-1].copy(), next(logits) if sequence.wants_logits else NO_LOGITS, layers)

    return [[output(sequence, position) for position in states[sequence]] for sequence in batch]


def _token_embeddings(batch: Batch, runtime: Runtime) -> dict[int, Floats]:
    entries = (entry for sequence, span in batch.items() for entry in sequence.inputs.entries[span.start : span.stop])
    token_ids = list({entry for entry in entries if isinstance(entry, int)})
    return dict(zip(token_ids, runtime.embed(token_ids), strict=True)) if token_ids else {}


def _embeddings(sequence: Sequence, span: range, tokens: dict[int, Floats], width: int) -> Floats:
    """[len(span), width]. Visual tokens may be wider than text and latents, which are then padded with zeros."""
    embeddings = np.zeros((len(span), width), np.float32)
    for row, entry in zip(embeddings, sequence.inputs.entries[span.start : span.stop], strict=True):
        if isinstance(entry, VisualToken):
            values = sequence.features[entry.key][entry.number]
        else:
            values = tokens[entry] if isinstance(entry, int) else np.frombuffer(entry, np.float32)
        row[: len(values)] = values
    return embeddings


class Scheduler:
    """Used by one thread only. A sequence that leaves `running` early finds its blocks in the cache later."""

    def __init__(self, runtime: Runtime, settings: Settings) -> None:
        self._runtime = runtime
        self._settings = settings
        self.running: list[Sequence] = []  # both in order of arrival
        self.waiting: list[Sequence] = []
        self.batch: Batch = {}  # of the latest step
        self._is_set_up = False

    def add(self, sequence: Sequence) -> None:
        """Take a sequence from its caller, who wants more of it or has finished with it."""
        if sequence.is_finished:
            self._remove(sequence)
            return
        sequence.status = Status.READY
        if sequence in self.running:
            sequence.rewind()
        else:
            insort(self.waiting, sequence, key=lambda each: each.arrival)

    def step(self) -> None:
        self.batch = {}
        try:
            self.batch = self._schedule()
            if self.batch:
                self._run_and_record(self.batch)
        except Moved:
            self._start_over()
        except Exception as error:  # such as a decoder that cannot be compiled, which no sequence can get past
            for sequence in self.ready():
                self._fail(sequence, error)

    def ready(self) -> list[Sequence]:
        return [sequence for sequence in [*self.running, *self.waiting] if sequence.status is Status.READY]

    def _schedule(self) -> Batch:
        if not self.ready():
            return {}
        if untapped := {layer for each in self.ready() for layer in each.layers} - set(self._runtime.tapped):
            self._runtime.tap(untapped)
            self._start_over()
        if not self._is_set_up:
            self._set_up()
        self._evict_absent_readers()
        self._make_room()
        self._admit()
        ready = [each for each in self.running if each.status is Status.READY and self._has_features(each)]
        return self._share_out(ready)

    def _run_and_record(self, batch: Batch) -> None:
        try:
            outputs = run_batch(batch, self._decoder, self._runtime)
        except Moved:
            raise
        except Exception as error:
            self._isolate(batch, error)
        else:
            for (sequence, span), each in zip(batch.items(), outputs, strict=True):
                sequence.record(span, each)

    def _set_up(self) -> None:
        decoder = self._runtime.new_decoder()
        self._runtime.compile_small_parts(with_head=any(sequence.wants_logits for sequence in self.ready()))
        self._decoder: Decoder = decoder
        self.cache: BlockCache | StateCache
        if isinstance(decoder, PagedDecoder):
            max_idle = self._settings.cached_requests
            self.cache = BlockCache(decoder.block_size, decoder.max_blocks, max_idle, decoder.copy_block)
            self._max_running = self._settings.parallel
        else:
            self.cache = StateCache(decoder.rewind)
            self._max_running = 1
        self._is_set_up = True

    def _evict_absent_readers(self) -> None:
        """An abandoned stream blocks nobody; nor does one whose thread is now waiting for another."""
        busy_threads = {sequence.thread for sequence in self.ready()}
        for sequence in [each for each in self.running if each.status is not Status.READY]:
            is_late = sequence.status is Status.PAUSED and time.monotonic() - sequence.paused_at > PATIENCE_SECONDS
            if is_late or sequence.thread in busy_threads:
                self._remove(sequence)

    def _make_room(self) -> None:
        """When the cache runs short, the latest arrivals give way, and are computed again later."""
        for sequence in [each for each in self.running if each.status is Status.READY]:
            while sequence in self.running and not self.cache.reserve(sequence.table, len(sequence.inputs)):
                self._preempt(self.running[-1])

    def _admit(self) -> None:
        for sequence in list(self.waiting):
            if len(self.running) >= self._max_running:
                return
            if any(_is_about_to_help(leader, sequence) for leader in self.running):
                continue
            sequence.table = self.cache.match(sequence.reusable())
            self.waiting.remove(sequence)
            insort(self.running, sequence, key=lambda each: each.arrival)
            if not self.cache.reserve(sequence.table, len(sequence.inputs)):
                self._preempt(sequence)
                return  # Later, smaller ones must not starve it.

    def _has_features(self, sequence: Sequence) -> bool:
        """If not, its caller runs the tower, beside the steps of the others."""
        keys = sequence.upcoming_visuals(self._decoder.chunk)
        if sequence.features.keys() >= set(keys):
            return True
        sequence.status = Status.ENCODING
        sequence.outbox.put(NeedsFeatures(keys))
        return False

    def _share_out(self, ready: list[Sequence]) -> Batch:
        """Replies take the few positions that they need, and prompts share the rest equally."""
        is_watched = len(self.running) > 1 or any(sequence.reports_progress for sequence in ready)
        budget = self._decoder.short_chunk if is_watched else self._decoder.chunk
        tile = self._decoder.tile if len(ready) == 1 else 1
        batch: Batch = {}
        for sequence in sorted(ready, key=lambda each: each.remaining):
            batch[sequence] = sequence.next_chunk(max(1, budget // (len(ready) - len(batch))), tile)
            budget -= len(batch[sequence])
            sequence.report_prefill()
        return batch

    def _isolate(self, batch: Batch, error: Exception) -> None:
        """Run each sequence of a failed batch alone, so that only the one at fault fails."""
        if len(batch) > 1:
            for sequence, span in batch.items():
                self._run_and_record({sequence: span})
        else:
            self._fail(next(iter(batch)), error)

    def _fail(self, sequence: Sequence, error: Exception) -> None:
        if sequence in self.running:
            self.cache.recover(sequence.table)
        self._remove(sequence)
        sequence.outbox.put(error)

    def _start_over(self) -> None:
        """The decoder has lost its cache."""
        for sequence in list(self.running):
            self._preempt(sequence)
        self._is_set_up = False

    def _preempt(self, sequence: Sequence) -> None:
        self._remove(sequence)
        if sequence.status is Status.READY:  # Otherwise its caller will add it again.
            self.add(sequence)

    def _remove(self, sequence: Sequence) -> None:
        if sequence in self.running:
            self.running.remove(sequence)
            self.cache.release(sequence.table)
        elif sequence in self.waiting:
            self.waiting.remove(sequence)


def _is_about_to_help(leader: Sequence, follower: Sequence) -> bool:
    """Whether `leader` is now prefilling much of what `follower` needs, as with several questions on one image."""
    if leader.status is Status.PAUSED or leader.remaining < WORTH_WAITING_FOR:
        return False
    coming = follower.inputs.entries[leader.computed : shared_length(leader.inputs.entries, follower.inputs.entries)]
    if leader.status is Status.ENCODING and not any(isinstance(entry, VisualToken) for entry in coming):
        return False  # The image that it waits for is not the follower's.
    return len(coming) >= WORTH_WAITING_FOR
