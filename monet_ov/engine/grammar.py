"""Holds a reply to a JSON Schema, or its tool calls to theirs, through llguidance."""

import json
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from monet_ov.arrays import Floats
from monet_ov.engine.thinking import OpenThought
from monet_ov.errors import MonetError, needs_install, reported_as
from monet_ov.manifest import Manifest
from monet_ov.notices import notice
from monet_ov.options import Options
from monet_ov.tools import CALL_END, CALL_START, MAX_JSON_BYTES, call_head, plain_json, read_tool_choice, read_tools

# Free whitespace would let a model pad the reply until it is cut off.
JSON_LAYOUT: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}

COMBINATORS = {"$ref", "anyOf", "oneOf"}


with needs_install("A JSON schema or a tool", "schema"):
    from llguidance import LLMatcher, LLTokenizer


@lru_cache(maxsize=1)
def _vocabulary(tokenizer: Any, size: int, stop: int) -> LLTokenizer:
    return LLTokenizer(tokenizer.to_str(), n_vocab=size, eos_token=stop)


class SchemaGuide:
    def __init__(self, options: Options, tokenizer: Any, manifest: Manifest) -> None:
        self._stop = list(manifest.tokens.stop)
        self._thought: OpenThought | None = None
        vocabulary = _vocabulary(tokenizer, max(manifest.vocab_size, tokenizer.get_vocab_size()), self._stop[0])
        if options.has_tools:
            added = tokenizer.get_added_tokens_decoder().items()
            control = {token.content: index for index, token in added if vocabulary.is_special_token(index)}
            grammar = tool_grammar(options, control, self._stop)
        else:
            with reported_as("The JSON schema is invalid", TypeError, ValueError, RecursionError):
                schema = json.dumps(dict(options.json_schema or {}))
                if len(schema) > MAX_JSON_BYTES:
                    raise ValueError(f"it is larger than the limit of {MAX_JSON_BYTES // 10**6} MB")
                grammar = LLMatcher.grammar_from_json_schema(schema, defaults=JSON_LAYOUT)
        self._matcher = LLMatcher(vocabulary, grammar, log_level=0)
        self._check()
        for warning in self._matcher.get_grammar_warnings():
            notice(f"Part of a schema is not enforced: {warning:.200}")

    def start_after(self, thought: OpenThought) -> None:
        self._thought = thought

    def restrict(self, logits: Floats, also: int | None) -> Floats:
        """Rule out each token that the schema forbids next, other than `also`."""
        if self._thought and self._thought.is_open:
            return self.forbid_stop(logits)
        allowed = np.frombuffer(self._matcher.compute_logit_bias(), np.uint8)[: len(logits)] > 0
        self._check()
        allowed[self._stop] = allowed[self._stop[0]]
        for token in (also, self._thought.optional_token if self._thought else None):
            if token is not None:
                allowed[token] = True
        return np.where(allowed, logits, np.float32(-np.inf))

    def forbid_stop(self, logits: Floats) -> Floats:
        restricted = logits.copy()
        restricted[self._stop] = -np.inf
        return restricted

    def accept(self, token: int) -> None:
        if not (self._thought and self._thought.takes(token)):
            self._matcher.consume_token(token)

    def _check(self) -> None:
        if self._matcher.is_error():
            raise MonetError(f"Cannot follow the JSON schema: {self._matcher.get_error().splitlines()[0]}")


def tool_grammar(options: Options, control_tokens: Mapping[str, int], stop: Collection[int]) -> str:
    """`control_tokens` are those that llguidance keeps out of text, so the grammar must name them by id."""
    functions = {tool["function"]["name"]: tool["function"] for tool in read_tools(options.tools)}
    names, required = read_tool_choice(options.tool_choice, list(functions))
    tags = {tag: f"<[{control_tokens[tag]}]>" for tag in (CALL_START, CALL_END) if tag in control_tokens}
    opening, closing = (tags.get(tag, json.dumps(tag)) for tag in (CALL_START, CALL_END))
    in_prose = sorted(index for text, index in control_tokens.items() if text not in tags and index not in stop)

    starts = [f"{opening} calls"] if names else []
    rules = []
    if not required and options.json_schema is not None:
        starts.append(_json_rule(plain_json(options.json_schema, "The parts of the JSON schema"), lenient=False))
    elif not required:
        starts = ["prose"]
        control = f" (<[{','.join(map(str, in_prose))}]> TEXT?)*" if in_prose else ""
        rules += [f"prose: TEXT?{control}", f"TEXT: /(?s:.+)/ & ~/(?s:.*){CALL_START}(?s:.*)/"]
        if names:  # A model may spell the tag out, even if it has a token for it.
            starts.append(f"prose (spelled_tag{f' | {opening}' * (CALL_START in tags)}) calls")
            rules.append(f"spelled_tag[lazy]: /(?s:.*){CALL_START}/")
    if names:
        is_named = isinstance(options.tool_choice, Mapping) and options.tool_choice["type"] == "function"
        more = f' ("\\n" {opening} call)*' if options.parallel_tool_calls and not is_named else ""
        rules += [f"calls: call{more}", f'call: "\\n" function "}}\\n" {closing}']
        rules.append("function: " + "\n  | ".join(_function_rule(functions[name]) for name in dict.fromkeys(names)))
    return "\n".join([f"start: {' | '.join(starts)}", *rules])


def _function_rule(function: Mapping[str, Any]) -> str:
    head = json.dumps(call_head(function["name"]), ensure_ascii=False)
    return f"{head} {_json_rule(arguments_schema(function), lenient=not function.get('strict'))}"


def _json_rule(schema: Mapping[str, Any], lenient: bool) -> str:
    """`lenient` passes over the keywords that llguidance lacks, with a warning."""
    return "%json " + json.dumps({**schema, "x-guidance": JSON_LAYOUT | {"lenient": lenient}})


def arguments_schema(function: Mapping[str, Any]) -> dict[str, Any]:
    """Narrow a tool's schema to the arguments that it lists, in place: a small model keeps inventing further keys."""
    schema = {"type": "object"} | (function.get("parameters") or {"properties": {}})
    if schema["type"] != "object":
        raise MonetError(f"The parameters of the tool {function['name']} must be a JSON Schema of an object.")
    parts = list(_subschemas(schema))
    # Where several schemas describe one object, none of them lists all its keys.
    if any("allOf" in part or ("properties" in part and part.keys() & COMBINATORS) for part in parts):
        return schema
    for part in parts:
        # At the top, no properties means no arguments. Further down, it means any object.
        if _lists_its_keys(part) and (part is schema or part["properties"]):
            part.setdefault("additionalProperties", False)
    return schema


def _subschemas(schema: object) -> Iterator[dict[str, Any]]:
    if not isinstance(schema, dict):
        return
    yield schema
    children = [schema.get("items"), schema.get("additionalProperties")]
    for key in ("properties", "$defs", "definitions"):
        children += schema[key].values() if isinstance(schema.get(key), dict) else ()
    for key in ("anyOf", "prefixItems"):
        children += schema[key] if isinstance(schema.get(key), list) else ()
    for child in children:
        yield from _subschemas(child)


def _lists_its_keys(schema: Mapping[str, Any]) -> bool:
    properties = schema.get("properties")
    required = schema.get("required", [])
    if not isinstance(properties, dict) or not isinstance(required, list) or "minProperties" in schema:
        return False
    return all(isinstance(name, str) and name in properties for name in required)
