"""Typer commands: parse, call the public API, print."""
