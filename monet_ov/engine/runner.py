"""Turns the positions that the scheduler picked into one call of the decoder and one of the head."""

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.engine.sequence import Output, Sequence
from monet_ov.inputs.prompt import VisualToken
from monet_ov.runtime.decoder import Chunk, Decoder
from monet_ov.runtime.network import Network

Batch = dict[Sequence, range]  # the positions to compute
NO_LOGITS = np.zeros(0, np.float32)


def run_batch(batch: Batch, decoder: Decoder, network: Network) -> list[list[Output]]:
    """For each sequence, the outputs of those of its positions that it wants."""
    tokens = _token_embeddings(batch, network)
    chunks = [
        Chunk(
            embeddings=_embeddings(sequence, span, tokens, network.embedding_size),
            positions=np.array(sequence.inputs.positions[span.start : span.stop], np.int64).T,
            past=span.start,
            blocks=sequence.table.blocks,
            wanted=max(1, sequence.wanted_in(span)),
        )
        for sequence, span in batch.items()
    ]
    states = {  # each [wanted, tapped layers and then the hidden state, hidden]
        sequence: rows.reshape(len(rows), len(network.tapped) + 1, -1)[: sequence.wanted_in(batch[sequence])]
        for sequence, rows in zip(batch, decoder.forward(chunks), strict=True)
    }
    for_head = [position[-1] for sequence in batch if sequence.wants_logits for position in states[sequence]]
    logits = iter(network.logits(np.stack(for_head)) if for_head else NO_LOGITS)

    def output(sequence: Sequence, position: Floats) -> Output:
        """With copies, since a reply keeps them, and should not keep the whole batch."""
        layers = {layer: position[network.tapped.index(layer)].copy() for layer in sequence.layers}
        return Output(position[-1].copy(), next(logits) if sequence.wants_logits else NO_LOGITS, layers)

    return [[output(sequence, position) for position in states[sequence]] for sequence in batch]


def _token_embeddings(batch: Batch, network: Network) -> dict[int, Floats]:
    entries = (entry for sequence, span in batch.items() for entry in sequence.inputs.entries[span.start : span.stop])
    token_ids = list({entry for entry in entries if isinstance(entry, int)})
    return dict(zip(token_ids, network.embed(token_ids), strict=True)) if token_ids else {}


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
