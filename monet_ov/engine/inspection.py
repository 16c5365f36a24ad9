"""Compares a reply's latents with the image's tokens and with the vocabulary."""

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.engine.engine import Engine
from monet_ov.errors import MonetError
from monet_ov.inputs.visuals import Visual
from monet_ov.replies.explanation import Explanation, LatentStep
from monet_ov.replies.reply import Reply

NEAREST = 5
ROWS_AT_ONCE = 8192


def explain(engine: Engine, reply: Reply) -> Explanation:
    if engine.manifest.tokens.latent is None:
        raise MonetError("This model has no latent tokens, so there are no latent steps to explain. Use Monet.")
    if not reply.latents:
        return Explanation(steps=[], _view=reply._view)
    latents = _unit(np.concatenate(reply.latents))
    visual = reply._view and reply._view.visual
    if not isinstance(visual, Visual) or visual.kind != "image":
        raise MonetError("Latent steps are explained against an image, and this reply's prompt had none.")
    maps = (latents @ _unit(engine.features(visual)).T).reshape(len(latents), *visual.layout.grid[1:])
    tokenizer = engine.template.tokenizer
    ids = list(range(min(engine.manifest.vocab_size, tokenizer.get_vocab_size())))
    blocks = (engine.token_embeddings(ids[start : start + ROWS_AT_ONCE]) for start in ids[::ROWS_AT_ONCE])
    closeness = np.hstack([latents @ _unit(block).T for block in blocks])  # [latents, vocabulary]

    def spelling(token: int) -> str:
        text: str = tokenizer.decode([token], skip_special_tokens=False)
        return f"#{token}" if "\ufffd" in text else text  # A part of a character goes by its id.

    places = [(span, step) for span, states in enumerate(reply.latents) for step in range(len(states))]
    steps = [
        LatentStep(
            span=span,
            step=step,
            similarity=similarity,
            nearest_tokens=[spelling(token) for token in np.argsort(-scores)[:NEAREST]],
        )
        for (span, step), similarity, scores in zip(places, maps, closeness, strict=True)
    ]
    return Explanation(steps=steps, _view=reply._view)


def _unit(rows: Floats) -> Floats:
    unit: Floats = rows / np.linalg.norm(rows, axis=-1, keepdims=True).clip(1e-12)
    return unit
