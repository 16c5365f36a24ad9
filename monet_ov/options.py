"""The options of a request. Python keywords, command-line flags and presets all come from this one record."""

import difflib
import json
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from importlib.resources import files
from typing import Annotated, Any

from annotated_types import Ge, Gt, Le

from monet_ov.errors import MonetError

# Wordings that the models were trained on, each with its source.
PROMPTS: dict[str, dict[str, str]] = json.loads((files("monet_ov") / "prompts.json").read_bytes())

PRESETS: dict[str, dict[str, Any]] = {
    # The settings of Monet's inference/load_and_gen_vllm.py.
    "monet": {
        "system": PROMPTS["monet"]["system"],
        "temperature": 0.1,
        "top_k": 50,
        "top_p": 0.8,
        "repetition_penalty": 1.01,
        "max_tokens": 4096,
        "latent_steps": 10,
        "min_pixels": 256 * 28 * 28,
        "max_pixels": 8192 * 28 * 28,
    },
    "opencua-grounding": {"system": PROMPTS["opencua-grounding"]["system"], "temperature": 0},
}


def _option(default: Any, meaning: str) -> Any:
    return field(default=default, metadata={"help": meaning})


@dataclass(frozen=True, kw_only=True)
class Options:
    preset: str | None = _option(None, "The authors' prompt and settings: monet or opencua-grounding.")
    system: str | None = _option(None, "The system prompt, unless the messages have one.")
    max_tokens: Annotated[int, Ge(1)] = _option(1024, "Most tokens in a reply; 1024 by default.")
    temperature: Annotated[float, Ge(0), Le(100)] = _option(0.0, "0 is greedy. By default the checkpoint's.")
    top_k: Annotated[int, Ge(0)] = _option(0, "Sample among this many tokens; 0 is all.")
    top_p: Annotated[float, Ge(0), Le(1)] = _option(1.0, "Sample among the tokens that hold this probability.")
    repetition_penalty: Annotated[float, Gt(0), Le(100)] = _option(1.0, "Above 1, discourages tokens already seen.")
    seed: int | None = _option(None, "Makes sampling repeatable.")
    stop: str | Sequence[str] = _option((), "End the reply before this text. May be repeated.")
    json_schema: Mapping[str, Any] | None = _option(None, "A JSON Schema that the reply must fit.")
    latent_steps: Annotated[int, Ge(0)] = _option(10, "Most hidden states fed back per span; 10 by default.")
    force_latent: bool = _option(False, "Open the reply with a latent span.")
    latent_hook: Callable[[Any], Any] | None = None  # replaces each latent before it is fed
    min_pixels: Annotated[int, Ge(1)] | None = _option(None, "Enlarge images to this area.")
    max_pixels: Annotated[int, Ge(784)] | None = _option(None, "Shrink images to this area; a token is 784 pixels.")
    fps: Annotated[float, Gt(0), Le(1000)] = _option(2.0, "Video frames sampled per second; 2 by default.")
    max_video_tokens: Annotated[int, Ge(1)] = _option(8192, "Most tokens per video; 8192 by default.")
    prompt_lookup: bool = _option(True, "Speed up greedy replies that repeat earlier text; on by default.")

    @property
    def stop_texts(self) -> list[str]:
        return [text for text in ([self.stop] if isinstance(self.stop, str) else self.stop) if text]


def resolve_options(given: Mapping[str, Any], defaults: Mapping[str, Any]) -> Options:
    """Check the caller's options. They beat their preset, which beats the checkpoint's `defaults`."""
    names = [option.name for option in fields(Options)]
    for name in given.keys() - names:
        close = difflib.get_close_matches(name, [*names, "images", "videos"], n=1)
        advice = f"Did you mean {close[0]}?" if close else f"The options are {', '.join(names)}."
        raise MonetError(f"There is no option {name}. {advice}")
    chosen = {name: value for name, value in given.items() if value is not None}
    if "preset" in chosen and str(chosen["preset"]) not in PRESETS:
        raise MonetError(f"There is no preset {chosen['preset']!r}. Use {' or '.join(PRESETS)}.")
    options = _validated({**defaults, **PRESETS.get(chosen.get("preset", ""), {}), **chosen})
    # A preset's minimum yields to the caller's maximum.
    if "min_pixels" in chosen and (options.min_pixels or 0) > (options.max_pixels or math.inf):
        raise MonetError(f"min_pixels is {options.min_pixels}, above max_pixels, {options.max_pixels}. Lower it.")
    if options.json_schema is not None and options.stop_texts:
        raise MonetError("A stop text would cut the JSON short. Pass stop or json_schema, not both.")
    return options


def _validated(values: Mapping[str, Any]) -> Options:
    from pydantic import ValidationError  # Imported late, since `--help` reads this module.

    try:
        return _validator()(values)
    except ValidationError as error:
        problem = error.errors()[0]
        raise MonetError(f"{problem['loc'][0]} cannot be {problem['input']!r:.80}. {problem['msg']}.") from None


@cache
def _validator() -> Callable[[Mapping[str, Any]], Options]:
    from pydantic import TypeAdapter

    return TypeAdapter(Options).validate_python
