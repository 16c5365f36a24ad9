"""Brings what earlier releases stored to today's formats, so that no other module knows an old one."""

from typing import Any


def migrate_manifest(content: dict[str, Any]) -> dict[str, Any]:
    """The content of an export's monet_ov.json, in today's format. The file stays as it is."""
    if content["format_version"] < 2:
        content["vision"]["temporal_patch_size"] = content["vision"].pop("frames_per_slab")
    return content


def migrate_result(row: dict[str, Any]) -> dict[str, Any]:
    """A row of a job's output, in today's format. Format 1 had no provenance; an empty one records nothing."""
    return {**row, "provenance": row.get("provenance", {})}
