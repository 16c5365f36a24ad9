"""The llguidance grammar of a reply that may call tools: prose or JSON, then calls that fit their schemas."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from monet_ov.engine.tool_schema import arguments_schema
from monet_ov.options import Options
from monet_ov.tools import CALL_END, CALL_START, call_head, plain_json, read_tool_choice, read_tools

# Free whitespace would let a model pad the reply until it is cut off.
JSON_LAYOUT: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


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
