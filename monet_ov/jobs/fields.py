"""The fields of a JSON Schema, as `extract` shows them to the model and lays them out as columns."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from monet_ov.errors import MonetError

MAX_FIELDS, MAX_DEPTH = 1000, 32
OWN_COLUMNS = ("file", "page", "error")


@dataclass(frozen=True)
class Field:
    path: tuple[str, ...]
    wording: str  # for the prompt

    @property
    def column(self) -> str:
        name = ".".join(self.path)
        return f"data.{name}" if name in OWN_COLUMNS else name

    def value(self, data: Any) -> Any:
        for name in self.path:
            data = data.get(name) if isinstance(data, dict) else None
        return data

    def confidence(self, by_pointer: Mapping[str, float]) -> float | None:
        """A list's is that of its least certain item; a field of an object that is null has that null's."""
        own = "".join("/" + name.replace("~", "~0").replace("/", "~1") for name in self.path) + "/"
        related = (value for key, value in by_pointer.items() if f"{key}/".startswith(own) or own.startswith(f"{key}/"))
        return min(related, default=None)


def read_fields(schema: Any) -> list[Field]:
    if not isinstance(schema, dict) or not _resolved(schema, schema, ())[0].get("properties"):
        raise MonetError('The schema must describe an object with fields, as in {"type": "object", "properties": ...}.')
    fields = list(islice(_fields(schema, schema, (), ()), MAX_FIELDS + 1))
    if len(fields) > MAX_FIELDS:
        raise MonetError(f"The schema has more than the limit of {MAX_FIELDS} fields.")
    columns = Counter(name for field in fields for name in (field.column, f"{field.column}.confidence"))
    if repeated := [name for name, count in columns.items() if count > 1]:
        raise MonetError(f"The schema would give two columns named {repeated[0]}. Rename one of the fields.")
    return fields


def prompt_for(fields: list[Field], instruction: str | None) -> str:
    # One sentence, with descriptions in parentheses: shown "name: description", small models copy the description.
    request = f"Extract {', '.join(field.wording for field in fields)} from this document. Answer in JSON."
    return f"{instruction}\n{request}" if instruction else request


def _fields(
    schema: Any, root: dict[str, Any], path: tuple[str, ...], refs: tuple[str, ...], in_list: bool = False
) -> Iterator[Field]:
    schema, refs = _resolved(schema, root, refs)
    if len(path) > MAX_DEPTH:
        raise MonetError(f"The schema is nested more than {MAX_DEPTH} deep.")
    if isinstance(properties := schema.get("properties"), dict) and properties:
        for name, inner in properties.items():
            yield from _fields(inner, root, (*path, name), refs, in_list)
        return
    notes = [str(schema["description"]).strip().rstrip(".")] if schema.get("description") else []
    if isinstance(choices := schema.get("enum"), list):
        notes.append(f"one of {', '.join(map(str, choices))}")
    if "items" in schema and not in_list:
        inside = islice(_fields(schema["items"], root, (), refs, in_list=True), MAX_FIELDS)
        notes.append(f"a list of {', '.join(item.wording for item in inside)}".strip().removesuffix(" of"))
    name = ".".join(path)
    yield Field(path, f"{name} ({'; '.join(notes)})".strip() if notes else name)


def _resolved(schema: Any, root: dict[str, Any], refs: tuple[str, ...]) -> tuple[dict[str, Any], tuple[str, ...]]:
    """Look through references, and through "this or null". `refs` were followed on the way, and are not again."""
    if not isinstance(schema, dict):
        return {}, refs
    for _ in range(MAX_DEPTH):
        rest = {key: value for key, value in schema.items() if key not in ("$ref", "anyOf", "oneOf", "allOf")}
        branches = schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf")
        others = [each for each in branches if each != {"type": "null"}] if isinstance(branches, list) else []
        if isinstance(ref := schema.get("$ref"), str) and ref not in refs:
            schema = _pointed_at(ref, root) | rest
            refs = (*refs, ref)
        elif len(others) == 1 and isinstance(others[0], dict):
            schema = others[0] | rest
        else:
            break
    return schema, refs


def _pointed_at(ref: str, root: dict[str, Any]) -> dict[str, Any]:
    found: Any = root
    for name in ref.split("/")[1:]:
        found = found.get(name.replace("~1", "/").replace("~0", "~")) if isinstance(found, dict) else None
    return found if isinstance(found, dict) else {}
