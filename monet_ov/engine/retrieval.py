"""Embeds a prompt, and ranks documents against a query."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from threading import Event

import numpy as np

from monet_ov.engine.engine import Engine
from monet_ov.engine.reporter import ProgressReporter
from monet_ov.engine.request import Request
from monet_ov.errors import MonetError
from monet_ov.inputs.documents import open_pages
from monet_ov.inputs.features import ImageFeatures
from monet_ov.inputs.images import Picture
from monet_ov.inputs.messages import Media, Part, Turn, read_turns
from monet_ov.inputs.prompt import DecoderInput
from monet_ov.inputs.search_items import as_message, with_file_opened
from monet_ov.notices import notice
from monet_ov.options import Options
from monet_ov.utils.arrays import Floats

NOT_A_RETRIEVER = (
    "This model is not a retriever: it was not trained to match queries with documents. Use one such as ColQwen2 or "
    "Qwen3-VL-Embedding. If this is a fine-tune of one, export it again with --retriever."
)


class Scores(list[float]):
    """A score for each document, in their order. `prompt_tokens` counts the tokens that the model read for them."""

    prompt_tokens = 0


def embed(engine: Engine, inputs: DecoderInput, options: Options, request: Request) -> Floats:
    """Return a retriever's unit vector, or vectors, for `inputs`. Another model gives its last hidden state."""
    retriever = engine.manifest.retriever
    if retriever and retriever.scoring == "yes-no":
        raise MonetError(retriever.refusal("make vectors"))
    if retriever:
        return _through_head(engine, inputs, request)
    if options.role == "query":
        notice(f"The role has no effect. {NOT_A_RETRIEVER}")
    [hidden] = engine.hidden_states(inputs, request=request)
    unit: Floats = hidden / np.linalg.norm(hidden)
    return unit


def rank(engine: Engine, query: object, documents: Iterable[object], options: Options, cancel: Event | None) -> Scores:
    """Score each document against the query. A file of several pages gets the score of its best page."""
    if engine.manifest.retriever is None:
        raise MonetError(NOT_A_RETRIEVER)
    if isinstance(documents, str | bytes | Mapping) or not isinstance(documents, Iterable):
        raise MonetError("documents must be a list of texts, pictures or pages. Put a single one in a list.")
    request = engine.request(cancel, options.progress)
    with request.preparing():
        scorer = _Scorer(engine, _read(query), options, request)
    scores = Scores()
    for index, document in enumerate(documents):
        try:
            with request.preparing():
                pages = list(_page_by_page(_read(document), options))
            scores.append(max(map(scorer.score, pages)))
        except MonetError as error:
            raise type(error)(f"documents[{index}]: {error}") from error
    scores.prompt_tokens = scorer.prompt_tokens
    return scores


class _Scorer:
    """Scores documents against one query, in the way that the model was trained to."""

    def __init__(self, engine: Engine, query: Turn, options: Options, request: Request) -> None:
        assert engine.manifest.retriever
        self.prompt_tokens = 0
        self._engine = engine
        self._request = request
        self._query = query
        self._options = options
        self._query_vectors = None
        if engine.manifest.retriever.scoring != "yes-no":
            self._query_vectors = np.atleast_2d(self._run([query], replace(options, role="query")))
            self._options = replace(options, system=None)  # An embedder's instruction is for the query alone.

    def score(self, document: Turn) -> float:
        if self._query_vectors is None:
            no, yes = self._run([self._query, document], self._options)
            return float(np.exp(yes - np.logaddexp(no, yes, dtype=np.float64)))
        vectors = np.atleast_2d(self._run([document], self._options))
        # MaxSim, which for one vector on each side is the cosine.
        return float((self._query_vectors @ vectors.T).max(axis=1).sum())

    def _run(self, turns: list[Turn], options: Options) -> Floats:
        self._request.progress = ProgressReporter(options.progress)  # It ends with each prompt.
        inputs = self._engine.input_for(turns, options, self._request)
        self.prompt_tokens += len(inputs)
        return _through_head(self._engine, inputs, self._request)


def _through_head(engine: Engine, inputs: DecoderInput, request: Request) -> Floats:
    """Run a retriever, and return its head's output: [tokens, width] for late interaction, or else the last token's."""
    assert engine.manifest.retriever
    is_per_token = engine.manifest.retriever.scoring == "maxsim"
    hidden = engine.hidden_states(inputs, len(inputs) if is_per_token else 1, request)
    with request.observing():
        outputs = engine.runtime.logits(hidden)
    return outputs if is_per_token else outputs[0]


def _read(item: object) -> Turn:
    """Read a query or a document as a user's turn. Its pictures are opened, so that a URL is downloaded only once."""

    def opened(part: Part) -> Part:
        if not isinstance(part, Media) or part.kind != "image" or isinstance(part.source, ImageFeatures):
            return part
        return replace(part, source=Picture.of(part.source, part.options.get("filename")))

    [turn] = read_turns([as_message(with_file_opened(item))])
    return replace(turn, parts=tuple(map(opened, turn.parts)))


def _page_by_page(document: Turn, options: Options) -> Iterator[Turn]:
    """Yield a document that has one file once for each of the file's chosen pages, and any other document as it is."""
    files = [part for part in document.parts if isinstance(part, Media)]
    if len(files) != 1 or not isinstance(files[0].source, Picture):
        yield document
        return
    [file] = files
    for page in open_pages(file.source, file.options.get("pages", options.pages)):
        parts = (replace(file, source=page) if part is file else part for part in document.parts)
        yield replace(document, parts=tuple(parts))
