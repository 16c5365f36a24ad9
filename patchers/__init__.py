"""Forwards that trace cleanly, put on transformers' modules for the length of a `with` block."""
