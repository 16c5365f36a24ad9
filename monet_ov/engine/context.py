"""Brings the decoder's cache up to date with a feed, reusing the prefix that it already holds."""

import math
from itertools import groupby
from typing import cast

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.engine.encoder import Encoder, Work
from monet_ov.inputs.decoder_input import DecoderInput, Entry, VisualToken
from monet_ov.runtime.network import Network
from monet_ov.runtime.part import retrying


class Context:
    """Every call states its whole feed, so no request depends on what another left behind."""

    def __init__(self, network: Network, encoder: Encoder, embedding_size: int) -> None:
        self._embedding_size = embedding_size
        self.network, self.encoder = network, encoder
        self._held: list[Entry] = []
        self.reused = 0  # positions that the last call did not compute

    def hidden_states(self, feed: DecoderInput, work: Work, last: int = 1) -> Floats:
        """Those of the feed's `last` positions: [last, hidden]. The NPU gives only one."""
        return retrying(lambda: self._update(feed, work, last))

    def _update(self, feed: DecoderInput, work: Work, last: int) -> Floats:
        decoder = self.network.decoder
        held, self._held = self._held, []  # An exception leaves the cache in an unknown state.
        self.reused = decoder.rewind(min(_shared_length(held, feed.entries), len(feed) - last), len(feed))
        states: list[Floats] = []
        new = len(feed) - self.reused
        size = math.ceil(new / math.ceil(new / decoder.chunk))  # Equal chunks: a short last one runs slowly.
        for start in range(self.reused, len(feed), size):
            chunk = slice(start, start + size)
            hidden = decoder.feed(self._embed(feed, chunk, work), np.array(feed.positions[chunk], np.int64).T, last)
            states = [*states, *hidden][-last:]
        self._held = feed.entries.copy()
        return np.stack(states)

    def _embed(self, feed: DecoderInput, chunk: slice, work: Work) -> Floats:
        rows = []
        for kind, group in groupby(
            feed.entries[chunk], lambda entry: entry.key if isinstance(entry, VisualToken) else type(entry)
        ):
            run = list(group)
            if kind is int:
                rows.append(self.network.embed(cast(list[int], run)))
            elif kind is bytes:
                rows.append(np.stack([np.frombuffer(latent, np.float32) for latent in cast(list[bytes], run)]))
            else:
                visual = next(visual for visual in feed.visuals if visual.key == kind)
                rows.append(self.encoder.features(visual, work)[[slot.number for slot in cast(list[VisualToken], run)]])
        return np.concatenate([np.pad(each, [(0, 0), (0, self._embedding_size - each.shape[1])]) for each in rows])


def _shared_length(held: list[Entry], wanted: list[Entry]) -> int:
    if wanted[: len(held)] == held:  # Nearly every step of a reply.
        return len(held)
    return next((index for index, (old, new) in enumerate(zip(held, wanted, strict=False)) if old != new), len(wanted))
