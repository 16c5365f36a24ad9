"""Calibrates, rotates and rounds weights."""
