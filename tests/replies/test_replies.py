"""What is read out of a reply's text, and how a reply is shown."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import CASES, ask

from monet_ov import MonetError, samples
from monet_ov.replies.reply import last_boxed


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (r"\boxed{a} or \boxed{\frac{1}{2}}", r"\frac{1}{2}"),
        (r"\boxed{a} \boxed{b", "a"),
        (r"\boxed{\}}", r"\}"),
        ("{a}", None),
    ],
)
def test_the_last_boxed_answer(text, answer):
    assert last_boxed(text) == answer


def test_a_notebook_shows_the_picture_and_the_spans_and_escapes_text(monet):
    reply = ask(monet, CASES["latent-1"])
    html = replace(reply, text=reply.text + "<script>")._repr_html_()
    assert "<img" in html
    assert "10 latent steps</span>" in html
    assert "&lt;script&gt;" in html


def test_an_explanation_maps_each_latent_onto_the_image_and_the_vocabulary(monet):
    features, [token] = monet.encode_image(samples.picture()), monet._engine.template.encode(" red")
    planted = iter([features.values[2 * 16 + 5], monet._engine.token_embeddings([token])[0]])
    reply = monet.generate(
        "What?", [samples.picture()], force_latent=True, max_tokens=2, latent_hook=lambda _: next(planted)
    )
    first, second = monet.explain(reply).steps

    assert np.unravel_index(first.similarities[-1].argmax(), (9, 16)) == (2, 5)
    assert second.nearest_tokens[0] == " red"


def test_without_a_span_the_explanation_says_what_to_try(monet, opencua):
    assert "--force-latent" in str(monet.explain(ask(monet, CASES["count-1"])))
    with pytest.raises(MonetError, match="no latent tokens"):
        opencua.explain(ask(opencua, CASES["click-1"]))
