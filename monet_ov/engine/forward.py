"""Has the scheduler compute a sequence, and does on the caller's thread whatever it asks for meanwhile."""

from contextlib import suppress
from itertools import accumulate
from queue import Empty

from monet_ov.engine.encoder import Encoder
from monet_ov.engine.loop import StepLoop
from monet_ov.engine.request import Request
from monet_ov.engine.sequence import Compile, Message, NeedsFeatures, Notice, Output, Sequence
from monet_ov.progress import Progress

POLL_SECONDS = 0.1  # for `cancel`. Each wake-up takes a core from the step that is running.


def forward(sequence: Sequence, request: Request, loop: StepLoop, encoder: Encoder) -> list[Output]:
    """The outputs of the sequence's `wanted` last positions."""
    loop.submit(sequence)
    while True:
        match _next_message(sequence, request):
            case list() as outputs:
                request.cached_tokens = sequence.cached_tokens or 0
                request.progress = None  # Progress ends with the prompt.
                sequence.reports_progress = False
                return outputs
            case NeedsFeatures(keys):
                _encode(sequence, keys, request, encoder)
                loop.submit(sequence)
            case Progress() as progress:
                request.report(progress)
            case Compile(None):
                request.compile_started()
            case Compile(float(seconds)):
                request.compile_ended(seconds)
            case Notice(text):
                request.notices.append(text)
            case Exception() as error:
                request.check_cancel()  # Closing the model stops its run with an error that says less.
                raise error


def _next_message(sequence: Sequence, request: Request) -> Message:
    while True:
        request.check_cancel()
        with suppress(Empty):
            return sequence.outbox.get(timeout=POLL_SECONDS)


def _encode(sequence: Sequence, keys: list[bytes], request: Request, encoder: Encoder) -> None:
    """Give the sequence the features of these visuals, and let go of earlier ones."""
    visuals = {visual.key: visual for visual in sequence.inputs.visuals}
    *starts, total = accumulate(map(len, visuals.values()), initial=0)
    start_of = dict(zip(visuals, starts, strict=True))
    sequence.features = {key: features for key, features in sequence.features.items() if key in keys}
    for key in [key for key in keys if key not in sequence.features]:

        def advance(tokens: int, start: int = start_of[key]) -> None:
            request.report(Progress("vision", start + tokens, total))

        sequence.features[key] = encoder.features(visuals[key], request, advance)
        advance(len(visuals[key]))
