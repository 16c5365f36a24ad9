"""Narrows a tool's schema to the arguments that it lists.

JSON Schema lets an object have further keys. Functions ignore them, and a small model keeps inventing them.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from monet_ov.errors import MonetError

COMBINATORS = {"$ref", "anyOf", "oneOf"}


def arguments_schema(function: Mapping[str, Any]) -> dict[str, Any]:
    """Changes the function's nested schemas in place. What fits the result fits the original."""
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
