"""HTML for Jupyter. All text from a model or a user is escaped."""

import base64
import io
from html import escape

from PIL import Image

SPAN_STYLE = "background:#5e35b1;color:white;border-radius:4px;padding:0 6px"


def picture_html(picture: Image.Image, longest_side: int) -> str:
    picture.thumbnail((longest_side, longest_side))
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=80, optimize=True)
    return f'<img alt="picture" src="data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}">'


def text_html(passages: list[str], span_lengths: list[int], footer: str) -> str:
    """A latent span stands between each two passages."""
    marks = [f'<span style="{SPAN_STYLE}">{steps} latent steps</span>' for steps in span_lengths]
    body = "".join(escape(passage) + mark for passage, mark in zip(passages, [*marks, ""], strict=False))
    # The class stops Jupyter from reading a model's dollar signs as LaTeX.
    return (
        f'<pre class="tex2jax_ignore mathjax_ignore" style="white-space:pre-wrap">{body}</pre>'
        f'<small style="opacity:.7">{escape(footer)}</small>'
    )
